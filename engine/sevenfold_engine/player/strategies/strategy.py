"""What the player needs to know about a family of games."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Generic, TypeVar

from ...cards import SUITS, Card, Pile
from ...games.rules import Rules
from ...moves import Line, shift
from ...position import Position
from ..sight import BLANK_SUIT

State = TypeVar("State", bound=Hashable)

Step = tuple[float, State, Line, bool]
"""A gain, the state reached, the moves that reach it, and whether looking ahead ends there,
as it does when an unseen card turns up. Turning up a card gains about 100.

No cycle of steps may gain in total, or a game would never end.
"""


class Strategy(ABC, Generic[State]):
    """Lists the steps worth trying, and says what each gains."""

    nodes = 60
    """How many states the player may look at for one plan."""
    tries: tuple[int, ...] = (1, 10)
    """Times `nodes`. With no move in view, it looks further before it gives up."""
    solver_effort = 1.0
    """In hint budgets, once every card has been seen."""
    margin = float("inf")
    """A state this far behind the best plan so far is not looked at."""
    past_unseen = False
    """It plans on past a card that turns up, as if that card were no use."""
    haste = 0.0
    """If set, a card is turned up before anything else, and each move on the way costs this much.
    Other moves can then be made in the knowledge of that card."""
    ways, follow_up = 10, 12
    """In haste, how many ways to turn up a card are compared, and by how many states after each."""
    samples = 0
    """In haste, how many shuffles of the unseen cards may help to choose a way to turn one up."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def encode(self, sight: Position) -> State: ...

    @abstractmethod
    def steps(self, state: State) -> Iterable[Step[State]]: ...

    @abstractmethod
    def fallback(self, sight: Position, state: State) -> Line:
        """What to do when no plan gains or turns up a card: as a rule, use the stock."""

    def worth(self, sight: Position) -> float:
        """How good a table looks, in the units of a gain, beside others of the same game."""
        return 30 * self.rules.cards_home(sight) - 100 * sum(map(sight.face_down, self.rules.board))

    def promise(self, sight: Position) -> float:
        """How good an opening looks, among those of its variant."""
        return 0


# A card is one byte: its suit's place in SUITS times 16, plus its rank. A blank card is 0.
# So a card's next one up in its own suit is its byte plus 1.
RANK_BITS, SUIT_SHIFT = 0b1111, 4
_SUIT_BITS = {BLANK_SUIT: 0} | {suit: n << SUIT_SHIFT for n, suit in enumerate(SUITS)}


def encode_card(card: Card) -> int:
    return _SUIT_BITS[card.suit] | card.rank


def encode_pile(pile: Pile) -> bytes:
    return bytes([_SUIT_BITS[suit] | rank for rank, suit, _ in pile])


@cache
def one_move(source: str, target: str, size: int = 1) -> Line:
    return (shift(source, target, size),)
