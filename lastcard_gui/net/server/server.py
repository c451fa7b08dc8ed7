"""Everything that a server does, apart from its sockets. It is given messages and the time."""

import logging
import sqlite3

from ...engine.games import GAMES
from ...text.names import clean_name
from ...tournaments.tournament import Terms
from ..addresses import is_loopback, tidy_code
from ..protocol import (
    AboutEvent,
    Denial,
    Denied,
    FromClient,
    Hello,
    JoinTable,
    Leave,
    NewKnockout,
    NewLeague,
    OpenTable,
    PlayAnyone,
    SignIn,
    Why,
)
from .accounts import Accounts
from .guest import Guest
from .limits import Allowance, Limits, household
from .organiser import TURN_SECONDS, Organiser
from .room import Room, checked
from .rooms import Rooms
from .store import Store

STRANGERS_SEATS = 4
UNNAMED = "Player"


class Server:
    def __init__(self, store: Store, limits: Limits, now: float, host_address: str | None = None) -> None:
        """With a `host_address` it is a player's own: it has no accounts, and only they open tables."""
        self._limits, self._is_public = limits, host_address is None
        self._host_address = household(host_address or "")
        self.rooms = Rooms(store, limits, now)
        self._accounts, self._organiser = Accounts(store), Organiser(store, self.rooms, limits, now)
        self._guesses: dict[str, Allowance] = {}

    def hear(self, guest: Guest, message: FromClient, now: float) -> None:
        try:
            self._hear(guest, message, now)
        except Denial as denial:
            guest.send(Denied(denial.why))

    def part(self, guest: Guest, now: float) -> None:
        guest.is_here = False
        if guest.room:
            guest.room.part(guest, True, now)

    def tick(self, now: float) -> None:
        for room in list(self.rooms.values()):
            try:
                room.tick(now)
            except sqlite3.Error:
                raise
            except Exception:  # one table's fault must not stop the rest
                logging.getLogger(__name__).exception("table %s has been closed", room.plan.code)
                self.rooms.close(room, Why.TABLE_CLOSED)
        for guest, is_new, why in self._accounts.finished():
            if why:
                guest.send(Denied(why))
            else:
                self._allowance(guest, now).spend(now, 0 if is_new else -1)
                self._organiser.welcome(guest, now)
        self._organiser.tick(now)
        for room in [room for room in self.rooms.values() if not room.guests and room.is_abandoned]:
            self.rooms.close(room, Why.TABLE_CLOSED)
        self._guesses = {address: each for address, each in self._guesses.items() if not each.is_whole(now)}

    def _hear(self, guest: Guest, message: FromClient, now: float) -> None:
        if isinstance(message, OpenTable | JoinTable | PlayAnyone):
            room = self._table_for(guest, message, now)
            member = room.member(message.token) if isinstance(message, JoinTable) else None
            if not member:
                room.check_for_room()
            if guest.room and not (member and room.guests.get(member.token) is guest):
                guest.room.part(guest, False, now)
            room.seat(guest, member or room.admit(clean_name(message.name) or UNNAMED), now)
            # Only a player who had signed in was given the token of a seat in a tournament's match.
            wants_account = isinstance(message, JoinTable) and message.sign_in and not guest.account
            if member and wants_account and room.plan.kind == "match":
                guest.account = member.name
                self._organiser.welcome(guest, now)
        elif isinstance(message, SignIn):
            if not self._is_public:
                raise Denial(Why.NO_ACCOUNTS)
            self._guess(guest, now)
            self._accounts.begin(guest, message)
        elif isinstance(message, NewLeague | NewKnockout | AboutEvent):
            if not guest.account:
                raise Denial(Why.NOT_ALLOWED)
            self._organiser.hear(guest, guest.account, message, now)
        elif guest.room and not isinstance(message, Hello):
            guest.room.hear(guest, message, now)
        elif not isinstance(message, Leave):
            raise Denial(Why.NOT_ALLOWED)

    def _table_for(self, guest: Guest, message: OpenTable | JoinTable | PlayAnyone, now: float) -> Room:
        if isinstance(message, JoinTable):
            room = self.rooms.get(tidy_code(message.code))
            if room and room.member(message.token):
                return room
            self._guess(guest, now)
            if not room or room.plan.kind == "match":
                raise Denial(Why.NO_SUCH_TABLE)
            self._allowance(guest, now).spend(now, -1)
            return room
        is_host = is_loopback(guest.address) or guest.address == self._host_address
        if not (self._is_public or (isinstance(message, OpenTable) and is_host)):
            raise Denial(Why.NOT_ALLOWED)
        if isinstance(message, OpenTable):
            terms = checked(message.terms, message.seats)
            return self.rooms.open(guest.address, now, "friends", terms, message.seats, message.level)
        terms = checked(Terms(message.game, turn_seconds=TURN_SECONDS), 2)
        for room in self.rooms.values():
            if (
                room.plan.kind == "anyone"
                and room.plan.terms == terms
                and room.state == "waiting"
                and room.has_room
            ):
                return room
        return self.rooms.open(
            guest.address, now, "anyone", terms, min(STRANGERS_SEATS, GAMES[terms.game].seats[-1])
        )

    def _guess(self, guest: Guest, now: float) -> None:
        """It is given back if it turns out right."""
        if not self._allowance(guest, now).spend(now):
            raise Denial(Why.TOO_MANY_GUESSES)

    def _allowance(self, guest: Guest, now: float) -> Allowance:
        return self._guesses.setdefault(guest.address, Allowance(self._limits.guesses, now))
