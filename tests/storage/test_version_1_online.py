"""A table that the first release was hosting when it quit, and the ticket that it kept for its player."""

import json
import shutil
import time
from contextlib import closing

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.client.results import OnlineResults
from lastcard_gui.net.protocol import JoinTable
from lastcard_gui.net.server.hosting import Hosting
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.own_games.folder import GameFolder
from lastcard_gui.storage.tickets import Tickets
from tests.net.sockets import HeadlessClient, until
from tests.storage.test_version_1 import FOLDER


@pytest.mark.slow
def test_the_ticket_leads_back_to_the_hosted_game_which_then_joins_the_history(home, monkeypatch):
    shutil.copytree(FOLDER, home)
    (file,) = (home / "tickets").iterdir()
    # Tickets and deserted tables expire, so the clock is put back to a minute after the files were made.
    now = time.time
    since_then = now() - json.loads(file.read_bytes())["made_at"] - 60
    monkeypatch.setattr("time.time", lambda: now() - since_then)
    ticket = Tickets(home / "tickets").find()
    library = Library()
    hosting = Hosting("127.0.0.1", library, port=0, needs_file=True)
    results = OnlineResults(library, GameFolder(), "Ana", 0)
    request = JoinTable("", ticket.code, ticket.token)
    try:
        with closing(HeadlessClient(hosting.address, request, home / "tickets", results)) as ana:
            until(lambda: ana.update, ana)
            assert [*map(str, ana.update.view.hand)] == ["clubs-9", "diamonds-9", "diamonds-Q"]
            ana.send(Resign(0))
            until(lambda: ana.has_kept_record, ana)
    finally:
        hosting.stop()
        hosting.wait_until_stopped()
    newest, *older = library.query_history(lambda history: history.entries(None, 0, 99))
    assert (len(library.finished(newest.key).record.moves), len(older)) == (4, 6)
    assert not library.problems.messages
