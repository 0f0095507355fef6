"""Fit the list reader's weights, data/list-weights.txt, to made-up pages and to the examples in tools/sources.

To mend a misreading, add its kind of line to list-pages.txt or the text itself to list-examples.jsonl, and run this.
It takes a few minutes, and must be run after any change to the cuts or the evidence. Another machine may round its sums
differently, and so reach other weights.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from laddergram.files import DATA
from laddergram.reading.lists.cells import lines_in, words_of
from laddergram.reading.lists.evidence import Evidence
from laddergram.reading.lists.findings import Found
from laddergram.reading.lists.formats import read_content
from laddergram.reading.lists.page import ROUNDS, Option, Page, Reading
from laddergram.reading.lists.reader import tabs_of
from tools.list_pages import Wanted, made_up_pages

Array = NDArray[np.float32]

EXAMPLES = Path(__file__).resolve().parent / "sources" / "list-examples.jsonl"
HEADER = "# Written by tools.build_list_weights. The first half of the columns speak for a cut, and the rest against.\n"
PAGES, CASES, PASSES, STEPS, BATCH = 7000, 32, 5, 2000, 512
MOST_KINDS = 160
DROPOUT = 0.05  # The share of evidence that is hidden at each step, so that no one kind is leaned on.
DECAY = 5.0  # The cost of large weights.
FIRST_LOOK = 0.3  # How much a fault matters before the other cuts are known.
MARGIN = 0.02  # An example must not turn on how a sum is rounded.
NO_CUT = -1  # It scores 0.
KINDS: dict[str, int] = {}


def as_array(evidence: list[Evidence]) -> Array:
    array = np.zeros((len(evidence), MOST_KINDS), np.float32)
    for row, each in zip(array, evidence, strict=True):
        row[[KINDS.setdefault(name, len(KINDS)) for name in each]] = list(each.values())
    return array


def scores(evidence: Array, weights: Array) -> Array:
    return np.maximum(evidence @ weights, 0) @ signs()


def signs() -> Array:
    return np.repeat(np.array([1, -1], np.float32), CASES // 2)


def overlap(one: Option, other: Option) -> bool:
    return one.start < other.end and other.start < one.end


class Example:
    """A page, its right cuts, and the pairs of cuts of which the first should score more."""

    def __init__(self, data: bytes, wanted: Wanted, must_hold: bool = False) -> None:
        parts = [part for tab in tabs_of(read_content(data, "example")) for part in tab]
        self.page = Page([line for part in parts for line in lines_in(part)])
        self.wanted, self.must_hold, self.importance = wanted, must_hold, 1.0
        options = self.page.options
        self.words = [{each.word: bool(each.clue) for each in words_of(i) if isinstance(each, Found)} for i in options]
        fits = [bool(words) and words.items() <= wanted.items() for words in self.words]
        right: list[int] = []
        for i in sorted(range(len(options)), key=lambda i: (-len(self.words[i]), options[i].start - options[i].end)):
            if fits[i] and not any(overlap(options[i], options[j]) for j in right):
                right.append(i)
        self.pairs = [(i, NO_CUT) for i in right]
        for i, option in enumerate(options):
            rival = next((j for j in right if overlap(option, options[j])), NO_CUT)
            if rival == NO_CUT or not (fits[i] and self.words[i] == self.words[rival]):
                self.pairs.append((rival, i))
        self.is_readable = self.is_right(right)
        self.first_look = as_array([option.own | {"first look": 1} for option in options])
        self.evidence: dict[tuple[int, ...], Array] = {}
        # The choices in whose light the cuts are scored again: the right one, and those that the weights lead to.
        self.choices = {tuple(sorted(right, key=lambda i: options[i].start)): 0.5}

    def is_right(self, choice: list[int] | tuple[int, ...]) -> bool:
        return {word for i in choice for word in self.words[i].items()} == self.wanted.items()

    def given(self, choice: tuple[int, ...]) -> Array:
        if choice not in self.evidence:
            reading = Reading(self.page, [self.page.options[i] for i in choice])
            self.evidence[choice] = as_array(list(map(reading.evidence, self.page.options)))
        return self.evidence[choice]

    def rounds(self, weights: Array, shift: float = 0) -> list[tuple[int, ...]]:
        """What is chosen in each round of reading."""
        places = {id(option): i for i, option in enumerate(self.page.options)}
        choices: list[tuple[int, ...]] = []
        for _ in range(ROUNDS):
            evidence = self.given(choices[-1]) if choices else self.first_look
            chosen = self.page.best(scores(evidence, weights) + shift)
            choices.append(tuple(places[id(option)] for option in chosen))
        return choices

    def review(self, weights: Array) -> bool:
        """Read the page, and heed the choices that it led to in the next pass."""
        *early, last = self.rounds(weights)
        self.choices = {choice: 0.6 * share for choice, share in self.choices.items() if share > 0.1}
        for choice in early:
            self.choices[choice] = self.choices.get(choice, 0) + 0.4 / len(early)
        if not self.must_hold:
            return self.is_right(last)
        holds = all(self.is_right(self.rounds(weights, shift)[-1]) for shift in (-MARGIN, 0, MARGIN))
        self.importance *= 1 if holds else 3
        return holds

    def views(self) -> Iterator[tuple[Array, float]]:
        yield self.first_look, FIRST_LOOK
        yield from ((self.given(choice), share * self.importance) for choice, share in self.choices.items())


def improved(weights: Array, examples: list[Example], rate: float, rng: np.random.Generator) -> Array:
    """Adam's descent on how far each pair falls short of a lead of 1, squared."""
    views = [(array, np.array(each.pairs), share) for each in examples for array, share in each.views()]
    starts = np.cumsum([0, *(len(array) for array, _, _ in views)])
    evidence = np.vstack([*(array for array, _, _ in views), np.zeros((1, MOST_KINDS), np.float32)])
    pairs = np.vstack([np.where(own < 0, NO_CUT, own + at) for (_, own, _), at in zip(views, starts, strict=False)])
    shares = np.concatenate([np.full(len(own), share) for _, own, share in views])
    mean, variance = 0 * weights, 0 * weights
    for step in range(STEPS):
        if step % 100 == 0:  # Most pairs are far from doubt, and are not worth drawing.
            points = scores(evidence, weights)
            close = shares * (points[pairs[:, 0]] - points[pairs[:, 1]] < 2)
            batches = rng.choice(len(pairs), (100, BATCH), p=close / close.sum())
        better, worse = evidence[pairs[batches[step % 100]].T]
        kept = rng.random(better.shape, np.float32) > DROPOUT
        better, worse = better * kept, worse * kept
        short = np.maximum(0, 1 - scores(better, weights) + scores(worse, weights))[:, None] * signs()
        slope = (worse.T @ (short * (worse @ weights > 0)) - better.T @ (short * (better @ weights > 0))) / BATCH
        slope += np.float32(DECAY / close.sum()) * weights
        mean, variance = 0.9 * mean + 0.1 * slope, 0.99 * variance + 0.01 * slope**2
        weights = weights - rate * (1 - step / STEPS) * mean / (np.sqrt(variance / (1 - 0.99 ** (step + 1))) + 1e-6)
    return weights.round(2)


def fitted(examples: list[Example]) -> Array:
    rng = np.random.default_rng(0)
    weights = rng.normal(0, 0.1, (MOST_KINDS, CASES)).astype(np.float32)
    for done in range(3 * PASSES):
        weights = improved(weights, examples, 0.01 * 0.7**done, rng)
        misread = [example for example in examples if not example.review(weights)]
        click.echo(f"{len(misread)} of {len(examples)} pages are misread")
        if done + 1 >= PASSES and not any(example.must_hold for example in misread):
            return weights
    raise click.ClickException(f"These examples do not hold: {[each.page.text for each in misread if each.must_hold]}")


def write(weights: Array) -> None:
    rows = (f"{name + ':':36}" + "".join(f"{each:6.2f}" for each in weights[i]) + "\n" for name, i in KINDS.items())
    (DATA / "list-weights.txt").write_text(HEADER + "".join(rows), "utf-8", newline="\n")


@click.command(help=__doc__)
def main() -> None:
    pages = (Example(text.encode(), wanted) for text, wanted in made_up_pages(PAGES))
    given = map(json.loads, EXAMPLES.read_text("utf-8").splitlines())
    musts = [Example(text.encode(), wanted, must_hold=True) for text, wanted in given]
    write(fitted([*musts, *(page for page in pages if page.is_readable)]))


if __name__ == "__main__":
    main()
