"""Pictures of cards, put together from the parts in assets/cards, which build/make_cards.py draws.

Each part is drawn sharp at the size asked for, and then the card is lettered.
Positions are in card units, 250 by 350. Callers cache the finished cards.
"""

import json
from functools import cache

import pygame

from ..render.fonts import Face
from . import colour_faces
from .card_canvas import ASPECT, CARD, FOLDER, MID_X, MID_Y, Canvas, card_size, part, placed, render, sign_of
from .card_lettering import HEIGHT, Caption, Label

__all__ = ["ASPECT", "BACKS", "CORNER", "back", "card_size", "face", "miniature", "suit_sign"]

CORNER = 16 / HEIGHT
BACKS = ("crimson", "navy", "forest", "adire", "fern", "chrome", "tulip", "ankara", "fileteado", "gold")

_WHITE, _MAROON, _JOKER_INK = "#ffffff", "#741626", "#6a3585"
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
    **colour_faces.INKS,
}
_FOUR_COLOUR_INKS = _INKS | {"diamonds": "#1560c4", "clubs": "#14783a"}
# How far each pack's pictures shrink to clear large indices.
_BESIDE_LARGE_INDEX = {"french": 0.76, "spanish": 0.76, "colour": 0.92, "shapes": 0.9}


def face(
    pack: str,
    card: str,
    height: int,
    *,
    large_index: bool = False,
    four_colour: bool = False,
    caption: str = "",
    with_count: bool = True,
    small_number: int | None = None,
) -> pygame.Surface:
    """A card's face. Only the shapes and colour packs print `caption`, which says what the card does.

    Without `with_count`, a colour card leaves off its +2, +3 or +4. A shape prints `small_number`, its worth.
    """
    canvas = Canvas(height, large_index, _BESIDE_LARGE_INDEX.get(pack, 1) if large_index else 1)
    suit, _, rank = card.partition("-")
    match pack:
        case "french" | "spanish" if card == "joker":
            _joker(canvas, pack)
        case "french":
            _french(canvas, suit, rank, _ink(suit, four_colour))
        case "spanish":
            _spanish(canvas, suit, rank)
        case "colour":
            colour_faces.draw(canvas, card, caption.strip(), with_count)
        case "shapes":
            _shapes(canvas, suit, rank, caption.strip(), small_number)
        case _:
            raise ValueError(f"no such pack: {pack!r}")
    return canvas.surface


def miniature(card: str, height: int, *, four_colour: bool = False) -> pygame.Surface:
    """Draw a small face that is all index. A joker standing for a card has a star at its foot."""
    canvas = Canvas(height, False, 1)
    canvas.background(part("paper"))
    suit, _, rank = card.removeprefix("joker=").partition("-")
    if card.startswith("joker="):
        canvas.background(
            f'<path d="M2 276 H248 V334 Q248 348 234 348 H16 Q2 348 2 334 Z" fill="{_JOKER_INK}"/>'
        )
        canvas.pip(sign_of("star", _WHITE), 72, 312, 66)
    # The paper's own edge is too fine to separate cards this small.
    canvas.background(
        '<rect x="3" y="3" width="244" height="344" rx="16" fill="none" stroke="#8d8573" stroke-width="6"/>'
    )
    ink = _ink(suit, four_colour) if rank else _JOKER_INK if suit == "joker" else _MAROON
    if suit == "joker":
        canvas.pip(sign_of("star", ink), 72, 84, 116)
    else:
        Label(rank or "20", Face.SERIF, ink, 72, 26, 112, 116).draw(canvas.surface, both_ends=False)
    sign = part("shapes/rosette", ink) if suit == "wild" else sign_of(suit, ink)
    canvas.pip(sign, 72, 208, 108)
    if not card.startswith("joker="):
        # Only the top card of a row shows its far corner, where it would otherwise be blank.
        canvas.pip(sign, 196, 290, 64)
    return canvas.surface


def back(name: str, height: int) -> pygame.Surface:
    return render(part(f"backs/{name}"), card_size(height), CARD)


def suit_sign(suit: str, size: int, *, four_colour: bool = False) -> pygame.Surface:
    """A suit's sign in its own colour, for showing on cream."""
    return render(placed(sign_of(suit, _ink(suit, four_colour)), 50, 50), (size, size), (100, 100))


def _french(canvas: Canvas, suit: str, rank: str, ink: str) -> None:
    canvas.background(part("paper"))
    if rank in ("J", "Q", "K") or (suit, rank) == ("spades", "A"):
        canvas.picture(part(f"french/{suit}-{rank}", ink))
    else:
        _pips(canvas, sign_of(suit, ink), rank, part("french/ace-ring") if rank == "A" else "")
    canvas.rank(rank, Face.SERIF, ink)
    canvas.suit(sign_of(suit, ink))


def _spanish(canvas: Canvas, suit: str, rank: str) -> None:
    canvas.background(part("paper") + part(f"spanish/frame-{suit}", _INKS[suit]))
    if int(rank) >= 10:
        canvas.picture(part(f"spanish/{suit}-{rank}"))
    else:
        _pips(canvas, sign_of(suit), f"{suit}-{rank}", part("spanish/ace-glory") if rank == "1" else "")
    canvas.rank(rank, Face.SERIF, _INKS[suit])
    canvas.suit(sign_of(suit))


def _pips(canvas: Canvas, sign: str, layout: str, ornament: str) -> None:
    if canvas.large:  # one big sign is easier to make out than many small ones
        canvas.pip(sign, MID_X, MID_Y, 124)
        return
    if ornament:
        canvas.picture(ornament)
    for x, y, size, turn in _pip_layouts()[layout]:
        canvas.pip(sign, x, y, size, turn)


def _joker(canvas: Canvas, pack: str) -> None:
    canvas.background(part("paper"))
    canvas.picture(part(f"{pack}/joker"))
    canvas.pictogram(sign_of("star", _JOKER_INK))
    canvas.suit(sign_of("joker"))


def _shapes(canvas: Canvas, shape: str, rank: str, caption: str, small_number: int | None) -> None:
    index = canvas.index
    canvas.background(part("shapes/ground", _MAROON))
    canvas.rank(rank or "20", Face.BOLD, _MAROON)
    if shape == "wild":
        canvas.picture(part("shapes/wild", _MAROON))
        canvas.numeral("20", Face.BOLD, _MAROON, 31)
        canvas.suit(part("shapes/rosette", _MAROON))
    else:
        canvas.emblem(part(f"shapes/{shape}", _MAROON), 162)
        canvas.suit(sign_of(shape, _MAROON))
    if small_number is not None:
        top = index.sign_y + index.sign_size / 2 + 5
        Label(str(small_number), Face.BOLD, _MAROON, index.x, top, 15, 30).draw(canvas.surface)
    if caption:
        x, width = (160, 140) if canvas.large else (MID_X, 118)
        Caption(caption, _MAROON, x, 52, 19, width).draw(canvas.surface)


def _ink(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOUR_INKS if four_colour else _INKS)[suit]


@cache
def _pip_layouts() -> dict[str, list[list[float]]]:
    layouts: dict[str, list[list[float]]] = json.loads((FOLDER / "pips.json").read_text(encoding="utf-8"))
    return layouts
