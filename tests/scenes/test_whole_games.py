"""From the menu to the result screen and round again, by mouse alone and by keyboard alone."""

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.trace import Trace
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.result import ResultScene
from tests.helpers import setup
from tests.marks import slow_except
from tests.styles import Keyboard, Mouse, play_to_the_end

BRISK = {"speed": "quick", "size": (800, 500)}


@pytest.mark.parametrize("style", slow_except(Mouse, [Mouse, Keyboard]))
@pytest.mark.parametrize("game", slow_except("colours", GAMES))
def test_a_game_is_played_from_the_menu_to_the_result(start, game, style):
    player = start(game=game, opponents=2, rules={"ultima": {"hands": 5}}, **BRISK)
    hands = style(player)
    hands.press(f"Play {GAMES[game].title}")
    record = player.record
    assert play_to_the_end(player, hands) > 2
    assert isinstance(player.scene, ResultScene)
    assert player.result.winners == tuple(Trace(record).game.winners)
    assert sum(player.tally.values()) == 1
    hands.press("Menu")
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("style", slow_except(Mouse, [Mouse, Keyboard]))
def test_a_game_with_jokers_and_several_cards_at_once(start, style):
    rules = {"jokers": True, "multiples": "always", "packs": 2}
    hands = ("joker joker clubs-4 spades-7", "hearts-6 hearts-6 clubs-6 spades-6 diamonds-6 clubs-A")
    player = start(setup("lastcard", *hands, top="hearts-9", rules=rules, people=2), curtain=False, **BRISK)
    moves = player.moves
    play_to_the_end(player, style(player))
    assert any("joker=" in move for move in moves)
    assert any(move.count("-") > 1 for move in moves)


@pytest.mark.slow
def test_the_evening_is_tallied_across_games(start):
    player = start(setup("checkup"), **BRISK)
    for games in (1, 2):
        play_to_the_end(player, Keyboard(player))
        assert sum(player.tally.values()) == games
        player.key(pygame.K_RETURN)
    assert player.at_table


@pytest.mark.slow
def test_repainting_only_what_changed_leaves_no_trace(start):
    player = start(setup("colours", seats=8, turn_seconds=20, game_seconds=600), **BRISK)
    frames = iter(range(10**6))

    def compare():
        if next(frames) % 7 == 0:
            whole = pygame.Surface(player.screen().size)
            whole.fblits(player.shell.canvas.shown[:1])
            whole.fblits(player.shell.canvas.shown[1:], pygame.BLEND_PREMULTIPLIED)
            assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.screen(), "RGB")

    player.each_frame = compare
    play_to_the_end(player, Mouse(player))
    assert next(frames) > 100
