"""Turns what the player does into whole moves. Nothing reaches the host until one is complete."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.cards import Card
from ...engine.moves import DRAW, Move
from ...engine.refusals import Reason, Refusal
from ...engine.view import Prospects, View
from ...host.connection import Connection
from ...host.messages import Update
from ...text.prompts import refusal_words
from ...ui.sprites import CardSprite
from ..stage import Stage
from .director import Director
from .picker import Picker
from .spread import Spread

COMPLAINT_SECONDS = 3.5


class Composer:
    def __init__(
        self, stage: Stage, connection: Connection, spread: Spread, director: Director, first: Update
    ) -> None:
        self._stage, self._connection, self._spread, self._director = stage, connection, spread, director
        self.update = first  # the newest for the seat at the bottom
        self.prospects = Prospects()
        self.selected: list[CardSprite] = []
        self.picker: Picker | None = None
        self.calling = False  # "Last card!" has been pressed ahead of the play
        self.complaint = ""
        self.complaint_left = 0.0
        self._sent = False

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def may_move(self) -> bool:
        waiting = self._sent or self.update.held or self.update.result
        return self._spread.open and self.view.to_move and not waiting

    @property
    def may_call(self) -> bool:
        if self.update.held:
            return self.view.to_move and self._spread.open
        return self._spread.open and (len(self.view.hand) == 2 or self.prospects.call_matters)

    @property
    def way_out(self) -> Move:
        """The draw, or the pass that takes its place."""
        return next(iter(self.prospects.others), DRAW)

    def hear(self, update: Update) -> None:
        if update.seat != self.update.seat or len(update.view.hand) > len(self.view.hand):
            self.calling = False
        self.update, self.prospects = update, update.view.prospects()
        self._sent = False
        if self.picker:
            self.take_back()
        if update.view.to_move:
            self.complaint = ""

    def advance(self, seconds: float) -> None:
        self.complaint_left -= seconds
        if self.complaint_left <= 0:
            self.complaint = ""
        self.selected = [sprite for sprite in self.selected if sprite in self._spread.hand and sprite.card]

    def touch(self, sprite: CardSprite) -> None:
        """A click on a card plays it, unless it could go with others: then it is selected."""
        self.complaint = ""
        if sprite in self.selected:
            self.selected.remove(sprite)
        elif self.may_move and sprite.card in self.prospects.joinable:
            self.selected.append(sprite)
            self._stage.audio.play("lift")
        else:
            self.play([sprite])

    def objection(self, sprites: Sequence[CardSprite]) -> Refusal | None:
        """Why these cards cannot be played, whatever suit or stand-in is chosen."""
        cards = faces(sprites)
        if not self.may_move:
            return Refusal(Reason.NOT_NOW if self.view.to_move else Reason.NOT_YOUR_TURN)
        return None if self.view.readings(cards) else self.view.objection(Move("play", cards))

    def play(self, sprites: Sequence[CardSprite]) -> None:
        sprites, spread = list(sprites), self._spread
        if refusal := self.objection(sprites):
            self.refuse(refusal, sprites)
            return
        self._director.catch_up()
        spread.aloft, spread.gap, self.selected = sprites, None, []
        for index, sprite in enumerate(sprites):
            spread.send(sprite, spread.layout.pile.moved(index * 6, 0))
        readings = self.view.readings(faces(sprites))
        if len(readings) > 1:
            self.picker = Picker.of_stand_ins(self._stage, spread, readings, self._name_suit, self.take_back)
        else:
            self._name_suit(readings[0])

    def make(self, move: Move) -> bool:
        """Make a move that takes no cards from the hand. Returns whether it was sent."""
        if self.picker:
            self.take_back()
        refusal = self.view.objection(move) or (None if self.may_move else Refusal(Reason.NOT_NOW))
        if refusal:
            self.refuse(refusal)
        else:
            self._director.catch_up()
            self._send(move)
        return not refusal

    def call(self) -> None:
        # The host knows whether a card is waiting for this; if not, it goes with the next play.
        self._connection.call(self.view.seat)
        if self.may_call and not (self.update.held or self._sent or self.calling):
            self.calling = True
            self._stage.audio.play("call")

    def refuse(self, refusal: Refusal, sprites: Sequence[CardSprite] = ()) -> None:
        self.take_back()
        self._sent = False
        self.complaint, self.complaint_left = refusal_words(refusal, self.view), COMPLAINT_SECONDS
        self._stage.audio.play("refuse")
        for sprite in sprites:
            sprite.shake()

    def take_back(self) -> None:
        self._close_picker()
        self._spread.aloft, self._spread.gap = [], None

    def _name_suit(self, move: Move) -> None:
        self._close_picker()
        if self.view.objection(move) == Refusal(Reason.NEEDS_SUIT):
            self.picker = Picker.of_suits(self._stage, self._spread, move, self._send, self.take_back)
        else:
            self._send(move)

    def _send(self, move: Move) -> None:
        self._close_picker()
        if move.kind == "play":
            automatic = self._stage.settings.auto_call and self.view.call_matters(move)
            move, self.calling = replace(move, last=self.calling or automatic), False
        self._sent, self.selected, self.complaint = True, [], ""
        self._connection.submit(self.view.seat, self.update.number, move)

    def _close_picker(self) -> None:
        if self.picker:
            self.picker.close()
            self.picker = None


def faces(sprites: Sequence[CardSprite]) -> tuple[Card, ...]:
    return tuple(sprite.card for sprite in sprites if sprite.card)
