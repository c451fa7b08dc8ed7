"""A games night before its game: who has come, what they will play, and the computers that will join them."""

from functools import partial
from operator import eq

from ...bots import LEVELS
from ...net.night.server import NightServer
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...storage.settings.values import MAX_SEATS
from ...text.local import _, local_language
from ...text.names import game_title
from ...text.summary import LEVEL_NAMES
from ...text.tournaments import terms_words
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL, Area
from ..games.tiles import pair_of_cards
from .inviting import InvitingScene
from .rules import NightRules

_MOST_PHRASES = 5


class NightLobby(InvitingScene):
    def __init__(self, shell: Shell, back: Scene, server: NightServer, start: Callback) -> None:
        super().__init__(shell, back, server)
        self.start = start

    def build(self) -> None:
        self.night.follow_settings()
        super().build()

    def fill(self, area: Area) -> None:
        game, seats, counts, levels = area.rows(104, FILL, 42, 42, gap=12)
        place = self.footer.box(280, align="midright")
        start = self.form.button(
            place, _("Start the game"), self.start, "primary", why_not=self._why_not_start
        )
        self._add_game(game)
        self._add_seats(seats)
        self._add_seat_counts(counts)
        self._add_levels(levels)
        self.add_back_button()
        self.form.focus_on(start)

    def escape(self) -> None:
        if self.night.party.people:
            consequence = _("Everyone’s phone will leave the table.")
            confirm(self.shell, _("End games night?"), consequence, _("End it"), super().escape)
        else:
            super().escape()

    def _add_game(self, area: Area) -> None:
        language, plan = local_language(), self.night.plan
        game = plan.terms.variant
        picture, words, buttons = area.columns(96, FILL, 190, gap=12)
        title, rules = words.rows(48, FILL)
        phrases = terms_words(language, plan.terms, plan.seats)
        shown = " · ".join(phrases[:_MOST_PHRASES] + ["…"] * (len(phrases) > _MOST_PHRASES))
        self.add(
            picture.place(pair_of_cards(self, game, picture.box(height=76))),
            title.place(
                self.style.short_text(game_title(language, game), Type.TITLE, None, title.pixel_width),
                "bottomleft",
            ),
            rules.paragraph(shown, Type.SMALL, self.style.theme.quiet_text, "topleft"),
        )
        tabs = {"Game": _("Game and clocks"), "House rules": _("House rules")}
        for cell, (tab, label) in zip(buttons.grid(len(tabs), gap=8), tabs.items(), strict=True):
            self.form.button(cell, Label(label, kind=Type.LABEL), partial(self._show_rules, tab), "choice")

    def _add_seats(self, area: Area) -> None:
        people, plan = self.night.party.people, self.night.plan
        seats = plan.seats_for(people)
        for index, (cell, seat) in enumerate(zip(area.grid(MAX_SEATS, 2, gap=8), seats, strict=False)):
            if seat.level:
                status = _("Computer · {level}").format(level=_(LEVEL_NAMES[seat.level]))
                self.draw_seat(cell, seat, status, is_here=False)
            else:
                is_here = people[index].phone is not None
                status = _("No seat in this game") if index >= plan.seats else "" if is_here else _("Away")
                self.draw_seat(cell, seat, status, is_here, free_width=42)
                self.add_remove_button(cell, people[index])

    def _add_seat_counts(self, area: Area) -> None:
        counts = range(2, MAX_SEATS + 1)
        for cell, count in zip(self._row(area, _("Seats"), len(counts)), counts, strict=True):
            self.form.button(
                cell,
                Label(str(count), kind=Type.LABEL),
                partial(self._choose, "night_seats", count),
                "choice",
                chosen=partial(eq, count, self.night.plan.seats),
                why_not=partial(self._why_not_seats, count),
            )

    def _add_levels(self, area: Area) -> None:
        for cell, level in zip(self._row(area, _("Computers"), len(LEVELS)), LEVELS, strict=True):
            label = Label(_(LEVEL_NAMES[level]), kind=Type.LABEL)
            is_chosen = partial(eq, level, self.night.plan.level)
            self.form.button(cell, label, partial(self._choose, "level", level), "choice", chosen=is_chosen)

    def _row(self, area: Area, title: str, count: int) -> list[Area]:
        words, buttons = area.columns(FILL, 500, gap=12)
        self.add(words.text(title, Type.STRONG, align="midleft"))
        return buttons.grid(count, count, gap=6)

    def _choose(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _why_not_seats(self, count: int) -> str:
        if count not in self.settings.variant.seats:
            is_too_many = count > self.settings.variant.seats[-1]
            return self._seat_limit() if is_too_many else _("That would leave too few players.")
        return _("More people than that are already here.") if count < len(self.night.party.people) else ""

    def _why_not_start(self) -> str:
        if not self.night.party.people:
            return _("Nobody has joined yet. Scan the code with a phone.")
        return "" if self.night.may_deal else self._seat_limit()

    def _seat_limit(self) -> str:
        game = self.settings.variant
        title = game_title(local_language(), game)
        return _("{game} seats up to {count}.").format(game=title, count=game.seats[-1])

    def _show_rules(self, tab: str) -> None:
        self.shell.go(NightRules(self.shell, self, self.night, tab))
