"""Finding a ladder rung by rung: a weighted random walk that backs out of dead ends, within a budget."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import islice
from random import Random
from string import ascii_lowercase

from laddergram.engine.focus import Focus
from laddergram.engine.goal import Goal
from laddergram.engine.history import History
from laddergram.engine.links import REMEMBERED, Link, Links
from laddergram.engine.path import Path, Step, names_of, other_senses
from laddergram.engine.rules import LONG, Rules
from laddergram.engine.scoring import is_leap, letters_shed, misleads_the_ear
from laddergram.languages.entry import Clue
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.themes import Pair
from laddergram.moves.fairness import MOST_NEW_BASES, NEW_BASE, is_fair
from laddergram.moves.move import Moves
from laddergram.moves.spelling import VOWELS
from laddergram.sheets.instructions import rivals_in_play
from laddergram.words.letters import Word, changed, shared_start
from laddergram.words.taste import WORST, unfit_words

STEPS_PER_RUNG = 3
MOST_STALLED = 80  # Steps that reach no higher rung. A long walk that is so stuck is better begun again.
STALLED_WITH_ENOUGH = 4  # The same, once it has a shorter ladder that will do.
FAIR_TRIAL, NEAR_THE_TOP = 400, 0.8
CROWDED = 0.3  # A ladder that needs this share of the words must take each before its ways in are used up.
CAN_WAIT = 0.3  # So a word is wanted less for each way that it has left.
RUNGS_PER_TWO_PART = 5
TWO_PART_CHANCE = 0.04  # Such steps are slow to find, so they are seldom on offer,
TWO_PART_WEIGHT = 3  # and then stand a good chance.
MISHEARD_WEIGHT = 0.001
UNFAIR_WEIGHT = 0.001
SHED_LETTER_WEIGHT = 0.2
ABOVE_ALL = 1e12  # How much the goal is wanted once the ladder may end.

Weigher = Callable[[Word], float]  # How much each word is wanted next. 0 keeps it out.


@lru_cache(maxsize=REMEMBERED)
def clues_with_one_answer(lexicon: Lexicon, clues: tuple[Clue, ...], before: Word, link: Link) -> list[str]:
    """A word that has just lost an affix must be clued in the sense that it had."""
    has_lost_affix = link.moves[-1].true_part and link.moves[-1].name.startswith("remove-")
    in_sense = (clue for clue in clues if not (clue.other_sense and has_lost_affix))
    # A theme may have the same clue as the word's record, with other rivals. All of them count, as for the checker.
    texts = {clue.text for clue in clues}
    known = {
        clue for clue in (*clues, *lexicon[link.word].clues, *lexicon.theme_clues(link.word)) if clue.text in texts
    }
    ambiguous = {clue.text for clue in known if clue.rivals and rivals_in_play(lexicon, clue, before, *link)}
    return [clue.text for clue in in_sense if clue.text not in ambiguous]


@lru_cache(maxsize=REMEMBERED)
def ease(lexicon: Lexicon, by_sound: bool, before: Word, link: Link) -> float:
    """Less than 1 for a step that would jolt the child."""
    weight = MISHEARD_WEIGHT if by_sound and misleads_the_ear(lexicon, before, link.word) else 1
    if letters := letters_shed(before, link):
        weight *= SHED_LETTER_WEIGHT**letters * (1 if is_fair(before, *link) else UNFAIR_WEIGHT)
    return weight


def tempts_the_worst(lexicon: Lexicon, path: Path, link: Link) -> bool:
    """A child who is asked for a new vowel or a letter in front tries each in turn, so none may spell the worst.

    Nor may a letter be taken away where the same slip on a word lower down would spell it.
    """
    before, name = path[-1].word, link.moves[0].name if len(link.moves) == 1 else ""
    if name == "change-first-vowel":
        (place,) = changed(before, link.word)
        guesses = [before[:place] + vowel + before[place + 1 :] for vowel in VOWELS]
    elif name == "add-start":
        guesses = [letter + before for letter in ascii_lowercase]
    elif name == "remove-letter":
        place = shared_start(before, link.word)
        guesses = [step.word[:place] + step.word[place + 1 :] for step in path[:-1]]
    else:
        return False
    return not unfit_words(lexicon.language, WORST).isdisjoint(guesses)


@dataclass
class Tally:
    """What all of a walk's tries have come to."""

    steps: int = 0
    highest: int = 0  # The most rungs that any has had.


@dataclass(frozen=True)
class Walk:
    rules: Rules
    links: Links
    history: History
    rng: Random
    barred: Collection[Word] = ()
    focuses: Sequence[Focus] = ()
    shares: Mapping[Word, float] = field(default_factory=dict)  # How much more or less some words are wanted.
    permits: Callable[[Word, Link], bool] = lambda before, link: True  # A recipe's own rule about a step.
    tally: Tally = field(default_factory=Tally, init=False)
    _wanted: dict[Word, float] = field(default_factory=dict, init=False)

    @cached_property
    def _may_repeat_clues(self) -> bool:
        return self.history.may_repeat_clues(self.rules.reuse)

    def extend(self, path: Path, rungs: int, goal: Goal | None = None) -> Path | None:
        """The path with so many more rungs, the last of them the goal if there is one. The rules may allow fewer."""
        total, width = len(path) - 1 + rungs, self.rules.effort.width
        found, choices = list(path), [islice(self._steps_after(path, total, goal), width)]
        shorter: Path = []
        highest = reached_at = 0
        for taken in range(STEPS_PER_RUNG * rungs + self.rules.effort.spare_steps):
            while choices and (step := next(choices[-1], None)) is None:
                choices.pop()
            if not (choices and step) or taken - reached_at > (STALLED_WITH_ENOUGH if shorter else MOST_STALLED):
                break
            found[len(path) + len(choices) - 1 :] = [step]
            self.tally.steps += 1
            self.tally.highest = max(self.tally.highest, len(found) - 1)
            if goal and step.word == goal.word:
                return found
            if not goal and len(found) > max(self.rules.fewest, len(shorter)) and self._ends_well(found):
                shorter = list(found)
            if len(found) > total:
                return shorter or found
            if len(found) > highest:
                highest, reached_at = len(found), taken
            choices.append(islice(self._steps_after(list(found), total, goal), width))
        return shorter or None

    def _ends_well(self, path: Path) -> bool:
        words = [step.word for step in path]
        return all(focus.may_end(words) for focus in self.focuses)

    @property
    def is_hopeless(self) -> bool:
        """Whether many steps have come nowhere near the top of a long ladder. A short one's whole search is quick."""
        rungs = self.rules.rungs
        is_tried = rungs > LONG and self.tally.steps > FAIR_TRIAL + STEPS_PER_RUNG * rungs
        return is_tried and self.tally.highest < NEAR_THE_TOP * rungs

    def may_end_on(self, pair: Pair) -> bool:
        is_clue_used = pair.top_clue and pair.top_clue.text in self.history.clues and not self._may_repeat_clues
        return not (is_clue_used or pair.goal in self.barred)

    def wanted(self, word: Word) -> float:
        """How much a word is wanted as an answer, wherever on the ladder."""
        if (wanted := self._wanted.get(word)) is None:
            wanted = 0 if word in self.barred else self.rules.audience.appeal(word) * self.history.welcome(word)
            wanted *= self.shares.get(word, 1)
            self._wanted[word] = wanted
        return wanted

    def _steps_after(self, path: Path, total: int, goal: Goal | None) -> Iterator[Step]:
        """The steps that may come next on a ladder of `total` rungs, in a random order that favours the best."""
        last, left, ruled_out = path[-1], total - len(path), self._moves_ruled_out(path)
        for link in self._ranked(path, self._weigher(path, total, goal), total, ruled_out):
            reached = goal if goal and link.word == goal.word else None
            if self._may_follow(path, link, ruled_out) and (reached or not self._clashes(path, link.word)):
                unspoiled = goal.word if goal and not reached and left <= self.rules.sight else ""
                if clues := self._clues_for(last.word, link, unspoiled, reached):
                    first = int(self.rng.random() * len(clues))
                    yield Step(*link, clues[first:] + clues[:first])

    def _moves_ruled_out(self, path: Path) -> frozenset[str]:
        """A move may not come three times running, nor throw away so many bases that the ladder becomes a quiz."""
        names = path[-1].names & path[-2].names if len(path) > 1 and not self.rules.may_run else frozenset()
        new_bases = [NEW_BASE in step.names for step in path]
        is_enough = new_bases[-1] or sum(new_bases) >= MOST_NEW_BASES
        return names | {NEW_BASE} if is_enough and not self.rules.audience.has_chosen_moves else names

    def _may_follow(self, path: Path, link: Link, ruled_out: frozenset[str]) -> bool:
        """Whether a step's moves may come next."""
        last = path[-1]
        if not ruled_out.isdisjoint(names_of(link.moves)):
            return False
        if link.moves[0].true_part and other_senses(self.links.lexicon, last.word).issuperset(last.clues or [""]):
            return False
        return self.permits(last.word, link) and not tempts_the_worst(self.links.lexicon, path, link)

    def _clashes(self, path: Path, word: Word) -> bool:
        """Whether the title or a clue in sight prints a word, or it must be kept apart from an earlier one."""
        lexicon = self.links.lexicon
        for step in (path[0], *path[max(1, len(path) - self.rules.sight) :]):
            if word in printed_in(lexicon, step.clues[0]):
                return True
        apart = lexicon.awkward_with(word)
        return bool(apart) and any(step.word in apart for step in path)

    def _clues_for(self, before: Word, link: Link, unspoiled: Word, goal: Goal | None) -> list[str]:
        """Those that leave one answer and do not print a word. One that other sheets have is a last resort."""
        lexicon = self.links.lexicon
        on_offer = [goal.clue] if goal and goal.clue else self.rules.audience.clues(link.word)
        if self.rules.audience.is_dictated:
            clues = [clue.text for clue in on_offer]
        else:
            clues = clues_with_one_answer(lexicon, tuple(on_offer), before, link)
        if unspoiled:
            clues = [clue for clue in clues if unspoiled not in printed_in(lexicon, clue)]
        new = [clue for clue in clues if clue not in self.history.clues]
        is_needed_again = goal and link.word in self.barred  # The teacher's own goal, on every sheet.
        return new or (clues if self._may_repeat_clues or is_needed_again else [])

    def _weigher(self, path: Path, total: int, goal: Goal | None) -> Weigher:
        rules, left, barred, known = self.rules, total - len(path), self.barred, self._wanted
        words = [step.word for step in path]
        closed = self.history.crowding([*words[1:], goal.word] if goal else words[1:], total, rules.reuse)
        standings = [(focus, focus.progress_of(words, total)) for focus in self.focuses]
        distant = [*words[:-1], goal.word] if goal and left > 1 else words[:-1]
        shortcuts = set[Word]().union(*map(self.links.near, distant)) if rules.no_shortcuts else set()
        closed.update(words, shortcuts)
        is_crowded = left > LONG and total > CROWDED * len(self.links.words)

        def weight(word: Word) -> float:
            if goal and word == goal.word:
                is_due = not left or (len(path) >= rules.fewest and all(f.pull(p, word, 0) for f, p in standings))
                wanted = ABOVE_ALL if is_due and word not in shortcuts else 0
            elif word in closed or word in barred or (goal and not goal.is_in_reach(word, left)):
                return 0
            else:
                wanted = known.get(word) or self.wanted(word)
                wanted *= goal.pull(word, left) if goal and wanted else 1
                if is_crowded:
                    wanted *= CAN_WAIT ** sum(other not in closed for other in self.links.close(word))
            for focus, progress in standings:
                wanted = wanted and wanted * focus.pull(progress, word, left)
            return wanted

        return weight

    def _ranked(self, path: Path, weight: Weigher, total: int, ruled_out: frozenset[str]) -> Iterator[Link]:
        """A race, in which a step's time is a random number over its weight.

        Naming the move to a word costs far more than weighing the word. So each word first runs as if its move were
        the best that it could be, and only the word in the lead has its move named and its time put right.
        """
        before, chance = path[-1].word, self.rng.random
        recent = [step.moves for step in path[-10:]]
        another_leap = 0.05 if is_leap(recent[-1]) else 0.5 ** sum(map(is_leap, recent))
        race: list[tuple[float, Word, float, Moves]] = []
        for group in self.links.groups_of(before):
            if group.move_name == NEW_BASE and NEW_BASE in ruled_out:
                continue  # Such groups are large, and no other move shares them.
            best = group.weight * (another_leap if group.is_leap else 1)
            pace = best * group.share
            race += [(chance() / (pace * wanted), word, best, ()) for word in group.words if (wanted := weight(word))]
        if self._offers_two_part(path, total):
            links = [(link, wanted) for link in self.links.two_part(before) if (wanted := weight(link.word))]
            pace = TWO_PART_WEIGHT * another_leap / max(1, len(links))
            race += [(chance() / (pace * wanted), link.word, 1, link.moves) for link, wanted in links]
        heapify(race)
        lately = [moves[0].name for moves in recent if len(moves) == 1] if race else []
        while race:
            time, word, best, moves = heappop(race)
            if moves:
                yield Link(word, moves)
            elif (move := self.links.move(before, word)) and move.name not in ruled_out:
                actual = move.weight * (another_leap if move.leap else 1) / (1 + lately.count(move.name))
                actual *= ease(self.links.lexicon, self.rules.audience.by_sound, before, Link(word, (move,)))
                heappush(race, (time * best / actual, word, actual, (move,)))

    def _offers_two_part(self, path: Path, total: int) -> bool:
        is_due = self.rules.audience.two_part and self.rng.random() < TWO_PART_CHANCE
        return is_due and sum(len(step.moves) > 1 for step in path) < total // RUNGS_PER_TWO_PART
