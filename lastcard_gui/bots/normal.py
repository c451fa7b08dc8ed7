"""A sound player: it weighs its moves by tuned rules of thumb, and makes the best."""

from collections.abc import Sequence
from random import Random

from ..engine.events import Event
from ..engine.moves import DEAL, Move
from ..engine.view import View
from .going_out import way_out
from .knowledge import find_missing_suits
from .playouts import policy_for
from .ultima import betting


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    if view.phase == "between_hands":
        return DEAL
    if view.phase == "betting":
        return betting.normal_bet(view, rng)
    policy, missing_suits = policy_for(view.rules), find_missing_suits(view, events)
    return way_out(view, policy, missing_suits) or policy.choose(view.state_for_legality(), missing_suits)
