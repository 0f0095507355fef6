"""A sheet, its rungs, and how large they may be."""

from dataclasses import dataclass

from laddergram.errors import excerpt
from laddergram.words.letters import Word, counted

MOST_RUNGS = 100
MOST_SHEETS = 500
MOST_LETTERS = 20  # As many boxes as fit across a page in large print.
LONGEST_TITLE = 100
LONGEST_TEXT = 300  # A clue or an instruction.
WORD_BANK_CLUE = "One of this week's words."


@dataclass(frozen=True)
class Rung:
    """One word that the child writes, with its instruction and clue."""

    word: str
    moves: tuple[str, ...]
    instruction: str
    clue: str
    list_word: bool = False


@dataclass(frozen=True)
class Sheet:
    """One worksheet: a start word and its rungs. `word_bank` is the spelling list, where a clue needs it."""

    title: str
    grade: str
    start: str
    rungs: tuple[Rung, ...]
    word_bank: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # The words that are printed with a capital.

    @property
    def words(self) -> list[str]:
        """The whole ladder, from the start word up."""
        return [self.start, *(rung.word for rung in self.rungs)]


@dataclass(frozen=True)
class Placement:
    """Which words of a spelling list became rungs, and why each of the others did not."""

    placed: tuple[Word, ...]
    unplaced: tuple[tuple[str, str], ...]

    def report(self) -> list[str]:
        """A sentence for each word that the teacher will not find on the sheets."""
        return [f"{excerpt(word)} was not placed: {reason}." for word, reason in self.unplaced]


@dataclass(frozen=True)
class SheetFile:
    """All that one run makes and one file holds."""

    sheets: tuple[Sheet, ...]
    placement: Placement | None = None

    def report(self) -> list[str]:
        """Where the sheets fall short of what was asked for."""
        different = len({sheet.rungs for sheet in self.sheets})
        repeats = f"found only {counted(different, 'different ladder')} for this request, so the sheets repeat."
        return [*(self.placement.report() if self.placement else ()), *[repeats] * (different < len(self.sheets))]
