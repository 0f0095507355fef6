"""What a step does to the true parts of a word."""

from functools import lru_cache
from typing import NamedTuple

from laddergram.languages.lexicon import Lexicon
from laddergram.languages.parts import Part, Parts, parts_of, spelled_parts
from laddergram.words.letters import Word


class Change(NamedTuple):
    """What a step does to a word's parts."""

    name: str
    part: Part  # The one that the instruction is about.
    detail: str | None = ""  # A respelling, or a place. None is a respelling that we have no words for.
    gone: Part | None = None  # The one that it replaces.


def count(parts: Parts, kind: str) -> int:
    return sum(part.kind == kind for part in parts)


def is_compound(parts: Parts) -> bool:
    return len(parts) == 2 and parts[0].kind == parts[1].kind == "base"


def growth(lexicon: Lexicon, before: Word, old: Parts, after: Word, new: Parts) -> Change | None:
    """The part that one word adds to another, with the respelling or the end at which it is added."""
    if is_compound(new) and before in (new[0].text, new[1].text):
        return Change("join-compound", new[0], "first" if before == new[0].text else "last")
    if new[1:] == old and new[0].kind == "prefix":
        return Change("add-prefix", new[0], "root" if new[0].is_leading_root else "")
    if new[:-1] == old and new[-1].kind == "suffix":
        return Change("add-ending", new[-1], lexicon.writing.respelling(before, after.removesuffix(new[-1].letters)))
    return None


def root_respelling(lexicon: Lexicon, word: Word, parts: Parts) -> str | None:
    """How a word's one root changes before its suffix, as FER does in PREFERRED."""
    place = next(i for i, part in enumerate(parts) if part.kind == "root")
    if place == len(parts) - 1:
        return ""
    head, root = "".join(part.letters for part in parts[:place]), parts[place].letters
    stems = (stem for stem in lexicon.writing.stems(root) if word.startswith(head + stem + parts[place + 1].letters[0]))
    return lexicon.writing.respelling(root, max(stems, key=len, default=root))


def new_root(lexicon: Lexicon, before: Word, old: Parts, after: Word, new: Parts) -> str | None:
    """The one thing to say of a change of root. An instruction has no room for two."""
    details = [
        root_respelling(lexicon, after, new),
        "single" if root_respelling(lexicon, before, old) == "double" else "",
        "second" if any(part.is_leading_root for part in new) else "",
    ]
    said = [detail for detail in details if detail != ""] or [""]
    return said[0] if len(said) == 1 else None


def swap(lexicon: Lexicon, before: Word, old: Parts, after: Word, new: Parts) -> Change | None:
    """The one part in which two words differ, if a child could tell which part is meant."""
    places = [i for i, pair in enumerate(zip(old, new, strict=True)) if pair[0] != pair[1]]
    if len(places) != 1 or (gone := old[places[0]]).kind != (part := new[places[0]]).kind:
        return None
    if is_compound(new):
        return Change("swap-compound", part, ("first", "last")[places[0]])
    if count(new, part.kind) > 1:
        return None
    if part.kind == "suffix":
        stems = before.removesuffix(gone.letters), after.removesuffix(part.letters)
        return Change("swap-ending", part, lexicon.writing.respelling(*stems), gone)
    if part.kind == "base" and len(new) == 2:
        affix = next(part for part in new if part.is_affix)
        if affix.kind == "suffix" and spelled_parts(lexicon, before)[-1] != spelled_parts(lexicon, after)[-1]:
            return None  # VASITO and VAQUITA have one suffix, in two forms.
        stem = after.removesuffix(affix.letters) if affix.kind == "suffix" else part.text
        return Change(f"keep-{affix.kind}", affix, lexicon.writing.respelling(part.text, stem))
    if part.kind == "root":
        return Change("swap-root", part, new_root(lexicon, before, old, after, new), gone)
    if part.kind == "prefix":
        is_rest_kept = before.removeprefix(gone.letters) == after.removeprefix(part.letters)
        detail = "root" if part.is_leading_root or gone.is_leading_root else ""
        return Change("swap-prefix", part, detail if is_rest_kept else None, gone)
    return None


@lru_cache(maxsize=1_000)  # Each move asks about the same step in turn.
def change_between(lexicon: Lexicon, before: Word, after: Word) -> Change | None:
    old, new = parts_of(lexicon, before), parts_of(lexicon, after)
    if len(old) == len(new) == 1:
        return None
    if grown := growth(lexicon, before, old, after, new):
        return grown
    if shrunk := growth(lexicon, after, new, before, old):
        if shrunk.name == "add-ending":
            return Change(
                "remove-ending", old[-1], lexicon.writing.respelling(before.removesuffix(old[-1].letters), after)
            )
        return shrunk._replace(name=shrunk.name.replace("add", "remove").replace("join", "split"))
    return swap(lexicon, before, old, after, new) if len(old) == len(new) else None
