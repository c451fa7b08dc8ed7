"""Lobbies and online results in the window, with a server that has no sockets."""

from random import Random

import pygame
import pytest

from benchmarks.stand_ins import Link, standing_in
from lastcard_gui.host.messages import Resign, Update
from lastcard_gui.net.protocol import ChangeTerms, JoinTable, Lobby, OpenTable, Rematch, RemoveGuest, Start
from lastcard_gui.tournaments.tournament import Terms
from tests.net.own_games import BACH
from tests.scenes import test_gamepad
from tests.scenes.screens import at_result, fill_in, press, text_boxes

pytestmark = pytest.mark.slow
plug_in = test_gamepad.plug_in


@pytest.fixture
def network():
    with standing_in(Random(1).choice) as network:
        yield network


@pytest.fixture
def begin(start, network):
    def begin(**settings):
        player = start(**{"names": ["Ana"], "opponents": 1, "game": "eights", **settings})
        player.each_frame = lambda: network.advance(0.05)
        player.press("Play online")
        return player

    return begin


def latest(link, kind=Lobby):
    return next(message for message, _at in reversed(link.inbox) if isinstance(message, kind))


def hosting(begin, network, **settings):
    player = begin(**settings)
    player.press("Host a table")
    friend = Link(network, [JoinTable("Bo", player.lobby_code)])
    player.wait(0.2)
    return player, friend


def outcomes(player, profile="Ana"):
    finishes = player.shell.data.library.query_history(lambda history: history.finishes(profile, None, False))
    return [each.outcome for each in finishes]


def leave(player, how="Leave"):
    player.wait(3)
    player.key(pygame.K_ESCAPE)
    press(player, how, how)
    player.wait(0.5)


def test_the_owner_changes_the_game_before_and_between_games_and_removes_a_guest(begin, network):
    player, friend = hosting(begin, network)
    player.press("Copy the invitation")
    assert pygame.scrap.get_text().startswith("http://")
    press(player, "Game, rules and clocks", "Choose a game", "Switch")
    player.press("60 s", "Turn clock")
    assert latest(friend).terms.game == "eights"
    player.press("Use these")
    assert latest(friend).terms == Terms("switch", turn_seconds=60)
    player.press("Start the game")
    friend.send(Resign(1))
    friend.send(Rematch())
    player.wait_until(lambda: at_result(player))
    player.press("Change the game")
    player.press("Off", "Turn clock")
    player.press("Use these")
    assert (latest(friend).state, latest(friend).terms, outcomes(player)) == (
        "over",
        Terms("switch"),
        ["won"],
    )
    press(player, "Remove Bo", "Remove")
    assert "Remove Bo" not in player.button_words


def test_a_guest_is_asked_for_a_server_only_then_and_is_told_of_changes(begin, network, on_screen):
    owner = Link(network, [OpenTable("Bo", Terms("eights"), 2)])
    player = begin()
    assert len(text_boxes(player)) == 2
    fill_in(player, 1, latest(owner).code)
    player.press("Join")
    fill_in(player, 0, "localhost")
    player.press("Use this server")
    owner.send(ChangeTerms(Terms("eights", turn_seconds=10)))
    player.wait(0.2)
    assert "The clocks have changed." in on_screen(player)
    assert "Game, rules and clocks" not in player.button_words
    owner.send(RemoveGuest("Ana"))
    player.wait(0.2)
    assert "has removed you" in " ".join(on_screen(player).split())
    player.press("Carry on")
    assert "Rejoin" not in player.button_words


def test_resigning_from_a_game_that_goes_on_counts_as_lost(begin, network, on_screen):
    player, _friend = hosting(begin, network, opponents=2)
    player.press("Start the game")
    leave(player, "Resign")
    press(player, "Carry on", "Back", "My games", "Finished")
    assert (outcomes(player), "You resigned" in on_screen(player)) == (["lost"], True)
    assert "Watch" not in player.button_words


def test_a_game_that_was_left_is_lost_until_its_record_comes_and_then_counts_once(begin, network):
    owner = Link(network, [OpenTable("Ana", Terms("eights"), 2)])
    player = begin(server="localhost")
    fill_in(player, 1, latest(owner).code)
    player.press("Join")
    owner.send(Start())
    leave(player)
    assert outcomes(player) == ["lost"]
    owner.send(Resign(0))
    fill_in(player, 0, "bel")
    player.press("Rejoin")
    player.wait_until(lambda: at_result(player))
    assert (outcomes(player), outcomes(player, "Anabel")) == (["won"], [])
    press(player, "Leave", "Back", "My games", "Finished", "Watch")
    assert player.at_table


def test_an_own_game_chosen_in_the_lobby_counts_with_the_owners_copy(begin, network):
    player, friend = hosting(begin, network)
    player.shell.data.own_games.bring_in(BACH)
    press(player, "Game, rules and clocks", "Choose a game", "Bach rules", "Use these", "Start the game")
    assert latest(friend).terms.game_file == BACH
    friend.send(Resign(1))
    player.wait_until(lambda: at_result(player))
    [game] = player.settings.own_folder.games()
    assert player.shell.data.library.query_history(lambda history: history.count(game.id)) == 1


def test_the_log_says_which_moves_a_computer_made_for_me(begin, network):
    player, friend = hosting(begin, network, turn_seconds={"eights": 10})
    player.press("Start the game")
    leave(player)
    while latest(friend, Update).number < 6:
        network.advance(0.5)
    player.press("Rejoin")
    player.wait_until(lambda: player.at_table)
    lines = [*player.scene.animator.log]
    marked = [line for line in lines if line.endswith("(a computer played for you)")]
    assert marked and all(line.startswith("Ana") for line in marked)


def test_a_gamepad_reaches_everything_that_an_owner_can_do(begin, network, plug_in):
    player, friend = hosting(begin, network)
    pad = plug_in(player).take_up()
    test_gamepad.check_reach(pad)
    pad.choose("Game, rules and clocks")
    pad.choose(player.button("25 minutes", "Time limit"))
    for words in ("Use these", "Remove Bo", "Remove"):
        pad.choose(words)
    assert (latest(friend).terms.game_seconds, "Remove Bo" in player.button_words) == (25 * 60, False)


def test_an_older_server_is_asked_for_nothing_that_it_lacks(begin, network, monkeypatch):
    monkeypatch.setattr("benchmarks.stand_ins.FEATURES", frozenset())
    monkeypatch.setattr(Link, "features", frozenset())
    monkeypatch.setattr("lastcard_gui.net.server.next_game.NextGame.may_change", lambda _self, _member: False)
    player, _friend = hosting(begin, network)
    assert not {"Game, rules and clocks", "Remove Bo"} & {*player.button_words}
    player.press("Copy the invitation")
    assert pygame.scrap.get_text().startswith("lastcard://")
