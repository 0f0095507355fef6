"""The line at a sheet's foot that says what it teaches."""

from contextlib import suppress

from laddergram.errors import LaddergramError
from laddergram.languages.lexicon import Lexicon
from laddergram.printing.rows import one_line
from laddergram.sheets.aims import aim_for
from laddergram.sheets.sheet import Sheet
from laddergram.text.message import Message


def footer_for(lexicon: Lexicon, sheet: Sheet) -> str:
    """A label is its week's. A page that has only some of what the label names leads with a label of its own."""
    label = one_line(sheet.skill)
    if label and sheet.aim and len(sheet.aim.names) > 1 and not sheet.kind.is_chain:
        with suppress(LaddergramError):  # The checker names an aim that we do not know.
            aim = aim_for(lexicon, sheet.aim)
            shown = [name for name, count in aim.answers_for(sheet.words).items() if count]
            if 0 < len(shown) < len(aim.items):
                both = lexicon.say(Message('{own}, from the unit "{label}"', own="{own}", label="{label}"))
                return both.replace("{own}", aim.only(shown).label).replace("{label}", label)
    return label
