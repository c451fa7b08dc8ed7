"""The icons in the corners of the table, and the game's name and clock beside the top left one."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from pygame import Rect

from ....engine.view import View
from ....host.connection import Connection
from ....shell.shell import Shell
from ....text.local import _, local_language
from ....text.names import game_title
from ....text.summary import clock_face, hand_words
from ....ui.input.actions import Action, with_key
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback, Label, Reason
from ..layout import TableLayout

LAST_MINUTE = 60
_TITLE_WIDTH = 190
_DETAILS_WIDTH = 216  # any more would reach the cards of a seat at the top


class Tool(NamedTuple):
    """A command that has both a toolbar icon and a key."""

    words: str
    icon: str
    callback: Callback
    why_not: Reason | None = None
    corner: Literal["topleft", "topright", "bottomleft", "bottomright"] = "topright"
    labelled_by: Action | None = None  # another action that does the same, whose key is better known
    replaces_title: bool = False  # if True, it shows its words, where the game's name would be

    def label(self, action: Action) -> Label:
        if self.replaces_title:
            return Label(self.words, self.icon, kind=Type.LABEL)
        return Label(with_key(self.words, self.labelled_by or action), self.icon, icon_only=True)


class Toolbar:
    def __init__(self, shell: Shell, layout: TableLayout, tools: Mapping[Action, Tool]) -> None:
        self._style = shell.style
        self._buttons = {}
        self._turn_seconds = 0  # kept, since there is no turn clock between turns
        self._shown: dict[Action, tuple[str, str]] = {}  # each button's words and icon
        # In each corner, the last tool is the outermost.
        still_to_place = Counter(tool.corner for tool in tools.values() if not tool.replaces_title)
        pause = layout.tool("topleft", 0)
        self._title = Rect(
            pause.right + self._style.px(12), pause.top, self._style.px(_TITLE_WIDTH), pause.height
        )
        self._has_title = not any(tool.replaces_title for tool in tools.values())
        for action, tool in tools.items():
            if tool.replaces_title:
                self._buttons[action] = shell.form.button(
                    self._title, tool.label(action), tool.callback, "cream", focusable=False, shortcut=action
                )
                continue
            still_to_place[tool.corner] -= 1
            place = layout.tool(tool.corner, still_to_place[tool.corner])
            self._buttons[action] = shell.form.button(
                place,
                tool.label(action),
                tool.callback,
                "round",
                why_not=tool.why_not,
                focusable=False,
                shortcut=action,
            )

    def refresh(self, tools: Mapping[Action, Tool]) -> None:
        for action, tool in tools.items():
            # This runs in every frame, and naming a key is slow.
            if self._shown.get(action) != (tool.words, tool.icon):
                self._shown[action] = tool.words, tool.icon
                self._buttons[action].relabel(tool.label(action))

    def draw_items(self, view: View, connection: Connection) -> list[DrawItem]:
        style, theme = self._style, self._style.theme
        details = []
        if words := hand_words(local_language(), view):
            details.append(style.text(words, Type.LABEL, theme.quiet_text))
        if (clock := connection.clocks.game) and not view.time_up:
            left = clock.left_at(connection.now)
            ink = theme.accent if left < LAST_MINUTE else theme.quiet_text
            details += [style.icon("clock", 16, ink), style.text(clock_face(left), Type.LABEL, ink)]
        if connection.clocks.turn:
            self._turn_seconds = round(connection.clocks.turn.total)
        x, y = self._title.midleft
        details_y = y + style.px(12 if self._has_title else 33)
        draw_items = []
        if self._turn_seconds:
            words = _("{count} s a turn").format(count=self._turn_seconds)
            turn = style.text(f"· {words}" if details else words, Type.LABEL, theme.quiet_text)
            if sum(each.width + style.px(7) for each in details) + turn.width <= style.px(_DETAILS_WIDTH):
                details.append(turn)
            else:
                turn = style.text(words, Type.LABEL, theme.quiet_text)
                draw_items.append(
                    paint.at(turn, midleft=(x, details_y + style.letter_height(Type.LABEL) * 1.2))
                )
        if self._has_title:
            words = game_title(local_language(), view.rules.variant)
            title = style.short_text(words, Type.STRONG, None, self._title.width)
            draw_items.append(paint.at(title, midleft=(x, y - (style.px(11) if details else 0))))
        for detail in details:
            draw_items.append(paint.at(detail, midleft=(x, details_y)))
            x += detail.width + style.px(7)
        return draw_items
