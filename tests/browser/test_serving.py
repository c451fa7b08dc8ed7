"""The page in a browser, by each way that it can be served."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import trustme
from playwright.sync_api import expect

from tests.browser.site import HOST, Site
from tests.net.sockets import served


@contextmanager
def proxied(address, prefix):
    """Like the manual's nginx, it takes the prefix off each path and replaces `Host`. It serves no other."""

    def copy(read, target):
        with suppress(OSError):
            while data := read(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Proxy(socketserver.StreamRequestHandler):
        def handle(self):
            lines = []
            while line := self.rfile.readline().strip():
                lines.append("Host: upstream" if line.startswith(b"Host:") else line.decode())
            if lines and f" {prefix}/" in lines[0]:
                head = (lines[0].replace(prefix, "", 1), *lines[1:], "X-Forwarded-For: 192.0.2.1", "", "")
                with socket.create_connection((address.host, address.port)) as upstream:
                    upstream.sendall("\r\n".join(head).encode())
                    threading.Thread(target=copy, args=(self.connection.recv, upstream), daemon=True).start()
                    copy(upstream.recv, self.connection)

    class Server(socketserver.ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 64

    with Server(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.05,)).start()
        try:
            yield Site(address._replace(port=proxy.server_address[1], path=prefix))
        finally:
            proxy.shutdown()


def practise(phone):
    phone.get_by_role("button", name="Practise").tap()
    phone.get_by_role("button", name="Deal the cards").tap()
    expect(phone.locator(".hand .held").first).to_be_visible()


def test_a_game_is_dealt_under_a_proxys_path_and_its_link_works_with_a_slash_after_it(phone):
    with served("--behind-proxy") as (_server, address), proxied(address, "/cards/1") as site:
        phone.goto(site.url())
        practise(phone)
        expect(phone).to_have_url(re.compile(re.escape(site.url()) + r"[A-Z2-9]{6}$"))
        phone.goto(f"{(link := phone.url)}/")
        expect(phone.locator(".hand .held").first).to_be_visible()
        assert phone.url == link
        phone.close()


def test_a_game_is_dealt_under_tls(phone, tmp_path):
    trustme.CA().issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with served("--cert", tmp_path / "server.pem") as (_server, address):
        phone.goto(Site(address).url())
        practise(phone)
        phone.close()


def test_the_page_loads_only_its_own_servers_files_and_needs_no_secure_context(site, phone):
    urls = []
    phone.on("request", lambda request: urls.append(request.url))
    phone.on("websocket", lambda connection: urls.append(connection.url))
    phone.goto(site.url())
    practise(phone)
    assert {(urlsplit(url).netloc, urlsplit(url).query) for url in urls} == {
        (urlsplit(site.url()).netloc, "")
    }
    assert not phone.evaluate("isSecureContext")


def test_the_policy_keeps_text_from_becoming_markup_and_a_breach_is_noticed(site, phone, page_errors):
    phone.goto(site.url())
    write = "() => { try { document.body.innerHTML = '<b>bold</b>' } catch (error) { return error.name } }"
    with phone.expect_console_message(lambda message: "TrustedHTML" in message.text):
        assert phone.evaluate(write) == "TypeError"
    assert len(page_errors) == 1
    page_errors.clear()


def test_the_pages_own_words_are_in_the_phones_language(site, new_phone):
    phone = new_phone(locale="es-AR")
    phone.goto(site.url())
    expect(phone.get_by_role("button", name="Unirse")).to_be_visible()
