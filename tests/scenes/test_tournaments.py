"""Leagues and knockouts at one screen."""

import time

import pygame
from msgspec.structs import replace

from lastcard_gui.engine.cards import WILD
from lastcard_gui.engine.moves import Move
from lastcard_gui.scenes.tournaments.scene import TournamentScene
from lastcard_gui.text.local import local_language
from lastcard_gui.text.tournaments import progress
from lastcard_gui.tournaments.standings import standings
from tests.helpers import play_on
from tests.styles import Keyboard, play_to_the_end


def begin(player, *choices):
    for words in ("Tournaments", *choices, "Last Card Colours", "Begin"):
        player.press(*words.split("|"))
    return player.scene.kept.tournament


def to_the_result(player, update):
    table = player.scene
    table.turns.hear([replace(update, is_jump=True)])
    player.wait_until(lambda: player.scene is not table)
    player.press("Back to the tournament")


def play_unseen(player):
    player.press("Play")
    connection = player.scene.connection
    connection._receive(connection.host.open())
    to_the_result(player, play_on(connection))


def test_a_league_of_ten_is_saved_in_and_between_matches_and_runs_to_its_end(start):
    player = start(speed="quick", size=(800, 500))
    begin(player, "2|People at this screen", "8|Computers", "Normal|Their level")
    player.press("Play")
    player.settle()
    assert "Hint (H)" not in [button.label.words for button in player.buttons()]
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
    for words in ("Tournaments", "Open"):
        player.press(words)
    kept = player.scene.kept
    assert kept.next_for_people.round == 1
    while kept.next_for_people:
        play_unseen(player)
    player.wait_until(lambda: time.sleep(0.02) or kept.tournament.is_over)
    assert [row.played for row in standings(kept.tournament)] == [9] * 10
    assert all(min(match.score.margins) == 0 < max(match.score.margins) for match in kept.tournament.matches)
    assert progress(local_language(), kept.tournament).startswith("Won by")


def test_a_knockout_of_nine_is_climbed_to_the_title(start):
    player = start(speed="quick", size=(800, 500), reduced_motion=True)
    run, levels = begin(player, "New knockout"), []
    while not run.is_over:
        player.press("Play")
        connection = player.scene.connection
        levels.append(connection.host.record.setup.seats[1].level)
        # The test deals itself a winning hand: it is the ladder that is being tried.
        connection.host._game.hands[0], connection.host._game.mover = [WILD], 0
        connection.submit(0, 0, Move.parse("play wild"))
        to_the_result(player, connection.advance(0)[-1])
    assert (progress(local_language(), run), levels) == (
        "Won by You",
        ["easy", *["normal"] * 4, *["expert"] * 4],
    )


def test_resigning_ends_a_knockout_which_can_then_be_deleted(start, home):
    player = start()
    run = begin(player, "New knockout", "3|Wins in a row")
    for words in ("Play", "Pause (Esc)", "Resign", "Resign"):
        player.press(words)
    player.wait(5)
    player.press("Back to the tournament")
    assert (type(player.scene), progress(local_language(), run)) == (
        TournamentScene,
        "Knocked out in round 1",
    )
    for words in ("Back", "Delete", "Delete"):
        player.press(words)
    assert list((home / "tournaments").iterdir()) == []


def test_a_damaged_tournament_is_set_aside(start, home):
    player = start()
    begin(player, "New knockout")
    (path,) = (home / "tournaments").iterdir()
    player.close()
    path.write_text(path.read_text().replace('"sides":[0,9]', '"sides":[0,19]'))
    player = start()
    player.press("Tournaments")
    assert "damaged" in player.scene.words
    assert len(list((home / "set-aside").iterdir())) == 1


def test_a_result_that_comes_in_the_middle_of_a_click_does_not_spoil_it(start):
    player = start()
    run = begin(player, "New knockout")
    player.press_down(player.button("Play").rect.center)
    run.matches.pop()
    player.wait(0.2)
    player.release()
    assert player.at_table
