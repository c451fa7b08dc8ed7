"""The tournaments at this screen, and setting up new ones."""

from functools import partial

from pygame import Rect

from ...bots import LEVELS
from ...host.record import Seat
from ...host.tournament import DEFAULT_GAME, KNOCKOUT_ROUNDS, LEAGUE_SIZES, ladder
from ...storage.settings import people_at
from ...storage.tournaments import Kept
from ...text import tournaments as words
from ...text.i18n import _
from ...text.names import table_names, unnamed
from ...text.summary import LEVEL_NAMES, day
from ...ui.page import Page
from ...ui.widgets import Label
from ..dialog import confirm
from ..framed import ROWS, Framed
from ..stage import Scene, Stage
from .scene import TournamentScene

MIXED = "mixed"
_MOST = LEAGUE_SIZES[-1]
_COLUMNS = 5


class TournamentList(Framed):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage, back)
        self._tab, self._page = "list" if stage.tournaments.all() else "league", 0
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
            rules = " · ".join(words.terms_words(self.settings.terms(self._game, 2), 2))
            page.row(_("Rules"), _("{rules}. Change them in the settings.").format(rules=rules), 0)
            (self._new_league if self._tab == "league" else self._new_knockout)(page)
            page.close()
            self.onward(_("Begin"), self._begin)
        self.way_back()

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._computers = max(LEAGUE_SIZES[0] - self._people, min(self._computers, _MOST - self._people))
        self.stage.rebuild()

    def _list(self, area: Rect) -> None:
        look, everything = self.look, self.stage.tournaments.all()
        self._page = min(self._page, max(len(everything) - 1, 0) // ROWS)
        rows = self.rows(area.inflate(-look.px(16), -look.px(20)))
        for kept, row in zip(everything[self._page * ROWS :], rows, strict=False):
            about = (words.field(kept.tournament), words.progress(kept.tournament), day(kept.played_at))
            self.band(row, words.title(kept.tournament), " · ".join(about), 840)
            self.form.button(
                look.box(176, 44, midright=(row.right - look.px(66), row.centery)),
                _("Open"),
                partial(self._open, kept),
            )
            place = look.box(44, 44, midright=(row.right - look.px(14), row.centery))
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
        look, width = self.look, page.width // _COLUMNS
        page.heading(_("Names"))
        for index in range(people):
            row, column = divmod(index, _COLUMNS)
            place = Rect(
                page.left + column * width, page.y + look.px(4 + 54 * row), width - look.px(10), look.px(44)
            )
            page.entry(
                place, self._names[index], unnamed(index, people), partial(self._names.__setitem__, index)
            )
        page.y = place.bottom

    def _begin(self) -> None:
        terms, is_league = self.settings.terms(self._game, 2), self._tab == "league"
        typed = self._names[: self._people if is_league else 1]
        rivals = table_names(typed, self._computers if is_league else self._rounds)[len(typed) :]
        if is_league:
            levels = LEVELS * _MOST if self._level == MIXED else (self._level,) * _MOST
            kept = self.stage.tournaments.create(
                "league", terms, [*people_at(typed), *map(Seat, rivals, levels)]
            )
        else:
            kept = self.stage.tournaments.create("knockout", terms, [*people_at(typed), *ladder(rivals)])
        self._tab = "list"
        self._open(kept)

    def _open(self, kept: Kept) -> None:
        self.stage.go(TournamentScene(self.stage, self, kept))

    def _ask_to_delete(self, kept: Kept) -> None:
        def delete() -> None:
            self.stage.tournaments.discard(kept)
            self.stage.go(self)

        confirm(
            self.stage,
            _("Delete this tournament?"),
            _("Its finished games stay in “My games”."),
            _("Delete"),
            delete,
        )
