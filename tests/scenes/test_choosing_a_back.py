"""Card backs are chosen in the settings, where those that the tour has yet to award are locked."""

import json

import pygame
import pytest

from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.storage.tour_progress import tour_progress
from lastcard_gui.text.backs import BACK_TITLES
from lastcard_gui.ui.cards.cardart import BACKS
from tests.scenes.test_choosing_a_table import open_tables

ROW = "Card back"
FREE = ["Crimson", "Navy", "Forest", "Adire"]


def open_backs(player):
    return [each.label.words for each in player.buttons() if each.row == ROW and each.is_enabled]


def give_stars(player, profile, count):
    tables = list(shipped_tour().tables())
    stars = {table.key: [3 * n + star < count for star in range(3)] for n, table in enumerate(tables)}
    file = {"format": "lastcard-tour", "version": 1, "profiles": [{"name": profile, "stars": stars}]}
    path = tour_progress(player.shell.data.library).path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(file))
    player.press("Preferences")
    player.press("Table")


def test_every_back_has_a_name_and_is_either_free_or_a_prize():
    assert tuple(BACK_TITLES) == BACKS
    assert [prize.back for prize in shipped_tour().prizes] == list(BACKS[len(FREE) :])


@pytest.mark.slow
def test_a_back_is_locked_until_somebody_here_has_its_stars(start):
    player, _tiles = open_tables(start)
    needed = shipped_tour().prizes[0].stars_needed
    give_stars(player, "Aroha", needed - 1)
    assert open_backs(player) == FREE
    assert f"{needed} stars" in player.button("Silver fern", ROW).why_not()
    player.press("Silver fern", ROW)
    assert player.settings.card_back == "crimson"
    give_stars(player, "Aroha", needed)
    assert open_backs(player) == [*FREE, "Silver fern"]
    player.press("Silver fern", ROW)
    assert SettingsFile().settings.card_back == "fern"


@pytest.mark.slow
def test_the_back_in_use_is_never_locked_and_another_can_be_chosen_by_keyboard(start):
    player, _tiles = open_tables(start, card_back="gold")
    assert open_backs(player) == [*FREE, "Gold leaf"]
    player.tab_to("Gold leaf")
    for _ in range(len(BACKS)):
        if player.shell.form.focus is not player.button("Adire", ROW):
            player.key(pygame.K_LEFT)
    player.key(pygame.K_RETURN)
    assert SettingsFile().settings.card_back == "adire"
