"""The moves that are made out of turn: late calls, catches and jump-ins. Nothing here changes the state."""

from copy import copy

from msgspec.structs import replace

from ..cards import Card
from ..moves import Move
from ..refusals import Reason, Refusal
from ..rules import Rules
from ..state import State
from . import legality


def open_to(state: State, seat: int) -> list[Move]:
    if state.outcome or seat in state.left_seats:
        return []
    moves = [] if state.exposed is None else [Move("last" if seat == state.exposed else "catch", by=seat)]
    if state.may_jump_in and seat != state.mover and state.top in state.hands[seat]:
        plays = legality.legal_moves(_with_mover(state, seat))
        moves += [replace(play, by=seat) for play in plays if play.cards == (state.top,)]
    return moves


def why_illegal(state: State, move: Move, seat: int) -> Refusal | None:
    if state.outcome or seat not in state.in_play():
        return Refusal(Reason.NOT_NOW)
    if move.kind != "play":
        if state.exposed is None:
            return Refusal(Reason.NOBODY_EXPOSED)
        return None if (move.kind == "last") == (seat == state.exposed) else Refusal(Reason.NOT_NOW)
    if not state.may_jump_in or seat == state.mover:
        return Refusal(Reason.NO_JUMP_IN)
    if move.cards != (state.top,):
        return Refusal(Reason.NOT_THE_SAME_CARD, state.top)
    return legality.why_illegal(_with_mover(state, seat), move)


def can_be_jumped_on(rules: Rules, face: Card, answering: bool) -> bool:
    """True if playing this face gives a chance to jump in. It depends on nothing that any seat holds."""
    effect = rules.effect(face, answering)
    is_barred = effect.wild or effect.names_suit or effect.pick_up or face.suit is None
    return rules.definition.jump_in and face in rules.repeated_cards and not is_barred


def _with_mover(state: State, seat: int) -> State:
    """A copy to ask about, which shares the state's hands."""
    twin = copy(state)
    twin.mover = seat
    return twin
