"""The menu says what Play would deal, and each part of that is a click from being changed."""

import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.storage.settings.values import Preset
from tests.scenes.screens import slow_after_first


def described(player):
    return "\n".join(button.label.note for button in player.buttons())


def test_play_deals_the_table_that_the_menu_describes(start):
    player = start(game="checkup", opponents=2, level="easy")
    words = described(player).splitlines()
    player.press("Play Check Up!")
    assert "{}, {} and {} · Easy".format(*player.table.names) in words
    assert {"Standard rules", "20 seconds a turn · 25 minutes a game"} <= {*words}


@pytest.mark.parametrize(
    ("row", "setting", "choice", "words"),
    slow_after_first(
        ("Change the clocks", "Turn clock", "30 s", "30 seconds a turn"),
        ("Change the players", "Computer opponents", "7", "You and 7 computers"),
        ("Change the house rules", "Jokers", "On", "House rules: With jokers"),
    ),
)
def test_each_row_opens_its_settings(start, row, setting, choice, words):
    player = start()
    assert words not in described(player)
    player.press(row)
    player.press(choice, setting)
    player.press("Back")
    assert words in described(player)


def test_a_preset_is_named(start):
    rules = {"jokers": True, "hand_size": 7}
    player = start(rules={"lastcard": rules}, presets=[Preset("Nana’s", "lastcard", rules)])
    assert "House rules: Nana’s" in described(player)


def test_rules_that_are_no_preset_are_listed(start):
    player = start(rules={"lastcard": {"jokers": True, "hand_size": 7}})
    assert sorted(player.button("Change the house rules").label.note.split(" · ")) == [
        "Cards dealt: 7",
        "Jokers",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_fullest_menu_is_legible(start, reader, monkeypatch, language):
    monkeypatch.setattr(Menu, "_waiting_game", lambda menu: ("Continue", "Check Up!", print))
    rules = {
        game.id: {each.key: True for each in game.options[:4] if each.default is False}
        for game in GAMES.values()
    }
    player = start(language=language, text_size=125, opponents=7, names=["W" * 20], rules=rules)
    for game in GAMES:
        player.settings.game = game
        player.shell.rebuild()
        reader.look_at(player)
        assert all(player.shell.style.window.contains(button.rect) for button in player.buttons())
    assert reader.faults == set()


@pytest.mark.parametrize("answer", ["Take the lesson", "I know how to play"])
def test_a_newcomer_holds_cards_after_two_clicks(start, answer):
    player = start(lessons_offered=[])
    player.press("Play Last Card")
    player.press(answer)
    player.finish_animations()
    assert player.at_table
    assert player.hand
