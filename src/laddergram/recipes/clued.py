"""A ladder with an instruction and a clue on each rung."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from laddergram.engine.generate import Sheets
from laddergram.engine.history import History
from laddergram.engine.ladders import LadderRecipe
from laddergram.engine.path import Path, rungs_of
from laddergram.engine.rules import Rules
from laddergram.engine.scoring import blemishes
from laddergram.languages.entry import GRADE_NAMES
from laddergram.languages.families import printed_in
from laddergram.languages.riddles import Joke
from laddergram.languages.themes import Pair, Theme
from laddergram.recipes.study import roots_leant_on, with_meanings
from laddergram.sheets.art import art_among
from laddergram.sheets.picturing import illustrated, picture_of
from laddergram.sheets.riddles import riddles_for, with_joke
from laddergram.sheets.sheet import Riddle, Sheet
from laddergram.sheets.titles import USUAL_TITLES
from laddergram.words.letters import Word

RIDDLES_WEIGHED = 3
SERIOUS = 6  # As a blemish.


def freshest(riddles: list[tuple[Joke, Riddle]], history: History) -> list[tuple[Joke, Riddle]]:
    """Two riddles with one answer are often one pun."""
    return [each for each in riddles if each[0].answer not in history.punch_lines] or riddles


@dataclass(frozen=True, kw_only=True)
class Clued(LadderRecipe):
    names: tuple[Word, ...] = ()  # The ends that are written with a capital.
    theme: Theme | None = None

    def kept_out(self) -> frozenset[Word]:
        if not self.aim or self.theme:
            return frozenset()
        printed = printed_in(self.lexicon, self.aim.rule)
        return printed if self.start or self.goal else printed | self.aim.on_roots

    def blemishes(self, rules: Rules, history: History, path: Path) -> float:
        return blemishes(rules.audience, path, self.aim)

    def sheet(self, rules: Rules, path: Path) -> Sheet:
        lexicon, (start, _, (title,)) = self.lexicon, path[0]
        grade, rungs = GRADE_NAMES[rules.audience.grade], tuple(rungs_of(lexicon, path))
        sheet = self.with_pictures(Sheet(title, grade, start, rungs, names=self.names, language=lexicon.language))
        return with_meanings(lexicon, self.aim, self.labelled(sheet), [step.moves for step in path[1:]])

    def with_pictures(self, sheet: Sheet) -> Sheet:
        return illustrated(self.lexicon, sheet)

    def finished(self, sheet: Sheet, pair: Pair | None, history: History, rng: Random) -> Sheet:
        """The top rewards the climb: by related ends, or else by a riddle."""
        emblems = rng.sample(self.theme.art, len(self.theme.art)) if self.theme else []
        is_occasion = self.theme and self.theme.is_occasion  # Its pictures suit any of its ladders.
        if pair:
            return replace(sheet, art=art_among(self.lexicon, [pair.art, *(emblems if is_occasion else ())], sheet))
        title = self.plain_title(sheet, history)
        fitting = (each for each in riddles_for(self.lexicon, sheet, history.riddles) if self.suits(each[0]))
        if riddles := list(islice(fitting, None if self.theme else RIDDLES_WEIGHED)):
            words = self.theme.all_words if self.theme else frozenset()
            subjects = words | {picture_of(self.lexicon[word]) for word in words} - {""}
            on_theme = [each for each in riddles if each[0].art in subjects or self.names_two(words, each[0])]
            choices = freshest(on_theme or riddles[:RIDDLES_WEIGHED], history)
            joked = with_joke(self.lexicon, sheet, *rng.choice(choices))
            if not self.theme or (on_theme and not is_occasion):
                return joked
            # Under a riddle's own title and picture, the page would seem to have another theme.
            return replace(joked, title=title, art=art_among(self.lexicon, emblems, joked))
        return replace(sheet, title=title, art=art_among(self.lexicon, emblems, sheet))

    def names_two(self, words: frozenset[Word], joke: Joke) -> bool:
        """One of a theme's words may be there by chance."""
        return len(words & printed_in(self.lexicon, f"{joke.question} {joke.answer}")) >= 2

    def suits(self, joke: Joke) -> bool:
        if self.aim and joke.answer.lower() in self.aim.misleading:
            return False
        unsuited = self.theme.without if self.theme else frozenset()
        return not unsuited or unsuited.isdisjoint(printed_in(self.lexicon, f"{joke.question} {joke.answer}"))

    def late_blemishes(self, sheets: Sheets) -> float:
        (sheet,) = sheets
        has_payoff = sheet.riddle or any(pair[:2] == (sheet.start, sheet.words[-1]) for pair in self.pairs)
        is_untold = any(root.text not in dict(sheet.meanings) for root in roots_leant_on(self.lexicon, sheet))
        return SERIOUS * sum((sheet.kind.prints_clues and not has_payoff, is_untold))

    def plain_title(self, sheet: Sheet, history: History) -> str:
        """One that suits any sheet of the theme, or else any sheet at all, and that prints no answer."""
        titles = [*sorted(self.theme.titles, key=history.titles.__contains__), self.theme.label] if self.theme else []
        titles += map(self.lexicon.say, USUAL_TITLES)
        return next(
            (title for title in titles if sheet.answers.isdisjoint(printed_in(self.lexicon, title))), titles[-1]
        )
