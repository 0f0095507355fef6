"""Clues by word, made ready only when they are asked for."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache

from laddergram.languages.entry import Clue
from laddergram.words.letters import Word


class ClueTable(Mapping[Word, tuple[Clue, ...]]):
    """The themes have thousands of clues, and a run needs few of them."""

    def __init__(self, words: Collection[Word], clues_of: Callable[[Word], tuple[Clue, ...]]) -> None:
        self._words, self._clues_of = words, cache(clues_of)

    def __getitem__(self, word: Word) -> tuple[Clue, ...]:
        if word not in self._words:
            raise KeyError(word)
        return self._clues_of(word)

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[Word]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)
