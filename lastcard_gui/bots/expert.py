"""The strongest player: it searches over deals that agree with all that its seat has seen."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..engine.events import Event
from ..engine.moves import DEAL, Move
from ..engine.view import View
from .going_out import holds_only_wilds, way_out
from .inference import Inference
from .playouts import is_played_out, policy_for
from .search import BATCH, Comparison, Stop, coarsened, never
from .ultima import expert_betting
from .weights import GENERAL, weights_name

PLAYOUTS = 420
MORE_WITH_THREE_SEATS = 2  # a factor, since one move makes less difference at a larger table
MORE_IF_UNTUNED = 3  # of PLAYOUTS, at any table, since general weights guide a playout less well
PLAYOUTS_FOR_CHIPS = 150  # a playout of ¡Última! is ten times the work
FULL_CHOICE = 4  # with fewer moves than this to choose from, it uses fewer playouts
MOST_MOVES = 8
# It leaves the policy's move only for one that is better by this many standard errors.
CLEAR_GAIN = 0.2
CLEAR_GAIN_IF_PLAYED_OUT = 0.7  # playouts that go to the end of the hand hold more luck
AS_GOOD_AS_WON = 0.9  # with a play that has this chance of winning, it does not draw by choice


class Decision(NamedTuple):
    move: Move
    pot_chance: float | None = None  # given only for a bet


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    return decide(view, events, rng).move


def decide(
    view: View, events: Sequence[Event], rng: Random, stop: Stop = never, is_portable: bool = False
) -> Decision:
    """The same random numbers give the same move, unless `stop` cuts the search short.

    If it `is_portable`, that also holds between machines and versions of Python, whose rounding differs.
    """
    if view.phase == "between_hands":
        return Decision(DEAL)
    inference = Inference(view, events)
    if view.phase == "betting":
        pot_chance = expert_betting.chance_of_pot(view, inference, PLAYOUTS_FOR_CHIPS, rng, stop)
        pot_chance = coarsened(pot_chance) if is_portable else pot_chance
        return Decision(expert_betting.bet(view, pot_chance, rng), pot_chance)
    moves = candidates(view, inference)
    if len(moves) == 1:
        return Decision(moves[0])
    comparison = Comparison(inference, view.seat, moves, rng, stop, is_portable)
    playouts = PLAYOUTS * MORE_IF_UNTUNED if weights_name(view.rules) == GENERAL else budget(view)
    leader = comparison.find_best(playouts * min(len(moves), FULL_CHOICE) // FULL_CHOICE)
    gain = comparison.gain(leader, moves[0])
    clear = (CLEAR_GAIN_IF_PLAYED_OUT if is_played_out(view.rules) else CLEAR_GAIN) * gain.error
    if len(comparison.results[leader]) < BATCH:
        return Decision(moves[0])
    move = leader if gain.mean > clear else moves[0]
    if not (move.cards or view.pending):
        play = max((each for each in moves if each.cards), key=comparison.mean, default=move)
        move = play if comparison.mean(play) >= AS_GOOD_AS_WON else move
    return Decision(move)


def budget(view: View) -> int:
    return (
        PLAYOUTS_FOR_CHIPS
        if view.rules.definition.poker_hands
        else PLAYOUTS * (MORE_WITH_THREE_SEATS if len(view.sizes) > 2 else 1)
    )


def candidates(view: View, inference: Inference) -> list[Move]:
    """The policy's best moves and the draw. Other than its first, they name only suits held or lacked."""
    policy, state = policy_for(view.rules), view.state_for_legality()
    if going_out := way_out(view, policy, inference.missing_suits):
        return [going_out]
    options = policy.options(state)
    if holds_only_wilds(view.hand, view.rules):
        options = [move for move in options if move.cards] or options
    values = dict(zip(options, policy.values(state, options, inference.missing_suits), strict=True))
    first, *others = sorted(options, key=values.__getitem__, reverse=True)
    wanted = {None, *inference.missing_suits, *(card.suit for card in view.hand)}
    ranked = [first, *(move for move in others if move.suit in wanted)]
    return list(dict.fromkeys([*ranked[: MOST_MOVES - 1], *(move for move in ranked if not move.cards)]))
