"""TLS certificates: loading the server's, and verifying it in the client."""

import logging
import os
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any

import truststore

from ..storage.files import reason


class RenewingContext(ssl.SSLContext):
    """A context for an asyncio server, which loads its certificate again when the files change."""

    def __new__(cls, _certificate: Path, _key: Path | None) -> "RenewingContext":
        return super().__new__(cls, ssl.PROTOCOL_TLS_SERVER)

    def __init__(self, certificate: Path, key: Path | None) -> None:
        """Raises OSError if the files cannot be used."""
        self._certificate, self._key = certificate, key
        self._last_tried = self._read_files()
        self._current = self._load(password=None)

    def wrap_bio(self, *args: Any, **kwargs: Any) -> ssl.SSLObject:
        """asyncio calls this for each new connection."""
        self._renew()
        return self._current.wrap_bio(*args, **kwargs)

    def _renew(self) -> None:
        contents = self._read_files()
        if contents == self._last_tried:
            return
        self._last_tried = contents
        log = logging.getLogger(__name__)
        try:
            # Without a password, OpenSSL would stop the whole server to ask for an encrypted key's.
            self._current = self._load(password=lambda: b"")
        except OSError as error:
            log.warning(
                "cannot use the changed certificate %s and its key, so the old one stays in use: %s",
                self._certificate,
                reason(error),
            )
        else:
            log.warning("now using the changed certificate %s", self._certificate)

    def _load(self, password: Callable[[], bytes] | None) -> ssl.SSLContext:
        # A failed load can leave a context with a certificate and no key, so each load gets a new one.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._certificate, self._key, password)
        # The game never resumes a session, and older versions can fail to connect if sent a ticket.
        context.num_tickets = 0
        return context

    def _read_files(self) -> list[bytes | None]:
        return [_contents(path) for path in (self._certificate, self._key) if path]


def _contents(path: Path) -> bytes | None:
    try:
        # A pipe can be read only once, and OpenSSL needs that read.
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


def client_context() -> ssl.SSLContext:
    """Trusts the system's authorities, or those in SSL_CERT_FILE. Raises OSError if that file is unusable."""
    authorities = os.environ.get("SSL_CERT_FILE")
    if not authorities:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # `ssl.create_default_context` is avoided because its rules depend on the version of Python. From 3.13
    # it refuses many home-made authorities, and accepts a trusted certificate that is not a root.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.load_verify_locations(authorities)
    return context
