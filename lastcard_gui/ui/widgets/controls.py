"""pygame-gui's widgets, adapted to our fonts, our keyboard focus and any text that can be typed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import pygame
import pygame_gui
from pygame import Event, Rect, Surface
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton, UIHorizontalSlider

from ...text.names import LONGEST_NAME
from ...typed_text import letters
from ..input.actions import PAD_BUTTONS, Action, KeyedWords, actions_for, key_of
from ..input.pad import last_used
from ..render import paint
from ..render.style import Style, Type
from .gui_theme import SKINNED, ButtonStyle, button_colours, button_shape
from .text_box import TextBox

Callback = Callable[[], object]
Condition = Callable[[], bool]
Reason = Callable[[], str]  # why something cannot be done now, as a sentence for the player; "" if it can


@dataclass(frozen=True)
class Label:
    """What a button shows. `words` also names a button that shows only an icon or a picture."""

    words: str
    icon: str = ""
    picture: Surface | None = None
    note: str = ""  # a second, smaller line
    icon_only: bool = False  # shows only the icon, with `words` as its tooltip
    kind: Type = Type.STRONG

    def drawn(self, style: Style, ink: str, room: int) -> Surface:
        if self.picture:
            return self.picture
        parts = [style.icon(self.icon, 22, ink)] if self.icon else []
        if not self.icon_only:
            room -= style.px(30) if self.icon else 0
            lines = [style.text(self.words, self.kind, ink, room)]
            lines += [style.text(self.note, Type.SMALL, ink, room)] if self.note else []
            parts.append(style.column(lines, gap=-3, centred=True))
        return style.row(parts, gap=8)


def theme_parent(container: UIContainer) -> Any:
    """pygame-gui's time to theme a widget grows steeply with its ancestors, so it is given just one."""
    return container.ui_manager.get_root_container()


class Button(UIButton):
    """A button that shows a picture of our own for each of its states.

    pygame-gui would translate its text and let it overflow, and it is slow to draw round corners.
    """

    def __init__(
        self,
        rect: Rect,
        label: Label,
        action: Callback,
        button_style: ButtonStyle,
        style: Style,
        container: UIContainer,
    ) -> None:
        self.label = label
        self.action = action
        self._button_style = button_style
        self._style = style
        self.row = ""  # the title of the page's row that it is a choice in, if any
        self.chosen: Condition = lambda: False  # if true, it is highlighted
        self.should_show: Condition = lambda: True  # if false, it is hidden
        self.why_not: Reason = lambda: ""  # while it gives a reason, the button is greyed out
        # A gamepad's button for this action is pictured on it.
        self.shortcut = label.words.action if isinstance(label.words, KeyedWords) else None
        self._worded_for = last_used.pad
        self.on_press: Callable[[Button], None] = lambda button: None
        super().__init__(
            rect,
            "",
            container.ui_manager,
            container,
            parent_element=theme_parent(container),
            object_id=SKINNED,
        )

    @property
    def is_on_pad(self) -> bool:
        return self.shortcut in PAD_BUTTONS

    def rebuild(self) -> None:
        self.normal_images = [self._face("normal")]
        self.hovered_images = [self._face("hovered")]
        # pygame-gui also shows the selected picture while a button is held down.
        self.selected_images = [self._face("selected" if self.is_selected else "active")]
        self.disabled_images = [self._face("disabled")]
        self.normal_image_positions = self.hovered_image_positions = [(0.5, 0.5)]
        self.selected_image_positions = self.disabled_image_positions = [(0.5, 0.5)]
        super().rebuild()  # type: ignore[no-untyped-call]
        # With a layout for its text, even an empty one, pygame-gui keeps three pictures of each state.
        if self.drawable_shape:
            self.drawable_shape.text_box_layout = None

    def kill(self) -> None:
        """Free the pictures now, since a form is still in use while the one that replaces it is built."""
        super().kill()  # type: ignore[no-untyped-call]
        self.normal_images = self.hovered_images = self.selected_images = self.disabled_images = []
        self.drawable_shape = None

    def _face(self, state: str) -> Surface:
        ink = button_colours(self._style.theme, self._button_style)[state].ink
        shape = button_shape(
            self._style, self._button_style, state, (int(self.rect.width), int(self.rect.height))
        )
        label = self.label.drawn(self._style, ink, shape.width - self._style.px(14))
        return paint.collage(shape.size, [(shape, (0, 0)), paint.at(label, center=shape.get_rect().center)])

    def relabel(self, label: Label) -> None:
        if label != self.label:
            self.label = label
            self.rebuild()

    def refresh(self) -> None:
        if self._worded_for is not last_used.pad and isinstance(self.label.words, KeyedWords):
            self._worded_for = last_used.pad
            self.relabel(replace(self.label, words=self.label.words.renewed()))
        if self.should_show() != bool(self.visible):
            (self.hide if self.visible else self.show)()  # type: ignore[no-untyped-call]
        if bool(self.why_not()) == self.is_enabled:
            (self.disable if self.is_enabled else self.enable)()  # type: ignore[no-untyped-call]
        if (chosen := self.is_enabled and self.chosen()) != self.is_selected:
            self.is_selected = chosen
            self.rebuild()
        # pygame-gui would drop the highlight under the pointer, and after a click.
        if self.is_selected and self.drawable_shape:
            self.drawable_shape.set_active_state("selected")

    def on_hovered(self) -> None:
        if not self.is_selected:
            super().on_hovered()  # type: ignore[no-untyped-call]

    def on_self_event(self, event: int, data: dict[str, Any] | None = None) -> None:
        if event == pygame_gui.UI_BUTTON_PRESSED:
            self.on_press(self)


class Slider(UIHorizontalSlider):
    """Chooses a percentage. It reports a change once the handle is released."""

    STEP = 10

    def __init__(
        self, rect: Rect, value: int, on_change: Callable[[int], None], container: UIContainer
    ) -> None:
        super().__init__(rect, value, (0, 100), container.ui_manager, container, click_increment=self.STEP)
        self._value = value
        self._on_change = on_change

    def nudge(self, steps: int) -> None:
        self.set_current_value(max(0, min(100, self._value + steps * self.STEP)))

    def refresh(self) -> None:
        dragging = self.sliding_button is not None and self.sliding_button.held
        if not dragging and (value := round(self.get_current_value())) != self._value:
            self._value = value
            self._on_change(value)


class NameEntry(TextBox):
    """A text box that makes and cleans every edit itself, because text of no width crashes pygame-gui."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        hint: str,
        on_change: Callable[[str], None],
        container: UIContainer,
        longest: int = LONGEST_NAME,
    ) -> None:
        self._longest = longest
        self._is_shortcut_held = False
        self.suggestion = (
            ""  # while the box holds this, it is selected on entering, so that typing replaces it
        )
        self._is_being_entered = False
        self.on_enter: Callback | None = None  # if None, Enter moves the focus on
        super().__init__(
            rect, container.ui_manager, container, theme_parent(container), placeholder_text=hint
        )
        self._on_change = on_change
        self.set_text(name)
        self.edit_position = len(name)

    def focus(self) -> None:
        super().focus()  # type: ignore[no-untyped-call]
        self._is_being_entered = bool(self.text) and self.text == self.suggestion
        if self._is_being_entered:
            self._select_all()

    def process_event(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP and self._is_being_entered and self.is_focused:
            used = super().process_event(event)
            if self.select_range[0] == self.select_range[1]:  # the click has undone the selection
                self._select_all()
            return used
        if event.type == pygame.KEYUP:
            self._is_shortcut_held = False
        if not self.is_focused or event.type not in (pygame.TEXTINPUT, pygame.KEYDOWN):
            return super().process_event(event)
        start, end = self._selection
        if event.type == pygame.TEXTINPUT:
            # Under a layout that is not Latin, X11 reports a shortcut's letter as typed text too.
            if not self._is_shortcut_held:
                self.insert(event.text)
            return True
        key, actions = key_of(event), actions_for(event)
        self._is_shortcut_held = key.command and not key.alt  # Windows reports AltGr as Ctrl with Alt
        if Action.PASTE in actions:
            self.insert(clipboard_text())
        elif Action.COPY in actions or Action.CUT in actions:
            if start < end and not self.is_text_hidden:
                copy_to_clipboard(self.text[start:end])
            if Action.CUT in actions:
                self._replace(start, end, "")
        elif Action.SELECT_ALL in actions:
            self._select_all()
        elif key.code == pygame.K_BACKSPACE:
            self.erase(to_the_start=key.command)
        elif key.code == pygame.K_DELETE:
            self._replace(start, max(end, start + 1), "")
        else:
            return super().process_event(event)
        return True

    def refresh(self) -> None:
        self._is_being_entered = self._is_being_entered and self.selection_in_progress

    @property
    def starts_a_name(self) -> bool:
        """True if the next letter typed would be the first of a name."""
        return self._longest == LONGEST_NAME and not self.is_text_hidden and self._selection[0] == 0

    def insert(self, text: str) -> None:
        self._replace(*self._selection, text)

    def erase(self, to_the_start: bool = False) -> None:
        """Delete the selection, or else what comes before the caret."""
        start, end = self._selection
        if start == end:
            start = 0 if to_the_start else max(0, start - 1)
        self._replace(start, end, "")

    def move_caret(self, step: int) -> None:
        self.select_range = [0, 0]
        self.edit_position = max(0, min(self.edit_position + step, len(self.text)))
        self.cursor_has_moved_recently = True

    @property
    def _selection(self) -> tuple[int, int]:
        """Its start and its end, which are both at the caret if nothing is selected."""
        start, end = sorted(self.select_range)
        return (start, end) if start < end else (self.edit_position, self.edit_position)

    def _select_all(self) -> None:
        self.select_range = [0, len(self.text)]
        self.edit_position = len(self.text)
        self.cursor_has_moved_recently = True

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = self.text[:start], self.text[end:]
        head = "".join(letters(before + typed)[: self._longest - len(letters(after))])
        text = "".join(letters(head + after)[: self._longest])
        self.select_range = [0, 0]
        self.set_text(text)
        self.edit_position = min(len(head), len(text))
        self.cursor_has_moved_recently = True
        self._on_change(text.rstrip())


def copy_to_clipboard(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


Control = Button | Slider | NameEntry
