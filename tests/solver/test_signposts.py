"""Ladders read off a component's table are as short as those that a search finds."""

import random
from itertools import pairwise, permutations
from unittest.mock import patch

import networkx as nx
import pytest
from hypothesis import given
from plain_search import is_step, steps_among
from solver.random_words import RULES, dictionary_of, quick, rule_names, word_lists

from laddergram.solver import signposts
from laddergram.solver.api import solve_pairs
from laddergram.words.builtin import built_in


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
def test_signposts_agree_with_networkx(rules, words):
    graph = nx.Graph(steps_among(words, **rules))
    graph.add_nodes_from(words)
    pairs = [pair for pair in permutations(words[:9], 2) if rules["insert_delete"] or len(pair[0]) == len(pair[1])]
    with patch.object(signposts, "FEWEST_WORDS", 2):
        assert_shortest(pairs, solve_pairs(pairs, dictionary=dictionary_of(words), **rules), graph, rules)


@pytest.mark.parametrize(("most_bytes", "tables"), [(signposts.MOST_BYTES, 1), (1000, 0)])
def test_a_large_component_gets_signposts_once_and_only_within_the_memory_allowed(most_bytes, tables):
    words, rng = list(built_in("familiar").of_length(4)), random.Random(0)
    graph = nx.Graph()
    for place in range(4):
        groups = {}
        for word in words:
            groups.setdefault(word[:place] + word[place + 1 :], []).append(word)
        graph.add_edges_from(step for group in groups.values() for step in permutations(group, 2))
    pairs = [tuple(rng.choices(list(graph), k=2)) for _ in range(600)]
    with (
        patch.object(signposts, "MOST_BYTES", most_bytes),
        patch.object(signposts, "Signposts", wraps=signposts.Signposts) as built,
    ):
        assert_shortest(pairs, solve_pairs(pairs, dictionary="familiar"), graph, {})
    assert len(max(nx.connected_components(graph), key=len)) > signposts.SOURCES_AT_ONCE
    assert built.call_count == tables
