"""What the page's taps do during a game, and what it is told of the host's answers."""

from collections.abc import Callable

from msgspec.structs import replace

from ...engine.moves import PASS, Move
from ...engine.refusals import MalformedMove, Reason, Refusal
from ...host import clock
from ...host.messages import Call, Clocks, Ready, Submit, Update
from ...text.i18n import Language
from ...text.prompts import idle_call_words, refusal_words, wrong_catch_words
from ..protocol import FromClient
from . import buttons, putting
from .cards import symbol
from .happenings import changes_of_player, happenings
from .messages import Happening, Press, Put, Question, Rejected, Remark, Select, Shown, Timer, Timers, ToPage
from .seat_state import SeatState
from .table import table_for

Handle = Callable[[FromClient], None]


class Playing:
    """One game. The host may answer a request before `handle` returns, so each is made last."""

    def __init__(
        self, language: Language, send: Callable[[ToPage], None], first: Update, is_replaced: bool
    ) -> None:
        self.state, self._send = SeatState(language, first), send
        self.state.is_replaced = is_replaced
        self._is_host_holding = False  # it keeps a move waiting while others may interrupt
        send(table_for(self.state, self._happenings(), is_fresh=True))

    def is_continued_by(self, update: Update) -> bool:
        """False for an update of another game."""
        old = self.state.update
        is_same_table = (update.seat, update.view.rules.choices) == (old.seat, old.view.rules.choices)
        return is_same_table and update.number >= old.number and not update.is_jump

    def show(self, update: Update) -> None:
        state, before = self.state, self.state.update.seats
        state.receive(update)
        news = self._happenings()
        if update.seats != before:
            news += tuple(changes_of_player(state.language, before, update.seats))
        self._send(table_for(state, news))

    def show_clocks(self, clocks: Clocks) -> None:
        """The time to interrupt is not shown, since that would be a prompt."""
        self._is_host_holding = clocks.hold is not None
        grace = clocks.grace if self.state.held_by == clocks.seat else None
        self._send(Timers(_timer(clocks.turn), _timer(clocks.game), _timer(grace)))

    def show_refusal(self, refusal: Refusal) -> None:
        if refusal.reason != Reason.NOBODY_EXPOSED:  # a catch lost a race, and any other move still stands
            self.state.sent = self.state.sent_at = None
            self._reject(refusal)

    def drop_move(self) -> None:
        """The server has denied a request, so a move that was waiting for its answer will have none."""
        if self.state.sent:
            self.state.sent = None
            self._send(Rejected(""))

    def set_replaced(self, is_replaced: bool) -> None:
        if is_replaced != self.state.is_replaced:
            self.state.is_replaced = is_replaced
            self._send(table_for(self.state))

    def receive(self, message: Press | Select | Put | Shown, handle: Handle) -> None:
        match message:
            case Select():
                self._send(putting.selection(self.state, message))
            case Put():
                self._put(message, handle)
            case Shown(number):
                self._shown(number, handle)
            case Press():
                self._press(message, handle)

    def _happenings(self) -> tuple[Happening, ...]:
        """Most are about somebody else, and are worded once for everyone at the table."""
        state, update, view = self.state, self.state.update, self.state.view
        shared = happenings(state.language, update.events, state.names, view.rules, update.by_computer)
        if not any(state.names[view.seat] in each.line for each in shared):
            return shared
        return happenings(state.language, update.events, state.names_with_you, view.rules, update.by_computer)

    def _press(self, press: Press, handle: Handle) -> None:
        state = self.state
        rivals = {f"{buttons.CATCH} {seat}": seat for seat in range(len(state.names))}
        if press.action in rivals:
            self._catch(rivals[press.action], handle)
        elif press.action in (buttons.CALL, buttons.TAKE_CALL_BACK):
            self._call(press.action == buttons.CALL, handle)
        elif press.action == buttons.JUMP_IN:
            self._put(Put(press.number, (symbol(state.view.rules, state.view.top),)), handle)
        elif press.action == buttons.NEXT_HAND:
            self._next_hand(press.number, handle)
        elif self._is_in_time(press.number):
            self._make(press.action, handle)

    def _make(self, action: str, handle: Handle) -> None:
        """Make a move that takes no cards from the hand."""
        state = self.state
        try:
            move = Move.parse(action)
        except MalformedMove:
            return self._reject(Refusal(Reason.MALFORMED))
        if state.may_move and move in state.actions.others:
            return self._submit(move, handle)
        refusal = None if move.cards or move.by is not None else state.view.why_illegal(move)
        return self._reject(refusal or Refusal(Reason.NOT_NOW))

    def _put(self, request: Put, handle: Handle) -> None:
        if not self._is_in_time(request.number):
            return
        match putting.put(self.state, request):
            case Move() as move:
                self._submit(move, handle)
            case Question() as question:
                self._send(question)
            case Refusal() as refusal:
                self._reject(refusal)

    def _is_in_time(self, number: int) -> bool:
        """If not, the page is told. A second tap that follows a move is owed no reason."""
        state = self.state
        if not state.sent and state.oldest_current <= number <= state.update.number:
            return True
        if state.sent or number == state.sent_at:
            self._send(Rejected(""))
        else:
            self._reject(Refusal(Reason.STALE))
        return False

    def _submit(self, move: Move, handle: Handle) -> None:
        state = self.state
        if move.kind == "play":
            move, state.is_calling = replace(move, last=state.is_calling), False
        state.sent, state.sent_at = move, state.update.number
        handle(Submit(state.view.seat, state.update.number, move))
        if state.sent and self._is_host_holding:
            self._send(Remark(state.language.gettext("Your move is in. One moment…")))

    def _shown(self, number: int, handle: Handle) -> None:
        state = self.state
        if number != state.update.number or state.view.outcome or state.is_ready:
            return
        state.is_ready = True
        handle(Ready(state.view.seat, number))
        if state.can_only_pass and number == state.update.number and not state.sent:
            self._submit(PASS, handle)

    def _next_hand(self, number: int, handle: Handle) -> None:
        state = self.state
        if state.view.phase == "between_hands" and number == state.update.number and not state.is_ready:
            state.is_ready = True
            self._send(table_for(state))
            handle(Ready(state.view.seat, number))

    def _call(self, is_wanted: bool, handle: Handle) -> None:
        """The host applies the call to a play that it has already. Otherwise it is sent with the next."""
        state, view = self.state, self.state.view
        if is_wanted == state.is_calling:  # a second tap, from before the button changed
            return
        if not is_wanted:
            state.is_calling = False
            self._send(table_for(state))
            self._send(Remark(state.language.gettext("You have taken the call back")))
        elif view.exposed == view.seat or state.update.held or state.sent:
            handle(Call(view.seat))
        elif state.call_would_count:
            state.is_calling = True
            self._send(table_for(state))
        else:
            self._send(Remark(idle_call_words(state.language, view)))

    def _catch(self, seat: int, handle: Handle) -> None:
        state, view = self.state, self.state.view
        if not buttons.to_catch(state, seat):
            self._send(Remark(refusal_words(state.language, Refusal(Reason.NOBODY_EXPOSED), view)))
        elif seat == view.exposed:
            handle(Submit(view.seat, state.update.number, Move("catch", by=view.seat)))
        else:
            self._send(Remark(wrong_catch_words(state.language, view, seat, state.names[seat])))

    def _reject(self, refusal: Refusal) -> None:
        self._send(Rejected(refusal_words(self.state.language, refusal, self.state.view)))


def _timer(timer: clock.Timer | None) -> Timer | None:
    return Timer(timer.total, timer.left, timer.running) if timer else None
