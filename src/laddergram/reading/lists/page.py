"""Choosing among the cuts of a page.

Each cut is first scored by its own line. Then it is scored again, with the evidence of the cuts that were chosen
round it: a list is a run of lines that are typed alike, under a heading that announces it.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import mul
from statistics import fmean
from typing import NamedTuple

from laddergram.files import data_lines
from laddergram.reading.lists import wording
from laddergram.reading.lists.cuts import Cut, Line, Shape, cuts_of
from laddergram.reading.lists.evidence import NEAR, Evidence, amount, case_of, of_heading, of_line
from laddergram.reading.lists.punctuation import LETTER, has_letters, number_of, tokens, unmarked

ROUNDS = 3
OF_WHOLE_RUN = (
    "words of headings",
    "words of menus and timetables",
    "days and months",
    "common words mixed with others",
    "phrases",
)


class Style(NamedTuple):
    """How a cut is typed."""

    shape: Shape
    case: str
    is_listed: bool  # It has a number or a bullet.

    def differs_in_case(self, other: "Style") -> bool:
        return bool(self.case and other.case and self.case != other.case)

    def is_like(self, other: "Style") -> bool:
        """Words with and without clues make one list."""
        is_same_shape = self.shape == other.shape or {self.shape, other.shape} == {Shape.WORD, Shape.CLUED}
        return is_same_shape and self.is_listed == other.is_listed and not self.differs_in_case(other)


class Option(NamedTuple):
    """A cut, with its place in the whole text and the evidence of its own line."""

    start: int
    end: int
    line: int
    cut: Cut
    style: Style
    number: int | None
    run: int  # Cuts that follow one another and are typed alike have the same.
    own: Evidence


@cache
def weights() -> dict[str, list[float]]:
    rows = (line.split(":") for line in data_lines("list-weights.txt"))
    return {name: list(map(float, numbers.split())) for name, numbers in rows}


def score(evidence: Evidence) -> float:
    """Each column of the weights adds up a case, and counts if it is above 0. Half are for a cut, and half against."""
    present = {name: strength for name, strength in evidence.items() if strength}
    columns = zip(*map(weights().__getitem__, present), strict=True)
    cases = [max(0, sum(map(mul, present.values(), column))) for column in columns]
    return sum(cases[: len(cases) // 2]) - sum(cases[len(cases) // 2 :])


class Page:
    """Some lines as one text, and all of their cuts."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.text = "\n".join(line.text for line in lines)
        self.is_double_spaced = 3 * sum(not line.text for line in lines) > len(lines)
        self.options: list[Option] = []
        ending_before: dict[int, list[Option]] = defaultdict(list)  # By the place of the next letter.
        at = 0
        for i, line in enumerate(lines):
            for cut in cuts_of(line):
                text = line.text[cut.start : cut.end]
                start, end, style = at + cut.start, at + cut.end, Style(cut.shape, case_of(cut), unmarked(text) != text)
                runs = (other.run for other in ending_before[self.next_letter(start)] if style.is_like(other.style))
                run = next(runs, len(self.options))
                self.options.append(Option(start, end, i, cut, style, number_of(text), run, of_line(cut, line)))
                ending_before[self.next_letter(end)].append(self.options[-1])
            at += len(line.text) + 1
        self.runs: dict[int, list[Option]] = defaultdict(list)
        for option in self.options:
            self.runs[option.run].append(option)
        for together in self.runs.values():
            add_evidence_of_run(together)

    def next_letter(self, start: int) -> int:
        letter = LETTER.search(self.text, start)
        return letter.start() if letter else len(self.text)

    def read(self) -> "Reading":
        reading = Reading(self, self.best(score(option.own | {"first look": 1}) for option in self.options))
        for _ in range(ROUNDS - 1):
            chosen = self.best(score(reading.evidence(option)) for option in self.options)
            if chosen == reading.chosen:
                break
            reading = Reading(self, chosen)
        return reading

    def best(self, scores: Iterable[float]) -> list[Option]:
        """The cuts that score above 0, in order. Of two that overlap, the better wins."""
        taken, chosen = bytearray(len(self.text)), []
        for points, option in sorted(zip(scores, self.options, strict=True), key=lambda pair: -pair[0]):
            if points > 0 and 1 not in taken[option.start : option.end]:
                taken[option.start : option.end] = b"\1" * (option.end - option.start)
                chosen.append(option)
        return sorted(chosen, key=lambda option: option.start)


def add_evidence_of_run(run: list[Option]) -> None:
    """Each cut learns what its run is like as a whole."""
    means = {f"{name}, in its run": fmean(option.own[name] for option in run) for name in OF_WHOLE_RUN}
    for option in run:
        option.own.update(means | {"a long run": amount(len(run) - 1, 8), "first of its run": option is run[0]})


class Reading:
    """One choice of cuts, and what it says of any cut."""

    def __init__(self, page: Page, chosen: list[Option]) -> None:
        self.page, self.chosen = page, chosen
        self.starts, self.ends = [*(each.start for each in chosen), len(page.text)], [each.end for each in chosen]
        # The text that is passed over before each chosen cut, and after the last.
        self.gaps = [page.text[start:end] for start, end in zip([0, *self.ends], self.starts, strict=True)]
        self.headings = self.gaps[:1]  # The last of those with any letters.
        for gap in self.gaps[1:]:
            self.headings.append(gap if has_letters(gap) else self.headings[-1])
        self.is_announced = any(wording.topic_of(last_line(gap)) > 0 for gap in self.gaps[:-1])
        self.clutter = sum(len(tokens(gap)) for gap in self.gaps)
        self.styles = count_styles(chosen)
        self.runs = Counter(option.run for option in chosen)

    def evidence(self, option: Option) -> Evidence:
        """A cut's own evidence, and that of the chosen cuts which it does not overlap."""
        page, style = self.page, option.style
        last, following = bisect_right(self.ends, option.start) - 1, bisect_left(self.starts, option.end)
        before = page.text[max(self.ends[last] if last >= 0 else 0, option.start - 4 * NEAR) : option.start]
        after = page.text[option.end : min(self.starts[following], option.end + NEAR)]
        above = self.chosen[last] if last >= 0 and not has_letters(before) else None
        below = self.chosen[following] if following < len(self.chosen) and not has_letters(after) else None
        headings = (self.headings[last][-4 * NEAR :] if above else before).strip().split("\n")
        rivals, line = self.chosen[last + 1 : following], page.lines[option.line]
        fellows = self.runs[option.run] - sum(rival.run == option.run for rival in rivals)
        own_clutter = 0 if rivals else len(tokens(page.text[option.start : option.end]))
        return {
            **option.own,
            **of_neighbour("above", option, above),
            **of_neighbour("below", option, below),
            **of_habit(style, self.styles - count_styles(rivals)),
            **of_other_text(before, after),
            **of_heading("heading", headings[-1]),
            "section names a list": next(filter(None, map(wording.topic_of, reversed(headings))), 0),
            "some list is announced": self.is_announced,
            "many of its run are chosen": amount(fellows, 8),
            "most of its run are chosen": fellows / max(1, len(page.runs[option.run]) - 1),
            "in a row with words": any(line.row and page.lines[i.line].row == line.row for i in (above, below) if i),
            "much other text": amount(max(0, self.clutter - own_clutter), 60),
            "opens the text": last < 0 and not has_letters(before),
            "a blank line above": before.endswith("\n\n") and not page.is_double_spaced,
            "a blank line below": after.startswith("\n\n") and not page.is_double_spaced,
        }


def last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2]


def count_styles(options: Iterable[Option]) -> Counter[Style]:
    return Counter(option.style for option in options for _ in option.cut.entries)


def of_neighbour(side: str, option: Option, other: Option | None) -> Evidence:
    """Of the chosen cut on one side, if nothing stands between them."""
    if not other:
        return {}
    return {
        f"words {side}": 1,
        f"capitals unlike those {side}": option.style.differs_in_case(other.style),
        f"as many as those {side}": len(option.cut.entries) == len(other.cut.entries),
        f"numbered on from those {side}": abs((option.number or -1) - (other.number or -1)) == 1,
        f"spelled like those {side}": wording.likeness([each.cut.entries[0].word.lower() for each in (option, other)]),
    }


def of_habit(style: Style, others: Counter[Style]) -> Evidence:
    """How the page's other words are typed."""

    def share(test: Callable[[Style], bool]) -> float:
        return sum(count for other, count in others.items() if test(other)) / max(1, others.total())

    return {
        "the only words": not others,
        "many other words": amount(others.total(), 12),
        "the usual shape": share(lambda other: other.shape == style.shape),
        "others have clues": any(other.shape in (Shape.CLUED, Shape.LOOSE) for other in others),
        "unusual capitals": share(style.differs_in_case) * (style.case != "lower"),
        "lacks the usual number or bullet": share(lambda other: other.is_listed > style.is_listed),
        "has an unusual number or bullet": share(lambda other: other.is_listed < style.is_listed),
    }


def of_other_text(before: str, after: str) -> Evidence:
    """Of the lines round a cut that were passed over. It may be one of them: a line of a poem, or a task."""
    above, below = last_line(before), after.lstrip().partition("\n")[0]
    return {
        "a sentence is open above": bool(re.search(r" \S++ [a-z]++,?$", above)),
        "other text above is in lower case": unmarked(above)[:1].islower(),
        "other text below is in lower case": unmarked(below)[:1].islower(),
        "other text above is listed": has_letters(above) and unmarked(above) != above,
        "other text below is listed": has_letters(below) and unmarked(below) != below,
        "other text below is long": amount(len(tokens(below)), 8),
    }
