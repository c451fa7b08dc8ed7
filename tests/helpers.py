"""Small things that tests of several packages need."""

import errno
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from lastcard_gui.bots import BOTS
from lastcard_gui.engine import Position, new_game
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import Seat, Setup
from lastcard_gui.storage.games.record_file import StoredGame


def position(*hands, top, stock="", **more):
    return Position([hand.split() for hand in hands], top, stock.split(), **more)


def set_game(game, *hands, rules=None, seed=1, **table):
    return new_game(game, seed=seed, rules=rules, position=position(*hands, **table))


def setup(game, *hands, people=1, seats=2, seed=1, rules=None, turn_seconds=0, game_seconds=0, **table):
    """A dealt game, or a set position if there are hands."""
    names = [f"Seat {seat}" for seat in range(len(hands) or seats)]
    players = tuple(
        Seat(name, None, name) if seat < people else Seat(name, "normal") for seat, name in enumerate(names)
    )
    start = position(*hands, **table) if hands else None
    return Setup(game, players, seed, rules or {}, start, turn_seconds, game_seconds)


def own_setup(file_text, *hands, **more):
    """Like `setup`, for a player's own game."""
    return replace(setup(f"own-{1:032x}", *hands, **more), game_file=file_text)


def play_on(connection, until=lambda update: False):
    """People play as `normal` would, with no window. Returns the last update."""
    rng, latest = Random(1), {}
    while True:
        latest |= {update.seat: update for update in connection.advance(0.25)}
        update = latest[connection.seats[0]]
        if update.result or until(update):
            return update
        connection.ready(update.number)
        own = latest.get(update.view.turn)
        if own and own.view.phase != "between_hands" and not connection.clocks.hold:
            connection.submit(own.seat, own.number, BOTS["normal"](own.view, [], rng))


def played(start, until=lambda update: False):
    connection = LocalConnection(start)
    play_on(connection, until)
    return connection.host.record_at(connection.now)


def stored(record, number=1):
    return StoredGame(f"{number:032x}", 1_790_000_000.0 + 86_400 * number, record)


def disk_full():
    """While this is in force, every file that is written fails."""
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def state(game):
    """Everything in a game, hidden or not, in a form that later moves cannot change."""
    return game.state.clone()


BACH_RULES = """# As Nana taught us.
name = "Bach rules"
pack = "french"

[cards]
2 = {title = "Pick up two", pick_up = 2, answered_by = ["2"]}
8 = {skip = 1}

[switches.mean_queen]
title = "The Queen of spades is pick up five"
cards.spades-Q = {pick_up = 5}
"""
