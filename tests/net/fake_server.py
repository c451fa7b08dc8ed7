"""A server with no sockets, on a clock that the test advances. Messages still go through their JSON."""

import time
from random import Random

from lastcard_gui.bots import BOTS
from lastcard_gui.host.messages import Ready, Submit, Update
from lastcard_gui.net import protocol
from lastcard_gui.net.event_messages import ChangePassword
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.protocol import Denied, Events, JoinTable, Lobby, SignIn
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.server import Server
from lastcard_gui.net.server.store import Store


class FakeServer:
    def __init__(self, path=None, limits=None, host_address=None):
        self._arguments = path, limits or Limits(), host_address
        self.now, self.visitors = 1_800_000_000.0, []
        self._open()

    def _open(self):
        path, limits, host_address = self._arguments
        self.store = Store(path)
        self.server = Server(self.store, limits, self.now, host_address)

    def close(self):
        for bot_process in self.server.rooms.bot_processes:
            bot_process.stop()
        self.store.close()

    def restart(self):
        """Restart as after a crash: no guest is notified, and nothing more is stored."""
        self.close()
        self._open()
        for visitor in self.visitors:
            visitor.guest = None

    def visitor(self, name="Ana", address="127.0.0.1", features=FEATURES):
        self.visitors.append(FakeClient(self, name, address, features))
        return self.visitors[-1]

    def wait(self, seconds, step=0.5):
        for _ in range(round(seconds / step)):
            self.now += step
            self.server.tick(self.now)
            self.store.commit()

    def play(self, until, step=0.5):
        """Let everyone who is at a table play until the condition holds."""
        deadline = time.monotonic() + 120
        while not until():
            assert time.monotonic() < deadline
            for visitor in self.visitors:
                visitor.act()
            self.wait(step, step)


class FakeClient:
    """A client. `sent` holds the bytes that the server sent it, and `received` the same messages decoded."""

    def __init__(self, fake_server, name, address, features):
        self._fake_server, self.name, self._address = fake_server, name, address
        self.features, self._reader = frozenset(features), None
        self.guest, self.sent, self.received, self.latest = None, [], [], {}
        self.bot, self._acted_on = "normal", None

    lobby = property(lambda self: self.latest.get(Lobby))
    room = property(lambda self: self.guest and self._fake_server.server.rooms.room_of(self.guest))
    update = property(lambda self: self.latest.get(Update))
    tournaments = property(lambda self: [each.tournament for each in self.latest[Events].listings])

    def say(self, message):
        """Send a message. Returns the reason if it was denied."""
        if not self.guest:
            self.guest, self._reader = (
                Guest(self._address, self._receive, self.features),
                protocol.ServerReader(),
            )
        before = len(self.received)
        self._fake_server.server.handle(
            self.guest, protocol.read_client(protocol.write(message)), self._fake_server.now
        )
        while (
            isinstance(message, SignIn | ChangePassword) and len(self.received) == before
        ):  # passwords are hashed in a thread
            time.sleep(0.002)
            self._fake_server.server.tick(self._fake_server.now)
        self._fake_server.store.commit()
        return next((each.why for each in self.received[before:] if isinstance(each, Denied)), None)

    def join(self, code):
        return self.say(JoinTable(self.name, code))

    def rejoin(self):
        return self.say(JoinTable(self.name, self.lobby.code, self.lobby.token))

    def sign_in(self, is_new=True, password="open sesame"):
        return self.say(SignIn(self.name, password, is_new))

    def drop(self):
        self._fake_server.server.disconnect(self.guest, self._fake_server.now)
        self.guest = None

    def act(self):
        update = self.update
        if self.guest and self.room and update and update is not self._acted_on and not update.result:
            self._acted_on = update
            self.say(Ready(update.seat, update.number))
            if update.view.to_move and not (update.view.outcome or update.held):
                move = BOTS[self.bot](update.view, [], Random(update.number))
                self.say(Submit(update.seat, update.number, move))

    def _receive(self, message):
        self.sent.append(data := protocol.write(message))
        self.received.append(message := self._reader.read(data))
        self.latest[type(message)] = message
