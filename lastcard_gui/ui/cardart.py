"""Pictures of cards, put together from the parts in assets/cards, which build/make_cards.py draws.

The parts of a card are joined into one SVG and drawn sharp at the size asked for; then it is lettered.
Positions are in card units, 250 by 350. Callers cache the surfaces.
"""

import io
import json
from dataclasses import dataclass, field
from functools import cache

import pygame

from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.ui.card_lettering import HEIGHT, WIDTH, Caption, Label
from lastcard_gui.ui.fonts import Face

ASPECT = WIDTH / HEIGHT
CORNER = 16 / HEIGHT
BACKS = ("crimson", "navy", "forest", "adire")

_FOLDER = ASSETS / "cards"
_MID_X, _MID_Y = WIDTH / 2, HEIGHT / 2
_WHITE, _MAROON, _JOKER_INK, _WILD_GROUND = "#ffffff", "#741626", "#6a3585", "#23212e"
_COLOURS = {"red": "#dc2f36", "yellow": "#f8bd1c", "purple": "#7b35b5", "blue": "#1479d6"}
# The same colours, dark enough to read on cream.
_DEEP_COLOURS = {"red": "#c4212b", "yellow": "#b87400", "purple": "#6a28a3", "blue": "#0f66bd"}
_INKS = {
    **{"clubs": "#1b1b26", "diamonds": "#c81e2b", "hearts": "#c81e2b", "spades": "#1b1b26"},
    **{"oros": "#8a5606", "copas": "#b51e29", "espadas": "#1f4e99", "bastos": "#1f6a3b"},
    **dict.fromkeys(("circle", "triangle", "cross", "square", "star"), _MAROON),
    **_DEEP_COLOURS,
}
_FOUR_COLOUR_INKS = _INKS | {"diamonds": "#1560c4", "clubs": "#14783a"}


@dataclass(frozen=True)
class _Style:
    """The measures of a face style. Its index must fit the corner that a fanned card leaves in sight."""

    large: bool
    index_x: float
    index_width: float
    rank_top: float
    rank_height: float
    sign_y: float
    sign_size: float
    picture_scale: float


_STANDARD = _Style(False, 34, 44, 18, 41, 86, 37, 1)
_LARGE = _Style(True, 43, 60, 13, 55, 94, 42, 0.76)


@dataclass
class _Design:
    """A face being put together."""

    style: _Style
    shapes: list[str] = field(default_factory=lambda: [_part("paper")])
    lettering: list[Label | Caption] = field(default_factory=list)

    def picture(self, *shapes: str) -> None:
        """Add the middle of the card, which shrinks to make room for large indices."""
        whole = f'<g transform="translate({-_MID_X} {-_MID_Y})">{"".join(shapes)}</g>'
        self.shapes.append(_placed(whole, _MID_X, _MID_Y, 100 * self.style.picture_scale))

    def rank(self, text: str, typeface: Face, ink: str) -> None:
        style = self.style
        self.lettering.append(
            Label(text, typeface, ink, style.index_x, style.rank_top, style.rank_height, style.index_width)
        )

    def pictogram(self, shape: str) -> None:
        """Add a picture in the place of the rank."""
        self._in_corners(
            shape, self.style.rank_top + self.style.rank_height / 2, self.style.rank_height * 1.08
        )

    def sign(self, shape: str) -> None:
        self._in_corners(shape, self.style.sign_y, self.style.sign_size)

    def numeral(self, text: str, typeface: Face, ink: str, height: float, width: float) -> None:
        height, width = height * self.style.picture_scale, width * self.style.picture_scale
        self.lettering.append(Label(text, typeface, ink, _MID_X, _MID_Y - height / 2, height, width, False))

    def _in_corners(self, shape: str, y: float, size: float) -> None:
        corner = _placed(shape, self.style.index_x, y, size)
        self.shapes += [corner, _placed(corner, WIDTH, HEIGHT, turn=180)]


def card_size(height: int) -> tuple[int, int]:
    return round(height * ASPECT), height


def face(
    pack: str,
    card: str,
    height: int,
    *,
    large_index: bool = False,
    four_colour: bool = False,
    caption: str = "",
) -> pygame.Surface:
    """A card's face. Only the shapes pack prints `caption`, the translated name of a special card."""
    design = _Design(_LARGE if large_index else _STANDARD)
    suit, _, rank = card.partition("-")
    match pack:
        case "french" | "spanish" if card == "joker":
            _joker(design, pack)
        case "french":
            _french(design, suit, rank, _ink(suit, four_colour))
        case "spanish":
            _spanish(design, suit, rank)
        case "colour" if card == "wild":
            _colour_wild(design)
        case "colour":
            _colour(design, suit, rank)
        case "shapes":
            _shapes(design, suit, rank, caption.strip())
        case _:
            raise ValueError(f"no such pack: {pack!r}")
    surface = _render("".join(design.shapes), card_size(height))
    for text in design.lettering:
        text.draw(surface)
    return surface


def back(name: str, height: int) -> pygame.Surface:
    return _render(_part("paper") + _part(f"backs/{name}"), card_size(height))


def suit_sign(suit: str, size: int, *, four_colour: bool = False) -> pygame.Surface:
    """A suit's sign in its own colour, for showing on cream."""
    return _render(_placed(_sign(suit, _ink(suit, four_colour)), 50, 50), (size, size), view=(100, 100))


def _french(design: _Design, suit: str, rank: str, ink: str) -> None:
    if rank in ("J", "Q", "K") or (suit, rank) == ("spades", "A"):
        design.picture(_part(f"french/{suit}-{rank}", ink))
    else:
        _pips(design, _sign(suit, ink), rank, _part("french/ace-ring") if rank == "A" else "")
    design.rank(rank, Face.SERIF, ink)
    design.sign(_sign(suit, ink))


def _spanish(design: _Design, suit: str, rank: str) -> None:
    design.shapes.append(_part(f"spanish/frame-{suit}", _INKS[suit]))
    if int(rank) >= 10:
        design.picture(_part(f"spanish/{suit}-{rank}"))
    else:
        _pips(design, _sign(suit), f"{suit}-{rank}", _part("spanish/ace-glory") if rank == "1" else "")
    design.rank(rank, Face.SERIF, _INKS[suit])
    design.sign(_sign(suit))


def _pips(design: _Design, sign: str, layout: str, ornament: str) -> None:
    if design.style.large:  # one big sign is easier to make out than many small ones
        design.shapes.append(_placed(sign, _MID_X, _MID_Y, 124))
    else:
        design.picture(ornament, *(f'<g transform="{place}">{sign}</g>' for place in _pip_layouts()[layout]))


def _joker(design: _Design, pack: str) -> None:
    design.picture(_part(f"{pack}/joker"))
    design.pictogram(_sign("star", _JOKER_INK))
    design.sign(_sign("joker"))


def _colour(design: _Design, colour: str, rank: str) -> None:
    index_ink = "#3d2600" if colour == "yellow" else _WHITE  # white would be lost on yellow
    design.shapes.append(_part("colour/ground", _COLOURS[colour]))
    design.picture(
        _part("colour/medallion"), *(_placed(_sign(colour, _WHITE), _MID_X, y, 36) for y in (48, 302))
    )
    design.sign(_sign(colour, index_ink))
    if rank.isdigit():
        design.numeral(rank, Face.ROUND, _INKS[colour], 88, 100)
    else:
        design.picture(_placed(_part(f"colour/{rank}", _INKS[colour]), _MID_X, _MID_Y, 104))
    if rank in ("skip", "reverse"):
        design.pictogram(_part(f"colour/{rank}", index_ink))
    else:
        design.rank(rank.replace("draw", "+"), Face.ROUND, index_ink)


def _colour_wild(design: _Design) -> None:
    quarters = symbols = ""
    for turn, (x, y), colour in zip(
        (0, 90, 180, 270), ((0, -25), (25, 0), (0, 25), (-25, 0)), _COLOURS, strict=True
    ):
        quarters += _placed(_part("colour/quarter", _COLOURS[colour]), 0, 0, turn=turn)
        symbols += _placed(_sign(colour, _WHITE), x, y, 22)
    design.shapes.append(_part("colour/ground", _WILD_GROUND))
    design.picture(_part("colour/medallion"), _placed(quarters + symbols, _MID_X, _MID_Y, 186))
    design.pictogram(_placed(quarters, 0, 0, 108))
    design.sign(_part("colour/spark", _WHITE))


def _shapes(design: _Design, shape: str, rank: str, caption: str) -> None:
    style = design.style
    design.shapes.append(_part("shapes/ground", _MAROON))
    design.rank(rank or "20", Face.BOLD, _MAROON)
    if shape == "wild":
        design.picture(_part("shapes/wild", _MAROON))
        design.numeral("20", Face.BOLD, _MAROON, 32, 50)
        design.sign(_part("shapes/rosette", _MAROON))
    else:
        design.picture(_placed(_part(f"shapes/{shape}", _MAROON), _MID_X, _MID_Y, 156))
        design.sign(_sign(shape, _MAROON))
    if shape == "star":  # stars count double when hands are added up
        top = style.sign_y + style.sign_size / 2 + 5
        design.lettering.append(Label(str(2 * int(rank)), Face.BOLD, _MAROON, style.index_x, top, 15, 30))
    if caption:
        x, width = (158, 146) if style.large else (_MID_X, 120)
        design.lettering.append(Caption(caption, _MAROON, x, 54, 19, width))


def _ink(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOUR_INKS if four_colour else _INKS)[suit]


@cache
def _pip_layouts() -> dict[str, list[str]]:
    layouts: dict[str, list[str]] = json.loads((_FOLDER / "pips.json").read_text(encoding="utf-8"))
    return layouts


@cache
def _part(name: str, ink: str = "none") -> str:
    """The shapes in a file, without the root's tags (its first and last lines)."""
    lines = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8").splitlines()
    return "".join(lines[1:-1]).replace("currentColor", ink)


def _sign(suit: str, ink: str = "none") -> str:
    return _part(f"signs/{suit}", ink)


def _placed(shapes: str, x: float, y: float, size: float = 100, turn: float = 0) -> str:
    """Signs are 100 units across and centred on the origin, so `size` is also a percentage."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size / 100})">{shapes}</g>'


def _render(shapes: str, size: tuple[int, int], view: tuple[int, int] = (WIDTH, HEIGHT)) -> pygame.Surface:
    # Scaling here, because load_sized_svg keeps the aspect and so can come out a pixel short.
    width, height = size
    scaled = f'<g transform="scale({width / view[0]} {height / view[1]})">{shapes}</g>'
    document = f'<svg width="{width}" height="{height}">{scaled}</svg>'
    surface = pygame.Surface(size, pygame.SRCALPHA)  # the usual pixel order, which blits fastest
    surface.blit(pygame.image.load(io.BytesIO(document.encode()), "card.svg"))
    return surface
