"""Replays a record, so that the game can be looked at after any of its moves."""

from contextlib import suppress

from ..engine.events import Event
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from .record import Record

_CHECKPOINT_MOVES = 32  # a copy of the game is kept this often, so that seeking is quick


def maker_of(move: Move, game: Game) -> int:
    """The seat that a move about to be made belongs to."""
    return game.state.mover if move.by is None else move.by


class Trace:
    """`game` is the record's last position, and `is_whole` is True if its moves lead there.

    If they do not, as when a file has been edited, `game` is restored from the record's snapshot.
    """

    def __init__(self, record: Record) -> None:
        """Raises ValueError if neither the moves nor the snapshot make a game."""
        self._moves = record.moves[:]
        self.game = game = record.setup.deal()
        self.events: list[list[Event]] = [[game.opening()]]  # the deal's, and then each move's
        self.movers: list[int] = []  # the seat that made each move
        self._checkpoints = [game.clone()]
        with suppress(IllegalMove):
            for number, move in enumerate(map(Move.parse, record.moves), 1):
                mover = maker_of(move, game)
                self.events.append(game.play(move))
                self.movers.append(mover)
                if number % _CHECKPOINT_MOVES == 0:
                    self._checkpoints.append(game.clone())
        self.is_whole = self.length == len(record.moves)
        if record.snapshot and record.snapshot != game.snapshot():
            with suppress(ValueError):
                self.game, self.is_whole = Game.restored(game.rules, game.state.seed, record.snapshot), False
        if self.game is game and not self.is_whole and record.snapshot != game.snapshot():
            raise ValueError(f"move {self.length + 1} cannot be played, and there is no snapshot to go by")

    @property
    def length(self) -> int:
        """How many of the moves can be played."""
        return len(self.movers)

    def at(self, number: int) -> Game:
        """The game after that many moves."""
        game = self._checkpoints[number // _CHECKPOINT_MOVES].clone()
        for move in self._moves[number - number % _CHECKPOINT_MOVES : number]:
            game.play(move)
        return game

    def events_seen(self, seat: int, number: int) -> list[Event]:
        """Every event up to move `number`, as one seat saw it."""
        return [event.seen_by(seat) for events in self.events[: number + 1] for event in events]
