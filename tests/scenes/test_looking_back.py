"""Replays, the list of games, and statistics."""

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.trace import Trace
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.settings.file import SettingsFile
from tests.helpers import played, setup, stored
from tests.marks import slow_except
from tests.styles import Mouse, check_table, play_to_the_end


def check_replay(player, trace):
    table = player.table
    game = trace.at(table.replay.place)
    if not game.state.outcome:
        check_table(player.scene, game.view(0))
    for seat, hand in enumerate(table.hands[1:], 1):
        shown = table.replay.shows_all or game.over or (game.state.outcome and game.state.outcome.shown)
        expected = game.hands[seat] if shown else [None] * len(game.hands[seat])
        assert sorted(map(str, hand)) == sorted(map(str, expected))


@pytest.mark.parametrize("game", slow_except("colours", GAMES))
def test_a_replay_shows_each_position_however_it_is_reached(start, game):
    record = played(
        setup(game, seats=min(3, GAMES[game].seats[-1]), rules={"hands": 5} if game == "ultima" else {})
    )
    player, trace = start(size=(800, 500), speed="quick"), Trace(record)
    drop(player, record_file.encode(stored(record)))
    replay, track = player.table.replay, player.table.replay_track
    player.wait_until(lambda: replay.place == 3)
    player.key(pygame.K_SPACE)
    for shows_all in (False, True):
        for key in (pygame.K_END, *[pygame.K_LEFT] * 3, pygame.K_HOME):
            player.key(key)
            check_replay(player, trace)
        while replay.place < min(replay.last, 90):
            player.key(pygame.K_RIGHT)
            player.finish_animations()
            check_replay(player, trace)
        player.drag(track.midright, track.center)
        assert (abs(replay.place - replay.last / 2) < 2, replay.playing, replay.shows_all) == (
            True,
            False,
            shows_all,
        )
        check_replay(player, trace)
        player.press("Show all hands")


def drop(player, data):
    path = player.shell.data.library.folder.parent / "from a friend.json"
    path.write_bytes(data)
    player.post(pygame.DROPFILE, file=str(path))
    player.wait()
    return path


@pytest.mark.slow
def test_from_the_result_to_the_replay_an_export_and_the_same_deal_again(start, home):
    player = start(setup("colours"), speed="quick")
    view, moves = player.view, player.moves
    play_to_the_end(player, Mouse(player))
    player.press("Watch the replay")
    replay = player.table.replay
    player.wait_until(lambda: not replay.playing)
    assert replay.place == len(moves)
    player.press("Export")
    (export,) = (home / "exports").iterdir()
    assert (record_file.read(export).record.moves, str(export) in player.message) == (moves, True)
    player.press("Carry on")
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, ResultScene)
    player.press("Play this deal again")
    player.settle()
    assert (player.view, player.record.aids) == (view, {"known_deal"})


def test_a_bad_file_dropped_on_the_window_is_explained_and_left_alone(start):
    player = start()
    path = drop(player, b"\x89PNG")
    assert player.message.startswith("from a friend.json couldn’t be opened.")
    assert path.read_bytes() == b"\x89PNG"


def test_a_record_that_does_not_replay_opens_from_its_snapshot(start):
    record = played(setup("colours"))
    view = Trace(record).game.view(0)
    record.moves[6] = "play star-1"
    player = start()
    drop(player, record_file.encode(stored(record)))
    assert (player.view, player.notice[:22]) == (view, "Move 7, 'play star-1',")
    player.key(pygame.K_LEFT)
    assert player.view == Trace(record).at(6).view(0)
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, Menu)


def test_finished_games_are_listed_newest_first_a_page_at_a_time(start, home):
    records = [played(setup("colours", seed=seed)) for seed in range(8)]
    History(home / "history.sqlite").add(*(stored(record, number) for number, record in enumerate(records)))
    player = start()
    player.press("My games")
    player.press("Older")
    player.press("Watch")
    assert player.table.replay.last == len(records[0].moves) != len(records[-1].moves)
    player.key(pygame.K_ESCAPE)
    player.press("Choose a game")
    player.press("Check Up!")
    assert "Watch" not in player.button_words


@pytest.mark.slow
def test_a_profile_is_renamed_with_all_that_is_its_and_picked_at_the_seat(start):
    library = Library()
    for until in (lambda update: False, lambda update: update.number == 2):
        library.begin().save(played(setup("colours", people=2), until))
    library.release_locks()
    player = start(names=["Seat 0"])
    player.press("Statistics")
    player.press("Rename")
    for typed, words in (("Seat 1", "That name is taken."), ("Seat <b>", None)):
        player.type(typed)
        player.press("Save")
        assert player.message == words
    assert (player.games_played, SettingsFile().settings.names) == (1, ["Seat <b>"])
    assert next(library.unfinished()).stored.record.setup.seats[0].profile == "Seat <b>"
    for words in ("Back", "Settings", "Players", "Choose a player", "Seat 1"):
        player.press(words)
    assert player.settings.setup().seats[0].profile == "Seat 1"
