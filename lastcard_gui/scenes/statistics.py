"""How each player has done."""

from functools import partial

from pygame import Rect

from ..storage.history import History
from ..storage.statistics import PEOPLE, Statistics, Tally
from ..text.i18n import _, pgettext
from ..text.names import profile_name
from ..text.summary import LEVEL_NAMES, day, percentage
from ..ui import paint
from ..ui.chart import chart
from ..ui.look import Type
from ..ui.widgets import Label
from .dialog import NameDialog
from .framed import Framed
from .profiles import ProfileList
from .stage import Scene, Stage


class StatisticsScene(Framed):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage, back)
        self._profile = self.settings.seated_people[0]
        self._game: str | None = None
        has = [stage.library.ask(partial(History.has_finishes, aided=aided)) for aided in (False, True)]
        self._aided = has == [False, True]

    def build(self) -> None:
        look, library = self.look, self.stage.library
        profiles = library.ask(History.profiles) or []
        if profiles and self._profile not in profiles:
            self._profile = profiles[0]
        finishes = library.ask(lambda history: history.finishes(self._profile, self._game, self._aided))
        self.statistics = Statistics(finishes or [])
        tabs = {False: _("Without help"), True: _("With help")}
        area = self.frame(_("Statistics"), tabs, self._aided, lambda aided: self._show("_aided", aided))
        area.inflate_ip(-look.px(16), 0)
        self.game_filter(area, self._game, lambda game: self._show("_game", game))
        if finishes:
            self._figures(Rect(area.left, area.top + look.px(64), area.width, look.px(112)))
            self._levels(look.box(390, 350, topleft=(area.left, area.top + look.px(196))))
            self._chart(look.box(710, 356, topright=(area.right, area.top + look.px(196))))
        elif finishes is None:
            self.say(_("Your history can’t be read just now. Try again in a moment."), area)
        else:
            self.say(_("No games here yet. Finish one, and it will be counted."), area)
        apart = _("Games with undo, hints or a known deal are counted apart, as games with help.")
        note = look.text(apart, Type.SMALL, look.theme.quiet_text, area.width)
        self.stills.append(paint.at(note, midbottom=area.midbottom))
        self.way_back()
        if profiles:
            self.form.button(
                look.box(340, 50, center=(look.window.centerx, self.footer_y)),
                Label(profile_name(self._profile), "down"),
                lambda: self.stage.go(
                    ProfileList(self.stage, profiles, lambda name: setattr(self, "_profile", name))
                ),
                "primary",
            )
            place = look.box(240, 50, midright=(self.panel.right, self.footer_y))
            self.form.button(place, Label(_("Rename"), "pencil"), self._ask_for_a_name)

    def _show(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.stage.rebuild()

    def _figures(self, row: Rect) -> None:
        look, statistics, gap = self.look, self.statistics, self.look.px(10)
        figures = (
            (_("Played"), statistics.tally.played),
            (pgettext("a number of games", "Won"), statistics.tally.won),
            (pgettext("a number of games", "Drawn"), statistics.tally.drawn),
            (_("Win rate"), percentage(statistics.tally.win_rate)),
            (_("Winning streak"), statistics.streak),
            (_("Best streak"), statistics.best_streak),
        )
        width = (row.width + gap) // len(figures)
        for index, (words, figure) in enumerate(figures):
            tile = Rect(row.left + index * width, row.top, width - gap, row.height)
            room = tile.width - gap
            self.stills += [
                (paint.rounded(tile.size, look.px(14), look.theme.control), tile.topleft),
                paint.at(
                    look.text(str(figure), Type.HEADLINE, look.theme.accent, room),
                    center=(tile.centerx, tile.top + look.px(42)),
                ),
                paint.at(
                    look.text(words, Type.LABEL, room=room), center=(tile.centerx, tile.top + look.px(89))
                ),
            ]

    def _levels(self, area: Rect) -> None:
        look, theme = self.look, self.look.theme
        self.stills.append(
            (look.text(_("Wins by opponent"), Type.HEADING, theme.accent, area.width), area.topleft)
        )
        names = {level: _(name) for level, name in LEVEL_NAMES.items()} | {PEOPLE: _("People only")}
        for index, (level, name) in enumerate(names.items()):
            tally, y = (
                self.statistics.by_level.get(level, Tally(0, 0, 0)),
                area.top + look.px(80 + 76 * index),
            )
            words = _("{won} of {played} · {share}") if tally.played else _("Not played")
            words = words.format(won=tally.won, played=tally.played, share=percentage(tally.win_rate))
            bar = (round(area.width * tally.win_rate), look.px(14))
            self.stills += [
                paint.at(look.text(name, Type.STRONG, room=area.width * 2 // 5), bottomleft=(area.left, y)),
                paint.at(
                    look.text(words, Type.SMALL, theme.quiet_text, area.width * 4 // 7),
                    bottomright=(area.right, y),
                ),
                (paint.rounded((area.width, bar[1]), bar[1], theme.control), (area.left, y + look.px(4))),
            ]
            if tally.won:
                self.stills.append(
                    (paint.rounded((max(bar), bar[1]), bar[1], theme.accent), (area.left, y + look.px(4)))
                )

    def _chart(self, area: Rect) -> None:
        look, points = self.look, self.statistics.chart
        heading = look.text(_("Win rate over time"), Type.HEADING, look.theme.accent, area.width // 2)
        about = _("Of the last {count} games").format(count=self.statistics.averaged)
        days = [day(points[index][0]) for index in (0, len(points) // 2, -1)]
        days = days if len({*days}) == len(days) else [*dict.fromkeys((days[0], days[-1]))]
        plot = chart(look, (area.width, area.height - look.px(40)), [share for _when, share in points], days)
        self.stills += [
            (heading, area.topleft),
            paint.at(
                look.text(about, Type.SMALL, look.theme.quiet_text, area.width * 9 // 20),
                midright=(area.right, area.top + heading.height / 2),
            ),
            paint.at(plot, bottomleft=area.bottomleft),
        ]

    def _ask_for_a_name(self) -> None:
        words = _("Statistics and unfinished games go with the new name.")
        self.stage.go(NameDialog(self.stage, _("Rename"), words, self._profile, self._rename))

    def _rename(self, name: str) -> str:
        is_renamed = self.stage.library.ask(lambda history: history.rename(self._profile, name))
        if not is_renamed:
            is_taken = name in (self.stage.library.ask(History.profiles) or ())
            return _("That name is taken.") if is_taken else _("It couldn’t be changed.")
        self._profile = name
        return ""
