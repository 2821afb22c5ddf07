"""Each measure yields rows of the table."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from sevenfold_api.calendar import monday_of, variants_of
from sevenfold_engine import VARIANTS, Deal, Game
from tests.server import Server, known_deal

from . import crowd
from .load import Call, Client, Reply, ask_all, pouring, rate

ROUNDS = 3
PLAYERS = 600


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True


def replay_speed() -> Iterator[Row]:
    def moves_a_second(games: list[tuple[Deal, str]], repeats: int) -> float:
        started = time.process_time()
        moves = sum(Game(deal, log).actions for deal, log in games * repeats)
        return moves / (time.process_time() - started)

    wins = [(Deal.of(v, deck=known_deal(v).deck), known_deal(v).solution) for v in VARIANTS]
    speed = median(moves_a_second(wins, 30) for _ in range(5))
    yield Row(
        "Replay of wins, all variants", f"{speed:,.0f} moves/s", "≥ 100,000", speed >= 100_000
    )
    deal, cycle = Deal.of("klondike-1", 1), "deal " * 24 + "recycle "
    growth = median(
        10 * moves_a_second([(deal, cycle * 40)], 20) / moves_a_second([(deal, cycle * 400)], 2)
        for _ in range(5)
    )
    yield Row(
        "Replay time, 10,000 moves against 1,000", f"{growth:.1f} times", "about 10", growth < 15
    )


def first_start(server: Server) -> Iterator[Row]:
    started = time.perf_counter()
    with server:
        server.wait_until("/readyz")
        seconds = time.perf_counter() - started
    yield Row("First start to today's pack", f"{seconds:.1f} s", "≤ 15 s", seconds <= 15)


def read_rates(server: Server, bare: str, seconds: int) -> Iterator[Row]:
    board = f"{server.api}/daily/{server.today}/{crowd.VARIANT}/leaderboard"
    [token] = _register(server, 1)
    _checked(ask_all(server.port, [_result(server, crowd.VARIANT, token)]))
    routes = [
        ("Pack", f"{server.api}/daily/today", None, 0.8),
        ("Leaderboard, first page", board, None, 0.3),
        ("Leaderboard, first page with `me`", board, token, 0),
    ]
    rounds = [
        [rate(bare, seconds), *(rate(url, seconds, token) for _, url, token, _ in routes)]
        for _ in range(ROUNDS)
    ]
    yield Row("Bare FastAPI route", f"{median(rates[0] for rates in rounds):,.0f}/s")
    for column, (what, _, _, least) in enumerate(routes, start=1):
        ratio = median(rates[column] / rates[0] for rates in rounds)
        figure = f"{ratio:.2f} of bare ({median(rates[column] for rates in rounds):,.0f}/s)"
        yield Row(what, figure, f"≥ {least}" if least else "", ratio >= least)


def submissions(server: Server) -> Iterator[Row]:
    tokens, before = _register(server, PLAYERS), _results_stored(server)
    calls = [
        _result(server, variant, token) for variant in variants_of(server.today) for token in tokens
    ]
    started = time.perf_counter()
    replies = ask_all(server.port, calls)
    speed = len(calls) / (time.perf_counter() - started)
    errors = sum(reply.status != 201 for reply in replies)
    lost = len(calls) - errors - (_results_stored(server) - before)
    slow = quantiles((reply.seconds for reply in replies), n=100)[-1] * 1000
    yield Row("Results verified and stored", f"{speed:,.0f}/s", "≥ 300", speed >= 300)
    yield Row("… 99% within", f"{slow:.0f} ms", "≤ 250 ms", slow <= 250)
    yield Row("… errors, and results lost", f"{errors}, {lost}", "0, 0", errors == lost == 0)


def beside_long_logs(server: Server, seconds: int) -> Iterator[Row]:
    pourer, *tokens = _register(server, 21)
    deal = known_deal(crowd.VARIANT)
    log = f"{deal.solution.split()[0]} undo " * ((10_000 - deal.par) // 2) + deal.solution
    heavy = [
        _result(server, deal.variant, pourer)._replace(body={"log": log}),
        Call("/verify", {"variant": deal.variant, "deck": deal.deck, "log": log}),
    ]
    reads = [Call("/daily/today"), Call(f"/daily/{server.today}/{deal.variant}/leaderboard")]
    writes = [_result(server, v, token) for token in tokens for v in variants_of(server.today)]
    others = []
    with pouring(server.port, heavy * 4) as poured, closing(Client(server.port)) as client:
        for write in writes:
            others += [client.ask(call) for call in (*reads, write)]
            time.sleep(2 * seconds / len(writes))
    worst = max(reply.seconds for reply in _checked(others)) * 1000
    figure = f"{worst:.0f} ms (beside {len(_checked(poured))} logs)"
    yield Row("Slowest request while 10,000-token logs pour in", figure, "< 100 ms", worst < 100)


def growth(small: Server, large: Server, results: int) -> Iterator[Row]:
    sizes = {small: results // 10, large: results}
    repeats, board = 200, f"/daily/{small.today}/{crowd.VARIANT}/leaderboard"

    def calls_for(server: Server) -> dict[str, list[Call]]:
        tokens = _register(server, repeats)
        [made] = _checked(ask_all(server.port, [Call("/clubs", {"name": "Club"}, tokens[0])]))
        crowd.fill_club(server.database_url, made.body["invite"], sizes[server])
        week = f"/clubs/{made.body['id']}/weeks/{monday_of(server.today)}"
        return {
            "a submission with its rank": [
                _result(server, crowd.VARIANT, token, turn % 50)
                for turn, token in enumerate(tokens)
            ],
            "the first page": [Call(board)] * repeats,
            "the first page with `me`": [Call(board, token=token) for token in tokens],
            "a deep page": [Call(f"{board}?cursor={crowd.deep_cursor()}")] * repeats,
            "the day's board": [Call(f"/daily/{small.today}/leaderboard")] * repeats,
            "a 200-member club's week": [Call(week, token=tokens[0])] * repeats,
        }

    for_small, for_large = calls_for(small), calls_for(large)
    with closing(Client(small.port)) as one, closing(Client(large.port)) as other:
        deep = other.ask(for_large["a deep page"][0]).body
        assert deep["entries"][0]["rank"] > 0.8 * deep["players"]
        for what in for_small:
            pairs = zip(for_small[what], for_large[what], strict=True)
            replies = zip(*((one.ask(a), other.ask(b)) for a, b in pairs), strict=True)
            before, after = (
                median(r.seconds for r in _checked(list(side))) * 1000 for side in replies
            )
            figure = f"{after / before:.2f} times ({before:.1f} to {after:.1f} ms)"
            yield Row(f"Ten times the results: {what}", figure, "≤ 2", after <= 2 * before)


def memory(*servers: Server) -> Iterator[Row]:
    reports = (Path(f"/proc/{server.process.pid}/status").read_text() for server in servers)
    peak = max(int(re.findall(r"VmHWM:\s+([0-9]+)", report)[0]) for report in reports) * 1024 / 1e6
    yield Row("Peak memory of a server process", f"{peak:.0f} MB", "< 200 MB", peak < 200)


def _register(server: Server, count: int) -> list[str]:
    replies = _checked(ask_all(server.port, [Call("/players", {})] * count))
    return [reply.body["token"] for reply in replies]


def _result(server: Server, variant: str, token: str, detours: int = 0) -> Call:
    solution = known_deal(variant).solution
    log = f"{solution.split()[0]} undo " * detours + solution
    return Call(f"/daily/{server.today}/{variant}/results", {"log": log}, token)


def _results_stored(server: Server) -> int:
    boards = [Call(f"/daily/{server.today}/{v}/leaderboard") for v in variants_of(server.today)]
    return sum(reply.body["players"] for reply in _checked(ask_all(server.port, boards)))


def _checked(replies: list[Reply]) -> list[Reply]:
    for reply in replies:
        if reply.status >= 300:
            raise RuntimeError(f"The server answered {reply.status}: {reply.body}")
    return replies
