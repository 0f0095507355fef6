"""Themes and occasions: their files, and the sheets that they give."""

import re
from dataclasses import replace

import pytest
from worksheets.sheet_samples import ends_of, made, theme_titles

from laddergram import make_sheets
from laddergram.files import DATA
from laddergram.languages.entry import Clue
from laddergram.languages.loading import load_lexicon
from laddergram.languages.themes import Pair, Theme, read_theme, read_words
from laddergram.sheets.checker import faults_in
from laddergram.sheets.picturing import picture_beside
from tools import check_themes

LEXICON, BRITISH = load_lexicon(), load_lexicon("en-GB")
RELEASED = """animals body clothes farm food home math music nature opposites school science sports stories town travel
water weather"""
UNITS = "space plants ocean matter maps money"
OCCASIONS = """halloween thanksgiving christmas hanukkah diwali eid lunar-new-year valentines earth-day back-to-school
spring summer fall winter"""


def one_rung(start, goal, clue):
    (sheet,) = make_sheets(grade=1, start=start, goal=goal, rungs=1, seed=1)
    return replace(sheet, rungs=(replace(sheet.rungs[0], clue=clue),))


def test_the_themes_and_occasions_are_all_there():
    assert not any(LEXICON.theme(name).is_occasion for name in f"{RELEASED} {UNITS}".split())
    assert all(LEXICON.theme(name).is_occasion for name in OCCASIONS.split())
    assert all(BRITISH.theme(name).is_occasion for name in ("bonfire-night", "pancake-day", "harvest-festival"))


def test_a_theme_answers_to_its_label():
    assert LEXICON.theme("Valentine's Day").name == "valentines"
    assert BRITISH.theme("autumn").label == BRITISH.theme("fall").label == "Autumn"


def test_every_theme_file_keeps_the_rules():
    faults = [fault for theme in LEXICON.themes.values() for fault in check_themes.written_faults(theme)]
    assert [*faults, *check_themes.repeats()] == []


def test_the_rules_find_a_thin_theme_a_lost_picture_and_a_clue_that_tells():
    pair = Pair("cow", "milk", "From the Farm", "no-such-picture")
    theme = Theme("thin", [pair], words={"barn": (Clue("A barn is red."),)}, question="Why?")
    assert list(check_themes.written_faults(theme)) == [
        "has 1 words of its own, and needs 60",
        "barn: A barn is red. -> 'barn' gives the answer away",
        "cow milk: there is no picture 'no-such-picture'",
        "cow milk: needs a top clue",
    ]


def test_a_line_of_words_is_a_list_or_one_clue():
    words = read_words(["cow hen", "pen: A yard for pigs. | sty", "pen: Pigs live here: a ___."])
    assert words == {"cow": (), "hen": (), "pen": (Clue("A yard for pigs.", ("sty",)), Clue("Pigs live here: a ___."))}


@pytest.mark.filterwarnings("ignore:these sheets have")
@pytest.mark.parametrize(("name", "grade"), [("halloween", "1"), ("diwali", "2"), ("space", "3"), ("weather", "5")])
def test_a_theme_fills_a_week(name, grade):
    week = check_themes.week_of(LEXICON.theme(name), grade)
    assert len({tuple(sheet.words) for sheet in week}) == 5
    assert all(len(LEXICON.theme(name).all_words.intersection(sheet.words)) >= 4 for sheet in week)


def test_a_themed_sheet_has_its_pairs_title():
    (one,) = made(grade=2, theme="FARM")
    assert theme_titles("farm")[ends_of(one)] == one["title"]


@pytest.mark.filterwarnings("ignore")
def test_kindergarten_animals_vary_their_ends():
    assert len({ends_of(one) for one in made(grade="K", theme="animals", count=5)}) >= 4


def test_the_top_clue_says_how_the_goal_belongs_with_the_start():
    (one,) = made(grade=3, start="whale", goal="spout")
    assert "whale" in one["rungs"][-1]["clue"]


def test_an_occasion_comes_only_when_asked_for():
    assert ("trick", "treat") in theme_titles("halloween")
    assert ("trick", "treat") not in [pair[:2] for pair in LEXICON.pairs(5)]
    assert {"ghost", "carol", "latke"} <= LEXICON.on_request


def test_the_checker_knows_the_rivals_of_a_top_clue():
    sheet = one_rung("fog", "log", "The bugs hid under a ___.")
    assert "fits DOG as well as LOG" in " ".join(map(str, faults_in(LEXICON, sheet)))


def test_a_picture_stands_beside_a_themes_clue_only_in_the_same_sense():
    assert picture_beside(LEXICON, one_rung("pen", "hen", "A chick may grow up to be this.").rungs[0], "1") == "hen"
    assert picture_beside(LEXICON, one_rung("hen", "pen", "The pigs are in a ___.").rungs[0], "1") == ""


@pytest.mark.parametrize("theme", ["eid", "hanukkah"])
def test_no_pig_is_on_a_page_for_a_faith_that_keeps_none(theme):
    sheets = [sheet for grade in "K12" for sheet in make_sheets(grade=grade, theme=theme, count=5, seed=1)]
    sheets += make_sheets(theme=theme, pictures=True, count=10, seed=1)
    printed = [
        [*one.words, *(rung.clue for rung in one.rungs), one.riddle.question if one.riddle else ""] for one in sheets
    ]
    assert re.findall(r"\b(?:pig|hog|ham|pork|bacon)s?\b", " ".join(map(" ".join, printed)), re.I) == []


@pytest.mark.filterwarnings("ignore:these sheets have")
@pytest.mark.parametrize(("name", "grade"), [("body", "1"), ("town", "2"), ("winter", "3"), ("school", "5")])
def test_six_clues_in_ten_of_a_themed_sheet_come_from_its_themes_file(name, grade):
    written = (DATA / "en-US" / "themes" / f"{name}.txt").read_text("utf-8")
    for seed in range(3):
        (sheet,) = make_sheets(theme=name, grade=grade, seed=seed)
        own = LEXICON.theme(name).all_words
        assert sum(rung.word in own or rung.clue in written for rung in sheet.rungs) >= 6


def test_a_settings_clue_is_for_its_own_level_alone_and_its_word_is_not_the_themes(tmp_path):
    file = tmp_path / "farm.txt"
    file.write_text("[words]\ncow\n[setting]\nwet: (older) Pigs like ___ mud. | hot\n", "utf-8")
    theme = read_theme(file)
    assert theme.all_words == {"cow"}
    assert theme.setting_for("older") == {"wet": (Clue("Pigs like ___ mud.", ("hot",), readers="older"),)}
    assert theme.setting_for("upper") == theme.setting_for("beginners") == {}


def test_a_list_has_a_comma_before_its_last_item_in_america_alone():
    assert LEXICON["meal"].clues[0].text == "Breakfast, lunch, or dinner."
    assert BRITISH["meal"].clues[0].text == "Breakfast, lunch or dinner."
