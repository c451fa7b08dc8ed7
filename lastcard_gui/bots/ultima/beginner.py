"""How `easy` and `random` cope with the parts of ¡Última! that other games lack."""

from random import Random

from ...engine.games.ultima import legality
from ...engine.moves import Move
from ...engine.view import View
from ..weights import Betting
from . import betting, spotting

NOTICES = 0.5  # how often `easy` sees the melds and poker hands that it holds


def simple_moves(view: View) -> list[Move]:
    """The legal moves, without melds and poker hands."""
    return legality.single_plays(view.state_for_legality()) if view.phase == "play" else view.legal_moves()


def bet_or_big_move(view: View, rng: Random) -> Move | None:
    """None if `easy` should just play a card, as it would in any game."""
    if view.phase == "betting":
        return betting.stake(view, betting.chance_by_name(view), Betting(call_margin=0, boldness=0.5))
    if view.phase == "play" and rng.random() < NOTICES:
        state = view.state_for_legality()
        return max(spotting.table_moves(state) + spotting.plays(state), key=lambda move: len(move.cards))
    return None
