"""laddergram solve START GOAL"""

import json

import pytest

BY_COG, BY_DOT = ["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]


def test_json_gives_the_count_and_one_ladder_in_lower_case(run, pets):
    result = run("solve", "CAT", "Dog", "--json", "--dict", pets)
    assert json.loads(result.stdout) == {"start": "cat", "goal": "dog", "steps": 3, "count": 2, "ladders": [BY_COG]}
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_default_dictionary_is_full(run):
    answer = json.loads(run("solve", "linked", "list", "--insert-delete", "--json").stdout)
    assert answer["ladders"] == [["linked", "lined", "line", "lint", "list"]]
    assert run("solve", "corm", "worm").stderr == ""


def test_no_ladder_exits_1_with_the_reason_in_json(run, pets):
    result = run("solve", "emu", "cat", "--json", "--dict", pets)
    answer = json.loads(result.stdout)
    assert answer.pop("reason").startswith("EMU reaches no other word. CAT reaches only 4 words: COT, COG, DOT, DOG.")
    assert answer == {"start": "emu", "goal": "cat", "steps": None, "count": 0, "ladders": []}
    assert result.exit_code == 1


@pytest.mark.parametrize("options", [[], ["--all"]])
def test_no_ladder_exits_1_and_says_so(run, options):
    result = run("solve", "angel", "devil", *options)
    assert result.stdout.startswith("No ladder joins ANGEL to DEVIL.\nANGEL reaches only ")
    assert result.exit_code == 1


def test_all_lists_every_ladder_with_no_note_if_the_limit_is_just_enough(run, pets):
    result = run("solve", "cat", "dog", "--all", "--limit", 2, "--dict", pets)
    assert result.stdout.splitlines() == [
        "CAT, COT, COG, DOG",
        "CAT, COT, DOT, DOG",
        "",
        "CAT to DOG takes 3 steps. There are 2 shortest ladders.",
    ]
    assert result.stderr == ""


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_list_cut_short_says_so(run, pets, options):
    result = run("solve", "cat", "dog", "--all", "--limit", 1, "--dict", pets, *options)
    assert "cog" in result.stdout.lower()
    assert "dot" not in result.stdout.lower()
    assert "first 1 of 2 ladders. Raise --limit" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "ladders"),
    [
        ("cat dog --all", [BY_COG, BY_DOT]),
        ("cat dog --avoid COG,emu", [BY_DOT]),
        ("cat dog --avoid cog --avoid dot", []),
        ("act cot --anagrams", [["act", "cat", "cot"]]),
        ("coat cog --insert-delete", [["coat", "cot", "cog"]]),
    ],
)
def test_each_option_reaches_the_solver(run, pets, arguments, ladders):
    assert json.loads(run("solve", *arguments.split(), "--json", "--dict", pets).stdout)["ladders"] == ladders


def test_an_end_outside_the_dictionary_gets_a_note_on_standard_error(run, pets):
    result = run("solve", "zat", "cot", "--json", "--dict", pets)
    assert json.loads(result.stdout)["ladders"] == [["zat", "cat", "cot"]]
    assert result.stderr == "Note: ZAT is not in the dictionary, but it may be an end of the ladder.\n"


def test_the_note_about_names_points_to_the_option_that_keeps_them(run, word_file):
    arguments = "solve", "raus", "haut", "--dict", word_file("raus", "Haus", "haut")
    skipped, kept = run(*arguments), run(*arguments, "--keep-names")
    assert (skipped.exit_code, kept.exit_code, kept.stderr) == (1, 0, "")
    assert "--keep-names" in skipped.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cat mouse", "different lengths. Choose words of one length, or add --insert-delete"),
        ("c4t dog", "'c4t' is not all letters"),
        ("cat dog --avoid dog", "DOG is an end"),
        ("cat dog --dict missing.txt", "missing.txt does not exist"),
        ("cat dog --all --limit 0", "--limit"),
        ("cat", "START and GOAL"),
        ("cat dog --pairs -", "not both"),
    ],
)
def test_wrong_input_exits_2_with_the_cause_on_standard_error(run, arguments, cause):
    result = run("solve", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
