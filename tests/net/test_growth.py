"""Nothing that a guest can repeat makes a server hold more and more."""

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.features import FEATURES, PAGE
from lastcard_gui.net.protocol import ChangeTerms, Emote, GameRecord, Leave, OwnGame, Rematch, Start
from lastcard_gui.net.server import game_records
from tests.net.own_games import BACH, own
from tests.net.test_tables import lobby_of, table_of


def test_a_table_forgets_those_who_have_left(fake_server):
    [ana], bo = lobby_of(fake_server, 1), fake_server.visitor("Bo")
    for _visit in range(3):
        bo.join(ana.lobby.code)
        bo.say(Emote("hello"))
        bo.say(Leave())
    assert bo.lobby.token not in repr(vars(ana.room.seating))


def test_rematches_do_not_crowd_out_another_tables_record(fake_server, monkeypatch):
    monkeypatch.setattr(game_records, "MOST_KEPT", 2)
    ana, away = table_of(fake_server)
    away.drop()
    ana.say(Resign(0))
    cy, di = table_of(fake_server)
    for _game in range(4):
        fake_server.wait(0.5)
        cy.say(Resign(0))
        cy.say(Rematch())
        di.say(Rematch())
    away.rejoin()
    assert away.latest[GameRecord].game_id == ana.lobby.game_id


def test_only_the_newest_records_are_kept(fake_server, monkeypatch):
    monkeypatch.setattr(game_records, "MOST_KEPT", 2)
    tables = [table_of(fake_server) for _table in range(3)]
    for ana, away in tables:
        fake_server.wait(0.5)
        away.drop()
        ana.say(Resign(0))
    for _ana, away in tables:
        away.rejoin()
    assert [GameRecord in away.latest for _ana, away in tables] == [False, True, True]


def test_a_page_needs_to_keep_only_the_latest_own_game(fake_server):
    [ana], page = lobby_of(fake_server, 1), fake_server.visitor("Bo", features={*FEATURES, PAGE})
    page.join(ana.lobby.code)
    first, second = own(), own(BACH.replace("Bach", "Crib"))
    ana.say(ChangeTerms(first))
    ana.say(Start())
    ana.say(Resign(0))
    for terms in (second, first, second):
        ana.say(ChangeTerms(terms))
        assert page.latest[OwnGame].game == page.lobby.terms.game
    page.rejoin()  # which also sends the file of the game that has ended
    ana.say(Rematch())
    assert page.latest[OwnGame].game == page.lobby.terms.game
