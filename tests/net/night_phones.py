"""Phones at a games night, with no sockets and no browser."""

from random import Random

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.messages import Clocks, Submit, Update
from lastcard_gui.net.features import PAGE, PAGE_FEATURES
from lastcard_gui.net.protocol import Denied, JoinTable, Lobby
from lastcard_gui.net.server.guest import Guest


class Phone:
    def __init__(self, night, name, token="", face=""):
        self.night, self.received = night, []
        self.guest = Guest("192.168.1.9", self.received.append, PAGE_FEATURES | {PAGE})
        self.send(JoinTable(name, night.code, token, face=face))

    def send(self, message, now=0):
        self.night.handle(self.guest, message, now)
        self.night.publish()

    def drop(self):
        self.night.disconnect(self.guest)
        self.night.publish()

    def all(self, kind):
        return [message for message in self.received if isinstance(message, kind)]

    @property
    def lobby(self):
        return self.all(Lobby)[-1]

    @property
    def update(self):
        return self.all(Update)[-1]

    @property
    def clocks(self):
        return self.all(Clocks)[-1]

    @property
    def denials(self):
        return [message.why for message in self.all(Denied)]

    @property
    def hand(self):
        return " ".join(map(str, self.update.view.hand))

    def play(self, move):
        self.send(Submit(self.update.seat, self.update.number, Move.parse(move)))

    def play_if_due(self):
        """Move as `normal` would."""
        update = self.update
        if update.view.to_move and not (update.view.outcome or update.held or self.clocks.hold):
            self.play(str(BOTS["normal"](update.view, [], Random(update.number))))
