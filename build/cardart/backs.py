"""The card backs. Each has one bold motif, which still reads on an opponent's small cards."""

from collections.abc import Callable

from cardart.palette import GOLD, PALE_GOLD, PAPER
from cardart.svg import (
    around,
    at,
    beads,
    blank,
    both_sides,
    card,
    centred,
    coordinates,
    disc,
    dots,
    hoop,
    line,
    lozenge,
    panel,
    path,
    polar,
    polygon,
    scallops,
    star,
)

BORDER = 11
FIELD_X, FIELD_Y = 100, 150  # half the size of the patterned field inside the frame
INDIGO, STARCH, WASHED = "#1b2a63", "#dfe8f7", "#7f9fd6"
TILE = 52


def frame(ground: str, trim: str) -> str:
    return blank(ground, BORDER) + panel(BORDER + 6, "none", trim, 2)


def four_corners(*shapes: str) -> str:
    return around(2, both_sides(*shapes))


def _rosette(radius: float, petals: int, ground: str, trim: str) -> str:
    petal = line("M0 -14C-17 -30 -9 -46 0 -53C9 -46 17 -30 0 -14", trim, 1.3)
    return at(
        0,
        0,
        path(scallops(24, 68, 78), trim),
        disc(0, 0, 65, ground),
        beads(36, 60, trim, 2.6),
        around(petals, petal),
        path(star(8, 22, 11), PAPER),
        disc(0, 0, 6, ground),
        scale=radius / 70,
    )


def _crimson() -> str:
    """A trellis of lozenges under an engine-turned rosette."""
    ground, deep = "#a51c30", "#7a1024"
    cells = [(x, y) for x in range(-80, 81, 40) for y in range(-125, 126, 50)]
    knots = [(x, y) for x in range(-60, 61, 40) for y in range(-100, 101, 50)]
    trellis = "".join(lozenge(x, y, 20, 25) for x, y in cells)
    petals = (
        at(0, 0, path("M0 -9Q-8 -26 0 -37Q8 -26 0 -9Z", PALE_GOLD), turn=turn) for turn in (-15, -45, -75)
    )
    fan = path("M0 0H-50A50 50 0 0 1 0 -50Z", deep) + line("M-50 0A50 50 0 0 1 0 -50", PALE_GOLD, 2)
    return frame(ground, PALE_GOLD) + centred(
        path(trellis, deep),
        line(trellis, "#e2836f", 1.1),
        path("".join(star(4, 9, 3, x, y) for x, y in cells), PALE_GOLD),
        dots(knots, PALE_GOLD, 4),
        four_corners(at(FIELD_X + 6, FIELD_Y + 6, fan, at(-3, -3, *petals))),
        _rosette(74, 16, deep, PALE_GOLD),
    )


def _to_field_edge(degrees: float) -> tuple[float, float]:
    x, y = polar(1, degrees)
    reach = 1 / max(abs(x) / FIELD_X, abs(y) / FIELD_Y)
    return x * reach, y * reach


def _navy() -> str:
    """A compass rose in a sunburst, between two moons."""
    ground, glow = "#14234b", "#26417f"
    rays = "".join(
        polygon((0, 0), _to_field_edge(turn - 2.5), _to_field_edge(turn + 2.5)) for turn in range(0, 360, 10)
    )
    stars = path(star(4, 12, 3.5, 80, 130) + star(4, 7, 2.2, 48, 112) + star(4, 7, 2.2, 82, 84), PALE_GOLD)
    moon = at(
        0,
        -118,
        disc(0, 0, 22, ground),
        hoop(22, GOLD, 1.5),
        path("M-14 -6A15 15 0 1 0 14 -6A15 15 0 0 1 -14 -6Z", PALE_GOLD),
        path(star(4, 7, 2, 0, -8), PAPER),
    )

    def needle(length: float) -> str:
        return path(f"M0 0V{-length}L12 -14Z", GOLD) + path(f"M0 0V{-length}L-12 -14Z", PAPER)

    return frame(ground, GOLD) + centred(
        path(rays, glow),
        four_corners(stars),
        around(2, moon),
        disc(0, 0, 74, ground),
        hoop(74, GOLD, 2.5),
        beads(48, 66, PALE_GOLD, 2.4),
        hoop(58, GOLD, 1.2),
        path(star(16, 52, 28), glow),
        around(4, needle(56), start=45),
        around(4, needle(90)),
        disc(0, 0, 10, ground),
        disc(0, 0, 5, GOLD),
    )


def _leaf(x: float, y: float, turn: float, fill: str, scale: float = 1) -> str:
    return at(x, y, path("M0 0Q-12 -16 0 -32Q12 -16 0 0Z", fill), turn=turn, scale=scale)


def _forest() -> str:
    """Vines that curl out from a flower."""
    ground, moss, fern = "#124631", "#2f7d53", "#7fbd85"
    vine = line(
        "M0 -60C4 -110 34 -146 68 -138C98 -130 96 -90 70 -88C52 -87 48 -110 64 -113"
        "M56 -30C84 -34 96 -50 90 -72",
        GOLD,
        2.2,
    )
    shaded = ((8, -92, 52), (20, -116, -22), (84, -128, 38), (40, -52, 30), (74, -34, 110), (74, -36, -6))
    lit = ((16, -108, 78), (38, -132, -50), (22, -66, 22), (86, -50, -38), (66, -14, 82))
    return frame(ground, GOLD) + centred(
        four_corners(
            *(_leaf(x, y, turn, moss, 0.9) for x, y, turn in shaded),
            *(_leaf(x, y, turn, fern, 0.75) for x, y, turn in lit),
            vine,
            at(68, -112, path(scallops(6, 7, 15), PAPER), disc(0, 0, 3.5, GOLD)),
            dots([(46, -84), (54, -76), (62, -70), (94, -8)], PALE_GOLD, 4),
        ),
        around(2, _leaf(0, -118, 0, PALE_GOLD)),
        disc(0, 0, 58, ground),
        hoop(58, GOLD, 2.5),
        beads(32, 52, fern, 2.2),
        around(8, _leaf(0, -10, 0, moss, 1.2), start=22.5),
        around(8, _leaf(0, -8, 0, PALE_GOLD, 1.2)),
        disc(0, 0, 13, ground),
        disc(0, 0, 8, GOLD),
    )


def _tied_rings() -> str:
    return hoop(20, STARCH, 2.4) + beads(12, 14, STARCH, 2.8) + hoop(8, WASHED, 2.4) + disc(0, 0, 3, STARCH)


def _combed_waves() -> str:
    def zigzag(y: int) -> str:
        return "M" + coordinates(*((x, y + (3 if x % 14 else -3)) for x in range(-21, 22, 7)))

    return line("".join(map(zigzag, (-17, 0, 17))), STARCH, 2.2) + line(
        "".join(map(zigzag, (-9, 8))), WASHED, 1.6
    )


def _cassava_leaves() -> str:
    return around(4, _leaf(0, -2, 0, STARCH, 0.85), start=45) + beads(4, 17, WASHED, 5.5)


def _seeds() -> str:
    return (
        line(lozenge(0, 0, 21, 21), STARCH, 2.2)
        + path(lozenge(0, 0, 12, 12), WASHED)
        + disc(0, 0, 4, INDIGO)
        + dots([polar(24, turn) for turn in range(45, 360, 90)], STARCH, 5)
    )


def _adire() -> str:
    """Squares of starch-resist motifs, as on Yoruba indigo cloth, the same either way up."""
    motifs: tuple[Callable[[], str], ...] = (_tied_rings, _combed_waves, _cassava_leaves, _seeds)
    plan = ((0, 1, 2, 3), (2, 3, 0, 1), (1, 2, 3, 0))
    tiles = (
        at((column - 1.5) * TILE, (row - 2.5) * TILE, motifs[motif]())
        for row, choices in enumerate(plan)
        for column, motif in enumerate(choices)
        if row < 2 or column in (0, 3)  # the sun takes the four middle squares
    )
    seams = "".join(f"M{n * TILE} {-3 * TILE}v{6 * TILE}" for n in range(-2, 3)) + "".join(
        f"M{-2 * TILE} {n * TILE}h{4 * TILE}" for n in range(-3, 4)
    )
    sun = (
        disc(0, 0, 50, INDIGO) + hoop(47, STARCH, 3) + path(star(18, 42, 27), STARCH) + disc(0, 0, 25, INDIGO)
    )
    sun += around(4, disc(42, 42, 4.5, STARCH))
    return blank(INDIGO, BORDER) + centred(line(seams, WASHED, 1.6), around(2, *tiles), sun, _tied_rings())


def drawings() -> dict[str, str]:
    designs = {"crimson": _crimson, "navy": _navy, "forest": _forest, "adire": _adire}
    return {f"backs/{name}": card(design()) for name, design in designs.items()}
