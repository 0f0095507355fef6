"""Real Chromium, against a real `laddergram serve`. Every test also holds its page to asking for nothing from outside
and to logging no error."""

import os
import re
import subprocess
import sys

import pytest
from browser.users import KeyboardUser, MouseUser
from playwright.sync_api import expect, sync_playwright

from tools import chromium

PATIENCE_MS = 30_000
# Chromium logs the status of a page that we refuse on purpose. A missing script or font would be a 404.
REFUSAL = re.compile(r"status of (400|413)")


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    log = tmp_path_factory.mktemp("serve") / "stderr.txt"
    command = [sys.executable, "-m", "laddergram", "serve", "--port", "0"]
    no_browser = os.environ | {"BROWSER": "true"}
    with (
        log.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=no_browser) as server,
    ):
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()
    assert "Traceback" not in log.read_text()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.installed(), args=chromium.QUIET)


@pytest.fixture(scope="session")
def complaints():
    return []


@pytest.fixture(autouse=True)
def no_complaints(complaints):
    complaints.clear()
    yield
    assert not complaints


@pytest.fixture(scope="session")
def new_page(browser, address, complaints):
    def on_request(request):
        if not request.url.removeprefix("blob:").startswith((f"{address}/", "data:")):
            complaints.append(request.url)

    def on_console(message):
        if message.type == "error" and not REFUSAL.search(message.text):
            complaints.append(message.text)

    def open_page(**options):
        page = browser.new_page(base_url=address, **options)
        page.on("request", on_request)
        page.on("console", on_console)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        return page

    return open_page


@pytest.fixture(scope="session")
def shared_page(new_page):
    """A new page costs as much as a whole test. Tests of the clock or the storage open their own."""
    return new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size({"width": 1366, "height": 768})
    yield shared_page
    shared_page.unroute_all()


@pytest.fixture
def phone(shared_page):
    shared_page.set_viewport_size({"width": 360, "height": 640})
    return shared_page


@pytest.fixture
def mouse(page):
    return MouseUser(page)


@pytest.fixture
def keyboard(page):
    return KeyboardUser(page)


@pytest.fixture(params=["mouse", "keyboard"])
def user(request):
    return request.getfixturevalue(request.param)
