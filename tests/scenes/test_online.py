"""The window, with a real server on loopback and a friend who has no window."""

from random import Random

import pygame
import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.net.addresses import parse_invitation
from lastcard_gui.net.protocol import AboutEvent, Emote, JoinTable, NewKnockout, OpenTable, SignIn, Start
from lastcard_gui.scenes.online import OnlineHome
from lastcard_gui.scenes.online.events import EventScene
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.tournaments.tournament import Terms
from lastcard_gui.ui.widgets.controls import NameEntry
from tests.net.sockets import Caller, served, until
from tests.styles import Keyboard, answer_pickers, check_table


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.server.hosting.Hosting.__init__.__defaults__", (0,))


def wait(player, condition, *callers):
    until(lambda: (player.wait(0.5), condition())[1], *callers)


def text_boxes(player):
    return [each for each in player.shell.form.controls if isinstance(each, NameEntry)]


def boxes(player):
    return [each.get_text() for each in text_boxes(player)]


def fill_in(player, index, text):
    player.click(text_boxes(player)[index].rect.center)
    player.type(text)


def play(player, friend, is_enough):
    def is_waiting_for_me():
        table = player.scene
        return player.at_table and table.builder.may_move and not (table.animator.busy or table.builder.busy)

    while wait(player, lambda: is_enough() or is_waiting_for_me(), friend) or not is_enough():
        check_table(player.scene, player.view)
        move = BOTS["normal"](player.view, [], Random(1))
        Keyboard(player).make(move)
        answer_pickers(player, Keyboard(player), move)


def test_a_table_is_hosted_played_and_played_again(start, tmp_path):
    player = start(
        game="checkup", opponents=1, host_on="127.0.0.1", names=["Ana"], speed="quick", size=(800, 500)
    )
    for words in ("Play online", "Host a table"):
        player.press(words)
    wait(player, lambda: player.scene.session.lobby)
    player.press("Copy the invitation")
    address, code = parse_invitation(pygame.scrap.get_text(), "")
    friend = Caller(address, JoinTable("<b>Bo\u200b", code), tmp_path)
    wait(player, lambda: len(player.scene.session.lobby.sitters) == 2, friend)
    player.press("Start the game")
    friend.is_playing = True
    wait(player, lambda: player.at_table, friend)
    assert player.scene.animator.names == ["Ana", "<b>Bo"]
    player.key(pygame.K_2)
    friend.send(Emote("hello"))
    wait(player, lambda: len(friend.emotes) == 2, friend)
    assert {emoted.emote for emoted in friend.emotes} == {"hello", "well_played"}
    play(player, friend, lambda: isinstance(player.scene, ResultScene))
    friend.rematch()
    wait(player, lambda: player.shell.notice.text == "<b>Bo wants a rematch", friend)
    player.press("Rematch")
    wait(player, lambda: player.at_table, friend)
    assert player.view.rules.variant.id == "checkup"
    friend.close()


def test_a_code_is_typed_and_the_seat_is_rejoined_after_the_window_closes(start, tmp_path):
    with served() as (_server, address):
        friend = Caller(address, OpenTable("Bo", Terms("ultima"), 3), tmp_path)
        until(lambda: friend.lobby, friend)
        player = start()
        player.press("Play online")
        fill_in(player, 2, f"127.0.0.1:{address.port}")
        fill_in(player, 1, f" {friend.lobby.code.lower()}")
        player.key(pygame.K_RETURN)
        wait(player, lambda: len(friend.lobby.sitters) == 2, friend)
        friend.send(Start())
        wait(player, lambda: player.at_table, friend)
        hand = player.view.hand
        friend.close()
        player.close()

        player = start()
        assert SettingsFile().settings.server == f"127.0.0.1:{address.port}"
        player.press("Rejoin")
        wait(player, lambda: player.at_table)
        assert (player.view.seat, {*player.view.hand} & {*hand} != set()) == (1, True)


def test_what_goes_wrong_on_the_way_in_is_explained(start):
    with served() as (_server, address):
        player = start(f"{address.url()}/AAAAAA")
        wait(player, lambda: hasattr(player.scene, "words"))
    assert player.scene.words.startswith("There is no table with that code")
    player.press("Carry on")
    assert isinstance(player.scene, OnlineHome)
    player.press("Join")
    assert player.scene.words.startswith("An invitation is a link")


def test_registering_setting_up_a_league_and_looking_for_a_knockout_rival(start):
    with served() as (_server, address):
        player = start(server=address.url(), names=["Ana"])
        for words in ("Play online", "Tournaments"):
            player.press(words)
        fill_in(player, 2, "open sesame")
        player.press("Sign in")
        wait(player, lambda: hasattr(player.scene, "words"))
        for words in ("Carry on", "Register"):
            player.press(words)
        assert boxes(player)[2:] == ["", ""]
        fill_in(player, 2, "open sesame")
        fill_in(player, 3, "open sesam")
        player.press("Register")
        assert player.scene.words == "The two passwords are not the same."
        for words in ("Carry on", "Show the password"):
            player.press(words)
        assert not any(each.is_text_hidden for each in text_boxes(player))
        fill_in(player, 3, "e")
        player.press("Register")
        session = player.scene.session
        wait(player, lambda: session.events)
        for words in ("New league", "Set it up"):
            player.press(words)
        wait(player, lambda: session.events.listings)
        player.press("Open")
        assert not player.button("Begin").is_enabled
        player.press("Withdraw")
        wait(player, lambda: not session.events.listings)
        for words in ("Back", "New knockout", "Set it up"):
            player.press(words)
        wait(player, lambda: session.events.listings)
        for words in ("Open", "Play my match"):
            player.press(words)
        wait(player, lambda: player.scene.countdown().startswith("Looking for a rival"))
        player.press("Back")
        assert isinstance(player.scene, EventScene)
        for words in ("Back", "Back"):
            player.press(words)
        assert boxes(player) == ["Ana", address.url(), ""]


def test_a_friends_link_leaves_the_saved_server_alone(start, tmp_path):
    with served() as (_server, address):
        friend = Caller(address, OpenTable("Bo", Terms("colours"), 2), tmp_path)
        until(lambda: friend.lobby, friend)
        player = start(server="localhost:9")
        player.post(pygame.DROPFILE, file=address.link(friend.lobby.code))  # as a link arrives on macOS
        wait(player, lambda: len(friend.lobby.sitters) == 2, friend)
        friend.close()
    assert player.settings.server == "localhost:9"


def test_a_match_rejoined_after_a_crash_leads_back_to_its_tournament(start, home, tmp_path):
    with served() as (_server, address):
        players = [
            Caller(address, SignIn(name, "open sesame", True), folder)
            for name, folder in (("Ana", home / "seats"), ("Bo", tmp_path))
        ]
        until(lambda: all(each.events for each in players), *players)
        for each in players:
            each.send(NewKnockout("eights", 3))
            until(lambda: each.events.listings, each)  # noqa: B023
            each.send(AboutEvent(each.events.listings[0].tournament.id, "play"))
        until(lambda: all(each.update for each in players), *players)
        crashed, rival = players
        crashed.lobby = None  # so that it does not say that it is leaving
        crashed.close()
        player = start()
        player.press("Rejoin")
        wait(player, lambda: player.at_table)
        rival.table.resign(rival.update.seat)
        wait(player, lambda: isinstance(player.scene, ResultScene))
        player.press("Back to the tournament")
        wait(player, lambda: player.scene.listing.tournament.wins(0) == 1)
        player.press("Play my match")
        wait(player, lambda: player.scene.countdown().startswith("Looking for a rival"))
        rival.close()
