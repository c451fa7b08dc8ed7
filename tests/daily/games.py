"""Plays the player's side of a recorded daily deal again, leaving the opponents to answer for themselves."""

from lastcard_gui.engine.moves import DEAL, Move
from lastcard_gui.host.trace import Trace


def own_moves(record, start=0):
    moves = zip(map(Move.parse, record.moves[start:]), Trace(record).movers[start:], strict=True)
    return [move for move, mover in moves if mover == 0 and move != DEAL]


def follow(connection, record, seconds=0.25):
    """Make the player's moves from wherever the game stands. Returns the last update."""
    host, moves = connection.host, own_moves(record, connection.host.number)
    for _ in range(10 * len(record.moves)):
        connection.ready(host.number)
        connection.advance(seconds)
        if host.record.result:
            return host.jump_update(0)
        if host.seat_to_move == 0:
            connection.submit(0, host.number, moves.pop(0))
    raise AssertionError("the game has not ended")
