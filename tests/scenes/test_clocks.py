"""A player is told of the clocks before a game, warned as a turn runs out, and can turn them off."""

import pygame
import pytest
from msgspec.structs import replace

from lastcard_gui.storage.settings.file import SettingsFile
from tests.helpers import setup
from tests.scenes.screens import press

TURN, GAME = "20 seconds a turn", "25 minutes a game"


def timed(**more):
    clocks = {"turn_seconds": 20, "game_seconds": 1500} | more
    return setup("checkup", "circle-3 circle-4 star-3", "star-4 star-7", top="circle-7", **clocks)


def turn_off(player, clock):
    player.click(player.button("Turn off", clock).rect.center)


def clocks(player):
    return player.record.setup.turn_seconds, player.record.setup.game_seconds


def test_the_last_five_seconds_are_counted_beside_the_hand_and_heard(start, on_screen, monkeypatch):
    player, heard, counted = start(timed(turn_seconds=7)), [], []
    assert "7 s a turn" in on_screen(player)
    monkeypatch.setattr(player.shell.audio, "play", lambda name, *more: heard.append(name))
    countdown = player.scene.countdown
    player.each_frame = lambda: counted.append(countdown.count)
    player.wait_until(lambda: countdown.count == 3)
    assert "seconds left" in on_screen(player)
    first_card = player.table.card_rect("circle-3")
    assert 0 < first_card.left - countdown.place.right < first_card.width / 2
    player.wait_until(lambda: player.moves)
    assert list(dict.fromkeys(filter(None, counted))) == [5, 4, 3, 2, 1]
    assert heard.count("clock") == 5
    assert "left" not in on_screen(player)


def test_the_turn_clock_is_named_even_beside_a_hands_number_and_a_game_clock(start, reader):
    player = start(setup("ultima", turn_seconds=20, game_seconds=1500), text_size=125)
    reader.look_at(player)
    assert {"Hand 1 of 10", "20 s a turn"} <= {*reader.words_on_screen(player)}
    assert not reader.faults


def test_the_turn_clock_is_turned_off_from_the_pause_menu(start, on_screen):
    player = start(timed(turn_seconds=2))
    player.key(pygame.K_ESCAPE)
    turn_off(player, "2 seconds a turn")
    assert "No turn clock from now on" in on_screen(player)
    player.key(pygame.K_RETURN)
    player.wait(3)
    assert (player.moves, clocks(player)) == ([], (0, 1500))
    assert "a turn" not in on_screen(player)


@pytest.mark.slow
def test_clocks_that_were_turned_off_stay_off_for_that_game(start):
    player = start(game="checkup")
    player.press("Play Check Up!")
    player.key(pygame.K_ESCAPE)
    turn_off(player, TURN)
    turn_off(player, GAME)
    press(player, "Restart", "Restart")
    assert clocks(player) == (0, 0)
    player.key(pygame.K_ESCAPE)
    assert "Turn off" not in player.button_words
    player.press("Save and leave")
    assert player.button("Change the clocks").label.note == "No clocks"
    saved = SettingsFile().settings
    assert (saved.turn_seconds, saved.game_minutes) == ({"checkup": 0}, {"checkup": 0})


def test_a_tournament_keeps_its_clocks(start):
    player = start(replace(timed(), event="0" * 32))
    player.key(pygame.K_ESCAPE)
    assert "Resume" in player.button_words
    assert "Turn off" not in player.button_words
