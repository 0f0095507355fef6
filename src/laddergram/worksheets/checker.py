"""What is wrong with a sheet, whoever made it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from laddergram.errors import excerpt
from laddergram.words.families import giveaways, uncontracted, words_in
from laddergram.words.letters import Word, shout
from laddergram.words.taste import unfit_words
from laddergram.words.vocabulary import clues_for, is_objectionable
from laddergram.worksheets.instructions import MOVE_NAMES, Moves, bank_rivals, is_false, moves_named, rivals_in_play
from laddergram.worksheets.sheet import WORD_BANK_CLUE, Rung, Sheet
from laddergram.worksheets.spelling import differs_only_by_s

Finding = tuple[str, str]  # A fault's kind and its message.


@dataclass(frozen=True)
class Fault:
    """One fault. Sheets and rungs count from 1; rung 0 is the title, the start word and the word bank."""

    sheet: int
    rung: int
    kind: str
    message: str

    def __str__(self) -> str:
        return f"Sheet {self.sheet}{f', rung {self.rung}' if self.rung else ''}: {self.message}"


def check_sheets(sheets: Iterable[Sheet]) -> list[Fault]:
    """Every fault of some sheets, in order."""
    return [
        Fault(number, rung, *finding)
        for number, sheet in enumerate(sheets, 1)
        for rung in range(len(sheet.rungs) + 1)
        for finding in (rung_findings(sheet, rung) if rung else heading_findings(sheet))
    ]


def unfit_in(text: str, place: str) -> Iterator[Finding]:
    for word in dict.fromkeys(filter(is_objectionable, map(uncontracted, words_in(text)))):
        yield "unfit-word", f"{shout(word)}, in the {place}, is not fit for a child's sheet."


def heading_findings(sheet: Sheet) -> Iterator[Finding]:
    yield from unfit_in(sheet.title, "title")
    yield from unfit_in(sheet.start, "start word")
    yield from unfit_in(" ".join(word for word in sheet.word_bank if word in unfit_words()), "word bank")


def rung_findings(sheet: Sheet, number: int) -> Iterator[Finding]:
    rung, earlier = sheet.rungs[number - 1], sheet.words[:number]
    moves = moves_named(rung.moves, earlier[-1], rung.word)
    yield from step_findings(earlier[-1], rung, moves)
    if rung.word in earlier:
        first = earlier.index(rung.word)
        yield "repeat", f"{shout(rung.word)} is already {f'on rung {first}' if first else 'the start word'}."
    yield from clue_findings(earlier[-1], rung, moves, sheet.word_bank)
    # A word that we would not choose, such as WHIP, is the teacher's to set on a spelling list.
    if not rung.list_word or rung.word in unfit_words():
        yield from unfit_in(rung.word, "answer")
    yield from unfit_in(rung.instruction, "instruction")
    yield from unfit_in(rung.clue, "clue")


def step_findings(before: Word, rung: Rung, moves: Moves | None) -> Iterator[Finding]:
    step = f"{shout(before)} to {shout(rung.word)}"
    if unknown := [name for name in rung.moves if name not in MOVE_NAMES]:
        yield "wrong-move", f"there is no move called {excerpt(unknown[0])}."
    elif not rung.moves:
        yield "wrong-move", f"{step} names no move."
    elif not moves:
        yield "wrong-move", f"{step} does not fit the move {', then '.join(rung.moves)}."
    elif differs_only_by_s(before, rung.word) and not rung.list_word:
        yield "wrong-move", f"{step} merely adds or takes away -s, which only a word of a spelling list may do."
    elif is_false(rung.instruction, before, rung.word):
        yield "false-instruction", f"the instruction {excerpt(rung.instruction, 100)} is not true of {step}."
    if not rung.instruction.strip():
        yield "missing-instruction", f"{shout(rung.word)} has no instruction."


def clue_findings(before: Word, rung: Rung, moves: Moves | None, word_bank: tuple[Word, ...]) -> Iterator[Finding]:
    answer = shout(rung.word)
    if not rung.clue.strip():
        yield "missing-clue", f"{answer} has no clue."
    elif rung.clue == WORD_BANK_CLUE:
        if rung.word not in word_bank:
            yield "missing-clue", f"the clue points to the word bank, but {answer} is not in it."
        elif moves and (rivals := bank_rivals(word_bank, before, rung.word, moves)):
            yield "two-answers", f"{shout(rivals[0])}, in the word bank, fits the rung as well as {answer}."
    elif found := giveaways(rung.word, rung.clue):
        yield "clue-holds-answer", f"the clue gives {answer} away with {excerpt(found[0])}."
    for clue in clues_for(rung.word):
        if moves and clue.text == rung.clue and (rivals := rivals_in_play(clue, before, rung.word, moves)):
            yield "two-answers", f"the clue fits {shout(rivals[0])} as well as {answer}."
