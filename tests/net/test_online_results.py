"""An online game is counted once, for the right profile, whatever state the history is in."""

import errno
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.messages import Resign
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.client.results import OnlineResults
from lastcard_gui.net.client.session import ClientSession
from lastcard_gui.net.protocol import GameRecord, Leave, Rematch
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.own_games.folder import GameFolder
from lastcard_gui.storage.tickets import Tickets
from tests.net.test_tables import table_of


@pytest.fixture
def library(monkeypatch):
    monkeypatch.setattr("lastcard_gui.storage.games.history.LOCK_WAIT_SECONDS", 0)
    library = Library()
    library.query_history(History.add)
    return library


def results_in(library):
    return OnlineResults(library, GameFolder(), "Ana", time.time())


def win(fake_server, library):
    ana, bo = table_of(fake_server)
    bo.say(Resign(1))
    results = results_in(library)
    results.expect(ana.lobby.game_id)
    assert results.add_record(ana.latest[GameRecord])


@contextmanager
def locked(library):
    with closing(sqlite3.connect(library.folder / "history.sqlite")) as other_window:
        other_window.execute("BEGIN EXCLUSIVE")
        yield


def outcomes_after_a_restart(profile="Ana"):
    library = Library()
    assert not [*library.unfinished()]
    finishes = library.query_history(lambda history: history.finishes(profile, None, False))
    assert not [*library.folder.glob("online-games/*"), *library.problems.messages]
    return [each.outcome for each in finishes]


def test_a_record_outlasts_a_locked_history_and_quitting_and_follows_a_rename(fake_server, library):
    win(fake_server, library)
    library.flush()
    with locked(library):
        win(fake_server, library)
        assert library.flush() == ""
    assert library.query_history(lambda history: history.rename("Ana", "Anna"))
    assert (outcomes_after_a_restart("Anna"), outcomes_after_a_restart("Ana")) == (["won", "won"], [])


@pytest.mark.parametrize("game", GAMES)
def test_so_does_an_early_exit(fake_server, library, game):
    seats = GAMES[game].seats[-1]
    ana, _bo = table_of(fake_server, 2, seats, game, rules=GAMES[game].fitted(seats, {}))
    with locked(library):
        results_in(library).add_early_exit(ana.lobby, ana.update, "left")
        assert library.flush() == ""
    assert outcomes_after_a_restart() == ["lost"]


def test_an_early_exit_that_had_to_wait_does_not_replace_the_real_result(fake_server, library):
    ana, bo = table_of(fake_server)
    results = results_in(library)
    with locked(library):
        results.add_early_exit(ana.lobby, ana.update, "left")
        library.flush()
    bo.say(Resign(1))
    results.expect(ana.lobby.game_id)
    results.add_record(ana.latest[GameRecord])
    library.writer.finish()
    assert outcomes_after_a_restart() == ["won"]


def test_on_a_full_disk_the_player_is_warned_until_the_game_is_saved(fake_server, library, monkeypatch):
    def fail(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(History, "add_online", fail)
        patch.setattr("os.fsync", fail)
        win(fake_server, library)
        assert library.flush()
    assert (library.flush(), outcomes_after_a_restart()) == ("", ["won"])


def test_a_damaged_waiting_game_is_set_aside(library):
    (library.folder / "online-games").mkdir()
    (library.folder / "online-games" / "a.json").write_text('{"online": {"seat": 0}, "record": {}}')
    assert not [*library.unfinished()]
    assert (len(library.problems.messages), len([*library.folder.glob("set-aside/*")])) == (1, 1)


def test_a_kept_record_is_not_taken_for_the_next_games(fake_server, library, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.client.link.Link._run", lambda _link: None)
    tickets = Tickets(library.folder / "tickets")
    ana, bo = table_of(fake_server)
    with closing(
        ClientSession(Address("127.0.0.1", 1, False), Leave(), tickets, results=results_in(library))
    ) as session:

        def has_kept_record():
            session.link.inbox.extend((message, 0) for message in ana.received)
            ana.received.clear()
            session.poll()
            return session.has_kept_record

        bo.say(Resign(1))
        for _time in range(3):
            assert has_kept_record()
            ana.drop()
            ana.rejoin()
        ana.say(Rematch())
        bo.say(Rematch())
        assert not has_kept_record()
