"""Signing in, changing a password, and signing out whoever used the old one."""

from ..event_messages import ChangePassword, PasswordChanged, SignIn
from ..features import CLUBS
from ..protocol import Denial, DenialReason
from .accounts import Accounts
from .guest import Guest
from .limits import AddressLimiter
from .room import Room
from .rooms import Rooms
from .store import Member, Store
from .subscribers import Subscribers


class SignIns:
    def __init__(
        self,
        store: Store,
        accounts: Accounts,
        rooms: Rooms,
        subscribers: Subscribers,
        guesses: AddressLimiter,
    ) -> None:
        self._store, self._rooms, self._subscribers, self._guesses = store, rooms, subscribers, guesses
        self._accounts = accounts
        self._held: dict[Guest, SignIn | ChangePassword] = {}

    def begin(self, guest: Guest, message: SignIn | ChangePassword, now: float) -> None:
        """Raises Denial. Otherwise a later `tick` answers, once the password has been checked."""
        try:
            self._guesses.spend(guest.address, now)
        except Denial:
            # After a restart, a whole club signs in at once from one address. Each right password gives its
            # attempt back, so the rest wait for those to be checked.
            if guest in self._held or not self._accounts.is_checking_for(guest.address):
                raise
            self._held[guest] = message
            return
        if isinstance(message, SignIn):
            self._accounts.begin_sign_in(guest, message)
        else:
            guest.require(frozenset({CLUBS}))
            self._accounts.begin_change(guest, message)

    def sign_in(self, guest: Guest, name: str, now: float) -> None:
        guest.account = name
        if guest.is_connected:  # or the news that was kept for them would be lost
            self._subscribers.add(guest, now)

    def tick(self, now: float) -> None:
        for name in self._store.take_password_resets():
            self._sign_out(name, None, now)
        checked = list(self._accounts.finished_checks())
        for guest, name, purpose, why in checked:
            if why:
                guest.deny(why)
                continue
            if purpose != "register":  # registering always costs an attempt, which limits new accounts
                self._guesses.refund(guest.address, now)
            if purpose == "change":
                self._sign_out(name, guest, now)
                guest.send(PasswordChanged())
            else:
                self.sign_in(guest, name, now)
        if checked:
            self._retry_held(now)

    def _retry_held(self, now: float) -> None:
        held, self._held = self._held, {}
        for guest, message in held.items():
            try:
                if guest.is_connected:
                    self.begin(guest, message, now)
            except Denial as denial:
                guest.deny(denial.why)

    def _sign_out(self, name: str, staying: Guest | None, now: float) -> None:
        for room in self._rooms.values():
            for member in room.seating.members if room.data.kind == "match" else ():
                if member.name == name:
                    _renew_token(room, member, staying, now)
        for guest in self._subscribers.signed_in_as(name):
            if guest is not staying:
                guest.account = None
                self._subscribers.remove(guest)
                guest.deny(DenialReason.PASSWORD_CHANGED)


def _renew_token(room: Room, member: Member, staying: Guest | None, now: float) -> None:
    """The token of a seat in a match signs its holder in, so it must not outlast the password."""
    guest = room.seating.guests.get(member.token)
    if guest and guest is not staying:
        room.leave(guest, now, has_dropped=True)
        guest.deny(DenialReason.TABLE_CLOSED)
    room.seating.renew_token(member, now)
    if guest and guest is staying:
        room.enter(guest, member, now)
    room.save()
