"""laddergram stats"""

import json

import pytest

# Of the 7 pets with three letters, 5 are joined to each other: 20 of the 42 ordered pairs. COAT has no partner.
THREE_LETTERS = {
    "words": 7,
    "edges": 5,
    "components": 3,
    "isolated": 2,
    "largest_component": 5,
    "success_rate": pytest.approx(20 / 42),
}


def rows(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_json_gives_the_figures_overall_and_for_each_length(run, pets):
    result = run("stats", "--json", "--dict", pets)
    coat = {"words": 1, "edges": 0, "components": 1, "isolated": 1, "largest_component": 1, "success_rate": None}
    overall = {**THREE_LETTERS, "words": 8, "components": 4, "isolated": 3}
    assert json.loads(result.stdout) == {**overall, "by_length": {"3": THREE_LETTERS, "4": coat}}
    assert (result.exit_code, result.stderr) == (0, "")


def test_json_adds_distances_and_the_sample_when_asked(run, pets):
    arguments = "stats", "--json", "--length", 3, "--distances", "--trials", 500, "--seed", 1, "--dict", pets
    figures = json.loads(run(*arguments).stdout)
    assert (figures["distances"], figures["diameter"]) == ({"1": 5, "2": 4, "3": 1}, 3)
    assert (list(figures["by_length"]), figures["sampled"]["trials"]) == (["3"], 500)
    assert set(figures["sampled"]) == {"trials", "success_rate", "interval"}
    assert json.loads(run(*arguments).stdout) == figures


def test_the_tables_have_a_row_for_each_length_and_each_distance(run, pets):
    result = run("stats", "--distances", "--dict", pets)
    assert {"3 7 5 3 5 2 47.62%", "4 1 0 1 1 1 -", "All 8 5 4 5 3 47.62%"} <= set(rows(result))
    assert {"1 5", "2 4", "3 1", "3 1.60 3 CAT to DOG"} <= set(rows(result))
    assert ("\x1b" in result.stdout, result.stderr) == (False, "")


def test_insert_delete_pairs_words_of_any_length(run, pets):
    assert f"any other {6 * 5 / (8 * 7):.2%} of the time" in run("stats", "--insert-delete", "--dict", pets).stdout


def test_trials_show_their_interval_beside_the_exact_figure(run, word_file):
    assert rows(run("stats", "--trials", 10, "--dict", word_file("cat", "cot")))[-2:] == [
        "A ladder joins a random word to another of its length 100.00% of the time.",
        "In 10 random trials: 100.00% (95% interval 72.25% to 100.00%).",
    ]


def test_a_terminal_shows_progress(run, pets, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda stream: True)
    result = run("stats", "--distances", "--json", "--dict", pets, env={"TERM": "xterm"})
    assert "Measuring ladders" in result.stderr
    assert json.loads(result.stdout)["diameter"] == 3


@pytest.mark.parametrize(
    ("name", "words", "start"),
    [("plot.PNG", ["cat", "cot"], b"\x89PNG"), ("plot.svg", ["lonely"], b"<?xml")],
)
def test_a_plot_is_drawn_in_the_format_of_its_name(run, word_file, tmp_path, name, words, start):
    pytest.importorskip("matplotlib")
    result = run("stats", "--json", "--plot", tmp_path / name, "--dict", word_file(*words))
    assert json.loads(result.stdout)["words"] == len(words)
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("plot.gif", ".png, .svg, .pdf"),
        ("missing/plot.png", "its folder does not exist"),
        ("folder.png", "it is a folder"),
        ("plot.png", "needs Matplotlib"),
    ],
)
def test_a_plot_that_cannot_be_made_is_refused_before_the_work(run, tmp_path, monkeypatch, name, cause):
    (tmp_path / "folder.png").mkdir()
    monkeypatch.setattr("laddergram.cli.plot.find_spec", lambda name: None)
    monkeypatch.setattr("laddergram.solver.statistics.measure", lambda *args: pytest.fail("the work began"))
    result = run("stats", "--plot", tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
