"""How an instruction is put, on its own or as one of a rung's two moves."""

from collections.abc import Sequence
from typing import NamedTuple

from laddergram.text.message import Message, capitalised

MOST_WORDS = 12  # In an instruction.

# Translators: these count letters, as in "Add two letters at the end."
NUMBERS = {
    1: Message("one"),
    2: Message("two"),
    3: Message("three"),
    4: Message("four"),
    5: Message("five"),
    6: Message("six"),
    7: Message("seven"),
    8: Message("eight"),
}


class Wording(NamedTuple):
    """An instruction. One that we may join to another also has a clause to stand for it."""

    sentence: str
    clause: str = ""

    def fill(self, **slots: object) -> "Wording":
        return Wording(*(text.fill(**slots) if isinstance(text, Message) else text for text in self))

    def counting(self, count: int) -> "Wording":
        """The wording with a number word in its slot `count`."""
        return self.fill(count=NUMBERS[count])


def is_short(instruction: str) -> bool:
    return len(instruction.split()) <= MOST_WORDS


def joined(wordings: Sequence[Wording]) -> str:
    """One or two wordings as an instruction: "Change the first vowel, then add two letters at the end."."""
    if len(wordings) == 1:
        return wordings[0].sentence
    first, second = (wording.clause or wording.sentence for wording in wordings)
    return capitalised(Message("{first}, then {second}.", first=first, second=second))


# The wordings that several families of moves share.
ADD_AT_END = Wording(Message("Add a letter at the end."), Message("add a letter at the end"))
REMOVE_LAST = Wording(Message("Take away the last letter."), Message("take away the last letter"))
ADD_SOME_AT_START = Wording(Message("Add {count} letters at the start."), Message("add {count} letters at the start"))
ADD_SOME_AT_END = Wording(Message("Add {count} letters at the end."), Message("add {count} letters at the end"))
REMOVE_FIRST_FEW = Wording(
    Message("Take away the first {count} letters."), Message("take away the first {count} letters")
)
REMOVE_LAST_FEW = Wording(Message("Take away the last {count} letters."), Message("take away the last {count} letters"))
Y_TO_I = Wording(Message("Change y to i and add {count} letters."), Message("change y to i and add {count} letters"))
I_TO_Y = Wording(
    Message("Take away the last {count} letters and change i to y."),
    Message("take away the last {count} letters and change i to y"),
)
ADD_WORD_AT_START = Wording(Message("Add a word at the start."), Message("add a word at the start"))
ADD_WORD_AT_END = Wording(Message("Add a word at the end."), Message("add a word at the end"))
KEEP_FIRST_PART = Wording(Message("Keep just the first part."), Message("keep just the first part"))
KEEP_LAST_PART = Wording(Message("Keep just the last part."), Message("keep just the last part"))
CHANGE_FIRST_PART = Wording(Message("Change the first part of the word."))
CHANGE_LAST_PART = Wording(Message("Change the last part of the word."))
