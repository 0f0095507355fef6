"""A teacher makes a whole year's book, watches it being made, and downloads it."""

import pytest
from browser.users import settle, visit
from playwright.sync_api import expect
from pypdf import PdfReader

LONG_WAIT_MS = 240_000
NOTE_PROGRESS = """window.said = new Set();
new MutationObserver(() => said.add(document.querySelector("#loading span")?.textContent))
  .observe(document, { subtree: true, childList: true });"""


def test_a_teacher_titles_a_book_and_edits_a_later_week(mouse, page):
    visit(page, "workbook?grade=1&weeks=3&days=2&seed=1")
    page.get_by_label("Title, for the cover").fill("The Owls")
    page.get_by_label("The sheet to show").last.select_option(label="Week 3, day 1: sheet 5")
    expect(page.get_by_role("heading", name="Edit sheet 5")).to_be_visible()
    page.locator("#clue-1").fill("Our own clue.")
    settle(page)
    pages = [one.extract_text() for one in PdfReader(mouse.download("Download PDF").path()).pages]
    assert "The Owls" in pages[0]
    assert "Our own clue." in next(text for text in pages if text.startswith("Week 3, day 1"))


@pytest.mark.parametrize("host", ["site"], scope="session")
def test_the_site_makes_a_whole_book_and_shows_how_it_is_going(mouse, page):
    page.add_init_script(NOTE_PROGRESS)
    page.set_default_timeout(LONG_WAIT_MS)
    page.goto("workbook?grade=1&seed=1")
    page.locator(".opened #preview img").first.wait_for()
    pdf = PdfReader(mouse.download("Download PDF").path())
    assert any(one.extract_text().startswith("Week 36, day 5") for one in pdf.pages[184:194])
    assert {"Making week 20 of 36", "Setting the pages"} <= set(page.evaluate("[...said]"))


def test_a_book_is_made_only_when_asked_for_and_can_be_cancelled_or_replaced(mouse, page):
    page.goto("./")
    page.evaluate("localStorage.clear()")
    visit(page, "workbook")
    page.get_by_label("Weeks", exact=True).fill("52")
    page.get_by_label("Sheets a week").fill("5")
    page.locator("#grade").select_option("5")
    settle(page)
    expect(page.locator("#preview")).to_have_count(0)
    mouse.press("Make the book")
    mouse.press("Cancel")
    expect(page.get_by_role("alert")).to_contain_text("Stopped")

    mouse.press("Make the book")
    page.get_by_label("Weeks", exact=True).fill("2")
    expect(page.locator("#summary")).to_contain_text("10 sheets")
    mouse.press("The next week")
    mouse.press("Week 2, day 3")
    expect(page.get_by_role("heading", name="Edit sheet 8")).to_be_visible()


def test_the_cover_and_the_thumbnails_outlast_edits_and_a_reload(mouse, page):
    def pictures():
        return page.locator("#viewer img").evaluate_all("(all) => all.map((one) => one.getAttribute('src'))")

    visit(page, "workbook?grade=1&weeks=1&days=3&seed=1")
    before = pictures()
    for clue in ("Our own clue.", "Another of our own."):
        page.locator("#clue-1").fill(clue)
        settle(page)
    edited = pictures()
    assert [old == new for old, new in zip(before, edited, strict=True)] == [False, True, True, True, False]
    page.reload()
    settle(page)
    assert pictures() == edited
