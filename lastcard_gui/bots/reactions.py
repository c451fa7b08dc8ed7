"""Whether and when a computer catches, calls late, jumps in, or forgets its call.

All of it follows from the seed, the move's number and public facts. A computer looks at its hand only when
the moment has come, so the moment says nothing of its cards.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.shuffle import numbers
from ..engine.state import PublicState
from ..engine.view import View

EXPOSURE_HOLD_SECONDS = 1.5
JUMP_IN_HOLD_SECONDS = 1.2

Kind = Literal["catch", "last", "play"]  # the kinds of move that can be made out of turn
ENDS_EXPOSURE = ("catch", "last")  # these do nothing else, so the turn goes on as it was


class Pace(NamedTuple):
    """How often a computer notices a chance, and the seconds that it then takes."""

    notices: float
    soonest: float
    latest: float


# A person needs about 0.8 s to notice and click, so no computer ends an exposure in less than a second.
# `random` is not listed: it is what the others are measured against, so it never interrupts or forgets.
PACES: dict[str, dict[Kind, Pace]] = {
    "easy": {"catch": Pace(0.4, 1.4, 2.6), "last": Pace(0.3, 1.4, 2.8), "play": Pace(0.4, 0.9, 1.5)},
    "normal": {"catch": Pace(0.7, 1.2, 1.9), "last": Pace(0.5, 1.2, 2.2), "play": Pace(0.75, 0.8, 1.3)},
    "expert": {"catch": Pace(0.95, 1.0, 1.5), "last": Pace(0.8, 1.0, 1.6), "play": Pace(0.95, 0.7, 1.1)},
}
FORGETS = {"easy": 0.25, "normal": 0.12, "expert": 0.04}  # the share of calls, where a missed one is caught


class Reaction(NamedTuple):
    seconds: float  # after people have seen the play
    seat: int
    kind: Kind


def hold_seconds(state: PublicState) -> float:
    """How long the next move must wait after the play that has just been made."""
    if state.exposed is not None:
        return EXPOSURE_HOLD_SECONDS
    return JUMP_IN_HOLD_SECONDS if state.may_jump_in else 0


def plan(game: Game, number: int, levels: Mapping[int, str]) -> list[Reaction]:
    """What the computers notice once `number` moves have been made, soonest first. `levels` is by seat."""
    state, reactions = game.state, []
    for seat in state.in_play():
        paces = PACES.get(levels.get(seat, ""), {})
        kinds: list[Kind] = [] if state.exposed is None else ["last" if seat == state.exposed else "catch"]
        if state.may_jump_in and seat != state.mover:
            kinds.append("play")
        for kind in filter(paces.__contains__, kinds):
            pace, (attention, slowness) = paces[kind], _fractions(state.seed, f"{kind} {number} {seat}")
            if attention < pace.notices:
                reactions.append(Reaction(pace.soonest + slowness * (pace.latest - pace.soonest), seat, kind))
    reactions.sort()
    if state.exposed is None:
        return reactions
    # A jump-in would end the exposure, so it comes when the hold is over.
    held = [
        each._replace(seconds=EXPOSURE_HOLD_SECONDS) if each.kind == "play" else each for each in reactions
    ]
    return sorted(held, key=lambda each: each.seconds)


def before_next_move(game: Game, number: int, levels: Mapping[int, str]) -> list[Reaction]:
    """The reactions that come in time when a computer is to move.

    It moves when the hold ends, unless it has noticed an exposure, which it acts on first.
    """
    if not (hold := hold_seconds(game.state)):
        return []
    reactions = plan(game, number, levels)
    moves_after = max([hold, *(each.seconds for each in reactions if each.seat == game.turn)])
    return [each for each in reactions if each.seconds <= moves_after]


def interruption(view: View, kind: Kind) -> Move | None:
    """The move that a reaction comes to, or None if the seat has no such move that is worth making."""
    moves = [move for move in view.interruptions() if move.kind == kind]
    if kind != "play" or not moves:
        return moves[0] if moves else None
    best = min(moves, key=lambda move: (_cards_left_by(move, view), not move.last))
    return best if _cards_left_by(best, view) < len(view.hand) else None


def as_remembered(game: Game, number: int, level: str, move: Move) -> Move:
    """A computer's move without its call, if this is a time when it forgets."""
    if not (move.last and game.rules.definition.has_catching):
        return move
    leaves_one = len(game.hands[game.state.mover if move.by is None else move.by]) == len(move.cards) + 1
    forgets = leaves_one and _fractions(game.state.seed, f"forget {number}")[0] < FORGETS.get(level, 0)
    return silent if forgets and not game.why_illegal(silent := replace(move, last=False)) else move


def _cards_left_by(play: Move, view: View) -> int:
    if play.swap_with is not None:
        return view.sizes[play.swap_with]
    if view.rules.effects[view.top].hands == "rotate" and len(view.hand) > 1:
        return view.sizes[view.others(view.seat)[-1]]
    return len(view.hand) - 1


def _fractions(seed: int, label: str) -> list[float]:
    return [number / 2**64 for number in numbers(seed, f"reaction {label}", 2)]
