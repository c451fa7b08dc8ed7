"""The screen on which a game is played or watched.

`scene` joins a connection to the parts below, and `turns` decides what the table is waiting for.

- `animation` shows the host's events by moving the cards.
- `input` turns the mouse and the keys into whole moves.
- `hud` draws everything round the cards.
- `modes` has a subclass of the scene for a game, a lesson, a replay and an online game, and a games
  night's big screen.
- `extras` lists the hooks by which one game adds to the table, and `ultima` uses them.
- `openings` has the functions that other screens call to open a table.
"""

from .openings import deal, export, games_night, resume, review, teach, watch
from .scene import Table

__all__ = ["Table", "deal", "export", "games_night", "resume", "review", "teach", "watch"]
