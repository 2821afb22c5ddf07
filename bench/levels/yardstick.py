"""A program that stands in for a decent person. It has not been compared with real ones.

It sees only `Game.table()`, remembers no stock, looks four moves ahead, errs a little and never
undoes. It shares no code with the engine's players, so it can check the levels that they set.
It imagines moves by its own reading of the rules; the engine referees each one that it makes.
"""

from functools import lru_cache

from sevenfold_engine import Game
from sevenfold_engine.moves import DEAL, RECYCLE

DEPTH, BREADTH = 4, 4
"""Moves ahead, and how many of the best lines of each length are thought through further."""
SLIPS = 0.05
"""How often it takes the second-best move."""
PATIENCE = 20
"""How many aimless moves it makes, with no stock to turn, before it gives up."""

LONGEST_GAME = 600

RANK = {rank: value for value, rank in enumerate("A23456789TJQK", 1)} | {"?": -9}
DOWN = "??"


def play(deal, random):
    """One whole game."""
    game, family = Game(deal), FAMILIES[deal.variant.game]
    visited, best, aimless, means_to_deal = set(), float("-inf"), 0, False
    while not game.won and aimless <= PATIENCE and game.actions < LONGEST_GAME:
        piles = game.table()
        thinker, stock = family(piles), (len(piles.get("s", ())), game.position.recycles)
        again = (thinker.start, stock) in visited
        visited.add((thinker.start, stock))
        now = thinker.worth(thinker.start)
        if now > best:
            best, aimless = now, 0
        lines = [] if means_to_deal else look_ahead(thinker, random)
        lines = [line for line in lines if (line[2], stock) not in visited]
        if good := [line for line in lines if line[0] > now]:
            others = [line for line in good if line[1][0] != good[0][1][0]]
            moves = (others if others and random.random() < SLIPS else good)[0][1]
        elif (means_to_deal or not again) and (turn := stock_move(game)):
            moves, means_to_deal = [turn], False
            best = best if "w" in piles else float("-inf")
        elif piles.get("s") and (fillings := thinker.fillings()):
            move, _, turns_up = max(fillings, key=lambda filling: thinker.worth(filling[1]))
            moves, means_to_deal = [move], not turns_up
        elif not aimless and (way := way_out(thinker, now, random)):
            moves = way
        elif lines:
            moves, aimless = lines[0][1], aimless + 1
        else:
            break
        for move in moves:
            game.play(move)
    return game


def stock_move(game):
    rules, position = game.deal.variant.rules, game.position
    return next((move for move in (DEAL, RECYCLE) if not rules.refusal(position, move)), None)


def way_out(thinker, now, random):
    """With no stock to turn, a person thinks for longer before moving at random."""
    lines = look_ahead(thinker, random, 2 * DEPTH, 6 * BREADTH)
    return lines[0][1] if lines and lines[0][0] > now else ()


def look_ahead(thinker, random, furthest=DEPTH, breadth=BREADTH):
    """Lines as (worth, moves, table, turns_up), best first.

    The thinking goes on past a card that would turn up, as if it were no use. The moves stop there.
    """
    lines, met, frontier = [], {thinker.start}, [(0, (), thinker.start, False)]
    for depth in range(1, furthest + 1):
        longer = []
        for _, moves, table, stopped in frontier:
            for move, after, turns_up in thinker.moves(table):
                if after not in met:
                    met.add(after)
                    worth = thinker.worth(after) - 0.1 * depth - 0.09 * random.random()
                    line = moves if stopped else (*moves, move)
                    longer.append((worth, line, after, stopped or turns_up))
        lines += longer
        frontier = sorted(longer, reverse=True)[:breadth]
    return sorted(lines, reverse=True)


class Builder:
    """Games that build down in piles. A table is the piles, the cells, the waste and the homes.

    A pile is its cards' text run together, as in "????9H8H".
    """

    by_suit = kings_only = runs_leave = False

    def __init__(self, piles):
        def joined(kind):
            return tuple("".join(cards) for name, cards in piles.items() if name[0] == kind)

        home = frozenset(card for name in piles if name[0] == "f" for card in piles[name])
        self.start = joined("t"), joined("c"), "".join(piles.get("w", ())), home
        self.stock = len(piles.get("s", ()))

    def moves(self, table):
        piles, cells, waste, home = table
        sources = [(f"t{n + 1}", pile) for n, pile in enumerate(piles)]
        sources += [(f"c{n + 1}", cell) for n, cell in enumerate(cells)] + [("w", waste)]
        tops = [RANK[pile[-2]] if pile else 0 for pile in piles]
        gaps = tops.count(0)
        for name, pile in sources:
            if pile[-2:] in ("", DOWN):
                continue
            top = pile[-2:]
            if not self.runs_leave and (top[0] == "A" or below(top) in home):
                after, ends = take(table, name, 1)
                yield f"{name}-f", (*after[:3], home | {top}), ends
            run = run_length(pile, self.by_suit) if name[0] == "t" else 1
            for size in range(1, run + 1):
                cards = pile[-2 * size :]
                wanted = RANK[cards[0]] + 1
                targets = (
                    [
                        n
                        for n, rank in enumerate(tops)
                        if rank == wanted and (self.by_suit or red(piles[n]) != red(cards[:2]))
                    ]
                    if wanted in tops
                    else []
                )
                moves_nowhere = name[0] == "t" and cards == pile
                if (
                    gaps
                    and size == run
                    and not moves_nowhere
                    and (cards[0] == "K" or not self.kings_only)
                ):
                    targets.append(tops.index(0))
                for n in targets:
                    if not cells or size <= (cells.count("") + 1) << (gaps - (not tops[n])):
                        yield self.build(table, name, n, cards)
            if "" in cells and name[0] == "t":
                n = cells.index("")
                after, _ = take(table, name, 1)
                yield f"{name}-c{n + 1}", (after[0], put(cells, n, top), waste, home), False

    def build(self, table, name, n, cards):
        (piles, *rest), ends = take(table, name, len(cards) // 2)
        built = piles[n] + cards
        if self.runs_leave and run_length(built, True) == 13:
            built = built[:-26]
            ends = ends or built.endswith(DOWN)
        return f"{name}-t{n + 1}:{len(cards) // 2}", (put(piles, n, built), *rest), ends

    def fillings(self):
        """The moves into an empty pile, where a deal waits for one."""
        piles = self.start[0]
        return [
            self.build(self.start, f"t{n + 1}", piles.index(""), pile[-2 * size :])
            for n, pile in enumerate(piles)
            if self.runs_leave and "" in piles
            for size in range(1, min(run_length(pile, True) + 1, len(pile) // 2))
        ]

    def worth(self, table):
        piles, cells, waste, _ = table
        worth = sum(
            [pile_worth(pile, self.by_suit, self.kings_only, bool(cells)) for pile in piles]
        )
        held = len(cells) - cells.count("")
        return worth - 9 * held - 8 * (len(waste) // 2 + self.stock)


class Spider(Builder):
    by_suit = runs_leave = True


class Spidike(Builder):
    by_suit = kings_only = True


class Klondike(Builder):
    kings_only = True


def take(table, name, size):
    """The table without a pile's top cards, and whether that turns a card up."""
    piles, cells, waste, home = table
    if name == "w":
        return (piles, cells, waste[:-2], home), False
    n = int(name[1:]) - 1
    if name[0] == "c":
        return (piles, put(cells, n, ""), waste, home), False
    left = piles[n][: -2 * size]
    return (put(piles, n, left), cells, waste, home), left.endswith(DOWN)


def put(piles, n, pile):
    return (*piles[:n], pile, *piles[n + 1 :])


def red(cards):
    return cards[-1] in "DH"


def below(card):
    return "A23456789TJQK"[RANK[card[0]] - 2] + card[1]


def links(under, over, by_suit):
    suits_fit = under[1] == over[1] if by_suit else red(under) != red(over)
    return RANK[under[0]] == RANK[over[0]] + 1 and suits_fit


@lru_cache(maxsize=50_000)
def run_length(pile, by_suit):
    if len(pile) > 2 and links(pile[-4:-2], pile[-2:], by_suit):
        return 1 + run_length(pile[:-2], by_suit)
    return min(len(pile), 1)


@lru_cache(maxsize=50_000)
def pile_worth(pile, by_suit, kings_only, all_face_up):
    """Every card is work to do: more if face down, and less if it lies where it belongs."""
    if not pile:
        return 1 if kings_only else 5
    cards = [pile[n : n + 2] for n in range(0, len(pile), 2)]
    face_down = min(cards.count(DOWN), len(cards) - 1)
    worth = -17 * face_down if by_suit else -25 * face_down - face_down**2 / 2
    for n in range(face_down, len(cards)):
        under, card = cards[n - 1] if n else DOWN, cards[n]
        if links(under, card, by_suit):
            worth -= 3
        elif by_suit and RANK[under[0]] == RANK[card[0]] + 1:
            worth -= 6
        else:
            worth -= 8
        if all_face_up and any(RANK[other[0]] < RANK[card[0]] for other in cards[:n]):
            worth -= 4
    return worth


class Clearer:
    """Games that clear a board. A table is the board's piles, and the waste."""

    def __init__(self, piles):
        self.names = [name for name in piles if name[0] in "pt"]
        self.start = tuple("".join(piles[name]) for name in self.names), "".join(piles["w"])

    def fillings(self):
        return []


class Pyramid(Clearer):
    ROWS = tuple(row for row in range(7) for _ in range(row + 1))

    def free(self, board):
        return [
            n
            for n, row in enumerate(self.ROWS)
            if board[n] and (row == 6 or not (board[n + row + 1] or board[n + row + 2]))
        ]

    def moves(self, table):
        board, waste = table
        top, free = RANK[waste[-2]] if waste else 0, self.free(board)
        if top == 13:
            yield "w-f", (board, waste[:-2]), False
        for n in free:
            wanted, left = 13 - RANK[board[n][0]], put(board, n, "")
            if not wanted:
                yield f"p{n + 1}-f", (left, waste), not n
            elif top == wanted:
                yield f"p{n + 1}+w", (left, waste[:-2]), not n
            for other in free:
                if other > n and RANK[board[other][0]] == wanted:
                    yield f"p{n + 1}+p{other + 1}", (put(left, other, ""), waste), False

    def worth(self, table):
        board, waste = table
        return 10 * board.count("") + len(self.free(board)) - len(waste) / 2


class Golf(Clearer):
    steps = (1,)

    def moves(self, table):
        board, waste = table
        for n, pile in enumerate(board):
            if pile not in ("", DOWN) and abs(RANK[pile[-2]] - RANK[waste[-2]]) in self.steps:
                yield f"{self.names[n]}-w", (put(board, n, pile[:-2]), pile[-2:]), False

    def worth(self, table):
        return -sum(5 * len(pile) + len(pile) ** 2 / 20 for pile in table[0])


class TriPeaks(Golf):
    steps = (1, 12)
    COVERS = (
        *((n, n + 1) for n in (3, 5, 7, 9, 10, 12, 13, 15, 16)),
        *((n, n + 1) for n in range(18, 27)),
    )

    def worth(self, table):
        board = table[0]
        return 10 * board.count("") + 4 * sum(not (board[a] or board[b]) for a, b in self.COVERS)


FAMILIES = {
    "Spiderette": Spider,
    "Spider": Spider,
    "Spidike": Spidike,
    "Klondike": Klondike,
    "FreeCell": Builder,
    "Pyramid": Pyramid,
    "TriPeaks": TriPeaks,
    "Golf": Golf,
}
