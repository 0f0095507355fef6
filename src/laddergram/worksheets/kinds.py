"""Kinds of change: all that a sheet with low support tells the child about a rung."""

from collections.abc import Callable
from typing import NamedTuple

from laddergram.words.letters import Word, changed, inserted, is_rearranged

Test = Callable[[Word, Word], bool]


class Kind(NamedTuple):
    """A loose instruction. It `fits` every step that a child could take it to mean."""

    instruction: str
    fits: Test


def backwards(test: Test) -> Test:
    """The test for the step that undoes another."""
    return lambda before, after: test(after, before)


CHANGE_ONE = Kind("Change one letter.", lambda before, after: len(changed(before, after)) == 1)
ADD_ONE = Kind("Add one letter.", lambda before, after: inserted(before, after) is not None)
REMOVE_ONE = Kind("Take away one letter.", backwards(ADD_ONE.fits))
CHANGE_TWO = Kind("Change two letters.", lambda before, after: len(changed(before, after)) == 2)
REARRANGE = Kind("Mix up the letters.", is_rearranged)
CHANGE_START = Kind("Change the start of the word.", lambda before, after: before[-1] == after[-1])
CHANGE_END = Kind("Change the end of the word.", lambda before, after: before[0] == after[0])
ADD_ENDING = Kind("Add an ending.", lambda before, after: len(after) > len(before) and after.startswith(before[:-1]))
REMOVE_ENDING = Kind("Take away an ending.", backwards(ADD_ENDING.fits))
ADD_LETTERS = Kind("Add some letters.", lambda before, after: len(after) > len(before) and before in after)
REMOVE_LETTERS = Kind("Take away some letters.", backwards(ADD_LETTERS.fits))
ADD_WORD = Kind("Add a word.", ADD_LETTERS.fits)
KEEP_PART = Kind("Keep just one part of the word.", REMOVE_LETTERS.fits)
CHANGE_PART = Kind(
    "Change one part of the word.", lambda before, after: before[:2] == after[:2] or before[-2:] == after[-2:]
)
KEEP_START = Kind("Keep the start and change the rest.", lambda before, after: before[:2] == after[:2])
KEEP_END = Kind("Keep the end and change the rest.", lambda before, after: before[-2:] == after[-2:])

SINGLE_LETTER = (CHANGE_ONE, ADD_ONE, REMOVE_ONE)
