"""Paints a list of pictures, touching only what differs from the list before."""

from difflib import SequenceMatcher

import pygame
from pygame import Rect, Surface

from .paint import Piece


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
