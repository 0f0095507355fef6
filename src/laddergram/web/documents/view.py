"""One request to a page of documents. The form holds everything, so an error can give it back as it was typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO

from flask import render_template, request, send_file
from flask.typing import ResponseReturnValue

from laddergram.errors import LaddergramError, excerpt
from laddergram.languages.loading import load_lexicon
from laddergram.printing.screen import link_for
from laddergram.printing.style import Style
from laddergram.publishing import all_faults, faults_of, lexicon_for
from laddergram.recipes.editing import as_printed, start_row
from laddergram.sheets import sheet
from laddergram.sheets.checker import Fault
from laddergram.text.message import Message
from laddergram.web import fields
from laddergram.web.documents.carried import RECENT_SHEETS, NamedFile, with_settings
from laddergram.web.documents.controls import Controls
from laddergram.web.documents.downloads import DOWNLOADS, download
from laddergram.web.documents.editor import Editor
from laddergram.web.documents.headings import picture_address, pictures_for
from laddergram.web.documents.page import STYLE_FIELDS, DocumentPage
from laddergram.web.documents.previews import HELD_HEADER, Preview, preview
from laddergram.web.host import BusyError, host, status_of

ACTIONS = {f"download-{what}": what for what in DOWNLOADS}
recent_faults = lru_cache(RECENT_SHEETS)(faults_of)


@dataclass
class Outcome:
    """What one request made: a download, or else what the page shows."""

    editor: Editor
    error: LaddergramError | None = None
    attachment: NamedFile | None = None
    faults: list[Fault] = field(default_factory=list)
    preview: Preview = field(default_factory=Preview)
    link: str = ""  # For a pupil to open the page that is shown,
    no_link: LaddergramError | None = None  # or why there is none.


def add_link(outcome: Outcome, style: Style, site: str) -> None:
    """A sheet that is too long for a link still prints."""
    sheets = outcome.editor.shown_sheets
    try:
        outcome.link = link_for(style, lexicon_for(sheets[0]), sheets, outcome.editor.shown + 1, site)
    except LaddergramError as refusal:
        outcome.no_link = refusal


def heavy_work(editor: Editor, uploads: Mapping[str, NamedFile], site: str, held: str) -> Outcome:
    """`download=pdf` gives the sheets that the form carries, as previewed. `action=download-pdf` first updates them."""
    outcome, as_previewed = Outcome(editor), editor.form.get("download")
    try:
        if not (editor.file and as_previewed):
            editor.update(uploads)
        if editor.file and (what := as_previewed or ACTIONS.get(editor.action)) in DOWNLOADS:
            printing = {field.name: editor.form[field.name] for field in STYLE_FIELDS.values()}
            file = with_settings(editor.file, editor.made_from | printing)
            return Outcome(
                editor, attachment=download(file, editor.page.title_of(file), str(what), editor.page.style(editor.form))
            )
    except LaddergramError as refusal:
        outcome.error = refusal
    except MemoryError:
        outcome.error = BusyError(Message("there was not enough memory for that. Nothing is lost: try fewer sheets."))
    try:
        if outcome.error:
            editor.turn_page()
        if editor.file:
            faults = all_faults(editor.file.sheets, recent_faults)
            outcome.faults = as_printed(editor.file, faults) if faults else []
            style = editor.page.style(editor.form)
            add_link(outcome, style, site)
            of_key = style.key and fields.is_on(editor.form, "show_key")
            outcome.preview = preview(editor.file, editor.shown, style, of_key, held)
    except LaddergramError as refusal:
        outcome.error = outcome.error or refusal
    return outcome


def with_language(page: DocumentPage, form: dict[str, str]) -> dict[str, str]:
    """A new document starts in the visitor's language, if the page has anything in it."""
    try:
        in_default = "sheets" in form or not page.offers(fields.preferred_language())
        return form | {"language": fields.language(form, is_made=in_default)}
    except LaddergramError:
        return form  # The editor refuses it, and gives the form back.


def view(page: DocumentPage) -> ResponseReturnValue:
    sent = request.values.to_dict()
    if page.makes_books and sent.keys() <= {"language"}:
        sent["unasked"] = "1"  # A book takes too long to make for someone who has only opened the page.
    editor = Editor.from_fields(page, with_language(page, sent))
    uploads = {
        name: NamedFile(excerpt(file.filename or ""), file.read()) for name, file in request.files.items() if file
    }
    held = request.headers.get(HELD_HEADER, "")
    try:
        editor.take_edits()
        run = host().run_books if editor.is_long_work else host().run_sheets
        outcome = run(heavy_work, editor, uploads, request.url_root, held)
    except LaddergramError as refusal:
        outcome = Outcome(editor, refusal)
    if outcome.attachment:
        return send_file(BytesIO(outcome.attachment.data), as_attachment=True, download_name=outcome.attachment.name)
    is_brief = bool(held) and outcome.preview.mark == held
    return shown(outcome), status_of(outcome.error), {HELD_HEADER: held} if is_brief else {}


def shown(outcome: Outcome) -> str:
    page, form = outcome.editor.page, outcome.editor.form
    language = fields.known_language(form)
    return render_template(
        page.template,
        **vars(outcome),
        page=page,
        form=form,
        controls=Controls(page.option_fields, form, page.disabled(form)),
        style_controls=Controls(STYLE_FIELDS, form),
        language=language,
        lexicon=load_lexicon(language),
        limits=sheet,
        start_row=start_row,
        pictures_for=pictures_for,
        picture_address=picture_address,
    )
