"""The `lastcard serve` command."""

import argparse
import gc
import logging
import signal
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from ...storage.files import reason
from ...storage.folders import data_folder
from ..addresses import Address, is_loopback, own_addresses
from ..certificates import RenewingContext
from ..protocol import PORT
from .limits import Limits
from .sockets import SocketServer
from .store import Store

_SPARE_FILES = 100  # file descriptors to leave for things other than connections


def serve(args: argparse.Namespace, refuse: Callable[[str], NoReturn]) -> int:
    if args.key and not args.cert:
        refuse("--key needs --cert")
    try:
        tls = RenewingContext(args.cert, args.key) if args.cert else None
    except OSError as error:
        refuse(f"cannot use the certificate {args.cert} and its key: {reason(error)}")
    connections = raise_open_file_limit(args.max_connections or Limits.connections)
    limits = Limits(args.max_tables or Limits.tables, connections)
    data = args.data or data_folder() / "server.sqlite"
    port = PORT if args.port is None else args.port
    logging.basicConfig(format="%(asctime)s %(message)s")

    def announce(port: int) -> None:
        hosts = own_addresses() if args.host == "0.0.0.0" else [args.host]
        addresses = [Address(host, port, tls is not None) for host in hosts]
        for address in addresses:
            print(f"Serving at {address.url()}", flush=True)
        for address in addresses:
            print(f"In a browser, open {address.web_link()}", flush=True)
        if not (tls or args.behind_proxy or is_loopback(args.host)):
            print(
                "Without --cert, nothing is encrypted, and players cannot sign in for tournaments.",
                flush=True,
            )

    try:
        data.parent.mkdir(parents=True, exist_ok=True)
        server = SocketServer(Store(data), limits, behind_proxy=args.behind_proxy)
        signal.signal(signal.SIGTERM, lambda *_signal: setattr(server, "stopping", True))
        # Frequent garbage collections over thousands of long-lived connections would stall every table.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        server.run_until_stopped(args.host, port, tls, announce)
    except sqlite3.Error as error:
        is_locked = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        print(
            f"lastcard: cannot use {data}: {'another server has it' if is_locked else reason(error)}",
            file=sys.stderr,
        )
        return 1
    except (OSError, UnicodeError) as error:
        print(
            f"lastcard: cannot serve at {args.host!r}, port {port}, with {data}: {reason(error)}",
            file=sys.stderr,
        )
        return 1
    return 0


def raise_open_file_limit(connections: int) -> int:
    """Try to allow this many connections to be open at once. Returns how many the system will allow."""
    if sys.platform == "win32":
        return connections
    import resource

    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + Limits.open_requests + _SPARE_FILES
    if hard_limit != resource.RLIM_INFINITY:
        wanted = min(wanted, hard_limit)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft_limit, wanted), hard_limit))
    return max(1, min(connections, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES))
