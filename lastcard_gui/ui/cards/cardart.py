"""Pictures of cards, put together from the parts in assets/cards, which build/make_cards.py draws.

Each part is drawn sharp at the size asked for, and then the card is lettered.
Positions are in card units, 250 by 350. Callers cache the finished cards.
"""

import io
import json
from functools import cache, lru_cache

import pygame

from ...storage.folders import ASSETS
from ..render.fonts import Face
from .card_lettering import HEIGHT, LARGE_INDEX, STANDARD_INDEX, WIDTH, Caption, Label

ASPECT = WIDTH / HEIGHT
CORNER = 16 / HEIGHT
BACKS = ("crimson", "navy", "forest", "adire")

_FOLDER = ASSETS / "cards"
_CARD = WIDTH, HEIGHT
_MID_X, _MID_Y = WIDTH / 2, HEIGHT / 2
_PIP_BOX = 130  # room for a sign of 100 units to be turned, as a sword is to stand upright
_WHITE, _MAROON, _JOKER_INK, _WILD_GROUND = "#ffffff", "#741626", "#6a3585", "#23212e"
_COLOURS = {"red": "#dc2f36", "yellow": "#f8bd1c", "purple": "#7b35b5", "blue": "#1479d6"}
# The same colours, dark enough to read on cream.
_DEEP_COLOURS = {"red": "#c4212b", "yellow": "#b87400", "purple": "#6a28a3", "blue": "#0f66bd"}
_INKS = {
    "clubs": "#1b1b26",
    "diamonds": "#c81e2b",
    "hearts": "#c81e2b",
    "spades": "#1b1b26",
    "oros": "#8a5606",
    "copas": "#b51e29",
    "espadas": "#1f4e99",
    "bastos": "#1f6a3b",
    **dict.fromkeys(("circle", "triangle", "cross", "square", "star"), _MAROON),
    **_DEEP_COLOURS,
}
_FOUR_COLOUR_INKS = _INKS | {"diamonds": "#1560c4", "clubs": "#14783a"}
# How far each pack's pictures shrink to clear large indices.
_BESIDE_LARGE_INDEX = {"french": 0.76, "spanish": 0.76, "colour": 0.92, "shapes": 0.9}


class _Canvas:
    """A face being put together."""

    def __init__(self, height: int, large: bool, picture_scale: float) -> None:
        self.surface = pygame.Surface(card_size(height), pygame.SRCALPHA)
        self.large = large
        self.index = LARGE_INDEX if large else STANDARD_INDEX
        self._picture_scale = picture_scale

    def background(self, shapes: str) -> None:
        self.surface.blit(_render_part(shapes, self.surface.size, _CARD))

    def picture(self, shapes: str) -> None:
        """Add the middle of the card, which shrinks to make room for large indices."""
        self.background(_placed(_placed(shapes, -_MID_X, -_MID_Y), _MID_X, _MID_Y, 100 * self._picture_scale))

    def emblem(self, sign: str, size: float) -> None:
        self.pip(sign, _MID_X, _MID_Y, size * self._picture_scale)

    def pip(self, sign: str, x: float, y: float, size: float, turn: float = 0) -> None:
        unit = self.surface.height / HEIGHT
        side = max(1, round(size * unit * _PIP_BOX / 100))
        centred = _placed(sign, _PIP_BOX / 2, _PIP_BOX / 2, turn=turn)
        image = _render_part(centred, (side, side), (_PIP_BOX, _PIP_BOX))
        self.surface.blit(image, (round(x * unit - side / 2), round(y * unit - side / 2)))

    def numeral(
        self, text: str, typeface: Face, ink: str, height: float, *, underlined: bool = False
    ) -> None:
        """Add a number in the middle of the picture."""
        height *= self._picture_scale
        label = Label(text, typeface, ink, _MID_X, _MID_Y - height / 2, height, 1.6 * height, underlined)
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
    canvas = _Canvas(height, large_index, _BESIDE_LARGE_INDEX.get(pack, 1) if large_index else 1)
    suit, _, rank = card.partition("-")
    match pack:
        case "french" | "spanish" if card == "joker":
            _joker(canvas, pack)
        case "french":
            _french(canvas, suit, rank, _ink(suit, four_colour))
        case "spanish":
            _spanish(canvas, suit, rank)
        case "colour" if card in ("wild", "wild4"):
            _colour_wild(canvas, card)
        case "colour":
            _colour(canvas, suit, rank)
        case "shapes":
            _shapes(canvas, suit, rank, caption.strip())
        case _:
            raise ValueError(f"no such pack: {pack!r}")
    return canvas.surface


def miniature(card: str, height: int, *, four_colour: bool = False) -> pygame.Surface:
    """Draw a small face that is all index. A joker standing for a card has a star at its foot."""
    canvas = _Canvas(height, False, 1)
    canvas.background(_part("paper"))
    suit, _, rank = card.removeprefix("joker=").partition("-")
    if card.startswith("joker="):
        canvas.background(
            f'<path d="M2 276 H248 V334 Q248 348 234 348 H16 Q2 348 2 334 Z" fill="{_JOKER_INK}"/>'
        )
        canvas.pip(_sign("star", _WHITE), 72, 312, 66)
    # The paper's own edge is too fine to separate cards this small.
    canvas.background(
        '<rect x="3" y="3" width="244" height="344" rx="16" fill="none" stroke="#8d8573" stroke-width="6"/>'
    )
    ink = _ink(suit, four_colour) if rank else _JOKER_INK if suit == "joker" else _MAROON
    if suit == "joker":
        canvas.pip(_sign("star", ink), 72, 84, 116)
    else:
        Label(rank or "20", Face.SERIF, ink, 72, 26, 112, 116).draw(canvas.surface, both_ends=False)
    canvas.pip(_part("shapes/rosette", ink) if suit == "wild" else _sign(suit, ink), 72, 208, 108)
    return canvas.surface


def back(name: str, height: int) -> pygame.Surface:
    return _render(_part(f"backs/{name}"), card_size(height), _CARD)


def suit_sign(suit: str, size: int, *, four_colour: bool = False) -> pygame.Surface:
    """A suit's sign in its own colour, for showing on cream."""
    return _render(_placed(_sign(suit, _ink(suit, four_colour)), 50, 50), (size, size), (100, 100))


def _french(canvas: _Canvas, suit: str, rank: str, ink: str) -> None:
    canvas.background(_part("paper"))
    if rank in ("J", "Q", "K") or (suit, rank) == ("spades", "A"):
        canvas.picture(_part(f"french/{suit}-{rank}", ink))
    else:
        _pips(canvas, _sign(suit, ink), rank, _part("french/ace-ring") if rank == "A" else "")
    canvas.rank(rank, Face.SERIF, ink)
    canvas.suit(_sign(suit, ink))


def _spanish(canvas: _Canvas, suit: str, rank: str) -> None:
    canvas.background(_part("paper") + _part(f"spanish/frame-{suit}", _INKS[suit]))
    if int(rank) >= 10:
        canvas.picture(_part(f"spanish/{suit}-{rank}"))
    else:
        _pips(canvas, _sign(suit), f"{suit}-{rank}", _part("spanish/ace-glory") if rank == "1" else "")
    canvas.rank(rank, Face.SERIF, _INKS[suit])
    canvas.suit(_sign(suit))


def _pips(canvas: _Canvas, sign: str, layout: str, ornament: str) -> None:
    if canvas.large:  # one big sign is easier to make out than many small ones
        canvas.pip(sign, _MID_X, _MID_Y, 124)
        return
    if ornament:
        canvas.picture(ornament)
    for x, y, size, turn in _pip_layouts()[layout]:
        canvas.pip(sign, x, y, size, turn)


def _joker(canvas: _Canvas, pack: str) -> None:
    canvas.background(_part("paper"))
    canvas.picture(_part(f"{pack}/joker"))
    canvas.pictogram(_sign("star", _JOKER_INK))
    canvas.suit(_sign("joker"))


def _colour(canvas: _Canvas, colour: str, rank: str) -> None:
    index_ink = "#3d2600" if colour == "yellow" else _WHITE  # white would be lost on yellow
    canvas.background(_part("colour/ground", _COLOURS[colour]))
    canvas.picture(_part("colour/medallion"))
    canvas.suit(_sign(colour, index_ink))
    underlined = rank in ("6", "9")  # upside down, each would read as the other
    if rank.isdigit():
        canvas.numeral(rank, Face.ROUND, _INKS[colour], 92, underlined=underlined)
    else:
        canvas.emblem(_part(f"colour/{rank}", _INKS[colour]), 106)
    if rank in ("skip", "reverse"):
        canvas.pictogram(_part(f"colour/{rank}", index_ink))
    else:
        canvas.rank(rank.replace("draw", "+"), Face.ROUND, index_ink, underlined=underlined)


def _colour_wild(canvas: _Canvas, card: str) -> None:
    quarters = symbols = ""
    for place, (colour, ink) in enumerate(_COLOURS.items()):
        quarters += _placed(_part("colour/quarter", ink), 0, 0, turn=90 * place)
        x, y = pygame.Vector2(0, -25).rotate(90 * place)
        symbols += _placed(_sign(colour, _WHITE), x, y, 22)
    canvas.background(_part("colour/ground", _WILD_GROUND))
    canvas.picture(_part("colour/medallion"))
    if card == "wild":
        canvas.emblem(quarters + symbols, 186)
        canvas.pictogram(_placed(quarters, 0, 0, 108))
        canvas.suit(_part("colour/spark", _WHITE))
    else:
        canvas.emblem(quarters + _placed(_part("colour/spark", _WILD_GROUND), 0, 0, 100, 45), 186)
        canvas.numeral("+4", Face.ROUND, _WHITE, 40)
        canvas.rank("+4", Face.ROUND, _WHITE)
        canvas.suit(_placed(quarters, 0, 0, 108))


def _shapes(canvas: _Canvas, shape: str, rank: str, caption: str) -> None:
    index = canvas.index
    canvas.background(_part("shapes/ground", _MAROON))
    canvas.rank(rank or "20", Face.BOLD, _MAROON)
    if shape == "wild":
        canvas.picture(_part("shapes/wild", _MAROON))
        canvas.numeral("20", Face.BOLD, _MAROON, 31)
        canvas.suit(_part("shapes/rosette", _MAROON))
    else:
        canvas.emblem(_part(f"shapes/{shape}", _MAROON), 162)
        canvas.suit(_sign(shape, _MAROON))
    if shape == "star":  # stars count double when hands are added up
        top = index.sign_y + index.sign_size / 2 + 5
        Label(str(2 * int(rank)), Face.BOLD, _MAROON, index.x, top, 15, 30).draw(canvas.surface)
    if caption:
        x, width = (160, 140) if canvas.large else (_MID_X, 118)
        Caption(caption, _MAROON, x, 52, 19, width).draw(canvas.surface)


def _ink(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOUR_INKS if four_colour else _INKS)[suit]


@cache
def _pip_layouts() -> dict[str, list[list[float]]]:
    layouts: dict[str, list[list[float]]] = json.loads((_FOLDER / "pips.json").read_text(encoding="utf-8"))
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


def _render(shapes: str, size: tuple[int, int], view: tuple[int, int]) -> pygame.Surface:
    # Scaling here, because load_sized_svg keeps the aspect and so can come out a pixel short.
    width, height = size
    scaled = f'<g transform="scale({width / view[0]} {height / view[1]})">{shapes}</g>'
    document = f'<svg width="{width}" height="{height}">{scaled}</svg>'
    drawn = pygame.image.load(io.BytesIO(document.encode()), "card.svg")
    # Swapping to the usual pixel order makes every later blit several times faster.
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), size, "BGRA")


# Neighbouring cards share their ground and signs. These surfaces are only ever copied from, never handed out.
_render_part = lru_cache(maxsize=8)(_render)
