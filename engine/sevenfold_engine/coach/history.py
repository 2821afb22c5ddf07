"""Every position that a log has visited, as a tree: each undo and new move starts a branch."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from ..game import Game
from ..games.rules import Rules
from ..moves import HINT, REDO, UNDO, Line, Move, read_move
from ..player import blanked, seen_cards
from ..position import Position


class Node:
    """A position, and the moves from the opening that led to it."""

    def __init__(self, position: Position, line: Line = (), parent: "Node | None" = None) -> None:
        self.position, self.line, self.parent = position, line, parent
        self.key = position.face_key()
        self.children: dict[Move, Node] = {}
        self.follows_hint = False
        self._seen: frozenset[int] = frozenset()

    def after(self, rules: Rules, move: Move) -> "Node":
        """The node that a legal move leads to. It joins the tree only if it was played."""
        played = self.children.get(move)
        return played or Node(rules.after(self.position, move), (*self.line, move), self)

    def along(self, rules: Rules, line: Line) -> "Node":
        return reduce(lambda node, move: node.after(rules, move), line, self)

    def path(self) -> "list[Node]":
        """The opening, then each node down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def seen(self) -> frozenset[int]:
        """The ids of the cards that have been in view on the way here."""
        if not self._seen:
            for node in self.path():
                earlier = node.parent._seen if node.parent else frozenset()
                node._seen = node._seen or earlier | seen_cards([node.position])
        return self._seen

    def sight(self) -> Position:
        """The position with every other card blank."""
        return blanked(self.position, self.seen())

    def subtree(self) -> "Iterator[Node]":
        """This node and all that were played from it, parents first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children.values())


class History:
    """`now` is the game's position. `undone` is what Redo would play, the next move last."""

    def __init__(self, game: Game) -> None:
        rules = game.deal.variant.rules
        self.opening = self.now = Node(game.deal.opening())
        self.undone: list[Node] = []
        for last, move in pairwise([None, *map(read_move, game.log.split())]):
            if move == UNDO and self.now.parent:
                self.undone.append(self.now)
                self.now = self.now.parent
            elif move == REDO:
                self.now = self.undone.pop()
            elif move and move != HINT:
                self.now = self.now.children.setdefault(move, self.now.after(rules, move))
                self.now.follows_hint |= last == HINT
                self.undone.clear()

    def abandoned(self) -> list[Node]:
        """The end of each branch that was taken back, in the order of play."""
        ends = (node for node in self.opening.subtree() if not node.children)
        return [node for node in ends if node is not self.now]

    def tokens_to(self, line: Line) -> Line:
        """What the log needs to reach the end of `line`: undos, then redos, then new moves."""
        shared = shared_moves(self.now.line, line)
        if shared < len(self.now.line):
            return (UNDO,) * (len(self.now.line) - shared) + line[shared:]
        redone = shared_moves(self.undone[0].line, line) if self.undone else shared
        return (REDO,) * (redone - shared) + line[redone:]


def shared_moves(one: Line, other: Line) -> int:
    """How many moves two lines have in common before they part."""
    parted = (n for n, (ours, theirs) in enumerate(zip(one, other, strict=False)) if ours != theirs)
    return next(parted, min(len(one), len(other)))
