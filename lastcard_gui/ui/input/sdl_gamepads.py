"""SDL's game controller calls. pygame's module for them is experimental, and cannot tell a pad's make."""

from ctypes import c_void_p

from ..sdl import SDL
from .pad import Make

_INIT_GAME_CONTROLLER = 0x2000
_MAKES = {  # by SDL_GameControllerType
    **dict.fromkeys((3, 4, 7), Make.PLAYSTATION),
    **dict.fromkeys((5, 11, 12, 13), Make.NINTENDO),
}

SDL.SDL_GameControllerOpen.restype = c_void_p


def start() -> None:
    """If this fails, SDL just reports no pads."""
    if not SDL.SDL_WasInit(_INIT_GAME_CONTROLLER):
        SDL.SDL_InitSubSystem(_INIT_GAME_CONTROLLER)


def plugged_in() -> dict[int, int]:
    """The index of each pad that has the standard layout, by the id that its events carry."""
    indices = filter(SDL.SDL_IsGameController, range(SDL.SDL_NumJoysticks()))
    return {SDL.SDL_JoystickGetDeviceInstanceID(index): index for index in indices}


class OpenPad:
    """SDL sends a pad's events for as long as it is open."""

    def __init__(self, index: int) -> None:
        self._pointer = c_void_p(SDL.SDL_GameControllerOpen(index))  # SDL ignores calls with a null one
        self.make = _MAKES.get(SDL.SDL_GameControllerGetType(self._pointer), Make.XBOX)

    def close(self) -> None:
        SDL.SDL_GameControllerClose(self._pointer)
