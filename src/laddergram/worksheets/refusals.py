"""Why a sheet cannot be made, and what would work. Each way out that we name has been tried."""

import random
from itertools import groupby

from laddergram.words.letters import shout
from laddergram.words.vocabulary import GRADE_NAMES
from laddergram.worksheets.generator import Maker, Request

MISSES_RUNNING = 4  # Past so many, a longer ladder is not worth the wait.
USUAL_MOST = 30


def works(request: Request) -> bool:
    return Maker(request, random.Random(0)).attempt(may_spoil=True, attempts=2) is not None


def working_rungs(request: Request) -> list[int]:
    found: list[int] = []
    for rungs in range(1, max(USUAL_MOST, request.rungs) + 1):
        if rungs > (found[-1] + MISSES_RUNNING if found else USUAL_MOST):
            break
        if rungs != request.rungs and works(request._replace(rungs=rungs)):
            found.append(rungs)
    return found


def in_ranges(numbers: list[int]) -> str:
    """Numbers in words: "3, 5 to 9 or 12"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda item: item[1] - item[0])]
    *most, last = (str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)
    return f"{', '.join(most)} or {last}" if most else last


def why_no_sheet(request: Request) -> str:
    grade, rungs, start, goal, theme = request
    if start and goal:
        wanted, other = f"joins {shout(start)} to {shout(goal)}", "choose other words"
    elif start:
        wanted, other = f"starts at {shout(start)}", "leave out --start"
    elif goal:
        wanted, other = f"ends at {shout(goal)}", "leave out --goal"
    else:
        wanted, other = (f"has the theme {theme}", "choose another theme") if theme else ("was found", "try again")
    ways_out = []
    if numbers := working_rungs(request):
        ways_out.append(f"--rungs {in_ranges(numbers)}")
    if higher := next((up for up in range(grade + 1, len(GRADE_NAMES)) if works(request._replace(grade=up))), None):
        ways_out.append(f"--grade {GRADE_NAMES[higher]}")
    advice = (
        f"Try {', or '.join([*ways_out, other])}."
        if ways_out
        else f"We found none with any other number of rungs, so {other}."
    )
    return f"no {rungs}-rung ladder {wanted} in grade {GRADE_NAMES[grade]}. {advice}"
