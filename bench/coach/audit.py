"""Checks what hints say against the table, and against the moves that follow.

It shares no code with the coach. A sentence with no check here is a fault.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise, takewhile
from operator import or_
from typing import Any

from sevenfold_engine import Game
from sevenfold_engine.cards import ACE, Card
from sevenfold_engine.coach import Coach, Proofs
from sevenfold_engine.coach.hints import Suggestion
from sevenfold_engine.games.rules import Rules
from sevenfold_engine.messages import Message
from sevenfold_engine.moves import DEAL, RECYCLE, Line, Move
from sevenfold_engine.player import seen_cards
from sevenfold_engine.position import Position
from sevenfold_engine.solver import finish, search

SOON, LATER = 3, 8
"""In moves of cards."""


@dataclass
class Turn:
    """The first move of `line`, made from `before`."""

    rules: Rules
    before: Position
    line: Line

    @property
    def move(self) -> Move:
        return self.line[0]

    @cached_property
    def after(self) -> Position:
        return self.rules.after(self.before, self.move)

    def later(self) -> Iterator["Turn"]:
        turn = self
        while turn.line[1:]:
            yield (turn := Turn(self.rules, turn.after, turn.line[1:]))

    @cached_property
    def facts(self) -> dict[str, Any]:
        """By the names that sentences give them."""
        rules, move, piles = self.rules, self.move, self.before.piles
        if not move.source:
            deals = "turnStock" if "w" in piles else "deal"
            return {"kind": "turnWaste" if move == RECYCLE else deals}
        spots, card = {spot.pile: spot for spot in rules.spots}, piles[move.source][-move.size]
        target = spots[rules.landing(self.before, card, move.target)]
        other = piles[target.pile][-1].face if piles[target.pile] else None
        kinds = {"foundation": "home", "waste": "play", "cell": "cell"}
        kind = "remove" if target.discards else kinds.get(target.kind, "onto" if other else "gap")
        return {
            "kind": "pair" if move.kind == "pair" else kind,
            "card": card.face,
            "other": other,
            "more": move.size - 1,
            "source": spots[move.source].name,
            "target": target.name,
        }

    def does(self, **facts: object) -> bool:
        return facts.items() <= self.facts.items()

    def others(self) -> list["Turn"]:
        return [Turn(self.rules, self.before, (it,)) for it in self.rules.legal_moves(self.before)]

    def freed(self) -> set[str]:
        return {card.face for card, _ in _reach(self, self.after) - _reach(self, self.before)}

    def turned_up(self) -> int:
        return sum(self.before.hidden.values()) - sum(self.after.hidden.values())


def _reach(turn: Turn, position: Position) -> set[tuple[Card, bool]]:
    """Each card that can be picked up, and again if nothing lies on it."""
    return {
        (card, on_top)
        for pile, cards in position.piles.items()
        for size, card in enumerate(reversed(cards), 1)
        if not turn.rules.lift_refusal(position, pile, size)
        for on_top in (False, size == 1)
    }


_KINDS = {"toCell": "cell", "toGap": "gap", "groupToGap": "gap", "groupOnto": "onto"}
_BY_PILES = ("toPile", "groupToPile", "between", "groupBetween")
_BY_KIND = ("turnStock", "turnWaste", "deal", "pair", "remove", "play", "home", "onto")
NAMES = {f"move.{id}" for id in (*_KINDS, *_BY_PILES, *_BY_KIND)}


def moves_called(name: Message, turn: Turn) -> list[Move]:
    """The legal moves that a reader could take a name for."""
    id = name.id.removeprefix("move.")
    facts = {"more": 0, **name.args} if name.args else {}
    kind = {} if id in _BY_PILES else {"kind": _KINDS.get(id, id)}
    return [other.move for other in turn.others() if other.does(**facts, **kind)]


def _comes_within(moves: int, kind: str) -> Callable[..., bool]:
    def check(turn: Turn, **cards: str) -> bool:
        of_cards = (later for later in turn.later() if later.move.source)
        return any(
            it.does(kind=kind, **cards) for _, it in zip(range(moves), of_cards, strict=False)
        )

    return check


def _follow(turn: Turn, cards: list[str]) -> bool:
    chain = [later for _, later in zip(cards, turn.later(), strict=False)]
    there = all(it.does(target=turn.facts["target"]) for it in chain)
    return there and [it.facts["card"] for it in chain] == cards


def _makes_run(turn: Turn, high: str, low: str) -> bool:
    run = turn.after.piles[turn.move.target][Card.of(low).rank - Card.of(high).rank - 1 :]
    is_built = all(turn.rules.builds_on(over, under) for under, over in pairwise(run))
    moves_as_one = not turn.rules.lift_refusal(turn.after, turn.move.target, len(run))
    ends = (run[0].face, run[-1].face) == (high, low)
    return ends and is_built and moves_as_one and len(run) > turn.move.size


def _finishes_run(turn: Turn, high: str, low: str) -> bool:
    homes = [spot.pile for spot in turn.rules.spots if spot.kind == "foundation"]
    runs = [turn.after.piles[home] for home in homes if not turn.before.piles[home]]
    return any({run[0].face, run[-1].face} == {high, low} for run in runs if run)


def _is_not_needed(turn: Turn, card: str) -> bool:
    left = [it for pile, cards in turn.after.piles.items() if pile[0] != "f" for it in cards]
    return all(it.rank == ACE for it in left if turn.rules.builds_on(it, Card.of(card)))


def _dug_towards(turn: Turn) -> Iterator[tuple[Card, bool]]:
    """The cards that the move takes something off, and whether each is face down."""
    taken = {turn.move.source, turn.move.target if turn.move.kind == "pair" else ""}
    for pile, cards in turn.after.piles.items():
        covered = turn.rules.lift_refusal(turn.before, pile, 1)
        if pile in taken or (covered and taken & set(covered.piles)):
            yield from ((card, n < turn.after.face_down(pile)) for n, card in enumerate(cards))


def _digs(turn: Turn, card: str) -> bool:
    """A card of the waste that is played only in the next pass was not dug out."""
    sooner = takewhile(lambda it: card not in it.facts.values(), turn.later())
    waits = any(it.move == RECYCLE for it in sooner)
    comes_round = turn.before.piles["w"] if waits else ()
    return any(it.face == card and it not in comes_round for it, _ in _dug_towards(turn))


def _is_needed(turn: Turn) -> bool:
    """Without this move, the rest cannot be played."""
    position = turn.before
    for move in turn.line[1:]:
        if turn.rules.refusal(position, move):
            return True
        position = turn.rules.after(position, move)
    return False


def _fills_gap(turn: Turn) -> bool:
    refusal = turn.rules.refusal(turn.before, DEAL)
    deals = DEAL in turn.line[: LATER + 2]
    return turn.does(kind="gap") and deals and refusal is not None and refusal.code == "pile_empty"


def _brings(turn: Turn, card: str, turns: int) -> bool:
    *_, last = (it for _, it in zip(range(turns), (turn, *turn.later()), strict=False))
    brought = {it.face for it, _ in _reach(turn, last.after) - _reach(turn, turn.before)}
    on_waste = [it.face for it in last.after.piles.get("w", ())[-1:]]
    return not any(move.source for move in turn.line[:turns]) and card in {*brought, *on_waste}


def _is_last_partner(turn: Turn, card: str, other: str) -> bool:
    """If the other card goes at all, it goes with this one."""
    pairs = ({it.facts["card"], it.facts["other"]} for it in turn.later() if it.does(kind="pair"))
    return _could_move(turn, card) and all(card in pair for pair in pairs if other in pair)


def _could_move(turn: Turn, card: str) -> bool:
    return any(it.does(card=card) or it.does(other=card) for it in turn.others())


def _no_headway(turn: Turn) -> bool:
    homes = turn.rules.cards_home(turn.before)
    moves = (it for it in turn.others() if it.move.source)
    return not any(it.turned_up() or turn.rules.cards_home(it.after) > homes for it in moves)


def _empties(kind: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.move.source[0] == kind and not turn.after.piles[turn.move.source]


_LANDINGS = ("pair", "onto", "remove", "play", "home", "cell", "gap")
REASONS: dict[str, Callable[..., bool]] = {
    "reason.wins": lambda turn: turn.rules.is_won(turn.after),
    "reason.finishesRun": _finishes_run,
    "reason.turnsUp": lambda turn, cards: turn.turned_up() == cards,
    "reason.makesRun": _makes_run,
    "reason.notNeeded": _is_not_needed,
    "reason.frees": lambda turn, cards: set(cards) <= turn.freed(),
    "reason.freesTwin": lambda turn, card: card in turn.freed() and card in turn.facts.values(),
    "reason.freesCell": _empties("c"),
    "reason.emptiesPile": _empties("t"),
    "reason.emptiesWaste": lambda turn: bool(turn.before.piles["w"]) and not turn.after.piles["w"],
    "reason.digs": _digs,
    "reason.digsFaceDown": lambda turn: any(is_down for _, is_down in _dug_towards(turn)),
    "reason.prepares": _is_needed,
    "reason.fillsGap": _fills_gap,
    "reason.clears": lambda turn, left: turn.rules.cards_on_board(turn.after) == left,
    "reason.comesBack": lambda turn, card: turn.move.source[0] == "f" and turn.does(card=card),
    "reason.brings": _brings,
    "reason.lastPartner": _is_last_partner,
    "reason.leave": _could_move,
    "reason.canWait": _could_move,
    "reason.nothingPlays": lambda turn, card: (
        turn.before.piles["w"][-1].face == card
        and not any("w" in (it.move.source, it.move.target) for it in turn.others())
    ),
    "reason.noHeadway": _no_headway,
    "then.follow": _follow,
    **{f"then.{kind}": _comes_within(SOON, kind) for kind in _LANDINGS},
    **{f"later.{kind}": _comes_within(LATER, kind) for kind in _LANDINGS},
}


def untrue(turn: Turn, name: Message, reason: list[Message]) -> list[str]:
    """The sentences that are not so, and the name unless it means this move alone."""
    wrong = [said for said in reason if not REASONS[said.id](turn, **said.args)]
    return [str(said) for said in wrong + [name] * (moves_called(name, turn) != [turn.move])]


def follow_hints(game: Game, proofs: Proofs, most: int, *, fair: bool = False) -> list[Suggestion]:
    """Play this many hints, and more until nothing is promised, handing the proofs on as the app
    does. Without `fair`, they stop where no win is known."""
    hints: list[Suggestion] = []
    while not game.won and (len(hints) < most or len(proofs.promise.split()) > len(game.line)):
        if fair:
            answer = finish(Coach(game, proofs).fair_hint())
            suggestion, proofs = answer.suggestion, answer.proofs
        else:
            hint = finish(Coach(game, proofs).hint())
            suggestion = hint.suggestion if hint.outlook.verdict == "winnable" else None
            proofs = hint.outlook.proofs
        if not suggestion:
            break
        hints.append(suggestion)
        game.play(suggestion.move.token)
    return hints


def faults(game: Game, hints: list[Suggestion], *, fair: bool = False) -> Iterator[str]:
    """Of the hints that made the last moves of a game.

    `fair` hints may come back to a position after looking through the stock.
    """
    variant, line, positions = game.deal.variant, game.line, game.positions
    first = len(line) - len(hints)
    for step, hint in enumerate(hints, first):
        turn = Turn(variant.rules, positions[step], line[step:])
        wrong = untrue(turn, hint.name, hint.reason)
        if hint.warning and hint.avoid:
            (avoided, *alike) = moves_called(hint.warning.args["move"], turn)
            wins = finish(search(variant, variant.rules.after(turn.before, avoided), 300)).line
            wrong += [str(hint.warning)] * bool(alike or wins or str(avoided) != hint.avoid.token)
        yield from (f"move {step + 1}, {turn.move}: {said}" for said in wrong)
    warnings = Counter(str(hint.warning) for hint in hints if hint.warning)
    yield from (f"{times} times: {said}" for said, times in warnings.items() if times > 1)
    seen = accumulate((seen_cards([position]) for position in positions), or_)
    moments = [(at.face_key(), fair and len(ids)) for at, ids in zip(positions, seen, strict=True)]
    visits = Counter(moments[first:])
    if max(visits.values()) > 1:
        yield "The hints came back to a position."
