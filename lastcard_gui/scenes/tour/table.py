"""A table of the tour."""

from ..table.modes.game import GameTable
from ..table.opening import Opening


def make_table(opening: Opening) -> GameTable | None:
    return None
