"""The plainest breadth-first search, as the judge of the fast one. It shares no code with the solver."""

from itertools import combinations


def is_step(one, other, insert_delete=False, anagrams=False):
    """Whether two words are one step apart."""
    if len(one) == len(other):
        differences = sum(a != b for a, b in zip(one, other, strict=True))
        return differences == 1 or (anagrams and differences > 0 and sorted(one) == sorted(other))
    shorter, longer = sorted((one, other), key=len)
    return insert_delete and any(longer[:i] + longer[i + 1 :] == shorter for i in range(len(longer)))


def steps_among(words, **rules):
    """Every pair of words that are one step apart."""
    return [pair for pair in combinations(sorted(words), 2) if is_step(*pair, **rules)]


def shortest_ladders(start, goal, words, **rules):
    """Every shortest ladder, in alphabetical order. The ends need not be among the words."""
    unseen = {*words, goal} - {start}
    ladders = [[start]]
    while ladders and all(ladder[-1] != goal for ladder in ladders):
        ends = {ladder[-1] for ladder in ladders}
        onward = {end: [word for word in unseen if is_step(end, word, **rules)] for end in ends}
        ladders = [[*ladder, word] for ladder in ladders for word in onward[ladder[-1]]]
        unseen -= {ladder[-1] for ladder in ladders}
    return sorted(ladder for ladder in ladders if ladder[-1] == goal)
