"""Why a sheet cannot be made, and what would work. Each way out that we name has been tried."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import groupby, islice

from laddergram.errors import Refusal, WayOut
from laddergram.languages.entry import GRADE_NAMES
from laddergram.recipes.request import LadderRequest
from laddergram.recipes.settings import names_in
from laddergram.sheets.aims import THEME
from laddergram.text.message import AND, OR, Message, listed, sentences
from laddergram.words.letters import Word, shared_end, shared_start, shout
from laddergram.words.varieties import YEAR, variety

MISSES_RUNNING = 4  # Past so many, a longer ladder is not worth the wait.
MOST_TRIED, MOST_NAMED = 30, 12  # Of the numbers of rungs.
MOST_TRIED_FREELY = 16  # Only a teacher's own ends can be so far apart that no shorter ladder will do.
ENDS_WEIGHED, ENDS_SUGGESTED = 25, 3
OTHER_WORDS = WayOut(Message("choose other words"))


def working_rungs(request: LadderRequest) -> list[int]:
    found: list[int] = []
    for rungs in range(1, MOST_TRIED + 1):
        if not (found or request.start or request.goal) and rungs > MOST_TRIED_FREELY:
            break
        is_past_use = rungs > max(request.length, MOST_NAMED) + 2  # Few would want so many more than they asked for.
        if len(found) == MOST_NAMED or (found and (is_past_use or rungs > found[-1] + MISSES_RUNNING)):
            break
        if rungs != request.length and replace(request, rungs=rungs).example:
            found.append(rungs)
    return found


def in_ranges(numbers: list[int]) -> str:
    """Numbers in words: "3, 5 to 9 or 12"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda item: item[1] - item[0])]
    spans = (Message("{low} to {high}", low=run[0], high=run[-1]) if run[1:] else str(run[0]) for run in runs)
    return listed(spans, OR)


def either(words: list[str]) -> str:
    return reduce(lambda first, second: OR.fill(first=first, second=second), words)


def what_was_wanted(request: LadderRequest) -> Iterator[tuple[str, WayOut]]:
    """Each demand as a clause, and the way to do without it."""
    start, goal = request.recipe.start, request.recipe.goal
    if start and goal:
        yield Message("joins {start} to {goal}", start=shout(start), goal=shout(goal)), OTHER_WORDS
    elif start:
        yield Message("starts at {start}", start=shout(start)), WayOut("leave out", "start")
    elif goal:
        yield Message("ends at {goal}", goal=shout(goal)), WayOut("leave out", "goal")
    elif request.theme:
        yield Message("has the theme {theme}", theme=request.theme), WayOut(Message("choose another theme"))
    if request.pictures:
        yield Message("has a picture for every word"), WayOut("leave out", "pictures")
    if (aim := request.recipe.aim) and aim.kind != THEME:
        more = WayOut("add to", "parts" if request.parts else "focus")
        yield (
            Message("has {items}", items=either(list(aim.items))),
            WayOut("try another", "skill") if request.skill else more,
        )
    if moves := names_in(request.moves):
        yield Message("keeps to {moves}", moves=listed(moves)), WayOut("add to", "moves")


def other_pictured_ends(request: LadderRequest) -> Iterator[WayOut]:
    """Words like the teacher's own that do make a picture ladder."""
    start, goal = request.recipe.start, request.recipe.goal
    if not (request.pictures and (end := next(iter(request.unpictured_ends), start or goal))):
        return

    def remoteness(word: Word) -> int:
        return max(len(word), len(end)) - shared_start(word, end) - shared_end(word, end)

    def works(word: Word) -> bool:
        other = replace(request, start=word) if end == start else replace(request, goal=word, goal_clue=None)
        return other.example is not None

    near = sorted(set(request.audience.words) - {start, goal}, key=lambda word: (remoteness(word), word))
    if found := list(islice(filter(works, near[:ENDS_WEIGHED]), ENDS_SUGGESTED)):
        yield WayOut("try", "start" if end == start else "goal", either(list(map(shout, found))))


def why_no_sheet(request: LadderRequest) -> Refusal:
    ways_out = list(other_pictured_ends(request))
    if lacking := request.unpictured_ends:
        unpictured = Message("we have no picture of {words}.", words=listed(map(shout, lacking), OR))
        return Refusal(unpictured, *ways_out or [OTHER_WORDS], WayOut("leave out", "pictures"))
    demands = dict(what_was_wanted(request)) or {Message("was found"): WayOut(Message("ask again"))}
    schools, level = variety(request.lexicon.language), request.level
    if numbers := working_rungs(request):
        ways_out.append(WayOut("try", "rungs", in_ranges(numbers)))
    if higher := next((up for up in range(level + 1, len(GRADE_NAMES)) if request.at_grade(up).example), None):
        ways_out.append(WayOut("try", schools.setting, schools.stage_of(higher).short))
    if request.audience.by_sound and replace(request, any_spelling=True).example:
        ways_out.append(WayOut("add", "any_spelling"))
    if schools.setting == YEAR:
        refused = Message("no {rungs}-rung ladder {wanted} in year {stage}.")
    else:
        refused = Message("no {rungs}-rung ladder {wanted} in grade {stage}.")
    cause: str = refused.fill(rungs=request.length, wanted=listed(demands, AND), stage=schools.stage_of(level).short)
    if not ways_out:
        cause = sentences(cause, Message("We found none with any other number of rungs."))
    return Refusal(cause, *ways_out, *demands.values())
