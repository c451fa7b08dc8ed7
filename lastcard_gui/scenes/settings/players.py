"""Who sits at the table."""

import math
from functools import partial

from pygame import Rect

from ...bots import LEVELS
from ...storage.games.history import History
from ...storage.settings.values import MOST_SEATS
from ...text.local import _, local_language
from ...text.names import unnamed
from ...text.summary import LEVEL_NAMES
from ...ui.render import paint
from ...ui.render.style import Type
from ...ui.widgets.controls import Label, NameEntry
from ..profiles import ProfileList
from .tab import Tab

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
    page.choices(
        _("Their level"),
        _("At any level, they see only their own cards. Each can have a level of its own, below."),
        {level: _(name) for level, name in LEVEL_NAMES.items()},
        lambda level: {level} == set(settings.seated_levels or [settings.level]),
        partial(_set_all_levels, tab),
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
    about = _("Each name keeps its own statistics. Type a new one, or choose someone who has played before.")
    page.add(tab.style.paragraph(about, Type.SMALL, page.width, tab.style.theme.quiet_text), gap=2)
    _seating(tab)


def _seating(tab: Tab) -> None:
    """Every seat in turn order, with a box for each person's name."""
    page, style, settings = tab.page, tab.style, tab.settings
    seats = settings.setup().seats
    profiles = tab.shell.data.library.ask(History.profiles) or []
    for index, seat in enumerate(seats):
        row, column = divmod(index, _COLUMNS)
        cell = page.width // _COLUMNS
        x, y = page.left + column * cell, page.y + style.px(8 + 68 * row)
        page.put(paint.at(style.emblem(index, 56), topleft=(x, y)))
        place = Rect(x + style.px(66), y + style.px(6), cell - style.px(80), style.px(44))
        if seat.level:
            computer = index - len(settings.seated_people)
            label = Label(seat.name, note=_(LEVEL_NAMES[seat.level]), kind=Type.LABEL)
            place.inflate_ip(0, style.px(12))
            tab.shell.form.button(
                place, label, partial(_raise_level, tab, computer), "choice", inside=page.inside
            )
        else:
            name, hint = (
                settings.seated_people[index],
                unnamed(local_language(), index, len(settings.seated_people)),
            )
            place.width -= style.px(42) * bool(profiles)
            tab.shell.form.add(NameEntry(place, name, hint, partial(_rename, tab, index), page.inside))
            if profiles:
                tab.shell.form.button(
                    style.box(38, 44, topleft=(place.right + style.px(4), place.top)),
                    Label(_("Choose a player"), "down", silent=True),
                    partial(_choose, tab, index, profiles),
                    "choice",
                    inside=page.inside,
                )
    page.y += style.px(8 + 68 * math.ceil(len(seats) / _COLUMNS))


def _rename(tab: Tab, seat: int, name: str) -> None:
    tab.settings.rename(seat, name)
    tab.changed()


def _choose(tab: Tab, seat: int, profiles: list[str]) -> None:
    others = [name for index, name in enumerate(tab.settings.seated_people) if index != seat]
    free = [profile for profile in profiles if not others or (profile and profile not in others)]
    tab.shell.go(ProfileList(tab.shell, free, partial(_rename, tab, seat)))


def _set_all_levels(tab: Tab, level: str) -> None:
    tab.settings.level, tab.settings.levels = level, []
    tab.changed(redraw=True)


def _raise_level(tab: Tab, computer: int) -> None:
    """From the strongest, it goes round to the weakest."""
    levels = tab.settings.levels = tab.settings.seated_levels
    levels[computer] = LEVELS[(LEVELS.index(levels[computer]) + 1) % len(LEVELS)]
    tab.changed(redraw=True)
