"""Sheets as a download, and as pictures for the preview."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from flask import Response, send_file

from laddergram.printing.output import numbered, render, require_format
from laddergram.printing.pages import Style, pages_for
from laddergram.printing.typeset import typeset
from laddergram.worksheets.sheet import SheetFile

PREVIEW_PPI = 100
LONGEST_NAME = 50


def preview(file: SheetFile, day: int, style: Style) -> list[str]:
    """One sheet's pages, from the same typesetting as the PDF."""
    pages = typeset(pages_for(file.sheets, style)[day : day + 1], style, "png", PREVIEW_PPI)
    return [f"data:image/png;base64,{b64encode(page).decode()}" for page in pages]


def download(file: SheetFile, suffix: str, style: Style) -> Response:
    title = file.sheets[0].title if len(file.sheets) == 1 else ""
    # Letters and digits alone, so that no title can say anything in a header or a path.
    stem = "-".join(re.findall("[a-z0-9]+", title.lower().replace("'", "")))[:LONGEST_NAME] or "word-ladders"
    name = Path(stem + suffix)
    require_format(name)
    contents = render(file, name.suffix.lower(), style)
    if len(contents) == 1:
        return send_file(BytesIO(contents[0]), as_attachment=True, download_name=stem + name.suffix)
    archive = BytesIO()
    with ZipFile(archive, "w") as pictures:
        for number, picture in enumerate(contents, 1):
            pictures.writestr(str(numbered(Path(f"{stem}.png"), number)), picture)
    return send_file(BytesIO(archive.getvalue()), as_attachment=True, download_name=f"{stem}.zip")
