"""Sheets as a download."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from laddergram.errors import LaddergramError
from laddergram.files import require_size
from laddergram.printing.output import FORMATS, TYPESET, names_for, usual_name
from laddergram.printing.style import SUPPORTS, Style
from laddergram.publishing import render
from laddergram.sheets.sheet import MOST_BOOK_SHEETS, SheetFile
from laddergram.sheets.sheet_file import LARGEST_FILE
from laddergram.text.message import Message
from laddergram.web.documents.carried import NamedFile
from laddergram.words.letters import unaccented

LONGEST_NAME = 50
MOST_TYPESET = 1_000  # Rungs in one file. Typst holds every page at once, and a server has others to serve.
MOST_IN_A_BOOK = 10 * MOST_BOOK_SHEETS
EVERY_LEVEL, SCRIPT = "levels", "script"
DOWNLOADS = (*(suffix[1:] for suffix in FORMATS), EVERY_LEVEL, SCRIPT)


def download(file: SheetFile, title: str, what: str, style: Style) -> NamedFile:
    """One file, or a zip of several."""
    stem = stem_for(title) or usual_name(file).stem
    if what == SCRIPT:
        return NamedFile(f"{stem}-script.pdf", render(file, ".pdf", replace(style, script=True))[0])
    if what == EVERY_LEVEL:
        files = [one for level in SUPPORTS for one in files_for(file, stem, ".pdf", replace(style, support=level))]
        return zipped(f"{stem}-three-levels-of-help", files)
    files = files_for(file, stem, f".{what}", style)
    return zipped(f"{Path(files[0].name).stem}-pictures", files) if files[1:] else files[0]


def stem_for(title: str) -> str:
    """Plain letters and digits alone, so that no title can say anything in a header or a path."""
    words = re.findall("[a-z0-9]+", unaccented(title.lower()).replace("'", ""))
    return "-".join(words)[:LONGEST_NAME].rstrip("-")


def files_for(file: SheetFile, stem: str, suffix: str, style: Style) -> list[NamedFile]:
    rungs = sum(len(sheet.rows) for sheet in file.sheets)
    is_puzzle = file.sheets[0].kind.is_puzzle
    most = MOST_IN_A_BOOK if file.is_book and suffix == ".pdf" else MOST_TYPESET
    if suffix in TYPESET and rungs > most and not (is_puzzle and suffix == ".pdf"):
        raise LaddergramError(
            Message(
                "these sheets have {rungs:,} rungs in all, and the limit for one PDF or set of pictures in the browser "
                "is {most:,}. Ask for fewer sheets at a time.",
                rungs=rungs,
                most=most,
            )
        )
    contents = render(file, suffix, style)
    if suffix == ".json":
        require_size(len(contents[0]), LARGEST_FILE, Message("the sheet file"))  # What is saved must open again.
    else:
        stem += "" if is_puzzle and style.support != "high" else f"-{style.support}-help"
        if style.is_plain:
            stem += "-plain"
        if style.large_print:
            stem += "-large-print"
        if not style.key:
            stem += "-no-keys"
    names = names_for(Path(stem + suffix), len(contents))
    return [NamedFile(str(name), data) for name, data in zip(names, contents, strict=True)]


def zipped(stem: str, files: list[NamedFile]) -> NamedFile:
    archive = BytesIO()
    with ZipFile(archive, "w") as members:
        for name, data in files:
            members.writestr(name, data)
    return NamedFile(f"{stem}.zip", archive.getvalue())
