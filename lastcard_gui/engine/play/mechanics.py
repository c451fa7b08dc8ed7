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
    moves_for: Callable[[State, tuple[Card, ...], Move], list[Move]]
    available_actions: Callable[[State], AvailableActions]

    # These play a hand. When it ends, they set `outcome` and have the match score it.
    apply: Callable[[State, Move], list[Event]]
    call_time: Callable[[State, list[Event]], None]

    # This readies the match for its next hand.
    prepare_deal: Callable[[State], None]

    # These check what comes from outside. The first raises ValueError.
    prepare_position: Callable[[State, Position], None]
    is_possible: Callable[[State], bool]
