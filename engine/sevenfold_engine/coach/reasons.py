"""Why a move is worth making, in a sentence that names cards.

A reason is read off the plan, which is the move and those that are meant to follow it. It knows a
game only by what `Rules` lets the cards do, so a new family gets true reasons with no work.
"""

from collections.abc import Collection, Iterator
from itertools import takewhile

from ..cards import Card
from ..games.purposes import HEADWAY
from ..games.rules import Rules
from ..moves import STOCK, WASTE, Line
from ..position import Position
from .steps import Step, listing, moved, name, role, spot_of, step_of, steps_of

_LOOKAHEAD = 12
"""How many moves of cards a reason may look past. Turns of the stock do not count."""
_SOON = 3
_LONGEST_CHAIN = 4


def reason(rules: Rules, position: Position, plan: Line, seen: Collection[int]) -> str:
    """`seen` has the ids of the cards that the player has seen. Reasons prefer those cards."""
    first, *later = steps_of(rules, position, plan)
    if rules.is_won(first.after):
        return "Wins the game."
    if not first.card:
        return next(_for_the_stock(rules, first, later))
    card_moves = [step for step in later if step.card][:_LOOKAHEAD]
    near = later[: later.index(card_moves[-1]) + 1] if card_moves else later
    in_sight = list(takewhile(lambda step: all(card.id in seen for card in step.cards), near))
    return (
        next(_for_a_card(rules, first, in_sight), None)
        or next(_for_a_card(rules, first, near), None)
        or _plain_effect(rules, first)
    )


def _for_a_card(rules: Rules, step: Step, later: list[Step]) -> Iterator[str]:
    """True reasons, the most telling first."""
    assert step.card
    assert step.spot
    midway = rules.midway(step.before, step.move)
    if run := [card for card in midway.piles[step.spot.pile] if _has_left(step, card)]:
        yield f"Completes the run from {name(run[0])} to {name(run[-1])}."
    chain = _chain(step, later)
    if turned := _cards_turned_up(step):
        cards = "the card" if turned == 1 else f"{turned} cards"
        then = f", and the {listing(chain)} can follow" if chain else ""
        yield f"Turns up {cards} under the {name(step.card)}{then}."
    if chain:
        yield f"The {listing(chain)} can follow the {name(step.card)}."
    # That a card can then be put in a cell is no purpose.
    uses = [use for use in later if use.spot and use.spot.kind != "cell"]
    yield from _made_possible(rules, step, [use for use in uses if use in later[:_SOON]], "")
    if joined := _joined_run(rules, step):
        yield f"Makes one run from {name(joined[0])} to {name(joined[-1])}, which moves together."
    if rules.is_safe(step.before, step.move) and not step.spot.discards:
        yield f"No card on the table needs the {name(step.card)} any more."
    yield from _made_possible(rules, step, uses, "later ")
    if needy := _first_to_need(rules, step, later):
        if needy.partner and needy.partner == step.before.piles[step.move.source][-1]:
            yield f"Moves the {moved(step)} before the {moved(needy)} covers it."
        elif needy.card:
            yield f"Prepares for the {moved(needy)}, which later {role(needy, needy.card)}."
        elif _is_empty(step.before, step.spot.pile):
            yield f"The {moved(step)} fills the pile, so that you can deal."


def _made_possible(rules: Rules, step: Step, uses: list[Step], when: str) -> Iterator[str]:
    for use in uses:
        if text := _opens_the_way(rules, step, use, when):
            yield text
    for use in uses:
        for card in use.cards:
            if _lies_under(rules, step, card):
                yield f"Digs towards the {name(card)}, which {when or 'then '}{role(use, card)}."


def _opens_the_way(rules: Rules, step: Step, use: Step, when: str) -> str | None:
    """What `step` makes ready that `use` then takes up."""
    assert step.card
    assert use.spot
    for card in use.cards:
        as_a_run = card == use.card and use.move.size > 1
        ready = _lifts if as_a_run else _is_free
        if card in step.cards or ready(rules, step.before, card):
            continue
        if ready(rules, step.after, card):
            freed = moved(use) if card == use.card else name(card)
            return f"Frees {_article(step, card)} {freed}, which {when}{role(use, card)}."
    source = spot_of(rules, step.move.source)
    refills = use.spot == source and not use.partner and use.card != step.card
    if refills and _is_empty(step.after, source.pile):
        room = "Frees a cell" if source.kind == "cell" else "Empties a pile"
        return f"{room} for the {moved(use)}."
    if use.partner == step.card and source.kind != "tableau" and use.spot == step.spot:
        if use.spot.kind == "foundation":
            return f"The {moved(use)} can {when or 'then '}follow the {name(step.card)} home."
        return f"The {name(step.card)} {when or 'then '}{role(use, step.card)}."
    return None


def _plain_effect(rules: Rules, step: Step) -> str:
    """For a move that nothing in the plan builds on."""
    assert step.card
    assert step.spot
    source = spot_of(rules, step.move.source)
    freed = [
        cards[-1]
        for cards in step.after.piles.values()
        if cards
        and cards[-1] not in step.cards
        and _is_free(rules, step.after, cards[-1])
        and not _is_free(rules, step.before, cards[-1])
    ]
    if freed:
        return f"Frees {_article(step, freed[0])} {listing(freed)}."
    if any(_lies_under(rules, step, card) for card in _face_down_cards(rules, step.after)):
        return f"Digs towards a face-down card under the {name(step.card)}."
    left = rules.cards_on_board(step.after)
    if left < rules.cards_on_board(step.before):
        cleared = [card for card in step.cards if _pile_of(step.before, card) in rules.board]
        return f"Clears the {listing(cleared)} from the table, which leaves {left} to clear."
    if _is_empty(step.after, source.pile) and source.kind in ("tableau", "cell"):
        room = "cell" if source.kind == "cell" else "pile"
        return f"Empties the {room} that held the {moved(step)}."
    return f"Takes the {moved(step)} off the {source.kind}."


def _article(step: Step, card: Card) -> str:
    return "another" if any(named.face == card.face for named in step.cards) else "the"


def _face_down_cards(rules: Rules, position: Position) -> list[Card]:
    piles = position.piles
    return [card for pile in rules.board for card in piles[pile][: position.face_down(pile)]]


def _next_use(card: Card, later: list[Step]) -> Step | None:
    return next((step for step in later if card in step.cards), None)


def _for_the_stock(rules: Rules, step: Step, later: list[Step]) -> Iterator[str]:
    moves = [move for move in rules.useful_moves(step.before) if move.source]
    tempting = [
        step_of(rules, step.before, move)
        for move in moves
        if rules.purpose(step.before, move) in HEADWAY
    ]
    for passed in tempting:
        if passed.move.kind == "pair":
            yield from _kept_for_later(rules, passed, later)
    turns = [step, *takewhile(lambda turn: not turn.card, later)]
    uses = list(takewhile(lambda use: use.card, later[len(turns) - 1 :]))
    for use in uses:
        for card in use.cards:
            brought = _pile_of(step.before, card) in (STOCK, WASTE)
            if brought and _is_free(rules, turns[-1].after, card):
                if len(turns) == 1:
                    yield f"Brings the {name(card)}, which {role(use, card)}."
                yield f"The {name(card)} comes in {len(turns)} turns, and {role(use, card)}."
    for passed in tempting:
        yield from _left_for_later(passed, later)
    if tempting:
        yield f"The {moved(tempting[0])} could move now, but is better left where it is."
    waste = step.before.piles.get(WASTE)
    if waste and not any(WASTE in (move.source, move.target) for move in moves):
        yield f"Nothing plays with the {name(waste[-1])}, so look for a card that does."
    yield "No move on the table gains anything, so bring in more cards."


def _left_for_later(passed: Step, later: list[Step]) -> Iterator[str]:
    """Why a move is passed over: the plan has another use for one of its cards."""
    for card in passed.cards:
        use = _next_use(card, later)
        if use and (use.card, use.partner) != (passed.card, passed.partner):
            yield f"Leave the {name(card)}, which later {role(use, card)}."


def _kept_for_later(rules: Rules, passed: Step, later: list[Step]) -> Iterator[str]:
    """Why a pair is passed over: the plan has another partner for one of its cards."""
    for card in passed.cards:
        use = _next_use(card, later)
        for other in set(use.cards if use else ()) - set(passed.cards):
            if use and _pile_of(passed.before, other) in rules.board:
                if _is_only_partner(rules, passed.before, use, card, other):
                    yield f"Keep the {name(card)}: it is the last partner for the {name(other)}."
                yield f"Keep the {name(card)}: it is wanted for the {name(other)}."


def _is_only_partner(rules: Rules, now: Position, use: Step, card: Card, other: Card) -> bool:
    """Whether each card that could take this one's place lies over or under the other."""
    pile = _pile_of(use.before, card)
    return all(
        rival in _cards_over(rules, now, other) or other in _cards_over(rules, now, rival)
        for spot in rules.spots
        for rival in now.piles[spot.pile]
        if not spot.discards
        and rival not in use.cards
        and not rules.refusal(use.before.with_piles({pile: (rival,)}), use.move)
    )


def _cards_over(rules: Rules, position: Position, card: Card) -> set[Card]:
    """The cards on other piles that must go before this one can."""
    own = _pile_of(position, card)
    refusal = rules.lift_refusal(position, own, 1)
    piles = set(refusal.piles if refusal else ()) - {own}
    over = {position.piles[pile][-1] for pile in piles}
    return over.union(*(_cards_over(rules, position, each) for each in over))


def _chain(step: Step, later: list[Step]) -> list[Card]:
    """The cards that go straight after this one to a pile that nothing is built on."""
    assert step.spot
    if step.spot.kind not in ("waste", "foundation") or step.spot.discards:
        return []
    following = takewhile(
        lambda it: it.spot == step.spot and it.move.kind == "shift", [step, *later]
    )
    return [use.card for use in following if use.card][1 : 1 + _LONGEST_CHAIN]


def _joined_run(rules: Rules, step: Step) -> list[Card]:
    """The run that the move makes, if it is longer than the one that the cards were part of."""
    assert step.spot
    made = _run_on(rules, step.after, step.spot.pile)
    longer = len(made) > len(_run_on(rules, step.before, step.move.source))
    return made if longer and len(made) > step.move.size else []


def _run_on(rules: Rules, position: Position, pile: str) -> list[Card]:
    size = 0
    while not rules.lift_refusal(position, pile, size + 1):
        size += 1
    return list(position.piles[pile][-size:]) if size else []


def _first_to_need(rules: Rules, step: Step, later: list[Step]) -> Step | None:
    """The first move of the plan that could not be made had `step` been left out."""
    position = step.before
    for use in later:
        if rules.refusal(position, use.move):
            return None if use.card == step.card else use
        without = step_of(rules, position, use.move)
        if without.card != use.card:
            return None
        position = without.after
    return None


def _lies_under(rules: Rules, step: Step, card: Card) -> bool:
    """Whether the step takes away a card that lay on this one."""
    pile = _pile_of(step.before, card)
    sources = (step.move.source, step.move.target if step.move.kind == "pair" else "")
    if pile in sources:
        return card in step.after.piles[pile] and not _lifts(rules, step.before, card)
    covered = rules.lift_refusal(step.before, pile, 1)
    return covered is not None and any(source in covered.piles for source in sources)


def _cards_turned_up(step: Step) -> int:
    piles = step.before.piles
    return sum(step.before.face_down(pile) - step.after.face_down(pile) for pile in piles)


def _has_left(step: Step, card: Card) -> bool:
    assert step.spot
    return step.move.kind == "shift" and card not in step.after.piles[step.spot.pile]


def _is_free(rules: Rules, position: Position, card: Card) -> bool:
    """Nothing lies on the card, and it can be picked up."""
    pile = _pile_of(position, card)
    return position.piles[pile][-1] == card and not rules.lift_refusal(position, pile, 1)


def _lifts(rules: Rules, position: Position, card: Card) -> bool:
    pile = _pile_of(position, card)
    cards = position.piles[pile]
    return not rules.lift_refusal(position, pile, len(cards) - cards.index(card))


def _is_empty(position: Position, pile: str) -> bool:
    return not position.piles[pile]


def _pile_of(position: Position, card: Card) -> str:
    return next(pile for pile, cards in position.piles.items() if card in cards)
