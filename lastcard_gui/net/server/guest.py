"""One connection to the server."""

from collections.abc import Callable

from ...host.record import Setup
from ...tournaments.tournament import Terms
from ..features import Features
from ..protocol import Denial, DenialReason, FromServer, OwnGame


class Guest:
    def __init__(self, address: str, send: Callable[[FromServer], None], features: Features) -> None:
        self.address = address
        self.send = send
        self.features = features  # that both their client and this server have
        self.room_code: str | None = None  # of the table at which they sit
        self.account: str | None = None  # the name under which they have signed in
        self.face = ""  # the one that they chose, as of their latest request for a seat or to sign in
        self.is_connected = True
        self.records_sent: set[str] = set()  # the ids of those games
        self._games_sent: set[str] = set()

    def require(self, features: Features) -> None:
        if not features <= self.features:
            raise Denial(DenialReason.VERSION)

    def send_game_once(self, terms: Terms | Setup) -> None:
        """Send the file of an own game, unless this connection has had it."""
        if terms.game_file and terms.game not in self._games_sent:
            self._games_sent.add(terms.game)
            self.send(OwnGame(terms.game, terms.game_file))
