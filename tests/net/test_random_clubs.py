"""A club whose members and organisers ask for things in any order, on a server that keeps restarting."""

from collections import Counter
from random import Random

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.event_messages import (
    AboutEvent,
    AwardWalkover,
    CancelEvent,
    ChangePassword,
    EnterByCode,
    Events,
    ExtendRound,
    NewEvent,
    NewKnockout,
    NewLeague,
    RemoveEntrant,
)
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.protocol import JoinTable, Leave
from lastcard_gui.tournaments.standings import champions
from lastcard_gui.tournaments.tournament import Score, Terms
from tests.net.clubs import DAY, cheap_hashes, member  # noqa: F401

NAMES = ("Ana", "ana 2", "=1+1", "{name}", "Bo", "Zoë", "李", "x" * 20, "Old")
PASSWORD = "open sesame"


class RandomClub:
    def __init__(self, fake_server, seed):
        self.fake_server, self.random = fake_server, Random(seed)
        self.people = [member(fake_server, name, () if name == "Old" else FEATURES) for name in NAMES]
        self.people.append(member(fake_server, "Ana", is_new=False))  # in a second window
        self.results = {}

    def step(self):
        person = self.random.choice(self.people)
        if not (person.guest and person.guest.account):
            if person.lobby and self.random.random() < 0.5:
                person.say(JoinTable("", person.lobby.code, person.lobby.token, sign_in=True))
            if not (person.guest and person.guest.account):
                person.sign_in(is_new=False)
            return
        deeds = {self.set_up: 1, self.ask: 24, self.organise: 8, self.resign: 8, self.go: 2, self.wait: 8}
        self.random.choices([*deeds], [*deeds.values()])[0](person)

    def set_up(self, person):
        choice, terms = self.random.choice, Terms("colours")
        kind, is_private, plays = choice(["cup", "cup", "league"]), *self.random.choices([False, True], k=2)
        event = NewEvent(kind, terms, 10, "", is_private, plays)
        if len(self.stored(unfinished=True)) < 3:
            person.say(choice([event] * 6 + [NewLeague(terms, 10), NewKnockout("colours", 3)]))

    def ask(self, person):
        if not (events := self.stored(unfinished=True)):
            self.set_up(person)
            return
        event = self.random.choice(events)
        usual = "play" if event.tournament.matches else "enter"
        action = self.random.choice([usual] * 20 + ["withdraw", "begin"])
        by_code = action == "enter" and event.code and person.features
        person.say(EnterByCode(event.code) if by_code else AboutEvent(event.tournament.id, action))

    def organise(self, person):
        for event in self.stored(unfinished=True):
            key, name = event.tournament.id, self.random.choice(NAMES)
            if event.organiser == person.name or self.random.random() < 0.1:
                requests = [AboutEvent(key, "begin"), AwardWalkover(key, event.round, name)] * 4
                requests += [ExtendRound(key, event.round, 5), RemoveEntrant(key, name)] * 2
                person.say(self.random.choice([*requests, CancelEvent(key)]))

    def resign(self, person):
        if person.room and person.room.state == "playing":
            person.say(Resign(person.lobby.you))

    def go(self, person):
        ways = [person.drop, lambda: person.say(Leave())] * 3
        self.random.choice([*ways, self.fake_server.restart, lambda: self.change_password(person)])()

    def change_password(self, person):
        if self.random.random() < 0.5:
            person.say(ChangePassword(PASSWORD, PASSWORD))
        else:
            store = self.fake_server.store
            store.reset_password(*store.account(person.name))

    def wait(self, _person):
        seconds = self.random.choice([0.5] * 20 + [50, 50, 300])
        self.fake_server.wait(seconds, seconds)

    def stored(self, unfinished=False):
        events = self.fake_server.store.tournaments()
        return [each for each in events if not (unfinished and each.tournament.is_over)]

    def check(self):
        events = {each.tournament.id: each for each in self.stored()}
        for key, event in events.items():
            for index in range(len(event.tournament.matches)):
                score = event.tournament.matches[index].score
                assert self.results.get((key, index)) in (None, score), "a result never changes"
                self.results[key, index] = score
        seats = Counter()
        for room in self.fake_server.server.rooms.values():
            for seated in (each for each in room.data.members if each.event):
                event = events[seated.event]
                assert event.due_match(seated.name) is event.tournament.matches[seated.match]
                seats[seated.event, seated.name] += 1
        assert max(seats.values(), default=1) == 1, "nobody is at two tables of one tournament"

    def check_listings(self):
        """Everyone who is signed in has been told how things stand, and of nothing that is private."""
        self.fake_server.wait(1)
        events = {each.tournament.id: each for each in self.stored()}
        for person in (each for each in self.people if each.guest and each.guest.account):
            for listing in person.latest[Events].listings:
                event = events[listing.tournament.id]
                assert listing.tournament == event.tournament
                assert person.name in event.people or not event.code
                assert person.features or event.tournament.kind != "cup"

    def finish(self):
        """Everyone goes home, and the deadlines settle whatever has begun."""
        for person in self.people:
            self.resign(person)
        self.fake_server.restart()
        rooms = self.fake_server.server.rooms
        self.fake_server.play(lambda: all(room.state != "playing" for room in rooms.values()), 100)
        self.fake_server.wait(60 * DAY, 2 * DAY)
        self.check()
        assert (self.stored(unfinished=True), rooms) == ([], {})
        return [each.tournament for each in self.stored() if each.tournament.kind != "knockout"]


def run(fake_server, seed, steps, monkeypatch):
    """Returns the finished leagues and cups. One game in five is counted as a draw, since few really are."""
    club, score_of = RandomClub(fake_server, seed), Score.of
    monkeypatch.setattr(
        Score, "of", lambda record: Score((0, 1), (0, 0)) if club.random.random() < 0.2 else score_of(record)
    )
    monkeypatch.setattr("lastcard_gui.tournaments.tournament.SystemRandom", lambda: club.random)
    for step in range(steps):
        club.step()
        club.check()
        if step % 20 == 0:
            club.check_listings()
    return club.finish()


@pytest.mark.parametrize(("seed", "steps"), [(0, 300), pytest.param(1, 1500, marks=pytest.mark.slow)])
def test_requests_in_any_order_leave_every_tournament_whole(fake_server, monkeypatch, caplog, seed, steps):
    finished = run(fake_server, seed, steps, monkeypatch)
    assert finished and not caplog.records
    for tournament in finished:
        tournament.check()
        if tournament.kind == "cup":
            unbeaten = [each for each in range(len(tournament.entrants)) if tournament.is_still_in(each)]
            assert champions(tournament) == unbeaten
