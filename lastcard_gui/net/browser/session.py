"""One web page's connection: it words what the page's guest is sent, and turns its taps into requests."""

from collections.abc import Callable

from ..protocol import FromClient, FromServer
from .messages import FromPage, ToPage


class BrowserSession:
    def __init__(self, language: str, send: Callable[[ToPage], None], opens_tables: bool) -> None:
        """`language` is from the page's `Hello`. This sends `Welcome`, so answer that `Hello` first."""

    def tell(self, message: FromServer) -> None:
        """Pass on, in words, a message for the page's guest. This is the guest's `send`."""

    def receive(self, message: FromPage, handle: Callable[[FromClient], None]) -> None:
        """Act on a message from the page. `handle` is called at once with each request that it makes."""
