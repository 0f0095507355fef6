"""Which words lie one move apart."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

from laddergram.words.builtin import built_in
from laddergram.words.families import parts, sources
from laddergram.words.letters import Word, without
from laddergram.words.vocabulary import Grade, grades
from laddergram.worksheets import kinds
from laddergram.worksheets.instructions import Moves, move_for
from laddergram.worksheets.moves import Move
from laddergram.worksheets.spelling import halves, possible_bases, split_at_vowel

FIRST_SEVERAL_LETTER_GRADE = 2
FIRST_TWO_PART_GRADE = 3
SHORTEST_GUESSED_PART = 3
SHORTEST_TO_CHANGE_TWO = 3  # Changing both letters of a two-letter word would keep nothing of it.
GROWING_MOVES = {"add-start", "add-end", "add-ending", "add-prefix", "join-compound"}
SHRINKING_MOVES = {"remove-start", "remove-end", "remove-ending", "remove-prefix", "split-compound"}


class Link(NamedTuple):
    """A way to the next word."""

    word: Word
    moves: Moves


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
        if all(half in real and len(half) >= SHORTEST_GUESSED_PART for half in pair):
            guesses += pair
    return [guess for guess in guesses if len(guess) >= SHORTEST_GUESSED_PART]


class Links:
    """The moves among some words at a grade, worked out as each word is visited.

    Words that one move might join share a key, such as `c_t`, so that no word is tried against every other.
    """

    def __init__(self, words: Iterable[Word], grade: Grade) -> None:
        self.grade = grade
        self._keys = {word: self._keys_of(word) for word in words}
        self._groups: dict[Hashable, list[Word]] = {}
        for word, keys in self._keys.items():
            for key in keys:
                self._groups.setdefault(key, []).append(word)
        self._single: dict[Word, dict[Word, Move]] = {}
        self._two_part: dict[Word, list[Link]] = {}

    @property
    def words(self) -> Collection[Word]:
        return self._keys.keys()

    def _keys_of(self, word: Word) -> list[str]:
        keys = [word, *(without(word, i) for i in range(len(word)))]
        if self.grade >= FIRST_SEVERAL_LETTER_GRADE:
            keys += ["=" + "".join(sorted(word)), "+" + word, *("+" + source for source in built_from(word))]
            if len(word) >= SHORTEST_TO_CHANGE_TWO:
                keys += [f"__{word[2:]}", f"{word[:-2]}__", f"_{word[1:-1]}_"]
            if rest := split_at_vowel(word)[1]:
                keys.append("-" + rest)
        return keys

    def near(self, word: Word) -> list[Word]:
        """Every word that one move might join to this one, and some that none does."""
        keys = self._keys.get(word) or self._keys_of(word)
        found = dict.fromkeys(other for key in keys for other in self._groups.get(key, ()))
        found.pop(word, None)
        return list(found)

    def move(self, before: Word, after: Word, grade: Grade | None = None) -> Move | None:
        """The move from one word to another, at this grade unless another is given."""
        kin = not {before, *built_from(before)}.isdisjoint([after, *built_from(after)])
        move = move_for(before, after, self.grade if grade is None else grade, kin)
        if move and move.kind is kinds.CHANGE_TWO and len(before) < SHORTEST_TO_CHANGE_TWO:
            return None
        return move

    def single(self, word: Word) -> dict[Word, Move]:
        """The words that one move reaches from this one."""
        if word not in self._single:
            self._single[word] = {other: move for other in self.near(word) if (move := self.move(word, other))}
        return self._single[word]

    def two_part(self, word: Word) -> list[Link]:
        """The words that only two moves reach: change a letter and then grow, or shrink and then change a letter."""
        if word not in self._two_part:
            single = self.single(word)
            found: dict[Word, Link] = {}
            for middle, first in single.items():
                if first.kind is kinds.CHANGE_ONE or first.name in SHRINKING_MOVES:
                    for other, second in self.single(middle).items():
                        grows = first.kind is kinds.CHANGE_ONE and second.name in GROWING_MOVES
                        shrinks = first.name in SHRINKING_MOVES and second.kind is kinds.CHANGE_ONE
                        if (grows or shrinks) and other not in single and word not in other and other not in word:
                            found.setdefault(other, Link(other, (first, second)))
            self._two_part[word] = list(found.values())
        return self._two_part[word]

    def onward(self, word: Word, with_two_part: bool) -> Iterator[Link]:
        """The ways on from a word."""
        yield from (Link(other, (move,)) for other, move in self.single(word).items())
        if with_two_part:
            yield from self.two_part(word)

    def distances_to(self, goal: Word, most: int) -> dict[Word, int]:
        """The fewest single moves from each word to a goal, as far out as `most`."""
        distances = {goal: 0}
        queue = [goal]
        for word in queue:
            if distances[word] == most:
                break
            for other in self.near(word):
                if other not in distances and self.move(other, word):
                    distances[other] = distances[word] + 1
                    queue.append(other)
        return distances
