"""A run of chains for what a class has been taught."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated

from laddergram.engine.generate import generate
from laddergram.engine.history import History, Reuse
from laddergram.errors import require_between
from laddergram.files import FilePath
from laddergram.languages.lexicon import Lexicon
from laddergram.options import NAMES, TEXT, WHOLE, Option, file_or
from laddergram.progress import counting
from laddergram.reading import lessons
from laddergram.reading.lessons import Lesson, Phonics, load_sequence
from laddergram.reading.lists.entries import LadderSource, OwnLadder
from laddergram.reading.taught import in_brief, needs, to_read_again
from laddergram.recipes import settings
from laddergram.recipes.chain import Chain, chain_for, for_lesson, names_of
from laddergram.recipes.chain_limits import Plan, plan_for, why_no_chain
from laddergram.recipes.editing import with_sheet
from laddergram.recipes.heading import TITLE, Heading
from laddergram.recipes.joining import Joiner
from laddergram.recipes.own_ladder import LADDER, finished, given_ladder, sheet_for
from laddergram.recipes.settings import Names, Settings, usual_rungs
from laddergram.sheets.kinds import CHAIN, PICTURE_CHAIN
from laddergram.sheets.sheet import MOST_RUNGS, MOST_SHEETS, Sheet, SheetFile
from laddergram.text.message import Message, plural
from laddergram.words.letters import fold
from laddergram.words.varieties import implied_language

SequenceSource = FilePath | lessons.Sequence | None

TAUGHT = Option(
    NAMES, Message("Or type them"), 'All that the class knows, such as "s a t p i n sh a_e ow:snow".', "GRAPHEMES"
)
SKILL = Option(TEXT, Message("Skill"), "Or a skill, such as short-a, digraphs or silent-e.", "NAME")
SEQUENCE = Option(
    file_or(lessons.Sequence),
    Message("Order of teaching"),
    "Or a program that --list names, such as ufli or little-wandle, or your school's own file.",
    "NAME|FILE",
    reads_files=True,
    called=Message("sequence"),
)
LESSON = Option(
    WHOLE,
    Message("Lesson"),
    "The lesson of the sequence that the class has reached.",
    called=Message("lesson"),
    called_with_value=Message("lesson {value}"),
)
FOCUS = Option(NAMES, Message("Focus, such as sh or a_e"), "What at least 6 rungs in 10 should practice.", "GRAPHEMES")


def named_sequence(lexicon: Lexicon, source: SequenceSource) -> str | lessons.Sequence | None:
    """The name of one of our sequences, or else what a school's own file holds."""
    if source is None or isinstance(source, lessons.Sequence):
        return source
    if isinstance(source, str):
        path = Path(source)
        if fold(source) in lexicon.sequences or not (path.suffix or path.parent.name or path.is_file()):
            return source
    return load_sequence(lexicon, source)


@dataclass(frozen=True, kw_only=True)
class ChainSettings(Settings):
    kinds = (CHAIN, PICTURE_CHAIN)
    has_script = True

    taught: Annotated[Names, TAUGHT] = None
    skill: Annotated[str | None, SKILL] = None
    sequence: Annotated[SequenceSource, SEQUENCE] = None
    lesson: Annotated[int | None, LESSON] = None
    focus: Annotated[Names, FOCUS] = None
    rungs: Annotated[int | None, settings.RUNGS] = None
    count: Annotated[int, settings.COUNT._replace(usual="1, or 5 with --script")] = 1
    pictures: Annotated[bool, settings.PICTURES] = False
    ladder: Annotated[LadderSource, LADDER._replace(excludes=("rungs", "count"))] = None
    title: Annotated[str | None, TITLE] = None

    def implied_language(self) -> str | None:
        return implied_language(sequence=self.sequence)

    @cached_property
    def phonics(self) -> Phonics:
        return Phonics(self.taught, self.skill, named_sequence(self.lexicon, self.sequence), self.lesson, self.focus)

    @cached_property
    def recipe(self) -> Chain:
        return chain_for(self.lexicon, self.phonics.chosen_lesson(self.lexicon), bool(self.pictures))

    @property
    def length(self) -> int:
        rungs = usual_rungs(self.pictures) if self.rungs is None else self.rungs
        require_between(Message("the number of rungs"), rungs, 1, MOST_RUNGS)
        return rungs

    @cached_property
    def plan(self) -> Plan:
        if found := plan_for(self.recipe, self.length):
            return found
        sequence = self.phonics.chosen_sequence(self.lexicon)
        raise why_no_chain(self.lexicon, self.recipe.lesson, sequence, self.recipe.pictures)

    @property
    def is_lesson_given(self) -> bool:
        return any(map(self.is_given, ("taught", "skill", "sequence")))

    @cached_property
    def own_ladder(self) -> OwnLadder | None:
        return given_ladder(self.ladder)

    def notes_on_input(self) -> list[str]:
        return [*self.phonics.notes(self.lexicon), *(self.own_ladder.report() if self.own_ladder else ())]

    def _own_chain(self, ladder: OwnLadder) -> SheetFile:
        """With no lesson named, the class is taken to know what her words need."""
        lexicon = self.lexicon
        needed = tuple(sorted({feature for word in ladder.words for feature in needs(lexicon).get(word, ())}))
        lesson = self.phonics.chosen_lesson(lexicon) if self.is_lesson_given else Lesson("", needed)
        joiner = Joiner(for_lesson(lexicon, lesson), by_sound=True)
        sheet = sheet_for(joiner, ladder, lexicon.say(Message("Word Chain")))
        if self.is_lesson_given:
            sheet = replace(sheet, skill=lexicon.say(lesson.label), taught=to_read_again(lexicon, lesson.taught))
        return finished(joiner, sheet, bool(self.pictures))

    def make(self, used: Sequence[Sheet] = ()) -> SheetFile:
        heading, file = Heading.chosen(self.title), self._sheets(used)
        return replace(file, sheets=tuple(map(heading.on, file.sheets)))

    def _sheets(self, used: Sequence[Sheet]) -> SheetFile:
        if self.own_ladder:
            return self._own_chain(self.own_ladder)
        require_between(Message("the number of sheets"), self.count, 1, MOST_SHEETS)
        sheets = tuple(counting(self._chains(used, Random(self.seed)), self.count))
        # A run is one week's work, so its chains share a label.
        label = self.recipe.label_for(self.recipe.held_by([sheet for sheet in (*used, *sheets) if sheet.aim]))
        sheets = tuple(replace(sheet, skill=label) if sheet.aim else sheet for sheet in sheets)
        return SheetFile(sheets, notes=tuple(self._shortfalls(sheets)))

    def _chains(self, used: Sequence[Sheet], rng: Random) -> Iterator[Sheet]:
        history, relaxations = History(self.avoided), list(self.plan.relaxations())
        if self.avoided:
            relaxations.insert(0, relaxations[0]._replace(reuse=Reuse.CLUES))
        for sheet in used:
            history.add(sheet)
        while True:
            (sheet,) = (generate(self.plan.chain, relaxations, history, rng) or self.plan.example).sheets
            history.add(sheet)
            yield sheet

    def _shortfalls(self, sheets: Sequence[Sheet]) -> Iterator[str]:
        lexicon, lesson, aim = self.lexicon, self.recipe.lesson, self.recipe.aim
        lengths, focus = [len(sheet.rungs) for sheet in sheets], in_brief(lexicon, lesson.focus)
        if max(lengths) < self.length and self.pictures:
            yield Message("the longest chain of pictures that we found in these sounds has {n} rungs.", n=max(lengths))
        elif max(lengths) < self.length:
            yield Message("the longest chain that we found in these sounds has {n} rungs.", n=max(lengths))
        elif min(lengths) < self.length:
            yield Message("some chains are shorter, so that each is new and each grapheme has its turn.")
        if aim and (reviews := sum(not sheet.aim for sheet in sheets)):
            yield plural(
                'few words with "{focus}" join up, so {n} chain is a review.',
                'few words with "{focus}" join up, so {n} chains are reviews.',
                reviews,
                focus=focus,
            )
        elif aim and self.plan.chain.aim:
            reached = {*names_of(self.plan.chain.aim.items), *self.recipe.held_by(sheets)}
            if lacking := [name for name in names_of(aim.items) if name not in reached]:
                yield Message('few words with "{focus}" join up, so no chain has them.', focus=" ".join(lacking))
        if new := [name for name in lesson.focus if name not in self.phonics.before_focus(lexicon).taught]:
            yield Message('the focus has "{focus}", so we took that as taught too.', focus=in_brief(lexicon, new))

    def with_other_ladder(self, file: SheetFile, index: int, rng: Random) -> SheetFile | None:
        old = file.sheets[index]
        as_saved = replace(self, taught=old.taught)
        chosen = replace(self if self.is_lesson_given else as_saved, ladder=None)
        if old.aim and not chosen.phonics.chosen_lesson(self.lexicon).focus:
            chosen = replace(chosen, focus=old.aim.names)
        chosen = replace(chosen, rungs=len(old.rungs))
        new = next(replace(chosen, pictures=old.kind.has_pictures)._chains(file.sheets, rng))
        label = old.skill if new.aim == old.aim else new.skill
        return None if new.words == old.words else with_sheet(file, index, replace(new, title=old.title, skill=label))
