"""Every connection until it becomes a WebSocket: the limits on it, and the answer to its HTTP request."""

import asyncio
import time
from collections import Counter
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..addresses import is_loopback
from ..protocol import Denial, DenialReason
from .http_responses import error_response, file_response, is_for_page
from .limits import AddressLimiter, Limits, address_group


class HttpRequests:
    def __init__(self, limits: Limits, behind_proxy: bool, front_code: str) -> None:
        self._limits, self._behind_proxy, self._front_code = limits, behind_proxy, front_code
        self.pages_served = 0
        self._open: dict[ServerConnection, str] = {}  # each one's peer, oldest first
        self._open_from: Counter[str] = Counter()
        self._rate = AddressLimiter(limits.requests, DenialReason.TOO_FAST)
        self._is_closed = False
        requests = self

        class CountedConnection(ServerConnection):
            _request_bytes = 0

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                requests._admit(self)

            def data_received(self, data: bytes) -> None:
                super().data_received(data)
                if self.request is None:  # websockets itself would keep a megabyte of headers
                    self._request_bytes += len(data)
                    if self._request_bytes > limits.request_bytes:
                        self.transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                requests.release(self)
                super().connection_lost(error)

        self.connection_class: type[ServerConnection] = CountedConnection

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Returns None to let the connection become a WebSocket."""
        if "websocket" in (value.lower() for value in request.headers.get_all("Upgrade")):
            return (
                error_response(request, HTTPStatus.FORBIDDEN)
                if _is_from_another_site(request.headers)
                else None
            )
        connection.close_timeout = self._limits.request_seconds  # a phone may be slow to read its file
        try:
            if not is_loopback(address := self.address_of(connection)):
                self._rate.spend(address, time.monotonic())
        except Denial:
            return error_response(request, HTTPStatus.TOO_MANY_REQUESTS, {"Retry-After": "5"})
        self.pages_served += is_for_page(request)
        return file_response(request, self._front_code)

    def address_of(self, connection: ServerConnection) -> str:
        headers = connection.request.headers if self._behind_proxy and connection.request else None
        if headers and (forwarded := headers.get_all("X-Forwarded-For")):
            # Only the last address was added by our proxy. The client may have made up the others.
            return address_group(forwarded[-1].rpartition(",")[2].strip())
        return address_group(connection.remote_address[0] if connection.remote_address else "")

    def release(self, connection: ServerConnection) -> None:
        """Stop counting a connection, because it has ended or become a WebSocket."""
        if (peer := self._open.pop(connection, None)) is not None:
            self._open_from[peer] -= 1
            if not self._open_from[peer]:
                del self._open_from[peer]

    def forget_recovered(self) -> None:
        self._rate.forget_recovered(time.monotonic())

    def abort_all(self) -> None:
        """Browsers open connections before they need them, and a server that is stopping must not wait."""
        self._is_closed = True
        for connection in list(self._open):
            self._abort(connection)

    def _admit(self, connection: ServerConnection) -> None:
        peer = self.address_of(connection)
        is_limited = not (self._behind_proxy or is_loopback(peer))  # behind a proxy, the peer is the proxy
        if self._is_closed or (
            is_limited and self._open_from[peer] >= self._limits.open_requests_per_address
        ):
            connection.transport.abort()
            return
        if len(self._open) >= self._limits.open_requests:
            self._abort(next(iter(self._open)))  # the oldest, so that idle connections cannot keep others out
        self._open[connection] = peer
        self._open_from[peer] += 1

    def _abort(self, connection: ServerConnection) -> None:
        self.release(connection)
        connection.transport.abort()


def _is_from_another_site(headers: Headers) -> bool:
    """Any web page may ask its visitor's browser for a WebSocket, even to a server on their home network.

    A browser always names that page's site in `Origin`, and does not let the page add headers.
    """
    if not (origins := headers.get_all("Origin")):
        return False
    try:
        origin = urlsplit(origins[0].lower())
        if forwarded := headers.get_all("X-Forwarded-Host"):  # which often lacks the port
            return origin.hostname != urlsplit(f"//{forwarded[0].partition(',')[0].strip()}").hostname
    except ValueError:
        return True
    if "X-Forwarded-For" in headers:  # a proxy has replaced `Host`, so there is nothing to compare
        return False
    return [origin.netloc] != [host.lower() for host in headers.get_all("Host")]
