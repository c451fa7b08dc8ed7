"""What a session knows of its seat in one game. All of it comes from that seat's updates and presses."""

from msgspec.structs import replace

from ...engine import events
from ...engine.card_moves import CardMoves
from ...engine.cards import Card, without
from ...engine.moves import PASS, AvailableActions, Move
from ...engine.view import View
from ...host.messages import Update
from ...host.updates import changes_nothing, ends_exposure
from ...text.cast import faces_for
from ...text.i18n import Language

_NO_ACTIONS = AvailableActions()


class SeatState:
    def __init__(self, language: Language, first: Update) -> None:
        self.language = language
        self.update = first
        self.names = tuple(seat.name for seat in first.seats)
        you = first.view.seat
        # For lines in the past tense, in which "You" works as a name.
        self.names_with_you = (*self.names[:you], language.gettext("You"), *self.names[you + 1 :])
        self.faces = faces_for(first.seats)
        self.actions = _NO_ACTIONS
        self.jump_in_card: Card | None = None
        self.fresh_player: int | None = None  # who made the last play, until somebody makes the next move
        self.is_replaced = False  # a computer has the seat, because the player was idle
        self.is_calling = False  # the call has been pressed ahead of the play
        self.is_ready = False  # the host has been told that this update was shown
        self.sent: Move | None = None  # it has gone to the host, which has not made or refused it yet
        self.sent_at: int | None = None  # the number of the update at which the last move was sent
        self.oldest_current = first.number  # a move that was chosen before this update is too late
        self._read(first)

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def may_act(self) -> bool:
        update = self.update
        return not (self.is_replaced or update.held or update.result or update.view.outcome)

    @property
    def may_move(self) -> bool:
        return self.view.to_move and self.may_act

    @property
    def can_only_pass(self) -> bool:
        return self.may_move and self.actions.others == (PASS,) and not self.actions.playable

    @property
    def held_by(self) -> int | None:
        """The seat whose play has been shown, and waits for its call."""
        if not (held := self.update.held):
            return None
        return self.view.turn if held.by is None else held.by

    @property
    def call_would_count(self) -> bool:
        """True if a call would go with the play that is waiting for it, or with the next one."""
        view = self.view
        if self.update.held:
            return self.held_by == view.seat
        has_call = not view.outcome and view.rules.definition.call_fine > 0
        return has_call and (len(view.hand) == 2 or self.actions.call_matters)

    def view_to_show(self) -> View:
        """The view, with the cards of a held play already on the pile."""
        view, held, player = self.view, self.update.held, self.held_by
        if not held or player is None:
            return view
        is_see_through = held.cards[-1] in view.rules.see_through_faces
        return replace(
            view,
            hand=tuple(without(view.hand, held.cards)) if player == view.seat else view.hand,
            sizes=tuple(size - len(held.cards) * (seat == player) for seat, size in enumerate(view.sizes)),
            pile=(*view.pile, *held.cards),
            lead=view.lead if is_see_through else held.cards[-1],
            named=held.suit or (view.named if is_see_through else None),
            turn=player,
        )

    def receive(self, update: Update) -> None:
        old, self.update = self.update, update
        is_same_moment = update.number == old.number and changes_nothing(old, update)
        # A catch or a late call leaves the turn as it was, so a move that has been chosen still stands.
        if not (is_same_moment or ends_exposure(old, update)):
            self.sent, self.oldest_current = None, update.number
        if update.view.outcome or len(update.view.hand) != len(old.view.hand):
            self.is_calling = False
        self.is_ready = self.is_ready and is_same_moment
        self._read(update)

    def _read(self, update: Update) -> None:
        view = update.view
        self.actions = view.available_actions() if view.to_move else _NO_ACTIONS
        self.jump_in_card = (
            CardMoves(view).jump_in_card if view.may_jump_in and view.top in view.hand else None
        )
        # This goes by the events and not by `view.exposed`, which would tell whether the player had called.
        for event in update.events:
            match event:
                case events.Played(seat):
                    self.fresh_player = seat
                case (
                    events.Drew(cause="turn" | "pick_up")
                    | events.Passed()
                    | events.Challenged()
                    | events.HandEnded()
                ):
                    self.fresh_player = None
