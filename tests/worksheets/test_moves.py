"""What each move means, and which one a sheet sets."""

import pytest
from american import LEXICON, audience_at, moves_named
from hypothesis import given, settings
from hypothesis import strategies as st
from sheet_oracle import FIXED_MOVES, is_merely_s, obeys, read
from worksheets.sheet_samples import NAMED, TERMS

from laddergram.engine.links import Links, Repertoire
from laddergram.moves import moves_of, moves_up_to
from laddergram.moves.move import Slots, filled
from laddergram.sheets.instructions import by_meaning, exact_instruction
from tools.clue_rules import too_hard

MOVES = moves_of(LEXICON)
ON_A_LIST = None

# A move's name, steps that it fits, and steps that it does not.
DEFINITIONS = [
    ("add-start", "row crow, eel heel", "row rows, row brown, cat coat"),
    ("add-end", "crow crown, his hiss", "crow crows, row crow"),
    ("change-first", "crown frown", "crown crowd, glow know, row crow"),
    ("change-second", "slow snow", "slow blow, slow slot"),
    ("change-last", "shoe shop", "shoe shoes, shoe ship"),
    ("change-first-two", "glow know", "glow slow, slow snow"),
    ("change-first-and-last", "cat map", "cat mat, cat cap, cat dog"),
    ("change-first-vowel", "dump damp, and end, beat boat", "beach beech, gum gym, gym gum, act ant"),
    ("change-one", "hope hole, safely safety", "hope hale"),
    ("change-last-two", "long lock", "long lone, long song"),
    ("add-letter", "cat coat, county country", "cat cats, cat coast"),
    ("remove-start", "wheel heel", "wheel whee"),
    ("remove-end", "pale pal, hiss his", "pals pal"),
    ("remove-letter", "tide tie", "ties tie"),
    ("rearrange", "tame mate", "tame tame, tame meet"),
    ("swap-consonants", "string king, flash rash", "string kong, stop top, ink sink, quit sit, her über"),
    ("add-ending", "hop hopping, hope hoping, busy busier, nice nicest, own owner", "box boxes, fly flies, cat catch"),
    ("remove-ending", "hopping hop, hoping hope, busier busy", "boxes box, hopping hope"),
    ("swap-ending", "saved saving, careful careless", "saved waving"),
    ("add-prefix", "do undo, read misread", "ring string"),
    ("remove-prefix", "undo do", "string ring"),
    ("swap-prefix", "import export, undo redo", "uncle icicle, import port, undo retie"),
    ("swap-base", "import impress, sadly happily, biology biosphere", "corner runner, import export, report repay"),
    ("join-compound", "sun sunset, set sunset", "suns sunset, sun sunny"),
    ("split-compound", "sunset sun, sunset set", "sunset uns"),
    ("swap-compound", "sunset sunrise, armchair wheelchair", "sunset moonrise, sunset sun"),
    ("add-s", "cat cats, box boxes, fly flies", "his hiss, cat cates"),
    ("remove-s", "cats cat, boxes box, flies fly", "hiss his"),
    ("add-letters", "day monday, be because", "day days"),
    ("remove-letters", "monday day", "monday nda"),
    ("keep-start", "spill spider", "spill spot"),
    ("keep-end", "purple people", "purple smile"),
    ("pick-letters", "halloween whale", "halloween wallow, whale wheel"),
    ("build-on", "whale halloween", "halloween whale"),
]


def steps(text):
    return [step.split() for step in text.split(",")]


def test_every_move_has_examples():
    assert {name for name, _, _ in DEFINITIONS} == {move.name for move in MOVES}


@pytest.mark.parametrize(("name", "fitting", "unfitting"), DEFINITIONS)
def test_a_move_means_what_its_name_says(name, fitting, unfitting):
    assert [step for step in steps(fitting) if not moves_named([name], *step)] == []
    assert [step for step in steps(unfitting) if moves_named([name], *step)] == []


def test_every_wording_is_plain_english_that_its_grade_can_read():
    for move in MOVES:
        youngest = move.grade or 0
        part = "un-" if "prefix" in move.name else "port" if "root" in move.instruction else "-less"
        meaning = {"un-": "not", "port": "carry", "-less": "without"}[part]
        one = filled(move, Slots(part, meaning, part, "t"))
        for text in filter(None, (one.instruction, by_meaning((one,)), move.category.wording.sentence)):
            assert read(text)
            assert set(too_hard(NAMED.sub("", text), youngest)) <= TERMS, text


PIECES = st.lists(st.sampled_from([*"abesty", "ing", "er", "un", "ies", "sun", "set"]), max_size=3).map("".join)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(PIECES, PIECES, PIECES, PIECES)
def test_whenever_a_move_fits_its_instructions_are_true(head, old, new, tail):
    before, after = head + old + tail or "a", head + new + tail or "a"
    for move in MOVES:
        if move.fits(LEXICON[before], LEXICON[after]):
            assert obeys(move.worded(LEXICON[before], LEXICON[after]).instruction, before, after), move.instruction
            assert obeys(move.category.wording.sentence, before, after), move.category.wording.sentence
    for name, fits in FIXED_MOVES.items():
        assert bool(moves_named([name], before, after)) == fits(before, after), name


@pytest.mark.parametrize(
    ("grade", "before", "after", "instruction"),
    [
        (0, "cat", "cot", "Change the vowel."),
        (0, "cake", "coke", "Change the second letter."),
        (1, "cake", "coke", "Change the first vowel."),
        (1, "day", "doy", "Change the first vowel."),
        (2, "oar", "tap", None),
        (2, "string", "king", "Change the first three letters to one new letter."),
        (5, "harmless", "warm", None),
        (5, "import", "export", "Change the prefix im- to ex-."),
        (5, "polite", "impolite", "Add the prefix im-."),
        (5, "bake", "baker", "Drop the final e, then add -er."),
        (5, "hoping", "hopeful", "Take away -ing, put back the e, then add -ful."),
        (5, "hardness", "hardship", "Change the suffix -ness to -ship."),
        (5, "transmitter", "transmit", "Take away -er, then drop one t."),
        (5, "graphic", "geographic", "Add the root geo-."),
        (5, "geography", "photography", "Change the first part to photo-."),
        (5, "inspect", "instruct", 'Change the root to "struct."'),
        (5, "transporter", "transmitter", 'Change the root to "mit" and double its final t.'),
        (5, "sun", "sunflower", "Add a word at the end."),
        (5, "cover", "recover", None),
        (5, "store", "story", "Change the last letter."),
        (1, "glow", "know", None),
        (2, "at", "on", None),
        (2, "hop", "hopping", "Double the final p, then add -ing."),
        (3, "busy", "busier", "Change the final y to i, then add -er."),
        (5, "corn", "corner", None),
        (5, "permit", "permitting", "Double the final t, then add -ing."),
        (5, "drum", "drummery", "Double the last letter. Add three other letters at the end."),
        (5, "country", "county", "Take away the next to last letter."),
        (5, "cat", "cats", None),
        (5, "yourself", "yourselves", None),
        (ON_A_LIST, "cat", "cats", "Add a letter at the end."),
        (ON_A_LIST, "dress", "dresses", "Add two letters at the end."),
        (ON_A_LIST, "babies", "baby", "Take away the last two letters and change i to y."),
        (ON_A_LIST, "mention", "invention", "Keep the last six letters and change the rest."),
    ],
)
def test_a_sheet_sets_the_instruction_that_a_child_would_expect(grade, before, after, instruction):
    if grade is ON_A_LIST:
        move = Repertoire(MOVES).move(LEXICON[before], LEXICON[after])
    else:
        move = Links(LEXICON, [], moves_up_to(LEXICON, grade)).move(before, after)
    assert (move and move.instruction) == instruction


@pytest.mark.parametrize("word", ["dump", "dove", "fry", "wig", "rock", "coming", "worried", "popcorn", "yourself"])
def test_every_way_on_from_a_word_is_true_and_is_known_again_by_its_names(word):
    links = audience_at(5).links
    for after, moves in [*((other, (move,)) for other, move in links.single(word).items()), *links.two_part(word)]:
        assert obeys(exact_instruction(LEXICON, moves), word, after)
        assert not is_merely_s(word, after)
        assert moves_named([move.name for move in moves], word, after)
