"""One stop of the tour, in its own place: its locals, and its three tables with their stars."""

from functools import partial

from pygame import Surface

from ...engine.games import GAMES, rules_for
from ...host.record import Seat, Setup
from ...shell.shell import Scene, Shell
from ...shell.static_scene import StaticScene
from ...storage.games.saves import Unfinished
from ...storage.lone_player import lone_player
from ...storage.tour_progress import tour_progress
from ...text.cast import character_at, faces_for
from ...text.local import _, local_language
from ...text.names import game_title
from ...text.tour import star_words, table_title
from ...tournaments.tour.stops import PLAYER, Stop, Table
from ...ui.cards.deck import preloaded_deck
from ...ui.render import felt, paint
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Label
from ...ui.widgets.layout import FILL, Area
from ..games.tiles import deck_of, showcase
from ..parts import row_background
from ..rules import RulesPage
from ..table import deal, resume, teach
from .stars import GOLD, star, star_count

_FACE_RISE = 52  # of the rivals' faces, above the top of their table's panel


class TourStop(StaticScene):
    def __init__(
        self, shell: Shell, back: Scene, menu: Scene, stop: Stop, table: Table | None = None
    ) -> None:
        """The focus starts on `table`, or else on the first that has not been won."""
        super().__init__(shell)
        self.back, self.stop, self.theme_name = back, stop, stop.place
        self._menu, self._focused = menu, table

    def build(self) -> None:
        self.shell.close_table()
        preloaded_deck.cache_clear()  # frees the cards of the last table
        stop, self.title = self.stop, _(self.stop.name)
        self.progress = progress = tour_progress(self.shell.data.library).of(self._profile)
        header, body, footer = self.window.box(1040, 768).rows(56, FILL, 92, gap=20)
        body, footer = body.pad(top=_FACE_RISE + 26, bottom=10), footer.box(690).moved(y=-10)
        self.set_backdrop(felt.table(self.style, "", [body.pad(bottom=140).rect]))
        self._draw_header(header)
        self._draw_locals(footer)

        held = progress.stars
        suggested = self._focused or min(stop.tables, key=lambda each: (held(each).win, all(held(each))))
        for area, table in zip(body.columns(FILL, FILL, FILL, gap=16), stop.tables, strict=True):
            setup = self._setup(table)
            self._draw_table(area, table, setup)
            buttons = area.pad(16).box(height=50, align="midbottom")
            button = self._add_buttons(buttons, table, is_main=table == suggested)
            if table == suggested:
                self.form.focus_on(button)
        self.form.button(self._corners.box(150, 48, "topleft"), Label(_("Map"), "left"), self.escape)

    @property
    def _profile(self) -> str:
        return lone_player(self.shell.data)

    @property
    def _corners(self) -> Area:
        return self.window.pad(x=24, y=20)

    def _setup(self, table: Table) -> Setup:
        return self.progress.tour.setup(table, self.settings.seats_for_people([self._profile])[0])

    def _waiting_game(self, table: Table) -> Unfinished | None:
        def is_here(game: Unfinished) -> bool:
            record = game.stored.record
            is_own = record.setup.seats[PLAYER].profile == self._profile
            return is_own and self.progress.tour.table_of(record) == table

        return next(filter(is_here, self.shell.data.library.unfinished()), None)

    def _draw_header(self, area: Area) -> None:
        style, stop, stops = self.style, self.stop, self.progress.tour.stops
        number = _("Stop {number} of {count}").format(number=stops.index(stop) + 1, count=len(stops))
        title = f"{_(stop.name)} · {game_title(local_language(), GAMES[stop.id])}"
        words = [style.text(number, Type.LABEL, style.theme.accent), style.line(title, Type.TITLE, 640)]
        stars = star_count(
            style, f"{self.progress.total_at(stop)} / {3 * len(stop.tables)}", Type.HEADING, 32
        )
        plate = partial(style.pill, fill=style.theme.panel, line=style.theme.line)
        self.add(
            area.place(plate(style.row(words, gap=18), pad=30, height=56)),
            self._corners.place(plate(stars, pad=20, height=48), "topright"),
        )

    def _draw_locals(self, area: Area) -> None:
        style, game = self.style, GAMES[self.stop.id]
        names = faces_for([Seat(name, "normal") for name in self.stop.locals])
        faces = style.row([face(style, name, 54) for name in names], gap=4)
        cards, about, people = area.pad(left=10, right=20, y=8).columns(
            130, FILL, style.units(faces.width), gap=14
        )
        self.add(
            *style.panel(area.rect),
            cards.moved(y=2).place(deck_of(self, game, 72).fan(showcase(game)[:3], step=0.45)),
            about.paragraph(_(self.stop.about), Type.BODY, align="midleft"),
            people.place(faces),
        )

    def _draw_table(self, area: Area, table: Table, setup: Setup) -> None:
        style, language, stars = self.style, local_language(), self.progress.stars(table)
        inside = area.pad(x=16, top=-_FACE_RISE, bottom=78)
        rivals, title, rules, goals = inside.rows(140, 42, FILL, 178, gap=4)
        self.add(*style.panel(area.rect))
        if all(stars):
            self.add(area.rounded(18, line=GOLD, line_width=2))
        self.add(
            title.text(table_title(language, table), Type.HEADING, style.theme.accent),
            rules.pad(x=8, bottom=6).paragraph(self._about(table, setup), Type.BODY),
        )
        self._draw_rivals(rivals, table, setup)
        for row, words, is_earned in zip(
            goals.grid(3, gap=5), star_words(language, table), stars, strict=True
        ):
            picture, text = row.pad(left=10, right=8, y=1).columns(34, FILL, gap=10)
            self.add(
                row_background(row),
                picture.place(star(style, 34, is_earned)),
                text.paragraph(words, Type.LABEL, align="midleft"),
            )

    def _about(self, table: Table, setup: Setup) -> str:
        """The table's own rules, or else a word about its champion, or that nothing is unusual."""
        if table.rules_in_words:
            return _(table.rules_in_words)
        champion = character_at(setup.seats[1]) if table.kind == "champion" else None
        return _(champion.about) if champion else _("The usual rules, at an easy pace.")

    def _draw_rivals(self, area: Area, table: Table, setup: Setup) -> None:
        style, rivals = self.style, setup.seats[1:]
        width = min(area.width / len(rivals), 124)
        cells = area.columns(*[width] * len(rivals), align="center")
        for cell, seat, name in zip(cells, rivals, faces_for(setup.seats)[1:], strict=True):
            picture, words = cell.rows(FILL, 28)
            size = min(width - 14, 104)
            is_champion = table.kind == "champion" and seat is rivals[0]
            rim = paint.disc(style.px(size + 8), style.theme.panel, style.theme.line, style.px(1))
            self.add(
                picture.place(rim),
                picture.place(face(style, name, size, "pleased" if is_champion else "calm")),
                words.text(seat.name, Type.STRONG),
            )
            if is_champion:
                self.add(picture.box(size, size).pad(right=-8).place(self._crown(), "topright"))

    def _crown(self) -> Surface:
        style = self.style
        return style.pill(style.icon("crown", 20, "#4a2a06"), GOLD, style.theme.panel, pad=0, height=32)

    def _add_buttons(self, area: Area, table: Table, is_main: bool) -> Button:
        """Returns the button that plays the table."""
        play, *lesson, rules = area.columns(FILL, *[104] * table.offers_lesson, 50, gap=6)
        label = Label(_("Continue") if self._waiting_game(table) else _("Play"))
        buttons = [
            self.form.button(play, label, partial(self._play, table), "primary" if is_main else "plain")
        ]
        buttons += [self.form.button(each, _("Lesson"), partial(self._teach, table)) for each in lesson]
        show_rules = partial(self._show_rules, table)
        buttons.append(self.form.button(rules, Label(_("Rules"), "rules", icon_only=True), show_rules))
        for button in buttons:
            button.row = table_title(local_language(), table)
        return buttons[0]

    def _play(self, table: Table) -> None:
        if waiting := self._waiting_game(table):
            resume(self.shell, waiting.path, self._menu)
        else:
            deal(self.shell, self._setup(table), self._menu)

    def _teach(self, table: Table) -> None:
        self._focused = table
        if table.game not in self.settings.lessons_offered:  # or the menu would offer it again
            self.settings.lessons_offered.append(table.game)
            self.shell.data.save_settings()
        teach(self.shell, table.game, self, partial(self._play, table))
        self.shell.scene.theme_name = self.theme_name

    def _show_rules(self, table: Table) -> None:
        self._focused = table
        self.shell.go(
            RulesPage(self.shell, rules_for(GAMES[table.game], 1 + len(table.opponents), table.rules))
        )

    def escape(self) -> None:
        self.shell.go(self.back)
