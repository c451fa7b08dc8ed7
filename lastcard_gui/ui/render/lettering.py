"""Text as pictures. It is never parsed as markup, and never wider than the room that it is given."""

from bisect import bisect
from functools import lru_cache

import pygame
from pygame import Surface

from ...typed_text import split_number
from .fonts import Face, face_for, font
from .paint import blank, premultiplied

SMALLEST = 0.72  # text shrinks to this share of its size to fit, and after that is squeezed sideways


@lru_cache(maxsize=128)
def line(text: str, face: Face, size: int, colour: str, room: int = 0, least: int = 0) -> Surface:
    face = face_for(text, face)
    width = font(face, size).size(text)[0]
    if width == 0:  # rendering would raise
        return blank((1, font(face, size).get_height()))
    if room and width > room:
        size = int(max(size * room / width, least or size * SMALLEST))
    surface = premultiplied(font(face, size).render(text, True, colour))
    if room and surface.width > room:
        return pygame.transform.smoothscale(surface, (room, surface.height))
    return surface


@lru_cache(maxsize=32)
def shortened(text: str, face: Face, size: int, room: int) -> str:
    """The text, or as much of it as fits in `room` with an ellipsis."""
    width_of = font(face, size).size
    if width_of(text)[0] <= room:
        return text
    start, number = split_number(text)
    fitting = bisect(range(1, len(start)), room, key=lambda length: width_of(f"{start[:length]}…{number}")[0])
    return f"{start[:fitting].rstrip()}…{number}"


@lru_cache(maxsize=24)
def paragraph(text: str, face: Face, size: int, colour: str, room: int, centred: bool = False) -> Surface:
    if font(face, size).size(text)[0] == 0:
        return line(text, face, size, colour)
    typeface = font(face_for(text, face), size)
    typeface.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    return premultiplied(typeface.render(text, True, colour, wraplength=room))


def clear_caches() -> None:
    for cached in (line, shortened, paragraph, font):
        cached.cache_clear()
