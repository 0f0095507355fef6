"""What the printer lays a page out by, and a spelling page is planned by. The measures are in data/measures.json."""

import json
from typing import NamedTuple

from laddergram.files import DATA
from laddergram.text.message import Message

BETWEEN_PARTS = 0.25  # The gap between a word's parts, in box widths.
LIST_BANK, OTHER_BANK = Message("This week's words:"), Message("More words:")


class Measures(NamedTuple):
    """Lengths are in points."""

    papers: dict[str, list[float]]  # Across and down.
    margin: float
    foot: float  # How much deeper the bottom margin is.
    smallest_text: float
    leading: float  # Between two lines, in ems.
    rail: float
    between_ladders: float
    number_width: float  # A rung's number takes this, and `number_ems` for its digits.
    number_ems: float
    name_line: float  # The line for a name is so much taller than its text.
    below_head_part: float
    panel_inset: float
    list_sizes: list[list[float]]  # For a spelling page, from the largest: its text, and a box's width and height.
    young_list_sizes: list[list[float]]
    list_narrowest: float  # A box's width beside its height, below which the page has one column.
    list_gutter: float
    list_rails: float  # The narrow ladder that holds the numbers, with the gap after it.
    list_gap: float
    list_lift: float  # Between the boxes and the words above them.
    list_air: float
    list_apart: float
    list_start: float  # The start word's line, in ems.
    list_room_for_instruction: float  # Beside the boxes, in ems,
    list_room_for_both: float  # and for the clue too.


MEASURES = Measures(**json.loads((DATA / "measures.json").read_bytes()))
