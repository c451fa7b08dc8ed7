"""The released client among a club's tournaments, and a league that the released server began."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.event_messages import (
    AboutEvent,
    AwardWalkover,
    ChangePassword,
    EnterByCode,
    ExtendRound,
    NewEvent,
    RemoveEntrant,
)
from lastcard_gui.net.protocol import DenialReason
from lastcard_gui.tournaments.standings import standings
from lastcard_gui.tournaments.tournament import Terms
from tests.net.clubs import Club, cheap_hashes, listing_of, member  # noqa: F401
from tests.net.fake_server import FakeServer
from tests.released.transcript import as_released


@pytest.fixture
def fake_server(tmp_path):
    with closing(FakeServer(tmp_path / "server.sqlite")) as fake_server:
        yield fake_server


def test_the_released_client_is_shown_no_cup_and_no_league_without_entrants(fake_server):
    old, ana = member(fake_server, "Old", features=()), member(fake_server, "Ana")
    ana.say(NewEvent("cup", Terms("points"), 10))
    ana.say(NewEvent("league", Terms("points"), 10, plays=False))
    fake_server.wait(0.5)
    league, cup = ana.tournaments
    requests = AboutEvent(cup.id, "enter"), EnterByCode("ABC234"), ChangePassword("", "open barley")
    assert ({old.say(each) for each in requests}, old.tournaments) == ({DenialReason.VERSION}, [])
    ana.say(AboutEvent(league.id, "enter"))
    fake_server.wait(0.5)
    assert [each.id for each in old.tournaments] == [league.id]


def test_the_released_client_is_told_of_an_organisers_doings_only_in_words_that_it_knows(fake_server):
    club = Club(fake_server, "league", 4, features=())
    for player in club.players:
        club.act(player, "play")
    club.say(club.organiser, ExtendRound(club.key, 0, 10))
    club.say(club.organiser, AwardWalkover(club.key, 0, "P3"))
    club.say(club.organiser, RemoveEntrant(club.key, "P1"))
    club.act(club.players[1], "enter")
    club.say(member(fake_server, "P2", is_new=False), ChangePassword("open sesame", "open barley"))
    frames = [json.loads(data) for player in club.players[1:] for data in player.sent]
    assert {frame.get("why", frame["type"]) for frame in frames} == {
        *("Events", "Lobby", "Update", "Clocks"),
        *("table_closed", "league_closed", "wrong_password"),
    }


@pytest.mark.slow
def test_a_released_servers_league_opens_whole_and_is_played_out(tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("league.sqlite"), tmp_path))
    with closing(sqlite3.connect(path)) as database:
        stored = [json.loads(data)["tournament"] for (data,) in database.execute("SELECT data FROM events")]
    with closing(FakeServer(path)) as fake_server:
        ana, *_others = players = [
            member(fake_server, name, is_new=False) for name in ("Ana", "Bo", "Cy", "Di")
        ]
        listed = [each["tournament"] for each in json.loads(ana.sent[-1])["listings"]]
        assert (len(listed), as_released(listed, stored)) == (2, stored)
        key = stored[0]["id"]
        assert (listing_of(ana, key).organiser, ana.say(ExtendRound(key, 1, 10))) == ("Ana", None)
        ana.say(AboutEvent(key, "play"))
        assert ana.update.number >= 4
        while due := listing_of(ana, key).tournament.due:
            for player in players:
                player.say(AboutEvent(key, "play"))
            for loser in (players[max(match.sides)] for match in due):
                loser.say(Resign(loser.update.seat))
            fake_server.wait(0.5)
        assert [row.played for row in standings(listing_of(ana, key).tournament)] == [3] * 4


def test_the_released_server_is_told_that_a_database_is_newer_only_once_it_is(fake_server, tmp_path):
    def version():
        with closing(sqlite3.connect(tmp_path / "server.sqlite")) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    member(fake_server, "Ana")
    assert version() == 1
    club = Club(fake_server, "league", 0, is_private=True, begins=False)
    club.restart()
    assert version() == 2
