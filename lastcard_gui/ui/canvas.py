"""Paints a list of pictures, touching only what differs from the list before."""

import pygame
from pygame import Rect, Surface

from .paint import Piece

_MOST_PATCHES = 24  # more than this cost more to sort out than to paint together


class Canvas:
    def __init__(self) -> None:
        self.shown: list[Piece] = []

    def forget(self) -> None:
        """The surface no longer holds what was last painted."""
        self.shown = []

    def paint(self, surface: Surface, pieces: list[Piece]) -> bool:
        """`pieces` starts with an opaque backdrop. Returns whether anything changed."""
        if pieces == self.shown:
            return False
        patches = _merged([Rect(corner, image.size) for image, corner in _changed(self.shown, pieces)])
        self.shown = pieces
        rects = [Rect(corner, image.size) for image, corner in pieces]
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(*pieces[0])
            above = [pieces[index] for index in patch.collidelistall(rects) if index]
            surface.fblits(above, pygame.BLEND_PREMULTIPLIED)
        surface.set_clip(None)
        return True


def _changed(before: list[Piece], now: list[Piece]) -> set[Piece]:
    """Pieces that came, went, or changed their place in the stack."""
    changed = set(before) ^ set(now)
    stayed = [[piece for piece in pieces if piece not in changed] for pieces in (before, now)]
    if len(stayed[0]) != len(stayed[1]):  # one of two identical pieces came or went
        return {*before, *now}
    return changed | {old for old, new in zip(*stayed, strict=True) if old != new}


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover the same and do not overlap."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
