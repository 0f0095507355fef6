"""What a careful author would avoid in a ladder. None of it makes the ladder wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from laddergram.engine.audience import Audience, is_unfamiliar
from laddergram.engine.links import REMEMBERED, Link
from laddergram.engine.path import ROOMY, TELLING, Path
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import is_inflected, parts_of
from laddergram.languages.sounds import digraphs_in, is_one_sound_apart
from laddergram.moves.fairness import letters_kept
from laddergram.moves.move import Moves
from laddergram.moves.part_changes import is_compound
from laddergram.sheets.aims import PARTS, SOUNDS, THEME, Aim
from laddergram.words.letters import Word

MOST_OF_A_BASE, MOST_OF_A_STEM = 4, 3  # Words on one ladder. A stem is all but the suffixes.
MOST_PARTS = 9  # With their meanings, they fill two lines.
MOST_ASTRAY = 2  # Rungs running that do not practise the aim.
EASILY_MIXED = 5  # Letters.
FILLS_A_PAGE = 6  # Rungs.
LONG_WORD = 10  # Letters.
STUNTED = 4  # As a blemish, for each rung below that.
MERGED = re.compile("e(?=[mn])")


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


def sounds_the_same(before: Word, after: Word) -> bool:
    """In much of the American South, PEN is said as PIN."""
    return MERGED.sub("i", before) == MERGED.sub("i", after)


@lru_cache(maxsize=REMEMBERED)
def misleads_the_ear(lexicon: Lexicon, before: Word, after: Word) -> bool:
    """Whether a beginner would hear more change than they write, as from ON to OR, or none at all.

    So too from SHOP to HOP, where a letter only goes, and yet a new sound comes.
    """
    old, new = lexicon[before].sounds, lexicon[after].sounds
    halves_a_digraph = len(after) < len(before) and len(old) == len(new) and bool(digraphs_in(lexicon.graphemes, old))
    return halves_a_digraph or sounds_the_same(before, after) or not is_one_sound_apart(old, new)


def shortfall(path: Path, rungs: int) -> float:
    """How much it matters that a ladder stops early. The last few rungs count least."""
    return (rungs + 1 - len(path)) / 2 + STUNTED * max(0, min(rungs, FILLS_A_PAGE) + 1 - len(path))


def beyond(tenths: int, rungs: int, found: Iterable[bool]) -> int:
    """How many were found, over a share of the rungs."""
    return max(0, sum(found) + (-tenths * rungs // 10))


def blemishes(audience: Audience, path: Path, aim: Aim | None = None) -> int:
    """By how many rungs a ladder is lopsided. The words that it is meant to study count for little."""
    if audience.has_chosen_moves:
        chosen = {move.name for move in audience.moves}
        return min(len(chosen), len(path) - 1) - len({name for step in path for name in step.names})
    studied, words = aim.words if aim and aim.kind == PARTS else frozenset(), [step.word for step in path]
    return sum(
        chain(
            of_moves(audience, path, studied),
            of_level(audience, path, studied, aim),
            of_sameness(audience.lexicon, words, bool(aim and aim.is_on_endings)),
            of_clues(audience.lexicon, path),
            of_practice(aim, words) if aim and aim.items else (),
        )
    )


def of_moves(audience: Audience, path: Path, studied: frozenset[Word]) -> Iterator[int]:
    steps, rungs = path[1:], len(path) - 1
    leaps = [is_leap(step.moves) for step in steps]
    names = [step.moves[-1].name for step in steps]
    yield 2 * sum(map(all, pairwise(leaps))) + 2 * beyond(3, rungs, leaps)
    two_part = sum(len(step.moves) > 1 for step in steps)  # The word between the two moves has no clue.
    yield 3 * two_part if studied else two_part
    yield 3 * sum(a == b == c for a, b, c in zip(names, names[1:], names[2:], strict=False))
    for before, step in pairwise(path):
        yield 2 * (audience.by_sound and misleads_the_ear(audience.lexicon, before.word, step.word))
        yield letters_shed(before.word, step.link)
        yield 2 * max(0, len(step.word) - EASILY_MIXED) if "rearrange" in step.names else 0
    yield beyond(4, rungs, (step.moves[-1].name.endswith("-compound") and step.word not in studied for step in steps))
    if audience.stepping_stones:
        yield beyond(7, rungs, (not step.moves[-1].true_part for step in steps))
    if not studied:
        yield beyond(8 if audience.stepping_stones else 3, rungs, (step.moves[0].true_part for step in steps))


def of_level(audience: Audience, path: Path, studied: frozenset[Word], aim: Aim | None) -> Iterator[int]:
    """Words that are too hard or too easy for the readers, off their theme, or too long for the page."""
    steps, rungs = path[1:], len(path) - 1
    words = [step.word for step in steps if step.word not in studied]
    yield 2 * sum(step.word in audience.too_hard for step in path)
    yield sum(is_unfamiliar(audience.lexicon, audience.grade, step.word) for step in steps)
    yield 2 * beyond(1, rungs, (word in audience.off_theme for word in words))
    yield beyond(2, rungs, (word in audience.unpictured for word in words))
    yield beyond(3, rungs, (word in audience.tiny and not (aim and word in aim.words) for word in words))
    by_letters = (step.word for step in steps if not step.moves[-1].true_part)
    yield 2 * beyond(1, rungs, (word in audience.babyish for word in by_letters))
    yield beyond(4, rungs, (word in audience.too_short for word in words))
    yield 2 * beyond(3, rungs, (word in audience.too_easy for word in words))
    if rungs > ROOMY:
        yield beyond(2, rungs, (len(step.word) >= LONG_WORD for step in path))
        yield 2 * sum(max(0, len(step.word) - LONG_WORD - 1) for step in path)  # The longest word narrows every box.


def of_sameness(lexicon: Lexicon, words: Sequence[Word], is_on_endings: bool) -> Iterator[int]:
    """Too much of one word, as in SEND and SENT, or more word parts than a child can take in."""
    cuts = [parts_of(lexicon, word) for word in words]
    bases = Counter(part for parts in cuts for part in parts if part.kind == "base")
    stems = Counter(tuple(part for part in parts if part.kind != "suffix") for parts in cuts)
    yield 2 * max(0, max(bases.values(), default=0) - MOST_OF_A_BASE, max(stems.values()) - MOST_OF_A_STEM)
    yield 2 * max(0, len({part.text for parts in cuts for part in parts if part.meaning}) - MOST_PARTS)
    meant = {part for parts in cuts for part in parts if part.kind == "suffix"}
    yield len(meant) - len({part.text for part in meant})  # The -er of FARMER beside that of WARMER.
    if not is_on_endings:
        yield beyond(1, len(words) - 1, (is_inflected(lexicon, word) for word in words[1:]))
        yield sum(base in words for word in words for base in lexicon.bases.get(word, ()))


def of_clues(lexicon: Lexicon, path: Path) -> Iterator[int]:
    """A rung none of whose clues can avoid printing an answer from lower down, or echoing the clue below."""
    earlier, below = set[Word](), set[Word]()
    for step in path[1:]:
        printed = [printed_in(lexicon, clue) for clue in step.clues]
        yield 2 * all(words & earlier or len(words & below) > 1 for words in printed)
        below = {word for word in printed[0] if len(word) > TELLING}
        if len(step.word) >= TELLING:
            earlier.add(step.word)


def of_practice(aim: Aim, words: Sequence[Word]) -> Iterator[int]:
    """A ladder that strays from its aim, or slights one of its items."""
    rungs, practising = len(words) - 1, aim.rungs_on(words) or [0]
    if aim.kind == THEME:
        yield 2 * (practising[-1] < rungs) + beyond(5, rungs, (word not in aim.words for word in words[1:]))
        return
    yield 2 * (rungs - practising[-1])
    if aim.kind == SOUNDS:  # Or else it becomes a page on another vowel, or on compound words.
        yield beyond(2, rungs, (word not in aim.words for word in words[1:]))
        yield 2 * beyond(2, rungs, (is_compound(parts_of(aim.lexicon, word)) for word in words[1:]))
    yield 2 * sum(max(0, later - earlier - 1 - MOST_ASTRAY) for earlier, later in pairwise(practising))
    if aim.kind == PARTS:  # The part should be put on, taken off or swapped, and not only carried along.
        yield 3 * all(len({word in some for word in words}) == 1 for some in aim.items.values())
    fair_share = max(1, rungs // (2 * len(aim.items) + 1))
    yield sum(max(0, fair_share - count) for count in aim.answers_for(words[1:]).values()) if len(aim.items) > 1 else 0
