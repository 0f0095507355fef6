"""What a word is, and how two words differ."""

import unicodedata
from collections.abc import Container, Iterable, Sequence

from laddergram.errors import LaddergramError, excerpt, wrong_type
from laddergram.text.message import Message

Word = str

LONGEST_WORD = 64
PLAIN_VOWELS = str.maketrans("áéíóúü", "aeiouu")
INVISIBLES = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"


def normalise(text: str) -> str:
    """Text in the one form that we compare: accents composed, and invisible characters gone."""
    if text.isascii():
        return text
    for invisible in INVISIBLES:
        text = text.replace(invisible, "")
    return unicodedata.normalize("NFKC", text)


def is_letters(text: str) -> bool:
    """Whether text is all letters, of any alphabet. A mark that cannot be composed counts as a letter."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)


def fold(text: str) -> str:
    """What a user typed, as a dictionary would hold it."""
    return normalise(text).strip().lower()


def unaccented(word: Word) -> Word:
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))


def without_accents(word: Word) -> Word:
    """Only the vowels lose their marks: ñ is a letter of its own."""
    return word.translate(PLAIN_VOWELS)


def alphabetical(word: Word) -> tuple[str, Word]:
    """A key that sorts as a dictionary does: an accent only breaks a tie, and ñ follows n."""
    return unaccented(word.replace("ñ", "n~")), word


def parse_word(text: str) -> Word:
    """The word that a user typed, or an error if it is no word."""
    if not isinstance(text, str):
        raise wrong_type("a word", "text", text)
    word = fold(text)
    if not word:
        raise LaddergramError(Message("a word is missing. Type one, in letters only."))
    if not is_letters(word):
        raise LaddergramError(
            Message("{text} is not all letters. Leave out spaces, digits and punctuation.", text=excerpt(text))
        )
    if len(word) > LONGEST_WORD:
        raise LaddergramError(
            Message("{text} is longer than the limit of {limit} letters.", text=excerpt(text), limit=LONGEST_WORD)
        )
    return word


def parse_words(texts: Iterable[str]) -> frozenset[Word]:
    """The words that a user typed, in a list or with commas or spaces between them."""
    typed = [texts] if isinstance(texts, str) or not isinstance(texts, Iterable) else list(texts)
    if not all(isinstance(text, str) for text in typed):
        raise wrong_type("each word", "text", texts)
    return frozenset(map(parse_word, " ".join(typed).replace(",", " ").split()))


def shout(word: Word) -> str:
    """A word in capitals, letter for letter: a plain upper() would turn one ß into two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def capitalized(text: str) -> str:
    return shout(text[:1]) + text[1:]


def with_capital(word: Word, names: Container[Word]) -> str:
    """A word as it is written, with a capital if it is one of some names."""
    return capitalized(word) if word in names else word


def changed(before: Word, after: Word) -> list[int]:
    """The positions at which two words of one length differ; none if their lengths differ."""
    if len(before) != len(after):
        return []
    return [i for i, letter in enumerate(before) if letter != after[i]]


def matching(word: Word, goal: Word) -> list[bool]:
    """For each letter of a word, whether the goal has it in the same place, with or without an accent."""
    return [letter == without_accents(goal)[i : i + 1] for i, letter in enumerate(without_accents(word))]


def shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many letters two words have in common at the start."""
    count, most = 0, min(len(one), len(other))
    while count < most and one[count] == other[count]:
        count += 1
    return count


def shared_end(one: Sequence[str], other: Sequence[str]) -> int:
    """How many letters two words have in common at the end."""
    return shared_start(one[::-1], other[::-1])


def without(word: Word, position: int) -> Word:
    """A word with one letter left out."""
    return word[:position] + word[position + 1 :]


def inserted(shorter: Word, longer: Word) -> int | None:
    """The position of the one letter that `longer` has in addition, if that is all that differs."""
    if len(longer) != len(shorter) + 1:
        return None
    position = shared_start(shorter, longer)
    return position if without(longer, position) == shorter else None


def is_rearranged(before: Word, after: Word) -> bool:
    """Whether two different words have the same letters."""
    return before != after and len(before) == len(after) and sorted(before) == sorted(after)
