"""From a rung's moves to its instruction, and from their names back to the moves."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product

from laddergram.languages.entry import Clue, Entry
from laddergram.languages.lexicon import Lexicon
from laddergram.moves import every_move
from laddergram.moves.letters import AS_ONE
from laddergram.moves.move import Move, Moves
from laddergram.moves.spelling import halves
from laddergram.moves.wording import joined
from laddergram.sheets.sheet import Rung
from laddergram.words.letters import Word, without

MOST_PARTS = 2


def by_name(moves: Moves) -> str:
    """The exact instruction, which needs nothing else on the page."""
    wordings = tuple(move.wording for move in moves)
    return joined([AS_ONE[wordings]] if wordings in AS_ONE else wordings)


def by_meaning(moves: Moves) -> str:
    """The one that leaves a child to find the part in the box of meanings, if there is one."""
    return moves[0].by_meaning.sentence if len(moves) == 1 and moves[0].by_meaning else ""


def exact_instruction(lexicon: Lexicon, moves: Moves) -> str:
    return lexicon.say(by_name(moves))


def message_of(lexicon: Lexicon, moves: Moves, instruction: str) -> str:
    """Which of our two exact instructions for some moves a text is, if either."""
    return next((told(moves) for told in (by_name, by_meaning) if lexicon.say(told(moves)) == instruction), "")


def loose_instruction(lexicon: Lexicon, moves: Moves) -> str:
    return lexicon.say(joined([move.category.wording for move in moves]))


def rung_for(lexicon: Lexicon, word: Word, moves: Moves, clue: str) -> Rung:
    return Rung(word, tuple(move.name for move in moves), exact_instruction(lexicon, moves), clue)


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


def first_fit(lexicon: Lexicon, choices: Sequence[Sequence[Move]], before: Entry, after: Entry) -> Moves | None:
    """The moves that lead from one word to another, given the choices for each of a rung's one or two parts."""
    if len(choices) == 1:
        return next(((move.worded(before, after),) for move in choices[0] if move.fits(before, after)), None)
    if len(choices) == MOST_PARTS:
        between = (lexicon[word] for word in dict.fromkeys(middles(before.word, after.word)))
        for middle, first in product(between, choices[0]):
            if first.fits(before, middle) and (second := first_fit(lexicon, choices[1:], middle, after)):
                return (first.worded(before, middle), *second)
    return None


@lru_cache(maxsize=8)
def moves_by_name(lexicon: Lexicon) -> dict[str, list[Move]]:
    table: dict[str, list[Move]] = {}
    for move in every_move(lexicon):
        table.setdefault(move.name, []).append(move)
    return table


def moves_named(lexicon: Lexicon, names: Sequence[str], before: Entry, after: Entry) -> Moves | None:
    """The moves with these names that fit a step, if any do."""
    return first_fit(lexicon, [moves_by_name(lexicon).get(name, []) for name in names], before, after)


def moves_on(lexicon: Lexicon, before: Word, rung: Rung) -> Moves | None:
    """A rung's moves. One that shows no parts is read by its letters where it can be, as it was when it was saved."""
    choices = [moves_by_name(lexicon).get(name, []) for name in rung.moves]
    by_letters = [[move for move in moves if rung.parts or not move.true_part] for moves in choices]
    step = lexicon[before], lexicon[rung.word]
    return first_fit(lexicon, by_letters, *step) or first_fit(lexicon, choices, *step)


def rivals_in_play(lexicon: Lexicon, clue: Clue, before: Word, answer: Word, moves: Moves) -> list[Word]:
    """The other words that a child could rightly write on a rung, at any level of support."""

    def could_stand(rival: Word) -> bool:
        return len(rival) == len(answer) and (len(moves) > 1 or moves[0].category.fits(lexicon[before], lexicon[rival]))

    return [rival for rival in clue.rivals if rival == before or could_stand(rival)]


def bank_rivals(lexicon: Lexicon, bank: Iterable[Word], before: Word, answer: Word, moves: Moves) -> list[Word]:
    """The other words of a word bank that fit a rung whose clue only points to the bank."""
    others = tuple(word for word in bank if word not in (before, answer))
    return rivals_in_play(lexicon, Clue("", others), before, answer, moves)
