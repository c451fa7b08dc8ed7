"""A player's line to a server. It has a thread of its own, and dials again when it drops."""

import os
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

import truststore
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from . import protocol
from .addresses import Address, is_loopback
from .protocol import Denied, FromClient, FromServer, Hello, SignIn, Why

DIAL_SECONDS = 8
PING_SECONDS = 10
REDIAL_SECONDS = (0.3, 1, 1, 2, 2, 3)  # and then the last, for ever


class Fault(Enum):
    UNREACHABLE = auto()
    CERTIFICATE = auto()
    NOT_OURS = auto()
    OLD_SERVER = auto()
    NEW_SERVER = auto()
    IN_CLEAR = auto()
    FULL = auto()
    MISUNDERSTOOD = auto()


class Link:
    def __init__(self, address: Address, greetings: list[FromClient], wake: Callable[[], object]) -> None:
        """`greetings` are sent whenever the line comes up. `wake` is called, from the thread, at any news."""
        self.address, self.greetings, self._wake = address, greetings, wake
        self.inbox: deque[tuple[FromServer | Fault, float]] = deque()  # with the time of arrival
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        self._redials: int | None = None  # None until it has been up
        threading.Thread(target=self._run, name="link", daemon=True).start()

    @property
    def is_up(self) -> bool:
        return self._socket is not None

    def send(self, message: FromClient) -> None:
        """It is lost if the line is down; the server says how things stand when it is back."""
        assert not isinstance(message, SignIn)  # only a greeting is checked for who might overhear
        if line := self._socket:
            with suppress(OSError, WebSocketException):
                line.send(protocol.write(message), text=True)

    def close(self) -> None:
        self._closed.set()
        if line := self._socket:
            threading.Thread(target=line.close, daemon=True).start()

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                fault = self._converse()
            except ssl.SSLCertVerificationError:
                fault = Fault.CERTIFICATE
            except (OSError, WebSocketException, EOFError) as error:
                is_ours = isinstance(error, OSError) and not isinstance(error, ssl.SSLError)
                fault = (
                    None if self._redials is not None else Fault.UNREACHABLE if is_ours else Fault.NOT_OURS
                )
            except protocol.MALFORMED:
                fault = Fault.NOT_OURS
            self._socket = None
            if fault:
                self._deliver(fault)
                return
            self._wake()
            self._redials = (self._redials or 0) + 1
            self._closed.wait(REDIAL_SECONDS[min(self._redials, len(REDIAL_SECONDS)) - 1])

    def _converse(self) -> Fault | None:
        """Returns what ended it for good, if anything did."""
        address = self.address
        tls = _verifier() if address.is_secure else None
        # With a socket of our own, no proxy or redirection can lead elsewhere.
        with socket.create_connection((address.host, address.port), DIAL_SECONDS) as raw:
            if not (tls or is_loopback(raw.getpeername()[0])) and any(
                isinstance(each, SignIn) for each in self.greetings
            ):
                return Fault.IN_CLEAR
            raw.settimeout(None)
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with connect(
                f"{address.url('ws')}/",
                sock=raw,
                ssl=tls,
                compression=None,
                open_timeout=DIAL_SECONDS,
                close_timeout=1,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
            ) as line:
                return self._greet(line) or self._listen(line)

    def _greet(self, line: ClientConnection) -> Fault | None:
        with suppress(WebSocketException):  # a server that is full may have answered, and hung up, already
            line.send(protocol.write(Hello(protocol.VERSION)), text=True)
        match protocol.read_server(line.recv(DIAL_SECONDS)):
            case Hello(version) if version != protocol.VERSION:
                return Fault.NEW_SERVER if version > protocol.VERSION else Fault.OLD_SERVER
            case Hello():
                for message in self.greetings:
                    line.send(protocol.write(message), text=True)
                return None
            case Denied(Why.TOO_MANY_CONNECTIONS) if self._redials is None:
                return Fault.FULL
            case Denied(Why.TOO_MANY_CONNECTIONS):
                raise ConnectionRefusedError  # and so try again
        return Fault.NOT_OURS

    def _listen(self, line: ClientConnection) -> Fault | None:
        self._socket, self._redials = line, 0
        self._wake()
        while not self._closed.is_set():
            message = protocol.read_server(line.recv())
            if message == Denied(Why.MALFORMED):
                return Fault.MISUNDERSTOOD
            self._deliver(message)
        return None

    def _deliver(self, news: FromServer | Fault) -> None:
        self.inbox.append((news, time.monotonic()))
        self._wake()


def _verifier() -> ssl.SSLContext:
    """By the system's own list of authorities, unless the player names another."""
    if authorities := os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context(cafile=authorities)
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
