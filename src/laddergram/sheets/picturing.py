"""Pictures on a sheet: in place of every clue on a picture ladder, and beside the clues of the youngest."""

from dataclasses import replace

from laddergram.languages.entry import BEGINNERS, YOUNGEST, Entry, suited
from laddergram.languages.lexicon import Lexicon
from laddergram.moves.move import Moves
from laddergram.sheets.instructions import rivals_in_play
from laddergram.sheets.sheet import Rung, Sheet
from laddergram.words.letters import Word


def picture_of(entry: Entry) -> str:
    return entry.picture.text if entry.picture else ""


def picture_beside(lexicon: Lexicon, rung: Rung, grade: str) -> str:
    """The picture for a young child's clue. It must show what the clue means, so a teacher's own clue gets none."""
    entry = lexicon[rung.word]
    own = (clue for clue in entry.clues if not (clue.other_sense and entry.illustration))
    themed = (clue for clue in lexicon.theme_clues(rung.word) if not clue.other_sense)
    is_ours = any(clue.text == rung.clue for clue in suited((*own, *themed), BEGINNERS))
    return entry.shown_with_clues if is_ours and grade in YOUNGEST else ""


def picture_rivals(lexicon: Lexicon, before: Word, word: Word, moves: Moves) -> list[Word]:
    """The other words that a child could rightly write for a rung's picture."""
    picture = lexicon[word].picture
    return rivals_in_play(lexicon, picture, before, word, moves) if picture else []


def as_picture_ladder(lexicon: Lexicon, sheet: Sheet) -> Sheet:
    rungs = tuple(replace(rung, picture=picture_of(lexicon[rung.word])) for rung in sheet.rungs)
    return replace(sheet, rungs=rungs, start_picture=picture_of(lexicon[sheet.start]))


def illustrated(lexicon: Lexicon, sheet: Sheet) -> Sheet:
    rungs = tuple(replace(rung, picture=picture_beside(lexicon, rung, sheet.grade)) for rung in sheet.rungs)
    return replace(sheet, rungs=rungs)
