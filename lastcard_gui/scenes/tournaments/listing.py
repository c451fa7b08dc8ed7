"""The list of tournaments at this screen, and the forms that set up new ones."""

from functools import partial

from ...bots import LEVELS
from ...host.record import Seat
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import table_names, unnamed
from ...text.summary import LEVEL_NAMES, day
from ...tournaments.tournament import DEFAULT_GAME, KNOCKOUT_ROUNDS, LEAGUE_SIZES, Rounds, ladder
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from ..parts import add_row_buttons, row_background, title_and_detail
from .scene import TournamentScene

_MIXED = "mixed"  # in place of a level: the computers take each level in turn
_FEWEST_ENTRANTS = LEAGUE_SIZES[0]
_MOST_ENTRANTS = LEAGUE_SIZES[-1]


class TournamentList(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._tab = "list" if shell.data.tournaments.all() else "league"
        self._game = DEFAULT_GAME
        self._rounds = KNOCKOUT_ROUNDS[-1]
        self._names = (self.settings.names + [""] * _MOST_ENTRANTS)[:_MOST_ENTRANTS]
        self._people = 1
        self._computers = 5
        self._level = _MIXED

    def build(self) -> None:
        tabs = {"list": _("Yours"), "league": _("New league"), "knockout": _("New knockout")}
        inside = self.frame(_("Tournaments"), tabs, self._tab, self._choose_tab)
        if self._tab == "list":
            self._add_list(inside)
        else:
            self._add_form(inside)
        self.add_back_button()

    def _add_list(self, area: Area) -> None:
        language, tournaments = local_language(), self.shell.data.tournaments.all()
        for index, row in self.list_rows(area.pad(top=10), len(tournaments)).items():
            saved = tournaments[index]
            title = words.title(language, saved.tournament)
            details = (
                words.entrants_words(language, saved.tournament),
                words.progress(language, saved.tournament),
                day(language, saved.played_at),
            )
            about = row.pad(left=20).box(840, align="midleft")
            self.add(row_background(row), *title_and_detail(about, title, " · ".join(details)))
            add_row_buttons(
                self.form,
                row,
                (Label(_("Open")), partial(self._open, saved)),
                (Label(_("Delete"), "bin", icon_only=True), partial(self._ask_to_delete, saved)),
            )
        if not tournaments:
            self.add_message(
                area, _("Leagues and knockouts are saved here, between matches and during them.")
            )
        self.add_pager(len(tournaments))

    def _add_form(self, area: Area) -> None:
        page = Page(self.form, self.add_game_choice(area, self._game, self._choose_game))
        rules = " · ".join(words.terms_words(local_language(), self.settings.terms(self._game, 2), 2))
        page.row(_("Rules"), _("{rules}. Change them in the settings.").format(rules=rules))
        if self._tab == "league":
            self._add_league_rows(page)
        else:
            self._add_knockout_rows(page)
        page.close()
        self.add_main_button(_("Begin"), self._begin)

    def _add_league_rows(self, page: Page) -> None:
        sizes = _("A league has three to ten entrants.")
        page.choices(
            _("People at this screen"),
            _("Everyone plays everyone once."),
            {count: str(count) for count in range(1, _MOST_ENTRANTS + 1)},
            lambda count: count == self._people,
            self._choose_people,
        )
        page.choices(
            _("Computers"),
            sizes,
            {count: str(count) for count in range(_MOST_ENTRANTS)},
            lambda count: count == self._computers,
            self._choose_computers,
            why_not=lambda count: "" if count + self._people in LEAGUE_SIZES else sizes,
        )
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()} | {_MIXED: _("Mixed")}
        page.choices(_("Their level"), "", levels, lambda level: level == self._level, self._choose_level)
        self._add_name_boxes(page, self._people)

    def _add_knockout_rows(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("One loss ends your run, and each computer is stronger than the last."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self._rounds,
            self._choose_rounds,
        )
        self._add_name_boxes(page, 1)

    def _add_name_boxes(self, page: Page, people: int) -> None:
        page.heading(_("Names"))
        for index, cell in enumerate(page.grid(people, columns=5, height=54)):
            hint = unnamed(local_language(), index, people)
            page.entry(
                cell.pad(top=4, right=10, bottom=6), self._names[index], hint, partial(self._rename, index)
            )

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
        self.shell.rebuild()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.shell.rebuild()

    def _choose_people(self, people: int) -> None:
        self._people = people
        self._computers = max(_FEWEST_ENTRANTS - people, min(self._computers, _MOST_ENTRANTS - people))
        self.shell.rebuild()

    def _choose_computers(self, computers: int) -> None:
        self._computers = computers

    def _choose_level(self, level: str) -> None:
        self._level = level

    def _choose_rounds(self, rounds: Rounds) -> None:
        self._rounds = rounds

    def _rename(self, index: int, name: str) -> None:
        self._names[index] = name

    def _begin(self) -> None:
        tournaments, terms = self.shell.data.tournaments, self.settings.terms(self._game, 2)
        if self._tab == "league":
            names = self._names[: self._people]
            levels = LEVELS * _MOST_ENTRANTS if self._level == _MIXED else (self._level,) * _MOST_ENTRANTS
            computers = map(Seat, self._next_characters(names, self._computers), levels)
            saved = tournaments.create("league", terms, [*self.settings.seats_for_people(names), *computers])
        else:
            names = self._names[:1]
            rivals = ladder(self._next_characters(names, self._rounds))
            saved = tournaments.create("knockout", terms, [*self.settings.seats_for_people(names), *rivals])
        self._tab = "list"
        self._open(saved)

    def _next_characters(self, people: list[str], count: int) -> list[str]:
        names = table_names(local_language(), people, count, self.settings.next_character)
        self.shell.data.pass_over_characters(count)
        return names[len(people) :]

    def _open(self, saved: SavedTournament) -> None:
        self.shell.go(TournamentScene(self.shell, self, saved))

    def _ask_to_delete(self, saved: SavedTournament) -> None:
        def delete() -> None:
            self.shell.data.tournaments.discard(saved)
            self.shell.go(self)

        consequence = _("Its finished games stay in “My games”.")
        confirm(self.shell, _("Delete this tournament?"), consequence, _("Delete"), delete)
