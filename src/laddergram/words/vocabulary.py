"""The children's words, each with its grade and its clues."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.files import DATA, data_lines
from laddergram.words.letters import Word, shout
from laddergram.words.taste import unfit_words

Grade = int  # Kindergarten is 0.

GRADE_NAMES = ("K", "1", "2", "3", "4", "5")
CLUE_FOLDER = DATA / "vocabulary" / "clues"
HARMLESS_REASONS = {"dated", "letter", "name", "variant"}


class Clue(NamedTuple):
    """A clue, with the other words that fit it too."""

    text: str
    rivals: tuple[Word, ...] = ()


def parse_grade(name: str | int) -> Grade:
    """The grade that a user named."""
    wanted = str(name).strip().upper()
    if wanted not in GRADE_NAMES:
        raise LaddergramError(f"there is no grade {excerpt(str(name))}. Choose from {', '.join(GRADE_NAMES)}.")
    return GRADE_NAMES.index(wanted)


@cache
def grades() -> dict[Word, Grade]:
    """Every word of the vocabulary, with the grade by which most children can read it."""
    return {
        word: grade for grade, name in enumerate(GRADE_NAMES) for word in data_lines(f"vocabulary/grades/{name}.txt")
    }


def words_up_to(grade: Grade) -> list[Word]:
    """The words that a grade can read."""
    return [word for word, first in grades().items() if first <= grade]


def clue_files() -> list[Path]:
    """The files of the clue bank, in the order of their words."""
    return sorted(CLUE_FOLDER.glob("*.txt"), key=lambda file: file.stem)


def parse_clue_line(line: str) -> tuple[Word, Clue]:
    """A line of the bank: `word | clue`, or `word | clue | rival rival`."""
    word, _, rest = line.partition(" | ")
    text, _, rivals = rest.partition(" | ")
    return word, Clue(text, tuple(rivals.split()))


@cache
def clue_lines() -> dict[Word, list[str]]:
    """The bank's lines by word, unparsed, since one sheet needs very few of them."""
    lines: dict[Word, list[str]] = {}
    for file in clue_files():
        for line in data_lines(file):
            lines.setdefault(line.partition(" ")[0], []).append(line)
    return lines


def clues_for(word: Word) -> list[Clue]:
    """Our clues for a word; none if it is outside the vocabulary."""
    return [parse_clue_line(line)[1] for line in clue_lines().get(word, ())]


@cache
def left_out() -> dict[Word, str]:
    """The words of the source lists that are not in the vocabulary, each with its reason."""
    return dict(map(str.split, data_lines("vocabulary/left-out.txt")))


def as_written(word: Word, names: Container[Word]) -> str:
    """A word as a child should spell it. Monday has its capital however it was typed."""
    return shout(word[0]) + word[1:] if word in names or left_out().get(word) == "name" else word


@cache
def objectionable_words() -> frozenset[Word]:
    refused = (word for word, reason in left_out().items() if reason not in HARMLESS_REASONS)
    return unfit_words().union(refused, data_lines("vocabulary/not-for-sheets.txt"))


def is_objectionable(word: Word) -> bool:
    """Whether a parent might object to a word that we chose, rather than the teacher."""
    return word in objectionable_words()
