"""/worksheets, as a teacher uses it."""

import json
import re
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from browser.users import answers, browse, give_file, preview, settle, visit
from layouts import CHAIN, LIST, PARTS, PICTURES
from playwright.sync_api import expect
from pypdf import PdfReader

from laddergram import create_app, make_sheets, save_sheets
from laddergram.web.app import DOCUMENT_PAGES


def pages_of(pdf):
    return ["".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def test_a_week_with_its_keys_is_two_clicks_from_the_first_page(mouse, page):
    visit(page, "")
    page.evaluate("localStorage.clear()")
    mouse.follow("Worksheets")
    download = mouse.download("Download PDF")
    keys = [sheet for sheet in PdfReader(download.path()).pages if "Answer key" in sheet.extract_text()]
    assert (download.suggested_filename, len(keys)) == ("grade-3-word-ladders-medium-help.pdf", 5)


def test_the_preview_follows_each_change(editor):
    for change in (
        lambda: editor.locator("#grade").select_option("2"),
        lambda: editor.get_by_label("Rungs").fill("3"),
        lambda: editor.get_by_label("Help").select_option("high"),
        lambda: editor.get_by_label("Large print").check(),
        lambda: editor.get_by_label("Show the key").check(),
    ):
        before = preview(editor).get_attribute("src")
        change()
        expect(preview(editor)).not_to_have_attribute("src", before)
    expect(answers(editor)).to_have_count(3)
    expect(preview(editor)).to_have_accessible_name(re.compile("the key to sheet 1"))
    assert preview(editor).evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)") > 500
    editor.get_by_label("Show the key").uncheck()


def test_edits_are_checked_beside_the_rung_and_saved_and_opened_again(keyboard, editor, tmp_path):
    word, before = answers(editor).nth(1).inner_text(), preview(editor).get_attribute("src")
    keyboard.write("Title", "My <b>day ")
    keyboard.write("Clue 2", f"Say {word}.")
    expect(editor.locator("#editor ol > li").nth(1)).to_contain_text(f"The clue gives {word.upper()} away")
    expect(editor.get_by_label("Clue 2")).to_be_focused()
    expect(editor.get_by_label("Sheet 1 (needs a look)")).to_be_checked()
    expect(preview(editor)).not_to_have_attribute("src", before)
    keyboard.press(f"Other clue for {word}")
    expect(editor.locator("#findings-2")).to_be_empty()
    clue = editor.get_by_label("Clue 2").input_value()

    keyboard.download("Save a copy").save_as(tmp_path / "week.json")
    keyboard.press("New ladders")
    expect(editor.get_by_label("Title")).not_to_have_value("My <b>day ")
    keyboard.upload("Open a saved copy", tmp_path / "week.json")
    expect(editor.get_by_label("Title")).to_have_value("My <b>day ")
    expect(editor.get_by_label("Clue 2")).to_have_value(clue)


def test_one_sheet_gets_a_different_ladder_and_the_others_stay(user, editor):
    first = answers(editor).all_inner_texts()
    user.choose_sheet_two()
    expect(editor.locator("#editor-heading")).to_have_text("Edit sheet 2")
    second = editor.locator("#editor").text_content()
    user.press("A different ladder")
    expect(editor.locator("#editor")).not_to_have_text(second)
    editor.get_by_role("radio", name="Sheet 1").check()
    expect(answers(editor)).to_have_text(first)


def test_a_list_is_pasted_or_uploaded(keyboard, editor, tmp_path):
    keyboard.write("Paste the words", "ship\nshop")
    expect(editor.locator("#notes")).to_contain_text("Read 2 words: ship, shop.")
    (tmp_path / "list.txt").write_text("Week 4\nrain: It is wet\ncan't: Is not able to\n", "utf-16")
    keyboard.upload("Or upload the list", tmp_path / "list.txt")
    expect(editor.locator("#notes li")).to_contain_text(["rain, can't", "'Week 4' as a heading", "can't"])
    expect(editor.get_by_label("for rain").last).to_have_value("It is wet")


def test_an_error_leaves_everything_typed_and_goes_when_it_is_past(mouse, editor):
    editor.get_by_label("Title").fill("Mine")
    editor.get_by_label("Start word", exact=True).fill("c4t")
    expect(editor.get_by_role("alert")).to_contain_text("not all letters")
    expect(editor.get_by_label("Start word", exact=True)).to_have_value("c4t")
    editor.get_by_label("Start word", exact=True).fill("")
    expect(editor.get_by_role("alert")).to_be_empty()

    give_file(editor, "Or upload the list", "big.txt", b"a" * 1_100_000)
    expect(editor.get_by_role("alert")).to_contain_text("limit of 1 MB")
    assert "Mine" in mouse.download("Plain text").path().read_text()


def test_changes_made_while_an_answer_is_awaited_are_kept_and_go_in_one_request(editor):
    editor.evaluate("network.hold()")
    for paper in ("a4", "letter", "a4", "letter", "a4"):
        editor.locator("#paper").select_option(paper)
        editor.get_by_label("Title").fill(f"On {paper}")
        editor.get_by_label("Large print").click()
    editor.evaluate("network.letGo()")
    settle(editor)
    assert editor.evaluate("network.count") == 2
    expect(editor.get_by_label("Title")).to_have_value("On a4")
    expect(editor.locator("#paper")).to_have_value("a4")


def test_emoji_and_symbols_in_a_clue_print(mouse, editor):
    editor.get_by_label("Clue 1").fill("A \u2605, a \u2764 and a \U0001f436")
    assert set("\u2605\u2764\U0001f436") <= set(pages_of(mouse.download("Download PDF").path())[0])


def test_one_seed_gives_the_pdf_of_the_command_in_whatever_order_the_controls_are_set(mouse, editor, run, tmp_path):
    for label, value in (("Set number", "7"), ("Rungs", "9"), ("Sheets", "3")):
        editor.locator(".settings label").get_by_label(label).first.fill(value)
        settle(editor)
    run("worksheet", "--grade", 1, "--count", 3, "--rungs", 9, "--seed", 7, "-o", tmp_path / "command.pdf")
    pdf = mouse.download("Download PDF").path()
    assert pages_of(pdf) == pages_of(tmp_path / "command.pdf")
    assert PdfReader(pdf).root_object["/MarkInfo"]["/Marked"]


def test_a_download_waits_for_the_preview_and_holds_what_it_shows(mouse, editor):
    editor.evaluate("network.hold()")
    editor.locator("#grade").select_option("4")
    with editor.expect_download() as download:
        mouse.press("Save a copy")
        editor.evaluate("network.letGo()")
    rungs = json.loads(download.value.path().read_text())["sheets"][0]["rungs"]
    expect(answers(editor)).to_have_text([rung["word"] for rung in rungs])
    expect(answers(editor)).to_have_text(make_sheets(grade=4, rungs=2, seed=1)[0].words[1:])


def test_a_saved_file_brings_back_its_settings_and_its_list(mouse, editor):
    editor.get_by_label("Paste the words").fill("ship: It floats\nshop")
    editor.get_by_label("Help").select_option("low")
    file = mouse.download("Save a copy").path().read_bytes()
    editor.get_by_label("Paste the words").clear()
    editor.get_by_label("Help").select_option("high")
    editor.get_by_label("Rungs").fill("4")
    give_file(editor, "Open a saved copy", "week.json", file)
    for label, value in {
        "Paste the words": "ship: It floats\nshop",
        "Help": "low",
        "Rungs": "2",
        "Set number": "1",
    }.items():
        expect(editor.get_by_label(label)).to_have_value(value)


def test_faults_and_words_left_out_stay_in_sight_beside_download(phone, editor):
    editor.get_by_label("Paste the words").fill("ship\nice cream\nshop")
    settle(editor)
    editor.get_by_label("Title").fill("\u732b")
    settle(editor)
    editor.locator("#editor li").last.scroll_into_view_if_needed()
    expect(editor.locator("#faults")).to_contain_text("Sheet 1: Our fonts have no")
    expect(editor.locator("#notes")).to_contain_text("'ice cream' was not placed")
    for part in ("#pdf", "#report"):
        expect(editor.locator(part)).to_be_in_viewport(ratio=1)


def test_all_three_levels_of_help_come_in_one_download(mouse, editor):
    download = mouse.download("Download all three levels")
    assert download.suggested_filename == "grade-1-word-ladders-three-levels-of-help.zip"
    with ZipFile(download.path()) as files:
        assert files.namelist() == [f"grade-1-word-ladders-{level}-help.pdf" for level in ("high", "medium", "low")]
        assert len({pages_of(BytesIO(files.read(name)))[0] for name in files.namelist()}) == 3


def test_pictures_come_as_png_at_the_size_for_print(mouse, editor):
    with ZipFile(mouse.download("Pictures").path()) as files:
        pictures = [files.read(name) for name in files.namelist()]
    assert {(data[1:4], int.from_bytes(data[16:20])) for data in pictures} == {(b"PNG", 8.5 * 150)}
    assert len(set(pictures)) == 4


def test_a_double_tap_saves_one_file(touch, editor):
    downloads = []
    editor.on("download", on_download := lambda download: downloads.append(download))
    touch.double_tap("Plain text", gap_ms=250)
    last = touch.download("Download PDF")
    editor.remove_listener("download", on_download)
    assert downloads[1:] == [last]


def test_every_layout_prints_the_same_text_on_the_same_pages_as_the_library(mouse, editor, tmp_path):
    for name in ("all.json", "all.pdf"):
        save_sheets([PICTURES, CHAIN, PARTS, *LIST], tmp_path / name)
    give_file(editor, "Open a saved copy", "all.json", (tmp_path / "all.json").read_bytes())
    assert preview(editor).evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)") > 500
    assert pages_of(mouse.download("Download PDF").path()) == pages_of(tmp_path / "all.pdf")


@pytest.mark.parametrize("kind", [name for name in DOCUMENT_PAGES if name != "worksheets"])
def test_each_other_page_of_sheets_gives_the_pdf_that_the_library_does(mouse, page, kind):
    settings = "seed=1&weeks=2" if kind == "workbook" else "seed=1"
    browse(page, f"{kind}?{settings}")
    expected = create_app().test_client().get(f"/{kind}?{settings}&action=download-pdf").data
    assert pages_of(mouse.download("Download PDF").path()) == pages_of(BytesIO(expected))


def test_notes_are_dismissed_a_chosen_file_is_named_and_the_preview_zooms(mouse, editor):
    expect(editor.locator("label[data-chosen='small.json']")).to_be_visible()
    expect(editor.locator("#notes li")).to_be_visible()
    mouse.press("Dismiss these notes")
    expect(editor.locator("#notes li")).to_be_hidden()
    width = preview(editor).bounding_box()["width"]
    mouse.press("Zoom in")
    assert preview(editor).bounding_box()["width"] > 1.5 * width
    editor.keyboard.press("Escape")
    assert preview(editor).bounding_box()["width"] == width


def test_an_editor_changes_a_puzzles_first_clue_and_gets_it_as_svg(mouse, page):
    browse(page, "puzzles?seed=1&count=1&no_key=1&width=60")
    page.locator("#clue-0").fill("My own clue")
    settle(page)
    assert "My own clue" in mouse.download("Plain text").path().read_text()
    picture = ElementTree.parse(mouse.download("SVG").path()).getroot()
    assert float(picture.get("width").removesuffix("pt")) == pytest.approx(60 * 72 / 25.4, abs=1)


# Stands in for a computer with a mouse and a PDF viewer: it loads the frame, and notes what is printed.
PDF_VIEWER = """() => {
    Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
    window.matchMedia = () => ({ matches: false });
    const [files, addressOf] = [new Map(), URL.createObjectURL];
    URL.createObjectURL = (file) => [addressOf(file)].find((address) => files.set(address, file));
    Object.defineProperties(HTMLIFrameElement.prototype, {
        src: { set(to) { this.file = files.get(to); queueMicrotask(() => this.dispatchEvent(new Event("load"))); } },
        contentWindow: { get() { return { print: () => (window.printed = this.file) }; } },
    });
}"""


def test_print_saves_the_edited_sheets_on_a_tablet_and_hands_them_to_a_computers_viewer(mouse, editor):
    editor.locator("#clue-1").fill("Our own clue.")
    assert "Ourownclue." in pages_of(mouse.download(re.compile("^Print$")).path())[0]
    editor.evaluate(PDF_VIEWER)
    mouse.press(re.compile("^Print$"))
    settle(editor)
    expect(editor.locator("#printing")).to_be_attached()
    printed = bytes(editor.evaluate("async () => [...new Uint8Array(await printed.arrayBuffer())]"))
    assert "Ourownclue." in pages_of(BytesIO(printed))[0]
    editor.reload()
    settle(editor)
