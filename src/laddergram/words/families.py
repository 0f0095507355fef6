"""How words are related. Tables decide, because stripping suffixes would make SHOULDER a form of SHOULD."""

import re
from functools import cache, lru_cache

from laddergram.files import data_lines
from laddergram.words.letters import Word, fold

TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
CONTRACTION = re.compile(r"(?:n't|'s|'ll|'re|'ve|'d|'m)$")
ODD_CONTRACTIONS = {"can't": "can", "won't": "will"}


def read_table(name: str) -> dict[Word, list[str]]:
    """A table whose lines are `word: item item`."""
    rows = (line.partition(": ") for line in data_lines(f"vocabulary/{name}"))
    return {word: items.split() for word, _, items in rows}


@cache
def forms() -> dict[Word, list[Word]]:
    """Each vocabulary word's inflections: HOP has HOPPED, HOPPING and HOPS."""
    return read_table("forms.txt")


@cache
def bases() -> dict[Word, list[Word]]:
    """The words that each inflection belongs to: LEAVES has LEAF and LEAVE."""
    table: dict[Word, list[Word]] = {}
    for base, inflections in forms().items():
        for form in inflections:
            table.setdefault(form, []).append(base)
    return table


@cache
def parts() -> dict[Word, list[str]]:
    """What each built word is made of: `sun set`, `teach -er`, `un- happy`, or just the word that it is kin to."""
    return read_table("parts.txt")


def sources(word: Word) -> list[Word]:
    """The words that a word is directly inflected, derived or compounded from."""
    return bases().get(word, []) + [part for part in parts().get(word, ()) if "-" not in part]


@lru_cache(maxsize=20_000)
def roots(word: Word) -> frozenset[Word]:
    """A word and all that it is built from: TEACHERS gives TEACHER and TEACH."""
    found = [word]
    for known in found:
        found += [source for source in sources(known) if source not in found]
    return frozenset(found)


def words_in(text: str) -> list[str]:
    """The words of a clue or a title, in lower case, with contractions whole."""
    return TOKEN.findall(fold(text).replace("\u2019", "'"))


def uncontracted(token: str) -> Word:
    """The word that a contraction or a possessive begins with."""
    return ODD_CONTRACTIONS.get(token) or CONTRACTION.sub("", token)


def giveaways(answer: Word, text: str) -> list[str]:
    """The words of a text that are the answer, or an inflection, derivation or compound part of it."""
    family = roots(answer) | {answer + "s"}
    return [token for token in words_in(text) if family & roots(uncontracted(token))]


@lru_cache(maxsize=20_000)
def printed_in(text: str) -> frozenset[Word]:
    """The words that a child could copy from a text: "Two dogs." prints DOG too."""
    tokens = [uncontracted(token) for token in words_in(text)]
    return frozenset(tokens).union(base for token in tokens for base in bases().get(token, ()) if base in token)
