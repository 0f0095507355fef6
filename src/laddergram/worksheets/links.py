"""Which words lie one move apart."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from laddergram.words.builtin import built_in
from laddergram.words.families import parts, sources
from laddergram.words.letters import Word
from laddergram.words.vocabulary import Grade, grades, words_up_to
from laddergram.worksheets import kinds
from laddergram.worksheets.instructions import Moves, move_for
from laddergram.worksheets.moves import LISTS_ONLY, Move
from laddergram.worksheets.spelling import ENDINGS, PREFIXES, differs_only_by_s, halves, possible_bases, split_at_vowel

FIRST_SEVERAL_LETTER_GRADE = 2
FIRST_TWO_PART_GRADE = 3
SHORTEST_GUESSED_PART = 3
SHORTEST_TO_CHANGE_TWO = 3  # Changing both letters of a two-letter word would keep nothing of it.
REMEMBERED = 5_000  # The whole vocabulary, but not every start word that a server is ever sent.
GROWING_MOVES = {"add-start", "add-end", "add-ending", "add-prefix", "join-compound"}
SHRINKING_MOVES = {"remove-start", "remove-end", "remove-ending", "remove-prefix", "split-compound"}


class Link(NamedTuple):
    """A way to the next word."""

    word: Word
    moves: Moves


@lru_cache(maxsize=20_000)
def built_from(word: Word) -> list[Word]:
    """The words that a word is built from: by the tables, or by its spelling if it is outside them."""
    known = sources(word)
    if len(parts().get(word, ())) == 1:
        return known[:-1]  # Mere kin, as HEIGHT is to HIGH: no move joins those.
    if known or word in grades():
        return known
    real = built_in("familiar")
    guesses = [base for base in possible_bases(word) if base in real]
    for pair in halves(word):
        has_affix = pair[0] in PREFIXES or pair[1] in ENDINGS  # INVENTION holds no ION.
        if not has_affix and all(half in real and len(half) >= SHORTEST_GUESSED_PART for half in pair):
            guesses += pair
    return [guess for guess in guesses if len(guess) >= SHORTEST_GUESSED_PART]


def is_compound(word: Word) -> bool:
    """Whether a word really is two words. BEGINNING only looks like it."""
    return any(set(pair) <= set(built_from(word)) for pair in halves(word))


def move_at(grade: Grade, before: Word, after: Word) -> Move | None:
    """The move that a sheet of some grade would set from one word to another."""
    kin = not {before, *built_from(before)}.isdisjoint([after, *built_from(after)])
    move = move_for(before, after, grade, kin)
    if move and grade < LISTS_ONLY and len(before) != len(after) and differs_only_by_s(before, after):
        return None
    if move and move.kind is kinds.CHANGE_TWO and len(before) < SHORTEST_TO_CHANGE_TWO:
        return None
    if move and move.name.endswith("compound"):
        wholes = (before, after) if move.kind is kinds.CHANGE_PART else (max(before, after, key=len),)
        return move if all(map(is_compound, wholes)) else None
    return move


def keys_of(word: Word, grade: Grade) -> list[str]:
    """Words that one move joins share a key: CHAT, COAT and CAT all have `c_at`."""
    size = len(word)
    keys = [f"{word[:i]}_{word[i + gap :]}" for gap in (0, 1) for i in range(size + 1 - gap)]
    if grade >= FIRST_SEVERAL_LETTER_GRADE:
        keys += ["=" + "".join(sorted(word)), "+" + word, *["+" + source for source in built_from(word)]]
        if size >= SHORTEST_TO_CHANGE_TWO:
            keys += [f"__{word[2:]}", f"{word[:-2]}__", f"_{word[1:-1]}_"]
        if rest := split_at_vowel(word)[1]:
            keys.append("-" + rest)
    return keys


class Links:
    """The moves among some words at a grade, worked out as each word is visited."""

    def __init__(self, words: Iterable[Word], grade: Grade) -> None:
        self.grade = grade
        self._groups: defaultdict[str, list[Word]] = defaultdict(list)
        self._keys: dict[Word, list[str]] = {word: [] for word in words}
        for word in self._keys:
            for key in keys_of(word, grade):
                self._groups[key].append(word)
        for key, group in self._groups.items():
            for word in group if len(group) > 1 else ():  # Most keys are one word's alone, and lead nowhere.
                self._keys[word].append(key)
        self.single = lru_cache(REMEMBERED)(self._single)
        self.two_part = lru_cache(REMEMBERED)(self._two_part)

    def _pair(self, word: Word, other: Word) -> None:
        """Make two words near each other, though they share no key of their own."""
        key = f"{word}~{other}"
        self._groups[key] = [word, other]
        for end in (word, other):
            self._keys.setdefault(end, []).append(key)

    @property
    def words(self) -> Collection[Word]:
        return self._keys.keys()

    def near(self, word: Word) -> list[Word]:
        """Every word that one move joins to this one, and a few that none does."""
        keys = self._keys[word] if word in self._keys else keys_of(word, self.grade)
        found = dict.fromkeys(other for key in keys for other in self._groups.get(key, ()))
        found.pop(word, None)
        return list(found)

    def move(self, before: Word, after: Word) -> Move | None:
        return move_at(self.grade, before, after)

    def _single(self, word: Word) -> dict[Word, Move]:
        """The words that one move reaches from this one."""
        return {other: move for other in self.near(word) if (move := self.move(word, other))}

    def _two_part(self, word: Word) -> list[Link]:
        """The words that only two moves reach: change a letter and then grow, or shrink and then change a letter."""
        single = self.single(word)
        found: dict[Word, Link] = {}
        for middle, first in single.items():
            for other, second in self._second_parts(middle, first):
                if other not in single and word not in other and other not in word:
                    found.setdefault(other, Link(other, (first, second)))
        return list(found.values())

    def _second_parts(self, middle: Word, first: Move) -> Iterator[tuple[Word, Move]]:
        if first.kind is kinds.CHANGE_ONE:
            longer = [other for other in self.near(middle) if len(other) > len(middle) and middle[:-1] in other]
            moves = ((other, self.move(middle, other)) for other in longer)
            yield from ((other, move) for other, move in moves if move and move.name in GROWING_MOVES)
        elif first.name in SHRINKING_MOVES:
            yield from (item for item in self.single(middle).items() if item[1].kind is kinds.CHANGE_ONE)

    def onward(self, word: Word, with_two_part: bool) -> Iterator[Link]:
        """The ways on from a word."""
        yield from (Link(other, (move,)) for other, move in self.single(word).items())
        if with_two_part:
            yield from self.two_part(word)

    def distances_to(self, goal: Word, most: int) -> dict[Word, int]:
        """The least that the single moves from each word to a goal could number, as far out as `most`."""
        distances = {goal: 0}
        layer, spent = {goal}, set[str]()
        for distance in range(1, most + 1):
            keys = set[str]().union(*map(self._keys.__getitem__, layer)) - spent
            spent |= keys
            layer = set[Word]().union(*map(self._groups.__getitem__, keys)).difference(distances)
            distances.update(dict.fromkeys(layer, distance))
        return distances


@cache
def grade_links(grade: Grade) -> Links:
    return Links(words_up_to(grade), grade)
