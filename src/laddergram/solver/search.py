"""Breadth-first search from both ends, and the shortest ladders that it finds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Protocol, TypeVar

from laddergram.solver.neighbours import Neighbours
from laddergram.solver.rules import Ladder
from laddergram.words.letters import Word

Layers = list[set[Word]]  # The words at each number of steps from one end.
Node = TypeVar("Node")  # A word, or its number.


class Near(Protocol[Node]):
    def __getitem__(self, node: Node, /) -> Sequence[Node]: ...


def next_layer(layers: list[set[Node]], neighbours: Near[Node]) -> set[Node]:
    """The words one step further out. Steps go both ways, so only the last two layers can come up again."""
    layer: set[Node] = set()
    layer.update(*map(neighbours.__getitem__, layers[-1]))
    layer.difference_update(*layers[-2:])
    return layer


def meet(start: Node, goal: Node, neighbours: Near[Node]) -> tuple[list[set[Node]], list[set[Node]]]:
    """Grow the smaller side until the last layers overlap, or until one side runs out and ends in an empty layer."""
    forward, backward = [{start}], [{goal}]
    growing, waiting = forward, backward
    while growing[-1] and growing[-1].isdisjoint(waiting[-1]):
        if len(growing[-1]) > len(waiting[-1]):
            growing, waiting = waiting, growing
        growing.append(next_layer(growing, neighbours))
    return forward, backward


def any_ladder(start: Node, goal: Node, neighbours: Near[Node]) -> list[Node]:
    """The shortest ladder that takes each word's first useful neighbour, or an empty one."""
    forward, backward = meet(start, goal, neighbours)
    if not (useful := forward[-1] & backward[-1]):
        return []
    for steps in range(len(forward) - 1, 0, -1):
        forward[steps] = useful
        useful = forward[steps - 1].intersection(chain.from_iterable(map(neighbours.__getitem__, useful)))
    ladder = [start]
    for layer in (*forward[1:], *backward[-2::-1]):
        ladder.append(next(filter(layer.__contains__, neighbours[ladder[-1]])))
    return ladder


def layers_from(word: Word, neighbours: Neighbours) -> Iterator[set[Word]]:
    """The word itself, then the words one step from it, then two, until there are no more."""
    layers = [{word}]
    while layers[-1]:
        yield layers[-1]
        layers = [layers[-1], next_layer(layers, neighbours)]


def reach(word: Word, neighbours: Neighbours, most: int) -> list[Word]:
    """The other words that a word is joined to, nearest first, as far as the first `most`."""
    return list(islice((other for layer in layers_from(word, neighbours) for other in sorted(layer)), 1, most + 1))


class Routes:
    """All the shortest ladders between two words, held as layers, so that a trillion take no more room than one."""

    def __init__(self, start: Word, goal: Word, neighbours: Neighbours) -> None:
        self.start, self.goal = start, goal
        forward, backward = meet(start, goal, neighbours)
        middle = forward[-1] & backward[-1]
        self.layers: Layers = [middle] if middle else []
        self.onward: dict[Word, list[Word]] = {}
        for side in (forward, backward) if middle else ():
            self.layers.reverse()
            for layer in side[-2::-1]:
                self.layers.append(layer & next_layer(self.layers[-1:], neighbours))
        for layer, following in pairwise(self.layers):
            self.onward.update((word, sorted(following.intersection(neighbours[word]))) for word in layer)

    @property
    def steps(self) -> int | None:
        return len(self.layers) - 1 if self.layers else None

    def count(self) -> int:
        """How many there are, without listing them."""
        ways = {self.goal: 1}
        for layer in self.layers[-2::-1]:
            ways = {word: sum(ways[other] for other in self.onward[word]) for word in layer}
        return ways[self.start] if self.layers else 0

    def __iter__(self) -> Iterator[Ladder]:
        """Each ladder in alphabetical order. No branch is a dead end, so the next one always comes at once."""
        ladder: Ladder = []
        choices = [iter([self.start])] if self.layers else []
        while choices:
            word = next(choices[-1], None)
            if word is None:
                choices.pop()
                del ladder[-1:]
            elif word == self.goal:
                yield [*ladder, word]
            else:
                ladder.append(word)
                choices.append(iter(self.onward[word]))

    def cheapest(self, cost: Callable[[Word], float]) -> Ladder:
        """The ladder whose words cost least in all; among those, the first in alphabetical order."""
        total = {self.goal: 0.0}
        for layer in self.layers[-2::-1]:
            total.update((word, cost(word) + min(total[other] for other in self.onward[word])) for word in layer)
        ladder = [self.start] if self.layers else []
        for _ in self.layers[1:]:
            ladder.append(min(self.onward[ladder[-1]], key=total.__getitem__))
        return ladder
