"""Why no ladder joins two words, and what would."""

from collections.abc import Sequence

from laddergram.errors import Wording, first_few
from laddergram.solver.neighbours import Neighbours
from laddergram.solver.search import any_ladder, meet, reach
from laddergram.solver.solver import Solver
from laddergram.text.message import AND, Message, listed, plural, sentences
from laddergram.words.letters import Word, shout
from laddergram.words.remembered import Remembered

MOST_NAMED = 12
FEW = 200
MOST_VISITS = 25_000  # A hint is not worth a long wait in a dictionary of millions.
WORDS_PER_VISIT = 25


class TooFarError(Exception):
    """A search visited as many words as it was allowed."""


def why_no_ladder(solver: Solver, start: Word, goal: Word, wording: Wording) -> str:
    """The reason, in a sentence or three."""
    neighbours = solver.neighbours(start, goal)
    reaches = {end: found for end in (start, goal) if len(found := reach(end, neighbours, FEW + 1)) <= FEW}
    if not reaches:
        forward, backward = meet(start, goal, neighbours)
        stuck, layers = (goal, backward) if forward[-1] else (start, forward)
        reaches = {stuck: reach(stuck, neighbours, sum(map(len, layers)))}
    described = [describe_reach(end, found) for end, found in reaches.items()]
    return sentences(*described, *what_helps(solver, start, goal, wording))


def describe_reach(end: Word, found: list[Word]) -> str:
    if not found:
        return Message("{word} reaches no other word.", word=shout(end))
    return plural(
        "{word} reaches only {n:,} word: {others}.",
        "{word} reaches only {n:,} words: {others}.",
        len(found),
        word=shout(end),
        others=first_few([shout(word) for word in found], MOST_NAMED),
    )


def what_helps(solver: Solver, start: Word, goal: Word, wording: Wording) -> list[str]:
    """What each rule that is not in force would do, and both together if neither would do alone."""
    unused = [name for name, is_on in solver.rules._asdict().items() if not is_on]
    choices = [[name] for name in unused]
    if len(unused) > 1:
        choices.append(unused)
    said: list[str] = []
    helped = False
    for names in choices:
        if helped and len(names) > 1:
            break
        rules = solver.rules._replace(**dict.fromkeys(names, True))
        settings = listed((wording(name, "") for name in names), AND)
        try:
            ladder = any_ladder(start, goal, bounded(Solver(solver.dictionary, rules), start, goal))
        except TooFarError:
            said.append(Message("With {settings} there may be a ladder.", settings=settings))
            continue
        if ladder:
            helped = True
            said.append(
                plural(
                    "With {settings} there is a ladder of {n:,} step.",
                    "With {settings} there is a ladder of {n:,} steps.",
                    len(ladder) - 1,
                    settings=settings,
                )
            )
        else:
            said.append(Message("With {settings} there is still none.", settings=settings))
    return said


def bounded(solver: Solver, start: Word, goal: Word) -> Neighbours:
    """Neighbours that give out after so much work. Getting a length's words ready counts as work too."""
    neighbours, lengths, spent = solver.neighbours(start, goal), set(), 0

    def find(word: Word) -> Sequence[Word]:
        nonlocal spent
        spent += 1 if len(word) in lengths else 1 + len(solver.dictionary.of_length(len(word))) // WORDS_PER_VISIT
        lengths.add(len(word))
        if spent > MOST_VISITS:
            raise TooFarError
        return neighbours[word]

    return Remembered(find)
