"""A panel in which to choose one game, for any screen that needs one."""

import math
from collections.abc import Callable, Sequence

from ...engine.games import GAMES
from ...engine.variant import Variant
from ...shell.dialogs import Overlay
from ...shell.shell import Shell
from ...text.local import _
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from .tiles import Tiles


class GameChooser(Overlay):
    """With `choose_all`, it also offers all games at once. `deleted` are offered after the player's own."""

    def __init__(
        self,
        shell: Shell,
        chosen: str | None,
        choose: Callable[[Variant], None],
        choose_all: Callback | None = None,
        deleted: Sequence[Variant] = (),
    ) -> None:
        super().__init__(shell)
        shell.data.refresh_games()
        self._chosen = chosen
        self._choose = choose
        self._choose_all = choose_all
        self._deleted = deleted

    def build(self) -> None:
        own = self.settings.own_folder.games()
        lists = sum(52 + 72 * math.ceil(len(games) / 4) for games in (own, self._deleted) if games)
        height = min(450 + lists, 740)
        header, body = self.open_panel(1100, height).pad(left=28, right=16, y=24).rows(46, FILL, gap=14)
        title, every, cancel = header.pad(left=8, right=28).columns(FILL, 220, 150, gap=10)

        self.add(title.text(_("Choose a game"), Type.TITLE, align="midleft"))
        if choose_all := self._choose_all:
            label = Label(_("All games"), "grid")
            self.form.button(
                every, label, lambda: self._close_and(choose_all), chosen=lambda: not self._chosen
            )
        self.form.button(cancel, _("Cancel"), self.escape)
        page = Page(self.form, body)
        tiles = Tiles(
            self,
            page,
            lambda game: game.id == self._chosen,
            lambda game: self._close_and(lambda: self._choose(game)),
        )
        tiles.add_large([*GAMES.values()], height=156)
        if own:
            tiles.add_small(own)
        if self._deleted:
            tiles.add_small(self._deleted, _("No longer on the menu"))
        page.close()
        self.form.focus_on(tiles.chosen_button or self.form.focusable[0])

    def _close_and(self, action: Callback) -> None:
        # The screen behind is built first, since the action may rebuild it and keep its focus.
        self.escape()
        self.shell.build_if_needed()
        action()
