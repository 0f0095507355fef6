"""What each week of a book is about: a theme or a skill."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from laddergram.engine.audience import Audience
from laddergram.languages.lexicon import Lexicon
from laddergram.sheets.aims import Aim, aim_for, skill_aim, theme_aim
from laddergram.sheets.sheet import Sheet

T = TypeVar("T")

YEAR = 36  # Weeks.
SPARE_THEMES, FEWEST_THEMES = 2, 8  # To choose among, so that books differ.


def spread(items: Sequence[T], count: int) -> list[T]:
    """So many, in order from the first to the last. Some are passed over if there are too many, or else repeated."""
    if count >= len(items):
        return [items[i * len(items) // count] for i in range(count)]
    return [items[i * (len(items) - 1) // max(1, count - 1)] for i in range(count)]


def skills_of(lexicon: Lexicon, stage: str) -> list[Aim]:
    return [skill_aim(lexicon, name) for name in lexicon.syllabus.years[stage]]


def richest_themes(audience: Audience) -> list[Aim]:
    """The everyday themes, from the one with most words at the level of the class."""
    known, lexicon = frozenset(audience.words) - audience.too_easy, audience.lexicon
    themes = [theme_aim(lexicon, name) for name, theme in sorted(lexicon.themes.items()) if not theme.is_occasion]
    return sorted(themes, key=lambda theme: -len(theme.words & known))


def themes_for(audience: Audience, count: int, rng: Random) -> list[Aim]:
    richest = richest_themes(audience)[: max(count + SPARE_THEMES, FEWEST_THEMES)]
    return rng.sample(richest, min(len(richest), count))


def weekly_aims(audience: Audience, stage: str, weeks: int, has_themes: bool, rng: Random) -> list[Aim]:
    """A class's skills in order. Themes take the share of the weeks that a full year leaves."""
    skills = skills_of(audience.lexicon, stage)
    themes = themes_for(audience, weeks * (YEAR - len(skills)) // YEAR, rng) if has_themes else []
    in_order = iter(spread(skills, weeks - len(themes)))
    due = [week * len(themes) // weeks for week in range(weeks + 1)]
    return [themes[due[w]] if due[w + 1] > due[w] else next(in_order) for w in range(weeks)]


def aim_of(lexicon: Lexicon, sheet: Sheet) -> Aim | None:
    """A saved sheet's aim. Older files have only labels, and a label that a teacher wrote asks for nothing."""
    skills = (skill_aim(lexicon, name) for name, skill in lexicon.syllabus.skills.items() if skill.label == sheet.skill)
    if known := next(skills, None):
        return known
    if sheet.aim:
        return aim_for(lexicon, sheet.aim)
    return next((aim for name in lexicon.themes if (aim := theme_aim(lexicon, name)).label == sheet.skill), None)
