"""One component of a graph, made ready for pairs that are asked one at a time."""

from functools import reduce
from itertools import pairwise
from operator import or_

import numpy as np

from laddergram.solver.graph import Graph
from laddergram.solver.rules import Ladder
from laddergram.solver.search import any_ladder
from laddergram.words.letters import Word

MOST_MASKED = 5_000  # Words. Masks then take about 15 MB, and longer ones are slower than sets.

Mask = int  # Some words, with a bit for each.


class Component:
    """Its words have numbers of their own, last word first, so that a mask's highest bit is its first word."""

    def __init__(self, graph: Graph, label: int) -> None:
        members = np.flatnonzero(graph.components == label)[::-1]
        self.words = [graph.words[member] for member in members.tolist()]
        # A set finds a number soonest if it is always the same object.
        numbers = list(range(len(members)))
        self.number_of = dict(zip(self.words, numbers, strict=True))
        offsets, targets = graph.adjacency
        degrees = offsets[members + 1] - offsets[members]
        ends = np.cumsum(degrees)
        steps = targets[np.repeat(offsets[members] - ends + degrees, degrees) + np.arange(ends[-1])]
        flat = tuple(map(numbers.__getitem__, (len(members) - 1 - np.searchsorted(members[::-1], steps)).tolist()))
        self.neighbours = [flat[start:end] for start, end in pairwise([0, *ends.tolist()])]
        self.masks = Masks(self.neighbours) if len(members) <= MOST_MASKED else None

    def any_ladder(self, start: Word, goal: Word) -> Ladder:
        """The same ladder as `search.any_ladder` gives."""
        ends = self.number_of[start], self.number_of[goal]
        numbers = self.masks.any_ladder(*ends) if self.masks else any_ladder(*ends, self.neighbours)
        return [self.words[number] for number in numbers]


class Masks:
    """A search from both ends that goes four steps at a time, so that it visits only every fourth layer."""

    def __init__(self, neighbours: list[tuple[int, ...]]) -> None:
        walks = [[1 << number for number in range(len(neighbours))]]
        for _ in range(4):
            walks.append([reduce(or_, map(walks[-1].__getitem__, near), 0) for near in neighbours])
        # For each word: itself, and where walks of one to four steps end.
        self.walks: list[tuple[Mask, ...]] = list(zip(*walks, strict=True))

    def meet(self, start: int, goal: int) -> tuple[list[Mask], list[Mask]]:
        """The layers from each end, as far as the first two that overlap."""
        walks = self.walks
        seen, other_seen = walks[start][0], walks[goal][0]
        growing, waiting = forward, backward = [seen], [other_seen]
        size = other_size = 1
        while start != goal:
            if size > other_size:
                growing, waiting, seen, other_seen, size, other_size = (
                    waiting,
                    growing,
                    other_seen,
                    seen,
                    other_size,
                    size,
                )
            left, one, two, three, four = growing[-1], 0, 0, 0, 0
            while left:
                itself, one_more, two_more, three_more, four_more = walks[left.bit_length() - 1]
                left ^= itself
                one |= one_more
                two |= two_more
                three |= three_more
                four |= four_more
            for reached in (one, two, three, four):
                reached |= seen
                growing.append(reached ^ seen)
                if reached & other_seen:
                    return forward, backward
                seen = reached
            size = growing[-1].bit_count()
        return forward, backward

    def any_ladder(self, start: int, goal: int) -> list[int]:
        walks = self.walks
        forward, backward = self.meet(start, goal)
        useful = forward[-1] & backward[-1]
        for steps in range(len(forward) - 1, 0, -1):
            forward[steps], near = useful, 0
            while useful:
                itself, one_more, _, _, _ = walks[useful.bit_length() - 1]
                useful ^= itself
                near |= one_more
            useful = forward[steps - 1] & near
        ladder = [start]
        for layer in (*forward[1:], *backward[-2::-1]):
            ladder.append((layer & walks[ladder[-1]][1]).bit_length() - 1)
        return ladder
