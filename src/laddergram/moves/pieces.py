"""The moves of a chain that add, take away or swap a whole piece: an ending, a prefix or a syllable."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from laddergram.languages.entry import Entry
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.sounds import is_affix
from laddergram.languages.tiles import pieces_of
from laddergram.moves.fairness import NEW_BASE
from laddergram.moves.move import Category, Move, Moves, Test
from laddergram.moves.wording import Wording
from laddergram.text.message import Message
from laddergram.words.letters import Word, shared_end, shared_start


class PieceChange(NamedTuple):
    """The one piece that differs. An added piece has no old one, and a piece taken away no new one."""

    old: str
    new: str
    is_first: bool
    kept: tuple[str, ...]

    @property
    def kind(self) -> str:
        changed = [piece for piece in (self.old, self.new) if piece]
        if all(piece.startswith("-") for piece in changed):
            return "ending"
        if all(piece.endswith("-") for piece in changed):
            return "prefix"
        if any(map(is_affix, changed)):
            return ""
        return "base" if any(map(is_affix, self.kept)) else "syllable"

    @property
    def verb(self) -> str:
        if self.old and self.new:
            return "change"
        return "add" if self.new else "remove"


def piece_change(before: tuple[str, ...], after: tuple[str, ...]) -> PieceChange | None:
    """The change between two words, if one piece differs and another stays."""
    head = shared_start(before, after)
    tail = shared_end(before[head:], after[head:])
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    if max(len(old), len(new)) != 1 or not head + tail:
        return None
    return PieceChange("".join(old), "".join(new), head == 0, (*before[:head], *before[len(before) - tail :]))


def with_a_blank(pieces: tuple[str, ...]) -> list[str]:
    """A blank in place of each piece but a base, and at each end."""
    places = (i for i, piece in enumerate(pieces) if len(pieces) > 1 and not is_base(piece, pieces))
    return [*(blanked(pieces, i) for i in places), "+".join(("?", *pieces)), "+".join((*pieces, "?"))]


def with_a_blank_base(pieces: tuple[str, ...]) -> list[str]:
    return [blanked(pieces, i) for i, piece in enumerate(pieces) if is_base(piece, pieces)]


def is_base(piece: str, pieces: tuple[str, ...]) -> bool:
    return not is_affix(piece) and any(map(is_affix, pieces))


def blanked(pieces: tuple[str, ...], place: int) -> str:
    return "+".join((*pieces[:place], "?", *pieces[place + 1 :]))


# Each move's name, its instruction, its verb, the kind of piece, and how much it is wanted.
OF_AFFIXES = (
    ("add-ending-tile", Message("Add an ending."), "add", "ending", 1.5),
    ("change-ending-tile", Message("Change the ending."), "change", "ending", 1.0),
    ("remove-ending-tile", Message("Take away the ending."), "remove", "ending", 0.5),
    ("add-prefix-tile", Message("Add a prefix."), "add", "prefix", 1.5),
    ("change-prefix-tile", Message("Change the prefix."), "change", "prefix", 1.0),
    ("remove-prefix-tile", Message("Take away the prefix."), "remove", "prefix", 0.5),
)
OF_BASES = (
    (NEW_BASE, Message("Change the base word."), "change", "base", 0.1),
    ("add-syllable", Message("Add a syllable."), "add", "syllable", 0.5),
    ("change-syllable", Message("Change one syllable."), "change", "syllable", 0.5),
    ("remove-syllable", Message("Take away one syllable."), "remove", "syllable", 0.3),
)
AFFIX_MOVES = frozenset(name for name, *_ in OF_AFFIXES)
PIECE_MOVES = AFFIX_MOVES.union(name for name, *_ in OF_BASES)


@lru_cache(maxsize=8)
def piece_moves(lexicon: Lexicon) -> Moves:
    @lru_cache(maxsize=100)  # Each move asks of the same step in turn.
    def done_in(before: Word, after: Word) -> tuple[str, str] | None:
        change = piece_change(pieces_of(lexicon, before), pieces_of(lexicon, after))
        return change and (change.verb, change.kind)

    def keys(entry: Entry) -> list[str]:
        return with_a_blank(pieces_of(lexicon, entry.word))

    def base_keys(entry: Entry) -> list[str]:
        return with_a_blank_base(pieces_of(lexicon, entry.word))

    def is_of(verb: str, kind: str) -> Test:
        return lambda before, after: done_in(before.word, after.word) == (verb, kind)

    def moves() -> Iterator[Move]:
        category = Category(
            Wording(Message("Change one part of the word."), Message("change one part of the word")),
            lambda before, after: bool(done_in(before.word, after.word)),
        )
        for name, instruction, verb, kind, weight in (*OF_AFFIXES, *OF_BASES):
            test = is_of(verb, kind)
            yield Move(
                name,
                Wording(instruction),
                category,
                base_keys if name == NEW_BASE else keys,
                weight,
                None,
                test,
                true_part=kind != "syllable",
                leap=name == NEW_BASE,
            )

    return tuple(moves())
