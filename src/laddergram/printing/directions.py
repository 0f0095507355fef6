"""An English page with its directions and instructions in a family's language too."""

from collections.abc import Iterator, Sequence
from functools import cache

from laddergram.files import lines_of
from laddergram.languages.lexicon import Lexicon
from laddergram.moves.wording import joined
from laddergram.printing.pages import FOR_THE_ADULT, Page, directions_for, help_on
from laddergram.printing.plain import made_plain
from laddergram.printing.rows import Row
from laddergram.printing.style import Style
from laddergram.sheets.instructions import message_of, moves_on
from laddergram.sheets.list_tasks import task_for
from laddergram.sheets.sheet import Sheet
from laddergram.text.catalogues import translated
from laddergram.text.message import Message
from laddergram.words.varieties import family_of, variety

FOR_THE_FAMILY = {
    "clues": Message(
        "For the family: the answers are English words. Ask your child to read each aloud and explain it."
    ),
    "pictures": Message("For the family: the answers are English words. They are upside down at the foot of the page."),
    "sounds": Message("For the family: the teacher dictates these English words. Ask your child to read them to you."),
}


@cache
def meanings_in(language: str) -> dict[str, str]:
    return dict(line.split(": ") for line in lines_of(variety(language).folder / "english-meanings.txt"))


def with_meanings(text: str, language: str) -> str:
    """A message whose word parts have their meanings in a language. They are data, and so in no catalogue."""
    if not isinstance(text, Message):
        return text
    slots = {
        name: with_meanings(slot, language) if isinstance(slot, str) else slot for name, slot in text.slots.items()
    }
    if isinstance(meaning := slots.get("meaning"), str):
        slots["meaning"] = meanings_in(language).get(meaning, meaning)
    return type(text)(text.template, text.plural, **slots)


def instructions_in(
    language: str, lexicon: Lexicon, sheets: Sequence[Sheet], printed: Sequence[str], support: str
) -> Iterator[str]:
    """One for each row. It names the exact change only if the row does. A step that no move fits has none."""
    steps = [(before, rung) for sheet in sheets for before, rung in zip(sheet.words, sheet.rungs, strict=False)]
    for (before, rung), instruction in zip(steps, printed, strict=False):
        if not (moves := moves_on(lexicon, before, rung)):
            yield ""
            continue
        said = message_of(lexicon, moves, instruction) or joined([move.category.wording for move in moves])
        yield translated(with_meanings(said, language), language)
    for sheet in sheets:
        yield from (translated(task_for(lexicon, also, support, sheet.names), language) for also in sheet.also)


def with_directions(page: Page, sheets: Sequence[Sheet], style: Style) -> Page:
    lexicon, language = page["lexicon"], style.directions
    if not language or language == family_of(lexicon.language):
        return page
    sheets = [made_plain(lexicon, sheet) if style.is_plain else sheet for sheet in sheets]
    support, _ = help_on(sheets[0], style.support)
    seconds = instructions_in(language, lexicon, sheets, [row["instruction"] for row in page["rows"]], support)
    rows: list[Row] = [
        {**row, "second": second if row["instruction"] and not page["wordless"] else ""}
        for row, second in zip(page["rows"], seconds, strict=True)
    ]
    directions = FOR_THE_ADULT[support] if page["layout"] == "pictures" else directions_for(sheets)
    return {
        **page,
        "rows": rows,
        "second_language": language,
        "second_directions": translated(directions, language),
        "for_family": translated(FOR_THE_FAMILY.get(page["layout"], FOR_THE_FAMILY["clues"]), language),
    }
