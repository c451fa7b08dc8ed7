"""The rules of every game: no pygame, no I/O, no clock and no global random state.

The three names here are offered to other programs; see docs/engine.md.
"""

from .games import new_game
from .position import Position
from .refusals import IllegalMove

__all__ = ["IllegalMove", "Position", "new_game"]
