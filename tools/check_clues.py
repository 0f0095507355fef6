"""Check the vocabulary and the whole clue bank. Given FILES of the bank, report on those alone."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from laddergram.files import data_lines
from laddergram.words.families import words_in
from laddergram.words.letters import Word
from laddergram.words.vocabulary import (
    GRADE_NAMES,
    Clue,
    clue_files,
    grades,
    is_objectionable,
    left_out,
    parse_clue_line,
)
from tools.clue_rules import GAP, clue_faults, keeps_to_source_lists, source_words

MOST_LINES = 400
LEAST_SOURCE_SHARE = 0.85

Bank = dict[Path, list[tuple[Word, Clue]]]


def read_bank() -> Bank:
    return {file: [parse_clue_line(line) for line in data_lines(file)] for file in clue_files()}


def word_faults() -> Iterator[str]:
    """What is wrong with the words and their grades."""
    graded: list[Word] = []
    for name in GRADE_NAMES:
        words = data_lines(f"vocabulary/grades/{name}.txt")
        graded += words
        if words != sorted(words):
            yield f"grades/{name}.txt is not sorted"
    yield from (f"{word} has two grades" for word, count in Counter(graded).items() if count > 1)
    yield from (f"{word} is unfit or is left out" for word in graded if is_objectionable(word) or word in left_out())
    for word in sorted(source_words() - {"mr", "mrs"}):
        if word.isalpha() and word not in grades() and word not in left_out():
            yield f"{word} is on a source list, but is neither graded nor left out"


def words_of_file(file: Path, bank: Bank) -> list[Word]:
    """A file holds the words from its own name up to the next file's."""
    limit = min((other.stem for other in bank if other.stem > file.stem), default="~")
    return sorted(word for word in grades() if file.stem <= word < limit)


def file_faults(file: Path, bank: Bank) -> Iterator[str]:
    """What is wrong with one file of the bank."""
    entries = bank[file]
    words = [word for word, _ in entries]
    expected = words_of_file(file, bank)
    uses = Counter(tuple(words_in(clue.text.replace(GAP, "gap"))) for rows in bank.values() for _, clue in rows)
    if len(entries) > MOST_LINES:
        yield f"more than {MOST_LINES} lines: split it"
    if words != sorted(words):
        yield "not sorted"
    yield from (f"{word}: not a vocabulary word of this file" for word in sorted(set(words) - set(expected)))
    for word in expected:
        clues = [clue for other, clue in entries if other == word]
        if len(clues) != 2 or GAP not in clues[1].text:
            yield f"{word}: needs two clues, the second with a gap"
        for clue in clues:
            faults = list(dict.fromkeys(clue_faults(word, clue)))
            if uses[tuple(words_in(clue.text.replace(GAP, "gap")))] > 1:
                faults.append("the bank has this clue twice")
            if faults:
                yield f"{word} (grade {GRADE_NAMES[grades()[word]]}) | {clue.text} -> {'; '.join(faults)}"


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    bank = read_bank()
    chosen = [file for file in bank if not files or file.resolve() in files]
    faults = [] if files else list(word_faults())
    faults += [f"{file.name}: {fault}" for file in chosen for fault in file_faults(file, bank)]
    texts = [clue.text for file in chosen for _, clue in bank[file]]
    share = sum(map(keeps_to_source_lists, texts)) / max(len(texts), 1)
    if share < LEAST_SOURCE_SHARE:
        faults.append(f"fewer than {LEAST_SOURCE_SHARE:.0%} of the clues keep to Dale-Chall and Spache words")
    for fault in faults:
        click.echo(fault)
    click.echo(f"{len(texts):,} clues, {share:.1%} in Dale-Chall and Spache words alone, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
