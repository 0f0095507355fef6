"""Check the themes: every pair is in the vocabulary, has a title that its grade can read, and makes a sheet."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache

import click

from laddergram.words.families import giveaways, words_in
from laddergram.words.vocabulary import GRADE_NAMES, grades, is_objectionable
from laddergram.worksheets.generator import Request
from laddergram.worksheets.refusals import works
from laddergram.worksheets.requests import DEFAULT_RUNGS
from laddergram.worksheets.themes import Pair, themes
from tools.clue_rules import too_hard

LONGEST_TITLE = 30


def pair_faults(pair: Pair) -> Iterator[str]:
    if not 0 < len(pair.title) <= LONGEST_TITLE:
        yield f"needs a title of at most {LONGEST_TITLE} characters"
    yield from (f"{word!r} is too hard for the grade" for word in too_hard(pair.title, pair.grade))
    yield from (f"{word!r} gives the goal away" for word in giveaways(pair.goal, pair.title))
    yield from (f"{word!r} is unfit" for word in words_in(pair.title) if is_objectionable(word))
    if first_grade(pair) is None:
        yield f"no grade has a ladder of {DEFAULT_RUNGS} rungs between them"


@cache
def first_grade(pair: Pair) -> int | None:
    """The lowest grade that can climb a pair in the usual number of rungs."""
    requests = (Request(grade, DEFAULT_RUNGS, pair.start, pair.goal) for grade in range(pair.grade, len(GRADE_NAMES)))
    return next((request.grade for request in requests if works(request)), None)


@click.command(help=__doc__)
def main() -> None:
    everything = [pair for pairs in themes().values() for pair in pairs]
    ends = Counter(frozenset(pair[:2]) for pair in everything)
    titles = Counter(pair.title for pair in everything)
    faults = []
    for name, pairs in themes().items():
        firsts = Counter[int | None]()
        for pair in pairs:
            is_known = pair.start in grades() and pair.goal in grades()
            found = list(pair_faults(pair)) if is_known else ["not in the vocabulary"]
            found += ["listed twice"] * (ends[frozenset(pair[:2])] > 1 or titles[pair.title] > 1)
            faults += [f"{name}: {pair.start} {pair.goal}: {fault}" for fault in found]
            firsts[first_grade(pair) if is_known else None] += 1
        if not firsts[0]:
            faults.append(f"{name}: no pair for grade K")
        click.echo(f"{name}: " + ", ".join(f"{firsts[i]} from {grade}" for i, grade in enumerate(GRADE_NAMES)))
    click.echo("\n".join([*faults, f"{len(everything)} pairs in {len(themes())} themes, {len(faults)} faults"]))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
