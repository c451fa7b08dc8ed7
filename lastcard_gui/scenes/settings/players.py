"""The Players tab: who sits at the table."""

from functools import partial

from ...bots import LEVELS
from ...storage.games.history import History
from ...storage.settings.values import MAX_SEATS
from ...text.local import _, local_language, ngettext
from ...text.names import game_title, unnamed
from ...text.summary import LEVEL_NAMES
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..profiles import ProfileList
from .tab import Tab


def fill(tab: Tab) -> None:
    page, settings = tab.page, tab.settings

    page.choices(
        _("Computer opponents"),
        _("{game} seats up to {count}.").format(
            game=game_title(local_language(), settings.variant), count=settings.variant.seats[-1]
        ),
        {count: str(count) for count in range(MAX_SEATS)},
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
        {count: str(count) for count in range(1, MAX_SEATS + 1)},
        lambda count: count == len(settings.seated_people),
        tab.setter("people", redraw=True),
        lambda count: count <= settings.variant.seats[-1],
    )
    if len(settings.seated_people) > 1:
        about = _("Keeps each hand face down until its owner asks for it.")
        tab.switch("curtain", _("Curtain between turns"), about, redraw=True)
    _add_rule_changes(tab)
    page.heading(_("At the table"))
    about = _("Each name keeps its own statistics. Type a new one, or choose someone who has played before.")
    page.note(about, gap=10)
    _add_seats(tab)


def _add_rule_changes(tab: Tab) -> None:
    """Say where these players make the table differ from the house rules that were chosen."""
    icon = tab.style.icon("warning", 26, tab.style.theme.accent)
    if tab.settings.curtain_stops_jumping_in:
        words = _("Behind a curtain, nobody can see their cards in time, so it is off for everyone.")
        tab.page.row(_("No jumping in"), words, icon=icon)
    if count := tab.settings.smaller_deal:
        title = ngettext("{count} card each", "{count} cards each", count).format(count=count)
        tab.page.row(title, _("The pack is too small to deal more to so many players."), icon=icon)


def _add_seats(tab: Tab) -> None:
    """Show every seat in turn order: a person as a box for their name, and a computer as a button."""
    page, seats = tab.page, tab.settings.setup().seats
    profiles = tab.shell.data.library.query_history(History.profiles) or []
    for index, cell in enumerate(page.grid(len(seats), columns=4, height=68)):
        emblem, control = cell.pad(right=14, bottom=12).columns(56, FILL, gap=10)
        page.put(emblem.place(tab.style.emblem(index, 56)))
        if level := seats[index].level:
            label = Label(seats[index].name, note=_(LEVEL_NAMES[level]), kind=Type.LABEL)
            computer = index - len(tab.settings.seated_people)
            page.button(control, label, partial(_next_level, tab, computer), "choice")
        else:
            _add_name_box(tab, control.box(height=44), index, profiles)


def _add_name_box(tab: Tab, area: Area, seat: int, profiles: list[str]) -> None:
    people = tab.settings.seated_people
    box, arrow = area.columns(FILL, 38, gap=4)
    hint = unnamed(local_language(), seat, len(people))
    tab.page.entry(box if profiles else area, people[seat], hint, partial(_rename, tab, seat))
    if profiles:
        label = Label(_("Choose a player"), "down", icon_only=True)
        tab.page.button(arrow, label, partial(_ask_for_a_player, tab, seat, profiles), "choice")


def _rename(tab: Tab, seat: int, name: str) -> None:
    tab.settings.rename(seat, name)
    tab.save()


def _ask_for_a_player(tab: Tab, seat: int, profiles: list[str]) -> None:
    others = [name for index, name in enumerate(tab.settings.seated_people) if index != seat]
    # The profile with no name is only for someone who plays alone.
    free = [profile for profile in profiles if not others or (profile and profile not in others)]
    tab.shell.go(ProfileList(tab.shell, free, partial(_rename, tab, seat)))


def _set_all_levels(tab: Tab, level: str) -> None:
    tab.settings.level = level
    tab.settings.levels = []
    tab.save(redraw=True)


def _next_level(tab: Tab, computer: int) -> None:
    """Make one computer a level stronger, or the weakest if it was the strongest."""
    levels = tab.settings.levels = tab.settings.seated_levels
    levels[computer] = LEVELS[(LEVELS.index(levels[computer]) + 1) % len(LEVELS)]
    tab.save(redraw=True)
