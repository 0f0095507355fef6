"""An entry as text: its word on a line, then an indented `key: value` line for each thing that we know of it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.languages.entry import GRADE_NAMES, READERS, Box, Clue, Entry, parse_grade

OTHER_SENSE = "(other sense) "


class Field(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str]


def read_clue(text: str) -> Clue:
    """`A clue. | rival rival`, or with marks: `(older) (other sense) A clue.`"""
    clue, _, rivals = text.partition(" | ")
    if not clue.startswith("("):
        return Clue(clue, tuple(rivals.split()))
    mark, _, rest = clue[1:].partition(") ")
    readers, clue = (mark, rest) if mark in READERS else ("", clue)
    return Clue(clue.removeprefix(OTHER_SENSE), tuple(rivals.split()), clue.startswith(OTHER_SENSE), readers)


def write_clue(clue: Clue) -> str:
    text = OTHER_SENSE + clue.text if clue.other_sense else clue.text
    if clue.readers:
        text = f"({clue.readers}) {text}"
    return f"{text} | {' '.join(clue.rivals)}" if clue.rivals else text


def read_boxes(text: str) -> tuple[Box, ...]:
    """`f:F o:AA x:K+S`"""
    return tuple(map(read_box, text.split()))


@cache
def read_box(text: str) -> Box:
    grapheme, sounds = text.split(":")
    return Box(grapheme, sounds.replace("+", " "))


def write_boxes(boxes: tuple[Box, ...]) -> str:
    return " ".join(f"{grapheme}:{sounds.replace(' ', '+')}" for grapheme, sounds in boxes)


WORDS = Field(lambda text: tuple(text.split()), " ".join)
# Each is a field of an Entry. A record also has a `clue` line for each of its clues.
FIELDS = {
    "grade": Field(cache(parse_grade), GRADE_NAMES.__getitem__),
    "forms": WORDS,
    "parts": WORDS,
    "kin": WORDS,
    "sounds": Field(read_boxes, write_boxes),
    "picture": Field(read_clue, write_clue),
    "illustration": Field(str, str),
}


def split_records(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each word, with the lines beneath it."""
    word, lines = "", list[str]()
    for line in text.splitlines():
        if line[:1].isalpha():
            if word:
                yield word, lines
            word, lines = line.strip(), []
        elif line := line.strip():
            lines.append(line)
    if word:
        yield word, lines


def read_fields(word: str, lines: list[str], file: str) -> dict[str, Any]:
    """The fields of an Entry that a record gives."""
    fields: dict[str, Any] = {}
    clues = []
    for line in lines:
        key, _, value = line.partition(": ")
        try:
            if key == "clue":
                clues.append(read_clue(value))
            elif key[0] != "#":
                fields[key] = FIELDS[key].read(value)
        except (KeyError, ValueError):
            keys = ", ".join([*FIELDS, "clue"])
            raise LaddergramError(f"{file}, under {word}: cannot read {excerpt(line)}. The keys are {keys}.") from None
    if clues:
        fields["clues"] = tuple(clues)
    return fields


def read_entries(text: str, file: str) -> Iterator[Entry]:
    for word, lines in split_records(text):
        entry = Entry(word, **read_fields(word, lines, file))
        if entry.grade is None or not entry.clues:
            raise LaddergramError(f"{file}, under {word}: a word needs a grade and a clue.")
        yield entry


def merged(entries: dict[str, Entry], text: str, file: str) -> dict[str, Entry]:
    """Entries with some records laid over them. A key replaces ours, and an empty one such as `picture:` removes it."""
    entries = dict(entries)
    for word, lines in split_records(text):
        emptied = {key: Entry._field_defaults[key] for key in Entry._fields if f"{key}:" in lines}
        given = read_fields(word, [line for line in lines if line.removesuffix(":") not in emptied], file)
        entries[word] = entries.get(word, Entry(word))._replace(**emptied, **given)
    return entries


def as_record(entry: Entry) -> str:
    values = {key: value for key in FIELDS if (value := getattr(entry, key)) != Entry._field_defaults[key]}
    lines = [f"{key}: {FIELDS[key].write(value)}" for key, value in values.items()]
    return "\n  ".join([entry.word, *lines, *(f"clue: {write_clue(clue)}" for clue in entry.clues)]) + "\n"
