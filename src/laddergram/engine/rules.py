"""What a sheet must be, and how hard to look for one. Rules give way only by the next, looser ones being tried."""

from math import ceil, inf
from typing import NamedTuple

from laddergram.engine.audience import Audience
from laddergram.engine.history import Reuse
from laddergram.engine.widening import Widening
from laddergram.sheets.sheet import MOST_RUNGS

LONG = 12  # Rungs. A longer ladder must wander.


class Effort(NamedTuple):
    """The bounds on a search. They count steps and not seconds, so that a seed gives one result on any machine."""

    ends: int  # How many choices of ends to try,
    attempts: int  # and how many walks for each.
    spare_steps: int  # For backing out of dead ends. A fresh start does better than long backtracking.
    drafts: int  # Of which the best is kept,
    good_enough: int = 0  # unless one has no more blemishes than this.
    tolerable: float = inf  # While the best has more, a few more are drafted.
    width: int | None = None  # How many ways on are tried from one word, before the walk backs up.
    patience: int | None = None  # After so many failures running, the words have run short, and the rules are skipped.


class Rules(NamedTuple):
    audience: Audience
    rungs: int
    effort: Effort
    least: int = 0  # How many rungs practise the aim.
    is_prompt: bool = True  # Whether one of them comes by rung 2.
    least_held: int = 0  # How many answers hold one of its parts. A step that takes one off shows it too.
    least_of_items: tuple[int, ...] = ()  # How many answers show each of the items that have had fewest so far.
    least_on_theme: int = 0  # How many clues keep to a theme's subject, whether or not their words are its own.
    least_due: int = 0  # How many answers are words that are due to come back.
    is_thrifty: bool = False  # Whether the aim's words are so few that a sheet takes no more than it must.
    fewest: int = MOST_RUNGS  # From so many rungs, a ladder may end at its goal or where its aim runs out, unpadded.
    related_ends: bool = False
    left_out: float = 0  # The share of words barred at random, so that ends with one way between them come seldom.
    reuse: Reuse = Reuse.NOTHING
    sight: int = MOST_RUNGS  # No clue prints the answer to any of so many rungs after it.
    may_run: bool = False  # Whether a move may come three times running.
    no_shortcuts: bool = False  # Whether each word must be a step from its two neighbours alone.
    widening: Widening = Widening()

    def kept_to_theme(self) -> list["Rules"]:
        """The same rules with most rungs on the theme, if it has the clues for that. Fixed ends allow fewer."""
        if not self.audience.off_theme or self.rungs > LONG:
            return []
        tenths = 6 if self.related_ends else 8
        return [self._replace(least_on_theme=ceil(tenths * self.rungs / 10))]


def half(rungs: int) -> int:
    return (rungs + 1) // 2
