"""An early call says that it is waiting, and a greyed-out button says why."""

import pygame
import pytest

from tests.helpers import setup
from tests.scenes.screens import slow_after_first

READY = "“Last card!” is ready"


def two_left(**more):
    return setup("lastcard", "hearts-4 clubs-6", "clubs-3 clubs-4 clubs-9", top="hearts-9", **more)


def reason(player, words):
    button = player.button(words)
    player.move(button.rect.center)
    assert not button.is_enabled
    return player.shell.form.reason_shown


def test_an_early_call_is_shown_in_words_and_is_silent_until_the_play(start, on_screen, monkeypatch):
    player, heard = start(two_left()), []
    monkeypatch.setattr(player.shell.audio, "play", lambda name, *more: heard.append(name))
    player.press("Last card!")
    player.press("Last card!")  # a double click does not take it back
    assert f"{READY}\nYou will say it with your next play.\nTo take it back" in on_screen(player)
    assert "call" not in heard
    player.click(player.card("hearts-4"))
    assert player.moves == ["play hearts-4 last"]
    assert READY not in on_screen(player)


def test_an_early_call_can_be_taken_back(start, on_screen):
    player = start(two_left())
    player.key(pygame.K_l)
    player.wait(0.5)
    player.key(pygame.K_l)
    assert player.guide == "You have taken the call back"
    assert READY not in on_screen(player)
    player.click(player.card("hearts-4"))
    player.settle()
    assert player.moves[0] == "play hearts-4"


def test_a_rival_at_the_screen_does_not_see_a_waiting_call(start, on_screen):
    player = start(two_left(people=2))
    player.wait(1)
    player.press("Show my cards")
    player.key(pygame.K_l)
    assert READY in on_screen(player)
    player.key(pygame.K_ESCAPE)
    player.press("Resume")
    assert READY not in on_screen(player)
    assert not player.button("Last card!").is_selected


def test_draw_and_the_call_say_why_they_are_greyed_out(start):
    table = setup(
        "lastcard",
        "hearts-4 clubs-6 clubs-7 clubs-J",
        "clubs-3 clubs-4",
        top="hearts-9",
        rules={"must_play": True},
    )
    player = start(table)
    assert reason(player, "Draw") == "You must play when you can, and the 4 of hearts fits."
    assert reason(player, "Last card!") == "Call when your next play will leave you with one card."
    player.click(player.card("hearts-4"))
    assert reason(player, "Draw") == "Wait for your turn."


def test_meld_and_play_say_what_the_selection_lacks(start):
    player = start(
        setup("ultima", "clubs-5 spades-5 diamonds-5 hearts-6 hearts-7", "clubs-3", top="hearts-9")
    )
    assert reason(player, "Meld") == "Select three or more cards to meld, or cards to add to a meld."
    player.select("clubs-5 spades-5")
    assert reason(player, "Meld") == "A meld is three or four of a rank, or a run in one suit."
    assert reason(player, "Play") == f"{player.guide}."
    player.select("diamonds-5")
    assert player.button("Meld").is_enabled


@pytest.mark.parametrize(
    ("button", "words"),
    slow_after_first(
        ("Save as a preset", "Change a rule first."),
        ("Reset to standard", "The rules are the standard ones already."),
        ("Delete preset", "Choose a preset that you saved first."),
    ),
)
def test_the_preset_buttons_say_why(start, button, words):
    player = start()
    player.press("Change the house rules")
    assert reason(player, button) == words
