"""A server inside the game, for friends on the same network."""

import errno
import ipaddress
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from ...storage.database_errors import describe_damage, is_damage, is_locked
from ...storage.files import reason
from ...storage.games.library import Library
from ...text.local import _
from ..addresses import Address, own_addresses
from ..protocol import PORT
from .limits import HOME_LIMITS
from .sockets import Listener, SocketServer
from .store import Store


class ServerThread:
    def __init__(
        self,
        interface: str,
        new_listener: Callable[[], Listener],
        on_failure: Callable[[Exception], object],
        port: int = PORT,
    ) -> None:
        """Start a listener in a thread, or raise OSError. A later error goes to `on_failure`."""
        self.interface = interface
        self._new_listener, self._on_failure = new_listener, on_failure
        self._listening = Future[int]()  # the port, once it is open
        # By name, localhost could be two addresses, and each would get a different port.
        self._ip = ipaddress.ip_address("127.0.0.1" if interface == "localhost" else interface)
        self._thread = threading.Thread(target=self._run, args=(port,), name="server", daemon=True)
        self._thread.start()
        self.port = self._listening.result()

    @property
    def address(self) -> Address:
        """The address to which the hosting player connects."""
        loopback = "127.0.0.1" if self._ip.version == 4 else "::1"
        return Address(loopback if self._ip.is_unspecified else str(self._ip), self.port, False)

    @property
    def addresses_for_friends(self) -> list[Address]:
        hosts = own_addresses(self._ip.version) if self._ip.is_unspecified else [str(self._ip)]
        return [Address(host, self.port, False) for host in hosts]

    @property
    def connections(self) -> int:
        return self._server.connections

    @property
    def pages_served(self) -> int:
        return self._server.pages_served

    @property
    def is_running(self) -> bool:
        return not self._server.stopping

    def stop(self) -> None:
        self._server.stopping = True

    def wait_until_stopped(self) -> None:
        """When this returns, the port and the file are free for another server."""
        self._thread.join()

    def _run(self, port: int) -> None:
        for port_to_try in (port, 0):  # any port will do, if that one is taken
            try:
                self._server = self._new_listener()
                self._server.run_until_stopped(str(self._ip), port_to_try, None, self._listening.set_result)
                return
            except Exception as error:
                if self._listening.done():
                    self._on_failure(error)
                    return
                if getattr(error, "errno", None) != errno.EADDRINUSE or not port_to_try:
                    self._listening.set_exception(error)
                    return


class Hosting(ServerThread):
    def __init__(
        self, interface: str, library: Library, port: int = PORT, *, needs_file: bool = False
    ) -> None:
        """Start a server in a thread, or raise OSError.

        Its tables are saved if possible, to outlast the window. Set `needs_file` to go back to one of those:
        a server without the file would answer that the table has gone, and the player would lose their seat.
        """
        self._problems, self._needs_file = library.problems, needs_file
        file = library.folder / "hosted.sqlite"
        super().__init__(interface, lambda: self._new_server(file), self._report_failure, port)

    def _report_failure(self, error: Exception) -> None:
        words = _("Your hosted table has stopped ({reason}). Choose “Rejoin” to go on with it.")
        self._problems.report(words.format(reason=reason(error)))

    def _new_server(self, file: Path) -> SocketServer:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                return self._server_on(file)
            except sqlite3.Error as error:
                what = _("The tables that you hosted before couldn’t be opened.")
                if not (is_damage(error) and self._problems.set_aside(file, what, describe_damage(error))):
                    raise
                return self._server_on(file)
        except (OSError, sqlite3.Error) as error:
            why = _("another window is hosting") if is_locked(error) else reason(error)
            if self._needs_file:
                raise OSError(why) from error
            words = _("This table can’t be saved ({reason}), so it will end when you quit.").format(
                reason=why
            )
            if words not in self._problems.messages:
                self._problems.report(words)
            return self._server_on(None)

    def _server_on(self, file: Path | None) -> SocketServer:
        store = Store(file)
        try:
            return SocketServer(store, HOME_LIMITS, host_address=str(self._ip))
        except sqlite3.Error:
            store.close()
            raise
