"""One tournament at this screen, and the way to its next match."""

import math

from ...shell.shell import Scene, Shell
from ...storage.games.library import Unfinished
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import seat_name
from ...tournaments.standings import standings
from ...ui.render import confetti, paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ..framed import Framed
from ..table import deal, resume
from .board import board


class TournamentScene(Framed):
    def __init__(self, shell: Shell, back: Scene, kept: SavedTournament) -> None:
        super().__init__(shell, back)
        self.kept = kept
        self._was_over, self._celebrating = kept.tournament.is_over, math.inf

    def build(self) -> None:
        shell, kept, tournament = self.shell, self.kept, self.kept.tournament
        shell.clear_the_table()
        shell.data.tournaments.open(kept)
        self._playing = shell.data.tournaments.playing, len(tournament.unplayed)
        people = {index for index, seat in enumerate(tournament.entrants) if seat.is_person}
        area = self.frame(words.title(local_language(), tournament))
        self.static_items += board(self.style, area, tournament, people, shell.data.tournaments.playing)
        self.way_back()
        if match := kept.next_for_people:
            one, other = (seat_name(local_language(), seat) for seat in tournament.seats(match))
            is_begun = shell.data.library.path_of(kept.key(match)) is not None
            note = _("Round {number}: {one} against {other}").format(
                number=match.round + 1, one=one, other=other
            )
            self.onward(_("Continue") if is_begun else _("Play"), self._play)
            line = self.style.text(note, Type.STRONG, room=self.style.px(680))
            self.static_items.append(
                paint.at(line, midright=(self.panel.right - self.style.px(300), self.footer_y))
            )
        elif tournament.is_over:
            self.onward(_("Play again"), self._begin_again)
        self.form.focus_on(self.form.stops[-1])
        if tournament.is_over and not self._was_over:
            self._was_over = True
            self._celebrate(people)

    def update(self, seconds: float) -> None:
        self._celebrating += seconds
        if self._playing != (self.shell.data.tournaments.playing, len(self.kept.tournament.unplayed)):
            self.shell.refresh()

    def rests_for(self) -> float:
        return 0 if self._celebrating < confetti.SECONDS else math.inf

    def draw_items_above(self) -> list[DrawItem]:
        return confetti.confetti(self.style, self._celebrating)

    def _celebrate(self, people: set[int]) -> None:
        tournament = self.kept.tournament
        if tournament.kind == "league":
            has_won = any(row.place == 1 and row.entrant in people for row in standings(tournament))
        else:
            has_won = tournament.wins(0) == tournament.rounds
        if has_won:
            self.shell.audio.play("win")
            self._celebrating = math.inf if self.settings.reduced_motion else 0

    def _begin_again(self) -> None:
        old = self.kept.tournament
        kept = self.shell.data.tournaments.create(old.kind, old.terms, old.entrants)
        self.shell.go(TournamentScene(self.shell, self._back, kept))

    def _play(self) -> None:
        if match := self.kept.next_for_people:
            key = self.kept.key(match)
            if path := self.shell.data.library.path_of(key):
                resume(self.shell, path, self)
            else:
                deal(self.shell, self.kept.setup(match), self, key=key)


def go_on(shell: Shell, game: Unfinished, menu: Scene) -> None:
    """Continue a saved game. A tournament's match leads back to its tournament."""
    event = game.stored.record.setup.event
    if kept := next(
        (each for each in (shell.data.tournaments.all() if event else ()) if each.tournament.id == event),
        None,
    ):
        shell.data.tournaments.open(kept)
        menu = TournamentScene(shell, menu, kept)
    resume(shell, game.path, menu)
