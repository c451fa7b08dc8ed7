"""The frame of a screen that is about one game, which may be new to the player: a lobby or a tournament."""

from collections.abc import Callable
from functools import partial

from ...engine.rules import Rules
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from ..framed import FramedScene
from ..games.bringing_in import bring_in_text
from ..rules import RulesPage


def frame_for_game(
    scene: FramedScene, title: str, rules: Rules, rules_page: Callable[[Shell, Rules], Scene] = RulesPage
) -> Area:
    """Like `FramedScene.frame`, with buttons beside the title to read the game's rules and to keep it."""
    shell, game = scene.shell, rules.variant
    buttons = [(Label(_("How to play"), "rules"), lambda: shell.go(rules_page(shell, rules)))]
    if shell.settings.own_folder.lacks(game):
        buttons.insert(0, (Label(_("Keep this game"), "plus"), partial(bring_in_text, shell, game.text)))
    return scene.frame(title, buttons=buttons)
