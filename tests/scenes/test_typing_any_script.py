"""A text box shows and edits names in any script."""

from random import Random

import pygame
import pytest

from tests.scenes.screens import click_box


def name_box(start):
    player = start()
    player.press("Settings")
    player.press("Players")
    return player, click_box(player)


def test_different_names_look_different_as_they_are_typed(start):
    player, box = name_box(start)
    pictures = set()
    for name in ("李明", "王朋"):
        player.key(pygame.K_a, pygame.KMOD_CTRL)
        player.type(name)
        box.unfocus()  # the blinking cursor must not be what differs
        player.wait(1)
        pictures.add(pygame.image.tobytes(box.image, "RGBA"))
        box.focus()
    assert len(pictures) == 2


@pytest.mark.slow
def test_a_right_to_left_name_can_be_edited_anywhere(start):
    (player, box), rng = name_box(start), Random(1)
    keys = [pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END]
    for _ in range(300):
        if (chance := rng.random()) < 0.5:
            player.type(rng.choice(["محمد", "ش", " ", "שרה", "\u064e"]))
        elif chance < 0.9:
            player.key(rng.choice(keys), rng.choice([0, pygame.KMOD_SHIFT]))
        else:
            player.click((rng.uniform(box.rect.left + 2, box.rect.right - 2), box.rect.centery))
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    player.type("علي")
    assert player.settings.names[0] == "علي"
