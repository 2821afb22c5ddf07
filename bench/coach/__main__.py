"""How the coach does: `python -m bench.coach PART [--variants …] [--games N] [--first N]`.

hints      follows hints through plain shuffles, and checks each sentence.
fair_hints the same for the coach that sees no hidden card.
estimates  sets estimates beside what then happened.
review     reviews games that the yardstick lost.
back       how near "Take me back" lands in those games.
fair       how often the fair player wins plain shuffles.
pace       how long the thorough fair player takes over a move, in Pyodide under Node.

The deals were not used for tuning. Times are CPU time, on CPython but for the last.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import mean, median

from bench.levels import yardstick
from bench.solver.running import ms, percentile, row, run, table
from sevenfold_engine import VARIANTS, Deal, Game, solve
from sevenfold_engine.coach import Coach, Proofs
from sevenfold_engine.coach.comparison import Comparison, Start
from sevenfold_engine.coach.estimates import estimate
from sevenfold_engine.coach.judge import Judge
from sevenfold_engine.coach.review import Finding
from sevenfold_engine.moves import Line, write_log
from sevenfold_engine.player import line_to_news, play
from sevenfold_engine.player.sight import sights
from sevenfold_engine.solver import finish, hint_budget, search

from . import audit

FIRST_DEAL = 3 * 10**6
NEAR, PROBES, PROBE_SECONDS = 3, 3, 5
FRESH_SAMPLES = 64
ANSWERS = {
    "review.lostGame": "Proved",
    "review.neverWinnable": "Proved",
    "review.alwaysWinnable": "Proved",
    "review.costMost": "A choice",
    "review.badCards": "Bad cards",
}


def deals(variant: str, first: int) -> Iterator[Deal]:
    return (Deal.of(variant, number) for number in count(first))


def lost_games(variant: str, games: int, first: int) -> Iterator[Game]:
    played = (yardstick.play(deal, Random(deal.number)) for deal in deals(variant, first))
    return islice((game for game in played if not game.won), games)


def hints(variants: list[str], games: int, first: int) -> None:
    """The games are those that a short search wins."""
    table("Hints", "Variant", "Won", "Hints", "Promises", "Warnings", "Faults", "Mean ms")
    for variant in variants:
        budget, said, won, faults, seconds = hint_budget(VARIANTS[variant]) // 4, [], 0, [], 0.0
        wins = (
            (it, finish(search(it.variant, it.opening(), budget)).line)
            for it in deals(variant, first)
        )
        for deal, line in islice((win for win in wins if win[1]), games):
            game, started = Game(deal), time.process_time()
            followed = audit.follow_hints(game, Proofs([write_log(line)]), most=1000)
            seconds += time.process_time() - started
            faults += [f"{deal.number}, {fault}" for fault in audit.faults(game, followed)]
            said += followed
            won += game.won
        promises = sum(not hint.reason[-1].id.startswith("reason.") for hint in said)
        warnings = sum(bool(hint.warning) for hint in said)
        counts = len(said), promises, warnings, len(faults)
        row(variant, f"{won} of {games}", *counts, ms(seconds / len(said)))
        print(*faults, sep="\n", end="\n" * bool(faults))


def fair_hints(variants: list[str], games: int, first: int) -> None:
    table("Hints that see no hidden card", "Variant", "Won", "Hints", "Faults")
    for variant in variants:
        said, won, faults = 0, 0, []
        for game in map(Game, islice(deals(variant, first), games)):
            followed = audit.follow_hints(game, Proofs(), most=1000, fair=True)
            wrong = audit.faults(game, followed, fair=True)
            faults += [f"{game.deal.number}, {fault}" for fault in wrong]
            said += len(followed)
            won += game.won
        row(variant, f"{won} of {games}", said, len(faults))
        print(*faults, sep="\n", end="\n" * bool(faults))


def estimates(variants: list[str], games: int, first: int) -> None:
    """Each game is played by the fair player, and estimated after a number of moves that was
    drawn beforehand, if it lasts that long."""
    by_fifth = defaultdict(list)
    for variant in variants:
        for deal in islice(deals(variant, first), games):
            played = finish(play(Game(deal)))
            made = Random(deal.number).randrange(len(deal.faces))
            judge = Judge(Game(deal, write_log(played.line[:made])), Proofs())
            if made < len(played.line) and (said := finish(estimate(judge, judge.history.now))):
                by_fifth[said.percent // 20].append((said.percent / 100, played.won))
    table("Estimates", "Estimate", "Games", "Mean estimate", "Won", "Standard error")
    for fifth, pairs in sorted(by_fifth.items()):
        shares, wins = zip(*pairs, strict=True)
        error = sum(share * (1 - share) for share in shares) ** 0.5 / len(pairs)
        cells = (f"{it:.0%}" for it in (mean(shares), mean(wins), error))
        row(f"{20 * fifth} to {20 * fifth + 20}%", len(pairs), *cells)


def review(variants: list[str], games: int, first: int) -> None:
    """An estimate holds if what was better gets further again, on shuffles that it has not met."""
    counted = "Proved", "A choice", "A choice holds", "Bad cards", "Bad cards holds", "No move"
    wins = "Wins after the choice", "After the better"
    table("Reviews", "Variant", "Games", *counted, *wins, "Median s", "Most s")
    for variant in variants:
        found, times = Counter[str](), []
        for game in lost_games(variant, games, first):
            started = time.process_time()
            played, *_ = finish(Coach(game).review()).branches
            times.append(time.process_time() - started)
            answer = ANSWERS.get(played.remarks[0].id, "No move")
            found[answer] += 1
            if played.finding and answer in ("A choice", "Bad cards"):
                again = compared_again(game, played.finding)
                _, cleared, turned_up = map(sum, again.leads())
                found[f"{answer} holds"] += (turned_up or cleared) > 0
                if played.finding.better:
                    found.update(dict(zip(wins, again.wins(), strict=True)))
        row(variant, games, *map(found.__getitem__, (*counted, *wins)), *spread(times))


def compared_again(game: Game, finding: Finding) -> Comparison:
    variant, before = game.deal.variant, write_log(game.line[: finding.move - 1])

    def line_of(token: str) -> Line:
        played = Game(game.deal, f"{before} {token}")
        *earlier, sight = sights(played.positions)
        return played.line[-1:] + (finish(line_to_news(variant, sight)) if earlier else ())

    sight, after = (sights(game.positions[: finding.move + n])[-1] for n in (0, 1))
    if finding.better:
        made, better = (
            Start(sight, line_of(it.token)) for it in (finding.made, finding.better.move)
        )
    else:
        made, better = Start(after), Start(sight, redealt=game.line[finding.move - 1])
    again = Comparison(finding.move, made, better)
    tables = islice(again.tables(variant, seed=2), FRESH_SAMPLES // variant.rules.decks)
    finish(again.play(variant, tables))
    return again


def spread(times: list[float]) -> tuple[str, str]:
    return f"{median(times):.1f}", f"{max(times):.1f}"


def back(variants: list[str], games: int, first: int) -> None:
    table("Take me back", "Variant", "Lands near", "Median s", "Most s")
    for variant in variants:
        near, times = 0, []
        for game in lost_games(variant, games, first):
            started = time.process_time()
            moves_back = finish(Coach(game).way_back()).moves_back
            times.append(time.process_time() - started)
            near += is_near(game, -NEAR - 1 if moves_back is None else len(game.line) - moves_back)
        row(variant, f"{near} of {games}", *spread(times))


def is_near(game: Game, landing: int) -> bool:
    """No search wins from four moves later or, while that is undecided, from 8 or 16 later."""
    probes = {min(landing + (NEAR + 1) * 2**n, len(game.line)) for n in range(PROBES)}
    for later in sorted(probe for probe in probes if probe > landing + NEAR):
        verdict = solve(Game(game.deal, write_log(game.line[:later])), PROBE_SECONDS).verdict
        if verdict != "unknown":
            return verdict == "unwinnable"
    return True


def fair(variants: list[str], games: int, first: int) -> None:
    table("The fair player", "Variant", "Plain", "Mean ms", "Thorough", "Mean ms")
    for variant in variants:
        cells = []
        for care in ("plain", "thorough"):
            started = time.process_time()
            won = mean(
                finish(play(Game(it), care)).won for it in islice(deals(variant, first), games)
            )
            error = (won * (1 - won) / games) ** 0.5
            cells += [f"{won:.1%} ± {100 * error:.1f}", ms((time.process_time() - started) / games)]
        row(variant, *cells)


def pace(variants: list[str], games: int, first: int) -> None:
    table("The fair player's moves", "Variant", "Moves", "Mean ms", "95% ms", "Most ms")
    for variant in variants:
        times, _ = run("Pyodide", "fair", variant, list(range(first, first + games)))
        row(variant, len(times), *map(ms, (mean(times), percentile(times, 0.95), max(times))))


PARTS = {part.__name__: part for part in (hints, fair_hints, estimates, review, back, fair, pace)}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m bench.coach", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=30, help="of each variant")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="deal number")
    options = parser.parse_args()
    PARTS[options.part](options.variants, options.games, options.first)


if __name__ == "__main__":
    main()
