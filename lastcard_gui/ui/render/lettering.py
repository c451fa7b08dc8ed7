"""Text as pictures. It is never parsed as markup, and never wider than the room that it is given."""

from functools import lru_cache

import pygame
from pygame import Surface

from ...typed_text import split_number
from . import typesetting
from .fonts import Face, font
from .paint import blank, premultiplied
from .text_runs import is_plain

SMALLEST = 0.72  # text shrinks to this share of its size to fit, and after that is squeezed sideways


@lru_cache(maxsize=128)
def line(text: str, face: Face, size: int, colour: str, room: int = 0, least: int = 0) -> Surface:
    if room and (width := typesetting.width(text, face, size)) > room:
        size = int(max(size * room / width, least or size * SMALLEST))
    surface = premultiplied(typesetting.render(text, face, size, colour))
    if room and surface.width > room:
        return pygame.transform.smoothscale(surface, (room, surface.height))
    return surface


@lru_cache(maxsize=32)
def shortened(text: str, face: Face, size: int, room: int) -> str:
    """The text, or as much of it as fits in `room` with an ellipsis."""
    if typesetting.width(text, face, size) <= room:
        return text
    start, number = split_number(text)
    return f"{typesetting.fitting(start, face, size, room, f'…{number}').rstrip()}…{number}"


@lru_cache(maxsize=24)
def paragraph(text: str, face: Face, size: int, colour: str, room: int, centred: bool = False) -> Surface:
    typeface = font(face, size)
    if is_plain(text, face) and typeface.size(text)[0]:
        typeface.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        return premultiplied(typeface.render(text, True, colour, wraplength=room))
    rows = [typesetting.render(row, face, size, colour) for row in typesetting.wrap(text, face, size, room)]
    step = typeface.get_linesize()
    surface = blank((max(row.width for row in rows), step * (len(rows) - 1) + rows[0].height))
    for number, row in enumerate(rows):
        surface.blit(row, ((surface.width - row.width) // 2 if centred else 0, number * step))
    return premultiplied(surface)


def clear_caches() -> None:
    for cached in (line, shortened, paragraph, font):
        cached.cache_clear()
    typesetting.clear_caches()
