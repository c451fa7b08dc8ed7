"""An event loop for a server, which goes on accepting connections on Windows."""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

ACCEPT_RETRY_SECONDS = 1

_ERROR_NETNAME_DELETED = 64  # Windows reports a reset with this code, which is no ConnectionError in Python
_Accepted = TypeVar("_Accepted")


def run(server: Coroutine[Any, Any, None]) -> None:
    """Like `asyncio.run`, whose own event loop is unreliable on Windows."""
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.get_loop().set_exception_handler(_log_unless_disconnect)
        runner.run(server)


async def accept_with_retries(
    accept: Callable[[socket.socket], Awaitable[_Accepted]], listener: socket.socket
) -> _Accepted:
    """Returns the next connection. It fails only once the listener has been closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            # Any other error, such as a lack of memory, would probably recur if we tried again at once.
            if _is_disconnect(error):
                await asyncio.sleep(0)
            else:
                logging.getLogger(__name__).warning("a connection could not be accepted: %s", error)
                await asyncio.sleep(ACCEPT_RETRY_SECONDS)


def _is_disconnect(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED


def _log_unless_disconnect(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio logs a traceback when a client resets, so anyone could fill the log."""
    if not _is_disconnect(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        """asyncio closes the listening socket if one accept fails, as it does when a client resets.

        See https://github.com/python/cpython/issues/93821. The selector loop does not have that bug,
        but on Windows it crashes with more than 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_with_retries(super().accept, listener))

    def _new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_RetryingProactor())

else:
    _new_loop = asyncio.new_event_loop
