"""Related words for the two ends of a ladder, each pair with a title."""

from functools import cache
from typing import NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.files import DATA, data_lines
from laddergram.words.letters import Word, fold
from laddergram.words.vocabulary import Grade, grades


class Pair(NamedTuple):
    start: Word
    goal: Word
    title: str

    @property
    def grade(self) -> Grade:
        return max(grades()[self.start], grades()[self.goal])


@cache
def themes() -> dict[str, list[Pair]]:
    """Each theme's pairs. A theme is a file whose lines are `start goal | Title`."""

    def pair(line: str) -> Pair:
        ends, _, title = line.partition(" | ")
        start, goal = ends.split()
        return Pair(start, goal, title)

    return {file.stem: list(map(pair, data_lines(file))) for file in sorted((DATA / "themes").glob("*.txt"))}


def pairs_for(grade: Grade, theme: str | None = None) -> list[Pair]:
    """The pairs that a grade can read, of one theme or of all."""
    if theme is not None and fold(theme) not in themes():
        raise LaddergramError(f"there is no theme {excerpt(theme)}. Choose from {', '.join(themes())}.")
    names = themes() if theme is None else [fold(theme)]
    return [pair for name in names for pair in themes()[name] if pair.grade <= grade]
