"""/worksheets. One form holds everything, so an error can always give it back as it was typed."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from laddergram.errors import LaddergramError
from laddergram.web.desk import DEFAULTS, MOST_SHEETS, Desk
from laddergram.web.downloads import download, preview
from laddergram.web.gate import Gate, status_of
from laddergram.words.vocabulary import GRADE_NAMES
from laddergram.worksheets import sheet
from laddergram.worksheets.checker import Fault, check_sheets
from laddergram.worksheets.editing import other_clue
from laddergram.worksheets.themes import themes

GATE = Gate(working=2, waiting=5)
DOWNLOADS = {f"download-{kind}": f".{kind}" for kind in ("pdf", "png", "txt", "json")}


def page() -> ResponseReturnValue:
    desk = Desk(DEFAULTS | request.values.to_dict())
    pictures: list[str] = []
    faults: list[Fault] = []
    error = None
    try:
        desk.take_edits()
        with GATE.entered():
            try:
                desk.update(request.files.get("sheet_file"), request.files.get("list_file"))
                if desk.file and (suffix := DOWNLOADS.get(desk.form.get("action", ""))):
                    return download(desk.file, suffix, desk.style)
            except LaddergramError as refusal:
                error = refusal
            if desk.file:
                faults = check_sheets(desk.file.sheets)
                pictures = preview(desk.file, desk.day, desk.style)
    except LaddergramError as refusal:
        error = error or refusal
    return render_template(
        "worksheets.html",
        desk=desk,
        error=error,
        pictures=pictures,
        faults=faults,
        other_clue=other_clue,
        grades=GRADE_NAMES,
        themes=themes(),
        limits=sheet,
        most_sheets=MOST_SHEETS,
    ), status_of(error)
