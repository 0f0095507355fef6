"""Making the sheets that a teacher asks for."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from laddergram.words.letters import Word
from laddergram.words.vocabulary import GRADE_NAMES, Grade, grades, words_up_to
from laddergram.worksheets.checker import check_sheets
from laddergram.worksheets.links import FIRST_TWO_PART_GRADE, Links, grade_links
from laddergram.worksheets.search import Goal, Search, Step, grade_appeal, rungs_of
from laddergram.worksheets.sheet import Sheet
from laddergram.worksheets.themes import Pair, pairs_for
from laddergram.worksheets.wide_links import WideLinks

ENDS_TRIED = 8
ATTEMPTS = 3  # For each choice of ends.
ATTEMPTS_WITHOUT_CHOICE = 20
SHORTAGES = 3  # After so many sheets running have needed a repeat, the grade's words have run short.
SHORTEST_START = 3
FEWEST_WAYS_ON = 4


class Request(NamedTuple):
    grade: Grade
    rungs: int
    start: Word | None = None
    goal: Word | None = None
    theme: str | None = None


class Ends(NamedTuple):
    start: Word
    goal: Goal | None
    title: str


@lru_cache(maxsize=len(GRADE_NAMES))
def links_for(grade: Grade, start: Word | None, goal: Word | None) -> Links:
    """A teacher's own goal may be above the grade. For older children, a wider move may reach it or leave the start."""
    if goal and grade >= FIRST_TWO_PART_GRADE:
        return WideLinks(grade, [start, goal] if start else [goal], is_list=False)
    return Links([*words_up_to(grade), goal], grade) if goal and grades()[goal] > grade else grade_links(grade)


class Maker:
    """Makes one sheet after another, and remembers their answers so as not to repeat them."""

    def __init__(self, request: Request, rng: random.Random, earlier: Sequence[Sheet] = ()) -> None:
        self.request, self.rng = request, rng
        self.links = links_for(request.grade, request.start, request.goal)
        self.pairs = pairs_for(request.grade, request.theme)
        self.uses = Counter(rung.word for sheet in earlier for rung in sheet.rungs)
        self.made = {tuple(sheet.words) for sheet in earlier}
        self.shortages = 0
        self._goals: dict[Word, Goal] = {}

    def sheet(self) -> Sheet | None:
        """The next sheet. It repeats an answer only if it must, and spoils one only if even that is not enough."""
        sheet = self.attempt(fresh=True) if self.shortages < SHORTAGES else None
        self.shortages = 0 if sheet else self.shortages + 1
        sheet = sheet or (self.attempt() if self.uses else None) or self.attempt(may_spoil=True)
        self.uses.update(sheet.words[1:] if sheet else ())
        return sheet

    def attempt(self, fresh: bool = False, may_spoil: bool = False, attempts: int | None = None) -> Sheet | None:
        def welcome(word: Word) -> float:
            return 0 if fresh and self.uses[word] else 1 / (1 + 20 * self.uses[word] ** 3)

        search = Search(self.links, self.rng, welcome, may_spoil=may_spoil)
        attempts = attempts or (ATTEMPTS_WITHOUT_CHOICE if self.request.start else ATTEMPTS)
        for start, goal, title in self.ends(fresh):
            if path := search.extend([Step(start, (), [title])], self.request.rungs, goal, attempts):
                sheet = Sheet(title, GRADE_NAMES[self.request.grade], start, tuple(rungs_of(path)))
                if tuple(sheet.words) not in self.made and not check_sheets([sheet]):
                    self.made.add(tuple(sheet.words))
                    return sheet
        return None

    def goal(self, word: Word) -> Goal:
        if word not in self._goals:
            self._goals[word] = Goal(word, self.links.distances_to(word, self.request.rungs))
        return self._goals[word]

    def ends(self, fresh: bool) -> Iterator[Ends]:
        """The ends worth trying, best first: those asked for, else related ones, else any start."""
        _, _, start, goal, theme = self.request
        target = self.goal(goal) if goal else None
        if start:
            titles = [pair.title for pair in self.pairs if (pair.start, pair.goal) == (start, goal)]
            yield Ends(start, target, titles[0] if titles else plain_title(start))
            return
        pairs = [pair for pair in self.pairs if pair.goal == goal or not (goal or (fresh and self.uses[pair.goal]))]
        yield from islice(self.related_ends(pairs), ENDS_TRIED)
        if theme is None:
            yield from (Ends(word, target, plain_title(word)) for word in random_starts(self.links, self.rng, target))

    def related_ends(self, pairs: list[Pair]) -> Iterator[Ends]:
        def rank(pair: Pair) -> tuple[int, float]:
            return self.uses[pair.goal], self.rng.random() * (1 + self.request.grade - pair.grade)

        for start, goal, title in sorted(pairs, key=rank):
            if start in self.goal(goal).distances:
                yield Ends(start, self.goal(goal), title)


def random_starts(links: Links, rng: random.Random, goal: Goal | None = None) -> list[Word]:
    """A few start words that suit the grade, and that are within reach of the goal or else have ways on."""
    words = [word for word in links.words if len(word) >= SHORTEST_START and (not goal or goal.distances.get(word))]
    words.sort(key=lambda word: rng.random() / grade_appeal(word, links.grade))
    return list(islice((word for word in words if goal or len(links.near(word)) >= FEWEST_WAYS_ON), ENDS_TRIED))


def plain_title(start: Word) -> str:
    """A title for ends that are not a known pair. It cannot name the goal, which is the last answer."""
    return f"Up from {start.capitalize()}"
