"""A server's limits on size and rate."""

import ipaddress
from dataclasses import dataclass

from ...engine.files.read import MAX_BYTES
from ..protocol import Denial, DenialReason


@dataclass(frozen=True)
class Limits:
    tables: int = 1000
    connections: int = 4000
    tables_per_address: int = 20  # this and the next do not apply to the server's own machine
    connections_per_address: int = 60
    message_bytes: int = 4096
    file_message_bytes: int = (
        4096 + 3 * MAX_BYTES
    )  # JSON's escapes can make a game's file three times as long
    unsent_bytes: int = 512 * 1024  # a client that falls further behind is disconnected
    hello_seconds: float = 10
    messages: tuple[int, float] = (60, 20)  # for each connection: a burst, and then a rate per second
    guesses: tuple[int, float] = (20, 1 / 6)  # likewise, of wrong codes and passwords from each address
    events: int = 1000  # tournaments that are not over
    events_per_player: int = 8
    files: tuple[int, float] = (40, 2)  # a burst and a rate, of game files to check for the whole server
    files_per_address: tuple[int, float] = (10, 1 / 10)
    finished_own_events: int = 500  # tournaments of own games that are kept, with their files, once over
    # A connection is a request until it becomes a WebSocket. A browser has six at a time, and a page is
    # over a hundred, so these leave room for eight phones at one address.
    open_requests: int = 2000
    open_requests_per_address: int = 128  # this and the next do not apply to the server's own machine
    requests: tuple[int, float] = (4000, 50)  # a burst, and then a rate per second, for each address
    request_bytes: int = 32 * 1024
    request_seconds: float = 10  # to send a request and read its answer


HOME_LIMITS = Limits(tables=50, connections=64, open_requests=160)  # macOS lets a program open 256 files


class TokenBucket:
    def __init__(self, limit: tuple[int, float], now: float) -> None:
        self._capacity, self._tokens_per_second = limit
        self._tokens = float(self._capacity)
        self._counted_at = now

    def is_full(self, now: float) -> bool:
        return self._tokens_at(now) >= self._capacity

    def take(self, now: float) -> bool:
        """Take one token. Returns False if there is none."""
        self._tokens = self._tokens_at(now)
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def put_back(self, now: float) -> None:
        self._tokens = self._tokens_at(now) + 1
        self._counted_at = now

    def _tokens_at(self, now: float) -> float:
        return min(self._capacity, self._tokens + max(now - self._counted_at, 0) * self._tokens_per_second)


class AddressLimiter:
    """Limits how often each address can do something, such as try a table's code or a password."""

    def __init__(self, limit: tuple[int, float], why: DenialReason) -> None:
        self._limit, self._why = limit, why
        self._buckets: dict[str, TokenBucket] = {}

    def spend(self, address: str, now: float) -> None:
        """Spend one attempt, or raise Denial if none is left."""
        if not self._buckets.setdefault(address, TokenBucket(self._limit, now)).take(now):
            raise Denial(self._why)

    def refund(self, address: str, now: float) -> None:
        """Give back an attempt that succeeded, and so should not count."""
        if bucket := self._buckets.get(address):
            bucket.put_back(now)

    def forget_recovered(self, now: float) -> None:
        """Free the memory used for addresses that have all their attempts back."""
        self._buckets = {address: each for address, each in self._buckets.items() if not each.is_full(now)}


def address_group(address: str) -> str:
    """The key by which limits count an address.

    For IPv6 it is the /64, since one subscriber has all of that.
    """
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    if parsed.version == 4 or parsed.is_loopback:
        return str(parsed)
    return str(ipaddress.ip_network((int(parsed) >> 64 << 64, 64)))
