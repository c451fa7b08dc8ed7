"""The form with which a player sets up a league, a cup or a knockout on a server."""

from functools import partial

from ...net.event_messages import NewEvent, NewKnockout, NewLeague
from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.tournament import KNOCKOUT_ROUNDS, LONGEST_EVENT_NAME, Kind, Terms
from ...ui.widgets.layout import Area
from ...ui.widgets.page import Page
from .session_scene import SessionScene

_TURN_UP_MINUTES = (10, 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60)


class NewEventForm:
    def __init__(self, scene: SessionScene) -> None:
        self._scene = scene
        self.game = scene.settings.game
        self.name = ""
        self.minutes = _TURN_UP_MINUTES[0]
        self.rounds = KNOCKOUT_ROUNDS[-1]
        self.is_private = False
        self.plays = True

    def add_to(self, area: Area, kind: Kind) -> None:
        page = Page(self._scene.form, self._scene.add_game_choice(area, self.game, self._choose_game))
        if kind == "knockout":
            self._add_knockout_rows(page)
        else:
            self._add_league_or_cup_rows(page, kind)
        page.close()

    def request(self, kind: Kind) -> NewEvent | NewLeague | NewKnockout:
        if kind == "knockout":
            game = self._scene.settings.find_game(self.game) or self._scene.settings.variant
            return NewKnockout(game.id, self.rounds, game.text)
        if not self._scene.session.has_clubs:
            return NewLeague(self._terms, self.minutes)
        return NewEvent(kind, self._terms, self.minutes, self.name, self.is_private, self.plays)

    @property
    def _terms(self) -> Terms:
        return self._scene.settings.terms(self.game, 2).without_needless_rules()

    def _add_league_or_cup_rows(self, page: Page, kind: Kind) -> None:
        language, has_clubs = local_language(), self._scene.session.has_clubs
        if kind == "cup":
            about = _("3 to 32 entrants in a drawn bracket. The winner of each match goes on.")
        else:
            about = _("3 to 10 entrants. Everyone plays everyone once.")
        page.note(about)
        if has_clubs:
            area = page.row(_("Name"), _("Without one, it is named after its game."), 480, 44)
            page.entry(area, self.name, "", partial(setattr, self, "name"), LONGEST_EVENT_NAME)
        page.row(_("Rules"), " · ".join(words.terms_words(language, self._terms, 2)))
        page.choices(
            _("Time to turn up"),
            _("For each round. Whoever doesn’t come to their match in that time forfeits it."),
            {minutes: words.duration_words(language, 60 * minutes) for minutes in _TURN_UP_MINUTES},
            lambda minutes: minutes == self.minutes,
            partial(setattr, self, "minutes"),
        )
        if has_clubs:
            self._add_club_rows(page)
        else:
            page.skip(12)
            page.remark(_("This server has an older version of Last Card, with no cups, names or codes."))

    def _add_club_rows(self, page: Page) -> None:
        page.choices(
            _("Who can enter"),
            _("With a code, it is left out of the server’s list."),
            {False: _("Anyone on this server"), True: _("Only by code")},
            lambda is_private: is_private == self.is_private,
            partial(setattr, self, "is_private"),
        )
        page.choices(
            _("Your part"),
            _("You begin it, and can remove entrants, extend rounds and award walkovers."),
            {True: _("Organise and play"), False: _("Only organise")},
            lambda plays: plays == self.plays,
            partial(setattr, self, "plays"),
        )

    def _add_knockout_rows(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("You meet someone with as many wins, or a computer if nobody is waiting."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self.rounds,
            partial(setattr, self, "rounds"),
        )

    def _choose_game(self, game: str) -> None:
        self.game = game
        self._scene.shell.rebuild()
