"""The recipe for one page of a spelling list: short ladders to its words, and boxes for those that none reaches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from laddergram.engine.audience import Audience
from laddergram.engine.generate import Draft, Recipe, Sheets
from laddergram.engine.history import History, Reuse
from laddergram.engine.rules import Effort, Rules
from laddergram.languages.entry import GRADE_NAMES, YOUNGEST
from laddergram.recipes.spelling.page_fit import PageFit, span_of
from laddergram.recipes.spelling.pieces import pieces_of
from laddergram.recipes.spelling.plan import DEAREST_START, Ladder, Plan
from laddergram.recipes.spelling.steps import Steps
from laddergram.recipes.spelling.words import ListWords
from laddergram.sheets.checker import SPOILER, Fault
from laddergram.sheets.list_tasks import boxes_wide
from laddergram.sheets.page_layout import MEASURES
from laddergram.sheets.sheet import Also, Sheet
from laddergram.sheets.stand_ins import scrambled
from laddergram.text.message import Message
from laddergram.words.letters import Word, alphabetical, is_letters

LONGEST_PRINTED_LIST = 30  # Of a longer one, a page's word bank holds only that page's words.
TALLEST = 6  # So many rungs fit in one column.
EFFORT = Effort(ends=1, attempts=6, spare_steps=0, drafts=6)
FAULTS_OF_A_CLUE = ("clue-holds-answer", "two-answers", "unfit-word", SPOILER)


def new_page(audience: Audience, rungs: int) -> Rules:
    """Rules for a page that has not been made before. No ladder has more than so many rungs."""
    return Rules(audience, min(rungs, TALLEST), EFFORT, reuse=Reuse.MOST_OF_A_LADDER)


def relaxations(audience: Audience, rungs: int) -> list[Rules]:
    """A new page, or else a repeat, or else one with no ladder, which is always possible."""
    repeat = new_page(audience, rungs)._replace(reuse=Reuse.WHOLE_LADDERS)
    return [new_page(audience, rungs), repeat, repeat._replace(rungs=0)]


class SpellingPage(Recipe):
    """Its sheets have no title and no page number yet."""

    def __init__(self, audience: Audience, list_words: ListWords, words: Sequence[Word], rng: Random) -> None:
        self.audience, self.list_words, self.words = audience, list_words, words
        self.bank = tuple(
            sorted(list_words.words if len(list_words.words) <= LONGEST_PRINTED_LIST else words, key=alphabetical)
        )
        self.steps = Steps(audience, list_words, words, self.bank, rng)
        self.rule = list_words.pattern.rule if list_words.pattern else ""
        lexicon, is_young = audience.lexicon, GRADE_NAMES[audience.grade] in YOUNGEST
        tasks = [self._task(word, "") for word in words]
        widest = max(boxes_wide(task) or span_of(task.word, task.parts) for task in tasks)
        self.fits = [PageFit(lexicon, self.bank, self.rule, widest, paper, is_young) for paper in MEASURES.papers]

    def _task(self, word: Word, clue: str) -> Also:
        if choices := self.list_words.choices(word):
            return Also(word, clue, choices=choices)
        return Also(word, clue, () if self.list_words.is_foreign else pieces_of(self.audience.lexicon, word))

    def drafts(self, rules: Rules, history: History, rng: Random) -> Iterator[Draft]:
        off_ladder = [self._off_ladder(word, history, rng) for word in self.words]
        for _ in range(rules.effort.attempts):
            plan = Plan(self.steps, self.fits, off_ladder, rules, history, rng)
            sheets = self._sheets(plan, rng)
            if history.allows_page(sheets, rules.reuse):
                yield Draft(plan.cost(), partial(tuple, sheets))

    def tolerates(self, fault: Fault, sheet: Sheet, rules: Rules) -> bool:
        """No other draft would mend the teacher's own word or clue. She is warned of it when the page is made."""
        if not rules.rungs:
            return True
        if not fault.rung:
            return sheet.start in self.list_words.own_clues
        row = sheet.rows[fault.rung - 1]
        return fault.kind in FAULTS_OF_A_CLUE and row.clue == self.list_words.own_clues.get(row.word)

    def has_room(self, history: History, rng: Random) -> bool:
        """Whether the words fit on any paper when none is on a ladder. One word alone must."""
        rows = [self._off_ladder(word, history, rng) for word in self.words]
        return len(rows) == 1 or all(fit.spare_height(0, (), rows) >= 0 for fit in self.fits)

    def _off_ladder(self, word: Word, history: History, rng: Random) -> Also:
        """A word on no ladder. With no step to go by, its clue alone must tell it from the others."""

        def rank(also: Also) -> tuple[int, bool, float, float]:
            is_used = also.clue in history.clues
            return self.steps.list_words_in(also.clue), is_used, self.fits[0].row_height(also), rng.random()

        same_length = {other for other in self.bank if len(other) == len(word)}
        clues = [clue.text for clue in self.list_words.clues(word) if same_length.isdisjoint(clue.rivals)]
        clues = clues or [scrambled(self.audience.lexicon, word, self.bank)]
        return min((self._task(word, clue) for clue in clues), key=rank)

    def _sheets(self, plan: Plan, rng: Random) -> Sheets:
        # In the list's own order, the answers could be read off it.
        ladders, also = rng.sample(plan.ladders, len(plan.ladders)), rng.sample(plan.also, len(plan.also))
        names = tuple(name for name in self.list_words.names if name in self.bank)
        grade, language = GRADE_NAMES[self.audience.grade], self.audience.lexicon.language
        *others, last = (
            Sheet("", grade, ladder.start, ladder.rungs, self.bank, names, language, rule=self.rule)
            for ladder in ladders or [Ladder("")]
        )
        return (*others, replace(last, also=tuple(also)))

    def why_no_rung(self, word: Word) -> Message:
        if not is_letters(word):
            return Message("a rung is one word in letters only, with no space, apostrophe, hyphen or digit")
        if self.list_words.choices(word):
            return Message("an instruction would settle which of the homophones is meant")
        if self.list_words.is_foreign:
            return Message("no ladder among the list's own words leads to it")
        if any(step.cost <= DEAREST_START for step in self.steps.first_steps(word)):
            return Message("the page has no room for another ladder, or its start word is taken")
        if any(self.steps.step(other, word) for other in self.steps.words if other != word):
            return Message("only another word of the list leads to it, and no ladder could go on from that word")
        if self.audience.has_chosen_moves:
            return Message("none of the chosen moves leads to it")
        if self.list_words.pattern and word in self.list_words.pattern.words:
            return Message("no small step inside the list's pattern leads to it")
        if self.steps.links.ways_in(word):
            return Message("the words most like it would give it away, or are too far from it or too hard")
        return Message("no other word is spelled enough like it to lead to it")
