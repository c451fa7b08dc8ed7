"""The rows under the menu's Play button: who will play, by which house rules, and against what clocks."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from ...host.record import Seat
from ...shell.static_scene import StaticScene
from ...text.cast import faces_for
from ...text.i18n import N_
from ...text.local import _, local_language
from ...text.next_table import clocks_words, house_rules_words, seats_words
from ...ui.render import paint
from ...ui.render.faces import face
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area

_HEIGHTS, _GAP = (52, 38, 38), 4
HEIGHT = sum(_HEIGHTS) + 2 * _GAP
_FACE = 38
_WIDEST_FACES = 170


def add_next_table(scene: StaticScene, area: Area, open_tab: Callable[[str], None]) -> None:
    """Each row is a button. `open_tab` is given the name of the tab of the settings that changes it."""
    style, settings, language = scene.style, scene.settings, local_language()
    setup, quiet = settings.setup(seed=0), style.theme.quiet_text
    presets = {_(title): options for title, options in settings.variant.presets.items()}
    presets |= {each.title: each.options for each in settings.presets if each.of == settings.game}
    rules = house_rules_words(language, settings.variant, setup.rules, presets)
    clocks = [clocks_words(language, setup.turn_seconds, setup.game_seconds)]
    rows = [
        (
            _("Change the players"),
            _faces(style, setup.seats),
            seats_words(language, setup.seats),
            N_("Players"),
        ),
        (_("Change the house rules"), style.icon("rules", 20, quiet), rules, N_("House rules")),
        (_("Change the clocks"), style.icon("clock", 20, quiet), clocks, N_("Game")),
    ]
    for row, (name, picture, wordings, tab) in zip(area.rows(*_HEIGHTS, gap=_GAP), rows, strict=True):
        label = _label(row, name, picture, wordings)
        scene.form.button(row, label, partial(open_tab, tab), "round")


def _label(row: Area, name: str, picture: Surface, wordings: Sequence[str]) -> Label:
    """It shows the first of the wordings that fits, or else the last, cut short."""
    style = row.style
    lead = max(style.units(picture.width), _FACE)
    start, text, end = row.pad(left=10, right=16).columns(lead, FILL, 16, gap=10)
    fitting = (each for each in wordings if style.text(each, Type.SMALL).width <= text.pixel_width)
    wording = next(fitting, wordings[-1])
    words = style.short_text(wording, Type.SMALL, None, text.pixel_width)
    pencil = style.icon("pencil", 16, style.theme.quiet_text)
    drawn = row.collage([start.place(picture), text.place(words, "midleft"), end.place(pencil)])
    return Label(name, picture=drawn, note=wording)


def _faces(style: Style, seats: Sequence[Seat]) -> Surface:
    """The faces overlap, more so at a full table, with the first on top."""
    step = min(_FACE - 6, (_WIDEST_FACES - _FACE) / (len(seats) - 1))
    whole = Area.sized(style, _FACE + step * (len(seats) - 1), _FACE)
    rim = paint.disc(style.px(_FACE), style.theme.panel)
    draw_items = []
    for index, name in reversed(list(enumerate(faces_for(seats)))):
        place = whole.box(_FACE, align="midleft").moved(x=index * step)
        draw_items += [place.place(rim), place.place(face(style, name, _FACE - 4))]
    return whole.collage(draw_items)
