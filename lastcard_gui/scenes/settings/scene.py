"""The frame of the settings: tabs above a page, and the way back or on to a game."""

from functools import partial

from ...text.i18n import N_, _
from ...ui import felt, paint
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.widgets import Action, Label
from ..stage import Scene, Stage
from . import comfort, game, players
from .tab import Tab

_NEXT_GAME = {
    N_("Game"): game.game_tab,
    N_("House rules"): game.rules_tab,
    N_("Players"): players.players_tab,
}
_AT_ANY_TIME = {N_("Table"): comfort.table_tab, N_("Sound and play"): comfort.play_tab}


class SettingsScene(Scene):
    """Changes are saved as they are made. With no `play`, a game is under way and cannot be set up."""

    def __init__(self, stage: Stage, back: Scene, play: Action | None = None) -> None:
        super().__init__(stage)
        self.title = _("Settings")
        self._back, self._play = back, play
        self._tabs = _NEXT_GAME | _AT_ANY_TIME if play else _AT_ANY_TIME
        self._open = next(iter(self._tabs))

    def build(self) -> None:
        look, form = self.look, self.form
        panel = look.box(1200, 620, center=(look.window.centerx, look.window.centery + look.px(4)))
        above, below = panel.top - look.px(44), panel.bottom + look.px(43)
        self._stills = [(felt.backdrop(look.size, look.theme), (0, 0)), *look.panel(panel)]
        self._stills.append(
            paint.at(look.text(self.title, Type.TITLE), midleft=(panel.left + look.px(8), above))
        )
        for index, name in enumerate(self._tabs):
            place = look.box(
                168, 46, midright=(panel.right - look.px(176 * (len(self._tabs) - 1 - index)), above)
            )
            tab = form.button(
                place, _(name), partial(self._show, name), chosen=partial(self._open.__eq__, name)
            )
            if name == self._open:
                form.focus_on(tab)
        inside = panel.inflate(-look.px(40), -look.px(24))
        content = Tab(self.stage, inside, below)
        self._tabs[self._open](content)
        content.page.close()
        self._stills += content.stills
        form.button(look.box(168, 50, midleft=(panel.left, below)), Label(_("Back"), "left"), self.escape)
        if self._play:
            form.button(look.box(240, 50, midright=(panel.right, below)), _("Play"), self._play, "primary")

    def _show(self, name: str) -> None:
        self._open = name
        self.stage.go(self)

    def escape(self) -> None:
        self.stage.go(self._back)

    def pieces(self) -> list[Piece]:
        return self._stills
