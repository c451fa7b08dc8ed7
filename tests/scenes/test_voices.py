"""What is spoken at the table, and in whose voice."""

import gettext

import pygame
import pytest
from msgspec.structs import replace

from lastcard_gui.storage import languages
from lastcard_gui.storage.recordings import FOLDER
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.text.i18n import Language
from lastcard_gui.ui.sound import Audio
from lastcard_gui.ui.widgets.controls import Slider
from tests.helpers import own_setup, setup

pytestmark = pytest.mark.usefixtures("sleepy_computers")
slow = pytest.mark.slow

FAMILY_RULES = """name = "Bach rules"
pack = "french"
call = "Nearly there!"

[cards]
2 = {title = "Nana’s revenge", pick_up = 2}
8 = {title = "Skip", skip = 1}
"""


@pytest.fixture
def spoken(monkeypatch):
    """Each recording that is asked for, as "en/woman/last-card"."""
    names = []

    def speak(audio, path, is_important=False):
        names.append(path.relative_to(FOLDER).with_suffix("").as_posix())

    monkeypatch.setattr(Audio, "speak", speak)
    return names


def with_faces(table, *faces):
    seats = tuple(replace(seat, face=face) for seat, face in zip(table.seats, faces, strict=True))
    return replace(table, seats=seats)


def play(player, card):
    player.drag_to_pile(card)
    player.wait_until(lambda: player.table.top_card == card and not player.table.is_animating)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["en/man/last-card", "en/man/pick-two"]),
        pytest.param("es", ["es/man/ultima-carta", "es/man/roba-dos"], marks=slow),
    ],
)
def test_a_call_and_a_title_are_spoken_in_the_players_voice(start, spoken, language, expected):
    table = setup("checkup", "star-2 circle-3", "cross-7 cross-10 cross-11", top="star-4")
    player = start(with_faces(table, "lion", "kiwi"), language=language, auto_call=True)
    play(player, "star-2")
    assert sorted(spoken) == sorted(expected)


@slow
def test_a_rival_asks_for_a_shape_in_its_own_voice_and_in_the_words_shown(start, spoken, on_screen):
    table = setup("checkup", "star-3 cross-3 cross-7", "wild circle-7 circle-10 circle-11", top="star-4")
    player = start(with_faces(table, "lion", "kiwi"))
    player.drag_to_pile("star-3")
    player.wait_until(lambda: spoken)
    player.wait(0.2)
    assert spoken == ["en/woman/i-need-circle"]
    assert "I need circle" in on_screen(player)


@slow
@pytest.mark.parametrize(
    ("game", "card", "top", "words"),
    [("checkup", "star-3", "star-4", "check-up"), ("maumau", "clubs-9", "clubs-10", "mau-mau")],
)
def test_the_winner_calls_on_going_out(start, spoken, game, card, top, words):
    rivals_card = "cross-7" if game == "checkup" else "hearts-K"
    player = start(with_faces(setup(game, card, rivals_card, top=top), "fox", "dog"))
    player.drag_to_pile(card)
    player.wait_until(lambda: not player.at_table)
    assert spoken == [f"en/woman/{words}"]


@slow
def test_nothing_tells_of_a_missed_call_until_somebody_catches_it(start, spoken):
    table = setup("wildfour", "red-1 red-4 red-6", "red-3 blue-8", top="red-5")
    player = start(with_faces(table, "fox", "dog"))
    player.click(player.card("red-1"))
    player.wait_until(lambda: player.table.top_card == "red-3" and not player.table.is_animating)
    assert spoken == []
    player.key(pygame.K_x)
    player.settle()
    assert spoken == ["en/woman/got-you"]


@slow
@pytest.mark.parametrize(("card", "expected"), [("clubs-2", []), ("clubs-8", ["en/woman/skip"])])
def test_a_familys_own_words_are_left_unspoken(start, spoken, card, expected):
    table = own_setup(FAMILY_RULES, f"{card} hearts-4", "spades-5 spades-6 spades-7", top="clubs-9")
    player = start(with_faces(table, "fox", "dog"), auto_call=True)
    play(player, card)
    assert player.moves[0] == f"play {card} last"
    assert spoken == expected


def open_preferences(start, **settings):
    player = start(**settings)
    player.press("Settings")
    player.press("Preferences")
    return player


def turn_the_voices_down(player):
    _volume, voices = (each for each in player.shell.form.focusable if isinstance(each, Slider))
    while player.shell.form.focus is not voices:
        player.key(pygame.K_TAB)
    player.key(pygame.K_LEFT)


def test_the_voices_have_a_slider_that_speaks_and_a_credit(start, spoken, on_screen):
    player = open_preferences(start)
    turn_the_voices_down(player)
    saved = SettingsFile().settings
    assert (saved.volume, saved.voice_volume, spoken) == (70, 70, ["en/woman/last-card"])
    assert "synthetic, made with the Kokoro-82M model" in on_screen(player)
    player.press("Off", "Chatter")
    assert not SettingsFile().settings.chatter


@slow
def test_a_language_without_recordings_is_silent_and_says_so(start, spoken, on_screen, monkeypatch):
    monkeypatch.setitem(languages.languages(), "mi", Language(gettext.NullTranslations()))
    player = open_preferences(start, language="mi")
    turn_the_voices_down(player)
    assert spoken == []
    assert "The calls are not spoken in this language." in on_screen(player)
