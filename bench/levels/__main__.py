"""Whether Gentle levels differ, and how long a deal takes to find: `python -m bench.levels`.

Deals are found in Pyodide under Node, from seeds that played no part in setting the levels, and
timed in CPU time. Each is then played by someone other than the grader: a player who uses the real
rules, sees no hidden face, picks a move by what it achieves, and never takes one back.

`--calibrate` prints the bands for solver/grading.py instead: percentiles 30, 36, 64 and 70 of the
toughness of deals that the solver wins.
"""

import argparse
from random import Random
from statistics import mean, median, stdev

from bench.solver.running import PYTHONS, ms, percentile, row, run, table
from sevenfold_engine import VARIANTS, Deal
from sevenfold_engine.solver import finish, hint_budget, search
from sevenfold_engine.solver.grading import LEVELS, toughness

from .player import play


def compare(options):
    columns = ("Median ms", "95% ms", "Proof length", "Player wins", "Player's progress")
    title = f"{options.deals} deals a level, found by {options.python}. Target: 95% in 1,000 ms"
    table(title, "Variant", "Level", *columns)
    for variant in options.variants:
        for level in LEVELS:
            seeds = [*range(1000, 1000 + options.deals)]
            found, _ = run(options.python, "gentle", variant, level, seeds)
            times = [deal["seconds"] for deal in found]
            games = [play(Deal.of(variant, deal["number"]), Random(1)) for deal in found]
            error = stdev(games) / len(games) ** 0.5
            row(
                variant,
                level,
                ms(median(times)),
                ms(percentile(times, 0.95)),
                median(deal["length"] for deal in found),
                f"{games.count(1) / len(games):.0%}",
                f"{mean(games):.0%} ± {100 * error:.0f}",
            )


def calibrate(options):
    for name in options.variants:
        variant = VARIANTS[name]
        deals = (Deal.of(name, number) for number in range(2001, 2301))
        work = [
            finish(toughness(deal))
            for deal in deals
            if finish(search(variant, deal.opening(), hint_budget(variant) // 3)).line
        ]
        print(f'"{name}": {tuple(percentile(work, p) for p in (0.3, 0.36, 0.64, 0.7))},')


def main():
    parser = argparse.ArgumentParser("python -m bench.levels", description=__doc__)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--python", choices=PYTHONS, default="Pyodide")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--calibrate", action="store_true")
    options = parser.parse_args()
    (calibrate if options.calibrate else compare)(options)


main()
