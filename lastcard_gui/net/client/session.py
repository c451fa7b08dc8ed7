"""A player's stay on one server: what they have been told, kept so that any screen can show it."""

from collections.abc import Callable

from msgspec.structs import replace

from ...host.messages import Clocks, Refused, Update
from ...storage.tickets import Ticket, Tickets
from ...text.names import clean_seat
from ..addresses import Address
from ..protocol import Denied, Emoted, Events, FromClient, JoinTable, Leave, Lobby, Rematch, SignIn, Why
from .link import Fault, Link
from .remote import RemoteConnection

_UNSEATING = (
    *(Why.RESIGNED, Why.LEFT_BEHIND, Why.OPENED_ELSEWHERE, Why.TABLE_CLOSED, Why.FORFEITED),
    *(Why.NO_SUCH_TABLE, Why.TABLE_FULL, Why.ALREADY_PLAYING),
)


class ClientSession:
    def __init__(
        self,
        address: Address,
        first: FromClient,
        tickets: Tickets,
        wake: Callable[[], object] = lambda: None,
        is_hosted: bool = False,
    ) -> None:
        self.address, self._tickets, self.is_hosted = address, tickets, is_hosted
        self._sign_in = first if isinstance(first, SignIn) else None
        self._code = first.code if isinstance(first, JoinTable) else ""
        self.lobby: Lobby | None = None
        self.table: RemoteConnection | None = None
        self.events: Events | None = None
        self.told_at: dict[type, float] = {}  # when the lobby and the events came, for their countdowns
        self.emotes: list[Emoted] = []
        self.last_match: Lobby | None = None  # the latest that named its tournament, or else the first
        self._signs_in_by_seat = isinstance(first, JoinTable) and first.sign_in
        self.troubles: list[Why | Fault] = []
        self.changes = 0
        self.link = Link(address, [first], wake)
        self.send = self.link.send

    def pump(self) -> None:
        # Without the password or a seat, a new connection could not sign in again.
        if self.events and not (self._sign_in or self.lobby or self.link.is_up):
            self.events = None
            self._hear_trouble(Fault.SIGNED_OUT)
        while self.link.inbox:
            message, arrived = self.link.inbox.popleft()
            self.told_at[type(message)] = arrived
            match message:
                case Update() | Clocks() | Refused():
                    self._hear_table(message, arrived)
                case Lobby():
                    self._hear_lobby(message)
                case Emoted():
                    self.emotes.append(message)
                case Events():
                    self._hear_events(message)
                case Denied(why):
                    self._hear_trouble(why)
                case Fault():
                    self._hear_trouble(message)

    def rematch(self) -> None:
        self.table = None
        self.send(Rematch())

    def leave_table(self) -> None:
        """The ticket is kept while there is a game to come back to."""
        self.send(Leave())
        self._unseat(for_good=not self.lobby or self.lobby.state != "playing")

    def close(self) -> None:
        if self.lobby:
            self.leave_table()
        self.link.close()
        self._tickets.let_go()

    def _hear_table(self, message: Update | Clocks | Refused, arrived: float) -> None:
        if self.lobby and not self.table and isinstance(message, Update):
            self.table = RemoteConnection(message.seat, self.send, self.pump)
        if self.table:
            self.table.receive(message, arrived)

    def _hear_lobby(self, lobby: Lobby) -> None:
        was = self.lobby
        # A new token means that the game ended, and the seat was given up, while the line was down.
        if was and (was.token != lobby.token or (was.state, lobby.state) == ("over", "playing")):
            self.table = None
        if was and was.token != lobby.token:
            self._tickets.tear_up(self.address.url(), was.code)
        if not was or (was.token, was.state) != (lobby.token, lobby.state):
            self._tickets.keep(
                Ticket(self.address.url(), lobby.code, lobby.token, lobby.terms.game, self.is_hosted)
            )
        if lobby.kind == "match" and (lobby.event or not self.last_match):
            self.last_match = lobby
        self.lobby, self._code = lobby, lobby.code
        self._changed()

    def _hear_events(self, events: Events) -> None:
        for listing in events.listings:
            entrants = listing.tournament.entrants
            entrants[:] = map(clean_seat, entrants)
        self.events, self._sign_in = events, self._sign_in and replace(self._sign_in, is_new=False)
        self._changed()

    def _hear_trouble(self, why: Why | Fault) -> None:
        self.troubles.append(why)
        if why in (Why.WRONG_PASSWORD, Why.TOO_MANY_GUESSES):
            self.events = None
        if why in _UNSEATING or isinstance(why, Fault):
            self._unseat(for_good=why not in (Why.OPENED_ELSEWHERE, *Fault))

    def _unseat(self, for_good: bool) -> None:
        if for_good:
            self._tickets.tear_up(self.address.url(), self._code)
        self.lobby = self.table = None
        self._changed()

    def _changed(self) -> None:
        self.changes += 1
        lobby = self.lobby
        name = lobby.sitters[lobby.you].name if lobby else ""
        seat = [JoinTable(name, lobby.code, lobby.token, self._signs_in_by_seat)] if lobby else []
        self.link.greetings = [*([self._sign_in] if self._sign_in else []), *seat]
