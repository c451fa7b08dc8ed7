"""The commands for a server's operator: `lastcard serve` and `lastcard reset-password`."""

import argparse
import gc
import getpass
import logging
import secrets
import signal
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NoReturn

from ...storage.database_errors import is_locked
from ...storage.files import printable_path, reason
from ...storage.folders import data_folder
from ...text.names import clean_name
from ...typed_text import printable
from ..addresses import CODE_LETTERS, Address, is_loopback, own_addresses
from ..certificates import RenewingContext
from ..protocol import LONGEST_PASSWORD, PORT, SHORTEST_PASSWORD
from .accounts import find_account, hash_password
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
    data = _database_path(args)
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
        print(
            f"lastcard: cannot use {data}: {'another server has it' if is_locked(error) else reason(error)}",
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


def reset_password(args: argparse.Namespace, refuse: Callable[[str], NoReturn]) -> int:
    """The password is never an argument, which other users and the shell's history could see."""
    data = _database_path(args)
    try:
        if not data.is_file():
            refuse(f"there is no database at {data}; give --data as you do for the server")
        with closing(Store(data, for_operator=True)) as store:
            if not (account := find_account(store, clean_name(args.name))):
                refuse(f"nobody is registered as {args.name!r} in {data}")
            name, _old_hash = account
            typed = _ask_for_password(name, refuse)
            password = typed or _random_password()
            store.reset_password(name, hash_password(password))
            store.commit()
    except (sqlite3.Error, OSError) as error:
        advice = "; if that is an older server, stop it first" if is_locked(error) else ""
        print(f"lastcard: cannot use {printable_path(data)}: {reason(error)}{advice}", file=sys.stderr)
        return 1
    print(f"The password of {name} has been reset, and they are signed out everywhere.")
    if not typed:
        print(f"The new password is {password}")
    return 0


def _database_path(args: argparse.Namespace) -> Path:
    return Path(args.data or data_folder() / "server.sqlite")


def _ask_for_password(name: str, refuse: Callable[[str], NoReturn]) -> str:
    """Asks twice at a terminal, and otherwise reads a line of standard input. It may be empty."""
    try:
        if sys.stdin and sys.stdin.isatty():
            password = getpass.getpass(f"New password for {name} (or press Enter for a random one): ")
            if password and getpass.getpass("The same again: ") != password:
                refuse("the two passwords differ, so nothing was changed")
        else:
            password = sys.stdin.readline().rstrip("\r\n") if sys.stdin else ""
    except (EOFError, UnicodeError):
        refuse("the password could not be read, so nothing was changed")
    if password and not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        refuse(f"a password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")
    if printable(password) != password:
        refuse("the password has a character that cannot be typed in the game")
    return password


def _random_password() -> str:
    """Three groups of four letters and digits, which are easy to read out."""
    return "-".join("".join(secrets.choice(CODE_LETTERS.lower()) for _ in range(4)) for _ in range(3))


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
