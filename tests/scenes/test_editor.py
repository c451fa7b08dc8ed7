"""The editor, worked through the window."""

import pygame
import pytest

from lastcard_gui.engine.cards import Card
from lastcard_gui.engine.files.read import read_game
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.settings.file import SettingsFile
from tests.scenes.screens import click_box, fill_in, press, text_boxes
from tests.styles import Keyboard, Mouse, play_to_the_end

BY_HAND = '# Gran’s way\nname = "Bach"\npack = "french"\nnever_start = ["K"]\n[cards]\n8 = {skip = 1}\n'


def open_editor(start, **settings):
    player = start(**settings)
    press(player, "Settings", "House rules", "Make it ours")
    return player


def edit_own_game(start):
    player = start()
    game = player.shell.data.own_games.bring_in(BY_HAND)
    player.shell.data.choose_game(game.id)
    player.settings.rules[game.id] = {"must_play": True}
    press(player, "Settings", "House rules", "Edit this game")
    return player, game


def stored_games():
    """The own games that a new window would find."""
    return SettingsFile().settings.own_folder.games()


def stored_file():
    (game,) = stored_games()
    return read_game(game.text)


def test_a_change_is_written_in_the_rules_and_can_be_undone(start, on_screen):
    player = open_editor(start)
    press(player, "Jack", "Reverse")
    assert on_screen(player).count("Play changes direction.") == 2  # under the cards, and on the page
    player.press("Undo")
    assert "Play changes direction." not in on_screen(player)
    player.press("Back")
    assert (player.title, stored_games()) == ("Settings", [])


@pytest.mark.slow
def test_the_rarer_things_are_one_step_further_in(start):
    player = open_editor(start, rules={"lastcard": {"hand_size": 7}})
    press(player, "Queen", "One suit only…", "Queen of spades", "Pick up")
    for _ in range(3):
        player.click(player.button("More", "Cards to pick up").rect.center)
    player.press("More options…")
    fill_in(player, 0, "Black Maria")
    for choice, row in (("More", "Worth"), ("King", "Cancelled by"), ("Never", "As a last card")):
        player.press(choice, row)
    press(player, "All the cards", "Save")
    file = stored_file()
    queen = file.cards["spades-Q"]
    assert (queen.title, queen.pick_up, queen.points) == ("Black Maria", 5, 25)
    assert (queen.cancelled_by, queen.finish) == (("K",), "never")
    assert ("Q" in file.cards, file.rules, file.name) == (False, {"hand_size": 7}, "Our Last Card")


@pytest.mark.slow
def test_a_closed_choice_says_why(start, on_screen):
    player = open_editor(start, game="eights")
    assert not player.button("Cancel a pick-up").is_enabled
    assert "nothing to cancel" in on_screen(player)
    press(player, "2", "Pick up", "More options…")
    assert not player.button("On", "Reverse").is_enabled
    assert "A pick-up card cannot also skip" in on_screen(player)
    player.press("House rules")
    assert not player.button("Until one fits", "After drawing").is_enabled
    player.press("Off", "Draw limit")
    player.press("Until one fits", "After drawing")
    player.press("Save")
    assert (stored_file().draw_limit, stored_file().rules["after_draw"]) == (0, "until_fits")


@pytest.mark.slow
def test_a_change_that_alters_a_switch_says_so(start):
    player = open_editor(start, game="wildfour")
    press(player, "7", "Go again")
    assert "“7-0”" in player.notice


@pytest.mark.slow
def test_the_words_and_the_pack_are_set_and_the_rules_follow_the_typing(start, on_screen):
    player = open_editor(start)
    player.press("Name and pack")
    click_box(player)
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    for letter in "Our <b>u</b> ":
        player.key(ord(letter.lower()))  # U is also the key for undo
        player.type(letter)
    player.type("way")
    assert "Our <b>u</b> way" in on_screen(player)
    fill_in(player, 2, "Tahi!")
    player.press("Spanish suits")
    player.press("3", "Jokers")
    press(player, "Undo", "Undo", "Undo")
    assert [box.text for box in text_boxes(player)][::2] == ["Our <b>u</b> way", ""]
    press(player, "7 to Ace", "Save")
    assert (stored_file().name, stored_file().pack) == ("Our <b>u</b> way", "piquet")


@pytest.mark.slow
def test_it_works_from_the_keyboard(start):
    player = open_editor(start)
    keyboard = Keyboard(player)
    for words in ("9", "Skip", "King", "Pick up", "Undo"):
        keyboard.press(words)
    player.key(pygame.K_RETURN)  # the focus stays on Undo, although other buttons have gone
    for words in ("4", "One suit only…", "Go again", "Save"):
        keyboard.press(words)
    assert [*stored_file().cards] == ["A", "2", "5", "10", "hearts-4"]


@pytest.mark.slow
def test_the_wheel_turns_whichever_page_it_is_over(start):
    def scrolled():
        return [pane.scrollable_container.rect.top < pane.rect.top for pane in (form.pane, form.side_pane)]

    player = open_editor(start)
    player.press("House rules")
    form = player.shell.form
    for pane, expected in ((form.side_pane, [False, True]), (form.pane, [True, True])):
        player.move(pane.rect.center)
        player.post(pygame.MOUSEWHEEL, x=0, y=-1)
        player.wait()
        assert scrolled() == expected


@pytest.mark.slow
def test_trying_it_deals_at_once_comes_back_and_leaves_no_trace(start, on_screen):
    player = open_editor(start, opponents=1, speed="quick", reduced_motion=True)
    press(player, "8", "Skip", "Try it")
    assert player.view.rules.effects[Card.parse("clubs-8")].skip == 1
    player.press("Back to the editor")
    player.press("Try it")
    play_to_the_end(player, Mouse(player))
    assert "Wins so far" not in on_screen(player)
    press(player, "Back to the editor", "Undo", "Back", "Back")
    assert "Continue" not in player.button_words
    assert not player.shell.data.library.query_history(History.profiles)


@pytest.mark.slow
def test_computers_say_how_long_it_takes_and_warn_if_it_seldom_ends(start, on_screen):
    player = open_editor(start, game="maumau", opponents=1)
    assert "Computers are trying" in on_screen(player)
    player.wait(1)
    assert "A game for 2 takes about" in on_screen(player)
    for rank in ("9", "10", "Queen", "King", "Ace"):
        press(player, rank, "Reverse")
    player.press("House rules")
    player.press("On", "Finish on a plain card")
    assert "Computers are trying" in on_screen(player)
    player.wait(1)
    assert "seldom ends" in on_screen(player)


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "kept"), [("Save", 1), ("Discard the changes", 0)])
def test_leaving_with_changes_asks(start, answer, kept):
    player = open_editor(start)
    press(player, "8", "Skip", "Back", "Go on editing", "Back", answer)
    assert (player.title, len(stored_games())) == ("Settings", kept)
    assert (player.settings.game != "lastcard") == bool(kept)


@pytest.mark.slow
def test_closing_the_window_loses_nothing(start):
    player = open_editor(start)
    press(player, "8", "Skip", "Name and pack")
    fill_in(player, 2, "Tahi!")
    player.post(pygame.QUIT)
    player.wait()
    assert (stored_file().cards["8"].skip, stored_file().call) == (1, "Tahi!")


@pytest.mark.slow
def test_an_own_game_keeps_its_id_and_the_keys_that_have_no_control(start):
    player, game = edit_own_game(start)
    press(player, "8", "Reverse", "Save")
    assert [each.id for each in stored_games()] == [game.id]
    file = stored_file()
    assert (file.cards["8"].reverse, file.never_start, file.rules) == (True, ("K",), {"must_play": True})
    assert game.id not in player.settings.rules


@pytest.mark.slow
def test_discarding_puts_an_own_game_back_as_it_was_written(start):
    player, game = edit_own_game(start)
    press(player, "8", "Reverse", "Back", "Discard the changes")
    assert [each.text for each in stored_games()] == [BY_HAND]
    assert player.settings.rules[game.id] == {"must_play": True}


@pytest.mark.slow
@pytest.mark.parametrize(
    "clicks", [["3 of hearts"], ["All keep it, but one differs", "3 of hearts", "Only this suit"]]
)
def test_a_power_is_given_first_and_limited_to_a_suit_afterwards(start, clicks):
    player = open_editor(start)
    press(player, "3", "Swap hands", "One suit only…", *clicks, "Save")
    assert [name for name, effect in stored_file().cards.items() if effect.hands == "swap"] == ["hearts-3"]


@pytest.mark.slow
def test_one_suit_can_differ_while_the_others_keep_their_power(start, on_screen):
    player = open_editor(start)
    press(player, "2", "One suit only…", "All keep it, but one differs", "2 of spades")
    assert "Other suits do this too." in on_screen(player)
    press(player, "Skip", "Save")
    assert (stored_file().cards["2"].pick_up, stored_file().cards["spades-2"].skip) == (2, 1)


@pytest.mark.slow
def test_typing_replaces_the_suggested_name_but_adds_to_a_typed_one(start):
    player = open_editor(start)
    player.press("Name and pack")
    fill_in(player, 0, "Bach")
    fill_in(player, 1, "On holiday")
    fill_in(player, 0, " rules")
    player.press("Save")
    assert (stored_file().name, stored_file().about) == ("Bach rules", "On holiday")


@pytest.mark.slow
def test_a_notice_leaves_the_tabs_clear_and_does_not_follow_to_the_next_screen(start):
    player = open_editor(start)
    player.press("Save")
    assert "is saved" in player.notice
    tab = pygame.Rect(player.button("Players").rect)
    with_notice = pygame.image.tobytes(player.screen().subsurface(tab), "RGB")
    press(player, "Edit this game")
    assert player.notice == ""
    player.press("Back")
    assert pygame.image.tobytes(player.screen().subsurface(tab), "RGB") == with_notice
