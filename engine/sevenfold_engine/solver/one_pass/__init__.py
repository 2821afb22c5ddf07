"""A search for wins in Forty Thieves. It leaves out most plays, so it proves nothing."""

from .costs import CostWeights, OnTableau, Terms
from .search import search_one_pass, supports

__all__ = ["CostWeights", "OnTableau", "Terms", "search_one_pass", "supports"]
