"""A document that is being edited, and what one request does to it. Its page says what the form's settings mean."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from laddergram.errors import LaddergramError, require_between
from laddergram.publishing import lexicon_for
from laddergram.recipes.editing import numbered_rows, other_clue, our_clues, with_clues_from, with_sheet, with_sheets
from laddergram.recipes.swapping import other_words
from laddergram.sheets.sheet import Also, Rung, Sheet, SheetFile
from laddergram.sheets.sheet_file import within_limits
from laddergram.text.message import Message
from laddergram.web import fields
from laddergram.web.documents.carried import NamedFile, as_field, file_as_field, opened, sheets_in, texts_in
from laddergram.web.documents.headings import with_heading
from laddergram.web.documents.own_edits import TITLE, OwnEdits, are_much_the_same, texts_on
from laddergram.web.documents.page import DocumentPage
from laddergram.web.fields import Fields

PUT_BACK = "put-back"  # The settings return to those that the sheets were made from.
OTHER_WORD = re.compile(r"words?-(?P<place>(?P<sheet>\d{1,3})\.(?P<rung>\d{1,3}))(?:-(?P<word>.+))?")


class EditedRow(NamedTuple):
    sheet: Sheet
    row: Rung | Also
    begins_ladder: bool
    place: str  # Its sheet's number on the page and its own on that sheet, as the buttons name it.


def with_typed(file: SheetFile, page: slice, sheets: Sequence[Sheet]) -> SheetFile:
    """Only the page that she typed on is held to the limits again."""
    try:
        return with_sheets(file, page, within_limits(SheetFile(tuple(sheets))).sheets)
    except LaddergramError:
        return within_limits(with_sheets(file, page, sheets))  # Its error gives the sheet's number in the whole file.


@dataclass
class Editor:
    page: DocumentPage
    form: dict[str, str]  # As it was typed, so that an error can give it back.
    made_from: dict[str, str]  # The settings that the sheets were made from.
    own_clues: dict[str, str]  # The teacher's, while ours stand in for them.
    upload_notes: Sequence[str]  # How the uploaded files were read.
    making_notes: Sequence[str]  # What the engine said as it made the sheets.
    own_edits: OwnEdits
    file: SheetFile | None = None
    offered: tuple[str, Sequence[str]] = ("", ())  # A word's place, and the others that could stand there.
    spare: Sequence[Sheet] = ()  # The sheets that a smaller count has set aside.
    shown: int = 0  # The printed page that is previewed and edited.
    notes: Sequence[str] = ()
    replaced: Literal["", "part", "all"] = ""  # What the page must offer to undo.
    are_edits_taken: bool = False  # Until they are, the page must show them as typed.

    @classmethod
    def from_fields(cls, page: DocumentPage, sent: Fields) -> Self:
        """Browsers keep documents as these fields, so their names are a saved format."""
        form = page.completed({name: text.replace("\r\n", "\n") for name, text in sent.items()})
        made_from = texts_in(form.get("made_from", ""))
        if form.get("sheets") and not made_from:  # The first release's form holds only a checksum there.
            made_from = page.shaping_fields(form)
        if form.get("sheets") and form.get("action") == PUT_BACK:
            form = page.completed(page.without_settings(form) | made_from)
        return cls(
            page,
            form,
            made_from=page.defaults | made_from,
            own_clues=texts_in(form.get("own_clues", "")),
            upload_notes=form.get("upload_notes", "").splitlines(),
            making_notes=form.get("making_notes", "").splitlines(),
            own_edits=OwnEdits.from_field(form.get("own_edits", "")),
        )

    def hidden_fields(self) -> dict[str, object]:
        return {
            "sheets": file_as_field(self.file),
            "edited": self.shown,
            "unasked": "1" if self.is_unasked else "",
            "made_from": as_field(self.made_from) if self.file else "",
            "spare": file_as_field(SheetFile(tuple(self.spare))),
            "own_clues": as_field(self.own_clues),
            "own_edits": self.own_edits.as_field(),
            "upload_notes": "\n".join(map(self.page.worded, self.upload_notes)),
            "making_notes": "\n".join(map(self.page.worded, self.making_notes)),
        }

    @property
    def action(self) -> str:
        """The button that was pressed."""
        return self.form.get("action", "")

    @property
    def is_unasked(self) -> bool:
        """Whether the page waits for its button before it makes anything."""
        return not (self.file or self.action or self.form.get("download")) and fields.is_on(self.form, "unasked")

    @property
    def is_stale(self) -> bool:
        """Whether the sheets are not those that the settings ask for, as after a refusal."""
        settings = (name for name in self.page.defaults if name != "drawn")  # That is the page's own note on a list.
        return bool(self.file) and any(self.made_from[name] != self.form[name] for name in settings)

    @property
    def is_long_work(self) -> bool:
        """Whether the request may make or print a whole book."""
        is_whole = not self.file or self.is_stale or self.action == "new" or self.action.startswith("download")
        return self.page.makes_books and not self.is_unasked and (is_whole or bool(self.form.get("download")))

    @property
    def shown_sheets(self) -> Sequence[Sheet]:
        """The sheet that is shown, or those that share its printed page."""
        return self.file.sheets[self.file.pages[self.shown]] if self.file else ()

    @property
    def rows(self) -> list[EditedRow]:
        """What the child writes on those sheets, in its printed order."""
        sheets = self.shown_sheets
        return [
            EditedRow(sheets[i], sheets[i].rows[n - 1], n == 1 and bool(sheets[i].rungs), f"{i}.{n}")
            for i, n in numbered_rows(sheets)
        ]

    def other_clue(self, sheet: Sheet, row: Rung | Also) -> str | None:
        return other_clue(lexicon_for(sheet), sheet, row, self.own_clues.get(self._clue_key(row), ""))

    def take_edits(self) -> None:
        """Open the sheets that the form carries, with the title and clues as they now stand in it."""
        if not (carried := self.form.get("sheets")):
            return
        self.file = file = opened(carried.encode(), Message("the form"), self.page.most_sheets)
        try:
            self.spare = sheets_in(self.form.get("spare", ""), self.page.most_sheets)
        finally:
            self._turn_to(file, "edited")  # The typed clues belong to that sheet, whatever else is wrong.
        titled = [replace(sheet, title=self.form.get("title", sheet.title)) for sheet in self.shown_sheets]
        self.file = with_typed(file, file.pages[self.shown], with_clues_from(self._clue, titled))
        self.are_edits_taken = True
        self._note_edits(before=file)

    def update(self, uploads: Mapping[str, NamedFile]) -> None:
        """Bring the sheets into line with the form."""
        if upload := uploads.get("sheet_file"):
            self._open(upload)
            return
        page, form, before = self.page, self.form, self.made_from
        if self.action == "new":
            page.forget_seed(form)
        page.follow_language(form, before if self.file else None)
        upload_notes = page.read_controls(form, uploads)
        if self.is_unasked:
            return
        if self.file is None or self.action == "new" or page.needs_new_ladders(before, form):
            self._remake_all()
        else:
            self._revise(self.file)
        if upload_notes or page.uploaded_text(before) != page.uploaded_text(form):
            self.upload_notes = upload_notes
        self.made_from = page.shaping_fields(form)
        self._note_edits()
        self.notes = self.upload_notes or page.notes(form)

    def turn_page(self) -> None:
        """To the sheet whose thumbnail or tab is chosen. That works even while a setting is refused."""
        if self.file:
            self._turn_to(self.file, "turn_to" if "turn_to" in self.form else "day")

    def _note_edits(self, typed: Collection[tuple[str, str]] = (), before: SheetFile | None = None) -> None:
        """What she typed is given, or is all that differs from the file `before`."""
        if self.file and (words := self.page.own_words(self.made_from)):
            typed = texts_on(self.file) - texts_on(before) if before else typed
            self.own_edits = self.own_edits.noting(words, self.file, typed)

    def _remake_all(self) -> None:
        """With much the same words of her own, it is still the document that she was working on."""
        words = self.page.own_words(self.form)
        self._replace_all(self.own_edits.applied(words, self._made()))
        if self.replaced and self.action != "new" and are_much_the_same(words, self.page.own_words(self.made_from)):
            self.replaced = "part"

    def _with_other_word(self, file: SheetFile) -> SheetFile:
        """The button `words-0.3` asks what could stand on a page's first ladder's third rung. `word-0.3-cord` picks."""
        if not (asked := OTHER_WORD.fullmatch(self.action)):
            return file
        page, place = file.pages[self.shown], int(asked["rung"])
        index = page.start + int(asked["sheet"])
        if index >= page.stop or not file.sheets[index].rungs or place > len(file.sheets[index].rungs):
            return file
        choices = other_words(lexicon_for(file.sheets[index]), file.sheets[index], place)
        if asked["word"] in choices:
            return with_sheet(file, index, choices[asked["word"]])
        on_page = {word for sheet in file.sheets[page] for word in sheet.words}
        self.offered = asked["place"], sorted(choices.keys() - on_page)
        return file

    def _turn_to(self, file: SheetFile, name: str) -> None:
        self.shown = min(fields.number(self.form, name) or 0, len(file.pages) - 1)

    def _clue_key(self, row: Rung | Also) -> str:
        return f"{self.shown} {row.word}"

    def _clue(self, number: int, sheet: Sheet, row: Rung | Also) -> str:
        """The clue as it is typed, or the other one if she asked for that."""
        row = replace(row, clue=self.form.get(f"clue-{number}", row.clue))
        if self.action != f"other-clue-{number}":
            return row.clue
        if row.clue.strip() and row.clue not in our_clues(lexicon_for(sheet), sheet, row):
            self.own_clues[self._clue_key(row)] = row.clue
        return self.other_clue(sheet, row) or row.clue

    def _open(self, upload: NamedFile) -> None:
        file = opened(upload.data, upload.name, self.page.most_sheets)
        self.page.follow_file(self.form, file)
        self._replace_all(file)
        self.made_from, self.upload_notes = self.page.shaping_fields(self.form), ()
        self._note_edits([(name, text) for name, text in texts_on(file) if name.startswith(TITLE.format(""))])
        self.notes = [Message("opened {name}.", name=upload.name)]

    def _made(self) -> SheetFile:
        self.page.count(self.form)  # Too many are refused before any is made.
        file = self.page.make(self.form)
        what = Message("the number of sheets that these settings take")
        require_between(what, len(file.pages), 1, self.page.most_sheets)
        return file

    def _replace_all(self, file: SheetFile) -> None:
        self.replaced = "all" if self.file else ""
        self.file, self.shown = replace(file, notes=()), 0
        self.spare, self.own_clues, self.making_notes = (), {}, file.notes

    def _revise(self, file: SheetFile) -> None:
        """The changes that leave the other ladders, and their edits, as they are."""
        revised = self._with_other_word(self.page.revise(self.made_from, self.form, file))
        revised = with_heading(revised, self.shown, self.action)
        if self.action == "other-ladder":
            revised = self.page.remake(self.form, revised, revised.pages[self.shown].start)
        count = self.page.count(self.form)
        is_list = any(sheet.kind.is_for_a_list for sheet in revised.sheets)  # Its short sheets make up its pages.
        self.file = revised if count is None or is_list else self._resized(revised, count)
        self.replaced = "" if revised == file else "part"
        self.turn_page()

    def _resized(self, file: SheetFile, count: int) -> SheetFile:
        sheets = (*file.sheets, *self.spare)
        if count > len(sheets):
            sheets += self.page.more_sheets(self.form, sheets, count)
        self.spare = sheets[count:]
        return replace(file, sheets=sheets[:count])
