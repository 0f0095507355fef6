"""Which of two sound ladders a careful author would keep."""

import pytest

from laddergram.engine.scoring import of_practice, of_sameness
from laddergram.languages.loading import load_lexicon
from laddergram.sheets.aims import skill_aim

LEXICON = load_lexicon()


@pytest.mark.parametrize(
    "words",
    ["bent bend end send sent", "attend attendance attendant attended", "pay prepay repay overpay underpay payment"],
)
def test_too_much_of_one_word_is_a_blemish(words):
    assert sum(of_sameness(LEXICON, words.split(), is_on_endings=False)) > 0


def test_a_family_is_none():
    assert sum(of_sameness(LEXICON, ["pack", "unpack", "repack", "repay", "payment"], is_on_endings=False)) == 0


def test_a_ladder_that_trails_off_or_slights_an_item_is_worse():
    def blemishes(words):
        return sum(of_practice(skill_aim(LEXICON, "ar-or"), words.split()))

    assert blemishes("torn worn horn born barn yarn yard hard") == 0
    assert (
        0
        < blemishes("torn worn horn born barn yarn yard hard had")
        < blemishes("horn born barn yarn yard hard had head")
    )
    assert blemishes("cart card yard yarn barn bark dark") > 0
