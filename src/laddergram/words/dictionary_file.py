"""Reading a dictionary: a built-in one by name, or a word file as people save them."""

import re
from collections.abc import Iterator

from laddergram.errors import LaddergramError
from laddergram.files import MEGABYTE, FilePath, decode, read_bytes
from laddergram.words.builtin import BUILT_IN_NAMES, built_in
from laddergram.words.dictionary import Dictionary
from laddergram.words.letters import Word, is_letters, normalise

DictionarySource = Dictionary | FilePath

LARGEST_FILE = 200 * MEGABYTE
COMMENT_MARKS = ("#", "//", "*", "%", "!", "--")
COLUMN_MARKS = "\t,;|"
NUMBER = r"[-+]?[\d.,]*\d[\d.,]*(?:[eE][-+]?\d+)?[%)]?"


def load_dictionary(source: DictionarySource = "full", *, keep_names: bool = False) -> Dictionary:
    """The dictionary `full`, `familiar` or `kids`, or the one in a file."""
    if isinstance(source, Dictionary):
        return source
    if isinstance(source, str) and source in BUILT_IN_NAMES:
        return built_in(source)
    name = str(source)
    return parse_dictionary(decode(read_bytes(source, LARGEST_FILE), name), name, keep_names)


def parse_dictionary(text: str, name: str, keep_names: bool = False) -> Dictionary:
    """The dictionary in a file's text."""
    text = normalise(text)
    notes: list[str] = []
    is_bare = not any(mark in text for mark in ' /"' + COLUMN_MARKS)
    entries = text.split() if is_bare else list(first_columns(text, name, notes))
    has_capitals = not text.islower() and any(entry != entry.lower() and is_letters(entry) for entry in entries)
    if has_capitals and not keep_names and any(entry.islower() and is_letters(entry) for entry in entries):
        notes.append(f"the capitalised entries in {name} were taken as names and skipped. --keep-names keeps them.")
    elif has_capitals:
        for i, entry in enumerate(entries):  # In place: a second list of millions would double the memory.
            entries[i] = entry.lower()
    dictionary = Dictionary(name, entries, lower_case_words, notes=tuple(notes))
    if not any(dictionary.lengths()):
        raise LaddergramError(f"{name} has no words in it. A dictionary has one word a line, in letters only.")
    return dictionary


def lower_case_words(entries: list[str]) -> list[Word]:
    """The entries that are words. The cheap tests settle nearly all; the rest are for alphabets unlike ours."""
    return [
        entry
        for entry in entries
        if (entry.isalpha() or (not entry.isascii() and is_letters(entry)))
        and (entry.islower() or entry == entry.lower())
    ]


def first_columns(text: str, name: str, notes: list[str]) -> Iterator[str]:
    """The word on each line that is no comment, less any counts, further columns and Hunspell flags."""
    split_columns, is_number = re.compile(f"[{COLUMN_MARKS}]| #").split, re.compile(NUMBER).fullmatch
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith(COMMENT_MARKS)]
    if len(lines) > 1 and is_header(lines[0], lines[1]):
        notes.append(f"the first line of {name} was taken as a heading.")
        del lines[0]
    has_flags, with_more_words = False, 0
    for line in lines:
        if line.isalpha():
            yield line
            continue
        entry, flags, _ = line.partition("/")
        has_flags = has_flags or bool(flags)
        columns = [[part for part in cell.strip(' "').split() if not is_number(part)] for cell in split_columns(entry)]
        columns = [column for column in columns if column]
        if columns:
            with_more_words += len(columns) > 1 or len(columns[0]) > 1
            yield " ".join(columns[0])
    if has_flags:
        notes.append(f"the Hunspell flags in {name} were ignored, so only the stems were read.")
    if with_more_words:
        notes.append(
            f"{with_more_words:,} of the lines in {name} hold more than one word. "
            "Only the first column was read, and phrases were skipped."
        )


def is_header(first: str, second: str) -> bool:
    """Whether a first line names the columns: it has several, and unlike the next line it has no figure."""
    return bool(re.search(rf"\w\W*[{COLUMN_MARKS} ]\W*\w", first) and not re.search(r"[\d/]", first)) and bool(
        re.search(r"\d", second)
    )
