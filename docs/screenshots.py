"""Takes the README's picture from the real app: `python -m docs.screenshots`."""

import os
from base64 import b64encode
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.harness import FLAGS, PATIENCE, PHONE, wait_until_saved
from tests.browser.table import Table
from tests.server import Server

MOVES_INTO = {"klondike-3": 38, "spider-2": 47, "pyramid": 6}
A_TWO_SUIT_DAY = datetime(2026, 12, 25, 12, tzinfo=UTC)
PHOTO = '<img style="width:390px;margin:12px;border-radius:28px" src="data:image/png;base64,{}">'


def photograph(browser: Browser, server: Server) -> list[bytes]:
    page = browser.new_page(**PHONE, device_scale_factor=2, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    page.goto(server.url)
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    photos = []
    for variant, moves in MOVES_INTO.items():
        page.goto(f"{server.url}/daily/{server.today}/{variant}")
        page.locator(".table").wait_for()
        Table(page).play(" ".join(server.solution(variant).split()[:moves]))
        wait_until_saved(page)
        photos.append(page.screenshot())
    page.goto(f"{server.url}/games")
    page.locator(".game").first.wait_for()
    page.wait_for_load_state("networkidle")
    return [*photos, page.screenshot()]


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(
            folder, now=A_TWO_SUIT_DAY, app_dir=os.environ.get("SEVENFOLD_APP_DIR")
        ).seed() as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        photos = photograph(browser, server)
        sheet = browser.new_page(viewport={"width": 414 * len(photos), "height": 868})
        images = "".join(PHOTO.format(b64encode(photo).decode()) for photo in photos)
        sheet.set_content(f'<body style="margin:0;display:flex;background:#e9e2d2">{images}')
        sheet.screenshot(path=Path(__file__).with_name("screenshots.jpg"), quality=88)


if __name__ == "__main__":
    main()
