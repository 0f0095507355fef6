"""Reaching the ends that a teacher chose, with steps no wider than they must be."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from laddergram.engine.audience import Audience, shared_links
from laddergram.engine.links import Links, Repertoire
from laddergram.languages.lexicon import Lexicon
from laddergram.moves import moves_of, wide
from laddergram.moves.fairness import is_fair
from laddergram.sheets.instructions import moves_named
from laddergram.sheets.sheet import Sheet
from laddergram.text.message import Message, listed
from laddergram.words.letters import Word, shout

WELL_JOINED = 40  # So many words within a few steps, and a word is not on an island.
FEW_STEPS = 3
STEPS_NAMED = 3


class Widening(NamedTuple):
    """How far the rules give way."""

    fair: tuple[Word, ...] = ()  # These words may use any move, in fair steps.
    wide: tuple[Word, ...] = ()  # These may take wide steps too.
    loose: tuple[Word, ...] = ()  # These may even use their letters in any order.
    throughout: bool = False  # Whether the steps between other words may be wide.


def widenings(audience: Audience, start: Word | None, goal: Word | None) -> Iterator[Widening]:
    """From none at all to the most."""
    yield Widening()
    ends = tuple(filter(None, (start, goal)))
    if not (ends and audience.wide):
        return
    yield Widening(fair=ends)
    if len(ends) > 1:
        yield from (Widening(fair=ends, wide=(end,)) for end in ends)
    yield Widening(wide=ends)
    if islands := tuple(end for end in ends if is_on_island(widened(audience, goal, Widening(wide=ends)), end)):
        yield Widening(wide=ends, loose=islands)
    if len(ends) > 1:
        yield Widening(wide=ends, loose=islands, throughout=True)


def is_on_island(links: Links, word: Word) -> bool:
    return len(links.distances_to([word], FEW_STEPS)) < WELL_JOINED


def widened(audience: Audience, goal: Word | None, widening: Widening) -> Links:
    """The audience's links, and out to a teacher's own ends, which may be outside its words."""
    links = audience.links
    if goal and goal not in links.words:
        links = with_word(links, goal)
    return links if widening == Widening() else widened_links(links, widening)


@lru_cache(maxsize=12)
def with_word(links: Links, word: Word) -> Links:
    more = links.copy()
    more.widen(word, links.repertoire, links.near(word))
    return more


@lru_cache(maxsize=16)
def widened_links(usual: Links, widening: Widening) -> Links:
    lexicon, words = usual.lexicon, usual.own_words
    keyed = tuple(move for move in moves_of(lexicon) if move not in wide.LOOSE_MOVES)
    if widening.throughout:
        moves = (*usual.repertoire.moves, *wide.ON_SHORT_WORDS)
        links = shared_links(lexicon, words, moves).copy(Repertoire(moves, fair=False))
    else:
        links = usual.copy()
    index = shared_links(lexicon, words, tuple(move for move in keyed if move.grade is None))
    ends = tuple(dict.fromkeys((*widening.fair, *widening.wide)))
    for word in ends:
        repertoire = Repertoire(moves_of(lexicon) if word in widening.loose else keyed, fair=word not in widening.wide)
        near = words if word in widening.loose else (*usual.near(word), *index.near(word))
        links.widen(word, repertoire, (*near, *ends))
    return links


def wide_steps(lexicon: Lexicon, sheet: Sheet) -> Iterator[str]:
    for before, rung in zip(sheet.words, sheet.rungs, strict=False):
        if not is_fair(before, rung.word, ()):
            moves = moves_named(lexicon, rung.moves, lexicon[before], lexicon[rung.word])
            if not is_fair(before, rung.word, moves or ()):
                yield Message("{before} to {after}", before=shout(before), after=shout(rung.word))


def notes_on_wide_steps(lexicon: Lexicon, sheets: Iterable[Sheet]) -> tuple[str, ...]:
    steps = list(dict.fromkeys(step for sheet in sheets for step in wide_steps(lexicon, sheet)))
    if not steps:
        return ()
    named = listed(steps[:STEPS_NAMED])
    if len(steps) > STEPS_NAMED:
        named = Message("{items} and more", items=named)
    note = Message("no small steps suit the words that you chose, so a wide step keeps under half of a word: {steps}.")
    return (note.fill(steps=named),)
