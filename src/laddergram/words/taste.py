"""The words that we never put in front of anyone."""

from functools import cache

from laddergram.files import data_lines
from laddergram.words.letters import Word


@cache
def unfit_words() -> frozenset[Word]:
    """Slurs and obscenities, and the rude or adult words that a player may type but that we never offer."""
    return frozenset(data_lines("dictionaries/blocked.txt") + data_lines("dictionaries/never-offer.txt"))
