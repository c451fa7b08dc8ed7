from itertools import count

import pytest

from benchmarks.picture_cache import keeping_fonts, keeping_pictures
from lastcard_gui.bots import reactions
from tests.legibility import Proofreader
from tests.player import Player


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    seeds = count(11)
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))


@pytest.fixture(autouse=True)
def kept_pictures():
    with keeping_pictures(), keeping_fonts():
        yield


@pytest.fixture
def sleepy_computers(monkeypatch):
    """Computers always forget their call, and never catch, call late or jump in."""
    monkeypatch.setitem(reactions.FORGETS, "normal", 1)
    monkeypatch.setitem(reactions.PACES, "normal", {})


@pytest.fixture
def reader(monkeypatch):
    return Proofreader(monkeypatch)


@pytest.fixture
def on_screen(reader):
    """A function that returns the words that a player sees, each piece of text on its own line."""
    return lambda player: "\n".join(reader.words_on_screen(player))


@pytest.fixture
def start():
    """Opens the game's window, and closes it after the test."""
    players = []

    def open_window(*table, **settings):
        players.append(Player(*table, **settings))
        return players[-1]

    yield open_window
    for player in players:
        player.close()
