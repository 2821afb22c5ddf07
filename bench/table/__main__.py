"""How quickly the table answers: `python -m bench.table`. It needs a build of the app.

Four-suit Spider is played in headless Chromium at phone size, with the page's CPU slowed four
times. A move is a drag in eight steps, or a tap on the stock. "Input to paint" runs from the
release to the end of the first frame that has the cards set off for their new pile. A long task is
one of over 50 ms; a new deal counts from the press of its button. In the "solver" rows, Hint is
pressed just before each move or deal.
"""

import os
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from sevenfold_engine.moves import read_move
from tests.browser.chromium import find_chromium
from tests.browser.harness import FLAGS, PATIENCE, PHONE
from tests.browser.positions import shortest_win
from tests.browser.table import Table
from tests.server import Server

SLOWDOWN = 4
MOVES = 100
DEALS = 10
PAUSE = 350  # milliseconds between moves, a fast player's pace


def press(page, selector):
    """Playwright's locators run large scripts in the page, which would count as its long tasks."""
    page.evaluate("selector => document.querySelector(selector).click()", selector)


def drag_through(table, tokens, before_each):
    page = table.page
    for move in map(read_move, tokens):
        start, end = table.point(move.source or "s", move.size), table.point(move.target or "s")
        before_each()
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=8)
        page.mouse.up()
        page.wait_for_timeout(PAUSE)


def deal_again(table, before_each):
    page = table.page
    for _ in range(DEALS):
        page.evaluate("probe.counting = false")
        page.keyboard.press("n")
        page.wait_for_timeout(2 * PAUSE)
        page.evaluate("probe.counting = true")
        before_each()
        press(page, "dialog .primary")
        page.wait_for_timeout(4 * PAUSE)


def measure(browser, address, play, solver):
    with browser.new_context(**PHONE, service_workers="block") as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        page = context.new_page()
        page.goto(address)
        table = Table(page)
        page.wait_for_timeout(4000)
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate("probe.counting = true")
        play(
            table,
            (lambda: press(page, ".tool:has(.lucide-lightbulb)")) if solver else (lambda: None),
        )
        found = page.evaluate("probe")
        assert len(found["paints"]) == table.actions, "A move was lost, or not timed."
        return found


def main():
    expect.set_options(timeout=PATIENCE)
    deal, solution = shortest_win("spider-4")
    tokens = solution.split()[:MOVES]
    plays = {
        f"{MOVES} moves": (
            f"/{deal.number}",
            lambda table, then: drag_through(table, tokens, then),
        ),
        f"{DEALS} new deals": ("", deal_again),
    }
    print("| Play | Input to paint, median | 95th percentile (under 50 ms) | Long tasks (none) |")
    print("| --- | --- | --- | --- |")
    with (
        TemporaryDirectory() as folder,
        Server(folder, app_dir=os.environ.get("SEVENFOLD_APP_DIR")).seed() as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=FLAGS
        ) as browser,
    ):
        for name, (number, play) in plays.items():
            for solver in (False, True):
                found = measure(browser, f"{server.url}/play/spider-4{number}", play, solver)
                paints, tasks = found["paints"], found["longTasks"]
                times = [median(paints), quantiles(paints, n=20)[-1]] if paints else []
                cells = [f"{time:.0f} ms" for time in times] or ["", ""]
                longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
                row = [name + ", solver" * solver, *cells, f"{len(tasks)}{longest}"]
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
