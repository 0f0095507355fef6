"""Every way in which a line might give words. Nothing is judged here: most cuts of a busy page are wrong."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from laddergram.reading.lists import wording
from laddergram.reading.lists.punctuation import (
    CLUE_MARK,
    as_word,
    has_letters,
    masked,
    split_clue,
    split_list,
    tokens,
    unmarked,
)
from laddergram.words.letters import LONGEST_WORD
from laddergram.words.word_lists import in_any_variety

WORD = r"\*?[^\W\d_]++(?:['\u2019\u00b4\u0300-\u036f-][^\W\d_]*+)*+\*?"
LOWER = r"(?!(?:words|pattern|(?<=words )are)\b)[a-z][a-z'\u2019*-]++|[aI]\b"
START = r"(?<![\w'\u2019/\u2018*])(?<!\w-)(?<!\w -)"
COMMA = r"(?:\.? ?[,;]|(?<=[a-z]{2})\.(?= [a-z]++,)) *+"  # A stop may be typed for one.
NEXT_ENTRY = rf"(?:(?!and ){WORD}\.? (?={WORD}(?:,|\.?$)))?(?:and )?(?!{WORD} words\b){WORD}"
WITH_COMMAS = re.compile(rf"{START}(?!\w+day, \w+\.? \d){WORD}(?:{COMMA}{NEXT_ENTRY})++(?: and {WORD})?")
WITH_SPACES = re.compile(rf"{START}(?:{LOWER})(?: ++(?:{LOWER}))++")
WITH_NUMBER = re.compile(rf"(?<!\S)\d\d?[.)] ?{WORD}(?![^\s,/|])")
BESIDE_BRACKETS = re.compile(r"(?:\(?[^()]{5,40}+\) )?([a-z]++)(?: \(|$)")
STOP = r"\u2026|(?<=\w{3})[.!?] (?![a-z]++,)"
NEXT_LABEL = r"(?<=[a-z]) \**+(?=Words\b|[A-Z]\w++(?::| [A-Z\d]| words?\b))"
TIGHT_DASH = r"(?<=[a-z]{5})-(?=[a-z]++, )"
CLAUSE_START, CLAUSE_END = re.compile(f"{CLUE_MARK.pattern}|{STOP}|{TIGHT_DASH}"), re.compile(f"{STOP}|{NEXT_LABEL}")
MOST_CLAUSES = 4  # A later one is not read to the end of the line.

COMMENT = re.compile(r"#(?!\s?\d)|//|```|https?://|www\.|\S+@\w+\.")
LOOSE_CLUES = (
    re.compile(rf"({WORD}(?: {WORD})?)[,;] (\S++ .++)"),
    re.compile(r"([^\W\d_]++)-(\S++ .++)"),
    re.compile(rf"({WORD})(?:{wording.PART_OF_SPEECH}|\.)? {{1,2}}([^\W\d_]\S*+ .++)"),
)
CONTRACTED = re.compile(r"((\w)\w*+ (?:am|is|are|not|will|would|have|has|had|us))\W++((?i:\2)\w*+['\u2019]\w++)")
BRACKETED = re.compile(r"([^()]+\s)\(([^()]++)\)\W*+")
ENDINGS = re.compile(r"(\w++)(?:\(| \((?=[-\u2013]|(?:e?s|e?d|ing|ly)\)))((?:[-\u2013]?\w{1,6}+[,/]? ?){1,4})\)\W*+")
BEGINNING = re.compile(r"\((\w{1,5})-?\)(\w{2,}+)")
QUOTED_PIECE = re.compile(r"\u2018\w++\u2019 | \u2018\w++\u2019")
PLAIN_PAIR = re.compile(r"[a-z'\u2019]++ [a-z'\u2019]++")
SLIPPED_STOP = re.compile(r"(?<=[a-z]{2})\. (?=[a-z]++(?:,|$))|(?<=\w{4}) and (?=\w{4,}$)")


class Shape(IntEnum):
    WORD = 0
    CLUED = 1  # A word and its clue, with a mark between them or in cells of their own.
    LOOSE = 2  # The same, with only a space, a comma or a hyphen.
    COMMAS = 3  # Several words, with commas or the like.
    SPACES = 4


class Line(NamedTuple):
    """A line of text, or of one cell. A blank line has no text."""

    text: str
    clue: str = ""  # From the cell beside it.
    row: str = ""  # The whole row, if that has other cells.
    is_heading: bool = False  # The file itself marks it as one.


class Entry(NamedTuple):
    """As it is typed."""

    word: str
    clue: str = ""


class Cut(NamedTuple):
    """A part of a line, with any number or bullet, and the entries that it would give."""

    start: int
    end: int
    shape: Shape
    entries: tuple[Entry, ...]


def cuts_of(line: Line) -> list[Cut]:
    text = line.text
    if line.is_heading or COMMENT.match(text):
        return []
    if line.clue:
        cuts = [Cut(0, len(text), *clued(unmarked(text), line.clue))]
    else:
        cuts = [Cut(start, end, *reading) for start, end in spans_in(text) for reading in readings(text[start:end])]
        cuts += [Cut(0, len(text), Shape.LOOSE, entries) for entries in loosely_clued(unmarked(text))]
    return [cut for cut in cuts if could_be_entries([word for word, _ in cut.entries]) and not is_in_prose(cut, text)]


def spans_in(text: str) -> list[tuple[int, int]]:
    """The line, its clauses, and each stretch of it that is typed as a list is."""
    first, plain = len(text) - len(unmarked(text)), masked(text)
    starts = [first, *(found.end() for found in CLAUSE_START.finditer(plain, first))]
    spans = [(start, len(text)) for start in starts[:MOST_CLAUSES]]
    for start, limit in pairwise([*starts, len(text)]):
        end = CLAUSE_END.search(plain, start, limit)
        spans += [(start, end.start())] if end else [(start, limit)] if limit == len(text) else []
    spans += [found.span() for found in WITH_COMMAS.finditer(text)]
    spans += [found.span() for found in WITH_SPACES.finditer(text) if stands_out(found)]
    spans += numbered if len(numbered := [found.span() for found in WITH_NUMBER.finditer(text)]) > 1 else []
    spans += [beside.span(1)] if (beside := BESIDE_BRACKETS.match(text, first)) else []
    parts = ((start, text[start:end]) for start, end in spans if has_letters(text[start:end]))
    trimmed = ((start + len(part) - len(part.lstrip()), start + len(part.rstrip())) for start, part in parts)
    return sorted({(0 if start <= first else start, end) for start, end in trimmed})


def stands_out(spaced: re.Match[str]) -> bool:
    """Whether words in a row follow the name of a list, or are too many to be prose, which has common words in it."""
    words, before = spaced[0].split(), wording.words_in(spaced.string[max(0, spaced.start() - 12) : spaced.start()])
    is_named = not (wording.LIST_NAMES | wording.FIELDS).isdisjoint(before[-1:]) or before[-2:] == ["words", "are"]
    return (is_named or len(words) > 5) and 4 * sum(word in wording.COMMON for word in words) <= len(words)


def readings(span: str) -> Iterator[tuple[Shape, tuple[Entry, ...]]]:
    text = unmarked(span)
    if contracted := CONTRACTED.fullmatch(text):
        yield clued(contracted[1], contracted[3])
        return
    head, mark, clue = split_clue(text)
    if mark:
        yield clued(head, clue)
    if not mark or text.count(" - ") > 1:
        parts = with_lost_comma(split_list(SLIPPED_STOP.sub(", ", text)))
        yield shaped([entry for part in parts for entry in entries_in(part)])
        words = tokens(text)
        if len(parts) == 1 < len(words) and not (re.search(r"[(\d]", text) or wording.is_phrase(text)):
            yield Shape.SPACES, tuple(map(Entry, words))


def loosely_clued(text: str) -> Iterator[tuple[Entry, ...]]:
    """Unless the line has a mark for its clue, or begins with a common word as a sentence does."""
    head, mark, _ = split_clue(text)
    for pattern in LOOSE_CLUES:
        found = pattern.fullmatch(text)
        if found and found[1].lower() not in wording.COMMON and not (mark and len(tokens(head)) < 3):
            yield tuple(entries_in(*found.groups()))


def shaped(entries: list[Entry]) -> tuple[Shape, tuple[Entry, ...]]:
    has_clue = any(clue for _, clue in entries)
    return Shape.COMMAS if len(entries) > 1 else Shape.CLUED if has_clue else Shape.WORD, tuple(entries)


def clued(head: str, clue: str) -> tuple[Shape, tuple[Entry, ...]]:
    """A contraction is what is spelled, and a form of the word is one more entry: "hop - hopping"."""
    if CONTRACTED.fullmatch(f"{head} {clue}"):
        head, clue = clue, head
    if wording.is_form_of(head, clue):
        return Shape.COMMAS, (Entry(head), Entry(clue))
    entries = [
        entry for part in split_list(re.sub(f"{wording.PART_OF_SPEECH}$", "", head)) for entry in entries_in(part, clue)
    ]
    return Shape.CLUED if clue else Shape.WORD, tuple(entries)


def entries_in(text: str, clue: str = "") -> list[Entry]:
    """What is in brackets after a word is its clue, unless it is a note such as "(verb)" or "(review)"."""
    if len(forms := with_endings(text)) > 1 or not (bracketed := BRACKETED.fullmatch(text)):
        return [Entry(form, clue if len(forms) == 1 else "") for form in forms]
    word, aside = bracketed.groups()
    is_note = re.fullmatch(rf"(?i){wording.SPEECH}\.?|optional", aside) or wording.is_title(aside)
    is_clue = has_letters(aside) and not (is_note or wording.is_keyword(aside))
    return [Entry(word.strip(), clue or (aside.strip() if is_clue else ""))]


def with_endings(text: str) -> list[str]:
    """The words that "usual(ly)", "equip (-ped, -ment)", "baby(ies)" or "(un)kind" stands for."""
    if match := BEGINNING.fullmatch(text):
        return [match[2], match[1] + match[2]]
    if not (match := ENDINGS.fullmatch(text)):
        return [text]
    word, forms = match[1], [match[1]]
    for end in re.findall(r"\w+", match[2]):
        spellings = (word + end, word[:-1] + end, word[:-1] + "i" + end, word + word[-1] + end, end)
        forms.append(next((each for each in spellings if in_any_variety(each.lower())), spellings[0]))
    return forms


def with_lost_comma(parts: list[str]) -> list[str]:
    """The one phrase in a list of short words is two of them, if either looks like another word there."""
    phrases, words = [part for part in parts if " " in part], [word for part in parts for word in part.split()]
    is_lost = len(phrases) == 1 and len(words) == len(parts) + 1 > 4 and max(map(len, words)) < 8
    if not (is_lost and PLAIN_PAIR.fullmatch(phrases[0])) or wording.is_phrase(phrases[0]):
        return parts
    is_like = any(wording.likeness([half, word]) > 0.3 for half in phrases[0].split() for word in {*words} - {half})
    return words if is_like else parts


def could_be_entries(words: list[str]) -> bool:
    """A list survives an odd item, but a long one at its start is a sentence with commas after it."""
    return 2 * sum(map(is_entry, words)) > len(words) and len(tokens(words[0])) <= 3


def is_in_prose(cut: Cut, text: str) -> bool:
    """One word after other text needs a label such as "Bonus", and a few inside a sentence are no list."""
    before = text[max(0, cut.start - 30) : cut.start]
    if cut.shape is Shape.WORD and before and not WITH_NUMBER.match(text, cut.start):
        return wording.LIST_NAMES.isdisjoint(wording.words_in(before))
    is_inside = re.search(r"[a-z] $", before) and re.match(r" [^\W\d]", text[cut.end : cut.end + 2])
    return cut.shape is Shape.COMMAS and len(cut.entries) < 4 and bool(is_inside)


def is_entry(text: str) -> bool:
    """Whether text could be on any list: up to three words, and no piece of a word or of an aside."""
    if len(text) > 2 * LONGEST_WORD or len(as_word(text)) > LONGEST_WORD or not has_letters(text):
        return False
    is_broken = "(" in text or text == "n/a" or wording.is_word_part(text.strip(" .:*&'\")"))
    is_broken = is_broken or bool(QUOTED_PIECE.search(text))
    return not is_broken and len(tokens(text)) <= 3
