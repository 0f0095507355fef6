"""Guesses, refusals and undo."""

import pytest
from game.boards import built_in_board, played, small_board
from plain_search import is_step

from laddergram.game.game import RefusedError


def test_a_real_word_that_a_shorter_list_lacks_is_not_called_no_word():
    with pytest.raises(RefusedError, match="CORM is not in this word list"):
        played(built_in_board("kids"), "corn", "warm").guess("corm")


@pytest.mark.parametrize(
    ("guess", "fault"),
    [
        ("cark", "CARK is not a word"),
        ("warm", "you changed too many letters"),
        ("loco", "you changed too many letters"),
        ("Cool", "you are already at COOL"),
        ("cools", "the word must have 4 letters"),
        ("coo", "the word must have 4 letters"),
        ("", "you did not type a word"),
        (" \t", "you did not type a word"),
        ("co0l", "CO0L is not a word"),
        ("\x1b[2J", r"'\x1b[2j' is not a word"),
        ("a" * 65, f"'{'a' * 40}...' is not a word"),
    ],
)
def test_each_kind_of_wrong_guess_has_a_message_of_its_own(guess, fault):
    with pytest.raises(RefusedError) as refusal:
        played(built_in_board(), "cool", "warm").guess(guess)
    assert str(refusal.value) == f"Sorry, {fault}.  Try again."


def test_with_insert_delete_the_length_may_change_by_one_only():
    game = played(built_in_board(insert_delete=True), "hot", "cold")
    with pytest.raises(RefusedError, match="must have 2 to 4 letters"):
        game.guess("hotel")


@pytest.mark.parametrize("insert_delete", [False, True])
def test_a_word_is_accepted_exactly_when_it_is_one_step_away(insert_delete):
    board = built_in_board(insert_delete=insert_delete)
    game = played(board, "cart", "warm")
    for word in (word for size in (3, 4, 5) for word in board.dictionary.of_length(size)):
        try:
            is_accepted = game.guess(word).current == word
        except RefusedError:
            is_accepted = False
        assert is_accepted == is_step("cart", word, insert_delete), word


def test_case_spaces_and_the_form_of_an_accent_do_not_matter():
    assert played(small_board("cafe café"), "cafe", "café").guess(" CAFE\u0301 ").is_won


def test_ends_outside_the_dictionary_may_be_typed():
    assert played(small_board("cot"), "zot", "coz", "cot zot cot coz").is_won


def test_a_turn_leaves_the_old_game_as_it_was():
    game = played(built_in_board(), "cool", "warm", "cook")
    for later in (game.guess("cork"), game.undo(), game.with_hint()):
        assert later != game
    assert (game.ladder, game.hints) == (["cool", "cook"], 0)


def test_undo_goes_back_as_far_as_the_start():
    game = played(built_in_board(), "cool", "warm", "cook cork").undo()
    assert game.ladder == ["cool", "cook"]
    with pytest.raises(RefusedError, match="no step to undo"):
        game.undo().undo()
