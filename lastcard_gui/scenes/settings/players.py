"""Who sits at the table."""

import math
from functools import partial

from pygame import Rect

from ...storage.settings import MOST_SEATS
from ...text.i18n import N_, _
from ...text.names import unnamed
from ...ui import paint
from ...ui.widgets import NameEntry
from .tab import Tab

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal")}
_COLUMNS = 4


def players_tab(tab: Tab) -> None:
    page, settings = tab.page, tab.settings

    page.choices(
        _("Computer opponents"),
        _("{game} seats up to {count}.").format(
            game=_(settings.variant.title), count=settings.variant.seats[-1]
        ),
        {count: str(count) for count in range(MOST_SEATS)},
        lambda count: count == settings.seated_opponents,
        tab.setter("opponents", redraw=True),
        lambda count: count in settings.possible_opponents,
    )
    levels = {level: _(name) for level, name in LEVEL_NAMES.items()}
    tab.setting(
        "level", _("Their level"), _("At any level, they see only their own cards."), levels, redraw=True
    )
    page.choices(
        _("People at this screen"),
        _("Friends take turns with the mouse or keyboard."),
        {count: str(count) for count in range(1, MOST_SEATS + 1)},
        lambda count: count == len(settings.seated_people),
        tab.setter("people", redraw=True),
        lambda count: count <= settings.variant.seats[-1],
    )
    if len(settings.seated_people) > 1:
        tab.switch(
            "curtain", _("Curtain between turns"), _("Keeps each hand face down until its owner asks for it.")
        )
    page.heading(_("At the table"))
    _seating(tab)


def _seating(tab: Tab) -> None:
    """Every seat in turn order, with a box for each person's name."""
    page, look, settings = tab.page, tab.look, tab.settings
    seats = settings.setup().seats
    for index, seat in enumerate(seats):
        row, column = divmod(index, _COLUMNS)
        cell = page.width // _COLUMNS
        x, y = page.left + column * cell, page.y + look.px(8 + 68 * row)
        page.put(paint.at(look.emblem(index, 56), topleft=(x, y)))
        place = Rect(x + look.px(66), y + look.px(6), cell - look.px(80), look.px(44))
        if seat.level:
            about = _("Computer, {level}").format(level=_(LEVEL_NAMES[seat.level]))
            page.put(paint.at(look.explained(seat.name, about, place.width), midleft=place.midleft))
        else:
            name, hint = settings.seated_people[index], unnamed(index, len(settings.seated_people))
            tab.stage.form.add(NameEntry(place, name, hint, partial(_rename, tab, index), page.inside))
    page.y += look.px(8 + 68 * math.ceil(len(seats) / _COLUMNS))


def _rename(tab: Tab, seat: int, name: str) -> None:
    tab.settings.rename(seat, name)
    tab.changed()
