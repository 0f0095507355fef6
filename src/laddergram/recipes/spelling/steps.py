"""The fair steps that lead to a page's words: from a start word, or from one another over a bridge."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice, pairwise, permutations
from random import Random
from typing import NamedTuple

from laddergram.engine.audience import Audience, shared_links
from laddergram.engine.links import Repertoire
from laddergram.engine.path import with_parts
from laddergram.languages.clues import without_sum
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.moves import moves_of
from laddergram.moves.fairness import is_fair, letters_kept
from laddergram.moves.guessed import built_from
from laddergram.moves.move import Move
from laddergram.recipes.spelling.pieces import LONG_WORD
from laddergram.recipes.spelling.words import ListWords
from laddergram.sheets.instructions import bank_rivals, rivals_in_play, rung_for
from laddergram.sheets.sheet import Rung
from laddergram.sheets.stand_ins import scrambled, word_bank_clue
from laddergram.text.message import Message
from laddergram.words.letters import Word, is_letters, is_rearranged, shared_end, shared_start

ENOUGH_STARTS = 3  # With so many among the grade's own words, we look no further.
MOST_TRIED = 20
MOST_CHANGED = 3  # Letters, in a step that changes no true part.
SHORT_WORD = 5
BRIDGES_TRIED = 3  # Between two words.

ADD = Message("Add {suffix}.")
NO_WORDS = Lexicon(())

Route = tuple[Word, ...]  # Two list words, and any bridge between them.


class Step(NamedTuple):
    """A step, as a rung with each clue that suits it."""

    before: Word
    rungs: tuple[Rung, ...]
    cost: float  # 0 for a small step in the grade's own moves.

    @property
    def word(self) -> Word:
        return self.rungs[0].word


def letters_lost(before: Word, after: Word) -> int:
    return max(len(before), len(after)) - letters_kept(before, after)


def is_recognisable(lexicon: Lexicon, before: Word, after: Word, move: Move) -> bool:
    """A move of no grade must keep most of the word in one piece. APPLE is no way to PEOPLE, nor MISS to MISSPELL."""
    kept = max(shared_start(before, after), shared_end(before, after))
    return move.grade is not None or 2 * kept > max(len(before), len(after)) or lexicon.is_mere_form(before, after)


class Steps:
    """A bridge is a word of ours that stands between two of the list's."""

    def __init__(
        self,
        audience: Audience,
        list_words: ListWords,
        words: Sequence[Word],
        bank: Collection[Word],
        rng: Random,
    ) -> None:
        self.audience, self.list_words, self.bank, self.rng = audience, list_words, bank, rng
        # We know no word part of another language, and an empty lexicon knows none either.
        self.lexicon = NO_WORDS if list_words.is_foreign else audience.lexicon
        self.pattern = list_words.pattern
        # An instruction would settle which homophone is meant.
        self.words = [word for word in words if is_letters(word) and not list_words.choices(word)]
        self.longest = max(map(len, words)) + 1
        self.links = shared_links(self.lexicon, () if list_words.is_foreign else audience.words, audience.moves)
        self.any_move = Repertoire(audience.moves if audience.has_chosen_moves else moves_of(self.lexicon), fair=False)
        self.bank_clue = word_bank_clue(audience.lexicon.language)
        texts = [self.bank_clue, *(clue.text for word in words for clue in list_words.clues(word))]
        self.printed = frozenset[Word]().union(*(printed_in(self.lexicon, text) for text in texts))
        self.step, self.first_steps, self.may_start = (
            cache(self._step),
            cache(self._first_steps),
            cache(self._may_start),
        )

    def _may_start(self, word: Word) -> bool:
        """Whether a word may be a start word."""
        barred = (self.list_words.own_clues, self.lexicon.objectionable, self.lexicon.on_request, self.lexicon.names)
        return (
            len(word) <= self.longest
            and not any(word in some for some in barred)
            and not self.list_words.has_rival(word)
        )

    def is_bridge(self, word: Word) -> bool:
        return word in self.links.words and word not in self.printed and self.may_start(word)

    def move(self, before: Word, word: Word) -> Move | None:
        """Only a list word may be reached by a move beyond the grade, or by a mere -s."""
        old, new, is_listed = self.lexicon[before], self.lexicon[word], word in self.list_words.own_clues
        if is_listed and word in before and before not in self.list_words.own_clues:
            return None  # The child would only copy it out.
        if not self._keeps_to_pattern(before, word) or (not is_listed and self.lexicon.is_mere_form(before, word)):
            return None
        move = None if self.list_words.is_foreign else self.links.repertoire.move(old, new)
        move = move or (self.any_move.move(old, new) if is_listed else None)
        return move if move and self._is_true(before, word, move) else None

    def _keeps_to_pattern(self, before: Word, word: Word) -> bool:
        """A list word that is outside the pattern has a ladder of its own."""
        if not (pattern := self.pattern):
            return True
        if word in self.list_words.own_clues and word not in pattern.words:
            return not pattern.holds(before)
        return pattern.permits(before, word)

    def _bases(self, word: Word) -> list[Word]:
        if self.pattern and word in self.pattern.words:
            return self.pattern.bases(word)
        return built_from(self.lexicon, word)

    def _is_true(self, before: Word, word: Word, move: Move) -> bool:
        """A step adds to a word's own base, or changes a true part, or else only a few letters."""
        if not (is_fair(before, word, (move,)) or self.lexicon.is_mere_form(before, word)):
            return False
        if before in self._bases(word) or (move.true_part and move.name != "swap-base"):
            return True
        if (lost := letters_lost(before, word)) == 1:
            return True
        # More than one letter must be the start of a word that keeps its rhyme, or the end of a short one.
        longest = max(len(before), len(word))
        keeps_rhyme = shared_end(before, word) == longest - lost and longest < LONG_WORD
        keeps_start = shared_start(before, word) == longest - lost and longest <= SHORT_WORD
        return (
            lost <= MOST_CHANGED and (keeps_rhyme or keeps_start) and is_recognisable(self.lexicon, before, word, move)
        )

    def _step(self, before: Word, word: Word) -> Step | None:
        if not (move := self.move(before, word)):
            return None
        is_listed = word in self.list_words.own_clues
        clues = self.list_words.clues(word)
        texts = [clue.text for clue in clues if not rivals_in_play(self.audience.lexicon, clue, before, word, (move,))]
        is_ambiguous = is_listed and bank_rivals(self.audience.lexicon, self.bank, before, word, (move,))
        if is_listed and not is_ambiguous:
            texts = [without_sum(self.audience.lexicon, text, before) for text in texts]
        if is_listed and not clues:
            texts = [scrambled(self.audience.lexicon, word, self.bank) if is_ambiguous else self.bank_clue]
        if not texts:
            return None
        rung = replace(rung_for(self.lexicon, word, (move,), ""), list_word=is_listed)
        rung = with_parts(self.lexicon, rung) if move.true_part else rung
        if self.pattern and (suffix := self.pattern.suffix_on(before, word)):
            # Whether to double or drop a letter, or to add -s or -es, is the choice that the list is about.
            told = (
                move.category.wording.sentence if self.lexicon.is_mere_form(before, word) else ADD.fill(suffix=suffix)
            )
            rung = replace(rung, instruction=self.lexicon.say(told))
        least = min(map(self.list_words_in, texts))
        rungs = tuple(replace(rung, clue=text) for text in texts if self.list_words_in(text) == least)
        return Step(before, rungs, self._cost(before, word, move) + least)

    def list_words_in(self, text: str) -> int:
        """How many of the list's words a clue prints."""
        return len(printed_in(self.lexicon, text).intersection(self.list_words.own_clues))

    def _cost(self, before: Word, word: Word, move: Move) -> float:
        """Least for a step that keeps its base word or all but a letter, and that adds to the word before."""
        is_cut_down = word in self.lexicon.bases.get(before, ()) or (move.true_part and len(before) > len(word))
        if is_cut_down and before not in self.list_words.own_clues:
            return 2.5  # BELIEVING all but spells BELIEVE.
        if self.lexicon.is_mere_form(before, word) or before in self._bases(word):
            return 0
        if move.true_part:
            lost = 2 if move.name == "swap-base" else 0
        else:
            lost = 0 if is_rearranged(before, word) else max(0, letters_lost(before, word) - 1)
        if move.grade is None:
            return 0.6 * lost + 1
        return 0.6 * lost + (0.5 if move.grade > self.audience.grade else 0)

    def _first_steps(self, word: Word) -> list[Step]:
        """The steps to a word from one that could start a ladder."""
        near = [one for one in self.links.near(word) if self._keeps_to_pattern(one, word) and self.may_start(one)]
        bases = list(filter(self.may_start, self._bases(word)))
        tried = [*bases, *self.rng.sample(near, min(len(near), MOST_TRIED))]
        steps = {before: step for before in tried if (step := self.step(before, word))}
        if len(steps) < ENOUGH_STARTS and word in self.list_words.own_clues:
            steps |= {before: step for before in self._alike(word) if (step := self.step(before, word))}
        return [
            step if before in bases else step._replace(cost=step.cost + self._cost_of_start(before))
            for before, step in steps.items()
        ]

    def _alike(self, word: Word) -> list[Word]:
        """Our words of any grade that begin or end as a word does. The closest are first."""
        size = max(2, (len(word) - 1) // 2)
        start, end = word[:size], word[-size:]
        near = [other for other in self.lexicon if other.startswith(start) or other.endswith(end)]
        sized = [other for other in near if abs(len(other) - len(word)) <= MOST_CHANGED]
        lost = {other: letters_lost(other, word) for other in sized}
        close = [other for other in sorted(lost, key=lost.__getitem__) if lost[other] <= MOST_CHANGED]
        allowed = (other for other in close if self._keeps_to_pattern(other, word) and self.may_start(other))
        return list(islice(allowed, MOST_TRIED))

    def _cost_of_start(self, start: Word) -> float:
        """How far a start word is beyond the grade. A list word's own base is no harder than that word."""
        grade = self.lexicon[start].grade
        return 2 if grade is None else 0.7 * max(0, grade - self.audience.grade)

    @cached_property
    def routes(self) -> list[Route]:
        """Between each two words, directly or over one near to both. A step of one may yet prove not to be open."""
        found: list[Route] = []
        for low, high in permutations(self.words, 2):
            if self.step(low, high):
                found.append((low, high))
            near = self.links.near(low)
            bridges = [step.before for step in self.first_steps(high) if step.before in near]
            found += islice(((low, word, high) for word in bridges if self.is_bridge(word)), BRIDGES_TRIED)
        return found

    def along(self, route: Route) -> list[Step]:
        """A route's steps, or none if one is not open."""
        steps = []
        for pair in pairwise(route):
            if not (step := self.step(*pair)):
                return []
            steps.append(step)
        return steps
