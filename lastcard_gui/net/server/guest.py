"""One connection to the server."""

from collections import deque
from collections.abc import Callable

from ...host.record import Setup
from ...tournaments.tournament import Terms
from ..features import CLUBS, PAGE, Features
from ..protocol import Denial, DenialReason, Denied, FromServer, OwnGame

MOST_REMEMBERED = 64  # of the files and records that a connection has had; any older one is sent again

_WITHOUT_CLUBS = {
    DenialReason.REMOVED_FROM_EVENT: DenialReason.TABLE_CLOSED,
    DenialReason.MATCH_AWARDED: DenialReason.TABLE_CLOSED,
    DenialReason.BARRED: DenialReason.LEAGUE_CLOSED,
    DenialReason.PASSWORD_CHANGED: DenialReason.WRONG_PASSWORD,
}


class Guest:
    def __init__(self, address: str, send: Callable[[FromServer], None], features: Features) -> None:
        self.address = address
        self.send = send
        self.features = features  # that both their client and this server have
        self.room_code: str | None = None  # of the table at which they sit
        self.account: str | None = None  # the name under which they have signed in
        self.face = ""  # the one that they chose, as of their latest request for a seat or to sign in
        self.is_connected = True
        self.records_sent = deque[str](maxlen=MOST_REMEMBERED)  # the ids of those games
        # A page's files are held in the server's own memory, so it keeps only the latest.
        self._games_sent = deque[str](maxlen=1 if PAGE in features else MOST_REMEMBERED)

    def require(self, features: Features) -> None:
        if not features <= self.features:
            raise Denial(DenialReason.VERSION)

    def deny(self, why: DenialReason) -> None:
        """A client that does not know the reason is sent the nearest that it does."""
        self.send(Denied(why if CLUBS in self.features else _WITHOUT_CLUBS.get(why, why)))

    def send_game_once(self, terms: Terms | Setup) -> None:
        """Send the file of an own game, unless this connection still has it."""
        if terms.game_file and terms.game not in self._games_sent:
            self._games_sent.append(terms.game)
            self.send(OwnGame(terms.game, terms.game_file))
