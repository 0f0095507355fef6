"""Spelling pages that teach what their list is about."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from printed import pdf, texts
from web.visitor import visit

from laddergram import check_sheets, create_app, load_sheets, make_list_sheets, save_sheets
from laddergram.languages.english import syllables
from laddergram.languages.loading import load_lexicon
from laddergram.printing.pages import page_for
from laddergram.printing.sums import word_sum
from laddergram.reading.lists.named import NAMED_LISTS
from laddergram.recipes.spelling.words import ListWords
from laddergram.recipes.worksheet import WorksheetSettings
from laddergram.sheets.list_tasks import instruction_for
from laddergram.sheets.page_layout import MEASURES
from laddergram.sheets.sheet import Also

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

LONG_A = "eight weight rain play sleigh paint stay snail today afraid tray chain"
ENDINGS = "hopping running clapped stopped baking riding smiled hoped jumping looked"
WEATHER = "temperature evaporation precipitation blizzard thermometer hurricane forecast climate tornado drought"
POINTS_PER_MM = 72 / 25.4


def made(words, grade=3, **options):
    return make_list_sheets(words.split(), grade=grade, **{"seed": 1, **options})[0]


def steps_in(sheets):
    return [step for sheet in sheets for step in pairwise(sheet.words)]


def rows_of(sheets, support="medium"):
    return {row["answer"]: row for row in page_for(load_lexicon(), sheets, 0, support)["rows"]}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (LONG_A, "long a sound. This week it is spelled ai, ay or eigh."),
        (ENDINGS, "double the consonant"),
        ("babies cities puppies ladies boxes", "change the y to i"),
        ("decision vision action nation invention", "-tion or -sion"),
        ("knee knock wrap wrist lamb thumb", "silent"),
        ("unhappy unfair redo reread dislike", "un-, re- or dis-"),
        ("their there to too two hear here", "Homophones"),
        ("can't didn't we'll it's I'm", "apostrophe"),
    ],
)
def test_a_lists_pattern_is_its_rule(words, said):
    assert said in made(words)[0].rule


@pytest.mark.parametrize(
    "words",
    [
        WEATHER,
        "said again captain mountain certain says",
        "uncle under unit until unless",
        "done come some love gone none",
        "the was you they are have what were",
    ],
)
def test_no_pattern_is_claimed_where_there_is_none(words):
    assert not re.search("long|prefix|silent e", made(words)[0].rule)
    assert words != WEATHER or not made(words)[0].rule


@pytest.mark.parametrize("seed", range(4))
def test_every_word_of_a_long_a_page_has_a_long_a(seed):
    words = {word for step in steps_in(made(LONG_A, seed=seed)) for word in step}
    assert len(words) > 6
    assert [word for word in words if not re.search("ai|ay|eigh", word) or word in ("said", "height")] == []


def test_an_ending_is_built_on_its_own_base_word_or_else_from_syllables():
    sheets = made("decision division vision invention nation education", 5)
    built = {("decide", "decision"), ("divide", "division"), ("invent", "invention"), ("educate", "education")}
    assert set(steps_in(sheets)) == built
    also = {also.word: also.parts for also in made(WEATHER, 4)[-1].also}
    assert also["temperature"] == ("tem", "per", "a", "ture")


@pytest.mark.parametrize(
    "cut", ["rab-bit", "can-dle", "ho-tel", "hur-ri-cane", "ques-tion", "pock-et", "li-on", "stripe", "clothes"]
)
def test_syllables_are_cut_as_classes_are_taught(cut):
    assert syllables(cut.replace("-", "")) == cut.split("-")


@pytest.mark.parametrize(
    ("pieces", "task"), [("christ mas", "Build it part by part."), ("sep tem ber", "Put in order: ber, Sep, tem.")]
)
def test_pieces_are_mixed_up_only_if_there_are_three_and_a_name_keeps_its_capital(pieces, task):
    also = Also(pieces.replace(" ", ""), "A clue.", tuple(pieces.split()))
    assert instruction_for(load_lexicon(), also, "high", [also.word]) == task


def test_the_child_decides_whether_to_double():
    rows = rows_of(made(ENDINGS, 2))
    assert {rows[word]["instruction"] for word in ("hopping", "baking", "jumping")} == {"Add -ing."}


def test_a_homophone_is_chosen_in_a_sentence_and_no_count_of_boxes_tells_which():
    rows = rows_of(made("their there they're cat"))
    for word in ("their", "there", "they're"):
        assert (rows[word]["instruction"], "___" in rows[word]["clue"]) == ("Choose their, there or they're.", True)
        assert rows[word]["boxes"] == rows["their"]["boxes"]


def test_the_apostrophe_is_hers_to_place():
    row = rows_of(made("didn't cat"))["didn't"]
    assert (row["given"], {cell[1:] for cell in row["boxes"]["cells"]}) == ([""] * 6, {(1, True)})


def test_no_box_is_lower_than_8_mm_or_for_the_youngest_12():
    assert min(height for _, _, height in MEASURES.list_sizes) >= 8 * POINTS_PER_MM
    assert min(height for _, _, height in MEASURES.young_list_sizes) >= 12 * POINTS_PER_MM


@pytest.mark.parametrize("style", [{"support": "low"}, {"bank": False}])
def test_the_bank_goes_and_no_clue_points_to_it(style):
    (page,) = texts(pdf(*made("rain train snail blick"), key=False, **style))
    assert not re.search("week'swords|snail|blick", page)
    assert "Unscramble" in page


def test_five_make_a_week_that_fades_to_a_test(tmp_path):
    sheets, unplaced = make_list_sheets({"rain": "", "train": "We took the train.", "stay": ""}, count=5, seed=1)
    assert (unplaced, check_sheets(sheets)) == ({}, [])
    save_sheets(sheets, tmp_path / "a.json")
    assert load_sheets(tmp_path / "a.json") == sheets
    pages = texts(pdf(*sheets))
    assert ["Thisweek'swords" in page for page in pages[:5]] == [True, True, False, False, False]
    assert not re.search("rain|stay|Wetook", pages[4])
    assert "Wetookthetrain." in pages[9]
    assert all("___" in also.clue for also in sheets[-1].also)


@pytest.mark.parametrize("number", range(4))
def test_englands_lists_are_whole_and_every_word_has_a_sentence(number):
    published = (Path(__file__).parents[1] / "fixtures" / "england-spelling-lists.txt").read_text("utf-8")
    words = re.split(r"\[.*\]", published)[number + 1].lower().split()
    settings = WorksheetSettings(words=list(NAMED_LISTS)[number])
    list_words = ListWords(settings.lexicon, settings.spelling_list, "older")
    assert sorted(list_words.words) == sorted(words)
    assert [word for word in words if not list_words.sentence(word)] == []


def test_a_named_list_brings_its_language_and_class_to_the_command_and_the_page(run):
    sheet, *_ = json.loads(run("worksheet", "--words", "england-5-6", "--week", 7, "--json").stdout)["sheets"]
    assert (sheet["language"], sheet["grade"], "rhythm" in sheet["word_bank"]) == ("en-GB", "4", True)
    page = visit(create_app().test_client(), "/worksheets", named_list="england-2")
    assert (page.sheets[0]["language"], page.sheets[0]["grade"], page.fields()["entry-1"]) == ("en-GB", "2", "find")


def test_the_notes_and_the_key_of_a_named_list_keep_its_capitals_and_say_nothing_of_headings(run, tmp_path):
    result = run("worksheet", "--words", "england-2", "--week", 8, "-o", tmp_path / "week.pdf")
    assert "money, Mr, Mrs, parents, Christmas." in result.stderr
    assert not re.search("mr|christmas|heading|weeks", result.stderr)
    assert word_sum(("christ", "mas"), "Christmas") == "Christ + mas = Christmas"
