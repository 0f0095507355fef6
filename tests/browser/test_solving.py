"""/solve, as someone with two words uses it."""

from playwright.sync_api import expect


def test_two_words_get_a_reason_and_then_with_another_rule_a_ladder_and_a_picture(user, page):
    page.goto("/")
    user.follow("Solve")
    expect(page.get_by_label("Start")).to_be_focused()
    user.write("Start", "angel")
    user.write("Goal", "devil")
    user.press("Solve")
    expect(page.get_by_role("heading", name="No ladder joins ANGEL to DEVIL")).to_be_focused()
    user.tick("Rearrange the letters")
    user.press("Solve")
    expect(page.get_by_role("list", name="A shortest ladder")).to_contain_text("DEVIL")
    expect(page.get_by_role("img", name="branch")).to_be_visible()
    expect(page.get_by_role("table")).to_contain_text("Success rate")
