"""A page uses its room: large boxes, each clue on a line of its own, and nothing over anything else."""

from dataclasses import replace
from itertools import pairwise

import pytest
from documents import squeezed
from layouts import LIST, STEP
from printed import figure_bounds, pdf, pieces

from laddergram import Rung, Sheet, make_sheets

INCH = 72
SUFFIX = 'Change the suffix to one that means "the state of being."'


def ladder(*words, instruction="Change the first letter.", clue="Something to guess."):
    start, *answers = words
    return Sheet("Climb", "2", start, tuple(Rung(word, (), instruction, clue) for word in answers))


def lines_on(page):
    """Each line of words beside the rungs, as its pieces from left to right."""
    lines = {}
    for text, size, _, y, _ in pieces(page):
        if size >= 12 and not text.isdigit():
            lines.setdefault(round(y), []).append(text)
    return [" ".join(" ".join(line).split()) for line in lines.values()]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_one_long_word_leaves_every_box_large_enough_for_a_small_hand(paper):
    sheet = ladder("owl", "own", "won", "son", "sun", "sunless", "toothless", "tooth", "toot", "took", "hook")
    reader = pdf(sheet, key=False, paper=paper)
    assert len(reader.pages) == 1
    for word, (left, bottom, right, top) in zip(sheet.words, figure_bounds(reader), strict=True):
        assert min((right - left) / len(word), top - bottom) >= 0.4 * INCH


@pytest.mark.parametrize("support", ["medium", "high"])
def test_a_clue_begins_a_line_on_the_most_crowded_page(support):
    clue = "Zebras are never rude to a person who has earned better."
    reader = pdf(ladder(*["transformation"] * 11, instruction=SUFFIX, clue=clue), key=False, support=support)
    (page,) = reader.pages
    assert sum(line.startswith("Zebras") for line in lines_on(page)) == 10


def test_a_clue_begins_a_line_on_a_spelling_page():
    found = pieces(pdf(*LIST[:2], key=False).pages[0])
    lines, heights = [squeezed(text) for text, *_ in found], [y for _, _, _, y, _ in found]
    told = lines.index(squeezed(STEP.instruction))
    assert squeezed(STEP.clue).startswith(lines[told + 1])
    assert heights[told + 1] < heights[told]


@pytest.mark.parametrize("letters", range(3, 8))
def test_no_scrap_of_an_instruction_is_left_alone_on_a_line(letters):
    for padding in ("", "a ", "all ", "all of ", "all of it, ", "all that is "):
        told = f"Take away {padding}the suffix. Put back the e."
        page = pdf(ladder(*["m" * letters] * 3, instruction=told), key=False).pages[0]
        assert sum("Put back the e." in line for line in lines_on(page)) == 2


@pytest.mark.parametrize("letters", range(3, 8))
def test_a_suffix_keeps_its_hyphen_at_the_end_of_a_line(letters):
    for padding in ("", "all ", "all of it, ", "all that is "):
        told = f"Take away {padding}-ation, -ation, -ation, -ation, -ation and -ation at once."
        page = pdf(ladder(*["m" * letters] * 3, instruction=told), key=False).pages[0]
        assert sum(line.count("-ation") for line in lines_on(page)) == 12


@pytest.mark.parametrize("word", ["cat", "quickness"])
def test_five_rungs_fill_the_page(word):
    bounds = figure_bounds(pdf(ladder(*[word] * 6), key=False))
    assert min(bottom for _, bottom, _, _ in bounds) < 2 * INCH


@pytest.mark.parametrize("style", [{}, {"support": "high"}, {"directions": "es"}])
def test_no_words_stand_in_a_box_and_no_boxes_overlap(style):
    for sheet in make_sheets(grade=5, count=4, seed=2):
        reader = pdf(replace(sheet, art=""), key=False, **style)
        (page,), bounds = reader.pages, figure_bounds(reader)
        assert all(below[3] < above[1] for below, above in pairwise(bounds))
        for text, size, x, y, _ in pieces(page):
            end = x + 0.42 * size * len(text)  # Andika is wider than this.
            crossed = [left for left, bottom, right, top in bounds if bottom - size / 2 < y < top and left < end]
            assert not (crossed and " " in text.replace("\xa0", " ") and x < crossed[0] - 1), text
