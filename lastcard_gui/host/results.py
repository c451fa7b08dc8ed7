"""Works out a game's result, allowing for resignations, which the engine knows nothing of."""

from collections.abc import Collection, Sequence

from ..engine.cards import Card
from ..engine.game import Game
from ..engine.view import View
from .record import Measure, Result


def final_hands(game: Game) -> tuple[tuple[Card, ...], ...]:
    """The hands to turn up when the game is over. There are none where a player may have folded theirs."""
    return () if game.rules.definition.poker_hands else tuple(map(tuple, game.hands))


def may_resign(view: View) -> bool:
    """False for a seat that has gone out and taken its place, since it has nothing left to give up."""
    return not (view.rules.definition.ending == "places" and view.seat in view.left_seats)


def result_of(game: Game, resigned: Sequence[int], is_abandoned: bool = False) -> Result | None:
    """The result, or None while the game goes on.

    `resigned` lists seats in the order in which they resigned, and `is_abandoned` means that no person is
    left.
    """
    if not (game.over or resigned):
        return None
    contenders = [seat for seat in game.state.in_play() if seat not in resigned]
    if not (game.over or is_abandoned or len(contenders) <= 1):
        return None
    places, outcome = _places(game, resigned), game.state.outcome
    winners = tuple(seat for seat, place in enumerate(places) if place == 1)
    if outcome and {*game.winners} - {*resigned}:
        of_hands, is_counted = outcome.totals, bool(outcome.shown)
    else:
        # A resignation decides it. The hands' worth is shown only if there are several to compare by that.
        is_counted = game.rules.definition.hands_are_counted and len(contenders) > 1
        of_hands = tuple(
            sum(game.rules.worth[card] if is_counted else 1 for card in hand) for hand in game.hands
        )
    totals, measure = _totals(game, places) or (of_hands, "points" if is_counted else "cards")
    if game.over and outcome:
        return Result(outcome.ending, winners, totals, measure, places=places)
    return Result("resigned", winners, totals, measure, resigned[-1], places)


def _places(game: Game, resigned: Collection[int]) -> tuple[int, ...]:
    """Seats that resigned share the last place. A seat that is out of chips is behind all that play on."""
    is_out = [
        bool(game.rules.definition.chips) and seat in game.state.left_seats
        for seat in range(game.rules.seats)
    ]
    figures = game.places if game.over else game.standings()
    keys = [(2, 0) if seat in resigned else (is_out[seat], figure) for seat, figure in enumerate(figures)]
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def _totals(game: Game, places: tuple[int, ...]) -> tuple[tuple[int, ...], Measure] | None:
    """What decides a match. A game of one hand goes by the cards instead."""
    definition, scores = game.rules.definition, tuple(game.scores)
    if definition.ending == "elimination":
        return places, "places"
    if definition.goal:
        return scores, "wins" if definition.ending == "wins" else "score"
    return (scores, "chips" if definition.chips else "points") if definition.is_match else None
