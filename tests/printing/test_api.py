"""Making and saving sheets from Python."""

import pytest

from laddergram import load_sheets, make_list_sheets, make_sheets, save_sheets


def test_one_sheet_is_saved_as_readily_as_several(tmp_path):
    (sheet,) = make_sheets(seed=1)
    assert load_sheets(*save_sheets(sheet, tmp_path / "a.json")) == [sheet]


def test_a_word_may_come_with_no_clue_and_with_a_capital():
    sheets, unplaced = make_list_sheets({"rain": None, "Spain": "A country."}, seed=1)
    assert (unplaced, {name for sheet in sheets for name in sheet.names}) == ({}, {"spain"})


def test_what_was_guessed_about_a_file_is_a_warning(tmp_path):
    (tmp_path / "list.txt").write_text("Week 3:\ncat\nhat\n")
    with pytest.warns(UserWarning, match="Week 3"):
        make_list_sheets(tmp_path / "list.txt")
