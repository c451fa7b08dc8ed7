"""Write the card art to assets/cards: `python build/make_cards.py`.

The files are parts (paper, suit signs, figures, backs) which lastcard_gui.ui.cards.cardart puts together and
letters at run time. A part coloured `currentColor` takes the ink of the card it is used on.
"""

from pathlib import Path

from cardart import backs, colour, french, pips, prize_backs, shapes, spanish
from cardart.svg import blank, card
from generated import write_drawings

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "cards"


def files() -> dict[str, str]:
    """The text of every file, by its path inside the folder."""
    drawings = {"paper": card(blank())}
    for module in (backs, prize_backs, colour, french, shapes, spanish):
        drawings |= module.drawings()
    return {f"{name}.svg": text for name, text in drawings.items()} | {"pips.json": pips.as_json()}


if __name__ == "__main__":
    write_drawings(FOLDER, files())
