"""What a search needs to know about a family of games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from ...moves import Line

State = TypeVar("State", bytes, int)
"""A position packed into one small object that the garbage collector never visits."""
Key = TypeVar("Key")
Value = TypeVar("Value")

Play = int
"""A model's code for a move, or for several that belong together."""
PLAY_BITS = 16
NEXT_ROW: Play = (1 << PLAY_BITS) - 1
"""Deals a card onto every pile, which begins the next stage of the game."""

Options = list[tuple[int, Play]]
"""Plays, each after a quick estimate of how it changes the cost."""
Survey = tuple[int, int, int, Options]
"""A state's cost (0 only when won), its shape, its outline, and the plays to try first.

States of one shape differ only on the surface; those of one outline have dug equally deep.
Searches use the two numbers to seek variety, and never to prove anything.
"""


class Model(ABC, Generic[State]):
    """One search's compact copy of a game. It remembers the states that it has met.

    Proofs rest on one promise: if a state can be won, then the plays of `survey` and
    `long_shots` together lead to a win.
    """

    start: State
    stages = 1
    has_long_shots = True
    step = 1
    """The cost of one action."""

    def __init__(self) -> None:
        self._met: set[Hashable] = set()

    @abstractmethod
    def survey(self, state: State) -> Survey: ...

    @abstractmethod
    def after(self, state: State, play: Play) -> State: ...

    @abstractmethod
    def spell(self, plays: list[Play]) -> Line:
        """The moves that these plays stand for, from the start."""

    @abstractmethod
    def hunches(self, state: State) -> Options:
        """The plays that tempt someone who cannot see hidden cards. Lower is more tempting."""

    @abstractmethod
    def work_left(self, state: State) -> int:
        """How far from a win a player would feel, in cards."""

    def is_hopeless(self) -> bool:
        """True if a quick look proves that the start is lost."""
        return False

    def long_shots(self, state: State) -> Options:
        """The plays that seldom help, which a proof must try too."""
        return []

    def actions(self, state: State, play: Play) -> int:
        """What the play adds to a line, leaving out moves that every win must make."""
        return 1

    def key(self, state: State) -> Hashable:
        """Equal only for states that are won or lost together."""
        return state

    def is_new(self, state: State) -> bool:
        """Meet a state. False if one as good has been met before."""
        key = self.key(state)
        if key in self._met:
            return False
        self._met.add(key)
        return True


class Memo(dict[Key, Value]):
    """A function's results, looked up at the speed of a dictionary. It forgets when full."""

    def __init__(self, function: Callable[[Key], Value], room: int = 20_000) -> None:
        self._function, self._room = function, room

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._room:
            self.clear()
        value = self[key] = self._function(key)
        return value
