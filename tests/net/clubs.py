"""Sets up a club's tournament on a `FakeServer`."""

import pytest
from argon2 import PasswordHasher, profiles

from lastcard_gui.net.event_messages import AboutEvent, EnterByCode, EventNews, Events, NewEvent
from lastcard_gui.net.features import FEATURES
from lastcard_gui.tournaments.tournament import Terms

DAY = 86_400


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
    monkeypatch.setattr("argon2.PasswordHasher", lambda: hasher)


def member(fake_server, name, features=FEATURES, is_new=True):
    """Each has an address of their own, since one address may register only a few names."""
    visitor = fake_server.visitor(name, f"192.0.2.{len(fake_server.visitors)}", features)
    assert visitor.sign_in(is_new) is None
    return visitor


def listing_of(visitor, key):
    return next((each for each in visitor.latest[Events].listings if each.tournament.id == key), None)


def news_of(visitor):
    return [(each.what, each.rival) for each in visitor.received if isinstance(each, EventNews)]


class Club:
    """An organiser who does not play, and entrants. Each round lasts a week."""

    def __init__(self, fake_server, kind, count, *, is_private=False, begins=True, features=FEATURES):
        self._fake_server, self.organiser = fake_server, member(fake_server, "Organiser")
        self.organiser.say(NewEvent(kind, Terms("colours"), 7 * 24 * 60, "Winter", is_private, plays=False))
        fake_server.wait(0.5)
        self.key = self.organiser.tournaments[0].id
        self.players = [member(fake_server, f"P{n}", features if n else FEATURES) for n in range(count)]
        for player in self.players:
            entry = EnterByCode(self.listing.code) if is_private else AboutEvent(self.key, "enter")
            assert player.say(entry) is None
        if begins:
            assert self.act(self.organiser, "begin") is None
        fake_server.wait(0.5)

    listing = property(lambda self: listing_of(self.organiser, self.key))
    tournament = property(lambda self: self.listing.tournament)

    def say(self, visitor, message):
        """Returns the reason if it was denied. Everyone has heard of the outcome."""
        why = visitor.say(message)
        self._fake_server.wait(0.5)
        return why

    def act(self, visitor, action):
        return self.say(visitor, AboutEvent(self.key, action))

    def sides(self, match):
        named = {player.name: player for player in self.players}
        return [named[seat.name] for seat in self.tournament.seats(match)]

    def winner(self, index):
        winner = self.tournament.matches[index].winner
        return None if winner is None else self.players[winner]

    def restart(self):
        self._fake_server.restart()
        for visitor in (self.organiser, *self.players):
            assert visitor.sign_in(is_new=False) is None
