"""Word parts and chosen moves on /worksheets."""

import re

from browser.users import answers, settle
from playwright.sync_api import expect


def test_a_teacher_asks_for_parts_and_then_for_moves(editor):
    editor.locator("#grade").select_option("4")
    editor.get_by_text("Prefixes, roots and other choices").click()
    editor.get_by_label("Word parts").fill("zorp")
    expect(editor.get_by_role("alert").first).to_contain_text("There is no word part")
    editor.get_by_label("Word parts").fill("port")
    expect(answers(editor).filter(has_text="port").first).to_be_visible()
    settle(editor)

    editor.get_by_label("Only these moves").fill("swap-prefix")
    expect(editor.get_by_label("Only these moves")).to_be_focused()
    expect(editor.locator("#editor ol > li").filter(has_text=re.compile("Change the prefix|first part"))).to_have_count(
        2
    )
    editor.get_by_label("Only these moves").fill("")
    editor.get_by_label("Word parts").fill("")
    settle(editor)
