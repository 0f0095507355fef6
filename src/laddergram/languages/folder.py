"""Reading a language's folder of data into a lexicon."""

from collections.abc import Container, Iterator
from functools import cache, partial
from pathlib import Path

from laddergram.errors import LaddergramError, excerpt
from laddergram.files import lines_of
from laddergram.languages.entry import Clue, Entry
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.records import read_clue, read_entries
from laddergram.languages.riddles import read_jokes
from laddergram.languages.sounds import read_table
from laddergram.languages.syllabus import read_syllabus
from laddergram.languages.themes import Theme, read_theme
from laddergram.languages.writing import WRITINGS
from laddergram.words.letters import Word
from laddergram.words.taste import unfit_words
from laddergram.words.varieties import DEFAULT_LANGUAGE, family_of
from laddergram.words.word_lists import word_list

HARMLESS_REASONS = {"dated", "foreign", "letter", "name", "variant"}


@cache
def read_lexicon(folder: Path, language: str = DEFAULT_LANGUAGE) -> Lexicon:
    sounds_of = WRITINGS[family_of(language)].sounds
    entries = [
        entry._replace(sounds=boxes) if (boxes := sounds_of(entry.word)) else entry for entry in entries_in(folder)
    ]
    known = {entry.word for entry in entries}
    reasons = left_out(folder)
    refused = (word for word, reason in reasons.items() if reason not in HARMLESS_REASONS)
    list_clues = clues_in(folder / "list-clues.txt")
    capitalised = {word.lower() for word in list_clues if word[0].isupper()}
    return Lexicon(
        entries,
        themes={file.stem: theme_in(file, known) for file in sorted((folder / "themes").glob("*.txt"))},
        unfit=unfit_words(language),
        objectionable=unfit_words(language).union(refused, lines_of(folder / "not-for-sheets.txt")),
        names=frozenset(word for word, reason in reasons.items() if reason == "name").union(capitalised - known),
        load_dictionary=partial(word_list, language=language),
        language=language,
        meanings=meanings_in(folder / "parts.txt"),
        on_request=frozenset(lines_of(folder / "on-request.txt")),
        seldom=frozenset(lines_of(folder / "seldom.txt")),
        list_clues=list_clues,
        spellings=spellings_in(folder / "spellings.txt"),
        noun_openers=frozenset(lines_of(folder / "noun-openers.txt")),
        graphemes=read_table(lines_of(folder / "graphemes.txt")),
        built_words=lines_of(folder / "built-words.txt"),
        skills=lines_of(folder / "skills.txt"),
        kept_apart=kept_apart_in(folder / "kept-apart.txt"),
        syllabus=read_syllabus(folder / "syllabus.txt"),
        jokes=cache(partial(read_jokes, folder / "riddles.txt")),
        sequences={file.stem: file for file in sorted((folder / "sequences").glob("*.txt"))},
    )


def entries_in(folder: Path) -> Iterator[Entry]:
    for file in sorted((folder / "words").glob("*.txt")):
        yield from read_entries(file.read_text("utf-8"), f"words/{file.name}")


def left_out(folder: Path) -> dict[Word, str]:
    """The words of the source lists that have no entry, each with its reason."""
    return dict(map(str.split, lines_of(folder / "left-out.txt")))


def kept_apart_in(file: Path) -> dict[Word, list[Word]]:
    """The lines are `word: other other`."""
    found: dict[Word, list[Word]] = {}
    for word, _, others in (line.partition(": ") for line in lines_of(file)):
        for other in others.split():
            found.setdefault(word, []).append(other)
            found.setdefault(other, []).append(word)
    return found


def spellings_in(file: Path) -> list[tuple[str, str]]:
    return [(theirs, ours) for theirs, ours in map(str.split, lines_of(file))]


def meanings_in(file: Path) -> dict[str, str]:
    """The lines are `part part: meaning`."""
    rows = (line.partition(": ") for line in lines_of(file))
    return {name: meaning for names, _, meaning in rows for name in names.split()}


def clues_in(file: Path) -> dict[str, tuple[Clue, ...]]:
    """The lines are `word: A clue. | rival rival`, with the word as it is written."""
    rows = (line.partition(": ") for line in lines_of(file))
    return {word: (read_clue(clue),) for word, _, clue in rows}


def theme_in(file: Path, known: Container[Word]) -> Theme:
    theme = read_theme(file)
    if unknown := sorted(word for word in theme.all_words.union(theme.setting) if word not in known):
        raise LaddergramError(
            f"themes/{file.name}: {excerpt(unknown[0])} is not in the vocabulary. "
            f"Add it to words/{unknown[0][0].lower()}.txt, or take it out."
        )
    return theme
