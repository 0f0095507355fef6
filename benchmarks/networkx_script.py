"""The script that people write today. Give it a dictionary and a file of pairs; it prints each pair's steps."""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path


def read_words(path):
    return [word for word in Path(path).read_text("utf-8").split() if word.isalpha() and word.islower()]


def read_pairs(path):
    return [line.split() for line in Path(path).read_text("utf-8").splitlines()]


def bucket_edges(words):
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "_" + word[i + 1 :]].append(word)
    return [pair for bucket in buckets.values() if len(bucket) > 1 for pair in combinations(bucket, 2)]


def networkx_solver(words):
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(bucket_edges(words))

    def ladder(start, goal):
        try:
            return nx.bidirectional_shortest_path(graph, start, goal)
        except nx.NetworkXNoPath:
            return []

    return ladder


if __name__ == "__main__":
    solve = networkx_solver(read_words(sys.argv[1]))
    for pair in read_pairs(sys.argv[2]):
        print(len(solve(*pair)) - 1)
