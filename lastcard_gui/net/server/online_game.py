"""One game at an online table. It waits for the players' screens to show each move, but never for long."""

from collections.abc import Callable

from ...bots.process import BotProcess
from ...host.host import Host
from ...host.messages import Call, Clocks, Message, Ready, Refused, Resign, Submit, Think, Update
from ...host.pending_move import PendingBotMove
from ...host.record import Record
from .absences import Absence, Absences

MAX_ANIMATION_SECONDS = 4.0  # how long a screen may take to show a move
MAX_SCORES_SECONDS = 15.0  # how long a player may look at the scores between hands
RECONNECT_SECONDS = 6.0  # for someone who has dropped, before a computer moves for them
IDLE_SECONDS = 60.0  # before the others may give a seat to a computer
MAX_MOVES = 20_000  # before time is called, since an own game may be one that never ends
MAX_CACHED_PLAYS = 256  # in the rules of an own game, since every table could have a cache of its own
# In an own game, choosing a move from a big hand can take tens of milliseconds. So that no table takes much
# of a server's time, its computers wait this long for each card that they hold, which is a public number.
SECONDS_PER_CARD, LONGEST_PAUSE_SECONDS = 0.05, 2.0

Send = Callable[[Update | Clocks | Refused], None]


class OnlineGame:
    """Wraps a `Host`.

    The room advances `now` only while the game is running, so a deserted game's clocks stop.
    """

    def __init__(self, record: Record, absences: list[Absence], bot_process: BotProcess, send: Send) -> None:
        self.host, self._bot_process, self._send = Host(record, most_moves=MAX_MOVES), bot_process, send
        self.absences = Absences(absences)
        self.now = 0.0
        self._pending_move: PendingBotMove | None = None
        self._pause_ends_at = 0.0
        people = {seat for seat, each in enumerate(record.setup.seats) if each.is_person}
        self._present = people - {*record.handed_over}  # the seats that people are playing now
        self._reconnect_deadlines: dict[int, float] = {}
        self._sent_clocks: dict[int, Clocks] = {}
        self._being_shown: tuple[int, bool] | None = None  # the move's number, and whether a play is held
        self._unready: set[int] = set()  # the seats whose screens are still showing that
        self._ready_deadline: float | None = None
        self._waiting_since = 0.0

    @property
    def idle_seat(self) -> int | None:
        """The seat of a person who has kept the game waiting for too long, if there is one."""
        return self.host.awaited_person if self.now - self._waiting_since >= IDLE_SECONDS else None

    def open(self) -> None:
        self._dispatch(self.host.open())

    def handle(self, request: Submit | Ready | Call | Resign) -> None:
        if isinstance(request, Ready) and request.number == self.host.number:
            self._unready.discard(request.seat)
        self._dispatch(self.host.handle(request, self.now))
        self._present -= {*self.host.record.handed_over}
        self._unready &= self._present

    def hand_to_computer(self, seat: int, has_dropped: bool, is_watching: bool = False) -> None:
        self._present.discard(seat)
        self._unready.discard(seat)
        self._reconnect_deadlines[seat] = self.now + (RECONNECT_SECONDS if has_dropped else 0)
        self._dispatch(self.host.hand_to_computer(seat, self.now, is_watching))
        self.absences.begin(seat, self.host.event_count)

    def hand_back(self, seat: int) -> None:
        self._present.add(seat)
        self.absences.end(seat, self.host.event_count)
        self._sent_clocks.pop(seat, None)
        if self._pending_move and self._pending_move.think.seat == seat:
            self._pending_move = None
        self._ready_deadline = self._ready_deadline or self.now + MAX_ANIMATION_SECONDS
        self._dispatch(self.host.hand_back(seat))
        if self.host.awaited_person == seat:
            self._waiting_since = self.now

    def tick(self) -> None:
        host = self.host
        self._dispatch(host.tick(self.now))
        if self._ready_deadline is not None and (self.now >= self._ready_deadline or not self._unready):
            number, self._ready_deadline = host.number, None
            # With nobody present, the host still needs one Ready to start the clocks or deal again.
            for seat in sorted(self._present) or [0]:
                self.handle(Ready(seat, number))
        self._play_bot_move_if_due()
        if host.rules.variant.text and len(host.rules.single_plays) > MAX_CACHED_PLAYS:
            host.rules.single_plays.clear()

    def _play_bot_move_if_due(self) -> None:
        pending = self._pending_move
        if not pending or self._unready or self.now < self._reconnect_deadlines.get(pending.think.seat, 0):
            return
        if self.now >= self._pause_ends_at and (advice := pending.advice(self.now)):
            self._pending_move = None  # the host may keep the move waiting
            self._dispatch(self.host.handle(Submit(advice.seat, advice.number, advice.move), self.now))

    def _dispatch(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, Think):
                self._start_bot_move(message)
            elif isinstance(message, Clocks):
                self._send_clocks(message)
            elif isinstance(message, Update):
                self._send(self.absences.marked(message, self.host.event_count))
            elif isinstance(message, Refused):
                self._send(message)
        host = self.host
        if self._pending_move and (self._pending_move.think.number != host.number or host.record.result):
            self._pending_move = None
        if self._being_shown != (to_show := (host.number, host.is_holding_play)):
            self._being_shown = to_show
            self._unready = {*self._present}
            self._waiting_since = self.now
            self._ready_deadline = self.now + (
                MAX_SCORES_SECONDS if host.is_between_hands else MAX_ANIMATION_SECONDS
            )

    def _start_bot_move(self, think: Think) -> None:
        if not (self._pending_move and self._pending_move.think.number == think.number):
            self._pending_move = PendingBotMove(think, self._bot_process, self.now, is_paced=True)
            if think.view.rules.variant.text:
                self._pause_ends_at = self.now + min(
                    SECONDS_PER_CARD * len(think.view.hand), LONGEST_PAUSE_SECONDS
                )

    def _send_clocks(self, clocks: Clocks) -> None:
        """Send the clocks if they have changed."""
        if self._sent_clocks.get(clocks.seat) != clocks:
            self._sent_clocks[clocks.seat] = clocks
            self._send(clocks.as_sent(self.now))
