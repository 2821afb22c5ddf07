"""Which cards an arranged deck favours, for each kind of game."""

from typing import NamedTuple

from .welcome import Weights


class Luck(NamedTuple):
    early: Weights
    """For face-down cards that turn up before the stock is first used."""
    late: Weights
    """For those that turn up afterwards, or in a game with no stock."""
    stock: Weights


ROWS = Luck(
    # Cards that play are held back, so that the stock is needed and the help is left for later.
    early=Weights(
        plays=-2,
        takes=-1,
        takes_in_suit=4.3,
        low=-1.8,
        king=0.7,
        king_at_foot=3,
        surplus=-0.8,
        twins=2.7,
        digs=1,
    ),
    late=Weights(
        plays=1.3,
        plays_in_suit=5.4,
        takes_in_suit=3,
        plays_later_in_suit=-1.5,
        goes_home=4,
        king_at_foot=3,
        surplus=1.7,
        twins=3.2,
        too_soon=-2.5,
        digs=0.5,
    ),
    stock=Weights(
        plays=2,
        plays_in_suit=4.3,
        takes=1.2,
        takes_in_suit=4.3,
        plays_later=2,
        plays_later_in_suit=1,
        takes_later_in_suit=2.5,
        goes_home=3,
        lands=-1.2,
        low=-0.7,
        king=-1.4,
        ace=-1.2,
        surplus=0.9,
        twins=1.5,
        too_soon=-0.8,
        digs=0.8,
        beside_partner=-8,
        suit_in_row=-0.4,
    ),
)
"""For a stock that deals a row onto the piles."""

# fmt: off
LONG_ROWS = Luck(
    early=Weights(
        plays=-0.6, plays_in_suit=-1.6, takes=-0.4, takes_in_suit=6.4, plays_later=-1.9,
        plays_later_in_suit=-0.7, low=-3, king=0.7, king_at_foot=6, ace=-0.4, surplus=-1.4,
        twins=5, digs=0.7,
    ),
    late=Weights(
        plays=2.2, plays_in_suit=6, takes=1.7, takes_in_suit=1.5, plays_later=-0.8,
        plays_later_in_suit=-1.2, takes_later_in_suit=1.9, low=1.5, king=-1.3, king_at_foot=6,
        ace=-1.8, surplus=2.4, twins=7, too_soon=-4.3, digs=0.7,
    ),
    stock=Weights(
        plays=0.7, plays_in_suit=3, takes=0.6, takes_in_suit=3.2, plays_later=0.3,
        takes_later_in_suit=3.5, lands=-2.4, low=-0.7, king=-2.6, ace=-3, surplus=1.3, twins=6.8,
        too_soon=-2.7, digs=0.4, beside_partner=-12, suit_in_row=-0.8,
    ),
)
"""For four-suit Spider."""
# fmt: on

_USEFUL = Weights(plays=1.3, takes=1.4, goes_home=1.7, fills_gap=1.7)
USEFUL = Luck(_USEFUL, _USEFUL, _USEFUL)
"""It has no penalties, which a bias below 0 would turn into rewards."""

# Left alone, Aces would come early, and three at a time.
_VARIED = _USEFUL._replace(surplus=0.3, repeats=-0.4)
PLAIN = Luck(
    early=_VARIED._replace(plays=0.5, takes=0.6, goes_home=0.7, fills_gap=0.7, surplus=0.1),
    late=_VARIED,
    stock=_VARIED._replace(plays=2, takes=1, goes_home=2, fills_gap=1, low=0.3),
)
"""For any other game."""

LONG_STOCK = PLAIN._replace(stock=PLAIN.stock._replace(low=-0.3, ace=-0.8, surplus=0.4))
"""For Forty Thieves, whose stock would otherwise run from low cards to high."""

_UNTYING = Weights(plays=1.3, takes=3, ace=-1)
TANGLES = Luck(early=Weights(takes=-1, ace=1), late=_UNTYING, stock=_UNTYING)
"""For Scorpion, where an Ace ends all building on its pile."""

_CHAINING = Weights(plays=2)
CHAINS = Luck(_CHAINING, _CHAINING, _CHAINING)
"""For Golf."""

_USELESS = Weights(plays=-1, takes=-0.5)
BAD = Luck(_USELESS, _USELESS, _USELESS)
"""For a game whose shuffles are hardly ever Hard."""
