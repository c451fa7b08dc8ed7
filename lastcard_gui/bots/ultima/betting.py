"""How much to stake, given the chance of taking the pot."""

from random import Random

from ...engine.cards import Card
from ...engine.games.ultima.poker import LOW_TO_HIGH, best_hand
from ...engine.moves import FOLD, Move
from ...engine.view import View
from ..weights import Betting, tuned

SAMPLES = 24


def stake(view: View, chance: float, weights: Betting) -> Move:
    owed, moves = to_call(view), view.legal_moves()
    if owed and chance < pot_odds(view) + weights.call_margin:
        return FOLD
    wanted = (chance - (weights.raise_from if owed else weights.bet_from)) * 20 * weights.boldness
    return max(
        (move for move in moves if (move.number or 0) <= max(wanted, 0)), key=lambda move: move.number or 0
    )


def normal_bet(view: View, rng: Random) -> Move:
    return stake(view, chance_as_it_stands(view, rng), Betting(**tuned(view.rules, "bets")))


def to_call(view: View) -> int:
    assert view.stakes and view.stakes.betting
    return view.stakes.betting.to_call(view.seat)


def pot_odds(view: View) -> float:
    assert view.stakes
    return to_call(view) / (view.stakes.pot + to_call(view))


def chance_by_name(view: View) -> float:
    """A beginner's guess at the chance of the pot, from the name of their own hand alone."""
    return (LOW_TO_HIGH.index(best_hand(_showdown_cards(view)).title) + 1) / 6


def chance_as_it_stands(view: View, rng: Random) -> float:
    """How often its hand beats the rivals' melds with unseen cards dealt to them."""
    assert view.stakes
    own, unseen, wins = best_hand(_showdown_cards(view)).strength, view.unseen(), 0
    rivals = [seat for seat in view.stakes.contenders if seat != view.seat]
    for _ in range(SAMPLES):
        # A rival with one card will have played it by the showdown.
        dealt = {seat: rng.sample(unseen, view.sizes[seat] * (view.sizes[seat] > 1)) for seat in rivals}
        wins += all(
            own >= best_hand([*dealt[seat], *view.stakes.melded_by(seat)]).strength for seat in rivals
        )
    return wins / SAMPLES


def _showdown_cards(view: View) -> list[Card]:
    assert view.stakes
    return [*(view.hand if len(view.hand) > 1 else ()), *view.stakes.melded_by(view.seat)]
