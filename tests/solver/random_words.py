"""Small random dictionaries, and NetworkX's view of them."""

from itertools import product
from random import Random

import networkx as nx
from hypothesis import settings
from hypothesis import strategies as st
from plain_search import steps_among

from laddergram.words.dictionary import Dictionary

# Few letters make many steps. One of them takes two bytes, and one is beyond what UTF-16 holds in a single unit.
ALPHABETS = ("ab", "abc", "a\u00e9\U00010428", "abcd")
RULES = [{"insert_delete": one, "anagrams": other} for one, other in product((False, True), repeat=2)]

quick = settings(derandomize=True, deadline=None, max_examples=40)


def spellings(alphabet, lengths):
    return ["".join(letters) for length in lengths for letters in product(alphabet, repeat=length)]


def rule_names(rules):
    return "+".join(name for name, is_on in rules.items() if is_on) or "plain"


@st.composite
def word_lists(draw):
    """From one word to some dozens, in no order: dense enough for many ladders, or sparse enough for none."""
    lengths = draw(st.sampled_from([(3,), (4,), (1, 2, 3), (3, 4), (2, 4), (2, 3, 4, 5)]))
    pool = spellings(draw(st.sampled_from(ALPHABETS)), lengths)
    size = draw(st.sampled_from([30, 20, 45, 12, 6, 2, 1]))
    return Random(draw(st.integers(0, 2**16))).sample(pool, min(size, len(pool)))


def some_pairs(words, rules, count=6):
    """Pairs of the words, of one length unless the rules can change it."""
    rng = Random(" ".join(words))
    starts = rng.choices(words, k=count)
    return [
        (start, rng.choice([w for w in words if rules["insert_delete"] or len(w) == len(start)])) for start in starts
    ]


def dictionary_of(words):
    return Dictionary("the test's words", words)


def graph_of(words, **rules):
    graph = nx.Graph(steps_among(words, **rules))
    graph.add_nodes_from(words)
    return graph


def networkx_ladders(graph, start, goal):
    return sorted(nx.all_shortest_paths(graph, start, goal)) if nx.has_path(graph, start, goal) else []
