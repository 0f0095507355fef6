"""The words that we never put in front of anyone."""

from functools import cache

from laddergram.files import DATA, lines_of
from laddergram.words.letters import Word
from laddergram.words.varieties import DEFAULT_LANGUAGE, varieties_of, variety

WORST = ("blocked.txt", "only-if-typed.txt")
LISTS = (*WORST, "never-offer.txt")


@cache
def unfit_words(language: str = DEFAULT_LANGUAGE, lists: tuple[str, ...] = LISTS) -> frozenset[Word]:
    """Slurs and obscenities, and the rude or adult words that a player may type but that we never offer."""
    folders = {variety(varieties_of(language)[0]).dictionaries, DATA / language / "dictionaries"}
    return frozenset(word for folder in folders for name in lists for word in lines_of(folder / name))
