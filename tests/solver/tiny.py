"""Small games under the real rules, and a search that tries every legal move."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise

from sevenfold_engine import VARIANTS, Deal
from sevenfold_engine.cards import KING, Card
from sevenfold_engine.games.tableau import Dealing, Record, TableauRules
from sevenfold_engine.moves import shift
from sevenfold_engine.position import Position
from sevenfold_engine.solver.models.freecell import FreeCellModel
from sevenfold_engine.solver.models.klondike import KlondikeModel
from sevenfold_engine.solver.plans import plan_for

TINY = [
    *("spiderette", "spiderette-2", "spider-2", "spidike", "klondike-1", "klondike-3"),
    *("freecell", "pyramid", "tripeaks"),
    *("yukon", "scorpion", "forty-thieves", "klondike-vegas-1", "klondike-vegas-3"),
]
"""A variant for each fast model, and for each rule that a model treats apart."""
MADE_UP = "a record that no variant uses"


class TooLarge(Exception):
    """Exhaustive search gave up, which says nothing about the position."""


def made_up_record(random):
    """Any mixture of rules, which hardly ever is one that a variant uses."""
    pick, decks = random.choice, random.choice([1, 1, 1, 2])
    stock, leaves = pick(["none", "to_piles", "to_waste"]), pick(["cards", "cards", "runs"])
    has_waste, lifts = stock == "to_waste", pick(["run", "suit_run", "any_cards"])
    return Record(
        dealing=Dealing(((1,) * 7,), (0,) * 7),
        decks=decks,
        cells=pick([0, 0, 0, 1, 2]),
        builds=pick(["any_suit", "same_suit", *["other_colour"] * (leaves == "cards")]),
        lifts=lifts,
        needs_room=lifts != "any_cards" and pick([False, True]),
        fills_gap=pick(["any_card", "king", "king"]),
        stock=stock,
        draw=pick([1, 2, 3]) if has_waste else 1,
        passes=pick([1, 2, None]) if has_waste else 1,
        gaps_stop_deal=pick(["never", "always", "if_fillable"]) if stock == "to_piles" else "never",
        leaves=leaves,
        comes_back=leaves == "cards" and decks == 1 and pick([False, False, True]),
    )


def with_record(record):
    return replace(VARIANTS["klondike-1"], id="made-up", rules=TableauRules(record))


def narrowed(variant, width, cells):
    """The variant with fewer piles and cells."""
    record = variant.rules.record
    dealing = Dealing(((1,) * width,), (0,) * width)
    narrow = replace(record, dealing=dealing, cells=min(cells, record.cells))
    return replace(variant, rules=TableauRules(narrow))


def tiny_game(name, random):
    variant = with_record(made_up_record(random)) if name == MADE_UP else VARIANTS[name]
    if not isinstance(variant.rules, TableauRules):
        return thinned(name, random)
    # A stock that runs out decides few games, unless it is large and the tableau is small.
    runs_out = variant.rules.record.stock == "to_waste" and variant.rules.passes
    width = random.randint(1, 3) if runs_out else random.randint(2, 4)
    variant = narrowed(variant, width, cells=random.randint(1, 2))
    rules, piles = variant.rules, variant.rules.empty_table()
    if rules.record.leaves == "cards":
        groups = cards_not_home(rules, piles, random)
    else:
        groups = broken_runs(random)
    random.shuffle(groups)
    for group in groups:
        to_stock = "s" in piles and len(group) < 3 and random.random() < (0.6 if runs_out else 0.35)
        piles["s" if to_stock else random.choice(rules.tableau)] += tuple(group)
    hidden = {pile: face_down(variant, piles[pile], random) for pile in rules.tableau}
    return variant, Position(piles, hidden, recycles=random.randrange(rules.passes or 1))


def cards_not_home(rules, piles, random):
    """Fills the foundations with most of the cards, and gives the rest."""
    least, top = random.randint(7, 10) if rules.decks == 1 else 10, KING
    if rules.record.comes_back and rules.record.builds == "any_suit" and random.random() < 0.6:
        # So many cards can come back from high foundations that few such games are tiny.
        least, top = 0, random.randint(4, 6)
    groups = []
    for suit, homes in rules.homes_of.items():
        cards = [Card(rank, suit, 0) for rank in range(1, top + 1)]
        heights = sorted((least + random.randint(0, 1 + rules.decks) for _ in homes), reverse=True)
        for home, height in zip(homes, heights, strict=True):
            piles[home] = tuple(cards[:height])
            groups += [[card] for card in cards[height:]]
    return groups


def broken_runs(random):
    groups = []
    for suit in random.choice(["S", "SS", "SH"]):
        groups.append([])
        for rank in range(KING, 0, -1):
            groups[-1].append(Card(rank, suit, 0))
            if rank == 7 or random.random() < 0.25:
                groups.append([])
    return groups


def thinned(name, random):
    """A deal with most of the board lifted off, and most of the stock thrown away."""
    deal = Deal.of(name, random.randint(1, 10**6))
    rules, position = deal.variant.rules, deal.opening()
    for _ in range(rules.cards_on_board(position) - random.randint(3, 8)):
        free = [pile for pile in rules.board if not rules.lift_refusal(position, pile, 1)]
        position = rules.after(
            position, shift(random.choice(free), "f" if "f" in position.piles else "w")
        )
    stock = position.piles["s"]
    if name == "pyramid":
        # Or hardly any would have a partner for every card.
        wanted = {KING - card.rank for pile in rules.board for card in position.piles[pile]}
        stock = tuple(card for card in stock if card.rank in wanted or random.random() < 0.15)
    stock = stock[: random.randint(5, 14)]
    turned = random.randint(0, 4)
    piles = {"w": (*position.piles["w"][-1:], *stock[:turned]), "s": stock[turned:]}
    position = position.with_piles(piles)
    return deal.variant, position._replace(
        recycles=random.randint(0, (rules.passes_left(position) or 1) - 1)
    )


def face_down(variant, pile, random):
    """As many as the variant's own dealing and building could leave."""
    most, model = max(len(pile) - 1, 0), plan_for(variant).model
    if model is FreeCellModel or plan_for(variant).one_pass_costs:
        return 0
    if model is KlondikeModel or bytes(range(KING, 0, -1)) in bytes(card.rank for card in pile):
        return most
    return random.randint(0, most // 3 if variant.rules.record.lifts == "any_cards" else most)


def late_game(name, random):
    """A real deal after careless play, which mostly takes a card or makes a pair if it can."""
    deal = Deal.of(name, random.randint(1, 10**6))
    rules, position = deal.variant.rules, deal.opening()
    for _ in range(random.randint(35, 90)):
        moves = rules.legal_moves(position)
        eager = [move for move in moves if move.kind == "pair" or move.target == "f"]
        if not moves:
            break
        position = rules.after(position, random.choice(eager or moves))
    return deal.variant, position


def exhaust(rules, position, most):
    """Whether the position can be won. Raises `TooLarge` on meeting more than `most` others."""
    seen, waiting = {position.key()}, [(0, 0, position)]
    while waiting:
        *_, position = heappop(waiting)
        if rules.is_won(position):
            return True
        if len(seen) > most:
            raise TooLarge
        for move in rules.legal_moves(position):
            after = rules.after(position, move)
            if after.key() not in seen:
                seen.add(after.key())
                heappush(waiting, (disorder(rules, after), -len(seen), after))
    return False


def disorder(rules, position):
    """Only orders the search, so that wins are found soon."""
    piles = [position.piles[pile] for pile in rules.board]
    pairs = (pair for pile in piles for pair in pairwise(pile))
    breaks = sum((under.rank - 1, under.suit) != (over.rank, over.suit) for under, over in pairs)
    return breaks + sum(map(len, piles)) + 2 * len(position.piles.get("s", ()))


def fewest_actions(rules, position):
    """The length of the shortest win, or None, by breadth-first search."""
    seen, layer, actions = {position.key()}, [position], 0
    while layer and not any(map(rules.is_won, layer)):
        reached = (rules.after(at, move) for at in layer for move in rules.legal_moves(at))
        layer = [at for at in reached if at.key() not in seen and not seen.add(at.key())]
        actions += 1
    return actions if layer else None
