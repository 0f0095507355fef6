"""What reading turns up: words, headings, and remarks on whatever was guessed or left out."""

from enum import Enum
from typing import NamedTuple

from laddergram.text.message import Message


class Note(Enum):
    """Something to tell the teacher, with a place for the texts that it is about."""

    MAYBE_WORD = Message("took {texts} for a heading. If it is one of the words, put a number or a bullet before it.")
    MAYBE_HEADING = Message(
        "read {texts} as part of the list, but it could be a heading. If it is one, start its line with #."
    )
    SPACES = Message(
        "split {texts} at the spaces. To keep an entry such as 'ice cream' whole, put commas between the entries."
    )
    MAYBE_CLUES = Message(
        "read the second column ({texts}) as more words, as it has no sentences. "
        "If it holds clues, add a first row that says Word and Clue."
    )
    MAYBE_WORDS = Message(
        "read {texts} as a clue, but it could be more words. If it is, put each on a line of its own."
    )
    MAYBE_CLUE = Message(
        "read {texts} as a heading and its words, but it could be a word and its clue. If it is, number the line."
    )
    EXTRA_COLUMN = Message(
        "left out the column with {texts}. To have a column read, put Word or Clue at the top of it."
    )
    VOCABULARY = Message(
        "left out the vocabulary ({texts}), as another list is headed as spelling. To have it read, head it Words."
    )
    STRAY = Message("left out {texts}, which is neither a word nor the clue of one word.")
    REPEAT = Message("counted {texts} once, though listed more than once.")
    SECOND_CLUE = Message("kept the first of the different clues for {texts}.")
    HIDDEN_SHEET = Message("left out the hidden sheet {texts}. Unhide it to have it read.")
    FORMULAS = Message(
        "left out the formulas in {texts} that have no saved result. Open it in a spreadsheet and save it again."
    )
    ASIDES = Message("did not read the {texts} of the document. Move any words there into its main text.")


class Remark(NamedTuple):
    """A note, and one text that it is about."""

    note: Note
    text: str


class Heading(NamedTuple):
    """A line, or the start of one, that holds none of the list's words."""

    text: str


class Tab(NamedTuple):
    """The start of one of a workbook's sheets."""

    name: str


class Found(NamedTuple):
    """A word, with its clue and its number if it has them."""

    word: str
    clue: str = ""
    number: int | None = None
    has_capital: bool = False


Finding = Found | Heading | Remark | Tab
