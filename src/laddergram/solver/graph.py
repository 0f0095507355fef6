"""A dictionary as a graph, in NumPy arrays."""

from functools import cached_property

import numpy as np

from laddergram.solver import edges
from laddergram.solver.edges import NO_INDICES, Edges, Indices
from laddergram.solver.neighbours import Neighbours
from laddergram.solver.rules import Rules
from laddergram.words.dictionary import Dictionary
from laddergram.words.letters import Word
from laddergram.words.remembered import Remembered


class Graph:
    """The words that could share a ladder with a word of some length, numbered shortest first, and their steps."""

    def __init__(self, dictionary: Dictionary, rules: Rules, length: int) -> None:
        self.words: list[Word] = []
        self.spans: dict[int, slice] = {}  # Where the words of each length lie.
        found: list[Edges] = []
        shorter = None
        for size in dictionary.lengths() if rules.insert_delete else [length]:
            first = len(self.words)
            self.words += dictionary.of_length(size)
            self.spans[size] = slice(first, len(self.words))
            letters = edges.letters_of(dictionary.plain_words(size), size)
            within = [edges.changes(letters), *([edges.rearrangements(letters)] if rules.anagrams else [])]
            found += [(ones + first, others + first) for ones, others in within]
            if shorter is not None and size - 1 in self.spans:
                before = self.spans[size - 1].start
                found += [(ones + before, others + first) for ones, others in edges.insertions(shorter, letters)]
            shorter = letters
        # Each step once, the lower-numbered word first.
        self.ones, self.others = (np.concatenate([NO_INDICES, *(pair[side] for pair in found)]) for side in (0, 1))

    @cached_property
    def adjacency(self) -> tuple[Indices, Indices]:
        """(offsets, targets): word i's neighbours are targets[offsets[i]:offsets[i + 1]]."""
        sources = np.concatenate([self.ones, self.others])
        steps = (sources.astype(np.int64) << 32) | np.concatenate([self.others, self.ones])
        steps.sort()
        offsets = np.zeros(len(self.words) + 1, np.intp)
        np.cumsum(np.bincount(sources, minlength=len(self.words)), out=offsets[1:])
        return offsets, (steps & 0xFFFFFFFF).astype(np.intp, copy=False)

    @cached_property
    def components(self) -> Indices:
        """For each word, the lowest number among the words that it is joined to."""
        labels = np.arange(len(self.words))
        ones, others = self.ones, self.others
        while len(ones):
            # Hang each root under the lowest root beside it, then flatten the trees.
            np.minimum.at(labels, np.maximum(ones, others), np.minimum(ones, others))
            while not np.array_equal(flatter := labels[labels], labels):
                labels = flatter
            apart = labels[ones] != labels[others]
            ones, others = labels[ones[apart]], labels[others[apart]]
        return labels

    @cached_property
    def number_of(self) -> dict[Word, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def component_of(self) -> list[int]:
        labels: list[int] = self.components.tolist()
        return labels

    @cached_property
    def neighbours(self) -> Neighbours:
        """In the order of their numbers."""
        (offsets, targets), words, number_of = self.adjacency, self.words, self.number_of
        bounds, near = memoryview(offsets.data), memoryview(targets.data)

        def find(word: Word) -> list[Word]:
            number = number_of[word]
            return [words[other] for other in near[bounds[number] : bounds[number + 1]]]

        return Remembered(find)
