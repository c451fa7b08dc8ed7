"""The rules of every game: no pygame, no clock and no global random state.

Other programs may use the names here; see docs/engine.md.
"""

from .files.read import read_game
from .game import new_game
from .games import write_game
from .position import Position
from .refusals import IllegalMove

__all__ = ["IllegalMove", "Position", "new_game", "read_game", "write_game"]
