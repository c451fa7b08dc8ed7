"""The shapes pack: one bold maroon shape on cream."""

from cardart.palette import INK, PAPER
from cardart.svg import (
    around,
    at,
    beads,
    blank,
    card,
    centred,
    disc,
    hoop,
    line,
    panel,
    path,
    polar,
    scallops,
    sign,
    star,
    symmetric,
)

CREAM = "#fbf1da"
OUTLINES = {
    "circle": "M0 -45A45 45 0 0 1 0 45A45 45 0 0 1 0 -45Z",
    "triangle": "M0 -46L48 40H-48Z",
    "cross": symmetric("M0 -46L16 -46L16 -16L46 -16L46 16L16 16L16 46"),
    "square": "M-40 -40H40V40H-40Z",
    "star": star(5, 51, 22, 0, 4),
}


def _ground() -> str:
    return card(blank(CREAM), panel(5.5, "none", INK, 1.3))


def _emblem(outline: str) -> str:
    """The shape inside a keyline, made by overlaying strokes so that the gap is even all round."""
    return sign(at(0, 0, line(outline, INK, 12), line(outline, CREAM, 8.5), path(outline, INK), scale=0.86))


def _wild() -> str:
    """A rosette of all five shapes. Its middle is left clear for the number."""
    shapes = (
        at(*polar(55, 72 * place), path(outline, PAPER), scale=0.29)
        for place, outline in enumerate(reversed(OUTLINES.values()))
    )
    rim = hoop(76, PAPER, 1.3) + beads(20, 83, PAPER, 2.6)
    return card(centred(path(scallops(20, 86, 98), INK), rim, disc(0, 0, 34, PAPER), *shapes))


def drawings() -> dict[str, str]:
    return {
        **{f"signs/{shape}": sign(path(outline, INK)) for shape, outline in OUTLINES.items()},
        **{f"shapes/{shape}": _emblem(outline) for shape, outline in OUTLINES.items()},
        "shapes/ground": _ground(),
        "shapes/wild": _wild(),
        "shapes/rosette": sign(around(5, path("M0 -5C-30 -26 -14 -44 0 -52C14 -44 30 -26 0 -5Z", INK))),
    }
