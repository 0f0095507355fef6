"""Moves that add, take away or swap one true part of a word."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from laddergram.languages.entry import Entry
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import Parts, inflections, may_have_parts, parts_of, spelled_parts
from laddergram.moves import part_wordings, part_wordings_saved, wording
from laddergram.moves.guessed import ADD_WORD, CHANGE_PART, KEEP_PART, open_ends
from laddergram.moves.move import Category, Keys, Move, Moves, Slots, always, backwards, spelled
from laddergram.moves.part_changes import change_between, count, is_compound
from laddergram.moves.part_wordings import Telling
from laddergram.moves.wording import Wording
from laddergram.text.message import Message
from laddergram.words.letters import Word, shared_end, shared_start

# Word parts are too seldom on offer to pass up.
WEIGHTS = {"prefix": 4, "suffix": 2, "ending": 2, "root": 1.5, "compound": 1}
NOW_AND_THEN = 0.5  # A new base word leaves less of the ladder standing.
THREE_ACTS = 0.04  # For a step in which a part goes, the spelling changes and another comes: HOPELESS to HOPED.
FIRST_PARTS_GRADE, FIRST_THREE_ACT_GRADE = 2, 4
FEWEST_KEPT = 3

ADD_PREFIX = Category(
    Wording(Message("Add a prefix."), Message("add a prefix")),
    spelled(lambda before, after: after != before and after.endswith(before)),
)
REMOVE_PREFIX = Category(
    Wording(Message("Take away a prefix."), Message("take away a prefix")), backwards(ADD_PREFIX.fits)
)
SWAP_PREFIX = Category(
    Wording(Message("Change the prefix."), Message("change the prefix")),
    spelled(lambda before, after: before[-2:] == after[-2:]),
)
ADD_SUFFIX = Category(
    Wording(Message("Add a suffix."), Message("add a suffix")),
    spelled(lambda old, new: len(new) >= len(old) and new.startswith(old[:-1])),
)
REMOVE_SUFFIX = Category(
    Wording(Message("Take away a suffix."), Message("take away a suffix")), backwards(ADD_SUFFIX.fits)
)
SWAP_SUFFIX = Category(
    Wording(Message("Change the suffix."), Message("change the suffix")),
    spelled(lambda before, after: before[:2] == after[:2]),
)
SWAP_BASE = Category(
    Wording(Message("Change the base word."), Message("change the base word")),
    spelled(lambda old, new: old[0] == new[0] or old[-1] == new[-1]),
)
SWAP_ROOT = Category(Wording(Message("Change the root."), Message("change the root")), SWAP_BASE.fits)
# PHOTO- moves as a prefix does, but is not called one.
OF_LEADING_ROOTS = {
    ADD_PREFIX: Category(Wording(Message("Add a root."), Message("add a root")), ADD_PREFIX.fits),
    REMOVE_PREFIX: Category(Wording(Message("Take away a root."), Message("take away a root")), REMOVE_PREFIX.fits),
    SWAP_PREFIX: Category(
        Wording(Message("Change the first part."), Message("change the first part")), SWAP_PREFIX.fits
    ),
}
# For each name of a `Change`, its category and what we say of each detail.
Tellings = dict[str, tuple[Category, dict[str, Telling]]]
OF_AFFIXES: Tellings = {
    "add-prefix": (ADD_PREFIX, part_wordings.ADD_PREFIX),
    "remove-prefix": (REMOVE_PREFIX, part_wordings.REMOVE_PREFIX),
    "swap-prefix": (SWAP_PREFIX, part_wordings.SWAP_PREFIX),
    "add-ending": (ADD_SUFFIX, part_wordings.ADD_SUFFIX),
    "remove-ending": (REMOVE_SUFFIX, part_wordings.REMOVE_SUFFIX),
    "swap-ending": (SWAP_SUFFIX, part_wordings.SWAP_SUFFIX),
}
OF_BASES: Tellings = {
    "swap-root": (SWAP_ROOT, part_wordings.SWAP_ROOT),
    "join-compound": (
        ADD_WORD,
        {"first": Telling(wording.ADD_WORD_AT_END), "last": Telling(wording.ADD_WORD_AT_START)},
    ),
    "split-compound": (KEEP_PART, {"first": Telling(wording.KEEP_FIRST_PART), "last": Telling(wording.KEEP_LAST_PART)}),
    "swap-compound": (
        CHANGE_PART,
        {"first": Telling(wording.CHANGE_FIRST_PART), "last": Telling(wording.CHANGE_LAST_PART)},
    ),
}
OF_NEW_BASES: Tellings = {
    "keep-prefix": (SWAP_BASE, part_wordings.KEEP_PREFIX),
    "keep-suffix": (SWAP_BASE, part_wordings.KEEP_SUFFIX),
}
PLACES = ("first", "second", "last", "root")
ANY_DETAIL = "any"


class PartStep(NamedTuple):
    """A `Change` by its name and detail, with all that we say of it."""

    name: str
    detail: str
    said: Telling
    category: Category

    @property
    def has_three_acts(self) -> bool:
        return self.name in ("swap-ending", "keep-suffix") and self.detail not in ("", "ending")


def blanks(lexicon: Lexicon, entry: Entry) -> list[str]:
    """A word's parts with a blank at each end, and for each affix: TIE and UNTIE have `? tie`."""
    keys = open_ends(entry.word)
    if not may_have_parts(lexicon, entry):
        return keys
    parts = parts_of(lexicon, entry.word)
    if is_compound(parts):
        first, last = (part.text for part in parts)
        return keys + [key for key, kept in ((f"{first} ?", first), (f"? {last}", last)) if len(kept) >= FEWEST_KEPT]
    if not parts[-1].meaning and len(parts) == 1:
        return keys
    keys += open_ends(" ".join(part.text + part.meaning for part in parts))
    return keys + with_each_blank(parts, ("prefix", "suffix"), "?")


def root_blanks(lexicon: Lexicon, entry: Entry) -> list[str]:
    parts = parts_of(lexicon, entry.word) if may_have_parts(lexicon, entry) else ()
    return with_each_blank(parts, ("root",), "root?") if parts else []


def with_each_blank(parts: Parts, kinds: Collection[str], blank: str) -> list[str]:
    places = [i for i, part in enumerate(parts) if part.kind in kinds and len(parts) > 1]
    names = [part.text + part.meaning for part in parts] if places else []
    return [" ".join([*names[:i], blank, *names[i + 1 :]]) for i in places]


@lru_cache(maxsize=16)
def keys_in(lexicon: Lexicon, for_roots: bool) -> Keys:
    """The moves share these functions, so that a word's keys are worked out once."""
    return partial(root_blanks if for_roots else blanks, lexicon)


def steps_in(lexicon: Lexicon, tellings: Tellings) -> Iterator[PartStep]:
    for name, (category, by_detail) in tellings.items():
        for detail, said in by_detail.items():
            if detail in ("", *PLACES, *lexicon.writing.respellings):
                yield PartStep(name, detail, said, OF_LEADING_ROOTS[category] if detail == "root" else category)


@lru_cache(maxsize=8)
def unhinted(lexicon: Lexicon) -> Moves:
    """The plainest instruction of each kind, for any such step. We set none, but a saved or edited sheet may."""
    tellings = OF_AFFIXES | {"swap-root": OF_BASES["swap-root"]}
    steps = (PartStep(name, ANY_DETAIL, said[""], category) for name, (category, said) in tellings.items())
    return tuple(replace(move_for(lexicon, step), grade=None, half=None) for step in steps)


def as_saved(lexicon: Lexicon) -> Iterator[Move]:
    """The steps that saved sheets word in another way."""
    for name, detail, said in part_wordings_saved.wordings():
        category, _ = (OF_AFFIXES | OF_NEW_BASES)[name]
        yield move_for(lexicon, PartStep(name, detail, Telling(said), category))


def leaves_enough(before: Entry, after: Entry) -> bool:
    """UPON to UPSTAIRS is true, but gives a child nothing to hold on to."""
    kept = max(shared_start(before.word, after.word), shared_end(before.word, after.word))
    return kept >= FEWEST_KEPT


def base_swaps(lexicon: Lexicon, studied: Collection[Word] = ()) -> Iterator[Move]:
    """HELPFUL to CAREFUL. So slight an affix as the -y of SALTY and BOUNCY is kept only among words being studied."""

    def keys(entry: Entry) -> list[str]:
        parts = parts_of(lexicon, entry.word) if may_have_parts(lexicon, entry) else ()
        if len(parts) != 2 or count(parts, "base") != 1:
            return []
        affix = parts[0] if parts[0].is_affix else parts[1]
        is_slight = affix.kind == "suffix" and (len(affix.letters) < FEWEST_KEPT or affix in inflections(lexicon))
        return [] if is_slight and entry.word not in studied else [f"base? {affix.text}{affix.meaning}"]

    def base_of(entry: Entry) -> Word:
        return next(part.text for part in parts_of(lexicon, entry.word) if part.kind == "base")

    def suits(before: Entry, after: Entry) -> bool:
        """UNDERPAID to UNDERPAY brings no new base."""
        return bool(keys(before) and keys(after)) and not lexicon.are_forms_of_one_word(base_of(before), base_of(after))

    for step in steps_in(lexicon, OF_NEW_BASES):
        weight = NOW_AND_THEN * THREE_ACTS if step.detail else NOW_AND_THEN
        yield replace(move_for(lexicon, step), keys=keys, suits=suits, weight=weight)


def moves(lexicon: Lexicon, tellings: Tellings) -> Iterator[Move]:
    return (move_for(lexicon, step) for step in steps_in(lexicon, tellings))


def slots_for(lexicon: Lexicon, before: Entry, after: Entry) -> Slots:
    if not (change := change_between(lexicon, before.word, after.word)):
        return Slots()
    part, old = change.part.text, change.gone.text if change.gone else ""
    holder = before if change.name.startswith("remove") else after
    if change.part.kind == "suffix":  # In the form that the word has: GATITA has -ita.
        part, old = spelled_parts(lexicon, holder.word)[-1], old and spelled_parts(lexicon, before.word)[-1]
    letter = ""
    if change.detail in ("double", "single") and change.part.kind == "root":
        letter = (part if change.detail == "double" else old)[-1]
    elif change.detail in ("double", "single"):
        letter = holder.word.removesuffix(change.part.letters)[-1]
    return Slots("" if change.part.letters in lexicon.unfit else part, change.part.meaning, old, letter)


def move_for(lexicon: Lexicon, step: PartStep) -> Move:
    name, detail, said, category = step

    def is_change(before: Entry, after: Entry) -> bool:
        change = change_between(lexicon, before.word, after.word)
        return change is not None and change.name == name and detail in (change.detail, ANY_DETAIL)

    grows = category is ADD_WORD or (category in (ADD_PREFIX, ADD_SUFFIX) and not detail)
    swaps_base = category in (SWAP_BASE, SWAP_ROOT)
    return Move(
        "swap-base" if swaps_base else name,
        said.by_name,
        category,
        keys_in(lexicon, category is SWAP_ROOT),
        weight=WEIGHTS[name.partition("-")[2]] * (THREE_ACTS if name == "swap-ending" and detail else 1),
        grade=FIRST_THREE_ACT_GRADE if step.has_three_acts else FIRST_PARTS_GRADE,
        test=is_change,
        suits=leaves_enough if name.endswith("-compound") else always,
        half="grow" if grows else "shrink" if category is KEEP_PART else None,
        true_part=True,
        leap=swaps_base,
        by_meaning=said.by_meaning,
        slots=partial(slots_for, lexicon) if "{part}" in said.by_name.sentence else None,
    )
