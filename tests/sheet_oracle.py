"""A judge of sheets that shares no code with Laddergram: it reads their JSON, and each instruction as plain English."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase
from typing import Any

from tests import part_oracle

Json = dict[str, Any]
Test = Callable[[str, str], bool]

VOWELS = "aeiou"
NUMBERS = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
SLOTS = {
    "<n>": f"(one|{'|'.join(NUMBERS)}|[0-9]+)",
    "<place>": f"(next to last|last|{'|'.join(PLACES)})",
    "<side>": "(start|end|first|last)",
}


def number(name: str) -> int:
    return int(name) if name.isdigit() else 1 if name == "one" else NUMBERS.index(name) + 1


def index(place: str, word: str) -> int:
    return len(word) - 1 if place == "last" else len(word) - 2 if place == "next to last" else PLACES.index(place)


def facing(side: str, word: str) -> str:
    """The word, turned so that the named side is its end."""
    return word[::-1] if side in ("start", "first") else word


def changes_only(old: str, new: str, *places: int) -> bool:
    """Every named letter really changes, and no other does."""
    return len(old) == len(new) and [i for i in range(len(old)) if old[i] != new[i]] == list(places)


def first_vowel(word: str) -> int:
    return next((i for i, letter in enumerate(word) if letter in VOWELS), -1)


def changes_first_vowel(old: str, new: str) -> bool:
    return changes_only(old, new, first_vowel(old)) and new[first_vowel(old)] in VOWELS


def changes_the_vowel(old: str, new: str) -> bool:
    return len(re.findall("[aeiou]|(?<=.)y", old)) == 1 and changes_first_vowel(old, new)


def replaces_start(old: str, new: str, taken: str, given: str) -> bool:
    i, j = number(taken), number(given)
    return len(old) > i and old[i:] == new[j:] and not set(old[:i]) & set(new[:j])


def changes_the_onset(old: str, new: str) -> bool:
    i, j = first_vowel(old), first_vowel(new)
    return i > 0 and j > 0 and old[i:] == new[j:] and old[:i] != new[:j]


def adds(old: str, new: str, count: str, side: str = "end") -> bool:
    return len(new) == len(old) + number(count) and facing(side, new).startswith(facing(side, old))


def adds_a_word(old: str, new: str, side: str) -> bool:
    return len(new) > len(old) + 1 and facing(side, new).startswith(facing(side, old))


def drops(old: str, new: str, i: int) -> bool:
    return 0 <= i < len(old) and old[:i] + old[i + 1 :] == new


def keeps(old: str, new: str, side: str, count: int) -> bool:
    """The letters on the named side stay, and each word has others, which differ."""
    old, new = facing(side, old), facing(side, new)
    return min(len(old), len(new)) > count and old[-count:] == new[-count:] and old != new


def is_spelled_from(short: str, long: str) -> bool:
    return len(short) < len(long) and all(short.count(letter) <= long.count(letter) for letter in short)


PHRASES: dict[str, Callable[..., bool]] = {
    "change the <place> letter": lambda old, new, place: changes_only(old, new, index(place, old)),
    "change the first two letters": lambda old, new: changes_only(old, new, 0, 1),
    "change the last two letters": lambda old, new: changes_only(old, new, len(old) - 2, len(old) - 1),
    "change the first and last letters": lambda old, new: changes_only(old, new, 0, len(old) - 1),
    "change the first vowel": changes_first_vowel,
    "change the vowel": changes_the_vowel,
    "change the first letter to <n> new letters": lambda old, new, n: replaces_start(old, new, "one", n),
    "change the first <n> letters to <n> new letters?": replaces_start,
    "change the first (three|four) letters": lambda old, new, n: changes_only(old, new, *range(number(n))),
    "take away the final e. add <n> letters at the end": lambda old, new, n: old[-1] == "e" and adds(old[:-1], new, n),
    "double the last letter. add <n> other letters? at the end": lambda old, new, n: adds(old + old[-1], new, n),
    "use some of the letters to make a new word": lambda old, new: is_spelled_from(new, old),
    "use all of the letters, and add some more": lambda old, new: is_spelled_from(old, new),
    "change what comes before the first vowel": changes_the_onset,
    "add <n> letters? at the <side>": adds,
    "add a letter after the <place> one": lambda old, new, place: drops(new, old, index(place, old) + 1),
    "add a letter before the last one": lambda old, new: drops(new, old, len(new) - 2),
    "add a word at the <side>": adds_a_word,
    "take away the <place> letter": lambda old, new, place: drops(old, new, index(place, old)),
    "take away the <side> <n> letters": lambda old, new, side, n: adds(new, old, n, side),
    "take away the last <n> letters and add an e": lambda old, new, n: new == old[: -number(n)] + "e",
    "take away the last <n> letters and change i to y": lambda old, new, n: (
        old[: -number(n)].endswith("i") and new == old[: -number(n) - 1] + "y"
    ),
    "change y to i and add <n> letters?": lambda old, new, n: old.endswith("y") and adds(old[:-1] + "i", new, n),
    "double the last letter and add <n> more": lambda old, new, n: adds(old + old[-1], new, n),
    "drop the e and add <n> letters?": lambda old, new, n: old.endswith("e") and adds(old[:-1], new, n),
    "mix up the letters to make a new word": lambda old, new: old != new and sorted(old) == sorted(new),
    "keep just the first part": lambda old, new: adds_a_word(new, old, "end"),
    "keep just the last part": lambda old, new: adds_a_word(new, old, "start"),
    "keep the <side> <n> letters and change the rest": lambda old, new, side, n: keeps(old, new, side, number(n)),
    "change the first part of the word": lambda old, new: keeps(old, new, "last", 2),
    "change the (?:last part of the word|ending)": lambda old, new: keeps(old, new, "first", 2),
    # All that a sheet with low support says.
    "change <n> letters?": lambda old, new, n: len(old) == len(new) and sum(map(str.__ne__, old, new)) == number(n),
    "add one letter": lambda old, new: any(drops(new, old, i) for i in range(len(new))),
    "take away one letter": lambda old, new: any(drops(old, new, i) for i in range(len(old))),
    "mix up the letters": lambda old, new: old != new and sorted(old) == sorted(new),
    "change the start of the word": lambda old, new: old[-1] == new[-1],
    "change the end of the word": lambda old, new: old[0] == new[0],
    "keep the <side> and change the rest": lambda old, new, side: facing(side, old)[-2:] == facing(side, new)[-2:],
    "change one part of the word": lambda old, new: keeps(old, new, "first", 2) or keeps(old, new, "last", 2),
    "change the last letter to two new letters": lambda old, new: new[:-2] == old[:-1] and old[-1] != new[-2],
    "add a (?:prefix|root)": lambda old, new: old != new and new.endswith(old),
    "take away a (?:prefix|root)": lambda old, new: old != new and old.endswith(new),
    "change the (?:prefix|first part)": lambda old, new: keeps(old, new, "last", 2),
    "add a suffix": lambda old, new: len(new) >= len(old) and new.startswith(old[:-1]),
    "take away a suffix": lambda old, new: len(old) >= len(new) and old.startswith(new[:-1]),
    "change the suffix": lambda old, new: keeps(old, new, "first", 2),
    "change the (?:base word|root)": lambda old, new: old[0] == new[0] or old[-1] == new[-1],
    "add an ending": lambda old, new: len(new) > len(old) and new.startswith(old[:-1]),
    "take away an ending": lambda old, new: len(old) > len(new) and old.startswith(new[:-1]),
    "add (?:some letters|a word)": lambda old, new: old != new and old in new,
    "(?:take away some letters|keep just one part of the word)": lambda old, new: old != new and new in old,
}
READINGS = [(re.compile(re.sub("<[a-z]+>", lambda slot: SLOTS[slot[0]], text)), test) for text, test in PHRASES.items()]

FIXED_MOVES: dict[str, Test] = {
    "add-start": lambda old, new: new[1:] == old,
    "add-end": lambda old, new: new[:-1] == old and (new[-1] != "s" or old[-1] == "s"),
    "change-first": lambda old, new: changes_only(old, new, 0),
    "change-second": lambda old, new: changes_only(old, new, 1),
    "change-last": lambda old, new: changes_only(old, new, len(old) - 1),
    "change-first-two": lambda old, new: changes_only(old, new, 0, 1),
    "change-first-and-last": lambda old, new: changes_only(old, new, 0, len(old) - 1),
    "change-first-vowel": changes_first_vowel,
}


def read_phrase(phrase: str) -> Test | None:
    for pattern, test in READINGS:
        if match := pattern.fullmatch(phrase):
            return lambda old, new: test(old, new, *match.groups())
    return part_oracle.read_named(phrase) or part_oracle.read_phrase(phrase)


def read(instruction: str) -> list[Test] | None:
    """A test for each part of an instruction, or None if it is not a sentence that we can read."""
    if not re.fullmatch(r'[A-Z].*\."?', instruction):
        return None
    said = instruction.replace('"', "")[:-1].lower()
    if named := part_oracle.read_named(said):
        return [named]
    phrases = said.split(", then ")
    tests = [test for phrase in phrases if (test := read_phrase(phrase))]
    return tests if len(tests) == len(phrases) <= 2 else None


def halfways(old: str, new: str) -> Iterator[str]:
    """Every spelling that a child might hold between the two parts of an instruction."""
    for i in range(len(old)):
        yield from (old[:i] + letter + old[i + 1 :] for letter in ascii_lowercase + new)
        yield from (old[: i + 1], old[i:], old[:i] + "e", old[:i] + "y")


def leads(tests: list[Test], old: str, new: str) -> bool:
    if len(tests) == 1:
        return tests[0](old, new)
    first, second = tests
    return any(first(old, half) and second(half, new) for half in halfways(old, new))


def obeys(instruction: str, old: str, new: str) -> bool:
    """Whether a child who did just what the instruction says to one word could write the other."""
    tests = read(instruction)
    assert tests, f"the oracle cannot read {instruction!r}"
    return leads(tests, old, new)


def both(one: Test, other: Test) -> Test:
    return lambda old, new: one(old, new) and other(old, new)


def is_merely_s(old: str, new: str) -> bool:
    """CAT and CATS, BOX and BOXES or FLY and FLIES, in either order; but HIS to HISS is a new word."""
    short, long = sorted((old, new), key=len)
    if short.endswith(("s", "x", "z", "ch", "sh")):
        return long == short + "es"
    return long in (short + "s", re.sub("y$", "ies", short), re.sub("fe?$", "ves", short)) and long != short


def holds_answer(clue: str, answer: str) -> bool:
    forms = {answer + ending for ending in ("", "s", "es", "ing")}
    if len(answer) < 3:  # AS is no form of A, nor THING of TH.
        forms = {answer}
    return not forms.isdisjoint(re.findall(r"[^\W\d_]+", clue.lower().replace("n't", "nt")))


TOLD_AS_ONE = {
    "Change the first letter to two new letters.": "Change the first letter, then add a letter at the start.",
    "Change the last letter to two new letters.": "Change the last letter, then add a letter at the end.",
}


def rung_faults(old: str, rung: Json) -> Iterator[str]:
    new, names, clue = rung["word"], rung["moves"], rung.get("clue", "")
    tests = read(rung["instruction"])
    if len(names) == 2 and rung["instruction"] in TOLD_AS_ONE and leads(tests, old, new):
        tests = read(TOLD_AS_ONE[rung["instruction"]])
    if left_open := re.fullmatch(r"Add (?:(-\w+)|an ending)\.", rung["instruction"]):  # On a spelling page.
        sums = [[old, left_open[1]]] if left_open[1] else [[old, "-s"], [old, "-es"], [re.sub("fe?$", "v", old), "-es"]]
        if not (rung.get("list_word") and any(part_oracle.sums_to(parts, new) for parts in sums)):
            yield "false instruction"
    elif not tests:
        yield "unreadable instruction"
    elif not leads(tests, old, new):
        yield "false instruction"
    elif len(names) != len(tests) or not leads(
        [both(test, FIXED_MOVES.get(name, test)) for test, name in zip(tests, names, strict=True)], old, new
    ):
        yield "false move"
    if rung.get("parts") and not part_oracle.sums_to(rung["parts"], new):
        yield "false word sum"
    if not clue.strip():
        yield "missing clue"
    if holds_answer(clue, new):
        yield "clue holds its answer"
    if is_merely_s(old, new) and not rung.get("list_word"):
        yield "merely -s"


def common_letters(old: str, new: str) -> int:
    """The length of the longest sequence of letters that both words have in the same order."""
    row = [0] * (len(new) + 1)
    for letter in old:
        above = row[:]
        for j, other in enumerate(new, 1):
            row[j] = above[j - 1] + 1 if letter == other else max(above[j], row[j - 1])
    return row[-1]


def is_wide(old: str, rung: Json) -> bool:
    """Whether a step keeps under half of the longer word, and is no rearrangement and no change of one word part."""
    new = rung["word"]
    is_part_move = bool(rung.get("parts")) and rung["moves"] in ([name] for name in part_oracle.PART_MOVES)
    return not is_part_move and sorted(old) != sorted(new) and 2 * common_letters(old, new) < max(len(old), len(new))


def words_of(sheet: Json) -> list[str]:
    return [sheet["start"], *(rung["word"] for rung in sheet["rungs"])]


def steps_of(sheet: Json) -> Iterator[tuple[str, Json]]:
    """Each rung, after the word below it."""
    return zip(words_of(sheet), sheet["rungs"], strict=False)


def faults(sheet: Json, rungs: int | None = None) -> list[str]:
    """All that is wrong with one sheet, which should have this many rungs."""
    words = words_of(sheet)
    found = ["wrong length"] if rungs not in (None, len(sheet["rungs"])) else []
    found += [f"repeated word: {word}" for i, word in enumerate(words) if word in words[:i]]
    for old, rung in steps_of(sheet):
        found += [f"{fault}: {old} to {rung['word']}, {rung['instruction']}" for fault in rung_faults(old, rung)]
    return found


def spoiled_answers(sheet: Json) -> Iterator[str]:
    """The answers that the title or an earlier clue prints, bare or with an ending that leaves them whole."""
    texts = [sheet["title"], *(rung["clue"] for rung in sheet["rungs"])]
    for number, text in enumerate(texts, 1):
        printed = set(re.findall(r"[a-z']+", text.lower()))
        for answer in words_of(sheet)[number:]:
            endings = ("", "s", "'s") if len(answer) > 2 else ("",)  # AS is no form of A.
            if not printed.isdisjoint(answer + ending for ending in endings):
                yield answer
