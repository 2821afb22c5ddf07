"""A casual player. It shares no code with the solver, so it can check the solver's grades."""

from sevenfold_engine.games.purposes import PURPOSES as LIKING

PATIENCE = 250


def play(deal, random):
    """How far one game gets: 1 for a win. Otherwise, the share of the work that was done."""
    rules, position = deal.variant.rules, deal.opening()
    seen, least = {position.key()}, work(rules, position)
    at_first = least
    for _ in range(PATIENCE):
        moves = rules.useful_moves(position)
        random.shuffle(moves)
        moves.sort(key=lambda move: liking(rules, position, move))
        options = (rules.after(position, move) for move in moves)
        position = next((after for after in options if after.key() not in seen), None)
        if position is None:
            break
        if rules.is_won(position):
            return 1
        seen.add(position.key())
        least = min(least, work(rules, position))
    return 1 - least / at_first


def liking(rules, position, move):
    aim = rules.purpose(position, move)
    if aim == "prepares" and position.piles.get("s"):
        # Building on a card is worth doing before the stock, unless it only changes places.
        pile = position.piles[move.source]
        if pile[-move.size - 1].rank != pile[-move.size].rank + 1:
            return LIKING.index("deals") - 0.5
    return LIKING.index(aim)


def work(rules, position):
    """Cards face down on the tableau; in a game that has none, cards still to clear."""
    if rules.pairs_cards:
        return sum(bool(cards) for pile, cards in position.piles.items() if pile[0] == "p")
    if "s" in position.piles:
        return 1 + sum(position.hidden.values())
    return 52 - rules.cards_home(position)
