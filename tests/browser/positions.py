"""Games to start a browser test from."""

from tests.browser.dailies import plant, stored
from tests.browser.table import Table
from tests.vectors import cases, deal_of


def shortest_win(variant):
    """A numbered deal and a log that wins it."""
    wins = [c for c in cases("logs") if c["variant"] == variant and "number" in c]
    case = min(wins, key=lambda c: (c["expect"]["status"] != "won", len(c["log"].split())))
    return deal_of(case), case["log"]


def lay_table(page, site, variant, number=1, log="", **settings):
    """The table after a log, which is put into storage and not played."""
    page.goto(f"{site.url}/play/{variant}/{number}")
    table = Table(page)
    if log or settings:
        change_game(page, f"{variant}/{number}", settings, log=log, picture=None)
    return table


def change_game(page, key, settings=None, **fields):
    """Rewrite a saved game, and open it again."""
    address = page.url
    # Not from the table, which saves as it is left.
    page.goto(address.split("/play/")[0] + "/healthz")
    plant(page, games={key: stored(page, "games")[key] | fields}, settings=settings or {})
    page.goto(address)
    Table(page)
