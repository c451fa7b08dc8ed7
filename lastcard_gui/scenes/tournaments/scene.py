"""One tournament at this screen, and the way to its matches."""

import math
from functools import partial

from ...shell.dialogs import Answer, Dialog
from ...shell.shell import Scene, Shell
from ...storage.games.saves import Unfinished
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.standings import champions
from ...tournaments.tournament import Match
from ...ui.render import confetti
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene
from ..table import deal, resume
from .boards import Boards
from .game_buttons import GAME_BUTTONS_WIDTH, RULES_BUTTON_WIDTH, add_game_buttons
from .organising import DIALOG_WIDTH, OrganiserScene, offer_walkover


class TournamentScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene, saved: SavedTournament) -> None:
        super().__init__(shell, back)
        self._saved = saved
        self._boards = Boards(self)
        self._begun: list[Match] = []
        self._was_over = saved.tournament.is_over
        self._confetti_age = math.inf

    def build(self) -> None:
        tournaments = self.shell.data.tournaments
        self.shell.close_table()
        tournaments.open(self._saved)
        tournament, self._begun = self._saved.tournament, tournaments.begun(self._saved)
        self._progress_shown = self._progress()
        people = {entrant for entrant, seat in enumerate(tournament.entrants) if seat.is_person}

        game = tournament.terms.variant
        buttons_width = GAME_BUTTONS_WIDTH if self.settings.own_folder.lacks(game) else RULES_BUTTON_WIDTH
        inside = self.frame(words.title(local_language(), tournament), free_width=buttons_width)
        own = people if len(people) == 1 else set()  # among several, the screen is nobody's in particular
        offered = self._boards.add(
            inside,
            tournament,
            own,
            playing=[tournaments.playing] if tournaments.playing else [],
            begun=self._begun,
            on_match=self._offer_choices,
        )
        self._add_footer([match for match in self._saved.playable if match in offered])
        self.form.focus_on(self.form.focusable[-1])
        add_game_buttons(self, tournament.terms.rules_for(2))
        if tournament.is_over and not self._was_over:
            self._was_over = True
            if people & set(champions(tournament)):
                self._celebrate()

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

    def _add_footer(self, playable_above: list[Match]) -> None:
        self.add_back_button()
        organise, status = self.footer_middle.moved(x=-12).columns(190, FILL, gap=16)
        if self._saved.tournament.kind != "knockout":
            self.form.button(organise, Label(_("Organise"), "pencil"), self._organise)
        if match := next(iter(self._begun), self._saved.next_for_people):
            self._offer_match(match, status, has_others=any(each != match for each in playable_above))
        elif self._saved.tournament.is_over:
            self.add_main_button(_("Play again"), self._begin_again)
        else:
            self.add(status.text(_("The computers are playing…"), Type.BODY, align="midright"))

    def _offer_match(self, match: Match, area: Area, has_others: bool) -> None:
        tournament, language = self._saved.tournament, local_language()
        stage, pairing = (
            words.round_name(language, tournament, match.round),
            words.pairing(language, tournament, match),
        )
        line = self.style.short_text(f"{stage}: {pairing}", Type.STRONG, None, area.pixel_width)
        upper, lower = area.rows(FILL, 22 if has_others else 0)
        self.add(upper.place(line, "midright"))
        if has_others:
            advice = _("Or choose another match above.")
            self.add(lower.text(advice, Type.SMALL, self.style.theme.quiet_text, "midright"))
        self.add_main_button(self._play_words(match), partial(self._play, match))

    def _offer_choices(self, match: Match) -> None:
        tournament, language = self._saved.tournament, local_language()
        answers = [
            Answer(_("Award a walkover"), partial(offer_walkover, self.shell, self._saved, match, self)),
            Answer(_("Cancel"), partial(self.shell.go, self)),
        ]
        note = words.round_name(language, tournament, match.round)
        if match in self._saved.playable:
            answers.insert(0, Answer(self._play_words(match), partial(self._play, match), "primary"))
        elif self._saved.has_person(match):
            note = _("It can be played once the rounds before it are over.")
        heading = words.pairing(language, tournament, match)
        self.shell.go(Dialog(self.shell, heading, note, answers, DIALOG_WIDTH))

    def _play_words(self, match: Match) -> str:
        return _("Continue") if match in self._begun else _("Play")

    def _celebrate(self) -> None:
        self.shell.audio.play("win")
        self._confetti_age = math.inf if self.settings.reduced_motion else 0

    def _organise(self) -> None:
        self.shell.go(OrganiserScene(self.shell, self, self._saved))

    def _begin_again(self) -> None:
        """The same event without anyone who was removed, unless that would leave too few."""
        old = self._saved.tournament
        staying = [seat for entrant, seat in enumerate(old.entrants) if entrant not in old.removed]
        entrants = staying if len(staying) in old.sizes else old.entrants
        saved = self.shell.data.tournaments.create(old.kind, old.terms, entrants, old.name)
        self.shell.go(TournamentScene(self.shell, self.back, saved))

    def _play(self, match: Match) -> None:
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
