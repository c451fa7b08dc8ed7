"""Small things that tests of several packages need."""

from lastcard_gui.engine import Position, new_game
from lastcard_gui.host.record import Seat, Setup


def position(*hands, top, stock="", **more):
    return Position([hand.split() for hand in hands], top, stock.split(), **more)


def set_game(game, *hands, rules=None, seed=1, **table):
    return new_game(game, seed=seed, rules=rules, position=position(*hands, **table))


def setup(game, *hands, people=1, seats=2, seed=1, rules=None, turn_seconds=0, game_seconds=0, **table):
    """A dealt game, or a set position if there are hands."""
    count = len(hands) or seats
    players = tuple(Seat(f"Seat {seat}", None if seat < people else "normal") for seat in range(count))
    start = position(*hands, **table) if hands else None
    return Setup(game, players, seed, rules or {}, start, turn_seconds, game_seconds)


def state(game):
    """Everything in a game, hidden or not, in a form that later moves cannot change."""
    slots = [name for kind in type(game).__mro__ for name in getattr(kind, "__slots__", ())]
    return {name: repr(getattr(game, name)) for name in slots}
