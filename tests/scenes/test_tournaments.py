"""Leagues and knockouts at one screen."""

import time

import pygame
import pytest

from lastcard_gui.engine.cards import WILD
from lastcard_gui.engine.moves import Move
from lastcard_gui.tournaments.standings import standings
from tests.helpers import play_on
from tests.scenes.screens import connection_of, jump_to_result, press
from tests.styles import Keyboard, play_to_the_end


def begin(player, *choices, game="Last Card Colours"):
    """Set up a tournament. A choice is a button's words, with the title of its row after any "|"."""
    for words in ("Tournaments", *choices, "Choose a game", game, "Begin"):
        player.press(*words.split("|"))


def tournament_of(player):
    (saved,) = player.shell.data.tournaments.all()
    return saved.tournament


def finish_match(player, update):
    jump_to_result(player, update)
    player.press("Back to the tournament")


def play_unseen(player, button="Play"):
    player.press(button)
    connection = connection_of(player)
    connection._receive(connection.host.open())
    finish_match(player, play_on(connection))


@pytest.mark.slow
def test_a_league_of_ten_is_saved_in_and_between_matches_and_runs_to_its_end(start, on_screen):
    player = start(speed="quick", size=(800, 500))
    begin(player, "2|People at this screen", "8|Computers", "Normal|Their level")
    player.press("Play")
    player.settle()
    assert "Hint (H)" not in player.button_words
    player.key(pygame.K_d)
    player.settle()
    view = player.view
    player.close()

    player = start(speed="quick", size=(800, 500))
    player.press("Continue")
    assert player.view == view
    play_to_the_end(player, Keyboard(player))
    player.press("Back to the tournament")
    play_unseen(player)
    player.close()

    player = start(speed="quick", size=(800, 500), reduced_motion=True)
    press(player, "Tournaments", "Open")
    assert "Round 2: " in on_screen(player)
    league = tournament_of(player)
    while "Play again" not in player.button_words:
        if "Play" in player.button_words:
            play_unseen(player)
        else:  # the computers are playing their own matches, in another process
            player.wait_until(lambda: time.sleep(0.02) or {"Play", "Play again"} & {*player.button_words})
    assert [row.played for row in standings(league)] == [9] * 10
    assert all(min(match.score.margins) == 0 < max(match.score.margins) for match in league.matches)
    assert "Won by" in on_screen(player)


@pytest.mark.slow
def test_a_knockout_of_nine_is_climbed_to_the_title(start, on_screen):
    player = start(speed="quick", size=(800, 500), reduced_motion=True)
    begin(player, "New knockout")
    levels = []
    while "Play again" not in player.button_words:
        player.press("Play")
        connection = connection_of(player)
        levels.append(player.record.setup.seats[1].level)
        # The test deals itself a winning hand, since it is about the ladder and not the game.
        connection.host._table.game.hands[0], connection.host._table.game.state.mover = [WILD], 0
        connection.submit(0, 0, Move.parse("play wild"))
        finish_match(player, connection.advance(0)[-1])
    assert "Won by You" in on_screen(player)
    assert levels == ["easy", *["normal"] * 4, *["expert"] * 4]


def test_resigning_ends_a_knockout_which_can_then_be_deleted(start, on_screen, home):
    player = start()
    begin(player, "New knockout", "3|Wins in a row")
    press(player, "Play", "Pause (Esc)", "Resign", "Resign")
    player.wait(5)
    player.press("Back to the tournament")
    assert "Knocked out in round 1" in on_screen(player)
    press(player, "Back", "Delete", "Delete")
    assert list((home / "tournaments").iterdir()) == []


def test_a_damaged_tournament_is_set_aside(start, on_screen, home):
    player = start()
    begin(player, "New knockout")
    (path,) = (home / "tournaments").iterdir()
    player.close()
    path.write_text(path.read_text().replace('"sides":[0,9]', '"sides":[0,19]'))
    player = start()
    player.press("Tournaments")
    assert "damaged" in on_screen(player)
    assert len(list((home / "set-aside").iterdir())) == 1


def test_a_result_that_comes_in_the_middle_of_a_click_does_not_spoil_it(start):
    player = start()
    begin(player, "New knockout")
    player.press_down(player.button("Play").rect.center)
    tournament_of(player).matches.pop()
    player.wait(0.2)
    player.release()
    assert player.at_table
