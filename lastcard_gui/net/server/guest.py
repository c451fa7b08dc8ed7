"""One connection to the server."""

from collections.abc import Callable

from ..protocol import FromServer


class Guest:
    def __init__(self, address: str, send: Callable[[FromServer], None]) -> None:
        self.address = address
        self.send = send
        self.room_code: str | None = None  # of the table at which they sit
        self.account: str | None = None  # the name under which they have signed in
        self.is_connected = True
