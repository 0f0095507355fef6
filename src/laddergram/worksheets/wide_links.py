"""Links that reach the words a teacher insists on, with wider moves only for the words that need them."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import islice

from laddergram.words.families import bases
from laddergram.words.letters import Word, shared_end, shared_start
from laddergram.words.vocabulary import GRADE_NAMES, Grade, grades, is_objectionable, words_up_to
from laddergram.worksheets.links import FIRST_SEVERAL_LETTER_GRADE, Links, built_from, grade_links, move_at
from laddergram.worksheets.moves import FEWEST_KEPT, LISTS_ONLY, Move
from laddergram.worksheets.spelling import differs_only_by_s

WAYS_IN_AND_OUT = 2
OPEN_COUNTRY = 40  # So many words within a few steps, and a word is not on an island.
FEW_STEPS = 3
OUTSIDE_STARTS = 4


def sharing_an_end(word: Word, others: Iterable[Word]) -> list[Word]:
    """The words that a wide move might join to this one."""
    start, end = word[:FEWEST_KEPT], word[-FEWEST_KEPT:]
    return [other for other in others if other.startswith(start) or other.endswith(end) or other in word]


class WideLinks(Links):
    """The links of a grade's words and the wanted ones. Only to reach a list word may a move add or drop an -s."""

    def __init__(
        self,
        grade: Grade,
        wanted: Collection[Word],
        is_list: bool,
        has_one_answer: Callable[[Word, Word, Move], bool] = lambda before, after, move: True,
    ) -> None:
        super().__init__([*words_up_to(grade), *wanted], grade)
        self._has_one_answer = has_one_answer
        self._list_words = wanted if is_list else ()
        self._move_grades: dict[Word, Grade] = {}
        for word in wanted:
            if grade < FIRST_SEVERAL_LETTER_GRADE and self._is_cut_off(word):
                self._join(word, FIRST_SEVERAL_LETTER_GRADE, self._with_several_letters.near(word))
            if self._is_cut_off(word):
                self._join(word, LISTS_ONLY, sharing_an_end(word, self.words))
        self.only_starts = {start for word in self._list_words for start in self._add_outside_starts(word)}

    @cached_property
    def _with_several_letters(self) -> Links:
        return Links(self.words, FIRST_SEVERAL_LETTER_GRADE)

    @cached_property
    def _beyond_grade(self) -> list[Word]:
        return [word for word in (*grades(), *bases()) if word not in self.words]

    def move(self, before: Word, after: Word) -> Move | None:
        grade = max(self._move_grades.get(word, self.grade) for word in (before, after))
        move = move_at(grade, before, after)
        return None if move and after not in self._list_words and differs_only_by_s(before, after) else move

    def ways_in(self, word: Word) -> list[Word]:
        return [before for before in self.near(word) if self.move(before, word)]

    def _can_be_rung(self, before: Word, word: Word) -> bool:
        """A way in is of no use if it leaves two answers, as TUESDAY does with FRIDAY and SUNDAY in the word bank."""
        move = self.move(before, word)
        return move is not None and self._has_one_answer(before, word, move)

    def _is_cut_off(self, word: Word) -> bool:
        ways_in = list(islice((o for o in self.near(word) if self._can_be_rung(o, word)), WAYS_IN_AND_OUT))
        return len(ways_in) < WAYS_IN_AND_OUT or len(self.distances_to(word, FEW_STEPS)) < OPEN_COUNTRY

    def _join(self, word: Word, grade: Grade, candidates: Iterable[Word]) -> None:
        self._move_grades[word] = grade
        for other in candidates:
            if other != word and self.move(other, word):
                self._pair(word, other)

    def _add_outside_starts(self, word: Word) -> list[Word]:
        """A start word needs no clue, so a word that the grade cannot reach may be reached from outside it."""
        if self._move_grades.get(word) != LISTS_ONLY:
            return []

        def remoteness(other: Word) -> tuple[bool, int, int]:
            return other not in grades(), -max(shared_start(word, other), shared_end(word, other)), len(other)

        # Only the vocabulary, its forms and the word's own bases are known to be fit for a child.
        known = [*built_from(word), *sharing_an_end(word, self._beyond_grade)]
        if not known:  # CAFÉ shares no end with any word, yet it is one move from CAKE.
            known = grade_links(len(GRADE_NAMES) - 1).near(word)
        likely = sorted((other for other in dict.fromkeys(known) if other not in self.words), key=remoteness)
        usable = (other for other in likely if not is_objectionable(other) and self._can_be_rung(other, word))
        starts = list(islice(usable, OUTSIDE_STARTS))
        self._join(word, LISTS_ONLY, starts)
        return starts
