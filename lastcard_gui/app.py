"""The window, and the loop that runs one scene at a time in it."""

import math
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Event

from .host.record import Setup
from .scenes.dialog import report
from .scenes.leaving import quit_game
from .scenes.menu import Menu, settings_trouble
from .scenes.stage import Stage, speak_as_set
from .scenes.table import deal, watch
from .storage import record_file
from .storage.error_log import log_error
from .storage.files import UnreadableFile
from .storage.folders import ASSETS
from .storage.record_file import Stored
from .storage.settings_file import SettingsFile
from .text.i18n import _
from .text.names import printable
from .ui import memory
from .ui.actions import Action, actions_for
from .ui.look import DESIGN_SIZE
from .ui.paint import Size

SMALLEST_WINDOW = (800, 500)
FRAME_SECONDS = 1 / 60
DOZE_SECONDS = 1 / 25  # between looks at the event queue, while nothing moves
AWAKE_SECONDS = 0.4  # after any input, for pygame-gui to finish what it does over several frames
RESIZE_SECONDS = 0.12  # laying out takes too long to do at every step of a drag
WRITING_SECONDS = 0.25
RELAPSE_SECONDS = 0.5  # an error so soon after another is one that the menu cannot cure
LONGEST_STEP = 1.0  # a machine that slept has not used up anyone's turn

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(Exception):
    pass


class App:
    def __init__(
        self,
        file: SettingsFile,
        start: Setup | Stored | str | None = None,
        size: Size | None = None,
        known_deal: bool = False,
    ) -> None:
        """`start` is a table to deal, a record to watch or an invitation to take up."""
        speak_as_set(file.settings)
        memory.keep_large_blocks_apart()
        self.window = _open_window(size)
        self._full_screen = False
        self._follow_full_screen(file.settings.full_screen)
        self.stage = Stage(file, *self._measure())
        self._awake = AWAKE_SECONDS
        self._resizing: tuple[Size, float] | None = None
        self._failed_at = -math.inf
        self.stage.go(menu := Menu(self.stage))
        if isinstance(start, Setup):
            deal(self.stage, start, menu, known_deal)
        elif isinstance(start, str):
            menu.go_online().join(start)
        elif start:
            watch(self.stage, start, menu, menu)
        if file.problems:
            self.stage.go(settings_trouble(self.stage))

    def run(self) -> None:
        while not self.stage.closing:
            try:
                self._loop()
            except Exception as error:
                self.recover(error)
        pygame.quit()

    def recover(self, error: Exception) -> None:
        """Go back to the menu, and say what happened; unless that is itself what fails."""
        if self.stage.closing or time.monotonic() - self._failed_at < RELAPSE_SECONDS:
            raise error
        words = apology(error)
        self.stage.abandon()
        self.stage.go(Menu(self.stage))
        report(self.stage, _("Something went wrong"), words)
        self._failed_at = time.monotonic()

    def _loop(self) -> None:
        last = time.monotonic()
        while not self.stage.closing:
            now = time.monotonic()
            self.step(min(now - last, LONGEST_STEP))
            last = now
            if (rest := self.rests_for()) > FRAME_SECONDS:
                last += self._doze(now + rest)
            else:
                time.sleep(max(0.0, now + FRAME_SECONDS - time.monotonic()))

    def step(self, seconds: float) -> None:
        """One frame: input, `seconds` of time, and a picture if anything changed."""
        self._awake -= seconds
        for event in pygame.event.get():
            self._awake = AWAKE_SECONDS
            self._handle(event)
            if self.stage.closing:
                return
        self._hear_library()
        self._follow_full_screen(self.stage.settings.full_screen)
        self._follow_size(seconds)
        self.stage.update(seconds)
        title = " – ".join(filter(None, (self.stage.scene.title, _("Last Card"))))
        if title != self.window.title:
            self.window.title = title
        if not self._resizing and self.stage.canvas.paint(self.window.get_surface(), self.stage.pieces()):
            self.window.flip()

    def rests_for(self) -> float:
        if self._awake > 0 or self._resizing or self._has_trouble:
            return 0
        # A write under way may yet fail, and that should be told.
        writer = self.stage.library.writer
        return min(self.stage.rests_for(), WRITING_SECONDS if writer.busy or writer.failures else math.inf)

    @property
    def _has_trouble(self) -> bool:
        """And a place to tell of it: a table has room for one notice at a time."""
        return bool(self.stage.library.troubles) and (self.stage.scene.may_interrupt or not self.stage.notice)

    def _hear_library(self) -> None:
        self.stage.library.poll()
        if self._has_trouble:
            report(self.stage, _("Please note"), self.stage.library.troubles.popleft())

    def _open_link(self, link: str) -> None:
        """On macOS, an invitation that is clicked arrives as a dropped file."""
        self.stage.clear_the_table()
        Menu(self.stage).go_online().join(link)
        self.stage.arrive()

    def _open_dropped(self, path: Path) -> None:
        """Any game at the table is saved, and can be continued from the menu."""
        try:
            stored = record_file.read(path)
        except (OSError, UnreadableFile) as error:
            self.stage.library.troubles.append(record_file.refusal(path, error))
        else:
            self.stage.end_visit()
            menu = Menu(self.stage)
            watch(self.stage, stored, menu, menu)
            self.stage.arrive()

    def _doze(self, until: float) -> float:
        """Sleep until then, or until there is input. Returns the time that no scene needs to hear of.

        pygame.event.wait would wake a thousand times a second.
        """
        start = time.monotonic()
        while (left := until - time.monotonic()) > 0 and not pygame.event.peek():
            time.sleep(min(left, DOZE_SECONDS))
        slept = time.monotonic() - start
        # Clocks get their due now; what the input then sets moving starts from its beginning.
        self.stage.update(min(slept, LONGEST_STEP))
        return slept

    def _handle(self, event: Event) -> None:
        stage = self.stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            quit_game(stage)
        elif event.type == pygame.DROPFILE and event.file.lower().startswith(("lastcard://", "lastcards://")):
            self._open_link(event.file)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            stage.scene.let_go()
        elif event.type == pygame.WINDOWMINIMIZED:
            stage.scene.out_of_sight()
            stage.arrive()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.stage.canvas.forget()
        elif Action.FULL_SCREEN in actions_for(event):
            stage.settings.full_screen = not stage.settings.full_screen
            stage.save()
        else:
            stage.handle(event)

    def _measure(self) -> tuple[Size, float]:
        """The window in pixels, and how many of those make one of the points that the mouse moves in."""
        width, height = self.window.get_surface().size
        # A tiling window manager may ignore the smallest size.
        return (max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])), width / self.window.size[0]

    def _follow_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.window.set_windowed()
        self._full_screen = wanted

    def _follow_size(self, seconds: float) -> None:
        size, ratio = self._measure()
        if size == self.stage.look.size:
            self._resizing = None
        elif not self._resizing or self._resizing[0] != size:
            self.stage.scene.let_go()
            self._resizing = size, RESIZE_SECONDS
            surface = self.window.get_surface()
            surface.blit(pygame.transform.scale(self.stage.snapshot(), surface.size))
            self.window.flip()
            self.stage.canvas.forget()
        elif self._resizing[1] > seconds:
            self._resizing = size, self._resizing[1] - seconds
        else:
            self._resizing = None
            self.stage.resize(size, ratio)


def apology(error: Exception) -> str:
    """Logs an unexpected error, and returns what to tell the player."""
    saved = _("Any game that you were playing is saved: choose “Continue” on the menu.")
    if log := log_error(error):
        return f"{saved} " + _("The details are in {path}.").format(path=printable(str(log)))
    return f"{saved} {printable(repr(error))[:200]}"


def last_words(error: Exception) -> str:
    """For an error that the window cannot survive."""
    words = apology(error)
    if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
        with suppress(pygame.error):
            pygame.display.message_box(_("Something went wrong"), words, "error")
    return words


def _open_window(size: Size | None) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "lastcard"  # pygame has set it to the script's name
    try:
        if not _connect_to_desktop():
            raise pygame.error(_("no desktop was found"))
        if pygame.display.get_driver() == "x11":
            # We draw in software, and X11 shows that directly; going through OpenGL only adds a copy.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        window = pygame.Window(_("Last Card"), size or _first_size(), resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        message = _("cannot open a window: {reason}. Only “lastcard simulate” works without a display.")
        raise NoDisplay(message.format(reason=error)) from None
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icons" / "app.svg", (128, 128)))
    pygame.font.init()
    return window


def _connect_to_desktop() -> bool:
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not (
        is_chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    ):
        return False
    pygame.display.init()
    # When it cannot connect, SDL falls back on a window that nobody can see.
    return is_chosen or pygame.display.get_driver() not in ("offscreen", "dummy")


def _first_size() -> Size:
    """The design size, or less on a desktop that has no room for it."""
    desktop = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, desktop[0] * 0.96 / DESIGN_SIZE[0], desktop[1] * 0.88 / DESIGN_SIZE[1])
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)
