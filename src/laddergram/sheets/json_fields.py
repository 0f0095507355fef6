"""Reading the values of a JSON file that people edit, with errors that say where and what."""

import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from laddergram.errors import LaddergramError, excerpt, require_between
from laddergram.sheets.sheet import LONGEST_TEXT, MOST_LETTERS, MOST_RUNGS
from laddergram.text.message import Message
from laddergram.words.letters import Word, fold, parse_word

DEEPEST = 20
WRONG_TYPE = {
    str: Message("{what} must be text in quotes."),
    list: Message("{what} must be a list in [ ]."),
    dict: Message("{what} must be an object in {{ }}."),
    bool: Message("{what} must be true or false."),
    int: Message("{what} must be a whole number."),
}

Fields = dict[str, Any]
T = TypeVar("T")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where in the file an error lies."""
    try:
        yield
    except LaddergramError as error:
        raise LaddergramError(Message("{place}: {error}", place=place, error=error.message)) from None


def typed(value: Any, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise LaddergramError(WRONG_TYPE[kind].fill(what=what))
    return value


def field(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    value = default if fields.get(key) is None else fields[key]
    if value is None:
        raise LaddergramError(Message('"{key}" is missing.', key=key))
    return typed(value, kind, f'"{key}"')


def text_in(value: Any, what: str, longest: int = LONGEST_TEXT) -> str:
    text = typed(value, str, what)
    if len(text) > longest:
        message = Message("{what} is longer than the limit of {longest} characters. Shorten it.")
        raise LaddergramError(message.fill(what=what, longest=longest))
    if not text.isascii() and any(unicodedata.category(char) == "Cs" for char in text):
        raise LaddergramError(Message("{what} holds half of a character. Type it again.", what=what))
    return text


def text_field(fields: Fields, key: str, longest: int = LONGEST_TEXT) -> str:
    return text_in(field(fields, key, str, ""), f'"{key}"', longest)


def sheet_word(text: str) -> Word:
    """A word that fits on a sheet."""
    word = parse_word(text)
    if len(word) > MOST_LETTERS:
        message = Message("{word} is longer than a sheet's limit of {most} letters.")
        raise LaddergramError(message.fill(word=excerpt(word), most=MOST_LETTERS))
    return word


def list_word(text: str) -> Word:
    """An entry of a spelling list, which may hold more than letters: CAN'T, ICE CREAM."""
    if not any(map(str.isalpha, word := " ".join(fold(text).split()))):
        return sheet_word(text)
    return text_in(word, excerpt(word), MOST_LETTERS)


def words_field(fields: Fields, key: str, count: Message, each: Message) -> tuple[Word, ...]:
    """An error names the number of words as `count`, and any one of them as `each`."""
    words = field(fields, key, list, [])
    require_between(count, len(words), 0, MOST_RUNGS)
    return tuple(list_word(typed(word, str, each)) for word in words)


def number_field(fields: Fields, key: str, most: int) -> int | None:
    if fields.get(key) is None:
        return None
    require_between(f'"{key}"', field(fields, key, int), 1, most)
    return field(fields, key, int)


def numbered(listed: list[Any], each: Message, place: Message, read: Callable[[Fields], T]) -> tuple[T, ...]:
    """The objects of a list. An error names any one as `each`, and the one that it lies in by `place`."""
    items = []
    for number, item in enumerate(listed, 1):
        with within(place.fill(number=number)):
            items.append(read(typed(item, dict, each)))
    return tuple(items)


def others(fields: Fields, known: Collection[str]) -> Fields:
    """The keys that are not ours."""
    found = {key: value for key, value in fields.items() if key not in known}
    layer = list(found.values())
    for _ in range(DEEPEST):
        if not layer:
            return found
        layer = [
            item for v in layer if isinstance(v, dict | list) for item in (v.values() if isinstance(v, dict) else v)
        ]
    raise LaddergramError(Message("it is nested too deeply."))
