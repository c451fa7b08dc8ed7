"""Making the call, such as "Last card!", and catching a rival who has missed it."""

from typing import Protocol

from ....engine.moves import Move
from ....engine.refusals import Reason, Refusal
from ....host.connection import Connection
from ....host.messages import Update
from ....text.local import _, local_language
from ....text.prompts import idle_call_words, refusal_words, wrong_catch_words
from ....ui.sound import Audio
from ..animation.animator import EventAnimator
from .double_press import DOUBLE_CLICK_SECONDS
from .move_builder import MoveBuilder


class SharedScreen(Protocol):
    """What a catch needs to know of the people at this screen."""

    latest: dict[int, Update]  # for each of their seats

    @property
    def curtain(self) -> object | None: ...

    def hide_cards(self) -> None: ...


class Calls:
    def __init__(
        self,
        audio: Audio,
        connection: Connection,
        animator: EventAnimator,
        builder: MoveBuilder,
        turns: SharedScreen,
    ) -> None:
        self._audio, self._connection, self._animator = audio, connection, animator
        self._builder, self._turns = builder, turns
        self._table_cards = animator.table_cards
        self._since_press = DOUBLE_CLICK_SECONDS
        self._has_catching = builder.view.rules.definition.has_catching

    @property
    def is_offered(self) -> bool:
        """Whether the call's button is lit. Where rivals catch, that must never hint that a call is due."""
        view = self._builder.view
        if self._has_catching:
            return not view.outcome and view.seat not in view.left_seats
        return self._would_count

    @property
    def is_ready(self) -> bool:
        """True if a call is waiting for the next play. Rivals at this screen must not see that."""
        return self._builder.calling and self._table_cards.hand_is_visible

    @property
    def busy(self) -> bool:
        return self._since_press < DOUBLE_CLICK_SECONDS

    def advance(self, seconds: float) -> None:
        self._since_press += seconds

    def why_not_offered(self) -> str:
        view = self._builder.view
        if self.is_offered or self.is_ready:
            return ""
        if view.outcome or view.seat in view.left_seats:
            return _("There is nothing left to call.")
        return _("Call when your next play will leave you with one card.")

    def call(self) -> None:
        """The host applies the call to a play that it has already. Otherwise it is sent with the next.

        Pressing again takes back a call that is waiting, unless the two presses are a double click.
        """
        builder, view = self._builder, self._builder.view
        is_repeat, self._since_press = self.busy, 0
        self._connection.call(view.seat)
        if Move("last", by=view.seat) in view.interruptions() or builder.update.held:
            return
        if builder.calling:
            if self.is_ready and not is_repeat:
                builder.calling = False
                builder.remark(_("You have taken the call back"))
        elif self._would_count:
            builder.calling = not builder.sent
            builder.refusal = ""
            self._audio.play("lift")  # the call's own sound would tell rivals in the room
        elif self._has_catching and self.is_offered and self._connection.can_move:
            builder.remark(idle_call_words(local_language(), view))

    def catch(self, seat: int | None = None) -> None:
        """Try to catch the seat that was clicked. The key names no seat, and catches whoever is exposed."""
        builder, view = self._builder, self._builder.view
        if not (self._has_catching and self._connection.can_move) or view.outcome:
            return
        target = view.exposed if seat is None else seat
        catcher = self._catcher_of(target)
        if catcher is not None and target == view.exposed and self._send_catch(catcher):
            if catcher != view.seat:  # somebody else is at the screen
                self._turns.hide_cards()
        elif seat is None:
            builder.remark(refusal_words(local_language(), Refusal(Reason.NOBODY_EXPOSED), view))
        elif catcher is not None and self._deserves_an_answer(seat):
            builder.remark(wrong_catch_words(local_language(), view, seat, self._animator.names[seat]))

    def explains_catching(self, seat: int) -> bool:
        """Whether a seat has a tip on catching. That never depends on its cards, or it would be a prompt."""
        view = self._builder.view
        if not (self._has_catching and self._connection.can_move) or view.outcome:
            return False
        is_rival = seat != view.seat and seat not in view.left_seats and self._catcher_of(seat) is not None
        return is_rival and not (self._turns.curtain or self._animator.callouts.has_burst)

    @property
    def _would_count(self) -> bool:
        """True if a call would go with the play that is waiting for it, or with the next one."""
        builder, view = self._builder, self._builder.view
        if not self._table_cards.hand_is_visible:
            return False
        if held := builder.update.held:
            return view.to_move if held.by is None else held.by == view.seat
        has_call = not view.outcome and view.rules.definition.call_fine > 0
        return has_call and (len(view.hand) == 2 or builder.available_actions.call_matters)

    def _catcher_of(self, target: int | None) -> int | None:
        """Of the people at this screen, a catch counts for the rival who is next to move."""
        view = self._builder.view
        order = [] if view.turn is None else [view.turn, *view.others(view.turn)]
        return next((seat for seat in order if seat in self._connection.seats and seat != target), None)

    def _deserves_an_answer(self, seat: int) -> bool:
        """False for a click on the curtain, and while the seat's count on the screen is about to change."""
        is_curtained = self._turns.curtain is not None and seat == self._table_cards.viewer
        return not is_curtained and len(self._table_cards.hands[seat]) == self._builder.view.sizes[seat]

    def _send_catch(self, catcher: int) -> bool:
        """Returns False if that seat may not catch now."""
        update, move = self._turns.latest[catcher], Move("catch", by=catcher)
        if is_open := move in update.view.interruptions():
            self._connection.submit(catcher, update.number, move)
        return is_open
