"""Sheets as JSON, written out or generated, and the few facts about them that the tests read from the data files."""

import json
import re
from functools import cache
from itertools import pairwise

from american import LEXICON, clues_for, moves_named
from sheet_oracle import obeys, steps_of

from laddergram import make_sheets
from laddergram.files import DATA
from laddergram.sheets.instructions import loose_instruction
from laddergram.sheets.sheet import SheetFile
from laddergram.sheets.sheet_file import as_json, from_fields

GRADES = "K12345"
WEEKS = {"K": 50, "1": 50, "2": 35, "3": 35, "4": 15, "5": 15}  # 1,000 sheets; the younger ones are the quicker.
TERMS = {"e", "y", "prefix", "suffix"}  # Letters, and words that grade 2 is taught with the parts themselves.
NAMED = re.compile(
    r'(?<= )-\w+|\w+-(?=[ .])|(?<=root to )"\w+|(?:(?<=final )|(?<=[dD]rop one ))\w\b'
)  # To copy, not read.
BANK_CLUE = "One of this week's words."


def rung(word, moves, instruction, clue="A clue.", **more):
    return {"word": word, "moves": moves.split(), "instruction": instruction, "clue": clue, **more}


def sheet(start, *rungs, **more):
    return {"title": "Jump In", "grade": "3", "start": start, "rungs": list(rungs), **more}


def file_of(*sheets):
    return {"format": 1, "sheets": list(sheets)}


def example(number=1, **changes):
    """The sheet that the design gives as its example, with changes to one rung."""
    both_parts = "Change the first vowel, then add two letters at the end."
    rungs = [
        rung("dump", "change-first", "Change the first letter.", "To tip out in a pile."),
        rung("damper", "change-first-vowel add-ending", both_parts, "A little more wet."),
    ]
    rungs[number - 1] |= changes
    return sheet("jump", *rungs)


def loaded(*sheets):
    return from_fields(file_of(*sheets) | {"format": 2}).sheets


def as_saved(sheets):
    return json.loads(as_json(SheetFile(tuple(sheets))))["sheets"]


def made(seed=1, **options):
    return as_saved(make_sheets(seed=seed, **options))


@cache
def weeks(grade):
    return [made(seed, grade=grade, count=5) for seed in range(WEEKS[grade])]


def sheets_at(grade):
    return [one for week in weeks(grade) for one in week]


def rungs_in(sheets):
    return [step for one in sheets for step in one["rungs"]]


def ends_of(one):
    return one["start"], one["rungs"][-1]["word"]


def theme_titles(name=None):
    """Each pair's title, by its ends: in one theme, or in all but the occasions."""
    texts = [path.read_text("utf-8") for path in (DATA / "en-US" / "themes").glob(f"{name or '*'}.txt")]
    text = "".join(text for text in texts if name or "occasion: yes" not in text)
    pairs = re.findall(r"^(\w+) (\w+) \| (.*?) \|", text, re.MULTILINE)
    return {(start, goal): title for start, goal, title in pairs}


def loose(before, step):
    """The instruction that a sheet with low support prints."""
    return loose_instruction(LEXICON, moves_named(step["moves"], before, step["word"]))


def second_answers(one):
    """The words besides its answer that fit a rung's clue, boxes and loose instruction, or its clue and come before."""
    for before, step in steps_of(one):
        word = step["word"]
        if step["clue"] == BANK_CLUE:
            rivals = set(one["word_bank"]) - {before, word}
        else:
            rivals = {rival for clue in clues_for(word) if clue.text == step["clue"] for rival in clue.rivals}
        for rival in rivals:
            if rival == before or (len(rival) == len(word) and obeys(loose(before, step), before, rival)):
                yield before, word, rival


def moves_three_running(one):
    names = [set(step["moves"]) for step in one["rungs"]]
    return [name for a, b in pairwise(a & b for a, b in pairwise(names)) for name in a & b]
