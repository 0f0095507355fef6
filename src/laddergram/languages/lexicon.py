"""One language's children's words, with all that we know of them."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path

from laddergram.errors import LaddergramError, excerpt
from laddergram.languages.entry import Box, Clue, Entry, Grade
from laddergram.languages.riddles import Joke
from laddergram.languages.sounds import Feature, Table
from laddergram.languages.syllabus import Syllabus
from laddergram.languages.themes import Pair, Theme, as_name
from laddergram.languages.writing import WRITINGS, Writing
from laddergram.text.catalogues import translated
from laddergram.text.message import Message
from laddergram.words.letters import Word, with_capital
from laddergram.words.varieties import DEFAULT_LANGUAGE, family_of


@dataclass(frozen=True, eq=False)
class Lexicon:
    entries: Sequence[Entry]
    themes: Mapping[str, Theme] = field(default_factory=dict)
    unfit: frozenset[Word] = frozenset()  # On no sheet, whoever asks.
    objectionable: frozenset[Word] = frozenset()  # Those, and words such as WHIP that only a teacher may choose.
    names: frozenset[Word] = frozenset()  # Always written with a capital.
    load_dictionary: Callable[[str], Container[Word]] | None = None
    language: str = DEFAULT_LANGUAGE
    meanings: Mapping[str, str] = field(default_factory=dict)  # Of the prefixes, suffixes and roots.
    on_request: frozenset[Word] = frozenset()  # Fit for a sheet, but only if the teacher names them: CHURCH.
    seldom: frozenset[Word] = frozenset()  # Children of their grade have seldom met them: JIG.
    list_clues: Mapping[str, tuple[Clue, ...]] = field(default_factory=dict)  # For words with no entry: can't, Monday.
    spellings: Sequence[tuple[str, str]] = ()  # The rules of spellings.txt: another spelling, and ours.
    noun_openers: frozenset[str] = frozenset()  # The first words of a clue that defines a countable thing.
    graphemes: Table = field(default_factory=dict)
    built_words: Sequence[str] = ()  # The lines of built-words.txt.
    skills: Sequence[str] = ()  # The lines of skills.txt.
    kept_apart: Mapping[Word, Sequence[Word]] = field(default_factory=dict)
    syllabus: Syllabus = field(default_factory=Syllabus)
    jokes: Callable[[], Sequence[Joke]] = list  # Read only if a sheet needs a riddle.
    sequences: Mapping[str, Path] = field(default_factory=dict)
    alike: frozenset[frozenset[str]] = frozenset()  # Pairs of sounds that some of its accents say the same.
    reworded: Callable[[str], str] = str  # Puts a text of ours, which is in the default language, into this one.

    @cached_property
    def writing(self) -> Writing:
        return WRITINGS[family_of(self.language)]

    @cached_property
    def _by_word(self) -> dict[Word, Entry]:
        return {entry.word: entry for entry in sorted(self.entries, key=lambda entry: entry.grade or 0)}

    @cached_property
    def features(self) -> Callable[[tuple[Box, ...]], frozenset[Feature]]:
        """All that a child must know to decode some boxes."""
        return lru_cache(20_000)(partial(self.writing.features, self.graphemes))

    def __getitem__(self, word: Word) -> Entry:
        """A word's entry, which for a word that we lack holds only what its letters tell."""
        return self._by_word.get(word) or Entry(word, sounds=self.writing.sounds(word))

    def __contains__(self, word: object) -> bool:
        return word in self._by_word

    def __iter__(self) -> Iterator[Word]:
        """The words, easiest first."""
        return iter(self._by_word)

    def words_up_to(self, grade: Grade) -> tuple[Word, ...]:
        """The words that a grade can read."""
        return tuple(word for word, entry in self._by_word.items() if (entry.grade or 0) <= grade)

    def grade_of(self, words: Iterable[Word]) -> Grade:
        """The grade of the hardest of some words."""
        return max(self[word].grade or 0 for word in words)

    @cached_property
    def bases(self) -> dict[Word, list[Word]]:
        """The words that each inflection belongs to: LEAVES has LEAF and LEAVE."""
        table: dict[Word, list[Word]] = {}
        for entry in self.entries:
            for form in entry.forms:
                table.setdefault(form, []).append(entry.word)
        return table

    def is_mere_form(self, one: Word, other: Word) -> bool:
        """Whether a step only changes a word's number, or in Spanish its gender or person."""
        if self.writing.is_plural(*sorted((one, other), key=len)):
            return True
        return not self.writing.steps_to_forms and self.are_forms_of_one_word(one, other)

    def are_forms_of_one_word(self, one: Word, other: Word) -> bool:
        return not {one, *self.bases.get(one, ())}.isdisjoint([other, *self.bases.get(other, ())])

    def dictionary(self, name: str) -> Container[Word]:
        """The language's `full` or `familiar` words. A lexicon with no dictionaries knows only its own."""
        return self.load_dictionary(name) if self.load_dictionary else self

    def theme(self, name: str) -> Theme:
        """A theme goes by its name or by its label, so `fall` is also Britain's `autumn`."""
        wanted = as_name(name)
        for known, theme in self.themes.items():
            if wanted in (known, self.reworded(known), as_name(theme.label)):
                return theme
        problem = Message("there is no theme {name}. Choose from {names}, or a holiday or a season.")
        everyday = (self.reworded(known) for known, theme in self.themes.items() if not theme.is_occasion)
        raise LaddergramError(problem.fill(name=excerpt(name), names=", ".join(everyday)))

    def pairs(self, grade: Grade, theme: str | None = None) -> list[Pair]:
        """The pairs that a grade can read: of one theme, or of all but the occasions."""
        everyday = [one for one in self.themes.values() if not one.is_occasion]
        themes = everyday if theme is None else [self.theme(theme)]
        return [pair for one in themes for pair in one.pairs if self.grade_of(pair[:2]) <= grade]

    @cached_property
    def theme_clues(self) -> Callable[[Word], Sequence[Clue]]:
        """A word's clues in the sense of any theme, those for the top of a ladder too."""
        tables = [table for theme in self.themes.values() for table in (theme.words, theme.setting)]
        on_top: dict[Word, list[Clue]] = {}
        for pair in (pair for theme in self.themes.values() for pair in theme.pairs):
            on_top.setdefault(pair.goal, []).extend(filter(None, [pair.top_clue]))

        @cache
        def clues(word: Word) -> list[Clue]:
            return [clue for table in tables if word in table for clue in table[word]] + on_top.get(word, [])

        return clues

    def awkward_with(self, word: Word) -> Sequence[Word]:
        """The words that should not share a page with one, since older children would snigger at the two together."""
        return self.kept_apart.get(word, ())

    def say(self, message: str) -> str:
        """One of our own messages as it stands on a sheet in this language."""
        return translated(message, self.language, self.reworded)

    def as_written(self, word: Word, names: Container[Word] = ()) -> str:
        """A word as a child should spell it. Monday has its capital however it was typed."""
        return with_capital(word, self.names if word in self.names else names)
