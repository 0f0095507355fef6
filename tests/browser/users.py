"""Two people who do the same things: one with a mouse, and one with the keyboard alone."""

from playwright.sync_api import expect

MOST_TABS = 100


class MouseUser:
    def __init__(self, page):
        self.page = page

    def activate(self, control):
        control.click()

    def press(self, name):
        self.activate(self.page.get_by_role("button", name=name).first)

    def follow(self, name):
        with self.page.expect_navigation():
            self.activate(self.page.get_by_role("main").get_by_role("link", name=name))

    def tick(self, label):
        self.page.get_by_label(label).check()

    def write(self, label, text):
        self.page.get_by_label(label).fill(text)

    def choose_day_two(self):
        self.page.get_by_role("radio", name="Day 2").check()

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value

    def upload(self, label, path):
        with self.page.expect_file_chooser() as chooser:
            self.activate(self.page.get_by_label(label))
        chooser.value.set_files(path)


class KeyboardUser(MouseUser):
    def reach(self, control):
        target = control.element_handle()
        way = """target => target === document.activeElement ? null
            : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
            ? "Shift+Tab" : "Tab"
        """
        for _ in range(MOST_TABS):
            if not (key := target.evaluate(way)):
                break
            self.page.keyboard.press(key)
        expect(control).to_be_focused()

    def activate(self, control, key="Enter"):
        self.reach(control)
        self.page.keyboard.press(key)

    def tick(self, label):
        self.activate(self.page.get_by_label(label), "Space")

    def write(self, label, text):
        self.activate(self.page.get_by_label(label), "ControlOrMeta+a")
        self.page.keyboard.type(text)

    def choose_day_two(self):
        self.activate(self.page.get_by_role("radio", name="Day 1"), "ArrowRight")


class HeldRequests:
    """A slow network: the page's requests for an address wait until they are let go."""

    def __init__(self, page, pattern):
        self.page, self.waiting, self.count, self.is_holding = page, [], 0, True
        page.route(pattern, self._hold)

    def _hold(self, route):
        self.count += 1
        self.waiting.append(route)
        if not self.is_holding:
            self.let_go()

    def let_go(self):
        self.is_holding = False
        while self.waiting:
            self.waiting.pop().continue_()


def settle(page):
    """Wait until every request that the page has queued is answered."""
    expect(page.locator(".busy")).to_have_count(0)
