"""A player's connection to a server. It runs in a thread of its own, and reconnects when it drops."""

import asyncio
import re
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from http import HTTPStatus

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import InvalidMessage, InvalidStatus, WebSocketException

from .. import protocol
from ..addresses import Address, is_loopback
from ..certificates import client_context
from ..features import FEATURES, Features, features_for
from ..protocol import (
    DenialReason,
    Denied,
    FromClient,
    FromServer,
    Hello,
    OpenTable,
    ServerReader,
    SignIn,
    TermsRequest,
)

CONNECT_SECONDS = 8
FLUSH_SECONDS = 0.5
PING_SECONDS = 10
RETRY_SECONDS = (0.3, 1, 1, 2, 2, 3)  # between attempts; the last is repeated for ever


class Fault(Enum):
    """The reasons, found by the client itself, for which a connection ends for good."""

    UNREACHABLE = auto()
    SERVER_DOWN = auto()
    CERTIFICATE = auto()
    CERTIFICATE_DATES = auto()
    CERTIFICATE_NAME = auto()
    CERTIFICATE_AUTHORITY = auto()
    AUTHORITIES_FILE = auto()
    NOT_A_GAME_SERVER = auto()
    OLD_SERVER = auto()
    NEW_SERVER = auto()
    RULES_TOO_NEW = auto()
    UNENCRYPTED = auto()
    FULL = auto()
    MISUNDERSTOOD = auto()
    SIGNED_OUT = auto()


_GATEWAY_ERRORS = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
# truststore passes on the code of whichever library did the verifying. The small numbers are OpenSSL's
# X509_V_ERR_*, the hexadecimal ones are Windows' CERT_E_*, and the negative ones are macOS's errSec*.
_VERIFY_CODES = {
    Fault.CERTIFICATE_DATES: (9, 10, 0x800B0101, -67818, -67819),
    Fault.CERTIFICATE_NAME: (62, 64, 0x800B010F, -67602),
    Fault.CERTIFICATE_AUTHORITY: (2, 18, 19, 20, 21, 0x800B0109, 0x800B010A, -67843, -25318),
}


class Link:
    def __init__(self, address: Address, greetings: list[FromClient], wake: Callable[[], object]) -> None:
        """`greetings` are sent on every connection. The thread calls `wake` whenever anything has changed."""
        self.address, self.greetings, self._wake = address, greetings, wake
        self.inbox: deque[tuple[FromServer | Fault, float]] = deque()  # with the time of arrival
        self.features: Features = frozenset()  # the server's, once it has answered
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        self._closing: asyncio.Task[None] | None = None  # asyncio keeps only a weak reference to a task
        self._retries: int | None = None  # None until the first connection succeeds
        threading.Thread(target=self._run, name="link", daemon=True).start()

    @property
    def is_up(self) -> bool:
        return self._socket is not None

    def send(self, message: FromClient) -> None:
        """The message is lost if the connection is down. The server sends its whole state on reconnecting."""
        assert not isinstance(message, SignIn)  # only greetings are checked for an encrypted connection
        if connection := self._socket:
            # Unlike `connection.send`, `broadcast` writes without waiting, so it needs no task.
            _schedule(connection, partial(broadcast, [connection], protocol.write(message), text=True))

    def close(self) -> None:
        """Waits until earlier messages have been written, since the program may be about to exit."""
        self._closed.set()
        if connection := self._socket:
            written = threading.Event()

            def start_closing() -> None:
                self._closing = asyncio.create_task(connection.close())
                written.set()

            if _schedule(connection, start_closing):
                written.wait(FLUSH_SECONDS)

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                fault = self._connect()
            except ssl.SSLCertVerificationError as error:
                fault = certificate_fault(error)
            except (OSError, WebSocketException, EOFError) as error:
                fault = _connection_fault(error) if self._retries is None else None
            except (*protocol.MALFORMED, ValueError):  # ValueError is from a redirection or an unknown game
                fault = Fault.NOT_A_GAME_SERVER
            if fault:
                self._deliver(fault)
                return
            if not self._retries:  # a further failure changes nothing, and the window may be at rest
                self._wake()
            self._retries = (self._retries or 0) + 1
            self._closed.wait(RETRY_SECONDS[min(self._retries, len(RETRY_SECONDS)) - 1])

    def _connect(self) -> Fault | None:
        """Run one connection to its end. Returns the fault, if there is one that retrying would not mend."""
        address = self.address
        try:
            tls = client_context() if address.is_secure else None
        except OSError:
            return Fault.AUTHORITIES_FILE
        # With a socket of our own, no proxy or redirection can lead elsewhere.
        with socket.create_connection((address.host, address.port), CONNECT_SECONDS) as raw:
            is_private = tls or is_loopback(raw.getpeername()[0])
            if not is_private and any(isinstance(each, SignIn) for each in self.greetings):
                return Fault.UNENCRYPTED
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Windows' default loop would log a traceback whenever the server resets the connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                return runner.run(self._run_connection(raw, tls))

    async def _run_connection(self, raw: socket.socket, tls: ssl.SSLContext | None) -> Fault | None:
        # websockets' threaded client reads on one thread while it writes on another. OpenSSL does not
        # allow that on one connection, so the asyncio client is used, and only from this thread.
        async with connect(
            f"{self.address.url('ws')}/",
            sock=raw,
            ssl=tls,
            compression=None,
            open_timeout=CONNECT_SECONDS,
            close_timeout=1,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
        ) as connection:
            try:
                return await self._greet(connection) or await self._listen(connection)
            finally:
                self._socket = None

    async def _greet(self, connection: ClientConnection) -> Fault | None:
        with suppress(WebSocketException):  # a server that is full may have answered, and hung up, already
            await connection.send(protocol.write(Hello(protocol.VERSION, tuple(sorted(FEATURES)))), text=True)
        match protocol.read_server(await asyncio.wait_for(connection.recv(), CONNECT_SECONDS)):
            case Hello(version) if version != protocol.VERSION:
                return Fault.NEW_SERVER if version > protocol.VERSION else Fault.OLD_SERVER
            case Hello(_, features):
                self.features = frozenset(features)
                if not all(_features_for_request(each) <= self.features for each in self.greetings):
                    return Fault.RULES_TOO_NEW
                for message in self.greetings:
                    await connection.send(protocol.write(message), text=True)
                return None
            case Denied(DenialReason.TOO_MANY_CONNECTIONS) if self._retries is None:
                return Fault.FULL
            case Denied(DenialReason.TOO_MANY_CONNECTIONS):
                raise ConnectionRefusedError  # makes `_run` try again
        return Fault.NOT_A_GAME_SERVER

    async def _listen(self, connection: ClientConnection) -> Fault | None:
        self._socket = connection
        self._retries = 0
        self._wake()
        reader = ServerReader()
        while not self._closed.is_set():
            message = reader.read(await connection.recv())
            if message == Denied(DenialReason.MALFORMED):
                return Fault.MISUNDERSTOOD
            self._deliver(message)
        return None

    def _deliver(self, message: FromServer | Fault) -> None:
        self.inbox.append((message, time.monotonic()))
        self._wake()


def _features_for_request(message: FromClient) -> Features:
    """Terms that cannot be played need none, since any server says what is wrong with them."""
    if isinstance(message, TermsRequest):
        with suppress(ValueError):
            return features_for(message.terms, message.seats if isinstance(message, OpenTable) else 2)
    return frozenset()


def _schedule(connection: ClientConnection, action: Callable[[], object]) -> bool:
    """Runs the action on the connection's thread. Returns False if the connection has just ended."""
    try:
        connection.loop.call_soon_threadsafe(action)
    except RuntimeError:
        return False
    return True


def certificate_fault(error: ssl.SSLCertVerificationError) -> Fault:
    code = getattr(error, "verify_code", None)
    return next((fault for fault, codes in _VERIFY_CODES.items() if code in codes), Fault.CERTIFICATE)


def _connection_fault(error: Exception) -> Fault:
    if isinstance(error, InvalidStatus) and error.response.status_code in _GATEWAY_ERRORS:
        return Fault.SERVER_DOWN
    cause = error.__cause__ if isinstance(error, InvalidMessage) else error
    # Some proxies answer in HTTP/1.0. websockets does not parse that, but its error quotes the status line.
    if (status := re.search(r"HTTP/1\.0 (\d{3})", str(cause))) and int(status[1]) in _GATEWAY_ERRORS:
        return Fault.SERVER_DOWN
    # A TCP proxy or a forwarded port hangs up without an answer when the server behind it is down.
    if isinstance(cause, OSError | EOFError) and not isinstance(cause, ssl.SSLError):
        return Fault.UNREACHABLE
    return Fault.NOT_A_GAME_SERVER
