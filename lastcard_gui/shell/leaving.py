"""Leaving a table or quitting, which ask first if something would be lost."""

from ..text.local import _
from ..ui.widgets.controls import Callback
from .dialogs import Answer, Dialog, confirm
from .shell import Shell


class UnsavedDialog(Dialog):
    def __init__(self, shell: Shell, words: str, leave_anyway: Answer) -> None:
        self.leave_anyway = leave_anyway
        answers = [
            Answer(_("Try again"), self._try_again, "primary"),
            Answer(_("No, go back"), self.escape),
            leave_anyway,
        ]
        super().__init__(shell, _("Not saved"), words, answers, width=560)

    def _try_again(self) -> None:
        if self.shell.data.library.flush():
            self.shell.notice.show(_("It still can’t be saved."))
        else:
            self.leave_anyway.action()


def leave_table(shell: Shell, leave: Callback) -> None:
    if reason := shell.data.library.flush():
        words = _(
            "Your latest moves or changes can’t be saved ({reason}). If you leave, Last Card will keep "
            "trying for as long as it stays open."
        )
        shell.go(UnsavedDialog(shell, words.format(reason=reason), Answer(_("Leave anyway"), leave)))
    else:
        leave()


def quit_game(shell: Shell) -> None:
    """Quit, asking first if something would be lost. A second request while it asks counts as a yes."""
    if shell.scene.asks_to_quit:
        shell.close()
        return
    shell.scene.before_quitting()
    if reason := shell.data.library.flush():
        words = _("Your latest moves or changes can’t be saved ({reason}). If you quit, they will be lost.")
        shell.go(UnsavedDialog(shell, words.format(reason=reason), Answer(_("Quit anyway"), shell.close)))
    elif shell.online.has_guests:
        confirm(
            shell,
            _("Quit?"),
            _("Friends are playing at your table, and it will stop."),
            _("Quit"),
            shell.close,
        )
    else:
        shell.close()
    shell.scene.asks_to_quit = True
