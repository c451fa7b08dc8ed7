"""Draws and measures a line in any script. Its pictures have straight alpha, and the face's own baseline."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import ColorLike

from . import font_files, text_runs
from .fonts import Face, font
from .text_runs import Run, clusters, is_above, is_plain, runs

_EMOJI_HEIGHT = 1.1  # this and the next two are shares of the font's size
_EMOJI_DESCENT = 0.2
_ACCENT_GAP = 0.05
_SANS_BESIDE_SERIF = 0.92  # the sans has taller letters than the serif at the same size
_OGONEK, _CEDILLA, _HORN = "\u0328", "\u0327", "\u031b"

_Placed = tuple[Surface, int]  # a picture, and how far its top is above the baseline


def render(text: str, face: Face, size: int, colour: ColorLike) -> Surface:
    typeface = font(face, size)
    if is_plain(text, face) and typeface.size(text)[0]:  # rendering text of no width would raise
        return typeface.render(text, True, colour)
    line = _clear(max(1, width(text, face, size)), typeface.get_height(), colour)
    x = 0
    for run in runs(text, face):
        picture, rise = _draw_run(run, face, size, colour)
        line.blit(picture, (x, typeface.get_ascent() - rise))
        x += picture.width - _overhang(run, face, size)
    return line


def width(text: str, face: Face, size: int) -> int:
    if is_plain(text, face):
        return font(face, size).size(text)[0]
    parts = runs(text, face)
    overhangs = sum(_overhang(run, face, size) for run in parts[:-1])
    return sum(_run_width(run, face, size) for run in parts) - overhangs


def wrap(text: str, face: Face, size: int, room: int) -> list[str]:
    """Break text into lines at its spaces, and between the letters of a word that is wider than `room`."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in re.findall("[^ ]+ *", paragraph):
            if line and width((line + word).rstrip(), face, size) > room:
                lines.append(line.rstrip())
                line = ""
            line += word
            while (head := fitting(line.rstrip(), face, size, room)) != line.rstrip():
                lines.append(head)
                line = line[len(head) :]
        lines.append(line.rstrip())
    return lines


def fitting(text: str, face: Face, size: int, room: int, ending: str = "") -> str:
    """The longest start of the text that fits in `room` with `ending` after it, but at least one letter."""
    if width(text + ending, face, size) <= room:
        return text
    letters = clusters(text)
    lengths = range(1, len(letters))
    count = bisect(lengths, room, key=lambda length: width("".join(letters[:length]) + ending, face, size))
    return "".join(letters[: max(count, 1)])


def clear_caches() -> None:
    _run_width.cache_clear()
    text_runs.clear_caches()
    font_files.clear_caches()


@lru_cache(maxsize=256)
def _run_width(run: Run, face: Face, size: int) -> int:
    return _draw_run(run, face, size, "white")[0].width


def _overhang(run: Run, face: Face, size: int) -> int:
    """How far a run's last letter leans over the next, as the serif's f does."""
    if run.path != face.path or not run.text[-1].isascii():
        return 0
    _left, right, _bottom, _top, advance = font(face, size).metrics(run.text[-1])[0] or (0, 0, 0, 0, 0)
    return max(0, right - advance)


def _draw_run(run: Run, face: Face, size: int, colour: ColorLike) -> _Placed:
    if run.path is None:
        return _stand_in(run.text, size, colour)
    try:
        if run.path == face.path and is_plain(run.text, face):
            typeface = font(face, size)
            placed = typeface.render(run.text, True, colour), typeface.get_ascent()
            return _with_accents(placed, run.marks, face, size, colour) if run.marks else placed
        return _borrowed(run, run.path, face, size, colour)
    except font_files.FONT_ERRORS:  # the run has no width, or its font has gone or is damaged
        return _stand_in(run.text, size, colour)


def _borrowed(run: Run, path: str, face: Face, size: int, colour: ColorLike) -> _Placed:
    """A run in another font, made smaller if its letters would stick out of the face's line."""

    def drawn(points: float) -> _Placed:
        typeface = font_files.opened(path, round(points), run.script, run.is_right_to_left)
        return typeface.render(run.text, True, colour), typeface.get_ascent()

    if font_files.opened(path, 20).get_height() == font_files.opened(path, 40).get_height():
        picture, _rise = drawn(size)  # a font of bitmaps, as for colour emoji, ignores the size
        height = max(1, round(size * _EMOJI_HEIGHT))
        scaled = pygame.transform.smoothscale(picture, (picture.width * height // picture.height, height))
        return scaled, height - round(size * _EMOJI_DESCENT)

    points = size * _SANS_BESIDE_SERIF if face is Face.SERIF else size
    picture, rise = drawn(points)
    ink, own = picture.get_bounding_rect(), font(face, size)
    above, below = own.get_ascent(), own.get_height() - own.get_ascent()
    spare = above - (rise - ink.top)
    # A low tail, as Arabic has, is lifted a little first, since smaller letters would be harder to read.
    lift = max(0, min(ink.bottom - rise - below, spare, size // 5))
    excess = max((rise - ink.top) / max(above, 1), (ink.bottom - rise) / max(below + lift, 1))
    if excess > 1:
        picture, rise = drawn(int(points / excess))
    return picture, rise + lift


def _with_accents(letter: _Placed, marks: str, face: Face, size: int, colour: ColorLike) -> _Placed:
    picture, rise = letter
    whole = _clear(picture.width, picture.height, colour)
    whole.blit(picture)
    body, gap = picture.get_bounding_rect(), max(1, round(size * _ACCENT_GAP))
    top, bottom = body.top, body.bottom
    for mark in marks:
        source = face if font_files.can_draw(face.path, mark) else Face.BOLD
        drawn = font(source, size).render(f"  {mark}", True, colour)
        accent = drawn.subsurface(drawn.get_bounding_rect())
        if is_above(mark):
            place = accent.get_rect(midbottom=(body.centerx, top - gap))
            top = place.top
        elif mark == _HORN:
            place = accent.get_rect(midright=(body.right + gap, body.top))
        elif mark == _OGONEK:
            place = accent.get_rect(topright=(body.right, rise - gap))
        elif mark == _CEDILLA:
            place = accent.get_rect(midtop=(body.centerx, rise))
        elif unicodedata.combining(mark) == 220:
            place = accent.get_rect(midtop=(body.centerx, bottom + gap))
            bottom = place.bottom
        else:
            place = accent.get_rect(center=body.center)
        whole.blit(accent, place.clamp(whole.get_rect()))
    return whole, rise


def _stand_in(letter: str, size: int, colour: ColorLike) -> _Placed:
    """A box with a pattern made from the letter's number, so that different names still look different."""
    cell = max(2, round(size / 7))
    edge = max(1, cell // 3)
    box = Rect(edge, 0, 3 * cell + 4 * edge, 4 * cell + 4 * edge)
    picture = _clear(box.right + edge, box.height, colour)
    pygame.draw.rect(picture, colour, box, edge, border_radius=cell)
    # Multiplying spreads neighbouring numbers apart, as the letters of one alphabet would look alike.
    pattern = sum(map(ord, letter)) * 2531 % 4093
    for bit in range(12):
        if pattern >> bit & 1:
            picture.fill(colour, (3 * edge + bit % 3 * cell, 2 * edge + bit // 3 * cell, cell, cell))
    return picture, box.height - edge


def _clear(wide: int, high: int, colour: ColorLike) -> Surface:
    """A picture that is transparent but inked, so that scaling it leaves no dark fringe."""
    picture = Surface((wide, high), pygame.SRCALPHA)
    picture.fill((*Color(colour)[:3], 0))
    return picture
