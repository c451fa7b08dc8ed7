"""A record played through again."""

from contextlib import suppress

from ..engine.events import Event
from ..engine.game import Game
from ..engine.refusals import IllegalMove
from ..engine.snapshot import Snapshot
from .record import Record

_BOOKMARK = 32  # moves between the games that are kept


class Trace:
    """`game` is where the record stands. If its moves do not lead there, its snapshot is believed."""

    def __init__(self, record: Record) -> None:
        """Raises ValueError if neither the moves nor the snapshot make a game."""
        self._moves = record.moves[:]
        self.game = game = record.setup.deal()
        self.events: list[list[Event]] = [[game.opening()]]  # of the deal, and then of each move
        self.movers: list[int] = []
        self._bookmarks = [game.clone()]
        with suppress(IllegalMove):
            for number, move in enumerate(record.moves, 1):
                mover = game.mover
                self.events.append(game.play(move))
                self.movers.append(mover)
                self._bookmarks += [] if number % _BOOKMARK else [game.clone()]
        self.is_whole = self.length == len(record.moves)
        if record.snapshot and record.snapshot != Snapshot.of(game):
            with suppress(ValueError):
                self.game, self.is_whole = record.snapshot.restored(game.rules, game.seed), False
        if self.game is game and not self.is_whole and not record.snapshot == Snapshot.of(game):
            raise ValueError(f"move {self.length + 1} cannot be played, and there is no snapshot to go by")

    @property
    def length(self) -> int:
        """How many of the moves can be played."""
        return len(self.movers)

    def at(self, number: int) -> Game:
        """The game after that many moves."""
        game = self._bookmarks[number // _BOOKMARK].clone()
        for move in self._moves[number - number % _BOOKMARK : number]:
            game.play(move)
        return game

    def past(self, seat: int, number: int) -> list[Event]:
        """What a seat had seen happen after that many moves."""
        return [event.seen_by(seat) for events in self.events[: number + 1] for event in events]
