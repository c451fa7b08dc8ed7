"""The House rules tab, and the eight rules that families most often ask for, set with the mouse alone."""

import pytest

from lastcard_gui.engine.cards import Card
from lastcard_gui.engine.files.read import read_game
from tests.scenes.screens import press, slow_after_first


def open_house_rules(start, **settings):
    player = start(**settings)
    press(player, "Settings", "House rules")
    return player


def effect_at_table(player, card):
    return player.view.rules.effects[Card.parse(card)]


@pytest.mark.parametrize(
    ("game", "group", "row", "choice", "expected"),
    slow_after_first(
        ("lastcard", "Taking a turn", "Jumping in", "On", {"jump_in": True, "packs": 2}),
        ("checkup", "The last card", "A missed call", "Must be caught", {"has_catching": True}),
        ("maumau", "Winning", "How the game ends", "Play for places", {"ending": "places"}),
        ("lastcard", "Winning", "How the game ends", "First to 3 wins", {"ending": "wins", "goal": 3}),
        ("colours", "Taking a turn", "After drawing", "Until one fits", {"after_draw": "until_fits"}),
        ("checkup", "Winning", "How the game ends", "Elimination", {"ending": "elimination"}),
    ),
)
def test_a_common_rule_takes_two_clicks_and_no_scrolling(start, game, group, row, choice, expected):
    player = open_house_rules(start, game=game)
    player.press(group)
    assert player.button(group).is_selected
    player.click(player.button(choice, row).rect.center)
    player.press("Play")
    assert {key: getattr(player.view.rules.definition, key) for key in expected} == expected


@pytest.mark.slow
def test_eight_skips_and_jack_reverses(start):
    player = open_house_rules(start)
    press(player, "Make it ours", "8", "Skip", "Jack", "Reverse", "Save", "Play")
    assert effect_at_table(player, "clubs-8").skip == 1
    assert effect_at_table(player, "hearts-J").reverse


@pytest.mark.slow
@pytest.mark.parametrize("in_editor", [False, True])
def test_seven_swaps_and_zero_passes_the_hands(start, in_editor):
    player = open_house_rules(start, game="wildfour")
    if in_editor:
        press(player, "Make it ours", "7", "Swap hands", "0", "Pass the hands", "Save")
    else:
        player.press("On", "7-0")
    player.press("Play")
    assert [effect_at_table(player, card).hands for card in ("red-7", "blue-0")] == ["swap", "rotate"]


@pytest.mark.slow
def test_a_goal_is_shown_only_for_its_own_ending(start):
    def goals():
        return {button.row for button in player.buttons()} & {"Wins needed", "Points needed"}

    player = open_house_rules(start)
    assert goals() == set()
    for ending, row in (("First to 3 wins", "Wins needed"), ("First to 100 points", "Points needed")):
        player.press(ending, "How the game ends")
        assert goals() == {row}


@pytest.mark.slow
def test_jumping_in_says_what_it_needs(start, on_screen):
    player = open_house_rules(start, people=2)
    assert "also sets two packs" in on_screen(player)
    assert "off while a curtain hides the hands" in on_screen(player)
    player.press("On", "Jumping in")
    assert "two packs. It is off" not in on_screen(player)
    player.press("1", "Packs")
    assert "nobody can jump in" in on_screen(player)


CLASHING = """
name = "Clashing"
pack = "piquet"
draw_limit = 2
[switches.skips]
title = "Sevens skip"
cards.7 = {skip = 1}
[switches.swaps]
title = "Sevens swap"
cards.7 = {hands = "swap"}
"""


@pytest.mark.slow
def test_a_closed_choice_says_why(start, on_screen):
    player = start()
    player.shell.data.choose_game(player.shell.data.own_games.add(read_game(CLASHING)).id)
    press(player, "Settings", "House rules")
    player.press("On", "Sevens skip")
    for choice, row, reason in (
        ("On", "Sevens swap", "This would clash with “Sevens skip”."),
        ("15", "Cards dealt", "too few cards to deal 6 each to 4 players"),
        ("May play it", "After drawing", "This game has a draw limit"),
    ):
        assert not player.button(choice, row).is_enabled
        assert reason in on_screen(player)


@pytest.mark.slow
def test_a_game_that_no_file_can_hold_is_not_offered_to_the_editor(start):
    assert "Make it ours" not in open_house_rules(start, game="ultima").button_words


@pytest.mark.slow
def test_only_the_chosen_ending_is_explained_and_its_button_has_the_goal(start, on_screen):
    player = open_house_rules(start)
    player.press("Winning")
    player.press("Play for places", "How the game ends")
    assert "play on for second" in on_screen(player)
    player.press("First to 3 wins", "How the game ends")
    player.press("5", "Wins needed")
    assert player.button("First to 5 wins", "How the game ends").is_selected
    assert "has won 5 hands" in on_screen(player)
    assert "play on for second" not in on_screen(player)


@pytest.mark.slow
def test_catching_needs_a_call_which_the_editor_turns_on(start, on_screen):
    player = open_house_rules(start, game="eights")
    press(player, "Make it ours", "Save", "The last card")
    assert not player.button("Must be caught", "A missed call").is_enabled
    assert "This game has no call." in on_screen(player)
    press(player, "Edit this game", "House rules")
    player.press("Must be caught", "A missed call")
    player.press("Off", "The call")
    assert player.button("Is fined", "A missed call").is_selected
    press(player, "Undo", "Save", "Play")
    assert player.view.rules.definition.has_catching
