"""One tournament at this screen, and the way to its next match."""

import math

from ...host.standings import standings
from ...storage.library import Unfinished
from ...storage.tournaments import Kept
from ...text import tournaments as words
from ...text.i18n import _
from ...text.names import seat_name
from ...ui import confetti, paint
from ...ui.look import Type
from ...ui.paint import Piece
from ..framed import Framed
from ..stage import Scene, Stage
from ..table import deal, resume
from .board import board


class TournamentScene(Framed):
    def __init__(self, stage: Stage, back: Scene, kept: Kept) -> None:
        super().__init__(stage, back)
        self.kept = kept
        self._was_over, self._celebrating = kept.tournament.is_over, math.inf

    def build(self) -> None:
        stage, kept, tournament = self.stage, self.kept, self.kept.tournament
        stage.clear_the_table()
        stage.tournaments.open(kept)
        self._playing = stage.tournaments.playing, len(tournament.unplayed)
        people = {index for index, seat in enumerate(tournament.entrants) if seat.is_person}
        area = self.frame(words.title(tournament))
        self.stills += board(self.look, area, tournament, people, stage.tournaments.playing)
        self.way_back()
        if match := kept.next_for_people:
            one, other = map(seat_name, tournament.seats(match))
            is_begun = stage.library.path_of(kept.key(match)) is not None
            note = _("Round {number}: {one} against {other}").format(
                number=match.round + 1, one=one, other=other
            )
            self.onward(_("Continue") if is_begun else _("Play"), self._play)
            line = self.look.text(note, Type.STRONG, room=self.look.px(680))
            self.stills.append(paint.at(line, midright=(self.panel.right - self.look.px(300), self.footer_y)))
        elif tournament.is_over:
            self.onward(_("Play again"), self._begin_again)
        self.form.focus_on(self.form.stops[-1])
        if tournament.is_over and not self._was_over:
            self._was_over = True
            self._celebrate(people)

    def update(self, seconds: float) -> None:
        self._celebrating += seconds
        if self._playing != (self.stage.tournaments.playing, len(self.kept.tournament.unplayed)):
            self.stage.refresh()

    def rests_for(self) -> float:
        return 0 if self._celebrating < confetti.SECONDS else math.inf

    def pieces_above(self) -> list[Piece]:
        return confetti.confetti(self.look, self._celebrating)

    def _celebrate(self, people: set[int]) -> None:
        tournament = self.kept.tournament
        if tournament.kind == "league":
            has_won = any(row.place == 1 and row.entrant in people for row in standings(tournament))
        else:
            has_won = tournament.wins(0) == tournament.rounds
        if has_won:
            self.stage.audio.play("win")
            self._celebrating = math.inf if self.settings.reduced_motion else 0

    def _begin_again(self) -> None:
        old = self.kept.tournament
        kept = self.stage.tournaments.create(old.kind, old.terms, old.entrants)
        self.stage.go(TournamentScene(self.stage, self._back, kept))

    def _play(self) -> None:
        if match := self.kept.next_for_people:
            key = self.kept.key(match)
            if path := self.stage.library.path_of(key):
                resume(self.stage, path, self)
            else:
                deal(self.stage, self.kept.setup(match), self, key=key)


def go_on(stage: Stage, game: Unfinished, menu: Scene) -> None:
    """Continue a saved game. A tournament's match leads back to its tournament."""
    event = game.stored.record.setup.event
    if kept := next(
        (each for each in (stage.tournaments.all() if event else ()) if each.tournament.id == event), None
    ):
        stage.tournaments.open(kept)
        menu = TournamentScene(stage, menu, kept)
    resume(stage, game.path, menu)
