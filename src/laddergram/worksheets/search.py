"""Finding a ladder rung by rung: a weighted random walk that backs out of dead ends, within a budget."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from laddergram.words.families import printed_in
from laddergram.words.letters import Word
from laddergram.words.vocabulary import Clue, Grade, clues_for, grades
from laddergram.worksheets import kinds
from laddergram.worksheets.instructions import Moves, exact_instruction, rivals_in_play
from laddergram.worksheets.links import FIRST_TWO_PART_GRADE, Link, Links
from laddergram.worksheets.moves import LISTS_ONLY
from laddergram.worksheets.sheet import Rung

RUNGS_PER_TWO_PART = 5
SPARE_TRIES = 40  # Beyond a few for each rung. A fresh start does better than long backtracking.
NEAR_GOAL = 2


class Step(NamedTuple):
    """A word of a ladder in the making. The start word has no moves, and the title stands as its clue."""

    word: Word
    moves: Moves
    clues: list[str]  # Those that leave one answer, the chosen one first.

    @property
    def names(self) -> set[str]:
        return {move.name for move in self.moves}


Path = list[Step]


class Goal(NamedTuple):
    word: Word
    distances: Mapping[Word, int]


def grade_appeal(word: Word, grade: Grade) -> float:
    """Easy words have the most neighbours, so an even-handed walk would give every grade the same sheets."""
    own = grades().get(word, grade)
    return (0.15 if own <= 1 < grade else 1) * 0.55 ** abs(grade - own) * (0.3 if len(word) < 3 else 1)


def move_appeal(moves: Moves) -> float:
    """One letter is the heart of a word ladder, and word parts are too seldom on offer to pass up."""
    first = moves[0]
    if len(moves) > 1 or first.grade == LISTS_ONLY:
        return 0.1
    return 1.5 if first.needs_kin else 1 if first.kind in (*kinds.SINGLE_LETTER, kinds.REARRANGE) else 0.05


@dataclass
class Search:
    links: Links
    rng: random.Random
    welcome: Callable[[Word], float] = lambda word: 1  # How much a word is wanted on the way; 0 keeps it out.
    clues: Callable[[Word], list[Clue]] = clues_for
    may_spoil: bool = False  # Whether a clue may print the answer to a later rung.

    def extend(self, path: Path, rungs: int, goal: Goal | None = None, attempts: int = 1) -> Path | None:
        """The path with so many more rungs, the last of them the goal if there is one."""
        total = len(path) - 1 + rungs
        for _ in range(attempts):
            found, choices = list(path), [self.steps_after(path, total, goal)]
            for _ in range(4 * rungs + SPARE_TRIES):
                while choices and (step := next(choices[-1], None)) is None:
                    choices.pop()
                if not (choices and step):
                    break
                found[len(path) + len(choices) - 1 :] = [step]
                if len(found) > total:
                    return found
                choices.append(self.steps_after(list(found), total, goal))
        return None

    def steps_after(self, path: Path, total: int, goal: Goal | None = None) -> Iterator[Step]:
        """The steps that may come next on a ladder of `total` rungs, in a random order that favours the best."""
        before = path[-1].word
        for link in self._ranked(path, list(self._open_links(path, total, goal)), goal, total - len(path)):
            clues = [clue.text for clue in self.clues(link.word) if not rivals_in_play(clue, before, *link)]
            if goal and link.word != goal.word and not self.may_spoil:
                clues = [clue for clue in clues if goal.word not in printed_in(clue)]
            if clues:
                yield Step(*link, self.rng.sample(clues, len(clues)))

    def _open_links(self, path: Path, total: int, goal: Goal | None) -> Iterator[Link]:
        left = total - len(path)
        barred = {step.word for step in path}
        if not self.may_spoil:
            barred.update(*(printed_in(step.clues[0]) for step in path))
        twice_running = path[-1].names & path[-2].names if len(path) > 1 else set()
        two_part_so_far = sum(len(step.moves) > 1 for step in path)
        with_two_part = self.links.grade >= FIRST_TWO_PART_GRADE and two_part_so_far < total // RUNGS_PER_TWO_PART
        for link in self.links.onward(path[-1].word, with_two_part):
            if goal and link.word == goal.word:
                is_open = not left
            else:
                is_open = link.word not in barred and (not goal or goal.distances.get(link.word, total) <= left)
                is_open = is_open and self.welcome(link.word) > 0
            if is_open and twice_running.isdisjoint(move.name for move in link.moves):
                yield link

    def _ranked(self, path: Path, links: list[Link], goal: Goal | None, left: int) -> list[Link]:
        def sort_of(moves: Moves) -> str:
            return moves[0].name if len(moves) == 1 else "two-part"

        on_offer = Counter(sort_of(link.moves) for link in links)
        lately = Counter(sort_of(step.moves) for step in path[-10:] if step.moves)

        def appeal(link: Link) -> float:
            sort = sort_of(link.moves)
            variety = move_appeal(link.moves) / on_offer[sort] / (1 + lately[sort])
            # The few ways into the goal must not be used up early.
            is_too_soon = goal and left > 2 * NEAR_GOAL and goal.distances[link.word] <= NEAR_GOAL
            wanted = grade_appeal(link.word, self.links.grade) * (self.welcome(link.word) or 1)
            return variety * wanted * (0.3 if is_too_soon else 1)

        return sorted(links, key=lambda link: self.rng.random() / appeal(link))


def rungs_of(path: Path) -> list[Rung]:
    """A path's rungs, each with the clue that prints the fewest later answers."""
    rungs = []
    for number, step in enumerate(path[1:], 1):
        later = {other.word for other in path[number + 1 :]}
        spoiled = [len(printed_in(clue) & later) for clue in step.clues]
        clue = step.clues[spoiled.index(min(spoiled))]
        rungs.append(Rung(step.word, tuple(move.name for move in step.moves), exact_instruction(step.moves), clue))
    return rungs
