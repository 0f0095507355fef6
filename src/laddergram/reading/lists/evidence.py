"""What speaks for or against a cut. Each kind of evidence has a name and a strength, mostly from 0 to 1.

How much each kind counts is in data/list-weights.txt, which tools.build_list_weights fits to made-up pages.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import log2

from laddergram.reading.lists import wording
from laddergram.reading.lists.cuts import Cut, Line, Shape, is_entry
from laddergram.reading.lists.punctuation import ASIDE, as_word, has_letters, is_list, number_of, tokens, unmarked
from laddergram.reading.lists.wording import COMMON, GLUE, KEYWORDS, LIST_NAMES, WORDS, is_capitalised, words_in
from laddergram.words.word_lists import in_any_variety

Evidence = dict[str, float]

NOTICES = WORDS["subjects"] | WORDS["menus"]
NEAR = 80  # Characters of the text on either side of a cut that are looked at.
SAMPLE = 40  # Entries of a cut.


def share(test: Callable[[str], object], texts: Sequence[str]) -> float:
    return sum(map(bool, map(test, texts))) / max(1, len(texts))


def amount(count: float, most: int) -> float:
    """A count as a strength. The first few matter most, and there is no more to learn beyond `most`."""
    return log2(1 + min(count, most)) / log2(1 + most)


def case_of(cut: Cut) -> str:
    """A name says nothing of how a list is typed, and nor does the capital that begins a line of words."""
    words = [word for word, _ in cut.entries[len(cut.entries) > 2 : SAMPLE] if len(word) > 1]
    common = [word for word in words if word.isupper() or not wording.is_proper_name(word)]
    cases = Counter("upper" if word.isupper() else "title" if is_capitalised(word) else "lower" for word in common)
    return max(cases, key=cases.__getitem__, default="")


def of_line(cut: Cut, line: Line) -> Evidence:
    """All that a cut's own line says of it."""
    text = line.text[cut.start : cut.end]
    before, after = line.text[max(0, cut.start - NEAR) : cut.start].rstrip(), line.text[cut.end : cut.end + NEAR]
    return {
        f"shape is {cut.shape.name.lower()}": 1,
        "in a row of cells": bool(line.row),
        **of_words(cut),
        **of_typing(text, cut),
        **of_edges(before, after),
        **of_heading("label", before),
        **of_clue(*cut.entries[0]),
    }


def of_words(cut: Cut) -> Evidence:
    typed = [word for word, _ in cut.entries[:SAMPLE]]
    folded = list(map(as_word, typed))
    words = words_in(" ".join(folded)) or [""]
    lengths = list(map(len, folded))
    common = share(COMMON.__contains__, words)
    return {
        "many entries": amount(len(typed) - 1, 9),
        "two entries": len(typed) == 2,
        "known words": share(lambda word: in_any_variety(word.split("'")[0]), words),
        "short and unknown": share(lambda word: len(word) < 5 and not in_any_variety(word, "familiar"), words),
        "pieces of words": share(wording.is_word_part, words),
        "some entry is unfit": not all(map(is_entry, typed)),
        "words of headings": share(KEYWORDS.__contains__, words),
        "names of lists": share(LIST_NAMES.__contains__, words),
        "a name of lists among them": not (WORDS["lists"] | WORDS["fields"]).isdisjoint(words[:-1]),
        "ends with a name of lists": words[-1] in WORDS["lists"] | WORDS["kinds"],
        "words of menus and timetables": share(NOTICES.__contains__, words),
        "days and months": share(WORDS["calendar"].__contains__, words),
        "small words": share(GLUE.__contains__, words),
        "small words among long ones": amount(sum(word in GLUE for word in words), 3) * (max(lengths) > 5),
        "common words": common,
        "common words mixed with others": 4 * common * (1 - common),
        "a capital on the last alone": is_capitalised(typed[-1]) > is_capitalised(typed[0]),
        "kinds of word": share(WORDS["kinds"].__contains__, words),
        "a way to learn words": WORDS["advice"] <= set(words),
        "a word twice": len(set(folded)) < len(folded),
        "phrases": share(lambda word: " " in word and not wording.is_phrase(word), folded),
        "begins with a phrase": " " in folded[0] and not wording.is_phrase(folded[0]),
        "a known phrase": any(" " in word and wording.is_phrase(word) for word in (*folded, " ".join(folded[:4]))),
        "a long phrase": any(word.count(" ") > 1 for word in folded),
        "a title among them": any(map(wording.is_title, typed)),
        "digits or signs": share(re.compile(r"[^\w\s'-]|[\d_]").search, folded),
        "alike": wording.likeness(folded),
        "even in length": len(typed) > 2 and max(lengths) - min(lengths) <= 2,
    }


def of_typing(text: str, cut: Cut) -> Evidence:
    body, case = unmarked(text), case_of(cut)
    return {
        "numbered": number_of(text) is not None,
        "numbered 1": number_of(text) == 1,
        "numbered or bulleted": body != text,
        "decorated": body != text and text[0] == text[-1],
        "begins with a capital": is_capitalised(body) and not wording.is_proper_name(body),
        "one plain word": body.isalpha() and body.islower(),
        "a name": wording.is_proper_name(body),
        "capitals on the words": case == "title",
        "all in capitals": case == "upper",
        "mixed capitals": 0 < share(is_capitalised, [word for word, _ in cut.entries[1:SAMPLE]]) < 1,
        "ends as a sentence": text.endswith((".", "!", "?")),
        "ends as a label": text.endswith((":", "-", "\u2013")),
        "reads as a title": wording.is_title(body[:NEAR]),
        "is an affix": bool(wording.AFFIX.match(text)) and not in_any_variety(as_word(cut.entries[0].word), "familiar"),
        "has and": " and " in text and cut.shape is Shape.COMMAS,
        "gives a part of speech": bool(re.search(wording.PART_OF_SPEECH, text[:NEAR])),
    }


def of_edges(before: str, after: str) -> Evidence:
    """A list seldom begins or ends in the middle of a clause."""
    return {
        "text before": bool(before),
        "a mark before": before.endswith((":", "-", "\u2013", "\u2014", "\u2026", "=")),
        "a word before": before[-1:].isalpha(),
        "in brackets": before.rfind("(") > before.rfind(")"),
        "a lone word before": len(tokens(before)) == 1 and before.islower(),
        "text after": has_letters(after),
        "a word after": bool(re.match(r" ++[a-z]", after)),
        "a stop after": after.startswith((".", "!", "?")),
        "a label after": not LIST_NAMES.isdisjoint(words_in(after)[:3]),
    }


@lru_cache(maxsize=100)
def of_heading(place: str, text: str) -> Evidence:
    """What the text that leads up to a cut says of it, on its line or above."""
    words = words_in(ASIDE.sub("", text).replace("e.g", "eg"))
    return {
        f"{place} ends by naming a list": not LIST_NAMES.isdisjoint(words[-2:]),
        f"{place} names extra words": not WORDS["extras"].isdisjoint(words[-3:]),
        f"{place} ends in a colon": text.endswith(":"),
        f"{place} mentions a list": not LIST_NAMES.isdisjoint(words[-9:]),
        f"{place} names a week or a group": bool(wording.WEEK.search(text)) or "group" in words,
        f"{place} names another subject": wording.topic_of(text) < 0,
        f"{place} names a field": not WORDS["fields"].isdisjoint(words[-1:]),
        f"{place} brings in examples": not WORDS["examples"].isdisjoint(words[-2:]),
        f"{place} is a sentence": sum(word in GLUE for word in words) > 1,
    }


def of_clue(word: str, clue: str) -> Evidence:
    if not clue:
        return {}
    words = words_in(clue[: 2 * NEAR])
    return {
        "clue is long": amount(len(words), 6),
        "clue is a list": is_list(clue),
        "clue begins as a meaning": not WORDS["openers"].isdisjoint(words[:1]),
        "clue is one word": len(words) == 1,
        "clue has common words": not COMMON.isdisjoint(words),
        "clue holds its word": word.lower() in words,
        "clue is news": not WORDS["news"].isdisjoint(words),
        "clue is in title case": clue.istitle(),
        "clue changes case": (word.islower(), word.isupper()) != (not is_capitalised(clue), False),
    }
