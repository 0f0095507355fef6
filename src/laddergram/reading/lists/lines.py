"""Where entries begin and end when that is not at the ends of lines. Each rule rewrites a list as an entry a line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from laddergram.reading.lists.punctuation import (
    CLUE_MARK,
    MARKER,
    is_blank,
    is_list,
    split_clue,
    split_outside,
    tokens,
    unmarked,
)
from laddergram.reading.lists.wording import (
    PART_OF_SPEECH,
    WEEK,
    WORDS,
    is_keyword,
    is_sense,
    is_title,
    is_word_part,
)

LONE_WORD = re.compile(rf"([^\W\d_][\w'\u2019-]*+){PART_OF_SPEECH}?:?")
WORD_THEN_MORE = re.compile(r"\s*+[^\s,:]++(?: [^\s,:]++)?(?:[,\t:]| [-=\u2013] )\s*+\S")
OPEN_LIST = re.compile(r"\w, [\w'\u2019]++, *+$")
CELL = re.compile(r"(?:\d++\.? ++)?\S++(?: \S++)*+")
COMMA, SEMICOLON = re.compile(", "), re.compile(";")


def entry_lines(lines: list[str]) -> list[str]:
    apart = [entry for line in lined_up(lines) for entry in entries_on(line)]
    return with_named_clues(list(unwrapped(with_clues_below(apart))))


def lined_up(lines: list[str]) -> Iterator[str]:
    """The lines, with bars for the empty cells of weeks that only spaces keep side by side, as in a PDF."""
    starts: list[int] = []
    for line in lines:
        cells = [] if "\t" in line else list(CELL.finditer(line))
        if len(cells) > 1 and all(WEEK.search(cell[0]) for cell in cells):
            starts = [cell.start() for cell in cells]
        elif 0 < len(cells) < len(starts):
            nearest = {min(starts, key=lambda start: abs(start - cell.start())): cell[0] for cell in cells}
            if len(nearest) == len(cells) and not WEEK.search(line):
                line = "|".join(nearest.get(start, "") for start in starts)
        yield line


def entries_on(line: str) -> list[str]:
    """The entries of a line that holds several with their clues: "cat,a pet;hen,a bird" or "cat, hen: A bird, dog"."""
    records = [record for record in split_outside(line, SEMICOLON) if not is_blank(record)]
    are_cards = len(records) > 1 and all(WORD_THEN_MORE.match(unmarked(each)) for each in records)
    if are_cards and (not is_list(line) or all(each.count(",") == 1 for each in records)):
        return records
    parts = split_outside(line, COMMA)
    heads = [split_clue(unmarked(part)) for part in parts]
    clued = [
        i
        for i, (head, _, clue) in enumerate(heads)
        if i and len(tokens(head)) == 1 and not is_word_part(head) and (" " in clue or (clue and heads[0][1]))
    ]
    if not clued or "\t" in line or any(is_title(head) for head, _, _ in heads[: clued[0] + 1]):
        return [line]
    is_single = [len(tokens(head)) == 1 for head, _, _ in heads] + [False]
    entries = parts[:1]
    for i, part in enumerate(parts[1:], 1):
        # A clue may have a comma in it, but is not a run of single words.
        is_entry = not CLUE_MARK.search(entries[-1]) or (is_single[i] and (heads[i][1] or not part.endswith(".")))
        entries[-1:] = [entries[-1], part] if is_entry else [f"{entries[-1]}, {part}"]
    return entries


def with_named_clues(lines: list[str]) -> list[str]:
    """Lines such as "Definition: very dry" belong to the word above. The first is its clue."""
    parts = [split_clue(unmarked(line.strip())) for line in lines]
    known = WORDS["clue columns"] | WORDS["sentence columns"]
    names = Counter(head.lower() for head, _, clue in parts if clue and head.lower() in known)
    joined: list[str] = []
    for line, (head, _, clue) in zip(lines, parts, strict=True):
        if names[head.lower()] < 2 or not joined:
            joined.append(line)
        elif lone := LONE_WORD.fullmatch(unmarked(joined[-1].strip())):
            joined[-1] = f"{joined[-1].partition(lone[1])[0]}{lone[1]}: {clue}"
        else:
            joined.append(f"# {line.strip()}")
    return joined


def with_clues_below(lines: list[str]) -> list[str]:
    """Each lone word joined to the line under it, if that is a line of sense for most of them."""
    filled = [i for i, line in enumerate(lines) if not is_blank(line)]
    lone = {i: match[1] for i in filled if (match := LONE_WORD.fullmatch(unmarked(lines[i].strip())))}
    if len(labelled := {i for i in lone if re.search(rf"{PART_OF_SPEECH}:?$", lines[i].strip())}) > 1:
        lone = {i: lone[i] for i in labelled}  # As in a dictionary, where even one word can be a meaning.
    below = {i: j for i, j in pairwise(filled) if i in lone and j not in lone and not is_title(lines[j])}
    senses = [
        i
        for i, j in below.items()
        if i in labelled or (is_sense(lines[j]) and not WORD_THEN_MORE.match(unmarked(lines[j])))
    ]
    if len(senses) < 2 or 2 * len(senses) < len(below) or 2 * len(below) <= len(lone):
        return lines
    joined = dict(enumerate(lines))
    for i, j in below.items():
        joined[i] = f"{lines[i].partition(lone[i])[0]}{lone[i]}: {unmarked(joined.pop(j).strip())}"
    return list(joined.values())


def unwrapped(lines: list[str]) -> Iterator[str]:
    """The lines, with a list or a clue that runs over several made one."""
    for _, run in groupby(lines, is_blank):
        entry, *others = run
        for line in others:
            if OPEN_LIST.search(entry[-60:]) and line.lstrip()[:1].islower() and not CLUE_MARK.search(line[:12]):
                entry += f" {line.strip()}"
            elif continues(entry, line):
                entry += f"; {unmarked(line.strip())}" if MARKER.match(line.strip()) else f" {line.strip()}"
            else:
                yield entry
                entry = line
        yield entry


def continues(entry: str, line: str) -> bool:
    """Whether a line is more of the clue above: it has no clue of its own, and is not set out as that entry is."""
    head, *clue = re.split(r"\t|(?<=\S)\s{3}|:| [-=\u2013] ", unmarked(entry.strip())[:500], maxsplit=1)
    text = line.strip()
    if (
        not clue
        or len(tokens(clue[0])) < 2
        or is_list(re.sub(r"\s\s++|\t", ",", clue[0]))
        or is_keyword(head)
        or len(tokens(head)) > 2
    ):
        return False
    if is_title(head) or is_title(unmarked(text)) or re.search(r"\t|\S\s{3}|:| [-=\u2013] ", unmarked(text)):
        return False
    if MARKER.match(text):
        return not MARKER.match(entry.strip()) and bool(MARKER.match(clue[0].strip()) or is_sense(text))
    is_indented = len(line) - len(line.lstrip(" ")) > len(entry) - len(entry.lstrip()) + 2
    is_cut = not entry.endswith((".", "!", "?")) and text[0].islower() and (text.endswith(".") or is_sense(text))
    return is_indented or is_cut
