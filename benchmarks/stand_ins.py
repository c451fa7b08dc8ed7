"""For the monkey: a server and a search that run in its own process, on its own clock.

So a seed repeats, and whatever address it types, nothing is ever dialled or listened on.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from unittest.mock import patch

from lastcard_gui.host import worker
from lastcard_gui.host.thinker import Errand, Thinker
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.guest import Guest
from lastcard_gui.net.hall import Hall
from lastcard_gui.net.limits import Limits
from lastcard_gui.net.protocol import FromClient, FromServer, read_client, read_server, write
from lastcard_gui.net.store import Store

HERE = Address("127.0.0.1", 1, False)


class Network:
    def __init__(self) -> None:
        self.now = 1.8e9
        self.hall = Hall(Store(None), Limits(), self.now)

    def advance(self, seconds: float) -> None:
        self.now += seconds
        for *_who, hashing in self.hall._accounts._waiting:
            hashing.result()
        self.hall.tick(self.now)


class Link:
    is_up = True

    def __init__(self, network: Network, greetings: list[FromClient]) -> None:
        self._network, self.greetings = network, greetings
        self.inbox: deque[tuple[FromServer, float]] = deque()
        self._guest = Guest(HERE.host, lambda message: self.inbox.append((read_server(write(message)), 0)))
        for message in greetings:
            self.send(message)

    def send(self, message: FromClient) -> None:
        self._network.hall.hear(self._guest, read_client(write(message)), self._network.now)

    def close(self) -> None:
        self._network.hall.part(self._guest, self._network.now)


class Hosting:
    address, addresses_for_friends = HERE, (HERE, HERE)
    connections, is_running = 0, True

    def __init__(self, interface: str, library: object) -> None:
        self.interface = interface

    def stop(self) -> None: ...


def _think_at_once(_thinker: Thinker, job: worker.Job) -> Errand:
    errand = Errand(list(worker.work(job)), Future())
    errand.finished.set_result(True)
    return errand


@contextmanager
def standing_in(choose: Callable[[str], str]) -> Iterator[Network]:
    """The search is cut to almost nothing, to keep the monkey quick."""
    network = Network()
    with (
        patch("lastcard_gui.net.visit.Link", lambda _address, greetings, _wake: Link(network, greetings)),
        patch("lastcard_gui.scenes.online.home.Hosting", Hosting),
        patch("secrets.choice", choose),
        patch.object(Thinker, "ask", _think_at_once),
        patch.multiple("lastcard_gui.bots.expert", PLAYOUTS=4, PLAYOUTS_FOR_CHIPS=4),
        patch("lastcard_gui.bots.search.BATCH", 1),
    ):
        yield network
