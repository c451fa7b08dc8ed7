"""A British pub: dark oak by lamplight, with a pint, crisps, darts and a candle."""

import numpy as np

from cardart.svg import around, at, beads, disc, hoop, line, lozenge, path, scallops, star
from placeart import materials
from placeart.edge import CELL, Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import GLAZE, METAL, Finish, Overlay, far_prop, near_prop
from placeart.tableware import STEEL, coin, froth, glass, glass_rim, oval, scattered, slab

_OAK = ("#2e190e", "#5a361e", "#7c502c")
_BRASS = "#d4a850"


def oak() -> materials.Top:
    sheet = Sheet(1440, 680, 2.3, 0.8)
    worn = blend(materials.wood(sheet, 5, *_OAK), "#a87a48", 0.3 * materials.scratches(sheet, 150))
    return materials.Top(sheet, materials.jointed(sheet, worn, 5, 0.6))


def light() -> Field:
    return materials.lamplight(materials.window(), "#b8a08e", 0.92)


def edge() -> Overlay:
    art, sheet = Edge(44), cell()
    rose = path(scallops(8, 17, 29), "#6a4a22") + disc(0, 0, 14, "#1c2430") + path(star(8, 12, 5), "#74381e")
    sprig = around(4, path(lozenge(0, -13, 5, 10), "#28382c")) + disc(0, 0, 3.5, "#6a4a22")
    motifs = (
        at(x, y, rose + beads(20, 33, "#5c3c20", 3) if (x + y) % 100 == 0 else sprig)
        for x in range(0, CELL + 1, 50)
        for y in range(0, CELL + 1, 50)
        if x % 100 == y % 100 == 0 or x % 100 == y % 100 == 50
    )
    art.floor(sheet.painted("#4c121a", "".join(motifs)) * (0.85 + 0.09 * sheet.noise(0.6)))
    timber = materials.wood(sheet, 2, "#3c1c0c", "#74401c", "#9a5e2c")
    frame = np.where(art.is_side, art.repeated(timber.transpose(1, 0, 2)), art.repeated(timber))
    moulding = {0: -8, 2: -3.6, 5: -1, 9: 0, 11: 0, 12.5: -1.4, 14: 0, 31: 0, 33: -1.4}
    art.band(moulding, frame, Finish(0.4))
    art.cover(rgb(_BRASS) * 0.8, art.inside(0.7 - np.abs(art.depth - 12.5)))
    stud = np.hypot(art.along % 50 - 25, art.depth - 22.5)
    art.darken(0.6 * step(stud, 6, 3))
    art.cover(
        art.lit(rgb(_BRASS), np.sqrt(np.clip(15 - stud**2, 0, None)) * 0.7, METAL), art.inside(3.6 - stud)
    )
    return art


def _stain(art: Overlay, x: float, y: float) -> None:
    ring = np.exp(-(((art.distance(x, y) - 36 + 0.5 * art.noise(5)) / 1.6) ** 2))
    art.cover(rgb("#b08c60"), 0.24 * ring * step(art.noise(14), -1.2, 0.8))


def pint() -> Overlay:
    art = near_prop()
    _stain(art, 62, -66)
    _stain(art, 80, -44)
    corners = around(4, at(0, -71, path(star(5, 6, 2.6), "#e0c070")), start=45)
    print_ = slab(124, 124, 11, "#1f4a38") + hoop(57, "#e0c070", 1.6) + hoop(52, "#e0c070", 0.7) + corners
    art.solid(at(-14, 36, slab(136, 136, 15, "#dccba0"), print_, turn=-13), 3, 1, Finish(rough=0.035))
    ale = {-1: "#3a1404", -0.5: "#8c3c08", 0.1: "#dc861a", 0.6: "#8c3808", 1: "#3a1404"}
    glass(art, -18, -16, 52, 58, ale)
    art.turned(
        -18, -6, {48: 0, 50: -1}, ramp(art.x, {-68: "#b89c68", -40: "#e4cfa0", 32: "#94744a"}), 0, Finish()
    )
    froth(art, -18, -16, 52, "#f4e6c4", "#cfa868")
    return art


def _dart(art: Overlay, x: float, y: float, turn: float) -> None:
    def placed(*shapes: str) -> str:
        return at(x, y, *shapes, turn=turn)

    knurls = art.mask(placed(line("".join(f"M-5 {v}h10" for v in range(-30, -6, 4)), "#ffffff", 1.2)), 0.3)
    art.solid(placed(path("M0 -72L1.3 -42H-1.3Z", STEEL), line("M0 0V34", "#d8d0c0", 3.4)), 4, 1.4, GLAZE)
    barrel = placed(path("M-2 -45Q-6 -34 -5 -18L-3 2H3L5 -18Q6 -34 2 -45Z", _BRASS))
    art.solid(barrel, 5, 4, METAL, relief=-0.5 * knurls)
    vane = "M0 22L{0} 42V58L0 66Z"
    chevron = line("M-14 52L0 38L14 52", "#ece2cc", 2)
    flight = path(vane.format(-16), "#d0382e") + path(vane.format(16), "#9c2220") + chevron
    art.solid(placed(flight, line("M0 22V66", "#5c1010", 1.3)), 8, 1, Finish(0.2))


def crisps_and_darts() -> Overlay:
    art = near_prop()
    x, y = 42, -42
    glaze = art.rings(x, y, {54: "#1c3a30", 59: "#2f6650", 63: "#c8b078"})
    art.turned(x, y, {34: -20, 56: -1.5, 59: 0, 61: 0, 64: -3}, glaze, 19)
    fried = ramp(art.clouds(3, 3), {-2.6: "#d8982e", 0: "#f0c866", 2: "#f6dc8c"})
    for layer, (count, radius) in enumerate(((7, 36), (5, 32), (4, 26), (2, 15))):
        crisp = path(
            "M-19 0C-20 -12 -6 -16 4 -14C16 -15 22 -4 18 5C14 16 -2 13 -8 14Q-18 11 -19 0Z", "#ffffff"
        )
        crisps = "".join(
            at(x + u, y + v, crisp, turn=turn) for u, v, turn in scattered(count, radius, 33, layer)
        )
        art.solid(
            crisps, 5, 1, Finish(0.1, rough=0.06), colour=fried, relief=2.3 * art.noise(7), rim="#c88428"
        )
    art.hollow(x, y, 57, 7)
    _dart(art, -82, 34, 6)
    _dart(art, -50, 46, -9)
    _dart(art, 26, 72, -66)
    return art


def change() -> Overlay:
    art = far_prop()
    _stain(art, 4, 0)
    coin(art, -22, 16, 19, "#c07848", "#c07848", 6)
    coin(art, 18, -18, 20, _BRASS, STEEL, 8)
    coin(art, -6, -2, 16, _BRASS, STEEL, 12)
    coin(art, 26, 28, 13, STEEL, STEEL, 5)
    return art


def candle() -> Overlay:
    art = far_prop()
    radius = art.distance(0, 0)
    art.darken(0.4 * step(art.distance(3, 7), 46, 30))
    facets = 1 + 0.25 * np.cos(14 * np.arctan2(art.y, art.x))
    art.glow(0.3 * step(radius, 74, 20) ** 1.5 * facets, "#ff6a20")
    ruby = art.rings(0, 0, {26: "#ff7a30", 31: "#d02818", 38: "#640a0c"}) * (0.75 + 0.25 * facets)
    art.turned(0, 3, {26: 3, 33: 1, 38: -5}, ruby, 0)
    art.turned(
        0,
        0,
        {26: 0},
        art.rings(0, 0, {3: "#fff0b8", 12: "#ffc466", 22: "#e87830", 26: "#a83414"}),
        0,
        Finish(),
    )
    glass_rim(art, 0, 0, 28.5, 2.4)
    art.cover(rgb("#fff4c8"), art.mask(path("M0 -14C6 -6 6 2 0 3C-6 2 -5 -6 0 -14Z", "#ffffff"), 0.8))
    art.cover(*art.draw(oval(1, 2, "#4a2410", y=1)))
    return art


PLACE = materials.Place(oak, light, edge, pint, crisps_and_darts, change, candle)
