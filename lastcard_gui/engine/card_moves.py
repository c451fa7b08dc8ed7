"""Asks one view what cards could do, in turn or by jumping in, and remembers the answers."""

from msgspec.structs import replace

from .cards import Card
from .moves import PLAY, Move
from .refusals import Refusal
from .view import View


class CardMoves:
    """A `target` is a place to put cards, given as a move without its cards. PLAY is the pile."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._jump_ins = [move for move in view.interruptions() if move.cards]
        self.jump_in_card = self._jump_ins[0].cards[0] if self._jump_ins else None
        self._known: dict[tuple[tuple[Card, ...], Move], list[Move]] = {}  # read in every frame

    def at(self, target: Move, cards: tuple[Card, ...]) -> list[Move]:
        """The moves that these cards could be, with any suit, rival and call still to choose."""
        if target == PLAY and cards == (self.jump_in_card,):
            return [Move("play", cards, by=self._view.seat)]
        if (cards, target) not in self._known:
            self._known[cards, target] = self._view.moves_for(cards, target)
        return self._known[cards, target]

    def why_illegal(self, target: Move, cards: tuple[Card, ...]) -> Refusal | None:
        view = self._view
        would_jump_in = view.rules.definition.jump_in and not view.to_move
        return view.why_illegal(replace(target, cards=cards, by=view.seat if would_jump_in else None))

    def call_matters(self, play: Move) -> bool:
        return self._view.call_matters(play) or replace(play, last=True) in self._jump_ins
