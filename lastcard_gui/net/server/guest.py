"""Someone connected to the server."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..protocol import FromServer

if TYPE_CHECKING:
    from .room import Room


class Guest:
    def __init__(self, address: str, send: Callable[[FromServer], None]) -> None:
        self.address, self.send = address, send
        self.room: Room | None = None
        self.account: str | None = None
        self.is_here = True
