"""A host with a clock that the test advances, and a log of all that it sent."""

from random import Random

from msgspec.structs import replace

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Clocks, Ready, Refused, Submit, Think, Update
from tests.helpers import setup


def wild_four(*hands, people=None, level="normal", rules=None, top="red-9", **more):
    """A set position with jump-ins and catching. Every seat is a person's, unless `people` says otherwise."""
    people = len(hands) if people is None else people
    start = setup("wildfour", *hands, people=people, top=top, rules={"jump_in": True} | (rules or {}), **more)
    return replace(start, seats=tuple(replace(seat, level=seat.level and level) for seat in start.seats))


class TimedTable:
    def __init__(self, start):
        self.host, self.now, self.sent, self._think = Host(start), 0.0, [], None
        self._note(self.host.open())

    @property
    def moves(self):
        return self.host.record.moves

    @property
    def refusals(self):
        return [(each.seat, each.refusal.reason) for _, each in self.sent if isinstance(each, Refused)]

    def update(self, seat=0):
        return self._latest(Update, seat)

    def clocks(self, seat=0):
        return self._latest(Clocks, seat)

    def sent_to(self, seat):
        return [(when, message) for when, message in self.sent if message.seat == seat]

    def send(self, request):
        return self._note(self.host.handle(request, self.now))

    def submit(self, seat, text, number=None):
        return self.send(Submit(seat, self.host.number if number is None else number, Move.parse(str(text))))

    def show(self, *seats):
        """These screens, or else all of them, have shown the latest move."""
        number = self.host.number
        for seat in seats or range(len(self.host.record.setup.seats)):
            self.send(Ready(seat, number))

    def play(self, seat, text):
        self.submit(seat, text)
        self.show()

    def think(self):
        """The computer whose turn it is sends its move, if it has been asked for one."""
        think, self._think = self._think, None
        if think:
            self.submit(
                think.seat, BOTS[think.level](think.view, think.events, Random(think.luck)), think.number
            )

    def wait(self, seconds):
        """The host is woken only when it asks to be, and at the end."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.host.wake_at, end)
            self._note(self.host.tick(self.now))

    def _latest(self, kind, seat):
        return next(each for _, each in reversed(self.sent) if isinstance(each, kind) and each.seat == seat)

    def _note(self, messages):
        self.sent += [(self.now, message) for message in messages]
        self._think = next((each for each in messages if isinstance(each, Think)), self._think)
        return messages
