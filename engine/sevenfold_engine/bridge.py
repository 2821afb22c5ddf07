"""The one door between the app and the engine: a JSON request in, a JSON answer out.

Calls keep no state that matters, so a worker that died can be replaced and asked again.
"""

import json
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from . import game as games
from .chance import seeded
from .coach import Coach, FairHint, Hint, History, Outlook, Proofs, Review, Thinking, forget_replays
from .coach.tutorial import TutorialStep, tutorial_step
from .codes import looks_like_code
from .deal import Deal, read_number
from .dealer import Level, find_deal
from .errors import BadInput, IllegalMove, quote
from .game import Game
from .games import VARIANTS, Group, find_variant
from .games.scoring import ScoringId
from .messages import Message, bad_input
from .messages.games import GAME_NAMES, GOALS, OPTIONS, SUMMARIES
from .moves import write_log
from .player import forget_plans
from .position import forget_faces
from .refusals import Refusal
from .view import View, look, stock_lesson, why_not


@dataclass(frozen=True)
class GameRef:
    variant: str
    deck: str
    log: str


@dataclass
class VariantInfo:
    id: str
    game_id: str
    name: Message
    game: Message
    option: Message | None
    summary: Message
    goal: Message
    group: Group
    suits: int
    scorings: list[ScoringId]


@dataclass
class Opening:
    """A deal ready to show. A Gentle one has its `solution`."""

    variant: str
    number: int | None
    code: str
    deck: str
    solution: str | None
    view: View


@dataclass
class TypedDeal(Opening):
    """A board may have been misread in a way that only its writer can see."""

    is_board: bool
    dealt_first: list[str]


@dataclass
class RefusalView:
    """`piles` are the ones to mark as the cause. `advice` is a second sentence."""

    code: str
    message: Message
    piles: list[str]
    advice: Message | None


@dataclass
class Played:
    log: str
    view: View


def variants() -> list[VariantInfo]:
    return [
        VariantInfo(
            v.id,
            v.game_id,
            v.title,
            GAME_NAMES[v.game_id],
            OPTIONS[v.option_id] if v.option_id else None,
            SUMMARIES[v.game_id],
            GOALS[v.game_id],
            v.group,
            len(set(v.suits)),
            [scoring.id for scoring in v.scorings],
        )
        for v in VARIANTS.values()
    ]


def deal(variant: str, number: int | str | None = None, deck: str | None = None) -> Opening:
    """`number` may be a code."""
    return _opening(Deal.of(variant, number, deck), None)


def read_deal(variant: str, text: str) -> TypedDeal:
    """The deal that a player typed or pasted: a number, a code or a board."""
    number = read_number(text)
    is_board = isinstance(number, str) and not looks_like_code(text)
    if is_board and len(text.split()) < 3 and len(text) < 50:
        raise BadInput(bad_input.NOT_A_DEAL(typed=quote(text.strip())))
    dealt = Deal.of(variant, deck=text) if is_board else Deal.of(variant, number)
    return TypedDeal(
        **vars(_opening(dealt, None)), is_board=is_board, dealt_first=list(dealt.dealt_first)
    )


def board(game: GameRef) -> str:
    """The opening, as other programs write it."""
    return _resume(game).deal.board()


def gentle(variant: str, level: Level, seed: int) -> Thinking[Opening]:
    found = yield from find_deal(find_variant(variant), level, seeded(seed))
    return _opening(found.deal, write_log(found.line))


def view(game: GameRef) -> View:
    return look(_resume(game))


def play(game: GameRef, tokens: str) -> Played | RefusalView:
    """Add all of the tokens to the log, or none."""
    playing = _resume(game)
    _latest.clear()
    try:
        for token in tokens.split():
            playing.play(token)
    except IllegalMove as refused:
        return _shown(refused.refusal)
    log = playing.log
    _latest[GameRef(game.variant, game.deck, log)] = playing
    return Played(log, look(playing))


def explain(game: GameRef, source: str, size: int, target: str | None) -> RefusalView | None:
    playing = _resume(game)
    refusal = why_not(playing, source, size, target)
    return _shown(refusal, stock_lesson(playing)) if refusal else None


def score(game: GameRef, scoring: ScoringId, seconds: float) -> int:
    return _resume(game).score_by(scoring, seconds)


def go_to(game: GameRef, line: str) -> str:
    """The tokens that take the game to the end of a line from the opening."""
    playing = _resume(game)
    return write_log(History(playing).tokens_to(Game(playing.deal, line).line))


def tutorial(game: GameRef, since: str) -> TutorialStep | None:
    """`since` is the log with which the tutorial began."""
    playing = _resume(game)
    return tutorial_step(playing, len(Game(playing.deal, since).line))


def hint(game: GameRef, proofs: Proofs) -> Thinking[Hint]:
    return Coach(_resume(game), proofs).hint()


def fair_hint(game: GameRef, proofs: Proofs) -> Thinking[FairHint]:
    return Coach(_resume(game), proofs).fair_hint()


def outlook(game: GameRef, proofs: Proofs) -> Thinking[Outlook]:
    return Coach(_resume(game), proofs).outlook()


def recall(game: GameRef, proofs: Proofs) -> Outlook:
    return Coach(_resume(game), proofs).recall()


def watch(game: GameRef, proofs: Proofs, peek: bool) -> Thinking[Proofs | None]:
    return Coach(_resume(game), proofs).watch(peek=peek)


def way_back(game: GameRef, proofs: Proofs) -> Thinking[Outlook]:
    return Coach(_resume(game), proofs).way_back()


def solution(game: GameRef, proofs: Proofs) -> Thinking[Outlook]:
    return Coach(_resume(game), proofs).solution()


def review(game: GameRef, proofs: Proofs) -> Thinking[Review]:
    return Coach(_resume(game), proofs).review()


def verify(game: GameRef) -> dict[str, Any]:
    return games.verify(Deal.of(game.variant, deck=game.deck), game.log)


_DEALING = (variants, deal, read_deal, board, gentle)
_PLAYING = (view, play, go_to, explain, tutorial, score, verify)
_COACHING = (hint, fair_hint, outlook, recall, watch, way_back, solution, review)
CALLS: dict[str, Callable[..., Any]] = {f.__name__: f for f in (*_DEALING, *_PLAYING, *_COACHING)}


def call(request: str) -> Generator[object, None, str]:
    """Answer `{"call", "args"}` with `{"result"}` or with an `{"error"}`, which is a `Message`.

    A search yields every few milliseconds, so that the worker can serve a move or a cancellation.
    A caller that cannot wait throws `OutOfTime` into it. The coach then answers with what it knows,
    and any other search lets the exception out.
    """
    asked = json.loads(request)
    args = asked["args"]
    if "game" in args:
        args["game"] = GameRef(*(args["game"][field] for field in ("variant", "deck", "log")))
    if "proofs" in args:
        args["proofs"] = Proofs(**args["proofs"])
    try:
        result = CALLS[asked["call"]](**args)
        if isinstance(result, Generator):
            result = yield from result
    except BadInput as fault:
        return json.dumps({"error": fault.message}, default=vars)
    except IllegalMove as fault:
        return json.dumps({"error": bad_input.ILLEGAL_LOG(at=fault.at)}, default=vars)
    return json.dumps({"result": result}, default=vars, separators=(",", ":"))


# The game last asked about, so that a move does not replay the whole log.
_latest: dict[GameRef, Game] = {}


def forget() -> None:
    """Let go of every game, as a server must between one player's call and another's."""
    _latest.clear()
    forget_replays()
    forget_plans()
    forget_faces()


def _resume(game: GameRef) -> Game:
    if game not in _latest:
        _latest.clear()
        _latest[game] = Game(Deal.of(game.variant, deck=game.deck), game.log)
    return _latest[game]


def _opening(dealt: Deal, solution: str | None) -> Opening:
    return Opening(
        dealt.variant.id, dealt.number, dealt.code, dealt.deck, solution, look(Game(dealt))
    )


def _shown(refusal: Refusal, advice: Message | None = None) -> RefusalView:
    return RefusalView(refusal.code, refusal.message, list(refusal.piles), advice)
