"""What every scene is, and what it is given: the look, the settings, sound, and the way to other scenes."""

import gc
import math
import time
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Surface

from ..host.thinker import Errand, Thinker
from ..storage.languages import use_language
from ..storage.library import Library
from ..storage.settings import Settings
from ..storage.settings_file import SettingsFile
from ..storage.tallies import Tallies
from ..storage.themes import theme
from ..storage.tickets import Tickets
from ..storage.tournaments import Tournaments
from ..ui import lettering, memory, paint
from ..ui.actions import Action, Handlers, actions_for
from ..ui.audio import Audio
from ..ui.canvas import Canvas
from ..ui.form import Form
from ..ui.look import Look, Type
from ..ui.paint import Piece, Point, Size

if TYPE_CHECKING:  # the network's libraries are loaded only by those who play online
    from ..net.hosting import Hosting
    from ..net.visit import Visit

NOTICE_SECONDS = 7.0
_CARET_SECONDS = 0.1
_LEAGUE_SECONDS = 0.3  # between looks at the computers' matches
_WAKE = pygame.event.custom_type()


class Scene:
    title = ""  # for the window
    may_interrupt = True  # with a dialog
    asks_to_quit = False

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.settings = stage.settings

    @property
    def look(self) -> Look:
        return self.stage.look

    @property
    def form(self) -> Form:
        return self.stage.form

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

    def pieces(self) -> list[Piece]:
        """What lies under the widgets, starting with an opaque backdrop."""
        raise NotImplementedError

    def pieces_above(self) -> list[Piece]:
        return []


class Stage:
    def __init__(self, file: SettingsFile, size: Size, pixel_ratio: float) -> None:
        self.file = file
        self.settings = file.settings
        self.library = Library()
        self.thinker = Thinker()
        self.tournaments = Tournaments(self.library)
        self.tickets = Tickets(self.library.folder / "seats")
        self.visit: Visit | None = None
        self.hosting: Hosting | None = None
        self.audio = Audio(self.settings)
        self.look = self._new_look(size)
        self.pixel_ratio = pixel_ratio
        self.scene = Scene(self)
        self.form = self._new_form()
        self.canvas = Canvas()
        self._built = True
        self.closing = False
        self.using_keys = False  # focus is shown only to those who use it
        self.tallies = Tallies(self.library)
        self.reviews: dict[object, dict[int, Errand]] = defaultdict(dict)  # by game and seat
        self.notice, self._notice_left, self._alarming = "", 0.0, False
        self._names_as_of = time.time()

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
            self.follow_renames()
            self.scene.build()
            self.form.finish()
            memory.give_back_gaps()

    def rebuild(self) -> None:
        """Lay the scene out again, leaving the keyboard and the scroll where they were."""
        old = self.form
        focus, scrolled = old.stops.index(old.focus) if old.focus else None, old.scrolled / old.look.unit
        self.look = self._new_look(self.look.size)
        self.go(self.scene)
        self.arrive()
        if focus is not None and self.form.stops:
            self.form.focus_on(self.form.stops[min(focus, len(self.form.stops) - 1)], reveal=False)
        self.form.scroll_to(scrolled * self.look.unit)

    def refresh(self) -> None:
        """Rebuild for news from elsewhere, unless that would spoil a click. Call it again until it has."""
        if not self.form.is_held:
            self.rebuild()

    def resize(self, size: Size, pixel_ratio: float) -> None:
        self.look, self.pixel_ratio = self._new_look(size), pixel_ratio
        self.rebuild()

    def close(self) -> None:
        self.closing = True
        self.go(Scene(self))
        self.tournaments.close()
        self.library.flush()
        self.clear_the_table()
        if self.hosting:
            self.hosting.stop()

    def clear_the_table(self) -> None:
        """No game is being played any longer."""
        self.thinker.stop()
        self.end_visit()
        self.library.let_go()

    def end_visit(self) -> None:
        if self.visit:
            self.visit.close()
        self.visit = None

    def abandon(self) -> None:
        """Drop a scene that has failed, without asking anything more of it."""
        self.scene, self._built = Scene(self), False

    def tell(self, notice: str, alarming: bool = True) -> None:
        """Show a few words over whatever is on, for a while."""
        self.notice, self._notice_left, self._alarming = notice, NOTICE_SECONDS, alarming

    def save(self) -> None:
        self.library.writer.write(self.file.path, self.file.save)

    def follow_renames(self) -> None:
        """A profile may have been renamed, in this window or another, since the settings were read."""
        renames, before = self.library.renames(), self.settings.names[:]
        self.settings.follow_renames(renames, self._names_as_of)
        self._names_as_of = max([self._names_as_of, *(rename.at for rename in renames)])
        if self.settings.names != before:
            self.save()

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
        self.tournaments.advance()
        self.scene.update(seconds)
        self.arrive()
        self.form.update(seconds)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""

    def rests_for(self) -> float:
        self.arrive()
        notice = self._notice_left if self.notice else math.inf
        league = _LEAGUE_SECONDS if self.tournaments.playing else math.inf
        return min(self.scene.rests_for(), notice, league, _CARET_SECONDS if self.form.typing else math.inf)

    def pieces(self) -> list[Piece]:
        self.arrive()
        pieces = [*self.scene.pieces(), *self.form.pieces(self.using_keys), *self.scene.pieces_above()]
        if self.notice:
            look = self.look
            ink, fill = (
                (paint.WHITE, look.theme.alarm)
                if self._alarming
                else (look.theme.on_accent, look.theme.accent)
            )
            words = look.paragraph(self.notice, Type.LABEL, look.px(760), ink, centred=True)
            box = words.get_rect(midtop=(look.window.centerx, look.px(22))).inflate(look.px(36), look.px(20))
            pieces += [(paint.rounded(box.size, look.px(12), fill), box.topleft)]
            pieces += [paint.at(words, center=box.center)]
        return pieces

    def snapshot(self) -> Surface:
        surface = Surface(self.look.size)
        Canvas().paint(surface, self.pieces())
        return surface

    def _new_look(self, size: Size) -> Look:
        speak_as_set(self.settings)
        return Look(size, theme(self.settings.theme), self.settings.text_size)

    def _new_form(self) -> Form:
        return Form(self.look, self.pixel_ratio, lambda: self.audio.play("click"))


def speak_as_set(settings: Settings) -> None:
    use_language(settings.language, (each["language"] for each in pygame.system.get_pref_locales()))


def wake() -> None:
    """Any thread may call it, to have a resting window look for news."""
    with suppress(pygame.error):
        pygame.event.post(Event(_WAKE))
