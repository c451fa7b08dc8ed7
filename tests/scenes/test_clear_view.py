"""Calls and tips leave the cards and prompts in sight, and dimmed cards suit their table."""

import pytest
from pygame import Color

from lastcard_gui.scenes.table.hud.pad_prompts import pad_prompts
from lastcard_gui.ui.input.pad import Pad
from tests.helpers import setup
from tests.scenes.test_playable_cards import HAND, RIVAL, pixel
from tests.virtual_pad import plug_in as plug_in

LAST_CARDS = ["clubs-5", "clubs-6", "clubs-7"]


def rects(draw_items):
    """Shadows do not count."""
    return [picture.get_bounding_rect(min_alpha=200).move(corner) for picture, corner in draw_items]


@pytest.mark.parametrize("rivals", [1, 2, 3])
def test_a_call_hides_neither_the_last_card_nor_another_call(start, rivals):
    player = start(setup("lastcard", HAND, *LAST_CARDS[:rivals], top="hearts-6"))
    table = player.scene
    cards, callouts = table.table_cards, table.animator.callouts
    for seat in range(1, rivals + 1):
        callouts.show(seat, "Last card!")
    player.wait(0.4)
    bubbles = rects(callouts.draw_items(table.style, cards, reduced_motion=False))
    last_cards = [cards.layout.card_rect(hand[0].pose) for hand in cards.hands[1:]]
    assert len(bubbles) == rivals
    assert all(each.collideobjectsall(bubbles + last_cards) == [each] for each in bubbles)


@pytest.mark.parametrize(("theme", "strongest"), [("bach", "b"), ("pub", "r"), ("emerald", "g")])
def test_a_dimmed_card_takes_the_hue_of_the_table(start, theme, strongest):
    player = start(setup("lastcard", HAND, RIVAL, top="hearts-6"), theme=theme)
    player.wait(0.4)
    sprite = next(each for each in player.scene.table_cards.hand if str(each.card) == "clubs-4")
    paper = Color(pixel(player, sprite, -0.3, 0.1))
    assert max("rgb", key=lambda name: getattr(paper, name)) == strongest
    assert paper.hsva[1] > 8 and 150 < paper.grayscale().r < 185


def test_a_cards_tip_is_clear_of_the_gamepads_prompts(start, plug_in):
    hand = "clubs-2 clubs-4 clubs-9 diamonds-4 diamonds-6 diamonds-9 hearts-4 hearts-9 spades-4 spades-9"
    player = start(setup("lastcard", hand, RIVAL, top="hearts-6"))
    pad = plug_in(player)
    pad.press(Pad.RIGHT, Pad.LEFT)
    player.wait(1)
    table = player.scene
    (tip,), (strip,) = (
        rects(table.tips.draw_items()),
        rects(pad_prompts(table.table_cards.layout, table.rules)),
    )
    assert not tip.colliderect(strip)
