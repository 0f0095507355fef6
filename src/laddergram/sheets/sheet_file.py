"""The sheet file. Teachers edit it, so what is only a fault is left for the checker, and still opens."""

import json
import re
from collections.abc import Callable
from dataclasses import fields as dataclass_fields
from functools import partial
from typing import Any

from laddergram.errors import LaddergramError, Refusal, WayOut, excerpt, require_between
from laddergram.files import MEGABYTE, FilePath, decode, read_bytes, require_size
from laddergram.languages.entry import GRADE_NAMES, SYLLABLE, Box, parse_grade
from laddergram.reading.results import LONGEST_NAME
from laddergram.sheets.instructions import MOST_PARTS
from laddergram.sheets.json_fields import (
    Fields,
    field,
    list_word,
    number_field,
    numbered,
    others,
    sheet_word,
    text_field,
    text_in,
    typed,
    within,
    words_field,
)
from laddergram.sheets.kinds import PUZZLE
from laddergram.sheets.pdf_file import file_in_pdf, is_pdf
from laddergram.sheets.sheet import (
    LONGEST_TITLE,
    MOST_FADED,
    MOST_LETTERS,
    MOST_PUZZLE_RUNGS,
    MOST_RUNGS,
    MOST_SHEETS,
    PUZZLE_LEVELS,
    USUAL_LEVEL,
    AimKey,
    Also,
    Placement,
    Riddle,
    Rung,
    Saved,
    Sheet,
    SheetFile,
)
from laddergram.text.message import Message, listed, sentences
from laddergram.words.letters import fold
from laddergram.words.varieties import DEFAULT_LANGUAGE

SheetReader = Callable[[int, str, Fields], Sheet]  # As `sheet_from`.

NEWEST_FORMAT = 3
FINDINGS_FORMAT = 3
MOST_MEANINGS, LONGEST_MEANING = 12, 60  # So that their box leaves room for the ladder.
LONGEST_TAUGHT = 5_000
LARGEST_FILE = 20 * MEGABYTE
STRING = re.compile(r'(?<!\\)"(?:[^"\\]|\\.)*+"')  # Trying each escaped quote as a start would take minutes.
CURLY = re.compile("[\u201c\u201d]")
RUN_ON = re.compile(r'[\u201c\u201d][ ,:\[\]{}]{1,9}"\Z')  # Such a string, ended by the next one's opening quote.
NOT_A_SHEET_FILE = Message("{name} is not a sheet file: {why}")
MOST_AIMED_AT, LONGEST_RIDDLE_ANSWER = 60, 24
PUZZLE_KEYS = ("kind", "level", "start_clue", "order")
# The keys that each format brought. In an older file they are not ours: a teacher was free to add a "week" of her own.
LATER_KEYS: dict[int, dict[type[Saved], set[str]]] = {
    2: {
        Sheet: {
            "language",
            "start_boxes",
            "start_picture",
            "skill",
            "page",
            "also",
            "week",
            "day",
            "meanings",
            "taught",
            "book",
        },
        Rung: {"boxes", "picture", "parts"},
    },
    3: {
        Rung: {"syllables"},
        Sheet: {"start_syllables", "aim", "rule", "riddle", "art", "fade", "test", "pupil", *PUZZLE_KEYS},
        Also: {"parts", "choices"},
    },
}
AS_SYLLABLES = {"boxes": "syllables", "start_boxes": "start_syllables"}  # For boxes that each hold a syllable.
DEFAULTS: dict[type[Saved], dict[str, Any]] = {
    kind: {key.name: key.default for key in dataclass_fields(kind) if key.name != "added"}
    for kind in Saved.__subclasses__()
}


def keys_of(kind: type[Saved], version: int) -> set[str]:
    later = (keys.get(kind, ()) for brought_in, keys in LATER_KEYS.items() if brought_in > version)
    renamed = (AS_SYLLABLES[key] for key in AS_SYLLABLES if key in DEFAULTS[kind])
    return {*DEFAULTS[kind], *renamed, *(PUZZLE_KEYS if kind is Sheet else ())}.difference(*later)


def in_use(item: Saved) -> Fields:
    """An item's own fields, less those that it leaves at their defaults."""
    values = vars(item)
    used = {name: values[name] for name, default in DEFAULTS[type(item)].items() if values[name] != default}
    for key in AS_SYLLABLES:
        if key in used and all(box.sounds == SYLLABLE for box in used[key]):
            used[AS_SYLLABLES[key]] = [box.grapheme for box in used.pop(key)]
    return used


def format_for(file: SheetFile) -> int:
    """The lowest that has all its keys."""
    for version in range(FINDINGS_FORMAT if file.findings else 1, NEWEST_FORMAT):
        keys = {kind: keys_of(kind, version) for kind in DEFAULTS}
        if all(in_use(item).keys() <= keys[type(item)] for sheet in file.sheets for item in (sheet, *sheet.rows)):
            return version
    return NEWEST_FORMAT


def plain(value: Any, version: int) -> Any:
    """A value as JSON holds it. Most are text, which a book has too many of to spend a call on each."""
    if isinstance(value, Saved):
        fields = in_use(value)
        for key, item in fields.items():
            if not isinstance(item, str):
                fields[key] = dict(item) if key == "meanings" else plain(item, version)
        for key, item in value.added.items():
            fields[f"own_{key}" if key in keys_of(type(value), version) else key] = item
        return {"kind": PUZZLE.name} | fields if isinstance(value, Sheet) and value.kind.is_puzzle else fields
    if isinstance(value, AimKey):
        return {value.kind: value.names[0] if value.kind == "theme" else list(value.names)}
    if isinstance(value, (tuple, list)):
        return [item if isinstance(item, str) else plain(item, version) for item in value]
    return value


def as_fields(file: SheetFile, write_sheet: Callable[[Sheet, int], Fields] = plain) -> Fields:
    version = format_for(file)
    fields: Fields = {"format": version}
    # A book's title stands once, where it is easy to change.
    if title := file.sheets[0].book if len({sheet.book for sheet in file.sheets}) == 1 else "":
        fields["book"] = title
    fields["sheets"] = [dict(write_sheet(sheet, version)) for sheet in file.sheets]
    for sheet in fields["sheets"] if title else ():
        del sheet["book"]
    if file.placement:
        beside = file.placement.added.get("unplaced", {})
        unplaced = [{"word": word, "reason": why, **beside.get(word, {})} for word, why in file.placement.unplaced]
        fields["list"] = {**file.placement.added, "placed": list(file.placement.placed), "unplaced": unplaced}
    if file.findings:
        fields["findings"] = file.findings
    is_ours = {"book": version > 1, "findings": version >= FINDINGS_FORMAT}
    return fields | {f"own_{key}" if is_ours.get(key) else key: item for key, item in file.added.items()}


def as_json(file: SheetFile, in_ascii: bool = False) -> str:
    text = json.dumps(as_fields(file), indent=2, ensure_ascii=in_ascii) + "\n"
    return text.encode(errors="backslashreplace").decode()  # A key that is not ours may hold half of a character.


def within_limits(file: SheetFile) -> SheetFile:
    """Sheets that were built or edited elsewhere, held to a file's limits so that whatever is saved opens again."""
    return from_fields(as_fields(file))


def load_sheet_file(path: FilePath) -> SheetFile:
    return parse_sheet_file(read_bytes(path, LARGEST_FILE), str(path))


def parse_sheet_file(data: bytes, name: str, read_sheet: SheetReader | None = None) -> SheetFile:
    if is_pdf(data):
        data = file_in_pdf(data, name)
        require_size(len(data), LARGEST_FILE, name)
    text = decode(data, name)
    try:
        fields = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith(("{", "[")):
            cause = NOT_A_SHEET_FILE.fill(name=name, why=Message("it is not JSON."))
            raise Refusal(cause, WayOut("make one with", "save_sheets")) from None
        raise LaddergramError(NOT_A_SHEET_FILE.fill(name=name, why=why_not_json(text, error))) from None
    except RecursionError:
        raise LaddergramError(NOT_A_SHEET_FILE.fill(name=name, why=Message("it is nested too deeply."))) from None
    except ValueError:
        why = Message("it holds a number that is far too long.")
        raise LaddergramError(NOT_A_SHEET_FILE.fill(name=name, why=why)) from None
    with within(name):
        return from_fields(fields, read_sheet)


def why_not_json(text: str, error: json.JSONDecodeError) -> str:
    if error.msg == "Extra data":
        return Message("there is text after its last brace, at line {line}. Take that out.", line=error.lineno)
    # A string that a curly quote fails to close runs on to a later line, where the error is found.
    lines = text.split("\n")[: error.lineno]
    for number, line in enumerate(lines, 1):
        is_after_curly = number == error.lineno and RUN_ON.search(line[: error.colno - 1])
        if CURLY.search(STRING.sub("", line)) or is_after_curly:
            return Message('line {line} has a curly quote where JSON needs a straight one, ".', line=number)
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated") or text.rstrip()[-1] not in "}]":
        return Message("it is cut off, or lacks a closing mark, near line {line}. Use a whole copy.", line=error.lineno)
    if unclosed := next((number for number, line in enumerate(lines, 1) if '"' in STRING.sub("", line)), None):
        return Message("its JSON breaks at line {line}. Look for a missing or stray quote.", line=unclosed)
    why = Message("its JSON breaks at line {line}, column {column}. Look for a stray comma or quote.")
    return why.fill(line=error.lineno, column=error.colno)


def from_fields(value: Any, read_sheet: SheetReader | None = None) -> SheetFile:
    fields = typed(value, dict, Message("a sheet file"))
    version = field(fields, "format", int)
    if not 1 <= version <= NEWEST_FORMAT:
        cause = Message("this file has format {format}, and we read formats 1 to {newest}.")
        if version > 0:
            advice = Message("It is from a newer Laddergram: upgrade to open it.")
        else:
            advice = Message("There is no such format.")
        raise LaddergramError(sentences(cause.fill(format=excerpt(str(version)), newest=NEWEST_FORMAT), advice))
    saved = field(fields, "sheets", list)
    require_between(Message("the number of sheets"), len(saved), 1, MOST_SHEETS)
    ours = ("format", "sheets", "list", "book") if version > 1 else ("format", "sheets", "list")
    book = text_field(fields, "book", LONGEST_TITLE) if "book" in ours else ""
    read = partial(read_sheet or sheet_from, version, book)
    sheets = numbered(saved, Message("a sheet"), Message("sheet {number}"), read)
    spelling_list = field(fields, "list", dict, {})
    with within('"list"'):
        placement = placement_from(spelling_list) if spelling_list else None
    added = others(fields, ours)
    findings = typed(added.pop("findings", {}), dict, '"findings"') if version >= FINDINGS_FORMAT else {}
    return SheetFile(sheets, placement, findings=findings, added=added)


def split(fields: Fields, kind: type[Saved], version: int) -> tuple[Fields, Fields]:
    """Our keys, and the teacher's."""
    added = others(fields, keys_of(kind, version))
    return {key: value for key, value in fields.items() if key not in added}, added


def sheet_from(version: int, book: str, saved: Fields) -> Sheet:
    fields, added = split(saved, Sheet, version)
    if text_field(fields, "kind"):
        return puzzle_from(version, fields, added)
    added |= {key: fields[key] for key in PUZZLE_KEYS if fields.get(key)}
    rungs, also, grade = field(fields, "rungs", list), field(fields, "also", list, []), fields.get("grade")
    require_between(Message("the number of rungs"), len(rungs), 0 if also else 1, MOST_RUNGS)
    require_between(Message('the number of words under "also"'), len(also), 0, MOST_RUNGS)
    return Sheet(
        rungs=numbered(rungs, Message("a rung"), Message("rung {number}"), partial(rung_from, version)),
        title=text_field(fields, "title", LONGEST_TITLE),
        grade=GRADE_NAMES[parse_grade(grade if type(grade) is int else field(fields, "grade", str))],
        start=sheet_word(field(fields, "start", str)) if rungs else "",
        word_bank=words_field(
            fields, "word_bank", Message("the number of words in the word bank"), Message("a word of the word bank")
        ),
        names=words_field(fields, "names", Message("the number of words in the names"), Message("a word of the names")),
        language=text_field(fields, "language") or DEFAULT_LANGUAGE,
        start_boxes=boxes_field(fields, "start_boxes"),
        start_picture=text_field(fields, "start_picture"),
        skill=text_field(fields, "skill"),
        page=number_field(fields, "page", MOST_SHEETS),
        also=numbered(also, Message("a further word"), Message("further word {number}"), partial(also_from, version)),
        week=number_field(fields, "week", MOST_SHEETS),
        day=number_field(fields, "day", MOST_SHEETS),
        meanings=meanings_field(fields),
        taught=text_field(fields, "taught", LONGEST_TAUGHT),
        book=text_field(fields, "book", LONGEST_TITLE) or book,
        aim=aim_field(fields),
        rule=text_field(fields, "rule"),
        riddle=riddle_field(fields),
        art=text_field(fields, "art"),
        fade=number_field(fields, "fade", MOST_FADED),
        test=field(fields, "test", bool, False),
        pupil=text_field(fields, "pupil", LONGEST_NAME),
        added=added,
    )


def puzzle_from(version: int, fields: Fields, added: Fields) -> Sheet:
    if fold(fields["kind"]) != PUZZLE.name:
        raise LaddergramError(Message('"kind" must be "puzzle", or be left out.'))
    rungs, order = field(fields, "rungs", list), field(fields, "order", list, [])
    require_between(Message("the number of rungs in a puzzle"), len(rungs), 1, MOST_PUZZLE_RUNGS)
    require_between(Message('the number of "{key}"', key="order"), len(order), 0, MOST_RUNGS)
    if (level := fold(text_field(fields, "level")) or USUAL_LEVEL) not in PUZZLE_LEVELS:
        raise LaddergramError(Message('"level" must be one of {levels}.', levels=listed(PUZZLE_LEVELS)))
    return Sheet(
        rungs=numbered(rungs, Message("a rung"), Message("rung {number}"), partial(rung_from, version)),
        title=text_field(fields, "title", LONGEST_TITLE),
        grade=GRADE_NAMES[-1],
        start=sheet_word(field(fields, "start", str)),
        language=text_field(fields, "language") or DEFAULT_LANGUAGE,
        level=level,
        start_clue=text_field(fields, "start_clue"),
        order=tuple(typed(rung, int, Message('each of "order"')) for rung in order),
        added=added,
    )


def aim_field(fields: Fields) -> AimKey | None:
    if not (aim := field(fields, "aim", dict, {})):
        return None
    kind = next(iter(aim))
    if len(aim) > 1 or kind not in ("sounds", "parts", "theme"):
        raise LaddergramError(Message('"aim" must have one key: "sounds", "parts" or "theme".'))
    names = [field(aim, kind, str)] if kind == "theme" else field(aim, kind, list)
    require_between(Message('the number of things in "aim"'), len(names), 1, MOST_AIMED_AT)
    return AimKey(kind, tuple(text_in(name, Message('a name in "aim"'), LONGEST_MEANING) for name in names))


def is_box(value: Any) -> bool:
    return type(value) is list and len(value) == 2 and all(type(n) is int and 0 < n <= MOST_RUNGS for n in value)


def riddle_field(fields: Fields) -> Riddle | None:
    if not (riddle := field(fields, "riddle", dict, {})):
        return None
    with within('"riddle"'):
        letters = field(riddle, "letters", list)
        require_between(Message('the number of "letters"'), len(letters), 1, LONGEST_RIDDLE_ANSWER)
        if not all(map(is_box, letters)):
            raise LaddergramError(Message('each of "letters" must be a rung and a place in its word, such as [3, 1].'))
        return Riddle(
            text_field(riddle, "question"),
            text_field(riddle, "answer", LONGEST_RIDDLE_ANSWER),
            tuple((rung, place) for rung, place in letters),
            added=others(riddle, ("question", "answer", "letters")),
        )


def rung_from(version: int, saved: Fields) -> Rung:
    fields, added = split(saved, Rung, version)
    moves = field(fields, "moves", list, [])
    require_between(Message("the number of moves"), len(moves), 0, MOST_PARTS)
    return Rung(
        word=sheet_word(field(fields, "word", str)),
        moves=tuple(text_in(name, Message("a move")) for name in moves),
        instruction=text_field(fields, "instruction"),
        clue=text_field(fields, "clue"),
        list_word=field(fields, "list_word", bool, False),
        boxes=boxes_field(fields, "boxes"),
        picture=text_field(fields, "picture"),
        parts=parts_field(fields),
        added=added,
    )


def boxes_field(fields: Fields, key: str) -> tuple[Box, ...]:
    if syllables := field(fields, AS_SYLLABLES[key], list, []):
        require_between(Message('the number of "{key}"', key=AS_SYLLABLES[key]), len(syllables), 0, MOST_LETTERS)
        return tuple(Box(fold(text_in(one, Message("a syllable"), MOST_LETTERS)), SYLLABLE) for one in syllables)
    boxes = field(fields, key, list, [])
    require_between(Message('the number of "{key}"', key=key), len(boxes), 0, MOST_LETTERS)
    if any(type(box) is not list or len(box) != len(Box._fields) for box in boxes):
        message = Message('each of "{key}" must be a grapheme and its sounds, such as ["sh", "SH"].', key=key)
        raise LaddergramError(message)
    return tuple(
        Box(
            fold(text_in(letters, Message("a grapheme"), MOST_LETTERS)),
            text_in(sounds, Message("a sound"), MOST_LETTERS).upper(),
        )
        for letters, sounds in boxes
    )


def meanings_field(fields: Fields) -> tuple[tuple[str, str], ...]:
    meanings = field(fields, "meanings", dict, {})
    require_between(Message('the number of "{key}"', key="meanings"), len(meanings), 0, MOST_MEANINGS)
    return tuple(
        (text_in(part, Message("a part"), MOST_LETTERS + 2), text_in(meaning, Message("a meaning"), LONGEST_MEANING))
        for part, meaning in meanings.items()
    )


def parts_field(fields: Fields) -> tuple[str, ...]:
    parts = field(fields, "parts", list, [])
    require_between(Message("the number of parts"), len(parts), 0, MOST_LETTERS)
    return tuple(text_in(part, Message("a part"), MOST_LETTERS + 2) for part in parts)


def also_from(version: int, saved: Fields) -> Also:
    fields, added = split(saved, Also, version)
    choices = words_field(fields, "choices", Message("the number of choices"), Message("a choice"))
    word = list_word(field(fields, "word", str))
    return Also(word, text_field(fields, "clue"), parts_field(fields), choices, added=added)


def placement_from(fields: Fields) -> Placement:
    unplaced = [typed(entry, dict, Message("an unplaced word")) for entry in field(fields, "unplaced", list, [])]
    beside = {text_field(entry, "word"): others(entry, ("word", "reason")) for entry in unplaced}
    return Placement(
        tuple(text_in(word, Message("a placed word")) for word in field(fields, "placed", list, [])),
        tuple((text_field(entry, "word"), text_field(entry, "reason")) for entry in unplaced),
        added=others(fields, ("placed",)) | {"unplaced": beside},
    )
