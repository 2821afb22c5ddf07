"""How each variant is searched, and by which model. `python -m bench.solver.tune` finds costs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..cards import KING, SUITS
from ..games import Variant, tripeaks
from ..games.golf import Golf
from ..games.pyramid import Pyramid
from ..games.rules import Rules
from ..games.tableau import Record, TableauRules
from ..position import Position
from . import one_pass
from .best_first import SearchParams
from .chains import search_chains
from .models import disorder, freecell, klondike, plain, pyramid, rows
from .models.compact import CompactRules
from .models.general import GeneralModel
from .models.model import Model
from .models.spider import SpiderModel
from .models.spidike import SpidikeModel
from .one_pass import CostWeights, OnTableau, Terms
from .pyramid_shortest import search_shortest
from .tree import Search


class Plan(NamedTuple):
    model: Callable[..., Model[Any]]
    """Takes the rules, a position, and one of the two sets of costs."""
    quick: tuple[int, ...]
    """Costs that find a win soon."""
    brief: tuple[int, ...]
    """Costs that find a short win."""
    params: SearchParams
    hint_nodes: int
    depth: int
    """Plays in a typical short win."""
    beam_penalty: int = 0
    """What a beam charges for each repeat of a fine bucket."""
    first_beam_width: int = 0
    """The width of a beam to try before best-first."""
    shortens_with_unlikely: bool = False
    """Whether beams for short wins try unlikely plays. Some Klondike deals are lost without."""
    one_pass_costs: CostWeights | None = None
    """The weights with which `one_pass` looks for a win, before any other search."""
    easier: Callable[[Record], Record] | None = None
    """Gives a game that is quicker to search, and whose lost positions are lost here too."""
    exact: Callable[[Any, Position], Search] | None = None
    """Takes the rules and a position. It finds only the shortest win, or else a loss."""
    only_exact: bool = False
    """Whether `exact` is so quick that no other search is needed."""


PLAIN = Plan(
    plain.PlainModel,
    quick=plain.Costs(away=4, on_board=8, face_down=8, step=3),
    brief=plain.Costs(away=4, on_board=8, face_down=8, step=6),
    params=SearchParams(),
    hint_nodes=4_000,
    depth=60,
    first_beam_width=6,
)
"""For rules that have no fast model."""

# fmt: off
_SPIDERETTE = Plan(
    SpiderModel,
    quick=rows.Costs(
        card=70, run=5, rank_break=98, suit_break=150, face_down=76, pile=95, king_pile=34,
        blocker=18, stray=35, shuffle=400, filling=19, step=5,
    ),
    brief=rows.Costs(
        card=9, run=0, rank_break=120, suit_break=150, face_down=29, pile=110, king_pile=19,
        blocker=7, stray=39, shuffle=27, filling=13, step=6,
    ),
    params=SearchParams(
        fine_penalty=9, coarse_penalty=2, unlikely_penalty=3000, turn=70, ageing=30,
    ),
    hint_nodes=22_000,
    depth=75,
    beam_penalty=6,
)

_SPIDER = Plan(
    SpiderModel,
    quick=rows.Costs(
        card=52, run=7, rank_break=73, suit_break=150, face_down=31, pile=66, king_pile=40,
        blocker=7, stray=6, shuffle=1000, filling=25, step=4,
    ),
    brief=rows.Costs(
        card=10, run=0, rank_break=130, suit_break=150, face_down=30, pile=70, king_pile=25,
        blocker=9, stray=8, shuffle=30, filling=10, step=6,
    ),
    params=SearchParams(
        fine_penalty=11, coarse_penalty=1, unlikely_penalty=3000, turn=160, ageing=140,
    ),
    hint_nodes=20_000,
    depth=140,
    beam_penalty=10,
)

_SPIDIKE = Plan(
    SpidikeModel,
    quick=rows.Costs(
        card=10, run=0, rank_break=36, suit_break=80, face_down=21, pile=60, king_pile=13,
        blocker=25, stray=23, shuffle=49, filling=0, step=1,
    ),
    brief=rows.Costs(
        card=10, run=0, rank_break=36, suit_break=60, face_down=21, pile=40, king_pile=13,
        blocker=25, stray=23, shuffle=10, filling=0, step=20,
    ),
    params=SearchParams(
        fine_penalty=12, coarse_penalty=1, unlikely_penalty=2000, turn=25, ageing=12,
    ),
    hint_nodes=22_000,
    depth=55,
    beam_penalty=6,
)
# fmt: on

_KLONDIKE = Plan(
    klondike.KlondikeModel,
    quick=klondike.Costs(
        unmoved=8, depth=16, blocker=54, stock=15, waste=0, tableau=28, step=0, counts_turns=False
    ),
    brief=klondike.Costs(
        unmoved=40, depth=8, blocker=28, stock=55, waste=35, tableau=10, step=50, counts_turns=True
    ),
    params=SearchParams(coarse_penalty=25, unlikely_penalty=300),
    hint_nodes=50_000,
    depth=95,
    beam_penalty=8,
    shortens_with_unlikely=True,
    first_beam_width=10,
)

_DRAW_THREE = _KLONDIKE._replace(
    quick=klondike.Costs(
        unmoved=8, depth=16, blocker=54, stock=45, waste=0, tableau=16, step=0, counts_turns=False
    ),
    params=SearchParams(coarse_penalty=6, unlikely_penalty=300),
    easier=partial(replace, draw=1, passes=None),
)

_LIMITED_PASSES = _KLONDIKE._replace(
    quick=klondike.Costs(
        unmoved=8, depth=16, blocker=54, stock=45, waste=100, tableau=16, step=0, counts_turns=False
    ),
    params=SearchParams(unlikely_penalty=300),
    hint_nodes=25_000,
)

_FREECELL = Plan(
    freecell.FreeCellModel,
    quick=freecell.Costs(card=6, blocker=6, run_break=4, cell=8, pile=10, digging=2, step=2),
    brief=freecell.Costs(card=2, blocker=6, run_break=4, cell=8, pile=10, digging=2, step=8),
    params=SearchParams(fine_penalty=2, unlikely_penalty=40),
    hint_nodes=20_000,
    depth=45,
    beam_penalty=2,
)

_PYRAMID = Plan(
    pyramid.PyramidModel,
    quick=pyramid.Costs(card=8, height=2, step=8),
    brief=pyramid.Costs(card=8, height=0, step=4),
    params=SearchParams(),
    hint_nodes=75_000,
    depth=24,
    first_beam_width=10,
    exact=search_shortest,
)

_CHAINS = PLAIN._replace(only_exact=True, hint_nodes=50_000)

# fmt: off
_BUILDING = disorder.Costs(
    card=10, loose=20, off_suit=20, face_down=20, depth=4, pile=30, king_pile=10, blocker=15,
    stray=10, held=30, shuffle=100, unsafe_home=10, step=2,
)
_GENERAL = Plan(
    GeneralModel,
    quick=_BUILDING,
    brief=_BUILDING._replace(shuffle=20, step=8),
    params=SearchParams(fine_penalty=5, coarse_penalty=1, turn=40),
    hint_nodes=12_000,
    depth=90,
    beam_penalty=4,
)
"""For any record. Those below suit some kinds of game better."""

_DIGGING = disorder.Costs(
    card=38, loose=10, off_suit=10, face_down=30, depth=30, pile=9, king_pile=0, blocker=20,
    stray=20, held=40, shuffle=2000, unsafe_home=60, round=50, step=3,
)
_ANY_CARDS_LIFT = _GENERAL._replace(
    quick=_DIGGING,
    brief=_DIGGING._replace(loose=30, shuffle=60, unsafe_home=0, round=10, step=30),
    params=SearchParams(fine_penalty=38, coarse_penalty=13, turn=40),
    hint_nodes=6_000,
    beam_penalty=15,
)
_IN_SUIT = _ANY_CARDS_LIFT._replace(params=SearchParams(turn=40))
"""With one place for each card, no move is ever taken back, so repeats need no penalty."""

_SPARING = disorder.Costs(
    card=40, loose=18, off_suit=10, face_down=30, depth=4, pile=70, king_pile=21, blocker=9,
    stray=0, held=3, buried=7, buried_rank=10, shuffle=300, unsafe_home=13, step=0,
)
_ONE_PASS = _GENERAL._replace(
    quick=_SPARING,
    brief=_SPARING._replace(step=12),
    params=SearchParams(fine_penalty=8, coarse_penalty=1, turn=19),
    depth=220,
)

_THRIFT = CostWeights(
    first_waste=Terms(cost=335, rank=-327, home=27, parent=109, leaves=9, takes=36),
    last_waste=Terms(cost=199, rank=-54, home=66, parent=53, leaves=11, takes=19),
    first_stock=Terms(cost=0, rank=0, home=-32, parent=-96, leaves=98, takes=53),
    last_stock=Terms(cost=0, rank=0, home=-20, parent=-56, leaves=52, takes=45),
    tableau=OnTableau(
        built=Terms(cost=77, rank=74, home=-26, parent=57, leaves=91, takes=86),
        built_covered=Terms(cost=-11, rank=-15, home=39, parent=108, leaves=98, takes=27),
        base=Terms(cost=241, rank=21, home=-59, parent=-30, leaves=90, takes=82),
        base_built_on=Terms(cost=192, rank=-27, home=-21, parent=-93, leaves=92, takes=40),
        base_covered=Terms(cost=194, rank=-53, home=55, parent=18, leaves=16, takes=32),
        loose=Terms(cost=111, rank=11, home=-17, parent=30, leaves=76, takes=78),
        loose_built_on=Terms(cost=92, rank=-63, home=-21, parent=-17, leaves=80, takes=35),
        loose_covered=Terms(cost=175, rank=-66, home=-27, parent=20, leaves=57, takes=29),
        loose_deep=Terms(cost=68, rank=-110, home=56, parent=11, leaves=45, takes=7),
    ),
    stock_takes_stock=24, stock_takes_waste=77, waste_takes_waste=21,
    king_base=-54, twins_in_waste=69, first_gap=-218, last_gap=-109,
)
_FORTY_THIEVES = _ONE_PASS._replace(one_pass_costs=_THRIFT, hint_nodes=10_000)
# fmt: on

_BY_FAMILY: dict[type[Rules], Plan] = {
    Pyramid: _PYRAMID,
    Golf: _CHAINS._replace(exact=partial(search_chains, covered_by={})),
    tripeaks.TriPeaks: _CHAINS._replace(
        exact=partial(search_chains, covered_by=tripeaks.COVERED_BY)
    ),
}
"""By the very class: a subclass may change any rule, and so gets the plain search."""


def plan_for(variant: Variant) -> Plan:
    rules = variant.rules
    if not isinstance(rules, TableauRules):
        return _BY_FAMILY.get(type(rules), PLAIN)
    record = rules.record
    if SpiderModel.supports(record):
        return _SPIDER if record.decks > 1 else _SPIDERETTE
    if one_pass.supports(record) and len(set(variant.pack)) == len(SUITS) * KING:
        return _FORTY_THIEVES
    # The other fast models know a card by its face, or have bits for just one deck.
    has_duplicates = len(set(variant.pack)) < len(variant.pack)
    return (None if has_duplicates else _one_deck_plan(record)) or general_plan(record)


def _one_deck_plan(record: Record) -> Plan | None:
    if klondike.KlondikeModel.supports(record):
        if record.passes:
            return _LIMITED_PASSES
        return _KLONDIKE if record.draw == 1 else _DRAW_THREE
    if SpidikeModel.supports(record):
        return _SPIDIKE
    return _FREECELL if freecell.FreeCellModel.supports(record) else None


def general_plan(record: Record) -> Plan:
    if not CompactRules.supports(record):
        return PLAIN
    if record.lifts == "any_cards":
        is_in_suit = record.builds == "same_suit" and record.decks == 1
        return _IN_SUIT if is_in_suit else _ANY_CARDS_LIFT
    return _ONE_PASS if record.stock == "to_waste" and record.passes == 1 else _GENERAL
