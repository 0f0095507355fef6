"""Reading a teacher's spelling list, as typed or as saved by a word processor or a spreadsheet."""

from laddergram.words.spelling_list.entries import Entry, SpellingList
from laddergram.words.spelling_list.reader import load_spelling_list, parse_spelling_list

__all__ = ["Entry", "SpellingList", "load_spelling_list", "parse_spelling_list"]
