"""What holds of ordinary sheets, over many weeks at every grade."""

from collections import Counter
from statistics import mean

import pytest
from american import LEXICON, clues_for
from sheet_oracle import FIXED_MOVES, faults, obeys, spoiled_answers, steps_of, words_of
from worksheets.sheet_samples import (
    GRADES,
    NAMED,
    TERMS,
    ends_of,
    loose,
    made,
    moves_three_running,
    rungs_in,
    second_answers,
    sheets_at,
    theme_titles,
    weeks,
)

from tools.clue_rules import too_hard

every_grade = pytest.mark.parametrize("grade", GRADES)
OTHER_MOVES = """change-one change-last-two add-letter remove-start remove-end remove-letter rearrange swap-consonants
add-ending remove-ending swap-ending add-prefix remove-prefix swap-prefix swap-base
join-compound split-compound swap-compound"""


def test_the_oracle_finds_no_fault_in_a_thousand_sheets():
    sheets = [one for grade in GRADES for one in sheets_at(grade)]
    assert len(sheets) >= 1000
    assert [fault for one in sheets for fault in faults(one, rungs=10)] == []


@every_grade
def test_every_word_is_within_the_grade_and_has_one_of_its_own_clues(grade):
    for one in sheets_at(grade):
        assert one["grade"] == grade
        assert max(LEXICON[word].grade for word in words_of(one)) <= GRADES.index(grade)
        assert all(step["clue"] in [clue.text for clue in clues_for(step["word"])] for step in one["rungs"])


@pytest.mark.parametrize("grade", "K1")
def test_the_youngest_get_only_single_letter_moves(grade):
    single = ("Change one letter.", "Add one letter.", "Take away one letter.")
    for one in sheets_at(grade):
        for before, step in steps_of(one):
            assert len(step["moves"]) == 1
            assert any(obeys(instruction, before, step["word"]) for instruction in single)


@every_grade
def test_two_part_moves_begin_in_grade_3_and_are_at_most_one_rung_in_five(grade):
    most = max(sum(len(step["moves"]) > 1 for step in one["rungs"]) for one in sheets_at(grade))
    assert most in ((0,) if grade in "K12" else (1, 2))


def test_a_sheet_of_four_rungs_has_no_two_part_move():
    assert all(len(step["moves"]) == 1 for step in rungs_in(made(grade=3, rungs=4, count=30)))


def test_no_move_makes_up_more_than_30_percent_of_grade_3():
    rungs = rungs_in(sheets_at("3"))
    assert max(Counter(name for step in rungs for name in step["moves"]).values()) <= 0.3 * len(rungs)


@every_grade
def test_no_move_comes_three_times_running(grade):
    assert [name for one in sheets_at(grade) for name in moves_three_running(one)] == []


def test_every_move_is_used_and_none_that_is_only_for_spelling_lists():
    used = {name for grade in GRADES for step in rungs_in(sheets_at(grade)) for name in step["moves"]}
    assert used == {*FIXED_MOVES, *OTHER_MOVES.split()}


def test_a_higher_grade_really_is_harder():
    levels = [[LEXICON[step["word"]].grade for step in rungs_in(sheets_at(grade))] for grade in GRADES]
    assert all(mean(level > 1 for level in answers) > 0.5 for answers in levels[2:])
    assert list(map(mean, levels)) == sorted(set(map(mean, levels)))


@every_grade
def test_instructions_are_true_and_readable_at_every_level_of_support(grade):
    texts = set()
    for one in sheets_at(grade):
        for before, step in steps_of(one):
            low = loose(before, step)
            assert obeys(low, before, step["word"])
            texts |= {low, step["instruction"]}
    assert {word for text in texts for word in too_hard(NAMED.sub("", text), GRADES.index(grade))} <= TERMS


@every_grade
def test_each_rung_has_one_answer_even_with_low_support(grade):
    assert [found for one in sheets_at(grade) for found in second_answers(one)] == []


@every_grade
def test_no_title_or_clue_prints_a_later_answer(grade):
    assert [word for one in sheets_at(grade) for word in spoiled_answers(one)] == []


@every_grade
def test_with_no_start_given_the_ends_are_related(grade):
    titles = theme_titles()
    assert all(titles.get(ends_of(one)) == one["title"] for one in sheets_at(grade))


@every_grade
def test_no_answer_comes_twice_in_a_week(grade):
    assert all(len({step["word"] for step in rungs_in(week)}) == 50 for week in weeks(grade))


@every_grade
def test_other_seeds_give_other_ladders(grade):
    assert len({tuple(words_of(one)) for one in sheets_at(grade)}) > 0.95 * len(sheets_at(grade))


def test_even_kindergarten_yields_hundreds_of_different_sheets():
    assert len({tuple(words_of(one)) for one in sheets_at("K")}) >= 200
