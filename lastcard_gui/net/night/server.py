"""A games night's sockets. They run in a thread, and what phones send waits there for the window's thread."""

from collections import deque
from collections.abc import Callable
from functools import partial

from ...storage.files import reason
from ...storage.problems import FileProblems
from ...text.local import _
from ..addresses import Address
from ..protocol import PORT, FromClient
from ..server.guest import Guest
from ..server.hosting import ServerThread
from ..server.limits import HOME_LIMITS
from ..server.sockets import Listener
from .night import Night

NIGHT_PORT = PORT + 1  # a table that the same window is hosting may have the usual one


class NightServer:
    def __init__(
        self, night: Night, interface: str, problems: FileProblems, wake: Callable[[], None]
    ) -> None:
        """Raises OSError. `wake` is called from the other thread whenever `poll` has something to do."""
        self.night, self._problems, self._wake = night, problems, wake
        self._inbox: deque[Callable[[], None]] = deque()
        new_listener = partial(Listener, self, HOME_LIMITS, front_code=night.code)
        self._thread = ServerThread(interface, new_listener, self._report_failure, night.port or NIGHT_PORT)
        night.port = self._thread.port
        self._address_index = 0

    @property
    def address(self) -> Address:
        """The one of this computer's addresses that phones are given. The likeliest comes first."""
        addresses = self._thread.addresses_for_friends
        return addresses[self._address_index % len(addresses)]

    @property
    def next_address(self) -> Address | None:
        """None if this computer has only one."""
        addresses = self._thread.addresses_for_friends
        return addresses[(self._address_index + 1) % len(addresses)] if len(addresses) > 1 else None

    @property
    def has_been_reached(self) -> bool:
        """True once any phone has got through, even if its owner is still choosing a name."""
        return bool(self._thread.pages_served or self._thread.connections)

    def use_next_address(self) -> None:
        self._address_index += 1

    def poll(self) -> None:
        """Call in every frame, whichever scene is showing."""
        while self._inbox:
            self._inbox.popleft()()
        self.night.publish()

    def close(self) -> None:
        """When this returns, the port is free for the next games night."""
        self.night.close()
        self._thread.stop()
        self._thread.wait_until_stopped()

    # The listener calls these in its own thread.

    def handle(self, guest: Guest, message: FromClient, now: float) -> None:
        self._queue(partial(self.night.handle, guest, message, now))

    def disconnect(self, guest: Guest, now: float) -> None:
        self._queue(partial(self.night.disconnect, guest))

    def tick(self, now: float) -> None:
        """The window keeps the game's time."""

    def _queue(self, action: Callable[[], None]) -> None:
        self._inbox.append(action)
        self._wake()

    def _report_failure(self, error: Exception) -> None:
        words = _("Phones can no longer connect ({reason}). Go to the menu, and then open games night again.")
        self._problems.report(words.format(reason=reason(error)))
        self._wake()
