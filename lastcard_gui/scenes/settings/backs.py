"""The chooser of card backs. Those that the tour's stars have yet to win are shown locked."""

from functools import partial

import pygame
from pygame import Surface

from ...storage.tour_file import shipped_tour
from ...storage.tour_progress import tour_progress
from ...text.backs import BACK_TITLES
from ...text.local import _, ngettext
from ...ui.cards import cardart
from ...ui.render import paint
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label
from .tab import Tab

_CARD_HEIGHT, _TILE_HEIGHT, _TILE_GAP = 72, 88, 4
_LOCKED_SHADE = "#989898"


def add_backs(tab: Tab) -> None:
    style, page, settings = tab.style, tab.page, tab.settings
    # The back in use stays open even if the profile that won it has gone.
    won = tour_progress(tab.shell.data.library).backs_won() | {settings.card_back}
    locked = {prize.back: prize.stars_needed for prize in shipped_tour().prizes if prize.back not in won}
    title = _("Card back")
    beside = page.row(title, width=page.width * 0.6, height=20)
    note = _("Stars on the tour win the locked ones.") if locked else _(BACK_TITLES[settings.card_back])
    page.put(beside.place(style.line(note, Type.SMALL, beside.width, style.theme.quiet_text), "midright"))

    def choose(name: str) -> None:
        settings.choose_back(name)
        tab.save(redraw=True)

    cells = page.grid(len(cardart.BACKS), len(cardart.BACKS), _TILE_HEIGHT, _TILE_GAP)
    for name, cell in zip(cardart.BACKS, cells, strict=True):
        page.button(
            cell,
            Label(_(BACK_TITLES[name]), picture=_picture(style, name, locked.get(name, 0))),
            partial(choose, name),
            "tile",
            chosen=partial(lambda each: settings.card_back == each, name),
            why_not=partial(_why_locked, name, locked.get(name, 0)),
        ).row = title
    page.skip(8)


def _why_locked(name: str, stars: int) -> str:
    words = ngettext(
        "Earn {count} star on the tour to win {back}.", "Earn {count} stars on the tour to win {back}.", stars
    )
    return words.format(count=stars, back=_(BACK_TITLES[name])) if stars else ""


def _picture(style: Style, name: str, stars_needed: int) -> Surface:
    back = paint.premultiplied(cardart.back(name, style.px(_CARD_HEIGHT)))
    if not stars_needed:
        return back
    back.fill(_LOCKED_SHADE, None, pygame.BLEND_RGB_MULT)
    theme = style.theme
    lock = style.pill(style.icon("lock", 14), theme.panel, pad=0, height=21)
    price = style.row([style.icon("star", 13, theme.accent), style.text(str(stars_needed), Type.TINY)], gap=2)
    return paint.collage(
        back.size,
        [
            (back, (0, 0)),
            paint.at(lock, topright=(back.width, 0)),
            paint.at(style.pill(price, theme.panel, pad=5), midbottom=(back.width / 2, back.height)),
        ],
    )
