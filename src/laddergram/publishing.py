"""Sheets that are already made become faults and files: here alone, for the command, the pages and programs alike."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from laddergram.languages.lexicon import Lexicon
from laddergram.languages.loading import load_lexicon
from laddergram.printing import output
from laddergram.printing.screen import link_for
from laddergram.printing.style import Style
from laddergram.sheets.checker import Fault, faults_in
from laddergram.sheets.printable import unprintable_in
from laddergram.sheets.sheet import Sheet, SheetFile, sharing
from laddergram.sheets.unknown import unknown_in, was_asked_for
from laddergram.words.varieties import variety


def lexicon_for(sheet: Sheet) -> Lexicon:
    return load_lexicon(sheet.language)


def faults_of(sheet: Sheet, number: int, with_book: bool) -> list[Fault]:
    lexicon, sheet = lexicon_for(sheet), sheet if with_book else replace(sheet, book="")
    unknown = (one for one in unknown_in(lexicon, sheet, number) if not was_asked_for(sheet, one.rung))
    return [*faults_in(lexicon, sheet, number), *unprintable_in(sheet, number), *unknown]


def all_faults(sheets: Iterable[Sheet], check: Callable[[Sheet, int, bool], list[Fault]] = faults_of) -> list[Fault]:
    faults: list[Fault] = []
    titles: set[str] = set()
    for number, sheet in enumerate(sheets, 1):
        faults += check(sheet, number, not sheet.book or sheet.book not in titles)  # A book's title is checked once.
        titles.add(sheet.book)
    return sorted(faults, key=lambda fault: (fault.sheet, fault.rung))


def unchecked_part(made: SheetFile) -> SheetFile:
    """Each sheet of a new book has passed the checker already. Only its title has not, and the first sheet has that."""
    return SheetFile(made.sheets[:1]) if made.is_book else made


def unknown_words(sheets: Iterable[Sheet]) -> list[Fault]:
    """Those that are no fault, but may still be a slip of typing."""
    found = ((sheet, unknown_in(lexicon_for(sheet), sheet, number)) for number, sheet in enumerate(sheets, 1))
    return [one for sheet, unknown in found for one in unknown if was_asked_for(sheet, one.rung)]


def example_for(first: Sheet) -> Sheet:
    """The worked example of the book that begins with a sheet."""
    from laddergram.recipes.book import example

    return example.example_for(lexicon_for(first), first)


def links_to(sheets: Sequence[Sheet], site: str, style: Style, by_page: bool) -> list[str]:
    groups = sharing(sheets) if by_page else [[sheet] for sheet in sheets]
    return [link_for(style, lexicon_for(group[0]), group, number, site) for number, group in enumerate(groups, 1)]


def render(file: SheetFile, suffix: str, style: Style) -> list[bytes]:
    """One file's contents, or one for each page of a picture and each volume of a very long PDF."""
    style = replace(style, paper=style.paper or variety(file.sheets[0].language).paper)
    return output.render(lexicon_for, file, suffix, style, example_for)


def save(file: SheetFile, path: Path | None, style: Style) -> list[Path]:
    """Write the sheets and name the files. With no path, write a PDF that replaces nothing."""
    return output.write(render(file, output.format_of(path), style), path, output.usual_name(file))
