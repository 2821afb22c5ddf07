"""Games played imperfectly. `python -m bench.solver.imperfect` plays them anew.

The logs are stored, so that a change to the player does not change the solver's benchmark.
"""

import json
from pathlib import Path
from random import Random

from sevenfold_engine import Deal, Game
from sevenfold_engine.player import options
from sevenfold_engine.solver import finish

LOGS = Path(__file__).with_suffix(".jsonl")
GAMES = {"spiderette": 30, "spidike": 30, "spider-2": 15, "spider-4": 20}
ERRS_ONE_IN = 8


def play(variant, number):
    """The fair player's game, but now and then with its second choice. It never undoes."""
    game, random = Game(Deal.of(variant, number)), Random(number)
    rules = game.deal.variant.rules
    while not game.won:
        seen = {position.key() for position in game.positions}
        moves = [option.line[0] for option in finish(options(game))]
        moves = [move for move in moves if rules.after(game.position, move).key() not in seen]
        if not moves:
            break
        game.play(moves[len(moves) > 1 and not random.randrange(ERRS_ONE_IN)])
    return {"variant": variant, "number": number, "log": game.log}


def positions(variant):
    """Cases at a quarter, a half and three quarters of each stored game."""
    for case in map(json.loads, LOGS.read_text().splitlines()):
        if case["variant"] == variant:
            moves = case["log"].split()
            for quarters in (1, 2, 3):
                yield case | {"moves": moves[: len(moves) * quarters // 4]}


if __name__ == "__main__":
    games = (play(variant, n + 1) for variant, count in GAMES.items() for n in range(count))
    LOGS.write_text("".join(json.dumps(game) + "\n" for game in games))
