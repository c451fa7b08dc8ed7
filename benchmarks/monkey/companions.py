"""The other people: phones at a games night, friends at an online table, and rivals in a tournament."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import get_args

from lastcard_gui.bots import BOTS
from lastcard_gui.host.messages import Ready, Resign, Submit, Update
from lastcard_gui.net import protocol
from lastcard_gui.net.features import PAGE, PAGE_FEATURES
from lastcard_gui.net.night.server import NightServer
from lastcard_gui.net.protocol import AboutEvent, Events, FromClient, FromServer, JoinTable, Lobby
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.shell.shell import Shell
from lastcard_gui.tournaments.tournament import Terms

from ..stand_ins import LOOPBACK, Link, Network

PHONES = ("Pia", "Quim")
RIVALS = ("Rua", "Sefa", "Tama")
PASSWORD = "correct horse"
_PAUSE_SECONDS = 0.4  # between the things that one companion does
_MISCHIEF = 0.01  # the share of those that are not simply playing on


class Companion:
    """Plays as `normal` would, asks for another game, and now and then chats, resigns or leaves."""

    def __init__(self, name: str, rng: Random, send: Callable[[FromClient], None]) -> None:
        self.name, self._rng, self.send = name, rng, send
        self.lobby: Lobby | None = None
        self.events: Events | None = None
        self._update: Update | None = None

    def receive(self, message: FromServer) -> None:
        match message:
            case Lobby():
                self.lobby = message
            case Update():
                self._update = message
            case Events():
                self.events = message
            case protocol.Denied(why) if why in protocol.SEAT_TAKEN_AWAY:
                self.lobby = self._update = None

    def act(self, is_calm: bool) -> None:
        lobby, update, rng = self.lobby, self._update, self._rng
        if not lobby:
            return
        if not is_calm and rng.random() < _MISCHIEF:
            emote = protocol.Emote(rng.choice(get_args(protocol.EmoteName)))
            rng.choice((*[lambda: self.send(emote)] * 4, lambda: self.send(Resign(lobby.you)), self.leave))()
        elif lobby.state == "playing" and update:
            self.send(Ready(update.seat, update.number))
            if update.view.to_move and not update.held:
                self.send(Submit(update.seat, update.number, BOTS["normal"](update.view, [], rng)))
        elif lobby.state == "over" and lobby.kind == "match":
            self.leave()
        elif not is_calm and rng.random() < 0.1:
            self.send(protocol.Start() if lobby.state == "waiting" else protocol.Rematch())

    def leave(self) -> None:
        self.send(protocol.Leave())
        self.lobby = self._update = None

    def take_part_in_tournaments(self, is_late: bool) -> None:
        """Enter whatever is open, and unless late, come to each match."""
        for listing in self.events.listings if self.events else ():
            tournament = listing.tournament
            names = [seat.name for seat in tournament.entrants]
            if self.name not in names:
                if not tournament.matches:
                    self.send(AboutEvent(tournament.id, "enter"))
            elif not tournament.matches:
                if names[0] == self.name and len(names) > len(RIVALS):
                    self.send(AboutEvent(tournament.id, "begin"))
            elif not (self.lobby or is_late) and any(
                names.index(self.name) in match.sides for match in tournament.due
            ):
                self.send(AboutEvent(tournament.id, "play"))


class Company:
    """Brings companions to whatever the window opens."""

    def __init__(self, network: Network, rng: Random) -> None:
        self._network, self._rng = network, rng
        self._is_calm = False
        self.are_rivals_late = False  # if so, they stay away from their matches while all is calm
        self.rivals: list[Companion] = []
        self._online: dict[Companion, Link] = {}
        self._phones: dict[Companion, Guest] = {}
        self._night: NightServer | None = None
        self._friend: Companion | None = None
        self._pause = 0.0

    @contextmanager
    def keeping_calm(self) -> Iterator[None]:
        """Meanwhile companions always come, and do nothing but play."""
        self._is_calm = True
        try:
            yield
        finally:
            self._is_calm = False

    def advance(self, shell: Shell, seconds: float) -> None:
        self._pause -= seconds
        if self._pause > 0:
            return
        self._pause = _PAUSE_SECONDS
        self._follow_night(shell.online.night)
        online = shell.online
        if session := online.session or (online.account and online.account.session):
            if session.events and not self.rivals:
                self.rivals = [self._connect(name, protocol.SignIn(name, PASSWORD, True)) for name in RIVALS]
            if session.lobby and session.lobby.kind == "friends":
                self._visit(session.lobby.code)
            for companion, link in self._online.items():
                _deliver(link.inbox, companion)
                companion.take_part_in_tournaments(self._is_calm and self.are_rivals_late)
                companion.act(self._is_calm)
        for phone in self._phones:
            phone.act(self._is_calm)

    def open_table(self, terms: Terms) -> str:
        """Have a friend open a table, and return its code, or "" if the server refuses those terms."""
        owner = self._connect("Uma", protocol.OpenTable("Uma", terms, 2))
        _deliver(self._online[owner].inbox, owner)
        return owner.lobby.code if owner.lobby else ""

    def _connect(self, name: str, greeting: FromClient) -> Companion:
        link = Link(self._network, [greeting])
        companion = Companion(name, self._rng, link.send)
        self._online[companion] = link
        return companion

    def _comes(self) -> bool:
        return self._is_calm or self._rng.random() < 0.3

    def _visit(self, code: str) -> None:
        friend = self._friend
        if not (friend and friend.lobby and friend.lobby.code == code) and self._comes():
            if friend:
                self._online.pop(friend).close()
            self._friend = self._connect("Vai", JoinTable("Vai", code))

    def _follow_night(self, night: NightServer | None) -> None:
        if night is not self._night:
            self._night, self._phones = night, {}
        if not night:
            return
        for phone, guest in [*self._phones.items()]:
            if not phone.lobby or (not self._is_calm and self._rng.random() < _MISCHIEF):
                night.disconnect(guest, self._network.now)
                del self._phones[phone]
        for name in PHONES:
            if all(phone.name != name for phone in self._phones) and self._comes():
                self._add_phone(night, name)

    def _add_phone(self, night: NightServer, name: str) -> None:
        phone = Companion(name, self._rng, lambda message: night.handle(guest, message, self._network.now))
        guest = self._phones[phone] = Guest(LOOPBACK.host, phone.receive, PAGE_FEATURES | {PAGE})
        phone.send(JoinTable(name, night.night.code))


def _deliver(inbox: deque[tuple[FromServer, float]], companion: Companion) -> None:
    while inbox:
        companion.receive(inbox.popleft()[0])
