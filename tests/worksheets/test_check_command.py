"""laddergram check"""

import json

import pytest
from worksheets.sheet_samples import example, file_of


@pytest.fixture
def saved(tmp_path):
    def save(*sheets):
        path = tmp_path / "week.json"
        path.write_text(json.dumps(file_of(*sheets)))
        return path

    return save


def test_a_sound_file_exits_0(run, saved):
    result = run("check", saved(example()))
    assert (result.exit_code, result.output) == (0, "No faults in 1 sheet.\n")


def test_faults_are_named_by_sheet_and_rung_and_exit_1(run, saved):
    result = run("check", saved(example(), example(2, clue="") | {"title": "Beer"}))
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "Sheet 2: BEER, in the title, is not fit for a child's sheet.",
        "Sheet 2, rung 2: DAMPER has no clue.",
        "2 faults in 2 sheets.",
    ]


def test_json_lists_the_faults_with_the_same_exit_codes(run, saved):
    sound, faulty = (run("check", saved(one), "--json") for one in (example(), example(clue="")))
    assert (sound.exit_code, json.loads(sound.stdout)) == (0, {"sheets": 1, "faults": []})
    fault = {"sheet": 1, "rung": 1, "kind": "missing-clue", "message": "DUMP has no clue."}
    assert (faulty.exit_code, json.loads(faulty.stdout)) == (1, {"sheets": 1, "faults": [fault]})


@pytest.mark.parametrize(
    ("name", "cause"), [("lost.json", "does not exist"), (".", "is a folder"), ("cut.json", "cut off")]
)
def test_a_file_that_cannot_be_read_exits_2(run, tmp_path, name, cause):
    (tmp_path / "cut.json").write_text('{"format": 1, "sheets": [')
    result = run("check", tmp_path / name, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
