"""The widgets of one screen, and the keyboard focus that pygame-gui lacks."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import pygame
from pygame import Event, Rect, Vector2
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIScrollingContainer

from ..input.actions import DIRECTIONS, Action, actions_for
from ..input.pad import last_used
from ..render import paint
from ..render.paint import DrawItem
from ..render.style import Style
from .controls import Button, Callback, Condition, Control, Label, NameEntry, Reason, Slider
from .gui_theme import ButtonStyle
from .layout import Area
from .manager import shared_manager
from .nearest import bearing_from, distance_from, gap_between
from .pad_pictures import on_edge
from .scrolling import offset_of, scroll
from .tooltip import Tooltips

C = TypeVar("C", bound=Control)


class Form:
    """Making a form destroys the widgets of the one before, so only the scene in front has any."""

    def __init__(self, style: Style, pixel_ratio: float, on_press: Callback) -> None:
        self.style = style
        self.manager = shared_manager(style.size, style.theme, style.text_size)
        self.manager.set_focus_set(None)
        self.manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self.manager.mouse_pos_scale_factor = [pixel_ratio, pixel_ratio]
        self.root = UIContainer(style.window, self.manager)
        self.controls: list[Control] = []
        self.focusable: list[Control] = []  # the controls that can take the focus, in the order of Tab
        self.focus: Control | None = None
        self.tabs: list[Button] = []  # the one that is chosen is open
        self.has_rows = True  # if False, Left and Right also reach controls that are higher or lower
        self.pane: UIScrollingContainer | None = None
        self.side_pane: UIScrollingContainer | None = None  # a second one, which holds only text
        # Given where a tip would go and where its button is, a scene may move it clear of something.
        self.place_tip: Callable[[Rect, Rect], Rect] = lambda wanted, button: wanted
        self._pointer = pygame.mouse.get_pos()
        self._shadows: list[DrawItem] = []
        self._on_press = on_press
        self._pressed: list[Button] = []
        self._tips = Tooltips(lambda button: self._is_visible(button, whole=False))
        self._text_box: Rect | None = None  # the one being typed in
        pygame.key.stop_text_input()

    @property
    def typing(self) -> bool:
        """True while a text box has the keyboard."""
        return isinstance(self.focus, NameEntry) and self.focus.is_focused

    @property
    def is_held(self) -> bool:
        """True between the press and the release of a click on a button."""
        return any(isinstance(control, Button) and control.held for control in self.controls)

    @property
    def unfocusable_buttons(self) -> list[Button]:
        """Those of them that are showing."""
        return [button for button in self._buttons() if button not in self.focusable]

    def add(self, control: C, focusable: bool = True) -> C:
        self.controls.append(control)
        if focusable:
            self.focusable.append(control)
        return control

    def button(
        self,
        place: Area | Rect,
        label: Label | str,
        action: Callback,
        button_style: ButtonStyle = "plain",
        *,
        chosen: Condition | None = None,
        why_not: Reason | None = None,
        inside: UIContainer | None = None,
        focusable: bool = True,
        shortcut: Action | None = None,
    ) -> Button:
        """Add a button. `chosen` and `why_not` are asked in every frame, to highlight it and to grey it out.

        With `focusable=False`, the focus passes it by, and a gamepad finds it in its menu instead.
        `shortcut` is an action that does the same, for a label that is not made by `with_key`.
        """
        label = Label(label) if isinstance(label, str) else label
        button = Button(Rect(place), label, action, button_style, self.style, inside or self.root)
        button.chosen = chosen or button.chosen
        button.why_not = why_not or button.why_not
        button.shortcut = shortcut or button.shortcut
        # An action may rebuild the screen, which must not happen while pygame-gui walks its widgets.
        button.on_press = self._pressed.append
        return self.add(button, focusable)

    def add_shadows(self) -> None:
        """Give every control so far a shadow, for a screen where they stand directly on the felt."""
        spread = self.style.px(12)
        for control in self.controls:
            rect = Rect(control.rect)
            shadow = paint.halo(rect.size, spread, spread, strength=0.45)
            self._shadows.append(paint.at(shadow, center=(rect.centerx, rect.centery + spread // 4)))

    def remove(self, control: Control) -> None:
        control.kill()
        self.controls.remove(control)
        if control in self.focusable:
            self.focusable.remove(control)
        if control is self.focus:
            self.focus = None
        self._tips.point_at(None)
        self._tips.explain(None)

    def focus_first(self) -> None:
        self.focus_on(self.focusable[0])

    def keep_focus_of(self, old: "Form") -> None:
        """Focus on the button of the same name as in a form that this replaces, or else on the same place."""
        if not (old.focus and self.focusable):
            return
        name, place = _name_of(old.focus), old.focusable.index(old.focus)
        ranks = [(_name_of(each) != name, abs(index - place)) for index, each in enumerate(self.focusable)]
        self.focus_on(self.focusable[ranks.index(min(ranks))], reveal=False)

    def focus_on(self, control: Control, reveal: bool = True) -> None:
        self.focus = control
        self.manager.set_focus_set(control if isinstance(control, NameEntry) else None)
        if reveal and self.pane and self._in_pane(control):
            window, margin = self.pane.rect, self.style.px(28)
            below = control.rect.bottom + margin - window.bottom
            above = control.rect.top - margin - window.top
            self.scroll_to(self.scrolled + max(below, min(above, 0)))

    @property
    def scrolled(self) -> int:
        return offset_of(self.pane) if self.pane else 0

    def scroll_to(self, offset: float) -> None:
        if self.pane:
            scroll(self.pane, offset)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for a widget."""
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
            self._point_at(event.pos)
        if event.type == pygame.MOUSEWHEEL and (pane := self._pane_for_the_wheel()):
            scroll(pane, offset_of(pane) - event.y * self.style.px(60))
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point_at(event.pos)
            self._tips.explain(self._tips.pointed)
            point = self.manager.calculate_scaled_mouse_position(event.pos)
            self.focus = next(
                (control for control in self.focusable if control.hover_point(*point)), self.focus
            )
        if actions := actions_for(event):
            # The key of a toolbar's icon has no other way to say why it does nothing.
            icons = (each for each in self.unfocusable_buttons if each.label.icon_only)
            self._tips.explain(next((icon for icon in icons if icon.shortcut in actions), None))
        if used := any(map(self._perform, actions)):
            self._tips.explain(self.focus)
        used = used or self.manager.process_events(event)
        self._update_text_input()
        while self._pressed:
            self._on_press()
            self._pressed.pop().action()
        return bool(used)

    def draw_all_states(self) -> None:
        """pygame-gui draws one of a button's states in each frame, which would slow the first animation."""
        for _state in range(5):
            self.update(0)

    def update(self, seconds: float) -> None:
        for control in self.controls:
            control.refresh()
        if self.focus and not self.focus.visible:
            self.focus = None
        if last_used.pad and not self.focus and (first := next(self._reachable(), None)):
            self.focus_on(first, reveal=False)
        self._tips.update()
        self.manager.update(seconds)
        self._update_text_input()

    def draw_items(self, show_focus: bool, show_pad_buttons: bool = True) -> list[DrawItem]:
        visible = self.manager.ui_group.visible
        draw_items = [
            *self._shadows,
            *((image, Rect(rect).topleft) for image, rect, *_ in visible if image.width),
        ]
        if (focus := self.focus) and (show_focus or self.typing) and self._is_visible(focus):
            gap, theme = self.style.px(5), self.style.theme
            frame = Rect(focus.rect).inflate(2 * gap, 2 * gap)
            ring = paint.rounded(frame.size, self.style.px(14), "none", theme.text, self.style.px(2.5))
            draw_items.append((ring, frame.topleft))
        if last_used.pad and show_pad_buttons:
            draw_items += self._pad_pictures()
        return draw_items + self._tips.draw_items(self.style, self.place_tip)

    @property
    def reason_shown(self) -> str:
        """The words of the tip that says why a button is greyed out, if one is showing."""
        return self._tips.reason

    def _pad_pictures(self) -> list[DrawItem]:
        """Picture a gamepad's buttons on the edges of the controls that they work."""
        toolbar = [each for each in self.unfocusable_buttons if each.label.icon_only]  # too close together
        buttons = [each for each in self._buttons() if each.is_enabled and each not in toolbar]
        marked: list[tuple[Control, Action | None]] = [(button, button.shortcut) for button in buttons]
        if len(self.tabs) > 1:
            marked += [(self.tabs[0], Action.PREVIOUS_TAB), (self.tabs[-1], Action.NEXT_TAB)]
        if isinstance(self.focus, NameEntry):
            marked.append((self.focus, Action.CONFIRM))
        return [
            draw_item
            for control, action in marked
            if action and self._is_visible(control)
            # A table's buttons are stacked, so a picture on a corner would touch two of them.
            for draw_item in on_edge(self.style, Rect(control.rect), action, control not in self.focusable)
        ]

    def _buttons(self) -> list[Button]:
        return [each for each in self.controls if isinstance(each, Button) and each.visible]

    def _point_at(self, position: tuple[int, int]) -> None:
        point = self.manager.calculate_scaled_mouse_position(position)
        self._tips.point_at(next((each for each in self._buttons()[::-1] if each.hover_point(*point)), None))

    def _pane_for_the_wheel(self) -> UIScrollingContainer | None:
        point = self.manager.calculate_scaled_mouse_position(self._pointer)
        return self.side_pane if self.side_pane and self.side_pane.rect.collidepoint(point) else self.pane

    def _in_pane(self, control: Control) -> bool:
        return self.pane is not None and control.ui_container is self.pane.scrollable_container

    def _is_visible(self, control: Control, whole: bool = True) -> bool:
        if not (self.pane and self._in_pane(control)):
            return True
        return bool((self.pane.rect.contains if whole else self.pane.rect.colliderect)(control.rect))

    def _reachable(self) -> Iterator[Control]:
        return (control for control in self.focusable if control.visible)

    def _perform(self, action: Action) -> bool:
        """Move the focus, scroll or press a button. Returns False if the action is left for the scene."""
        focus = self.focus
        controls = list(self._reachable())
        sideways = action in (Action.LEFT, Action.RIGHT)
        if action in (Action.PAGE_UP, Action.PAGE_DOWN) and (pane := self.side_pane or self.pane):
            page = pane.rect.height * (0.2 if last_used.pad else 0.8)  # a stick repeats
            scroll(pane, offset_of(pane) + (page if action is Action.PAGE_DOWN else -page))
        elif action in (Action.PREVIOUS_TAB, Action.NEXT_TAB) and self.tabs:
            place = next((index for index, tab in enumerate(self.tabs) if tab.chosen()), 0)
            self._pressed.append(
                self.tabs[(place + (1 if action is Action.NEXT_TAB else -1)) % len(self.tabs)]
            )
        elif not controls or (self.typing and not last_used.pad and (sideways or action is Action.SELECT)):
            return False
        elif action is Action.CONFIRM and self.typing and isinstance(focus, NameEntry) and focus.on_enter:
            focus.on_enter()
        elif action in (Action.NEXT, Action.PREVIOUS) or (self.typing and action is Action.CONFIRM):
            step = -1 if action is Action.PREVIOUS else 1
            self.focus_on(
                controls[(controls.index(focus) + step) % len(controls)] if focus in controls else controls[0]
            )
        elif sideways and isinstance(focus, Slider):
            focus.nudge(DIRECTIONS[action][0])
        elif action in DIRECTIONS:
            self._move_focus(Vector2(DIRECTIONS[action]), controls)
        elif action in (Action.CONFIRM, Action.SELECT) and isinstance(focus, Button):
            if focus.is_enabled:
                self._pressed.append(focus)
        else:
            return False
        return True

    def _update_text_input(self) -> None:
        """Text input is on only in a text box, since an input method would otherwise swallow the keys."""
        box = Rect(self.focus.rect) if self.focus and self.typing else None
        if box and box != self._text_box:
            in_points = (round(each / self.manager.mouse_pos_scale_factor[0]) for each in box)
            pygame.key.set_text_input_rect(Rect(*in_points))  # an input method shows its choices beside it
        if box and not self._text_box:
            pygame.key.start_text_input()
        elif self._text_box and not box:
            pygame.key.stop_text_input()
        self._text_box = box

    def _move_focus(self, direction: Vector2, controls: list[Control]) -> None:
        """Move to the nearest control that way, or scroll if there is only text that way."""
        if (focus := self.focus) is None:
            self.focus_on(controls[0])
            return
        ahead = [control for control in controls if gap_between(focus, control, direction) >= 0]
        if not self.has_rows:
            if ahead:
                self.focus_on(min(ahead, key=bearing_from(focus, direction)))
            return
        if not direction.y:
            ahead = [
                control
                for control in ahead
                if abs(control.rect.centery - focus.rect.centery) < focus.rect.height
            ]
        in_pane = [control for control in ahead if self._in_pane(control)] if self._in_pane(focus) else []
        if ahead := in_pane or [control for control in ahead if self._is_visible(control)]:
            self.focus_on(min(ahead, key=distance_from(focus, direction)))
        if not any(map(self._in_pane, controls)):
            self.scroll_to(self.scrolled + direction.y * self.style.px(60))


def _name_of(control: Control) -> object:
    return (control.row, control.label.words) if isinstance(control, Button) else type(control)
