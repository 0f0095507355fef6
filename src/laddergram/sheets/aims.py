"""What a sheet is for. The walk steers by its aim, its label is worded from it, and the checker vets against it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from laddergram.errors import LaddergramError, excerpt
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.part_search import parts_called, words_with
from laddergram.languages.parts import inflections, is_inflected, parts_of
from laddergram.languages.sounds import Correspondence, Feature
from laddergram.moves.part_changes import change_between, is_compound
from laddergram.reading.taught import groups, in_brief, needs, parse_taught, rows_of
from laddergram.sheets.sheet import AimKey
from laddergram.text.message import AND, OR, Message, listed, sentences
from laddergram.words.letters import Word, fold

SOUNDS, PARTS, THEME = "sounds", "parts", "theme"
COMPOUNDS = "compounds"  # Among parts, it stands for any word made of two words.
FIRST_BY = 2  # The rung by which the practice must begin.
FEWEST_ANSWERS = 3  # For each thing that a week's label names.
THEME_WORDS = 4  # On a themed sheet, its ends included.
ON_WHOLE_WORDS = "un-"
SHORT_VOWELS = "short-vowels"
GLUED = re.compile("[ai]n[gk]")  # Many hear a long vowel in BANK and RING.
ENDINGS_LIKE = {"ng": "ing", "er": "er", "y:happy": "ly"}  # The -er of FARMER teaches an ending, and no vowel.
LONG_VOWELS = dict(zip("āēīōū", "aeiou", strict=True))  # A child does not know the signs.
SYLLABLE = re.compile(r"[aeiouy]+(?!$)|[aiouy]$")


@dataclass(frozen=True, eq=False)
class Aim:
    lexicon: Lexicon
    kind: str = ""
    items: Mapping[str, frozenset[Word]] = field(default_factory=dict)  # Each thing named, and the words that show it.
    look_alikes: frozenset[Word] = frozenset()
    doubtful: frozenset[Word] = frozenset()  # They have its letters, but not every child would hear its sound.
    label: str = ""
    rule: str = ""  # For the child.

    @cached_property
    def words(self) -> frozenset[Word]:
        return frozenset[Word]().union(*self.items.values())

    @cached_property
    def misleading(self) -> frozenset[Word]:
        return self.look_alikes | self.doubtful

    @property
    def key(self) -> AimKey | None:
        return AimKey(self.kind, tuple(self.items)) if self.items else None

    @property
    def is_on_endings(self) -> bool:
        return any(ending.text in self.items for ending in inflections(self.lexicon))

    @cached_property
    def on_roots(self) -> frozenset[Word]:
        """Un- goes on whole words. A sheet of prefixes that names it must not turn into one on DISTRACT and DISRUPT."""
        if ON_WHOLE_WORDS not in self.items or not all(name.endswith("-") for name in self.items):
            return frozenset()
        return frozenset(w for w in self.words if any(part.kind == "root" for part in parts_of(self.lexicon, w)))

    def practises(self, before: Word, after: Word) -> bool:
        """Whether the answer holds the sound, or the step adds, keeps, swaps or takes off the part."""
        if self.kind != PARTS:
            return after in self.words
        if before not in self.words and after not in self.words:
            return False
        is_kept = any(before in words and after in words for words in self.items.values())
        return is_kept or bool(change_between(self.lexicon, before, after)) or self.lexicon.is_mere_form(before, after)

    def rungs_on(self, ladder: Sequence[Word]) -> list[int]:
        """The numbers of the rungs that practise it."""
        return [number for number, step in enumerate(pairwise(ladder), 1) if self.practises(*step)]

    def least_of(self, rungs: int) -> int:
        """How many of a ladder's rungs must practise it: 6 in 10. A theme's start word is one of its words."""
        if not self.items:
            return 0
        return min(rungs, THEME_WORDS - 1) if self.kind == THEME else -(-6 * rungs // 10)

    def is_met_by(self, ladder: Sequence[Word]) -> bool:
        rungs = self.rungs_on(ladder)
        if not self.items:
            return True
        if self.kind == THEME:
            return len(self.words.intersection(ladder)) >= min(THEME_WORDS, len(ladder))
        is_enough = len(rungs) >= self.least_of(len(ladder) - 1) and rungs[0] <= FIRST_BY
        return is_enough and self.look_alikes.isdisjoint(ladder)

    def answers_for(self, answers: Iterable[Word]) -> dict[str, int]:
        """How many of some answers show each item."""
        found = list(answers)
        return {name: sum(word in words for word in found) for name, words in self.items.items()}

    def ways_to_share(self) -> list[tuple[int, ...]]:
        """How many answers a sheet might give to each of the items that have had fewest, from the fairest to none."""
        return [(2, 1, 1)[: len(self.items)], (2,), (1,), ()] if len(self.items) > 1 else [()]

    def only(self, names: Iterable[str]) -> "Aim":
        """An aim for some of the items, with a label and a rule that name no others."""
        items = {name: self.items[name] for name in names}
        return self if len(items) == len(self.items) else worded(replace(self, items=items))


def worded(aim: Aim) -> Aim:
    """With the label and the rule of the skill that has the same items, or else with ones made from them."""
    lexicon, names = aim.lexicon, list(aim.items)
    for skill in lexicon.syllabus.skills.values():
        if skill.kind == aim.kind and set(skill.items) == set(names):
            return replace(aim, label=skill.label, rule=skill.rule if aim.kind == SOUNDS else "")
    if aim.kind == PARTS:
        label, rule = Message("Word parts: {parts}", parts=listed(names)), ""  # The box of meanings is its rule.
    else:
        label = Message("Words with {sounds}", sounds=listed((name.partition(":")[0] for name in names), AND))
        rows = [row for row in rows_of(lexicon) if row.name in names]
        rule = sentences(*rules_for(rows)) if len(rows) == len(names) <= FEWEST_ANSWERS else ""
    return replace(aim, label=lexicon.say(label), rule=lexicon.say(rule))


def rules_for(rows: Sequence[Correspondence]) -> Iterator[str]:
    if vowels := [row.grapheme[0] for row in rows if "_" in row.grapheme]:
        yield Message("A silent e often makes the {vowel} say its name.", vowel=listed(vowels, OR))
    for row in (row for row in rows if "_" not in row.grapheme):
        vowel = LONG_VOWELS.get(row.written[0], "")
        if vowel:
            rule = Message("We can spell long {vowel} with {letters}, as in {example}.")
        elif row.written[0] == row.grapheme:
            rule = Message("Listen for {letters}, as in {example}.")
        else:
            rule = Message("We can spell /{sound}/ with {letters}, as in {example}.")
        yield rule.fill(example=row.example, letters=row.grapheme, sound=row.written[0], vowel=vowel)


def spelled_like(row: Correspondence) -> str:
    """A pattern for the words in which a child would expect a grapheme's sound: HAVE has a_e's letters."""
    letters = re.sub("_e", "[^aeiou]e$", row.grapheme)
    place = "$" if row.grapheme == "le" else row.place.pattern
    return letters if place.startswith("(?!") else f"{letters}(?:{place})"


@lru_cache(maxsize=8)
def words_by_need(lexicon: Lexicon) -> dict[Feature, list[Word]]:
    found: dict[Feature, list[Word]] = {}
    for word, needed in needs(lexicon).items():
        for feature in needed:
            found.setdefault(feature, []).append(word)
    return found


@lru_cache(maxsize=8)
def with_unknown_sounds(lexicon: Lexicon) -> frozenset[Word]:
    """A word of one syllable has no sounds on record only because it is irregular."""
    return frozenset(word for word in lexicon if not lexicon[word].sounds and len(SYLLABLE.findall(word)) > 1)


@lru_cache(maxsize=64)
def sounds_aim(lexicon: Lexicon, names: tuple[str, ...]) -> Aim:
    """Each name is a grapheme or a group, as a teacher types it."""
    features = {name: frozenset(parse_taught(lexicon, [name])) for name in names}
    by_need = words_by_need(lexicon)
    items = {name: frozenset[Word]().union(*(by_need.get(one, ()) for one in features[name])) for name in names}
    rows = [row for row in rows_of(lexicon) if any(row.name in wanted for wanted in features.values())]
    pattern = re.compile("|".join(map(spelled_like, rows)) or "$^")
    alike = frozenset(filter(pattern.search, lexicon)).difference(*items.values())
    doubtful = alike & with_unknown_sounds(lexicon)
    if {row.group for row in rows} == {SHORT_VOWELS}:
        doubtful |= frozenset(filter(GLUED.search, needs(lexicon))) - alike
    for name in ENDINGS_LIKE.keys() & items:
        built = (word for word in items[name] if is_inflected(lexicon, word) or len(parts_of(lexicon, word)) > 1)
        doubtful |= {word for word in built if word.endswith(ENDINGS_LIKE[name])}
    return worded(Aim(lexicon, SOUNDS, items, alike - doubtful, doubtful))


@lru_cache(maxsize=64)
def parts_aim(lexicon: Lexicon, names: tuple[str, ...]) -> Aim:
    """A name may pick some of a part's meanings by their numbers, as `-er1+-er3` does."""
    items, patterns = {}, []
    for name in names:
        if name == COMPOUNDS:
            items[name] = frozenset(word for word in lexicon if is_compound(parts_of(lexicon, word)))
            continue
        senses = name.split("+")
        called = parts_called(lexicon, senses[0])
        texts = list(dict.fromkeys(part.text for part in called))
        items[texts[0] if len(texts) == 1 else name] = frozenset[Word]().union(
            *(words_with(lexicon, one) for one in senses)
        )
        shapes = {"prefix": "^{}..", "suffix": "..{}$"}
        patterns += [shapes.get(part.kind, "{}").format(part.letters) for part in called]
    alike = frozenset(filter(re.compile("|".join(patterns) or "$^").search, lexicon)).difference(*items.values())
    return worded(Aim(lexicon, PARTS, items, alike))


def theme_aim(lexicon: Lexicon, name: str) -> Aim:
    theme = lexicon.theme(name)
    label = lexicon.say(Message("Theme: {name}", name=theme.label))
    return Aim(lexicon, THEME, {theme.name: theme.all_words}, label=label)


def aim_for(lexicon: Lexicon, key: AimKey) -> Aim:
    """The aim that a sheet or a syllabus names."""
    if key.kind == THEME:
        return theme_aim(lexicon, key.names[0])
    if key.kind in (SOUNDS, PARTS):
        return (sounds_aim if key.kind == SOUNDS else parts_aim)(lexicon, key.names)
    raise LaddergramError(Message('an aim is "sounds", "parts" or "theme".'))


def skill_aim(lexicon: Lexicon, name: str) -> Aim:
    if (skill := lexicon.syllabus.skills.get("-".join(fold(name).split()))) is None:
        problem = Message("there is no skill {name}. Choose from {names}.")
        raise LaddergramError(problem.fill(name=excerpt(name), names=", ".join(lexicon.syllabus.skills)))
    aim = aim_for(lexicon, AimKey(skill.kind, skill.items)) if skill.items else Aim(lexicon)
    return replace(aim, label=skill.label, rule=skill.rule)


def as_items(lexicon: Lexicon, features: Sequence[str]) -> tuple[str, ...]:
    """Graphemes as an aim names them. A whole group, such as the digraphs, is one item."""
    left, names = list(features), []
    for name, members in sorted(groups(lexicon).items(), key=lambda group: -len(group[1])):
        if len(members) > 1 and set(left) >= set(members):
            names.append(name)
            left = [feature for feature in left if feature not in members]
    return (*names, *in_brief(lexicon, left).split())
