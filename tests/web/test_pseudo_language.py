"""All that a page shows comes from the catalogue, but for data: words, clues, titles, labels and what was typed."""

import re
from datetime import date
from pathlib import Path

import lxml.html
import pytest
from flask import render_template
from jinja2 import ChoiceLoader, PackageLoader
from pseudo import accented, installed, stray_english
from web.visitor import Page, sheet_file, upload, visit

from laddergram import create_app
from laddergram.browser.bridge import site_app
from laddergram.game.clued_daily import clued_daily_of
from laddergram.game.daily import daily_of
from laddergram.languages.loading import load_lexicon
from laddergram.reading.lessons import sequence_title, skills
from laddergram.web.app import STATIC
from laddergram.words.varieties import varieties

SHOWN_ATTRIBUTES = "//@aria-label | //@alt | //@title | //@placeholder | //@data-name | //@data-usual | //@label"
SENTENCES_FOR_SCRIPTS = "//*[@id='sentences']/@*[starts-with(name(), 'data-')]"
# Elements that hold words or data alone. A sentence in any other is checked.
DATA_ELEMENTS = (
    "//*[@class='box' or starts-with(@class, 'box ') or @class='tiles' or @class='graphemes' or @data-letter]",
    "//*[@translate='no'] | //svg | //textarea[@name] | //*[@id='credit' or @id='current']",
    "//select[@name='theme' or @name='skill' or @name='lesson']//option[@value!='']",
    "//*[@id='grid']/div//*[self::summary or @class='aside']",
)
INSTRUCTIONS = "//*[@id='instruction'] | //*[@id='editor']//li//*[@class='aside']"
PART_OR_MEANING = re.compile(r'"[^"]*"|\b[a-z]+-(?!\w)|(?<!\w)-[a-z]+')  # They are data.
NAMES = ["Laddergram", *(name for known in varieties().values() for name in (known.name, known.tag))]
STAGES = [text for known in varieties().values() for stage in known.stages for text in (stage.name, stage.short)]
SEQUENCES = [*(sequence_title(load_lexicon(), name) for name in load_lexicon().sequences), "s a t p i n m d"]
TODAY = date(2026, 12, 20)
SMALL = {"count": "2", "rungs": "2", "seed": "1"}


@pytest.fixture(scope="module")
def client():
    with installed():
        client = create_app().test_client()
        client.environ_base["HTTP_LADDERGRAM_TODAY"] = str(TODAY)
        yield client


def texts_in(value):
    if isinstance(value, dict):
        return texts_in([inner for key, inner in value.items() if key not in ("instruction", "moves")])
    return [text for item in value for text in texts_in(item)] if isinstance(value, list) else [str(value)]


def english_on(html, data=()):
    tree = lxml.html.fromstring(html)
    attributes = [re.sub(r"\{\w+\}", "", text) for text in tree.xpath(f"{SHOWN_ATTRIBUTES} | {SENTENCES_FOR_SCRIPTS}")]
    for element in tree.xpath(" | ".join(DATA_ELEMENTS)):
        element.drop_tree()
    for instruction in tree.xpath(INSTRUCTIONS):
        instruction.text = PART_OR_MEANING.sub("", instruction.text or "")
    text = re.sub(r"http://\S+", "", " ".join([*tree.itertext(), *attributes]))
    # A ladder's words are shown in capitals.
    return sorted({word for word in stray_english(text, [*NAMES, *STAGES, *data]) if not word.isupper()})


def english_on_document(page, data=()):
    sheets = page.sheets if page.tree.forms and page.fields()["sheets"] else []
    return english_on(page.response.text, [*texts_in(sheets), *data])


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/nowhere",
        "/pupil/",
        "/practice",
        "/practice?language=en-GB",
        "/practice?grade=9",
        "/practice?grade=2&seed=x",
        "/practice?grade=2&seed=1&words=zzz",
        "/play?archive=",
        "/play?archive=1",
        "/play?daily=1",
        "/play?date=2026-12-20&start=tree&goal=fire&action=ask-to-give-up",
        "/play?date=2026-12-20&start=tree&goal=fire&gave_up=1&retry=1&clued=1",
        "/play?start=cat&goal=dog&played=cot&hint=1&hints=1",
        "/play?start=cat&goal=dog&guess=zzz",
        "/play?start=cat&goal=dog&guess=dog",
        "/play?start=cat&goal=dog&action=undo",
        "/play?start=cat&goal=dog&played=bat-cat-cot-dot-dog&hints=2",
        "/play?start=cat&goal=coats&insert_delete=1&played=coat-cot",
        "/play?start=cat&goal=horse",
        "/play?length=30&level=hard",
        "/solve",
        "/solve?start=cold&goal=warm",
        "/solve?start=cat&goal=horse",
        "/solve?start=cat&goal=horse&insert_delete=1",
        "/solve?start=cqt&goal=dqg&dict=kids",
        "/solve?start=ocean&goal=water",
        "/solve?start=cat&goal=dog&avoid=cat",
        "/solve?start=1&goal=dog",
    ],
)
def test_a_page_of_games_has_no_stray_english(client, address):
    topics = [daily_of(TODAY.replace(day=day)).topic for day in (19, 20)]
    assert english_on(visit(client, address).response.text, [*topics, "x"]) == []


@pytest.mark.parametrize("more", [{}, {"action": "hint"}, {"guess": "zzz"}])
def test_a_climb_has_no_stray_english(client, more):
    page = visit(client, "/practice", grade="2", seed="1", **more)
    assert english_on(page.response.text, [page.text("clue"), page.text("current"), "zzz"]) == []


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"language": "en-GB", "show_key": "1"},
        {"grade": "K", "no_key": "1"},
        {"clue_1": "", "title": ""},
        {"words": "ship\nshop\nxylophone"},
        {"start": "orange"},
        {"count": "99"},
        {"rungs": "1.5"},
        {"title": "1" * 101},
        {"sheets": "1"},
        {"sheet_file": b""},
        {"list_file": b"Week 1\nship\nshop\nWeek 2\nrain\ntrain"},
    ],
    ids=str,
)
def test_the_worksheets_page_has_no_stray_english(client, no_preview, change):
    sent = {name: upload(value, "1") if isinstance(value, bytes) else value for name, value in change.items()}
    page = visit(client, "/worksheets", **SMALL).send(**sent)
    keys_of_the_file = ["title"] if "title" in change else []  # An error names a key as the file spells it.
    assert english_on_document(page, ["ship shop xylophone rain train week", *keys_of_the_file]) == []


def test_an_opened_file_and_its_preview_have_no_stray_english(client):
    page = visit(client, "/worksheets", **SMALL).send(sheet_file=sheet_file(), avoid_file=sheet_file())
    assert english_on_document(page, ["saved.json", page.sheets[0]["rungs"][0]["instruction"]]) == []


@pytest.mark.parametrize("change", [{}, {"sequence": "ufli"}, {"sequence": "own"}, {"focus": "1"}], ids=str)
def test_the_phonics_page_has_no_stray_english(client, no_preview, change):
    page = visit(client, "/phonics", **SMALL).send(**change)
    lexicon = load_lexicon()
    labels = [skill.label for skill in skills(lexicon).values()]
    assert english_on_document(page, [*labels, *lexicon.graphemes, *SEQUENCES]) == []


@pytest.mark.parametrize("change", [{}, {"weeks": "99"}, {"avoided": "cat cot0"}], ids=str)
def test_the_workbook_page_has_no_stray_english(client, no_preview, change):
    page = visit(client, "/workbook", weeks="1", days="2", seed="1").send(**change)
    assert english_on_document(page, SEQUENCES) == []


@pytest.mark.parametrize("template", ["shell.html", "licences.html"])
def test_the_sites_own_pages_have_no_stray_english(client, template):
    app = site_app()
    app.jinja_env.loader = ChoiceLoader([app.jinja_env.loader, PackageLoader("laddergram.browser")])
    with app.test_request_context("/play/"):
        assert english_on(render_template(template)) == []


def test_the_check_finds_english_in_text_and_in_attributes():
    assert english_on(f"<p aria-label='Close'>{accented('Next')} rung</p>") == ["Close", "rung"]


def test_a_users_text_in_a_translated_sentence_stays_text(client):
    page = Page(client, client.get("/worksheets", query_string={"count": "<b>%s{n}"}))
    assert ("'<b>%s{n}'" in page.text("alert"), page.tree.xpath("//*[@id='alert']/*")) == (True, [])


def test_no_script_or_style_holds_a_sentence():
    sentence = re.compile(r"""["`'][A-Z][a-z]+(?: \S|[.:\\])""")
    files = [*STATIC.glob("*.js"), *STATIC.glob("*.css"), *(Path(__file__).parents[2] / "site/loader").glob("*.js")]
    code = {file.name: re.sub(r"// .*|/\*.*?\*/", "", file.read_text(encoding="utf-8")) for file in files}
    assert [name for name, text in code.items() if sentence.search(text)] == []


def test_the_page_of_puzzles_has_no_stray_english(client):
    page = visit(client, "/puzzles", count="2", seed="1", shuffle="1").send(clue_0="", clue_1="")
    assert english_on_document(page) == []


@pytest.mark.parametrize("more", ["", "&hints=1&guess=zzz", "&gave_up=1", "&archive="])
def test_the_clued_daily_has_no_stray_english(client, more):
    puzzle = clued_daily_of(load_lexicon(), TODAY)
    html = visit(client, f"/play?daily=clued{more}").response.text
    assert english_on(html, [puzzle.title, *puzzle.clues]) == []
