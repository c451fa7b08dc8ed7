"""The game's own typefaces. All come from dependencies, so the game looks the same on every machine."""

from enum import Enum
from functools import cached_property, lru_cache
from importlib.resources import files

import pygame


class Face(Enum):
    TEXT = ("pygame_gui", "data/NotoSans-Regular.ttf")
    BOLD = ("pygame_gui", "data/NotoSans-Bold.ttf")
    # The .ttf of this face has wrong widths for signs such as % and “, which overprint the next letter.
    SERIF = ("font_source_serif_pro", "files/SourceSerifPro-Bold.otf")
    ROUND = ("font_fredoka_one", "files/FredokaOne-Regular.ttf")

    @cached_property
    def path(self) -> str:
        package, file = self.value
        return str(files(package) / file)


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(face.path, max(size, 1))
