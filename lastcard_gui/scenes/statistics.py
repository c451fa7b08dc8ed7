"""How each player has done, and how the household compares."""

from functools import partial
from typing import Literal

from ..engine.variant import Variant
from ..shell.dialogs import NameDialog
from ..shell.shell import Scene, Shell
from ..storage.games.history import History
from ..storage.games.statistics import PEOPLE, Statistics, Tally
from ..text.local import _, local_language, pgettext
from ..text.names import game_title, profile_name
from ..text.summary import LEVEL_NAMES, day, percentage
from ..ui.render.chart import chart
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import FILL, Area
from .framed import FramedScene
from .household import HouseholdTable
from .parts import bar
from .profiles import ProfileList

_Tab = Literal["unaided", "aided", "household"]


class StatisticsScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._profile = self.settings.seated_people[0]
        self._game: Variant | None = None
        has_unaided = shell.data.library.query_history(partial(History.has_finishes, aided=False))
        has_aided = shell.data.library.query_history(partial(History.has_finishes, aided=True))
        self._aided = bool(has_aided) and has_unaided is False
        self._shows_household = False

    def build(self) -> None:
        tabs: dict[_Tab, str] = {
            "unaided": _("Without help"),
            "aided": _("With help"),
            "household": _("Household"),
        }
        open_tab: _Tab = "household" if self._shows_household else "aided" if self._aided else "unaided"
        inside = self.frame(_("Statistics"), tabs, open_tab, self._choose_tab)
        body = self.add_game_filter(inside, self._game, self._choose_game).pad(x=8, top=10)
        self.add_back_button()
        if self._shows_household:
            self._add_household(body)
        else:
            self._add_player(body)

    def _add_household(self, body: Area) -> None:
        game = self._game.id if self._game else None
        household = self.shell.data.library.query_history(
            lambda history: history.household(game, self._aided)
        )
        if not (household and household.players):
            self._explain_emptiness(body, is_readable=household is not None)
            return
        HouseholdTable(self, household).build(body, {} if game else self._titles(household.games))
        label = Label(_("Count games with help too"), "check" if self._aided else "plus", kind=Type.LABEL)
        area = self.footer.box(440, align="midright")
        self.form.button(area, label, self._switch_help, "choice", chosen=lambda: self._aided)

    def _titles(self, played: set[str]) -> dict[str, str]:
        games = [*self.settings.games.values()]
        if played - self.settings.games.keys():
            games += self.shell.data.deleted_games()
        return {game.id: game_title(local_language(), game) for game in games if game.id in played}

    def _explain_emptiness(self, area: Area, is_readable: bool) -> None:
        if is_readable:
            self.add_message(area, _("No games here yet. Finish one, and it will be counted."))
        else:
            self.add_message(area, _("Your history can’t be read just now. Try again in a moment."))

    def _add_player(self, body: Area) -> None:
        library = self.shell.data.library
        profiles = library.query_history(History.profiles) or []
        if profiles and self._profile not in profiles:
            self._profile = profiles[0]
        finishes = library.query_history(
            lambda history: history.finishes(
                self._profile, self._game.id if self._game else None, self._aided
            )
        )
        self.statistics = Statistics(finishes or [])

        if finishes:
            totals, details = body.rows(112, 356, gap=20)
            by_opponent, over_time = details.columns(390, FILL, gap=44)
            self._draw_totals(totals)
            self._draw_wins_by_opponent(by_opponent)
            self._draw_chart(over_time)
        else:
            self._explain_emptiness(body, is_readable=finishes is not None)
        note = _("Games with undo, hints or a known deal are counted apart, as games with help.")
        self.add(body.text(note, Type.SMALL, self.style.theme.quiet_text, "midbottom"))

        if profiles:
            name = Label(profile_name(local_language(), self._profile), "down")
            self.form.button(self.footer.box(340), name, partial(self._ask_for_a_player, profiles), "primary")
            rename = Label(_("Rename"), "pencil")
            self.form.button(self.footer.box(240, align="midright"), rename, self._ask_for_a_name)

    def _draw_totals(self, area: Area) -> None:
        theme, statistics = self.style.theme, self.statistics
        totals = (
            (_("Played"), statistics.tally.played),
            (pgettext("a number of games", "Won"), statistics.tally.won),
            (pgettext("a number of games", "Drawn"), statistics.tally.drawn),
            (_("Win rate"), percentage(local_language(), statistics.tally.win_rate)),
            (_("Winning streak"), statistics.streak),
            (_("Best streak"), statistics.best_streak),
        )
        for tile, (name, total) in zip(area.columns(*[FILL] * len(totals), gap=10), totals, strict=True):
            figure, caption = tile.pad(x=5, top=10).rows(64, 30)
            self.add(
                tile.rounded(14, theme.control),
                figure.text(str(total), Type.HEADLINE, theme.accent),
                caption.text(name, Type.LABEL),
            )

    def _draw_wins_by_opponent(self, area: Area) -> None:
        theme = self.style.theme
        opponents = {level: _(name) for level, name in LEVEL_NAMES.items()} | {PEOPLE: _("People only")}
        heading, *rows = area.rows(40, *[76] * len(opponents))
        self.add(heading.text(_("Wins by opponent"), Type.HEADING, theme.accent, "topleft"))
        for row, (level, name) in zip(rows, opponents.items(), strict=True):
            tally = self.statistics.by_level.get(level, Tally(0, 0, 0))
            words = _("{won} of {played} · {share}") if tally.played else _("Not played")
            share = percentage(local_language(), tally.win_rate)
            words = words.format(won=tally.won, played=tally.played, share=share)
            labels, track = row.rows(40, 14, gap=4)
            left, right = labels.columns(156, FILL, gap=11)
            self.add(
                left.text(name, Type.STRONG, align="bottomleft"),
                right.text(words, Type.SMALL, theme.quiet_text, "bottomright"),
                bar(track, theme.control),
            )
            if tally.won:
                self.add(bar(track, theme.accent, tally.win_rate))

    def _draw_chart(self, area: Area) -> None:
        theme, points = self.style.theme, self.statistics.chart
        first, middle, last = (day(local_language(), points[index][0]) for index in (0, len(points) // 2, -1))
        if len({first, middle, last}) == 3:
            days = [first, middle, last]
        else:
            days = [first] if first == last else [first, last]
        header, plot = area.rows(34, FILL, gap=6)
        title, note = header.columns(355, FILL, gap=35)
        averaged = _("Of the last {count} games").format(count=self.statistics.averaged)
        self.add(
            title.text(_("Win rate over time"), Type.HEADING, theme.accent, "topleft"),
            note.text(averaged, Type.SMALL, theme.quiet_text, "midright"),
            plot.place(chart(self.style, plot.pixel_size, [share for _when, share in points], days)),
        )

    def _choose_tab(self, tab: _Tab) -> None:
        self._shows_household = tab == "household"
        if not self._shows_household:
            self._aided = tab == "aided"
        self.shell.rebuild()

    def _switch_help(self) -> None:
        self._aided = not self._aided
        self.shell.rebuild()

    def _choose_game(self, game: Variant | None) -> None:
        self._game = game
        self.shell.rebuild()

    def _ask_for_a_player(self, profiles: list[str]) -> None:
        def choose(profile: str) -> None:
            self._profile = profile

        self.shell.go(ProfileList(self.shell, profiles, choose))

    def _ask_for_a_name(self) -> None:
        words = _("Statistics, stars, streaks and unfinished games go with the new name.")
        self.shell.go(NameDialog(self.shell, _("Rename"), words, self._profile, self._rename))

    def _rename(self, name: str) -> str:
        library = self.shell.data.library
        if library.query_history(lambda history: history.rename(self._profile, name)):
            self._profile = name
            return ""
        is_taken = name in (library.query_history(History.profiles) or ())
        return _("That name is taken.") if is_taken else _("It couldn’t be changed.")
