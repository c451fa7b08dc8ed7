"""A link as a QR code, for a phone's camera."""

import pygame
import segno
from pygame import Surface

from . import paint

_QUIET_MODULES = 4  # the white margin that the standard asks for


def qr_code(text: str, side: int) -> Surface:
    """Black squares on a white tile `side` pixels across. Each square is a whole number of pixels."""
    rows = segno.make_qr(text, error="m").matrix
    modules = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            modules.set_at((x, y), "black" if is_dark else "white")
    scale = max(1, side // (len(rows) + 2 * _QUIET_MODULES))
    tile = paint.rounded((side, side), 1.5 * scale, paint.WHITE)
    squares = paint.at(pygame.transform.scale_by(modules, scale), center=(side // 2, side // 2))
    return paint.collage(tile.size, [(tile, (0, 0)), squares])
