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

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from .. import protocol
from ..addresses import is_loopback
from ..features import FEATURES, PAGE, PAGE_FEATURES
from ..protocol import DenialReason, Denied, FromClient, FromServer, Hello
from . import event_loop
from .clients import Delivery, GameClient, PageClient, TooLarge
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

    def __init__(
        self,
        handler: Handler,
        limits: Limits,
        behind_proxy: bool = False,
        *,
        opens_tables: bool = False,
        front_code: str = "",
    ) -> None:
        """With `opens_tables`, the front page offers new games. With `front_code`, it leads to that table."""
        self._handler, self._limits, self._opens_tables = handler, limits, opens_tables
        self._requests = HttpRequests(limits, behind_proxy, front_code)
        self._outbox: list[tuple[ServerConnection, bytes]] = []
        self._connected: Counter[str] = Counter()
        self._failure: sqlite3.Error | None = None
        self.stopping = False

    @property
    def connections(self) -> int:
        return sum([*self._connected.values()])  # a copy, since another thread may ask

    @property
    def pages_served(self) -> int:
        """How often a browser has loaded the page, which shows that one can get through."""
        return self._requests.pages_served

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
        if self.stopping:
            self._outbox.clear()
        self._flush()

    def _flush(self) -> None:
        outbox, self._outbox = self._outbox, []
        for connection, data in outbox:
            broadcast([connection], data, text=True)  # unlike `send`, this never waits
            if connection.transport.get_write_buffer_size() > self._limits.unsent_bytes:
                connection.transport.abort()

    async def _serve_connection(self, socket: ServerConnection) -> None:
        self._requests.release(socket)
        address, limits = self._requests.address_of(socket), self._limits
        from_same_address = 0 if is_loopback(address) else self._connected[address]
        is_one_too_many = (
            self._connected.total() >= limits.connections
            or from_same_address >= limits.connections_per_address
        )
        self._connected[address] += 1
        try:
            with suppress(ConnectionClosed, TimeoutError):
                if is_one_too_many:
                    await socket.send(protocol.write(Denied(DenialReason.TOO_MANY_CONNECTIONS)), text=True)
                elif hello := await self._exchange_hellos(socket):
                    await self._serve_guest(socket, address, hello)
        except TooLarge:
            await socket.close(CloseCode.MESSAGE_TOO_BIG)
        except Exception:
            logging.getLogger(__name__).exception("a connection has been closed")
        finally:
            self._connected[address] -= 1
            if not self._connected[address]:
                del self._connected[address]

    async def _exchange_hellos(self, socket: ServerConnection) -> Hello | None:
        """Returns the client's, or None if it has been denied."""
        client = GameClient(self._writer(socket), frozenset(), self._limits.message_bytes)
        why = DenialReason.MALFORMED
        with suppress(*protocol.MALFORMED):
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = client.decode(await socket.recv(decode=False))
            features = _shared_features(hello.features if isinstance(hello, Hello) else ())
            await socket.send(protocol.write(Hello(protocol.VERSION, tuple(sorted(features)))), text=True)
            if isinstance(hello, Hello):
                if hello.version == protocol.VERSION:
                    return hello
                why = DenialReason.VERSION
        await socket.send(protocol.write(Denied(why)), text=True)
        return None

    async def _serve_guest(self, socket: ServerConnection, address: str, hello: Hello) -> None:
        """Returns when the guest has been denied. Raises ConnectionClosed if they close the connection."""
        features, write = _shared_features(hello.features), self._writer(socket)
        most_bytes = self._limits.message_bytes
        client = (
            PageClient(write, hello.language, self._opens_tables, most_bytes)
            if PAGE in features
            else GameClient(write, features, most_bytes)
        )
        self._run_and_send(lambda _now: None)  # a page has been welcomed
        guest = Guest(address, self._sender(socket, client.tell), features)
        try:
            client.tell(Denied(await self._read_messages(socket, client.read, guest)))
        finally:
            self._run_and_send(partial(self._handler.disconnect, guest))

    async def _read_messages(
        self, socket: ServerConnection, read: Callable[[bytes], Delivery], guest: Guest
    ) -> DenialReason:
        """Returns the reason to close the connection."""

        def deliver(delivery: Delivery, now: float) -> None:
            delivery(lambda request: self._handler.handle(guest, request, now))

        allowance = TokenBucket(self._limits.messages, time.monotonic())
        while True:
            try:
                delivery = read(await socket.recv(decode=False))
            except protocol.MALFORMED:
                return DenialReason.MALFORMED
            if not allowance.take(time.monotonic()):
                return DenialReason.TOO_FAST
            self._run_and_send(partial(deliver, delivery))

    def _writer(self, socket: ServerConnection) -> Callable[[bytes], None]:
        return lambda data: self._outbox.append((socket, data))

    def _sender(
        self, socket: ServerConnection, tell: Callable[[FromServer], None]
    ) -> Callable[[FromServer], None]:
        """A guest's `send`. From another thread it sends at once, even while the listener is stopping."""
        loop, own_thread = asyncio.get_running_loop(), threading.get_ident()

        def send(message: FromServer) -> None:
            if threading.get_ident() != own_thread:
                with suppress(RuntimeError):  # the loop has ended, and the connection with it
                    loop.call_soon_threadsafe(send_and_flush, message)
                return
            try:
                tell(message)
            except Exception:  # a fault in wording one player's message must not stop their table
                logging.getLogger(__name__).exception("a connection has been closed")
                socket.transport.abort()

        def send_and_flush(message: FromServer) -> None:
            send(message)
            self._flush()

        return send


def _shared_features(offered: tuple[str, ...]) -> frozenset[str]:
    return (PAGE_FEATURES | {PAGE} if PAGE in offered else FEATURES).intersection(offered)


class SocketServer(Listener):
    """Serves the tables and tournaments in a store."""

    def __init__(
        self, store: Store, limits: Limits, host_address: str | None = None, behind_proxy: bool = False
    ) -> None:
        self._store = store
        self._server = Server(store, limits, time.time(), host_address)
        super().__init__(self._server, limits, behind_proxy, opens_tables=host_address is None)

    def _commit(self) -> None:
        self._store.commit()

    def _close(self) -> None:
        for bot_process in self._server.rooms.bot_processes:
            bot_process.stop()
        self._store.close()
