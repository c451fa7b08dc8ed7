"""The rules of every game: no pygame, no I/O, no clock and no global random state.

Other programs may use the three names here; see docs/engine.md.
"""

from .game import new_game
from .position import Position
from .refusals import IllegalMove

__all__ = ["IllegalMove", "Position", "new_game"]
