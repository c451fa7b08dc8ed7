"""A client with no features, such as the first release, on a server that has them."""

import json

import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.messages import Resign, Submit, Update
from lastcard_gui.net.features import MORE_RULES
from lastcard_gui.net.protocol import (
    AboutEvent,
    Arrange,
    AskForGame,
    DenialReason,
    Denied,
    JoinTable,
    NewKnockout,
    NewLeague,
    OpenTable,
    PlayAnyone,
    Start,
)
from lastcard_gui.tournaments.tournament import Terms
from tests.net.own_games import BACH, OWN_ID, own

NEWER_DEFAULTS = {
    each.key: each.default for each in GAMES["lastcard"].options if not each.is_in_first_release
}
NEWER_TERMS = [
    own(),
    *(Terms(game) for game in ("wildfour", "maumau", "switch", "pesten")),
    *(
        Terms("lastcard", {option.key: value})
        for option in GAMES["lastcard"].options
        if option.key in NEWER_DEFAULTS and not option.key.endswith("_to")
        for value in [each for each in option.choices if each != option.default][:1]
    ),
]
SEVEN_EACH = Terms("lastcard", {"hand_size": 7, "packs": 2})


@pytest.fixture
def old(fake_server):
    return fake_server.visitor("Old", features=())


@pytest.fixture
def new(fake_server):
    return fake_server.visitor("New")


def test_newer_options_that_change_nothing_are_left_out_of_every_frame(fake_server, old, new):
    for each in (old, new):
        each.sign_in()
    terms = Terms("lastcard", {**NEWER_DEFAULTS, "call_fine": 1, "wins_to": 5})
    new.say(NewLeague(terms, 10))
    new.say(OpenTable("New", terms, 2))
    old.join(new.lobby.code)
    new.say(Start())
    fake_server.play(lambda: old.update.number > 3)
    assert old.lobby.terms.rules == old.tournaments[0].terms.rules == {"call_fine": 1}
    assert [data for data in old.sent if b"game_file" in data or b"own_title" in data] == []
    views = [frame["view"] for frame in map(json.loads, old.sent) if frame["type"] == "Update"]
    assert [view for view in views if view["rules"][2].keys() & NEWER_DEFAULTS] == []


@pytest.mark.parametrize("terms", NEWER_TERMS, ids=lambda terms: f"{terms.game[:8]} {terms.rules}")
def test_a_table_that_needs_more_can_be_neither_opened_nor_joined(fake_server, old, new, terms):
    new.say(OpenTable("New", terms, 3))
    old.say(OpenTable("Old", terms, 3))
    old.join(new.lobby.code)
    old.say(JoinTable("Old", new.lobby.code, new.lobby.token))
    assert old.received == [Denied(DenialReason.VERSION)] * 3
    assert (len(fake_server.server.rooms), len(new.lobby.sitters), new.room is None) == (1, 1, False)


def test_a_client_is_served_what_its_features_cover(fake_server, new):
    partial = fake_server.visitor(features=[MORE_RULES])
    new.say(OpenTable("New", own(), 2))
    assert (partial.say(OpenTable("Ana", Terms("pesten"), 2)), partial.join(new.lobby.code)) == (
        None,
        DenialReason.VERSION,
    )
    assert partial.room.data.terms.game == "pesten"


def test_strangers_share_a_released_game_but_no_other(old, new):
    refused = [old.say(PlayAnyone("Old", "wildfour")), old.say(PlayAnyone("Old", OWN_ID, BACH))]
    assert refused == [DenialReason.VERSION] * 2
    for each in (old, new):
        each.say(PlayAnyone(each.name, "eights"))
    assert old.lobby.code == new.lobby.code


def test_a_guest_loses_their_seat_when_the_table_grows_past_what_they_know(old, new):
    new.say(OpenTable("New", SEVEN_EACH, 6))
    old.join(new.lobby.code)
    assert new.say(Arrange(7, "easy")) is None
    assert old.received[-2:] == [Denied(DenialReason.VERSION), Denied(DenialReason.TABLE_CLOSED)]
    assert (old.lobby.seats, [each.name for each in new.lobby.sitters]) == (6, ["New"])
    assert old.rejoin() == DenialReason.VERSION
    new.say(Arrange(6, "easy"))
    assert old.rejoin() is None


def test_an_owner_cannot_arrange_a_table_that_they_could_not_play_at(old):
    old.say(OpenTable("Old", SEVEN_EACH, 6))
    assert (old.say(Arrange(8, "easy")), old.room.data.seats) == (DenialReason.VERSION, 6)


def test_a_last_game_that_needed_more_is_not_shown(fake_server, old, new):
    other = fake_server.visitor("Other")
    new.say(OpenTable("New", SEVEN_EACH, 7))
    other.join(new.lobby.code)
    new.say(Start())
    new.room.game.host._table.most_moves = 0
    fake_server.wait(1)
    assert (new.lobby.state, new.say(Arrange(4, "easy"))) == ("over", None)
    assert old.say(JoinTable("Old", other.lobby.code, other.lobby.token)) == DenialReason.VERSION
    assert (old.join(new.lobby.code), Update in old.latest) == (None, False)


@pytest.mark.parametrize("move", ["challenge", "catch by=0", "play red-1 by=0", "play red-1 with=1"])
def test_a_newer_move_gets_no_newer_refusal(old, move):
    old.say(OpenTable("Old", Terms("colours"), 2))
    old.say(Start())
    assert old.say(Submit(0, 0, Move.parse(move))) == DenialReason.VERSION
    assert old.say(Resign(0)) is None


def test_tournaments_that_need_more_are_not_listed_and_cannot_be_entered(fake_server, old, new):
    for each in (old, new):
        each.sign_in()
    for terms in (Terms("colours"), own(), Terms("maumau"), Terms("colours", {"ending": "wins"})):
        new.say(NewLeague(terms, 10))
    fake_server.wait(0.5)
    *newer, released = new.tournaments
    assert (old.tournaments, len(newer)) == ([released], 3)
    requests = [
        *(request for each in newer for request in (AboutEvent(each.id, "enter"), AskForGame(each.id))),
        *(NewLeague(Terms("maumau"), 10), NewKnockout("pesten", 3), NewKnockout(OWN_ID, 3, BACH)),
    ]
    assert {*map(old.say, requests)} == {DenialReason.VERSION}

    same_account = fake_server.visitor("New", features=())
    same_account.sign_in(is_new=False)
    assert same_account.tournaments == [released]
