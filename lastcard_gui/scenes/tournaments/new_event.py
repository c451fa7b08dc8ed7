"""The forms that set up a league, a cup or a knockout at this screen."""

from functools import partial
from itertools import count, cycle

from ...bots import LEVELS
from ...host.record import Seat
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import table_names, unnamed
from ...text.summary import LEVEL_NAMES
from ...tournaments.tournament import (
    KNOCKOUT_ROUNDS,
    LEAGUE_SIZES,
    LONGEST_EVENT_NAME,
    Kind,
    Rounds,
    ladder,
)
from ...ui.render.paint import DrawItem
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from .cup_entrants import CupEntrants
from .cup_form import CupForm

_MIXED = "mixed"  # in place of a level: the computers take each level in turn
_FEWEST_IN_A_LEAGUE = LEAGUE_SIZES[0]
_MOST_IN_A_LEAGUE = LEAGUE_SIZES[-1]


class NewEvent:
    def __init__(self, scene: FramedScene) -> None:
        self._scene, self._settings = scene, scene.settings
        self._game = scene.settings.game
        self._event_name = ""
        self._rounds = KNOCKOUT_ROUNDS[-1]
        self._names = (scene.settings.names + [""] * _MOST_IN_A_LEAGUE)[:_MOST_IN_A_LEAGUE]
        self._people = 1
        self._computers = 5
        self._level = _MIXED
        self._cup = CupEntrants(filter(None, scene.settings.names[: scene.settings.people]))
        self._cup_form: CupForm | None = None  # while it is showing

    def add_form(self, kind: Kind, area: Area) -> None:
        area = self._scene.add_game_choice(area, self._game, self._choose_game)
        if kind == "cup":
            self._add_cup_form(area)
        else:
            page = self._begin_page(area)
            (self._add_league_rows if kind == "league" else self._add_knockout_rows)(page)
            page.close()

    def draw_items(self) -> list[DrawItem]:
        return self._cup_form.draw_items if self._cup_form else []

    def leave(self) -> None:
        self._cup_form = None

    def create(self, kind: Kind) -> SavedTournament | None:
        """Returns None if the form has shown the player something to mend."""
        if self._cup_form and not self._cup_form.finish_typing():
            return None
        names, computers = {
            "league": (self._names[: self._people], self._computers),
            "cup": (self._cup.names or [""], self._cup.computers),
            "knockout": (self._names[:1], self._rounds),
        }[kind]
        if problem := words.why_not_all_entered(local_language(), names):
            self._scene.shell.notice.show(problem)
            return None
        rivals = self._computer_names(names, computers)
        levels = cycle(LEVELS if self._level == _MIXED else [self._level])
        seats = ladder(rivals) if kind == "knockout" else map(Seat, rivals, levels)
        name = "" if kind == "knockout" else words.clean_event_name(self._event_name)
        self._event_name = ""
        terms, people = self._settings.terms(self._game, 2), self._settings.seats_for_people(names)
        return self._scene.shell.data.tournaments.create(kind, terms, [*people, *seats], name)

    def _begin_page(self, area: Area) -> Page:
        page = Page(self._scene.form, area)
        rules = words.terms_summary(local_language(), self._settings.terms(self._game, 2))
        page.row(_("Rules"), _("{rules}. Change them in the settings.").format(rules=rules))
        return page

    def _add_league_rows(self, page: Page) -> None:
        self._add_event_name(page, page.row(_("The tournament’s name"), width=430, height=44))
        sizes = _("A league has three to ten entrants.")
        page.choices(
            _("People at this screen"),
            _("Everyone plays everyone once."),
            {number: str(number) for number in range(1, _MOST_IN_A_LEAGUE + 1)},
            lambda number: number == self._people,
            self._choose_people,
        )
        page.choices(
            _("Computers"),
            sizes,
            {number: str(number) for number in range(_MOST_IN_A_LEAGUE)},
            lambda number: number == self._computers,
            self._choose_computers,
            why_not=lambda number: "" if number + self._people in LEAGUE_SIZES else sizes,
        )
        self._add_level_row(page, "")
        self._add_name_boxes(page, self._people)

    def _add_cup_form(self, area: Area) -> None:
        left, right = area.columns(480, FILL, gap=12)
        page, self._cup_form = self._begin_page(left), CupForm(self._scene, self._cup)
        page.row(_("The tournament’s name"), height=0)
        self._add_event_name(page, page.take(44, gap=12))
        self._cup_form.add_computers_row(page)
        self._add_level_row(page, _("They play each other in the background."))
        page.close()
        self._cup_form.add_names(right.pad(y=8, right=8))

    def _add_knockout_rows(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("One loss ends your run, and each computer is stronger than the last."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self._rounds,
            self._choose_rounds,
        )
        self._add_name_boxes(page, 1)

    def _add_level_row(self, page: Page, explanation: str) -> None:
        levels = {level: _(name) for level, name in LEVEL_NAMES.items()} | {_MIXED: _("Mixed")}
        page.choices(
            _("Their level"), explanation, levels, lambda level: level == self._level, self._choose_level
        )

    def _add_event_name(self, page: Page, area: Area) -> None:
        page.entry(area, self._event_name, _("Optional"), self._name_event, LONGEST_EVENT_NAME)

    def _add_name_boxes(self, page: Page, people: int) -> None:
        page.heading(_("Names"))
        for index, cell in enumerate(page.grid(people, columns=5, height=54)):
            hint = unnamed(local_language(), index, people)
            page.entry(
                cell.pad(top=4, right=10, bottom=6), self._names[index], hint, partial(self._rename, index)
            )

    def _computer_names(self, people: list[str], computers: int) -> list[str]:
        """The characters in turn, and then numbered computers, since a cup can have more than there are."""
        names = table_names(local_language(), people, computers, self._settings.next_character)
        self._scene.shell.data.pass_over_characters(computers)
        numbered = (_("Computer {number}").format(number=number) for number in count(1))
        while len(names) < len(people) + computers:
            names.append(next(name for name in numbered if name not in names))
        return names[len(people) :]

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._scene.shell.rebuild()

    def _choose_people(self, people: int) -> None:
        self._people = people
        self._computers = max(_FEWEST_IN_A_LEAGUE - people, min(self._computers, _MOST_IN_A_LEAGUE - people))
        self._scene.shell.rebuild()

    def _choose_computers(self, computers: int) -> None:
        self._computers = computers

    def _choose_level(self, level: str) -> None:
        self._level = level

    def _choose_rounds(self, rounds: Rounds) -> None:
        self._rounds = rounds

    def _name_event(self, name: str) -> None:
        self._event_name = name

    def _rename(self, index: int, name: str) -> None:
        self._names[index] = name
