"""The words, moves and clues that suit some readers, and how much each word is wanted."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from math import pow

from laddergram.engine.links import Links
from laddergram.languages.decoding import Phase, phase_of
from laddergram.languages.entry import YOUNGEST, Box, Clue, Entry, Grade, readers_in, suited
from laddergram.languages.families import printed_in
from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import is_inflected, parts_of
from laddergram.languages.sounds import is_regular
from laddergram.moves import moves_called, moves_up_to, with_study_of
from laddergram.moves.move import Moves
from laddergram.sheets.aims import SOUNDS, Aim
from laddergram.words.letters import Word

FIRST_SETTING_GRADE = 1  # Kindergarten can read too few words for clues that keep to a theme.
FIRST_WIDE_GRADE = 2
FIRST_TWO_PART_GRADE = 3
FIRST_OLDER_GRADE = 3
FIRST_STUDY_GRADE = 4  # From here a class studies long words and their parts.
PICTURE_MOVES_GRADE = 1  # With no instruction to read, a step is one that a mark on a box can show.
SHORT_WORD = 4
TINY_WORD = 3
EASY_GRADE = 1
PLENTY = 70  # Of a skill's words, for a week.
SHORT_CLUE = 8  # Words.
BUILT_APPEAL = 0.1  # Of a word with parts, on a sheet that is not about them.
AHEAD_APPEAL = 0.0002  # And of one that the class cannot yet sound out. Even a word just used is better.
SELDOM_APPEAL = 0.01
UNPICTURED_APPEAL = (0.1, 0.5)  # In K and grade 1, where a clue is hard to read.
TINY_APPEAL = 0.2  # On an older child's themed sheet, since every theme has many such words.
THEME_APPEAL = 0.3  # The least of a theme's word, however easy.
OFF_THEME_APPEAL = 0.03  # Of a word whose clue would leave the theme's subject.


@dataclass(frozen=True, eq=False)
class Audience:
    lexicon: Lexicon
    grade: Grade  # For the sheet to carry. The engine decides nothing by it.
    words: tuple[Word, ...]  # Those that may be answers.
    moves: Moves
    clues: Callable[[Word], Sequence[Clue]]
    appeal: Callable[[Word], float]
    too_short: frozenset[Word] = frozenset()  # For a class that studies long words, these are only stepping stones,
    too_easy: frozenset[Word] = frozenset()  # and so are these,
    babyish: frozenset[Word] = frozenset()  # and these should be rare even as that.
    too_hard: frozenset[Word] = frozenset()  # A beginner has not yet met their spellings.
    tiny: frozenset[Word] = frozenset()  # A ladder that begins or ends on one of these is for younger children.
    off_theme: frozenset[Word] = frozenset()  # Their clues would leave the subject of a themed sheet.
    unpictured: frozenset[Word] = frozenset()  # A child who cannot read has only her ears for these.
    two_part: bool = False  # Whether a rung may now and then ask for two moves.
    wide: bool = False  # Whether any move at all may join a teacher's own ends to the other words.
    by_sound: bool = False  # Whether a step should change one sound, as well as one letter.
    is_dictated: bool = False  # Whether a teacher says each word, so that no rival can be mistaken for it.
    has_chosen_moves: bool = False  # Whether the teacher named the moves, and so wants to see each.
    within: "Audience | None" = None  # One with the same moves and mostly the same words, whose links are reused.
    shortest_start: int = 3  # In letters.
    tiles: Mapping[Word, tuple[Box, ...]] = field(default_factory=dict)  # How a phonics class cuts each word.

    def entry(self, word: Word) -> Entry:
        entry = self.lexicon[word]
        return entry._replace(sounds=self.tiles.get(word, entry.sounds))

    @cached_property
    def links(self) -> Links:
        if not self.within:
            return shared_links(self.lexicon, self.words, self.moves)
        return self.within.links if self.words is self.within.words else self.within.links.among(self.words)

    @cached_property
    def stepping_stones(self) -> frozenset[Word]:
        return self.too_short | self.too_easy

    @cached_property
    def on_theme(self) -> frozenset[Word]:
        return frozenset(self.words) - self.off_theme

    def without(self, words: frozenset[Word]) -> "Audience":
        """The same readers, who are to see none of some words, even in a clue."""

        @cache
        def clues(word: Word) -> Sequence[Clue]:
            return [clue for clue in self.clues(word) if words.isdisjoint(printed_in(self.lexicon, clue.text))]

        return replace(self.among(set(self.words) - words), clues=clues) if words else self

    def among(self, words: Container[Word]) -> "Audience":
        """The same readers, with only some of their words."""
        return replace(self, words=tuple(word for word in self.words if word in words), within=self)


@lru_cache(maxsize=12)
def shared_links(lexicon: Lexicon, words: tuple[Word, ...], moves: Moves) -> Links:
    return Links(lexicon, words, moves)


def is_unfamiliar(lexicon: Lexicon, grade: Grade, word: Word) -> bool:
    return word in lexicon.seldom and grade <= (lexicon[word].grade or 0) + 1


@lru_cache(maxsize=24)
def grade_appeal(lexicon: Lexicon, grade: Grade) -> Callable[[Word], float]:
    """Easy words have the most neighbours, so an even-handed walk would give every grade the same sheets."""

    @lru_cache(maxsize=10_000)
    def appeal(word: Word) -> float:
        own = lexicon[word].grade
        own = grade if own is None else own
        novelty = 0.25 if is_inflected(lexicon, word) else 1
        novelty *= SELDOM_APPEAL if is_unfamiliar(lexicon, grade, word) else 1
        if grade >= FIRST_STUDY_GRADE:
            return novelty * pow(0.25, max(0, grade - own - 0.7)) * (0.2 if len(word) <= SHORT_WORD else 1)
        babyish = 0.11 if own <= EASY_GRADE < grade else 1
        if grade < len(UNPICTURED_APPEAL) and not lexicon[word].shown_with_clues:
            novelty *= UNPICTURED_APPEAL[grade]
        return novelty * babyish * pow(0.55, abs(grade - own)) * (1 if len(word) > 2 else 0.05)

    return appeal


@lru_cache(maxsize=10_000)
def is_spelled_by_sound(lexicon: Lexicon, word: Word) -> bool:
    return is_regular(lexicon.graphemes, lexicon[word].sounds)


@lru_cache(maxsize=24)
def for_grade(
    lexicon: Lexicon,
    grade: Grade,
    *,
    pictures: bool = False,
    any_spelling: bool = False,
    ends: tuple[Word, ...] = (),
    move_names: tuple[str, ...] = (),
    studied: frozenset[Word] = frozenset(),
) -> Audience:
    """A grade's readers. The youngest get only regular spellings, unless one of the teacher's `ends` is irregular."""
    level = min(grade, PICTURE_MOVES_GRADE) if pictures else grade
    moves = moves_called(lexicon, move_names) or moves_up_to(lexicon, level)
    words = [word for word in lexicon.words_up_to(grade) if word not in lexicon.on_request]
    by_sound = (
        grade < len(YOUNGEST) and not any_spelling and bool(lexicon.graphemes) and not lexicon.writing.by_syllable
    )
    if grade > EASY_GRADE:
        words = [word for word in words if len(word) > 2]
    if by_sound and all(is_spelled_by_sound(lexicon, end) for end in ends if end in words):
        words = [word for word in words if is_spelled_by_sound(lexicon, word)]
    judged = lexicon.entries if grade >= FIRST_STUDY_GRADE else ()
    return Audience(
        lexicon,
        grade,
        tuple(word for word in words if lexicon[word].picture or not pictures),
        with_study_of(lexicon, studied, moves) if studied else moves,
        clues=cache(lambda word: suited(lexicon[word].clues, readers_in(grade))),
        appeal=grade_appeal(lexicon, grade),
        too_short=frozenset(entry.word for entry in judged if len(entry.word) <= SHORT_WORD),
        too_easy=frozenset(entry.word for entry in judged if (entry.grade or 0) < grade - 1),
        babyish=frozenset(entry.word for entry in judged if (entry.grade or 0) <= EASY_GRADE),
        tiny=frozenset(word for word in lexicon if len(word) <= TINY_WORD)
        if grade >= FIRST_OLDER_GRADE
        else frozenset(),
        unpictured=frozenset(word for word in words if grade == 0 and not lexicon[word].shown_with_clues),
        two_part=level >= FIRST_TWO_PART_GRADE and not move_names,
        wide=level >= FIRST_WIDE_GRADE and not move_names,
        by_sound=by_sound,
        has_chosen_moves=bool(move_names),
    )


@lru_cache(maxsize=8)
def for_theme(audience: Audience, theme: str) -> Audience:
    """The same readers with a theme's words, those of the next grade too, and clues in the theme's sense."""
    lexicon, own = audience.lexicon, audience.lexicon.theme(theme)
    known, readers = set(audience.words), readers_in(audience.grade)
    more = [word for word in sorted(own.all_words - known) if (lexicon[word].grade or 0) <= audience.grade + 1]
    if audience.by_sound:
        more = [word for word in more if is_spelled_by_sound(lexicon, word)]

    setting = own.setting_for(readers) if audience.grade >= FIRST_SETTING_GRADE else {}
    off_theme = frozenset(known.difference(own.all_words, setting) if setting else ())

    @cache
    def clues(word: Word) -> Sequence[Clue]:
        return suited(own.words.get(word, ()), readers) or setting.get(word) or audience.clues(word)

    def appeal(word: Word) -> float:
        fit = OFF_THEME_APPEAL if word in off_theme else 1
        if word in audience.tiny:
            return audience.appeal(word) * TINY_APPEAL * fit
        return max(audience.appeal(word) * fit, THEME_APPEAL if word in own.all_words else 0)

    themed = replace(audience, words=(*audience.words, *more), clues=clues, appeal=appeal, within=audience)
    return replace(themed, off_theme=off_theme).without(own.without)


def for_skill(audience: Audience, aim: Aim) -> Audience:
    audience = with_enough_of(audience, aim.words)
    if aim.kind == SOUNDS:
        return for_spellings(audience, aim.words)
    return audience if aim.is_on_endings else with_few_inflections(audience)


@lru_cache(maxsize=8)
def with_few_inflections(audience: Audience) -> Audience:
    """DESCRIBED beside DESCRIBE teaches nothing more of its root."""

    def appeal(word: Word) -> float:
        return audience.appeal(word) * (BUILT_APPEAL if is_inflected(audience.lexicon, word) else 1)

    return replace(audience, appeal=appeal, within=audience)


@lru_cache(maxsize=8)
def for_spellings(audience: Audience, words: frozenset[Word]) -> Audience:
    """A sheet on some spellings has few built or irregular words, and for beginners no later vowel."""
    lexicon, ahead = audience.lexicon, frozenset[Word]()
    if audience.by_sound:
        phases = {word: phase_of(lexicon, word) for word in audience.words}
        own = min((phases[word] for word in words if word in phases), default=Phase.THE_REST)
        met = max(Phase.CONSONANT_TEAMS, min(own, Phase.SILENT_E))
        ahead = frozenset(word for word, phase in phases.items() if phase > (max(own, met) if word in words else met))

    def appeal(word: Word) -> float:
        is_odd = len(parts_of(lexicon, word)) > 1 or not (word in words or is_spelled_by_sound(lexicon, word))
        return audience.appeal(word) * (AHEAD_APPEAL if word in ahead else BUILT_APPEAL if is_odd else 1)

    return replace(audience, appeal=appeal, too_hard=ahead, within=audience)


@lru_cache(maxsize=8)
def with_enough_of(audience: Audience, words: frozenset[Word]) -> Audience:
    """Where a grade has few words for a skill, it borrows the next grade's. Beginners take only the plainest."""
    lexicon, known = audience.lexicon, set(audience.words)
    if len(words & known) >= PLENTY:
        return audience
    more = [word for word in sorted(words - known - lexicon.on_request) if lexicon[word].grade == audience.grade + 1]
    if audience.by_sound:
        more = [word for word in more if is_spelled_by_sound(lexicon, word) and not lexicon[word].parts]

    @cache
    def clues(word: Word) -> Sequence[Clue]:
        is_long = {clue: len(clue.text.split()) > SHORT_CLUE for clue in audience.clues(word)}
        return [clue for clue in is_long if word in known or not (audience.by_sound and is_long[clue])]

    words_now = (*audience.words, *filter(clues, more))
    return replace(audience, words=words_now, clues=clues, within=audience) if more else audience
