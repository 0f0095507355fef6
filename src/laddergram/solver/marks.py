"""Which letters of a ladder to point out."""

from collections.abc import Sequence
from typing import NamedTuple

from laddergram.words.letters import Word, changed, inserted, shout


class Mark(NamedTuple):
    """One letter of a ladder, as it is shown."""

    letter: str
    changed: bool  # It differs from the word before.
    inserted: bool  # The word before lacks it.
    deleted: bool  # The word after lacks it.


def marks(ladder: Sequence[Word]) -> list[list[Mark]]:
    """Each word of a ladder, letter by letter."""
    padded = [*ladder[:1], *ladder, *ladder[-1:]]
    return [
        [
            Mark(letter, i in changed(before, word), i == inserted(before, word), i == inserted(after, word))
            for i, letter in enumerate(shout(word))
        ]
        for before, word, after in zip(padded, padded[1:], padded[2:], strict=False)
    ]
