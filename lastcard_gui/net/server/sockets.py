"""The server's WebSocket connections, and the loop that drives it."""

import asyncio
import logging
import socket
import sqlite3
import ssl
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from .. import protocol
from ..addresses import is_loopback
from ..features import FEATURES, OWN_GAMES
from ..protocol import DenialReason, Denied, FromClient, FromServer, Hello, TermsRequest
from .guest import Guest
from .limits import Limits, TokenBucket, address_group
from .server import Server
from .store import Store

TICK_SECONDS = 0.1
PING_SECONDS = 10  # and as long again for the answer, so a dead connection is noticed within twenty
ACCEPT_RETRY_SECONDS = 1

_ERROR_NETNAME_DELETED = 64  # Windows reports a reset with this code, which is no ConnectionError in Python
_Accepted = TypeVar("_Accepted")
_SILENT_LOGGER = logging.Logger("websockets", logging.CRITICAL)  # anyone on the internet could fill a log


class SocketServer:
    def __init__(
        self, store: Store, limits: Limits, host_address: str | None = None, behind_proxy: bool = False
    ) -> None:
        self._store, self._limits, self._behind_proxy = store, limits, behind_proxy
        self._server = Server(store, limits, time.time(), host_address)
        self._outbox: list[tuple[ServerConnection, bytes]] = []
        self._connected: Counter[str] = Counter()
        self._failure: sqlite3.Error | None = None
        self.stopping = False

    @property
    def connections(self) -> int:
        return sum([*self._connected.values()])  # a copy, since another thread may ask

    def run_until_stopped(
        self, host: str, port: int, tls: ssl.SSLContext | None, on_listening: Callable[[int], object]
    ) -> None:
        """Call this instead of `asyncio.run(server.run(...))`, whose event loop is unreliable on Windows."""
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.get_loop().set_exception_handler(_log_unless_disconnect)
            runner.run(self.run(host, port, tls, on_listening))

    async def run(
        self, host: str, port: int, tls: ssl.SSLContext | None, on_listening: Callable[[int], object]
    ) -> None:
        """Serve until `stopping` is set. Raises OSError if it cannot listen, or sqlite3.Error."""
        try:
            async with serve(
                self._serve_connection,
                host,
                port,
                ssl=tls,
                compression=None,
                close_timeout=1,
                server_header=None,
                logger=_SILENT_LOGGER,
                backlog=1024,
                max_size=self._limits.file_message_bytes,
                max_queue=4,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
            ) as server:
                on_listening(next(iter(server.sockets)).getsockname()[1])
                try:
                    while not self.stopping:
                        self._tick()
                        await asyncio.sleep(TICK_SECONDS)
                finally:
                    self.stopping = True
        finally:
            for bot_process in self._server.rooms.bot_processes:
                bot_process.stop()
            self._store.close()
        if self._failure:
            raise self._failure

    def _tick(self) -> None:
        try:
            self._run_and_send(self._server.tick)
        except Exception:  # the tables were ticked before this failed, and must keep running
            logging.getLogger(__name__).exception("the tournaments could not be moved on")

    def _run_and_send(self, action: Callable[[float], None]) -> None:
        """Run an action, commit its changes, and only then send its messages, so that a crash loses none."""
        try:
            if not self.stopping:
                action(time.time())
                self._store.commit()
        except sqlite3.Error as error:
            self._failure = error
            self.stopping = True
        outbox, self._outbox = self._outbox, []
        if self.stopping:
            return
        for connection, data in outbox:
            broadcast([connection], data, text=True)  # unlike `send`, this never waits
            if connection.transport.get_write_buffer_size() > self._limits.unsent_bytes:
                connection.transport.abort()

    async def _serve_connection(self, socket: ServerConnection) -> None:
        def send(message: FromServer) -> None:
            self._outbox.append((socket, protocol.write(message)))

        guest, limits = Guest(self._address(socket), send, frozenset()), self._limits
        from_same_address = 0 if is_loopback(guest.address) else self._connected[guest.address]
        is_one_too_many = (
            self._connected.total() >= limits.connections
            or from_same_address >= limits.connections_per_address
        )
        self._connected[guest.address] += 1
        try:
            with suppress(ConnectionClosed, TimeoutError):
                why = (
                    DenialReason.TOO_MANY_CONNECTIONS
                    if is_one_too_many
                    else await self._read_messages(socket, guest)
                )
                await socket.send(protocol.write(Denied(why)), text=True)
        except Exception:
            logging.getLogger(__name__).exception("a connection has been closed")
        finally:
            self._connected[guest.address] -= 1
            if not self._connected[guest.address]:
                del self._connected[guest.address]
            self._run_and_send(lambda now: self._server.disconnect(guest, now))

    async def _read_messages(self, socket: ServerConnection, guest: Guest) -> DenialReason:
        """Returns the reason to close the connection.

        Raises ConnectionClosed if the guest closes it first.
        """
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._next_message(socket, guest)
        except protocol.MALFORMED:
            return DenialReason.MALFORMED
        guest.features = FEATURES.intersection(hello.features if isinstance(hello, Hello) else ())
        await socket.send(protocol.write(Hello(protocol.VERSION, tuple(sorted(guest.features)))), text=True)
        if not isinstance(hello, Hello) or hello.version != protocol.VERSION:
            return DenialReason.VERSION if isinstance(hello, Hello) else DenialReason.MALFORMED
        allowance = TokenBucket(self._limits.messages, time.monotonic())
        while True:
            try:
                message = await self._next_message(socket, guest)
            except protocol.MALFORMED:
                return DenialReason.MALFORMED
            if not allowance.take(time.monotonic()):
                return DenialReason.TOO_FAST
            self._run_and_send(partial(self._server.handle, guest, message))

    async def _next_message(self, socket: ServerConnection, guest: Guest) -> FromClient:
        """A message over the usual size closes the connection, unless it carries a game's file."""
        data = await socket.recv(decode=False)
        if len(data) <= self._limits.message_bytes:
            return protocol.read_client(data)
        if OWN_GAMES in guest.features:
            with suppress(*protocol.MALFORMED):
                if self._is_large_only_for_its_file(message := protocol.read_client(data)):
                    return message
        await socket.close(CloseCode.MESSAGE_TOO_BIG)
        raise socket.protocol.close_exc

    def _is_large_only_for_its_file(self, message: FromClient) -> bool:
        if not (isinstance(message, TermsRequest) and message.terms.is_own_game):
            return False
        file_bytes = len(msgspec.json.encode(message.terms.game_file))
        return len(protocol.write(message)) - file_bytes <= self._limits.message_bytes

    def _address(self, socket: ServerConnection) -> str:
        headers = socket.request.headers if self._behind_proxy and socket.request else None
        if headers and (forwarded := headers.get_all("X-Forwarded-For")):
            # Only the last address was added by our proxy. The client may have made up the others.
            return address_group(forwarded[-1].rpartition(",")[2].strip())
        return address_group(socket.remote_address[0] if socket.remote_address else "")


async def accept_with_retries(
    accept: Callable[[socket.socket], Awaitable[_Accepted]], listener: socket.socket
) -> _Accepted:
    """Returns the next connection. It fails only once the listener has been closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            # Any other error, such as a lack of memory, would probably recur if we tried again at once.
            if _is_disconnect(error):
                await asyncio.sleep(0)
            else:
                logging.getLogger(__name__).warning("a connection could not be accepted: %s", error)
                await asyncio.sleep(ACCEPT_RETRY_SECONDS)


def _is_disconnect(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED


def _log_unless_disconnect(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio logs a traceback when a client resets, so anyone could fill the log."""
    if not _is_disconnect(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        """asyncio closes the listening socket if one accept fails, as it does when a client resets.

        See https://github.com/python/cpython/issues/93821. The selector loop does not have that bug,
        but on Windows it crashes with more than 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_with_retries(super().accept, listener))

    def _new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_RetryingProactor())

else:
    _new_loop = asyncio.new_event_loop
