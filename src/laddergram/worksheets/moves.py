"""The moves. The generator, the checker and the printed instruction all share these definitions.

A move's name may have several rows, one for each exact wording. The first row that fits a step describes it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from laddergram.words.builtin import built_in
from laddergram.words.letters import Word, changed, shared_end, shared_start, without
from laddergram.words.vocabulary import GRADE_NAMES, Grade
from laddergram.worksheets import kinds
from laddergram.worksheets.kinds import Kind, Test, backwards
from laddergram.worksheets.spelling import (
    ENDINGS,
    PREFIXES,
    VOWELS,
    adds_only_s,
    first_vowel,
    halves,
    split_at_vowel,
    stems,
)

NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}
PLACES = {1: "second", 2: "third", 3: "fourth", 4: "fifth"}
LISTS_ONLY = len(GRADE_NAMES)  # No grade has such a move; it only serves to reach a spelling list's words.
FEWEST_KEPT = 3


def always(before: Word, after: Word) -> bool:
    return True


class Move(NamedTuple):
    """One change that a worksheet can ask for."""

    name: str
    instruction: str
    kind: Kind
    test: Test = always  # What must hold beyond the kind.
    grade: Grade = 0  # The first grade whose sheets use it.
    needs_kin: bool = False  # The generator uses it only between related words, so never from CORN to CORNER.

    def fits(self, before: Word, after: Word) -> bool:
        """Whether the instruction is true of a step."""
        return before != after and self.kind.fits(before, after) and self.test(before, after)


def changes(*positions: int) -> Test:
    """The letters at these positions change, and no others. Negative positions count from the end."""
    return lambda before, after: changed(before, after) == [i + len(before) if i < 0 else i for i in positions]


def changes_first_vowel(before: Word, after: Word) -> bool:
    position = first_vowel(before)
    return position is not None and changed(before, after) == [position] and after[position] in VOWELS


def adds_no_s(before: Word, after: Word) -> bool:
    return not adds_only_s(before, after)


def adds_at(position: int) -> Test:
    """The new letter stands at this position of the longer word. Negative positions count from the end."""

    def test(before: Word, after: Word) -> bool:
        return without(after, position + len(after) if position < 0 else position) == before and adds_no_s(
            before, after
        )

    return test


def adds_s(count: int, y_to_i: bool = False) -> Test:
    """A plural or verb -s, where it makes the word so many letters longer."""

    def test(before: Word, after: Word) -> bool:
        return adds_only_s(before, after) and len(after) - len(before) == count and after.startswith(before) != y_to_i

    return test


def swaps_consonants(before: Word, after: Word) -> bool:
    (old, rest), (new, same_rest) = split_at_vowel(before), split_at_vowel(after)
    return bool(rest) and rest == same_rest and not set(old) & set(new)


def adds_ending(count: int) -> Test:
    """The word stays whole. NICE to NICEST counts, since the E serves twice."""

    def test(before: Word, after: Word) -> bool:
        added = after[len(before) :]
        return after.startswith(before) and len(added) == count and (added in ENDINGS or before[-1] + added in ENDINGS)

    return test


def ends_in(stem: str, count: int, word: Word) -> bool:
    return word[:-count] == stem and word[-count:] in ENDINGS


def doubles_last(count: int) -> Test:
    return lambda before, after: ends_in(before + before[-1], count, after)


def drops_e(count: int) -> Test:
    return lambda before, after: before[-1] == "e" and ends_in(before[:-1], count, after) and after[-count] != "e"


def turns_y_to_i(count: int) -> Test:
    return lambda before, after: before[-1] == "y" and ends_in(before[:-1] + "i", count, after)


def swaps_ending(before: Word, after: Word) -> bool:
    return bool(stems(before) & stems(after))


def adds_prefix(count: int) -> Test:
    return lambda before, after: after[count:] == before and after[:count] in PREFIXES


def compound_halves(word: Word) -> list[tuple[Word, Word]]:
    """Each way to read a word as two words."""
    real = built_in("full")
    return [(first, last) for first, last in halves(word) if first in real and last in real]


def is_half(side: int) -> Test:
    """The first word is one half of the second: side 0 for the first half, 1 for the last."""
    return lambda part, whole: any(pair[side] == part for pair in compound_halves(whole))


def keeps_half(side: int) -> Test:
    def test(before: Word, after: Word) -> bool:
        only_grows = before in after or after in before
        return not only_grows and any(is_half(side)(pair[side], after) for pair in compound_halves(before))

    return test


def keeps_start(count: int) -> Test:
    return lambda before, after: shared_start(before, after) == count < min(len(before), len(after))


def keeps_end(count: int) -> Test:
    return lambda before, after: shared_end(before, after) == count < min(len(before), len(after))


def extends(at_end: bool, count: int) -> Test:
    return lambda before, after: (after[:-count] if at_end else after[count:]) == before


def single_letter_moves() -> Iterator[Move]:
    change, add, remove = kinds.SINGLE_LETTER
    yield Move("change-first", "Change the first letter.", change, changes(0))
    yield Move("change-last", "Change the last letter.", change, changes(-1))
    yield Move("change-first-vowel", "Change the first vowel.", change, changes_first_vowel, grade=1)
    for position, place in PLACES.items():
        name = "change-second" if position == 1 else "change-one"
        yield Move(name, f"Change the {place} letter.", change, changes(position))
    yield Move("change-one", "Change the next to last letter.", change, changes(-2))
    yield Move("change-one", change.instruction, change)

    yield Move("add-start", "Add a letter at the start.", add, adds_at(0))
    yield Move("add-end", "Add a letter at the end.", add, adds_at(-1))
    for position, place in {0: "first", **PLACES}.items():
        yield Move("add-letter", f"Add a letter after the {place} one.", add, adds_at(position + 1))
    yield Move("add-letter", "Add a letter before the last one.", add, adds_at(-2))
    yield Move("add-letter", add.instruction, add, adds_no_s)

    yield Move("remove-start", "Take away the first letter.", remove, backwards(adds_at(0)))
    yield Move("remove-end", "Take away the last letter.", remove, backwards(adds_at(-1)))
    for position, place in PLACES.items():
        yield Move("remove-letter", f"Take away the {place} letter.", remove, backwards(adds_at(position)))
    yield Move("remove-letter", "Take away the next to last letter.", remove, backwards(adds_at(-2)))
    yield Move("remove-letter", remove.instruction, remove, backwards(adds_no_s))


def word_part_moves() -> Iterator[Move]:
    def move(name: str, instruction: str, kind: Kind, test: Test) -> Move:
        return Move(name, instruction, kind, test, grade=2, needs_kin=True)

    def there_and_back(part: str, test: Test, adding: str, removing: str) -> Iterator[Move]:
        add, remove = (kinds.ADD_ENDING, kinds.REMOVE_ENDING) if part == "ending" else PREFIX_KINDS
        yield move(f"add-{part}", adding, add, test)
        yield move(f"remove-{part}", removing, remove, backwards(test))

    for count in (2, 3, 4):
        letters = f"{NUMBERS[count]} letters"
        cut = f"Take away the last {letters}"
        yield from there_and_back("ending", adds_ending(count), f"Add {letters} at the end.", f"{cut}.")
        yield from there_and_back("ending", drops_e(count), f"Drop the e and add {letters}.", f"{cut} and add an e.")
        yield from there_and_back(
            "ending", turns_y_to_i(count), f"Change y to i and add {letters}.", f"{cut} and change i to y."
        )
    for count in (1, 2, 3, 4):
        adding = f"Double the last letter and add {NUMBERS[count]} more."
        yield from there_and_back(
            "ending", doubles_last(count), adding, f"Take away the last {NUMBERS[count + 1]} letters."
        )
    yield move("swap-ending", "Change the ending.", kinds.CHANGE_END, swaps_ending)
    for count in (2, 3):
        letters = f"{NUMBERS[count]} letters"
        yield from there_and_back(
            "prefix", adds_prefix(count), f"Add {letters} at the start.", f"Take away the first {letters}."
        )
    for side, (half, other_half, other_end) in enumerate((("first", "last", "end"), ("last", "first", "start"))):
        yield move("join-compound", f"Add a word at the {other_end}.", kinds.ADD_WORD, is_half(side))
        yield move("split-compound", f"Keep just the {half} part.", kinds.KEEP_PART, backwards(is_half(side)))
        yield move("swap-compound", f"Change the {other_half} part of the word.", kinds.CHANGE_PART, keeps_half(side))


def several_letter_moves() -> Iterator[Move]:
    two = kinds.CHANGE_TWO
    yield Move("rearrange", "Mix up the letters to make a new word.", kinds.REARRANGE, grade=2)
    yield Move("change-first-two", "Change the first two letters.", two, changes(0, 1), grade=2)
    yield Move("change-last-two", "Change the last two letters.", two, changes(-2, -1), grade=2)
    yield Move("change-first-and-last", "Change the first and last letters.", two, changes(0, -1), grade=2)
    yield Move("swap-consonants", "Change what comes before the first vowel.", kinds.CHANGE_START, swaps_consonants, 2)


def spelling_list_moves() -> Iterator[Move]:
    def move(name: str, instruction: str, kind: Kind, test: Test) -> Move:
        return Move(name, instruction, kind, test, grade=LISTS_ONLY)

    for test, adding, removing in (
        (adds_s(1), "Add a letter at the end.", "Take away the last letter."),
        (adds_s(2), "Add two letters at the end.", "Take away the last two letters."),
        (adds_s(2, True), "Change y to i and add two letters.", "Take away the last two letters and change i to y."),
    ):
        yield move("add-s", adding, kinds.ADD_ENDING, test)
        yield move("remove-s", removing, kinds.REMOVE_ENDING, backwards(test))
    for count in range(2, max(NUMBERS) + 1):
        letters = f"{NUMBERS[count]} letters"
        for at_end, end, side in ((True, "end", "last"), (False, "start", "first")):
            test = extends(at_end, count)
            yield move("add-letters", f"Add {letters} at the {end}.", kinds.ADD_LETTERS, test)
            yield move("remove-letters", f"Take away the {side} {letters}.", kinds.REMOVE_LETTERS, backwards(test))
        if count >= FEWEST_KEPT:
            rest = f"{letters} and change the rest."
            yield move("keep-start", f"Keep the first {rest}", kinds.KEEP_START, keeps_start(count))
            yield move("keep-end", f"Keep the last {rest}", kinds.KEEP_END, keeps_end(count))


PREFIX_KINDS = (kinds.ADD_LETTERS, kinds.REMOVE_LETTERS)
MOVES = (*single_letter_moves(), *word_part_moves(), *several_letter_moves(), *spelling_list_moves())
