"""The Game tab: which game to play, and its clocks."""

from functools import partial

from ...engine.games import GAMES
from ...engine.variant import Variant
from ...text.local import _, local_language
from ...text.names import game_blurb, game_title, shortened
from ...text.rule_choices import time_limit_choices, turn_clock_choices
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ..games.chooser import GameChooser
from ..games.tiles import Tiles
from .tab import Tab


def fill(tab: Tab) -> None:
    page, settings = tab.page, tab.settings
    tiles = Tiles(tab.scene, page, lambda game: game.id == settings.game, partial(_choose, tab))
    tiles.add_large([*GAMES.values()], height=160)
    page.skip(6)
    _add_chosen_game(tab)

    page.choices(
        _("Time limit"),
        _("When it runs out, the game is decided as it stands."),
        time_limit_choices(local_language(), settings.time_limit),
        lambda count: count == settings.time_limit,
        partial(_set_clock, tab, settings.game_minutes),
    )
    page.choices(
        _("Turn clock"),
        _("When it runs out, the table draws or plays for you."),
        turn_clock_choices(local_language(), settings.turn_clock),
        lambda count: count == settings.turn_clock,
        partial(_set_clock, tab, settings.turn_seconds),
    )


def _set_clock(tab: Tab, by_game: dict[str, int], amount: int) -> None:
    by_game[tab.settings.game] = amount
    tab.save()


def _add_chosen_game(tab: Tab) -> None:
    language, game = local_language(), tab.settings.variant
    area = tab.page.row(game_title(language, game), shortened(game_blurb(language, game), 200), width=260)
    if tab.settings.own_folder.games():
        tab.page.button(
            area,
            Label(_("Your own games"), "down", kind=Type.LABEL),
            lambda: tab.shell.go(GameChooser(tab.shell, game.id, partial(_choose, tab))),
            "choice",
            chosen=lambda: game.id not in GAMES,
        )


def _choose(tab: Tab, game: Variant) -> None:
    tab.settings.game = game.id
    tab.save(redraw=True)
