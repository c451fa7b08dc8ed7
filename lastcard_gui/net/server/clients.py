"""The two kinds of client, the game and the web page, as one socket reads from them and writes to them."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from .. import protocol
from ..browser import messages
from ..browser.session import BrowserSession
from ..features import OWN_GAMES, Features
from ..protocol import FromClient, FromServer, TermsRequest

Handle = Callable[[FromClient], None]
Delivery = Callable[[Handle], None]  # passes on the requests that one message makes


class TooLarge(Exception):
    pass


class GameClient:
    def __init__(self, write: Callable[[bytes], None], features: Features, most_bytes: int) -> None:
        self._write, self._features, self._most_bytes = write, features, most_bytes

    def tell(self, message: FromServer) -> None:
        self._write(protocol.write(message))

    def read(self, data: bytes) -> Delivery:
        message = self.decode(data)
        return lambda handle: handle(message)

    def decode(self, data: bytes) -> FromClient:
        """Raises one of `protocol.MALFORMED`, or TooLarge unless the excess is a game's file."""
        if len(data) <= self._most_bytes:
            return protocol.read_client(data)
        if OWN_GAMES in self._features:
            with suppress(*protocol.MALFORMED):
                if self._is_large_only_for_its_file(message := protocol.read_client(data)):
                    return message
        raise TooLarge

    def _is_large_only_for_its_file(self, message: FromClient) -> bool:
        if not (isinstance(message, TermsRequest) and message.terms.is_own_game):
            return False
        file_bytes = len(msgspec.json.encode(message.terms.game_file))
        return len(protocol.write(message)) - file_bytes <= self._most_bytes


class PageClient:
    def __init__(
        self, write: Callable[[bytes], None], language: str, opens_tables: bool, most_bytes: int
    ) -> None:
        self._most_bytes = most_bytes
        self._session = BrowserSession(language, lambda message: write(messages.write(message)), opens_tables)

    def tell(self, message: FromServer) -> None:
        self._session.tell(message)

    def read(self, data: bytes) -> Delivery:
        """Raises one of `protocol.MALFORMED`, or TooLarge."""
        if len(data) > self._most_bytes:
            raise TooLarge
        message = messages.read_page(data)
        return lambda handle: self._session.receive(message, handle)
