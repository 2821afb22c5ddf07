"""How the coach does on games that were lost: `python -m bench.coach [--games 30]`.

The games are the yardstick's, on plain shuffles. The coach starts with no memory of the deal.

"Take me back" is near if no search of `--seconds` wins from more than three moves later. That is
tried four moves later, then at doubling distances until one is decided. A review names the
move if it proves which one lost the game, or that the deal was never winnable.
Times are CPython's CPU time.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from random import Random
from statistics import median
from typing import NamedTuple

from bench.levels import yardstick
from bench.solver.running import row, table
from sevenfold_engine import VARIANTS, Deal, Game, solve
from sevenfold_engine.coach import Coach
from sevenfold_engine.moves import write_log
from sevenfold_engine.solver import finish

NEAR = 3


class Outcome(NamedTuple):
    is_near: bool
    seconds: float
    is_named: bool | None


def lost_games(variant: str, games: int) -> list[str]:
    played = (yardstick.play(Deal.of(variant, n), Random(n)) for n in count(1))
    return [f"{it.deal.number} {it.log}" for it in islice((g for g in played if not g.won), games)]


def measure(variant: str, options: argparse.Namespace, numbered_log: str) -> Outcome:
    number, _, log = numbered_log.partition(" ")
    game = Game(Deal.of(variant, int(number)), log)
    started = time.process_time()
    back = finish(Coach(game).way_back())
    seconds, made = time.process_time() - started, len(game.line)
    landing = -NEAR - 1 if back.moves_back is None else made - back.moves_back
    is_near = True
    for later in sorted({min(landing + (NEAR + 1) * 2**n, made) for n in range(options.probes)}):
        if later > landing + NEAR:
            verdict = solve(Game(game.deal, write_log(game.line[:later])), options.seconds).verdict
            is_near = verdict != "winnable"
            if verdict != "unknown":
                break
    is_named = None
    if options.review:
        played, *_ = finish(Coach(game, back.proofs).review()).branches
        settled = played.verdicts[0] == "unwinnable" or played.verdicts[-1] == "winnable"
        is_named = settled or bool(played.finding and played.finding.cause)
    return Outcome(is_near, seconds, is_named)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.coach", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--probes", type=int, default=3, help="later positions to try")
    parser.add_argument("--review", action="store_true", help="also review each game")
    options = parser.parse_args()
    table("Lost games", "Variant", "Lands near", "Median s", "Most s", "Review names the move")
    with ProcessPoolExecutor() as pool:
        for variant in options.variants:
            games = lost_games(variant, options.games)
            near, times, named = zip(
                *pool.map(partial(measure, variant, options), games), strict=True
            )
            spread = f"{median(times):.1f}", f"{max(times):.1f}"
            reviewed = f"{sum(named)} of {len(games)}" if options.review else ""
            row(variant, f"{sum(near)} of {len(games)}", *spread, reviewed)


if __name__ == "__main__":
    main()
