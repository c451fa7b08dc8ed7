"""Paints a list of pictures, touching only what differs from the list before."""

from difflib import SequenceMatcher

import pygame
from pygame import Rect, Surface

from .paint import DrawItem


class Canvas:
    def __init__(self) -> None:
        self.shown: list[DrawItem] = []

    def invalidate(self) -> None:
        """Have the next `paint` draw everything, because the surface no longer holds the last picture."""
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
    """Return the items that were added, removed, or moved above or below another."""
    changed = set(before) ^ set(now)
    old = [item for item in before if item not in changed]
    new = [item for item in now if item not in changed]
    if old != new:
        edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for edit, old_start, old_end, new_start, new_end in edits:
            if edit != "equal":
                changed.update(old[old_start:old_end], new[new_start:new_end])
    return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Cover the same pixels with fewer rectangles. Two are joined only if that adds no area to paint."""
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
