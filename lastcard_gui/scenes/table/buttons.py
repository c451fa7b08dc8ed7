"""The table's buttons, and the game clock that stands among them."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.moves import DRAW
from ...host.connection import Connection
from ...text.dialect import dialect
from ...text.i18n import _
from ...text.prompts import draw_words
from ...text.summary import clock_face
from ...ui import paint
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.table_layout import TableLayout
from ...ui.widgets import Action, Label
from ..stage import Stage
from .composer import Composer

LAST_MINUTE = 60


class Tool(NamedTuple):
    """Something that has both an icon and a key."""

    words: str
    icon: str
    action: Action


class Buttons:
    def __init__(
        self, stage: Stage, layout: TableLayout, composer: Composer, tools: Mapping[int, Tool]
    ) -> None:
        self._stage, self._layout, self._composer = stage, layout, composer
        look, form = stage.look, stage.form
        self._tools = {
            key: form.button(
                place, Label(tool.words, tool.icon, silent=True), tool.action, "round", stop=False
            )
            for (key, tool), place in zip(tools.items(), layout.tools, strict=True)
        }
        self._action = form.button(
            layout.action, self._action_label(), self._act, allowed=self._can_act, stop=False
        )
        if composer.view.rules.book.call_fine and not stage.settings.auto_call:
            form.button(
                layout.call,
                _("Last card!"),
                composer.call,
                "alarm",
                chosen=lambda: composer.calling,
                allowed=lambda: composer.may_call,
                stop=False,
            )
        self._title = look.text(_(composer.view.rules.variant.title), Type.STRONG, room=look.px(190))

    def refresh(self, tools: Mapping[int, Tool]) -> None:
        self._action.relabel(self._action_label())
        for key, tool in tools.items():
            self._tools[key].relabel(Label(tool.words, tool.icon, silent=True))

    def pieces(self, connection: Connection) -> list[Piece]:
        look, theme, clocks, pause = (
            self._stage.look,
            self._stage.look.theme,
            connection.clocks,
            self._layout.tools[0],
        )
        x = pause.right + look.px(12)
        pieces = [paint.at(self._title, midleft=(x, pause.centery - (look.px(10) if clocks.game else 0)))]
        if clocks.game:
            left = clocks.game.left_at(connection.now)
            ink = theme.accent if left < LAST_MINUTE else theme.quiet_text
            y = pause.centery + look.px(12)
            pieces.append(paint.at(look.icon("clock", 16, ink), midleft=(x, y)))
            pieces.append(
                paint.at(look.text(clock_face(left), Type.LABEL, ink), midleft=(x + look.px(21), y))
            )
        if clocks.grace:
            call, share = self._layout.call, clocks.grace.left_at(connection.now) / clocks.grace.total
            glow = paint.halo(
                call.inflate(look.px(14), look.px(14)).size, look.px(16), look.px(18), theme.accent, 1
            )
            fuse = paint.rounded((max(1, round(call.width * share)), look.px(6)), look.px(3), paint.WHITE)
            pieces += [
                paint.at(glow, center=call.center),
                paint.at(fuse, bottomleft=(call.left, call.top - look.px(8))),
            ]
        return pieces

    def _action_label(self) -> Label:
        composer = self._composer
        if composer.selected:
            return Label(_("Play"))
        if composer.way_out != DRAW:
            return Label(_("Pass"))
        return Label(draw_words(composer.view) if composer.may_move else _(dialect(composer.view.rules).draw))

    def _can_act(self) -> bool:
        composer = self._composer
        return composer.may_move and bool(composer.selected or composer.prospects.others)

    def _act(self) -> None:
        composer = self._composer
        if composer.selected:
            composer.play(composer.selected)
        else:
            composer.make(composer.way_out)
