"""The solver beside NetworkX, igraph and rustworkx, on the same words."""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx as nx

from benchmarks import networkx_script
from benchmarks.contenders import SOLVERS
from benchmarks.measuring import (
    LADDERGRAM,
    Result,
    Run,
    as_long,
    middle_of,
    require_agreement,
    run,
    side_by_side,
    system_dictionary,
)
from benchmarks.released import released_command

DICTIONARIES = {"wamerican": "american-english", "wamerican-huge": "american-english-huge"}
SCRIPT = [sys.executable, networkx_script.__file__]
PAIRS = 5_000
QUERIES = 20_000
QUERY_ROUNDS = {"random": 9, "joined": 3}  # A pass over random pairs is short, so noise moves it more.
ALONE = "ours, one pair at a time"
TIMES = "{:.1f}x"


def write_pairs(dictionary: Path, folder: Path, count: int) -> dict[str, Path]:
    """Random pairs of one length, most of which have no ladder, and pairs that all have one."""
    rng, words = random.Random(0), networkx_script.read_words(dictionary)
    by_length: dict[int, list[str]] = {}
    for word in words:
        by_length.setdefault(len(word), []).append(word)
    components = list(map(sorted, nx.connected_components(nx.Graph(networkx_script.bucket_edges(words)))))
    groups = [group for group in by_length.values() if len(group) > 1]
    draws = {
        "random": rng.choices(groups, list(map(len, groups)), k=count),
        "joined": rng.choices(components, [len(component) ** 2 for component in components], k=count),
    }
    for kind, pools in draws.items():
        (folder / kind).write_text("".join(" ".join(rng.sample(pool, 2)) + "\n" for pool in pools), "utf-8")
    return {kind: folder / kind for kind in draws}


def faster(work: str, ours: Run, others: dict[str, Run], target: float) -> Result:
    detail = "; ".join(f"{name} {other}" for name, other in {"ours": ours, **others}.items())
    ratio = min(other.seconds for name, other in others.items() if not name.startswith("ours")) / ours.seconds
    return Result(work, ratio, TIMES + " faster", at_least=target, detail=detail)


def against_script(work: str, arguments: list[object], dictionary: Path, pairs: Path, target: float) -> Result:
    command = [LADDERGRAM, "solve", *arguments, "--dict", dictionary, "--json"]
    ours, script = side_by_side(command, [*SCRIPT, dictionary, pairs], rounds=11)
    steps = [json.loads(line)["steps"] or -1 for line in ours.output.splitlines()]
    require_agreement(work, steps, list(map(int, script.output.split())))
    return faster(work, ours, {"NetworkX": script}, target)


def inside(
    work: str, job: str, peers: list[str], arguments: list[object], target: float, rounds: int, us: str = "ours"
) -> Result:
    def contend(who: str) -> Run:
        done = run([sys.executable, "-m", "benchmarks.contenders", job, who, *arguments])
        seconds, answer = json.loads(done.output)
        return Run(seconds, done.megabytes, json.dumps(answer, sort_keys=True))

    turns = [[contend(who) for who in (us, *peers)] for _ in range(rounds)]
    ours, *theirs = map(middle_of, zip(*turns, strict=True))
    require_agreement(work, *(done.output for done in (ours, *theirs)))
    return faster(work, ours, dict(zip(peers, theirs, strict=True)), target)


def against_released(folder: Path, words: Path) -> Result:
    arguments = ["stats", "--distances", "--insert-delete", "--dict", words, "--json"]
    ours, released = side_by_side([LADDERGRAM, *arguments], [*released_command(folder), *arguments], rounds=3)
    work = "`stats --distances --insert-delete`, wamerican-huge"
    require_agreement(work, *(json.loads(done.output)["distances"] for done in (ours, released)))
    return as_long(f"{work}: against released", ours, released, at_most=1.15)


def results() -> Iterator[Result]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        one_pair = folder / "one"
        one_pair.write_text("cool warm\n")
        for package, file in DICTIONARIES.items():
            words = system_dictionary(file, package)
            yield against_script(f"One `solve --dict`, {package}", ["cool", "warm"], words, one_pair, 12)
            for kind, pairs in write_pairs(words, folder, PAIRS).items():
                goal = 6 if kind == "random" else 2
                yield against_script(f"{PAIRS:,} {kind} pairs, {package}", ["--pairs", pairs], words, pairs, goal)
            for kind, pairs in write_pairs(words, folder, QUERIES).items():
                work = f"One query, {kind} pairs, {package}"
                yield inside(work, "query", [ALONE, *SOLVERS], [words, pairs], 1.5, QUERY_ROUNDS[kind])
                if kind == "joined":
                    work = f"One joined pair asked alone, {package}"
                    yield inside(work, "query", ["igraph"], [words, pairs], 1.2, QUERY_ROUNDS[kind], ALONE)
            yield inside(f"Building the graph, {package}", "build", ["buckets"], [words], 10, 7)
            yield inside(f"All-pairs distances, {package}", "distances", ["igraph"], [words], 10, 5)
        yield against_released(folder, words)
