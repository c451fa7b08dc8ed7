"""A match of ¡Última!: antes before each hand, and payments and eliminations after it."""

from msgspec.structs import replace

from ...events import Eliminated, Event
from ...play.match import end_game, leaders
from ...stakes import Stakes
from ...state import State
from .chips import stakes_of, transfer


def take_antes(state: State) -> None:
    _leave_if_out_of_chips(state)
    ante, seated = state.rules.definition.ante, tuple(state.in_play())
    paid = [min(chips, ante) for chips in state.scores]
    state.scores = tuple(chips - each for chips, each in zip(state.scores, paid, strict=True))
    state.stakes = Stakes(seated, pot=sum(paid))


def score_hand(state: State, events: list[Event]) -> None:
    assert state.outcome
    for payment in state.outcome.payments:
        transfer(state, payment.payer, payment.payee, payment.chips, events)
    events += [Eliminated(seat) for seat in state.in_play() if not state.scores[seat]]
    _leave_if_out_of_chips(state)
    state.stakes = replace(stakes_of(state), seated=tuple(state.in_play()), has_melded=False)
    state.sheet += (state.scores,)
    state.mover = state.after(state.dealer)  # the seat that was to deal next may have left
    ahead = leaders(state)
    is_decided = state.hand_number >= state.rules.definition.hands and len(ahead) == 1
    if is_decided or state.time_up or len(state.in_play()) == 1:
        end_game(state, ahead, events)


def _leave_if_out_of_chips(state: State) -> None:
    state.left_seats = tuple(seat for seat, chips in enumerate(state.scores) if not chips)
