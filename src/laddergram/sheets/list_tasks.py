"""What a child is asked to do with a list word that is on no ladder."""

from collections.abc import Container

from laddergram.errors import LaddergramError
from laddergram.languages.entry import Box
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.tiles import cuts_of, joinable
from laddergram.reading.taught import taught_in
from laddergram.sheets.sheet import SPELL_IT, Also, Sheet
from laddergram.text.message import OR, Message, listed

ROOM_TO_SPARE = 2  # Boxes' widths, in a space that is not cut into boxes.
FEWEST_TO_ORDER = 3  # Two pieces out of order are only the word back to front.


def boxes_wide(also: Also) -> int:
    """Counting boxes would settle a choice, so its words get one long space. Any other word gives 0."""
    return max(map(len, also.choices)) + ROOM_TO_SPARE if also.choices else 0


def tiles_of(lexicon: Lexicon, sheet: Sheet, word: str) -> tuple[Box, ...]:
    """Above a chain, a word is cut as the chain's are, if we know its sounds."""
    if not sheet.kind.is_chain or not word.isalpha():
        return ()
    try:
        joined = joinable(lexicon, taught_in(lexicon, sheet.taught))
    except LaddergramError:  # The checker names that.
        joined = frozenset()
    return next((cut.boxes for cut in cuts_of(lexicon, word, joined)), ())


def task_for(lexicon: Lexicon, also: Also, support: str, names: Container[str] = ()) -> str:
    if also.choices and support == "low":
        return Message("Write the word that fits.")
    if also.choices:
        choices = listed(map(lexicon.as_written, also.choices), OR)
        return Message("Choose {choices}.", choices=choices)
    if "'" in also.word and support != "low":
        return Message("Give the apostrophe a box.")
    if len(also.parts) >= FEWEST_TO_ORDER and support == "high":
        first, *rest = (part.strip("-") for part in also.parts)
        in_order = [lexicon.as_written(also.word, names)[:1] + first[1:], *rest]
        pieces = sorted(in_order, key=str.lower)
        if pieces == in_order:
            pieces.reverse()
        return Message("Put in order: {pieces}.", pieces=listed(pieces))
    return Message("Build it part by part.") if also.parts and support != "low" else SPELL_IT


def instruction_for(lexicon: Lexicon, also: Also, support: str, names: Container[str] = ()) -> str:
    return lexicon.say(task_for(lexicon, also, support, names))
