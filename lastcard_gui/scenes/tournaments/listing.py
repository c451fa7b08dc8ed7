"""The tournaments at this screen, and setting up new ones."""

from functools import partial

from pygame import Rect

from ...bots import LEVELS
from ...host.record import Seat
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...storage.games.tournaments import SavedTournament
from ...storage.settings.values import people_at
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import table_names, unnamed
from ...text.summary import LEVEL_NAMES, day
from ...tournaments.tournament import DEFAULT_GAME, KNOCKOUT_ROUNDS, LEAGUE_SIZES, ladder
from ...ui.widgets.controls import Label
from ...ui.widgets.page import Page
from ..framed import ROWS, Framed
from .scene import TournamentScene

MIXED = "mixed"
_MOST = LEAGUE_SIZES[-1]
_COLUMNS = 5


class TournamentList(Framed):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._tab, self._page = "list" if shell.data.tournaments.all() else "league", 0
        self._game, self._rounds = DEFAULT_GAME, KNOCKOUT_ROUNDS[-1]
        self._names = (self.settings.names + [""] * _MOST)[:_MOST]
        self._people, self._computers, self._level = 1, 5, MIXED

    def build(self) -> None:
        tabs = {"list": _("Yours"), "league": _("New league"), "knockout": _("New knockout")}
        area = self.frame(_("Tournaments"), tabs, self._tab, partial(self._set, "_tab"))
        if self._tab == "list":
            self._list(area)
        else:
            page = Page(self.form, self.game_choice(area, self._game, partial(self._set, "_game")))
            rules = " · ".join(words.terms_words(local_language(), self.settings.terms(self._game, 2), 2))
            page.row(_("Rules"), _("{rules}. Change them in the settings.").format(rules=rules), 0)
            (self._new_league if self._tab == "league" else self._new_knockout)(page)
            page.close()
            self.onward(_("Begin"), self._begin)
        self.way_back()

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._computers = max(LEAGUE_SIZES[0] - self._people, min(self._computers, _MOST - self._people))
        self.shell.rebuild()

    def _list(self, area: Rect) -> None:
        style, everything = self.style, self.shell.data.tournaments.all()
        self._page = min(self._page, max(len(everything) - 1, 0) // ROWS)
        rows = self.rows(area.inflate(-style.px(16), -style.px(20)))
        for kept, row in zip(everything[self._page * ROWS :], rows, strict=False):
            about = (
                words.field(local_language(), kept.tournament),
                words.progress(local_language(), kept.tournament),
                day(local_language(), kept.played_at),
            )
            self.band(row, words.title(local_language(), kept.tournament), " · ".join(about), 840)
            self.form.button(
                style.box(176, 44, midright=(row.right - style.px(66), row.centery)),
                _("Open"),
                partial(self._open, kept),
            )
            place = style.box(44, 44, midright=(row.right - style.px(14), row.centery))
            self.form.button(
                place, Label(_("Delete"), "bin", silent=True), partial(self._ask_to_delete, kept)
            )
        if not everything:
            self.say(_("Leagues and knockouts are saved here, between matches and during them."), area)
        self.pager(self._page, len(everything), partial(self._set, "_page"))

    def _new_league(self, page: Page) -> None:
        people = {count: str(count) for count in range(1, _MOST + 1)}
        about = _("Everyone plays everyone once.")
        page.choices(
            _("People at this screen"), about, people, self._people.__eq__, partial(self._set, "_people")
        )
        page.choices(
            _("Computers"),
            _("A league has three to ten entrants."),
            {count: str(count) for count in range(_MOST)},
            self._computers.__eq__,
            partial(self._set, "_computers"),
            lambda count: count + self._people in LEAGUE_SIZES,
        )
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()} | {MIXED: _("Mixed")}
        page.choices(_("Their level"), "", levels, self._level.__eq__, partial(self._set, "_level"))
        self._name_boxes(page, self._people)

    def _new_knockout(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("One loss ends your run, and each computer is stronger than the last."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self._rounds,
            partial(setattr, self, "_rounds"),
        )
        self._name_boxes(page, 1)

    def _name_boxes(self, page: Page, people: int) -> None:
        style, width = self.style, page.width // _COLUMNS
        page.heading(_("Names"))
        for index in range(people):
            row, column = divmod(index, _COLUMNS)
            place = Rect(
                page.left + column * width,
                page.y + style.px(4 + 54 * row),
                width - style.px(10),
                style.px(44),
            )
            page.entry(
                place,
                self._names[index],
                unnamed(local_language(), index, people),
                partial(self._names.__setitem__, index),
            )
        page.y = place.bottom

    def _begin(self) -> None:
        terms, is_league = self.settings.terms(self._game, 2), self._tab == "league"
        typed = self._names[: self._people if is_league else 1]
        rivals = table_names(local_language(), typed, self._computers if is_league else self._rounds)[
            len(typed) :
        ]
        if is_league:
            levels = LEVELS * _MOST if self._level == MIXED else (self._level,) * _MOST
            kept = self.shell.data.tournaments.create(
                "league", terms, [*people_at(typed), *map(Seat, rivals, levels)]
            )
        else:
            kept = self.shell.data.tournaments.create("knockout", terms, [*people_at(typed), *ladder(rivals)])
        self._tab = "list"
        self._open(kept)

    def _open(self, kept: SavedTournament) -> None:
        self.shell.go(TournamentScene(self.shell, self, kept))

    def _ask_to_delete(self, kept: SavedTournament) -> None:
        def delete() -> None:
            self.shell.data.tournaments.discard(kept)
            self.shell.go(self)

        confirm(
            self.shell,
            _("Delete this tournament?"),
            _("Its finished games stay in “My games”."),
            _("Delete"),
            delete,
        )
