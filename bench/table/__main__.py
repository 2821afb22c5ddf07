"""How quickly the table answers: `python -m bench.table`. It needs a build of the app.

Four-suit Spider is played in headless Chromium at phone size, with the page's CPU slowed four
times. A move is a drag in eight steps, or a tap on the stock. "Input to paint" runs from the
release to the end of the first frame that shows the cards joining their new pile. A long task is
one of over 50 ms. In the "solver" rows, Hint is pressed just before each move or deal.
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


def drag_through(table, tokens, before_each):
    mouse = table.page.mouse
    for actions, move in enumerate(map(read_move, tokens), 1):
        start, end = (table.point(pile, size) for pile, size in ends_of(move))
        before_each()
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=8)
        mouse.up()
        table.expect_actions(actions)
        table.page.wait_for_timeout(PAUSE)


def ends_of(move):
    return [(move.source or "s", move.size), (move.target or "s", 1)]


def deal_again(table, before_each):
    for _ in range(DEALS):
        table.page.keyboard.press("n")
        button = table.page.locator("dialog .primary")
        expect(button).to_be_visible()
        table.page.wait_for_timeout(PAUSE)
        before_each()
        button.dispatch_event("click")
        table.page.wait_for_timeout(4 * PAUSE)


def measure(browser, address, play, solver):
    with browser.new_context(**PHONE, service_workers="block") as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        page = context.new_page()
        page.goto(address)
        table = Table(page)
        page.wait_for_timeout(4000)
        hint = page.locator(".tool", has_text="Hint")
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate("probe.longTasks.length = 0")
        play(table, (lambda: hint.dispatch_event("click")) if solver else (lambda: None))
        return page.evaluate("probe")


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
