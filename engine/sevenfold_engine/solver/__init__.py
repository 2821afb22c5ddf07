"""Finds wins, and proves losses. It sees every card, and counts nodes rather than seconds."""

from .solve import Answer, Shortened, finish, hint_budget, search, shorten, shortest

__all__ = ["Answer", "Shortened", "finish", "hint_budget", "search", "shorten", "shortest"]
