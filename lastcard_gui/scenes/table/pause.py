"""The pause menu. A local table's clocks stop here because nothing advances them."""

from ...engine.rules import Rules
from ...text.i18n import _
from ...ui.widgets import Action
from ..dialog import Answer, Dialog
from ..rules import RulesPage
from ..settings import SettingsScene
from ..stage import Stage


def pause_menu(
    stage: Stage, rules: Rules, resigner: str, restart: Action, resign: Action, leave: Action
) -> Dialog:
    table = stage.scene

    def sure(words: str, question: str, consequence: str, action: Action) -> Answer:
        def ask() -> None:
            answers = [Answer(_("No, go back"), lambda: stage.go(menu), "primary"), Answer(words, action)]
            stage.go(Dialog(stage, question, consequence, answers))

        return Answer(words, ask)

    def resign_and_return() -> None:
        resign()
        stage.go(table)

    lost = _("This game will be lost.")
    menu: Dialog = Dialog(
        stage,
        _("Paused"),
        "",
        [
            Answer(_("Resume"), lambda: stage.go(table), "primary"),
            Answer(_("Rules"), lambda: stage.go(RulesPage(stage, rules))),
            Answer(_("Settings"), lambda: stage.go(SettingsScene(stage, menu))),
            sure(_("Restart"), _("Deal again?"), lost, restart),
            sure(
                _("Resign"),
                _("Resign?"),
                _("{name} will give up this game.").format(name=resigner),
                resign_and_return,
            ),
            sure(_("Quit to menu"), _("Leave the table?"), lost, leave),
        ],
    )
    return menu
