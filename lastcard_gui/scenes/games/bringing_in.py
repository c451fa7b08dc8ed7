"""Brings in a game that was dropped on the window or pasted. A mistake in it changes nothing."""

import re
from collections.abc import Callable
from pathlib import Path

from ...engine.files.faults import Fault
from ...engine.rules import Rules
from ...engine.variant import Variant
from ...shell.dialogs import report_problem
from ...shell.shell import Shell
from ...storage.files import UnreadableFile
from ...storage.own_games.reading import read_text, refusal_words
from ...text.local import _
from ...typed_text import printable
from ...ui.widgets.controls import clipboard_text


def bring_in_file(shell: Shell, path: Path) -> None:
    _bring_in(shell, printable(path.name), lambda: read_text(path))


def keep_game(shell: Shell, rules: Rules) -> None:
    """Bring in the game of somebody else's table, and choose for it the house rules that are played there."""
    game = rules.variant
    chosen = {key: value for key, value in rules.options.items() if value != game.option(key).default}
    if (kept := _bring_in(shell, game.title, lambda: game.text)) and chosen:
        shell.settings.rules.setdefault(kept.id, chosen)
        shell.data.save_settings()


def paste_game(shell: Shell) -> None:
    if (text := clipboard_text()).strip():
        _bring_in(shell, _("The pasted game"), lambda: _as_it_was_sent(text))
    else:
        report_problem(shell, _("There is nothing to paste. Copy the text of a game file first."))


def _as_it_was_sent(text: str) -> str:
    """Messages and web pages put text between rows of backticks, and make its spaces non-breaking."""
    fenced = re.fullmatch(r"```(?:toml)?(.*)```", text.strip(), re.DOTALL)
    return (fenced[1].lstrip() if fenced else text).replace("\xa0", " ")


def _bring_in(shell: Shell, name: str, read: Callable[[], str]) -> Variant | None:
    data = shell.data
    try:
        text = read()
        data.refresh_games()
        before = shell.settings.games
        game = data.own_games.bring_in(text)
    except (OSError, UnreadableFile, Fault) as error:
        data.library.problems.report(refusal_words(name, error))
        return None
    words = _("You already have “{game}”.") if game.id in before else _("“{game}” is now on your menu.")
    shell.notice.show(words.format(game=game.title), alarming=False)
    # A dialog may be asking about the game that is chosen now.
    if not shell.scene.is_dialog:
        data.choose_game(game.id)
        shell.scene.on_games_changed()
    return game
