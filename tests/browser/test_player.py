"""/play, as a player uses it."""

from browser.users import HeldRequests, settle
from playwright.sync_api import expect

COOL_TO_WARM = "/play?start=cool&goal=warm"


def begin(page, address=COOL_TO_WARM):
    page.goto(address)
    expect(page.get_by_label("The next word")).to_be_focused()


def test_typing_works_with_no_click_and_may_run_ahead_of_the_server(page):
    begin(page)
    network = HeldRequests(page, "**/play?*guess=*")
    page.keyboard.type("cook\ncark\nCORK\nwork\nworm\nwa")
    network.let_go()
    expect(page.locator("#message")).to_contain_text("You are at WORM")
    page.keyboard.type("rm\nmore\n")
    expect(page.get_by_role("heading", name="You won in 5 steps")).to_be_focused()


def test_a_game_has_hints_undo_and_giving_up_and_survives_a_reload(user, page):
    message = page.locator("#message")
    begin(page)
    page.keyboard.type("fool\ncark\n")
    expect(message).to_have_text("Sorry, CARK is not a word.  Try again.")
    page.reload()
    expect(message).to_contain_text("You are at FOOL")
    for button, answer in [("Undo", "You are at COOL"), ("Hint", "change letter"), ("Hint", "Hint: try")]:
        user.press(button)
        expect(message).to_contain_text(answer)
        expect(page.get_by_label("The next word")).to_be_focused()
    user.press("Give up")
    expect(page.get_by_role("heading", name="Here is a possible solution")).to_be_focused()
    page.reload()
    expect(page.get_by_role("list", name="A best ladder").get_by_role("listitem")).to_have_count(6)
    user.follow("Try it again")
    expect(message).to_contain_text("You are at COOL")


def test_a_player_chooses_a_puzzle_or_takes_todays(keyboard, page):
    begin(page, "/play")
    keyboard.tick("Add or drop a letter")
    keyboard.activate(page.get_by_text("Choose the two words"))
    keyboard.write("Start", "hot")
    keyboard.write("Goal", "cold")
    keyboard.press("New puzzle")
    expect(page.locator("h1")).to_have_text("Turn HOT into COLD")
    page.get_by_role("link", name="Today's puzzle").click()
    expect(page.locator("h1")).not_to_have_text("Turn HOT into COLD")


def test_a_letter_typed_anywhere_starts_a_guess(page):
    begin(page)
    page.locator("h1").click()
    page.keyboard.type("cook\n")
    expect(page.locator("#message")).to_contain_text("You are at COOK")


def test_each_kind_of_mark_has_a_shape_as_well_as_a_colour(page):
    page.goto("/play?start=hot&goal=cold&insert_delete=1&played=host-cost-cot")
    shapes = """box => [
        getComputedStyle(box).boxShadow,
        getComputedStyle(box, "::before").content,
        getComputedStyle(box).backgroundImage,
    ].map(value => value !== "none")"""
    found = [page.locator(f"#climb .{kind}").first.evaluate(shapes) for kind in ("changed", "inserted", "deleted")]
    assert found == [[True, False, False], [False, True, False], [False, False, True]]


def test_the_result_is_copied_to_share(keyboard, page, address):
    begin(page, "/play?start=cat&goal=dog")
    page.keyboard.type("cot\ndot\ndog\n")
    keyboard.press("Copy the result")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Laddergram: CAT to DOG, 3 steps (par 3)",
        "\u2191 \u2191 \u2191",
        f"{address}/play?start=cat&goal=dog",
    ]


def test_a_guess_that_does_not_get_through_is_reported_and_the_game_goes_on(page, complaints):
    begin(page)
    page.route("**/play?*guess=*", lambda route: route.abort(), times=1)
    page.keyboard.type("cook\n")
    expect(page.get_by_role("alert")).to_contain_text("did not get through")
    page.keyboard.type("cook\n")
    settle(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert "ERR_FAILED" in complaints.pop()
