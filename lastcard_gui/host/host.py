"""The host of one table. It is given requests and the time, and returns messages: no threads, no I/O."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..bots import LEVELS
from ..bots.reading import this_hand
from ..engine.events import Drew, Event, Played
from ..engine.moves import DEAL, TIME, Move
from ..engine.refusals import Reason, Refusal
from ..engine.shuffle import numbers
from ..engine.snapshot import Snapshot
from .clock import Timer
from .messages import (
    RECALLED_EVENTS,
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
from .record import Record, Result, Seat, Setup, TimeLeft
from .results import result_of
from .trace import Trace

GRACE_SECONDS = 2.0
STAND_IN_LEVEL = "normal"
SEARCHING_LEVEL = "expert"
_WHEN_TIMED_OUT = ("pass", "draw", "play", "check", "fold")
_NO_CHOICE = ("pass", "deal", "time")


class Host:
    def __init__(self, start: Setup | Record) -> None:
        """A record's game goes on from where it stands."""
        record = start if isinstance(start, Record) else Record(start)
        self.record = record.copy()
        self._retrace()
        setup = self.record.setup = replace(record.setup, rules=dict(self._game.rules.options))
        self._seats = list(setup.seats)
        for seat in record.handed_over:
            self._seats[seat] = Seat(setup.seats[seat].name, STAND_IN_LEVEL)
        self._turn_clock: Timer | None = None
        self._reset_turn_clock(record.clocks.turn)
        self._game_clock = Timer.of(setup.game_seconds, record.clocks.game)
        self._grace: Timer | None = None
        self._held: Move | None = None
        self._watching: set[int] = set()  # seats that are sent updates while a computer plays for them

    @property
    def number(self) -> int:
        return len(self.record.moves)

    @property
    def is_between_hands(self) -> bool:
        return self._game.phase == "between_hands"

    @property
    def is_holding(self) -> bool:
        """A card that waits for its call."""
        return self._held is not None

    def game_time_left(self, now: float) -> float | None:
        return self._game_clock.left_at(now) if self._game_clock else None

    def record_at(self, now: float) -> Record:
        """A copy, with the clocks and the snapshot as they stand."""
        clocks = (self._turn_clock, self._game_clock)
        left = TimeLeft(*(round(clock.left_at(now), 2) if clock else None for clock in clocks))
        return replace(self.record.copy(), clocks=left, snapshot=Snapshot.of(self._game))

    def open(self) -> list[Message]:
        return self._jump() if self.number or not self._is_traced else self._show_deal()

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
                return self._release(now, called=True) if seat == self._game.turn else []
            case Resign(seat):
                return self._resign(seat, now) if self._seats[seat].is_person else []
            case AskHint(seat):
                return [] if self.record.setup.event else self._hint(seat)
            case Undo(seat):
                return self._undo() if self._may_undo and self._seats[seat].is_person else []

    @property
    def awaited_person(self) -> int | None:
        """The seat of a person whom the game will wait for without any limit."""
        game = self._game
        is_endless = not (self.record.result or self._turn_clock or self._held or game.outcome)
        return game.mover if is_endless and self._seats[game.mover].is_person else None

    def hand_to_computer(self, seat: int, now: float, is_watching: bool = False) -> list[Message]:
        """A computer stands in, on the same clock, until `hand_back`."""
        (self._watching.add if is_watching else self._watching.discard)(seat)
        messages = self._release(now, called=True) if seat == self._game.turn else []
        self._seats[seat] = replace(self._seats[seat], level=STAND_IN_LEVEL)
        return messages + self._tell([]) + self._prompt() if not self.record.result else messages

    def hand_back(self, seat: int) -> list[Message]:
        self._watching.discard(seat)
        others = [other for other in self._audience() if other != seat and not self.record.result]
        self._seats[seat] = self.record.setup.seats[seat]
        if not (self._turn_clock or self.record.result):
            self._reset_turn_clock()
        return [*(self._update(other, ()) for other in others), self._recap(seat), *self._prompt()]

    def tick(self, now: float) -> list[Message]:
        """Act on any clock that has run out."""
        if self.record.result:
            return []
        if self._grace:
            # The card is already down, so even the game clock waits for its call.
            return self._release(now, called=False) if self._grace.ran_out(now) else []
        if self._game_clock and self._game_clock.ran_out(now) and not self._game.time_up:
            return self._commit(TIME, now) + self._prompt()
        if self._turn_clock and self._turn_clock.ran_out(now):
            return self._time_out(now)
        return []

    def _retrace(self) -> None:
        trace = Trace(self.record)
        self._game, self._is_traced, self._movers = trace.game, trace.is_whole, trace.movers
        seats = range(trace.game.rules.seats)
        self._past = [trace.past(seat, self.number) if trace.is_whole else [] for seat in seats]
        self._ready: set[int] = set()

    def _show_deal(self) -> list[Message]:
        return [*(self._update(seat, self._past[seat]) for seat in self._people()), *self._prompt()]

    def _jump(self) -> list[Message]:
        return [*map(self._recap, self._people()), *self._prompt()]

    def _recap(self, seat: int) -> Update:
        return replace(self._update(seat, self._past[seat][-RECALLED_EVENTS:]), is_jump=True)

    @property
    def _may_undo(self) -> bool:
        if self.record.setup.event or self._held or self.record.result or not self._is_traced:
            return False
        return (
            sum(seat.is_person for seat in self.record.setup.seats) == 1 and self._last_choice() is not None
        )

    def _last_choice(self) -> int | None:
        """The number of the person's last move. A pass goes back with the draw before it."""
        for number in reversed(range(self.number)):
            if self._seats[self._movers[number]].is_person and self.record.moves[number] not in _NO_CHOICE:
                return number
        return None

    def _undo(self) -> list[Message]:
        del self.record.moves[self._last_choice() :]
        self.record.snapshot = None
        self.record.aids.add("undo")
        self._retrace()
        self._reset_turn_clock()
        return self._jump()

    def _hint(self, seat: int) -> list[Message]:
        if not self._seats[seat].is_person or seat != self._game.turn or self._held or self._game.outcome:
            return []
        self.record.aids.add("hint")
        return [self._think(seat, SEARCHING_LEVEL)]

    def _submit(self, request: Submit, now: float) -> list[Message]:
        seat, move = request.seat, request.move
        is_person = self._seats[seat].is_person
        if request.number != self.number or self._held:
            return [Refused(seat, Refusal(Reason.STALE))] if is_person else []
        if refusal := Refusal(Reason.NOT_NOW) if move == DEAL else self._game.why_illegal(move, seat):
            return [Refused(seat, refusal)]
        if is_person and self._would_be_fined(move):
            self._held, self._grace = move, Timer.of(GRACE_SECONDS)
            self._stop_turn_clock(now)
            return self._tell([Played(seat, move.cards, move.suit)]) + self._clocks()
        return self._commit(move, now) + self._prompt()

    def _would_be_fined(self, move: Move) -> bool:
        events = self._game.clone().play(move) if self._game.rules.definition.call_fine else []
        return any(isinstance(event, Drew) and event.cause == "fine" for event in events)

    def _release(self, now: float, called: bool) -> list[Message]:
        if self._held is None:
            return []
        move, self._held, self._grace = replace(self._held, last=called), None, None
        return self._commit(move, now, already_shown=1) + self._prompt()

    def _mark_ready(self, seat: int, now: float) -> list[Message]:
        self._ready.add(seat)
        if self._game_clock:
            self._game_clock = self._game_clock.started(now)
        if self._game.phase == "between_hands":
            if self._ready.issuperset(self._people()):
                return self._commit(DEAL, now) + self._prompt()
        elif seat == self._game.turn and self._grace:
            self._grace = self._grace.started(now)
        elif seat == self._game.turn and self._turn_clock:
            self._turn_clock = self._turn_clock.started(now)
        return self._clocks()

    def _time_out(self, now: float) -> list[Message]:
        game, turn = self._game, self._game.turns
        messages = self._tell([], TimedOut(game.mover))
        while game.turns == turn:
            moves = [move for move in game.legal_moves() if move.kind in _WHEN_TIMED_OUT]
            move = min(
                moves, key=lambda move: (_WHEN_TIMED_OUT.index(move.kind), len(move.cards), not move.last)
            )
            messages += self._commit(move, now)
        return messages + self._prompt()

    def _resign(self, seat: int, now: float) -> list[Message]:
        """A computer takes the seat, unless no person or only one seat would be left to play for the win."""
        messages = self._release(now, called=True) if seat == self._game.turn else []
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
        return messages + self._tell([], Resigned(seat)) + self._prompt()

    def _commit(self, move: Move, now: float, already_shown: int = 0) -> list[Message]:
        game, turn = self._game, self._game.turns
        self._movers.append(game.mover)
        events = game.play(move)
        self.record.moves.append(str(move))
        self._ready.clear()
        if game.outcome and (result := result_of(game, self.record.handed_over)):
            self._finish(result, now)
        elif game.turns != turn:
            self._reset_turn_clock()
        else:
            self._stop_turn_clock(now)
        return self._tell(events[already_shown:])

    def _finish(self, result: Result, now: float) -> None:
        self.record.result = result
        self._turn_clock = self._grace = None
        self._game_clock = self._game_clock and self._game_clock.stopped(now)

    def _reset_turn_clock(self, left: float | None = None) -> None:
        timed = self._game.phase != "between_hands" and self._seats[self._game.mover].is_person
        self._turn_clock = Timer.of(self.record.setup.turn_seconds, left) if timed else None

    def _stop_turn_clock(self, now: float) -> None:
        self._turn_clock = self._turn_clock and self._turn_clock.stopped(now)

    def _people(self) -> list[int]:
        return [number for number, seat in enumerate(self._seats) if seat.is_person]

    def _audience(self) -> list[int]:
        return sorted({*self._people(), *self._watching})

    def _tell(self, events: Sequence[Event], *notes: TimedOut | Resigned) -> list[Message]:
        """Give each seat its share of the events."""
        messages: list[Message] = []
        for seat, past in enumerate(self._past):
            share = [event.seen_by(seat) for event in events]
            past += share
            if self._seats[seat].is_person or seat in self._watching:
                messages.append(self._update(seat, (*notes, *share)))
        return messages

    def _update(self, seat: int, events: Sequence[TableEvent]) -> Update:
        view, seats, result = self._game.view(seat), tuple(self._seats), self.record.result
        update = Update(seat, self.number, view, tuple(events), seats, self._held, result)
        return replace(update, may_undo=self._may_undo, resigned=self.record.resigned)

    def _clocks(self) -> list[Message]:
        return [Clocks(seat, self._turn_clock, self._game_clock, self._grace) for seat in self._audience()]

    def _prompt(self) -> list[Message]:
        """What follows every change: the clocks, and a request for a move if a computer is to make it."""
        game, messages = self._game, self._clocks()
        seat = game.mover
        if (level := self._seats[seat].level) and game.phase != "between_hands" and not self.record.result:
            messages.append(self._think(seat, level))
        return messages

    def _think(self, seat: int, level: str) -> Think:
        (luck,) = numbers(self._game.seed, f"computer {self.number}", 1)
        if luck % 100 < self._seats[seat].lapses:
            level = LEVELS[max(LEVELS.index(level) - 1, 0)]
        return Think(
            seat, self.number, level, self._game.view(seat), tuple(this_hand(self._past[seat])), luck
        )
