"""Leaving a table or quitting, which ask first if something would be lost."""

from ..text.i18n import _
from ..ui.widgets import Callback
from .dialog import Answer, Dialog, confirm
from .stage import Stage


class UnsavedDialog(Dialog):
    def __init__(self, stage: Stage, words: str, leave_anyway: Answer) -> None:
        self.leave_anyway = leave_anyway
        answers = [
            Answer(_("Try again"), self._try_again, "primary"),
            Answer(_("No, go back"), self.escape),
            leave_anyway,
        ]
        super().__init__(stage, _("Not saved"), words, answers, width=560)

    def _try_again(self) -> None:
        if self.stage.library.flush():
            self.stage.tell(_("It still can’t be saved."))
        else:
            self.leave_anyway.action()


def leave_table(stage: Stage, leave: Callback) -> None:
    if why := stage.library.flush():
        words = _(
            "Your latest moves or changes can’t be saved ({reason}). If you leave, Last Card will keep "
            "trying for as long as it stays open."
        )
        stage.go(UnsavedDialog(stage, words.format(reason=why), Answer(_("Leave anyway"), leave)))
    else:
        leave()


def quit_game(stage: Stage) -> None:
    """Asking to quit again, while the question is showing, is taken as the answer."""
    if stage.scene.asks_to_quit:
        stage.close()
        return
    stage.scene.before_quitting()
    if why := stage.library.flush():
        words = _("Your latest moves or changes can’t be saved ({reason}). If you quit, they will be lost.")
        stage.go(UnsavedDialog(stage, words.format(reason=why), Answer(_("Quit anyway"), stage.close)))
    elif stage.hosting and stage.hosting.connections > (stage.visit is not None and stage.visit.is_hosted):
        confirm(
            stage,
            _("Quit?"),
            _("Friends are playing at your table, and it will stop."),
            _("Quit"),
            stage.close,
        )
    else:
        stage.close()
    stage.scene.asks_to_quit = True
