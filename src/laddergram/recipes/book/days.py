"""One day of a book: its recipe, and the rules for its sheet in the order that they give way."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import inf, pow

from laddergram.engine.audience import Audience, for_grade, for_skill, for_theme, is_spelled_by_sound
from laddergram.engine.history import Reuse
from laddergram.engine.ladders import LadderRecipe
from laddergram.engine.path import ROOMY
from laddergram.engine.rules import Effort, Rules
from laddergram.languages.decoding import Phase, phase_of
from laddergram.languages.lexicon import Lexicon
from laddergram.recipes.clued import Clued
from laddergram.recipes.pictures import Pictures
from laddergram.sheets.aims import PARTS, THEME, Aim
from laddergram.words.letters import Word

FEWEST_RUNGS = 4
SHORT = 5  # Rungs. They need no more of the aim's words than four do.
# What has failed this week, for want of words, is not tried again.
QUICK = Effort(ends=6, attempts=1, spare_steps=0, drafts=2, good_enough=1, tolerable=4, width=2, patience=2)
FOR_STUDY = QUICK._replace(good_enough=3, tolerable=6)  # The oldest are judged on more counts.
FOR_PAIRS = FOR_STUDY._replace(ends=4, attempts=2, tolerable=inf)
# A year uses most of the picture ladders that there are.
FOR_PICTURES = QUICK._replace(ends=40, tolerable=4, width=None, patience=1)
FOR_THE_LAST_PICTURES = FOR_PICTURES._replace(ends=200, spare_steps=30, drafts=1)
SOME_ENDS, MOST_ENDS = 8, 30
FOR_BEGINNERS_PAIRS = FOR_PAIRS._replace(ends=MOST_ENDS, attempts=4)  # They seldom join, and their walks are short.
WORDS_PER_RUNG = 7  # Of an aim's words, for each rung of a week's ladders.
# How much more a word one step harder is wanted at the year's end, and how much less at its start.
# The youngest have so few words that sharing them out would undo a gentle tilt.
TILT, YOUNGEST_TILT = 4, 30
TWO_PART_SEASON = 0.25
LONGEST_PICTURED = 4
LAST_PICTURED_GRADE = 3  # Grade K has too few pictures for a year, so it borrows.
PHASES_BEGIN = (0, 0.72, 0.88)  # The seasons from which it has the words of the first phases of phonics.

Day = tuple[LadderRecipe, list[Rules]]


@lru_cache(maxsize=10_000)
def hardness(lexicon: Lexicon, word: Word, by_phase: bool) -> float:
    """A grade is as much as two letters, or as a phase of phonics."""
    return (lexicon[word].grade or 0) + min(len(word), 10) / 2 + (phase_of(lexicon, word) if by_phase else 0)


def in_season(audience: Audience, season: float) -> Audience:
    """The same readers, from 0 on the year's first day to 1 on its last."""
    steepness = YOUNGEST_TILT if audience.by_sound else TILT
    by_phase = audience.by_sound and season < 0.5

    @cache
    def appeal(word: Word) -> float:
        return audience.appeal(word) * pow(steepness, (2 * season - 1) * hardness(audience.lexicon, word, by_phase))

    two_part = audience.two_part and season >= TWO_PART_SEASON
    too_hard = audience.too_hard
    if by_phase:
        too_hard |= {word for word in audience.words if phase_of(audience.lexicon, word) > Phase.CONSONANT_TEAMS}
    return replace(audience, appeal=appeal, two_part=two_part, too_hard=too_hard, within=audience)


def day_rules(recipe: LadderRecipe, usual: Rules, most: Reuse) -> Iterator[Rules]:
    """The aim never gives way. The length and the shares of its items go together, and then what may come again."""
    aim, thorough = recipe.aim, usual.effort._replace(ends=max(MOST_ENDS, usual.effort.ends), width=None)
    items, is_themed = len(aim.items) if aim else 0, aim and aim.kind == THEME

    def spanning(fewest: int, rungs: int, reuse: Reuse, shares: tuple[int, ...] = ()) -> Rules:
        rungs = min(rungs, usual.rungs)
        least, fewest = aim.least_of(rungs) if aim else 0, rungs if is_themed else min(fewest, rungs)
        shares = shares[:items] if items > 1 else ()
        return usual._replace(rungs=rungs, fewest=fewest, least=least, reuse=reuse, least_of_items=shares)

    first = max(usual.reuse, Reuse.RECENT_ANSWERS)
    if recipe.pairs:
        effort = FOR_BEGINNERS_PAIRS if usual.audience.by_sound else FOR_PAIRS
        paired = spanning(usual.rungs, usual.rungs, first)._replace(related_ends=True, effort=effort)
        paired = paired._replace(rungs=ROOMY, fewest=max(SHORT, usual.rungs - 2))
        yield from paired._replace(effort=FOR_PAIRS._replace(ends=SOME_ENDS)).kept_to_theme()
        yield from spanning(usual.rungs, usual.rungs, first).kept_to_theme()
        yield paired
    for reuse in (reuse for reuse in Reuse if first <= reuse <= max(first, most)):
        yield from dict.fromkeys(
            [
                spanning(SHORT + 1, usual.rungs, reuse, (2, 1) if items == 2 else (2, 0, 0)),
                spanning(SHORT, SHORT + 1, reuse, (2, 0)),
                *(spanning(FEWEST_RUNGS, SHORT, reuse, each)._replace(effort=thorough) for each in ((1, 0), ())),
            ]
        )


def clued_day(audience: Audience, aim: Aim | None, season: float, rungs: int, reuse: tuple[Reuse, Reuse]) -> Day:
    lexicon = audience.lexicon
    recipe, is_thrifty = Clued(lexicon=lexicon, aim=aim), False
    if aim and aim.kind == THEME:
        (name,) = aim.items
        recipe = replace(recipe, theme=lexicon.theme(name), pairs=lexicon.pairs(audience.grade, name))
        audience, rungs = for_theme(audience, name), min(rungs, ROOMY)  # A longer ladder has no more of its words.
        is_thrifty = audience.by_sound  # Beginners can read few of them.
    elif aim and aim.items:
        audience = for_skill(audience, aim)
        # A week's first days must leave words for its last.
        words = aim.words.intersection(audience.words) - audience.too_hard
        afforded = len(words) // WORDS_PER_RUNG
        if aim.kind == PARTS:  # Its long words and its box of meanings need the room.
            rungs = min(rungs, ROOMY)
        rungs, is_thrifty = min(rungs, max(SHORT, afforded)), afforded < rungs or rungs <= SHORT
    effort = FOR_STUDY if audience.stepping_stones else QUICK
    usual = Rules(in_season(audience, season), rungs, effort, reuse=reuse[0], is_thrifty=is_thrifty)
    return recipe, list(day_rules(recipe, usual, reuse[1]))


@lru_cache(maxsize=len(Phase))
def up_to(audience: Audience, hardest: int) -> Audience:
    """With only the regular words of the first phases. A language that is read by syllables goes by grades."""
    lexicon = audience.lexicon
    regular = (word for word in audience.words if is_spelled_by_sound(lexicon, word))
    if audience.by_sound:
        return audience.among({word for word in regular if phase_of(lexicon, word) <= hardest})
    return audience.among({word for word in regular if (lexicon[word].grade or 0) <= hardest})


@lru_cache(maxsize=4)
def with_borrowed_pictures(audience: Audience) -> Audience:
    pictured = for_grade(audience.lexicon, LAST_PICTURED_GRADE, pictures=True, any_spelling=True).words
    return replace(audience, words=tuple(word for word in pictured if len(word) <= LONGEST_PICTURED))


def picture_day(audience: Audience, aim: Aim | None, season: float, rungs: int, reuse: tuple[Reuse, Reuse]) -> Day:
    """Harder words come in before any rule of the book gives way. A week on short vowels has no other vowels."""
    recipe, whole = Pictures(lexicon=audience.lexicon, aim=aim), with_borrowed_pictures(audience)
    usual, relaxations = Rules(whole, rungs, FOR_PICTURES, reuse=reuse[0]), list[Rules]()
    last = Phase.CONSONANT_TEAMS if aim and aim.items and audience.by_sound else Phase.THE_REST
    for hardest in range(min(last, bisect_right(PHASES_BEGIN, season) - 1), last + 1):
        for each in dict.fromkeys([reuse[0], min(reuse[1], Reuse.MOST_OF_AN_AVOIDED_LADDER)]):
            relaxations += day_rules(recipe, usual._replace(audience=up_to(whole, hardest), reuse=each), each)
    loosest = usual._replace(audience=up_to(whole, last))
    if last == Phase.THE_REST:
        loosest = usual._replace(effort=FOR_THE_LAST_PICTURES)
    return recipe, list(dict.fromkeys([*relaxations, *day_rules(recipe, loosest, reuse[1])]))
