"""One tournament at this screen, and the way to its next match."""

import math

from ...shell.shell import Scene, Shell
from ...storage.games.saves import Unfinished
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import seat_name
from ...tournaments.standings import standings
from ...tournaments.tournament import Match
from ...ui.render import confetti
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ..framed import FramedScene
from ..table import deal, resume
from .board import board
from .game_buttons import GAME_BUTTONS_WIDTH, add_game_buttons


class TournamentScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene, saved: SavedTournament) -> None:
        super().__init__(shell, back)
        self._saved = saved
        self._was_over = saved.tournament.is_over
        self._confetti_age = math.inf

    def build(self) -> None:
        tournaments, tournament = self.shell.data.tournaments, self._saved.tournament
        self.shell.close_table()
        tournaments.open(self._saved)
        self._progress_shown = self._progress()
        people = {entrant for entrant, seat in enumerate(tournament.entrants) if seat.is_person}

        inside = self.frame(words.title(local_language(), tournament), free_width=GAME_BUTTONS_WIDTH)
        self.add(*board(inside, tournament, people, tournaments.playing))
        self.add_back_button()
        if match := self._saved.next_for_people:
            self._offer_match(match)
        elif tournament.is_over:
            self.add_main_button(_("Play again"), self._begin_again)
        self.form.focus_on(self.form.focusable[-1])
        add_game_buttons(self, tournament.terms.rules_for(2))
        if tournament.is_over and not self._was_over:
            self._was_over = True
            self._celebrate_if_won(people)

    def update(self, seconds: float) -> None:
        self._confetti_age += seconds
        if self._progress_shown != self._progress():
            self.shell.refresh()

    def idle_seconds(self) -> float:
        return 0 if self._confetti_age < confetti.SECONDS else math.inf

    def draw_items_above(self) -> list[DrawItem]:
        return confetti.confetti(self.style, self._confetti_age)

    def _progress(self) -> object:
        """A value that changes as the computers play their matches in the background."""
        return self.shell.data.tournaments.playing, len(self._saved.tournament.unplayed)

    def _offer_match(self, match: Match) -> None:
        one, other = (seat_name(local_language(), seat) for seat in self._saved.tournament.seats(match))
        pairing = _("Round {number}: {one} against {other}").format(
            number=match.round + 1, one=one, other=other
        )
        self.add(self.footer_middle.text(pairing, Type.STRONG, align="midright"))
        is_begun = self.shell.data.library.path_of(self._saved.key(match)) is not None
        self.add_main_button(_("Continue") if is_begun else _("Play"), self._play)

    def _celebrate_if_won(self, people: set[int]) -> None:
        tournament = self._saved.tournament
        if tournament.kind == "league":
            has_won = any(row.place == 1 and row.entrant in people for row in standings(tournament))
        else:
            has_won = tournament.wins(0) == tournament.rounds
        if has_won:
            self.shell.audio.play("win")
            self._confetti_age = math.inf if self.settings.reduced_motion else 0

    def _begin_again(self) -> None:
        old = self._saved.tournament
        saved = self.shell.data.tournaments.create(old.kind, old.terms, old.entrants)
        self.shell.go(TournamentScene(self.shell, self.back, saved))

    def _play(self) -> None:
        if match := self._saved.next_for_people:
            key = self._saved.key(match)
            if path := self.shell.data.library.path_of(key):
                resume(self.shell, path, self)
            else:
                deal(self.shell, self._saved.setup(match), self, key=key)


def continue_game(shell: Shell, game: Unfinished, menu: Scene) -> None:
    """Continue a saved game. Leaving it leads to its tournament if it has one, and otherwise to `menu`."""
    event = game.stored.record.setup.event
    for saved in shell.data.tournaments.all() if event else ():
        if saved.tournament.id == event:
            shell.data.tournaments.open(saved)
            resume(shell, game.path, TournamentScene(shell, menu, saved))
            return
    resume(shell, game.path, menu)
