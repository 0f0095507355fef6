"""Made-up school pages, each with the words that a teacher would want from it."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from laddergram.files import DATA, sections
from laddergram.reading.lists.punctuation import as_word

GRAMMAR = Path(__file__).resolve().parent / "sources" / "list-pages.txt"
SLOT = re.compile(r"\{([^{}]*)\}")
ESCAPES = {"\\n": "\n", "\\t": "\t", "\\s": " "}
SIZES = {"list": (3, 4, 5, 6, 8, 10, 12), "few": (1, 2, 2, 3, 4), "three": (3, 4)}

Wanted = dict[str, bool]  # Each word, and whether it has a clue.


@cache
def grammar() -> dict[str, list[str]]:
    """Each section's choices, the likelier ones several times over."""
    rules: dict[str, list[str]] = {}
    for name, lines in sections(GRAMMAR).items():
        for choice in " \u00a6 ".join(lines).split(" \u00a6 "):
            times, text = re.findall(r"^(?:(\d+)\* )?(.*)", choice)[0]
            rules.setdefault(name.strip("[]"), []).extend([text] * int(times or 1))
    return rules


@cache
def clues() -> dict[str, str]:
    """Words that schools teach, with a sentence on each."""
    text = "".join(file.read_text("utf-8") for file in sorted((DATA / "en-US" / "words").glob("*.txt")))
    return dict(re.findall(r"(?m)^([a-z]++)\n  grade: .\n(?:  (?!clue).*\n)*+  clue: ([A-Z][^_|\n]++)$", text))


class PageMaker:
    """One page. A teacher mostly keeps to one layout and one kind of capitals."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.wanted: Wanted = {}
        self.layouts: dict[str, str] = {}
        self.case = rng.choices([str, str.capitalize, str.upper], [86, 11, 3])[0]
        self.has_brief_clues = rng.random() < 0.6
        self.dash = rng.choice([" ", " - ", "\t"])
        self.waiting: list[str] = []
        self.word, self.number = "", 0

    def expand(self, text: str) -> str:
        return SLOT.sub(lambda slot: self.fill(slot[1]), text)

    def fill(self, name: str) -> str:
        if name != name.lower():
            text = self.fill(name.lower())
            return text.upper() if name.isupper() else text[:1].upper() + text[1:]
        size, _, layouts = name.partition(" ")
        if size in SIZES and layouts:
            return self.some_words(self.rng.choice(SIZES[size]), layouts)
        if name in grammar():
            return self.expand(self.rng.choice(grammar()[name]))
        return str(getattr(self, f"make_{name}")()) if name else ""

    def some_words(self, count: int, layouts: str) -> str:
        if layouts not in self.layouts or self.rng.random() < 0.15:
            self.layouts[layouts] = self.rng.choice(grammar()[layouts])
        item, between, *rows = self.layouts[layouts].split(" ~ ")
        in_row, row_end = (int(rows[0]), rows[1]) if rows else (count, "")
        is_spaced = between == "\\s" or "{word} {" in item
        if is_spaced and self.rng.random() < 0.8:  # With capitals, they would pass for a title.
            self.case = str
        self.waiting = self.draw(2 * count, may_have_phrases=not is_spaced)
        text = ""
        for self.number in range(1, count + 1):
            ends_row = self.number == count - 1 if in_row < 0 else self.number % in_row == 0
            text += self.expand(item) + ("" if self.number == count else row_end if ends_row else between)
        is_sentence_case = between in (",\\s", "\\s") and not rows and self.rng.random() < 0.25
        return text[:1].upper() + text[1:] if is_sentence_case else text

    def draw(self, count: int, may_have_phrases: bool) -> list[str]:
        """Words with a pattern, words of one length, or others, and a few odd ones among them."""
        rules, words = grammar(), list(clues())
        model = self.rng.choice(words)
        pools = [
            [word for word in words if model[-2:] in word],
            [word for word in words if len(word) == len(model)],
            [word for word in words if len(word) < 5],
            words,
            *(rules[name] for name in ("small words", "odd words", "calendar", "spanish words", "made-up words")),
        ]
        pool = self.rng.choices(pools, [30, 10, 15, 24, 15, 1, 1, 3, 1])[0]
        odd = rules["small words"] + rules["odd words"] * 2 + rules["phrases"] * 2 * may_have_phrases
        drawn = self.rng.sample(pool if len(pool) >= count else pool + words[:count], count)
        return [self.rng.choice(odd) if self.rng.random() < 0.07 else word for word in drawn]

    def make_word(self) -> str:
        self.word = self.waiting.pop() if self.waiting else self.rng.choice(list(clues()))
        self.wanted.setdefault(as_word(self.word), False)
        return self.case(self.word)

    def make_form(self) -> str:
        form = self.word.removesuffix("e") + self.rng.choice(["ed", "ing", "es", "er"])
        self.wanted.setdefault(as_word(form), False)
        return self.case(form)

    def make_clue(self) -> str:
        self.wanted[as_word(self.word)] = True
        if self.rng.random() < 0.1:
            return self.make_any()
        clue = clues().get(self.word) or self.make_prose()
        if not self.has_brief_clues:
            return self.rng.choice([clue, clue, f"We saw the {self.word} at school.", f"{clue[:-1]}, or {self.word}."])
        return clue[0].lower() + clue[1:].rstrip(".")

    def make_contraction(self) -> str:
        *words, contraction = self.expand("{contractions}").split()
        self.wanted[as_word(contraction)] = True
        return " ".join(words) + self.dash + contraction

    def make_any(self) -> str:
        return self.rng.choice(list(clues()))

    def make_prose(self) -> str:
        return clues()[self.make_any()]

    def make_wrapped(self) -> str:
        return textwrap.fill(self.expand("{sentence} {sentence}"), self.rng.choice([16, 24, 40, 70]))

    def make_i(self) -> int:
        return self.number

    def make_n(self) -> int:
        return self.rng.randint(1, 28)


def made_up_pages(count: int, seed: int = 0) -> Iterator[tuple[str, Wanted]]:
    rng = Random(seed)
    for _ in range(count):
        maker = PageMaker(rng)
        text = re.sub(r"\\[nts]", lambda escape: ESCAPES[escape[0]], maker.expand("{page}"))
        spacing = rng.choices([r"\g<0>", "\n", "\n\n"], [2, 1, 1])[0]
        yield re.sub(r"\n+", spacing, text), maker.wanted
