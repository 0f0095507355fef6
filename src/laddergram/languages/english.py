"""How English is written: its syllables, and how it spells a suffix."""

import re
from itertools import pairwise

from laddergram.words.letters import Word

VOWELS = re.compile(
    r"(?<=[cst])i(?:ou|[oa]|(?<=ci)e(?=nt))(?=[nsl])|[eia]*[aeiou]*gh|i(?=[aou]|e[nt])|u(?=[ao])|(?:(?<!q)u|[aeio])+[wy]?|y"
)
SILENT_END = re.compile(r"(?:(?<![^aeiou]l)e|(?<![td])ed|(?<![^aeiou]l)(?<![scgxzh])es|(?<=th)es|(?<=[gq])ue)$")
SILENT_INSIDE = re.compile(r"(?<=[aeiou][^aeiou])e(?=(?:ly|ment|ful|less|ness|fore)$)")
ONSET = re.compile(r"(?:(?<=[nr])s[ptc]r?|[cpstw]h|[bcfgp]l|[bcdfgpt]r|thr|qu|gu|[^aeiouy])$")
PREFIX = re.compile(r"(?:dis|mis|un|ex|trans|sub|inter|over|under)(?=[a-z]{4})")


def syllables(word: Word) -> list[str]:
    """By the rules that classes are taught, which go by the letters: rab-bit, ho-tel, can-dle, tem-per-a-ture."""
    silent = {found.start() for regex in (SILENT_END, SILENT_INSIDE) for found in regex.finditer(word)}
    vowels = [found for found in VOWELS.finditer(word, word.startswith("y")) if found.start() not in silent]
    cuts = [0]
    for one, other in pairwise(vowels):
        between = word[one.end() : other.start()]
        onset = ONSET.search(between)
        cut = one.end() + (onset.start() if onset else 0)
        if between[1:].endswith("l") and word[other.start() :] in ("e", "es", "ed"):
            cut = other.start() - 2
        if between in ("r", "x") or between.startswith("ck"):
            cut = one.end() + 1 + between.startswith("ck")
        cuts.append(cut)
    if (prefix := PREFIX.match(word)) and cuts[1:] and abs(cuts[1] - prefix.end()) == 1:
        cuts[1] = prefix.end()
    return [word[start:end] for start, end in pairwise([*cuts, len(word)]) if start < end]


def stems(word: Word) -> list[str]:
    """The ways that a word is spelled before a suffix: HOP, HOPP; HOPE, HOP; HAPPY, HAPPI; MEMORY, MEMOR."""
    respelled = {"e": [word[:-1]], "y": [word[:-1] + "i", word[:-1]]}
    return [word, *respelled.get(word[-1], [word + word[-1]])]


def adds_only_s(before: Word, after: Word) -> bool:
    """Whether a step merely adds a plural or verb -s, in any of its spellings."""
    if before.endswith(("s", "x", "z", "ch", "sh", "o")) and after == before + "es":
        return True
    if before.endswith("y") and after == before[:-1] + "ies":
        return True
    return after == before + "s" and not before.endswith("s")


def is_plural(one: Word, other: Word) -> bool:
    """Whether the second word is just the first one's plural or verb -s, as WOLVES and QUIZZES are too."""
    if one.endswith(("f", "fe")) and other == one[: one.rindex("f")] + "ves":
        return True
    return adds_only_s(one, other) or (one.endswith("z") and other == one + "zes")


def respelling(old: str, new: str) -> str | None:
    """How the letters before a suffix change."""
    if old == new:
        return ""
    ways = {
        "-e": old == new + "e",
        "+e": old + "e" == new,
        "-y": old == new + "y",
        "+y": old + "y" == new,
        "y>i": old[:-1] == new[:-1] and old[-1] + new[-1] == "yi",
        "i>y": old[:-1] == new[:-1] and old[-1] + new[-1] == "iy",
        "double": old + old[-1] == new,
        "single": old == new + new[-1],
    }
    return next((way for way, holds in ways.items() if holds), None)
