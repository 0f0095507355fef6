"""A run of a grade's ladders, or the pages for a spelling list."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, cycle, islice
from random import Random
from typing import Annotated, Self

from laddergram.engine.generate import generate
from laddergram.engine.history import History
from laddergram.engine.widening import notes_on_wide_steps
from laddergram.errors import Advice, Refusal, WayOut, require_between
from laddergram.files import FilePath
from laddergram.languages.entry import TOP_GRADE, Grade, parse_grade
from laddergram.languages.spellings import spelled_elsewhere
from laddergram.options import WHOLE, Option, file_or
from laddergram.progress import counting
from laddergram.reading.lists.entries import LadderSource, OwnLadder, SpellingList
from laddergram.reading.lists.named import NAMED_LISTS, name_of
from laddergram.recipes.editing import list_on, with_sheet
from laddergram.recipes.heading import ART, TITLE, Heading
from laddergram.recipes.joining import Joiner
from laddergram.recipes.labels import true_labels
from laddergram.recipes.own_ladder import LADDER, finished, given_ladder, sheet_for
from laddergram.recipes.refusals import why_no_sheet
from laddergram.recipes.request import VERY_LONG, LadderRequest
from laddergram.recipes.settings import Settings
from laddergram.sheets.kinds import CLUED, PICTURES, SPELLING
from laddergram.sheets.repeats import notes_on_answers, notes_on_avoided
from laddergram.sheets.sheet import MOST_SHEETS, Sheet, SheetFile
from laddergram.text.message import Message

WEEK, WEEKS_TRIED = 5, 4

WORDS = Option(
    file_or(SpellingList),
    Message("Your spelling list"),
    "A spelling list: text, an office file, a PDF or a name such as england-2. --count 5 makes it a week.",
    "FILE|NAME",
    excludes=("start", "goal", "theme", "skill", "focus", "parts", "pictures", "ladder"),
    because=Message("a spelling list decides the sheets."),
    reads_files=True,
)
LIST_WEEK = Option(
    WHOLE,
    Message("Week"),
    "With --words, the week to take from a file of several.",
    needs="words",
    because=Message("a week is chosen from a spelling list."),
)


OWN_LADDER = LADDER._replace(excludes=("start", "goal", "theme", "skill", "focus", "parts", "moves", "rungs", "count"))


@dataclass(frozen=True, kw_only=True)
class LadderSettings(LadderRequest, Settings):
    kinds = (CLUED, PICTURES, SPELLING)

    title: Annotated[str | None, TITLE] = None
    art: Annotated[str | None, ART] = None
    ladder: Annotated[LadderSource, OWN_LADDER] = None

    @cached_property
    def own_ladder(self) -> OwnLadder | None:
        return given_ladder(self.ladder)

    def notes_on_input(self) -> list[str]:
        return self.own_ladder.report() if self.own_ladder else []

    def make(self, used: Sequence[Sheet] = ()) -> SheetFile:
        heading = Heading.chosen(self.title, self.art)
        file = self._sheets(used)
        return replace(file, sheets=tuple(map(heading.on, file.sheets)))

    def _sheets(self, used: Sequence[Sheet]) -> SheetFile:
        if self.own_ladder:
            joiner, title = Joiner(self.audience), self.lexicon.say(Message("Word Ladder"))
            return finished(joiner, sheet_for(joiner, self.own_ladder, title), bool(self.pictures))
        require_between(Message("the number of sheets"), self.count, 1, MOST_SHEETS)
        request = self._at_a_grade_that_works()
        sheets = request._some_ladders(used)
        if not (sheets or used):
            if not request.example:
                raise why_no_sheet(request)
            if request.avoided:
                cause = Message("the earlier sheets hold every ladder that we found.")
                raise Refusal(cause, WayOut("leave out", "avoid_sheets"))
            sheets = list(request.example.sheets)  # This seed was unlucky.
        sheets, on_aim = true_labels(request.recipe, sheets)
        notes = (*on_aim, *request._notes(sheets))
        sheets = list(islice(cycle(sheets), self.count))  # A request that allows only a few ladders gets them in turn.
        return SheetFile(tuple(sheets), notes=(*notes, *notes_on_avoided(sheets, request.avoided)))

    def _at_a_grade_that_works(self) -> Self:
        """With no grade named, the first from the usual one that has words enough for what else is asked."""
        if (
            self.grade is not None
            or self.year is not None
            or not (self.parts or self.focus or self.moves or self.pictures)
        ):
            return self
        loaded = replace(self, avoid_sheets=self.avoided)
        requests = [loaded.at_grade(grade) for grade in range(self.level, TOP_GRADE + 1)]
        # A very long ladder is slow to rule out, and what the top grade cannot fill no other can.
        is_in_vain = self.length > VERY_LONG and not requests[-1].whole_example
        whole = (one for one in requests if not is_in_vain and one.whole_example)
        return next(whole, None) or next((one for one in reversed(requests) if one.example), self)

    def _history_with(self, used: Sequence[Sheet]) -> History:
        history = self.history()
        for sheet in used:
            history.add(sheet)
        return history

    def _ladders(self, history: History, rng: Random) -> Iterator[Sheet]:
        """The rules widen for the teacher's ends, never for the sake of one more sheet."""
        widening = None
        while made := generate(self.recipe, self.relaxations(history, widening), history, rng):
            (sheet,), widening = made.sheets, made.rules.widening
            history.add(sheet)
            yield sheet

    def _some_ladders(self, used: Sequence[Sheet]) -> list[Sheet]:
        """Pictures are so few that a week's first sheets can strand its last, and then we begin again."""
        rng = Random(self.seed)
        for _ in range(WEEKS_TRIED if self.pictures and self.count <= WEEK else 1):
            sheets = list(counting(self._ladders(self._history_with(used), rng), self.count))
            if len({word for sheet in sheets for word in sheet.answers}) == len(sheets) * self.length:
                break
        return sheets

    def _notes(self, sheets: Sequence[Sheet]) -> tuple[str, ...]:
        notes = notes_on_wide_steps(self.lexicon, sheets)
        if any(one.is_much_like(other) for one, other in combinations(sheets, 2)):
            alike = Message("this request leaves few words to choose from, so some sheets share most of their answers.")
            return (*notes, alike)
        return notes if self.start or self.goal else (*notes, *notes_on_answers(sheets))

    def with_other_ladder(self, file: SheetFile, index: int, rng: Random) -> SheetFile | None:
        old = file.sheets[index]
        request = replace(self, ladder=None, rungs=len(old.rungs), pictures=old.kind.has_pictures)
        request = request.at_grade(parse_grade(old.grade))
        new = next(request._ladders(request._history_with(file.sheets), rng), None)
        return with_sheet(file, index, new) if new else None


@dataclass(frozen=True, kw_only=True)
class WorksheetSettings(LadderSettings):
    """The planner of a list's pages is imported only for a list, so that an ordinary worksheet starts quickly."""

    words: Annotated[FilePath | SpellingList | None, WORDS] = None
    week: Annotated[int | None, LIST_WEEK] = None

    def implied_language(self) -> str | None:
        name = name_of(self.words)
        return NAMED_LISTS[name].language if name else super().implied_language()

    @property
    def level(self) -> Grade:
        if (name := name_of(self.words)) and self.grade is None and self.year is None:
            return replace(self, year=NAMED_LISTS[name].year).level
        return super().level

    @cached_property
    def spelling_list(self) -> SpellingList | None:
        if not isinstance(self.words, str | os.PathLike):
            return self.words
        from laddergram.reading.lists.reader import load_spelling_list

        return load_spelling_list(self.words, self.week)

    def notes_on_input(self) -> list[str]:
        if not self.spelling_list:
            return super().notes_on_input()
        notes = self.spelling_list.report()
        if self.spelling_list.weeks and self.week is None:
            notes.append(Advice(Message("this list has several weeks."), WayOut("give", "week", "N")))
        return notes

    def _sheets(self, used: Sequence[Sheet]) -> SheetFile:
        if self.spelling_list is None:
            return super()._sheets(used)
        from laddergram.recipes.spelling.whole_list import sheets_for_list

        file = sheets_for_list(self, self.spelling_list, Random(self.seed), self.count)
        is_unnamed = self.language is None and self.implied_language() is None
        advice = spelled_elsewhere(entry.word for entry in self.spelling_list.entries if is_unnamed)
        return replace(file, notes=(*advice, *file.notes, *notes_on_avoided(file.sheets, self.avoided)))

    def with_other_ladder(self, file: SheetFile, index: int, rng: Random) -> SheetFile | None:
        old = file.sheets[index]
        if not old.kind.is_for_a_list:
            return LadderSettings.with_other_ladder(replace(self, words=None, week=None), file, index, rng)
        from laddergram.recipes.spelling.whole_list import with_other_page

        request = replace(self, pictures=False).at_grade(parse_grade(old.grade))
        return with_other_page(file, index, request, list_on(self.lexicon, file), rng)
