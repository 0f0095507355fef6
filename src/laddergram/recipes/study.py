"""Word study on a sheet: the parts that its rungs show, the box of their meanings, and the instructions that use it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from laddergram.engine.audience import FIRST_STUDY_GRADE
from laddergram.engine.path import with_parts
from laddergram.engine.scoring import MOST_PARTS
from laddergram.languages.entry import parse_grade
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.part_search import words_by_part
from laddergram.languages.parts import Part, inflections, part_named, parts_of
from laddergram.moves.fairness import NEW_BASE
from laddergram.moves.move import Moves
from laddergram.moves.part_changes import Change, change_between
from laddergram.sheets.aims import PARTS, Aim
from laddergram.sheets.instructions import by_meaning
from laddergram.sheets.sheet import Sheet
from laddergram.sheets.sheet_file import MOST_MEANINGS

FIRST_MEANING_GRADE = 3  # Younger children are told each part by name.
PLAIN_MEANING = 3  # Words. "The state of being" is too abstract for that grade.
BOX_ORDER = ("prefix", "root", "suffix")  # And by the alphabet, or the answers could be read off in turn.


def roots_leant_on(lexicon: Lexicon, sheet: Sheet) -> list[Part]:
    """A child who is told to change the root needs to know what the roots mean."""
    steps = (step for step, rung in zip(pairwise(sheet.words), sheet.rungs, strict=True) if NEW_BASE in rung.moves)
    return [part for step in steps for word in step for part in parts_of(lexicon, word) if part.kind == "root"]


def is_respelling(part: Part, other: Part) -> bool:
    """As im- is of in-."""
    return part.kind == other.kind == "prefix" and (part.text[0], part.meaning) == (other.text[0], other.meaning)


def could_be_taught(lexicon: Lexicon, sheet: Sheet, moves: Sequence[Moves]) -> dict[int, Change]:
    """By their places, the steps that these readers could take from a meaning."""
    grade = parse_grade(sheet.grade)
    return {
        place: change
        for place, step in enumerate(pairwise(sheet.words))
        if grade >= FIRST_MEANING_GRADE
        and by_meaning(moves[place])
        and (change := change_between(lexicon, *step))
        and change.part.letters not in lexicon.unfit
        and change.part not in inflections(lexicon)  # The -ing of DEAFENING tells no time.
        and (grade >= FIRST_STUDY_GRADE or len(change.part.meaning.split()) <= PLAIN_MEANING)
    }


def picks_out(change: Change, boxed: Iterable[Part]) -> bool:
    """Whether the meaning of a step's part is that of no other in the box, nor of the one that it replaces."""
    others = (*boxed, *filter(None, [change.gone]))
    return all(other.meaning != change.part.meaning or other.text == change.part.text for other in others)


def also_needed(boxed: Sequence[Part], on_the_page: Sequence[Part]) -> list[Part]:
    """A box would mislead without the other senses of its parts. The page's other parts come too, if they fit."""
    texts, others = {part.text for part in boxed}, [part for part in on_the_page if part not in boxed]
    more = [
        part for kind in ("root", "prefix", "suffix") for part in others if part.kind == kind and part.text not in texts
    ]
    texts.update(part.text for part in more[: max(0, MOST_MEANINGS - len(texts)) if boxed else 0])
    return [part for part in others if part.text in texts]


def with_meanings(lexicon: Lexicon, aim: Aim | None, sheet: Sheet, moves: Sequence[Moves]) -> Sheet:
    """On a sheet about parts, each word that holds one shows its parts, under a box of their meanings.

    An instruction gives a meaning in place of its part only where the box leads from that to the one part.
    """
    parts = roots_leant_on(lexicon, sheet)
    if not (parts or (aim and aim.kind == PARTS) or any(map(by_meaning, moves))):
        return sheet
    if aim and aim.kind == PARTS:
        rungs = tuple(with_parts(lexicon, rung) if rung.word in aim.words else rung for rung in sheet.rungs)
        held = (part for word in sheet.words if word in aim.words for part in parts_of(lexicon, word))
        on_the_ladder = (part for word in sheet.words for part in parts_of(lexicon, word))
        studied = [part for part in held if part.text in aim.items or part.letters in aim.items or part.kind == "root"]
        studied += [part for part in on_the_ladder if any(is_respelling(part, other) for other in studied)]
        sheet, parts = replace(sheet, rungs=rungs), [*studied, *parts]
    # A root that is a word, as FORM is, would print an answer.
    unspoiled = (part for part in parts if part.text not in sheet.answers or (aim and part.text in aim.items))
    boxed = [part for part in dict.fromkeys(unspoiled) if part.meaning][:MOST_MEANINGS]
    changes = could_be_taught(lexicon, sheet, moves)
    if boxed or (not aim and parse_grade(sheet.grade) >= FIRST_STUDY_GRADE):
        for change in changes.values():
            is_needed = change.part.is_affix and not change.name.startswith("remove") and change.part not in boxed
            if is_needed and len(boxed) < MOST_PARTS and picks_out(change, boxed):
                boxed.append(change.part)
    on_the_page = dict.fromkeys(part for word in sheet.words for part in parts_of(lexicon, word) if part.meaning)
    sayable = [part for part in on_the_page if part.letters not in sheet.answers and part.letters not in lexicon.unfit]
    texts = {part.text for part in sayable if part not in inflections(lexicon)} | {part.text for part in boxed}
    boxed += also_needed(boxed, [part for part in sayable if part.text in texts])
    taught = {place for place, change in changes.items() if change.part in boxed and picks_out(change, boxed)}
    rungs = tuple(
        replace(rung, instruction=lexicon.say(by_meaning(moves[place]))) if place in taught else rung
        for place, rung in enumerate(sheet.rungs)
    )
    if aim and aim.kind == PARTS:
        boxed += as_labelled(lexicon, aim, boxed)
    return replace(sheet, rungs=rungs, meanings=box_of(boxed))


def as_labelled(lexicon: Lexicon, aim: Aim, boxed: Sequence[Part]) -> list[Part]:
    """A teacher's -tion is the -ion of our boxes. It stands beside that, so that the label and the box agree."""
    named = (part_named(lexicon, name) for name in aim.items if name in lexicon.meanings)
    held = {part.text for part in boxed}
    unused = (part for part in named if part not in words_by_part(lexicon))
    return [part for part in unused if any(part[1:] == other[1:] for other in boxed)][: MOST_MEANINGS - len(held)]


def box_of(parts: Iterable[Part]) -> tuple[tuple[str, str], ...]:
    """Each part with all of its meanings."""
    meanings: dict[str, list[str]] = {}
    for part in sorted(parts, key=lambda part: (BOX_ORDER.index(part.kind), part.text)):
        meanings.setdefault(part.text, []).append(part.meaning)
    return tuple((text, "; ".join(some)) for text, some in meanings.items())
