"""The boxes that a word is written in: one for each letter, or in a chain one for each grapheme."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from laddergram.sheets.page_layout import BETWEEN_PARTS
from laddergram.words.letters import Word, shared_end, shared_start

WIDER = 0.45  # For each further letter of a grapheme, in box widths.
SIGN = 0.5  # An apostrophe, a hyphen or a space.


@dataclass(frozen=True)
class Box:
    letters: str
    grapheme: int  # Which of the word's graphemes it belongs to. Both boxes of a_e have one number.
    begins_part: bool = False
    is_asked: bool = False  # It is written, though it is no letter.

    @property
    def is_written(self) -> bool:
        """Whether the child fills it in. A hyphen or a space is shown, with no box around it."""
        return self.letters.isalnum() or self.is_asked


class Shape(TypedDict):
    """Where a word's boxes stand, in box widths."""

    cells: list[tuple[float, float, bool]]  # The left edge, the width, and whether a box is drawn.
    span: float
    links: list[tuple[int, int]]  # The two boxes of one grapheme.
    changed: list[int]  # The boxes to mark.
    gone: float | None  # Where a box was taken away. Its place is kept, and crossed out.


def grapheme_boxes(word: Word, graphemes: Sequence[str]) -> list[Box]:
    """The e of a_e gets a box of its own, where the word has it. Empty if the graphemes do not spell the word."""
    boxes: list[Box] = []
    waiting: list[Box] = []
    for number, grapheme in enumerate(graphemes):
        letters, _, later = grapheme.partition("_")
        if waiting and not word.startswith(letters, len(spelled(boxes))):
            boxes.append(waiting.pop())
        boxes.append(Box(letters, number))
        waiting += [Box(later, number)] if later else []
    return boxes + waiting if spelled(boxes + waiting) == word else []


def spelled(boxes: Sequence[Box]) -> str:
    return "".join(box.letters for box in boxes)


def box_of_each_letter(letters: Sequence[str]) -> list[int]:
    """From the letters of each box."""
    return [box for box, held in enumerate(letters) for _ in held]


def part_starts(word: Word, parts: Sequence[str]) -> set[int]:
    """Where each part but the first begins. A part may have lost or changed its last letter, as in HOPING."""
    starts, end = set(), len(word)
    for part in reversed([part.strip("-") for part in parts[1:]]):
        end = next((at for letters in (part, part[:-1]) if letters and (at := word.rfind(letters, 1, end)) > 0), 0)
        starts.add(end)
    return starts - {0}


def boxes_for(written: str, graphemes: Sequence[str] = (), parts: Sequence[str] = ()) -> list[Box]:
    """The boxes of a word as it is written, with its capital if it has one."""
    if boxes := grapheme_boxes(written.lower(), graphemes):
        return [replace(boxes[0], letters=written[: len(boxes[0].letters)]), *boxes[1:]]
    starts = part_starts(written.lower(), parts)
    return [Box(letter, i, i in starts, letter == "'") for i, letter in enumerate(written)]


def with_teams(boxes: Sequence[Box], teams: Sequence[str]) -> list[Box]:
    """A box for each letter still, but the letters of a team such as sh are one grapheme, and so are marked as one."""
    graphemes = re.findall("|".join([*teams, "."]), spelled(boxes).lower())
    return [replace(box, grapheme=number) for box, number in zip(boxes, box_of_each_letter(graphemes), strict=True)]


def graphemes_in(boxes: Sequence[Box]) -> list[str]:
    numbers = dict.fromkeys(box.grapheme for box in boxes)
    return ["_".join(box.letters.lower() for box in boxes if box.grapheme == number) for number in numbers]


def change_between(before: Sequence[Box], after: Sequence[Box]) -> tuple[set[int], int]:
    """The boxes of `after` whose grapheme is new, and how many boxes come before the first difference."""
    old, new = graphemes_in(before), graphemes_in(after)
    if len(old) == len(new):
        differing = {i for i, (a, b) in enumerate(zip(old, new, strict=True)) if a != b}
        head = min(differing, default=0)
    else:
        head = shared_start(old, new)
        differing = set(range(head, len(new) - shared_end(old[head:], new[head:])))
    first = next((i for i, box in enumerate(after) if box.grapheme >= head), len(after))
    return {i for i, box in enumerate(after) if box.grapheme in differing}, first


def split(boxes: Sequence[Box]) -> set[int]:
    """The graphemes that take two boxes."""
    numbers = [box.grapheme for box in boxes]
    return {number for number in numbers if numbers.count(number) > 1}


def shape_of(boxes: Sequence[Box], marked_from: Sequence[Box] = ()) -> Shape:
    """With the boxes of the word before, the shape also marks what changes."""
    changed, head = change_between(marked_from, boxes) if marked_from else (set(), 0)
    has_lost_one = len(marked_from) > len(boxes) and not changed
    cells, x, first_of, links, gone = [], 0.0, dict[int, int](), [], None
    for i, box in enumerate(boxes):
        if has_lost_one and i == head:
            gone, x = x, x + 1
        if box.begins_part:
            x += BETWEEN_PARTS
        width = 1 + WIDER * (len(box.letters) - 1) if box.is_written else SIGN
        cells.append((x, width, box.is_written))
        x += width
        if first_of.setdefault(box.grapheme, i) != i:
            links.append((first_of[box.grapheme], i))
    if has_lost_one and gone is None:
        gone, x = x, x + 1
    return Shape(cells=cells, span=x, links=links, changed=sorted(changed), gone=gone)


def evenly(shape: Shape) -> Shape:
    """The same boxes, all as wide as the widest and none linked, so that they give no spelling away."""
    width = max(1 + WIDER, *(width for _, width, _ in shape["cells"]))
    cells = [(i * width, width, is_written) for i, (_, _, is_written) in enumerate(shape["cells"])]
    return Shape(cells=cells, span=len(cells) * width, links=[], changed=[], gone=None)
