"""The dictionaries that ship with Laddergram."""

from functools import cache

from laddergram.files import DATA
from laddergram.words.dictionary import Dictionary

BUILT_IN_NAMES = ("full", "familiar", "kids")


@cache
def built_in(name: str) -> Dictionary:
    """One of the built-in dictionaries."""
    if name == "kids":
        from laddergram.words.vocabulary import grades

        return Dictionary(name, sorted(grades()))
    words = (DATA / "dictionaries" / f"{name}.txt").read_text("ascii").split()
    return Dictionary(name, words, familiar=(lambda: built_in("familiar")) if name == "full" else None)
