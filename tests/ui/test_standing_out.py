"""On every table, a dimmed card looks dimmed and a plain button stands out from the cloth."""

import math

import pygame
import pytest
from pygame import Color
from pygame.transform import average_color

from lastcard_gui.storage.themes import THEMES, theme
from lastcard_gui.ui.cards import cardart, sprites
from lastcard_gui.ui.cards.card_picture import dimmed
from lastcard_gui.ui.render import felt, paint
from lastcard_gui.ui.render.style import Style
from lastcard_gui.ui.widgets.gui_theme import button_shape
from tests.marks import slow_except
from tests.ui.test_appearance import contrast
from tests.ui.test_places import window as window


@pytest.mark.parametrize("name", THEMES)
def test_a_card_of_any_colour_loses_a_third_of_its_brightness_and_keeps_its_hue(name):
    pygame.font.init()
    shade = sprites.shade_on(theme(name).felt_centre)
    for suit in ("red", "yellow", "purple", "blue"):
        card = paint.premultiplied(cardart.face("colour", f"{suit}-5", 70))
        dim = dimmed(card, shade)
        before, after = (Color(average_color(each, (30, 5, 12, 8))).hsva for each in (card, dim))
        assert after[2] < before[2] * 2 / 3, suit
        assert abs(math.remainder(after[0] - before[0], 360)) < 15 and after[1] > 45, suit
        assert dim.get_at((0, 0)).a == card.get_at((0, 0)).a


@pytest.mark.parametrize("name", slow_except("bach", THEMES))
def test_a_plain_button_stands_out_from_the_cloth(name):
    style = Style((640, 400), theme(name))
    cloth = average_color(felt.backdrop(style.size, style.theme), (60, 200, 520, 180))[:3]
    button = button_shape(style, "plain", "normal", (100, 24))
    edge, fill = button.get_at((50, 0)), button.get_at((50, 12))
    assert contrast(edge, cloth) >= 3
    assert math.dist(fill[:3], cloth) >= 35
