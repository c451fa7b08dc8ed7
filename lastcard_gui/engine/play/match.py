"""What a finished hand scores, who is placed where, and whether the game goes on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..events import Event, GameOver, HandEnded, Placed
from ..state import State
from . import hand

_FAR = 10**6  # more than any hand is worth


def score_hand(state: State, outcome: HandEnded, events: list[Event]) -> None:
    definition = state.rules.definition
    if not definition.is_match:
        end_game(state, outcome.winners, events)
        return
    state.scores = tuple(score + _gain(state, outcome, seat) for seat, score in enumerate(state.scores))
    state.sheet += (state.scores,)
    if definition.ending == "elimination":
        _eliminate(state, outcome, events)
    elif outcome.ending == "caught":
        end_game(state, outcome.winners, events)
    elif state.time_up or max(state.scores) >= (definition.target or definition.goal):
        end_game(state, leaders(state), events)


def end_between_hands(state: State, events: list[Event]) -> None:
    """Time is up, and no hand is being played."""
    if state.rules.definition.ending == "elimination":
        settle(state, dict.fromkeys(state.in_play(), 0), first=1)
    end_game(state, leaders(state), events)


def standings(state: State) -> list[int]:
    """A figure for each seat, as things stand. The smaller it is, the better that seat is doing."""
    definition, settled = state.rules.definition, state.settled_places
    if definition.chips or definition.goal:
        return [-score for score in state.scores]
    if definition.target:
        return list(state.scores)
    if not settled:
        return hand.totals(state)
    # A seat that went out is ahead of all who play on, and one that was eliminated is behind them.
    offset = -_FAR if definition.ending == "places" else _FAR
    return [
        place + offset if place else total for place, total in zip(settled, hand.totals(state), strict=True)
    ]


def places(state: State) -> tuple[int, ...]:
    """Each seat's place, or 0 if it is not known yet. Seats that are level share the better place."""
    if state.settled_places or state.phase != "over":
        return state.settled_places or (0,) * state.rules.seats
    figures = {seat: (seat not in state.winners, figure) for seat, figure in enumerate(standings(state))}
    return tuple(_ranked(figures, first=1).values())


def leaders(state: State) -> tuple[int, ...]:
    return lowest_seats(range(state.rules.seats), standings(state))


def lowest_seats(seats: Iterable[int], figures: Sequence[int]) -> tuple[int, ...]:
    """Those of `seats` that share the lowest figure."""
    seats = list(seats)
    least = min([figures[seat] for seat in seats])
    return tuple([seat for seat in seats if figures[seat] == least])


def settle(state: State, figures: Mapping[int, Any], first: int) -> None:
    """Give these seats the places from `first` on, lowest figure first."""
    ranked, settled = _ranked(figures, first), state.settled_places or (0,) * state.rules.seats
    state.settled_places = tuple(ranked.get(seat, place) for seat, place in enumerate(settled))


def leave(state: State, seat: int, place: int) -> None:
    settle(state, {seat: 0}, first=place)
    state.left_seats = tuple(sorted((*state.left_seats, seat)))


def end_game(state: State, winners: tuple[int, ...], events: list[Event]) -> None:
    state.phase, state.winners = "over", winners
    events.append(GameOver(winners))


def _gain(state: State, outcome: HandEnded, seat: int) -> int:
    definition, has_won = state.rules.definition, seat in outcome.winners
    if definition.target:
        return 0 if has_won else outcome.totals[seat]
    if has_won and definition.ending == "points":
        return sum(total for other, total in enumerate(outcome.totals) if other not in outcome.winners)
    return int(has_won and definition.ending == "wins")


def _eliminate(state: State, outcome: HandEnded, events: list[Event]) -> None:
    """Of the seats that did not win the hand, those with the highest worth leave. On time, nobody does."""
    losers = {seat: outcome.totals[seat] for seat in state.in_play() if seat not in outcome.winners}
    if not state.time_up:
        leavers = [seat for seat, worth in losers.items() if worth == max(losers.values())]
        place = len(state.in_play()) - len(leavers) + 1
        for seat in leavers:
            leave(state, seat, place)
            events.append(Placed(seat, place))
        state.mover = state.after(state.dealer)  # the seat that was to deal next may have left
    if state.time_up or len(state.in_play()) == 1:
        settle(state, {seat: losers.get(seat, -1) for seat in state.in_play()}, first=1)
        end_game(state, leaders(state), events)


def _ranked(figures: Mapping[int, Any], first: int) -> dict[int, int]:
    return {
        seat: first + sum(other < figure for other in figures.values()) for seat, figure in figures.items()
    }
