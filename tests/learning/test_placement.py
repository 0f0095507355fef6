"""The dictation, and the lesson that its results give."""

import json
import re
from random import Random

import pytest
from pypdf import PdfReader

from benchmarks.pupils import placed_within_one
from laddergram import follow, placement
from laddergram.languages.loading import load_lexicon


@pytest.mark.parametrize("sequence", [*load_lexicon().sequences, "silabas"])
def test_every_sequence_has_up_to_forty_words_in_order_each_in_a_sentence(sequence):
    test = placement(sequence=sequence)
    words, lessons = test["words"] + test["grade_words"], [one["lesson"] for one in test["words"]]
    assert 20 <= len({one["word"] for one in words}) == len(words) <= 40
    assert lessons == sorted(lessons)
    assert all(re.search(rf"(?i)\b{one['word']}\b", one["sentence"]) for one in words)
    assert "not a diagnosis" in test["rule"]


def test_a_schools_own_sequence_is_probed_with_what_each_lesson_adds(run, tmp_path):
    (tmp_path / "ours.txt").write_text("1: s a t p i n\n2: m d o g\n3: sh\n")
    words = json.loads(run("placement", "--sequence", tmp_path / "ours.txt", "--json").stdout)["words"]
    spelled = {1: "[satpin]+", 2: "(?=.*[mdog])[satpinmdog]+", 3: "[satpinmdog]*sh[satpinmdog]*"}
    assert {one["lesson"] for one in words} == {1, 2, 3}
    assert all(re.fullmatch(spelled[one["lesson"]], one["word"]) for one in words)


def test_past_phonics_the_results_give_a_grade():
    test = placement(sequence="ckla-k")
    known = [one["word"] for one in test["words"] + test["grade_words"] if one.get("grade", "0") < "4"]
    missed = [one["word"] for one in test["grade_words"] if one["grade"] >= "4"]
    sheets, findings = follow([*zip(known, known, strict=True), *missed], sequence="ckla-k", days=1, seed=1)
    assert (findings["lesson"], findings["grade"], sheets[0].grade) == (10, "4", "4")


@pytest.mark.parametrize(("sequence", "on_paper"), [("ufli", True), ("little-wandle", False)])
def test_nine_simulated_pupils_in_ten_are_placed_within_one_probed_lesson(sequence, on_paper):
    share, words = placed_within_one(sequence, 200, Random(0), on_paper)
    assert share >= 0.9
    assert words < 25


def test_the_rule_for_stopping_is_on_the_adults_page_and_the_words_are_not_on_the_childs(run, tmp_path):
    assert "Stop after 4 misses in a row." in run("placement").stdout
    run("placement", "-o", tmp_path / "a.pdf")
    hers, _, key, *_ = (" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "a.pdf").pages)
    for text in ("Stop after 4", "not a diagnosis", placement()["words"][0]["sentence"]):
        assert (text in hers, text in key) == (False, True)
