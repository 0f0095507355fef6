"""Which characters our fonts can print. An accessible PDF may hold no empty box, so any other is refused."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from functools import cache

from laddergram.errors import Refusal, WayOut
from laddergram.files import DATA, data_lines
from laddergram.sheets.checker import Fault
from laddergram.sheets.sheet import Saved, Sheet
from laddergram.text.message import Message, in_clauses, listed, plural

CHARACTERS = DATA / "fonts" / "characters.txt"
MOST_NAMED = 20


@cache
def in_the_fonts() -> frozenset[str]:
    spans = ([int(code, 16) for code in line.split()] for line in data_lines(CHARACTERS))
    return frozenset(chr(code) for first, last in spans for code in range(first, last + 1))


def lacking(text: str) -> list[str]:
    """The characters that cannot be printed. One that a font lacks whole may be drawn from its parts."""
    if text.isascii() and text.isprintable():
        return []
    unusual = (char for char in dict.fromkeys(text) if not (" " <= char <= "~" or char.isspace()))
    drawn = in_the_fonts
    return [char for char in unusual if not (char in drawn() or drawn() >= set(unicodedata.normalize("NFD", char)))]


def named(characters: list[str]) -> str:
    """Characters by their codes, and by Unicode's names for them."""

    def name(char: str) -> str:
        known = unicodedata.name(char, "").lower() or Message("a control character")
        return Message("{character} (U+{code:04X}, {name})", character=repr(char), code=ord(char), name=known)

    return listed(map(name, characters))


def require_printable(texts: Iterable[tuple[str, str]]) -> None:
    """Refuse some places' texts, naming at once each character that stands in the way."""
    found = [
        Message("{place}: our fonts have no {characters}", place=place, characters=named(characters))
        for place, text in texts
        if (characters := lacking(text))
    ]
    if not found:
        return
    places = in_clauses(found[:MOST_NAMED])
    if more := len(found[MOST_NAMED:]):
        cause = plural("{places}; and {n:,} more place.", "{places}; and {n:,} more places.", more, places=places)
    else:
        cause = Message("{places}.", places=places)
    raise Refusal(cause, WayOut(Message("change that text")), WayOut("try", "plain text"))


def text_in(value: object) -> str:
    if isinstance(value, Saved):
        value = tuple(getattr(value, field.name) for field in fields(value))
    items = value if isinstance(value, tuple) else ()
    return value if isinstance(value, str) else "".join(map(text_in, items))


def unprintable_in(sheet: Sheet, number: int) -> Iterator[Fault]:
    for rung, part in enumerate([replace(sheet, rungs=(), also=()), *sheet.rows]):
        if characters := lacking(text_in(part)):
            fault = Message("Our fonts have no {characters}, so it cannot be printed.", characters=named(characters))
            yield Fault(number, rung, "unprintable", fault)
