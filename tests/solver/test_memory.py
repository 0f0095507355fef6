"""A dictionary of millions must fit in memory, so a search keeps little for each word."""

import tracemalloc

from solver.random_words import dictionary_of

from laddergram.solver.rules import Rules
from laddergram.solver.solver import Solver


def test_finding_anagrams_keeps_no_more_than_a_reference_to_each_word():
    words = [a + b + c for a in "abcdefghijklmnop" for b in "qrstuvwxyz" for c in "абвгдежзиклмнопрстуф"]
    solver = Solver(dictionary_of(words), Rules(anagrams=True))
    neighbours = solver.neighbours(words[0])
    tracemalloc.start()
    try:
        assert len(neighbours[words[0]]) == 15 + 9 + 19
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 30 * len(words)
