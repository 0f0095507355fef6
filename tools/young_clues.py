"""What a child in kindergarten or grade 1 can read alone."""

from collections.abc import Iterator
from functools import cache

from laddergram.files import data_lines, lines_of
from laddergram.languages.entry import Grade, parse_grade
from laddergram.languages.families import words_in
from laddergram.languages.loading import load_lexicon
from laddergram.languages.sounds import TWO_SYLLABLES, is_regular
from laddergram.reading.taught import groups, needs
from laddergram.words.varieties import DEFAULT_LANGUAGE
from tools.build_dictionaries import SOURCES

MOST_WORDS = {0: 6, 1: 8}  # A gap counts as one.
LONGEST_DECODABLE = 5
CONTRACTIONS = {"can't", "didn't", "don't", "i'll", "i'm", "isn't", "it's", "let's"}


@cache
def readable(grade: Grade, language: str) -> frozenset[str]:
    """Sight words and short decodable ones. In K those have a short vowel and no blend, and take no ending but -s."""
    lexicon = load_lexicon(language)
    lines = map(str.split, data_lines(SOURCES / "sight-words.txt") + lines_of(SOURCES / language / "sight-words.txt"))
    sight = {word for name, *words in lines if parse_grade(name) <= grade for word in words}
    needed, named = needs(lexicon), groups(lexicon)
    known = [word for word in lexicon.words_up_to(2) if word in needed]
    if grade == 0:
        first = {"ck", "gg", "s:is", *named["consonants"], *named["short-vowels"], *named["doubles"]}
        words = sight | {word for word in known if needed[word] <= first}
        return frozenset(words | {word + "s" for word in words})
    short = (word for word in known if len(word) <= LONGEST_DECODABLE and TWO_SYLLABLES not in needed[word])
    words = {*sight, *lexicon.words_up_to(1), *(w for w in short if is_regular(lexicon.graphemes, lexicon[w].sounds))}
    forms = {form for word in words for form in (*lexicon[word].forms, word + "'s") if form.startswith(word[:-1])}
    return frozenset(words | forms | CONTRACTIONS | readable(0, language))


def young_faults(text: str, grade: Grade, language: str = DEFAULT_LANGUAGE, label: str = "") -> Iterator[str]:
    """A theme's clue may also use the words of its label, which the class has just heard."""
    if len(text.split()) > MOST_WORDS[grade]:
        yield f"more than {MOST_WORDS[grade]} words"
    known = readable(grade, language).union(words_in(label))
    yield from (f"{word!r} is too hard to read alone" for word in words_in(text) if word not in known)
