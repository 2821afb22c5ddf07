"""How each family is searched. The numbers were tuned on deals from 1,001 up."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..games import Variant
from ..games.freecell import FreeCell
from ..games.klondike import Klondike, Spidike
from ..games.pyramid import Pyramid
from ..games.rules import Rules
from ..games.spider import Spider, Spiderette
from .best_first import Temper
from .models import freecell, klondike, plain, pyramid, rows
from .models.model import Model
from .models.spider import SpiderModel
from .models.spidike import SpidikeModel


class Plan(NamedTuple):
    model: Callable[..., Model[Any]]
    """Takes the rules, a position, and one of the two sets of costs."""
    quick: tuple[int, ...]
    """Costs that find a win soon."""
    brief: tuple[int, ...]
    """Costs that find a short win."""
    temper: Temper
    budget: int
    """Nodes for a hint."""
    depth: int
    """Plays in a typical short win."""
    sameness: int
    """How keen a beam is on variety."""
    glance: int = 0
    """The width of a beam to try before all else."""
    easier: str = ""
    """A variant that is quicker to search, and whose lost positions are lost here too."""


_PLANS: dict[type[Rules], Plan] = {
    Spiderette: Plan(
        SpiderModel,
        quick=rows.Costs(70, 5, 98, 150, 76, 95, 34, 18, 35, shuffle=400, filling=19, step=5),
        brief=rows.Costs(9, 0, 120, 150, 29, 110, 19, 7, 39, shuffle=27, filling=13, step=6),
        temper=Temper(shape=9, outline=2, doubt=3000, turn=70, ageing=30),
        budget=22_000,
        depth=75,
        sameness=6,
    ),
    Spider: Plan(
        SpiderModel,
        quick=rows.Costs(52, 7, 73, 150, 31, 66, 40, 7, 6, shuffle=1000, filling=25, step=4),
        brief=rows.Costs(10, 0, 130, 150, 30, 70, 25, 9, 8, shuffle=30, filling=10, step=6),
        temper=Temper(shape=11, outline=1, doubt=3000, turn=160, ageing=140),
        budget=20_000,
        depth=140,
        sameness=10,
    ),
    Spidike: Plan(
        SpidikeModel,
        quick=rows.Costs(10, 0, 36, 80, 21, 60, 13, 25, 23, shuffle=49, filling=0, step=1),
        brief=rows.Costs(10, 0, 36, 60, 21, 40, 13, 25, 23, shuffle=10, filling=0, step=20),
        temper=Temper(shape=12, outline=1, doubt=2000, turn=25, ageing=12),
        budget=22_000,
        depth=55,
        sameness=6,
    ),
    Klondike: Plan(
        klondike.KlondikeModel,
        quick=klondike.Costs(8, 16, 54, stock=15, waste=0, tableau=28, step=0, counts_turns=False),
        brief=klondike.Costs(40, 8, 28, stock=55, waste=35, tableau=10, step=50, counts_turns=True),
        temper=Temper(shape=0, outline=25, doubt=300),
        budget=50_000,
        depth=95,
        sameness=8,
        glance=10,
    ),
    FreeCell: Plan(
        freecell.FreeCellModel,
        quick=freecell.Costs(card=6, blocker=6, run_break=4, cell=8, pile=10, digging=2, step=2),
        brief=freecell.Costs(card=2, blocker=6, run_break=4, cell=8, pile=10, digging=2, step=8),
        temper=Temper(shape=2, outline=0, doubt=40),
        budget=20_000,
        depth=45,
        sameness=2,
    ),
    Pyramid: Plan(
        pyramid.PyramidModel,
        quick=pyramid.Costs(card=8, height=2, step=8),
        brief=pyramid.Costs(card=8, height=0, step=4),
        temper=Temper(shape=0, outline=0, doubt=0),
        budget=75_000,
        depth=24,
        sameness=0,
        glance=10,
    ),
}


_DRAW_THREE = _PLANS[Klondike]._replace(
    quick=klondike.Costs(8, 16, 54, stock=45, waste=0, tableau=16, step=0, counts_turns=False),
    temper=Temper(shape=0, outline=6, doubt=300),
    easier="klondike-1",
)


PLAIN = Plan(
    plain.PlainModel,
    quick=plain.Costs(away=4, on_board=8, face_down=8, step=3),
    brief=plain.Costs(away=4, on_board=8, face_down=8, step=6),
    temper=Temper(shape=0, outline=0, doubt=0),
    budget=4_000,
    depth=60,
    sameness=0,
    glance=6,
)
"""For rules that have no fast model."""


def plan_for(variant: Variant) -> Plan:
    # A subclass may change any rule, so only the very class has its family's model.
    plan = _DRAW_THREE if variant.id == "klondike-3" else _PLANS.get(type(variant.rules), PLAIN)
    has_duplicates = len(set(variant.pack)) < len(variant.pack)
    return PLAIN if has_duplicates and plan.model is not SpiderModel else plan
