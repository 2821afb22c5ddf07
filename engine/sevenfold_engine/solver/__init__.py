"""Finds wins, and proves losses. It sees every card, and counts nodes rather than seconds."""

from .solve import Answer, finish, hint_budget, search, shorten

__all__ = ["Answer", "finish", "hint_budget", "search", "shorten"]
