"""The settings screen, and what happens when the settings cannot be read or saved."""

from random import Random

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.themes import THEMES
from lastcard_gui.text.names import LONGEST_NAME
from lastcard_gui.typed_text import letters
from lastcard_gui.ui.widgets.controls import NameEntry, Slider
from tests.scenes.screens import at_menu, click_box, slow_after_first
from tests.styles import Keyboard, play_to_the_end

TABS = ("Game", "House rules", "Players", "Table", "Preferences")


def open_tab(start, tab, **settings):
    player = start(**settings)
    player.press("Settings")
    player.press(tab)
    return player


def test_choices_are_remembered_and_make_the_next_table(start):
    player = open_tab(start, "Game")
    player.press("Check Up!")
    player.press("40 minutes", "Time limit")
    player.press("Off", "Turn clock")
    player.press("House rules")
    player.press("Always", "Several cards at once")
    for rank in ("8", "1", "5", "1"):
        player.press(rank, "Play as plain cards")
    player.press("Players")
    player.press("2", "People at this screen")
    player.press("6", "Computer opponents")
    player.press("Easy", "Their level")
    click_box(player, 1)
    player.type("Ada")

    again = start()
    again.press("Play Check Up!")
    setup = again.record.setup
    assert (setup.game, setup.turn_seconds, setup.game_seconds) == ("checkup", 0, 2400)
    assert (setup.rules["multiples"], setup.rules["plain_ranks"]) == ("always", (5, 8))
    assert [seat.name for seat in setup.seats[:4]] == ["Player 1", "Ada", "Tama", "Mateo"]
    assert [seat.level for seat in setup.seats] == [None] * 2 + ["easy"] * 6


def test_reset_restores_the_standard_rules_of_this_game_alone(start):
    rules = {"lastcard": {"jokers": True}, "colours": {"packs": 2}}
    player = open_tab(start, "House rules", rules=rules)
    player.press("Reset to standard")
    assert SettingsFile().settings.rules == {"colours": {"packs": 2}}
    assert player.button("Off", "Jokers").is_selected


@pytest.mark.slow
def test_a_rule_that_the_table_is_too_full_for_stands_aside(start):
    player = open_tab(start, "House rules", opponents=7, rules={"lastcard": {"hand_size": 7}})
    assert not player.button("7", "Cards dealt").is_enabled
    assert player.button("5", "Cards dealt").is_selected
    player.press("Play")
    assert player.view.sizes == (5,) * 8


@pytest.mark.parametrize("tab", slow_after_first(*TABS))
def test_the_arrow_keys_reach_every_control_and_bring_it_into_sight(start, tab):
    player = open_tab(start, tab, people=2)
    form = player.shell.form
    reached, fresh = {form.focus}, [form.focus]
    while fresh:
        control = fresh.pop()
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            if key != pygame.K_TAB or isinstance(control, NameEntry):
                form.focus_on(control)
                player.key(key)
                assert player.shell.style.window.contains(form.focus.rect)
                assert form.focus.hover_point(*form.focus.rect.center)
                fresh += {form.focus} - reached
                reached.add(form.focus)
    assert reached == set(form.focusable)


def test_the_volume_is_set_from_the_keyboard(start):
    player = open_tab(start, "Preferences")
    while not isinstance(player.shell.form.focus, Slider):
        player.key(pygame.K_TAB)
    player.key(pygame.K_LEFT)
    assert SettingsFile().settings.volume == 60


@pytest.mark.slow
def test_the_preview_follows_every_choice_of_look(start):
    player = open_tab(start, "Table")
    choices = [(title, "Table") for title in THEMES.values()]
    choices += [("Navy", "Card back"), ("Large index", "Card faces"), ("On", "Four-colour suits")]
    previews = set()
    for words, row in choices:
        player.press(words, row)
        previews.add(pygame.image.tobytes(player.screen().subsurface(660, 120, 290, 400), "RGB"))
    assert len(previews) == len(choices)


@pytest.mark.parametrize(
    ("typed", "shown"),
    slow_after_first(
        ("<b>", "<b>"),
        ("<img src=x>", "<img src=x>"),
        ("AT&T", "AT&T"),
        ("{name} %s %{x}", "{name} %s %{x}"),
        ("pygame-gui.OK", "pygame-gui.OK"),
        ("O\u0323la\u0301yi\u0301nka\u0301", "Ọláyínká"),
        ("\u200b\u00ad\u0301", "You"),
        ("A\0d\u202ea\n\tLee", "Ada Lee"),
        ("W" * 5000, "W" * 20),
        ("李😀", "李😀"),
    ),
    ids=lambda text: ascii(text[:20]),
)
def test_any_name_is_shown_as_text(start, typed, shown, monkeypatch):
    player = open_tab(start, "Players", game="checkup", opponents=1, speed="quick")
    click_box(player)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: typed)
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    assert SettingsFile().settings.setup().seats[0].name == shown
    player.press("Play")
    assert player.table.names[0] == shown
    player.settle()
    player.key(pygame.K_d)
    player.key(pygame.K_g)
    assert player.table.log[-1].startswith(shown)
    player.key(pygame.K_p)
    player.press("Resign")
    player.press("Resign")
    player.settle()
    assert player.app.window.title == "Tama wins – Last Card"


@pytest.mark.slow
def test_no_editing_of_a_name_crashes(start, monkeypatch):
    player, rng = open_tab(start, "Players"), Random(3)
    box = click_box(player)
    scraps = [
        "a",
        "W",
        " ",
        "ọ",
        "\u0300",
        "\u0301\u0302",
        "\u200d",
        "\ufe0f",
        "\u0e31",
        "\u20dd",
        "😀",
        "ẹ́ẹ̀",
    ]
    keys = [pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END]
    keys += [pygame.K_a, pygame.K_x, pygame.K_c, pygame.K_v]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "".join(rng.choices(scraps, k=9)) + "\ud800")
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: None)
    for _ in range(1200):
        if (chance := rng.random()) < 0.4:
            player.type(rng.choice(scraps))
        elif chance < 0.9:
            player.key(rng.choice(keys), rng.choice([0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))
        else:
            player.drag(
                *[(rng.uniform(box.rect.left + 3, box.rect.right - 3), box.rect.centery) for _ in "ab"]
            )
        assert len(letters(box.text)) <= LONGEST_NAME


def test_typing_a_name_sets_off_no_hotkey(start):
    player = open_tab(start, "Players")
    box = click_box(player)
    for char in "Jo Ann":
        player.key(ord(char.lower()))
        player.type(char)
    player.key(pygame.K_LEFT)
    player.key(pygame.K_BACKSPACE)
    assert (player.shell.form.focus, player.settings.names) == (box, ["Jo An"])


def test_trouble_with_the_file_is_told_and_the_original_kept(start, on_screen, home):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 900, "game": "colours", "<img src=x>\\u0000": 1}')
    player = start()
    assert "volume can’t be 900" in on_screen(player)
    assert "only this computer can join" in on_screen(player)
    player.press("Carry on")
    assert at_menu(player)
    assert player.button("Play Last Card Colours")
    assert "900" in (home / "settings-original-1.json").read_text()


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_gets_a_notice_and_play_goes_on(start, on_screen, home):
    home.write_text("a file where the folder should be")
    player = start(opponents=1, speed="quick")
    player.press("Next game")
    assert "Nothing can be saved" in on_screen(player)
    player.press("Carry on")
    player.press("Play Last Card Colours")
    assert play_to_the_end(player, Keyboard(player))


@pytest.mark.slow
def test_no_audio_device_means_silence(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    player = start(opponents=1, speed="quick")
    assert not player.shell.audio.available
    player.press("Play Last Card")
    assert play_to_the_end(player, Keyboard(player))


@pytest.mark.parametrize("game", slow_after_first(*GAMES))
def test_the_rules_page_scrolls_to_its_end_by_keyboard(start, game):
    player = start(game=game)
    player.press("How to play")
    pane = player.shell.form.pane
    for _ in range(40):
        player.key(pygame.K_DOWN)
    assert pane.scrollable_container.rect.bottom == pane.rect.bottom
    assert pane.scrollable_container.rect.top < pane.rect.top
    player.key(pygame.K_ESCAPE)
    assert at_menu(player)
