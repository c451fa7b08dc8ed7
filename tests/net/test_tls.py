import os
import socket
import ssl
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from lastcard_gui.net.certificates import client_context
from lastcard_gui.net.client.link import Fault, Link, certificate_fault
from lastcard_gui.net.client.wording import error_words
from lastcard_gui.net.protocol import Leave, SignIn
from tests.net.sockets import fetch, outcome, served, until

TODAY, DAY = datetime.now(UTC), timedelta(days=1)


@pytest.fixture
def trust(tmp_path, monkeypatch):
    def trust(pem):
        (tmp_path / "trusted.pem").write_bytes(pem)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))

    return trust


@pytest.fixture
def authority(trust):
    authority = trustme.CA()
    trust(authority.cert_pem.bytes())
    return authority


@pytest.fixture
def serve(tmp_path):
    def serve(issued):
        issued.private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
        return served("--cert", tmp_path / "server.pem")

    return serve


def test_the_page_is_served_under_tls(authority, serve):
    with serve(authority.issue_cert("127.0.0.1")) as (server, address):
        assert server.stdout.readline().split()[-1] == f"https://127.0.0.1:{address.port}/"
        assert fetch(address, "/static/cards/french.svg").body.endswith(b"</svg>\n")


def handshake(address):
    raw = socket.create_connection((address.host, address.port), 30)
    return client_context().wrap_socket(raw, server_hostname=address.host)


def presented(address):
    with handshake(address) as connection:
        return ssl.DER_cert_to_PEM_cert(connection.getpeercert(binary_form=True)).encode()


@pytest.mark.slow
def test_a_renewal_is_used_once_it_is_whole_and_each_bad_state_is_reported_once(authority, tmp_path):
    old, new = authority.issue_cert("127.0.0.1"), authority.issue_cert("127.0.0.1")
    old_pem, new_pem = old.cert_chain_pems[0].bytes(), new.cert_chain_pems[0].bytes()
    encrypted_key = serialization.load_pem_private_key(new.private_key_pem.bytes(), None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"secret"),
    )
    certificate, key = tmp_path / "chain.pem", tmp_path / "key.pem"
    certificate.write_bytes(old_pem)
    key.write_bytes(old.private_key_pem.bytes())
    bad_changes = [
        certificate.unlink,
        lambda: certificate.write_bytes(new_pem[:200]),
        lambda: certificate.write_bytes(new_pem),  # the key is still the old one
        lambda: key.write_bytes(encrypted_key),
    ]
    with served("--cert", certificate, "--key", key) as (server, address):
        with closing(Link(address, [], lambda: None)) as seated:
            until(lambda: seated.is_up)
            for change in bad_changes:
                change()
                assert [presented(address), presented(address)] == [old_pem] * 2
            key.write_bytes(new.private_key_pem.bytes())
            assert [presented(address), presented(address)] == [new_pem] * 2
            assert seated.is_up
        server.kill()
        log = server.stdout.read().splitlines()[1:]  # after its web address
    assert ["the old one stays in use" in line for line in log] == [True] * len(bad_changes) + [False]
    assert "now using" in log[-1]


@pytest.mark.slow
def test_the_client_uses_its_tls_connection_from_one_thread_only(authority, serve, monkeypatch):
    """OpenSSL loses data if a read and a write overlap, which is too rare to test for directly."""
    threads = set()

    def record(kind, name):
        method = getattr(kind, name)

        def recorded(self, *args):
            threads.add(threading.current_thread())
            return method(self, *args)

        monkeypatch.setattr(kind, name, recorded)

    for kind, writing in ((ssl.SSLSocket, "send"), (ssl.SSLObject, "write")):
        record(kind, "read")
        record(kind, writing)
    with serve(authority.issue_cert("127.0.0.1")) as (_server, address):
        link = Link(address, [SignIn("Ana", "open sesame", is_new=True)], lambda: None)
        until(lambda: link.inbox)
        link.send(Leave())
        link.close()
        until(lambda: not link.is_up)
    assert [thread.name for thread in threads] == ["link"]


def test_the_server_sends_no_session_tickets(authority, serve):
    with serve(authority.issue_cert("127.0.0.1")) as (_server, address), handshake(address) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert connection.recv(4) == b"HTTP"  # any tickets would have come before this
        assert not connection.session.has_ticket


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "dates", "fault", "advice"),
    [
        ("example.org", {}, Fault.CERTIFICATE_NAME, "different name"),
        ("127.0.0.1", {"not_after": TODAY - DAY}, Fault.CERTIFICATE_DATES, "renew"),
        ("127.0.0.1", {"not_before": TODAY + DAY}, Fault.CERTIFICATE_DATES, "computer’s date"),
    ],
)
def test_a_refused_certificate_is_explained(authority, serve, name, dates, fault, advice):
    with serve(authority.issue_cert(name, **dates)) as (_server, address):
        assert outcome(address) == fault
    assert advice in error_words(fault)


@pytest.mark.slow
def test_an_unknown_authority_is_explained_whichever_list_is_used(authority, serve, monkeypatch):
    with serve(trustme.CA().issue_cert("127.0.0.1")) as (_server, address):
        assert outcome(address) == Fault.CERTIFICATE_AUTHORITY
        monkeypatch.delenv("SSL_CERT_FILE")
        assert outcome(address) == Fault.CERTIFICATE_AUTHORITY
    assert "SSL_CERT_FILE" in error_words(Fault.CERTIFICATE_AUTHORITY)


def test_an_unusable_file_of_authorities_is_not_blamed_on_the_server(authority, serve, trust):
    with serve(authority.issue_cert("127.0.0.1")) as (_server, address):
        trust(b"not a certificate")
        assert outcome(address) == Fault.AUTHORITIES_FILE
        os.environ["SSL_CERT_FILE"] += ".missing"
        assert outcome(address) == Fault.AUTHORITIES_FILE


@pytest.mark.parametrize(
    ("code", "fault"),
    [(0x800B0101, Fault.CERTIFICATE_DATES), (-67602, Fault.CERTIFICATE_NAME), (23, Fault.CERTIFICATE)],
    ids=["expired on Windows", "wrong name on macOS", "revoked"],
)
def test_the_codes_of_other_systems_are_understood(code, fault):
    error = ssl.SSLCertVerificationError()
    error.verify_code = code
    assert certificate_fault(error) == fault


@pytest.mark.slow
def test_a_home_made_authority_works_on_every_python(trust, serve):
    """Like one from `openssl req -x509`, it has no key usage, which Python 3.13 requires by default."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Home")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, TODAY - DAY, TODAY + DAY)
        .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .sign(key, hashes.SHA256())
        .public_bytes(serialization.Encoding.PEM)
    )
    key_pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    trust(certificate)
    with serve(trustme.CA.from_pem(certificate, key_pem).issue_cert("127.0.0.1")) as (_server, address):
        assert outcome(address) == "up"


@pytest.mark.slow
def test_a_certificate_that_is_not_a_root_can_be_trusted_on_every_python(trust, serve):
    """By default, Python before 3.13 requires a root."""
    intermediate = trustme.CA().create_child_ca()
    issued = intermediate.issue_cert("127.0.0.1")
    with serve(issued) as (_server, address):
        for trusted in (intermediate.cert_pem, issued.cert_chain_pems[0]):
            trust(trusted.bytes())
            assert outcome(address) == "up"
