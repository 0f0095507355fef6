"""Some of a word's boxes, set apart or filled in, can spell a word of their own. None may be rude or misleading."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from laddergram.languages.lexicon import Lexicon
from laddergram.printing.boxes import Box, part_starts, spelled
from laddergram.words.letters import Word


def fit_to_part(lexicon: Lexicon, word: Word, parts: Sequence[str]) -> Sequence[str]:
    """The parts to set apart. No gap leaves an unfit word, or the SCAR of SCARY in place of its base."""
    word = word.lower()
    if not (starts := part_starts(word, parts)):
        return ()
    pieces = [word[start:end] for start, end in pairwise([0, *sorted(starts), len(word)])]
    for place, (piece, part) in enumerate(zip(pieces, parts, strict=False)):
        if piece in lexicon and part == piece + "e":
            return fit_to_part(lexicon, word, [*parts[:place], "".join(pieces[place:])])
    return parts if lexicon.unfit.isdisjoint(pieces) else ()


def fit_to_show(lexicon: Lexicon, boxes: Sequence[Box], shown: Iterable[int]) -> set[int]:
    """Where the boxes that are filled in would spell an unfit word, the child writes the last of them too."""
    kept = set(shown)
    for is_shown, places in groupby(range(len(boxes)), frozenset(kept).__contains__):
        run = list(places)
        while is_shown and 0 < len(run) < len(boxes) and spelled([boxes[i] for i in run]).lower() in lexicon.unfit:
            kept.remove(run.pop())
    return kept
