"""The oracle's reading of an instruction about a word part. Its meanings are written apart from the lexicon's."""

import re
from collections.abc import Callable

Test = Callable[[str, str], bool]

PREFIX_MOVES = {"add-prefix", "remove-prefix", "swap-prefix"}
PART_MOVES = PREFIX_MOVES | {"add-ending", "remove-ending", "swap-ending", "swap-base"}
PART_MOVES |= {"join-compound", "split-compound", "swap-compound"}


def table(text: str) -> dict[str, list[str]]:
    rows = (row.strip().partition(": ") for row in re.split(r"[;\n]", text) if row.strip())
    return {meaning: spellings.split() for meaning, _, spellings in rows}


PREFIXES = table("""
    not: un dis non in im il ir; the opposite of: un dis de; again: re; back: re; before: pre fore; front: fore
    after: post; wrong: mis; in: in im en; into: intro; out: ex e; down: de; away: de ab; apart: dis di
    together: con com col co cor
    forward: pro; under: sub sup sus; above or beyond: super sur; across: trans dia; between: inter; through: per
    around: peri; toward: ad a ac as at; against: anti contra ob op; too much: over; too little: under; middle: mid
    to make: en em; half: semi; one: uni; two: bi; three: tri; hundred: centi; thousand: kilo milli; far: tele
    self: auto; small: micro; large: mega; light: photo; same: homo; life: bio; earth: geo; home: eco; animal: zoo
    star: astro; hand: manu; heat: thermo; beside: para; one part in a hundred: centi; one part in a thousand: milli
    towards: ad a ac as at; picture: picto; sound: phono; chest: stetho; beautiful: calli; shaking: seismo""")
SUFFIXES = table("""
    full of: ful ous; enough to fill: ful; without: less; full of or like: y; like: ly ish; every: ly
    in that way: ly; more: er; most: est; in the past: ed; happening now: ing; able to be: able ible; toward: ward
    a person who: er or ist ian ant ent; a thing that: er or; a person who receives: ee; being or doing: ant ent
    the state of being: ness ity ty hood ship dom th; the act or state of: ance ence y; the act of: al; causing: some
    the act or result of: ion ation ition ment ure age; having to do with: al ic ary; tending to: ive; made of: en
    to make: en ize ise ify; to make or do: ate; the practice or state of: ism; a place or an act: ery
    that place in line: th; having or giving: able ible; towards: ward; that place in the queue: th""")
ROOTS = table("""
    carry: port fer; build: struct; throw: ject; pull: tract; look: spect scope; say: dict; break: rupt fract frag
    write: scribe script graph gram; shape: form; lead: duct duce; push: press pel; send: mit miss; see: vis vise
    hear: aud audi; sound: phone; measure: meter metre; heat: therm
    the study of: logy; water: hydr; sailor: naut; ball: sphere; do: act
    come: vent; put: pose pos; stretch: tend tens tent; hold: tain; shut: clude clus; step: gress; go: ceed cede cess
    bend: flect flex; cut: sect; move: mot mote migr; turn: vert vers verse; choose or gather: lect; keep: serve
    stand: sist; take: cept capt ceive; live: vive; place: loc; believe: cred; foot: ped pede; wheel or circle: cycle
    breathe: spire hale; roll: volve; hang: pend; voice: voc; tooth: dent; sea: marine; end: fin; climb: scend
    blow: flate""")

# What each sentence does to the letters before a suffix, as a pattern and what replaces it.
RESPELLINGS = {
    "": ("$", ""),
    "drop (the final|an) e|take away the (final e first|e before the suffix)": ("e$", ""),
    "drop (the final|a) y|take away the (final y first|y before the suffix)": ("y$", ""),
    "put back the (final )?e|put an e before the suffix": ("$", "e"),
    "put back the (final )?y|put a y before the suffix": ("$", "y"),
    "change y to i|change the (final y to i first|y before the suffix to i)": ("y$", "i"),
    "change i to y|change the i (back|before the suffix) to y": ("i$", "y"),
    "double a letter|double the (last letter( first)?|letter before the suffix)": ("(.)$", r"\1\1"),
    "(drop|take away) one double letter(, too)?": (r"(.)\1$", r"\1"),
}
SHORT_NEW_BASE = (
    r"keep the (prefix|suffix)\. change the base word"
    r"(\. (drop its final [ey]|change its y to i|double its last letter))?"
)
MOST_WORDS, LONGEST_HINT = 12, 4
NEW_BASE = (
    r"keep the (prefix|suffix) that means ([a-z ]+)\. (?:change the base word|use a new base word, "
    r"(?:without its final [ey]|with its final y changed to i|with its last letter doubled))"
)


def cuts(word: str, affixes: list[str], at_end: bool) -> set[str]:
    """What is left of a word without each of these affixes that it has."""
    return {word.removesuffix(a) if at_end else word.removeprefix(a) for a in affixes} - {word}


def affix_test(action: str, kind: str, meaning: str, respelling: str, has_room: bool) -> Test | None:
    at_end, meanings = kind == "suffix", SUFFIXES if kind == "suffix" else PREFIXES
    rule = next((rule for pattern, rule in RESPELLINGS.items() if re.fullmatch(pattern, respelling)), None)
    if meaning not in meanings or not rule:
        return None
    named, every = meanings[meaning], [affix for some in meanings.values() for affix in some]
    # A hint that would not fit is left out.
    rules = [rule] if respelling or has_room or action == "take away" else RESPELLINGS.values()

    def test(old: str, new: str) -> bool:
        stems = {old} if action == "add" else cuts(old, every if action == "change" else named, at_end)
        respelled = {re.sub(*rule, stem, count=1) for stem in stems for rule in rules if re.search(rule[0], stem)}
        return old != new and bool(respelled & ({new} if action == "take away" else cuts(new, named, at_end)))

    return test


EVERY_ROOT = "|".join(root.removesuffix("e") + "e?" * root.endswith("e") for some in ROOTS.values() for root in some)
EVERY_PREFIX = "|".join(prefix for some in PREFIXES.values() for prefix in some)
# What a child does on reading each clause, as a pattern and what replaces it. {0} and {1} are what the clause names.
DEEDS = {
    r"add (?:the suffix )?-(\w+)": ("$", "{0}"),
    r"add the (?:prefix|root) (\w+)-": ("^", "{0}"),
    r"take away (?:the suffix )?-(\w+)": ("{0}$", ""),
    r"take away the (?:prefix|root) (\w+)-": ("^{0}", ""),
    r"change the suffix -(\w+) to -(\w+)": ("{0}$", "{1}"),
    r"change the prefix (\w+)- to (\w+)-": ("^{0}", "{1}"),
    r"drop the final ([ey])": ("{0}$", ""),
    r"put back the ([ey])": ("$", "{0}"),
    r"change the final ([iy]) to ([iy])": ("{0}$", "{1}"),
    r"double the final (\w)": ("{0}$", "{0}{0}"),
    r"drop one (\w)": ("{0}{0}(?!.*{0}{0})", "{0}"),
}
NEW_ROOT = r"change the (?:second )?root to (\w+)(?: and (drop) its final e| and double its final (\w))?"


def replacing(word: str, choices: str, new: str) -> set[str]:
    """The word with new letters in place of any one run that is among the choices."""
    runs = ((i, j) for j in range(len(word) + 1) for i in range(j))
    return {word[:i] + new + word[j:] for i, j in runs if re.fullmatch(choices, word[i:j])}


def deed(clause: str) -> Callable[[str], set[str]] | None:
    """All that a child might write who did just what a clause says."""
    if match := re.fullmatch(NEW_ROOT, clause):
        return lambda word: replacing(word, EVERY_ROOT, match[1][:-1] if match[2] else match[1] + (match[3] or ""))
    if match := re.fullmatch(r"change the first part to (\w+)-", clause):
        return lambda word: {match[1] + rest for rest in cuts(word, EVERY_PREFIX.split("|"), at_end=False)}
    for pattern, rule in DEEDS.items():
        if match := re.fullmatch(pattern, clause):
            old, new = (text.format(*match.groups()) for text in rule)
            return lambda word: {re.sub(old, new, word, count=1)} if re.search(old, word) else set()
    return None


# How the new base word must end, once it is respelled.
RESPELLED_BASES = {
    "drop its e, then": "[^e]|ee",
    "drop its y, then": "[^y]",
    "change its y to i.": "i",
    "double its last letter.": r"(.)\1",
}


def read_new_base(phrase: str) -> Test | None:
    match = re.fullmatch(r"find a new base word\. (.+) add -(\w+)", phrase)
    if not match or match[1] not in RESPELLED_BASES:
        return None
    ending = f"(?:{RESPELLED_BASES[match[1]]}){match[2]}$"
    return lambda old, new: old != new and old.endswith(match[2]) and bool(re.search(ending, new))


def read_named(phrase: str) -> Test | None:
    """A test for an instruction that names its part: its clauses, done in their order, spell the new word."""
    if test_of_base := read_new_base(phrase):
        return test_of_base
    deeds = [deed(clause) for clause in re.split(", (?:then )?", phrase)]

    def test(old: str, new: str) -> bool:
        words = {old}
        for do in deeds:
            words = {written for word in words for written in do(word)}
        return new in words

    return test if all(deeds) else None


def read_phrase(phrase: str) -> Test | None:
    """A test for an instruction in lower case, without its quotation marks and its last full stop."""
    phrase = re.sub("(?:(?<=add a )|(?<=take away the ))root", "prefix", phrase)
    phrase = phrase.replace("use a new first part", "change the prefix to one")
    phrase = phrase.replace("use a new second root", "change the root to one")
    if match := re.fullmatch(r"(add|take away|change) (?:a|the) (prefix|suffix)(?: to one)? that means (.*)", phrase):
        meaning, _, respelling = match[3].partition(". ")
        return affix_test(match[1], match[2], meaning, respelling, len(phrase.split()) + LONGEST_HINT <= MOST_WORDS)
    if match := re.fullmatch(r"take away the suffix\. (.+)", phrase):
        tests = [affix_test("take away", "suffix", meaning, match[1], True) for meaning in SUFFIXES]
        return (lambda old, new: any(test(old, new) for test in tests)) if all(tests) else None
    if match := re.fullmatch(r"change the root to one that means (.*)", phrase):
        roots = ROOTS.get(match[1], [])
        return lambda old, new: any(root in new or root[:-1] in new for root in roots) and old != new
    if match := re.fullmatch(NEW_BASE, phrase) or re.fullmatch(SHORT_NEW_BASE, phrase):
        at_end = match[1] == "suffix"
        meanings = SUFFIXES if at_end else PREFIXES
        every = [affix for some in meanings.values() for affix in some]
        affixes = meanings.get(match[2], []) if "that means" in phrase else every
        return lambda old, new: old != new and any(cuts(old, [a], at_end) and cuts(new, [a], at_end) for a in affixes)
    return None


def sums_to(parts: list[str], word: str) -> bool:
    """Whether the parts spell the word, where a suffix may drop an e or a y, turn y to i, or double a letter."""
    pattern = ""
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        *start, last = part.strip("-")
        ending = {"e": "e?", "y": "[yi]?"}.get(last, last + "{1,2}") if following.startswith("-") else last
        pattern += "".join(start) + ending
    return re.fullmatch(pattern, word) is not None
