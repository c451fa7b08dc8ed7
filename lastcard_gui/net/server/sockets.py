"""A server's WebSocket connections, and the loop that drives whatever handles their messages."""

import asyncio
import logging
import sqlite3
import ssl
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from .. import protocol
from ..addresses import is_loopback
from ..features import FEATURES, OWN_GAMES
from ..protocol import DenialReason, Denied, FromClient, FromServer, Hello, TermsRequest
from . import event_loop
from .guest import Guest
from .http_requests import HttpRequests
from .limits import Limits, TokenBucket
from .server import Server
from .store import Store

TICK_SECONDS = 0.1
PING_SECONDS = 10  # and as long again for the answer, so a dead connection is noticed within twenty

_SILENT_LOGGER = logging.Logger("websockets", logging.CRITICAL)  # anyone on the internet could fill a log


class Handler(Protocol):
    """What a `Listener` serves. It is called on the listener's thread, but any thread may send to a guest."""

    def handle(self, guest: Guest, message: FromClient, now: float) -> None: ...

    def disconnect(self, guest: Guest, now: float) -> None: ...

    def tick(self, now: float) -> None: ...


class Listener:
    """Serves a handler's guests and the web page's files on one port."""

    def __init__(self, handler: Handler, limits: Limits, behind_proxy: bool = False) -> None:
        self._handler, self._limits = handler, limits
        self._requests = HttpRequests(limits, behind_proxy)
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
        event_loop.run(self.run(host, port, tls, on_listening))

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
                create_connection=self._requests.connection_class,
                process_request=self._requests.answer,
                compression=None,
                open_timeout=self._limits.request_seconds,
                close_timeout=1,
                ssl_shutdown_timeout=self._limits.request_seconds if tls else None,  # a file may be unsent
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
                    self._requests.abort_all()
        finally:
            self._close()
        if self._failure:
            raise self._failure

    def _commit(self) -> None:
        """Save what the handler has changed, if it has anywhere to save it."""

    def _close(self) -> None:
        """Release whatever the handler holds."""

    def _tick(self) -> None:
        self._requests.forget_recovered()
        try:
            self._run_and_send(self._handler.tick)
        except Exception:  # the tables were ticked before this failed, and must keep running
            logging.getLogger(__name__).exception("the tournaments could not be moved on")

    def _run_and_send(self, action: Callable[[float], None]) -> None:
        """Run an action, commit its changes, and only then send its messages, so that a crash loses none."""
        try:
            if not self.stopping:
                action(time.time())
                self._commit()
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

    def _from_any_thread(self, send: Callable[[FromServer], None]) -> Callable[[FromServer], None]:
        loop, own_thread = asyncio.get_running_loop(), threading.get_ident()

        def send_safely(message: FromServer) -> None:
            if threading.get_ident() == own_thread:
                send(message)
            else:
                with suppress(RuntimeError):  # the loop has ended, and the connection with it
                    loop.call_soon_threadsafe(self._run_and_send, lambda _now: send(message))

        return send_safely

    async def _serve_connection(self, socket: ServerConnection) -> None:
        def send(message: FromServer) -> None:
            self._outbox.append((socket, protocol.write(message)))

        self._requests.release(socket)
        guest, limits = (
            Guest(self._requests.address_of(socket), self._from_any_thread(send), frozenset()),
            self._limits,
        )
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
            self._run_and_send(lambda now: self._handler.disconnect(guest, now))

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
            self._run_and_send(partial(self._handler.handle, guest, message))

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


class SocketServer(Listener):
    """Serves the tables and tournaments in a store."""

    def __init__(
        self, store: Store, limits: Limits, host_address: str | None = None, behind_proxy: bool = False
    ) -> None:
        self._store = store
        self._server = Server(store, limits, time.time(), host_address)
        super().__init__(self._server, limits, behind_proxy)

    def _commit(self) -> None:
        self._store.commit()

    def _close(self) -> None:
        for bot_process in self._server.rooms.bot_processes:
            bot_process.stop()
        self._store.close()
