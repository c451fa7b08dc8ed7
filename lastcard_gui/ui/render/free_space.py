"""Finds a place for a tip or a note where it covers nothing that matters."""

import math
from collections.abc import Sequence

from pygame import Rect


def nearest_free(wanted: Rect, taken: Sequence[Rect], bounds: Rect) -> Rect | None:
    """The place of `wanted`'s size that is nearest to it, inside `bounds` and clear of all that is taken."""
    wanted = wanted.clamp(bounds)
    if wanted.collidelist(taken) < 0:
        return wanted
    # On each axis, the nearest place is either where it was wanted or against the edge of something.
    lefts = {wanted.left, *(x for each in taken for x in (each.right, each.left - wanted.width))}
    tops = {wanted.top, *(y for each in taken for y in (each.bottom, each.top - wanted.height))}
    places = (Rect((left, top), wanted.size) for left in sorted(lefts) for top in sorted(tops))
    free = (place for place in places if bounds.contains(place) and place.collidelist(taken) < 0)
    return min(free, key=lambda place: math.dist(place.topleft, wanted.topleft), default=None)
