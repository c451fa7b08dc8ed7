"""What a host knows of its table, and how a move changes it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...bots import reactions
from ...engine.events import Event
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.refusals import Reason, Refusal
from ...engine.view import View
from ..messages import (
    EVENTS_AFTER_JUMP,
    Clocks,
    Message,
    Refused,
    Resigned,
    TableEvent,
    Think,
    TimedOut,
    Update,
)
from ..pending_move import ask_for_move
from ..record import Record, Result
from ..results import final_hands, result_of
from .chance import Chance
from .clocks import TableClocks
from .grace import Grace
from .history import History
from .seating import Seating


class TableState:
    def __init__(
        self, record: Record, computers_react: bool, most_moves: float, has_big_screen: bool
    ) -> None:
        self.most_moves = most_moves
        self.record, self._computers_react = record, computers_react
        self.seating = Seating(record, has_big_screen)
        self.history = History(record, self.seating.viewers)
        self.clocks = TableClocks(record.setup, record.clocks, self._is_turn_timed)
        self.grace: Grace | None = None
        self.chance = self._new_chance()

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def is_between_hands(self) -> bool:
        return self.game.state.phase == "between_hands"

    @property
    def reacting_computers(self) -> dict[int, str]:
        return self.seating.computers if self._computers_react else {}

    @property
    def may_undo(self) -> bool:
        record = self.record
        people = [number for number, seat in enumerate(record.setup.seats) if seat.is_person]
        if record.setup.event or self.grace or record.result or len(people) != 1:
            return False
        return self.history.last_choice(people[0]) is not None

    # Changes

    def play(self, move: Move, now: float, already_shown: int = 0) -> list[Message]:
        """Make and record a legal move. Its first `already_shown` events are not sent again."""
        state, turn = self.game.state, self.game.state.turns
        events = self.history.play(move)
        stale: list[Message] = []
        if move.kind in reactions.ENDS_EXPOSURE and not state.outcome:
            self.chance.end_exposure()
            if not self.seating.is_person(state.mover):  # it is asked again, with what it now knows
                self.chance.withdraw(state.mover)
        else:
            stale = self._replace_chance(self._new_chance())
            self.clocks.stop_turn(now)
        if result := result_of(self.game, self.record.handed_over):
            self.finish(result, now)
        elif state.turns != turn:
            self.reset_turn_clock()
        return stale + self.broadcast(events[already_shown:])

    def begin_grace(self, grace: Grace, now: float) -> list[Message]:
        self.grace = grace
        self.clocks.stop_turn(now)
        return self._replace_chance(Chance()) + self.broadcast(grace.shown) + self.clock_messages()

    def undo(self, seat: int) -> None:
        """A move that is still waiting is the seat's last, so only that is taken back."""
        if not self.chance.withdraw(seat):
            self.history = self.history.before_last_choice(seat)
            self._replace_chance(self._new_chance())
            self.reset_turn_clock()

    def finish(self, result: Result, now: float) -> None:
        self.record.result = result
        self.grace, self.chance = None, Chance()
        self.clocks.stop_all(now)

    def reset_turn_clock(self) -> None:
        self.clocks.reset_turn(self._is_turn_timed)

    def start_timers(self, now: float) -> None:
        """Start those for which the screens are ready. The turn clock also waits for the end of a hold."""
        ready = self.seating.ready
        if self.grace:
            if self.grace.seat in ready:
                self.grace.timer = self.grace.timer.started(now)
            return
        if self.seating.are_all_ready(self.game):
            self.chance.start(now)
        if self.game.turn in ready and not self.chance.hold:
            self.clocks.start_turn(now)

    @property
    def _is_turn_timed(self) -> bool:
        return not self.is_between_hands and self.seating.is_person(self.game.state.mover)

    def _new_chance(self) -> Chance:
        if self.record.result or not (seconds := reactions.hold_seconds(self.game.state)):
            return Chance()
        planned = reactions.plan(self.game, self.history.oldest_current_number, self.reacting_computers)
        return Chance(seconds, planned, exposes=self.game.state.exposed is not None)

    def _replace_chance(self, chance: Chance) -> list[Message]:
        """The screens have something new to show, and any move that was waiting has come too late."""
        late, self.chance = self.chance.waiting, chance
        self.seating.ready.clear()
        return [
            Refused(each.seat, Refusal(Reason.STALE)) for each in late if self.seating.is_person(each.seat)
        ]

    # Messages

    def broadcast(self, events: Sequence[Event], *notes: TimedOut | Resigned) -> list[Message]:
        shares = self.history.share(events)
        return [self.update(seat, (*notes, *shares[seat])) for seat in self.seating.audience]

    def update(self, seat: int, events: Sequence[TableEvent]) -> Update:
        return Update(
            seat,
            self.history.number,
            View.of(self.game.state, seat),
            tuple(events),
            tuple(self.seating.seats),
            held=self.grace.play if self.grace else None,
            result=self.record.result,
            may_undo=self.may_undo,
            resigned=self.record.resigned,
            final_hands=final_hands(self.game) if self.record.result else (),
        )

    def jump_update(self, seat: int) -> Update:
        return replace(self.update(seat, self.history.seen[seat][-EVENTS_AFTER_JUMP:]), is_jump=True)

    def clock_messages(self) -> list[Message]:
        timers = (
            self.clocks.turn,
            self.clocks.game,
            self.grace.timer if self.grace else None,
            self.chance.hold,
        )
        return [Clocks(seat, *timers) for seat in self.seating.audience]

    def clocks_and_bot_request(self) -> list[Message]:
        """The messages that follow every change: the clocks, and a `Think` if a computer is to move."""
        state, messages = self.game.state, self.clock_messages()
        level = self.seating.seats[state.mover].level
        if level and not (self.is_between_hands or self.record.result or self.grace):
            messages.append(self.ask_for_move(state.mover, level))
        return messages

    def ask_for_move(self, seat: int, level: str) -> Think:
        history, lapses = self.history, self.seating.seats[seat].lapses
        return ask_for_move(self.game, seat, history.number, level, lapses, history.seen[seat])
