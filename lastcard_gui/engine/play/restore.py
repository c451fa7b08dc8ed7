"""Checks a snapshot that has been read from a file, which anyone may have edited."""

from collections import Counter
from collections.abc import Sized

from ..state import State


def is_possible(state: State) -> bool:
    """True if the parts that every game has could stand like this."""
    return _has_the_pack(state) and _has_the_seats(state) and _can_go_on(state)


def _has_the_pack(state: State) -> bool:
    unplayed = [*state.stock, *state.buried, *(card for hand in state.hands for card in hand)]
    played = [*state.pile, *(card for meld in state.melds for card in meld.cards)]
    return bool(state.pile) and Counter(unplayed + [card.held for card in played]) == Counter(
        state.rules.cards
    )


def _has_the_seats(state: State) -> bool:
    """Every list by seat has an entry for each seat, and every seat that is mentioned exists."""
    by_seat: list[Sized] = [state.hands, state.called, state.scores, *state.sheet]
    seats = [state.mover, state.dealer, *state.gone_out, *state.winners, *state.left_seats]
    seats += [state.exposed or 0, state.challengeable.seat if state.challengeable else 0]
    by_seat.append(state.settled_places or state.hands)
    if outcome := state.outcome:
        by_seat += [outcome.totals, outcome.shown or state.hands]
        seats += [*outcome.winners, *(best.seat for best in outcome.showdown)]
        seats += [seat or 0 for payment in outcome.payments for seat in (payment.payer, payment.payee)]
    return {*map(len, by_seat)} == {state.rules.seats} and {*seats} <= {*range(state.rules.seats)}


def _can_go_on(state: State) -> bool:
    outcome = state.outcome
    return all(
        (
            state.named in (None, *state.rules.pack.suits),
            state.draws <= state.rules.most_draws,
            state.exposed is None or state.rules.definition.has_catching,
            not state.may_jump_in or state.rules.definition.jump_in,
            not state.challengeable or (state.pending > 0 and state.rules.has_extra_moves),
            state.over or (state.mover not in state.left_seats and len(state.in_play()) > 1),
            bool(outcome) == (state.phase in ("between_hands", "over")),
            not outcome or outcome.shown in ((), tuple(map(tuple, state.hands))),
        )
    )
