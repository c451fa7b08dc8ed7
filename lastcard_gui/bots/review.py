"""Looks back at one moment of a game, knowing only what the seat knew then."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from ..engine.events import Event
from ..engine.moves import CALL, FOLD, Move
from ..engine.view import View
from .chances import chance
from .expert import budget, candidates
from .inference import Inference
from .playouts import look_ahead
from .search import Comparison

CERTAINTY = 2.5  # a move must be better by this many standard errors
LEAST_COST = 0.02


class Slip(Struct, frozen=True):
    better: Move
    cost: float  # in the chance to win


def chance_to_win(view: View, events: Sequence[Event]) -> float:
    """The seat's chance to win if everyone played on as `normal` does."""
    if view.seat in view.left_seats or 1 in view.settled_places:
        return (1 in view.settled_places[view.seat : view.seat + 1]) / (view.settled_places.count(1) or 1)
    if view.outcome:
        return chance(view.state_for_legality(), view.seat)
    inference, rng, count = Inference(view, events), Random(0), budget(view) // 3
    return (
        sum(look_ahead(inference.sample_game(rng), inference.missing_suits, view.seat) for _ in range(count))
        / count
    )


def slip(view: View, events: Sequence[Event], made: Move) -> Slip | None:
    """A better move, if one is better beyond doubt."""
    inference, rng = Inference(view, events), Random(0)
    if view.phase == "betting":
        # Playouts call every bet, so they could not fairly judge its size.
        others = [CALL, FOLD] if made in (CALL, FOLD) else []
    else:
        others = candidates(view, inference)
    moves = list(dict.fromkeys([made, *others]))
    if (
        len(moves) == 1
        or (better := Comparison(inference, view.seat, moves, rng).find_best(budget(view))) == made
    ):
        return None
    # The best of several moves was probably also lucky, so it is tried again on new samples.
    second_comparison = Comparison(inference, view.seat, [made, better], rng)
    second_comparison.run([made, better], budget(view) * 2 // 3)
    gain = second_comparison.gain(better, made)
    return Slip(better, gain.mean) if gain.mean > max(CERTAINTY * gain.error, LEAST_COST) else None
