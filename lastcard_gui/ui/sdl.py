"""Calls to SDL for what pygame does not offer. They go to the copy of SDL that pygame has loaded."""

import ctypes
import sys
from ctypes import byref, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from enum import IntFlag

import pygame
from pygame import Rect

if sys.platform == "win32":
    # The packaged program holds two copies of the file, and loading it by name would find the unused one.
    _find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _find_loaded.restype = c_void_p
    SDL = ctypes.CDLL("SDL2", handle=_find_loaded("SDL2.dll"))
else:
    # The library's name varies, but a search of one of pygame's modules covers the libraries that it links.
    SDL = ctypes.CDLL(pygame.base.__file__)
SDL.SDL_GetWindowFromID.restype = c_void_p
_INIT_AUDIO = 0x10


class WindowState(IntFlag):
    FULL_SCREEN = 0x01
    MINIMISED = 0x40
    MAXIMISED = 0x80


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


def display_bounds(index: int) -> Rect:
    """In points, or empty if SDL cannot tell. pygame's `get_desktop_sizes` gives pixels on Windows."""
    rect = (c_int * 4)()
    SDL.SDL_GetDisplayBounds(index, rect)
    return Rect(*rect)


def usable_bounds(index: int) -> Rect:
    """The part of a display that taskbars, docks and menu bars leave free, in points."""
    rect = (c_int * 4)()
    SDL.SDL_GetDisplayUsableBounds(index, rect)
    return Rect(*rect)


_EVERY_STATE = int(sum(WindowState))


def window_state(window: pygame.Window) -> WindowState:
    return WindowState(SDL.SDL_GetWindowFlags(_pointer(window)) & _EVERY_STATE)


def frame_size(window: pygame.Window) -> tuple[int, int]:
    """The width of the left border and the height of the title bar, in pixels; 0 where SDL cannot tell."""
    top, left = c_int(), c_int()
    SDL.SDL_GetWindowBordersSize(_pointer(window), byref(top), byref(left), None, None)
    return left.value, top.value


def refresh_rate(window: pygame.Window) -> int:
    """The rate of the display that holds the window's centre, in hertz; 0 where SDL cannot tell."""
    index, rates = (
        SDL.SDL_GetWindowDisplayIndex(_pointer(window)),
        pygame.display.get_desktop_refresh_rates(),
    )
    return rates[index] if 0 <= index < len(rates) else 0


def audio_device_opens() -> bool:
    """Opens the default device and closes it again. The mixer must not be open.

    Other threads run meanwhile, which they cannot do during `pygame.mixer.init`, since it holds the GIL.
    """
    if SDL.SDL_InitSubSystem(_INIT_AUDIO) != 0:
        return False
    # Closing waits for two buffers to play, so the buffer is small.
    spec = _AudioSpec(freq=44100, samples=256)
    device = SDL.SDL_OpenAudioDevice(None, 0, byref(spec), None, 0)
    if device:
        SDL.SDL_CloseAudioDevice(device)
    SDL.SDL_QuitSubSystem(_INIT_AUDIO)
    return bool(device)


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(SDL.SDL_GetWindowFromID(window.id))
