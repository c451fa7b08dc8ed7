"""The editor's frame: its tabs, the rules beside them, and the ways out."""

from collections.abc import Mapping

from ...engine.options import Value
from ...engine.variant import Variant
from ...shell.dialogs import Answer, Dialog
from ...shell.shell import Scene, Shell
from ...text.i18n import N_
from ...text.local import _
from ...ui.input.actions import Action, Handlers
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene
from . import game_tab, rules_tab
from .cards_tab import CardsTab
from .draft import Draft
from .rules_pane import RulesPane
from .trial import BackgroundTrial
from .try_it import try_it

_CARDS, _HOUSE_RULES, _GAME = N_("Cards"), N_("House rules"), N_("Name and pack")


def open_editor(shell: Shell, back: Scene, game: Variant, rules: Mapping[str, Value]) -> None:
    """Edit a player's own game, or begin one from a shipped shedding game under these house rules."""
    shell.go(Editor(shell, back, Draft(shell, game, rules)))


class Editor(FramedScene):
    def __init__(self, shell: Shell, back: Scene, draft: Draft) -> None:
        super().__init__(shell, back)
        self._draft = draft
        self._open_tab = _CARDS
        self._cards_tab = CardsTab(self, draft)
        self._rules_pane = RulesPane()
        self._trial = BackgroundTrial(shell.bot_process)
        self._built_for = draft.file

    def build(self) -> None:
        draft, titles = self._draft, {name: _(name) for name in (_CARDS, _HOUSE_RULES, _GAME)}
        title = _("Make it ours") if draft.is_new else _("Edit this game")
        main, side = self.frame(title, titles, self._open_tab, self._choose_tab).columns(FILL, 372, gap=8)
        self._built_for = draft.file
        if self._open_tab == _CARDS:
            self._cards_tab.fill(main)
        else:
            (rules_tab if self._open_tab == _HOUSE_RULES else game_tab).fill(self, draft, main)
        self._add_side(side)
        self._add_footer()

    def _add_side(self, area: Area) -> None:
        theme = self.style.theme
        self.add(area.pad(y=6).box(1, align="midleft").rounded(0, theme.line))
        self._rules_area, self._trial_area = area.pad(left=8).rows(FILL, 76, gap=8)
        self.add(self._trial_area.pad(left=8, bottom=4).rounded(12, theme.control))
        self._show_rules()

    def _show_rules(self) -> None:
        rules = self._draft.rules
        self._rules_pane.show(self.form, self._rules_area, rules, self.settings.card_style)
        self._trial.follow(self._draft.file, rules)
        self._shown = self._draft.file
        self._show_trial()

    def _show_trial(self) -> None:
        theme, words = self.style.theme, self._trial.words
        icon, text = self._trial_area.pad(left=20, right=8, top=2, bottom=6).columns(28, FILL, gap=10)
        name, colour = ("warning", theme.accent) if self._trial.warns else ("clock", theme.text)
        self._trial_words = words
        self._trial_items = [
            icon.place(self.style.icon(name, 26, colour)),
            text.paragraph(words, Type.SMALL, colour, "midleft"),
        ]

    def _add_footer(self) -> None:
        self.add_back_button()
        undo, _space, trying = self.footer.pad(left=180, right=252).columns(190, FILL, 240)
        draft = self._draft
        self.form.button(
            undo,
            Label(_("Undo"), "undo"),
            draft.undo,
            why_not=lambda: "" if draft.can_undo else _("There is no change to undo."),
        )
        self.form.button(trying, Label(_("Try it"), "play"), lambda: try_it(self.shell, draft.rules, self))
        self.add_main_button(Label(_("Save"), "check"), self._save, width=240)

    def _choose_tab(self, name: str) -> None:
        self._open_tab = name
        self._cards_tab.close_details()
        self.shell.go(self)

    def _save(self) -> None:
        self._draft.keep()
        self._close()
        words = _("“{game}” is saved, and is on the menu with the other games.")
        self.shell.notice.show(words.format(game=self.settings.variant.title), alarming=False)

    def _discard(self) -> None:
        self._draft.discard()
        self._close()

    def _close(self) -> None:
        self.shell.bot_process.stop()
        self.shell.go(self.back)

    # What the shell calls

    def escape(self) -> None:
        if self._cards_tab.close_details():
            self.shell.go(self)
        elif self._draft.is_changed:
            answers = [
                Answer(_("Save"), self._save, "primary"),
                Answer(_("Go on editing"), lambda: self.shell.go(self)),
                Answer(_("Discard the changes"), self._discard),
            ]
            self.shell.go(Dialog(self.shell, _("Save your changes?"), self._draft.file.name, answers, 520))
        else:
            self._discard()

    def actions(self) -> Handlers:
        return {**super().actions(), **({} if self.form.typing else {Action.UNDO: self._draft.undo})}

    def update(self, seconds: float) -> None:
        # A text box would lose its caret if the whole screen were rebuilt while it is being typed in.
        if self._draft.file != self._shown:
            self._show_rules()
        if self._draft.file != self._built_for and not self.form.typing:
            self.shell.refresh()
        self._trial.update(seconds)
        if self._trial.words != self._trial_words:
            self._show_trial()

    def idle_seconds(self) -> float:
        return self._trial.idle_seconds()

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + self._trial_items

    def before_quitting(self) -> None:
        self._draft.store_changes()

    def leave(self) -> None:
        super().leave()
        self._rules_pane.forget_page()
        self._draft.store_changes()
