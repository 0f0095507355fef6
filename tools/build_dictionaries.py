"""Rebuild the `full` and `familiar` dictionaries from SCOWL 2020.12.07 (Debian's `scowl`), byte for byte."""

import hashlib
import re
from pathlib import Path

import click

from laddergram.files import DATA, data_lines

SOURCES = Path(__file__).resolve().parent / "sources"
DICTIONARIES = DATA / "dictionaries"
FAMILIAR_SIZES = (10, 20, 35)
FULL_SIZES = (*FAMILIAR_SIZES, 40, 50, 55, 60)


def scowl_words(folder: Path, sizes: tuple[int, ...]) -> set[str]:
    """The entries of these sizes that are plain lower-case letters."""
    files = [folder / f"{spelling}-words.{size}" for spelling in ("english", "american") for size in sizes]
    return {entry.decode() for file in files for entry in file.read_bytes().split() if re.fullmatch(b"[a-z]+", entry)}


def listed(*files: Path) -> set[str]:
    return {word for file in files for word in data_lines(file)}


@click.command(help=__doc__)
@click.argument("scowl", type=click.Path(exists=True, file_okay=False, path_type=Path), default="/usr/share/dict/scowl")
def main(scowl: Path) -> None:
    dropped = listed(DICTIONARIES / "blocked.txt", SOURCES / "non-words.txt")
    not_familiar = listed(DICTIONARIES / "never-offer.txt", SOURCES / "unfamiliar.txt")
    built = {
        "familiar.txt": scowl_words(scowl, FAMILIAR_SIZES) - dropped - not_familiar,
        "full.txt": scowl_words(scowl, FULL_SIZES) - dropped,
    }
    checksums = ""
    for name, words in built.items():
        # Shortest first is the order that a Dictionary keeps, so loading has nothing to sort.
        content = "".join(f"{word}\n" for word in sorted(words, key=lambda word: (len(word), word))).encode()
        (DICTIONARIES / name).write_bytes(content)
        checksums += f"{hashlib.sha256(content).hexdigest()}  {name}\n"
        click.echo(f"{name}: {len(words):,} words")
    (SOURCES / "dictionaries.sha256").write_text(checksums)


if __name__ == "__main__":
    main()
