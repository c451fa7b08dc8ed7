"""Playing on for places, and matches for the whole table."""

import pygame
import pytest

from lastcard_gui.engine.games import rules_for
from tests.helpers import setup
from tests.scenes.screens import at_result
from tests.styles import Keyboard, Mouse, play_to_the_end

RIVALS = ("blue-1 blue-2 red-9", "yellow-9 wild yellow-skip")


def going_out(start, ending, *rivals, scores=None, **rules):
    game = setup(
        "wildfour", "red-1", *rivals or RIVALS, top="red-5", scores=scores, rules={"ending": ending, **rules}
    )
    player = start(game, speed="quick")
    player.click(player.card("red-1"))
    return player


def lines(player, on_screen):
    return on_screen(player).splitlines()


def test_a_person_who_has_a_place_watches_or_skips_to_everyones_place(start, on_screen):
    player = going_out(start, "places")
    player.wait(1)
    assert {"Finished 1st", "You’re out of this game"} <= {*lines(player, on_screen)}
    player.key(pygame.K_ESCAPE)
    assert "Resign" not in player.button_words
    player.press("Resume")
    player.press("Skip to the result")
    player.wait_until(lambda: at_result(player), seconds=5)
    assert [line for line in lines(player, on_screen) if line in ("1st", "2nd", "3rd")] == [
        "1st",
        "2nd",
        "3rd",
    ]
    assert (player.title, player.tally[0]) == ("You win!", 1)
    assert "Seat 0 went out first" in lines(player, on_screen)


@pytest.mark.parametrize(
    ("ending", "shown", "heading"),
    [
        ("wins", {"+1", "3 cards left"}, "Hand 2, first to 3"),
        ("points", {"+91", "12 points", "79 points"}, "Hand 2, first to 500"),
        ("elimination", {"Still in", "Eliminated · 3rd"}, "Eliminated · 3rd"),
    ],
)
def test_a_match_shows_its_standings_between_hands(start, on_screen, ending, shown, heading):
    player = going_out(start, ending)
    player.wait_until(lambda: "Next hand" in player.button_words)
    assert shown | {"Standings after hand 1", "Won the hand"} <= {*lines(player, on_screen)}
    player.press("Next hand")
    player.wait(0.3)
    assert heading in lines(player, on_screen)


@pytest.mark.parametrize(
    ("ending", "more", "why", "total"),
    [
        ("wins", {"scores": [2, 1]}, "First to 3 wins", "3 wins"),
        ("points", {"scores": [490, 300]}, "First to 500 points", "502 points"),
        ("elimination", {}, "The last one left after 1 hand", "Eliminated"),
    ],
)
def test_a_match_ends_with_a_champion(start, on_screen, ending, more, why, total):
    player = going_out(start, ending, RIVALS[0], **more)
    player.wait_until(lambda: at_result(player))
    assert {"You are the champion!", why, total, "Matches won"} <= {*lines(player, on_screen)}
    player.press("Standings")
    assert "Won the hand" in lines(player, on_screen)


@pytest.mark.slow
def test_the_standings_explain_a_tender_and_count_a_long_hand(start, on_screen):
    pack = [str(card) for card in rules_for("checkup", 3, {}).definition.cards]
    rest = [card for card in pack if card not in ("circle-3", "circle-4", "cross-7")]
    hands = ("circle-3", " ".join(rest[:12]), " ".join(rest[12:]))
    game = setup("checkup", *hands, top="circle-4", stock="cross-7", rules={"ending": "elimination"})
    player = start(game, speed="quick")
    player.key(pygame.K_d)
    player.wait_until(lambda: "Next hand" in player.button_words)
    why = "The market ran out: the smallest total wins"
    assert {why, "Won the hand", "10 points", "12 cards"} <= {*lines(player, on_screen)}


@pytest.mark.slow
def test_an_eliminated_person_can_skip_from_the_standings(start):
    hands = ("red-1 wild wild wild4", "red-2", "blue-1 blue-2", "blue-3 blue-4")
    player = start(setup("wildfour", *hands, top="red-5", rules={"ending": "elimination"}), speed="quick")
    player.click(player.card("red-1"))
    player.wait_until(lambda: "Next hand" in player.button_words)
    player.press("Skip to the result")
    player.wait_until(lambda: at_result(player), seconds=20)
    assert (player.result.places[0], player.title.endswith("is the champion")) == (4, True)


@pytest.mark.parametrize(
    ("game", "style", "rules"),
    [
        ("wildfour", Mouse, {"ending": "places", "jump_in": True, "seven_zero": True, "stacking": True}),
        ("pesten", Keyboard, {"ending": "wins", "wins_to": 2, "after_draw": "until_fits", "hand_size": 3}),
        ("checkup", Keyboard, {"ending": "elimination"}),
        ("maumau", Mouse, {"ending": "points", "points_to": 50, "missed_call": "catch"}),
    ],
)
@pytest.mark.slow
def test_a_game_is_played_to_its_end_and_replayed(start, game, style, rules):
    player = start(setup(game, seats=3, rules=rules), speed="quick", size=(800, 500))
    assert play_to_the_end(player, style(player)) > 2
    assert min(player.result.places) == 1
    player.press("Watch the replay")
    player.key(pygame.K_a)
    table = player.table
    while table.replay.place < table.replay.last:
        player.key(pygame.K_RIGHT)
        player.finish_animations()
        shown = [sorted(hand) for hand in table.hands]
        assert shown == [sorted(map(str, hand)) for hand in player.scene.builder.update.hands]
