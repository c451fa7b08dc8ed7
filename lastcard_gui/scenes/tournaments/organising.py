"""What the organiser of a league or a cup at this screen may do: rename, remove and award walkovers."""

from functools import partial

from ...shell.dialogs import Answer, Dialog, NameDialog, confirm
from ...shell.shell import Scene, Shell
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.cast import faces_for
from ...text.local import _, local_language
from ...text.names import seat_name
from ...tournaments.tournament import CUP_SIZES, LONGEST_EVENT_NAME, Match
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene
from ..parts import title_and_detail

DIALOG_WIDTH = 720


class OrganiserScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene, saved: SavedTournament) -> None:
        super().__init__(shell, back)
        self._saved = saved

    def build(self) -> None:
        tournament, language = self._saved.tournament, local_language()
        note, grid = self.frame(words.title(language, tournament)).pad(8).rows(52, FILL, gap=6)
        advice = _(
            "Choose an entrant to rename or remove. To award a walkover, go back and choose the match."
        )
        self.add(note.paragraph(advice, Type.BODY, self.style.theme.quiet_text, "midleft"))
        cells = grid.grid(CUP_SIZES[-1], columns=4, gap=7)
        details = zip(
            cells, faces_for(tournament.entrants), words.outcomes(language, tournament), strict=False
        )
        for entrant, (cell, picture, outcome) in enumerate(details):
            self._add_entrant(cell, entrant, picture, outcome)
        self.add_back_button()
        self.add_main_button(Label(_("Rename the tournament"), "pencil"), self._ask_for_event_name, width=320)
        self.form.focus_first()

    def _add_entrant(self, cell: Area, entrant: int, picture: str, outcome: str) -> None:
        seat, name = self._saved.tournament.entrants[entrant], self._name(entrant)
        left, right = cell.pad(x=8).columns(44, FILL, gap=8)
        title = self.style.shortened(name, Type.STRONG, right.pixel_width)
        detail = " · ".join(filter(None, (words.strength(local_language(), seat), outcome)))
        lines = (
            title_and_detail(right, title, detail)
            if detail
            else [right.text(title, Type.STRONG, None, "midleft")]
        )
        drawn = cell.collage([left.place(face(self.style, picture, 44)), *lines])
        self.form.button(cell, Label(name, picture=drawn), partial(self._offer_changes, entrant), "choice")

    def _name(self, entrant: int) -> str:
        return seat_name(local_language(), self._saved.tournament.entrants[entrant])

    def _offer_changes(self, entrant: int) -> None:
        tournament, answers = self._saved.tournament, []
        if tournament.entrants[entrant].is_person:
            answers.append(Answer(_("Rename"), partial(self._ask_for_name, entrant)))
        if tournament.can_remove(entrant):
            answers.append(Answer(_("Remove from the tournament"), partial(self._ask_to_remove, entrant)))
        note = "" if tournament.can_remove(entrant) else _("They have no more matches to play.")
        answers.append(Answer(_("Cancel"), partial(self.shell.go, self)))
        self.shell.go(Dialog(self.shell, self._name(entrant), note, answers, DIALOG_WIDTH))

    def _ask_to_remove(self, entrant: int) -> None:
        def remove() -> None:
            self.shell.data.tournaments.remove(self._saved, entrant)
            self.shell.go(self)

        consequence = _(
            "The results of {name} stand, and each match that they have yet to finish goes to their rival. "
            "This cannot be undone."
        ).format(name=self._name(entrant))
        confirm(self.shell, _("Remove them?"), consequence, _("Remove"), remove)

    def _ask_for_name(self, entrant: int) -> None:
        def accept(name: str) -> str:
            everyone = range(len(self._saved.tournament.entrants))
            problem = words.why_not_entered(
                local_language(), name, [self._name(each) for each in everyone if each != entrant]
            )
            if not problem and name != self._name(entrant):
                self.shell.data.tournaments.rename_entrant(self._saved, entrant, name)
            return problem

        note = _("The matches that they begin from now on count for the new name.")
        dialog = NameDialog(self.shell, _("Rename"), note, self._name(entrant), accept)
        dialog.behind = self
        self.shell.go(dialog)

    def _ask_for_event_name(self) -> None:
        def accept(name: str) -> str:
            self.shell.data.tournaments.rename(self._saved, words.clean_event_name(name))
            return ""

        name = words.title(local_language(), self._saved.tournament)
        self.shell.go(
            NameDialog(self.shell, _("Rename the tournament"), "", name, accept, LONGEST_EVENT_NAME)
        )


def offer_walkover(shell: Shell, saved: SavedTournament, match: Match, back: Scene) -> None:
    """Ask who wins a match without playing it, and then whether that is certain."""
    tournament, language = saved.tournament, local_language()

    def award(winner: int | None) -> None:
        shell.data.tournaments.award_walkover(saved, match, winner)
        shell.go(back)

    def ask(winner: int | None, consequence: str) -> None:
        warning = _("The match is not played, and this cannot be undone.")
        confirm(
            shell, _("Award a walkover?"), f"{consequence} {warning}", _("Award it"), partial(award, winner)
        )

    names = {side: seat_name(language, tournament.entrants[side]) for side in match.sides}
    answers = [
        Answer(name, partial(ask, side, _("The win goes to {name}.").format(name=name)))
        for side, name in names.items()
    ]
    both = _("Both are out of the cup.") if tournament.kind == "cup" else _("Both lose.")
    answers += [
        Answer(_("Neither came"), partial(ask, None, both)),
        Answer(_("Cancel"), partial(shell.go, back)),
    ]
    shell.go(Dialog(shell, _("Who gets the walkover?"), "", answers, DIALOG_WIDTH))
