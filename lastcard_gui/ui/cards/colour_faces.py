"""The faces of the two colour packs."""

import pygame

from ..render.fonts import Face
from .card_canvas import MID_X, MID_Y, Canvas, part, placed, sign_of
from .card_lettering import HEIGHT, WIDTH, Caption, Label

_GROUNDS = {"red": "#dc2f36", "yellow": "#f8bd1c", "purple": "#7b35b5", "blue": "#1479d6"}
# The same colours, dark enough to read on cream.
INKS = {"red": "#c4212b", "yellow": "#b87400", "purple": "#6a28a3", "blue": "#0f66bd"}
_WHITE, _WILD_GROUND = "#ffffff", "#23212e"
_UNDERLINED = ("6", "9")  # upside down, each would read as the other


def draw(canvas: Canvas, card: str, caption: str, with_count: bool) -> None:
    colour, _, rank = card.rpartition("-")
    canvas.background(_ground(colour))
    if colour:
        canvas.picture(part("colour/medallion"))
        if rank.isdigit():
            canvas.numeral(rank, Face.ROUND, INKS[colour], 92, underlined=rank in _UNDERLINED)
        else:
            canvas.emblem(part(f"colour/{rank}", INKS[colour]), 106)
    elif rank == "wild":
        canvas.picture(part("colour/medallion"))
        canvas.emblem(_quarters() + _symbols(distance=25, size=22), 186)
    else:
        _wild_four(canvas, with_count)

    ink = _index_ink(colour)
    if text := _index_text(rank, with_count):
        canvas.rank(text, Face.ROUND, ink, underlined=rank in _UNDERLINED)
    else:
        canvas.pictogram(_index_picture(rank, ink))
    canvas.suit(_under_index(colour, rank))
    if caption:
        _caption(canvas, caption)


def miniature(card: str, height: int, *, with_count: bool = True) -> pygame.Surface:
    """Draw a small face that is all index."""
    colour, _, rank = card.rpartition("-")
    canvas, ink = Canvas(height, False, 1), _index_ink(colour)
    canvas.background(_ground(colour))
    if text := _index_text(rank, with_count):
        label = Label(text, Face.ROUND, ink, 76, 28, 100, 116, underlined=rank in _UNDERLINED)
        label.draw(canvas.surface, both_ends=False)
    else:
        canvas.pip(_index_picture(rank, ink), 76, 84, 116)
    canvas.pip(_under_index(colour, rank), 76, 224, 100)
    return canvas.surface


def _wild_four(canvas: Canvas, with_count: bool) -> None:
    """A star with a point in each colour."""
    points = "".join(
        placed(part("colour/point", ground), 0, 0, turn=90 * place)
        for place, ground in enumerate(_GROUNDS.values())
    )
    star = part("colour/star-rim") + points + _symbols(distance=27.5, size=11.5) + part("colour/star-heart")
    canvas.picture(part("colour/rays") + placed(star, MID_X, MID_Y, 208))
    if with_count:
        canvas.numeral("+4", Face.ROUND, _WILD_GROUND, 36)
    else:
        canvas.emblem(part("colour/spark", _WILD_GROUND), 60)


def _caption(canvas: Canvas, caption: str) -> None:
    left, right = canvas.index.x + canvas.index.width / 2 + 10, WIDTH - 14
    plate = (
        f'<rect x="{left}" y="14" width="{right - left}" height="58" rx="10" fill="{_WILD_GROUND}" '
        f'stroke="{_WHITE}" stroke-width="2"/>'
    )
    canvas.background(plate + placed(plate, WIDTH, HEIGHT, turn=180))
    Caption(caption, _WHITE, (left + right) / 2, 42, 16, right - left - 16).draw(canvas.surface)


def _ground(colour: str) -> str:
    return part("colour/ground", _GROUNDS.get(colour, _WILD_GROUND))


def _index_ink(colour: str) -> str:
    return "#3d2600" if colour == "yellow" else _WHITE  # white would be lost on yellow


def _index_text(rank: str, with_count: bool) -> str:
    """It is empty for a card that has a picture in its corner."""
    if rank.isdigit():
        return rank
    return f"+{rank[-1]}" if with_count and rank[-1].isdigit() else ""


def _index_picture(rank: str, ink: str) -> str:
    if rank == "wild":
        return placed(_quarters(), 0, 0, 108)
    name = {"wild4": "spark", "draw2": "draw2-corner", "draw3": "draw3-corner"}.get(rank, rank)
    return part(f"colour/{name}", ink)


def _under_index(colour: str, rank: str) -> str:
    if colour:
        return sign_of(colour, _index_ink(colour))
    return part("colour/spark", _WHITE) if rank == "wild" else placed(_quarters(), 0, 0, 108)


def _quarters() -> str:
    return "".join(
        placed(part("colour/quarter", ground), 0, 0, turn=90 * place)
        for place, ground in enumerate(_GROUNDS.values())
    )


def _symbols(distance: float, size: float) -> str:
    """Each colour's symbol, clockwise from the top."""
    centres = (pygame.Vector2(0, -distance).rotate(90 * place) for place in range(len(_GROUNDS)))
    return "".join(
        placed(sign_of(colour, _WHITE), centre.x, centre.y, size)
        for colour, centre in zip(_GROUNDS, centres, strict=True)
    )
