"""Sheets that lead through a class's own words."""

import json
import random
import re
from dataclasses import replace
from functools import cache

import pytest
from american import LEXICON, clues_for
from printed import pdf, pieces, texts
from sheet_oracle import faults, is_wide, steps_of, words_of
from worksheets.sheet_samples import BANK_CLUE, GRADES, as_saved, loaded, rungs_in, second_answers

from laddergram import LaddergramError, check_sheets, make_list_sheets
from laddergram.reading.lists.reader import parse_spelling_list
from laddergram.recipes.remaking import remake
from laddergram.recipes.worksheet import WorksheetSettings

LISTS = {
    "short vowels": ("1", "flag nest swim frog jump hand sled drip spot club camp best"),
    "long e": ("2", "green team sleep beach she dream feet clean wheel leaf seed teach"),
    "bossy r": ("2", "shark storm bird turn fern farm horse shirt nurse north star burn"),
    "endings": ("3", "hopping hoped running baked skipped making cried trying planned smiling dried sitting"),
    "compounds": (
        "3",
        "sunshine rainbow football notebook popcorn bedroom airplane snowman cupcake inside seashell anyone",
    ),
    "affixes": ("4", "unhappy rewrite dislike preview misspell careless hopeful kindness quickly unfair reread unkind"),
    "-tion": (
        "5",
        "information celebration invention direction education population question solution condition attention "
        "pollution imagination",
    ),
}
SPANISH = "mesa pelo casa gato pato rato perro sol pan luna ni\u00f1o libro"
every_list = pytest.mark.parametrize("name", LISTS)


def planned(words, grade="1", seed=1, **options):
    """The sheets as JSON and the reasons for the words left out, once the oracle has passed the sheets."""
    sheets, unplaced = make_list_sheets(
        words.split() if isinstance(words, str) else words, grade=grade, seed=seed, **options
    )
    saved = as_saved(sheets)
    assert [fault for one in saved for fault in (*faults(one), *second_answers(one))] == []
    return saved, unplaced


@cache
def plan_of(name):
    grade, words = LISTS[name]
    return planned(words, grade)


def marked(sheets):
    return sorted(step["word"] for step in rungs_in(sheets) if step.get("list_word"))


def also_in(sheets):
    return {also["word"]: also["clue"] for one in sheets for also in one.get("also", ())}


def clues_in(sheets):
    return {step["word"]: step["clue"] for step in rungs_in(sheets) if step.get("list_word")} | also_in(sheets)


def helpers_in(sheets, words):
    return {word for one in sheets for word in words_of(one)} - {"", *words.split()}


@every_list
@pytest.mark.parametrize(("paper", "support"), [("letter", "high"), ("a4", "medium")])
def test_twelve_words_take_one_page_with_their_bank_and_the_key_another(name, paper, support):
    printed = pdf(*loaded(*plan_of(name)[0]), paper=paper, support=support)
    pages, (grade, words) = texts(printed), LISTS[name]
    assert len(pages) <= (4 if grade == "1" else 2)
    key = "".join(pages[next(n for n, page in enumerate(pages) if "Answerkey" in page) :])
    assert all(word in pages[0] and word in key for word in words.split())
    assert min(size for _, size, *_ in pieces(printed.pages[0])) >= 12


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("words", "pages"), [(12, 1), (13, 2), (20, 2)])
def test_the_pages_hold_a_teachers_long_sentences_too(paper, words, pages):
    chosen = (LISTS["affixes"][1] + " " + LISTS["compounds"][1]).split()[:words]
    clues = {word: f"When we came home from summer camp, my whole family said {word} many times." for word in chosen}
    sheets, _ = planned(clues, "4")
    assert sorted(clues_in(sheets)) == sorted(chosen)
    assert len(pdf(*loaded(*sheets), paper=paper, support="high").pages) == 2 * pages


def test_clues_too_long_for_one_page_get_more_and_a_note():
    with pytest.warns(UserWarning, match="takes 2 pages"):
        sheets, _ = planned(dict.fromkeys(LISTS["long e"][1].split(), "Think hard about it. " * 14), "2")
    assert len(pdf(*loaded(*sheets), key=False).pages) == 2


@every_list
def test_each_step_is_fair_and_gives_no_spelling_away(name):
    sheets, words = plan_of(name)[0], LISTS[name][1].split()
    steps = [step for one in sheets for step in steps_of(one)]
    assert not [(old, rung["word"]) for old, rung in steps if is_wide(old, rung)]
    assert not [old for old, rung in steps if rung["word"] in words and rung["word"] in old and old not in words]
    assert not {one["start"] for one in sheets}.intersection(words)
    everything = [word for one in sheets for word in words_of(one)]
    assert len(everything) == len(set(everything))


@pytest.mark.parametrize("seed", range(5))
def test_no_step_is_one_that_teaches_nothing(seed):
    sheets, _ = planned("people pineapple unhappy misspell friend", "4", seed)
    steps = {(old, rung["word"]) for one in sheets for old, rung in steps_of(one)}
    assert steps.isdisjoint({("apple", "people"), ("puppy", "unhappy"), ("miss", "misspell"), ("friendly", "friend")})


@pytest.mark.parametrize("seed", range(5))
def test_no_rival_spelling_is_on_the_page(seed):
    sheets, _ = planned("colour grey favourite centre neighbours mum travelled red pink paint", "3", seed)
    assert not re.findall(r"\b(?:color|gray|favor|center|neighbor|mom|traveled)", json.dumps(sheets).lower())
    assert clues_in(sheets)["centre"] in [clue.text for clue in clues_for("center")]


def test_a_list_in_another_language_gets_no_english_word_or_clue():
    with pytest.warns(UserWarning, match="none of our words or clues"):
        sheets, _ = planned(dict.fromkeys(SPANISH.split(), "") | {"sol": "Brilla el sol."})
    clues = clues_in(sheets)
    assert (helpers_in(sheets, SPANISH), sorted(clues)) == (set(), sorted(SPANISH.split()))
    assert len({"gato", "pato", "rato"}.intersection(marked(sheets))) >= 1
    assert (clues["sol"], clues["pan"], clues["libro"]) == (
        "Brilla el ___.",
        "Unscramble: a n p",
        "Unscramble: b i l o r",
    )


def test_a_few_names_do_not_make_a_list_foreign():
    words = "ship shop Ohio Texas Priya wish dish chin"
    assert helpers_in(planned(words)[0], words.lower())


def test_a_list_that_makes_no_ladder_is_still_a_page_that_opens_and_prints():
    sheets, unplaced = make_list_sheets({"can't": "Is not able to.", "ice cream": "A cold treat."})
    assert list(unplaced) == ["can't", "ice cream"]
    (sheet,) = texts(pdf(*loaded(*as_saved(sheets)), key=False))
    assert "Acoldtreat." in sheet
    assert "Start" not in sheet


@pytest.mark.parametrize("name", ["long e", "compounds"])
def test_a_count_gives_that_many_different_versions_of_the_whole_list(name):
    grade, words = LISTS[name]
    sheets, _ = planned(words, grade, count=4)
    versions = [[one for one in sheets if one["page"] == page] for page in (1, 2, 3, 4)]
    assert all(sorted(clues_in(version)) == sorted(words.split()) for version in versions)
    assert len({frozenset(tuple(words_of(one)) for one in version) for version in versions}) == 4
    assert len({version[0]["title"] for version in versions}) == 4


def test_versions_that_must_repeat_say_so():
    with pytest.warns(UserWarning, match="only 1 different version"):
        make_list_sheets(["can't"], count=2)


def test_one_page_can_be_made_afresh_and_keeps_its_words_and_their_clues():
    text = "can't: Mine.\n" + "\n".join(f"{LISTS['long e'][1]} {LISTS['bossy r'][1]}".split()[:15])
    file = WorksheetSettings(grade=2, words=parse_spelling_list(text.encode(), "list"), seed=1).make()
    other = remake(file, 0, WorksheetSettings(), random.Random(1))
    (old, old_second), (new, new_second) = ([as_saved(it.sheets[page]) for page in it.pages] for it in (file, other))
    assert (new_second, sorted(clues_in(new)), also_in(new)["can't"]) == (old_second, sorted(clues_in(old)), "Mine.")
    assert sorted(map(words_of, new)) != sorted(map(words_of, old))
    assert sorted(other.placement.placed) == marked(new + new_second)


def test_the_checker_reads_the_words_that_are_on_no_ladder():
    (sheet,), _ = make_list_sheets({"ice cream": "Cold."})
    spoiled = replace(sheet, also=(replace(sheet.also[0], clue="Eat ice cream."), replace(sheet.also[0], clue="")))
    assert [(fault.rung, fault.kind) for fault in check_sheets([spoiled])] == [
        (1, "clue-holds-answer"),
        (2, "missing-clue"),
    ]


def test_a_sentence_that_holds_its_word_gets_a_blank():
    assert clues_in(planned({"chair": "Sit on the chair.", "can't": "I can\u2019t."})[0]) == {
        "chair": "Sit on the ___.",
        "can't": "I ___.",
    }


@every_list
def test_a_word_costs_no_more_than_three_rungs(name):
    sheets, _ = plan_of(name)
    assert len(rungs_in(sheets)) <= 3 * len(marked(sheets))


@every_list
def test_each_word_is_marked_on_one_rung_or_is_under_also_with_a_reason(name):
    sheets, unplaced = plan_of(name)
    assert sorted([*marked(sheets), *unplaced]) == sorted(LISTS[name][1].split())
    assert sorted(also_in(sheets)) == sorted(unplaced)


@every_list
def test_bridges_are_words_of_the_grade(name):
    bridges = [step["word"] for step in rungs_in(plan_of(name)[0]) if not step.get("list_word")]
    assert all(LEXICON[word].grade <= GRADES.index(LISTS[name][0]) for word in bridges)


@every_list
def test_the_checker_passes_a_lists_sheets(name):
    assert check_sheets(loaded(*plan_of(name)[0])) == []


def test_words_that_fit_one_ladder_get_one_sheet():
    sheets, _ = planned("cat hat hot hop mop map")
    assert [one["title"] for one in sheets] == ["This Week's Words"]


@pytest.mark.parametrize("rungs", [1, 3])
def test_rungs_is_the_most_on_a_sheet(rungs):
    sheets, unplaced = planned("cat hat hot hop mop map", rungs=rungs)
    assert max(len(one["rungs"]) for one in sheets) == rungs
    assert not unplaced


def test_the_clue_is_the_teachers_else_ours_else_the_word_bank():
    sheets, _ = planned({"rain": "It falls from clouds", "train": "", "sprain": "", "blick": ""})
    clues = {step["word"]: step["clue"] for step in rungs_in(sheets)}
    assert clues["rain"] == "It falls from clouds"
    assert clues["train"] in [clue.text for clue in clues_for("train")]
    assert clues["blick"] == BANK_CLUE
    assert all(one["word_bank"] == ["blick", "rain", "sprain", "train"] for one in sheets)


@pytest.mark.parametrize(
    "words",
    [
        "cat",
        "café cake",
        "cats boxes dresses flies wolves knives quizzes",
        "cat cats wolf wolves",
    ],
)
def test_a_list_may_use_whatever_move_it_needs(words):
    assert marked(planned(words, "K")[0]) == sorted(words.split())


def test_a_list_word_may_be_reached_by_a_mere_s():
    assert "wolf" in words_of(planned("wolves", rungs=1)[0][0])


@pytest.mark.parametrize(
    ("word", "clue", "reason"),
    [
        ("ice cream", "", "one word in letters only"),
        ("can't", "", "apostrophe"),
        ("a" * 21, "", "limit of 20 letters"),
        ("damn", "", "not fit for a child"),
        ("zzzzq", "", "no other word is spelled enough like it"),
        ("hat", "x" * 301, "limit of 300 characters"),
    ],
)
def test_a_word_that_cannot_be_a_rung_is_named_with_its_reason(word, clue, reason):
    sheets, unplaced = planned({"cat": "", word: clue})
    assert list(unplaced) == [word]
    assert reason in unplaced[word]
    assert all(word not in words_of(one)[1:] for one in sheets)
    assert (word in also_in(sheets)) == (word in ("ice cream", "can't", "zzzzq"))


def test_a_word_is_not_said_to_be_like_no_other_when_it_is():
    assert "only another word of the list" in planned("old cold most post find kind", rungs=1)[1]["old"]
    assert "would give it away" in planned("kitchen", "4")[1]["kitchen"]


def test_a_word_that_the_word_bank_cannot_single_out_is_given_as_its_letters():
    clues = clues_in(planned("zat vat cat hat hot hop top")[0])
    assert clues["zat"] == "Unscramble: a t z"


def test_words_with_the_same_letters_are_told_apart():
    with pytest.warns(UserWarning, match="none of our words or clues"):
        clues = clues_in(planned("d'oro l'ami l'aim perro gato", rungs=1)[0])
    assert clues["l'ami"] == "Unscramble: a i l m. Begin with l ' a m."


def test_a_list_with_nothing_to_place_is_refused_with_the_reasons():
    with pytest.raises(
        LaddergramError, match=r"no word of the spelling list can go on a sheet\. 'damn': it is not fit"
    ):
        planned("damn")


def test_the_longest_list_is_placed_and_one_word_more_is_refused():
    words = LEXICON.words_up_to(1)[::2]
    sheets, unplaced = planned(words[:200])
    assert len(marked(sheets)) == 200 - len(unplaced) >= 180
    with pytest.raises(LaddergramError, match="from 1 to 200, not 201"):
        planned(words[:201])


def test_a_note_on_several_words_gives_the_reason_of_each(run, tmp_path):
    (tmp_path / "list.txt").write_text("cat\nhat\ncan't\nwon't\n" + "a" * 21 + "\n" + "b" * 21)
    notes = run("worksheet", "--words", tmp_path / "list.txt", "--json").stderr
    assert "were not placed, each because it is longer than the limit" in notes
    assert "or digit. Each is on the page, to be spelled from a clue." in notes


def test_a_word_that_only_the_chosen_moves_miss_is_not_said_to_have_no_neighbour():
    _, unplaced = planned("cat ship", moves="rearrange")
    assert unplaced["ship"] == "none of the chosen moves leads to it"


def test_a_list_keeps_clear_of_the_ladders_and_clues_of_an_earlier_page():
    words = ["cat", "ship", "rain", "book"]
    earlier, _ = make_list_sheets(words, grade=2, seed=1)
    later, _ = make_list_sheets(words, grade=2, seed=1, avoid_sheets=earlier)
    assert {tuple(one.words) for one in earlier}.isdisjoint(tuple(one.words) for one in later)
    clues = [{rung.clue for one in page for rung in one.rungs if rung.list_word} for page in (earlier, later)]
    assert clues[0].isdisjoint(clues[1])


@pytest.mark.parametrize(("word", "language"), [("grey", "en-US"), ("gray", "en-GB")])
def test_the_other_spelling_of_our_word_is_a_rung_with_its_clue(word, language):
    sheets, unplaced = make_list_sheets([word], language=language, seed=1)
    assert unplaced == {}
    assert re.search("elephant|black and white", sheets[0].rungs[-1].clue)


def test_a_warning_gives_the_number_that_the_page_prints(run, tmp_path):
    (tmp_path / "list.txt").write_text("cat\nstreet\nice cream: Damn, it is cold.")
    done = run("worksheet", "--words", tmp_path / "list.txt", "--rungs", 1, "-o", tmp_path / "a.txt")
    assert "3. ice cream" in (tmp_path / "a.txt").read_text("utf-8")
    assert "Warning: Sheet 1, rung 3: DAMN" in done.stderr
