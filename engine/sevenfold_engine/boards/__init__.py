"""Deals as other programs write them. A family's `Layout` says where each card of a deck lies."""

from .layout import Layout
from .reading import read_board
from .writing import BOARD_FORMATS, write_board

__all__ = ["BOARD_FORMATS", "Layout", "read_board", "write_board"]
