"""The instructions about word parts that saved sheets hold. We set none of them, but `check` judges them."""

from collections.abc import Iterator

from laddergram.moves.part_wordings import NEW_BASE, SAME_SUFFIX, SUFFIX_ADDED, SUFFIX_REMOVED, SUFFIX_SWAPPED
from laddergram.moves.wording import Wording
from laddergram.text.message import Message, sentences

Hints = dict[str, list[str]]  # What was said of each respelling, after the instruction.

ON_ADDING: Hints = {
    "-e": ["Take away the final e first.", "Drop the final e."],
    "-y": ["Take away the final y first.", "Drop the final y."],
    "y>i": ["Change the final y to i first.", "Change y to i."],
    "double": ["Double the last letter first.", "Double the last letter."],
}
ON_REMOVING: Hints = {
    "+e": ["Put back the final e.", "Put back the e."],
    "+y": ["Put back the final y.", "Put back the y."],
    "i>y": ["Change the i back to y.", "Change i to y."],
    "single": ["Take away one double letter, too.", "Drop one double letter."],
    "ending": [Message("Write the base word.")],
}
ON_SWAPPING: Hints = {
    "-e": ["Take away the e before the suffix.", "Drop an e."],
    "+e": ["Put an e before the suffix.", "Put back the e."],
    "-y": ["Take away the y before the suffix.", "Drop a y."],
    "+y": ["Put a y before the suffix.", "Put back the y."],
    "y>i": ["Change the y before the suffix to i.", "Change y to i."],
    "i>y": ["Change the i before the suffix to y.", "Change i to y."],
    "double": ["Double the letter before the suffix.", "Double a letter."],
    "single": ["Take away one double letter.", "Drop one double letter."],
}
ON_NEW_BASE: Hints = {
    "": [NEW_BASE],
    "-e": ["Use a new base word, without its final e."],
    "-y": ["Use a new base word, without its final y."],
    "y>i": ["Use a new base word, with its final y changed to i."],
    "double": ["Use a new base word, with its last letter doubled."],
}
ON_SAME_SUFFIX: Hints = {
    "-e": ["Drop its final e."],
    "-y": ["Drop its final y."],
    "y>i": ["Change its y to i."],
    "double": ["Double its last letter."],
}


def wordings() -> Iterator[tuple[str, str, Wording]]:
    """Each with the name and the detail of its `Change`."""
    for name, instruction, hints in (
        ("add-ending", SUFFIX_ADDED, ON_ADDING),
        ("remove-ending", SUFFIX_REMOVED, ON_REMOVING),
        ("remove-ending", Message("Take away the suffix."), ON_REMOVING),
        ("swap-ending", SUFFIX_SWAPPED, ON_SWAPPING),
        ("keep-prefix", Message('Keep the prefix that means "{meaning}."'), {"": ON_NEW_BASE[""]}),
        ("keep-suffix", Message('Keep the suffix that means "{meaning}."'), ON_NEW_BASE),
        ("keep-suffix", SAME_SUFFIX, ON_SAME_SUFFIX),
    ):
        for detail, said in hints.items():
            yield from ((name, detail, Wording(sentences(instruction, hint))) for hint in said)
