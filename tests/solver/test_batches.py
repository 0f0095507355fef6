"""Many pairs searched at once get the ladders that each would get alone."""

import random
from itertools import pairwise, permutations, product
from unittest.mock import patch

import networkx as nx
import pytest
from hypothesis import given
from plain_search import is_step, steps_among
from solver.random_words import RULES, dictionary_of, quick, rule_names, word_lists

from laddergram import LaddergramError
from laddergram.languages.dictionaries import built_in
from laddergram.solver import batches, components
from laddergram.solver.api import solve_pairs


def assert_shortest(pairs, ladders, graph, rules):
    for (start, goal), ladder in zip(pairs, ladders, strict=True):
        if nx.has_path(graph, start, goal):
            assert (ladder[0], ladder[-1], len(ladder) - 1) == (
                start,
                goal,
                nx.shortest_path_length(graph, start, goal),
            )
            assert all(is_step(*step, **rules) and step[1] in graph for step in pairwise(ladder))
        else:
            assert ladder == []


@pytest.mark.parametrize("rules", RULES, ids=rule_names)
@quick
@given(word_lists())
def test_a_batch_agrees_with_networkx_and_with_one_pair_at_a_time(rules, words):
    graph = nx.Graph(steps_among(words, **rules))
    graph.add_nodes_from(words)
    pairs = [pair for pair in product(words[:9], repeat=2) if rules["insert_delete"] or len(pair[0]) == len(pair[1])]
    with patch.multiple(batches, FEWEST_PAIRS=1, WORDS_IN_COMPONENT=range(2, 999), SOURCES_AT_ONCE=70, STRAGGLERS=9):
        ladders = list(solve_pairs(pairs, dictionary=dictionary_of(words), **rules))
    assert_shortest(pairs, ladders, graph, rules)
    for most_masked in (0, 999):
        with patch.object(components, "MOST_MASKED", most_masked):
            assert ladders == list(solve_pairs(iter(pairs), dictionary=dictionary_of(words), **rules))


def test_one_pair_gives_one_ladder_whatever_was_asked_before():
    words, rng = list(built_in("familiar").of_length(4)), random.Random(0)
    graph = nx.Graph()
    for place in range(4):
        groups = {}
        for word in words:
            groups.setdefault(word[:place] + word[place + 1 :], []).append(word)
        graph.add_edges_from(step for group in groups.values() for step in permutations(group, 2))
    pairs = [tuple(rng.choices(list(graph), k=2)) for _ in range(600)]
    with patch.object(batches, "ladders_at_once", wraps=batches.ladders_at_once) as batch:
        ladders = list(solve_pairs(pairs * 2, dictionary="familiar"))
    assert batch.call_count == 3
    assert_shortest(pairs * 2, ladders, graph, {})
    assert ladders[:600] == ladders[600:] == list(solve_pairs(reversed(pairs), dictionary="familiar"))[::-1]


def test_the_pairs_before_a_bad_one_are_answered():
    ladders = solve_pairs([("cat", "cot"), ("c4t", "dog")])
    assert next(ladders) == ["cat", "cot"]
    with pytest.raises(LaddergramError, match="not all letters"):
        next(ladders)


def test_an_iterator_is_never_read_ahead():
    pairs = iter([("cat", "cot"), ("dog", "dig")])
    next(solve_pairs(pairs))
    assert list(pairs) == [("dog", "dig")]
