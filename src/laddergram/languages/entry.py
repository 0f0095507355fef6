"""All that we know of one word."""

from collections.abc import Sequence
from typing import NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.text.message import Message
from laddergram.words.letters import Word

Grade = int  # Kindergarten is 0.

GRADE_NAMES = ("K", "1", "2", "3", "4", "5")
TOP_GRADE = len(GRADE_NAMES) - 1
YOUNGEST = GRADE_NAMES[:2]  # They get handwriting lines, and pictures beside their clues.
OLDEST = GRADE_NAMES[4:]
READERS = BEGINNERS, OLDER, UPPER = "beginners", "older", "upper"  # Those of the youngest, middle and oldest grades.
GAP = "___"
SYLLABLE = "syllable"  # In place of the sounds of a box that holds a whole one.


class Clue(NamedTuple):
    """A clue, with the other words that fit it too."""

    text: str
    rivals: tuple[Word, ...] = ()
    other_sense: bool = False  # Not the sense in which the word is built on: a WELL of water has no part in UNWELL.
    readers: str = ""  # Who alone gets it. What a beginner can read is babyish to an older child.


class Box(NamedTuple):
    """A grapheme and its sounds, in ARPAbet without stress: ("x", "K S"), ("a_e", "EY")."""

    grapheme: str
    sounds: str


class Entry(NamedTuple):
    """A word of a lexicon. Of any other word we know only the letters."""

    word: Word
    grade: Grade | None = None  # By which most children can read it.
    clues: tuple[Clue, ...] = ()
    forms: tuple[Word, ...] = ()  # HOP has HOPPED, HOPPING and HOPS.
    parts: tuple[str, ...] = ()  # What it is built of: `sun set`, `teach -er`, `un- happy`.
    kin: tuple[Word, ...] = ()  # Related, though no move joins them: HEIGHT has HIGH.
    sounds: tuple[Box, ...] = ()
    picture: Clue | None = None  # The picture's name, and the other words that a child might call it.
    # A picture in another sense than the clues is not shown beside them.
    illustration: str = ""  # A picture for beside the clues alone. Without them a child would call it something else.

    @property
    def shown_with_clues(self) -> str:
        """The name of the picture that a beginner's clue has beside it, if any."""
        return self.picture.text if self.picture and not self.picture.other_sense else self.illustration


def readers_in(grade: Grade | str) -> str:
    name = GRADE_NAMES[grade] if isinstance(grade, int) else grade
    if name in YOUNGEST:
        return BEGINNERS
    return UPPER if name in OLDEST else OLDER


def suited(clues: Sequence[Clue], readers: str) -> tuple[Clue, ...]:
    """Upper readers get only the clues that are written for them, or the older readers' if a word has none."""
    if readers == UPPER:
        return tuple(clue for clue in clues if clue.readers == UPPER) or suited(clues, OLDER)
    return tuple(clue for clue in clues if clue.readers in ("", readers))


def gap_sentence(clues: Sequence[Clue]) -> str:
    """A plain sentence to use the word in: its last gap clue that is not for upper readers."""
    return next((clue.text for clue in reversed(clues) if GAP in clue.text and clue.readers != UPPER), "")


def parse_grade(name: str | int) -> Grade:
    """The grade that a user named."""
    wanted = str(name).strip().upper()
    if wanted not in GRADE_NAMES:
        raise LaddergramError(
            Message(
                "there is no grade {text}. Choose from {choices}.",
                text=excerpt(str(name)),
                choices=", ".join(GRADE_NAMES),
            )
        )
    return GRADE_NAMES.index(wanted)
