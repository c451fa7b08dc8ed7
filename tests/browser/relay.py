"""A reverse proxy on loopback, which can also lose its connections as a phone's network does."""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.browser.site import Site

PREFIX = "/cards"


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, address):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.behind = address.host, address.port
        self.site = Site(address._replace(port=self.server_address[1], path=PREFIX))
        self.is_down = False
        self.sockets, self.silenced = set(), set()

    def cut(self):
        """Close every WebSocket, and refuse new connections until `is_down` is cleared."""
        self.is_down = True
        for client in [*self.sockets]:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def silence(self):
        """The present WebSockets stay open, but nothing more gets through them."""
        self.silenced |= self.sockets


class _Forwarder(BaseRequestHandler):
    """The server answers one request on each connection, so only the first has a path to shorten."""

    def handle(self):
        relay, client = self.server, self.request
        with suppress(OSError), socket.create_connection(relay.behind) as server:
            request, start = client.recv(65536), f"GET {PREFIX}/".encode()
            if b"upgrade: websocket" in request.lower():
                relay.sockets.add(client)
            if request.startswith(start) and not relay.is_down:
                server.sendall(b"GET /" + request.removeprefix(start))
                threading.Thread(target=self._copy, args=(client, server), daemon=True).start()
                self._copy(server, client)
        relay.sockets.discard(client)

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.request not in self.server.silenced:
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def relayed(site):
    with Relay(site.address) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
            relay.cut()
