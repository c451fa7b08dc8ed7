"""The widgets of one screen, and the keyboard focus that pygame-gui lacks."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import pygame
from pygame import Event, Rect, Surface, Vector2
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.core.utility import set_default_manager
from pygame_gui.elements import UIScrollingContainer

from ...storage.themes import Theme
from ..input.actions import DIRECTIONS, Action, actions_for
from ..render import paint
from ..render.paint import DrawItem, Size
from ..render.style import Style
from .controls import Button, Callback, Condition, Control, Label, NameEntry, Reason, Slider
from .gui_theme import ButtonStyle, gui_theme
from .layout import Area
from .scrolling import offset_of, scroll
from .tooltip import tooltip

C = TypeVar("C", bound=Control)


class _NoShapeCache(SurfaceCache):
    """Replaces pygame-gui's cache, which takes 4 to 12 MiB for shapes that here are mostly blank."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.cache_surfaces.clear()

    def add_surface_to_cache(self, surface: Surface, string_id: str) -> None:
        pass


@lru_cache(maxsize=1)
def _manager(size: Size, theme: Theme, text_size: int) -> UIManager:
    """Cached, because loading a theme is slow. Each form clears the manager and uses it again."""
    manager = UIManager(size, gui_theme(Style(size, theme, text_size)), enable_live_theme_updates=False)
    manager.get_theme().shape_cache = _NoShapeCache()
    set_default_manager(None)  # or pygame-gui would keep the first one for ever, and the screen on it
    return manager


class Form:
    """Making a form destroys the widgets of the one before, so only the scene in front has any."""

    def __init__(self, style: Style, pixel_ratio: float, on_press: Callback) -> None:
        self.style = style
        self.manager = _manager(style.size, style.theme, style.text_size)
        self.manager.set_focus_set(None)
        self.manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self.manager.mouse_pos_scale_factor = [pixel_ratio, pixel_ratio]
        self.root = UIContainer(style.window, self.manager)
        self.controls: list[Control] = []
        self.focusable: list[Control] = []  # the controls that can take the focus, in the order of Tab
        self.focus: Control | None = None
        self.pane: UIScrollingContainer | None = None
        self.side_pane: UIScrollingContainer | None = None  # a second one, which holds only text
        self._pointer = pygame.mouse.get_pos()
        self._shadows: list[DrawItem] = []
        self._on_press = on_press
        self._pressed: list[Button] = []
        self._pointed: Button | None = None
        self._explained: Button | None = None  # a greyed-out button whose reason is showing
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
        allowed: Condition | None = None,
        why_not: Reason | None = None,
        inside: UIContainer | None = None,
        focusable: bool = True,
    ) -> Button:
        """Add a button. `chosen` and `why_not` are asked in every frame, to highlight it and to grey it out.

        With `focusable=False`, the keyboard focus passes it by.
        """
        label = Label(label) if isinstance(label, str) else label
        button = Button(Rect(place), label, action, button_style, self.style, inside or self.root)
        button.chosen = chosen or button.chosen
        button.allowed = allowed or button.allowed
        button.why_not = why_not or button.why_not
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
        control.kill()  # type: ignore[no-untyped-call]
        self.controls.remove(control)
        if control in self.focusable:
            self.focusable.remove(control)
        if control is self.focus:
            self.focus = None
        self._pointed = self._explained = None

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
            self._explain(self._pointed)
            point = self.manager.calculate_scaled_mouse_position(event.pos)
            self.focus = next(
                (control for control in self.focusable if control.hover_point(*point)), self.focus
            )
        if actions := actions_for(event):
            self._explained = None
        if used := any(map(self._perform, actions)):
            self._explain(self.focus)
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
        if self._explained and (self._explained.is_enabled or not self._explained.visible):
            self._explained = None
        self.manager.update(seconds)
        self._update_text_input()

    def draw_items(self, show_focus: bool) -> list[DrawItem]:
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
        return draw_items + self._tooltips()

    @property
    def reason_shown(self) -> str:
        """The words of the tip that says why a button is greyed out, if one is showing."""
        button = self._explained
        return button.why_not() if button and self._is_visible(button, whole=False) else ""

    def _tooltips(self) -> list[DrawItem]:
        """Say why a button is greyed out, or name the icon button that the pointer is on."""
        reason = self.reason_shown
        button = self._explained if reason else self._pointed
        if not button or not (reason or (button.hovered and button.label.icon_only)):
            return []
        name = button.label.words if button.label.icon_only else ""
        return [tooltip(self.style, Rect(button.rect), name, reason)]

    def _point_at(self, position: tuple[int, int]) -> None:
        point = self.manager.calculate_scaled_mouse_position(position)
        buttons = (each for each in reversed(self.controls) if isinstance(each, Button) and each.visible)
        pointed = next((button for button in buttons if button.hover_point(*point)), None)
        # Only arriving counts, or every button that a click greys out would at once explain itself.
        if pointed is not self._pointed:
            self._pointed = pointed
            self._explain(pointed)

    def _explain(self, control: Control | None) -> None:
        self._explained = control if isinstance(control, Button) and not control.is_enabled else None

    def _pane_for_the_wheel(self) -> UIScrollingContainer | None:
        point = self.manager.calculate_scaled_mouse_position(self._pointer)
        return self.side_pane if self.side_pane and self.side_pane.rect.collidepoint(point) else self.pane

    def _in_pane(self, control: Control) -> bool:
        return self.pane is not None and control.ui_container is self.pane.scrollable_container

    def _is_visible(self, control: Control, whole: bool = True) -> bool:
        if not (self.pane and self._in_pane(control)):
            return True
        return bool((self.pane.rect.contains if whole else self.pane.rect.colliderect)(control.rect))

    def _perform(self, action: Action) -> bool:
        """Move the focus, scroll or press a button. Returns False if the action is left for the scene."""
        focus = self.focus
        controls = [control for control in self.focusable if control.visible]
        sideways = action in (Action.LEFT, Action.RIGHT)
        if action in (Action.PAGE_UP, Action.PAGE_DOWN) and (pane := self.side_pane or self.pane):
            page = pane.rect.height * 0.8
            scroll(pane, offset_of(pane) + (page if action is Action.PAGE_DOWN else -page))
        elif not controls or (self.typing and (sideways or action is Action.SELECT)):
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
        ahead = [control for control in controls if _gap(focus, control, direction) >= 0]
        if not direction.y:
            ahead = [
                control
                for control in ahead
                if abs(control.rect.centery - focus.rect.centery) < focus.rect.height
            ]
        in_pane = [control for control in ahead if self._in_pane(control)] if self._in_pane(focus) else []
        if ahead := in_pane or [control for control in ahead if self._is_visible(control)]:
            self.focus_on(min(ahead, key=_distance_from(focus, direction)))
        if not any(map(self._in_pane, controls)):
            self.scroll_to(self.scrolled + direction.y * self.style.px(60))


def _name_of(control: Control) -> object:
    return (control.row, control.label.words) if isinstance(control, Button) else type(control)


def _gap(start: Control, end: Control, direction: Vector2) -> float:
    """The space between two controls in that direction. It is negative unless `end` lies beyond `start`."""
    between = Vector2(end.rect.center) - Vector2(start.rect.center)
    sizes = Vector2(start.rect.size) + Vector2(end.rect.size)
    return between.dot(direction) - abs(sizes.dot(direction)) / 2 + 1


def _distance_from(start: Control, direction: Vector2) -> Callable[[Control], float]:
    """Return a sort key that puts the next row first, however far to the side its controls are."""
    centre = Vector2(start.rect.center)
    return lambda end: 20 * _gap(start, end, direction) + centre.distance_to(end.rect.center)
