"""The host of one table. It is given requests and the time, and returns messages: no threads, no I/O."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..engine.events import Drew, Event, Played
from ..engine.moves import DEAL, TIME, Move
from ..engine.refusals import Reason, Refusal
from .clock import Timer
from .messages import (
    EVENTS_AFTER_JUMP,
    AskHint,
    Call,
    Clocks,
    Message,
    Ready,
    Refused,
    Request,
    Resign,
    Resigned,
    Submit,
    TableEvent,
    Think,
    TimedOut,
    Undo,
    Update,
)
from .pending_move import SEARCHING_LEVEL, STAND_IN_LEVEL, ask_for_move
from .record import Record, Result, Seat, Setup, TimeLeft
from .results import result_of
from .timeouts import move_on_timeout
from .trace import Trace

CALL_GRACE_SECONDS = 2.0  # in which a person may still call after playing down to one card
_NOT_CHOICES = ("pass", "deal", "time")  # undo goes back past these, so a pass goes with its draw


class Host:
    def __init__(self, start: Setup | Record) -> None:
        """Begin a new game from a setup, or resume a record from its last move."""
        record = start if isinstance(start, Record) else Record(start)
        self.record = record.copy()
        self._replay_record()
        setup = self.record.setup = replace(record.setup, rules=self._game.rules.options_to_store)
        self._seats = list(setup.seats)
        for seat in record.handed_over:
            self._seats[seat] = Seat(setup.seats[seat].name, STAND_IN_LEVEL)
        self._turn_clock: Timer | None = None
        self._reset_turn_clock(record.clocks.turn)
        self._game_clock = Timer.of(setup.game_seconds, record.clocks.game)
        self._grace: Timer | None = None
        self._held_play: Move | None = None  # waits for its call while `_grace` runs
        self._watching: set[int] = set()  # seats that are sent updates while a computer plays for them

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return len(self.record.moves)

    @property
    def is_between_hands(self) -> bool:
        return self._game.state.phase == "between_hands"

    @property
    def is_holding_play(self) -> bool:
        """True while a play has been shown but not made, because its player may still call."""
        return self._held_play is not None

    def game_time_left(self, now: float) -> float | None:
        return self._game_clock.left_at(now) if self._game_clock else None

    def record_at(self, now: float) -> Record:
        """A copy of the record for saving, with the clocks and a snapshot as they are now."""
        clocks = (self._turn_clock, self._game_clock)
        left = TimeLeft(*(round(clock.left_at(now), 2) if clock else None for clock in clocks))
        return replace(self.record.copy(), clocks=left, snapshot=self._game.snapshot())

    def open(self) -> list[Message]:
        """The first messages: the deal, or for a resumed game a jump to where it stands."""
        if self.number or not self._moves_replay:
            return self._jump_updates()
        deals = [self._update(seat, self._seen[seat]) for seat in self._people()]
        return [*deals, *self._clocks_and_bot_request()]

    def handle(self, request: Request, now: float) -> list[Message]:
        if not 0 <= request.seat < len(self._seats):
            return []
        if self.record.result:
            over = Refused(request.seat, Refusal(Reason.GAME_OVER))
            return [over] if isinstance(request, Submit) else []
        match request:
            case Submit():
                return self._submit(request, now)
            case Ready(seat, number):
                return self._mark_ready(seat, now) if number == self.number else []
            case Call(seat):
                return self._release_held(now, called=True) if seat == self._game.turn else []
            case Resign(seat):
                return self._resign(seat, now) if self._seats[seat].is_person else []
            case AskHint(seat):
                return [] if self.record.setup.event else self._hint(seat)
            case Undo(seat):
                return self._undo() if self._may_undo and self._seats[seat].is_person else []

    @property
    def awaited_person(self) -> int | None:
        """The seat of the person to move, if no clock limits how long they may take."""
        game = self._game
        is_unlimited = not (self.record.result or self._turn_clock or self._held_play or game.state.outcome)
        return game.state.mover if is_unlimited and self._seats[game.state.mover].is_person else None

    def hand_to_computer(self, seat: int, now: float, is_watching: bool = False) -> list[Message]:
        """Let a computer play for a person, on the same turn clock, until `hand_back`."""
        if is_watching:
            self._watching.add(seat)
        else:
            self._watching.discard(seat)
        messages = self._release_held(now, called=True) if seat == self._game.turn else []
        self._seats[seat] = replace(self._seats[seat], level=STAND_IN_LEVEL)
        if self.record.result:
            return messages
        return messages + self._broadcast([]) + self._clocks_and_bot_request()

    def hand_back(self, seat: int) -> list[Message]:
        self._watching.discard(seat)
        others = [other for other in self._audience() if other != seat and not self.record.result]
        self._seats[seat] = self.record.setup.seats[seat]
        if not (self._turn_clock or self.record.result):
            self._reset_turn_clock()
        return [
            *(self._update(other, ()) for other in others),
            self._jump_update(seat),
            *self._clocks_and_bot_request(),
        ]

    def tick(self, now: float) -> list[Message]:
        """Act on any clock that has run out."""
        if self.record.result:
            return []
        if self._grace:
            # The card is already down, so even the game clock waits for its call.
            return self._release_held(now, called=False) if self._grace.ran_out(now) else []
        if self._game_clock and self._game_clock.ran_out(now) and not self._game.state.time_up:
            return self._commit(TIME, now) + self._clocks_and_bot_request()
        if self._turn_clock and self._turn_clock.ran_out(now):
            return self._time_out(now)
        return []

    def _replay_record(self) -> None:
        trace = Trace(self.record)
        self._game = trace.game
        self._moves_replay = trace.is_whole  # otherwise the game was restored from its snapshot
        self._movers = trace.movers
        seats = range(trace.game.rules.seats)
        self._seen = [trace.events_seen(seat, self.number) if trace.is_whole else [] for seat in seats]
        self._ready: set[int] = set()  # the seats whose screens have shown the latest move

    def _jump_updates(self) -> list[Message]:
        return [*map(self._jump_update, self._people()), *self._clocks_and_bot_request()]

    def _jump_update(self, seat: int) -> Update:
        return replace(self._update(seat, self._seen[seat][-EVENTS_AFTER_JUMP:]), is_jump=True)

    @property
    def _may_undo(self) -> bool:
        if self.record.setup.event or self._held_play or self.record.result or not self._moves_replay:
            return False
        people = sum(seat.is_person for seat in self.record.setup.seats)
        return people == 1 and self._last_choice() is not None

    def _last_choice(self) -> int | None:
        """The number of the last move that a person chose to make."""
        for number in reversed(range(self.number)):
            if self._seats[self._movers[number]].is_person and self.record.moves[number] not in _NOT_CHOICES:
                return number
        return None

    def _undo(self) -> list[Message]:
        del self.record.moves[self._last_choice() :]
        self.record.snapshot = None
        self.record.aids.add("undo")
        self._replay_record()
        self._reset_turn_clock()
        return self._jump_updates()

    def _hint(self, seat: int) -> list[Message]:
        if (
            not self._seats[seat].is_person
            or seat != self._game.turn
            or self._held_play
            or self._game.state.outcome
        ):
            return []
        self.record.aids.add("hint")
        return [self._ask_for_move(seat, SEARCHING_LEVEL)]

    def _submit(self, request: Submit, now: float) -> list[Message]:
        seat, move = request.seat, request.move
        is_person = self._seats[seat].is_person
        if request.number != self.number or self._held_play:
            return [Refused(seat, Refusal(Reason.STALE))] if is_person else []
        if move == DEAL:  # only the host deals, once everyone is ready
            return [Refused(seat, Refusal(Reason.NOT_NOW))]
        if refusal := self._game.why_illegal(move, seat):
            return [Refused(seat, refusal)]
        if is_person and self._would_be_fined(move):
            self._held_play = move
            self._grace = Timer.of(CALL_GRACE_SECONDS)
            self._stop_turn_clock(now)
            return self._broadcast([Played(seat, move.cards, move.suit)]) + self._clock_messages()
        return self._commit(move, now) + self._clocks_and_bot_request()

    def _would_be_fined(self, move: Move) -> bool:
        events = self._game.clone().play(move) if self._game.rules.definition.call_fine else []
        return any(isinstance(event, Drew) and event.cause == "fine" for event in events)

    def _release_held(self, now: float, called: bool) -> list[Message]:
        if self._held_play is None:
            return []
        move = replace(self._held_play, last=called)
        self._held_play = self._grace = None
        return self._commit(move, now, already_shown=1) + self._clocks_and_bot_request()

    def _mark_ready(self, seat: int, now: float) -> list[Message]:
        self._ready.add(seat)
        if self._game_clock:
            self._game_clock = self._game_clock.started(now)
        if self._game.state.phase == "between_hands":
            if self._ready.issuperset(self._people()):
                return self._commit(DEAL, now) + self._clocks_and_bot_request()
        elif seat == self._game.turn and self._grace:
            self._grace = self._grace.started(now)
        elif seat == self._game.turn and self._turn_clock:
            self._turn_clock = self._turn_clock.started(now)
        return self._clock_messages()

    def _time_out(self, now: float) -> list[Message]:
        game, turn = self._game, self._game.state.turns
        messages = self._broadcast([], TimedOut(game.state.mover))
        while game.state.turns == turn:
            messages += self._commit(move_on_timeout(game), now)
        return messages + self._clocks_and_bot_request()

    def _resign(self, seat: int, now: float) -> list[Message]:
        """A computer takes the seat, unless no person or only one seat would be left to play for the win."""
        messages = self._release_held(now, called=True) if seat == self._game.turn else []
        if self.record.result:
            return messages
        resigned = [*self.record.handed_over, seat]
        people = sum(each.is_person for each in self.record.setup.seats)
        if result := result_of(self._game, resigned, is_abandoned=len(resigned) == people):
            self._finish(result, now)
        else:
            self._seats[seat] = Seat(self._seats[seat].name, STAND_IN_LEVEL)
            self.record.handed_over = resigned
            if seat == self._game.turn:
                self._reset_turn_clock()
        return messages + self._broadcast([], Resigned(seat)) + self._clocks_and_bot_request()

    def _commit(self, move: Move, now: float, already_shown: int = 0) -> list[Message]:
        """Make and record a move. Its first `already_shown` events are not sent again."""
        game, turn = self._game, self._game.state.turns
        self._movers.append(game.state.mover)
        events = game.play(move)
        self.record.moves.append(str(move))
        self._ready.clear()
        if game.state.outcome and (result := result_of(game, self.record.handed_over)):
            self._finish(result, now)
        elif game.state.turns != turn:
            self._reset_turn_clock()
        else:
            self._stop_turn_clock(now)
        return self._broadcast(events[already_shown:])

    def _finish(self, result: Result, now: float) -> None:
        self.record.result = result
        self._turn_clock = self._grace = None
        self._game_clock = self._game_clock and self._game_clock.stopped(now)

    def _reset_turn_clock(self, left: float | None = None) -> None:
        timed = self._game.state.phase != "between_hands" and self._seats[self._game.state.mover].is_person
        self._turn_clock = Timer.of(self.record.setup.turn_seconds, left) if timed else None

    def _stop_turn_clock(self, now: float) -> None:
        self._turn_clock = self._turn_clock and self._turn_clock.stopped(now)

    def _people(self) -> list[int]:
        return [number for number, seat in enumerate(self._seats) if seat.is_person]

    def _audience(self) -> list[int]:
        return sorted({*self._people(), *self._watching})

    def _broadcast(self, events: Sequence[Event], *notes: TimedOut | Resigned) -> list[Message]:
        """Give each seat the events as that seat may see them, and return the updates to send."""
        messages: list[Message] = []
        for seat, seen in enumerate(self._seen):
            share = [event.seen_by(seat) for event in events]
            seen += share
            if self._seats[seat].is_person or seat in self._watching:
                messages.append(self._update(seat, (*notes, *share)))
        return messages

    def _update(self, seat: int, events: Sequence[TableEvent]) -> Update:
        view, seats, result = self._game.view(seat), tuple(self._seats), self.record.result
        update = Update(seat, self.number, view, tuple(events), seats, self._held_play, result)
        return replace(update, may_undo=self._may_undo, resigned=self.record.resigned)

    def _clock_messages(self) -> list[Message]:
        return [Clocks(seat, self._turn_clock, self._game_clock, self._grace) for seat in self._audience()]

    def _clocks_and_bot_request(self) -> list[Message]:
        """The messages that follow every change: the clocks, and a `Think` if a computer is to move."""
        game, messages = self._game, self._clock_messages()
        seat = game.state.mover
        if (
            (level := self._seats[seat].level)
            and game.state.phase != "between_hands"
            and not self.record.result
        ):
            messages.append(self._ask_for_move(seat, level))
        return messages

    def _ask_for_move(self, seat: int, level: str) -> Think:
        return ask_for_move(self._game, seat, self.number, level, self._seats[seat].lapses, self._seen[seat])
