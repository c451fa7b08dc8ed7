"""The icons round the edge of the table, and the game's name and clock that stand among them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ...engine.view import View
from ...host.connection import Connection
from ...text.i18n import _
from ...text.summary import clock_face, hand_words
from ...ui import paint
from ...ui.actions import Action, with_key
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.table_layout import TableLayout
from ...ui.widgets import Callback, Label, Test
from ..stage import Stage

LAST_MINUTE = 60


class Tool(NamedTuple):
    """Something that has both an icon and a key."""

    words: str
    icon: str
    callback: Callback
    allowed: Test | None = None
    corner: Literal["topleft", "topright", "bottomleft", "bottomright"] = "topright"
    labelled_by: Action | None = None  # another action that does the same, whose key is better known

    def label(self, action: Action) -> Label:
        return Label(with_key(self.words, self.labelled_by or action), self.icon, silent=True)


class Toolbar:
    def __init__(self, stage: Stage, layout: TableLayout, tools: Mapping[Action, Tool]) -> None:
        self._look, self._layout, self._buttons = stage.look, layout, {}
        from_corner = [tool.corner for tool in tools.values()]
        for key, tool in tools.items():
            from_corner.pop(0)
            place, label = (
                layout.tool(tool.corner, from_corner.count(tool.corner)),
                tool.label(key),
            )
            self._buttons[key] = stage.form.button(
                place, label, tool.callback, "round", allowed=tool.allowed, stop=False
            )

    def refresh(self, tools: Mapping[Action, Tool]) -> None:
        for key, tool in tools.items():
            self._buttons[key].relabel(tool.label(key))

    def pieces(self, view: View, connection: Connection) -> list[Piece]:
        look, theme, pause = self._look, self._look.theme, self._layout.tool("topleft", 0)
        details = [look.text(words, Type.LABEL, theme.quiet_text)] if (words := hand_words(view)) else []
        if (clock := connection.clocks.game) and not view.time_up:
            left = clock.left_at(connection.now)
            ink = theme.accent if left < LAST_MINUTE else theme.quiet_text
            details += [look.icon("clock", 16, ink), look.text(clock_face(left), Type.LABEL, ink)]
        x, title = (
            pause.right + look.px(12),
            look.text(_(view.rules.variant.title), Type.STRONG, room=look.px(190)),
        )
        pieces = [paint.at(title, midleft=(x, pause.centery - look.px(11) * bool(details)))]
        for detail in details:
            pieces.append(paint.at(detail, midleft=(x, pause.centery + look.px(12))))
            x += detail.width + look.px(7)
        return pieces
