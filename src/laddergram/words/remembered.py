"""Lists of words that are found only when they are wanted."""

from collections.abc import Callable, Sequence

from laddergram.words.letters import Word


class Remembered(dict[str, Sequence[Word]]):
    """Each is found when first asked for. As a dict, it answers again without a Python call."""

    def __init__(self, find: Callable[[str], Sequence[Word]]) -> None:
        self._find = find

    def __missing__(self, key: str) -> Sequence[Word]:
        found = self[key] = self._find(key)
        return found
