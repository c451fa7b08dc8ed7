"""The typefaces. All come from dependencies, so the game looks the same on every machine."""

import re
from enum import Enum
from functools import lru_cache
from importlib.resources import files

import pygame

# The serif face leaves too little room after these signs, so whatever follows is drawn on top of them.
_CROWDED_IN_SERIF = re.compile("[%`«»¼-¾“”„…‰‼-⁉⅓-⅞].")


class Face(Enum):
    TEXT = ("pygame_gui", "data/NotoSans-Regular.ttf")
    BOLD = ("pygame_gui", "data/NotoSans-Bold.ttf")
    SERIF = ("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf")
    ROUND = ("font_fredoka_one", "files/FredokaOne-Regular.ttf")

    @property
    def path(self) -> str:
        package, file = self.value
        return str(files(package) / file)


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pygame.font.Font:
    return pygame.font.Font(face.path, max(size, 1))


def face_for(text: str, face: Face) -> Face:
    """The bold face, if the text has letters that the one asked for lacks or crowds, as a typed name may."""
    if face is Face.SERIF and _CROWDED_IN_SERIF.search(text):
        return Face.BOLD
    if text.isascii() or face in (Face.TEXT, Face.BOLD):
        return face
    # A letter that is missing has the measurements of the box that is drawn in its place.
    box, *measured = font(face, 200).metrics("\ue000" + text)
    return Face.BOLD if box in measured else face
