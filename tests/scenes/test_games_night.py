"""A games night in the window: the lobby, the big screen, pausing, saving and the result."""

import errno

import pygame
import pytest
from msgspec.structs import replace

from lastcard_gui.app import LONGEST_STEP
from lastcard_gui.net.night.plan import Plan
from lastcard_gui.net.protocol import DenialReason, Rematch
from lastcard_gui.net.server.hosting import ServerThread
from lastcard_gui.storage.games.history import History
from lastcard_gui.ui.input.pad import Pad
from lastcard_gui.ui.render import qr_code
from tests import virtual_pad
from tests.helpers import position
from tests.net.night_phones import Phone
from tests.net.sockets import fetch
from tests.scenes.test_languages import visit

plug_in = virtual_pad.plug_in


@pytest.fixture
def open_night(start, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.night.server.NIGHT_PORT", 0)  # tests may run side by side

    def open_it(names="Ana Ben", **settings):
        player = start(host_on="127.0.0.1", **{"night_seats": 2} | settings)
        player.press("Games night")
        phones = [Phone(night_of(player), name) for name in names.split()]
        player.wait()
        return player, *phones

    return open_it


@pytest.fixture
def deal(monkeypatch):
    dealt = Plan.setup

    def set_position(*hands, **table):
        monkeypatch.setattr(
            Plan, "setup", lambda *args: replace(dealt(*args), position=position(*hands, **table))
        )

    return set_position


def night_of(player):
    return player.shell.online.night.night


def begin(player):
    player.press("Start the game")
    player.settle()


def test_the_lobby_shows_the_address_and_who_has_come_and_removes_someone(open_night, on_screen):
    player, ana, ben = open_night(night_seats=3)
    assert {f"127.0.0.1:{night_of(player).port}", "Ana", "Ben", "Computer · Normal"} <= {
        *on_screen(player).splitlines()
    }
    player.press("Remove Ben")
    player.press("Remove")
    assert "Ben" not in on_screen(player)
    assert (ben.denials, len(ana.lobby.sitters)) == ([DenialReason.REMOVED], 1)
    player.press("Back")
    player.press("End it")
    assert (ana.denials, player.shell.online.night) == ([DenialReason.TABLE_CLOSED], None)


def test_the_short_address_leads_to_the_table(open_night):
    (player,) = open_night("")
    response = fetch(player.shell.online.night.address, "/")
    assert response.getheader("Location").endswith(night_of(player).code)


@pytest.mark.slow
def test_the_big_screen_sets_the_game_its_rules_its_clock_and_the_computers(open_night):
    player, ana, _ben = open_night(game="wildfour", people=2)
    player.press("5")
    player.press("Expert")
    player.press("Game and clocks")
    player.press("20 s", row="Turn clock")
    player.press("House rules")
    title = player.settings.variant.option("jump_in").title
    player.press("On", row=title)
    player.press("Back")
    assert (ana.lobby.seats, ana.lobby.level, ana.lobby.terms.turn_seconds) == (5, "expert", 20)
    player.key(pygame.K_RETURN)
    assert player.record.setup.rules["jump_in"]  # although a curtain would forbid it at this screen
    assert [seat.level for seat in player.record.setup.seats] == [None, None, "expert", "expert", "expert"]


@pytest.mark.slow
def test_if_no_phone_gets_through_it_says_what_to_check_and_offers_other_addresses(
    open_night, on_screen, monkeypatch
):
    hosts, links = ("192.168.1.20", "10.0.0.5"), []
    shown = property(lambda server: [server.address._replace(host=host) for host in hosts])
    monkeypatch.setattr(ServerThread, "addresses_for_friends", shown)
    make = qr_code.segno.make_qr
    monkeypatch.setattr(
        qr_code.segno, "make_qr", lambda link, **more: (links.append(link), make(link, **more))[1]
    )
    (player,) = open_night("")
    player.settings.host_on = "0.0.0.0"  # only for the words, since it is listening already
    assert player.scene.idle_seconds() <= LONGEST_STEP  # or the time spent asleep would not be counted
    player.wait(29)
    assert "firewall" not in on_screen(player)
    player.wait(2)
    assert "firewall" in on_screen(player)
    player.press("Try 10.0.0.5 instead")
    night = night_of(player)
    assert links[-1] == f"http://10.0.0.5:{night.port}/{night.code}"
    fetch(player.shell.online.night.address._replace(host="127.0.0.1"), f"/{night.code}")
    player.wait()
    assert "firewall" not in on_screen(player)


def test_a_failure_to_listen_is_explained(start, monkeypatch):
    def refuse(*_args):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("lastcard_gui.net.night.server.ServerThread", refuse)
    player = start()
    player.press("Games night")
    assert "can’t take connections from phones" in player.message


@pytest.mark.slow
def test_the_big_screen_shows_backs_and_the_turn_and_offers_a_computer_for_an_away_phone(
    open_night, deal, on_screen
):
    deal("hearts-4 hearts-9 clubs-9", "hearts-6 spades-4 spades-9", top="hearts-3")
    player, ana, ben = open_night()
    begin(player)
    assert [[sprite.card for sprite in hand] for hand in player.scene.table_cards.hands] == [[None] * 3] * 2
    assert "Ana’s turn" in on_screen(player)
    assert "Play a heart or a 3" in on_screen(player)
    ben.drop()
    ana.play("play hearts-4")
    player.wait(10)
    assert "Ben’s phone is away" in on_screen(player)
    assert player.moves == ["play hearts-4"]
    assert player.shell.idle_seconds() > 60
    player.press("Let a computer play for Ben")
    player.wait_until(lambda: len(player.moves) == 2, seconds=3)


@pytest.mark.slow
def test_a_game_is_paused_saved_and_continued_with_everyone_in_their_own_seat(open_night, home):
    player, ana, ben = open_night(night_seats=3)
    begin(player)
    player.each_frame = lambda: (ana.play_if_due(), ben.play_if_due())
    player.wait_until(lambda: len(player.moves) >= 4)
    player.each_frame = lambda: None
    player.key(pygame.K_ESCAPE)
    assert ana.lobby.is_paused
    old = night_of(player)
    moves = old.game.host.record.moves
    player.press("Save and leave")
    assert (ana.denials, player.shell.online.night) == ([], None)
    (save,) = (home / "saves").glob("*.json")
    assert ana.lobby.token not in save.read_text()

    player.press("Continue")
    night = night_of(player)
    assert (night.code, night.port) == (old.code, old.port)
    by_name, by_token = Phone(night, "Ben"), Phone(night, "", ana.lobby.token)
    assert (by_token.hand, by_name.hand) == (ana.hand, ben.hand)
    assert by_token.lobby.is_paused
    player.wait()
    player.press("Continue the game")
    assert (player.moves, by_token.lobby.is_paused) == (moves, False)

    player.key(pygame.K_ESCAPE)
    player.press("Start another game")
    player.press("Start another game")
    assert by_token.lobby.state == "waiting"
    assert not [*(home / "saves").iterdir()]


@pytest.mark.slow
def test_a_game_whose_night_file_is_damaged_is_continued_by_name(open_night, home):
    player, ana, _ben = open_night()
    begin(player)
    player.key(pygame.K_ESCAPE)
    player.press("Save and leave")
    next((home / "saves").glob("*.night")).write_text("{")
    player.press("Continue")
    assert Phone(night_of(player), "Ana").hand == ana.hand


@pytest.mark.slow
def test_a_result_counts_and_the_phones_start_the_next_game(open_night, deal, on_screen, home):
    deal("hearts-4", "hearts-6 spades-4 spades-9", top="hearts-3")
    player, ana, ben = open_night()
    begin(player)
    for wins in (1, 2):
        ana.play("play hearts-4")
        player.wait_until(lambda: "Play again" in player.button_words)
        assert (player.title, player.tally[0]) == ("Ana wins", wins)
        ana.send(Rematch())
        player.wait(1)
        assert "Waiting for Ben" in on_screen(player)
        if wins == 1:
            ben.send(Rematch())
            player.wait()
            player.settle()
    assert sorted(player.shell.data.library.query_history(History.profiles)) == ["Ana", "Ben"]
    assert not [*(home / "saves").glob("*.night")]
    player.press("Watch the replay")
    assert player.at_table
    player.key(pygame.K_ESCAPE)
    player.press("Review")
    player.key(pygame.K_ESCAPE)
    player.press("Change game or players")
    assert ben.lobby.state == "waiting"


@pytest.mark.slow
def test_the_scores_give_way_to_the_next_hand_by_themselves(open_night, deal, on_screen):
    deal("oros-4", "oros-6 copas-4", top="oros-3")
    player, ana, _ben = open_night(game="points")
    begin(player)
    ana.play("play oros-4")
    player.wait_until(lambda: "Next hand" in player.button_words)
    player.wait(10)
    assert "Next hand in 5 s" in on_screen(player)
    assert not ana.lobby.is_paused
    player.wait(6)
    assert ana.update.view.phase == "play"


@pytest.mark.slow
def test_a_gamepad_alone_runs_the_big_screen(open_night, deal, plug_in):
    deal("hearts-4 hearts-9 clubs-9", "hearts-6 spades-4 spades-9", top="hearts-3")
    player, ana, _ben, _cy = open_night("Ana Ben Cy")
    pad = plug_in(player).take_up()
    for words in ("Remove Cy", "Remove", "Easy", "Start the game"):
        pad.choose(words)
    ana.drop()
    player.settle()
    pad.press(Pad.A)
    player.wait_until(lambda: player.moves, seconds=3)
    pad.press(Pad.START)
    pad.choose("Phones and QR code")
    assert "Continue the game" in player.button_words


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_screen_can_be_read_in_the_largest_text(start, reader, language, deal, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.night.server.NIGHT_PORT", 0)
    deal("hearts-4", *(f"spades-{rank} clubs-{rank}" for rank in "346789K"), top="hearts-3")
    player = start(host_on="127.0.0.1", night_seats=8, language=language, text_size=125)
    visit(player, reader, "Games night")
    names = ["Wiremu Te Rangihaeata", "Ben", "Cy", "Di", "Eve", "Fa", "Gus"]
    first, *_others = [Phone(night_of(player), name) for name in names]
    visit(player, reader, "Game and clocks", "House rules", "Back", "Start the game")
    first.drop()
    player.settle()
    reader.look_at(player)
    player.key(pygame.K_ESCAPE)
    visit(player, reader, "Phones and QR code", "Continue the game")
    Phone(night_of(player), "", first.lobby.token).play("play hearts-4")
    player.wait_until(lambda: player.scene.is_dialog)
    reader.look_at(player)
    assert sorted(reader.faults) == []
