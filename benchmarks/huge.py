"""A dictionary of millions of lines, beside a tenth of itself."""

import random
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import LADDERGRAM, Result, side_by_side, system_dictionary

# The tenth gets one whole ladder, so that both runs have the same question and the same kind of answer.
LADDER = ["kotami", "botami", "bogami", "bogaci", "bogach", "bomach", "domach"]


def results() -> Iterator[Result]:
    whole = system_dictionary("polish", "wpolish")
    lines = whole.read_text("utf-8").splitlines()
    kept = sorted(random.Random(0).sample(range(len(lines)), len(lines) // 10))
    with TemporaryDirectory() as name:
        tenth = Path(name) / "tenth.txt"
        tenth.write_text("\n".join([*(lines[i] for i in kept), *LADDER]), "utf-8")
        for arguments, megabytes in ((["solve", LADDER[0], LADDER[-1]], 1_000), (["stats"], 4_000)):
            commands = ([LADDERGRAM, *arguments, "--dict", path] for path in (whole, tenth))
            large, small = side_by_side(*commands, rounds=3)
            work, detail = f"`{arguments[0]}` on {len(lines):,} lines", f"whole {large}; a tenth {small}"
            yield Result(f"{work}: memory", large.megabytes, "{:,.0f} MB", at_most=megabytes)
            yield Result(f"{work}: against a tenth", large.seconds / small.seconds, "{:.1f}x as long", None, 15, detail)
