"""Ladders with no search, in a component that is asked about often enough to pay for measuring all of it."""

from collections import Counter
from itertools import takewhile

import numpy as np

from laddergram.files import MEGABYTE
from laddergram.solver.distances import COLUMN_BITS, SOURCES_AT_ONCE, Subgraph
from laddergram.solver.graph import Graph
from laddergram.solver.rules import Ladder
from laddergram.solver.search import any_ladder
from laddergram.words.letters import Word

WORDS_PER_SEARCH = 12  # Signposts for a component cost about as much as one search for every so many of its words.
FEWEST_WORDS = 200  # Below this, a search is as quick.
MOST_BYTES = 100 * MEGABYTE  # For one graph.


class Signposts:
    """The distance between any two words of a component, modulo 3, in two bits.

    A word's neighbours are a step nearer the goal, as near, or a step further, so that is enough to tell them apart.
    """

    def __init__(self, graph: Graph, component: int) -> None:
        subgraph = Subgraph(graph, np.flatnonzero(graph.components == component))
        self._neighbours = graph.neighbours
        self._row_of = {graph.words[number]: row for row, number in enumerate(subgraph.members.tolist())}
        size, columns = len(self._row_of), SOURCES_AT_ONCE // COLUMN_BITS
        table = np.zeros((size, 2, -(-size // SOURCES_AT_ONCE), columns), np.uint64)
        one_bit_each = np.packbits(np.eye(SOURCES_AT_ONCE, dtype=bool), axis=1).view(np.uint64)
        for batch, first in enumerate(range(0, size, SOURCES_AT_ONCE)):
            sources = np.zeros((size, columns), np.uint64)
            sources[first : first + SOURCES_AT_ONCE] = one_bit_each[: size - first]
            by_remainder = np.zeros((3, size, columns), np.uint64)
            for steps, wave in enumerate(takewhile(np.any, subgraph.waves(sources)), 1):
                by_remainder[steps % 3] |= wave
            table[:, 0, batch], table[:, 1, batch] = by_remainder[1:]
        self._bits = table.view(np.uint8).reshape(size, 2, -1)

    def ladder(self, start: Word, goal: Word) -> Ladder:
        row_of, neighbours = self._row_of, self._neighbours
        ones, twos = np.unpackbits(self._bits[row_of[goal]], axis=1)
        remainders = (ones + twos + twos).tobytes()
        ladder, word, remainder = [start], start, remainders[row_of[start]]
        while word != goal:
            remainder = (remainder - 1) % 3
            for word in neighbours[ladder[-1]]:
                if remainders[row_of[word]] == remainder:
                    break
            ladder.append(word)
        return ladder


class Guide:
    """Searches a graph until the searches in one component have cost what its signposts would, and then builds them."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._sizes = np.bincount(graph.components)
        self._searches: Counter[int] = Counter()
        self._signposts: dict[int, Signposts] = {}
        self._bytes_left = MOST_BYTES

    def ladder(self, start: Word, goal: Word, component: int) -> Ladder:
        """A shortest ladder between two words of a component."""
        if signposts := self._signposts.get(component):
            return signposts.ladder(start, goal)
        self._searches[component] += 1
        size = int(self._sizes[component])
        if FEWEST_WORDS <= size <= WORDS_PER_SEARCH * self._searches[component] and size**2 // 4 <= self._bytes_left:
            self._bytes_left -= size**2 // 4
            self._signposts[component] = Signposts(self.graph, component)
        return any_ladder(start, goal, self.graph.neighbours)
