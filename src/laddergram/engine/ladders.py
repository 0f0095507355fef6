"""What the recipes for single ladders share: choose two ends, and walk between them."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from random import Random

from laddergram.engine.ends import Ends, related_ends, starts
from laddergram.engine.focus import Focus
from laddergram.engine.generate import Draft, Recipe, Sheets
from laddergram.engine.goal import goal_at
from laddergram.engine.history import History
from laddergram.engine.links import Link, Links
from laddergram.engine.path import Path, starting_at
from laddergram.engine.rules import Rules
from laddergram.engine.scoring import shortfall
from laddergram.engine.walk import Walk
from laddergram.engine.widening import widened
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.themes import Pair
from laddergram.sheets.aims import FIRST_BY, PARTS, SOUNDS, THEME, Aim
from laddergram.sheets.sheet import Sheet
from laddergram.text.message import listed, plural
from laddergram.words.letters import Word

AHEAD = 0.5  # How much less an item's words are wanted for each answer that it is ahead of another.


@dataclass(frozen=True, kw_only=True)
class LadderRecipe(Recipe):
    lexicon: Lexicon
    aim: Aim | None = None
    start: Word | None = None
    goal: Word | None = None
    pairs: Sequence[Pair] = ()  # The related ends to choose from.

    @abstractmethod
    def blemishes(self, rules: Rules, history: History, path: Path) -> float: ...

    @abstractmethod
    def sheet(self, rules: Rules, path: Path) -> Sheet: ...

    def finished(self, sheet: Sheet, pair: Pair | None, history: History, rng: Random) -> Sheet:
        """The sheet with all that can be chosen only once its words are known."""
        return sheet

    def permits(self, before: Word, link: Link) -> bool:
        return True

    def kept_out(self) -> frozenset[Word]:
        """The words that the page gives away, or that would take it off its aim."""
        return frozenset()

    def labelled(self, sheet: Sheet) -> Sheet:
        """A sheet that meets its aim carries it. Any other says only what it has."""
        if not (aim := self.aim):
            return sheet
        held = [name for name, count in aim.answers_for(sheet.answers).items() if count]
        if aim.is_met_by(sheet.words):
            names_others = any(name in aim.rule for name in aim.items if name not in held)
            is_narrower = aim.kind == SOUNDS or names_others or len(held) == 1
            rule = aim.only(held).rule if is_narrower else aim.rule  # It must fit this page.
            is_spoiler = not sheet.answers.isdisjoint(printed_in(self.lexicon, rule))
            return replace(sheet, aim=aim.key, skill=aim.label, rule="" if is_spoiler and rule != aim.rule else rule)
        shown = [name.partition(":")[0] for name in held]
        if not shown or aim.kind == THEME:
            return sheet
        count = len(aim.words & sheet.answers)
        label = plural("{n} word with {items}", "{n} words with {items}", count, items=listed(shown))
        return replace(sheet, skill=self.lexicon.say(label))

    def drafts(self, rules: Rules, history: History, rng: Random) -> Iterator[Draft]:
        links = widened(rules.audience, self.goal, rules.widening)
        barred = history.barred(rules.reuse) | self.kept_out()
        if rules.left_out:
            barred.update(rng.sample(links.own_words, int(rules.left_out * len(links.own_words))))
        misleading = self.aim.misleading if self.aim else frozenset()
        focuses = list(self._focuses(links, rules, history, barred))
        if rules.least_on_theme:
            focuses.append(Focus(links, rules.audience.on_theme, rules.least_on_theme, rules, barred))
        if rules.least_due:
            focuses.append(Focus(links, history.due, rules.least_due, rules))
        if rules.rungs > len(links.words) or not all(focus.has_words_enough for focus in focuses):
            return
        walk = Walk(rules, links, history, rng, barred | misleading, focuses, self._shares(history), self.permits)
        no_starts = (misleading, history.due, history.resting)  # A start word is given, so nobody recalls it.
        ends = (e for e in self._ends(walk) if e.start == self.start or all(e.start not in some for some in no_starts))
        for start, goal, pair in islice(ends, rules.effort.ends):
            if pair:
                history.failures[rules, pair] += 1  # Until it gives a ladder.
            for _ in range(rules.effort.attempts):
                if walk.is_hopeless:
                    return
                path = walk.extend(starting_at(start, pair.title if pair else ""), rules.rungs, goal)
                if path and history.allows([step.word for step in path], rules.reuse):
                    del history.failures[rules, pair]
                    blemishes = self.blemishes(rules, history, path) + (0 if goal else shortfall(path, rules.rungs))
                    yield Draft(blemishes, partial(self._written, walk, path, pair))

    def _written(self, walk: Walk, path: Path, pair: Pair | None) -> Sheets:
        return (self.finished(self.sheet(walk.rules, path), pair, walk.history, walk.rng),)

    def _covered(self, history: History) -> dict[str, int]:
        """How many answers each of the aim's items has had this week, or in this run."""
        return self.aim.answers_for(word for sheet in history.this_week() for word in sheet.answers) if self.aim else {}

    def _shares(self, history: History) -> dict[Word, float]:
        """An item that has had more than its share makes way for the others."""
        covered = self._covered(history)
        if not self.aim or len(covered) < 2:
            return {}
        ahead = {name: min(8, count - min(covered.values())) for name, count in covered.items()}
        return {
            word: AHEAD ** ahead[name]
            for name in sorted(ahead, key=ahead.__getitem__, reverse=True)
            for word in self.aim.items[name]
        }

    def _focuses(self, links: Links, rules: Rules, history: History, barred: set[Word]) -> Iterator[Focus]:
        """The aim as a whole, and then each of the items that have had least."""
        if not ((aim := self.aim) and rules.least):
            return
        first_by = FIRST_BY if rules.is_prompt and aim.kind != THEME else None
        practises = cache(aim.practises) if aim.kind == PARTS else None
        yield Focus(links, aim.words, rules.least, rules, barred, first_by, practises, wants_the_top=True)
        if practises and rules.least_held:
            yield Focus(links, aim.words, rules.least_held, rules, barred)
        covered, free = self._covered(history), {name: words - barred for name, words in aim.items.items()}
        neediest = sorted(covered, key=lambda name: (covered[name], len(links.joined(free[name]))))
        shares = zip(neediest, rules.least_of_items, strict=False)
        for name, least in sorted(shares, key=lambda share: share[1] > 0):
            yield Focus(links, aim.items[name], least, rules, barred)

    def _ends(self, walk: Walk) -> Iterator[Ends]:
        rules, is_themed = walk.rules, self.aim and self.aim.kind == THEME
        if rules.related_ends:
            pairs = (pair for pair in self.pairs if pair.goal == self.goal or walk.may_end_on(pair))
            failures, patience = walk.history.failures, rules.effort.patience
            yield from related_ends(walk, (pair for pair in pairs if not (patience and failures[rules, pair])))
            return
        pairs_by_start = {pair.start: pair for pair in reversed(self.pairs) if pair.goal == self.goal}
        for start in (
            [self.start] if self.start else starts(walk, self.goal, self.aim.words if self.aim and is_themed else None)
        ):
            pair = pairs_by_start.get(start)
            yield Ends(start, goal_at(self.goal, walk.rules, walk.links, pair) if self.goal else None, pair)
