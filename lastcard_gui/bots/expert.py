"""The strongest player: it searches over deals that agree with all that its seat has seen."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..engine.events import Event
from ..engine.games.ultima.poker import best_hand
from ..engine.moves import DEAL, Move
from ..engine.view import View
from . import betting
from .outlook import play_out, policy_for
from .reading import Reading
from .search import BATCH, Stop, Trial, never
from .weights import Betting

PLAYOUTS = 420
CROWD = 2  # times as many with three seats or more, where a move makes less difference
PLAYOUTS_FOR_CHIPS = 150  # each is ten times the work
FULL_CHOICE = 4  # with fewer moves to choose from, it spends less
MOST_MOVES = 8
CLEAR_GAIN = 0.2  # standard errors, to leave the move that the rules of thumb give
CLEAR_GAIN_IN_A_MATCH = 0.7  # whose hands are played right out, with more luck in them
BLUFFS = 0.1  # of the chances to open with a hand that will probably lose
_BOLDNESS = Betting(bet_from=0.55, raise_from=0.68, boldness=1.6, call_margin=0.0)
_BETTORS_SHARE = 0.55  # each bet or raise is put down to this strongest share of the hands its maker may have
_BETTORS_DOUBT = 0.15


class Decision(NamedTuple):
    move: Move
    pot_chance: float | None = None  # in betting


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    return decide(view, events, rng).move


def decide(view: View, events: Sequence[Event], rng: Random, stop: Stop = never) -> Decision:
    """The same luck gives the same move, unless `stop` cuts the search short."""
    if view.phase == "between_hands":
        return Decision(DEAL)
    reading = Reading(view, events)
    if view.phase == "betting":
        return _bet(view, _pot_chance(view, reading, rng, stop), rng)
    moves = candidates(view, reading)
    if len(moves) == 1:
        return Decision(moves[0])
    trial = Trial(reading, view.seat, moves, rng, stop)
    leader = trial.race(budget(view) * min(len(moves), FULL_CHOICE) // FULL_CHOICE)
    gain = trial.gain(leader, moves[0])
    clear = (CLEAR_GAIN_IN_A_MATCH if view.rules.definition.is_match else CLEAR_GAIN) * gain.error
    return Decision(leader if gain.mean > clear and len(trial.results[leader]) >= BATCH else moves[0])


def budget(view: View) -> int:
    return PLAYOUTS_FOR_CHIPS if view.stakes else PLAYOUTS * (CROWD if len(view.sizes) > 2 else 1)


def candidates(view: View, reading: Reading) -> list[Move]:
    """The likeliest moves, with drawing by choice among them. A suit is named only for a reason."""
    policy, game = policy_for(view.rules), view.blind()
    options = policy.options(game)
    values = dict(zip(options, policy.values(game, options, reading.lacks), strict=True))
    first, *others = sorted(options, key=values.__getitem__, reverse=True)
    wanted = {None, *reading.lacks, *(card.suit for card in view.hand)}
    ranked = [first, *(move for move in others if move.suit in wanted)]
    return list(dict.fromkeys([*ranked[: MOST_MOVES - 1], *(move for move in ranked if not move.cards)]))


def _pot_chance(view: View, reading: Reading, rng: Random, stop: Stop) -> float:
    """How often it takes the pot when the hand is played out, believing for the most part those who bet."""
    assert view.stakes
    bettors = [seat for seat in view.stakes.contenders if seat != view.seat and reading.raises[seat]]
    wins: list[float] = []
    strengths: dict[int, list[tuple[int, ...]]] = {seat: [] for seat in bettors}
    while not wins or (len(wins) < PLAYOUTS_FOR_CHIPS and not stop()):
        game = reading.deal(rng)
        for seat in bettors:
            strengths[seat].append(best_hand([*game.hands[seat], *view.stakes.melded_by(seat)]).strength)
        outcome = play_out(game, reading.lacks).outcome
        takers = [best.seat for best in outcome.showdown if best.takes_pot] if outcome else []
        wins.append(takers.count(view.seat) / max(len(takers), 1))
    weights = [1.0] * len(wins)
    for seat in bettors:
        strongest = sorted(range(len(wins)), key=strengths[seat].__getitem__, reverse=True)
        for deal in strongest[round(len(wins) * _BETTORS_SHARE ** reading.raises[seat]) :]:
            weights[deal] *= _BETTORS_DOUBT
    return sum(win * weight for win, weight in zip(wins, weights, strict=True)) / sum(weights)


def _bet(view: View, chance: float, rng: Random) -> Decision:
    bluffs = not betting.to_call(view) and chance < 0.35 and rng.random() < BLUFFS
    return Decision(betting.stake(view, 0.65 if bluffs else chance, _BOLDNESS), chance)
