"""One library doing one job, in a process of its own so that its memory is its own. Prints seconds and an answer."""

import json
import sys
import time
import warnings
from collections import Counter
from itertools import groupby

from benchmarks.networkx_script import bucket_edges, networkx_solver, read_pairs, read_words
from laddergram.solver.distances import Spread, spreads_in
from laddergram.solver.graph import Graph
from laddergram.solver.rules import Rules
from laddergram.solver.solver import GraphSolver
from laddergram.words.dictionary import Dictionary


def timed(work):
    began = time.perf_counter()
    answer = work()
    return time.perf_counter() - began, answer


def graphs_by_length(words):
    """The peers get a graph for each length, as we do, since their searches pay for every node."""
    for length, group in groupby(sorted(words, key=len), len):
        number_of = {word: number for number, word in enumerate(group)}
        yield length, number_of, [(number_of[one], number_of[other]) for one, other in bucket_edges(number_of)]


def igraph_graphs(words):
    import igraph

    return {size: (igraph.Graph(len(numbers), edges), numbers) for size, numbers, edges in graphs_by_length(words)}


def igraph_solver(words):
    warnings.simplefilter("ignore")
    graphs = igraph_graphs(words)

    def ladder(start, goal):
        graph, number_of = graphs[len(start)]
        return graph.get_shortest_path(number_of[start], number_of[goal])

    return ladder


def rustworkx_solver(words):
    import rustworkx

    graphs = {}
    for length, number_of, edges in graphs_by_length(words):
        graphs[length] = rustworkx.PyGraph(), number_of
        graphs[length][0].add_nodes_from(list(number_of))
        graphs[length][0].add_edges_from_no_data(edges)

    def ladder(start, goal):
        graph, number_of = graphs[len(start)]
        paths = rustworkx.dijkstra_shortest_paths(graph, number_of[start], number_of[goal])
        return paths[number_of[goal]] if paths else []

    return ladder


SOLVERS = {"NetworkX": networkx_solver, "igraph": igraph_solver, "rustworkx": rustworkx_solver}


def query(who, words, pairs_file):
    pairs = [tuple(pair) for pair in read_pairs(pairs_file)]
    ours = GraphSolver(Dictionary("words", words), Rules())
    solve = SOLVERS[who](words) if who in SOLVERS else ours.any_ladder
    for pair in {len(start): (start, goal) for start, goal in pairs}.values():
        # Ours builds each length's graph on first use. What it makes ready for single pairs is timed.
        if who in SOLVERS:
            solve(*pair)
        else:
            ours.at_once([pair])

    def all_at_once():
        found = ours.at_once(pairs)
        return [len(found[pair]) - 1 for pair in pairs]

    seconds, steps = timed(all_at_once if who == "ours" else lambda: [len(solve(*pair)) - 1 for pair in pairs])
    return seconds / len(pairs), steps


def build(who, words):
    def ours():
        dictionary = Dictionary("words", words)
        return sum(len(Graph(dictionary, Rules(), length).adjacency[1]) // 2 for length in dictionary.lengths())

    return timed(ours if who == "ours" else lambda: len(bucket_edges(words)))


def distances(who, words):
    pairs = Counter()
    if who == "ours":
        dictionary = Dictionary("words", words)
        ours = {length: Graph(dictionary, Rules(), length) for length in dictionary.lengths()}
        for graph in ours.values():
            graph.adjacency  # noqa: B018  Part of building the graph, which neither side is timed on here.
        whole = Spread(pairs)
        seconds, _ = timed(
            lambda: [spreads_in(graph, [size], whole, lambda done: None) for size, graph in ours.items()]
        )
        return seconds, pairs
    graphs = igraph_graphs(words)
    seconds, histograms = timed(lambda: [graph.path_length_hist(directed=False) for graph, _ in graphs.values()])
    for histogram in histograms:
        pairs.update({int(steps): count for steps, _, count in histogram.bins() if count})
    return seconds, pairs


if __name__ == "__main__":
    job, who, dictionary, *rest = sys.argv[1:]
    print(json.dumps({"query": query, "build": build, "distances": distances}[job](who, read_words(dictionary), *rest)))
