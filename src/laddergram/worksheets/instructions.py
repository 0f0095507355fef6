"""From steps to moves to instructions, and back again."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product

from laddergram.words.letters import Word, without
from laddergram.words.vocabulary import Clue, Grade
from laddergram.worksheets.kinds import Kind
from laddergram.worksheets.moves import MOVES, Move
from laddergram.worksheets.spelling import halves

Moves = tuple[Move, ...]  # A rung's one move, or the two parts of a two-part move.

THEN = ", then "
MOVE_NAMES = {move.name for move in MOVES}


@cache
def moves_by_kind(grade: Grade, kin: bool) -> list[tuple[Kind, Moves]]:
    """The moves on offer, in runs of one kind, so that a kind that does not fit rules out a whole run."""
    offered = [move for move in MOVES if move.grade <= grade and (kin or not move.needs_kin)]
    return [(kind, tuple(moves)) for kind, moves in groupby(offered, key=lambda move: move.kind)]


def move_for(before: Word, after: Word, grade: Grade, kin: bool) -> Move | None:
    """The move that best describes a step, among those of a grade."""
    for kind, moves in moves_by_kind(grade, kin):
        if kind.fits(before, after):
            for move in moves:
                if move.test(before, after):
                    return move
    return None


def joined(sentences: Sequence[str]) -> str:
    """Instructions as one sentence: "Change the first vowel, then add two letters at the end."."""
    first, *rest = (sentence.removesuffix(".") for sentence in sentences)
    return THEN.join([first, *(part[0].lower() + part[1:] for part in rest)]) + "."


def exact_instruction(moves: Moves) -> str:
    return joined([move.instruction for move in moves])


def loose_instruction(moves: Moves) -> str:
    return joined([move.kind.instruction for move in moves])


def middles(before: Word, after: Word) -> Iterator[Word]:
    """What a word might be between the two parts of a move. It need not be a real word."""
    letters = sorted(set(before + after + "ey"))
    for word in sorted((before, after), key=len):
        for i in range(len(word)):
            yield from (word[:i] + letter + word[i + 1 :] for letter in letters)
        if len(word) > 1:
            yield from (without(word, i) for i in range(len(word)))
        for pair in halves(word):
            yield from pair


def first_fit(choices: Sequence[Sequence[Move]], before: Word, after: Word) -> Moves | None:
    """The moves that lead from one word to another, given the choices for each of a rung's one or two parts."""
    if len(choices) == 1:
        return next(((move,) for move in choices[0] if move.fits(before, after)), None)
    if len(choices) == 2:
        for middle, first in product(middles(before, after), choices[0]):
            if first.fits(before, middle) and (second := first_fit(choices[1:], middle, after)):
                return (first, *second)
    return None


def moves_named(names: Sequence[str], before: Word, after: Word) -> Moves | None:
    """The moves with these names that fit a step, if any do."""
    return first_fit([[move for move in MOVES if move.name == name] for name in names], before, after)


def is_false(instruction: str, before: Word, after: Word) -> bool:
    """Whether an instruction is in our wording and is untrue of a step. We cannot judge a teacher's own wording."""
    sentences = [part.removesuffix(".").lower() + "." for part in instruction.strip().split(THEN)]
    choices = [[move for move in MOVES if move.instruction.lower() == sentence] for sentence in sentences]
    return all(choices) and first_fit(choices, before, after) is None


def rivals_in_play(clue: Clue, before: Word, answer: Word, moves: Moves) -> list[Word]:
    """The other words that a child could rightly write on a rung, at any level of support."""

    def could_stand(rival: Word) -> bool:
        return len(rival) == len(answer) and (len(moves) > 1 or moves[0].kind.fits(before, rival))

    return [rival for rival in clue.rivals if rival == before or could_stand(rival)]
