"""Whether the levels mean what they say: `python -m bench.levels [PART …]`.

wins   how often the yardstick wins fresh deals of each level, and plain shuffles. The default.
times  how long a deal takes to make with none ready, in Pyodide under Node.
fair   how often the fair player wins plain shuffles.
stars  how often each player earns three stars on an Easy daily deal.

Times are CPU time. The recipes were tuned on other seeds.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, median

from bench.solver.running import ms, percentile, row, run, table
from sevenfold_api.daily.dealer import make_deal
from sevenfold_api.stars import stars as stars_of
from sevenfold_engine import VARIANTS, Deal, fair_play, winnable_deal
from sevenfold_engine.dealer import LEVELS

from . import yardstick

FIRST_SEED = 2 * 10**6


def seeds(count: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + count)


def share(outcomes) -> str:
    return f"{mean(outcomes):.0%}"


def wins_row(deals: int, variant: str) -> list[str]:
    cells = [share(yardstick.play(Deal.of(variant, n), Random(n)).won for n in seeds(deals))]
    for level in LEVELS:
        made = {seed: winnable_deal(variant, level, seed).deal for seed in seeds(deals)}
        won = share(yardstick.play(deal, Random(seed)).won for seed, deal in made.items())
        cells.append(won + " arranged" * (made[FIRST_SEED].number is None))
    return cells


def times_row(deals: int, variant: str) -> list[str]:
    cells = []
    for level in LEVELS:
        found, _ = run("Pyodide", "gentle", variant, level, list(seeds(deals)))
        times = [deal["seconds"] for deal in found]
        cells.append(f"{ms(median(times))}, {ms(percentile(times, 0.95))}")
    return cells


def fair_row(deals: int, variant: str) -> list[str]:
    won, times = [], []
    for number in seeds(deals):
        started = time.process_time()
        won.append(fair_play(Deal.of(variant, number)).won)
        times.append(time.process_time() - started)
    return [f"{mean(won):.1%}", ms(mean(times)), ms(max(times))]


def stars_row(deals: int, variant: str) -> list[str]:
    fair, yard = [], []
    for seed in seeds(deals):
        daily = make_deal(variant, "easy", par_seconds=2)
        deal = Deal.of(variant, deck=daily.deck)
        for earned, game in (fair, fair_play(deal)), (yard, yardstick.play(deal, Random(seed))):
            earned.append(game.won and stars_of(daily.par, game.actions) == 3)
    return [share(fair), share(yard)]


PARTS = {
    "wins": (wins_row, 100, "The yardstick's wins", ["Plain shuffles", *LEVELS]),
    "times": (times_row, 40, "Median and 95th percentile, in ms", LEVELS),
    "fair": (fair_row, 500, "The fair player on plain shuffles", ["Won", "Mean ms", "Most ms"]),
    "stars": (stars_row, 20, "Three stars on Easy", ["Fair player", "Yardstick"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.levels", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", choices=PARTS, default="wins")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--deals", type=int, help="for each cell")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    for name, (measure, deals, title, columns) in PARTS.items():
        if name in options.parts:
            deals = options.deals or deals
            table(f"{title}, {deals} deals each", "Variant", *columns)
            with ProcessPoolExecutor(options.processes) as pool:
                rows = pool.map(partial(measure, deals), options.variants)
                for variant, cells in zip(options.variants, rows, strict=True):
                    row(variant, *cells)


if __name__ == "__main__":
    main()
