"""Looks back at one moment of a game, knowing only what the seat knew then."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from ..engine.events import Event
from ..engine.moves import CALL, FOLD, Move
from ..engine.view import View
from .expert import budget, candidates
from .outlook import chance, look_ahead
from .reading import Reading
from .search import Trial

SURE = 2.5  # standard errors
LEAST_COST = 0.02


class Slip(Struct, frozen=True):
    better: Move
    cost: float  # in the chance to win


def chance_to_win(view: View, events: Sequence[Event]) -> float:
    """If everyone played on as `normal` does."""
    if view.outcome:
        return chance(view.blind(), view.seat)
    reading, rng, count = Reading(view, events), Random(0), budget(view) // 3
    return sum(look_ahead(reading.deal(rng), reading.lacks, view.seat) for _ in range(count)) / count


def slip(view: View, events: Sequence[Event], made: Move) -> Slip | None:
    """A better move, if one is better beyond doubt."""
    reading, rng = Reading(view, events), Random(0)
    if view.phase == "betting":
        # Playouts call every bet, so they could not fairly judge its size.
        others = [CALL, FOLD] if made in (CALL, FOLD) else []
    else:
        others = candidates(view, reading)
    moves = list(dict.fromkeys([made, *others]))
    if len(moves) == 1 or (better := Trial(reading, view.seat, moves, rng).race(budget(view))) == made:
        return None
    # The best of several flatters itself, so it is tried again on fresh deals.
    retrial = Trial(reading, view.seat, [made, better], rng)
    retrial.run([made, better], budget(view) * 2 // 3)
    gain = retrial.gain(better, made)
    return Slip(better, gain.mean) if gain.mean > max(SURE * gain.error, LEAST_COST) else None
