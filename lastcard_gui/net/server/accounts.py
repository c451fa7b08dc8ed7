"""Names and passwords. Hashing takes a tenth of a second, so it is done off the server's thread."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from ...text.names import clean_name
from ..protocol import LONGEST_PASSWORD, SHORTEST_PASSWORD, Denial, SignIn, Why
from .guest import Guest
from .store import Store

MOST_WAITING = 1000  # everyone signs in at once after a restart


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._hasher = ThreadPoolExecutor(1, "hasher")  # each hash takes 64 MiB
        self._waiting: list[tuple[Guest, str, bool, Future[str | None]]] = []

    def begin(self, guest: Guest, message: SignIn) -> None:
        name = clean_name(message.name)
        account = self._store.account(name)
        if guest.account or any(each is guest for each, *_more in self._waiting):
            raise Denial(Why.NOT_ALLOWED)
        if len(self._waiting) >= MOST_WAITING:
            raise Denial(Why.TOO_MANY_GUESSES)
        if message.is_new and (account or not name):
            raise Denial(Why.NAME_TAKEN)
        if message.is_new and not SHORTEST_PASSWORD <= len(message.password) <= LONGEST_PASSWORD:
            raise Denial(Why.SHORT_PASSWORD)
        if not (message.is_new or account):  # names are no secret: leagues list them
            raise Denial(Why.WRONG_PASSWORD)
        name, hashed = account or (name, None)
        self._waiting.append(
            (guest, name, message.is_new, self._hasher.submit(_hashed, message.password, hashed))
        )

    def finished(self) -> Iterator[tuple[Guest, bool, Why | None]]:
        """Each guest whose answer is ready, whether they were registering, and any refusal."""
        while self._waiting and self._waiting[0][-1].done():
            guest, name, is_new, hashing = self._waiting.pop(0)
            if not (hashed := hashing.result()):
                yield guest, is_new, Why.WRONG_PASSWORD
            elif is_new and not self._store.add_account(name, hashed):
                yield guest, is_new, Why.NAME_TAKEN
            else:
                guest.account = name
                yield guest, is_new, None


def _hashed(password: str, known: str | None) -> str | None:
    """A new hash; or the known one, if the password is right."""
    from argon2 import PasswordHasher, exceptions  # a table among friends never needs it

    try:
        return (
            PasswordHasher().verify(known, password) and known if known else PasswordHasher().hash(password)
        )
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return None
