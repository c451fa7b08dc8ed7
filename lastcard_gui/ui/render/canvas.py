"""Paints a list of pictures, touching only what differs from the list before."""

from difflib import SequenceMatcher

import pygame
from pygame import Rect, Surface

from .paint import DrawItem


class Canvas:
    def __init__(self) -> None:
        self.shown: list[DrawItem] = []

    def forget(self) -> None:
        """The surface no longer holds what was last painted."""
        self.shown = []

    def paint(self, surface: Surface, draw_items: list[DrawItem]) -> bool:
        """`draw_items` starts with an opaque backdrop. Returns whether anything changed."""
        if draw_items == self.shown:
            return False
        patches = _merged([Rect(corner, image.size) for image, corner in _changed(self.shown, draw_items)])
        self.shown = draw_items
        rects = [Rect(corner, image.size) for image, corner in draw_items]
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(*draw_items[0])
            above = [draw_items[index] for index in patch.collidelistall(rects) if index]
            surface.fblits(above, pygame.BLEND_PREMULTIPLIED)
        surface.set_clip(None)
        return True


def _changed(before: list[DrawItem], now: list[DrawItem]) -> set[DrawItem]:
    """Pieces that came, went, or changed their place in the stack."""
    changed = set(before) ^ set(now)
    stayed = [
        [draw_item for draw_item in draw_items if draw_item not in changed] for draw_items in (before, now)
    ]
    if stayed[0] != stayed[1]:
        for verdict, start, end, new_start, new_end in SequenceMatcher(
            None, stayed[0], stayed[1], autojunk=False
        ).get_opcodes():
            changed.update(stayed[0][start:end] + stayed[1][new_start:new_end] if verdict != "equal" else ())
    return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Fewer rectangles that cover the same. Two are joined only if that is no more to paint."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        for index in rect.collidelistall(patches):
            if _area(union := rect.union(patches[index])) <= _area(rect) + _area(patches[index]):
                patches[index] = union
                break
        else:
            patches.append(rect)
    return patches


def _area(rect: Rect) -> int:
    return rect.width * rect.height
