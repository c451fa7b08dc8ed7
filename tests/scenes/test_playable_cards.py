"""Cards that cannot be played are dimmed, and the keyboard's focus is an outline."""

import math

import pygame
import pytest
from pygame import Color, Vector2

from lastcard_gui.ui.cards.cardart import ASPECT
from lastcard_gui.ui.cards.deck import FOCUS_COLOUR
from tests.helpers import setup

HAND, RIVAL = "clubs-4 diamonds-6 spades-9 hearts-4", "clubs-5 clubs-6 clubs-Q"


def pixel(player, sprite, across, down):
    """The screen's colour at a point of a card, given in shares of its height from its centre."""
    point = Vector2(sprite.pose[:2]) + (Vector2(across, down) * sprite.pose.height).rotate(sprite.pose.angle)
    return player.app.window.get_surface().get_at((round(point.x), round(point.y)))


def brightness(player, sprite):
    """That of the card's left margin, which is white in every pack and on every back."""
    return max(min(pixel(player, sprite, step / 200 - ASPECT / 2, 0.1)[:3]) for step in range(2, 8))


def dimmed(player):
    player.wait(0.4)
    return {str(each.card) for each in player.scene.table_cards.hand if brightness(player, each) < 190}


def outlined(player):
    def is_outlined(sprite):
        colours = (pixel(player, sprite, -0.25, -0.5 - step / 400) for step in range(10))
        return any(math.dist(each, Color(FOCUS_COLOUR)) < 60 for each in colours)

    player.wait(0.2)
    return [str(each.card) for each in player.scene.table_cards.hand if is_outlined(each)]


def test_cards_that_cannot_be_played_are_dimmed_until_the_turn_is_over(start):
    player = start(setup("lastcard", HAND, RIVAL, top="hearts-6"))
    assert dimmed(player) == {"clubs-4", "spades-9"}
    card, seen = player.scene.table_cards.hand[0], set()
    player.each_frame = lambda: seen.add(brightness(player, card) // 10)
    player.drag_to_pile("hearts-4")
    assert not dimmed(player)
    assert len(seen) > 2, "it brightens gradually"


def test_the_help_can_be_turned_off(start):
    player = start(setup("lastcard", HAND, RIVAL, top="hearts-6"), show_playable=False)
    assert not dimmed(player) and not player.table.raised


def test_the_focus_is_an_outline_that_neither_raises_nor_brightens_its_card(start):
    player = start(setup("lastcard", HAND, RIVAL, top="hearts-6"))
    assert not outlined(player)
    player.key(pygame.K_HOME)
    assert outlined(player) == ["clubs-4"]
    assert "clubs-4" in dimmed(player) and "clubs-4" not in player.table.raised
    player.key(pygame.K_RIGHT)
    assert outlined(player) == ["diamonds-6"]
    player.move((5, 300))
    assert not outlined(player)


def test_a_card_of_a_poker_hand_is_bright_and_a_selection_leaves_only_its_partners_bright(start):
    player = start(setup("ultima", "hearts-4 clubs-4 spades-9 diamonds-6 clubs-K", RIVAL, top="hearts-6"))
    assert dimmed(player) == {"spades-9", "clubs-K"}
    player.select("hearts-4")
    assert dimmed(player) == {"spades-9", "clubs-K", "diamonds-6"}


def test_cards_that_could_be_melded_are_bright(start):
    player = start(setup("ultima", "clubs-9 spades-9 diamonds-9 clubs-K spades-3", RIVAL, top="hearts-6"))
    assert dimmed(player) == {"clubs-K", "spades-3"}


@pytest.mark.slow
def test_a_chance_to_jump_in_dims_every_card_but_the_twin(start):
    hands = ("red-1 red-3 red-4", "red-3 blue-8 blue-9", "yellow-1 yellow-2", "purple-1 purple-2")
    player = start(setup("wildfour", *hands, top="red-5", rules={"jump_in": True}))
    player.click(player.card("red-1"))
    player.wait_until(lambda: player.table.top_card == "red-3")
    assert dimmed(player) == {"red-4"}


@pytest.mark.slow
def test_a_hidden_hand_does_not_show_which_of_its_cards_can_be_played(start):
    player = start(setup("lastcard", HAND, RIVAL, top="hearts-6", people=2))
    player.key(pygame.K_RETURN)
    player.wait(1)
    assert dimmed(player) and player.table.raised
    table = player.scene
    table.turns.hide_cards()
    player.shell.canvas.paint(player.app.window.get_surface(), table.draw_items())
    assert all(sprite.pose == slot for sprite, slot in table.table_cards.hand_slots())
    assert all(brightness(player, sprite) > 190 for sprite in table.table_cards.hand)
