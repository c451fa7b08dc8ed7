"""Continuing, undoing, and what the player is told when something fails."""

import errno
from unittest.mock import patch

import pygame
import pytest

from lastcard_gui.scenes.table import Table
from lastcard_gui.shell.dialogs import Dialog
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from tests.helpers import disk_full, played, setup
from tests.scenes.screens import at_menu, at_result, connection_of, press, slow_after_first
from tests.styles import Keyboard, Mouse, check_table, play_to_the_end

HANDS = ("hearts-4 hearts-6 clubs-6 clubs-K", "spades-3 spades-4 hearts-8")


def save(record):
    library = Library()
    library.begin().save(record)
    library.release_locks()


def test_closing_the_window_keeps_the_position_and_the_clocks(start):
    player = start(setup("lastcard", *HANDS, top="hearts-9", turn_seconds=20, game_seconds=600))
    player.click(player.card("hearts-4"))
    player.settle()
    player.wait(5.3)
    view, connection = player.view, connection_of(player)
    left = [clock.left_at(connection.now) for clock in (connection.clocks.turn, connection.clocks.game)]
    player.post(pygame.QUIT)
    player.wait()
    player.close()

    player = start()
    player.press("Continue")
    clocks = connection_of(player).clocks
    assert [clocks.turn.left, clocks.game.left] == pytest.approx(left, abs=0.06)
    assert player.view == view
    assert player.table.log[1] == "Seat 0 played the 4 of hearts"
    player.settle()
    check_table(player.scene, view)


@pytest.mark.parametrize(
    ("game", "stop"),
    [
        ("lastcard", lambda view: view.pending > 2 and view.to_move),
        ("ultima", lambda view: view.phase == "betting" and view.to_move and view.melds),
        ("ultima", lambda view: view.phase == "between_hands" and view.hand_number == 4),
        ("points", lambda view: view.phase == "between_hands" and view.hand_number == 3),
    ],
    ids=["pick-up chain", "betting", "after a showdown", "after a count"],
)
@pytest.mark.slow
def test_a_game_is_continued_to_its_end(start, game, stop):
    rules = {"hands": 5} if game == "ultima" else {}
    late = lambda update: stop(update.view) and (game != "ultima" or update.view.hand_number > 3)  # noqa: E731
    record = next(
        each for seed in range(99) if not (each := played(setup(game, rules=rules, seed=seed), late)).result
    )
    save(record)
    player = start(speed="quick", size=(800, 500))
    player.press("Continue")
    table, view = player.scene, player.view
    player.settle()
    check_table(table, view)
    assert ("Next hand" in player.button_words) == (record.snapshot.phase == "between_hands")
    if not player.at_table:
        player.press("Next hand")
    play_to_the_end(player, Keyboard(player))
    player.press("Menu")
    assert "Continue" not in player.button_words
    assert player.shell.data.library.query_history(History.count) == 1


def test_a_game_for_several_people_is_continued_behind_the_curtain(start):
    save(
        played(
            setup("colours", people=2, seats=3), lambda update: update.number > 4 and update.view.turn == 1
        )
    )
    player = start()
    player.press("Continue")
    face_up = set()
    player.each_frame = lambda: face_up.update(player.table.face_up_seats)
    player.settle()
    assert (player.table.curtain_seat, face_up) == (1, set())
    player.press("Show my cards")
    player.settle()
    check_table(player.scene, player.view)


@pytest.mark.slow
def test_a_new_game_leaves_the_old_one_waiting_until_it_is_deleted(start):
    player = start(setup("checkup"))
    view = player.view
    press(player, "Pause (Esc)", "Save and leave", "Play Last Card")
    press(player, "Pause (Esc)", "Restart", "Restart")
    press(player, "Pause (Esc)", "Save and leave", "My games", "Choose a game", "Last Card")
    press(player, "Delete", "Delete", "Choose a game", "All games")
    player.press("Continue")
    assert player.view == view


@pytest.mark.parametrize(
    "undo", slow_after_first(lambda player: player.key(pygame.K_u), lambda player: player.press("Undo (U)"))
)
@pytest.mark.parametrize("seconds", slow_after_first(0, 0.3, 1.2, 9))
def test_undo_puts_the_table_back_at_any_moment(start, undo, seconds):
    player = start(setup("lastcard", *HANDS, "clubs-3 clubs-4", top="hearts-9"))
    view = player.view
    assert not player.button("Undo (U)").is_enabled
    player.click(player.card("hearts-4"))
    player.wait(0.05 + seconds)
    undo(player)
    player.settle()
    assert (player.view, player.moves, len(player.table.log)) == (view, [], 1)
    check_table(player.scene, view)
    assert player.table.face_up_seats == {0}
    play_to_the_end(player, Mouse(player))
    assert (
        len(
            player.shell.data.library.query_history(
                lambda history: history.finishes("Seat 0", None, aided=True)
            )
        )
        == 1
    )


@pytest.mark.slow
def test_play_goes_on_when_the_disk_is_full(start, on_screen, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    monkeypatch.setattr("os.fsync", full)
    player.click(player.card("hearts-4"))
    player.wait()
    assert "the disk is full" in on_screen(player)
    play_to_the_end(player, Mouse(player))
    assert at_result(player)


def test_moves_made_on_a_full_disk_are_saved_on_leaving_once_there_is_room(start):
    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    with disk_full():
        for _turn in range(3):
            player.key(pygame.K_d)
            player.settle()
    moves = player.moves
    press(player, "Pause (Esc)", "Save and leave")
    assert (at_menu(player), next(Library().unfinished()).stored.record.moves) == (True, moves)


@pytest.mark.slow
def test_leaving_or_quitting_with_moves_unwritten_asks_first(start, on_screen):
    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    with disk_full():
        player.key(pygame.K_d)
        player.settle()
        view = player.view
        press(player, "Pause (Esc)", "Save and leave", "Try again", "Leave anyway", "Continue")
        assert player.view == view
        player.post(pygame.WINDOWCLOSE)  # a real window's close button sends both
        player.post(pygame.QUIT)
        player.wait()
        assert ("they will be lost" in on_screen(player), player.shell.closing) == (True, False)
    player.tab_to("Try again")
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.wait()
    assert player.shell.closing
    player.close()
    player = start()
    player.press("Continue")
    assert player.view == view


@pytest.mark.slow
def test_the_evenings_tally_outlasts_quitting_and_continue(start):
    player = start(setup("colours"))
    press(player, "Pause (Esc)", "Resign", "Resign")
    player.settle()
    player.press("Play again")
    player.close()
    player = start()
    press(player, "Continue", "Pause (Esc)", "Resign", "Resign")
    player.settle()
    assert player.tally == {1: 2}


def test_a_window_follows_a_rename_made_in_another(start, home):
    save(played(setup("colours")))
    player = start(names=["Seat 0"])
    History(home / "history.sqlite").rename("Seat 0", "Ana")
    player.press("Play Last Card")
    assert player.record.setup.seats[0].profile == "Ana"


def test_a_damaged_save_is_explained_at_the_menu(start, on_screen, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "mine.json").write_text("{")
    player = start()
    assert "at line 1" in on_screen(player)
    player.press("Carry on")
    assert at_menu(player)


def test_an_unexpected_error_is_logged_and_the_game_is_still_there(start, on_screen, home, monkeypatch):
    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    player.click(player.card("hearts-4"))
    player.settle()
    view, shell, told = player.view, player.shell, []

    def read_and_quit(dialog, seconds):
        told.append(on_screen(player))
        player.post(pygame.QUIT)

    monkeypatch.setattr(Dialog, "update", read_and_quit)
    monkeypatch.setattr("pygame.quit", lambda: None)
    with patch.object(Table, "draw_items", side_effect=ZeroDivisionError):
        player.app.run()
    assert shell.closing
    assert str(home / "errors.log") in told[0]
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    player = start()
    player.press("Continue")
    assert player.view == view
