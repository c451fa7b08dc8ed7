"""A family's own game on a server: how its file travels, how it is kept, and what it may cost."""

import json
import sqlite3
from contextlib import closing

import pytest

from lastcard_gui.engine.files.read import MAX_BYTES
from lastcard_gui.engine.games import GAMES, read_game
from lastcard_gui.host.messages import Resign
from lastcard_gui.net.protocol import (
    AboutEvent,
    Arrange,
    AskForGame,
    DenialReason,
    Events,
    Leave,
    NewKnockout,
    NewLeague,
    OpenTable,
    OwnGame,
    PlayAnyone,
    Rematch,
    Start,
)
from lastcard_gui.net.server import online_game
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.next_game import WAIT_FOR_MORE_SECONDS
from lastcard_gui.net.server.room import DESERTED_MATCH_SECONDS
from lastcard_gui.tournaments.tournament import Terms
from tests.net.fake_server import FakeServer
from tests.net.own_games import BACH, ENDLESS, OWN_ID, SECRET_WORDS, own, padded
from tests.net.test_events import signed_in
from tests.net.test_tables import table_of


def own_table(fake_server, terms, seats=2):
    ana, bo = fake_server.visitor("Ana"), fake_server.visitor("Bo")
    assert ana.say(OpenTable("Ana", terms, seats)) is None
    bo.join(ana.lobby.code)
    return ana, bo


def frames_with_the_file(visitor):
    return [json.loads(data)["type"] for data in visitor.sent if SECRET_WORDS.encode() in data]


def stored_files(fake_server, path):
    fake_server.close()
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM game_files").fetchone()[0]


def test_the_file_is_sent_once_for_a_lobby_a_game_and_a_rematch(fake_server):
    ana, bo = own_table(fake_server, own(padded(MAX_BYTES), rules={"mean_queen": True}))
    assert (bo.lobby.terms.variant.title, bo.lobby.terms.game_file) == ("Bach rules", padded(MAX_BYTES))
    ana.say(Arrange(3, "easy"))
    ana.say(Start())
    fake_server.play(lambda: bo.update.result)
    for each in (ana, bo):
        each.say(Rematch())
    bo.rejoin()
    assert (bo.update.number, bo.update.view.sizes) == (0, (3, 3, 3))
    assert bo.update.view.rules.options["mean_queen"]
    assert frames_with_the_file(ana) == frames_with_the_file(bo) == ["OwnGame"]
    assert [json.loads(data)["type"] for data in bo.sent if len(data) > Limits.message_bytes] == ["OwnGame"]


def test_a_game_goes_on_after_a_restart_and_its_file_goes_with_its_table(fake_server, tmp_path):
    ana, bo = own_table(fake_server, own())
    ana.say(Start())
    fake_server.play(lambda: bo.update.number >= 2)
    view = bo.update.view
    fake_server.restart()
    assert (bo.rejoin(), ana.rejoin(), bo.update.view) == (None, None, view)
    assert frames_with_the_file(bo) == ["OwnGame"] * 2
    fake_server.play(lambda: bo.update.result)
    for each in (ana, bo):
        each.say(Leave())
    fake_server.wait(1)
    assert stored_files(fake_server, tmp_path / "server.sqlite") == 0


def test_two_games_under_one_id_are_kept_apart(fake_server):
    ana, bo = own_table(fake_server, own())
    edited, _cy = own_table(fake_server, own(BACH.replace("Bach", "Beach")))
    bo.say(Leave())
    edited.say(Arrange(3, "easy"))
    bo.join(edited.lobby.code)
    assert (ana.lobby.terms.variant.title, bo.lobby.terms.variant.title) == ("Bach rules", "Beach rules")


def test_strangers_meet_if_their_files_are_the_same_at_a_table_that_the_pack_can_serve(fake_server):
    big_hands = BACH.replace("hand_size = 3", "hand_size = 14")
    ana, bo, cy = map(fake_server.visitor, ("Ana", "Bo", "Cy"))
    ana.say(PlayAnyone("Ana", OWN_ID, big_hands))
    bo.say(PlayAnyone("Bo", "own-" + "b" * 32, big_hands))
    cy.say(PlayAnyone("Cy", OWN_ID, BACH))
    fake_server.wait(WAIT_FOR_MORE_SECONDS + 1)
    assert (ana.lobby.code == bo.lobby.code != cy.lobby.code, ana.update.view.sizes) == (True, (14,) * 3)


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        (own(""), DenialReason.BAD_FILE),
        (own(BACH.replace("skip", "skipp")), DenialReason.BAD_FILE),
        (own(padded(MAX_BYTES + 1)), DenialReason.BAD_FILE),
        (own("a = " + "[" * 30_000), DenialReason.BAD_FILE),
        (own(rules={"kind_queen": True}), DenialReason.BAD_TERMS),
        (own(rules={"hand_size": 15}), DenialReason.BAD_TERMS),
        (Terms("own-nonsense", game_file=BACH), DenialReason.BAD_TERMS),
    ],
    ids=range(7),
)
def test_a_bad_file_or_rule_opens_no_table(fake_server, terms, why):
    assert (fake_server.visitor().say(OpenTable("Ana", terms, 4)), fake_server.server.rooms) == (why, {})


def test_a_file_that_comes_with_a_shipped_game_is_dropped(fake_server):
    ana, bo = own_table(fake_server, Terms("colours", game_file=BACH))
    assert (ana.room.data.terms, frames_with_the_file(bo)) == (Terms("colours"), [])


def test_files_are_limited_for_each_address_and_for_the_whole_server():
    with closing(FakeServer(limits=Limits(files=(3, 1), files_per_address=(2, 0.1)))) as fake_server:
        ana, bo = fake_server.visitor("Ana", "192.0.2.1"), fake_server.visitor("Bo", "192.0.2.2")
        good, bad, refused = OpenTable("", own(), 2), OpenTable("", own("?"), 2), DenialReason.TOO_MANY_FILES
        assert [ana.say(each) for each in (bad, good, good)] == [DenialReason.BAD_FILE, None, refused]
        assert [bo.say(good), bo.say(good), bo.say(OpenTable("", Terms("switch"), 2))] == [
            None,
            refused,
            None,
        ]
        fake_server.wait(10)
        assert ana.say(good) is None


def test_the_files_of_many_open_tables_are_each_read_once(monkeypatch):
    read = []
    monkeypatch.setattr(
        "lastcard_gui.engine.games.read_game", lambda text: read.append(text) or read_game(text)
    )
    with closing(FakeServer(limits=Limits(files=(99, 1), files_per_address=(99, 1)))) as fake_server:
        owners = [fake_server.visitor() for _ in range(70)]
        for number, owner in enumerate(owners):
            owner.say(OpenTable("Ana", own(f"{BACH}# read once {number}"), 2))
        for owner in owners:
            owner.say(Arrange(3, "easy"))
    assert len(read) == len(owners)


def test_computers_with_big_hands_move_no_faster_than_people(fake_server):
    ana = fake_server.visitor()
    ana.say(OpenTable("Ana", own(ENDLESS, rules={"hand_size": 15}), 2))
    ana.say(Start())
    ana.room.game.hand_to_computer(0, has_dropped=False)
    fake_server.wait(4, 0.1)
    assert 3 <= ana.room.game.host.number <= 6


def test_a_deserted_match_that_nobody_can_win_is_ended_and_its_cache_stays_small(fake_server, monkeypatch):
    monkeypatch.setattr(online_game, "MAX_MOVES", 150)
    monkeypatch.setattr(online_game, "MAX_CACHED_PLAYS", 10)
    (ana,) = signed_in(fake_server, 1)
    ana.say(NewKnockout(OWN_ID, 3, ENDLESS))
    fake_server.wait(0.5)
    ana.say(AboutEvent(ana.tournaments[0].id, "play"))
    fake_server.wait(WAIT_FOR_MORE_SECONDS + 1)
    host = ana.room.game.host
    ana.drop()
    fake_server.wait(DESERTED_MATCH_SECONDS + 200)
    assert (host.record.result.ending, host.record.moves[150:]) == ("time", ["time"])
    assert len(host.rules.single_plays) <= 10


@pytest.mark.slow
def test_a_league_is_listed_by_name_and_its_file_is_sent_on_request_or_for_a_match(fake_server):
    ana, bo, cy = visitors = signed_in(fake_server, 3)
    ana.say(NewLeague(own(rules={"ending": "wins", "wins_to": 2}), 10))
    fake_server.wait(0.5)
    (listing,) = bo.latest[Events].listings
    key = listing.tournament.id
    assert (listing.own_title, frames_with_the_file(bo)) == ("Bach rules", [])
    assert [bo.say(AskForGame(key)), bo.say(AskForGame(key)), bo.latest[OwnGame].game_file] == [
        None,
        None,
        BACH,
    ]
    assert bo.say(AskForGame("no such thing")) == DenialReason.LEAGUE_CLOSED
    for each in (bo, cy):
        each.say(AboutEvent(key, "enter"))
    ana.say(AboutEvent(key, "begin"))
    assert [*map(frames_with_the_file, visitors)] == [[], ["OwnGame"], []]

    fake_server.restart()
    for each in visitors:
        each.sign_in(is_new=False)
    for each in (bo, cy):
        each.say(AboutEvent(key, "play"))
    fake_server.play(lambda: any(match.score for match in ana.tournaments[0].matches))
    assert (min(ana.tournaments[0].matches[0].score.margins), frames_with_the_file(cy)) == (-2, ["OwnGame"])


def test_only_so_many_finished_tournaments_keep_their_files(tmp_path):
    fake_server = FakeServer(path := tmp_path / "server.sqlite", Limits(finished_own_events=2))
    (ana,) = signed_in(fake_server, 1)
    keys = []
    for game, text in (("points", ""), *[(OWN_ID, BACH)] * 3):
        ana.say(NewKnockout(game, 3, text))
        fake_server.wait(0.5)
        keys.append(ana.tournaments[0].id)
        ana.say(AboutEvent(keys[-1], "withdraw"))
    fake_server.wait(0.5)
    assert [each.id for each in ana.tournaments] == [keys[3], keys[2], keys[0]]
    assert stored_files(fake_server, path) == 2


@pytest.mark.parametrize("ending", GAMES["switch"].option("ending").choices)
def test_a_resignation_settles_a_match_with_any_ending(fake_server, ending):
    ana, bo = table_of(fake_server, game="switch", rules={"ending": ending})
    bo.say(Resign(1))
    assert ana.update.result.winners == (0,)
