"""An Amsterdam brown café: a carpet on the table, with bitterballen, coffee, tulips and cheese."""

import numpy as np

from cardart.svg import around, at, beads, disc, dots, hoop, line, lozenge, path, polar, star
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import CRUST, SATIN, Finish, Overlay, far_prop, near_prop
from placeart.tableware import CHINA, cup, glass, glass_rim, plate, slab, specks

_MADDER, _WINE, _INDIGO, _OCHRE, _WOOL = "#6a2420", "#4a1719", "#232842", "#a8743c", "#bfa67c"
_DELFT = "#27479a"
_REPEAT, _KNOT = 200, 2.5


def _knotted(sheet: Sheet, pattern: Field) -> Field:
    """A pattern as a carpet shows it: in square knots, whose wool frays into the next."""
    rows, columns = (
        (((along + 0.4 * sheet.noise(0.5)) // _KNOT + 0.5) * _KNOT * sheet.detail).astype(int)[..., 0] % count
        for along, count in zip((sheet.y, sheet.x), sheet.shape, strict=True)
    )
    return np.asarray(sheet.blur(pattern[rows, columns], 0.4) * (1 + 0.055 * sheet.noise(0.55)))


def carpet() -> materials.Top:
    sheet = Sheet(2 * _REPEAT, 2 * _REPEAT, 2)
    hook = line("M0 -44V-60M-9 -52V-60H9V-52", _OCHRE, 3)
    medallion = (
        path(star(8, 50, 41), _INDIGO)
        + line(star(8, 50, 41), _OCHRE, 2.5)
        + around(4, hook)
        + path(star(8, 33, 23), _MADDER)
        + around(4, path(lozenge(0, -17, 6, 10), _WOOL))
        + around(4, path(lozenge(0, -19, 4, 6), _OCHRE), start=45)
        + path(lozenge(0, 0, 5, 5), _INDIGO)
    )
    sprig = path(lozenge(0, 0, 24, 24), _WINE) + around(4, path(lozenge(0, -10, 5, 8), _OCHRE))
    sprig += around(4, path("M0 -26L7 -38L0 -35L-7 -38Z", _INDIGO))
    trellis = line(lozenge(0, 0, 100, 100), _WINE, 7) + around(4, path(star(4, 10, 4, 50, 50), _OCHRE))
    spots = [(x, y) for x in range(0, 401, 100) for y in range(0, 401, 100)]
    motifs = [at(x, y, trellis, medallion) for x, y in spots if x % 200 == y % 200 == 0]
    motifs += [at(x, y, sprig, scale=1.25) for x, y in spots if x % 200 == y % 200 == 100]
    faded = blend(_MADDER, sheet.painted(_MADDER, "".join(motifs)), 0.4)
    return materials.Top(sheet, _knotted(sheet, faded) * (1 + 0.022 * sheet.noise(60, 2.5)))


def light() -> Field:
    """Daylight through a leaded window."""
    sheet = materials.window()
    panes = "".join(at(x * 84, y * 112, slab(74, 102, 2, "#ffffff")) for x in range(3) for y in range(5))
    sun = sheet.mask(at(1010, 90, panes, turn=22), 5) * materials.near_edges(sheet)
    return blend(materials.lamplight(sheet, "#b4a098") * 0.9, "#fffaf0", 0.8 * sun)


def edge() -> Overlay:
    art, sheet = Edge(26), cell()
    boards = materials.jointed(sheet, materials.wood(sheet, 4, "#1c120c", "#38261a", "#4c3622"), 4, 0.7)
    sand = step(sheet.noise(0.5), 1.4, 2.6) * step(sheet.clouds(24, 3), -1, 2)
    art.floor(blend(boards, "#a08a62", 0.5 * sand))
    along, across = np.abs(art.along % 50 - 25), np.abs(art.depth - 25)
    border = blend(_INDIGO, _OCHRE, step(np.abs(along + across - 10), 2.2, 1.2))
    border = blend(border, "#94342a", step(along + across, 6.5, 5.5))
    border = blend(border, _WOOL, step(np.abs(25 - along - across), 1.8, 0.8) * step(across, 7, 6))
    border = blend(border, "#86302a", step(across, 12.5, 13.5))
    border = blend(border, _WOOL, 0.8 * step(np.abs(across - 13), 1.3, 0.5))
    teeth = np.abs(art.along % 10 - 5) + np.abs(across - 18)
    border = blend(border, _OCHRE, step(teeth, 3.2, 2.2))
    wool = border * (0.95 + 0.08 * art.repeated(sheet.noise(0.55)))
    art.cover(wool * 0.82, art.inside(art.depth + 0.4) * art.inside(47 - art.depth))
    art.cover(rgb(_INDIGO) * 0.8, art.inside(1.2 - np.abs(art.depth - 47)))
    art.round_off(11, "#c89870")
    return art


def _delft_rim(radius: float, count: int) -> str:
    bud = path("M0 5Q-6 0 -4 -5L0 -2L4 -5Q6 0 0 5Z", _DELFT)
    flowers = around(count, at(0, -0.85 * radius, bud, scale=radius / 70))
    between = around(count, disc(0, -0.85 * radius, radius / 45, "#6f8cc8"), start=180 / count)
    return hoop(0.97 * radius, _DELFT, 2.6) + hoop(0.73 * radius, _DELFT, 1.4) + flowers + between


def _flag(art: Overlay, x: float, y: float, turn: float) -> None:
    colours = ("#c02830", "#f0ece2", _DELFT)
    stripes = (path(f"M1 {-44 + 6 * n}h27v6h-27Z", colour) for n, colour in enumerate(colours))
    art.solid(at(x, y, line("M0 0V-46", "#dcc090", 2), *stripes, turn=turn), 8, 0.8)


def bitterballen() -> Overlay:
    art = near_prop()
    x, y = -4, 10
    plate(art, x, y, 92, CHINA, _delft_rim(92, 18))
    art.solid(at(x, y, specks(22, 62, "#a8641e", 1.8)), 1, 0.8)
    crumbs = ramp(art.noise(0.7) + 0.6 * art.clouds(5, 2), {-2.6: "#74340e", 0: "#b46a20", 2.6: "#e0a648"})
    for bearing in (-40, 12, 64, 116, 168):
        u, v = polar(45, bearing + 170)
        art.solid(disc(x + u, y + v, 20, "#ffffff"), 12, 17, CRUST, colour=crumbs)
    art.solid(disc(x - 2, y + 2, 20, "#ffffff"), 12, 17, CRUST, colour=crumbs)
    u, v = x + 40, y - 24
    art.turned(u, v, {15: -6, 20: 0, 22: 0, 24: -2}, CHINA, 8)
    mustard = art.painted("#d8a41c", at(u, v, specks(40, 16, "#7a4c10", 1.3)))
    art.turned(u, v, {0: 3, 12: 1.5, 18: 0}, mustard, 0, Finish(0.4), 0.6 * art.noise(3))
    _flag(art, x - 2, y, -24)
    return art


def _stroopwafel(art: Overlay, x: float, y: float, turn: float) -> None:
    grid = "".join(f"M{n} -40V40M-40 {n}H40" for n in range(-36, 37, 8))
    ridges = art.mask(at(x, y, line(grid, "#ffffff", 2.6), turn=turn), 0.6) * step(art.distance(x, y), 37, 34)
    baked = blend(ramp(art.clouds(7, 3), {-2: "#9a5a1e", 2: "#bc7c30"}), "#dca858", 0.7 * ridges)
    art.solid(disc(x, y, 38, "#ffffff"), 5, 2.4, SATIN, colour=baked, relief=1.3 * ridges, rim="#c88c40")


def coffee_and_jenever() -> Overlay:
    art = near_prop()
    x, y = 30, 34
    plate(art, x, y, 72, CHINA, _delft_rim(72, 14))
    coffee = ramp(art.distance(x, y - 6) + art.clouds(4, 3), {18: "#2c1408", 27: "#54290e", 32: "#a8703a"})
    cup(art, x, y - 9, 40, "#3558ac", coffee, 62)
    _stroopwafel(art, -70, 50, 20)
    _stroopwafel(art, -62, 12, 52)
    # Jenever is poured to the very brim.
    gin = {-1: "#6a4420", -0.4: "#b08a48", 0.2: "#dcc07c", 0.7: "#8a6030", 1: "#6a4420"}
    art.turned(-20, -52, {0: 3, 6: 1, 17: 0, 19: -2}, "#a89484", 4)
    glass(art, -22, -90, 22, 24, gin)
    art.turned(-22, -90, {0: 2.4, 14: 2, 21: 0}, art.rings(-19, -86, {0: "#e4cc8c", 22: "#a87c3c"}), 0)
    glass_rim(art, -22, -90, 23, 2.6)
    return art


def tulips() -> Overlay:
    art = far_prop()
    glaze = art.painted(
        CHINA,
        hoop(38, _DELFT, 3) + beads(20, 32, _DELFT, 4) + hoop(26, _DELFT, 2) + disc(0, 0, 17, "#14200f"),
    )
    art.turned(0, 0, {15: -4, 18: 2, 30: 0, 41: -9}, glaze, 16)
    leaf = path("M0 -6C-13 -22 -8 -44 3 -58C6 -40 12 -22 0 -6Z", "#4c8248") + line(
        "M0 -10L1 -46", "#7cac68", 1
    )
    art.solid(around(3, at(0, 0, leaf, scale=0.8), start=50), 7, 3, SATIN)
    for n, colour in enumerate(("#f0b428", "#ec6a24", "#ea7c9c", "#f0b428", "#ec6a24")):
        turn, reach = 14 + 72 * n, -10 - 4 * (n % 2)
        art.solid(at(0, 0, line(f"M0 0V{reach}", "#6a9c50", 3), turn=turn), 3, 1.5)
        petals = ("M0 0C-14 -6 -9 -26 0 -32C9 -26 14 -6 0 0Z", "M1 1C-16 0 -15 -20 -10 -30C0 -22 5 -10 1 1Z")
        for lift, outline in zip(
            (8, 1.5, 1.5), (*petals, "M-1 1C16 0 15 -20 10 -30C0 -22 -5 -10 -1 1Z"), strict=True
        ):
            art.solid(at(0, 0, at(0, reach, path(outline, colour)), turn=turn), lift, 6, SATIN)
    return art


def cheese() -> Overlay:
    art = far_prop()
    board = ramp(art.noise(16, 0.7) + 0.6 * art.noise(30, 4), {-3: "#6a4424", 3: "#a87a48"})
    art.solid(disc(-2, 0, 50, "#ffffff"), 6, 2, SATIN, colour=board)
    wedge = path("M0 26L-25 -26Q0 -38 25 -26Z", "#ecbc50") + line("M-24 -26Q0 -37 24 -26", "#c8401c", 4.5)
    eyes = art.mask(
        at(-14, -4, dots([(-9, -17), (8, -12), (-2, 3), (3, -23)], "#ffffff", 4.6), turn=-30), 0.7
    )
    art.solid(at(-14, -4, wedge, turn=-30), 12, 1.6, SATIN, relief=-1.8 * eyes)
    for x, y, turn in ((24, -14, 20), (27, 11, -12), (-16, 30, 38)):
        art.solid(at(x, y, slab(17, 17, 2, "#f0c660"), turn=turn), 9, 1.6, SATIN)
    _flag(art, 24, -14, 8)
    return art


PLACE = materials.Place(carpet, light, edge, bitterballen, coffee_and_jenever, tulips, cheese)
