"""Carries out what cards do to the other players. Each part of an effect is applied in turn, on its own."""

from collections.abc import Sequence

from ..definition import Effect
from ..events import Event, HandsPassed, Reversed, Skipped, Threatened
from ..state import State
from .hand import take


def apply_effects(
    state: State, effects: Sequence[Effect], events: list[Event], swap_with: int | None = None
) -> int:
    """Apply the effects of the cards that the mover has just played, and return the seat to move next.

    A player who has gone out and left gets no extra turn, and moves no hands.
    """
    seat = state.mover
    pick_up = skips = reverses = 0
    has_again = False
    for effect in effects:
        if effect.pick_up:
            pick_up += effect.pick_up
        elif effect.rivals_draw:
            for rival in state.others(seat):
                take(state, rival, effect.rivals_draw, "round", events)
        elif effect.hands != "stay" and state.hands[seat]:
            _move_hands(state, swap_with, events)
        skips += effect.skip
        has_again = has_again or effect.again
        if effect.reverse:
            reverses += 1
    if reverses:
        _reverse(state, reverses, events)
    if pick_up:
        return _threaten(state, pick_up, effects[-1], events)
    plays_again = has_again or (reverses and len(state.in_play()) == 2)
    if plays_again and seat not in state.left_seats:
        return seat
    return _skip(state, 0 if has_again else skips, events)


def _reverse(state: State, count: int, events: list[Event]) -> None:
    for _ in range(count):
        state.direction = -state.direction
        events.append(Reversed(state.direction))


def _move_hands(state: State, swap_with: int | None, events: list[Event]) -> None:
    if swap_with is None:
        givers = {state.after(seat): seat for seat in state.in_play()}
    else:
        givers = {state.mover: swap_with, swap_with: state.mover}
    sources = tuple(givers.get(seat, seat) for seat in range(state.rules.seats))
    state.hands = [state.hands[source] for source in sources]
    events.append(HandsPassed(sources, tuple(map(tuple, state.hands))))


def _threaten(state: State, count: int, effect: Effect, events: list[Event]) -> int:
    if not state.pending or effect.answering == "replace":
        state.pending = count
    elif effect.answering == "add":
        state.pending += count
    victim = state.after(state.mover)
    events.append(Threatened(victim, state.pending))
    return victim


def _skip(state: State, count: int, events: list[Event]) -> int:
    """However many skips there are, one seat in play is not skipped."""
    seat = state.after(state.mover)
    most = state.rules.seats - len(state.left_seats) - 1
    for _ in range(count if count < most else most):
        events.append(Skipped(seat))
        seat = state.after(seat)
    return seat
