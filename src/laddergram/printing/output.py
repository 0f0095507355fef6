"""Saving sheets in the format that a file's name asks for."""

from itertools import count
from pathlib import Path

from laddergram.errors import LaddergramError
from laddergram.files import write_whole
from laddergram.printing.pages import Style, pages_for
from laddergram.printing.text import as_text
from laddergram.worksheets.sheet import SheetFile
from laddergram.worksheets.sheet_file import as_json

FORMATS = (".pdf", ".png", ".txt", ".json")


def require_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise LaddergramError(f"cannot tell the format of {path}. End its name in {', '.join(FORMATS)}.")


def numbered(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def unused(path: Path) -> Path:
    """The first of a name and its numbered fellows that nothing has."""
    return next(name for n in count(1) if not ((name := numbered(path, n)).exists() or name.is_symlink()))


def render(file: SheetFile, suffix: str, style: Style) -> list[bytes]:
    """One file's contents, or one for each page of a PNG and each volume of a very long PDF."""
    if suffix in (".json", ".txt"):
        return [(as_json(file) if suffix == ".json" else as_text(file.sheets, style)).encode()]
    from laddergram.printing.typeset import typeset

    return typeset(pages_for(file.sheets, style), style, "pdf" if suffix == ".pdf" else "png")


def save(file: SheetFile, path: Path, style: Style) -> list[Path]:
    """Write the sheets and name the files. Any after the first get numbered names."""
    require_format(path)
    contents = render(file, path.suffix.lower(), style)
    files = {numbered(path, number): data for number, data in enumerate(contents, 1)}
    write_whole(files)
    return list(files)
