"""Finds a plan's numbers by hill climbing: `python -m bench.solver.tune VARIANT GOAL`.

quick    the costs and search parameters that decide positions in the fewest nodes.
costs    the weights with which Forty Thieves' own search wins in the fewest nodes.
brief    the costs with which a beam finds the shortest wins.

Each try scales one or two numbers, and is kept if it scores better. Scores count nodes and moves,
so they are the same on any machine. Deals are taken from 1,001 up, away from those of the
benchmarks. The last two lines score the old and the new numbers on as many deals again: copy the
new ones into `plans.py` only if they are better there too.
"""

import argparse
from functools import partial
from math import log
from random import Random
from statistics import mean

from sevenfold_engine import VARIANTS, Deal
from sevenfold_engine.solver import finish
from sevenfold_engine.solver.beam import beam
from sevenfold_engine.solver.best_first import best_first
from sevenfold_engine.solver.one_pass import search_one_pass
from sevenfold_engine.solver.plans import plan_for
from sevenfold_engine.solver.solve import MAX_STATES
from sevenfold_engine.solver.tidy import tidy
from sevenfold_engine.solver.tree import NODES_PER_YIELD, in_moves

FIRST_DEAL = 1001
FACTORS = (0.5, 0.7, 0.85, 1.2, 1.4, 2)
GOALS = {"quick": ("quick", "params"), "costs": ("one_pass_costs",), "brief": ("brief",)}
"""The records of a plan that each goal may change."""


def effort(plan, rules, position, options):
    """The log of the nodes that decide the position. Undecided counts as four times the limit."""
    if options.goal == "costs":
        steps = search_one_pass(rules, position, plan.one_pass_costs)
    else:
        steps = best_first(plan.model(rules, position, plan.quick), plan.params, MAX_STATES)
    nodes = NODES_PER_YIELD
    for _ in steps:
        nodes += NODES_PER_YIELD
        if nodes > options.nodes:
            return log(4 * nodes)
    return log(nodes)


def length(plan, rules, position, options):
    """The moves in a beam's win. No win counts as twice the plan's depth."""
    model = plan.model(rules, position, plan.brief)
    steps = beam(model, options.width, plan.beam_penalty, 2 * options.width * plan.depth)
    line = finish(in_moves(model, steps))
    return 2 * plan.depth if line == "gave up" else len(finish(tidy(rules, position, line)))


def scaled(old, random):
    """A number scaled, or a record with one of its numbers scaled."""
    if isinstance(old, tuple):
        field = random.choice([f for f in old._fields if type(getattr(old, f)) is not bool])
        return old._replace(**{field: scaled(getattr(old, field), random)})
    new = round(old * random.choice(FACTORS))
    return new if new != old and new else old + 1


def nudged(plan, records, random):
    name = random.choice(records)
    record = scaled(getattr(plan, name), random)
    # A larger `run` would let a cost fall to 0, which means a win.
    if 6 * getattr(record, "run", 0) > getattr(record, "card", 0):
        return nudged(plan, records, random)
    return plan._replace(**{name: record})


def score(options, numbers, plan):
    measure = length if options.goal == "brief" else effort
    deals = (Deal.of(options.variant, number) for number in numbers)
    return mean(measure(plan, deal.variant.rules, deal.opening(), options) for deal in deals)


def main(arguments=None):
    parser = argparse.ArgumentParser(
        "python -m bench.solver.tune",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("goal", choices=GOALS)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--tries", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each deal, but for brief")
    parser.add_argument("--width", type=int, default=50, help="of the beam, for brief")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    numbers = range(FIRST_DEAL, FIRST_DEAL + 2 * options.deals)
    training = partial(score, options, numbers[: options.deals])
    held_out = partial(score, options, numbers[options.deals :])
    random, records = Random(options.seed), GOALS[options.goal]
    first = best = plan_for(VARIANTS[options.variant])
    if options.goal == "costs" and not first.one_pass_costs:
        parser.error(f"{options.variant} has no one-pass search")
    best_score = training(best)
    print(f"start: {best_score:.3f}", flush=True)
    for attempt in range(1, options.tries + 1):
        plan = best
        for _ in range(random.randint(1, 2)):
            plan = nudged(plan, records, random)
        if (new_score := training(plan)) < best_score:
            best, best_score = plan, new_score
            print(f"try {attempt}: {best_score:.3f}", flush=True)
    for name, plan in (("old", first), ("new", best)):
        print(f"{name}, held out: {held_out(plan):.3f}", *(getattr(plan, r) for r in records))


if __name__ == "__main__":
    main()
