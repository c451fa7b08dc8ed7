"""A server inside the game, for friends on the same network."""

import asyncio
import errno
import sqlite3
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from .addresses import Address, own_addresses
from .limits import Limits
from .protocol import PORT
from .server import Server
from .store import Store

EVERYWHERE = "0.0.0.0"


class Hosting:
    def __init__(self, interface: str, file: Path, port: int = PORT) -> None:
        """Raises OSError. Its tables are kept in `file` if they can be, and outlast the window."""
        self._interface, self._listening = interface, Future[int]()
        threading.Thread(target=self._run, args=(file, port), name="server", daemon=True).start()
        self.port = self._listening.result()

    @property
    def address(self) -> Address:
        """For its own player."""
        return Address("127.0.0.1" if self._interface == EVERYWHERE else self._interface, self.port, False)

    @property
    def addresses_for_friends(self) -> list[Address]:
        hosts = own_addresses() if self._interface == EVERYWHERE else [self._interface]
        return [Address(host, self.port, False) for host in hosts]

    @property
    def has_guests(self) -> bool:
        return self._server.connections > 0

    def stop(self) -> None:
        self._server.stopping = True

    def _run(self, file: Path, port: int) -> None:
        for each in (port, 0):  # any port will do, if that one is taken
            try:
                self._server = _server(file)
                asyncio.run(self._server.run(self._interface, each, None, self._listening.set_result))
                return
            except Exception as error:
                if self._listening.done():
                    raise
                if getattr(error, "errno", None) != errno.EADDRINUSE or not each:
                    self._listening.set_exception(error)
                    return


def _server(file: Path) -> Server:
    limits = Limits(tables=50, connections=64)
    with suppress(OSError, sqlite3.Error):
        file.parent.mkdir(parents=True, exist_ok=True)
        return Server(Store(file), limits, is_public=False)
    return Server(Store(None), limits, is_public=False)
