"""A sound player: it weighs its moves by tuned rules of thumb, and makes the best."""

from collections.abc import Sequence
from random import Random

from ..engine.events import Event
from ..engine.moves import DEAL, Move
from ..engine.view import View
from . import betting
from .melding import Melder
from .outlook import policy_for
from .reading import lacking_suits


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    policy = policy_for(view.rules)
    if view.phase == "between_hands":
        return DEAL
    if view.phase == "betting" and isinstance(policy, Melder):
        return betting.stake(view, betting.chance_as_it_stands(view, rng), policy.weights)
    return policy.choose(view.blind(), lacking_suits(view, events))
