import json
import socket
import subprocess
from contextlib import ExitStack

import pytest
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from lastcard_gui.net import protocol
from lastcard_gui.net.addresses import Address, own_addresses, parse_invitation
from lastcard_gui.net.client.link import Fault
from lastcard_gui.net.client.wording import error_words
from lastcard_gui.net.protocol import Hello, JoinTable, NewKnockout, OpenTable, SignIn, Start
from lastcard_gui.net.server.limits import Limits, address_group
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import FROM_SOURCE, HeadlessClient, served, until

OPENING = OpenTable("Ana", Terms("checkup"), 2)


@pytest.fixture
def call(home):
    with ExitStack() as callers:

        def call(address, first):
            callers.callback((caller := HeadlessClient(address, first, home)).close)
            return caller

        yield call


def table_for_two(call, address):
    ana = call(address, OPENING)
    until(lambda: ana.lobby, ana)
    bo = call(address, JoinTable("Bo", ana.lobby.code))
    until(lambda: bo.lobby, bo)
    ana.send(Start())
    ana.is_playing = bo.is_playing = True
    return ana, bo


def replies(address, *frames, **options):
    """Send the frames. Returns the kinds of reply up to the server's hanging up, and its close code."""
    received = []
    with connect(address.url("ws"), proxy=None, **options) as connection:
        try:
            for frame in frames:
                connection.send(frame)
        except ConnectionClosed:
            pass
        try:
            while True:
                received.append(json.loads(connection.recv(20)))
        except ConnectionClosed as closed:
            return [each.get("why", each["type"]) for each in received], closed.rcvd and closed.rcvd.code


HELLO = protocol.write(Hello(protocol.VERSION)).decode()


@pytest.mark.slow
def test_a_killed_server_comes_back_with_every_acknowledged_move_and_its_tournaments(call):
    with served() as (server, address):
        ana, bo = table_for_two(call, address)
        cy = call(address, SignIn("Cy", "open sesame", is_new=True))
        until(lambda: cy.events, cy)
        cy.send(NewKnockout("points", 9))
        until(lambda: cy.events.listings and ana.update and ana.update.number >= 6, ana, bo, cy)
        server.kill()
        until(lambda: not (ana.link.is_up or bo.link.is_up), ana, bo)
    acknowledged, listed = max(ana.update.number, bo.update.number), cy.events
    ana.is_playing = bo.is_playing = False
    with served(port=address.port):
        until(lambda: ana.update.is_jump or len(ana.update.events) == 0, ana, bo)
        assert acknowledged <= ana.update.number <= acknowledged + 1
        ana.is_playing = bo.is_playing = True
        until(lambda: ana.update.result and bo.update.result and cy.events is not listed, ana, bo, cy)
    assert (ana.update.result, cy.events, ana.errors + cy.errors) == (bo.update.result, listed, [])


def test_bad_clients_are_refused_with_a_reason_and_a_game_goes_on_among_them(call):
    with served() as (_server, address):
        ana, bo = table_for_two(call, address)
        assert replies(address, '{"type": "Hello", "version": 99}') == (["Hello", "version"], 1000)
        for frame in (
            "{",
            "[]",
            b"\xff",
            '{"type": "Undo", "seat": 0}',
            "[" * 4000,
            '{"type": "Emote", "emote": "x"}',
        ):
            assert replies(address, HELLO, frame)[0] == ["Hello", "malformed"]
        assert replies(address, HELLO, " " * (Limits.message_bytes + 1))[1] == 1009
        assert replies(address, HELLO, *['{"type": "Leave"}'] * 200)[0] == ["Hello", "too_fast"]
        with socket.create_connection((address.host, address.port)) as silent:
            silent.sendall(b"GET / HT")
            until(lambda: ana.update and ana.update.result, ana, bo)


@pytest.mark.slow
def test_a_client_that_stops_reading_is_cut_off():
    """Every change to a lobby is sent to all who sit in it."""
    script = (
        "import sys; from lastcard_gui import cli; from lastcard_gui.net.server import command, limits;"
        "command.Limits = type('Limits', (limits.Limits,), {'__new__': lambda *given: limits.Limits("
        "unsent_bytes=2000, messages=(10**6, 1))}); sys.exit(cli.main())"
    )
    with (
        served(program=(FROM_SOURCE[0], "-c", script)) as (_server, address),
        connect(address.url("ws"), proxy=None) as owner,
    ):
        owner.send(HELLO), owner.recv(20), owner.send(protocol.write(OpenTable("A", Terms("colours"), 8)))
        code = json.loads(owner.recv(20))["code"]
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect((address.host, address.port))
        with connect(address.url("ws"), sock=narrow, max_queue=1, close_timeout=0) as non_reader:
            non_reader.send(HELLO), non_reader.send(protocol.write(JoinTable("B", code)))
            for _ in range(100_000):
                if [sitter["is_here"] for sitter in json.loads(owner.recv(20))["sitters"]] == [True, False]:
                    return
                owner.send('{"type": "Arrange", "seats": 8, "level": "easy"}')
    pytest.fail("it was never cut off")


@pytest.mark.slow
def test_connections_are_limited_in_all_and_for_each_address_behind_a_proxy(call):
    with served("--max-connections", 62, "--behind-proxy") as (_server, address), ExitStack() as connections:

        def first_reply(claimed):
            connection = connections.enter_context(
                connect(address.url("ws"), proxy=None, additional_headers={"X-Forwarded-For": claimed})
            )
            connection.send(HELLO)
            return json.loads(connection.recv(20))["type"]

        assert {first_reply(f"10.0.0.{number}, 192.0.2.1") for number in range(60)} == {"Hello"}
        assert replies(address, additional_headers={"X-Forwarded-For": "192.0.2.1"})[0] == [
            "too_many_connections"
        ]
        assert [first_reply("192.0.2.2"), first_reply("192.0.2.3")] == ["Hello"] * 2
        late = call(address, OPENING)
        until(lambda: late.errors, late)
        assert late.errors == [Fault.FULL]


@pytest.mark.parametrize(
    ("trusted", "name", "errors"),
    [
        (True, "127.0.0.1", []),
        (False, "127.0.0.1", [Fault.CERTIFICATE_AUTHORITY]),
        (True, "example.org", [Fault.CERTIFICATE_NAME]),
    ],
)
def test_the_client_verifies_the_servers_certificate(call, tmp_path, monkeypatch, trusted, name, errors):
    authority = trustme.CA()
    authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))
    with served("--cert", tmp_path / "server.pem") as (_server, address):
        ana = call(address, SignIn("Ana", "open sesame", is_new=True))
        until(lambda: ana.events or ana.errors, ana)
    assert (address.is_secure, ana.errors) == (True, errors)


def test_no_password_is_sent_in_clear_beyond_loopback(call, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.client.link.is_loopback", lambda host: False)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ana = call(Address("127.0.0.1", listener.getsockname()[1], False), SignIn("Ana", "open sesame"))
        until(lambda: ana.errors, ana)
        with listener.accept()[0] as connection:
            assert (connection.recv(99), ana.errors) == (b"", [Fault.UNENCRYPTED])


def test_an_old_client_is_told_to_update_and_a_missing_server_is_reported(call, monkeypatch):
    with served() as (_server, address):
        monkeypatch.setattr(protocol, "VERSION", 0)
        old = call(address, OPENING)
        until(lambda: old.errors, old)
    assert "Update your game" in error_words(old.errors[0])
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        lost = call(Address("127.0.0.1", not_listening.getsockname()[1], False), OPENING)
        until(lambda: lost.errors, lost)
    assert lost.errors == [Fault.UNREACHABLE]


@pytest.mark.slow
def test_serve_says_in_one_line_why_it_cannot(home):
    def failure(*options):
        done = subprocess.run(
            [*FROM_SOURCE, "serve", *map(str, options)], capture_output=True, text=True, timeout=60
        )
        assert (done.returncode > 0, done.stderr.count("\n")) == (True, 1)
        return done.stderr

    with served() as (_server, address):
        assert address.host == "127.0.0.1"
        assert "another server" in failure("--port", 0)
        assert f"port {address.port}" in failure("--port", address.port, "--data", home / "other")
    (home / "junk").write_text("not a database" * 99)
    assert "not a database" in failure("--port", 0, "--data", home / "junk")
    assert "certificate" in failure("--cert", home / "junk")
    assert (home / "junk").read_text() == "not a database" * 99


@pytest.mark.parametrize(
    ("typed", "server", "link"),
    [
        (" abc 234 ", "192.168.1.4", "lastcard://192.168.1.4:5278/ABC234"),
        ("abc-234", "cards.example.org", "lastcards://cards.example.org/ABC234"),
        ("ABC234", "ws://cards.example.org:81", "lastcard://cards.example.org:81/ABC234"),
        ("Join me: lastcards://example.org/cards/abc234!", "", "lastcards://example.org/cards/ABC234"),
        ("Play? http://192.168.1.4:5278/ABC234.", "", "lastcard://192.168.1.4:5278/ABC234"),
        ("(https://example.org/cards/abc234/?from=chat#top)", "", "lastcards://example.org/cards/ABC234"),
        ("https://a.org/search or <https://b.org/ABC234> https://c.org", "", "lastcards://b.org/ABC234"),
        ("https://a.org/ABC234 lastcard://b:1/xyz234", "", "lastcard://b:1/XYZ234"),
        ("http://study.local/ABC234", "", "lastcard://study.local:80/ABC234"),
        ("[::1]:9000/ABC234/", "", "lastcard://[::1]:9000/ABC234"),
    ],
)
def test_an_invitation_is_read_however_it_is_typed(typed, server, link):
    address, code = parse_invitation(typed, server)
    assert address.link(code) == link
    assert parse_invitation(address.web_link(code), "") == (address, code)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("ABC234", "needs its server"),
        ("ABC23", "six letters"),
        ("https://example.org/", "six letters"),
        ("ftp://x/ABC234", "address"),
        ("x:99999/ABC234", "address"),
        ("a b/ABC234", "address"),
    ],
)
def test_a_bad_invitation_is_explained(typed, named):
    with pytest.raises(ValueError, match=named):
        parse_invitation(typed, "")


def test_addresses_come_from_the_interfaces_without_contacting_anything(monkeypatch):
    monkeypatch.setattr("socket.socket", None)
    assert all(address.count(".") == 3 for address in own_addresses())
    assert address_group("2001:db8::1") == address_group("2001:db8::2") != address_group("2001:db8:1::1")
    assert address_group("::ffff:192.0.2.1") == "192.0.2.1"
