"""The remembered choice of who plays the tour and the daily deal."""

from pathlib import Path

import pytest

from lastcard_gui.storage.lone_player import choose_lone_player, lone_player
from lastcard_gui.storage.player_data import PlayerData
from lastcard_gui.storage.settings.file import SettingsFile

SAMPLE = (Path(__file__).with_name("lone-player-1") / "lone-player.json").read_bytes()


def window_with(contents):
    data = PlayerData(SettingsFile())
    data.settings_file.settings.names = ["Ana"]
    data.library.folder.mkdir(parents=True, exist_ok=True)
    (data.library.folder / "lone-player.json").write_bytes(contents)
    return data


@pytest.mark.parametrize(
    ("contents", "profile"),
    [(SAMPLE, "Zoë"), (SAMPLE[:20], "Ana"), (b"[]", "Ana"), (SAMPLE.replace(b":1,", b":2,"), "Ana")],
)
def test_the_first_person_in_the_settings_plays_unless_a_choice_can_be_read(contents, profile):
    assert lone_player(window_with(contents)) == profile


def test_another_windows_choice_waits_for_the_next_start():
    data = window_with(SAMPLE)
    choose_lone_player(data, "")
    data.library.flush()
    later = window_with(SAMPLE)
    assert lone_player(data) == ""
    assert lone_player(later) == "Zoë"
