import pygame
import pytest

from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.themes import THEMES
from tests.helpers import setup


def open_tables(start, menu="Settings", tab="Table", **settings):
    player = start(**settings)
    player.press(menu)
    player.press(tab)
    return player, [button for button in player.buttons() if button.row == tab]


@pytest.mark.slow
def test_every_table_is_in_sight_in_spanish_at_the_largest_text_size(start, reader):
    player, tiles = open_tables(start, "Ajustes", "Mesa", language="es", text_size=125)
    assert len(tiles) == len(THEMES)
    for tile in tiles:
        assert player.shell.form.pane.rect.contains(tile.rect)
        assert tile.rect.contains(tile.label.picture.get_rect(center=tile.rect.center))
    reader.look_at(player)


@pytest.mark.slow
def test_a_place_can_be_chosen_by_keyboard_and_is_kept(start):
    player, _tiles = open_tables(start)
    for _ in range(len(player.buttons())):
        player.key(pygame.K_TAB)
        if player.shell.form.focus is player.button("Kitchen", "Table"):
            break
    player.key(pygame.K_RIGHT)
    player.key(pygame.K_RETURN)
    assert SettingsFile().settings.theme == "veranda"


@pytest.mark.slow
def test_a_game_is_played_at_the_chosen_place(start):
    player = start(setup("lastcard"), theme="diner")
    booth = player.screen().get_at((300, 20))
    assert booth.r > 2 * booth.g
