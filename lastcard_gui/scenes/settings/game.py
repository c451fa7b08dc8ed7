"""Which game, against which clocks."""

import math
from functools import partial

from pygame import Rect, Surface

from ...engine.cards import Card
from ...engine.games import GAMES, rules_for
from ...engine.rules import Variant
from ...text.local import _, ngettext
from ...ui.cards.deck import Deck
from ...ui.render import paint
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from .tab import Tab

TURN_SECONDS = (10, 20, 30, 60)
GAME_MINUTES = (25, 40)
_COLUMNS = 3


def game_tab(tab: Tab) -> None:
    page, style, settings = tab.page, tab.style, tab.settings
    gap, rows = style.px(14), math.ceil(len(GAMES) / _COLUMNS)
    size = ((page.width + gap) // _COLUMNS - gap, (style.px(416) + gap) // rows - gap)
    for index, variant in enumerate(GAMES.values()):
        row, column = divmod(index, _COLUMNS)
        tab.shell.form.button(
            Rect((page.left + column * (size[0] + gap), page.y + row * (size[1] + gap)), size),
            Label(_(variant.title), picture=_poster(tab, variant, size)),
            partial(tab.setter("game", redraw=True), variant.id),
            "tile",
            chosen=partial(settings.game.__eq__, variant.id),
            inside=page.inside,
        )
    page.y += rows * (size[1] + gap)

    def clock(
        title: str, explanation: str, by_game: dict[str, int], now: int, labels: dict[int, str]
    ) -> None:
        def choose(amount: int) -> None:
            by_game[settings.game] = amount
            tab.changed()

        page.choices(
            title, explanation, labels, lambda amount: by_game.get(settings.game, now) == amount, choose
        )

    minutes = {
        n: ngettext("{count} minute", "{count} minutes", n).format(count=n)
        for n in sorted({*GAME_MINUTES, settings.time_limit} - {0})
    }
    seconds = {n: _("{count} s").format(count=n) for n in sorted({*TURN_SECONDS, settings.turn_clock} - {0})}
    limit = _("When it runs out, the game is decided as it stands.")
    clock(_("Time limit"), limit, settings.game_minutes, settings.time_limit, minutes | {0: _("None")})
    turn = _("When it runs out, the table draws or plays for you.")
    clock(_("Turn clock"), turn, settings.turn_seconds, settings.turn_clock, seconds | {0: _("Off")})


def _poster(tab: Tab, variant: Variant, size: paint.Size) -> Surface:
    style, room = tab.style, size[0] - tab.style.px(40)
    title = [style.text(_(variant.title), Type.HEADING, room=room)]
    if variant.id == tab.settings.game:
        title.insert(0, style.icon("check", 24, style.theme.accent))
    blurb = style.paragraph(
        _(variant.blurb), Type.SMALL, room, style.theme.quiet_text, centred=True, tall=style.px(50)
    )
    height = min(style.px(170), round((size[1] - style.px(100)) / 1.3))
    deck = Deck(rules_for(variant.id, variant.seats[0]), height, tab.settings.card_style)
    fan = deck.fan([*map(Card.parse, variant.showcase.split())], step=0.42 if height > style.px(100) else 0.8)
    return paint.in_a_column([fan, paint.in_a_row(title, style.px(6)), blurb], 0, centred=True)
