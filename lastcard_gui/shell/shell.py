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
from ..storage.themes import theme
from ..ui.input.actions import Action, Handlers, actions_for
from ..ui.render import lettering, memory, paint
from ..ui.render.canvas import Canvas
from ..ui.render.paint import DrawItem, Point, Size
from ..ui.render.style import Style
from ..ui.sound import Audio
from ..ui.widgets.form import Form
from .notice import Notice
from .online import Online

_CARET_SECONDS = 0.1
_LEAGUE_SECONDS = 0.3  # between looks at the computers' matches


class Scene:
    title = ""  # for the window
    may_interrupt = True  # with a dialog
    asks_to_quit = False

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
        """Lay out pictures and widgets. Called on every entry, and whenever the look changes."""

    def handle(self, event: Event) -> None:
        """An event that no widget wanted, and that is not one of this scene's actions."""

    def actions(self) -> Handlers:
        """What the scene does for each action that no widget wanted."""
        return {Action.BACK: self.escape}

    def escape(self) -> None:
        pass

    def let_go(self) -> None:
        """The pointer or keyboard has been taken away: abandon anything half done."""

    def leave(self) -> None:
        """The scene's widgets are about to be cleared away."""

    def out_of_sight(self) -> None:
        """The window has been minimised."""

    def before_quitting(self) -> None:
        """The program is about to end, or to ask whether it should."""

    def update(self, seconds: float) -> None:
        pass

    def rests_for(self) -> float:
        """How long nothing will change without input."""
        return math.inf

    def draw_items(self) -> list[DrawItem]:
        """What lies under the widgets, starting with an opaque backdrop."""
        raise NotImplementedError

    def draw_items_above(self) -> list[DrawItem]:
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
        self.style = self._new_style(size)
        self.pixel_ratio = pixel_ratio
        self.scene = Scene(self)
        self.form = self._new_form()
        self.canvas = Canvas()
        self._built = True
        self.closing = False
        self.using_keys = False  # focus is shown only to those who use it

    def go(self, scene: Scene) -> None:
        """The scene is built by `arrive`, once whatever asked for it has let go of the old one."""
        if self._built:
            self.scene.leave()
        self.scene, self._built = scene, False

    def arrive(self) -> None:
        if not self._built:
            self._built, self.form = True, self._new_form()
            self.canvas.forget()
            paint.forget()
            lettering.forget()
            # Old screens hold pictures in cycles of a few objects, which the collector sees no hurry about.
            gc.collect()
            self.data.follow_renames()
            self.scene.build()
            self.form.finish()
            memory.give_back_gaps()

    def rebuild(self) -> None:
        """Lay the scene out again, leaving the keyboard and the scroll where they were."""
        old = self.form
        focus, scrolled = old.stops.index(old.focus) if old.focus else None, old.scrolled / old.style.unit
        self.style = self._new_style(self.style.size)
        self.go(self.scene)
        self.arrive()
        if focus is not None and self.form.stops:
            self.form.focus_on(self.form.stops[min(focus, len(self.form.stops) - 1)], reveal=False)
        self.form.scroll_to(scrolled * self.style.unit)

    def refresh(self) -> None:
        """Rebuild for news from elsewhere, unless that would spoil a click. Call it again until it has."""
        if not self.form.is_held:
            self.rebuild()

    def resize(self, size: Size, pixel_ratio: float) -> None:
        self.style, self.pixel_ratio = self._new_style(size), pixel_ratio
        self.rebuild()

    def close(self) -> None:
        self.closing = True
        self.go(Scene(self))
        self.bot_process.stop()
        self.online.close()
        self.data.close()

    def clear_the_table(self) -> None:
        """No game is being played any longer."""
        self.bot_process.stop()
        self.online.end_session()
        self.data.library.let_go()

    def abandon(self) -> None:
        """Drop a scene that has failed, without asking anything more of it."""
        self.scene, self._built = Scene(self), False

    def pixel(self, position: Point) -> Point:
        """A mouse position, which comes in window points, in pixels."""
        return position[0] * self.pixel_ratio, position[1] * self.pixel_ratio

    def handle(self, event: Event) -> None:
        self.arrive()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.using_keys = event.type == pygame.KEYDOWN
        if not self.form.handle(event) and self._built:
            actions = actions_for(event)
            handlers = self.scene.actions() if actions else {}
            if handler := next((handlers[action] for action in actions if action in handlers), None):
                handler()
            else:
                self.scene.handle(event)
        self.arrive()

    def update(self, seconds: float) -> None:
        self.arrive()
        self.data.tournaments.advance()
        self.scene.update(seconds)
        self.arrive()
        self.form.update(seconds)
        self.notice.update(seconds)

    def rests_for(self) -> float:
        self.arrive()
        notice = self.notice.rests_for()
        league = _LEAGUE_SECONDS if self.data.tournaments.playing else math.inf
        return min(self.scene.rests_for(), notice, league, _CARET_SECONDS if self.form.typing else math.inf)

    def draw_items(self) -> list[DrawItem]:
        self.arrive()
        return [
            *self.scene.draw_items(),
            *self.form.draw_items(self.using_keys),
            *self.scene.draw_items_above(),
            *self.notice.draw_items(self.style),
        ]

    def snapshot(self) -> Surface:
        surface = Surface(self.style.size)
        Canvas().paint(surface, self.draw_items())
        return surface

    def _new_style(self, size: Size) -> Style:
        speak_as_set(self.settings)
        return Style(size, theme(self.settings.theme), self.settings.text_size)

    def _new_form(self) -> Form:
        return Form(self.style, self.pixel_ratio, lambda: self.audio.play("click"))


def speak_as_set(settings: Settings) -> None:
    use_language(settings.language, (each["language"] for each in pygame.system.get_pref_locales()))
