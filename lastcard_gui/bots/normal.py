"""A sound player: it weighs its moves by tuned rules of thumb, and makes the best."""

from collections.abc import Sequence
from random import Random

from ..engine.events import Event
from ..engine.moves import DEAL, Move
from ..engine.view import View
from . import betting
from .outlook import policy_for
from .reading import lacking_suits
from .weights import Betting, tuned


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    if view.phase == "between_hands":
        return DEAL
    if view.phase == "betting":
        weights = Betting(**tuned(view.rules, "bets"))
        return betting.stake(view, betting.chance_as_it_stands(view, rng), weights)
    return policy_for(view.rules).choose(view.blind(), lacking_suits(view, events))
