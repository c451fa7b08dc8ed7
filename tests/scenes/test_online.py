"""The window, with a real server on loopback and a friend who has no window."""

from contextlib import closing
from random import Random

import pygame
import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.net.addresses import parse_invitation
from lastcard_gui.net.protocol import AboutEvent, Emote, JoinTable, NewKnockout, OpenTable, SignIn, Start
from lastcard_gui.net.server.store import Store
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, served, until
from tests.scenes.screens import at_result, fill_in, press, text_boxes
from tests.styles import Keyboard, answer_pickers, check_table


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.server.hosting.Hosting.__init__.__defaults__", (0,))


def wait(player, condition, *callers):
    """Run the window and the callers until the condition holds."""

    def step():
        player.wait(0.5)
        return condition()

    until(step, *callers)


def boxes(player):
    return [box.get_text() for box in text_boxes(player)]


def play(player, friend, is_enough):
    def is_waiting_for_me():
        return player.at_table and player.table.is_my_turn and not player.table.is_animating

    while True:
        wait(player, lambda: is_enough() or is_waiting_for_me(), friend)
        if is_enough():
            return
        player.wait(1)  # the table ignores input for a moment after a move, in case of a double click
        check_table(player.scene, player.view)
        move = BOTS["normal"](player.view, [], Random(1))
        Keyboard(player).make(move)
        answer_pickers(player, Keyboard(player), move)


@pytest.mark.slow
def test_a_table_is_hosted_played_and_played_again(start, on_screen, tmp_path):
    player = start(
        game="checkup", opponents=1, host_on="127.0.0.1", names=["Ana"], speed="quick", size=(800, 500)
    )
    press(player, "Play online", "Host a table")
    wait(player, lambda: "Copy the invitation" in player.button_words)
    assert "nobody join from another computer" in " ".join(on_screen(player).split())
    player.press("Copy the invitation")
    address, code = parse_invitation(pygame.scrap.get_text(), "")
    friend = HeadlessClient(address, JoinTable("<b>Bo\u200b", code), tmp_path)
    wait(player, lambda: "<b>Bo" in on_screen(player), friend)
    player.press("Start the game")
    friend.is_playing = True
    wait(player, lambda: player.at_table, friend)
    assert player.table.names == ["Ana", "<b>Bo"]
    player.key(pygame.K_2)
    friend.send(Emote("hello"))
    wait(player, lambda: len(friend.emotes) == 2, friend)
    assert {emoted.emote for emoted in friend.emotes} == {"hello", "well_played"}
    play(player, friend, lambda: at_result(player))
    friend.rematch()
    wait(player, lambda: "<b>Bo wants a rematch" in on_screen(player), friend)
    player.press("Rematch")
    wait(player, lambda: player.at_table, friend)
    assert player.view.rules.variant.id == "checkup"
    friend.close()


@pytest.mark.slow
def test_a_code_is_typed_and_the_seat_is_rejoined_after_the_window_closes(start, tmp_path):
    with served() as (_server, address):
        friend = HeadlessClient(address, OpenTable("Bo", Terms("ultima"), 3), tmp_path)
        until(lambda: friend.lobby, friend)
        player = start()
        player.press("Play online")
        fill_in(player, 1, f" {friend.lobby.code.lower()}")
        player.key(pygame.K_RETURN)
        fill_in(player, 0, f"127.0.0.1:{address.port}")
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


@pytest.mark.slow
def test_a_hosted_seat_is_kept_while_its_file_cannot_be_opened(start, on_screen, home):
    player = start(opponents=1, host_on="127.0.0.1")
    press(player, "Play online", "Host a table")
    wait(player, lambda: "Start the game" in player.button_words)
    player.press("Start the game")
    wait(player, lambda: player.at_table)
    hosting = player.shell.online.hosting
    player.close()
    hosting.wait_until_stopped()

    player = start(host_on="127.0.0.1")
    with closing(Store(home / "hosted.sqlite")):
        player.press("Rejoin")
        assert "another window is hosting" in " ".join(on_screen(player).split())
    press(player, "Carry on", "Rejoin")
    wait(player, lambda: player.at_table)


def test_what_goes_wrong_on_the_way_in_is_explained(start, on_screen):
    with served() as (_server, address):
        player = start(f"{address.url()}/AAAAAA")
        wait(player, lambda: "Carry on" in player.button_words)
    assert "There is no table with that code" in on_screen(player)
    player.press("Carry on")
    assert player.app.window.title == "Play online – Last Card"
    player.press("Join")
    assert "An invitation is a link" in on_screen(player)


@pytest.mark.slow
def test_registering_setting_up_a_league_and_looking_for_a_knockout_rival(start, on_screen):
    with served() as (_server, address):
        player = start(server=address.url(), names=["Ana"])
        press(player, "Play online", "Tournaments")
        fill_in(player, 2, "open sesame")
        player.press("Sign in")
        wait(player, lambda: "Carry on" in player.button_words)
        press(player, "Carry on", "Register")
        assert boxes(player)[2:] == ["", ""]
        fill_in(player, 2, "open sesame")
        player.key(pygame.K_TAB)
        player.type("open sesam")
        assert boxes(player)[2:] == ["open sesame", "open sesam"]
        player.press("Register")
        assert "The two passwords are not the same." in on_screen(player)
        press(player, "Carry on", "Show the password")
        assert not any(each.is_text_hidden for each in text_boxes(player))
        fill_in(player, 3, "e")
        player.press("Register")
        wait(player, lambda: "New league" in player.button_words)
        press(player, "New league", "Set it up")
        wait(player, lambda: "Begin" in player.button_words)
        assert not player.button("Begin").is_enabled
        press(player, "Withdraw", "Withdraw")
        wait(player, lambda: "Withdraw" not in player.button_words)
        press(player, "Call it off", "Call it off")
        wait(player, lambda: "Nothing is on yet" in on_screen(player))
        press(player, "New knockout", "Set it up")
        wait(player, lambda: "Play my match" in player.button_words)
        player.press("Play my match")
        wait(player, lambda: "Looking for a rival" in on_screen(player))
        player.press("Back")
        assert "Play my match" in player.button_words
        press(player, "Back", "Sign out")
        assert boxes(player) == ["Ana", address.url(), ""]


def test_a_friends_link_leaves_the_saved_server_alone(start, tmp_path):
    with served() as (_server, address):
        friend = HeadlessClient(address, OpenTable("Bo", Terms("colours"), 2), tmp_path)
        until(lambda: friend.lobby, friend)
        player = start(server="localhost:9")
        player.post(pygame.DROPFILE, file=address.link(friend.lobby.code))  # as a link arrives on macOS
        wait(player, lambda: len(friend.lobby.sitters) == 2, friend)
        friend.close()
    assert player.settings.server == "localhost:9"


@pytest.mark.slow
def test_a_match_rejoined_after_a_crash_leads_back_to_its_tournament(start, on_screen, home, tmp_path):
    with served() as (_server, address):
        players = [
            HeadlessClient(address, SignIn(name, "open sesame", True), folder)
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
        wait(player, lambda: at_result(player))
        player.press("Back to the tournament")
        wait(player, lambda: "Round 2 of 3" in on_screen(player))
        player.press("Play my match")
        wait(player, lambda: "Looking for a rival" in on_screen(player))
        rival.close()
