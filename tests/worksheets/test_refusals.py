"""A request that cannot be met ends in a true explanation, and each way out that it names works."""

import pickle
import re

import pytest
from sheet_oracle import faults
from worksheets.sheet_samples import made

from laddergram import LaddergramError, make_sheets
from laddergram.cli.wording import for_command
from laddergram.errors import Refusal, WayOut
from laddergram.recipes.refusals import in_ranges
from laddergram.web.wording import for_page


def refusal(**options):
    with pytest.raises(LaddergramError) as caught:
        made(**options)
    return for_command(caught.value)


def advised_rungs(message):
    advice = re.search(r"--rungs ([^-]*)", message)[1]
    spans = re.findall(r"(\d+)(?: to (\d+))?", advice)
    return [number for low, high in spans for number in range(int(low), int(high or low) + 1)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"grade": "1", "start": "cold", "goal": "warm", "rungs": 2}, "no 2-rung ladder joins COLD to WARM in grade 1"),
        ({"grade": "K", "theme": "maps", "rungs": 1}, "no 1-rung ladder has the theme maps in grade K"),
    ],
)
def test_every_number_of_rungs_that_a_refusal_names_works(options, cause):
    message = refusal(**options)
    assert message.startswith(cause)
    assert advised_rungs(message)
    for rungs in advised_rungs(message):
        assert faults(made(seed=rungs, **options | {"rungs": rungs})[0], rungs) == []


@pytest.mark.parametrize(
    ("options", "cause", "last_resort"),
    [
        ({"grade": "1", "start": "orange"}, "no 10-rung ladder starts at ORANGE in grade 1", "leave out --start"),
        ({"grade": "K", "goal": "because"}, "no 10-rung ladder ends at BECAUSE in grade K", "leave out --goal"),
    ],
)
def test_the_grade_that_a_refusal_names_works(options, cause, last_resort):
    message = refusal(**options)
    assert message.startswith(cause)
    assert last_resort in message
    grade = re.search(r"--grade (\d)", message)[1]
    assert faults(made(**options | {"grade": grade})[0], rungs=10) == []


def test_the_longest_ladder_that_is_named_in_place_of_a_far_longer_one_works():
    options = {"year": 1, "pictures": True, "seed": 155}
    rungs = max(advised_rungs(refusal(rungs=78, **options)))
    assert len(make_sheets(rungs=rungs, **options)[0].rungs) == rungs


@pytest.mark.parametrize("start", ["zzzzzz", "кот"])
def test_a_start_with_no_moves_is_promised_nothing(start):
    message = refusal(start=start, rungs=100)
    assert f"starts at {start.upper()}" in message
    assert re.findall(r"--\w+", message) == ["--start"]


@pytest.mark.parametrize(
    ("numbers", "words"), [([4], "4"), ([4, 5, 6], "4 to 6"), ([3, 5, 6, 7, 12], "3, 5 to 7 or 12")]
)
def test_numbers_of_rungs_are_named_in_ranges(numbers, words):
    assert in_ranges(numbers) == words


def test_each_front_end_words_the_ways_out_in_its_own_terms():
    error = Refusal(
        "no ladder.", WayOut("try", "rungs", "4 to 6"), WayOut("try", "grade", "3"), WayOut("leave out", "start")
    )
    error = pickle.loads(pickle.dumps(error))  # As when it comes from a worker.
    assert for_command(error) == "no ladder. Try --rungs 4 to 6, or --grade 3, or leave out --start."
    assert for_page(error) == "No ladder. Try 4 to 6 rungs, or grade 3, or leave out the start word."
    assert str(error) == "no ladder. Try rungs=4 to 6, or grade=3, or leave out start."
