"""The host of one table. It is given requests and the time, and returns messages: no threads, no I/O."""

import math

from msgspec.structs import replace

from ..engine.refusals import Reason, Refusal
from ..engine.rules import Rules
from . import submissions, timekeeping
from .clock import ClockName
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
    Think,
    Undo,
    Update,
)
from .pending_move import SEARCHING_LEVEL
from .record import Record, Setup
from .results import may_resign, result_of
from .state.table import TableState


class Host:
    def __init__(
        self,
        start: Setup | Record,
        computers_react: bool = True,
        most_moves: float = math.inf,
        has_big_screen: bool = False,
    ) -> None:
        """Begin a new game from a setup, or resume a record from its last move.

        Without `computers_react`, computers make only the moves that are sent for them, exactly as sent.
        After `most_moves`, time is called whoever is playing. With `has_big_screen`, there are also
        messages for `NO_SEAT`.
        """
        self.record = start.copy() if isinstance(start, Record) else Record(start)
        self._table = TableState(self.record, computers_react, most_moves, has_big_screen)
        self.record.setup = replace(self.record.setup, rules=self._table.game.rules.options_to_store)

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return self._table.history.number

    @property
    def event_count(self) -> int:
        """How many of the engine's events have been shown. A jump's `events` are the last of these."""
        return len(self._table.history.seen[0])

    @property
    def rules(self) -> Rules:
        return self._table.game.rules

    @property
    def people(self) -> list[int]:
        """The seats that people are playing now."""
        return self._table.seating.people

    @property
    def seat_to_move(self) -> int | None:
        """None between hands, after the game, and while a play waits for its call."""
        table = self._table
        return None if self.record.result or table.grace or table.game.state.outcome else table.game.turn

    @property
    def is_between_hands(self) -> bool:
        return self._table.is_between_hands

    @property
    def is_holding_play(self) -> bool:
        """True while a play has been shown but not made, because its player may still call."""
        return self._table.grace is not None

    @property
    def awaited_person(self) -> int | None:
        """The seat of the person to move, if no clock limits how long they may take."""
        seat = self.seat_to_move
        return seat if not self._table.clocks.turn and seat in self.people else None

    @property
    def wake_at(self) -> float:
        """When `tick` must next be called for a hold or a computer's reaction. Infinite if for neither."""
        return self._table.chance.wake_at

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
        deals = [table.update(seat, table.history.seen[seat]) for seat in table.seating.audience]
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
                return submissions.submit(table, request, now)
            case Ready(seat, number):
                return timekeeping.mark_ready(table, seat, now) if table.history.is_current(number) else []
            case Call(seat):
                return submissions.call(table, seat, now) if is_person else []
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
        return timekeeping.tick(self._table, now)

    def turn_off_clock(self, which: ClockName) -> list[Message]:
        """Play the rest of the game without that clock. A tournament's or an online table's clocks stay."""
        setup = self.record.setup
        if setup.event:
            return []
        self.record.setup = (
            replace(setup, turn_seconds=0) if which == "turn" else replace(setup, game_seconds=0)
        )
        self._table.clocks.turn_off(which)
        return self._table.clock_messages()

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

    def jump_update(self, seat: int) -> Update:
        """The game as it stands, for a seat whose screen has missed some of it."""
        return self._table.jump_update(seat)

    def ask_for_move(self, seat: int, level: str) -> Think:
        """What a computer of that level would be asked in a person's seat. It does not count as a hint."""
        return self._table.ask_for_move(seat, level)

    def _jump_updates(self) -> list[Message]:
        table = self._table
        return [*map(table.jump_update, table.seating.audience), *table.clocks_and_bot_request()]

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
        return submissions.end_grace(self._table, now, called=True) if grace and grace.seat == seat else []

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
