"""The weights that ship are fitted to the evidence as it is today."""

import json

from tools.build_list_weights import EXAMPLES, Example


def test_every_example_that_must_hold_is_read_rightly():
    misread = []
    for text, wanted in map(json.loads, EXAMPLES.read_text("utf-8").splitlines()):
        example = Example(text.encode(), wanted)
        chosen = example.page.read().chosen
        if not example.is_right([example.page.options.index(option) for option in chosen]):
            misread.append(text)
    assert misread == []
