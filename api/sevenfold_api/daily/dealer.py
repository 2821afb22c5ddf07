"""Makes a daily deal: a secret shuffle, a proof that it can be won, and a par."""

import secrets
import time
from contextlib import suppress

from sevenfold_engine import VARIANTS, Deal, Game
from sevenfold_engine.moves import Line, write_log
from sevenfold_engine.solver import finish, hint_budget, search, shorten

from ..calendar import ProvedDeal


def make_deal(variant: str, par_seconds: float) -> ProvedDeal:
    deal, line = _winnable_deal(variant)
    game = Game(deal, write_log(_shortened(deal, line, par_seconds)))
    if not game.won:
        raise RuntimeError(f"The solver's line does not win its {variant} deal")
    return ProvedDeal(variant, deal.deck, game.actions, game.log)


def _winnable_deal(variant: str) -> tuple[Deal, Line]:
    """One that the app's own hints can win."""
    cards = list(VARIANTS[variant].pack)
    while True:
        secrets.SystemRandom().shuffle(cards)
        deal = Deal.of(variant, deck=" ".join(cards))
        answer = finish(search(deal.variant, deal.opening(), hint_budget(deal.variant)))
        if answer.line:
            return deal, answer.line


def _shortened(deal: Deal, line: Line, seconds: float) -> Line:
    deadline = time.process_time() + seconds
    lines = shorten(deal.variant, deal.opening(), line)
    with suppress(StopIteration):
        while time.process_time() < deadline:
            line = next(lines)
    return line
