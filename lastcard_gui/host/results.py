"""Works out a game's result, allowing for resignations, which the engine knows nothing of."""

from collections.abc import Collection, Sequence
from typing import Literal

from ..engine.game import Game
from .record import Result


def result_of(game: Game, resigned: Sequence[int], is_abandoned: bool = False) -> Result | None:
    """The result, or None while the game goes on.

    `resigned` lists seats in the order in which they resigned, and `is_abandoned` means that no person is
    left.
    """
    contenders = _contenders(game, resigned)
    if game.over and game.state.outcome:
        ending, totals = game.state.outcome.ending, game.state.outcome.totals
        if winners := tuple(seat for seat in game.winners if seat not in resigned):
            return Result(ending, winners, *_totals(game, totals, is_counted=bool(game.state.outcome.shown)))
        return Result(ending, _best_placed(game, contenders), *_totals_that_decide(game, contenders))
    if resigned and (is_abandoned or len(contenders) == 1):
        totals_and_measure = _totals_that_decide(game, contenders)
        return Result("resigned", _best_placed(game, contenders), *totals_and_measure, resigned[-1])
    return None


def _contenders(game: Game, resigned: Collection[int]) -> list[int]:
    """The seats that can still win. One that is out of play counts only if all the others have resigned."""
    others = [seat for seat in range(game.rules.seats) if seat not in resigned]
    return [seat for seat in game.state.in_play() if seat in others] or others


def _best_placed(game: Game, contenders: list[int]) -> tuple[int, ...]:
    standings = game.standings()
    best = min(standings[seat] for seat in contenders)
    return tuple(seat for seat in contenders if standings[seat] == best)


_Totals = tuple[tuple[int, ...], Literal["cards", "points", "chips"]]


def _totals_that_decide(game: Game, contenders: list[int]) -> _Totals:
    """The totals to show when a resignation decides the game.

    They are the hands' worth if the game goes by that and there are several to compare, and else their sizes.
    """
    is_counted = game.rules.definition.hands_are_counted and len(contenders) > 1
    return _totals(game, game.standings() if is_counted else [*map(len, game.hands)], is_counted)


def _totals(game: Game, of_hands: Sequence[int], is_counted: bool) -> _Totals:
    if (definition := game.rules.definition).is_match:
        return tuple(game.scores), "chips" if definition.chips else "points"
    return tuple(of_hands), "points" if is_counted else "cards"
