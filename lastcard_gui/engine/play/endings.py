"""The ways in which a hand of a shedding game ends."""

from collections.abc import Sequence

from ..cards import JOKER, Card, without
from ..definition import Effect
from ..events import Ending, Event, HandEnded, Placed, WentOut
from ..state import State
from . import hand, legality, match

# A match to a target plays out its hand after time is up. This stops a hand that would never end.
_MOST_RESHUFFLES_AFTER_TIME = 100


def ends_with_play(state: State, effect: Effect, events: list[Event]) -> bool:
    """True if the play just made ends the hand. Going out on a pick-up card may be only provisional."""
    seat = state.mover
    goes_out = not state.hands[seat]
    if state.rules.definition.ending == "places":
        return _leave_with_a_place(state, events)
    if goes_out:
        state.gone_out += (seat,)
    if legality.ends_hand_at_once(state.rules, effect, plays_on=False):
        return confirm_out(state, events)
    if goes_out:
        events.append(WentOut(seat))
    return False


def confirm_out(state: State, events: list[Event], just_drawn: Sequence[Card] = ()) -> bool:
    """With no pick-up left to come back, the first to have gone out who is still empty wins the hand."""
    still_out = [seat for seat in state.gone_out if not state.hands[seat]]
    state.gone_out = ()
    if not still_out:
        return False
    held = (card for each in state.hands for card in each)
    is_caught = state.rules.definition.caught_joker_loses and JOKER in without(held, just_drawn)
    _end_hand(state, "caught" if is_caught else "out", (still_out[0],), events)
    return True


def count_hands(state: State, ending: Ending, events: list[Event]) -> None:
    if state.rules.definition.ending == "places":
        _end_with_places(state, ending, events)
    else:
        _end_hand(state, ending, match.lowest_seats(state.in_play(), hand.totals(state)), events)


def tender_if_due(state: State, events: list[Event]) -> None:
    """Called when the stock is empty."""
    if state.rules.definition.tender and not state.outcome:
        count_hands(state, "tender", events)


def stop_if_overdue(state: State, events: list[Event]) -> None:
    """Called when time is up."""
    if state.reshuffles > _MOST_RESHUFFLES_AFTER_TIME and not state.outcome:
        count_hands(state, "time", events)


def _leave_with_a_place(state: State, events: list[Event]) -> bool:
    place = len(state.left_seats) + 1
    match.leave(state, state.mover, place)
    events.append(Placed(state.mover, place))
    if len(state.in_play()) == 1:
        _end_with_places(state, "out", events)
    return state.outcome is not None


def _end_with_places(state: State, ending: Ending, events: list[Event]) -> None:
    totals = hand.totals(state)
    match.settle(state, {seat: totals[seat] for seat in state.in_play()}, first=len(state.left_seats) + 1)
    _end_hand(state, ending, match.lowest_seats(range(state.rules.seats), state.settled_places), events)


def _end_hand(state: State, ending: Ending, winners: tuple[int, ...], events: list[Event]) -> None:
    """The hands are shown only if their worth decides something."""
    definition = state.rules.definition
    is_scored = definition.target or definition.ending in ("points", "elimination")
    if is_scored or (definition.hands_are_counted and ending != "out"):
        outcome = HandEnded(ending, winners, tuple(hand.worths(state)), tuple(map(tuple, state.hands)))
    else:
        outcome = HandEnded(ending, winners, tuple(map(len, state.hands)))
    hand.end(state, outcome, events)
    match.score_hand(state, outcome, events)
