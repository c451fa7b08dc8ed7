"""The server inside the game."""

import socket
from contextlib import contextmanager

import pytest

from lastcard_gui.net.protocol import OpenTable
from lastcard_gui.net.server.hosting import Hosting
from lastcard_gui.storage.games.library import Library
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, until


@contextmanager
def hosted(interface="127.0.0.1"):
    hosting = Hosting(interface, library := Library(), port=0)
    try:
        yield hosting, library.problems.messages
    finally:
        hosting.stop()
        hosting.wait_until_stopped()


@pytest.mark.parametrize(("interface", "listening"), [("localhost", "127.0.0.1"), ("::1", "::1")])
def test_a_table_can_be_hosted_on_either_loopback_address(tmp_path, interface, listening):
    try:
        socket.create_server(
            (listening, 0), family=socket.AF_INET6 if ":" in listening else socket.AF_INET
        ).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with hosted(interface) as (hosting, _troubles):
        assert [address.host for address in hosting.addresses_for_friends] == [listening]
        owner = HeadlessClient(hosting.address, OpenTable("Ana", Terms("colours"), 2), tmp_path)
        until(lambda: owner.lobby, owner)
        owner.close()


def test_a_damaged_file_is_set_aside_and_reported_and_a_new_one_is_begun(home):
    home.mkdir()
    (home / "hosted.sqlite").write_bytes(damaged := b"not a database" * 99)
    with hosted() as (_hosting, (trouble,)):
        assert "It is damaged" in trouble
    assert (home / "set-aside" / "hosted-1.sqlite").read_bytes() == damaged
    assert (home / "hosted.sqlite").read_bytes().startswith(b"SQLite")


def test_a_second_window_is_told_that_its_table_is_not_saved(home):
    with hosted() as (_first, none), hosted() as (_second, (trouble,)):
        assert (len(none), "another window is hosting" in trouble) == (0, True)
    assert not (home / "set-aside").exists()


def test_a_saved_table_is_not_looked_for_on_a_server_that_lacks_the_file(home):
    with hosted(), pytest.raises(OSError, match="another window is hosting"):
        Hosting("127.0.0.1", Library(), port=0, needs_file=True)
