"""A ladder in the making, and the rungs that it becomes."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from laddergram.engine.links import REMEMBERED, Link
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import parts_of, spelled_parts
from laddergram.moves.move import Moves
from laddergram.sheets.checker import IN_SIGHT
from laddergram.sheets.instructions import rung_for
from laddergram.sheets.sheet import Rung
from laddergram.words.letters import Word

TELLING = 4  # Letters. A shorter word says little in a clue.
ROOMY = 8  # Rungs. With more, long words and long clues crowd the page.
LINE, BOX = 68, 3.5  # How wide a rung and a box are, in a clue's letters.


@lru_cache(maxsize=REMEMBERED)
def names_of(moves: Moves) -> frozenset[str]:
    return frozenset(move.name for move in moves)


class Step(NamedTuple):
    """A word of a ladder. The start word has no moves, and the title stands as its clue."""

    word: Word
    moves: Moves
    clues: list[str]  # Those that leave one answer, the chosen one first.

    @property
    def link(self) -> Link:
        return Link(self.word, self.moves)

    @property
    def names(self) -> frozenset[str]:
        return names_of(self.moves)


Path = list[Step]


def starting_at(word: Word, title: str = "") -> Path:
    return [Step(word, (), [title])]


@lru_cache(maxsize=REMEMBERED)
def other_senses(lexicon: Lexicon, word: Word) -> set[str]:
    """The clues that must not stand before a word part is added: a TREAT to eat has no part in TREATMENT."""
    return {clue.text for clue in (*lexicon[word].clues, *lexicon.theme_clues(word)) if clue.other_sense}


def with_parts(lexicon: Lexicon, rung: Rung) -> Rung:
    return replace(rung, parts=spelled_parts(lexicon, rung.word))


def echoes(lexicon: Lexicon, one: str, other: str) -> bool:
    """Whether two clues lean on the same word, as "Not often." and "Not happening often." do."""
    return any(len(word) >= TELLING for word in printed_in(lexicon, one) & printed_in(lexicon, other))


def rungs_of(lexicon: Lexicon, path: Path) -> list[Rung]:
    """A path's rungs, each with the clue that prints the fewest later answers, on its own page above all."""
    rungs: list[Rung] = []
    shows_parts = any(move.true_part for step in path for move in step.moves)  # Then every word does, to match.
    is_tight = len(path) - 1 > ROOMY and shows_parts  # A clue that takes two lines would touch the rung above.
    for number, step in enumerate(path[1:], 1):
        later = [other.word for other in path[number + 1 :]]
        is_built_on = bool(later) and path[number + 1].moves[0].true_part
        astray = other_senses(lexicon, step.word) if is_built_on else set()
        faults = {}
        for clue in step.clues:
            words = printed_in(lexicon, clue)
            spoiled = len(words.intersection(later[:IN_SIGHT])), len(words.intersection(later))
            is_echo = any(echoes(lexicon, clue, rung.clue) for rung in rungs[-2:])
            repeats = is_echo or any(rung.word in words for rung in rungs)
            faults[clue] = spoiled, clue in astray, repeats, is_tight and len(clue) + BOX * len(step.word) > LINE
        rung = rung_for(lexicon, step.word, step.moves, min(faults, key=faults.__getitem__))
        is_built = shows_parts and len(parts_of(lexicon, step.word)) > 1
        rungs.append(with_parts(lexicon, rung) if step.moves[-1].true_part or is_built else rung)
    return rungs
