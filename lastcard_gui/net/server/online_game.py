"""One game at an online table. It keeps pace with the screens, but waits for nobody for long."""

from collections.abc import Callable

from ...bots.process import BotProcess
from ...host.clock import Timer
from ...host.host import Host
from ...host.messages import Call, Clocks, Message, Ready, Refused, Resign, Submit, Think, Update
from ...host.pending_move import PendingBotMove
from ...host.record import Record

SHOWING_SECONDS = 4.0  # the longest that a move may take to be shown
SCORES_SECONDS = 15.0
RETURN_SECONDS = 6.0  # for someone who has dropped, before a computer moves for them
IDLE_SECONDS = 60.0  # before the others may give a seat to a computer

Tell = Callable[[Update | Clocks | Refused], None]


class OnlineGame:
    """Its own time, `now`, is moved on only while somebody is there to play."""

    def __init__(self, record: Record, bot_process: BotProcess, tell: Tell) -> None:
        self.host, self._bot_process, self._tell = Host(record), bot_process, tell
        self.now = 0.0
        self._pending_move: PendingBotMove | None = None
        self._here = {seat for seat, each in enumerate(record.setup.seats) if each.is_person} - {
            *record.handed_over
        }
        self._back_by: dict[int, float] = {}
        self._clocks: dict[int, Clocks] = {}  # as last told
        self._showing: tuple[int, bool] | None = None
        self._unready: set[int] = set()
        self._shown_by: float | None = None
        self._waiting_since = 0.0

    @property
    def idle_seat(self) -> int | None:
        return self.host.awaited_person if self.now - self._waiting_since >= IDLE_SECONDS else None

    def open(self) -> None:
        self._pass_on(self.host.open())

    def hear(self, request: Submit | Ready | Call | Resign) -> None:
        if isinstance(request, Ready) and request.number == self.host.number:
            self._unready.discard(request.seat)
        self._pass_on(self.host.handle(request, self.now))
        self._here -= {*self.host.record.handed_over}
        self._unready &= self._here

    def step_out(self, seat: int, has_dropped: bool, is_watching: bool = False) -> None:
        self._here.discard(seat)
        self._unready.discard(seat)
        self._back_by[seat] = self.now + RETURN_SECONDS * has_dropped
        self._pass_on(self.host.step_out(seat, self.now, is_watching))

    def step_in(self, seat: int) -> None:
        self._here.add(seat)
        self._clocks.pop(seat, None)
        if self._pending_move and self._pending_move.think.seat == seat:
            self._pending_move = None
        self._shown_by = self._shown_by or self.now + SHOWING_SECONDS
        self._pass_on(self.host.step_in(seat))
        if self.host.awaited_person == seat:
            self._waiting_since = self.now

    def tick(self) -> None:
        host = self.host
        self._pass_on(host.tick(self.now))
        if self._shown_by is not None and (self.now >= self._shown_by or not self._unready):
            number, self._shown_by = host.number, None
            for seat in sorted(self._here) or [0]:
                self.hear(Ready(seat, number))
        pending_move = self._pending_move
        is_due = (
            pending_move and not self._unready and self.now >= self._back_by.get(pending_move.think.seat, 0)
        )
        if pending_move and is_due and (advice := pending_move.advice(self.now)):
            self._pass_on(host.handle(Submit(advice.seat, advice.number, advice.move), self.now))

    def _pass_on(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, Think):
                self._ponder(message)
            elif isinstance(message, Clocks):
                self._tell_clocks(message)
            elif isinstance(message, Update | Refused):
                self._tell(message)
        host = self.host
        if self._pending_move and (self._pending_move.think.number != host.number or host.record.result):
            self._pending_move = None
        if self._showing != (showing := (host.number, host.is_holding)):
            self._showing, self._unready, self._waiting_since = showing, {*self._here}, self.now
            self._shown_by = self.now + (SCORES_SECONDS if host.is_between_hands else SHOWING_SECONDS)

    def _ponder(self, think: Think) -> None:
        if not (self._pending_move and self._pending_move.think.number == think.number):
            self._pending_move = PendingBotMove(think, self._bot_process, self.now)

    def _tell_clocks(self, clocks: Clocks) -> None:
        """A running clock is sent as running since 0, which is the moment of sending."""
        if self._clocks.get(clocks.seat) != clocks:
            self._clocks[clocks.seat] = clocks
            timers = (clocks.turn, clocks.game, clocks.grace)
            sent = (
                each and Timer(each.total, round(each.left_at(self.now), 3), 0 if each.running else None)
                for each in timers
            )
            self._tell(Clocks(clocks.seat, *sent))
