"""From a file's bytes to its spelling list."""

import re

from laddergram.errors import LaddergramError
from laddergram.files import MEGABYTE, FilePath, decode, read_bytes, require_size
from laddergram.words.letters import fold
from laddergram.words.spelling_list.entries import Entry, SpellingList


def load_spelling_list(path: FilePath) -> SpellingList:
    """The spelling list in a file."""
    return parse_spelling_list(read_bytes(path, MEGABYTE), str(path))


def parse_spelling_list(data: bytes, name: str) -> SpellingList:
    """The spelling list in an upload, or in pasted text as UTF-8."""
    require_size(len(data), MEGABYTE, name)
    entries: dict[str, Entry] = {}
    for line in decode(data, name).splitlines():
        words, _, clue = line.partition(":")
        for word in re.findall(r"[^\s,;]+", fold(words)):
            entries.setdefault(word, Entry(word, clue.strip()))
    if not 1 <= len(entries) <= 200:
        raise LaddergramError(f"{name} must have from 1 to 200 words.")
    return SpellingList(tuple(entries.values()))
