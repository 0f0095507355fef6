"""A theme: its pairs of related ends, and its own words with clues in its own sense."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.files import sections
from laddergram.languages.clue_table import ClueTable
from laddergram.languages.entry import Clue
from laddergram.languages.records import read_clue
from laddergram.words.letters import Word, fold

WORDS, SETTING = "[words]", "[setting]"
FACT = re.compile(r"(label|art|question|titles|without|occasion): (.*)")


class Pair(NamedTuple):
    """Related words for the two ends of a ladder."""

    start: Word
    goal: Word
    title: str
    art: str = ""  # A picture for beside the title.
    top_clue: Clue | None = None  # It says how the goal belongs with the start.


@dataclass(frozen=True)
class Theme:
    name: str
    pairs: Sequence[Pair]
    label: str = ""
    words: Mapping[Word, tuple[Clue, ...]] = field(default_factory=dict)
    art: tuple[str, ...] = ()
    question: str = ""  # For the teacher to ask in its week.
    is_occasion: bool = False  # It comes only when it is asked for.
    titles: tuple[str, ...] = ()  # For a sheet whose ends are no pair.
    without: frozenset[Word] = frozenset()  # They would give offence on its pages, even in a clue or a riddle.
    # The words that join the theme's own, with clues that keep to its subject. They do not count as its words.
    setting: Mapping[Word, tuple[Clue, ...]] = field(default_factory=dict)

    @cached_property
    def all_words(self) -> frozenset[Word]:
        return frozenset(self.words).union(*(pair[:2] for pair in self.pairs))

    def setting_for(self, readers: str) -> dict[Word, tuple[Clue, ...]]:
        """Only the clues written for these readers: a word's own are better than a themed one at the wrong level."""
        found = {word: tuple(c for c in clues if c.readers == readers) for word, clues in self.setting.items()}
        return {word: clues for word, clues in found.items() if clues}


def as_name(text: str) -> str:
    """What a teacher types for a theme, in the form of a file's name: `Earth Day` is `earth-day`."""
    return "-".join(fold(text).replace("'", "").split())


def facts_in(lines: Sequence[str]) -> dict[str, str]:
    return {fact[1]: fact[2] for line in lines if (fact := FACT.fullmatch(line))}


def read_pairs(lines: Sequence[str], file: str) -> list[Pair]:
    return [read_pair(line, file) for line in lines if not FACT.fullmatch(line)]


def read_pair(line: str, file: str) -> Pair:
    """`start goal | Title | picture | The top clue. | rivals`. All after the title may be left off."""
    ends, title, art, top_clue = (*(part.strip() for part in line.split("|", 3)), "", "", "")[:4]
    if len(words := ends.split()) != 2:
        raise LaddergramError(f"{file}: cannot read {excerpt(line)}. Write `start goal | Title`.")
    return Pair(words[0], words[1], title, art, read_clue(top_clue) if top_clue else None)


def read_words(lines: Sequence[str]) -> ClueTable:
    """A line is `word: A clue. | rivals`, or a list of words whose own clues are all in the theme's sense."""
    texts: dict[Word, list[str]] = {}
    for line in lines:
        names, _, clue = line.partition(":")
        for word in names.split():
            texts.setdefault(word, []).append(clue)
    return ClueTable(texts, lambda word: tuple(read_clue(text.strip()) for text in texts[word] if text))


def read_theme(file: Path) -> Theme:
    """Lines of `key: value` and of pairs, then the words, and then the setting."""
    lines = sections(file)
    top = lines.get("", [])
    facts = facts_in(top)
    return Theme(
        file.stem,
        read_pairs(top, f"themes/{file.name}"),
        facts.get("label", file.stem.capitalize()),
        read_words(lines.get(WORDS, [])),
        tuple(facts.get("art", "").split()),
        facts.get("question", ""),
        facts.get("occasion") == "yes",
        tuple(filter(None, facts.get("titles", "").split(" | "))),
        frozenset(facts.get("without", "").split()),
        read_words(lines.get(SETTING, [])),
    )
