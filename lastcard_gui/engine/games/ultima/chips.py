"""Moves chips between the seats and the pot."""

from msgspec.structs import replace

from ...events import Event, Paid
from ...stakes import Stakes
from ...state import PublicState, State


def stakes_of(state: PublicState) -> Stakes:
    """A game of ¡Última! always has stakes, though the type of a state cannot say so."""
    assert state.stakes
    return state.stakes


def transfer(state: State, payer: int | None, payee: int | None, chips: int, events: list[Event]) -> None:
    """None stands for the pot."""
    if not chips:
        return
    scores = list(state.scores)
    for seat, change in ((payer, -chips), (payee, chips)):
        if seat is None:
            state.stakes = replace(stakes_of(state), pot=state.pot + change)
        else:
            scores[seat] += change
    state.scores = tuple(scores)
    events.append(Paid(payer, payee, chips))
