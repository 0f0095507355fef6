"""/worksheets, as a teacher uses it."""

import pytest
from browser.users import HeldRequests, MouseUser, settle
from playwright.sync_api import expect
from pypdf import PdfReader

SMALL = "/worksheets?grade=1&count=2&rungs=2&seed=1&no_key=1"


@pytest.fixture
def desk(page):
    page.goto(SMALL)
    return page


def preview(page):
    return page.locator("#preview img").first


def answers(page):
    return page.locator("#editor li strong")


def test_a_week_with_its_keys_is_two_clicks_from_the_first_page(mouse, page):
    page.goto("/")
    mouse.follow("Worksheets")
    download = mouse.download("Download the PDF")
    keys = [sheet for sheet in PdfReader(download.path()).pages if "Answer key" in sheet.extract_text()]
    assert (download.suggested_filename, len(keys)) == ("word-ladders.pdf", 5)


def test_the_preview_follows_each_change(desk):
    for change in (
        lambda: desk.get_by_label("Grade").select_option("2"),
        lambda: desk.get_by_label("Rungs").fill("3"),
        lambda: desk.get_by_label("Help").select_option("high"),
        lambda: desk.get_by_label("Large print").check(),
    ):
        before = preview(desk).get_attribute("src")
        change()
        expect(preview(desk)).not_to_have_attribute("src", before)
    expect(answers(desk)).to_have_count(3)


def test_edits_are_checked_beside_the_rung_and_saved_and_opened_again(keyboard, desk, tmp_path):
    word, before = answers(desk).nth(1).inner_text(), preview(desk).get_attribute("src")
    keyboard.write("Title", "My <b>day ")
    keyboard.write("Clue 2", f"Say {word}.")
    expect(desk.locator("#editor ol > li").nth(1)).to_contain_text(f"The clue gives {word.upper()} away")
    expect(desk.get_by_label("Clue 2")).to_be_focused()
    expect(desk.get_by_label("Day 1 (needs a look)")).to_be_checked()
    expect(preview(desk)).not_to_have_attribute("src", before)
    keyboard.press(f"Other clue for {word}")
    expect(desk.locator("#findings-2")).to_be_empty()
    clue = desk.get_by_label("Clue 2").input_value()

    keyboard.download("Download the sheet file").save_as(tmp_path / "week.json")
    desk.goto("/worksheets?count=1&rungs=1&no_key=1")
    keyboard.upload("Open a sheet file", tmp_path / "week.json")
    expect(desk.get_by_label("Title")).to_have_value("My <b>day ")
    expect(desk.get_by_label("Clue 2")).to_have_value(clue)


def test_one_day_gets_a_different_ladder_and_the_others_stay(user, desk):
    first = answers(desk).all_inner_texts()
    user.choose_day_two()
    expect(desk.locator("#editor-heading")).to_have_text("Edit day 2")
    second = desk.locator("#editor").text_content()
    user.press("A different ladder")
    expect(desk.locator("#editor")).not_to_have_text(second)
    desk.get_by_role("radio", name="Day 1").check()
    expect(answers(desk)).to_have_text(first)


def test_a_list_is_pasted_or_uploaded(keyboard, desk, tmp_path):
    keyboard.write("Paste the words", "ship\nshop")
    expect(desk.locator("#notes")).to_contain_text("Read 2 words: ship, shop.")
    (tmp_path / "list.txt").write_text("Week 4\nrain: It is wet\ncan't: Is not able to\n", "utf-16")
    keyboard.upload("Or upload the list", tmp_path / "list.txt")
    expect(desk.locator("#notes li")).to_contain_text(["rain, can't", "'Week 4' as a heading", "was not placed"])
    expect(desk.get_by_label("for rain").last).to_have_value("It is wet")


def test_an_error_leaves_everything_typed_and_goes_when_it_is_past(mouse, desk):
    desk.get_by_label("Title").fill("Mine")
    desk.get_by_label("Start word").fill("c4t")
    expect(desk.get_by_role("alert")).to_contain_text("not all letters")
    expect(desk.get_by_label("Start word")).to_have_value("c4t")
    desk.get_by_label("Start word").fill("")
    expect(desk.get_by_role("alert")).to_be_empty()

    too_large = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"a" * 1_100_000}
    desk.get_by_label("Or upload the list").set_input_files(too_large)
    expect(desk.get_by_role("alert")).to_contain_text("limit of 1 MB")
    assert "Mine" in mouse.download("Plain text").path().read_text()
    expect(desk.get_by_role("alert")).to_be_empty()


def test_changes_made_while_an_answer_is_awaited_are_kept_and_go_in_one_request(desk):
    network = HeldRequests(desk, "**/worksheets")
    for paper in ("a4", "letter", "a4", "letter", "a4"):
        desk.get_by_label("Paper").select_option(paper)
        desk.get_by_label("Title").fill(f"On {paper}")
        desk.get_by_label("Large print").click()
    network.let_go()
    settle(desk)
    assert network.count == 2
    expect(desk.get_by_label("Title")).to_have_value("On a4")
    expect(desk.get_by_label("Paper")).to_have_value("a4")


def test_without_javascript_enter_updates_the_preview_and_the_pdf_has_the_edit(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(SMALL)
    page.get_by_label("Title").fill("No script")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert "No script" in PdfReader(MouseUser(page).download("Download the PDF").path()).pages[0].extract_text()
