"""The Game tab: which game to play, and its clocks."""

from functools import partial
from operator import eq

from pygame import Surface

from ...engine.cards import Card
from ...engine.games import GAMES, rules_for
from ...engine.variant import Variant
from ...text.local import _, ngettext
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from .tab import Tab

_TURN_SECONDS = (10, 20, 30, 60)
_GAME_MINUTES = (25, 40)


def fill(tab: Tab) -> None:
    page, settings = tab.page, tab.settings
    tiles = page.grid(len(GAMES), columns=3, height=201, gap=14)
    for tile, variant in zip(tiles, GAMES.values(), strict=True):
        label = Label(_(variant.title), picture=_poster(tab, variant, tile))
        choose = partial(tab.setter("game", redraw=True), variant.id)
        page.button(tile, label, choose, "tile", chosen=partial(eq, settings.game, variant.id))

    # A value from a hand-edited file is offered beside the usual ones.
    minutes = {
        count: ngettext("{count} minute", "{count} minutes", count).format(count=count)
        for count in sorted({*_GAME_MINUTES, settings.time_limit} - {0})
    }
    page.choices(
        _("Time limit"),
        _("When it runs out, the game is decided as it stands."),
        minutes | {0: _("None")},
        lambda count: count == settings.time_limit,
        partial(_set_clock, tab, settings.game_minutes),
    )
    seconds = {
        count: _("{count} s").format(count=count)
        for count in sorted({*_TURN_SECONDS, settings.turn_clock} - {0})
    }
    page.choices(
        _("Turn clock"),
        _("When it runs out, the table draws or plays for you."),
        seconds | {0: _("Off")},
        lambda count: count == settings.turn_clock,
        partial(_set_clock, tab, settings.turn_seconds),
    )


def _set_clock(tab: Tab, by_game: dict[str, int], amount: int) -> None:
    by_game[tab.settings.game] = amount
    tab.save()


def _poster(tab: Tab, variant: Variant, tile: Area) -> Surface:
    """A fan of a game's cards, over its title and blurb."""
    style, width = tab.style, tile.width - 40
    card_height = min(170, (tile.height - 100) / 1.3)
    deck = tab.scene.deck(rules_for(variant.id, variant.seats[0]), card_height)
    cards = [Card.parse(name) for name in variant.showcase.split()]
    fan = deck.fan(cards, step=0.42 if card_height > 100 else 0.8)
    title = [style.line(_(variant.title), Type.HEADING, width)]
    if variant.id == tab.settings.game:
        title.insert(0, style.icon("check", 24, style.theme.accent))
    blurb = style.wrapped(
        _(variant.blurb), Type.SMALL, width, style.theme.quiet_text, centred=True, height=50
    )
    return style.column([fan, style.row(title, gap=6), blurb], centred=True)
