"""Names and passwords. Hashing takes a tenth of a second, so it is done off the server's thread."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, NamedTuple

from ...text.names import clean_name
from ...typed_text import letters
from ..event_messages import LONGEST_PASSWORD, SHORTEST_PASSWORD, ChangePassword, SignIn
from ..protocol import Denial, DenialReason
from .guest import Guest
from .store import Store

MAX_PENDING_SIGN_INS = 1000  # large, because everyone signs in at once after a restart

Purpose = Literal["register", "sign_in", "change"]


class _Check(NamedTuple):
    guest: Guest
    name: str
    purpose: Purpose
    known: str  # the account's hash when the check began, or "" for a new account
    hashing: Future[str | None]  # gives the hash that the account is to have, or None for a wrong password


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._hasher = ThreadPoolExecutor(1, "hasher")  # one thread, since each hash takes 64 MiB
        self._pending: list[_Check] = []

    def begin_sign_in(self, guest: Guest, message: SignIn) -> None:
        name = clean_name(message.name)
        account = self._store.account(name) if message.is_new else find_account(self._store, name)
        if guest.account:
            raise Denial(DenialReason.NOT_ALLOWED)
        self._require_room_in_queue(guest)
        if message.is_new:
            if account or not name:
                raise Denial(DenialReason.NAME_TAKEN)
            _require_allowed(message.password)
            hashing = self._hasher.submit(_new_hash, "", "", message.password)
            self._pending.append(_Check(guest, name, "register", "", hashing))
        elif account:
            name, known = account
            hashing = self._hasher.submit(_new_hash, known, message.password, None)
            self._pending.append(_Check(guest, name, "sign_in", known, hashing))
        else:  # names are no secret, since leagues list them
            raise Denial(DenialReason.WRONG_PASSWORD)

    def begin_change(self, guest: Guest, message: ChangePassword) -> None:
        if not (account := guest.account and self._store.account(guest.account)):
            raise Denial(DenialReason.NOT_ALLOWED)
        self._require_room_in_queue(guest)
        _require_allowed(message.new)
        name, known = account
        hashing = self._hasher.submit(_new_hash, known, message.old, message.new)
        self._pending.append(_Check(guest, name, "change", known, hashing))

    def is_checking_for(self, address: str) -> bool:
        return any(each.guest.address == address for each in self._pending)

    def finished_checks(self) -> Iterator[tuple[Guest, str, Purpose, DenialReason | None]]:
        """Yields each guest whose password has been checked, the account's name, and any refusal."""
        while self._pending and self._pending[0].hashing.done():
            check = self._pending.pop(0)
            yield check.guest, check.name, check.purpose, self._finish(check)

    def _finish(self, check: _Check) -> DenialReason | None:
        """A password that was changed while it was being checked is wrong."""
        store, name, hashed = self._store, check.name, check.hashing.result()
        if check.purpose == "register":
            return None if hashed and store.add_account(name, hashed) else DenialReason.NAME_TAKEN
        if check.purpose == "change":
            is_changed = hashed and store.change_password(name, check.known, hashed)
            return None if is_changed else DenialReason.WRONG_OLD_PASSWORD
        return None if store.account(name) == (name, hashed) else DenialReason.WRONG_PASSWORD

    def _require_room_in_queue(self, guest: Guest) -> None:
        if any(each.guest is guest for each in self._pending):
            raise Denial(DenialReason.NOT_ALLOWED)
        if len(self._pending) >= MAX_PENDING_SIGN_INS:
            raise Denial(DenialReason.TOO_MANY_GUESSES)


def find_account(store: Store, name: str) -> tuple[str, str] | None:
    """The first release kept only two marks on a letter, and so registered some names cut short."""
    return store.account(name) or store.account("".join(letter[:3] for letter in letters(name)))


def hash_password(password: str) -> str:
    from argon2 import PasswordHasher  # imported late: a table among friends never needs it

    return PasswordHasher().hash(password)


def _require_allowed(password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Denial(DenialReason.SHORT_PASSWORD)


def _new_hash(known: str, password: str, new: str | None) -> str | None:
    """None unless `password` matches any `known` hash. Otherwise the hash of `new`, or else `known`."""
    from argon2 import PasswordHasher, exceptions

    try:
        if known:
            PasswordHasher().verify(known, password)
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return None
    return known if new is None else hash_password(new)
