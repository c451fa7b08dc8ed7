"""How each player has done."""

from functools import partial

from pygame import Rect

from ..shell.dialogs import NameDialog
from ..shell.shell import Scene, Shell
from ..storage.games.history import History
from ..storage.games.statistics import PEOPLE, Statistics, Tally
from ..text.local import _, local_language, pgettext
from ..text.names import profile_name
from ..text.summary import LEVEL_NAMES, day, percentage
from ..ui.render import paint
from ..ui.render.chart import chart
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from .framed import Framed
from .profiles import ProfileList


class StatisticsScene(Framed):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._profile = self.settings.seated_people[0]
        self._game: str | None = None
        has = [shell.data.library.ask(partial(History.has_finishes, aided=aided)) for aided in (False, True)]
        self._aided = has == [False, True]

    def build(self) -> None:
        style, library = self.style, self.shell.data.library
        profiles = library.ask(History.profiles) or []
        if profiles and self._profile not in profiles:
            self._profile = profiles[0]
        finishes = library.ask(lambda history: history.finishes(self._profile, self._game, self._aided))
        self.statistics = Statistics(finishes or [])
        tabs = {False: _("Without help"), True: _("With help")}
        area = self.frame(_("Statistics"), tabs, self._aided, lambda aided: self._show("_aided", aided))
        area.inflate_ip(-style.px(16), 0)
        self.game_filter(area, self._game, lambda game: self._show("_game", game))
        if finishes:
            self._figures(Rect(area.left, area.top + style.px(64), area.width, style.px(112)))
            self._levels(style.box(390, 350, topleft=(area.left, area.top + style.px(196))))
            self._chart(style.box(710, 356, topright=(area.right, area.top + style.px(196))))
        elif finishes is None:
            self.say(_("Your history can’t be read just now. Try again in a moment."), area)
        else:
            self.say(_("No games here yet. Finish one, and it will be counted."), area)
        apart = _("Games with undo, hints or a known deal are counted apart, as games with help.")
        note = style.text(apart, Type.SMALL, style.theme.quiet_text, area.width)
        self.static_items.append(paint.at(note, midbottom=area.midbottom))
        self.way_back()
        if profiles:
            self.form.button(
                style.box(340, 50, center=(style.window.centerx, self.footer_y)),
                Label(profile_name(local_language(), self._profile), "down"),
                lambda: self.shell.go(
                    ProfileList(self.shell, profiles, lambda name: setattr(self, "_profile", name))
                ),
                "primary",
            )
            place = style.box(240, 50, midright=(self.panel.right, self.footer_y))
            self.form.button(place, Label(_("Rename"), "pencil"), self._ask_for_a_name)

    def _show(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.shell.rebuild()

    def _figures(self, row: Rect) -> None:
        style, statistics, gap = self.style, self.statistics, self.style.px(10)
        figures = (
            (_("Played"), statistics.tally.played),
            (pgettext("a number of games", "Won"), statistics.tally.won),
            (pgettext("a number of games", "Drawn"), statistics.tally.drawn),
            (_("Win rate"), percentage(local_language(), statistics.tally.win_rate)),
            (_("Winning streak"), statistics.streak),
            (_("Best streak"), statistics.best_streak),
        )
        width = (row.width + gap) // len(figures)
        for index, (words, figure) in enumerate(figures):
            tile = Rect(row.left + index * width, row.top, width - gap, row.height)
            room = tile.width - gap
            self.static_items += [
                (paint.rounded(tile.size, style.px(14), style.theme.control), tile.topleft),
                paint.at(
                    style.text(str(figure), Type.HEADLINE, style.theme.accent, room),
                    center=(tile.centerx, tile.top + style.px(42)),
                ),
                paint.at(
                    style.text(words, Type.LABEL, room=room), center=(tile.centerx, tile.top + style.px(89))
                ),
            ]

    def _levels(self, area: Rect) -> None:
        style, theme = self.style, self.style.theme
        self.static_items.append(
            (style.text(_("Wins by opponent"), Type.HEADING, theme.accent, area.width), area.topleft)
        )
        names = {level: _(name) for level, name in LEVEL_NAMES.items()} | {PEOPLE: _("People only")}
        for index, (level, name) in enumerate(names.items()):
            tally, y = (
                self.statistics.by_level.get(level, Tally(0, 0, 0)),
                area.top + style.px(80 + 76 * index),
            )
            words = _("{won} of {played} · {share}") if tally.played else _("Not played")
            words = words.format(
                won=tally.won, played=tally.played, share=percentage(local_language(), tally.win_rate)
            )
            bar = (round(area.width * tally.win_rate), style.px(14))
            self.static_items += [
                paint.at(style.text(name, Type.STRONG, room=area.width * 2 // 5), bottomleft=(area.left, y)),
                paint.at(
                    style.text(words, Type.SMALL, theme.quiet_text, area.width * 4 // 7),
                    bottomright=(area.right, y),
                ),
                (paint.rounded((area.width, bar[1]), bar[1], theme.control), (area.left, y + style.px(4))),
            ]
            if tally.won:
                self.static_items.append(
                    (paint.rounded((max(bar), bar[1]), bar[1], theme.accent), (area.left, y + style.px(4)))
                )

    def _chart(self, area: Rect) -> None:
        style, points = self.style, self.statistics.chart
        heading = style.text(_("Win rate over time"), Type.HEADING, style.theme.accent, area.width // 2)
        about = _("Of the last {count} games").format(count=self.statistics.averaged)
        days = [day(local_language(), points[index][0]) for index in (0, len(points) // 2, -1)]
        days = days if len({*days}) == len(days) else [*dict.fromkeys((days[0], days[-1]))]
        plot = chart(
            style, (area.width, area.height - style.px(40)), [share for _when, share in points], days
        )
        self.static_items += [
            (heading, area.topleft),
            paint.at(
                style.text(about, Type.SMALL, style.theme.quiet_text, area.width * 9 // 20),
                midright=(area.right, area.top + heading.height / 2),
            ),
            paint.at(plot, bottomleft=area.bottomleft),
        ]

    def _ask_for_a_name(self) -> None:
        words = _("Statistics and unfinished games go with the new name.")
        self.shell.go(NameDialog(self.shell, _("Rename"), words, self._profile, self._rename))

    def _rename(self, name: str) -> str:
        is_renamed = self.shell.data.library.ask(lambda history: history.rename(self._profile, name))
        if not is_renamed:
            is_taken = name in (self.shell.data.library.ask(History.profiles) or ())
            return _("That name is taken.") if is_taken else _("It couldn’t be changed.")
        self._profile = name
        return ""
