"""Games that are played without a window, for the monkey to find in its home or drop on the window."""

import math
from random import Random

from lastcard_gui.bots import BOTS
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.messages import Update
from lastcard_gui.host.record import Record, Setup


def played(setup: Setup, most: float = math.inf, is_one_hand: bool = False) -> Record:
    """The record of a game played to its end, for that many moves, or to the end of its first hand."""
    connection, rng = LocalConnection(setup), Random(setup.seed)
    host = connection.host
    while not host.record.result and host.number < most:
        views = [each.view for each in connection.advance(1) if isinstance(each, Update)]
        if is_one_hand and any(view.phase == "between_hands" for view in views):
            break
        connection.ready(number := host.number)
        for view in {view.seat: view for view in views}.values():
            if view.to_move and host.number == number:
                connection.submit(view.seat, number, BOTS["normal"](view, [], rng))
    return host.record_at(connection.now)


def without_last_move(record: Record) -> Record:
    return LocalConnection(Record(record.setup, record.moves[:-1])).host.record_at(0)
