"""The window's connections, which outlast any one scene."""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import pygame

if TYPE_CHECKING:  # importing the network's libraries would slow every start, online or not
    from ..net.client.session import ClientSession
    from ..net.night.server import NightServer
    from ..net.server.hosting import Hosting

_WAKE = pygame.event.custom_type()
_woken = threading.Event()


class SignedIn(Protocol):
    """A player's sign-in to a server's tournaments, which lasts while they use other screens."""

    session: "ClientSession"

    def open(self) -> None:
        """Show the server's tournaments."""

    def update(self) -> None:
        """Tell the player any news."""


class Online:
    def __init__(self) -> None:
        self.session: ClientSession | None = None  # the one that the screen is showing
        self.account: SignedIn | None = None
        self.hosting: Hosting | None = None  # lasts until the window closes, so that friends can play on
        self.night: NightServer | None = None

    @property
    def has_guests(self) -> bool:
        """True if anyone but this window is connected to its server."""
        if self.night and any(person.phone for person in self.night.night.party.people):
            return True
        own_connections = 1 if self.session and self.session.is_hosted else 0
        return self.hosting is not None and self.hosting.connections > own_connections

    def update(self) -> None:
        """Called in every frame, since a games night's phones and a waiting rival matter behind any scene."""
        if self.account:
            self.account.update()
        if self.night:
            self.night.poll()

    def end_session(self) -> None:
        """Leave any online table, and close any games night. A player who has signed in stays so."""
        if self.session and self.account and self.session is self.account.session:
            self.session.release_seat()
        elif self.session:
            self.session.close()
        if self.night:
            self.night.close()
        self.session = self.night = None

    def replace_account(self, account: SignedIn | None) -> None:
        if self.account:
            self.account.session.close()
        self.account = account

    def sign_out(self) -> None:
        self.end_session()
        self.replace_account(None)

    def close(self) -> None:
        self.sign_out()
        if self.hosting:
            self.hosting.stop()


def wake() -> None:
    """Make a sleeping window check for messages. Any thread may call this."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(_WAKE))
    _woken.set()


def sleep_unless_woken(seconds: float) -> None:
    _woken.wait(seconds)
    _woken.clear()
