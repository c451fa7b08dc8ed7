"""In every frame, each card has smooth edges, and is drawn at the angle and size that it has reached."""

import math
from statistics import linear_regression

import pygame
import pytest
from pygame import Vector2

from lastcard_gui.scenes.table import deal
from lastcard_gui.ui.cards import sprites
from lastcard_gui.ui.cards.cardart import ASPECT
from tests import player as player_module
from tests.helpers import setup

SOLID = 180  # an opacity between that of a card and that of the darkest part of its shadow
MOST_WOBBLE = 0.4  # pixels; an unsmoothed edge strays half a pixel each way
MOST_DEGREES_BEHIND = 0.8


def edge(image, y, columns):
    """Where a row of pixels passes from shadow to card, to a fraction of a pixel."""
    before = 0
    for x in columns:
        opacity = image.get_at((x, y)).a
        if opacity >= SOLID:
            return x - columns.step * (opacity - SOLID) / (opacity - before)
        before = opacity
    raise AssertionError("there is no card in this row")


def measure(image, height):
    """Return how far the left edge strays from a straight line, its angle, and the card's width."""
    middle, reach = image.height // 2, round(height / 4)
    rows = range(middle - reach, middle + reach)
    left = [edge(image, y, range(image.width)) for y in rows]
    slope, start = linear_regression(rows, left)
    wobble = max(abs(x - start - slope * y) for x, y in zip(left, rows, strict=True))
    across = edge(image, middle, range(image.width - 1, -1, -1)) - left[reach]
    return wobble, -math.degrees(math.atan(slope)), across * math.cos(math.atan(slope))


class Inspector:
    """Measures each new picture of a card as it goes to the screen."""

    def __init__(self, monkeypatch):
        self.angles = set()
        self.flipping = 0
        self._measured = {}
        draw_items = sprites.draw_items

        def inspected(cards, *more):
            items = draw_items(cards, *more)
            self._measured = {
                image: self._inspect(card, image) for card, (image, _) in zip(cards, items, strict=True)
            }
            return items

        monkeypatch.setattr(sprites, "draw_items", inspected)

    def _inspect(self, card, image):
        height = card.pose.height
        if image.width < height / 3:  # it is nearly edge on
            return None
        wobble, angle, width = measured = self._measured.get(image) or measure(image, height)
        assert wobble < MOST_WOBBLE, f"a jagged edge at {card.pose}"
        if card._width < 1:
            self.flipping += 1
        else:
            assert angle == pytest.approx(card.pose.angle, abs=MOST_DEGREES_BEHIND)
            assert width == pytest.approx(height * ASPECT, abs=2 + height / 100)
            self.angles.add(round(angle * 2))
        return measured


@pytest.fixture
def inspector(monkeypatch):
    monkeypatch.setattr(player_module, "FRAME", 1 / 60)
    monkeypatch.setattr(player_module.Player.wait, "__defaults__", (1 / 60,))
    return Inspector(monkeypatch)


def carry_about(player):
    start = player.card(player.hand[0])
    player.press_down(start)
    for frame in range(24):
        player.move(start + Vector2(math.sin(frame / 4), -frame / 40) * player.scene.style.px(250), held=True)
    player.move(start, held=True, steps=4)
    player.release()
    player.wait(0.4)


def test_the_measure_tells_a_jagged_edge(start):
    deck = start(setup("lastcard")).scene.table_cards.deck
    assert (
        measure(pygame.transform.rotate(deck.turned(None, deck.height, 0), 6), deck.height)[0] > MOST_WOBBLE
    )


@pytest.mark.slow
def test_a_carried_card_is_smooth_and_turns_without_steps(start, inspector):
    player = start(setup("lastcard", "hearts-4 clubs-9 spades-3", "clubs-5 clubs-6", top="hearts-6"))
    carry_about(player)
    assert len(inspector.angles) > 20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "seats", "size"),
    [("checkup", 8, (1280, 800)), ("ultima", 4, (1920, 1080)), ("colours", 8, (3840, 2160))],
)
def test_cards_are_smooth_as_they_are_dealt_flipped_played_and_carried(start, inspector, game, seats, size):
    player = start(size=size, speed="quick")
    deal(player.shell, setup(game, seats=seats, seed=3), player.scene)
    player.wait_until(lambda: player.table.is_my_turn and not player.table.is_animating)
    carry_about(player)
    assert inspector.flipping > 10 and len(inspector.angles) > 30


@pytest.mark.slow
def test_a_card_that_was_blurred_in_flight_is_sharp_again_at_rest(start):
    table = setup("lastcard", "hearts-4 clubs-9 spades-3", "clubs-5 clubs-6", top="hearts-6")
    player = start(table, size=(3840, 2160))
    place = player.table.card_rect(player.hand[0])
    before = pygame.image.tobytes(player.screen().subsurface(place), "RGB")
    carry_about(player)
    player.move((0, 0))
    player.wait(1)
    assert pygame.image.tobytes(player.screen().subsurface(place), "RGB") == before
