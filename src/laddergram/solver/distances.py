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

    to_any: Counter[int] = field(default_factory=Counter)
    to_own_length: Counter[int] = field(default_factory=Counter)
    hardest: tuple[Word, Word] | None = None

    def pairs(self) -> dict[int, int]:
        """Unordered pairs with an end of this length. A pair with both was met twice."""
        return {steps: count - self.to_own_length[steps] // 2 for steps, count in sorted(self.to_any.items())}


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
    # A batch runs until its most remote source is done, so the remote ones go together.
    sources = sources[np.lexsort((remoteness(graph)[sources], labels[sources]))]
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


def ones_in(bits: Bits) -> int:
    return int(np.bitwise_count(bits).sum(dtype=np.uint64))


def search_batch(graph: Graph, subgraph: Subgraph, bit_of: Indices, span: slice, spread: Spread) -> int:
    """Add the ladders from one batch of sources to the spread, and say how many sources there were."""
    members = subgraph.members
    rows = np.flatnonzero((bit_of >= 0) & (bit_of < SOURCES_AT_ONCE))
    columns, shifts = np.divmod(bit_of[rows], COLUMN_BITS)
    front: Bits = np.zeros((len(members), columns.max() + 1), np.uint64)
    front[rows, columns] = np.uint64(1) << shifts.astype(np.uint64)
    other_lengths = np.flatnonzero((members < span.start) | (members >= span.stop))
    longest_before = max(spread.to_any, default=0)
    for steps, wave in enumerate(subgraph.waves(front), 1):
        if not (total := ones_in(wave)):
            break
        spread.to_any[steps] += total
        spread.to_own_length[steps] += total - (ones_in(wave[other_lengths]) if len(other_lengths) else 0)
        front = wave
    if max(spread.to_any) > longest_before:
        row, column = np.argwhere(front)[0]
        bit = COLUMN_BITS * column + int(front[row, column]).bit_length() - 1
        same_component = graph.components[members] == graph.components[members[row]]
        source = members[np.flatnonzero((bit_of == bit) & same_component)[0]]
        one, other = sorted((graph.words[source], graph.words[members[row]]))
        spread.hardest = one, other
    return len(rows)
