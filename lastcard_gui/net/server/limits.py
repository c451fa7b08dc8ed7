"""What a server will put up with."""

import ipaddress
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    tables: int = 1000
    connections: int = 4000
    tables_an_address: int = 20  # these two do not hold for the server's own machine
    connections_an_address: int = 60
    message_bytes: int = 4096
    unsent_bytes: int = 512 * 1024
    hello_seconds: float = 10
    messages: tuple[int, float] = (60, 20)  # at once, and then each second
    guesses: tuple[int, float] = (20, 1 / 6)
    events: int = 1000  # that are not over
    events_a_player: int = 8


class Allowance:
    """A token bucket."""

    def __init__(self, limit: tuple[int, float], now: float) -> None:
        (self._most, self._rate), self._as_of = limit, now
        self._left = float(self._most)

    def left(self, now: float) -> float:
        return min(self._most, self._left + max(now - self._as_of, 0) * self._rate)

    def is_whole(self, now: float) -> bool:
        return self.left(now) >= self._most

    def spend(self, now: float, amount: int = 1) -> bool:
        left, self._as_of = self.left(now), now
        self._left = left - amount if left >= amount else left
        return left >= amount


def household(address: str) -> str:
    """What limits count by. One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return str(
        parsed
        if parsed.version == 4 or parsed.is_loopback
        else ipaddress.ip_network((int(parsed) >> 64 << 64, 64))
    )
