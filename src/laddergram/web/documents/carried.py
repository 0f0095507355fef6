"""The parts of a document that travel as JSON: in hidden fields, and in a saved file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from weakref import finalize

from laddergram.errors import require_between
from laddergram.sheets.json_fields import Fields
from laddergram.sheets.sheet import MOST_BOOK_SHEETS, Sheet, SheetFile
from laddergram.sheets.sheet_file import as_fields, parse_sheet_file, plain, sheet_from
from laddergram.text.message import Message

# An edit changes one sheet of a book. So many are remembered, so that the rest are not read, checked and written again.
RECENT_SHEETS = MOST_BOOK_SHEETS + 40
SETTINGS_KEY = "page_settings"  # In a saved file. To the rest of Laddergram it is one of the teacher's own keys.
WRITTEN: dict[tuple[int, int], Fields] = {}


class NamedFile(NamedTuple):
    name: str
    data: bytes


def as_field(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False) if value else ""
    return text.encode(errors="backslashreplace").decode()  # A key that is not ours may hold half of a character.


def texts_in(field: str) -> dict[str, str]:
    """Texts by name. They are only aids, so what cannot be read is dropped."""
    try:
        found = json.loads(field)
        json.dumps(found, ensure_ascii=False).encode()  # Half of a character could not be sent back.
    except (ValueError, RecursionError):
        return {}
    return {name: text for name, text in found.items() if isinstance(text, str)} if isinstance(found, dict) else {}


def with_settings(file: SheetFile, settings: Mapping[str, str]) -> SheetFile:
    return replace(file, added={**file.added, SETTINGS_KEY: settings})


def settings_in(file: SheetFile) -> dict[str, str]:
    return texts_in(json.dumps(file.added.get(SETTINGS_KEY)))


def recent_fields(sheet: Sheet, version: int) -> Fields:
    """Kept for as long as the sheet is. An `lru_cache` would mix up sheets that differ only in a teacher's own keys."""
    if (key := (id(sheet), version)) not in WRITTEN:
        WRITTEN[key] = plain(sheet, version)
        finalize(sheet, WRITTEN.pop, key, None)
    return WRITTEN[key]


def file_as_field(file: SheetFile | None) -> str:
    return as_field(as_fields(file, recent_fields)) if file and file.sheets else ""


@lru_cache(RECENT_SHEETS)
def sheet_in(version: int, book: str, text: str) -> Sheet:
    return sheet_from(version, book, json.loads(text))


def recent_sheet(version: int, book: str, saved: Fields) -> Sheet:
    return sheet_in(version, book, json.dumps(saved))


def opened(data: bytes, name: str, most_sheets: int) -> SheetFile:
    file = parse_sheet_file(data, name, recent_sheet)
    require_between(Message("the number of sheets in the browser"), len(file.pages), 1, most_sheets)
    return file


def sheets_in(field: str, most_sheets: int) -> Sequence[Sheet]:
    return opened(field.encode(), Message("the form"), most_sheets).sheets if field else ()
