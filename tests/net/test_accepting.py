"""A failed accept must not stop the server from accepting. Only Windows' event loop is at risk."""

import asyncio
import errno
import socket
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

import pytest
from websockets.sync.client import connect

from lastcard_gui.net import protocol
from lastcard_gui.net.server.event_loop import accept_with_retries
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.sockets import SocketServer
from lastcard_gui.net.server.store import Store

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs the proactor event loop")


def windows_reset():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


def failing_with(*errors):
    remaining = list(errors)

    async def accept(_listener):
        if remaining:
            raise remaining.pop(0)
        return "connection"

    return accept


def test_resets_are_skipped_silently_and_other_errors_are_logged(monkeypatch, caplog):
    monkeypatch.setattr("lastcard_gui.net.server.event_loop.ACCEPT_RETRY_SECONDS", 0)
    accept = failing_with(windows_reset(), ConnectionResetError(), OSError(errno.ENOBUFS, "no buffers"))
    with socket.socket() as listener:
        assert asyncio.run(accept_with_retries(accept, listener)) == "connection"
    assert ["no buffers" in message for message in caplog.messages] == [True]


def test_a_closed_listener_is_not_retried():
    listener = socket.socket()
    listener.close()
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(accept_with_retries(failing_with(ConnectionAbortedError()), listener))


@contextmanager
def running_server():
    server, port = SocketServer(Store(None), Limits()), Future()
    thread = threading.Thread(target=server.run_until_stopped, args=("127.0.0.1", 0, None, port.set_result))
    thread.start()
    try:
        yield port.result(30)
    finally:
        server.stopping = True
        thread.join(30)
    assert not thread.is_alive()


def answers(port):
    hello = protocol.Hello(protocol.VERSION)
    with connect(f"ws://127.0.0.1:{port}", proxy=None) as line:
        line.send(protocol.write(hello), text=True)
        return protocol.read_server(line.recv(30)) == hello


@on_windows
def test_the_server_still_accepts_after_a_client_resets_during_accept(monkeypatch, caplog):
    errors, getpeername = [windows_reset()], socket.socket.getpeername

    def fail_once(connection):
        """The proactor asks for the peer's address as the last step of an accept."""
        if errors and sys._getframe(1).f_code.co_name == "finish_accept":
            raise errors.pop()
        return getpeername(connection)

    monkeypatch.setattr(socket.socket, "getpeername", fail_once)
    with running_server() as port:
        socket.create_connection(("127.0.0.1", port)).close()
        assert answers(port)
    assert (errors, caplog.messages) == ([], [])


@on_windows
def test_the_server_holds_more_sockets_than_select_allows():
    with running_server() as port, ExitStack() as idle:
        for _ in range(600):
            idle.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert answers(port)
