"""What a finished hand scores, and whether the game goes on, even in a game of only one hand."""

from collections.abc import Sequence

from ..events import Event, GameOver
from ..state import State
from . import hand


def score_hand(state: State, events: list[Event]) -> None:
    """In a match to a target, each loser scores their hand. Any other shedding game ends with its first."""
    outcome, target = state.outcome, state.rules.definition.target
    assert outcome
    if target:
        state.scores = tuple(
            score + (0 if seat in outcome.winners else outcome.totals[seat])
            for seat, score in enumerate(state.scores)
        )
        state.sheet += (state.scores,)
    if not target or outcome.ending == "caught":
        end_game(state, outcome.winners, events)
    elif state.time_up or max(state.scores) >= target:
        end_game(state, leaders(state), events)


def standings(state: State) -> list[int]:
    """A figure for each seat, as things stand. The smaller it is, the better that seat is doing."""
    definition = state.rules.definition
    if definition.chips:
        return [-chips for chips in state.scores]
    return list(state.scores) if definition.target else hand.totals(state)


def leaders(state: State) -> tuple[int, ...]:
    return lowest_seats(state, standings(state))


def lowest_seats(state: State, figures: Sequence[int]) -> tuple[int, ...]:
    """The seats in play that share the lowest figure."""
    seats = state.in_play()
    least = min([figures[seat] for seat in seats])
    return tuple([seat for seat in seats if figures[seat] == least])


def end_game(state: State, winners: tuple[int, ...], events: list[Event]) -> None:
    state.phase, state.winners = "over", winners
    events.append(GameOver(winners))
