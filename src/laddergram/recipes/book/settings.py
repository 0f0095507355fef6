"""The options for a workbook, and the book that they come to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Annotated

from laddergram.engine.audience import for_grade
from laddergram.engine.history import History, Reuse
from laddergram.languages.entry import Grade, parse_grade
from laddergram.options import TEXT, WHOLE, Option
from laddergram.reading import lessons
from laddergram.reading.lessons import Lesson, Phonics
from laddergram.reading.sequences import LABELLED
from laddergram.reading.taught import parse_taught
from laddergram.recipes import phonics
from laddergram.recipes.book.days import FEWEST_RUNGS, Day, clued_day, picture_day
from laddergram.recipes.book.syllabus import aim_of
from laddergram.recipes.book.year import Calendar, Year, chain_day
from laddergram.recipes.chain import for_lesson
from laddergram.recipes.editing import with_sheet
from laddergram.recipes.phonics import SequenceSource, named_sequence
from laddergram.recipes.settings import DEFAULT_GRADE, PICTURE_GRADE, ClassOptions, Settings
from laddergram.sheets.json_fields import text_in
from laddergram.sheets.kinds import CHAIN, CLUED, PICTURE_CHAIN, PICTURES, SPELLING
from laddergram.sheets.printable import require_printable
from laddergram.sheets.repeats import notes_on_book
from laddergram.sheets.sheet import LONGEST_TITLE, MOST_DAYS, MOST_WEEKS, Sheet, SheetFile
from laddergram.sheets.titles import BOOK_OF_CHAINS, book_title_for
from laddergram.text.message import Message
from laddergram.words.varieties import Stage, chosen_grade, implied_language, variety, with_years

WEEKS, DAYS = 36, 5
FIRST_NEW_CLUE_GRADE = 3

SEQUENCE = phonics.SEQUENCE._replace(
    label=Message("A phonics year"),
    help="Or a phonics year: a sequence that `phonics --list` names, or your own file.",
    excludes=("grade", "year"),
    because=Message("a book follows a grade or a phonics sequence."),
)
WEEK_COUNT = Option(
    WHOLE, Message("Weeks"), "How many weeks.", most=MOST_WEEKS, called_with_value=Message("{value} weeks")
)
TITLE = Option(TEXT, Message("Title, for the cover"), "For the cover.", most=LONGEST_TITLE)


@dataclass(frozen=True, kw_only=True)
class BookSettings(ClassOptions, Settings):
    kinds = (CLUED, PICTURES, SPELLING, CHAIN, PICTURE_CHAIN)
    makes_books = has_script = True

    sequence: Annotated[SequenceSource, SEQUENCE] = None
    weeks: Annotated[int, WEEK_COUNT] = WEEKS
    days: Annotated[int, Option(WHOLE, Message("Sheets a week"), "How many sheets a week.", most=MOST_DAYS)] = DAYS
    title: Annotated[str | None, TITLE] = None

    def implied_language(self) -> str | None:
        return implied_language(self.year, self.sequence)

    @property
    def level(self) -> Grade:
        named = chosen_grade(self.grade, self.year)
        return DEFAULT_GRADE if named is None else parse_grade(named)

    @property
    def stage(self) -> Stage:
        """Two of England's years can share a grade's words, and each has its own syllabus."""
        schools = variety(self.lexicon.language)
        has_years = self.year is not None and schools == with_years()
        return schools.stage_called(str(self.year)) if has_years else schools.stage_of(self.level)

    @cached_property
    def lessons(self) -> lessons.Sequence | None:
        return Phonics(sequence=named_sequence(self.lexicon, self.sequence)).chosen_sequence(self.lexicon)

    @property
    def cover_title(self) -> str:
        """The teacher's own, or else one that says whom the book is for."""
        if title := " ".join(text_in(self.title or "", Message("the title"), LONGEST_TITLE).split()):
            return title
        if self.sequence is not None:
            return self.lexicon.say(BOOK_OF_CHAINS)
        return self.lexicon.say(
            book_title_for(self.stage if self.year is None else with_years().stage_called(self.year))
        )

    def _history(self, grade: Grade, prints_clues: bool) -> History:
        """The youngest have too few words for every clue to be new, though we try it for last year's sake."""
        has_new_clues = prints_clues and (grade >= FIRST_NEW_CLUE_GRADE or bool(self.avoided))
        return History(self.avoided, for_grade(self.lexicon, grade).clues if has_new_clues else None)

    def notes_on_input(self) -> list[str]:
        return list(self.lessons.notes) if self.lessons else []

    def make(self, used: Sequence[Sheet] = ()) -> SheetFile:
        calendar, title, pictures = Calendar(self.weeks, self.days), self.cover_title, self.level == PICTURE_GRADE
        require_printable([(Message("the book's title"), title)])
        history = self._history(self.level, prints_clues=not (pictures or self.lessons))
        year = Year(self.lexicon, calendar, history, Random(self.seed))
        if self.avoided:
            year.most_reuse = Reuse.MOST_OF_AN_AVOIDED_LADDER
        made = year.chains(self.lessons) if self.lessons else year.ladders(self.stage, pictures)
        sheets = tuple(replace(sheet, book=title) for sheet in made)
        has_new_clues = self.level >= FIRST_NEW_CLUE_GRADE and not self.lessons
        return SheetFile(sheets, notes=notes_on_book(sheets, self.avoided, has_new_clues))

    def with_other_ladder(self, file: SheetFile, index: int, rng: Random) -> SheetFile | None:
        """On the same topic, and by the same rules."""
        old = file.sheets[index]
        history = self._history(parse_grade(old.grade), old.kind.prints_clues)
        for sheet in sorted(file.sheets, key=lambda sheet: -abs((sheet.week or 0) - (old.week or 0))):
            history.add(sheet)
        history.begin_week(old.week or 1)
        calendar = Calendar(min(max(sheet.week or 1 for sheet in file.sheets), MOST_WEEKS), 1)
        day = self._day_like(old, calendar.season(min(old.week or 1, MOST_WEEKS)))
        new = Year(self.lexicon, calendar, history, rng).sheet_for(day)
        return with_sheet(file, index, replace(new, week=old.week, day=old.day, book=old.book)) if new else None

    def _day_like(self, old: Sheet, season: float) -> Day:
        lexicon, grade, rungs = self.lexicon, parse_grade(old.grade), max(FEWEST_RUNGS, len(old.rungs))
        if old.kind.is_chain:
            known = map(self.lessons.lesson, self.lessons.lessons) if self.lessons else ()
            taught = parse_taught(lexicon, old.taught)
            as_saved = Lesson(old.skill, taught, parse_taught(lexicon, old.aim.names if old.aim else (), taught))
            same = [one for one in known if old.skill.startswith(lexicon.say(LABELLED.fill(name=one.name, title="")))]
            lesson = next((one for one in same if len(same) == 1 or one.taught == taught), as_saved)
            return chain_day(for_lesson(lexicon, lesson), lesson, season, rungs, Reuse.THIS_WEEK)
        day_of = picture_day if old.kind.has_pictures else clued_day
        audience = for_grade(lexicon, grade, pictures=old.kind.has_pictures)
        return day_of(audience, aim_of(lexicon, old), season, rungs, (Reuse.RECENT_ANSWERS, Reuse.THIS_WEEK))
