"""How much a spelling list may hold. The limits on its text and its markup keep every reading quick."""

import re
from collections.abc import Iterable
from itertools import islice

from laddergram.errors import LaddergramError
from laddergram.files import MEGABYTE, require_size

LARGEST_FILE = MEGABYTE
LARGEST_UNPACKED = 4 * MEGABYTE  # An empty document's styles alone can unpack to a megabyte.
MOST_WORDS = 200
MOST_TEXT = 10_000  # Words and numbers of any kind: fifty for each word of a full list.
MOST_TAGS = 150_000
MOST_CELLS = 3_000_000  # Empty ones too.

PIECE = re.compile(r"[^\W_]+")


def too_long(name: str) -> LaddergramError:
    return LaddergramError(
        f"{name} holds far more than a spelling list, whose limit is {MOST_WORDS} words and their clues. "
        "Copy this week's words into a new file."
    )


def require_short(texts: Iterable[str], name: str) -> None:
    """Refuse texts that are together past the limits, without looking at more of them than it takes."""
    size = pieces = 0
    for text in texts:
        size += len(text)
        require_size(size, LARGEST_FILE, f"the text in {name}")
        pieces += len(list(islice(PIECE.finditer(text), MOST_TEXT + 1)))
        if pieces > MOST_TEXT:
            raise too_long(name)
