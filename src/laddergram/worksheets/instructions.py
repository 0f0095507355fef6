"""From steps to moves to instructions, and back again."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, permutations, product

from laddergram.words.letters import Word, without
from laddergram.words.vocabulary import Clue, Grade
from laddergram.worksheets.kinds import Kind
from laddergram.worksheets.moves import MOVES, Move
from laddergram.worksheets.spelling import halves

Moves = tuple[Move, ...]  # A rung's one move, or the two parts of a two-part move.

THEN = ", then "
MOST_PARTS = 2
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
    for word, other in permutations(sorted((before, after), key=len)):
        # A changed letter is one that an ending will respell, that a rearranging will move, or that stays in line.
        strays = [letter for letter in other if other.count(letter) > word.count(letter)][:1]
        for i in range(len(word)):
            in_line = other[i : i + 1] + other[::-1][len(word) - 1 - i :][:1]
            yield from (word[:i] + letter + word[i + 1 :] for letter in dict.fromkeys([*in_line, *strays, *"ey"]))
            yield other[:i] + word[i:]
        if len(word) > 1:
            yield from (without(word, i) for i in range(len(word)))
        for pair in halves(word):
            yield from pair


def first_fit(choices: Sequence[Sequence[Move]], before: Word, after: Word) -> Moves | None:
    """The moves that lead from one word to another, given the choices for each of a rung's one or two parts."""
    if len(choices) == 1:
        return next(((move,) for move in choices[0] if move.fits(before, after)), None)
    if len(choices) == MOST_PARTS:
        for middle, first in product(dict.fromkeys(middles(before, after)), choices[0]):
            if first.fits(before, middle) and (second := first_fit(choices[1:], middle, after)):
                return (first, *second)
    return None


def moves_named(names: Sequence[str], before: Word, after: Word) -> Moves | None:
    """The moves with these names that fit a step, if any do."""
    return first_fit([[move for move in MOVES if move.name == name] for name in names], before, after)


@cache
def wordings() -> dict[str, list[Move]]:
    """What each of our instructions, exact or loose, can mean. The keys are in lower case."""
    loose = [Move("", kind.instruction, kind) for kind in dict.fromkeys(move.kind for move in MOVES)]
    table: dict[str, list[Move]] = {}
    for move in (*MOVES, *loose):
        table.setdefault(move.instruction.lower(), []).append(move)
    return table


def is_false(instruction: str, before: Word, after: Word) -> bool:
    """Whether an instruction is in our wording and is untrue of a step. We cannot judge a teacher's own wording."""
    parts = " ".join(instruction.lower().split()).removesuffix(".").split(THEN)
    choices = [wordings().get(part + ".", []) for part in parts]
    return all(choices) and len(choices) <= MOST_PARTS and first_fit(choices, before, after) is None


def rivals_in_play(clue: Clue, before: Word, answer: Word, moves: Moves) -> list[Word]:
    """The other words that a child could rightly write on a rung, at any level of support."""

    def could_stand(rival: Word) -> bool:
        return len(rival) == len(answer) and (len(moves) > 1 or moves[0].kind.fits(before, rival))

    return [rival for rival in clue.rivals if rival == before or could_stand(rival)]


def bank_rivals(bank: Iterable[Word], before: Word, answer: Word, moves: Moves) -> list[Word]:
    """The other words of a word bank that fit a rung whose clue only points to the bank."""
    others = tuple(word for word in bank if word not in (before, answer))
    return rivals_in_play(Clue("", others), before, answer, moves)
