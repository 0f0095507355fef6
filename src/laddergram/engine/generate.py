"""The one loop that makes every kind of sheet."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from math import inf
from random import Random
from typing import NamedTuple

from laddergram.engine.history import History
from laddergram.engine.rules import Rules
from laddergram.sheets.checker import SPOILER, Fault, faults_in
from laddergram.sheets.sheet import Sheet

SERIOUS_DRAFTS = 4  # So many times the usual drafts, while the best has a late blemish or too many.

Sheets = tuple[Sheet, ...]  # One sheet, or the short ones that share a page.


class Draft(NamedTuple):
    blemishes: float  # None of them makes it wrong.
    sheets: Callable[[], Sheets]  # Most drafts are never written out.


class Made(NamedTuple):
    sheets: Sheets
    rules: Rules


class Recipe(ABC):
    """One kind of sheet."""

    @abstractmethod
    def drafts(self, rules: Rules, history: History, rng: Random) -> Iterator[Draft]:
        """Drafts that keep some rules, until the rules' effort is spent."""

    def late_blemishes(self, sheets: Sheets) -> float:
        """Those that show only once a draft is written out."""
        return 0

    def tolerates(self, fault: Fault, sheet: Sheet, rules: Rules) -> bool:
        return fault.kind == SPOILER and not rules.sight


def generate(recipe: Recipe, relaxations: Iterable[Rules], history: History, rng: Random) -> Made | None:
    """The best of a few sound drafts, under the first rules that allow any."""
    for rules in relaxations:
        if history.failures[rules] == rules.effort.patience:
            continue
        if sheets := best_draft(recipe, rules, history, rng):
            del history.failures[rules]
            return Made(sheets, rules)
        history.failures[rules] += 1
    return None


def best_draft(recipe: Recipe, rules: Rules, history: History, rng: Random) -> Sheets:
    best: Sheets = ()
    fewest, is_serious, effort = inf, False, rules.effort
    unread: list[Draft] = []
    for number, latest in enumerate(chain(recipe.drafts(rules, history, rng), [None]), 1):
        if latest:
            unread.append(latest)
            if latest.blemishes > effort.good_enough and number < effort.drafts:
                continue  # Writing a draft out and checking it are slow, so we wait for a better one.
        for draft in sorted(unread, key=lambda draft: draft.blemishes):
            if draft.blemishes < fewest:
                sheets = draft.sheets()
                more = recipe.late_blemishes(sheets)
                if draft.blemishes + more < fewest and is_sound(recipe, rules, sheets):
                    best, fewest = sheets, draft.blemishes + more
                    is_serious = bool(more) or fewest > effort.tolerable
        unread.clear()
        if best and (fewest <= effort.good_enough or number >= effort.drafts * (SERIOUS_DRAFTS if is_serious else 1)):
            break
    return best


def is_sound(recipe: Recipe, rules: Rules, sheets: Sheets) -> bool:
    faults = ((fault, sheet) for sheet in sheets for fault in faults_in(rules.audience.lexicon, sheet))
    return all(recipe.tolerates(fault, sheet, rules) for fault, sheet in faults)


def example(recipe: Recipe, relaxations: Iterable[Rules]) -> Made | None:
    """Proof that a request can be met. Its own randomness gives every seed the same verdict."""
    first_will_do = (rules._replace(effort=rules.effort._replace(drafts=1)) for rules in relaxations)
    return generate(recipe, first_will_do, History(), Random(0))
