"""The line at a sheet's foot that says what it teaches."""

from collections.abc import Iterable
from contextlib import suppress

from laddergram.errors import LaddergramError
from laddergram.languages.lexicon import Lexicon
from laddergram.printing.rows import one_line
from laddergram.sheets.aims import SHORT_VOWELS, aim_for
from laddergram.sheets.sheet import AimKey, Sheet
from laddergram.text.message import Message
from laddergram.words.letters import Word


def footer_for(lexicon: Lexicon, sheet: Sheet) -> str:
    """A label is its week's. A page that has only some of what the label names leads with a label of its own."""
    label = one_line(sheet.skill)
    if label and sheet.aim and not sheet.kind.is_chain:
        with suppress(LaddergramError):  # The checker names an aim that we do not know.
            if own := narrower_label(lexicon, sheet.aim, sheet.answers):
                both = lexicon.say(Message('{own}, from the unit "{label}"', own="{own}", label="{label}"))
                return both.replace("{own}", own).replace("{label}", label)
    return label


def narrower_label(lexicon: Lexicon, key: AimKey, answers: Iterable[Word]) -> str:
    """Any two short vowels make a page on short vowels, but one alone is named."""
    is_on_vowels = key.names == (SHORT_VOWELS,)
    if len(key.names) == 1 and not is_on_vowels:
        return ""
    aim = aim_for(lexicon, key._replace(names=tuple("aeiou")) if is_on_vowels else key)
    shown = [name for name, count in aim.answers_for(answers).items() if count]
    return aim.only(shown).label if 0 < len(shown) < (2 if is_on_vowels else len(aim.items)) else ""
