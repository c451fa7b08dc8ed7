"""The Players tab: who sits at the table."""

from functools import partial

from ...bots import LEVELS
from ...host.record import Seat
from ...storage.games.history import History
from ...storage.settings.values import MAX_SEATS
from ...text.cast import character_at, face_for
from ...text.local import _, local_language, ngettext
from ...text.names import game_title, unnamed
from ...text.summary import LEVEL_NAMES
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Label
from ...ui.widgets.layout import FILL, Area
from ..face_chooser import FaceChooser, face_label
from ..profiles import ProfileList
from .tab import Tab


def fill(tab: Tab) -> None:
    page, settings = tab.page, tab.settings

    page.choices(
        _("Computer opponents"),
        _seat_limit(tab),
        {count: str(count) for count in range(MAX_SEATS)},
        lambda count: count == settings.seated_opponents,
        tab.setter("opponents", redraw=True),
        why_not=partial(_why_not_opponents, tab),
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
        _("Friends take turns with the mouse, keyboard or gamepad."),
        {count: str(count) for count in range(1, MAX_SEATS + 1)},
        lambda count: count == len(settings.seated_people),
        tab.setter("people", redraw=True),
        why_not=lambda count: "" if count <= settings.variant.seats[-1] else _seat_limit(tab),
    )
    if len(settings.seated_people) > 1:
        about = _("Keeps each hand face down until its owner asks for it.")
        tab.switch("curtain", _("Curtain between turns"), about, redraw=True)
    _add_rule_changes(tab)
    page.heading(_("At the table"))
    about = _(
        "Each name keeps its own face and statistics. Type a new one, or choose someone who has played."
    )
    page.note(about, gap=10)
    _add_seats(tab)


def _seat_limit(tab: Tab) -> str:
    game = tab.settings.variant
    return _("{game} seats up to {count}.").format(
        game=game_title(local_language(), game), count=game.seats[-1]
    )


def _why_not_opponents(tab: Tab, count: int) -> str:
    possible = tab.settings.possible_opponents
    if count < possible[0]:
        return _("That would leave too few players.")
    return "" if count in possible else _seat_limit(tab)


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
    """Show every seat in turn order: a person with a box for their name, and a computer with its level."""
    page, seats = tab.page, tab.settings.setup().seats
    profiles = tab.shell.data.library.query_history(History.profiles) or []
    tab.settings.finish_typing()
    face_buttons: list[Button] = []
    for index, cell in enumerate(page.grid(len(seats), columns=2, height=74)):
        picture, rest = cell.pad(right=18, bottom=12).columns(88, FILL, gap=10)
        if seats[index].is_person:
            label = face_label(tab.style, seats[index].face, 54)
            face_buttons.append(page.button(picture, label, partial(_ask_for_a_face, tab, index), "choice"))
            _add_name_box(tab, rest.box(330, 44, "midleft"), index, profiles, face_buttons)
        else:
            page.put(picture.place(face(tab.style, face_for(seats[index]), 62)))
            _add_computer(tab, rest, index - len(tab.settings.seated_people), seats[index])


def _add_computer(tab: Tab, area: Area, computer: int, seat: Seat) -> None:
    button, about = area.columns(140, FILL, gap=12)
    label = Label(seat.name, note=_(LEVEL_NAMES[tab.settings.seated_levels[computer]]), kind=Type.LABEL)
    tab.page.button(button.box(height=56), label, partial(_next_level, tab, computer), "choice")
    if character := character_at(seat):
        tab.page.put(about.paragraph(_(character.about), Type.SMALL, tab.style.theme.quiet_text, "midleft"))


def _add_name_box(tab: Tab, area: Area, seat: int, profiles: list[str], face_buttons: list[Button]) -> None:
    def type_name(name: str) -> None:
        tab.settings.type_name(seat, name)
        tab.save()
        for button, name_of_face in zip(face_buttons, _faces(tab), strict=True):
            button.relabel(face_label(tab.style, name_of_face, 54))

    people = tab.settings.seated_people
    box, arrow = area.columns(FILL, 38, gap=4)
    hint = unnamed(local_language(), seat, len(people))
    tab.page.entry(box if profiles else area, people[seat], hint, type_name)
    if profiles:
        label = Label(_("Choose a player"), "down", icon_only=True)
        tab.page.button(arrow, label, partial(_ask_for_a_player, tab, seat, profiles), "choice")


def _faces(tab: Tab) -> list[str]:
    return [seat.face for seat in tab.settings.seats_for_people(tab.settings.seated_people)]


def _ask_for_a_face(tab: Tab, seat: int) -> None:
    def choose(name: str) -> None:
        tab.settings.choose_face(seat, name)
        tab.save()

    faces = _faces(tab)
    tab.shell.go(FaceChooser(tab.shell, faces[seat], choose, taken=faces))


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
