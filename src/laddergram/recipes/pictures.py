"""A ladder with a picture for every word, and nothing to read."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from laddergram.engine.history import History
from laddergram.engine.links import Link
from laddergram.engine.path import Path
from laddergram.engine.rules import Rules
from laddergram.engine.scoring import sounds_the_same
from laddergram.languages.themes import Pair
from laddergram.recipes.clued import Clued
from laddergram.sheets.picturing import as_picture_ladder, picture_rivals
from laddergram.sheets.sheet import Sheet
from laddergram.words.letters import Word

# As blemishes. A letter that goes is hard to mark, and so is a silent e that comes.
RUNS_ALIKE, LOSS, ASTRAY, UNHEARD = 3, 3, 2, 8


class Pictures(Clued):
    def kept_out(self) -> frozenset[Word]:
        return frozenset()

    def permits(self, before: Word, link: Link) -> bool:
        return not picture_rivals(self.lexicon, before, *link)

    def blemishes(self, rules: Rules, history: History, path: Path) -> float:
        """No two sheets of a week should share a picture, or change the same boxes in the same order."""
        moves = [step.moves[0].name for step in path[1:]]
        alike = sum(
            [rung.moves[0] for rung in other.rungs if rung.moves] == moves
            or any(step.word in other.words for step in path)
            for other in history.this_week()
        )
        losses = sum(
            len(after.word) < len(before.word) or after.word == before.word + "e" for before, after in pairwise(path)
        )
        astray = sum(step.word not in self.aim.words for step in path) if self.aim and self.aim.items else 0
        unheard = sum(sounds_the_same(before.word, after.word) for before, after in pairwise(path))
        own = RUNS_ALIKE * alike + LOSS * losses + ASTRAY * astray + UNHEARD * unheard
        return super().blemishes(rules, history, path) + own

    def with_pictures(self, sheet: Sheet) -> Sheet:
        return as_picture_ladder(self.lexicon, sheet)

    def finished(self, sheet: Sheet, pair: Pair | None, history: History, rng: Random) -> Sheet:
        """Its children cannot read a rule or a riddle."""
        return replace(sheet, title=sheet.title or self.plain_title(sheet, history), rule="")
