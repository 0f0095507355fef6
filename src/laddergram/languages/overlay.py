"""A variety's lexicon: its base's, less some words, reworded, and with its own records laid over the result."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from laddergram.errors import LaddergramError, excerpt
from laddergram.files import lines_of, sections
from laddergram.languages.clue_table import ClueTable
from laddergram.languages.entry import Box, Clue, Entry
from laddergram.languages.folder import HARMLESS_REASONS, clues_in, left_out, meanings_in, spellings_in, theme_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.records import merged, read_boxes, write_boxes
from laddergram.languages.rewording import Rewording
from laddergram.languages.riddles import Joke
from laddergram.languages.sounds import Table
from laddergram.languages.syllabus import Syllabus, read_syllabus
from laddergram.languages.themes import Pair, Theme, facts_in, read_pairs
from laddergram.words.letters import Word
from laddergram.words.taste import unfit_words
from laddergram.words.word_lists import word_list

EDIT = re.compile(r"([^:]+): (.+?) (->|=>) ([^|]+?)(?: \| (.+))?")
NO_SOUNDS = "none"


class Edit(NamedTuple):
    """A change to whichever of a word's clues holds some text. Once the base's clue has lost that text, it lapses."""

    old: str
    new: str
    is_whole: bool  # Whether the new text is the whole clue.
    rivals: tuple[Word, ...]

    def of(self, clue: Clue) -> Clue:
        if self.old not in clue.text:
            return clue
        text = self.new if self.is_whole else clue.text.replace(self.old, self.new, 1)
        return clue._replace(text=text, rivals=(*clue.rivals, *self.rivals))


def edits_in(file: Path) -> dict[str, list[Edit]]:
    edits: dict[str, list[Edit]] = {}
    for line in lines_of(file):
        if not (parts := EDIT.fullmatch(line)):
            raise LaddergramError(f"{file.name}: cannot read {excerpt(line)}. Write `word: old text -> new text`.")
        word, old, arrow, new, rivals = parts.groups("")
        edits.setdefault(word, []).append(Edit(old, new, arrow == "=>", tuple(rivals.split())))
    return edits


def accent_of(rules: Sequence[str]) -> Callable[[tuple[Box, ...]], tuple[Box, ...]]:
    """Each rule is `pattern = replacement`, for a record's line of sounds."""
    changes = [(re.compile(old), new) for old, _, new in (rule.partition(" = ") for rule in rules)]
    any_change = re.compile("|".join(old.pattern for old, _ in changes) or "$^")

    def said(boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        if not boxes or not any_change.search(line := write_boxes(boxes)):
            return boxes
        for old, new in changes:
            line = old.sub(new, line)
        return () if NO_SOUNDS in line else read_boxes(line)

    return said


class Overlay:
    def __init__(self, base: Lexicon, folder: Path) -> None:
        self.base, self.folder = base, folder
        self.spellings = spellings_in(folder / "spellings.txt")
        self.rewording = Rewording(folder, self.spellings)
        self.edits = edits_in(folder / "clues.txt")
        self.reasons = left_out(folder)
        self.accent = sections(folder / "accent.txt")
        self.themes = sections(folder / "themes.txt")
        self.said = accent_of(self.accent.get("[sounds]", ()))

    def with_rivals(self, word: Word, clue: Clue) -> Clue:
        """A rival counts in both varieties' words: a child may know either."""
        rewording = self.rewording
        others = (other for r in clue.rivals for other in (rewording.spelling(r), rewording.swaps.get(r, "")))
        return clue._replace(rivals=tuple(dict.fromkeys(r for r in others if r.isalpha() and r != word)))

    def clues(self, word: str, clues: tuple[Clue, ...]) -> tuple[Clue, ...]:
        """One edit may replace both a beginners' clue and an older readers' one. They then share the new clue."""
        found: dict[str, Clue] = {}
        for clue in clues:
            for edit in self.edits.get(word, ()):
                clue = edit.of(clue)
            clue = Clue(self.rewording.text(clue.text), *clue[1:])
            clue = clue._replace(readers="") if clue.text in found else clue
            found[clue.text] = self.with_rivals(self.rewording.word(word), clue) if clue.rivals else clue
        return tuple(found.values())

    def entry(self, entry: Entry) -> Entry:
        clues = (*entry.clues, entry.picture) if entry.picture else entry.clues
        texts = [entry.word, *entry.forms, *entry.parts, *entry.kin, *(" ".join((c.text, *c.rivals)) for c in clues)]
        if entry.word in self.edits or self.rewording.may_change(" ".join(texts)):
            entry = self.reworded(entry)
        sounds = self.said(entry.sounds)
        return entry if sounds is entry.sounds else entry._replace(sounds=sounds)

    def reworded(self, entry: Entry) -> Entry:
        spelling, word = self.rewording.spelling, self.rewording.word(entry.word)
        is_swapped = entry.word in self.rewording.renamed
        forms = map(self.rewording.word if is_swapped else spelling, entry.forms)
        new = Entry(
            word,
            entry.grade,
            self.clues(entry.word, entry.clues),
            tuple(form for form in forms if not (is_swapped and form in entry.forms)),
            tuple(self.rewording.word(part) if "-" in part else spelling(part) for part in entry.parts),
            tuple(map(spelling, entry.kin)),
            entry.sounds if word == entry.word else (),
            entry.picture and self.with_rivals(word, entry.picture),
            entry.illustration,
        )
        return new._replace(parts=(), kin=()) if is_swapped else new

    def is_kept(self, word: str) -> bool:
        """A word goes if it is left out, or gives way to one that the base has too."""
        new = self.rewording.word(word)
        return word not in self.reasons and (new == word or new not in self.base)

    def entries(self) -> dict[Word, Entry]:
        adapted = (self.entry(entry) for entry in self.base.entries if self.is_kept(entry.word))
        entries = {entry.word: entry for entry in adapted}
        return merged(entries, "\n".join(lines_of(self.folder / "words.txt")), f"{self.folder.name}/words.txt")

    def theme_clue(self, word: Word, clue: Clue) -> Clue:
        """The edits of a word's own clues hold for its clues in a theme too."""
        return self.clues(word, (clue,))[0]

    def theme_words(self, table: Mapping[Word, tuple[Clue, ...]], gone: Container[Word]) -> ClueTable:
        theirs = {self.rewording.word(old): old for old in table if self.is_kept(old) and old not in gone}
        return ClueTable(theirs, lambda word: tuple(self.theme_clue(theirs[word], c) for c in table[theirs[word]]))

    def theme(self, theme: Theme) -> Theme:
        """A line of themes.txt adds or alters a pair, or with no title leaves it out. `-word` leaves out a word."""
        word, text, lines = self.rewording.word, self.rewording.text, self.themes.get(f"[{theme.name}]", [])
        pairs = {
            (word(start), word(goal)): Pair(
                word(start), word(goal), text(title), art, top and self.theme_clue(goal, top)
            )
            for start, goal, title, art, top in theme.pairs
            if self.is_kept(start) and self.is_kept(goal)
        }
        for own in read_pairs([line for line in lines if line[0] != "-"], f"{self.folder.name}/themes.txt"):
            base = pairs.get(own[:2], own)
            pairs[own[:2]] = own._replace(art=own.art or base.art, top_clue=own.top_clue or base.top_clue)
        gone = {name for line in lines if line[0] == "-" for name in line.replace("-", "").split()}
        words, setting = self.theme_words(theme.words, gone), self.theme_words(theme.setting, gone)
        kept = [pair for pair in pairs.values() if pair.title]
        facts = {"label": text(theme.label), "question": text(theme.question)} | facts_in(lines)
        label, question, titles = facts["label"], facts["question"], tuple(map(text, theme.titles))
        return replace(theme, pairs=kept, words=words, setting=setting, label=label, question=question, titles=titles)

    def themes_with_own(self, entries: Container[Word]) -> dict[str, Theme]:
        own = {file.stem: theme_in(file, entries) for file in sorted(self.folder.glob("themes/*.txt"))}
        return {name: self.theme(theme) for name, theme in self.base.themes.items()} | own

    def syllabus(self) -> Syllabus:
        own = read_syllabus(self.folder / "syllabus.txt")
        skills = {name: skill.reworded(self.rewording.text) for name, skill in self.base.syllabus.skills.items()}
        return Syllabus({**skills, **own.skills}, own.years or self.base.syllabus.years)

    def jokes(self) -> list[Joke]:
        """A pun seldom survives rewording, so a riddle goes if its answer would change, or if it is listed to go."""
        text, gone = self.rewording.text, lines_of(self.folder / "riddles-left-out.txt")
        kept = (joke for joke in self.base.jokes() if text(joke.answer) == joke.answer and joke.title not in gone)
        return [joke._replace(title=text(joke.title), question=text(joke.question)) for joke in kept]

    def graphemes(self) -> Table:
        """The base's table, with the sounds written as this variety's teachers write them."""
        signs = dict(line.split(" = ") for line in self.accent.get("[signs]", ()))
        return {
            grapheme: [row._replace(written=tuple(signs.get(sign, sign) for sign in row.written)) for row in rows]
            for grapheme, rows in self.base.graphemes.items()
        }

    def lexicon(self) -> Lexicon:
        base, language, rewording, entries = self.base, self.folder.name, self.rewording, self.entries()
        list_clues = {
            rewording.word(w): self.clues(w, clues) for w, clues in base.list_clues.items() if self.is_kept(w)
        }
        list_clues |= clues_in(self.folder / "list-clues.txt")
        meanings = {rewording.word(part): rewording.text(meaning) for part, meaning in base.meanings.items()}
        capitalised = {word.lower() for word in list_clues if word[0].isupper()}
        refused = (word for word, reason in self.reasons.items() if reason not in HARMLESS_REASONS)
        return replace(
            base,
            entries=sorted(entries.values()),
            themes=self.themes_with_own(entries),
            syllabus=self.syllabus(),
            jokes=cache(self.jokes),
            unfit=unfit_words(language),
            objectionable=base.objectionable.difference(entries).union(unfit_words(language), refused),
            names=base.names.union(capitalised).difference(entries),
            load_dictionary=partial(word_list, language=language),
            language=language,
            meanings=meanings | meanings_in(self.folder / "parts.txt"),
            on_request=frozenset(map(rewording.word, base.on_request)),
            list_clues={word: clues for word, clues in list_clues.items() if word not in entries},
            spellings=self.spellings,
            graphemes=self.graphemes(),
            skills=[f"{rule}|{rewording.text(label)}" for rule, label in (line.split("|") for line in base.skills)],
            sequences={**base.sequences, **{file.stem: file for file in sorted(self.folder.glob("sequences/*.txt"))}},
            reworded=rewording.text,
            alike=frozenset(frozenset(line.replace("+", " ").split(" = ")) for line in self.accent.get("[alike]", ())),
        )


@cache
def overlaid(base: Lexicon, folder: Path) -> Lexicon:
    return Overlay(base, folder).lexicon()
