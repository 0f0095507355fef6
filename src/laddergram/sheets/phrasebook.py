"""What an instruction says to do, found by looking it up among our wordings in the sheet's language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from laddergram.languages.entry import Entry
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import part_named
from laddergram.moves import every_move, parts
from laddergram.moves.letters import AS_ONE
from laddergram.moves.move import Move, Slots, always
from laddergram.moves.wording import Wording, joined
from laddergram.sheets.instructions import first_fit
from laddergram.text.message import Message

Phrasebook = dict[Wording, list[Move]]  # The moves that each wording can mean.
Reading = list[list[Move]]  # The moves that each of an instruction's one or two parts can mean.


def bare(text: str) -> str:
    """Only a text's words, since a teacher who retypes it may change its capitals, spaces and stops."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def by_wording(moves: Iterable[Move]) -> Phrasebook:
    phrasebook: Phrasebook = {}
    for move in moves:
        phrasebook.setdefault(move.wording, []).append(move)
    return phrasebook


@lru_cache(maxsize=8)
def fixed_wordings(lexicon: Lexicon) -> Phrasebook:
    """The exact, loose and former wordings that are the same for every step."""
    moves = every_move(lexicon)
    exact = [move for move in moves if not move.slots]
    of_each_category = {move.category: move for move in moves}.values()
    loose = [replace(move, wording=move.category.wording, test=always, slots=None) for move in of_each_category]
    former = [replace(move, wording=Wording(move.formerly)) for move in moves if move.formerly]
    return by_wording([*exact, *loose, *former])


def with_slots(text: str, slots: dict[str, str]) -> str:
    """A message with its slots filled, and those of the sentences that it is made of."""
    if not isinstance(text, Message):
        return text
    inner = {name: with_slots(slot, slots) for name, slot in text.slots.items() if isinstance(slot, str)}
    return text.fill(**slots | inner)


@lru_cache(maxsize=8)
def open_wordings(lexicon: Lexicon) -> list[tuple[list[str], str, Move]]:
    """The wordings about a word part: the fixed words of each, and a pattern that finds its slots in a bare text."""
    named = [part_named(lexicon, name).letters for name in lexicon.meanings]
    named += [form for letters in named for form in lexicon.writing.suffix_forms(letters)]
    meanings = [said(lexicon, meaning) for meaning in lexicon.meanings.values()]
    any_part, any_meaning = (
        "|".join(sorted({*some}, key=lambda text: (-len(text), text))) for some in (named, meanings)
    )
    choices = Slots(any_part, any_meaning, any_part, r"\w")._asdict()
    moves = [move for move in every_move(lexicon) if move.slots]
    moves += [replace(move, wording=move.by_meaning) for move in moves if move.by_meaning]
    found = []
    for move in (*moves, *parts.as_saved(lexicon)):
        text = said(lexicon, with_slots(move.instruction, {name: f"_{name}_" for name in choices}))
        pattern = re.sub(r"_([a-z]+)_", lambda slot: f"(?P<{slot[1]}>{choices[slot[1]]})", text)
        found.append((re.split(r"_[a-z]+_", text), pattern + r"\b", move))
    return found


def as_told(lexicon: Lexicon, move: Move, told: re.Match[str]) -> Move:
    """A move as a text words it. It fits only the steps that have the same in their slots."""

    def test(before: Entry, after: Entry) -> bool:
        slots = parts.slots_for(lexicon, before, after)._asdict()
        return move.test(before, after) and all(said(lexicon, slots[name]) == told[name] for name in told.groupdict())

    return replace(move, wording=Wording(told[0]), test=test, slots=None)


@lru_cache(maxsize=5_000)
def said(lexicon: Lexicon, message: str) -> str:
    """The words of one of our texts in a lexicon's language."""
    return bare(lexicon.say(message))


def readings(lexicon: Lexicon, text: str, phrasebook: Phrasebook) -> Iterator[Reading]:
    """Each way to take a bare text as one of some wordings, or as two of them joined."""
    for wording, moves in phrasebook.items():
        if said(lexicon, wording.sentence) == text:
            yield [moves]
    for pair, wording in AS_ONE.items():
        if said(lexicon, wording.sentence) == text:
            yield [phrasebook[one] for one in pair]
    held = [wording for wording in phrasebook if said(lexicon, wording.clause or wording.sentence) in text]
    for first, second in product(held, repeat=2):
        if said(lexicon, joined([first, second])) == text:
            yield [phrasebook[first], phrasebook[second]]


def is_false(lexicon: Lexicon, instruction: str, before: Entry, after: Entry) -> bool:
    """Whether an instruction is in our wording and is untrue of a step. We cannot judge a teacher's own wording."""
    text, phrasebook = bare(instruction), fixed_wordings(lexicon)
    if any(first_fit(lexicon, reading, before, after) for reading in readings(lexicon, text, phrasebook)):
        return False
    if before.word in lexicon and after.word in lexicon:  # We know the parts of no other words.
        held = (
            (move, told)
            for fixed, pattern, move in open_wordings(lexicon)
            if all(words in text for words in fixed)  # A pattern lists every part, and is slow to compile.
            for told in re.finditer(pattern, text)
        )
        phrasebook = phrasebook | by_wording(as_told(lexicon, move, told) for move, told in held)
    found = list(readings(lexicon, text, phrasebook))
    return bool(found) and not any(first_fit(lexicon, reading, before, after) for reading in found)
