"""Real servers and clients, on loopback."""

import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from random import Random

from lastcard_gui.bots import BOTS
from lastcard_gui.host.messages import Update
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.certificates import client_context
from lastcard_gui.net.client.link import Link
from lastcard_gui.net.client.session import ClientSession
from lastcard_gui.net.server.hosting import ServerThread
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.sockets import SocketServer
from lastcard_gui.net.server.store import Store
from lastcard_gui.storage.tickets import Tickets

FROM_SOURCE = (sys.executable, Path(__file__).parents[2] / "main.py")


@contextmanager
def served(*options, port=0, program=FROM_SOURCE):
    command = [*program, "serve", "--port", str(port), *map(str, options)]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield process, Address.parse(process.stdout.readline().split()[-1])
        finally:
            process.kill()


@contextmanager
def listening(new_listener=lambda: SocketServer(Store(None), Limits())):
    """A server in a thread of this process."""
    failures = []
    server = ServerThread("127.0.0.1", new_listener, failures.append, port=0)
    try:
        yield server
    finally:
        server.stop()
        server.wait_until_stopped()
    assert not failures


def fetch(address, path, headers=(), method="GET"):
    """One HTTP request, with its path exactly as given. The response has been read into `body`."""
    where = address.host, address.port
    connection = (
        HTTPSConnection(*where, context=client_context()) if address.is_secure else HTTPConnection(*where)
    )
    with closing(connection):
        connection.request(method, path, headers=dict(headers))
        response = connection.getresponse()
        response.body = response.read()
        return response


class HeadlessClient(ClientSession):
    """A player with no window."""

    def __init__(self, address, first, folder, results=None):
        super().__init__(address, first, Tickets(folder), results=results)
        self.update, self.is_playing = None, False
        self._acted_on = None

    def act(self):
        self.poll()
        for message in self.table.advance(0) if self.table else ():
            self.update = message if isinstance(message, Update) else self.update
        update = self.update
        if self.is_playing and self.table and update is not self._acted_on and not update.result:
            self._acted_on = update
            self.table.ready(update.number)
            if update.view.to_move and not update.view.outcome:
                self.table.submit(update.seat, update.number, BOTS["normal"](update.view, [], Random(1)))


def until(condition, *callers, seconds=60):
    """Let the callers act until the condition holds."""
    deadline = time.monotonic() + seconds
    while True:
        for caller in callers:
            caller.act()
        if condition():
            return
        assert time.monotonic() < deadline, [caller.errors for caller in callers]
        time.sleep(0.06)


def outcome(address):
    """Connects once. Returns "up", or the fault that ended the attempt."""
    with closing(Link(address, [], lambda: None)) as link:
        until(lambda: link.is_up or link.inbox)
        return link.inbox[0][0] if link.inbox else "up"
