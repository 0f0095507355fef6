"""A teacher's sheets are a document: it is kept, and whatever replaces it can be undone."""

import pytest
from browser.users import answers, give_file, open_sheets, settle, small_file, visit
from playwright.sync_api import expect

from laddergram import make_sheets, save_sheets

REPLACEMENTS = {
    "grade": lambda editor: editor.locator("#grade").select_option("4"),
    "seed": lambda editor: editor.get_by_label("Set number").fill("9"),
    "rungs": lambda editor: editor.get_by_label("Rungs").fill("3"),
    "list": lambda editor: editor.get_by_label("Paste the words").fill("ship, shop"),
    "new ladders": lambda editor: editor.get_by_role("button", name="New ladders").click(),
    "other ladder": lambda editor: editor.get_by_role("button", name="A different ladder").click(),
    "file": lambda editor: give_file(editor, "Open a saved copy", "other.json", small_file()),
}


def title(page):
    return page.get_by_label("Title")


def show_sheet(page, number):
    page.get_by_role("radio", name=f"Sheet {number}").check()
    expect(page.locator("#editor-heading")).to_have_text(f"Edit sheet {number}")


@pytest.mark.parametrize("way", REPLACEMENTS)
def test_whatever_replaces_edited_sheets_is_undone_in_one_click(mouse, editor, way):
    before = answers(editor).all_inner_texts()
    title(editor).fill("Mine")
    REPLACEMENTS[way](editor)
    expect(title(editor)).not_to_have_value("Mine")
    mouse.press("Undo")
    expect(title(editor)).to_have_value("Mine")
    expect(answers(editor)).to_have_text(before)
    for name, value in {"grade": "1", "seed": "1", "rungs": "2", "words": ""}.items():
        expect(editor.locator(f"#{name}")).to_have_value(value)


def test_a_number_typed_slowly_is_one_change_and_undo_can_be_redone(mouse, editor):
    title(editor).fill("Mine")
    editor.get_by_label("Rungs").fill("1")
    expect(answers(editor)).to_have_count(1)
    editor.keyboard.type("0")
    expect(answers(editor)).to_have_count(10)
    mouse.press("Undo")
    expect(title(editor)).to_have_value("Mine")
    mouse.press("Redo")
    expect(answers(editor)).to_have_count(10)


def test_fewer_sheets_and_then_more_drop_nothing(editor):
    show_sheet(editor, 2)
    title(editor).fill("Mine")
    editor.locator("#count").fill("1")
    expect(editor.get_by_role("radio")).to_have_count(1)
    editor.keyboard.type("0")
    expect(editor.get_by_role("radio")).to_have_count(10)
    show_sheet(editor, 2)
    expect(title(editor)).to_have_value("Mine")


def test_a_change_to_the_list_that_leaves_its_words_remakes_nothing(editor):
    editor.get_by_label("Paste the words").fill("ship, shop")
    settle(editor)
    title(editor).fill("Mine")
    editor.get_by_label("Paste the words").fill("Week 4\n1. ship: It floats\n2. shop\n")
    expect(editor.get_by_label("for ship").last).to_have_value("It floats")
    expect(title(editor)).to_have_value("Mine")


def test_other_clue_comes_round_to_her_own(user, editor, tmp_path):
    save_sheets(make_sheets(ladder=["from", "frog"], grade=1), tmp_path / "frog.json")  # Neither clue has a rival.
    give_file(editor, "Open a saved copy", "frog.json", (tmp_path / "frog.json").read_bytes())
    expect(answers(editor)).to_have_text(["frog"], ignore_case=True)
    clue, shown = editor.get_by_label("Clue 1"), []
    clue.fill("Mine.")
    for _ in range(3):
        user.press("Other clue")
        settle(editor)
        shown.append(clue.input_value())
    assert (len(set(shown)), shown[-1]) == (3, "Mine.")


def test_text_typed_while_another_sheet_loads_stays_with_its_own(editor):
    editor.evaluate("network.hold()")
    editor.get_by_role("radio", name="Sheet 2").check()
    editor.get_by_label("Clue 1").fill("Typed meanwhile.")
    editor.evaluate("network.letGo()")
    expect(editor.locator("#editor-heading")).to_have_text("Edit sheet 2")
    expect(editor.get_by_label("Clue 1")).not_to_have_value("Typed meanwhile.")
    show_sheet(editor, 1)
    expect(editor.get_by_label("Clue 1")).to_have_value("Typed meanwhile.")


def test_last_weeks_sheets_are_among_the_recent_ones_until_she_removes_them(mouse, editor):
    title(editor).fill("Last week")
    mouse.press("New ladders")
    settle(editor)
    open_sheets(editor)
    recent = editor.locator("#recent li").filter(has_text="Last week")
    recent.get_by_role("button").first.click()
    expect(title(editor)).to_have_value("Last week")
    open_sheets(editor)
    editor.once("dialog", lambda dialog: dialog.accept())
    recent.get_by_role("button", name="Remove").click()
    expect(recent).to_have_count(0)


def test_edits_survive_a_reload_another_page_and_back_and_the_pdf_has_them(mouse, editor):
    before = answers(editor).all_inner_texts()
    title(editor).fill("Mine")
    editor.reload()
    expect(title(editor)).to_have_value("Mine")
    visit(editor, "")
    editor.go_back()
    editor.go_forward()
    mouse.follow("Worksheets")
    expect(title(editor)).to_have_value("Mine")
    expect(answers(editor)).to_have_text(before)
    assert "Mine" in mouse.download("Plain text").path().read_text()


def test_a_new_tab_takes_up_a_closed_tabs_edits_and_two_tabs_do_not_overwrite_each_other(editor):
    title(editor).fill("First tab")
    settle(editor)
    with editor.context.new_page() as other:
        visit(other, "worksheets")
        expect(title(other)).to_have_value("First tab")
        title(other).fill("Second tab")
        settle(other)
    editor.reload()
    expect(title(editor)).to_have_value("First tab")
    expect(editor.locator("#recent")).to_contain_text("Second tab")


@pytest.mark.parametrize("trouble", ["QuotaExceededError", "SecurityError"])
def test_when_storage_fails_the_page_says_so_warns_before_leaving_and_still_undoes(mouse, editor, trouble):
    is_warned = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    refuse = "(name) => { Storage.prototype.setItem = () => { throw new DOMException('', name); }; }"
    editor.evaluate("() => { window.setItem = Storage.prototype.setItem; }")
    editor.evaluate(refuse, trouble)
    title(editor).fill("Mine")
    expect(editor.get_by_text("not keeping your work")).to_be_visible()
    assert editor.evaluate(is_warned)
    editor.locator("#grade").select_option("2")
    expect(title(editor)).not_to_have_value("Mine")
    editor.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    mouse.press("Undo")
    expect(title(editor)).to_have_value("Mine")
    expect(editor.get_by_text("not keeping your work")).to_be_hidden()
    assert not editor.evaluate(is_warned)


@pytest.mark.parametrize("host", ["server"], scope="session")
@pytest.mark.parametrize(("field", "text"), [("#title", "Mine"), ("#ladder", "cat cot dot")])
def test_the_browser_is_asked_to_keep_her_work_once_she_has_some(mouse, editor, field, text):
    editor.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }")
    mouse.press("New ladders")
    settle(editor)
    assert editor.evaluate("asked") == 0
    editor.locator(field).fill(text)
    settle(editor)
    assert editor.evaluate("asked") == 1


def test_undo_takes_back_a_mistyped_clue_alone_even_from_another_sheet(mouse, editor):
    clue, before = editor.get_by_label("Clue 1"), answers(editor).all_inner_texts()
    ours = clue.input_value()
    title(editor).fill("Mine")
    clue.fill("Oops")
    show_sheet(editor, 2)
    mouse.press("Undo")
    expect(clue).to_have_value(ours)
    expect(title(editor)).to_have_value("Mine")
    expect(answers(editor)).to_have_text(before)
    mouse.press("Redo")
    expect(clue).to_have_value("Oops")


def test_recent_keeps_her_version_and_not_the_ladder_that_she_undid(mouse, editor):
    title(editor).fill("Kept by her")
    recent = editor.locator("#recent-list [data-open]")
    settle(editor)
    earlier = recent.count()
    for button in ("A different ladder", "Undo"):
        mouse.press(button)
        settle(editor)
    editor.locator("#grade").select_option("4")
    expect(recent.filter(has_text="Kept by her")).to_have_count(1)
    assert recent.count() <= earlier + 1


def test_while_a_setting_is_refused_the_tabs_work_nothing_prints_and_undo_puts_it_back(mouse, editor):
    title(editor).fill("Mine")
    editor.get_by_label("Start word", exact=True).fill("c4t")
    expect(editor.get_by_role("button", name="Download PDF")).to_be_disabled()
    show_sheet(editor, 2)
    mouse.press("Undo")
    expect(editor.get_by_label("Start word", exact=True)).to_have_value("")
    expect(editor.get_by_role("button", name="Download PDF")).to_be_enabled()
    show_sheet(editor, 1)
    expect(title(editor)).to_have_value("Mine")
