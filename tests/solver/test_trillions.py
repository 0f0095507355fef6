"""More shortest ladders than could ever be listed."""

import json
from itertools import chain, islice, pairwise, product

from solver.random_words import dictionary_of

from laddergram.solver.api import all_ladders, count_ladders, solve

# Each stretch, from AAA to BBB say, goes by ABA or BAA, and then BBA. So 70 stretches have 2 ** 70 ladders.
LETTERS = [chr(0x4E00 + i) for i in range(71)]
START, GOAL = LETTERS[0] * 3, LETTERS[-1] * 3
STRETCHES = [[(fork, b + b + a, b * 3) for fork in (a + b + a, b + a + a)] for a, b in pairwise(LETTERS)]
WORDS = sorted({START, *chain(*chain(*STRETCHES))}, reverse=True)


def first_ladders(count):
    return [[START, *chain(*choice)] for choice in islice(product(*STRETCHES), count)]


def test_the_count_is_exact_however_large():
    assert count_ladders(START, GOAL, dictionary=dictionary_of(WORDS)) == 2**70


def test_the_first_few_come_without_the_rest():
    assert list(islice(all_ladders(START, GOAL, dictionary=dictionary_of(WORDS)), 5)) == first_ladders(5)
    assert [solve(START, GOAL, dictionary=dictionary_of(WORDS))] == first_ladders(1)


def test_the_command_lists_a_thousand_and_counts_them_all(run, word_file):
    answer = json.loads(run("solve", START, GOAL, "--all", "--json", "--dict", word_file(*WORDS)).stdout)
    assert (answer["count"], answer["ladders"]) == (2**70, first_ladders(1000))


def test_the_command_prints_each_ladder_as_it_is_found(run, word_file, monkeypatch):
    def interrupt_after_one(routes):
        yield first_ladders(1)[0]
        raise KeyboardInterrupt

    monkeypatch.setattr("laddergram.solver.search.Routes.__iter__", interrupt_after_one)
    result = run("solve", START, GOAL, "--all", "--limit", 10**9, "--dict", word_file(*WORDS))
    assert result.stdout == ", ".join(first_ladders(1)[0]) + "\n"


def test_more_ladders_than_one_answer_can_hold_are_refused_at_once(run, word_file):
    result = run("solve", START, GOAL, "--dict", word_file(*WORDS), "--all", "--json", "--limit", 10**9)
    assert (result.exit_code, "limit of 1,000,000 ladders" in result.stderr) == (2, True)
