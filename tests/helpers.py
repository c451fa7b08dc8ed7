"""Small things that tests of several packages need."""

from lastcard_gui.engine import Position, new_game


def position(*hands, top, stock="", **more):
    return Position([hand.split() for hand in hands], top, stock.split(), **more)


def set_game(game, *hands, rules=None, seed=1, **table):
    return new_game(game, seed=seed, rules=rules, position=position(*hands, **table))


def state(game):
    """Everything in a game, hidden or not, in a form that later moves cannot change."""
    slots = [name for kind in type(game).__mro__ for name in getattr(kind, "__slots__", ())]
    return {name: repr(getattr(game, name)) for name in slots}
