"""Choosing the two ends of a ladder."""

from collections.abc import Container, Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from laddergram.engine.audience import AHEAD_APPEAL
from laddergram.engine.focus import Focus
from laddergram.engine.goal import Goal, goal_at
from laddergram.engine.walk import Walk
from laddergram.languages.themes import Pair
from laddergram.words.letters import Word

WEIGHED_FOR_EACH = 4  # How many start words are weighed, for each that may be tried.
WAYS_ON = 4  # A start word with so many is as good as any.
PROMISE = 8  # How much more a start is wanted for each word of the aim that lies close by.


class Ends(NamedTuple):
    start: Word
    goal: Goal | None = None
    pair: Pair | None = None  # If they are related.


def related_ends(walk: Walk, pairs: Iterable[Pair]) -> Iterator[Ends]:
    """The pairs that a ladder might join, in a random order that favours new ones that suit the readers."""
    audience, rungs, history = walk.rules.audience, walk.rules.rungs, walk.history

    def rank(pair: Pair) -> tuple[bool, float]:
        appeal = (audience.appeal(pair.start) * audience.appeal(pair.goal)) ** 0.4
        return pair.title in history.titles, walk.rng.expovariate(appeal * history.welcome(pair.goal))

    unsuited = audience.tiny or audience.too_hard  # No readers have both.
    suited = (pair for pair in pairs if pair.goal in walk.links.words and unsuited.isdisjoint(pair[:2]))
    of_their_age = (pair for pair in suited if not audience.babyish.issuperset(pair[:2]))
    for pair in sorted(of_their_age, key=rank):
        goal = goal_at(pair.goal, walk.rules, walk.links, pair)
        if goal.is_in_reach(pair.start, rungs):
            yield Ends(pair.start, goal, pair)


def starts(walk: Walk, goal: Word | None = None, among: Container[Word] | None = None) -> Iterator[Word]:
    """Start words in a random order that favours those that suit the readers and have somewhere to go."""
    rules, scarcest = walk.rules, walk.focuses[-1] if walk.focuses and not goal else None
    words = walk.links.joined(sorted(scarcest.with_neighbours()) if scarcest else walk.links.words)
    if among is not None:
        words = [word for word in words if word in among]
    if goal:
        distances = walk.links.distances_from_goal(goal, rules.rungs)
        words = [word for word in words if distances.get(word)]
    words = [word for word in words if len(word) >= rules.audience.shortest_start] or words
    words = walk.rng.sample(words, min(len(words), WEIGHED_FOR_EACH * rules.effort.ends))

    def wanted(word: Word) -> float:
        suitability = promise(walk, walk.focuses[0], word) if walk.focuses else rules.audience.appeal(word)
        suitability *= AHEAD_APPEAL if word in rules.audience.too_hard else 1
        return suitability * scope(walk, word) / (1 + 20 * walk.history.starts[word])

    for word in sorted(words, key=lambda word: walk.rng.expovariate(wanted(word))):
        if all(focus.can_follow(word) for focus in walk.focuses):
            yield word


def promise(walk: Walk, focus: Focus, word: Word) -> float:
    """A start is the likelier the more of the aim's words lie within two steps."""
    next_to = focus.next_to(word)
    within = next_to.union(*map(focus.next_to, next_to)) - {word}
    best = max(map(walk.wanted, next_to), default=0) or walk.rules.audience.appeal(word)
    return best * sqrt(walk.rules.audience.appeal(word)) * float(PROMISE ** min(len(within), focus.least))


def scope(walk: Walk, word: Word) -> float:
    """With few moves, a ladder seldom leaves the group of words that it starts in, so it needs all the more ways on."""
    if walk.rules.audience.has_chosen_moves:
        moves = walk.links.single(word).values()
        return float(100 ** min(len({move.name for move in moves}), WAYS_ON) * 3 ** min(len(moves), 10))
    return (1 + min(WAYS_ON, sum(other not in walk.barred for other in walk.links.near(word)[: 3 * WAYS_ON]))) ** 3
