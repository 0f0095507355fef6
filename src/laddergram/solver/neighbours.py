"""The words one step from a word, found without building a graph."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

from laddergram.solver.rules import Rules
from laddergram.words.dictionary import Dictionary
from laddergram.words.letters import Word, without
from laddergram.words.remembered import Remembered

Neighbours = Mapping[Word, Sequence[Word]]


class Prober:
    """Finds neighbours by trying each letter in each place. A search visits few words, so this beats any index."""

    def __init__(self, dictionary: Dictionary, rules: Rules) -> None:
        self._dictionary = dictionary
        self._rules = rules
        self._alphabets: dict[int, list[list[str]]] = {}
        self._anagrams: dict[int, list[Word]] = {}

    def __call__(self, word: Word) -> list[Word]:
        if self._dictionary.ignores_accents:
            return list(map(self._dictionary.written, self._near(self._dictionary.plain(word))))
        return self._near(word)

    def _near(self, word: Word) -> list[Word]:
        size = len(word)
        found = self._fill([(word[:i], word[i + 1 :]) for i in range(size)])
        if self._rules.insert_delete:
            found += self._fill([(word[:i], word[i:]) for i in range(size + 1)])
            shorter = self._dictionary.plain_words(size - 1)
            found += [other for i in range(size) if (other := without(word, i)) in shorter]
        if self._rules.anagrams:
            found += self._with_same_letters(word)
        return [other for other in dict.fromkeys(found) if other != word]

    def _fill(self, gaps: list[tuple[str, str]]) -> list[Word]:
        """The words made by putting a letter between each head and tail. There is one gap for each place."""
        size = len(gaps)
        words = self._dictionary.plain_words(size)
        if size not in self._alphabets:
            letters = "".join(words)
            self._alphabets[size] = [sorted(set(letters[i::size])) for i in range(size)]
        return [
            other
            for (head, tail), alphabet in zip(gaps, self._alphabets[size], strict=True)
            for letter in alphabet
            if (other := f"{head}{letter}{tail}") in words
        ]

    def _with_same_letters(self, word: Word) -> list[Word]:
        """Anagrams lie side by side in a sorted list, which takes a twentieth of the memory of a dict of groups."""
        size, wanted = len(word), in_order(word)
        if size not in self._anagrams:
            self._anagrams[size] = sorted(self._dictionary.plain_words(size), key=in_order)
        words = self._anagrams[size]
        low = high = bisect_left(words, wanted, key=in_order)
        while high < len(words) and in_order(words[high]) == wanted:
            high += 1
        return words[low:high]


def in_order(word: Word) -> str:
    """A word's letters in alphabetical order."""
    return "".join(sorted(word))


def with_missing_ends(neighbours: Neighbours, missing_ends: Iterable[Word], rules: Rules, probe: Prober) -> Neighbours:
    """Neighbours that also take in some words from outside the dictionary."""
    missing_ends = list(missing_ends)
    patched = Remembered(neighbours.__getitem__)
    for end in missing_ends:
        adjacent = probe(end)
        patched[end] = adjacent + [other for other in missing_ends if rules.allows(end, other)]
        for word in adjacent:
            patched[word] = [*patched[word], end]
    return patched
