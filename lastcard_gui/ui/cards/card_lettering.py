"""Numbers and words on cards. The SVG loader draws no text, so they are set here, in card units."""

from dataclasses import dataclass

import pygame

from ..render import typesetting
from ..render.fonts import Face, font

WIDTH, HEIGHT = 250, 350
CAP_HEIGHTS = {Face.SERIF: 0.66, Face.BOLD: 0.72, Face.ROUND: 0.73}  # as a share of the font's size
TALLEST = 1.1  # how far a tail (Q, J) may stretch a line beyond its cap height


@dataclass(frozen=True)
class Index:
    """Where a rank and its sign go: in the top third of the strip that a fanned card leaves in sight."""

    x: float
    width: float
    top: float
    rank_height: float
    sign_y: float
    sign_size: float


STANDARD_INDEX = Index(x=34.5, width=44, top=17, rank_height=41, sign_y=85, sign_size=37)
LARGE_INDEX = Index(x=42.5, width=60, top=12, rank_height=55, sign_y=93, sign_size=42)


@dataclass(frozen=True)
class Label:
    """A number or letter, centred on x with its top at `top`, squeezed if it is wider than `width`."""

    text: str
    face: Face
    ink: str
    x: float
    top: float
    height: float
    width: float
    underlined: bool = False

    def draw(self, card: pygame.Surface, *, both_ends: bool = True) -> None:
        unit = card.height / HEIGHT
        size = _font_size(self.height * unit)
        glyphs = _cropped(font(self.face, size).render(self.text, True, self.ink))
        if self.underlined:
            glyphs = _underlined(glyphs, self.ink)
        scale = self.height / max(size * CAP_HEIGHTS[self.face], glyphs.height / TALLEST)
        width = min(glyphs.width * scale, self.width)
        image = _scaled(glyphs, width * unit, glyphs.height * scale * unit)
        place = image.get_rect(midtop=(round(self.x * unit), round(self.top * unit)))
        _stamp(card, image, place, both_ends=both_ends)


@dataclass(frozen=True)
class Caption:
    """A card's name, centred on (x, y), on two lines if it is long, and shrunk to fit `width`."""

    text: str
    ink: str
    x: float
    y: float
    height: float
    width: float

    def draw(self, card: pygame.Surface) -> None:
        unit = card.height / HEIGHT
        size = _font_size(self.height * unit)
        scale = self.height / (size * CAP_HEIGHTS[Face.BOLD])
        # It is set in bold, since the serif misplaces Yoruba tone marks. Two lines are a last resort.
        too_long = typesetting.width(self.text, Face.BOLD, size) * scale > self.width * 1.15
        lines = [
            typesetting.render(line, Face.BOLD, size, self.ink)
            for line in (_halves(self.text) if too_long else [self.text])
        ]
        scale = min(scale, self.width / max(1, *(line.width for line in lines)))
        for row, line in enumerate(lines):
            image = _scaled(line, line.width * scale * unit, line.height * scale * unit)
            y = self.y + (row - (len(lines) - 1) / 2) * 1.12 * size * scale
            _stamp(
                card, image, image.get_rect(center=(round(self.x * unit), round(y * unit))), both_ends=True
            )


def _halves(text: str) -> list[str]:
    """The text broken at the space nearest its middle, if it has one."""
    spaces = [place for place, character in enumerate(text) if character == " "]
    if not spaces:
        return [text]
    middle = min(spaces, key=lambda place: abs(2 * place - len(text)))
    return [text[:middle], text[middle + 1 :]]


def _font_size(cap_pixels: float) -> int:
    """Text is set large and scaled down. Powers of two keep resizing from opening a font for every size."""
    return 1 << max(5, round(cap_pixels * 1.6).bit_length())


def _cropped(image: pygame.Surface) -> pygame.Surface:
    return image.subsurface(image.get_bounding_rect())


def _underlined(glyphs: pygame.Surface, ink: str) -> pygame.Surface:
    thickness = glyphs.height // 7
    image = pygame.Surface((glyphs.width, glyphs.height + thickness * 5 // 3), pygame.SRCALPHA)
    image.fill((*pygame.Color(ink)[:3], 0))  # clear but inked, so that scaling leaves no dark fringe
    image.blit(glyphs, special_flags=pygame.BLEND_RGBA_MAX)
    bar = (0, image.height - thickness, image.width, thickness)
    pygame.draw.rect(image, ink, bar, border_radius=thickness // 2)
    return image


def _scaled(image: pygame.Surface, width: float, height: float) -> pygame.Surface:
    return pygame.transform.smoothscale(image, (max(1, round(width)), max(1, round(height))))


def _stamp(card: pygame.Surface, image: pygame.Surface, place: pygame.Rect, *, both_ends: bool) -> None:
    card.blit(image, place)
    if both_ends:
        card.blit(
            pygame.transform.flip(image, True, True), (card.width - place.right, card.height - place.bottom)
        )
