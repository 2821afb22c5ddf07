"""Play out the positions that the rules pages show: `python -m web.build.rules_diagrams`.

The result is committed beside the guides that show it, and a test holds it to the engine.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sevenfold_engine import Deal, Game, IllegalMove
from sevenfold_engine.moves import read_move
from sevenfold_engine.view import PileView, look

DIAGRAMS = Path(__file__).parents[1] / "src" / "messages" / "guides" / "diagrams.json"


@dataclass
class Scene:
    """`move` is tried after `log`. With `piles`, only those are shown."""

    variant: str
    number: int
    log: str = ""
    move: str = ""
    piles: str = ""


ONE_MOVE_FROM_A_RUN = """
    t5-t7 t2-t5 t6-t2 deal t7-t3 t5-t7 t5-t7:2 t5-t4 t5-t6 t1-t3 deal t7-t1 t5-t7 t5-t4 t3-t5 t3-t1
    t3-t7 deal t4-t1 t3-t1 t6-t4 t2-t4 t3-t4 t3-t6 t3-t7 t5-t3 t7-t6 t3-t5:2 t2-t3 t2-t6 t7-t3 t2-t7
    t2-t4 t7-t2:3 t7-t6:2 t7-t3:2 t6-t7:4 t4-t7:2 t2-t4:3 t6-t2:2 t7-t6:7 t6-t7:9 t6-t7 deal t1-t2
    t4-t2:3 t4-t3 t4-t6 t2-t4:5 t4-t2:7 t7-t4:11 t7-t6 t1-t6:3 t1-t3:3 t5-t1:2
"""

SCENES = {
    "spideretteLayout": Scene("spiderette", 63),
    "spideretteGroup": Scene("spiderette", 63, "t1-t4", "t4-t2:2", "t4 t2"),
    "spideretteMixed": Scene("spiderette", 15, "t4-t3", "t3-t1:2", "t3 t1"),
    "spideretteRun": Scene("spiderette", 3, ONE_MOVE_FROM_A_RUN, "t4-t5:12", "t4 t5 f1"),
    "spideretteDeal": Scene("spiderette", 63, "", "deal"),
    "spideretteGap": Scene("spiderette", 63, "t1-t4", "deal"),
    "spiderLayout": Scene("spider-2", 6),
    "spiderGroup": Scene("spider-2", 6, "t8-t5", "t5-t10:2", "t5 t10"),
    "spiderMixed": Scene("spider-2", 2, "t7-t5", "t5-t3:2", "t5 t3"),
    "spiderDeal": Scene("spider-2", 6, "", "deal"),
    "spidikeLayout": Scene("spidike", 47),
    "spidikeGroup": Scene("spidike", 47, "t6-t2", "t2-t1:2", "t2 t1"),
    "spidikeKing": Scene("spidike", 5, "t1-t3", "t4-t1", "t4 t1"),
    "spidikeHome": Scene("spidike", 98, "t2-t5 t7-f", "t3-f", "t3 fC"),
    "spidikeDeal": Scene("spidike", 5, "t1-t3", "deal"),
    "klondikeLayout": Scene("klondike-1", 108),
    "klondikeGroup": Scene("klondike-1", 108, "t4-t3", "t3-t4:2", "t3 t4"),
    "klondikeColour": Scene("klondike-1", 2, "", "t5-t3", "t5 t3"),
    "klondikeHome": Scene("klondike-1", 104, "t7-f", "t4-f", "t4 fD"),
    "klondikeDraw": Scene("klondike-3", 7, "", "deal", "s w"),
    "freecellLayout": Scene("freecell", 12),
    "freecellCell": Scene("freecell", 12, "", "t3-c1", "t3 c1"),
    "freecellGroup": Scene("freecell", 12, "", "t1-t5:2", "t1 t5"),
    "freecellFull": Scene("freecell", 12, "t2-c1 t3-c2 t4-c3 t6-c4", "t1-t5:2"),
    "pyramidLayout": Scene("pyramid", 12),
    "pyramidPair": Scene("pyramid", 12, "", "p22+p26"),
    "pyramidCovered": Scene("pyramid", 12, "p25+p28", "p18+p24"),
}


def draw(scene: Scene) -> dict[str, Any]:
    """The piles before the move, after it or both, with the cards that take part lit."""
    game = Game(Deal.of(scene.variant, scene.number), scene.log)
    before = look(game).piles
    frames, lit, refusal = [before], set(), None
    if move := read_move(scene.move):
        ends = (move.source, move.target) if move.kind == "pair" else (move.source,)
        lit = {card.id for pile in before if pile.id in ends for card in pile.cards[-move.size :]}
        try:
            game.play(move)
        except IllegalMove as error:
            refusal = error.code
        else:
            view = look(game)
            lit = {card for event in view.events if event.kind != "turned" for card in event.cards}
            if scene.piles:
                frames = [before, view.piles]
            elif move.kind == "deal":
                frames = [view.piles]
    return {
        "whole": not scene.piles,
        "refusal": refusal,
        "frames": [[_pile(pile, lit) for pile in _chosen(piles, scene)] for piles in frames],
    }


def _chosen(piles: list[PileView], scene: Scene) -> list[PileView]:
    by_id = {pile.id: pile for pile in piles}
    return [by_id[name] for name in scene.piles.split()] or piles


def _pile(pile: PileView, lit: set[int]) -> dict[str, Any]:
    """Cards are listed from the bottom, `#` for one face down. The top `lit` of them are lit."""
    cards = pile.cards if pile.kind == "tableau" else pile.cards[-pile.spread :]
    drawn = {
        "kind": pile.kind,
        "cards": " ".join(card.face or "#" for card in cards),
        "lit": sum(card.id in lit for card in cards if card.face),
        "row": pile.row,
        "suit": pile.suit,
    }
    return {key: value for key, value in drawn.items() if value}


def diagrams() -> dict[str, Any]:
    return {name: draw(scene) for name, scene in SCENES.items()}


if __name__ == "__main__":
    DIAGRAMS.write_text(json.dumps(diagrams()) + "\n", encoding="utf-8")
