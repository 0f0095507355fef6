"""What a spelling list holds once it is read."""

from typing import NamedTuple

from laddergram.errors import excerpt
from laddergram.words.letters import counted


class Entry(NamedTuple):
    """A word of the list, folded but otherwise as typed, and the teacher's clue if there is one."""

    word: str
    clue: str = ""


class SpellingList(NamedTuple):
    """The words in order, the lines that were not taken as words, and whatever else the teacher should know."""

    entries: tuple[Entry, ...]
    headings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    def report(self) -> list[str]:
        """How the list was read, in sentences to print after "Note: "."""
        words = ", ".join(entry.word for entry in self.entries)
        sentences = [f"read {counted(len(self.entries), 'word')}: {words}."]
        if self.headings:
            sentences.append(f"taken as headings, not as words: {', '.join(map(excerpt, self.headings))}.")
        return [*sentences, *self.notes]
