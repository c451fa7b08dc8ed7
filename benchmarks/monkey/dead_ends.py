"""The two checks that a player is never stuck."""

import math
from random import Random

import pygame

from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.table.hud.pause import PauseMenu
from lastcard_gui.scenes.table.modes.game import GameTable
from lastcard_gui.shell.dialogs import Dialog

from ..hands import STRIDE, Hands

MOST_STRIDES = 3000  # enough for seven computers to finish a hand among themselves
TRIES = 30


class DeadEnd(Exception):
    pass


def check_the_game_goes_on(hands: Hands, rng: Random) -> None:
    table = hands.shell.scene
    if not (isinstance(table, GameTable) and isinstance(table.connection, LocalConnection)):
        return
    hands.post(pygame.WINDOWFOCUSLOST)
    for _stride in range(MOST_STRIDES):
        hands.step(STRIDE)
        # The real loop would now sleep until there was input.
        if hands.is_asked() or hands.app.idle_seconds() == math.inf:
            break
    if not hands.is_asked():
        raise DeadEnd(f"the table never asks for anything: {type(table).__name__}")
    host = table.connection.host
    number = host.number
    for _try in range(TRIES):
        if host.number != number or host.record.result:
            return
        hands.play_on(rng)
        hands.step(STRIDE)
    raise DeadEnd(f"nothing moves the game on: {type(table).__name__}")


def check_the_way_to_the_menu(hands: Hands) -> None:
    shell = hands.shell
    for _try in range(TRIES):
        if isinstance(scene := shell.scene, Menu):
            return
        if isinstance(scene, PauseMenu):
            hands.press(scene.answers[-1].words)
        else:
            hands.keys(pygame.K_ESCAPE)
        hands.step()
        # If it asks before leaving, Escape would only take the question back.
        if type(asking := shell.scene) is Dialog and asking.behind is scene:
            hands.press(asking.answers[-1].words)
            hands.step()
    raise DeadEnd(f"there is no way to the menu from {type(shell.scene).__name__}")
