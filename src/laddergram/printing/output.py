"""Saving sheets in the format that a file's name asks for."""

from itertools import count
from os.path import lexists
from pathlib import Path

from laddergram.errors import LaddergramError
from laddergram.files import write_whole
from laddergram.printing.pages import Style, pages_for
from laddergram.printing.text import as_text
from laddergram.worksheets.sheet import SheetFile
from laddergram.worksheets.sheet_file import as_json

FORMATS = (".pdf", ".png", ".txt", ".json")
DEFAULT_NAME = Path("worksheet.pdf")


def require_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise LaddergramError(f"cannot tell the format of {path}. End its name in {', '.join(FORMATS)}.")


def names_for(path: Path, files: int) -> list[Path]:
    """The name asked for, then one for each further page of a PNG or volume of a PDF."""
    part = "page" if path.suffix.lower() == ".png" else "part"
    return [path, *(path.with_stem(f"{path.stem}-{part}-{number}") for number in range(2, files + 1))]


def unused_names(files: int) -> list[Path]:
    paths = (DEFAULT_NAME.with_stem(f"{DEFAULT_NAME.stem}-{n}") if n > 1 else DEFAULT_NAME for n in count(1))
    return next(names for path in paths if not any(map(lexists, names := names_for(path, files))))


def render(file: SheetFile, suffix: str, style: Style) -> list[bytes]:
    """One file's contents, or one for each page of a PNG and each volume of a very long PDF."""
    if suffix in (".json", ".txt"):
        return [(as_json(file) if suffix == ".json" else as_text(file.sheets, style)).encode()]
    from laddergram.printing.typeset import typeset

    return typeset(pages_for(file.sheets, style), style, "pdf" if suffix == ".pdf" else "png")


def save(file: SheetFile, path: Path | None, style: Style) -> list[Path]:
    """Write the sheets and name the files. With no path, write a PDF that replaces nothing."""
    require_format(path or DEFAULT_NAME)
    contents = render(file, (path or DEFAULT_NAME).suffix.lower(), style)
    names = names_for(path, len(contents)) if path else unused_names(len(contents))
    write_whole(dict(zip(names, contents, strict=True)))
    return names
