"""Whether a rung's word follows from the last, as its moves, instruction and parts say."""

from collections.abc import Iterator

from laddergram.errors import excerpt
from laddergram.languages.entry import Entry
from laddergram.languages.parts import are_parts_of
from laddergram.moves.pieces import AFFIX_MOVES
from laddergram.sheets.checks.place import Finding, Place
from laddergram.sheets.instructions import message_of, moves_by_name
from laddergram.sheets.phrasebook import is_false
from laddergram.text.message import Message, listed
from laddergram.words.letters import shout

THEN = Message("{first}, then {second}")
MERE_S = Message("{before} to {after} merely adds or takes away -s, which only a word of a spelling list may do.")
MERE_FORM = Message("{before} and {after} are forms of one word. Only a word of a spelling list may be reached so.")


def step(place: Place) -> Iterator[Finding]:
    return step_between(place, place.lexicon[place.before], place.lexicon[place.word])


def step_between(place: Place, before: Entry, after: Entry) -> Iterator[Finding]:
    lexicon, rung, moves = place.lexicon, place.rung, place.moves
    words = {"before": shout(before.word), "after": shout(after.word)}
    if unknown := [name for name in rung.moves if name not in moves_by_name(lexicon)]:
        yield "wrong-move", Message("there is no move called {name}.", name=excerpt(unknown[0]))
    elif not rung.moves:
        yield "wrong-move", Message("{before} to {after} names no move.", **words)
    elif not moves:
        names = listed(rung.moves, THEN)
        yield "wrong-move", Message("{before} to {after} does not fit the move {names}.", names=names, **words)
    elif lexicon.is_mere_form(before.word, after.word) and not rung.list_word and AFFIX_MOVES.isdisjoint(rung.moves):
        yield "wrong-move", (MERE_S if lexicon.writing.steps_to_forms else MERE_FORM).fill(**words)
    # The wording of moves that fit is true, so only an edited instruction has to be looked up.
    elif not message_of(lexicon, moves, rung.instruction) and is_false(lexicon, rung.instruction, before, after):
        fault = Message("the instruction {instruction} is not true of {before} to {after}.")
        yield "false-instruction", fault.fill(instruction=excerpt(rung.instruction, 100), **words)
    if not rung.instruction.strip():
        yield "missing-instruction", Message("{word} has no instruction.", word=shout(after.word))


def parts(place: Place) -> Iterator[Finding]:
    rung = place.rung
    if rung.parts and not are_parts_of(place.lexicon, rung.parts, rung.word):
        shown = excerpt(" + ".join(rung.parts), 100)
        yield "wrong-parts", Message("the parts {parts} do not make {word}.", parts=shown, word=shout(rung.word))


def repeat(place: Place) -> Iterator[Finding]:
    first = place.sheet.words.index(place.word)
    if first == 0:
        yield "repeat", Message("{word} is already the start word.", word=shout(place.word))
    elif first < place.number:
        yield "repeat", Message("{word} is already on rung {rung}.", word=shout(place.word), rung=first)
