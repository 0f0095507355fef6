"""Check the themes, or those NAMED: their words, clues, titles and pictures, and that each fills a week."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache

import click

from laddergram import make_sheets
from laddergram.engine.audience import FIRST_SETTING_GRADE
from laddergram.files import DATA
from laddergram.languages.entry import GRADE_NAMES, READERS, UPPER, Clue, suited
from laddergram.languages.families import giveaways, words_in
from laddergram.languages.themes import Pair, Theme
from laddergram.recipes.request import LadderRequest
from laddergram.recipes.settings import DEFAULT_RUNGS
from laddergram.sheets.aims import THEME_WORDS
from laddergram.sheets.sheet import Sheet
from laddergram.words.letters import Word
from tools.clue_rules import LEXICON, clue_faults, too_hard

LONGEST_TITLE = 30
FEWEST_WORDS = 60
WEEK = 5


def is_picture(name: str) -> bool:
    return (DATA / "pictures" / f"{name}.svg").exists()


def pair_faults(pair: Pair, label: str) -> Iterator[str]:
    grade = LEXICON.grade_of(pair[:2])
    if not 0 < len(pair.title) <= LONGEST_TITLE:
        yield f"needs a title of at most {LONGEST_TITLE} characters"
    yield from (f"{word!r} is too hard for the title" for word in too_hard(pair.title, grade))
    yield from (f"{word!r} gives the goal away" for word in giveaways(LEXICON, pair.goal, pair.title))
    yield from (f"{word!r} is unfit" for word in words_in(pair.title) if word in LEXICON.objectionable)
    if pair.art and not is_picture(pair.art):
        yield f"there is no picture {pair.art!r}"
    if pair.goal in LEXICON.awkward_with(pair.start):
        yield "these words are kept apart"
    if pair.top_clue:
        yield from clue_faults(pair.goal, pair.top_clue, grade, label)
    else:
        yield "needs a top clue"


def word_faults(word: Word, clues: tuple[Clue, ...], label: str) -> Iterator[str]:
    if clues:
        yield from (f"has no clue for {readers} readers" for readers in READERS if not suited(clues, readers))
    for clue in clues:
        yield from (f"{clue.text} -> {fault}" for fault in dict.fromkeys(clue_faults(word, clue, label=label)))


def setting_faults(theme: Theme, word: Word, clues: tuple[Clue, ...]) -> Iterator[str]:
    """Kindergarten gets none of these clues, so the beginners' are held to grade 1's limits."""
    if word in theme.words or word in theme.without or word in LEXICON.on_request:
        yield "is one of the theme's own words, or is kept off its pages"
    for clue in clues:
        grade = None if clue.readers == UPPER else max(FIRST_SETTING_GRADE, LEXICON[word].grade)
        yield from (f"{clue.text} -> {fault}" for fault in dict.fromkeys(clue_faults(word, clue, grade, theme.label)))
        if not theme.without.isdisjoint(words_in(clue.text)):
            yield f"{clue.text} -> has a word that the theme does without"


def written_faults(theme: Theme) -> Iterator[str]:
    """What is wrong with a theme's file. No ladder is made, so this is quick."""
    if len(theme.words) < FEWEST_WORDS:
        yield f"has {len(theme.words)} words of its own, and needs {FEWEST_WORDS}"
    if not theme.question:
        yield "needs a question"
    yield from (f"there is no picture {name!r}" for name in theme.art if not is_picture(name))
    if not theme.is_occasion:
        yield from (f"{word} comes only on request" for word in sorted(theme.all_words & LEXICON.on_request))
    for word, clues in theme.words.items():
        yield from (f"{word}: {fault}" for fault in word_faults(word, clues, theme.label))
    for word, clues in theme.setting.items():
        yield from (f"{word}: {fault}" for fault in setting_faults(theme, word, clues))
    for pair in theme.pairs:
        yield from (f"{pair.start} {pair.goal}: {fault}" for fault in dict.fromkeys(pair_faults(pair, theme.label)))


def repeats() -> Iterator[str]:
    """Any sheet may take the pairs of the everyday themes, so those share no ends. No two pairs share a title."""
    themes = LEXICON.themes.values()
    ends = Counter(pair[:2] for theme in themes if not theme.is_occasion for pair in theme.pairs)
    titles = Counter(pair.title for theme in themes for pair in theme.pairs)
    yield from (f"{start} {goal} is listed twice" for (start, goal), count in ends.items() if count > 1)
    yield from (f"{title!r} is the title of two pairs" for title, count in titles.items() if count > 1)


@cache
def is_climbed(name: str, pair: Pair) -> bool:
    """Whether some grade can climb a pair in the usual number of rungs."""
    for grade in GRADE_NAMES[LEXICON.grade_of(pair[:2]) :]:
        if LadderRequest(language=LEXICON.language, grade=grade, start=pair.start, goal=pair.goal).example:
            return True
    return False


def week_of(theme: Theme, grade: str, seed: int = 1) -> list[Sheet]:
    return list(make_sheets(theme=theme.name, grade=grade, count=WEEK, seed=seed, language=LEXICON.language))


def theme_words_on(sheet: Sheet, theme: Theme) -> int:
    return len(theme.all_words.intersection(sheet.words))


def week_faults(theme: Theme, week: list[Sheet]) -> Iterator[str]:
    if len({frozenset(sheet.words) for sheet in week}) < WEEK:
        yield "a ladder comes twice in the week"
    for sheet in week:
        if theme_words_on(sheet, theme) < THEME_WORDS:
            yield f"{' '.join(sheet.words)} has fewer than {THEME_WORDS} of the theme's words"


def figures(weeks: list[tuple[Theme, list[Sheet]]]) -> str:
    sheets = [(theme, sheet) for theme, week in weeks for sheet in week]
    words = sum(theme_words_on(sheet, theme) for theme, sheet in sheets)
    related = sum(any(pair[:2] == (s.start, s.words[-1]) for pair in theme.pairs) for theme, s in sheets)
    return f"{words / len(sheets):.1f} theme words a sheet, and related ends on {related / len(sheets):.0%}"


@click.command(help=__doc__)
@click.argument("named", nargs=-1)
@click.option("--quick", is_flag=True, help="Read the files, but make no ladders.")
def main(named: tuple[str, ...], quick: bool) -> None:
    themes = [LEXICON.theme(name) for name in named or LEXICON.themes]
    faults = [*repeats(), *(f"{theme.name}: {fault}" for theme in themes for fault in written_faults(theme))]
    if not quick:
        for theme in themes:
            stuck = (pair for pair in theme.pairs if not is_climbed(theme.name, pair))
            faults += [f"{theme.name}: {p.start} {p.goal}: no grade has a ladder of {DEFAULT_RUNGS}" for p in stuck]
        for grade in GRADE_NAMES[1:]:
            weeks = [(theme, week_of(theme, grade)) for theme in themes]
            faults += [f"{t.name}, grade {grade}: {fault}" for t, week in weeks for fault in week_faults(t, week)]
            click.echo(f"Grade {grade}: {figures(weeks)}")
    pairs, words = sum(len(theme.pairs) for theme in themes), sum(len(theme.words) for theme in themes)
    click.echo("\n".join([*faults, f"{len(themes)} themes, {words:,} words, {pairs} pairs, {len(faults)} faults"]))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
