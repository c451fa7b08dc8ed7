"""The shell shows one scene at a time, and holds the things that all scenes share."""

import gc
import math

import pygame
from pygame import Event, Surface

from ..bots.process import BotProcess
from ..host.review import Reviews
from ..storage.languages import use_language
from ..storage.player_data import PlayerData
from ..storage.settings.file import SettingsFile
from ..storage.settings.values import Settings
from ..storage.themes import Theme, theme
from ..text.local import _
from ..ui.input.actions import Action, Handlers, actions_for
from ..ui.input.pad import PAD_PRESS, last_used
from ..ui.render import lettering, memory, paint
from ..ui.render.canvas import Canvas
from ..ui.render.paint import DrawItem, Point, Size
from ..ui.render.style import Style
from ..ui.sound import Audio
from ..ui.widgets.controls import Button
from ..ui.widgets.form import Form
from ..ui.widgets.layout import Area
from .notice import Notice
from .online import Online
from .pad_control import PadControl

_CARET_SECONDS = 0.1  # between frames while a text box's caret is blinking
_LEAGUE_SECONDS = 0.3  # between checks on the matches that computers are playing in the background


class Scene:
    """One screen, or a dialog in front of one. The docstring of `lastcard_gui.scenes` says how to add one."""

    title = ""  # shown in the window's title bar
    theme_name = ""  # of a theme that takes the place of the player's own while this scene shows
    may_interrupt = True  # if False, messages appear as notices, since a dialog would stop the game
    is_dialog = False
    lists_games = False  # if True, it follows changes to the files of own games
    asks_to_quit = False  # True for a dialog that asks whether to quit

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.settings = shell.settings

    @property
    def style(self) -> Style:
        return self.shell.style

    @property
    def form(self) -> Form:
        return self.shell.form

    def build(self) -> None:
        """Lay out pictures and widgets. Called each time the scene is shown, and by `Shell.rebuild`."""

    def handle(self, event: Event) -> None:
        """Handle an event that no widget used, and that is not one of this scene's actions."""

    def actions(self) -> Handlers:
        """Return the scene's handler for each action. Widgets get the first chance at a key."""
        return {Action.BACK: self.escape}

    def escape(self) -> None:
        """Go back, as Esc asks."""

    def cancel_gesture(self) -> None:
        """Cancel any drag or held key, because the window has lost the focus or is being resized."""

    def leave(self) -> None:
        """Called before the scene is hidden or built again, while its widgets still exist."""

    def on_minimised(self) -> None:
        """Called when the window is minimised, or the gamepad in use is unplugged."""

    def on_games_changed(self) -> None:
        """Called when an own game has been brought in, or changed from outside, while this scene shows."""

    def before_quitting(self) -> None:
        """Called before the program ends, or asks whether it should."""

    def update(self, seconds: float) -> None:
        pass

    def idle_seconds(self) -> float:
        """Return how many seconds the window may sleep, if there is no input, before the scene changes."""
        return math.inf

    def draw_items(self) -> list[DrawItem]:
        """Return the pictures that lie under the widgets, starting with an opaque backdrop."""
        raise NotImplementedError

    def notice_area(self) -> Area | None:
        """Return an area along whose bottom notices go, if the top of the window is not free for them."""
        return None

    def draw_items_above(self) -> list[DrawItem]:
        """Return the pictures that lie over the widgets."""
        return []


class Shell:
    def __init__(self, file: SettingsFile, size: Size, pixel_ratio: float) -> None:
        self.settings = file.settings
        self.data = PlayerData(file)
        self.online = Online()
        self.bot_process = BotProcess()
        self.reviews = Reviews(self.bot_process)
        self.notice = Notice()
        self.audio = Audio(self.settings)
        self.scene = Scene(self)
        self.style = self._new_style(size)
        self.pixel_ratio = pixel_ratio
        self.form = self._new_form()
        self.pad = PadControl(lambda: self.form)
        self._worded_for = last_used.pad  # when the scene was built
        self._names_keys = False
        self.canvas = Canvas()
        self._built = True
        self.closing = False
        self.wants_attention = False  # the window will flash in the task bar, if it is not in front
        self.using_keys = False  # the focus ring is shown only if a key or a pad was pressed last

    def go(self, scene: Scene) -> None:
        """Show another scene. It is built later, since the caller may still be using the old widgets."""
        if self._built:
            self.scene.leave()
        if scene is not self.scene:
            self.notice.leave_behind()
            self.pad.close_panel()
        self.scene = scene
        self._built = False

    def build_if_needed(self) -> None:
        if self._built:
            return
        self._built = True
        if self.style.theme != self._theme():
            self.style = self._new_style(self.style.size)
        self.form = self._new_form()
        self.canvas.invalidate()
        paint.clear_caches()
        lettering.clear_caches()
        # Old scenes hold large pictures in reference cycles, too few objects to set off the collector.
        gc.collect()
        memory.release_free_memory()  # before the build too, or the peak would hold both scenes
        self.data.follow_renames()
        texts_worded = last_used.texts_worded
        self.scene.build()
        self._worded_for, self._names_keys = last_used.pad, last_used.texts_worded > texts_worded
        for button in self.form.controls:
            if isinstance(button, Button) and button.action == self.scene.escape:
                button.shortcut = Action.BACK
        self.form.draw_all_states()
        memory.release_free_memory()

    def rebuild(self) -> None:
        """Lay the scene out again, keeping the keyboard focus and the scroll position."""
        old = self.form
        scrolled = old.style.units(old.scrolled)
        self.style = self._new_style(self.style.size)
        self.go(self.scene)
        self.build_if_needed()
        self.form.keep_focus_of(old)
        self.form.scroll_to(scrolled * self.style.unit)

    def refresh(self) -> None:
        """Rebuild for a change that the player did not make.

        Nothing happens while a button is held down, as the click would be lost, so call it again next frame.
        """
        if not self.form.is_held:
            self.rebuild()

    def look_for_changed_games(self) -> None:
        """Show what another program has done to the own games, if this scene lists them."""
        if self.scene.lists_games and self.data.refresh_games():
            self.scene.on_games_changed()

    def resize(self, size: Size, pixel_ratio: float) -> None:
        self.style = self._new_style(size)
        self.pixel_ratio = pixel_ratio
        self.rebuild()

    def close(self) -> None:
        self.closing = True
        self.go(Scene(self))
        self.bot_process.stop()
        self.online.close()
        self.data.close()

    def close_table(self) -> None:
        """Release what the last game held: its search, its connection and its save file."""
        self.bot_process.stop()
        self.online.end_session()
        self.data.library.release_locks()

    def abandon(self) -> None:
        """Drop a scene that has raised an error, without calling it again."""
        self.scene = Scene(self)
        self._built = False

    def pixel(self, position: Point) -> Point:
        """Convert a mouse position from the window's points to pixels."""
        return position[0] * self.pixel_ratio, position[1] * self.pixel_ratio

    def handle(self, event: Event) -> None:
        self.build_if_needed()
        self.pad.follow_device(event)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, PAD_PRESS):
            self.using_keys = event.type != pygame.MOUSEBUTTONDOWN
        if not (self.pad.handle(event) or self.form.handle(event)) and self._built:
            actions = actions_for(event)
            handlers = self.scene.actions() if actions else {}
            if handler := next((handlers[action] for action in actions if action in handlers), None):
                handler()
            else:
                self.scene.handle(event)
        self.build_if_needed()

    def on_pad_lost(self) -> None:
        """Pause a local game if the pad that was playing it has been unplugged."""
        if last_used.pad:
            self.pad.use(None)
            self.scene.on_minimised()
            self.notice.show(_("The gamepad has been disconnected."), alarming=False)
            self.build_if_needed()

    def update(self, seconds: float) -> None:
        self.build_if_needed()
        if self._names_keys and self._worded_for is not last_used.pad and not self.form.is_held:
            self.rebuild()
        self.data.tournaments.advance()
        self.scene.update(seconds)
        self.build_if_needed()
        self.online.update()  # after the scene, so that no move is made before the time that led up to it
        self.form.update(seconds)
        self.notice.update(seconds)

    def idle_seconds(self) -> float:
        self.build_if_needed()
        caret = _CARET_SECONDS if self.form.typing else math.inf
        league = _LEAGUE_SECONDS if self.data.tournaments.playing else math.inf
        return min(self.scene.idle_seconds(), self.notice.idle_seconds(), league, caret)

    def draw_items(self) -> list[DrawItem]:
        self.build_if_needed()
        return [
            *self.scene.draw_items(),
            *self.form.draw_items(self.using_keys, show_pad_buttons=not self.pad.panel),
            *self.scene.draw_items_above(),
            *self.pad.draw_items(self.style),
            *self.notice.draw_items(self.style, self.scene.notice_area()),
        ]

    def snapshot(self) -> Surface:
        surface = Surface(self.style.size)
        Canvas().paint(surface, self.draw_items())
        return surface

    def _new_style(self, size: Size) -> Style:
        apply_language(self.settings)
        return Style(size, self._theme(), self.settings.text_size)

    def _theme(self) -> Theme:
        return theme(self.scene.theme_name or self.settings.theme)

    def _new_form(self) -> Form:
        return Form(self.style, self.pixel_ratio, lambda: self.audio.play("click"))


def apply_language(settings: Settings) -> None:
    use_language(settings.language, (locale["language"] for locale in pygame.system.get_pref_locales()))
