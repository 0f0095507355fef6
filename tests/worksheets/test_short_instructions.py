"""An instruction has at most 12 words, and a child who does just what it says spells the answer."""

import pytest
from american import LEXICON
from sheet_oracle import obeys

from laddergram.engine.audience import for_grade
from laddergram.languages.loading import load_lexicon
from laddergram.moves import every_move
from laddergram.moves.guessed import built_from
from laddergram.moves.move import Slots, filled
from laddergram.printing.sums import word_sum
from laddergram.sheets.instructions import by_meaning, exact_instruction, loose_instruction
from laddergram.sheets.phrasebook import is_false


@pytest.mark.parametrize("language", ["en-US", "en-GB"])
def test_no_move_has_more_than_twelve_words_with_any_meaning(language):
    lexicon = load_lexicon(language)
    for move in every_move(lexicon):
        for meaning in set(lexicon.meanings.values()) if move.by_meaning else [""]:
            moves = (filled(move, Slots("-ly", meaning, "-er", "t")),)
            for instruction in (exact_instruction(lexicon, moves), by_meaning(moves)):
                assert len(instruction.split()) <= 12, instruction


def test_every_step_that_names_a_part_spells_its_answer_when_done_to_the_letter():
    links = for_grade(LEXICON, 5).links
    built = [word for word in links.words if LEXICON[word].parts or word in LEXICON.bases]
    pairs = {pair for word in built for other in links.close(word) for pair in ((word, other), (other, word))}
    pairs |= {(word, other) for word in built if word.startswith(("tr", "pre", "te")) for other in links.near(word)}
    told = [(move.instruction, *pair) for pair in sorted(pairs) if (move := links.move(*pair)) and move.true_part]
    assert len(told) > 3000
    assert [step for step in told if not obeys(*step)] == []


def test_no_step_of_two_moves_has_more_than_twelve_words():
    links = for_grade(LEXICON, 5).links
    steps = [link.moves for word in ("pie", "bake", "kindness", "sunset", "rest") for link in links.two_part(word)]
    assert steps
    for moves in steps:
        assert len(exact_instruction(LEXICON, moves).split()) <= 12
        assert len(loose_instruction(LEXICON, moves).split()) <= 12


@pytest.mark.parametrize(
    ("instruction", "true", "false"),
    [
        ('Add a suffix that means "a person who." Drop the final e.', "bake baker", "farm farmer"),
        ('Add a suffix that means "the act or result of."', "create creation", "bake baker"),
        ("Keep the suffix. Change the base word.", "helpful careful", "helpful helpless"),
        ("Keep the suffix. Change the base word. Drop its final e.", "readable lovable", "lovable readable"),
        ("Find a new base word. Drop its e, then add -able.", "readable lovable", "lovable readable"),
        ("Find a new base word. Change its y to i. Add -ness.", "sadness happiness", "sadly happily"),
        ("Keep the prefix. Change the base word.", "repack repaint", "repack unpack"),
        ("Take away the suffix. Change i to y.", "denial deny", "farmer farm"),
        ("drop the final e then add -ation", "conserve conservation", "inform information"),
        ("Double the final t, then add -er.", "hot hotter", "zip zipper"),
        ("Change the suffix -ness to -ship.", "hardness hardship", "hardship hardness"),
        ("Add the prefix un-.", "pack unpack", "pack repack"),
        ('Add a root that means "earth."', "graphic geographic", "graphic photographic"),
        ("Change the last letter to two new letters.", "head heart", "head heat"),
        # As saved sheets have them.
        ('Add a prefix that means "earth."', "graphic geographic", "graphic photographic"),
        ('Change the root to one that means "carry."', "transported transferred", "transported transformed"),
        ('Change the first letter, then add a prefix that means "again."', "game rename", "pie untie"),
        ("Change the first letter, then add a letter at the start.", "tide aside", "tide tidy"),
        ('Add a suffix that means "a person who." Take away the final e first.', "bake baker", "farm farmer"),
        ('Take away the suffix that means "a person who." Put back the final e.', "baker bake", "farmer farm"),
        (
            'Change the suffix to one that means "full of." Put an e before the suffix.',
            "hoping hopeful",
            "helper helpful",
        ),
        ("Keep the prefix that means again. Change the base word.", "repack repaint", "unkind unsafe"),
        (
            'Keep the suffix that means "able to be." Use a new base word, with its final y changed to i.',
            "readable reliable",
            "reliable readable",
        ),
    ],
)
def test_short_and_saved_wordings_are_both_judged(instruction, true, false):
    assert not is_false(LEXICON, instruction, *(LEXICON[word] for word in true.split()))
    assert is_false(LEXICON, instruction, *(LEXICON[word] for word in false.split()))


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("hop -ing", "hop + p + ing = hopping"),
        ("hope -ing", "hope \N{MINUS SIGN} e + ing = hoping"),
        ("un- happy -ly", "un + happy (y → i) + ly = unhappily"),
        ("memory -ize", "memory \N{MINUS SIGN} y + ize = memorize"),
        ("hope -ful", "hope + ful = hopeful"),
        ("sun set", "sun + set = sunset"),
        ("run -ed", "run + ed = ran"),
    ],
)
def test_a_word_sum_shows_the_spelling_change(parts, expected):
    assert word_sum(parts.split(), expected.split()[-1]) == expected


def test_a_word_is_not_guessed_to_be_two_when_one_is_an_affix():
    assert [built_from(LEXICON, word) for word in ("conscience", "hostage", "profound")] == [[], [], []]
    assert built_from(LEXICON, "duckpond") == ["duck", "pond"]
