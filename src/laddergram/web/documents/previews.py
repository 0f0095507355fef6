"""Sheets as pictures for the page, from the same typesetting as the PDF."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from laddergram.printing.codes import page_in, puzzle_in
from laddergram.printing.pages import numbered_pages
from laddergram.printing.style import Style
from laddergram.printing.typeset import typeset, typeset_cover, typeset_puzzles
from laddergram.printing.typesetter import typesetter
from laddergram.publishing import example_for, lexicon_for
from laddergram.sheets.sheet import MOST_DAYS, Sheet, SheetFile

PREVIEW_PPI, PUZZLE_PPI, THUMBNAIL_PPI = 120, 240, 28
MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml"}
HELD_HEADER = "Laddergram-Pictures"  # The mark of those that a browser has, or that an answer leaves out.


class Preview(NamedTuple):
    """Each picture is an address, or is empty if the browser has it already."""

    pictures: Sequence[str] = ()
    thumbnails: Mapping[int, str] = {}  # In a book, by the index of their pages.
    mark: str = ""  # It stands for the cover and the other days' thumbnails, which an edit leaves as they were.


def as_address(picture: bytes) -> str:
    return f"data:{MEDIA_TYPES[typesetter().screen_format]};base64,{b64encode(picture).decode()}"


@lru_cache(maxsize=2 * MOST_DAYS)
def thumbnail(sheets: tuple[Sheet, ...], number: int, style: Style) -> bytes:
    page = page_in(style, lexicon_for(sheets[0]), sheets, number)
    return typeset([page], replace(style, key=False), typesetter().screen_format, THUMBNAIL_PPI)[0]


def preview(file: SheetFile, index: int, style: Style, of_key: bool, held: str) -> Preview:
    """One of a file's pages, or its key. A book begins with its cover, and shows the rest of the week small."""
    pages, kind = numbered_pages(file.sheets), typesetter().screen_format
    sheets, number = pages[index]
    lexicon = lexicon_for(sheets[0])
    if sheets[0].kind.is_puzzle:
        puzzle = puzzle_in(style, lexicon, sheets[0], number)
        return Preview([as_address(typeset_puzzles([puzzle], replace(style, key=of_key), kind, PUZZLE_PPI)[-1])])
    page = page_in(style, lexicon, sheets, number)
    own = list(map(as_address, typeset([page], replace(style, key=False), kind, PREVIEW_PPI)))
    shown = list(map(as_address, typeset([page], style, kind, PREVIEW_PPI)[len(own) :])) if of_key else own
    if not file.is_book:
        return Preview(shown)
    cover = []
    if not (index or of_key):
        cover = typeset_cover(lexicon, file.sheets, example_for(file.sheets[0]), style, kind, PREVIEW_PPI)
    week = [i for i, (others, _) in enumerate(pages) if others[0].week == sheets[0].week]
    near = sorted(sorted(week, key=lambda i: abs(i - index))[:MOST_DAYS])  # A file may give its sheets no weeks.
    small = {i: thumbnail(tuple(pages[i][0]), pages[i][1], style) for i in near if i != index}
    mark = f"{index}-{crc32(b''.join([*cover, *small.values()]))}"

    def sent(picture: bytes) -> str:
        return "" if mark == held else as_address(picture)

    return Preview([*map(sent, cover), *shown], {i: own[0] if i == index else sent(small[i]) for i in near}, mark)
