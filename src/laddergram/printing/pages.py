"""What a sheet and its key say at each level of support. Every format prints this, and only lays it out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from laddergram.languages.entry import YOUNGEST
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.pictures import picture_names
from laddergram.printing.footer import footer_for
from laddergram.printing.payoff import PrintedRiddle, number_boxes, riddle_for
from laddergram.printing.plain import made_plain
from laddergram.printing.rows import Row, one_line, rows_for
from laddergram.sheets.page_layout import LIST_BANK, OTHER_BANK
from laddergram.sheets.sheet import Sheet, sharing
from laddergram.sheets.stand_ins import points_to_bank, scrambled
from laddergram.text.message import Message, sentences
from laddergram.words.letters import alphabetical

UNTITLED = Message("Word Ladder")

Layout = Literal["clues", "pictures", "sounds", "shared"]
FOR_THE_ADULT = {
    "high": Message("Adult: name each picture, going up. The child traces and writes."),
    "medium": Message("Adult: name each picture, going up. The mark shows the change."),
    "low": Message("Adult: name each picture, going up. The child writes its word."),
}
READ_ALOUD = Message("Adult: read each step and its clue aloud.")
CROSS = Message("Skip a crossed-out box.")
JOINED = Message("Joined boxes make one sound.")
SILENT_E = Message("A gray e is silent.")
WIDE_BOX = Message("A wide box takes two letters.")
FADING = (("high", True), ("medium", True), ("medium", False), ("low", False))


class Bank(TypedDict):
    name: str
    words: list[str]
    by_page: bool  # Each page shows only its own answers.


class Code(TypedDict):
    """A QR code."""

    drawing: str  # As SVG.
    side: float  # In points.
    spoken: str


class Page(TypedDict):
    """One sheet, or the short sheets that share a page, however many pieces of paper it takes."""

    lexicon: Lexicon  # Its language.
    number: int  # Among a file's pages, from 1.
    week: int | None  # In a book.
    day: int | None
    title: str
    label: str  # What matches a sheet to its key, where there are several.
    pupil: str  # It stands on the line for a name.
    layout: Layout
    wordless: bool  # The child has nothing to read but the start word.
    is_test: bool
    lined: bool  # The boxes have handwriting lines.
    directions: str
    second_language: str  # A family's, if the directions are in that too.
    second_directions: str
    for_family: str
    rule: str
    riddle: PrintedRiddle | None
    picture_names: str  # For an adult at home, upside down at the foot.
    banks: list[Bank]
    meanings: list[tuple[str, str]]
    rows: list[Row]
    for_adult: str
    skill: str
    footer: str
    ornament: str  # A picture beside the title.
    code: Code | None
    opens: str  # The heading of the week that it begins.
    steps: list[str]  # What to do, if it is a worked example.


def banks_for(lexicon: Lexicon, sheets: Sequence[Sheet], with_answers: bool) -> list[Bank]:
    names = {name for sheet in sheets for name in sheet.names}
    on_list = {word for sheet in sheets for word in sheet.word_bank}
    answers = {row.word for sheet in sheets for row in sheet.rows}
    banks = [
        (LIST_BANK, on_list, False),
        (OTHER_BANK if on_list else Message("Word bank:"), answers - on_list if with_answers else (), True),
    ]
    return [
        Bank(
            name=lexicon.say(name),
            words=[lexicon.as_written(word, names) for word in sorted(words, key=alphabetical)],
            by_page=by_page,
        )
        for name, words, by_page in banks
        if words
    ]


def directions_for(sheets: Sequence[Sheet]) -> str:
    if sheets[0].test:
        return Message("Listen to each word, and write it.")
    if sheets[0].page is not None and sheets[0].rungs:
        return Message("Go down each ladder. Change the word, and use the clue to check it.")
    if sheets[0].riddle:
        return Message("Start at the bottom and climb. The numbered boxes answer the riddle.")
    if sheets[0].kind.layout == "sounds":
        return Message("Start at the bottom. Listen, and write each new word.")
    if sheets[0].rungs:
        return Message("Start at the bottom. Use each clue to climb up.")
    return Message("Use each clue to find a word, and spell it in the boxes.")


def names_of_pictures(lexicon: Lexicon, rows: Sequence[Row]) -> str:
    names = "   ".join(f"{row['number']} {row['answer']}" for row in rows)
    return lexicon.say(Message("Pictures: {names}", names=names))


def label_for(sheet: Sheet, number: int) -> str:
    if sheet.book and sheet.week and sheet.day:
        return Message("Week {week}, day {day}", week=sheet.week, day=sheet.day)
    if sheet.book and sheet.week:
        return Message("Week {week}", week=sheet.week)
    if sheet.pupil and sheet.day:
        return Message("{name}, day {day}", name="{name}", day=sheet.day)
    return Message("Sheet {number}", number=number) if number else ""


def help_on(sheet: Sheet, support: str) -> tuple[str, bool]:
    """A sheet's support, and whether it has its bank. A fading week moves a step up or down with the support."""
    if sheet.fade:
        step = sheet.fade - 1 + {"high": -1, "medium": 0, "low": 1}[support]
        return FADING[max(0, min(step, len(FADING) - 1))]
    return support, support != "low" or sheet.page is None


def without_bank(lexicon: Lexicon, sheet: Sheet) -> Sheet:
    """A clue that only points to the bank gives the word's letters instead."""
    rungs = (
        replace(rung, clue=scrambled(lexicon, rung.word, sheet.word_bank))
        if points_to_bank(sheet.language, rung.clue)
        else rung
        for rung in sheet.rungs
    )
    return replace(sheet, rungs=tuple(rungs))


def by_meaning(meanings: Mapping[str, str]) -> list[tuple[str, str]]:
    """Parts of one kind that mean the same share an entry: `duce, duct = lead`."""
    parts: dict[tuple[str, bool, bool], list[str]] = {}
    for part, meaning in meanings.items():
        parts.setdefault((meaning, part.startswith("-"), part.endswith("-")), []).append(part)
    return [(", ".join(some), meaning) for (meaning, *_), some in parts.items()]


def note_for_adult(layout: Layout, support: str, rows: Sequence[Row], cannot_read: bool) -> str:
    """It explains each mark that the page has."""
    has_cross = any(row["boxes"]["gone"] is not None for row in rows)
    has_wide_box = any(width > 1 for row in rows for _, width, _ in row["boxes"]["cells"])
    return sentences(
        FOR_THE_ADULT[support] if layout == "pictures" else "",
        READ_ALOUD if layout == "clues" and cannot_read else "",
        CROSS if has_cross else "",
        JOINED if layout == "pictures" and any(row["boxes"]["links"] for row in rows) else "",
        SILENT_E if layout == "pictures" and support == "medium" and any("e" in row["given"] for row in rows) else "",
        WIDE_BOX if has_wide_box and layout in ("clues", "pictures") else "",
    )


def page_for(
    lexicon: Lexicon,
    sheets: Sheet | Sequence[Sheet],
    number: int,
    support: str,
    bank: bool = True,
    is_plain: bool = False,
) -> Page:
    """A page that stands alone has the number 0, and prints none."""
    sheets = [sheets] if isinstance(sheets, Sheet) else sheets
    if is_plain:
        sheets = [made_plain(lexicon, sheet) for sheet in sheets]
    first = sheets[0]
    support, has_bank = help_on(first, support)
    if not (has_bank := has_bank and bank and not first.test):
        sheets = [without_bank(lexicon, sheet) for sheet in sheets]
    layout: Layout = first.kind.layout if first.page is None and not first.test else "shared"
    wordless = layout != "shared" and not first.kind.prints_clues
    meanings = {one_line(part): one_line(meaning) for sheet in sheets for part, meaning in sheet.meanings}
    rows = rows_for(lexicon, sheets, support, wordless)
    number_boxes(lexicon, first, rows)
    if layout != "shared" and first.rungs and not is_plain:
        rows[len(first.rungs) - 1]["is_top"] = True
    return Page(
        lexicon=lexicon,
        number=number or 1,
        week=first.week if first.book else None,
        day=first.day,
        title=one_line(first.title) or lexicon.say(UNTITLED),
        label=lexicon.say(label_for(first, number)).replace("{name}", one_line(first.pupil)),
        pupil=one_line(first.pupil),
        layout=layout,
        wordless=wordless,
        is_test=first.test,
        lined=(wordless or first.grade in YOUNGEST) and not is_plain,
        directions="" if layout == "pictures" else lexicon.say(directions_for(sheets)),
        second_language="",
        second_directions="",
        for_family="",
        rule=one_line(first.rule),
        riddle=riddle_for(lexicon, first),
        picture_names=names_of_pictures(lexicon, rows) if layout == "pictures" else "",
        banks=banks_for(lexicon, sheets, support == "high" and not wordless) if has_bank else [],
        meanings=by_meaning(meanings),
        rows=rows,
        for_adult=lexicon.say(note_for_adult(layout, support, rows, first.grade == YOUNGEST[0] and not is_plain)),
        skill=one_line(first.skill),
        footer=footer_for(lexicon, first),
        ornament=first.art if first.art in picture_names() and layout == "clues" else "",
        code=None,
        opens="",
        steps=[],
    )


def numbered_pages(sheets: Sequence[Sheet]) -> list[tuple[list[Sheet], int]]:
    """The sheets of each page, with its number."""
    groups = sharing(sheets)
    if len(groups) == 1:
        return [(groups[0], 0)]
    return [(group, number) for number, group in enumerate(groups, 1)]
