"""What a careful author would avoid in a ladder. None of it makes the ladder wrong."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from laddergram.engine.audience import Audience
from laddergram.engine.links import REMEMBERED, Link
from laddergram.engine.path import Path
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import inflections, is_inflected, parts_of
from laddergram.languages.sounds import is_one_sound_apart
from laddergram.moves.fairness import letters_kept
from laddergram.moves.move import Moves
from laddergram.sheets.aims import PARTS, THEME, Aim
from laddergram.words.letters import Word

MOST_OF_A_FAMILY = 5  # Words on one base.
FILLS_A_PAGE = 6  # Rungs.
STUNTED = 4  # As a blemish, for each rung below that.


def is_leap(moves: Moves) -> bool:
    """Whether a step leaves the child little to go on but the clue."""
    return len(moves) > 1 or (bool(moves) and moves[0].leap)


def letters_shed(before: Word, link: Link) -> int:
    """How many letters a last-resort step sheds or brings in: HALLOWEEN to HALL is less of a jolt than to EH."""
    if all(move.grade is not None or move.true_part for move in link.moves):
        return 0
    is_whole = before in link.word or link.word in before
    kept = min(len(before), len(link.word)) if is_whole else letters_kept(before, link.word) - 1
    return max(len(before), len(link.word)) - kept


@lru_cache(maxsize=REMEMBERED)
def changes_two_sounds(lexicon: Lexicon, before: Word, after: Word) -> bool:
    """Whether a beginner would hear more change than they write, as from ON to OR."""
    return not is_one_sound_apart(lexicon[before].sounds, lexicon[after].sounds)


def shortfall(path: Path, rungs: int) -> float:
    """How much it matters that a ladder stops early. The last few rungs count least."""
    return (rungs + 1 - len(path)) / 2 + STUNTED * max(0, min(rungs, FILLS_A_PAGE) + 1 - len(path))


def blemishes(audience: Audience, path: Path, aim: Aim | None = None) -> int:
    """By how many rungs a ladder is lopsided. The words that it is meant to study count for nothing."""
    lexicon, steps = audience.lexicon, path[1:]
    is_on_endings = aim and any(ending.text in aim.items for ending in inflections(lexicon))
    studied = aim.words if aim and aim.kind == PARTS else frozenset()
    if audience.has_chosen_moves:
        chosen = {move.name for move in audience.moves}
        return min(len(chosen), len(steps)) - len({name for step in steps for name in step.names})

    def beyond(tenths: int, found: Iterable[bool]) -> int:
        return max(0, sum(found) + (-tenths * len(steps) // 10))

    def excesses() -> Iterator[int]:
        leaps = [is_leap(step.moves) for step in steps]
        names = [step.moves[-1].name for step in steps]
        words = [step.word for step in steps if step.word not in studied]
        yield 2 * sum(map(all, pairwise(leaps))) + 2 * beyond(3, leaps)
        yield 3 * sum(a == b == c for a, b, c in zip(names, names[1:], names[2:], strict=False))
        for before, step in pairwise(path):
            yield audience.by_sound and changes_two_sounds(lexicon, before.word, step.word)
            yield letters_shed(before.word, step.link)
        yield 2 * sum(step.word in audience.too_hard for step in path)
        forms = (is_inflected(lexicon, step.word) for step in steps)
        yield 0 if is_on_endings else beyond(1, forms)
        bases = Counter(part for step in path for part in parts_of(lexicon, step.word) if part.kind == "base")
        yield 2 * max(0, max(bases.values(), default=0) - MOST_OF_A_FAMILY)
        yield beyond(4, (step.moves[-1].name.endswith("-compound") and step.word not in studied for step in steps))
        yield beyond(3, (word in audience.tiny and not (aim and word in aim.words) for word in words))
        if aim and aim.items:
            yield 2 * (not aim.practises(path[-2].word, path[-1].word))
        if aim and aim.kind == THEME:
            yield beyond(5, (step.word not in aim.words for step in steps))
        elif aim:
            yield sum(not count for count in aim.answers_for(step.word for step in steps).values())
        if not (audience.stepping_stones or studied):
            yield beyond(3, (step.moves[-1].true_part for step in steps))
        if audience.stepping_stones:
            by_letters = (step.word for step in steps if not step.moves[-1].true_part)
            yield 2 * beyond(1, (word in audience.babyish for word in by_letters))
            yield beyond(4, (word in audience.too_short for word in words))
            yield beyond(4, (word in audience.too_easy for word in words))
            yield beyond(7, (not step.moves[-1].true_part for step in steps))
            yield 0 if studied else beyond(8, (step.moves[0].true_part for step in steps))

    return sum(excesses())
