"""One month of days as buttons, each marked with how its deal went."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from operator import eq

from pygame import Surface

from ...shell.static_scene import StaticScene
from ...text.daily import date_words, weekday_headings
from ...text.local import _, local_language, pgettext
from ...tournaments.daily.streak import FirstTry
from ...ui.render import paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area

_GAP, _MARK_SIZE, _RIBBON_HEIGHT = 8, 34, 6
_MARKS = {"won": "crown", "drawn": "minus", "lost": "close", "resigned": "close", "unfinished": "pause"}


class Month:
    def __init__(self, scene: StaticScene, tries: Mapping[date, FirstTry], today: date, chosen: date) -> None:
        """It is the month of the `chosen` day."""
        self._scene, self._style = scene, scene.style
        self._tries, self._today, self._chosen = tries, today, chosen

    def add(self, area: Area, choose: Callable[[date], None]) -> None:
        headings, grid, legend = area.rows(26, FILL, 30, gap=6)
        for cell, words in zip(
            headings.grid(7, 7, gap=_GAP), weekday_headings(local_language()), strict=True
        ):
            self._scene.add(cell.text(words, Type.LABEL, self._style.theme.quiet_text))
        days = list(Calendar().itermonthdates(self._chosen.year, self._chosen.month))
        for cell, day in zip(grid.grid(len(days), 7, gap=_GAP), days, strict=True):
            if day.month != self._chosen.month:
                continue
            if day <= self._today or day in self._tries or day == self._chosen:
                self._add_day(cell, day, partial(choose, day))
            else:
                self._add_day_to_come(cell, day)
        self._add_legend(legend)

    def _add_day(self, cell: Area, day: date, choose: Callable[[], None]) -> None:
        style, theme, attempt = self._style, self._style.theme, self._tries.get(day)
        number = style.text(str(day.day), Type.LABEL, theme.panel if day == self._today else None)
        if day == self._today:
            number = style.pill(number, theme.text, pad=5)
        corner = cell.pad(left=6 if day == self._today else 11, top=6 if day == self._today else 7)
        drawn = [corner.place(number, "topleft")]
        if attempt:
            spot = cell.pad(bottom=8).box(height=_MARK_SIZE, align="midbottom")
            kind = attempt.outcome.ending if attempt.outcome else "unfinished"
            drawn += [*self._ribbon(spot, day), spot.place(_mark(style, kind, _MARK_SIZE))]
        label = Label(date_words(local_language(), day), picture=cell.collage(drawn))
        self._scene.form.button(cell, label, choose, "tile", chosen=partial(eq, day, self._chosen))

    def _ribbon(self, spot: Area, day: date) -> list[DrawItem]:
        """Joins a day's mark to its neighbours' in a streak. Returns the part that is on the button."""
        line, colour = spot.box(height=_RIBBON_HEIGHT), _ribbon_colour(self._style)
        before, after = day - timedelta(1), day + timedelta(1)
        halves = zip(line.columns(FILL, FILL), (before, after), strict=True)
        if self._counts(day) and self._counts(after) and after.weekday() and after.month == day.month:
            self._scene.add(line.box(_GAP + 4, align="midright").moved(x=_GAP + 2).rounded(0, colour))
        return [
            half.rounded(0, colour) for half, other in halves if self._counts(day) and self._counts(other)
        ]

    def _counts(self, day: date) -> bool:
        return day in self._tries and self._tries[day].counts_for_streak

    def _add_day_to_come(self, cell: Area, day: date) -> None:
        theme = self._style.theme
        outline, ink = (
            paint.mix(theme.panel, theme.control, 0.8),
            paint.mix(theme.quiet_text, theme.panel, 0.35),
        )
        self._scene.add(
            cell.rounded(14, "none", outline, 1.5),
            cell.pad(left=11, top=7).text(str(day.day), Type.LABEL, ink, "topleft"),
        )

    def _add_legend(self, area: Area) -> None:
        style = self._style
        meanings = {
            "won": pgettext("a daily deal", "Won"),
            "lost": pgettext("a daily deal", "Lost"),
            "unfinished": _("Under way"),
        }
        keys = [
            style.row([_mark(style, kind, 20), style.text(words, Type.SMALL, style.theme.quiet_text)], gap=7)
            for kind, words in meanings.items()
        ]
        link = paint.rounded((style.px(26), style.px(_RIBBON_HEIGHT)), style.px(3), _ribbon_colour(style))
        keys.append(style.row([link, style.text(_("In a row"), Type.SMALL, style.theme.quiet_text)], gap=7))
        self._scene.add(area.place(style.row(keys, gap=24)))


def _ribbon_colour(style: Style) -> str:
    return paint.mix(style.theme.control, style.theme.accent, 0.6)


def _mark(style: Style, kind: str, size: float) -> Surface:
    """A disc for an outcome's ending, or for "unfinished". Each has its own symbol as well as its colour."""
    theme = style.theme
    fill, ink = (theme.accent, theme.on_accent) if kind == "won" else (theme.line, theme.text)
    if kind == "unfinished":
        fill, ink = theme.text, theme.panel
    whole = Area.sized(style, size, size)
    return whole.collage(
        [
            whole.place(paint.disc(style.px(size), fill)),
            whole.place(style.icon(_MARKS[kind], size * 0.62, ink)),
        ]
    )
