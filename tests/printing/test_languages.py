"""All that we print comes through the catalogue, in the sheets' language. The rest is the sheets' own."""

from dataclasses import replace

import pseudo
import pytest
from american import LEXICON
from layouts import ALSO, CHAIN, LIST, PARTS, PICTURES, SHORT, STEP, chain
from printed import as_text, figures, pdf, pieces

from laddergram import LaddergramError, Rung, Sheet, make_chains, make_list_sheets, make_sheets, make_workbook
from laddergram.printing.style import SUPPORTS, Style
from laddergram.publishing import example_for
from laddergram.text.catalogues import translated

DUMP = Rung("dump", ("change-first",), "Change the first letter.", "Tip out.")
CLUED = Sheet("", "3", "jump", (DUMP,))
LONG = replace(CLUED, rungs=(DUMP, *[STEP] * 15))
EVERY_STEP = chain(
    *("top:t o p", "stop:s t o p", "stops:s t o p s", "stop:s t o p", "top:t o p", "tap:t a p", "trap:t r a p"),
    *("tap:t a p", "tape:t a_e p", "type:t y_e p", "tape:t a_e p", "tap:t a p", "tat:t a t", "pat:p a t", "dog:d o g"),
)


def book(*sheets):
    """Two days of a week, and a sheet that has no week."""
    days = [replace(sheet, book="Mine", week=1, day=day) for day, sheet in enumerate(sheets * 2, 1)]
    return [*days, replace(sheets[0], book="Mine")]


DOCUMENTS = {
    "clued": [LONG, PARTS],
    "pictures": [PICTURES],
    "chains": [CHAIN, EVERY_STEP],
    "list": LIST,
    "list with no ladder": [replace(SHORT, rungs=(), also=ALSO)],
    "list word on a sheet of its own": [replace(CLUED, rungs=(replace(DUMP, list_word=True),))],
    "book": book(CLUED, PARTS),
    "book of pictures": book(PICTURES),
    "book of chains": book(CHAIN),
}


@pytest.fixture
def pseudo_language():
    with pseudo.installed():
        yield


def own_texts(sheets):
    """What a sheet holds, and so is not ours to translate when it is printed."""
    if sheets[0].book:
        sheets = [*sheets, example_for(sheets[0])]
        yield from ("Grade", "Kindergarten")  # The names of classes are data.
    for sheet in sheets:
        yield from (sheet.title, sheet.book, sheet.skill, *sheet.words, *sheet.word_bank)
        yield from (text for row in sheet.rows for text in (row.word, row.clue))
        yield from (text for rung in sheet.rungs for text in (rung.instruction, *rung.parts))
        yield from (text for pair in sheet.meanings for text in pair)
        if sheet.kind.is_chain:  # A script has a sentence for the start word, and names tiles and sounds.
            yield from (clue.text for clue in LEXICON[sheet.start].clues)
            yield from (box[0] for boxes in sheet.boxes for box in boxes)


def bookmarks(outline):
    return [title for item in outline for title in (bookmarks(item) if isinstance(item, list) else [item.title])]


def stray_english(sheets, **style):
    reader = pdf(*sheets, **style)
    pages = [text for page in reader.pages for text, *_ in pieces(page)]
    printed = [*pages, *figures(reader), *bookmarks(reader.outline), reader.metadata.title]
    own = list(own_texts(sheets))
    words = pseudo.stray_english(" ".join([*printed, as_text(sheets, Style(**style))]), own)
    # A PDF's boxes read back as runs of their letters.
    boxed = " ".join(word for sheet in sheets for word in [*sheet.words, *(also.word for also in sheet.also)])
    return sorted({word for word in words if len(word) > 1 and word not in boxed})


@pytest.mark.parametrize("name", DOCUMENTS)
def test_no_english_is_printed_but_the_sheets_own(pseudo_language, name):
    for support, keys in zip(SUPPORTS, ("full", "compact", None), strict=True):
        assert stray_english(DOCUMENTS[name], support=support, keys=keys, key=bool(keys)) == []


def test_nor_in_a_script(pseudo_language):
    assert stray_english([EVERY_STEP, EVERY_STEP], script=True) == []


def test_english_would_be_noticed():
    assert {"Name", "Boxes", "Answer", "Page"} <= set(stray_english([LONG]))


def test_a_refusal_to_print_can_be_translated(pseudo_language):
    with pytest.raises(LaddergramError) as refusal:
        pdf(replace(CLUED, rungs=(replace(DUMP, clue="\x00"),)))
    said = translated(refusal.value.message, "es")
    assert pseudo.stray_english(said, ["U x", "plain text"]) == []


def test_a_pdf_declares_its_sheets_language():
    assert pdf(replace(CLUED, language="en-GB")).root_object["/Lang"] == "en-GB"


def test_a_british_sheet_keeps_its_own_words_inside_our_sentences():
    sheet = Sheet(
        "Color {a} Cookie", "3", "gray", (Rung("cookie", (), "Go.", "Yum.", list_word=True),), language="en-GB"
    )
    reader, text = pdf(sheet), as_text([sheet], Style())
    assert {"The start word is gray", "cookie, from the spelling list"} <= set(figures(reader))
    assert "Answer key: Color {a} Cookie" in bookmarks(reader.outline)
    assert "Answer key: Color {a} Cookie\n\nStart word: gray\n  1. cookie (spelling list)" in text


def ours_and_data(sheets):
    """Clues, and the titles and labels in a language's folder, are data. An instruction or a title of ours is not."""
    in_data = [pair.title for theme in LEXICON.themes.values() for pair in theme.pairs]
    in_data += [joke.title for joke in LEXICON.jokes()]
    ours = {text for sheet in sheets for text in (sheet.title, sheet.book, *(rung.instruction for rung in sheet.rungs))}
    words = [text for sheet in sheets for text in (*sheet.words, sheet.skill, *(text for _, text in sheet.meanings))]
    words += [letter for word in words for letter in word if letter * 2 in word]  # As in "Double the final t".
    return ours.difference(in_data), [
        *words,
        *(name.strip("-") for name in LEXICON.meanings),
        *LEXICON.meanings.values(),
        "Grade",
        "Kindergarten",
    ]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "make",
    [
        lambda: make_sheets(grade=4, start="play", seed=1),
        lambda: make_sheets(pictures=True, seed=1),
        lambda: make_chains(skill="digraphs", seed=1),
        lambda: make_list_sheets(["light", "night", "can't", "zzyzx"], count=2, seed=1)[0],
        lambda: make_workbook(grade=2, weeks=1, seed=1),
    ],
    ids=["clued", "pictures", "chain", "list", "book"],
)
def test_the_titles_and_instructions_that_we_make_are_in_the_sheets_language(pseudo_language, make):
    sheets = make()
    ours, data = ours_and_data([*sheets, example_for(sheets[0])])
    assert pseudo.stray_english(" ".join(ours), data) == []
