"""A sheet file saved by any release opens, whole, in this one. Never edit the fixtures: add to them."""

import json
from pathlib import Path

import pytest
from documents import squeezed
from pypdf import PdfReader

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1.json"
SAVED = json.loads(FORMAT_1.read_text("utf-8"))


def test_format_1_prints_every_word_instruction_and_clue(run, tmp_path):
    assert run("print", FORMAT_1, "-o", tmp_path / "a.pdf").exit_code == 0
    printed = squeezed("".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages))
    for sheet in SAVED["sheets"]:
        parts = [sheet["title"], sheet["start"], *sheet.get("word_bank", ())]
        parts += [rung[key] for rung in sheet["rungs"] for key in ("word", "instruction", "clue")]
        assert [part for part in parts if squeezed(part) not in printed] == []


def test_format_1_is_saved_again_with_nothing_lost(run, tmp_path):
    run("print", FORMAT_1, "-o", tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_text("utf-8")) == SAVED


@pytest.mark.parametrize("support", ["high", "low"])
def test_the_help_that_is_worked_out_from_format_1_stays_the_same(run, tmp_path, support):
    run("print", FORMAT_1, "--support", support, "--no-key", "-o", tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_bytes() == FORMAT_1.with_name(f"format-1-{support}.txt").read_bytes()
