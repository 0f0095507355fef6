"""Instructions, stand-in clues, faults and notes in a language that is not English."""

import json
from dataclasses import replace

import pytest
from american import LEXICON, moves_named
from pseudo import accented, installed, stray_english, unaccented

from laddergram import LaddergramError
from laddergram.languages.loading import load_lexicon
from laddergram.moves import every_move
from laddergram.moves.move import Slots, filled
from laddergram.sheets import kinds
from laddergram.sheets.checker import CHECKS, faults_in
from laddergram.sheets.instructions import by_meaning, exact_instruction, loose_instruction, rung_for
from laddergram.sheets.sheet import Also, Placement, Rung, Sheet, SheetFile
from laddergram.sheets.sheet_file import parse_sheet_file
from laddergram.sheets.stand_ins import is_stand_in, unscramble_clue, word_bank_clue
from laddergram.text.catalogues import translated

MADE_UP = {
    "Change the first letter.": "Cambia la primera letra.",
    "Take away the fifth letter.": "Quita la quinta letra.",
    "Take away one letter.": "Quita una letra.",
    "Change one letter.": "Cambia una letra.",
    "change the first letter": "cambia la primera letra",
    "change the last letter": "cambia la última letra",
    "add a letter at the end": "añade una letra al final",
    "{first}, then {second}.": "antes de que se {second}, {first}.",  # The order of the clauses is the translator's.
    'Change the prefix to one that means "{meaning}."': "Que {meaning} sea el sentido del prefijo.",
    "One of this week's words.": "Una palabra de esta semana.",
    "Unscramble: {letters}": "Con {letters} se escribe.",
}
JUMP, CAT, IMPORT = "jump dump change-first", "cat bath change-first add-end", "import export swap-prefix"


@pytest.fixture
def made_up_language():
    with installed(MADE_UP):
        yield


def kinds_of_fault(step, instruction, clue="Guess."):
    start, word, *moves = step.split()
    sheet = Sheet("Up", "3", start, (Rung(word, tuple(moves), instruction, clue),))
    return [fault.kind for fault in faults_in(LEXICON, sheet)]


@pytest.mark.parametrize(
    ("step", "true", "false"),
    [
        (JUMP, "Cambia la primera letra.", "Quita la quinta letra."),
        (JUMP, "cambia  la primera letra", "Quita la quinta letra"),
        (JUMP, "Cambia una letra.", "Quita una letra."),
        (
            CAT,
            "Antes de que se añade una letra al final, cambia la primera letra.",
            "Antes de que se cambia la última letra, cambia la primera letra.",
        ),
        (IMPORT, "Que out sea el sentido del prefijo.", "Que back sea el sentido del prefijo."),
    ],
)
def test_a_false_instruction_is_caught_in_the_sheets_language(made_up_language, step, true, false):
    assert kinds_of_fault(step, true) == []
    assert kinds_of_fault(step, false) == ["false-instruction"]


def test_a_teachers_own_wording_is_not_judged(made_up_language):
    assert kinds_of_fault(JUMP, "Quita la quinta letra, si te atreves.") == []
    assert kinds_of_fault(IMPORT, "Que fuera sea el sentido del prefijo.") == []


def test_a_rung_is_worded_in_the_sheets_language(made_up_language):
    rung = rung_for(LEXICON, "bath", moves_named(["change-first", "add-end"], "cat", "bath"), "")
    assert rung.instruction == "Antes de que se añade una letra al final, cambia la primera letra."
    assert loose_instruction(LEXICON, moves_named(["change-first"], "jump", "dump")) == "Cambia una letra."


def test_two_moves_that_we_never_join_are_still_judged():
    both = "Change the last letter, then mix up the letters to make a new word."
    assert kinds_of_fault(JUMP, both) == ["false-instruction"]


@pytest.mark.parametrize(("language", "ending"), [("en-US", '"the opposite of."'), ("en-GB", '"the opposite of".')])
def test_a_quoted_meaning_ends_with_one_full_stop(language, ending):
    instruction = load_lexicon(language).say(by_meaning(moves_named(["add-prefix"], "tie", "untie")))
    assert instruction == f"Add a prefix that means {ending}"


def test_two_moves_at_one_end_are_told_as_one():
    moves = moves_named(["change-first", "add-start"], "tide", "aside")
    assert exact_instruction(LEXICON, moves) == "Change the first letter to two new letters."


def test_a_clause_says_what_its_sentence_says_and_all_that_we_join_have_one():
    for move in every_move(LEXICON):
        assert move.wording.clause or not move.half, move.wording
        for sentence, clause in (move.category.wording, *([move.wording] if move.wording.clause else [])):
            assert clause + "." == sentence[0].lower() + sentence[1:]


def test_no_instruction_holds_stray_english(pseudo_language):
    for move in every_move(LEXICON):
        one = filled(move, Slots("1", "1 2", "3", "4"))
        said = exact_instruction(LEXICON, (one,))
        assert unaccented(said) == one.instruction
        assert not stray_english(said + LEXICON.say(by_meaning((one,))) + loose_instruction(LEXICON, (one, one)))
        assert not (one.half and stray_english(exact_instruction(LEXICON, (one, one))))


def test_a_stand_in_clue_is_known_in_the_sheets_language(made_up_language):
    assert (word_bank_clue("es"), unscramble_clue("es", "act")) == (
        "Una palabra de esta semana.",
        "Con a c t se escribe.",
    )
    assert is_stand_in("es", "Con a c t se escribe.")
    assert not is_stand_in("es", "Con esto se come.")
    assert kinds_of_fault(JUMP, "Cambia una letra.", "Una palabra de esta semana.") == ["missing-clue"]


def test_faults_and_notes_hold_no_stray_english(pseudo_language):
    rungs = (Rung("cat", ("add-end", "add-end"), "", "", picture="1"), Rung("cot", (), "1", "A cot.", parts=("1",)))
    sheet = Sheet("1", "3", "cat", rungs, also=(Also("dog", word_bank_clue("en-US")),))
    notes = SheetFile((sheet, sheet), Placement((), (("dog", "1"), ("cot", "2")))).report()
    faults = [fault.line for kind in (sheet, replace(sheet, start_picture="1")) for fault in faults_in(LEXICON, kind)]
    assert (len(notes), len(faults)) == (4, 18)
    for text in (*notes, *faults):
        assert not stray_english(translated(text, "en-US"), ["cat cot dog add end"])


def test_an_error_in_a_file_keeps_its_place_in_any_language(pseudo_language):
    data = json.dumps({"format": 1, "sheets": [{"rungs": [{"word": "cat", "moves": [1]}]}]}).encode()
    with pytest.raises(LaddergramError) as raised:
        parse_sheet_file(data, "1")
    assert translated(raised.value.message, "es") == accented("1: sheet 1: rung 1: a move must be text in quotes.")


def test_every_kind_of_sheet_has_its_checks():
    assert set(CHECKS) == {kind for kind in vars(kinds).values() if isinstance(kind, kinds.Kind)}
