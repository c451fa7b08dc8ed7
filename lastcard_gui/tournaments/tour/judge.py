"""Judges a game's feats and stars from its record, during the game or afterwards."""

from contextlib import suppress

from ...engine.refusals import IllegalMove
from ...host.record import Record
from .feats import FeatProgress
from .observer import Observer
from .progress import Stars
from .stops import PLAYER, Table


class Judge:
    """Keep one for as long as a game is on screen, so that each move is played through only once."""

    def __init__(self, table: Table, record: Record) -> None:
        self._table = table
        self._start(record)

    def feats(self, record: Record, number: int | None = None) -> tuple[FeatProgress, ...]:
        """How each of the table's feats stands once `number` moves have been made, or all of them.

        This takes no account of aids: see `forgoes_feats`.
        """
        moves = record.moves[:number]
        if moves[: len(self._moves)] != self._moves:  # a move has been undone
            self._start(record)
        with suppress(IllegalMove):  # an edited record is judged as far as it can be played
            for move in moves[len(self._moves) :]:
                for event in self._game.play(move):
                    self._observer.see(event)
                self._moves.append(move)
        is_over = record.result is not None and len(moves) == len(record.moves)
        is_won = is_over and self._game.over and has_won(record)
        noted = self._observer.noted
        return tuple(feat.progress(noted[feat.kind], is_over, is_won) for feat in self._table.feats)

    def _start(self, record: Record) -> None:
        self._game = record.setup.deal()
        self._moves: list[str] = []
        self._observer = Observer(self._game.rules, PLAYER)
        self._observer.see(self._game.opening())


def has_won(record: Record) -> bool:
    """A shared win is a draw, and does not count."""
    return record.result is not None and record.result.winners == (PLAYER,)


def forgoes_feats(record: Record) -> bool:
    """True once an undo, a hint or a known deal has helped. The win's star can still be had."""
    return bool(record.aids)


def stars_of(table: Table, record: Record) -> Stars:
    """A game earns nothing until it ends. A loss or a resignation keeps the feats that were done by then."""
    if record.result is None or forgoes_feats(record):
        return Stars(win=has_won(record))
    first, second = (feat.state == "done" for feat in Judge(table, record).feats(record))
    return Stars(has_won(record), first, second)
