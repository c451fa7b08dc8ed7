"""The buttons beside the title of a lobby or a tournament, whose game may be new to the player."""

from collections.abc import Callable
from functools import partial

from ...engine.rules import Rules
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL
from ..framed import FramedScene
from ..games.bringing_in import keep_game
from ..rules import RulesPage

GAME_BUTTONS_WIDTH = 540
RULES_BUTTON_WIDTH = 230  # which is all that they take, unless the game can be kept


def add_game_buttons(
    scene: FramedScene, rules: Rules, rules_page: Callable[[Shell, Rules], Scene] = RulesPage
) -> None:
    """Add them after the screen's own controls, which should come first for the keyboard."""
    shell, game = scene.shell, rules.variant
    keep, read = scene.header.box(GAME_BUTTONS_WIDTH, align="midright").columns(
        FILL, RULES_BUTTON_WIDTH, gap=10
    )
    if shell.settings.own_folder.lacks(game):
        scene.form.button(keep, Label(_("Keep this game"), "plus"), partial(keep_game, shell, rules))
    scene.form.button(read, Label(_("How to play"), "rules"), lambda: shell.go(rules_page(shell, rules)))
