"""The web page's files, and the limits on plain HTTP."""

import gzip
import json
import re
import socket
from contextlib import ExitStack, contextmanager
from queue import Queue
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from lastcard_gui.net import protocol
from lastcard_gui.net.features import PAGE
from lastcard_gui.net.protocol import Emoted, Hello, Leave
from lastcard_gui.net.server import page_files
from lastcard_gui.net.server.limits import HOME_LIMITS, Limits
from lastcard_gui.net.server.page_files import WEB, page_file, sources
from lastcard_gui.net.server.sockets import Listener
from tests.net.sockets import fetch, listening, outcome, served

INDEX = page_file("").content


@contextmanager
def serving(limits=HOME_LIMITS, **options):
    """A listener whose handler only puts each guest who speaks in `guests`."""
    guests = Queue()
    handler = SimpleNamespace(
        handle=lambda guest, _message, _now: guests.put(guest),
        disconnect=lambda *_: None,
        tick=lambda _now: None,
    )
    with listening(lambda: Listener(handler, limits, **options)) as server:
        server.guests = guests
        yield server


@pytest.fixture(scope="module")
def address():
    with serving() as server:
        yield server.address


@pytest.fixture
def from_afar(monkeypatch):
    """Makes the limits on one address apply to loopback."""
    monkeypatch.setattr("lastcard_gui.net.server.http_requests.is_loopback", lambda _address: False)


def idle_connection(address):
    return socket.create_connection((address.host, address.port), 5)


def is_cut_off(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


@contextmanager
def greeted(address, features=(), **options):
    with connect(address.url("ws"), proxy=None, **options) as line:
        line.send(protocol.write(Hello(protocol.VERSION, features)), text=True)
        line.features = protocol.read_server(line.recv(30)).features
        yield line


@pytest.mark.parametrize("path", ["/", "/ABC234", "/abc234?from=chat", "//ABC234"])
def test_the_page_comes_with_a_strict_policy(address, path):
    response = fetch(address, path)
    policy = response.headers["Content-Security-Policy"]
    assert (response.status, response.body) == (200, INDEX)
    assert {"default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"} <= {*policy.split("; ")}
    assert not re.search(r"unsafe|\*|:", policy)
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.headers["Referrer-Policy"] == "no-referrer"


def test_every_file_of_the_page_is_served_and_every_file_that_it_names_exists(address):
    files = [path for path in WEB.rglob("[!.]*") if path.is_file() and path.name != "index.html"]
    for path in files:
        assert fetch(address, f"/static/{path.relative_to(WEB).as_posix()}").body == path.read_bytes()
    named = re.findall(r'(?:href|src)="([^"]*)"', INDEX.decode())
    assert {fetch(address, f"/{path}").status for path in named} == {200}


def main_script():
    return re.search(r'<script [^>]*src="([^"]*)"', page_file("").content.decode())[1]


def test_a_browser_may_keep_the_code_for_good_since_any_change_gives_it_new_urls(
    address, monkeypatch, tmp_path
):
    def forget_version():
        page_files._index.cache_clear()
        page_files._versioned_folder.cache_clear()

    old = main_script()
    assert "immutable" in fetch(address, f"/{old}").headers["Cache-Control"]
    assert fetch(address, "/").headers["Cache-Control"] == "no-cache"
    (tmp_path / "dom.js").write_text("export {};")
    monkeypatch.setitem(sources(), "static/dom.js", tmp_path / "dom.js")
    forget_version()
    try:
        assert main_script() != old
        assert fetch(address, f"/{old}").headers["Cache-Control"] == "no-cache"
    finally:
        forget_version()


@pytest.mark.parametrize(
    "path",
    [
        "/static/",
        "/static/table",
        "/static/index.html",
        "/static/../cli.py",
        "/static/%2e%2e/cli.py",
        "/static/..\\cli.py",
        "/static/icons/../cards/pips.json",
        "/static/words/../../server.sqlite.json",
        "/ABC234/static/base.css",
    ],
)
def test_nothing_else_is_served(address, path):
    response = fetch(address, path)
    assert (response.status, response.body) == (404, b"Not Found\n")


@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE", "OPTIONS", "TRACE"])
def test_only_get_and_head_are_allowed(address, method):
    response = fetch(address, "/", method=method)
    assert (response.status, response.headers["Allow"]) == (405, "GET, HEAD")


def test_head_is_answered_without_the_body(address):
    with idle_connection(address) as connection, connection.makefile("rb") as answer:
        connection.sendall(b"HEAD / HTTP/1.0\r\n\r\n")
        assert answer.read().endswith(f"Content-Length: {len(INDEX)}\r\n\r\n".encode())


def test_a_file_is_compressed_if_that_is_accepted_and_not_sent_again_while_it_is_the_same(address):
    packed = fetch(address, "/", {"Accept-Encoding": "deflate, gzip;q=0.5"})
    assert (packed.headers["Content-Encoding"], gzip.decompress(packed.body)) == ("gzip", INDEX)
    assert fetch(address, "/", {"Accept-Encoding": "gzip;q=0, br"}).body == INDEX
    cached = {"If-None-Match": packed.headers["ETag"]}
    assert (fetch(address, "/", cached).status, fetch(address, "/static/base.css", cached).status) == (
        304,
        200,
    )


def test_redirections_are_relative_so_that_they_work_under_a_proxys_path():
    with serving(front_code="XYZ234") as server:
        assert fetch(server.address, "/ABC234/").headers["Location"] == "../ABC234"
        assert fetch(server.address, "/").headers["Location"] == "XYZ234"


def test_it_counts_loads_of_the_page_but_not_of_its_files():
    with serving() as server:
        fetch(server.address, "/static/base.css")
        assert server.pages_served == 0
        fetch(server.address, "/ABC234")
        assert server.pages_served == 1


@pytest.mark.parametrize(("tag", "language"), [("es", "es"), ("ES-ar", "es"), ("en-NZ", "en"), ("mi", "en")])
def test_words_come_in_the_nearest_language(address, tag, language):
    assert json.loads(fetch(address, f"/static/words/{tag}.json").body)["language"] == language


def test_requests_are_limited_for_each_address_behind_a_proxy():
    with serving(Limits(requests=(2, 0.001)), behind_proxy=True) as server:
        senders = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]
        statuses = [fetch(server.address, "/", {"X-Forwarded-For": each}).status for each in senders]
        assert statuses == [200, 200, 429, 200]


def test_one_address_can_hold_only_so_many_requests_open_and_websockets_are_not_among_them(from_afar):
    with serving(Limits(open_requests_per_address=2)) as server, ExitStack() as stack:
        for _player in range(3):
            stack.enter_context(greeted(server.address))
        first, _second, third = (stack.enter_context(idle_connection(server.address)) for _ in range(3))
        assert is_cut_off(third)
        first.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert first.recv(12) == b"HTTP/1.1 200"


def test_idle_connections_make_way_for_a_visitor():
    with serving(Limits(open_requests=2)) as server, ExitStack() as stack:
        oldest, _next = (stack.enter_context(idle_connection(server.address)) for _ in range(2))
        assert fetch(server.address, "/").status == 200
        assert is_cut_off(oldest)


def test_a_request_that_never_ends_is_cut_off():
    with serving(Limits(request_seconds=0.1)) as server, idle_connection(server.address) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost:")
        assert is_cut_off(connection)


def test_a_request_with_too_much_in_its_headers_is_cut_off(address):
    with idle_connection(address) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\n" + (b"Cookie: " + b"x" * 4096 + b"\r\n") * 8)
        assert is_cut_off(connection)


def test_a_server_stops_without_waiting_for_an_idle_connection():
    with serving(Limits(request_seconds=30)) as server, idle_connection(server.address) as connection:
        fetch(server.address, "/")
        server.stop()
        assert is_cut_off(connection)


@pytest.mark.slow
def test_eight_phones_at_one_address_can_all_load_the_page_at_once_and_then_reload_it(from_afar):
    phones, connections_each = 8, 6
    paths = [path for path in sources() if "/faces/" not in path or path.endswith("calm.svg")]
    with serving() as server:
        wanted = paths * phones * 2
        while wanted:
            batch, wanted = wanted[: phones * connections_each], wanted[phones * connections_each :]
            with ExitStack() as stack:
                lines = [stack.enter_context(idle_connection(server.address)) for _path in batch]
                for line, path in zip(lines, batch, strict=True):
                    line.sendall(f"HEAD /{path} HTTP/1.1\r\n\r\n".encode())
                assert {line.recv(4096)[:12] for line in lines} == {b"HTTP/1.1 200"}


@pytest.mark.parametrize(
    ("origin", "headers", "is_allowed"),
    [
        (None, {}, True),
        ("http://{own}", {}, True),
        ("http://127.0.0.1:1", {}, False),
        ("https://elsewhere.test", {}, False),
        ("null", {}, False),
        ("https://cards.test", {"X-Forwarded-For": "192.0.2.1"}, True),
        ("https://cards.test:8443", {"X-Forwarded-Host": "Cards.test"}, True),
        ("https://elsewhere.test", {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Host": "cards.test"}, False),
    ],
)
def test_another_sites_page_cannot_open_a_socket(address, origin, headers, is_allowed):
    origin = origin and origin.format(own=f"{address.host}:{address.port}")
    try:
        with greeted(address, origin=origin, additional_headers=headers):
            status = 101
    except InvalidStatus as error:
        status = error.response.status_code
    assert status == (101 if is_allowed else 403)


def test_another_thread_can_send_to_a_guest_until_the_server_has_stopped_and_harmlessly_after():
    with serving() as server, greeted(server.address) as line:
        line.send(protocol.write(Leave()), text=True)
        guest, said = server.guests.get(timeout=30), [Emoted(seat, "hello") for seat in range(50)]
        for message in said:
            guest.send(message)
        server.stop()
        assert [protocol.read_server(data) for data in line] == said
    guest.send(said[0])


def test_a_page_is_welcomed_and_is_told_in_words_why_it_is_cut_off(address):
    with greeted(address, (PAGE,)) as line:
        assert (line.features, json.loads(line.recv(30))["type"]) == ((PAGE,), "Welcome")
        line.send(protocol.write(protocol.SignIn("Ada", "a password")), text=True)
        assert [json.loads(data)["type"] for data in line] == ["Problem"]


def test_a_page_cannot_send_a_large_message(address):
    with greeted(address, (PAGE,)) as line, pytest.raises(ConnectionClosed, match="1009"):
        line.send(" " * (HOME_LIMITS.message_bytes + 1))
        list(line)


def test_serve_prints_a_web_address_and_logs_nothing_of_what_is_asked_for():
    with served() as (server, address):
        assert server.stdout.readline() == f"In a browser, open http://127.0.0.1:{address.port}/\n"
        assert [fetch(address, path).status for path in ("/ABC234", "/no/such?secret")] == [200, 404]
        assert outcome(address) == "up"
        server.terminate()
        assert server.stdout.read() == ""
