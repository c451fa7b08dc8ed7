"""How `expert` bets: by how often it takes the pot when the hand is played out."""

from random import Random

from ...engine.games.ultima.poker import best_hand
from ...engine.moves import Move
from ...engine.view import View
from ..inference import Inference
from ..playouts import play_out
from ..search import Stop
from ..weights import Betting
from . import betting

BLUFFS = 0.1  # how often it opens the betting with a hand that will probably lose
_BOLDNESS = Betting(bet_from=0.55, raise_from=0.68, boldness=1.6, call_margin=0.0)
_BETTORS_SHARE = 0.55  # a rival who bets is taken to have one of this strongest share of their possible hands
_BETTORS_DOUBT = 0.15  # the weight that is left to a sample in which they do not


def bet(view: View, pot_chance: float, rng: Random) -> Move:
    bluffs = not betting.to_call(view) and pot_chance < 0.35 and rng.random() < BLUFFS
    return betting.stake(view, 0.65 if bluffs else pot_chance, _BOLDNESS)


def chance_of_pot(view: View, inference: Inference, playouts: int, rng: Random, stop: Stop) -> float:
    """Samples in which a rival who has bet holds a weak hand count for little."""
    assert view.stakes
    bettors = [seat for seat in view.stakes.contenders if seat != view.seat and inference.raises[seat]]
    wins: list[float] = []
    strengths: dict[int, list[tuple[int, ...]]] = {seat: [] for seat in bettors}
    while not wins or (len(wins) < playouts and not stop()):
        state = inference.sample_game(rng)
        for seat in bettors:
            strengths[seat].append(best_hand([*state.hands[seat], *view.stakes.melded_by(seat)]).strength)
        outcome = play_out(state, inference.missing_suits).outcome
        takers = [best.seat for best in outcome.showdown if best.takes_pot] if outcome else []
        wins.append(takers.count(view.seat) / max(len(takers), 1))
    weights = [1.0] * len(wins)
    for seat in bettors:
        strongest = sorted(range(len(wins)), key=strengths[seat].__getitem__, reverse=True)
        for sample in strongest[round(len(wins) * _BETTORS_SHARE ** inference.raises[seat]) :]:
            weights[sample] *= _BETTORS_DOUBT
    return sum(win * weight for win, weight in zip(wins, weights, strict=True)) / sum(weights)
