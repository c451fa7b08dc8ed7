"""A server without its sockets. It is given messages and the time, and passes each message to its handler."""

import logging
import sqlite3
from typing import assert_never

from msgspec.structs import replace

from ...text.cast import known_face
from ...text.names import clean_name
from ..addresses import is_loopback, normalise_code
from ..event_messages import ChangePassword
from ..features import PAGE
from ..protocol import (
    Denial,
    DenialReason,
    FromClient,
    Hello,
    JoinTable,
    Leave,
    LookAtTable,
    OpenTable,
    PlayAnyone,
    SeatRequest,
    SignIn,
    TableGlimpse,
    TournamentRequest,
)
from .accounts import Accounts
from .admission import Admission
from .game_records import send_missed_record
from .guest import Guest
from .limits import AddressLimiter, Limits, address_group
from .organiser import Organiser
from .removals import require_welcome
from .room import Room
from .room_requests import handle_room_request
from .rooms import Rooms
from .sign_ins import SignIns
from .store import Store

SEATS_AMONG_STRANGERS = 4
DEFAULT_NAME = "Player"


class Server:
    def __init__(self, store: Store, limits: Limits, now: float, host_address: str | None = None) -> None:
        """A server with a `host_address` is a player's own: it has no accounts, and only they open tables."""
        self.rooms = Rooms(store, limits, now)
        self._store = store
        self._is_public = host_address is None
        self._host_address = address_group(host_address or "")
        self._admission = Admission(limits, now)
        self._guesses = AddressLimiter(limits.guesses, DenialReason.TOO_MANY_GUESSES)
        self._organiser = Organiser(store, self.rooms, self._admission, self._guesses, limits, now)
        self._accounts = Accounts(store)
        self._sign_ins = SignIns(
            store, self._accounts, self.rooms, self._organiser.subscribers, self._guesses
        )

    def handle(self, guest: Guest, message: FromClient, now: float) -> None:
        """Act on one message from a guest. If any handler raises Denial, the guest is sent `Denied`."""
        try:
            self._route(guest, message, now)
        except Denial as denial:
            guest.deny(denial.why)

    def disconnect(self, guest: Guest, now: float) -> None:
        """Called when a guest's connection has ended."""
        guest.is_connected = False
        if room := self.rooms.room_of(guest):
            room.leave(guest, now, has_dropped=True)

    def tick(self, now: float) -> None:
        for room in list(self.rooms.values()):
            try:
                room.tick(now)
            except sqlite3.Error:
                raise
            except Exception:  # one table's fault must not stop the rest
                logging.getLogger(__name__).exception("table %s has been closed", room.data.code)
                self.rooms.close(room, DenialReason.TABLE_CLOSED)
        self._sign_ins.tick(now)
        self._organiser.tick(now)
        for room in [room for room in self.rooms.values() if room.is_abandoned]:
            self.rooms.close(room, DenialReason.TABLE_CLOSED)
        self._guesses.forget_recovered(now)
        self._admission.forget_recovered(now)

    def _route(self, guest: Guest, message: FromClient, now: float) -> None:
        if isinstance(message, Hello):  # the only one allowed has been answered in sockets.py
            raise Denial(DenialReason.NOT_ALLOWED)
        if isinstance(message, SeatRequest | SignIn):
            guest.face = known_face(message.face)
        if isinstance(message, SeatRequest):
            self._seat(guest, message, now)
        elif isinstance(message, LookAtTable):
            self._show_table(guest, message.code, now)
        elif isinstance(message, SignIn | ChangePassword):
            if not self._is_public:
                raise Denial(DenialReason.NO_ACCOUNTS)
            self._sign_ins.begin(guest, message, now)
        elif isinstance(message, TournamentRequest):
            self._organiser.handle(guest, message, now)
        elif room := self.rooms.room_of(guest):
            handle_room_request(room, guest, message, self._admission, now)
        elif not isinstance(message, Leave):
            raise Denial(DenialReason.NOT_ALLOWED)

    def _seat(self, guest: Guest, message: SeatRequest, now: float) -> None:
        member, name = None, clean_name(message.name) or DEFAULT_NAME
        match message:
            case OpenTable():
                room = self._open_for_friends(guest, message, now)
            case PlayAnyone():
                room = self._room_with_strangers(guest, message, now)
            case JoinTable():
                send_missed_record(guest, normalise_code(message.code), message.token, self._store, now)
                room = self._room_with_code(guest, message, now)
                if not (member := room.seating.member_with(message.token)):
                    require_welcome(room.data, guest, room.seating.free_name(name), message.token, now)
            case _:
                assert_never(message)
        guest.require(room.features_to_enter(member))
        if not member:
            room.require_free_seat()  # before they give up a seat at any other table
        is_already_there = member and room.seating.guests.get(member.token) is guest
        if (previous := self.rooms.room_of(guest)) and not is_already_there:
            previous.leave(guest, now)
        room.enter(guest, member or room.add_member(name, guest.face), now)
        # Only a player who had signed in was given the token of a seat in a tournament's match.
        wants_account = isinstance(message, JoinTable) and message.sign_in and not guest.account
        if member and wants_account and room.data.kind == "match":
            self._sign_ins.sign_in(guest, member.name, now)

    def _open_for_friends(self, guest: Guest, message: OpenTable, now: float) -> Room:
        is_host = is_loopback(guest.address) or guest.address == self._host_address
        if not (self._is_public or is_host):
            raise Denial(DenialReason.NOT_ALLOWED)
        terms = self._admission.admit(guest, message.terms, message.seats, now)
        return self.rooms.open(guest.address, now, "friends", terms, message.seats, message.level)

    def _room_with_strangers(self, guest: Guest, message: PlayAnyone, now: float) -> Room:
        if not self._is_public:
            raise Denial(DenialReason.NOT_ALLOWED)
        terms = self._admission.admit(guest, message.terms, 2, now)
        game = terms.variant
        terms = replace(
            terms, turn_seconds=game.turn_seconds or terms.turn_seconds, game_seconds=game.game_minutes * 60
        )
        for room in self.rooms.values():
            is_same_game = room.data.kind == "anyone" and room.data.terms == terms
            if is_same_game and room.state == "waiting" and room.has_free_seat:
                return room
        seats = max(
            count for count in game.seats if count <= SEATS_AMONG_STRANGERS and not game.fault_in(count, {})
        )
        return self.rooms.open(guest.address, now, "anyone", terms, seats)

    def _room_with_code(self, guest: Guest, message: JoinTable, now: float) -> Room:
        room = self.rooms.get(normalise_code(message.code))
        if room and room.seating.member_with(message.token):
            return room
        return self._room_open_to_anyone(guest, message.code, now)

    def _show_table(self, guest: Guest, code: str, now: float) -> None:
        guest.require(frozenset({PAGE}))
        room = self._room_open_to_anyone(guest, code, now)
        data = room.data
        guest.send_game_once(data.terms)
        guest.send(TableGlimpse(data.code, data.terms.without_file(), data.seats, room.sitters))

    def _room_open_to_anyone(self, guest: Guest, code: str, now: float) -> Room:
        """A wrong code counts as a guess."""
        room = self.rooms.get(normalise_code(code))
        self._guesses.spend(guest.address, now)
        if not room or room.data.kind == "match":
            raise Denial(DenialReason.NO_SUCH_TABLE)
        self._guesses.refund(guest.address, now)
        return room
