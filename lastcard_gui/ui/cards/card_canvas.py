"""A face being put together from the parts in assets/cards. Positions are in card units, 250 by 350."""

import io
from functools import cache, lru_cache

import pygame

from ...storage.folders import ASSETS
from ..render.fonts import Face
from .card_lettering import HEIGHT, LARGE_INDEX, STANDARD_INDEX, WIDTH, Label

ASPECT = WIDTH / HEIGHT
FOLDER = ASSETS / "cards"
CARD = WIDTH, HEIGHT
MID_X, MID_Y = WIDTH / 2, HEIGHT / 2

_PIP_BOX = 130  # room for a sign of 100 units to be turned, as a sword is to stand upright


class Canvas:
    def __init__(self, height: int, large: bool, picture_scale: float) -> None:
        self.surface = pygame.Surface(card_size(height), pygame.SRCALPHA)
        self.large = large
        self.index = LARGE_INDEX if large else STANDARD_INDEX
        self._picture_scale = picture_scale

    def background(self, shapes: str) -> None:
        self.surface.blit(_render_part(shapes, self.surface.size, CARD))

    def picture(self, shapes: str) -> None:
        """Add the middle of the card, which shrinks to make room for large indices."""
        self.background(placed(placed(shapes, -MID_X, -MID_Y), MID_X, MID_Y, 100 * self._picture_scale))

    def emblem(self, sign: str, size: float) -> None:
        self.pip(sign, MID_X, MID_Y, size * self._picture_scale)

    def pip(self, sign: str, x: float, y: float, size: float, turn: float = 0) -> None:
        unit = self.surface.height / HEIGHT
        side = max(1, round(size * unit * _PIP_BOX / 100))
        centred = placed(sign, _PIP_BOX / 2, _PIP_BOX / 2, turn=turn)
        image = _render_part(centred, (side, side), (_PIP_BOX, _PIP_BOX))
        self.surface.blit(image, (round(x * unit - side / 2), round(y * unit - side / 2)))

    def numeral(
        self, text: str, typeface: Face, ink: str, height: float, *, underlined: bool = False
    ) -> None:
        """Add a number in the middle of the picture."""
        height *= self._picture_scale
        label = Label(text, typeface, ink, MID_X, MID_Y - height / 2, height, 1.6 * height, underlined)
        label.draw(self.surface, both_ends=False)

    def rank(self, text: str, typeface: Face, ink: str, *, underlined: bool = False) -> None:
        index = self.index
        Label(text, typeface, ink, index.x, index.top, index.rank_height, index.width, underlined).draw(
            self.surface
        )

    def pictogram(self, sign: str) -> None:
        """Add a picture in the place of the rank."""
        self._in_corners(sign, self.index.top + self.index.rank_height / 2, self.index.rank_height * 1.06)

    def suit(self, sign: str) -> None:
        self._in_corners(sign, self.index.sign_y, self.index.sign_size)

    def _in_corners(self, sign: str, y: float, size: float) -> None:
        self.pip(sign, self.index.x, y, size)
        self.pip(sign, WIDTH - self.index.x, HEIGHT - y, size, turn=180)


def card_size(height: int) -> tuple[int, int]:
    return round(height * ASPECT), height


@cache
def part(name: str, ink: str = "none") -> str:
    """The shapes in a file, without the root's tags (its first and last lines)."""
    lines = (FOLDER / f"{name}.svg").read_text(encoding="utf-8").splitlines()
    return "".join(lines[1:-1]).replace("currentColor", ink)


def sign_of(suit: str, ink: str = "none") -> str:
    return part(f"signs/{suit}", ink)


def placed(shapes: str, x: float, y: float, size: float = 100, turn: float = 0) -> str:
    """Signs are 100 units across and centred on the origin, so `size` is also a percentage."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size / 100})">{shapes}</g>'


def render(shapes: str, size: tuple[int, int], view: tuple[int, int]) -> pygame.Surface:
    # Scaling here, because load_sized_svg keeps the aspect and so can come out a pixel short.
    width, height = size
    scaled = f'<g transform="scale({width / view[0]} {height / view[1]})">{shapes}</g>'
    document = f'<svg width="{width}" height="{height}">{scaled}</svg>'
    drawn = pygame.image.load(io.BytesIO(document.encode()), "card.svg")
    # Swapping to the usual pixel order makes every later blit several times faster.
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), size, "BGRA")


# Neighbouring cards share their ground and signs. These surfaces are only ever copied from, never handed out.
_render_part = lru_cache(maxsize=8)(render)


def clear_caches() -> None:
    _render_part.cache_clear()
