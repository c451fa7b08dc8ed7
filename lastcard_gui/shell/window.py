"""The desktop's window: opening it, measuring it, full screen, and remembering where it was."""

import os
import sys
from contextlib import suppress
from functools import partial

import pygame

from ..storage import window_file
from ..storage.folders import ASSETS
from ..storage.window_file import Place
from ..storage.writer import BackgroundWriter
from ..text.local import _
from ..ui import sdl
from ..ui.render.paint import Size
from ..ui.sdl import WindowState
from . import pacing, placement
from .placement import Display

# A desktop reports a new size and a new state separately, so a place is trusted only once it has lasted.
SETTLE_SECONDS = 0.3
FRAME_SECONDS = 1 / pacing.USUAL_RATE

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(Exception):
    pass


class DesktopWindow:
    def __init__(self, size: Size | None = None) -> None:
        """A window that is given a size neither uses nor changes the remembered place."""
        self._saves_place = size is None
        self._saved = window_file.read() if self._saves_place else None
        try:
            _connect_to_desktop()
            self._place = placement.opening_place(displays(), self._saved)
            self.window = _open(size or self._place)
        except pygame.error as error:
            message = _("cannot open a window: {reason}. Only “lastcard simulate” works without a display.")
            raise NoDisplay(message.format(reason=error)) from None
        self._full_screen = False
        self._pixel_ratio = 1.0
        self._writer = BackgroundWriter()
        self._last_geometry = self._geometry()
        self._settles_in = SETTLE_SECONDS

    @property
    def frame_seconds(self) -> float:
        """The time between frames on the display that now holds the window."""
        return pacing.frame_seconds(sdl.refresh_rate(self.window))

    @property
    def is_settling(self) -> bool:
        """True just after the window has moved or changed size, until `update` has saved its place."""
        return self._settles_in > 0

    def measure(self) -> tuple[Size, float]:
        """Return the size to lay out for, in pixels, and how many pixels make one of the mouse's points."""
        width, height = self.window.get_surface().size
        # On Windows, SDL gives the size as 0 for a moment when the scale changes.
        if points := self.window.size[0]:
            self._pixel_ratio = width / points
        # A tiling window manager may ignore the smallest size.
        least_width, least_height = self.window.minimum_size
        return (max(width, least_width), max(height, least_height)), self._pixel_ratio

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.window.set_windowed()
            # On X11, a window that went full screen as soon as it opened forgets that it was maximised.
            if self._place.maximised:
                self.window.maximize()
        self._full_screen = wanted

    def flash(self) -> None:
        if not self.window.focused:
            with suppress(pygame.error):  # not every desktop can
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def update(self, seconds: float) -> None:
        self._writer.poll()
        if (geometry := self._geometry()) != self._last_geometry:
            self._last_geometry = geometry
            self._settles_in = SETTLE_SECONDS
        elif self.is_settling:
            self._settles_in -= seconds
            if not self.is_settling:
                self._update_minimum_size()
                self._save_place()

    def close(self) -> None:
        self._save_place()
        self.window.hide()
        self._writer.finish()

    def _geometry(self) -> tuple[tuple[int, int], Size, WindowState]:
        return self.window.position, self.window.size, sdl.window_state(self.window)

    def _update_minimum_size(self) -> None:
        """The window may have moved because a display was plugged in or had its scale changed."""
        if (smallest := placement.smallest_size(displays())) != self.window.minimum_size:
            self.window.minimum_size = smallest

    def _save_place(self) -> None:
        position, size, state = self._geometry()
        if not self._saves_place or state & (WindowState.FULL_SCREEN | WindowState.MINIMISED):
            return
        border, title_bar = (round(pixels / self._pixel_ratio) for pixels in sdl.frame_size(self.window))
        now = Place(position, size, (border, title_bar), WindowState.MAXIMISED in state)
        self._place = placement.to_remember(displays(), self._place, now)
        if self._place != self._saved:
            self._saved = self._place
            self._writer.write(self, partial(window_file.write, self._place))


def displays() -> list[Display]:
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = sdl.display_bounds(index) or pygame.Rect((0, 0), size)
        # X11 has one work area for the whole desktop, which may leave a display out altogether.
        found.append(Display(bounds, sdl.usable_bounds(index) or bounds))
    return found


def _connect_to_desktop() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "lastcard"  # pygame has set it to the script's name
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if is_chosen or sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver == "x11":
            # We draw in software, and X11 shows that directly; going through OpenGL only adds a copy.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # When it cannot connect, SDL falls back on a window that nobody can see.
        if is_chosen or driver not in ("offscreen", "dummy"):
            return
    raise pygame.error(_("no desktop was found"))


def _open(where: Place | Size) -> pygame.Window:
    create = partial(pygame.Window, _("Last Card"), resizable=True, allow_high_dpi=True, hidden=True)
    window = create(where.size, _position_to_ask_for(where)) if isinstance(where, Place) else create(where)
    window.minimum_size = placement.smallest_size(displays())
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "icons" / "app.svg", (128, 128)))
    if isinstance(where, Place) and where.maximised:
        window.maximize()
    window.show()
    window.get_surface()
    return window


def _position_to_ask_for(place: Place) -> tuple[int, int]:
    """X11 reports where a window's inside is, but puts the frame's corner where a new window asks to be."""
    if pygame.display.get_driver() != "x11":
        return place.position
    return place.position[0] - place.frame[0], place.position[1] - place.frame[1]
