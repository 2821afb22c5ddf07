"""Takes the detours out of a winning line. The rules check every move that is kept."""

from collections.abc import Generator, Iterator

from ..games.rules import Rules
from ..moves import HOME, WASTE, Line
from ..position import Position

_MOVES_BETWEEN_YIELDS = 100


def tidy(rules: Rules, position: Position, line: Line) -> Generator[None, None, Line]:
    """The line with no card moved twice where once will do."""
    positions = [position, *replay(rules, position, line)]
    if len(positions) <= len(line) or not rules.is_won(positions[-1]):
        raise RuntimeError(f"The solver's line is no win: it fails at move {len(positions)}.")
    effort = len(line)
    # Going backwards, each cut clears the way for those around it.
    for first in reversed(range(len(line))):
        for end, shortcut in _shortcuts(rules, line, first):
            if effort > _MOVES_BETWEEN_YIELDS:
                effort = 0
                yield
            passed = [positions[first], *replay(rules, positions[first], shortcut)]
            effort += len(passed)
            arrives = passed[-1] == positions[end] or rules.is_won(passed[-1])
            if arrives and len(passed) > len(shortcut):
                rest = () if rules.is_won(passed[-1]) else line[end:]
                line = line[:first] + shortcut + rest
                positions[first : end + 1] = passed
                break
    return line


def replay(rules: Rules, position: Position, line: Line) -> Iterator[Position]:
    """The position after each move, as far as the rules allow."""
    for move in line:
        if rules.is_won(position) or rules.refusal(position, move):
            return
        position = rules.after(position, move)
        yield position


def _shortcuts(rules: Rules, line: Line, first: int) -> Iterator[tuple[int, Line]]:
    """Shorter moves that may do for `line[first:end]`, each after its `end`."""
    move = line[first]
    if move.kind != "shift":
        return
    # A card that was only discarded from the waste might have stayed there.
    if move.source == WASTE and any(s.discards and s.pile == move.target for s in rules.spots):
        yield len(line), line[first + 1 :]
    for last in range(first + 1, len(line)):
        again = line[last]
        if again.source != move.target or again.size != move.size:
            continue
        between = line[first + 1 : last]
        if _same_pile(move.source, again.target):
            yield last + 1, between
        direct = move._replace(target=again.target)
        yield last + 1, (*between, direct)
        yield last + 1, (direct, *between)
        return


def _same_pile(source: str, target: str) -> bool:
    return source == target or (target == HOME and source.startswith(HOME))
