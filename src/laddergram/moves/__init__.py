"""The moves, with a file for each family."""

from collections.abc import Callable, Collection
from functools import lru_cache

from laddergram.errors import LaddergramError, excerpt
from laddergram.languages.entry import TOP_GRADE, Grade
from laddergram.languages.lexicon import Lexicon
from laddergram.moves import guessed, letters, parts, pieces, sounds, spanish, wide
from laddergram.moves.move import Moves
from laddergram.text.message import Message, listed
from laddergram.words.letters import Word
from laddergram.words.varieties import family_of


def of_english(lexicon: Lexicon) -> tuple[Moves, Moves]:
    return tuple(letters.small_moves()), (*guessed.moves(lexicon), *letters.larger_moves(), *wide.ON_SHORT_WORDS)


# Each language's own moves: those that describe a step better than a change of base word does, and the rest.
OWN_MOVES: dict[str, Callable[[Lexicon], tuple[Moves, Moves]]] = {
    "en": of_english,
    "es": lambda lexicon: (spanish.SMALL_MOVES, ()),
}


@lru_cache(maxsize=8)
def moves_of(lexicon: Lexicon) -> Moves:
    """Every move among a lexicon's words. The first that fits a step describes it."""
    affixes, bases = parts.moves(lexicon, parts.OF_AFFIXES), parts.moves(lexicon, parts.OF_BASES)
    small, larger = OWN_MOVES[family_of(lexicon.language)](lexicon)
    return (*affixes, *small, *bases, *parts.base_swaps(lexicon), *larger, *wide.moves(lexicon), *wide.LOOSE_MOVES)


def every_move(lexicon: Lexicon) -> Moves:
    """All that a sheet file may name: those, the moves of a chain, and those that we no longer set."""
    return (*moves_of(lexicon), *sounds.SOUND_MOVES, *pieces.piece_moves(lexicon), *parts.unhinted(lexicon))


def moves_up_to(lexicon: Lexicon, grade: Grade) -> Moves:
    """The moves that a grade uses."""
    return tuple(move for move in moves_of(lexicon) if move.grade is not None and move.grade <= grade)


@lru_cache(maxsize=8)
def with_study_of(lexicon: Lexicon, studied: frozenset[Word], moves: Moves) -> Moves:
    """The same moves, but that any affix of the words being studied may be kept while their base word changes."""
    wider = {move.instruction: move for move in parts.base_swaps(lexicon, studied)}
    return tuple(wider.get(move.instruction, move) for move in moves)


def move_names(lexicon: Lexicon) -> list[str]:
    """The names that a teacher may choose from: those of the moves that some grade uses."""
    return sorted({move.name for move in moves_up_to(lexicon, TOP_GRADE)})


def moves_called(lexicon: Lexicon, names: Collection[str]) -> Moves:
    known = move_names(lexicon)
    if unknown := [name for name in names if name not in known]:
        message = Message("there is no move called {name}. Choose from {names}.")
        raise LaddergramError(message.fill(name=excerpt(unknown[0]), names=listed(known)))
    return tuple(move for move in moves_up_to(lexicon, TOP_GRADE) if move.name in names)
