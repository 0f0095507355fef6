"""Find a Chromium for the browser tests, and install one if there is none. CHROMIUM may name one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def installed() -> str | None:
    """The browser of the machine's own, if it has one. Without it, Playwright uses the one that it downloads."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def is_downloaded() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
        subprocess.run(["apt-get", "update"], check=False, **quietly)
        subprocess.run(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"], check=False, **quietly)
    if not installed() and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("Could not install Chromium. Install it yourself, and put it on PATH or in CHROMIUM.")


if __name__ == "__main__" and not (installed() or is_downloaded()):
    print("Installing Chromium for the browser tests (once).", file=sys.stderr)
    install()
