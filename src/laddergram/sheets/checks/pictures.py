"""Whether a picture is there, shows its word, and has one answer."""

from collections.abc import Iterator

from laddergram.errors import excerpt
from laddergram.languages.pictures import picture_names
from laddergram.sheets.checks.place import Finding, Place
from laddergram.sheets.picturing import picture_of, picture_rivals
from laddergram.text.message import Message
from laddergram.words.letters import shout


def name_at(place: Place) -> str:
    return place.rung.picture if place.number else place.sheet.start_picture


def shows_word(place: Place) -> Iterator[Finding]:
    name, ours = name_at(place), picture_of(place.lexicon[place.word])
    if not name:
        return
    if name not in picture_names():
        yield "wrong-picture", Message("there is no picture named {name}, so none is printed.", name=excerpt(name))
    # A picture that we no longer set still shows the word that it is named for.
    elif name not in (ours, place.lexicon[place.word].illustration, place.word):
        if ours:
            fault = Message("the picture {name} does not show {word}. Use {ours}.")
        else:
            fault = Message("the picture {name} does not show {word}. We have none that does.")
        yield "wrong-picture", fault.fill(name=excerpt(name), word=shout(place.word), ours=excerpt(ours))


def in_place_of_clue(place: Place) -> Iterator[Finding]:
    word, moves = place.word, place.moves
    if not name_at(place):
        yield "missing-picture", Message("{word} has no picture, so its clue is printed.", word=shout(word))
    elif wrong := list(shows_word(place)):
        yield from wrong
    elif moves and (rivals := picture_rivals(place.lexicon, place.before, word, moves)):
        fault = Message("the picture fits {rival} as well as {word}.")
        yield "two-answers", fault.fill(rival=shout(rivals[0]), word=shout(word))
