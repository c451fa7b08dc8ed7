"""The host of one table. It is given requests and the time, and returns messages: no threads, no I/O."""

import math

from msgspec.structs import replace

from ..bots import reactions
from ..bots.simulate import longest_game
from ..engine.moves import DEAL, TIME, Move
from ..engine.refusals import Reason, Refusal
from ..engine.rules import Rules
from .messages import (
    AskHint,
    Call,
    Message,
    Ready,
    Refused,
    Request,
    Resign,
    Resigned,
    Submit,
    TimedOut,
    Undo,
)
from .pending_move import SEARCHING_LEVEL
from .record import Record, Setup
from .results import may_resign, result_of
from .state.grace import grace_for
from .state.table import TableState
from .timeouts import move_on_timeout


class Host:
    def __init__(
        self, start: Setup | Record, computers_react: bool = True, most_moves: float = math.inf
    ) -> None:
        """Begin a new game from a setup, or resume a record from its last move.

        Without `computers_react`, computers make only the moves that are sent for them, exactly as sent.
        After `most_moves`, time is called whoever is playing.
        """
        self._most_moves = most_moves
        self.record = start.copy() if isinstance(start, Record) else Record(start)
        self._table = TableState(self.record, computers_react)
        self.record.setup = replace(self.record.setup, rules=self._table.game.rules.options_to_store)

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return self._table.history.number

    @property
    def rules(self) -> Rules:
        return self._table.game.rules

    @property
    def is_between_hands(self) -> bool:
        return self._table.game.state.phase == "between_hands"

    @property
    def is_holding_play(self) -> bool:
        """True while a play has been shown but not made, because its player may still call."""
        return self._table.grace is not None

    @property
    def awaited_person(self) -> int | None:
        """The seat of the person to move, if no clock limits how long they may take."""
        table, state = self._table, self._table.game.state
        is_unlimited = not (self.record.result or table.clocks.turn or table.grace or state.outcome)
        return state.mover if is_unlimited and table.seating.is_person(state.mover) else None

    @property
    def wake_at(self) -> float:
        """When `tick` must next be called for a hold or a computer's reaction. Infinite if for neither."""
        return min(self._table.chance.reaction_at, self._table.chance.hold_ends_at)

    def game_time_left(self, now: float) -> float | None:
        return clock.left_at(now) if (clock := self._table.clocks.game) else None

    def record_at(self, now: float) -> Record:
        """A copy of the record for saving, with the clocks and a snapshot as they are now."""
        table = self._table
        return replace(self.record.copy(), clocks=table.clocks.left_at(now), snapshot=table.game.snapshot())

    def open(self) -> list[Message]:
        """The first messages: the deal, or for a resumed game a jump to where it stands."""
        table = self._table
        if self.number or not table.history.is_whole:
            return self._jump_updates()
        deals = [table.update(seat, table.history.seen[seat]) for seat in table.seating.people]
        return [*deals, *table.clocks_and_bot_request()]

    def handle(self, request: Request, now: float) -> list[Message]:
        table = self._table
        if not 0 <= request.seat < table.game.rules.seats:
            return []
        if self.record.result:
            over = Refused(request.seat, Refusal(Reason.GAME_OVER))
            return [over] if isinstance(request, Submit) else []
        is_person = table.seating.is_person(request.seat)
        match request:
            case Submit():
                return self._submit(request, now) + self._make_waiting_move(now)
            case Ready(seat, number):
                return self._mark_ready(seat, now) if table.history.is_current(number) else []
            case Call(seat):
                return self._call(seat, now) + self._make_waiting_move(now) if is_person else []
            case Resign(seat):
                return self._resign(seat, now) if is_person and may_resign(table.game.view(seat)) else []
            case AskHint(seat):
                return self._hint(seat) if is_person and not self.record.setup.event else []
            case Undo(seat):
                if not (is_person and table.may_undo):
                    return []
                table.undo(seat)
                return self._jump_updates()

    def tick(self, now: float) -> list[Message]:
        """Act on whatever has fallen due."""
        table, messages = self._table, []
        while self.wake_at <= now:
            is_reaction = table.chance.reaction_at <= table.chance.hold_ends_at
            messages += self._react(now) if is_reaction else self._end_hold(now)
        if self.record.result:
            return messages
        if table.grace:
            # The card is already down, so even the game clock waits for its call.
            return messages + (self._end_grace(now, called=False) if table.grace.timer.ran_out(now) else [])
        if self._is_time_up(now):
            return messages + self._call_time(now)
        if table.clocks.turn and table.clocks.turn.ran_out(now):
            return messages + self._time_out(now)
        return messages

    def hand_to_computer(self, seat: int, now: float, is_watching: bool = False) -> list[Message]:
        """Let a computer play for a person, on the same turn clock, until `hand_back`."""
        table, messages = self._table, self._settle_before_leaving(seat, now)
        table.seating.hand_to_computer(seat, is_watching)
        if self.record.result:
            return messages
        return messages + table.broadcast([]) + table.clocks_and_bot_request()

    def hand_back(self, seat: int) -> list[Message]:
        table = self._table
        others = [other for other in table.seating.audience if other != seat and not self.record.result]
        table.seating.hand_back(seat)
        table.chance.withdraw(seat)
        if not (table.clocks.turn or self.record.result):
            table.reset_turn_clock()
        updates = [table.update(other, ()) for other in others]
        return [*updates, table.jump_update(seat), *table.clocks_and_bot_request()]

    # Moves

    def _submit(self, request: Submit, now: float) -> list[Message]:
        table, seat, move = self._table, request.seat, request.move
        is_person = table.seating.is_person(seat)
        is_current = table.history.is_current(request.number) if is_person else request.number == self.number
        is_second = table.chance.has_move_from(seat) and move.kind not in reactions.ENDS_EXPOSURE
        if table.grace or is_second or not is_current:
            return [Refused(seat, Refusal(Reason.STALE))] if is_person else []
        if move == DEAL:  # only the host deals, once everyone is ready
            return [Refused(seat, Refusal(Reason.NOT_NOW))]
        if refusal := table.game.why_illegal(move, seat):
            return [Refused(seat, refusal)]
        if not table.chance.delays(seat, move):
            return self._make(seat, move, now)
        # Nobody is told that a move is waiting, because a jump-in that loses its race must stay a secret.
        table.chance.waiting.append(request)
        return []

    def _make(self, seat: int, move: Move, now: float) -> list[Message]:
        table = self._table
        if level := table.reacting_computers.get(seat):
            move = reactions.as_remembered(table.game, self.number, level, move)
        elif table.seating.is_person(seat) and (grace := grace_for(table.game, seat, move)):
            return table.begin_grace(grace, now)
        return table.play(move, now) + table.clocks_and_bot_request()

    def _make_waiting_move(self, now: float) -> list[Message]:
        """It is checked again, since a catch may have changed its player's hand."""
        messages: list[Message] = []
        while request := self._table.chance.next_move():
            messages += self._submit(replace(request, number=self.number), now)
        return messages

    def _call(self, seat: int, now: float) -> list[Message]:
        """The call goes with the seat's play, whether that is shown, already made, or still waiting."""
        table = self._table
        if table.grace:
            return self._end_grace(now, called=True) if seat == table.grace.seat else []
        if seat == table.game.state.exposed:
            return self._make(seat, Move("last", by=seat), now)
        for index, each in enumerate(table.chance.waiting):
            if each.seat == seat and not table.game.why_illegal(
                called := replace(each.move, last=True), seat
            ):
                table.chance.waiting[index] = replace(each, move=called)
        return []

    def _end_grace(self, now: float, called: bool) -> list[Message]:
        table = self._table
        grace, table.grace = table.grace, None
        assert grace
        messages = table.play(replace(grace.play, last=called), now, already_shown=len(grace.shown))
        return messages + table.clocks_and_bot_request()

    # Time

    def _mark_ready(self, seat: int, now: float) -> list[Message]:
        table = self._table
        table.seating.ready.add(seat)
        table.clocks.start_game(now)
        if self.is_between_hands and table.seating.are_all_ready(table.game):
            return table.play(DEAL, now) + table.clocks_and_bot_request()
        table.start_timers(now)
        return table.clock_messages()

    def _react(self, now: float) -> list[Message]:
        _seconds, seat, kind = self._table.chance.next_reaction()
        move = reactions.interruption(self._table.game.view(seat), kind)
        return self.handle(Submit(seat, self.number, move), now) if move else []

    def _end_hold(self, now: float) -> list[Message]:
        table = self._table
        table.chance.hold = None
        messages = self._make_waiting_move(now)
        table.start_timers(now)
        return messages + table.clock_messages()

    def _is_time_up(self, now: float) -> bool:
        """Computers that are left to themselves could play some games for ever, so they too have a limit."""
        table, state = self._table, self._table.game.state
        is_endless = self.number >= longest_game(state.rules) and {*state.in_play()} <= {
            *table.seating.computers
        }
        return not state.time_up and (
            is_endless
            or self.number >= self._most_moves
            or bool(table.clocks.game and table.clocks.game.ran_out(now))
        )

    def _call_time(self, now: float) -> list[Message]:
        """A move that is waiting was sent in time, so it is made first."""
        table = self._table
        messages = self._end_hold(now) if table.chance.waiting else []
        if table.grace or self.record.result:
            return messages
        return messages + table.play(TIME, now) + table.clocks_and_bot_request()

    def _time_out(self, now: float) -> list[Message]:
        table, turn = self._table, self._table.game.state.turns
        messages = table.broadcast([], TimedOut(table.game.state.mover))
        while table.game.state.turns == turn:
            messages += table.play(move_on_timeout(table.game), now)
        return messages + table.clocks_and_bot_request()

    # The other requests

    def _jump_updates(self) -> list[Message]:
        table = self._table
        return [*map(table.jump_update, table.seating.people), *table.clocks_and_bot_request()]

    def _hint(self, seat: int) -> list[Message]:
        table = self._table
        if seat != table.game.turn or table.grace or table.game.state.outcome:
            return []
        self.record.aids.add("hint")
        return [table.ask_for_move(seat, SEARCHING_LEVEL)]

    def _settle_before_leaving(self, seat: int, now: float) -> list[Message]:
        """A play that has been shown is made with its call. One that is still waiting is dropped."""
        grace = self._table.grace
        self._table.chance.withdraw(seat)
        return self._end_grace(now, called=True) if grace and grace.seat == seat else []

    def _resign(self, seat: int, now: float) -> list[Message]:
        """A computer takes the seat, unless no person or only one seat would be left to play for the win."""
        table, messages = self._table, self._settle_before_leaving(seat, now)
        if self.record.result:
            return messages
        resigned = [*self.record.handed_over, seat]
        people = sum(each.is_person for each in self.record.setup.seats)
        if result := result_of(table.game, resigned, is_abandoned=len(resigned) == people):
            table.finish(result, now)
        else:
            table.seating.give_up(seat)
            self.record.handed_over = resigned
            if seat == table.game.turn:
                table.reset_turn_clock()
        return messages + table.broadcast([], Resigned(seat)) + table.clocks_and_bot_request()
