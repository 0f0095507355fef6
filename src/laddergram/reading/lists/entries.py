"""What a spelling list holds once it is read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from laddergram.errors import excerpt, quoted, wrong_type
from laddergram.files import FilePath
from laddergram.reading.lists.names import is_typed_with_capital, names_among
from laddergram.text.message import Message, listed, plural, sentences
from laddergram.words.letters import fold, with_capital


class ListWord(NamedTuple):
    """A word of the list, folded but otherwise as typed, and the teacher's clue if there is one."""

    word: str
    clue: str = ""


class SpellingList(NamedTuple):
    """The words in order, the lines that were not taken as words, and whatever else the teacher should know."""

    entries: tuple[ListWord, ...]
    headings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # The words that keep a capital.
    strays: tuple[str, ...] = ()  # Texts that were neither words, clues nor headings.
    weeks: tuple[tuple[int, str], ...] = ()  # The number and name of each, in a file of several.
    week: int | None = None  # Which of them this is, unless it is all together.
    is_ours: bool = False  # It came by name, so there is nothing to say of how it was read.

    @property
    def passed_over(self) -> list[str]:
        """The texts that gave no word, without the # that may have marked them."""
        return [text.lstrip("# ") or text for text in (*self.headings, *self.strays)]

    def report(self) -> list[str]:
        """How the list was read, in sentences to print after "Note: "."""
        words = listed(with_capital(entry.word, self.names) for entry in self.entries)
        summary: str = plural("read {n:,} word: {words}.", "read {n:,} words: {words}.", len(self.entries), words=words)
        if clued := [f"{word}: {clue}" for word, clue in self.entries if clue]:
            clues = plural(
                "Read {n:,} clue: {clues}.", "Read {n:,} clues: {clues}.", len(clued), clues=quoted(clued, 3)
            )
            summary = sentences(summary, clues)
        if self.is_ours:
            return [summary]
        said = [summary]
        weeks = dict(self.weeks).values()  # They have a sentence of their own.
        said += on_headings([text for text in self.passed_over[: len(self.headings)] if text not in weeks], 30)
        if self.week and self.weeks:
            found = Message("found {count} weeks, and read only {week}. The weeks are {weeks}.")
            week = excerpt(dict(self.weeks)[self.week], 60)
            said.append(found.fill(count=len(self.weeks), week=week, weeks=weeks_in_brief(self.weeks)))
        elif self.weeks:
            found = Message("found {count} weeks, and read them all as one list. The weeks are {weeks}.")
            said.append(found.fill(count=len(self.weeks), weeks=weeks_in_brief(self.weeks)))
        return [*said, *self.notes]


class OwnLadder(NamedTuple):
    """A teacher's words in her order, from the start word on."""

    entries: tuple[ListWord, ...]
    names: tuple[str, ...] = ()  # The words that keep a capital.
    passed_over: tuple[str, ...] = ()

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    def report(self) -> list[str]:
        words = " \u2192 ".join(with_capital(word, self.names) for word in self.words)
        return [Message("read the ladder {words}.", words=words), *on_headings(self.passed_over, 5)]


LadderSource = FilePath | OwnLadder | Iterable[str] | Mapping[str, str | None] | None


def on_headings(texts: Sequence[str], most: int) -> list[str]:
    note = plural("took {texts} as a heading.", "took {texts} as headings.", len(texts), texts=quoted(texts, most))
    return [note] if texts else []


def weeks_in_brief(weeks: Sequence[tuple[int, str]]) -> str:
    """Weeks with their numbers, and only the ends of a long run."""
    shown = [f"{number}: {excerpt(name)}" for number, name in weeks]
    return ", ".join(shown if len(shown) < 9 else [*shown[:3], "...", shown[-1]])


def with_gap(clue: str, word: str) -> str:
    """A sentence with a blank wherever it holds its own word. An ending stays: "two ___s"."""
    spelling = re.escape(word).replace("'", "['\u2019]")
    ending = "(?:e?s|e?d|ing|er|est|ly)?" if len(word) > 2 else ""
    return re.sub(rf"(?i)(?<![^\W_]){spelling}(?={ending}(?![^\W_]|['\u2019]t))", "___", clue) if word else clue


def list_of(words: Iterable[str] | Mapping[str, str | None]) -> SpellingList:
    """A list that a program gives: some words, or words with their clues."""
    clues = words if isinstance(words, Mapping) else dict.fromkeys(words, "") if isinstance(words, Iterable) else None
    if clues is None or not all(isinstance(word, str) and isinstance(clue or "", str) for word, clue in clues.items()):
        raise wrong_type("words", "a file's path, a list of words, or a dict of their clues", words)
    entries = tuple(
        ListWord(" ".join(fold(word).replace("\u2019", "'").split()), (clue or "").strip())
        for word, clue in clues.items()
    )
    return SpellingList(entries, names=names_among({fold(word): is_typed_with_capital(word) for word in clues}))
