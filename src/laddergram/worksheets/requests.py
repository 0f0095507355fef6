"""From what a user typed to sheets, or to the reason that there are none."""

import random
from collections.abc import Sequence
from itertools import cycle, islice

from laddergram.errors import LaddergramError, require_between
from laddergram.words.letters import Word, shout
from laddergram.words.vocabulary import clues_for, is_objectionable, parse_grade
from laddergram.worksheets.generator import Maker, Request
from laddergram.worksheets.refusals import why_no_sheet
from laddergram.worksheets.sheet import MOST_RUNGS, MOST_SHEETS, Sheet
from laddergram.worksheets.sheet_file import sheet_word

DEFAULT_GRADE = "3"
DEFAULT_RUNGS = 10


def parse_end(text: str | None, which: str) -> Word | None:
    word = None if text is None else sheet_word(text)
    if word and is_objectionable(word):
        raise LaddergramError(f"that {which} word is not fit for a child's sheet. Choose another.")
    return word


def parse_request(grade: str | int, rungs: int, start: str | None, goal: str | None, theme: str | None) -> Request:
    require_between("the number of rungs", rungs, 1, MOST_RUNGS)
    request = Request(parse_grade(grade), rungs, parse_end(start, "start"), parse_end(goal, "goal"), theme)
    if theme is not None and (request.start or request.goal):
        raise LaddergramError("a theme chooses both ends. Leave out --theme, or leave out --start and --goal.")
    if request.goal and request.goal == request.start:
        raise LaddergramError("the start and the goal are the same word, and a sheet repeats none. Change one.")
    if request.goal and not clues_for(request.goal):
        raise LaddergramError(
            f"{shout(request.goal)} is not in the vocabulary, so it has no clue. "
            "Make it the start word, or put it on a spelling list with a clue of your own."
        )
    return request


def sheets_for(request: Request, count: int, rng: random.Random, earlier: Sequence[Sheet] = ()) -> list[Sheet]:
    """So many sheets, whose answers differ for as long as they can, from each other's and from any earlier ones."""
    require_between("the number of sheets", count, 1, MOST_SHEETS)
    maker = Maker(request, rng, earlier)
    sheets: list[Sheet] = []
    for _ in range(count):
        if (sheet := maker.sheet()) is None:
            break
        sheets.append(sheet)
    if not (sheets or earlier):
        raise LaddergramError(why_no_sheet(request))
    # A request that allows only a few different ladders gets them in turn.
    return list(islice(cycle(sheets or earlier), count))
