"""A picture of how the shortest ladders branch: where each word and each step is drawn."""

from itertools import chain, islice, pairwise
from typing import NamedTuple

from laddergram.solver.rules import Ladder
from laddergram.solver.search import Routes
from laddergram.words.letters import Word

WIDEST = 430  # A phone shrinks this by a quarter, and the words can still be read.
ROW = 64
WORD_HEIGHT = 28
LETTER_WIDTH = 11
PADDING = 24
MOST_TRIED = 2_000


class Spot(NamedTuple):
    word: Word
    x: float
    y: float
    is_best: bool


class Picture(NamedTuple):
    width: int
    height: int
    word_width: int
    word_height: int
    spots: list[Spot]
    steps: list[tuple[Spot, Spot]]
    ladders: int  # How many of the shortest ladders it shows.


def fitting_layers(routes: Routes, best: Ladder, most: int) -> list[list[Word]]:
    """The words of as many whole ladders as fit side by side."""
    layers: list[dict[Word, None]] = [{} for _ in best]
    for ladder in chain([best], islice(routes, MOST_TRIED)):
        if all(word in layer or len(layer) < most for word, layer in zip(ladder, layers, strict=True)):
            for word, layer in zip(ladder, layers, strict=True):
                layer[word] = None
    return [sorted(layer) for layer in layers]


def picture_of(routes: Routes, best: Ladder) -> Picture:
    slot = LETTER_WIDTH * max(len(word) for layer in routes.layers for word in layer) + PADDING
    layers = fitting_layers(routes, best, max(2, WIDEST // slot))
    width, height = slot * max(map(len, layers)), ROW * (len(layers) - 1) + WORD_HEIGHT + 4
    spots: dict[Word, Spot] = {}
    ways = {routes.start: 1}
    for step, (below, layer) in enumerate(pairwise([[], *layers])):
        parents = {word: [other for other in below if word in routes.onward[other]] for word in layer}
        # Standing over the middle of its parents, a word's lines seldom cross.
        middles = {word: sum(spots[other].x for other in its) / (len(its) or 1) for word, its in parents.items()}
        for place, word in enumerate(sorted(layer, key=middles.__getitem__)):
            x = width / 2 + slot * (place - (len(layer) - 1) / 2)
            spots[word] = Spot(word, x, height - 2 - WORD_HEIGHT / 2 - ROW * step, word == best[step])
            ways.setdefault(word, sum(ways[other] for other in parents[word]))
    steps = [(spots[word], spots[other]) for word in spots for other in routes.onward.get(word, ()) if other in spots]
    return Picture(width, height, slot - 8, WORD_HEIGHT, list(spots.values()), steps, ways[routes.goal])
