"""The graph that NumPy builds has every step, once."""

import numpy as np
import pytest
from hypothesis import given
from plain_search import steps_among
from solver.random_words import RULES, dictionary_of, quick, rule_names, spellings, word_lists

from laddergram.errors import LaddergramError
from laddergram.solver import edges
from laddergram.solver.graph import Graph
from laddergram.solver.rules import Rules


def assert_has_every_step_once(words, rules):
    length = len(words[0])
    graph = Graph(dictionary_of(words), Rules(**rules), length)
    found = [sorted((graph.words[i], graph.words[j])) for i, j in zip(graph.ones, graph.others, strict=True)]
    wanted = [word for word in words if rules["insert_delete"] or len(word) == length]
    assert sorted(map(tuple, found)) == steps_among(wanted, **rules)


@pytest.mark.parametrize("rules", RULES, ids=rule_names)
@quick
@given(word_lists())
def test_the_graph_has_every_step_once(rules, words):
    assert_has_every_step_once(words, rules)


@pytest.mark.parametrize("rules", RULES, ids=rule_names)
def test_colliding_hashes_change_nothing(rules, monkeypatch):
    monkeypatch.setattr(edges, "WEIGHTS", np.zeros_like(edges.WEIGHTS))
    assert_has_every_step_once(spellings("abc", [3, 2, 1]), rules)


def test_the_longest_words_allowed_have_their_steps():
    assert_has_every_step_once(["a" * 64, "a" * 63, "a" * 63 + "b", "b" + "a" * 63], RULES[-1])


def test_a_dictionary_with_too_many_steps_is_refused_before_it_fills_the_memory():
    single_letters = [chr(0x4E00 + i) for i in range(20_000)]
    with pytest.raises(LaddergramError, match="limit of 50,000,000"):
        Graph(dictionary_of(single_letters), Rules(), 1)
