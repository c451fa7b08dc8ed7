"""The client against a stand-in for a proxy or a server, on loopback."""

import socket
import threading
from contextlib import closing, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from lastcard_gui.net import protocol
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.client.link import Fault, Link
from lastcard_gui.net.client.wording import error_words
from lastcard_gui.net.protocol import Hello, Leave, Start
from tests.net.sockets import outcome, until


def http(status, *headers):
    return "\r\n".join([f"HTTP/1.1 {status}", *headers, "Content-Length: 4", "", "oops"]).encode()


def greet(connection):
    connection.recv()
    connection.send(protocol.write(Hello(protocol.VERSION)), text=True)


@contextmanager
def stand_in(handler, **options):
    with serve(handler, "127.0.0.1", 0, **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address("127.0.0.1", server.socket.getsockname()[1], False)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (http("502 Bad Gateway"), Fault.SERVER_DOWN),
        (http("503 Service Unavailable"), Fault.SERVER_DOWN),
        (http("504 Gateway Timeout"), Fault.SERVER_DOWN),
        (b"HTTP/1.0 503 Service Unavailable\r\n\r\noops", Fault.SERVER_DOWN),
        (b"", Fault.UNREACHABLE),
        (http("404 Not Found"), Fault.NOT_A_GAME_SERVER),
        (http("301 Moved Permanently", "Location: /elsewhere"), Fault.NOT_A_GAME_SERVER),
        (http("301 Moved Permanently", "Location: https://localhost/"), Fault.NOT_A_GAME_SERVER),
        (b"SSH-2.0-OpenSSH_9.2\r\n", Fault.NOT_A_GAME_SERVER),
    ],
)
def test_an_answer_that_is_not_from_a_server_of_ours_is_explained(answer, fault):
    def reply():
        with listener.accept()[0] as connection:
            connection.recv(4096)
            connection.sendall(answer)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=reply, daemon=True).start()
        assert outcome(Address("127.0.0.1", listener.getsockname()[1], False)) == fault


def test_every_fault_has_words_of_its_own():
    assert len({error_words(fault) for fault in Fault}) == len(Fault)
    assert "down or restarting" in error_words(Fault.SERVER_DOWN)


def test_a_player_who_was_connected_keeps_reconnecting_through_a_proxys_errors(monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.client.link.RETRY_SECONDS", (0,))
    statuses = [None, 502, 503, None]

    def proxy(connection, _request):
        return (status := statuses.pop(0)) and connection.respond(status, "down")

    def handler(connection):
        greet(connection)
        if not statuses:
            with suppress(ConnectionClosed):
                connection.recv()

    with (
        stand_in(handler, process_request=proxy) as address,
        closing(Link(address, [], lambda: None)) as link,
    ):
        until(lambda: link.inbox or (link.is_up and not statuses))
        assert not link.inbox


def test_messages_sent_just_before_closing_arrive_in_order():
    received, sent = [], [Start()] * 20 + [Leave()]

    def handler(connection):
        greet(connection)
        received.extend([*map(protocol.read_client, connection), connection.close_code])

    with stand_in(handler) as address:
        link = Link(address, [], lambda: None)
        until(lambda: link.is_up)
        for message in sent:
            link.send(message)
        link.close()
        until(lambda: received and not link.is_up)
    assert received == [*sent, 1000]
