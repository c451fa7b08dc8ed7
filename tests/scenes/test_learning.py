"""Lessons, tips and presets."""

import pygame
import pytest

from lastcard_gui.engine.games import GAMES, as_file, rules_for
from lastcard_gui.scenes.table.modes.game import GameTable
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.text import rulebook
from lastcard_gui.text.local import local_language
from tests.helpers import setup
from tests.marks import slow_except
from tests.styles import Keyboard, Mouse, take_the_lesson


@pytest.mark.parametrize("style", slow_except(Keyboard, [Mouse, Keyboard]))
@pytest.mark.parametrize("game", slow_except("ultima", GAMES))
def test_each_lesson_is_offered_once_and_played_to_its_end(start, game, style):
    player = start(game=game, lessons_offered=[], auto_call=True, speed="quick", size=(800, 500))
    player.key(pygame.K_RETURN)
    style(player).press("Take the lesson")
    lesson = player.table.lesson
    take_the_lesson(player, style(player))
    assert (lesson.index, lesson.host.number) == (len(lesson.steps) - 1, len(lesson.steps[-1].script))
    assert list(player.shell.data.library.unfinished()) == []
    style(player).press("Play a game")
    assert isinstance(player.scene, GameTable)
    assert SettingsFile().settings.lessons_offered == [game]


def test_a_lesson_takes_only_its_own_moves_and_has_a_missed_call_tried_again(start):
    player = start()
    player.press("How to play")
    player.press("Take the lesson")
    player.settle()
    player.key(pygame.K_d)
    assert (player.moves, player.guide) == ([], "Not that one just now: follow the lesson")
    player.table.lesson.begin(3)
    player.settle()
    player.click(player.card("diamonds-6"))
    player.wait(6)
    assert player.table.coach.startswith("You didn’t call")
    player.press("Try again")
    player.settle()
    assert sorted(player.hand) == ["diamonds-6", "spades-J"]


@pytest.mark.parametrize("calls_late", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_in_a_lesson_the_rival_catches_a_missed_call_unless_a_late_one_comes_first(start, calls_late):
    player = start(game="wildfour")
    player.press("How to play")
    player.press("Take the lesson")
    player.table.lesson.begin(4)
    player.settle()
    player.click(player.card("purple-6"))
    player.wait(1)
    if calls_late:
        player.key(pygame.K_l)
    player.wait(7)
    expected = (1, "Play your last card") if calls_late else (3, "You didn’t call, so")
    assert (len(player.hand), player.table.coach[:19]) == expected


def test_only_the_menu_offers_to_change_a_game_that_differs_from_house_to_house(start):
    player = start(game="maumau")
    player.press("How to play")
    player.press("Make it ours")
    assert "Try it" in player.button_words
    player.close()

    player = start(setup("maumau"))
    player.key(pygame.K_r)
    assert player.button_words == ["Back"]


def test_a_game_of_ones_own_has_no_lesson(start):
    player = start()
    player.shell.data.own_games.add(as_file("switch"))
    player.press("Previous game")
    player.press("How to play")
    assert player.button_words == ["Back"]


def test_resting_on_a_special_card_says_what_it_does(start):
    player = start(setup("lastcard", "clubs-4 hearts-2", "spades-3", top="hearts-10"))
    shown = []
    for place in (player.card("hearts-2"), player.card("clubs-4"), player.pile):
        player.move(place)
        assert player.table.tip is None
        player.wait(0.6)
        shown.append(player.table.tip)
    assert shown == ["hearts-2", None, "hearts-10"]


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_of_matching_is_true_and_every_preset_can_be_played(game):
    variant = GAMES[game]
    for options in ({}, *variant.presets.values()):
        rules = rules_for(game, variant.seats[-1], options)
        top, *others = (card for card, _caption in rulebook.matching(local_language(), rules))
        assert [card in rules.fitting(top, None, False) for card in others] == [True, True, False]
        assert all(value != variant.option(key).default for key, value in options.items())


@pytest.mark.slow
def test_a_preset_is_saved_used_and_deleted(start):
    player = start(game="checkup")
    for words in ("Settings", "House rules", "No defence"):
        player.press(words)
    player.press("8", "Play as plain cards")
    player.press("Save as a preset")
    player.type("Grandma’s")
    player.press("Save")
    player.press("Reset to standard")
    player.close()

    player = start()
    for words in ("Settings", "House rules", "Grandma’s"):
        player.press(words)
    assert player.settings.setup().rules == {"pick_defence": "none", "plain_ranks": (8,)}
    player.press("Delete preset")
    player.press("Delete")
    assert SettingsFile().settings.presets == []
