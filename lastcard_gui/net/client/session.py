"""A player's session on one server.

It holds the latest state that was sent, so that any screen can show it.
"""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from ...host.messages import Clocks, Refused, Update
from ...storage.games.history import EarlyExit
from ...storage.tickets import Ticket, Tickets
from ...tournaments.tournament import Terms, Tournament
from ..addresses import Address
from ..event_messages import ChangePassword, EnterByCode, EventNews, PasswordChanged
from ..features import CLUBS, features_for
from ..protocol import (
    NO_SEAT_GIVEN,
    SEAT_TAKEN_AWAY,
    AskForGame,
    ChangeTerms,
    DenialReason,
    Denied,
    Emoted,
    Events,
    FromClient,
    GameRecord,
    Hello,
    JoinTable,
    Leave,
    Listing,
    Lobby,
    OwnGame,
    Rematch,
    SignIn,
    TableGlimpse,
)
from .event_view import EventView, cleaned
from .link import Fault, Link
from .remote import RemoteConnection
from .results import OnlineResults

_SIGNED_OUT = (DenialReason.WRONG_PASSWORD, DenialReason.PASSWORD_CHANGED, *Fault)


class ClientSession:
    def __init__(
        self,
        address: Address,
        first_request: FromClient,
        tickets: Tickets,
        wake: Callable[[], object] = lambda: None,
        is_hosted: bool = False,
        results: OnlineResults | None = None,
    ) -> None:
        self._results = results
        self._latest: Update | None = None
        self.has_kept_record = False  # of the last game that the player sat at
        self.earlier_terms: Terms | None = None  # the table's, before its owner last changed them
        self.address, self._tickets, self.is_hosted = address, tickets, is_hosted
        self._sign_in = first_request if isinstance(first_request, SignIn) else None
        self._code = first_request.code if isinstance(first_request, JoinTable) else ""
        self.lobby: Lobby | None = None
        self.table: RemoteConnection | None = None
        self.events: Events | None = None
        self.has_signed_in = False  # at any time, even if `events` has been lost since
        self.news: list[EventNews] = []
        self.awaited: EnterByCode | ChangePassword | None = None  # sent, and not yet answered
        self._holds_ticket = False
        self._own_games: dict[str, str] = {}  # the files that the server has sent, by their games' ids
        self.received_at: dict[type, float] = {}  # when each type of message last arrived, for countdowns
        self.emotes: list[Emoted] = []
        # The lobby of the latest tournament match. A later lobby that no longer names it is not kept.
        self.last_match: Lobby | None = None
        self._signs_in_by_seat = isinstance(first_request, JoinTable) and first_request.sign_in
        self.errors: list[DenialReason | Fault] = []
        self.changes = 0  # a counter, by which a screen sees that it must refresh
        self.link = Link(address, [first_request], wake)
        self.send = self.link.send

    def poll(self) -> None:
        """Apply the messages that the link's thread has received since the last call."""
        # Without the password or a seat, a new connection could not sign in again.
        if self.events and not (self._sign_in or self.lobby or self.link.is_up):
            self._on_error(Fault.SIGNED_OUT)
        if not (self.link.is_up or self.link.inbox):
            self.awaited = None  # its answer will never come
        while self.link.inbox:
            message, arrived = self.link.inbox.popleft()
            self.received_at[type(message)] = arrived
            match message:
                case Update() | Clocks() | Refused():
                    self._on_table_message(message, arrived)
                case OwnGame():
                    self._own_games[message.game] = message.game_file
                    self._changed()
                case Lobby():
                    self._on_lobby(message)
                case Emoted():
                    self.emotes.append(message)
                case Events():
                    self._on_events(message)
                case Denied(why):
                    self._on_error(why)
                case Fault():
                    self._on_error(message)
                case GameRecord():
                    self.has_kept_record |= bool(self._results and self._results.add_record(message))
                case Hello():
                    pass  # the link has already checked the version
                case EventNews():
                    self.news.append(message)
                case PasswordChanged():
                    self._on_password_changed()
                case TableGlimpse():
                    pass  # only the web page asks for one
                case _:
                    assert_never(message)

    @property
    def has_clubs(self) -> bool:
        """False for a server that is older than cups, codes and organisers."""
        return CLUBS in self.link.features

    @property
    def has_password(self) -> bool:
        """False if the player was signed in by their seat, perhaps on a connection that is not encrypted."""
        return self._sign_in is not None

    def event_views(self) -> list[EventView]:
        if not self.events:
            return []
        return [EventView(each, self.events.you, self.received_at[Events]) for each in self.events.listings]

    def event(self, event_id: str) -> EventView | None:
        return next((each for each in self.event_views() if each.id == event_id), None)

    def ask(self, request: EnterByCode | ChangePassword) -> None:
        """Send a request, which stays in `awaited` until it is granted or denied."""
        assert self.has_password or not isinstance(request, ChangePassword)
        self.awaited = request
        self.send(request)

    def server_knows(self, terms: Terms, seats: int) -> bool:
        """False if these terms, which can be played, are newer than the server."""
        return features_for(terms, seats) <= self.link.features

    def with_its_game(self, listing: Listing) -> Tournament | None:
        """A listed tournament, with the file of an own game. Returns None while that is being fetched."""
        tournament, terms = listing.tournament, listing.tournament.terms
        if not terms.is_own_game:
            return tournament
        if terms.game not in self._own_games:
            self.send(AskForGame(tournament.id))
            return None
        return replace(tournament, terms=replace(terms, game_file=self._own_games[terms.game]))

    def rematch(self) -> None:
        self.table = None
        self.send(Rematch())

    def ask_for_another_game(self) -> None:
        """Like `rematch`, but the next game waits for this player, who means to change it."""
        if self.lobby:
            self.table = None
            self.send(ChangeTerms(self.lobby.terms.without_file(), self.lobby.seats))

    def leave_table(self) -> None:
        """Leave, but keep the seat's ticket if there is a game to come back to."""
        if self.link.is_up:  # a server that has gone away is not the player's doing
            self._count_early_exit("left")
        self.send(Leave())
        self._unseat(for_good=not self.lobby or self.lobby.state != "playing")

    def release_seat(self) -> None:
        """Leave any table, and let its ticket be used to rejoin."""
        if self.lobby:
            self.leave_table()
        if self._holds_ticket:  # the window's other session may hold one
            self._tickets.release()
        self._holds_ticket = False

    def close(self) -> None:
        self.release_seat()
        self.link.close()

    def _on_table_message(self, message: Update | Clocks | Refused, arrived: float) -> None:
        if self.lobby and not self.table and isinstance(message, Update):
            self.table = RemoteConnection(message.seat, self.send, self.poll)
        if self.table:
            self.table.receive(message, arrived)
            self._latest = message if isinstance(message, Update) else self._latest

    def _count_early_exit(self, how: EarlyExit) -> None:
        lobby, latest = self.lobby, self._latest
        if self._results and lobby and lobby.state == "playing" and latest and not latest.result:
            self._results.add_early_exit(lobby, latest, how)

    def _on_lobby(self, lobby: Lobby) -> None:
        previous = self.lobby
        # A new token means that the game ended, and the seat was given up, while the connection was down.
        if previous and (
            (previous.token, previous.game_id) != (lobby.token, lobby.game_id)
            or (previous.state, lobby.state) == ("over", "playing")
        ):
            self.table = self._latest = None
        if lobby.state == "playing":
            self.has_kept_record = False
        if lobby.state == "playing" or not previous:
            self.earlier_terms = None
        elif previous.terms != lobby.terms:
            self.earlier_terms = previous.terms
        if previous and previous.token != lobby.token:
            self._tickets.delete(self.address.url(), previous.code)
        if not previous or _on_ticket(previous) != _on_ticket(lobby):
            self._save_ticket(lobby)
        if lobby.kind == "match" and (lobby.event or not self.last_match):
            self.last_match = lobby
        self.lobby, self._code = lobby, lobby.code
        self._changed()

    def _save_ticket(self, lobby: Lobby) -> None:
        game = lobby.terms.variant
        ticket = Ticket(self.address.url(), lobby.code, lobby.token, game.id, self.is_hosted)
        ticket = replace(ticket, own_title=game.title if game.text else "", game_id=lobby.game_id)
        if self._results:
            self._results.expect(lobby.game_id)
            ticket = replace(ticket, profile=self._results.profile)
        self._tickets.save(ticket)
        self._holds_ticket = True

    def _on_events(self, events: Events) -> None:
        self.events = replace(events, listings=tuple(map(cleaned, events.listings)))
        self.has_signed_in = True
        codes = [listing.code for listing in events.listings]
        if isinstance(self.awaited, EnterByCode) and self.awaited.code in codes:
            self.awaited = None
        if self._sign_in:  # the account exists now, so a reconnection must not register it again
            self._sign_in = replace(self._sign_in, is_new=False)
        self._changed()

    def _on_password_changed(self) -> None:
        if self._sign_in and isinstance(self.awaited, ChangePassword):
            self._sign_in = replace(self._sign_in, password=self.awaited.new)
        self.awaited = None
        self._changed()

    def _on_error(self, why: DenialReason | Fault) -> None:
        self.errors.append(why)
        # Too many guesses at a code or an old password sign nobody out.
        if why in _SIGNED_OUT or (why == DenialReason.TOO_MANY_GUESSES and not self.awaited):
            self.events = self._sign_in = None
            self._changed()
        self.awaited = None
        if why == DenialReason.RESIGNED:
            self._count_early_exit("resigned")
        if why in SEAT_TAKEN_AWAY or why in NO_SEAT_GIVEN or isinstance(why, Fault):
            self._unseat(for_good=why not in (DenialReason.OPENED_ELSEWHERE, *Fault))

    def _unseat(self, for_good: bool) -> None:
        if for_good:
            self._tickets.delete(self.address.url(), self._code)
        self.lobby = self.table = self._latest = None
        self._changed()

    def _changed(self) -> None:
        """Count a change, and set the messages that will restore this session after a reconnection."""
        self.changes += 1
        lobby = self.lobby
        seat = []
        if lobby:
            you = lobby.sitters[lobby.you]
            seat = [JoinTable(you.name, lobby.code, lobby.token, self._signs_in_by_seat, you.face)]
        self.link.greetings = [*([self._sign_in] if self._sign_in else []), *seat]


def _on_ticket(lobby: Lobby) -> object:
    return lobby.token, lobby.state, lobby.terms.game, lobby.game_id
