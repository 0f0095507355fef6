"""The distance between every pair of words, by searching from many words at once, one bit for each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from laddergram.solver.edges import Indices
from laddergram.solver.graph import Graph
from laddergram.words.letters import Word

Bits = NDArray[np.uint64]  # A row for each word, and a bit in it for each source.
Progress = Callable[[int], None]

COLUMN_BITS = 64
SOURCES_AT_ONCE = 8 * COLUMN_BITS


@dataclass
class Spread:
    """The ladders from the words of one length: how many take each number of steps, and one that takes most."""

    within_length: Counter[int] = field(default_factory=Counter)
    across_lengths: Counter[int] = field(default_factory=Counter)
    hardest: tuple[Word, Word] | None = None

    def pairs(self) -> dict[int, int]:
        """Unordered pairs with an end of this length."""
        return dict(sorted((self.within_length + self.across_lengths).items()))

    def diameter(self) -> int:
        return max(self.pairs(), default=0)


class Subgraph:
    """Some whole components, busiest word first, so that the words with a k-th neighbour are always a prefix."""

    def __init__(self, graph: Graph, members: Indices) -> None:
        offsets, targets = graph.adjacency
        degrees = np.diff(offsets)
        self.members = members[np.argsort(-degrees[members], kind="stable")]
        row_of = np.zeros(len(graph.words), np.intp)
        row_of[self.members] = np.arange(len(members))
        with_more_than = len(members) - np.cumsum(np.bincount(degrees[members]))[:-1]
        starts = offsets[self.members]
        self.kth_neighbours = [row_of[targets[starts[:count] + k]] for k, count in enumerate(with_more_than)]

    def waves(self, front: Bits) -> Iterator[Bits]:
        """Which sources first reach each word after one step, after two, and so on."""
        unseen, taken = ~front, np.empty_like(front)
        parts = [(rows, taken[: len(rows)]) for rows in self.kth_neighbours[1:]]
        while True:
            reached = front.take(self.kth_neighbours[0], axis=0)
            for rows, part in parts:
                front.take(rows, axis=0, out=part, mode="clip")  # The default mode would copy the output.
                busy = reached[: len(rows)]
                busy |= part
            reached &= unseen
            unseen ^= reached
            yield (front := reached)


def remoteness(graph: Graph) -> Indices:
    """Each word's distance from the busiest word of its component, where that is too large for one batch."""
    distances = np.zeros(len(graph.words), np.intp)
    members = np.flatnonzero(np.bincount(graph.components)[graph.components] > SOURCES_AT_ONCE)
    if len(members):
        subgraph = Subgraph(graph, members)
        front: Bits = np.zeros((len(members), 1), np.uint64)
        front[np.unique(graph.components[subgraph.members], return_index=True)[1]] = 1
        for steps, wave in enumerate(takewhile(np.any, subgraph.waves(front)), 1):
            distances[subgraph.members[np.flatnonzero(wave)]] = steps
    return distances


def batches(sources_in_component: Indices) -> Iterator[tuple[int, Indices]]:
    """Each batch's first rank and its words. The many small components go apart, since one column serves them."""
    is_small = sources_in_component <= min(COLUMN_BITS, SOURCES_AT_ONCE)
    if len(members := np.flatnonzero(is_small & (sources_in_component > 0))):
        yield 0, members
    for first in range(0, int(sources_in_component[~is_small].max(initial=0)), SOURCES_AT_ONCE):
        yield first, np.flatnonzero(~is_small & (sources_in_component > first))


def spread_from(graph: Graph, length: int, progress: Progress) -> Spread:
    """Search from every word of a length. Words in different components never meet, so they can share a bit."""
    span, labels = graph.spans[length], graph.components
    sources = span.start + np.flatnonzero(np.diff(graph.adjacency[0])[span])
    # A batch need not reach the words that went before it. With the remote ones gone first, the rest end in few steps.
    sources = sources[np.lexsort((-remoteness(graph)[sources], labels[sources]))]
    ranks = np.full(len(graph.words), -1)
    ranks[sources] = np.arange(len(sources)) - np.searchsorted(labels[sources], labels[sources])
    sources_in_component = np.bincount(labels[sources], minlength=len(labels))[labels]
    spread, subgraph = Spread(), None
    progress(span.stop - span.start - len(sources))
    for first, members in batches(sources_in_component):
        if subgraph is None or not first or len(members) != len(subgraph.members):
            subgraph = Subgraph(graph, members)
        progress(search_batch(graph, subgraph, ranks[subgraph.members] - first, span, spread))
    return spread


def ones_in(wave: Bits, rows: Indices) -> int:
    return int(np.bitwise_count(wave.take(rows, axis=0)).sum(dtype=np.uint64)) if len(rows) else 0


def search_batch(graph: Graph, subgraph: Subgraph, bit_of: Indices, span: slice, spread: Spread) -> int:
    """Add the ladders from one batch of sources to the spread, and say how many sources there were."""
    members, labels = subgraph.members, graph.components[subgraph.members]
    sources = np.flatnonzero((bit_of >= 0) & (bit_of < SOURCES_AT_ONCE))
    later_sources = np.flatnonzero(bit_of >= SOURCES_AT_ONCE)
    other_lengths = np.flatnonzero((members < span.start) | (members >= span.stop))
    goals = np.concatenate([sources, later_sources, other_lengths])
    to_find = int((np.bincount(labels[goals])[labels[sources]] - 1).sum())
    columns, shifts = np.divmod(bit_of[sources], COLUMN_BITS)
    front: Bits = np.zeros((len(members), columns.max() + 1), np.uint64)
    front[sources, columns] = np.uint64(1) << shifts.astype(np.uint64)
    waves, steps, longest_before = subgraph.waves(front), 0, spread.diameter()
    while to_find:
        front, steps = next(waves), steps + 1
        both_ways, later, across = (ones_in(front, rows) for rows in (sources, later_sources, other_lengths))
        spread.within_length[steps] += both_ways // 2 + later
        spread.across_lengths[steps] += across
        to_find -= both_ways + later + across
    if steps > longest_before:
        goal, column = np.argwhere(front[goals])[0]
        row = goals[goal]
        bit = COLUMN_BITS * column + int(front[row, column]).bit_length() - 1
        source = np.flatnonzero((bit_of == bit) & (labels == labels[row]))[0]
        one, other = sorted((graph.words[members[source]], graph.words[members[row]]))
        spread.hardest = one, other
    return len(sources)
