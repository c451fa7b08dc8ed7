"""Write the web page's cards to assets/sheets: `python build/make_sheets.py`.

Each pack's art has one SVG file, with a symbol for each card, the back and each suit's sign. The desktop's
own code puts the cards together, on a canvas that keeps the shapes instead of painting them.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from cardart.outlines import outline
from lastcard_gui.engine.cards import JOKER, PACKS, Card
from lastcard_gui.ui.cards import cardart
from lastcard_gui.ui.cards.card_canvas import MID_X, MID_Y, Canvas, placed
from lastcard_gui.ui.cards.card_lettering import HEIGHT, WIDTH, Label

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sheets"
BACK = cardart.BACKS[0]

_WITH_JOKERS = ("french", "spanish")
_WITH_COUNTS = ("draw2", "draw3", "wild4")


class Sheet:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}  # of the shapes that symbols use, so that each is written once
        self._symbols: list[str] = []

    def add(self, name: str, draw: Callable[[], object], size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        """Add a symbol of whatever `draw` would have painted."""
        layers: list[str] = []
        use = self._use

        class ShapesCanvas(Canvas):
            def background(self, shapes: str) -> None:
                layers.append(use(shapes))

            def pip(self, sign: str, x: float, y: float, size: float, turn: float = 0) -> None:
                layers.append(placed(use(sign), round(x, 2), round(y, 2), round(size, 2), turn))

        def letter(label: Label, _surface: object, *, both_ends: bool = True) -> None:
            layers.append(shapes := use(outline(label)))
            if both_ends:
                layers.append(f'<g transform="rotate(180 {MID_X:g} {MID_Y:g})">{shapes}</g>')

        with (
            patch.object(cardart, "Canvas", ShapesCanvas),
            patch.object(cardart, "render", lambda shapes, *_sizes: layers.append(use(shapes))),
            patch.object(Label, "draw", letter),
        ):
            draw()
        self._symbols.append(
            f'<symbol id="{name}" viewBox="0 0 {size[0]} {size[1]}">{"".join(layers)}</symbol>'
        )

    def text(self) -> str:
        shared = (f'<g id="{name}">{shapes}</g>' for shapes, name in self._ids.items())
        lines = (
            '<svg xmlns="http://www.w3.org/2000/svg">',
            "<defs>",
            *shared,
            "</defs>",
            *self._symbols,
            "</svg>",
        )
        return "\n".join(lines) + "\n"

    def _use(self, shapes: str) -> str:
        return f'<use href="#{self._ids.setdefault(shapes, f"p{len(self._ids)}")}"/>'


def files() -> dict[str, str]:
    """The text of every file, by its name."""
    return {f"{art}.svg": _sheet(art) for art in sorted({pack.art for pack in PACKS.values()})}


def _sheet(art: str) -> str:
    packs = [pack for pack in PACKS.values() if pack.art == art]
    cards = [card for pack in packs for card in (*pack.cards, *pack.wilds)] + [JOKER] * (art in _WITH_JOKERS)
    sheet = Sheet()
    for card in dict.fromkeys(cards):
        for name, draw in faces(art, card):
            sheet.add(name, draw)
    sheet.add("back", partial(cardart.back, BACK, HEIGHT))
    for suit in dict.fromkeys(suit for pack in packs for suit in pack.suits):
        sheet.add(f"sign-{suit}", partial(cardart.suit_sign, suit, 100), (100, 100))
    return sheet.text()


def faces(art: str, card: Card) -> Iterator[tuple[str, Callable[[], object]]]:
    """A card's usual face, and any that some games give it instead."""
    face = partial(cardart.face, art, str(card), HEIGHT, large_index=True)  # on a phone, only a corner shows
    yield str(card), face
    if card.rank in _WITH_COUNTS:
        yield f"{card}-plain", partial(face, with_count=False)
    if card.suit == "star":
        yield f"{card}-double", partial(face, small_number=2 * int(card.rank))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, text in files().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
