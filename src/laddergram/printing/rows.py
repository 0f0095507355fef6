"""What each row of a page says, and which of its boxes are filled in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from laddergram.languages.entry import SYLLABLE, YOUNGEST
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import spelled_parts
from laddergram.languages.pictures import picture_names
from laddergram.languages.sounds import digraphs_in
from laddergram.moves.fairness import NEW_BASE
from laddergram.moves.part_changes import change_between as change_of_parts
from laddergram.printing.boxes import (
    Box,
    Shape,
    box_of_each_letter,
    boxes_for,
    change_between,
    evenly,
    shape_of,
    with_teams,
)
from laddergram.printing.fragments import fit_to_part, fit_to_show
from laddergram.printing.sums import word_sum
from laddergram.sheets.instructions import loose_instruction, moves_on
from laddergram.sheets.list_tasks import boxes_wide, instruction_for, tiles_of
from laddergram.sheets.sheet import Rung, Sheet
from laddergram.sheets.staying import letters_in_boxes, staying
from laddergram.text.message import Message, plural
from laddergram.words.letters import Word, capitalized

TEST_SPACE = 8  # In boxes' widths.
NEW_WORD_MOVES = ((NEW_BASE,), ("swap-compound",))


class Row(TypedDict):
    """A word in its boxes: a rung, a start word, or a list word that is on no ladder."""

    number: int
    instruction: str
    second: str  # The instruction in a family's language.
    clue: str
    picture: str | None
    answer: str
    sum: str  # The word sum, for the key.
    note: str  # What a spelling page's key says in place of the clue.
    is_open: bool  # It has one long space, so that its letters cannot be counted.
    boxes: Shape
    letters: list[str]  # What belongs in each box.
    given: list[str]  # What the child finds there: those letters or nothing.
    spoken: str  # The boxes, for a screen reader.
    numbers: list[tuple[int, int]]  # Each box that holds a letter of the riddle's answer, and that letter's number.
    is_top: bool
    list_word: bool
    also: bool
    start: "Row | None"  # The given word below it, if it is a ladder's first rung.


def one_line(text: str) -> str:
    return " ".join(text.split())


def spoken_boxes(lexicon: Lexicon, rung: Rung, boxes: Sequence[Box], given: Sequence[str], shape: Shape) -> str:
    """A word's boxes, for a screen reader."""
    size = len({box.grapheme for box in boxes if box.is_written})
    if any(box.sounds == SYLLABLE for box in rung.boxes):
        spoken = lexicon.say(plural("Boxes for {n} syllable", "Boxes for {n} syllables", size))
    elif rung.boxes or size < sum(len(box.letters) for box in boxes if box.is_written):
        spoken = lexicon.say(plural("Boxes for {n} sound", "Boxes for {n} sounds", size))
    else:
        spoken = lexicon.say(plural("Boxes for {n} letter", "Boxes for {n} letters", size))
    if any(given):
        names = {" ": lexicon.say(Message("space")), "": lexicon.say(Message("blank"))}
        spoken += ": " + ", ".join(names.get(letters, letters) for letters in given)
    changes = [lexicon.say(Message("Box {number} changes", number=i + 1)) for i in shape["changed"]]
    return ". ".join([spoken, *changes])


def row_for(
    lexicon: Lexicon, rung: Rung, boxes: Sequence[Box], shown: Iterable[int] = (), marked_from: Sequence[Box] = ()
) -> Row:
    letters, shown = [box.letters for box in boxes], fit_to_show(lexicon, boxes, shown)
    given = [box.letters if i in shown or not box.is_written else "" for i, box in enumerate(boxes)]
    shape, answer = shape_of(boxes, marked_from), "".join(letters)
    total = word_sum(rung.parts, answer, lexicon.writing) if len(rung.parts) > 1 else ""
    return Row(
        number=0,
        instruction=one_line(rung.instruction),
        second="",
        clue=one_line(rung.clue),
        picture=rung.picture if rung.picture in picture_names() else None,
        answer=answer,
        sum=total,
        note=total,
        is_open=False,
        boxes=shape,
        letters=letters,
        given=given,
        spoken=spoken_boxes(lexicon, rung, boxes, given, shape),
        numbers=[],
        is_top=False,
        list_word=rung.list_word,
        also=False,
        start=None,
    )


def boxes_on(lexicon: Lexicon, sheet: Sheet, rung: Rung, wordless: bool) -> list[Box]:
    """With only a mark to go by, a child must hear the change. BAT to BATH changes a sound, and adds no /h/."""
    graphemes = [letters for letters, _ in rung.boxes] or letters_in_boxes(lexicon, sheet.grade, rung.word)
    is_plain = not rung.boxes and len(graphemes) == len(rung.word)
    parts = fit_to_part(lexicon, rung.word, rung.parts)
    boxes = boxes_for(lexicon.as_written(rung.word, sheet.names), () if is_plain else graphemes, parts)
    teams = digraphs_in(lexicon.graphemes, lexicon[rung.word].sounds) if wordless and is_plain else []
    return with_teams(boxes, teams) if teams else boxes


def start_parts(lexicon: Lexicon, sheet: Sheet) -> tuple[str, ...]:
    """The start word shows its parts if the rungs do."""
    is_shown = sheet.page is None and any(rung.parts for rung in sheet.rungs)
    return spelled_parts(lexicon, sheet.start) if is_shown else ()


def head_of_new_word(lexicon: Lexicon, before: Word, rung: Rung) -> set[int]:
    """Where a whole new word begins in a rung. Its first letter is given, since none carries over from below."""
    if not (rung.parts and rung.moves in NEW_WORD_MOVES and (change := change_of_parts(lexicon, before, rung.word))):
        return set()
    if change.name == "keep-suffix" or (change.name, change.detail) == ("swap-compound", "first"):
        return {0}
    if change.name == "keep-prefix":
        return {len(change.part.letters)}
    return {len(rung.word) - len(change.part.letters)} if change.name == "swap-compound" else set()


def silent_e(lexicon: Lexicon, word: Word, boxes: Sequence[Box]) -> set[int]:
    """The box of the e in CAKE. A child who spells by ear cannot find it, so it is given."""
    is_silent = any("_" in box.grapheme for box in lexicon[word].sounds) and boxes[-1].letters == "e"
    return {len(boxes) - 1} if is_silent else set()


def ladder_rows(lexicon: Lexicon, sheet: Sheet, support: str, wordless: bool) -> Iterator[Row]:
    """With no instruction to read, help is a mark on the box that changes."""
    parts = start_parts(lexicon, sheet)
    start = Rung(sheet.start, (), "", "", boxes=sheet.start_boxes, picture=sheet.start_picture, parts=parts)
    rungs = [start, *sheet.rungs]
    boxes = [boxes_on(lexicon, sheet, rung, wordless) for rung in rungs]
    riddle_boxes = sheet.riddle.letters if sheet.riddle else ()  # Filled in, they would give the riddle away.
    for number, (before, rung, old, new) in enumerate(zip(rungs, sheet.rungs, boxes, boxes[1:], strict=False), 1):
        if support == "low" or (support == "medium" and (wordless or rung.boxes or sheet.page is not None)):
            shown = set()
        elif wordless or rung.boxes:
            changed, head = change_between(old, new)
            shown = set(range(len(new))) - (changed or {min(head, len(new) - 1)})
        else:
            places = head_of_new_word(lexicon, before.word, rung) if sheet.page is None else set()
            if support == "high":
                stays = staying(before.word, rung)
                places = stays | places if len(stays | places) < len(rung.word) else stays
            stay = {place for place in places if (number, place + 1) not in riddle_boxes}
            holders = box_of_each_letter([box.letters for box in new]) if stay else []
            shown = set(holders).difference(box for place, box in enumerate(holders) if place not in stay)
        # The teacher asks which sound changed, so on a chain only high help shows that.
        is_dictated = wordless and not sheet.kind.has_pictures
        is_marked = wordless and support in (("high",) if is_dictated else ("high", "medium"))
        if sheet.kind.has_pictures and sheet.grade == YOUNGEST[0] and support == "medium":
            shown = silent_e(lexicon, rung.word, new) - change_between(old, new)[0]
        row = row_for(lexicon, rung, new, shown, old if is_marked else ())
        if is_dictated and support == "low":
            row["boxes"] = evenly(row["boxes"])
        is_loose = support == "low" and not wordless
        if is_loose and (moves := moves_on(lexicon, before.word, rung)):
            row["instruction"] = loose_instruction(lexicon, moves)
        if before is start:
            row["start"] = given = row_for(lexicon, start, old, range(len(old)))
            given["spoken"] = lexicon.say(Message("The start word is {word}", word=given["answer"]))
        yield row


def with_word(sentence: str, word: str) -> str:
    opened = re.sub(r"(^|[.!?] |(?<!\S)\")___", lambda found: found[1] + capitalized(word), sentence)
    return opened.replace("___", word)


def open_row(lexicon: Lexicon, row: Row, wide: float) -> Row:
    shape = Shape(cells=[(0, wide, True)], span=wide, links=[], changed=[], gone=None)
    spoken = lexicon.say(Message("A space for the word"))
    return {**row, "boxes": shape, "letters": [row["answer"]], "given": [""], "spoken": spoken, "is_open": True}


def also_rows(lexicon: Lexicon, sheet: Sheet, support: str) -> Iterator[Row]:
    is_listed = bool(sheet.word_bank) or not sheet.day  # Or else they are words that one child is working on.
    for also in sheet.also:
        parts = also.parts if support != "low" else ()
        graphemes = [box.grapheme for box in tiles_of(lexicon, sheet, also.word)]
        boxes = boxes_for(lexicon.as_written(also.word, sheet.names), graphemes, fit_to_part(lexicon, also.word, parts))
        shown = [0] if support == "high" and len(boxes) > 1 else []
        rung = Rung(
            also.word,
            (),
            instruction_for(lexicon, also, support, sheet.names),
            also.clue,
            list_word=is_listed,
            parts=parts,
        )
        row: Row = {**row_for(lexicon, rung, boxes, shown), "also": True}
        if sheet.test:
            sentence = with_word(row["clue"], row["answer"])
            row = {**row, "instruction": "", "clue": "", "sum": "", "note": sentence, "list_word": False}
            yield open_row(lexicon, row, TEST_SPACE)
        else:
            yield open_row(lexicon, row, boxes_wide(also)) if also.choices else row


def rows_for(lexicon: Lexicon, sheets: Sequence[Sheet], support: str, wordless: bool) -> list[Row]:
    """All that the child writes on a page, numbered: the ladders, and then the words that are on none."""
    rows = [row for sheet in sheets for row in ladder_rows(lexicon, sheet, support, wordless)]
    rows += [row for sheet in sheets for row in also_rows(lexicon, sheet, support)]
    for number, row in enumerate(rows, 1):
        row["number"] = number
    return rows
