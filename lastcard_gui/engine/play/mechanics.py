"""The functions in which a kind of game can differ. There are two kinds: shedding games, and ¡Última!"""

from collections.abc import Callable
from dataclasses import dataclass

from ..cards import Card
from ..events import Event
from ..moves import AvailableActions, Move
from ..position import Position
from ..refusals import Refusal
from ..state import State


@dataclass(frozen=True, slots=True)
class Mechanics:
    # These only look at the state, and are asked only while a hand is being played.
    legal_moves: Callable[[State], list[Move]]
    why_illegal: Callable[[State, Move], Refusal | None]
    is_plainly_legal: Callable[[State, Move], bool]  # a quick test for common moves; False decides nothing
    moves_for: Callable[[State, tuple[Card, ...], Move], list[Move]]
    available_actions: Callable[[State], AvailableActions]

    # These play a hand, and set `outcome` when it ends.
    apply_card_move: Callable[[State, Move, list[Event]], None]
    apply_other_move: Callable[[State, Move, list[Event]], None]
    call_time: Callable[[State, list[Event]], None]

    # These run the match.
    prepare_deal: Callable[[State], None]
    score_hand: Callable[[State, list[Event]], None]

    # These check what comes from outside. The first raises ValueError.
    prepare_position: Callable[[State, Position], None]
    is_possible: Callable[[State], bool]
