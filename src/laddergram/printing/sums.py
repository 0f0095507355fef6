"""A key's word sum, which shows how the spelling changes before a suffix."""

import re
from collections.abc import Sequence

from laddergram.languages.writing import ENGLISH, Writing
from laddergram.words.letters import capitalized, fold, shared_start

MINUS, ARROW = "\N{MINUS SIGN}", "\N{RIGHTWARDS ARROW}"


def term(part: str, stem: str) -> str:
    """A part, with what is done to it to make a stem."""
    if stem == part:
        return part
    kept = shared_start(part, stem)
    old, new = part[kept:], stem[kept:]
    if old and new:
        return f"{part} ({old} {ARROW} {new})"
    return f"{part} + {new}" if new else f"{part} {MINUS} {old}"


def word_sum(parts: Sequence[str], answer: str, writing: Writing = ENGLISH) -> str:
    """`hop + p + ing = hopping`. Parts that no regular change makes into the answer are simply added."""
    letters = [part.strip("-") for part in parts]
    terms_by_start: dict[str, list[str]] = {"": []}
    for part, following in zip(letters, [*parts[1:], ""], strict=True):
        stems = writing.stems(part) if part and following.startswith("-") else [part]
        terms_by_start = {
            start + stem: [*terms, term(part, stem)]
            for start, terms in terms_by_start.items()
            for stem in stems
            if fold(answer).startswith(fold(start + stem))
        }
    whole = (terms for start, terms in terms_by_start.items() if fold(start) == fold(answer))
    total = " + ".join(next(whole, letters))
    return f"{capitalized(total) if answer[:1].isupper() else total} = {answer}"  # A name has its capital.


def closed_up(text: str) -> str:
    """A word sum with no spaces around its signs, for a compact key."""
    return re.sub(f" ([+{MINUS}{ARROW}]) ", r"\1", text)
