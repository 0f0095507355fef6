"""The instructions about word parts. Each tells a spelling change in the order in which a child makes it."""

from typing import NamedTuple

from laddergram.moves.wording import Wording
from laddergram.text.message import Message, sentences


class Telling(NamedTuple):
    """An instruction that names its part, and one that gives only the part's meaning, if there is room for that."""

    by_name: Wording
    by_meaning: Wording | None = None


def telling(by_name: str, by_meaning: str = "") -> Telling:
    return Telling(Wording(by_name), Wording(by_meaning) if by_meaning else None)


# Each table is by the detail of a `Change`.
ADD_PREFIX = {
    "": Telling(
        Wording(Message("Add the prefix {part}."), Message("add the prefix {part}")),
        Wording(Message('Add a prefix that means "{meaning}."')),
    ),
    "root": telling(Message("Add the root {part}."), Message('Add a root that means "{meaning}."')),
}
REMOVE_PREFIX = {
    "": telling(Message("Take away the prefix {part}."), Message('Take away the prefix that means "{meaning}."')),
    "root": telling(Message("Take away the root {part}."), Message('Take away the root that means "{meaning}."')),
}
SWAP_PREFIX = {
    "": telling(
        Message("Change the prefix {old} to {part}."), Message('Change the prefix to one that means "{meaning}."')
    ),
    "root": telling(
        Message("Change the first part to {part}."), Message('Use a new first part that means "{meaning}."')
    ),
}
SUFFIX_ADDED = Message('Add a suffix that means "{meaning}."')
ADD_SUFFIX = {
    "": Telling(Wording(Message("Add the suffix {part}."), Message("add the suffix {part}")), Wording(SUFFIX_ADDED)),
    "-e": telling(Message("Drop the final e, then add {part}.")),
    "-y": telling(Message("Drop the final y, then add {part}.")),
    "y>i": telling(Message("Change the final y to i, then add {part}.")),
    "double": telling(Message("Double the final {letter}, then add {part}.")),
    # Nobody needs telling that GATO loses its o in GATITO.
    "ending": telling(Message("Make a word with the suffix {part}."), SUFFIX_ADDED),
}
SUFFIX_REMOVED = Message('Take away the suffix that means "{meaning}."')
REMOVE_SUFFIX = {
    "": telling(Message("Take away the suffix {part}."), SUFFIX_REMOVED),
    "+e": telling(Message("Take away {part}, then put back the e.")),
    "+y": telling(Message("Take away {part}, then put back the y.")),
    "i>y": telling(Message("Take away {part}, then change the final i to y.")),
    "single": telling(Message("Take away {part}, then drop one {letter}.")),
    "ending": telling(Message("Take away {part}, then write the base word.")),
}
SUFFIX_SWAPPED = Message('Change the suffix to one that means "{meaning}."')
PLAIN_SWAP = telling(Message("Change the suffix {old} to {part}."), SUFFIX_SWAPPED)
SWAP_SUFFIX = {
    "": PLAIN_SWAP,
    "-e": telling(Message("Take away {old}, drop the final e, then add {part}.")),
    "-y": telling(Message("Take away {old}, drop the final y, then add {part}.")),
    "y>i": telling(Message("Take away {old}, change the final y to i, then add {part}.")),
    "double": telling(Message("Take away {old}, double the final {letter}, then add {part}.")),
    "+e": telling(Message("Take away {old}, put back the e, then add {part}.")),
    "+y": telling(Message("Take away {old}, put back the y, then add {part}.")),
    "i>y": telling(Message("Take away {old}, change the final i to y, then add {part}.")),
    "single": telling(Message("Take away {old}, drop one {letter}, then add {part}.")),
    "ending": PLAIN_SWAP,
}
SWAP_ROOT = {
    "": telling(Message('Change the root to "{part}."'), Message('Change the root to one that means "{meaning}."')),
    "second": telling(
        Message('Change the second root to "{part}."'),
        Message('Use a new second root that means "{meaning}."'),
    ),
    "-e": telling(Message('Change the root to "{part}" and drop its final e.')),
    "double": telling(Message('Change the root to "{part}" and double its final {letter}.')),
    "single": telling(Message('Drop one {letter}, then change the root to "{part}."')),
}

NEW_BASE = Message("Change the base word.")
KEEP_PREFIX = {"": telling(sentences(Message("Keep the prefix."), NEW_BASE))}
SAME_SUFFIX = sentences(Message("Keep the suffix."), NEW_BASE)
KEEP_SUFFIX = {
    "": telling(SAME_SUFFIX),
    "-e": telling(Message("Find a new base word. Drop its e, then add {part}.")),
    "-y": telling(Message("Find a new base word. Drop its y, then add {part}.")),
    "y>i": telling(Message("Find a new base word. Change its y to i. Add {part}.")),
    "double": telling(Message("Find a new base word. Double its last letter. Add {part}.")),
    "ending": telling(SAME_SUFFIX),
}
