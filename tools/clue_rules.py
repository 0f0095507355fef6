"""The mechanical rules that every clue keeps. The tools read the language that CLUES_LANGUAGE names, or the default."""

import os
import re
from collections.abc import Iterator
from functools import cache

from laddergram.files import data_lines, lines_of
from laddergram.languages.clues import clues_for
from laddergram.languages.dictionaries import built_in, may_be_typed
from laddergram.languages.entry import GAP, GRADE_NAMES, OLDER, OLDEST, UPPER, YOUNGEST, Clue, Grade, parse_grade
from laddergram.languages.families import giveaways, uncontracted, words_in
from laddergram.languages.loading import load_lexicon
from laddergram.words.letters import Word
from tools.build_dictionaries import SOURCES, listed
from tools.young_clues import young_faults

LEXICON = load_lexicon(os.environ.get("CLUES_LANGUAGE"))
MOST_WORDS, MOST_LIST_WORDS = 10, 11
EASIEST_CLUE_GRADE = 2
SENTENCE = re.compile(r"""(?:"?[A-Z_])[-A-Za-z_ ,.'"?!:]*[.?!]"?""")


@cache
def clue_only() -> dict[str, Grade]:
    lines = data_lines(SOURCES / "clue-only.txt") + lines_of(SOURCES / LEXICON.language / "clue-only.txt")
    return {word: parse_grade(grade) for word, grade in map(str.split, lines)}


@cache
def source_words() -> set[str]:
    """The Dale-Chall and Spache lists together."""
    words = listed(SOURCES / "dale-chall.txt", SOURCES / "spache.txt")
    return {LEXICON.reworded(word.removesuffix(".")) for word in words} | {word.removesuffix(".") for word in words}


@cache
def rare_rivals() -> set[Word]:
    return set(listed(SOURCES / "rare-rivals.txt"))


def reading_grade(token: str) -> Grade | None:
    """A word's own grade, else that of the easiest word that it is a form or the possessive of."""
    if token in LEXICON or token in clue_only():
        return LEXICON[token].grade if token in LEXICON else clue_only()[token]
    if token.endswith("'s"):
        return reading_grade(token.removesuffix("'s"))
    return min((LEXICON[base].grade for base in LEXICON.bases.get(token, ())), default=None)


def too_hard(text: str, grade: Grade) -> list[str]:
    """The words of a text that are too hard for a sheet at this grade."""
    limit = max(grade, EASIEST_CLUE_GRADE)
    return [token for token in words_in(text) if (found := reading_grade(token)) is None or found > limit]


def keeps_to_source_lists(text: str) -> bool:
    """Whether every word is on the Dale-Chall or Spache list, or is a form of one that is."""
    spellings = ({token, token.removesuffix("'s"), *LEXICON.bases.get(token, ())} for token in words_in(text))
    return all(spelling & source_words() for spelling in spellings)


def spells_out(answer: Word, token: str) -> bool:
    """Whether a child could copy the answer out of a longer word, related or not."""
    return answer in token if len(answer) > 3 else len(answer) == 3 and token.startswith(answer)


def clue_faults(answer: Word, clue: Clue, grade: Grade | None = None, label: str = "") -> Iterator[str]:
    """What is wrong with one clue, for the first grade that may get it. That is the answer's, unless one is given."""
    text = clue.text
    if not SENTENCE.fullmatch(text) or "  " in text:
        yield "write a capital first, an end mark last, and only letters and , . ' \" ? ! : - between"
    if re.findall(r"\w*_\w*", text) not in ([], [GAP]):
        yield f"a gap is one {GAP} that stands alone"
    if grade is None:
        grade = parse_grade(OLDEST[0]) if clue.readers == UPPER else LEXICON[answer].grade
    is_for_beginners = grade < len(YOUNGEST) and clue.readers != OLDER
    yield from young_faults(text, grade, LEXICON.language, label) if is_for_beginners else reading_faults(text, grade)
    yield from content_faults(answer, clue)


def reading_faults(text: str, grade: Grade) -> Iterator[str]:
    if len(text.split()) > MOST_WORDS:
        yield f"more than {MOST_WORDS} words"
    for token in too_hard(text, grade):
        found = reading_grade(token)
        yield f"{token!r} is " + ("not in the vocabulary" if found is None else f"grade {GRADE_NAMES[found]}")


def list_rule_faults(answer: Word, clue: Clue) -> Iterator[str]:
    """A word of a list has no grade, so its clue may use any word that we can give a clue for, and names and digits."""
    if len(clue.text.split()) > MOST_LIST_WORDS:
        yield f"more than {MOST_LIST_WORDS} words"
    if not re.fullmatch(r'[A-Z].*[.?!]"?', clue.text):
        yield "write a capital first and an end mark last"
    for token in words_in(re.sub(r"\b[A-Z]\w*", "", clue.text)):
        if not (clues_for(LEXICON, token) or reading_grade(token) is not None):
            yield f"{token!r} is not in the vocabulary"
    yield from content_faults(answer, clue)


def content_faults(answer: Word, clue: Clue) -> Iterator[str]:
    text = clue.text
    for token in words_in(text):
        if token in giveaways(LEXICON, answer, text) or spells_out(answer, token):
            yield f"{token!r} gives the answer away"
        if uncontracted(token) in LEXICON.objectionable:
            yield f"{token!r} is unfit"
    for rival in clue.rivals:
        if rival == answer or not (
            may_be_typed(rival, built_in("full"))
            or rival in load_lexicon()
            or rival in LEXICON
            or rival in rare_rivals()
        ):
            yield f"the rival {rival!r} is the answer or is not a word"
