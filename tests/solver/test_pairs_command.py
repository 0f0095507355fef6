"""laddergram solve --pairs"""

import json

import pytest


@pytest.fixture
def answer(run, pets, tmp_path):
    def answer(text, *options):
        pairs = tmp_path / "pairs.txt"
        pairs.write_text(text)
        return run("solve", "--pairs", pairs, "--dict", pets, *options)

    return answer


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_pair_gets_a_line_and_no_ladder_is_no_failure(answer):
    result = answer("cat cog\ncat emu\n")
    assert (result.stdout, result.exit_code) == ("CAT to COG, 2 steps: CAT, COT, COG\nCAT to EMU: no ladder\n", 0)


def test_json_is_one_object_a_line(answer):
    assert objects(answer("CAT cot\ncat emu\n", "--json")) == [
        {"start": "cat", "goal": "cot", "steps": 1, "ladders": [["cat", "cot"]]},
        {"start": "cat", "goal": "emu", "steps": None, "ladders": []},
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cat", "needs two words"),
        ("cat dog emu", "needs two words"),
        ("c4t dog", "not all letters"),
        ("!!! ???", "not all letters"),
        ("cat coat", "different lengths"),
        ("cat act", "cannot be avoided"),
        ("cat " + "a" * 65, "64 letters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_answered_with_its_fault_and_the_rest_go_on(answer, line, cause):
    text = f"# pets\n{line}\ncat cot\n"
    bad, good = objects(answer(text, "--json", "--avoid", "act"))
    assert (bad["line"], bad["steps"], bad["ladders"], good["steps"]) == (2, None, [], 1)
    assert cause in bad["error"]
    result = answer(text, "--avoid", "act")
    assert (result.stdout.splitlines()[0], result.exit_code) == (f"Line 2: {bad['error']}", 0)


def test_pairs_take_the_same_options_as_one_pair(answer):
    [found] = objects(answer("act dog\n", "--json", "--all", "--anagrams", "--avoid", "cog"))
    assert (found["count"], found["ladders"]) == (1, [["act", "cat", "cot", "dot", "dog"]])
    assert objects(answer("cat coat\n", "--json", "--insert-delete"))[0]["steps"] == 1


def test_a_list_cut_short_says_so(answer):
    assert answer("cat dog\n", "--all", "--limit", 1).stdout.endswith("CAT, COT, COG, DOG (the first 1 of 2)\n")
    assert objects(answer("cat dog\n", "--all", "--limit", 1, "--json"))[0]["truncated"]


def test_an_end_outside_the_dictionary_gets_a_note_on_standard_error(answer):
    result = answer("zat cot\n", "--json")
    assert objects(result)[0]["steps"] == 2
    assert "ZAT is not in the dictionary" in result.stderr


def test_standard_input_may_be_any_stream_of_bytes(run, pets):
    assert run("solve", "--pairs", "-", "--dict", pets, input="cat cot\n").stdout == "CAT to COT, 1 step: CAT, COT\n"


def test_a_line_that_is_too_long_is_refused_and_not_answered_in_part(run, pets):
    first, second = run(
        "solve", "--pairs", "-", "--dict", pets, input=f"cat dog{' ' * 2000}emu\ncat cot\n"
    ).stdout.splitlines()
    assert "limit of 1,000 characters" in first
    assert second.startswith("CAT to COT")
