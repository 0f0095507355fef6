"""The options that shape a grade's ladders, and the recipe and rules that they come to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Annotated, Self

from laddergram.engine.audience import Audience, for_grade, for_skill, for_theme
from laddergram.engine.generate import Made, example
from laddergram.engine.history import History, Reuse
from laddergram.engine.rules import LONG, Effort, Rules, half
from laddergram.engine.widening import Widening, widenings
from laddergram.errors import LaddergramError, Refusal, WayOut, excerpt, require_between
from laddergram.languages.entry import GRADE_NAMES, Clue, Grade, parse_grade
from laddergram.languages.families import giveaways, words_in
from laddergram.options import FLAG, NAMES, TEXT, Option
from laddergram.reading.lists.names import is_typed_with_capital, names_among
from laddergram.reading.taught import parse_taught
from laddergram.recipes import settings
from laddergram.recipes.clued import Clued
from laddergram.recipes.pictures import Pictures
from laddergram.recipes.settings import ClassOptions, Names, names_in, usual_rungs
from laddergram.sheets.aims import PARTS, THEME, Aim, as_items, parts_aim, skill_aim, sounds_aim, theme_aim
from laddergram.sheets.checker import IN_SIGHT
from laddergram.sheets.json_fields import sheet_word
from laddergram.sheets.sheet import LONGEST_TEXT, MOST_RUNGS
from laddergram.text.message import Message
from laddergram.words.letters import Word, shout
from laddergram.words.varieties import chosen_grade, variety

USUAL = Effort(ends=8, attempts=3, spare_steps=50, drafts=6, patience=3)
ONE_START = USUAL._replace(attempts=20)
MANY_STARTS = USUAL._replace(ends=24)
FOR_MORE_THEME = Effort(ends=5, attempts=2, spare_steps=10, drafts=2, good_enough=2, width=3, patience=2)
EVERY_PICTURE = USUAL._replace(ends=400, attempts=1)  # The pictures not yet used are few, and may lie anywhere.
LESSER_ATTEMPTS = 2
LEFT_OUT = 0.12  # Long words have few neighbours, so many of their pairs join in only one way.
RUNGS_DRAFTED = 150  # A long ladder gets fewer drafts.
VERY_LONG = 30  # Rungs. A longer ladder gets fewer walks too, since each has more steps and each step is slower.

START = Option(
    TEXT,
    Message("Start word"),
    "The word that the child is given.",
    "WORD",
    called=Message("the start word"),
    called_with_value=Message("the start word {value}"),
)
GOAL = Option(
    TEXT,
    Message("Goal word"),
    "The word on the last rung.",
    "WORD",
    called=Message("the goal word"),
    called_with_value=Message("the goal word {value}"),
)
GOAL_CLUE = Option(
    TEXT,
    Message("Your own clue for the goal"),
    "Your clue for the goal, which may then be any word.",
    most=LONGEST_TEXT,
    needs="goal",
    because=Message("a clue was given for no goal."),
    called=Message("your own clue for the goal"),
)
THEME_NAME = Option(
    TEXT,
    Message("Theme"),
    "A theme or an occasion, such as weather, space or halloween.",
    "NAME",
    excludes=("start", "goal"),
    because=Message("a theme chooses both ends."),
    called=Message("the theme"),
)
WORD_PARTS = Option(
    NAMES,
    Message("Word parts"),
    'Word parts for 6 rungs in 10, such as "un- -ful port".',
    "PARTS",
    called=Message("the word parts"),
)
ONE_AIM = Message("a sheet has one aim.")
SKILL = Option(
    TEXT,
    Message("Skill"),
    "A skill for 6 rungs in 10, such as ai-ay or soft-c. --list shows them.",
    "NAME",
    excludes=("focus", "parts"),
    because=ONE_AIM,
)
FOCUS = Option(
    NAMES,
    Message("Spellings, such as ai ay"),
    'Or graphemes of your own choice, such as "ai ay".',
    "GRAPHEMES",
    excludes=("parts",),
    because=ONE_AIM,
)
MOVES = Option(
    NAMES,
    Message("Only these moves"),
    'The only moves to use, such as "add-prefix swap-prefix swap-base".',
    "NAMES",
    called=Message("the moves"),
)
ANY_SPELLING = Option(
    FLAG, Message("Allow irregular spellings"), "In K and grade 1, allow irregular words such as OF and FOUR."
)


@dataclass(frozen=True, kw_only=True)
class LadderRequest(ClassOptions):
    rungs: Annotated[int | None, settings.RUNGS] = None
    count: Annotated[int, settings.COUNT] = 1
    start: Annotated[str | None, START] = None
    goal: Annotated[str | None, GOAL] = None
    goal_clue: Annotated[str | None, GOAL_CLUE] = None
    theme: Annotated[str | None, THEME_NAME] = None
    skill: Annotated[str | None, SKILL] = None
    focus: Annotated[Names, FOCUS] = None
    parts: Annotated[Names, WORD_PARTS] = None
    moves: Annotated[Names, MOVES] = None
    pictures: Annotated[bool, settings.PICTURES] = False
    any_spelling: Annotated[bool, ANY_SPELLING] = False

    @property
    def level(self) -> Grade:
        if (named := chosen_grade(self.grade, self.year)) is not None:
            return parse_grade(named)
        if self.pictures:
            return settings.PICTURE_GRADE
        years, skill = self.lexicon.syllabus.years, "-".join((self.skill or "").lower().split())
        teaching = (stage.grade for stage in variety(self.lexicon.language).stages if skill in years[stage.short])
        return max(1, next(teaching, settings.DEFAULT_GRADE))

    @property
    def length(self) -> int:
        rungs = usual_rungs(self.pictures) if self.rungs is None else self.rungs
        require_between(Message("the number of rungs"), rungs, 1, MOST_RUNGS)
        return rungs

    def at_grade(self, grade: Grade) -> Self:
        return replace(self, grade=GRADE_NAMES[grade], year=None, language=self.lexicon.language)

    @cached_property
    def recipe(self) -> Clued:
        lexicon, typed = self.lexicon, (self.start, self.goal)
        start, goal = (None if end is None else sheet_word(end) for end in typed)
        self._vet_ends(start, goal)
        capitals = {
            end: is_typed_with_capital(text) for end, text in zip((start, goal), typed, strict=True) if end and text
        }
        pairs = [pair for pair in lexicon.pairs(self.level, self.theme) if goal in (None, pair.goal)]
        return (Pictures if self.pictures else Clued)(
            lexicon=lexicon,
            aim=self._aim,
            theme=lexicon.theme(self.theme) if self.theme else None,
            start=start,
            goal=goal,
            pairs=[pair._replace(top_clue=None) for pair in pairs] if self._own_clue else pairs,
            names=names_among(capitals, lexicon.language),
        )

    @property
    def _aim(self) -> Aim | None:
        """Beside another aim, a theme only chooses the ends."""
        if parts := names_in(self.parts):
            return parts_aim(self.lexicon, self.lexicon.syllabus.senses_meant(parts))
        if self.focus and (sounds := parse_taught(self.lexicon, self.focus)):
            return sounds_aim(self.lexicon, as_items(self.lexicon, sounds))
        if self.skill:
            return skill_aim(self.lexicon, self.skill)
        return theme_aim(self.lexicon, self.theme) if self.theme else None

    @cached_property
    def audience(self) -> Audience:
        recipe = self.recipe
        audience = for_grade(
            self.lexicon,
            self.level,
            pictures=bool(self.pictures),
            any_spelling=bool(self.any_spelling),
            ends=tuple(filter(None, (recipe.start, recipe.goal))),
            move_names=names_in(self.moves),
            studied=recipe.aim.words if recipe.aim and recipe.aim.kind == PARTS else frozenset(),
        )
        if recipe.theme and self.pictures:
            audience = audience.without(recipe.theme.without)
        elif self.theme:
            audience = for_theme(audience, self.theme)
        elif recipe.aim and recipe.aim.items and not self.pictures:
            audience = for_skill(audience, recipe.aim)
        if not (own := self._own_clue):
            return audience
        return replace(audience, clues=lambda word: [Clue(own)] if word == recipe.goal else audience.clues(word))

    @property
    def _own_clue(self) -> str:
        return " ".join((self.goal_clue or "").split())

    def _vet_ends(self, start: Word | None, goal: Word | None) -> None:
        if start in self.lexicon.objectionable:
            raise LaddergramError(Message("that start word is not fit for a child's sheet. Choose another."))
        if goal in self.lexicon.objectionable:
            raise LaddergramError(Message("that goal word is not fit for a child's sheet. Choose another."))
        if goal and goal == start:
            raise LaddergramError(
                Message("the start and the goal are the same word, and a sheet repeats none. Change one.")
            )
        if goal and self._own_clue:
            self._vet_own_clue(goal, self._own_clue)
        elif goal and not self.lexicon[goal].clues:
            cause = Message("{word} is not in the vocabulary, so it has no clue.", word=shout(goal))
            raise Refusal(cause, WayOut("give it one with", "goal_clue"), WayOut(Message("make it the start word")))

    def _vet_own_clue(self, goal: Word, clue: str) -> None:
        require_between(Message("the number of characters in the goal's clue"), len(clue), 1, LONGEST_TEXT)
        if found := giveaways(self.lexicon, goal, clue):
            problem = Message("the clue gives {word} away with {text}. Put ___ for it.")
            raise LaddergramError(problem.fill(word=shout(goal), text=excerpt(found[0])))
        if not self.lexicon.objectionable.isdisjoint(words_in(clue)):
            raise LaddergramError(Message("a word of the goal's clue is not fit for a child's sheet. Reword it."))

    @property
    def unpictured_ends(self) -> list[Word]:
        ends = (self.recipe.start, self.recipe.goal)
        return [end for end in ends if self.pictures and end and not self.lexicon[end].picture]

    def history(self) -> History:
        return History(self.avoided, None if self.pictures else self.audience.clues)

    def relaxations(self, history: History, widening: Widening | None = None) -> Iterator[Rules]:
        """The lesser faults come first: a repeat, a wide step, too little of the aim, and a spoiled answer."""
        standards = [(Reuse.NOTHING, MOST_RUNGS)]
        if history:
            standards += [(Reuse.RECENT_ANSWERS, MOST_RUNGS), (Reuse.CLUES, MOST_RUNGS)]
        if self.length > IN_SIGHT:
            standards.append((Reuse.CLUES, IN_SIGHT))
        alike = [(Reuse.THIS_WEEK, IN_SIGHT)] if history else []
        for some in (standards, alike, [(Reuse.THIS_WEEK, 0)]):
            for least in self._leasts():
                wider = self._widenings() if widening is None else [widening]
                ways = (self._ways_to_climb(least, *standard, each) for each in wider for standard in some)
                yield from self._while_possible(least, chain.from_iterable(ways))

    def _while_possible(self, least: int, ways: Iterator[Rules]) -> Iterator[Rules]:
        """Once one way has failed, it is worth asking whether even the loosest rules allow so much of the aim."""
        for number, rules in enumerate(ways):
            is_doubted = number or least in self._examples or None in self._examples.values()
            if is_doubted and least > self._leasts()[-1] and not self._example_with(least):
                return
            yield rules

    def _leasts(self) -> list[int]:
        """How many rungs might show the aim: as many as it needs, and then fewer and fewer."""
        if not (aim := self.recipe.aim) or not aim.items:
            return [0]
        if aim.kind == THEME:
            return [aim.least_of(self.length), 0]
        rungs = self.length
        if rungs > VERY_LONG:  # Each try is slow.
            return [aim.least_of(rungs), rungs * 3 // 10, rungs // 10, 1]
        fewer = (max(1, rungs * tenths // 10) for tenths in (4, 3, 2, 0))
        return list(dict.fromkeys([aim.least_of(rungs), half(rungs), *fewer]))

    def _widenings(self) -> Iterator[Widening]:
        return widenings(self.audience, self.recipe.start, self.recipe.goal)

    def _ways_to_climb(self, least: int, reuse: Reuse, sight: int, widening: Widening) -> Iterator[Rules]:
        """Related ends come before any others, and fair shares of the aim's items before unfair ones."""
        aim, rungs = self.recipe.aim, self.length
        effort = self._effort._replace(drafts=min(USUAL.drafts, RUNGS_DRAFTED // rungs), patience=1 if least else 3)
        if rungs > VERY_LONG:
            effort = effort._replace(ends=max(USUAL.ends, effort.ends * VERY_LONG**2 // rungs**2), width=2)
            if least > 1 and aim and aim.kind != THEME:
                effort = effort._replace(attempts=effort.attempts // USUAL.attempts or 1)
        if not sight:
            effort = effort._replace(drafts=1, patience=None)
        rules = Rules(self.audience, rungs, effort, least, reuse=reuse, sight=sight, widening=widening)
        rules = rules._replace(may_run=self.audience.has_chosen_moves)
        if self.unpictured_ends:
            return
        if not aim:
            if not (self.start or self.pictures):  # Too few pairs have pictures to give variety.
                yield rules._replace(related_ends=True, left_out=LEFT_OUT if self.audience.stepping_stones else 0)
            yield rules
        elif aim.kind == THEME:
            if reuse == Reuse.NOTHING and 0 < least < half(rungs) and rungs <= LONG:  # More, where they join.
                fuller = rules._replace(related_ends=True, least=half(rungs), effort=FOR_MORE_THEME)
                yield from fuller.kept_to_theme() or [fuller]
            if least:
                yield from rules._replace(related_ends=True).kept_to_theme()
                yield from rules.kept_to_theme()
            yield rules._replace(related_ends=True)
            if least:
                yield rules
        else:
            is_whole, shares = least == aim.least_of(rungs), aim.ways_to_share()
            rules = rules._replace(
                is_prompt=is_whole, least_held=min(least, half(rungs)), related_ends=bool(self.theme)
            )
            if not (is_whole or self.start):  # Several lesser shares may be tried in turn, so each gets fewer walks.
                rules = rules._replace(effort=effort._replace(attempts=min(effort.attempts, LESSER_ATTEMPTS)))
            yield from (rules._replace(least_of_items=each) for each in (shares if is_whole else shares[-2:]))

    @property
    def _effort(self) -> Effort:
        if self.start:
            return ONE_START
        if self.pictures:
            return EVERY_PICTURE
        return MANY_STARTS if (self.recipe.aim or self.moves) and not self.theme else USUAL

    @cached_property
    def _examples(self) -> dict[int, Made | None]:
        return {}

    def _example_with(self, least: int) -> Made | None:
        if least not in self._examples:
            ways = (self._ways_to_climb(least, Reuse.THIS_WEEK, 0, each) for each in self._widenings())
            loosest = (rules for rules in chain.from_iterable(ways) if not rules.least_of_items)
            self._examples[least] = example(self.recipe, loosest)
        return self._examples[least]

    @cached_property
    def example(self) -> Made | None:
        """Any sheet at all for this request."""
        return self._example_with(self._leasts()[-1]) or (self.whole_example if self.theme else None)

    @cached_property
    def whole_example(self) -> Made | None:
        """One that has enough of the aim."""
        return self._example_with(self._leasts()[0])
