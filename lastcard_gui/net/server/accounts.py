"""Names and passwords. Hashing takes a tenth of a second, so it is done off the server's thread."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from ...text.names import clean_name
from ..protocol import LONGEST_PASSWORD, SHORTEST_PASSWORD, Denial, DenialReason, SignIn
from .guest import Guest
from .store import Store

MAX_PENDING_SIGN_INS = 1000  # large, because everyone signs in at once after a restart


class _PendingSignIn(NamedTuple):
    guest: Guest
    name: str
    is_new: bool
    hashing: Future[str | None]


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._hasher = ThreadPoolExecutor(1, "hasher")  # one thread, since each hash takes 64 MiB
        self._pending: list[_PendingSignIn] = []

    def begin_sign_in(self, guest: Guest, message: SignIn) -> None:
        name = clean_name(message.name)
        account = self._store.account(name)
        if guest.account or any(each.guest is guest for each in self._pending):
            raise Denial(DenialReason.NOT_ALLOWED)
        if len(self._pending) >= MAX_PENDING_SIGN_INS:
            raise Denial(DenialReason.TOO_MANY_GUESSES)
        if message.is_new and (account or not name):
            raise Denial(DenialReason.NAME_TAKEN)
        if message.is_new and not SHORTEST_PASSWORD <= len(message.password) <= LONGEST_PASSWORD:
            raise Denial(DenialReason.SHORT_PASSWORD)
        if not (message.is_new or account):  # names are no secret, since leagues list them
            raise Denial(DenialReason.WRONG_PASSWORD)
        name, hashed = account or (name, None)
        hashing = self._hasher.submit(_hash_or_verify, message.password, hashed)
        self._pending.append(_PendingSignIn(guest, name, message.is_new, hashing))

    def finished_sign_ins(self) -> Iterator[tuple[Guest, bool, DenialReason | None]]:
        """Yields each guest whose password has been checked, whether they are new, and any refusal."""
        while self._pending and self._pending[0].hashing.done():
            guest, name, is_new, hashing = self._pending.pop(0)
            if not (hashed := hashing.result()):
                yield guest, is_new, DenialReason.WRONG_PASSWORD
            elif is_new and not self._store.add_account(name, hashed):
                yield guest, is_new, DenialReason.NAME_TAKEN
            else:
                guest.account = name
                yield guest, is_new, None


def _hash_or_verify(password: str, known: str | None) -> str | None:
    """Hash a new password. Given a `known` hash, return that if the password matches it, and else None."""
    from argon2 import PasswordHasher, exceptions  # imported late: a table among friends never needs it

    try:
        if not known:
            return PasswordHasher().hash(password)
        return known if PasswordHasher().verify(known, password) else None
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return None
