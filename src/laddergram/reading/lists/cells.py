"""From cells to findings: the words of the chosen cuts, the text round them as headings, and any doubts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from laddergram.reading.lists.columns import Cell, Part
from laddergram.reading.lists.cuts import Line, Shape, is_entry
from laddergram.reading.lists.findings import Finding, Found, Heading, Note, Remark, Tab
from laddergram.reading.lists.names import is_typed_with_capital
from laddergram.reading.lists.page import Option, Page, Reading
from laddergram.reading.lists.punctuation import (
    as_word,
    has_letters,
    is_blank,
    is_list,
    is_unfilled,
    split_items,
    stripped,
    unmarked,
)
from laddergram.reading.lists.wording import KEYWORDS, LIST_NAMES, WEEK, WORDS, is_title, words_in
from laddergram.words.word_lists import in_any_variety

INITIAL = re.compile(r"^([A-Z])(?i:\1)? ++(?=(?i:\1)[a-z]++(?:,|$))")  # Of a line's words, in an alphabetical list.
DASHED = re.compile(r"-?[a-z']++(?: ++-[a-z']++)++")  # Bullets, unless they are suffixes.
EDGES = " \t:=*|,;.\u2013\u2014\u2026-"


def items_in(text: str) -> list[str]:
    text = INITIAL.sub("", stripped(text))
    if DASHED.fullmatch(text) and all(in_any_variety(word.split("'")[0], "familiar") for word in words_in(text)):
        text = ", ".join(word.lstrip("-") for word in text.split())
    return split_items(text)


def lines_in(part: Part) -> list[Line]:
    if not isinstance(part, Cell):
        return [Line(part.text, is_heading=True)] if isinstance(part, Heading) else []
    texts = [" ".join(part.text.split())] if part.clue and len(part.text.split()) < 3 else part.text.splitlines()
    items = [item for text in texts for item in items_in(text)] or [""]
    row, clues = (part.row, [part.clue]) if len(items) == 1 else ("", part.clue.splitlines())
    if len(clues) != len(items):  # Several words, and no telling whose clue it is.
        return [*(Line(clue, is_heading=True) for clue in clues), *map(Line, items)]
    clues = [re.sub(r"^[-=\u2013\u2014] ", "", stripped(clue)) for clue in clues]
    return [Line(item, clue, row) for item, clue in zip(items, clues, strict=True)]


def judge(parts: list[Part]) -> Iterator[Finding]:
    """The words, headings and remarks in a list's cells, in order. A row that gives no word is one heading."""
    groups = [(part, lines_in(part)) for part in parts]
    reading = Page([line for _, lines in groups for line in lines]).read()
    vocabulary = vocabulary_beside_spelling(reading)
    chosen: dict[int, list[Option]] = defaultdict(list)
    for option in reading.chosen:
        chosen[option.line].append(option)
    read_rows = {reading.page.lines[i].row for i in chosen}
    places = count()
    for part, lines in groups:
        if isinstance(part, Remark | Tab):
            yield part
        for line, i in zip(lines, places, strict=False):
            if line.row and line.row not in read_rows:
                yield Heading(line.row)
            else:
                yield from findings_on(line, chosen[i], reading, vocabulary) if chosen[i] else passed_over(line)


def vocabulary_beside_spelling(reading: Reading) -> set[int]:
    """Where the cuts start that are headed as vocabulary, if others are headed as spelling. They are for meaning."""
    starts, is_vocabulary, has_spelling = set(), False, False
    for option, gap in zip(reading.chosen, reading.gaps, strict=False):
        for heading in gap.split("\n"):
            words = words_in(heading)
            if not LIST_NAMES.isdisjoint(ends := {*words[:3], *words[-9:]}) or WEEK.search(heading):
                is_one_of_several = heading.startswith("and ") or ", and " in heading[-30:] or ends & WORDS["spelling"]
                is_vocabulary = bool(ends & WORDS["vocabulary"]) and not is_one_of_several
        if is_vocabulary:
            starts.add(option.start)
        else:
            has_spelling = has_spelling or not WORDS["spelling"].isdisjoint(words_in(gap))
    return starts if has_spelling else set()


def passed_over(line: Line) -> Iterator[Finding]:
    text = f"{line.text} {line.clue}".strip()
    if has_letters(text):
        yield Heading(text)
    elif not (is_blank(text) or is_unfilled(text)):
        yield Remark(Note.STRAY, text)
    if text.isalpha() and text.islower() and is_entry(text) and not line.is_heading:
        yield Remark(Note.MAYBE_WORD, text)


def findings_on(line: Line, options: list[Option], reading: Reading, vocabulary: set[int]) -> Iterator[Finding]:
    at = 0
    for option in options:
        cut = option.cut
        if has_letters(unmarked(label := line.text[at : cut.start].rstrip(EDGES))):
            yield Heading(label.lstrip(EDGES) if at else label)
        if option.start in vocabulary:
            yield from (Remark(Note.VOCABULARY, word) for word, _ in cut.entries)
        else:
            yield from words_of(option)
            yield from doubts_about(option, label, line, reading)
        at = cut.end
    if has_letters(rest := line.text[at:].lstrip(EDGES)):
        yield Heading(rest)


def words_of(option: Option) -> Iterator[Found | Remark]:
    is_alone = len(option.cut.entries) == 1
    for word, clue in option.cut.entries:
        if is_alone or (is_entry(word) and not is_title(word)):
            yield Found(as_word(word), clue, option.number if is_alone else None, is_typed_with_capital(word))
        else:
            yield Remark(Note.STRAY, word)


def doubts_about(option: Option, label: str, line: Line, reading: Reading) -> Iterator[Remark]:
    """The other way to read a cut, if it is at all likely. A number or a bullet leaves no doubt."""
    (word, clue), *_ = option.cut.entries
    if option.cut.shape is Shape.SPACES:
        yield Remark(Note.SPACES, line.text[option.cut.start : option.cut.end])
    elif option.style.is_listed:
        return
    elif option.cut.shape is Shape.COMMAS and label.islower() and label not in KEYWORDS and in_any_variety(label):
        yield Remark(Note.MAYBE_CLUE, line.text)
    elif is_list(clue) and not line.clue:
        yield Remark(Note.MAYBE_WORDS, clue)
    elif option.cut.shape is Shape.WORD and word == line.text:
        is_odd = option is reading.chosen[0] and reading.evidence(option)["unusual capitals"] > 0.5
        if is_odd or word.lower() in LIST_NAMES:
            yield Remark(Note.MAYBE_HEADING, word)
