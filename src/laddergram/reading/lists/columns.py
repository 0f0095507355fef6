"""Which columns hold words, which hold clues, and which rows only name them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from string import ascii_lowercase
from typing import NamedTuple

from laddergram.reading.lists.findings import Heading, Note, Remark, Tab
from laddergram.reading.lists.punctuation import (
    CLUE_MARK,
    MARKER,
    has_letters,
    is_blank,
    is_list,
    is_unfilled,
    split_clue,
    split_items,
    tokens,
    unmarked,
)
from laddergram.reading.lists.rows import SourceRow
from laddergram.reading.lists.wording import (
    PREFIX,
    WEEK,
    WORDS,
    Role,
    is_capitalised,
    is_header,
    is_sense,
    is_title,
    role_named,
    words_in,
)


class Cell(NamedTuple):
    """Text in which to look for words, with the clue from beside it. A blank line is a cell with no text."""

    text: str
    clue: str = ""
    row: str = ""  # The whole row, if it has other cells.


Layout = dict[int, int | None]  # Each column of words, and the column of their clues.
Part = Cell | Heading | Remark | Tab


def read_columns(rows: list[SourceRow | Heading | Tab]) -> Iterator[Part]:
    """The cells that hold words, in order, among the headings and remarks."""
    tables: dict[str, list[int]] = defaultdict(list)
    for i, row in enumerate(rows):
        if isinstance(row, SourceRow) and row.cells:
            tables[row.table].append(i)
    parts: dict[int, list[Part]] = {}
    for places in tables.values():
        table = [row for i in places if isinstance(row := rows[i], SourceRow)]
        parts.update(zip(places, read_table(table), strict=True))
    for i, row in enumerate(rows):
        yield from parts.get(i, [Cell("") if isinstance(row, SourceRow) else row])


def read_table(rows: list[SourceRow]) -> Iterator[list[Part]]:
    """What each row of a table holds. A header row rules the rows down to the next."""
    sections: list[tuple[SourceRow | None, list[SourceRow]]] = [(None, [])]
    has_begun = False
    # Over columns that are left empty for the child, a header may say anything: "Word, Look, Cover, Write".
    wide = [row for row in rows if len(row.cells) > 1]
    only_wide = wide[0] if len(wide) == 1 and all(map(is_capitalised, wide[0].cells.values())) else None
    for row in rows:
        names = list(row.cells.values())
        has_body = row is not rows[-1] or set(map(role_named, names)) == {Role.WORDS, Role.CLUES}
        # Further down, "word | a clue" or "list | note" is more likely to be part of the list.
        is_named = is_header(names) or (row is only_wide and role_named(names[0]) is Role.WORDS)
        if has_body and is_named and (not has_begun or all(map(is_capitalised, names))):
            sections.append((row, []))
        else:
            if not sections[-1][0] and len(names) == 1 and len(tokens(names[0])) > 3 and is_heading_or_prose(names[0]):
                sections.append((None, []))  # Prose parts one table from the next.
            sections[-1][1].append(row._replace(cells=joined(row.cells)))
            has_begun = has_begun or (len(names) > 1 and not is_heading_row(row))
    for header, body in sections:
        if header:
            yield [Heading(header.text)]
        yield from read_section(header, body)


def is_heading_or_prose(text: str) -> bool:
    return is_capitalised(text) and not MARKER.match(text)


def read_section(header: SourceRow | None, rows: list[SourceRow]) -> Iterator[list[Part]]:
    """What each row under one header, or under none, holds."""
    named = header.cells if header else {}
    roles = named_roles(named, {column for row in rows for column in row.cells})
    has_clues = not {Role.CLUES, Role.SENTENCES}.isdisjoint(roles.values())
    are_named = has_clues or {Role.WORDS, Role.OTHER} <= set(roles.values())
    are_headings = [not are_named and is_heading_row(row) for row in rows]
    are_words = [not are_named and is_row_of_words(row) for row in rows]
    kinds = list(zip(rows, are_headings, are_words, strict=True))
    body = [row for row, is_heading, is_words in kinds if len(row.cells) > 1 and not (is_heading or is_words)]
    is_grid = 2 * sum(are_words) > len(body)
    columns: dict[int, list[str]] = defaultdict(list)
    for row in body:
        for column, text in row.cells.items():
            columns[column].append(text)
    columns = dict(sorted(columns.items()))
    if not are_named:
        roles = guess_roles(columns)
    layout = pair_up(roles)
    unused = [i for i in columns if i not in layout and i not in layout.values()]
    remarks = [Remark(Note.EXTRA_COLUMN, named.get(i, columns[i][0])) for i in unused]
    remarks += [] if header else doubts(layout, columns)
    for row, is_heading, is_words in kinds:
        if is_heading:
            yield [Heading(row.text)]
        elif is_words or is_grid:
            yield [Cell(text, "", row.text) for text in row.cells.values()] if len(row.cells) > 1 else [Cell(row.text)]
        else:
            yield [*read_row(row, layout, unused), *remarks]
            remarks = []


def named_roles(names: dict[int, str], columns: set[int]) -> dict[int, Role]:
    """Vocabulary gives way to spelling, whose name may stand over several columns."""
    roles = {column: role_named(name) or Role.OTHER for column, name in names.items()}
    spelling = [column for column, name in names.items() if WORDS["spelling"].intersection(words_in(name))]
    vocabulary = {column for column, name in names.items() if WORDS["vocabulary"].intersection(words_in(name))}
    if spelling and vocabulary and vocabulary.isdisjoint(spelling):
        beyond = (column for column in columns if column > max(names) == spelling[-1])
        roles |= dict.fromkeys(vocabulary, Role.OTHER) | dict.fromkeys(beyond, Role.WORDS)
    return roles


def read_row(row: SourceRow, layout: Layout, unused: list[int]) -> Iterator[Part]:
    """The word cells of a row, each with its clue. A cell alone on its row may be a heading, or more words."""
    clue_columns = {layout.get(column) for column in row.cells}
    for column, text in row.cells.items():
        is_aside = column in layout.values() or column > max(layout, default=column)
        if len(row.cells) == 1 and not (is_aside or (column in unused and " " not in text)):
            yield Cell(text)
        elif column in layout:
            clue_column = layout[column]
            yield Cell(text, "" if clue_column is None else row.cells.get(clue_column, ""), row.text)
        elif len(row.cells) == 1 or (column in layout.values() and column not in clue_columns):
            yield Remark(Note.STRAY, text)


def joined(cells: dict[int, str]) -> dict[int, str]:
    """The cells, once a number, bullet or dash in a cell of its own has joined the text that it is for."""
    result: dict[int, str] = {}
    has_bullets = is_blank(next(iter(cells.values())))
    marker, last, is_open = "", None, False
    for column, text in cells.items():
        is_dash = not has_bullets and len(text) == 1 and bool(CLUE_MARK.match(text + " "))
        if last is not None and (is_dash or is_open) and has_letters(cells.get(column + is_dash, "")):
            result[last] += " " + text
        elif is_marker(text, is_first=last is None) and has_letters(cells.get(column + 1, "")):
            marker = "*" if text.isalpha() else text
        elif not is_unfilled(text):
            result[column], marker, last = f"{marker} {text}".lstrip(), "", column
        is_open = (is_dash or text.endswith(":") or bool(PREFIX.fullmatch(text))) and not cells.get(
            column + 1, ""
        ).endswith(":")
    return result


def is_marker(text: str, is_first: bool) -> bool:
    """Whether a cell is only a number or a bullet. Pasted from Word, a bullet can be a letter."""
    return bool(MARKER.fullmatch(text + " ")) or (is_first and text in ("o", "\u00d8", "\u00fc"))


def is_heading_row(row: SourceRow) -> bool:
    """Whether a row of several cells is one heading: "Unit 3,Lesson 2"."""
    first, *others = [unmarked(text) for text in row.cells.values() if has_letters(text)] or [""]
    has_words = any(
        is_list(split_clue(text)[2] or text) or (text.islower() and not 1 < len(tokens(text)) < 7) for text in others
    )
    return (
        len(row.cells) > 1 and "\n" not in row.text and not has_words and bool(is_title(first) or WEEK.match(row.text))
    )


def is_row_of_words(row: SourceRow) -> bool:
    """Whether a row has too many single words for one of its cells to be a clue."""
    singles = sum(len(tokens(unmarked(text))) == 1 and has_letters(text) for text in row.cells.values())
    return (
        singles > 2
        and 4 * singles >= 3 * len(row.cells)
        and not any(text.endswith(".") and " " in text for text in row.cells.values())
    )


def phrase_length(text: str) -> int:
    """The words in a cell, or 1 if it is a list, a numbered item, or a word with its own clue or brackets."""
    lines = text.splitlines()
    if is_list(",".join(lines)) or (MARKER.match(text) and (len(lines) > 1 or split_clue(unmarked(text))[1])):
        return 1
    return len(tokens(re.split(r"[(:]", unmarked(split_items(text)[0]))[0]))


def are_clues(texts: list[str]) -> bool:
    """Whether a column has too many phrases to be words. A few one-word clues do not outweigh a sentence."""
    lengths = [
        1 if len(tokens(text)) > 3 and text.islower() and not is_sense(text) else phrase_length(text) for text in texts
    ]
    phrases = sum(length > 1 for length in lengths)
    if sum(text.count(",") > 1 and is_list(text) for text in texts) >= phrases:
        return False
    return 4 * phrases >= len(texts) if max(lengths) > 2 else phrases > max(1, len(texts) / 2)


def is_lettering(texts: list[str]) -> bool:
    return len(texts) > 1 and "".join(texts).lower() == ascii_lowercase[: len(texts)]


def guess_roles(columns: dict[int, list[str]]) -> dict[int, Role]:
    """What each column holds, from its cells alone."""
    places = [i for i, texts in columns.items() if any(map(has_letters, texts)) and not is_lettering(texts)]
    clues = [i for i in places if are_clues(columns[i])]
    if len(places) == 2 and clues == places[:1] and not any(map(is_title, columns[places[0]])):
        places.reverse()
    has_words = bool(places) and median(map(phrase_length, columns[places[0]])) < 3
    clues = [i for i in places[1:] if i in clues]
    if not (clues and has_words):
        return dict.fromkeys(places, Role.WORDS)
    if clues != places[1::2]:
        return {places[0]: Role.WORDS, clues[0]: Role.CLUES}
    return {i: Role.CLUES if i in clues else Role.WORDS for i in places[: 2 * len(clues)]}


def pair_up(roles: dict[int, Role]) -> Layout:
    """Give each column of words the nearest clues on its right or, if it is the only one, on its left."""
    best = Role.CLUES if Role.CLUES in roles.values() else Role.SENTENCES
    layout: Layout = {}
    clues = None
    for column in sorted(roles, reverse=True):
        if roles[column] is best:
            clues = column
        elif roles[column] is Role.WORDS:
            layout[column], clues = clues, None
    return dict.fromkeys(layout, clues) if list(layout.values()) == [None] else layout


def doubts(layout: Layout, columns: dict[int, list[str]]) -> list[Remark]:
    """What could be read another way in a table with no header."""
    if list(layout.values()) == [None, None]:
        seconds = columns[max(layout)]
        is_plain = len(seconds) > 1 and not any(MARKER.match(text) or is_list(text) for text in seconds)
        return [Remark(Note.MAYBE_CLUES, text) for text in seconds if is_plain]
    return []
