"""Stand-ins for the network and the bot process, which run in the caller's process and on its clock.

With them a seeded run repeats exactly, and no socket is opened whatever address is typed.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from argon2 import PasswordHasher

from lastcard_gui import worker
from lastcard_gui.bots.process import BotProcess, BotTask
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.protocol import FromClient, FromServer, ServerReader, read_client, write
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.server import Server
from lastcard_gui.net.server.store import Store

LOOPBACK = Address("127.0.0.1", 1, False)


class Network:
    def __init__(self) -> None:
        self.now = 1.8e9
        self.server = Server(Store(None), Limits(), self.now)
        self.arrival_time: Callable[[], float] = lambda: 0  # what a client's clock says when a message comes

    def advance(self, seconds: float) -> None:
        self.now += seconds
        # Waiting for the hashing thread makes a sign-in finish at the same step in every run.
        for sign_in in self.server._accounts._pending:
            sign_in.hashing.result()
        self.server.tick(self.now)


class Link:
    is_up, features = True, FEATURES

    def __init__(self, network: Network, greetings: list[FromClient]) -> None:
        self._network, self.greetings = network, greetings
        self.inbox: deque[tuple[FromServer, float]] = deque()
        reader = ServerReader()

        def receive(message: FromServer) -> None:
            self.inbox.append((reader.read(write(message)), network.arrival_time()))

        self._guest = Guest(LOOPBACK.host, receive, FEATURES)
        for message in greetings:
            self.send(message)

    def send(self, message: FromClient) -> None:
        self._network.server.handle(self._guest, read_client(write(message)), self._network.now)

    def close(self) -> None:
        self._network.server.disconnect(self._guest, self._network.now)


class Hosting:
    address, addresses_for_friends = LOOPBACK, (LOOPBACK, LOOPBACK)
    connections, is_running = 0, True

    def __init__(self, interface: str, library: object, needs_file: bool) -> None:
        self.interface = interface

    def stop(self) -> None: ...

    def wait_until_stopped(self) -> None: ...


class ServerThread(Hosting):
    """A games night's sockets, which are never opened. A stand-in phone calls the night directly."""

    port, pages_served = LOOPBACK.port, 0

    def __init__(self, *_arguments: object) -> None: ...


def _run_job_now(_bot_process: BotProcess, job: worker.Job, _answer_type: type) -> BotTask[object]:
    task = BotTask[object](list(worker.work(job)), Future())
    task.finished.set_result(True)
    return task


@contextmanager
def standing_in(choose: Callable[[str], str]) -> Iterator[Network]:
    """Patch the stand-ins in.

    `choose` picks the letters of table codes, and the search and the hashing of passwords are cut short.
    """
    network = Network()
    with (
        patch(
            "lastcard_gui.net.client.session.Link",
            lambda _address, greetings, _wake: Link(network, greetings),
        ),
        patch("lastcard_gui.scenes.online.home.Hosting", Hosting),
        patch("lastcard_gui.net.night.server.ServerThread", ServerThread),
        patch("secrets.choice", choose),
        patch("argon2.PasswordHasher", partial(PasswordHasher, time_cost=1, memory_cost=8, parallelism=1)),
        patch.object(BotProcess, "ask", _run_job_now),
        patch.multiple("lastcard_gui.bots.expert", PLAYOUTS=4, PLAYOUTS_FOR_CHIPS=4),
        patch("lastcard_gui.bots.search.BATCH", 1),
    ):
        yield network
