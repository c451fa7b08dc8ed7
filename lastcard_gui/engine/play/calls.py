"""The call of "last card": making it, missing it, and being caught."""

from ..events import Called, Caught, Event
from ..state import State
from . import hand


def judge(state: State, has_called: bool, events: list[Event]) -> None:
    """Announce the mover's call. If they missed it, fine them or leave them exposed."""
    definition, seat = state.rules.definition, state.mover
    if not definition.has_call:
        return
    cards_left = len(state.hands[seat])
    if cards_left == 1:
        counts = has_called or not definition.call_fine
    else:
        # Whether a call for several cards counts must not depend on the hand, or it would give the hand away.
        counts = (
            has_called and cards_left > 1 and definition.call_fine > 0 and definition.multiples != "never"
        )
    hand.set_called(state, seat, counts)
    if counts:
        events.append(Called(seat))
    elif cards_left == 1 and definition.missed_call == "catch":
        state.exposed = seat
    elif cards_left == 1:
        hand.take(state, seat, definition.call_fine, "fine", events)


def call_for_new_hands(state: State, events: list[Event]) -> None:
    """When hands move, whoever then holds one card counts as having called, and every other call lapses."""
    state.called = tuple(state.rules.definition.has_call and len(held) == 1 for held in state.hands)
    events += [Called(seat) for seat, has_called in enumerate(state.called) if has_called]


def end_exposure(state: State, by: int, events: list[Event]) -> None:
    """The exposed seat calls late, or another catches it."""
    seat, state.exposed = state.exposed, None
    assert seat is not None
    if by == seat:
        hand.set_called(state, seat, True)
        events.append(Called(seat))
    else:
        events.append(Caught(seat, by))
        hand.take(state, seat, state.rules.definition.call_fine, "fine", events)
