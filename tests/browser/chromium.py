"""Finds a Chromium, or gets one. `python -m tests.browser.chromium` prints where it is."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first: it has no windows or toolbars to make for each test.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
ADVICE = "The browser tests need Chromium: install it, or name its program in SEVENFOLD_CHROMIUM."


def find_chromium(playwright):
    if chosen := os.environ.get("SEVENFOLD_CHROMIUM"):
        found = shutil.which(chosen)
    else:
        found = _on_path() or _from_system() or _from_playwright(playwright)
    if not found:
        raise FileNotFoundError(ADVICE)
    return found


def _on_path():
    # Ubuntu's package is a stub that works only where snaps do.
    programs = filter(None, map(shutil.which, NAMES))
    return next((p for p in programs if _succeeds(p, "--version")), None)


def _from_system():
    if not shutil.which("apt-get"):
        return None
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get", "-qq"]
    print("Looking for Chromium in the system's packages…", file=sys.stderr)
    _succeeds(*apt, "update")
    for package in ("chromium-headless-shell", "chromium"):
        if _succeeds(
            *apt, "install", "-y", "--no-install-recommends", package, "fonts-dejavu-core"
        ):
            break
    return _on_path()


def _from_playwright(playwright):
    program = Path(playwright.chromium.executable_path)
    if not program.exists():
        print("Fetching Playwright's Chromium…", file=sys.stderr)
        _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    return str(program) if program.exists() else None


def _succeeds(*command):
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        return subprocess.run(command, capture_output=True, env=env).returncode == 0
    except FileNotFoundError:
        return False


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            print(find_chromium(playwright))
        except FileNotFoundError as missing:
            sys.exit(str(missing))
