"""A Buenos Aires café: black marble in a brass rim, with a cortado, medialunas and a mate."""

import numpy as np

from cardart.svg import at, disc, hoop, line, path, polar
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import CRUST, GLAZE, METAL, Finish, Overlay, far_prop, near_prop
from placeart.tableware import (
    CHINA,
    STEEL,
    coin,
    cup,
    glass,
    glass_rim,
    oval,
    plate,
    scattered,
    slab,
    specks,
    spoon,
)

_GILT = "#b8924a"


def marble() -> materials.Top:
    sheet = Sheet(1440, 800, 1.5)
    away = 0.12 + 0.88 * step(np.hypot((sheet.x - 680) / 640, (sheet.y - 370) / 420), 0.35, 0.9)
    # The stone's layers run slantwise, and its veins follow them.
    slant = sheet.x / sheet.width + sheet.y / sheet.height + 0.045 * sheet.clouds(110, 7, 0.5)
    layers = sum(np.sin(2 * np.pi * count * slant + count) / count**0.5 for count in (3, 7, 13, 29, 47))
    mottle = 0.6 * sheet.clouds(50, 7, 0.8) + layers * (0.3 + away)
    colour = ramp(mottle, {-3.5: "#26282b", 0: "#37393c", 3.5: "#525354"})
    first, second, _owner = sheet.cells(90, 7, 40)
    cracks = np.exp(-(second - first) / 1.1) * step(sheet.clouds(50, 3), -0.3, 1.6)
    colour = blend(colour, "#a9a69e", 0.45 * cracks * away)
    veins = ((2, 2, "#cfcabc", 1.7), (2, 1, "#bf9c5c", 1.3), (3, 3, "#a8a8a6", 0.6), (5, 4, "#9a9892", 0.45))
    for across, down, tint, width in veins:
        bands = across * sheet.x / sheet.width + down * sheet.y / sheet.height
        far = np.abs((bands + 0.04 * down * sheet.clouds(100, 7, 0.45)) % 1 - 0.5) * 600 / down
        swell = np.exp(0.55 * sheet.clouds(36, 5))
        flecks = step(sheet.clouds(3, 3, 0.8), -1.5, 2)
        vein = 0.6 * step(far / (width * swell), 1.2, 0.5) + 0.3 * flecks * np.exp(-far / (7 * width * swell))
        colour = blend(colour, tint, 0.72 * vein * away * step(sheet.clouds(70, 6, 0.7), -2.6, 1.4))
    return materials.Top(sheet, colour)


def light() -> Field:
    """A window's panes, reflected in the polish."""
    sheet = materials.window()
    panes = "".join(at(x, y, slab(150, 330, 4, "#ffffff")) for x in (-84, 84) for y in (-174, 174))
    reflection = sheet.mask(at(250, 400, panes, turn=24), 9) * step(sheet.x, 560, 200)
    return np.asarray(materials.lamplight(sheet, "#d2c6b8") * blend("#e6e2de", "#ffffff", 1.4 * reflection))


def edge() -> Overlay:
    art, sheet = Edge(112), cell()
    chequer = step(
        np.sin((sheet.x + sheet.y) * np.pi / 50) * np.sin((sheet.x - sheet.y) * np.pi / 50), -0.03, 0.03
    )
    art.floor(blend("#2e1414", "#4a4034", chequer) * (1 + 0.05 * sheet.clouds(8, 4)))
    art.band({0: -6, 1.5: -2.6, 4: -0.6, 7: 0, 10: -0.6, 13: -3.4}, rgb("#f0c46c"), METAL)
    art.cover(rgb("#b08c4a"), 0.7 * art.inside(0.6 - np.abs(art.depth - 25)))
    return art


def cortado() -> Overlay:
    art = near_prop()
    x, y = -22, 38
    plate(art, x, y, 74, CHINA, hoop(69, "#6d1f2a", 4) + hoop(64, _GILT, 1.2))
    swirl = art.distance(x, y - 6) + 1.5 * art.clouds(4, 4)
    heart = path("M0 17C-26 0 -17 -19 -6 -15Q-2 -14 0 -9Q2 -14 6 -15C17 -19 26 0 0 17Z", "#ffffff")
    milk = art.mask(at(x, y - 6, heart, turn=-14), 0.9)
    cup(
        art,
        x,
        y - 9,
        41,
        CHINA,
        blend(ramp(swirl, {12: "#d29c5c", 24: "#b06e30", 32: "#6e3812"}), "#f6ead2", milk),
        -68,
    )
    spoon(art, x + 50, y + 18, 22, 0.85)
    glass(
        art, 64, -84, 29, 24, {-1: "#69737a", -0.4: "#454c52", 0.2: "#7c878c", 0.7: "#363c42", 1: "#69737a"}
    )
    fizz = "".join(at(u, v, hoop(0.7 + turn / 300, "#dfe8ea", 0.5)) for u, v, turn in scattered(34, 23, 4))
    water = art.rings(64, -78, {0: "#59646a", 16: "#4a5359", 18: "#8a969a", 20: "#414a50", 34: "#6c787e"})
    art.turned(64, -84, {24: 0, 28: 1.8}, art.painted(water, at(64, -84, fizz)), 0)
    glass_rim(art, 64, -84, 29, 3)
    for u, v, turn in ((-58, -70, 18), (-33, -62, -20)):
        art.solid(at(u, v, slab(19, 19, 2, "#ece6da"), turn=turn), 9, 1.6, Finish(rough=0.06))
    return art


def _medialuna(art: Overlay, x: float, y: float, turn: float) -> None:
    """Rolls of pastry round a crescent, from its tips to its middle."""
    for bearing, width, length in ((84, 12, 6), (66, 13, 9.5), (46, 14, 14), (24, 15, 18), (0, 15, 22)):
        spots = [(*polar(40, side * bearing), side * bearing) for side in (-1, 1)]
        rolls = at(
            x, y, *(at(u, v, oval(width, length, "#ffffff"), turn=angle) for u, v, angle in spots), turn=turn
        )
        layers = np.sin(art.blur(art.mask(rolls), 6) * 34 + art.noise(4))
        baked = ramp(art.clouds(4, 3) + 0.5 * layers, {-2.5: "#a85414", 2.5: "#dc9234"})
        art.solid(rolls, 5, 10, Finish(0.42, rough=0.04), colour=baked, relief=0.14 * layers, rim="#efc476")


def medialunas() -> Overlay:
    art = near_prop()
    cloth = at(4, 8, slab(168, 168, 3, "#6d1f2a"), turn=20)
    hem = at(4, 8, line("M-75 -75H75V75H-75Z", _GILT, 1.4), turn=20)
    art.solid(cloth + hem, 3, 1.5, Finish(rough=0.04), relief=1.1 * art.noise(12))
    plate(art, 2, 8, 86, CHINA, hoop(81, "#6d1f2a", 4) + hoop(76, _GILT, 1.2))
    art.solid(at(0, 20, specks(16, 58, "#cf9440", 2)), 1, 0.8)
    _medialuna(art, -4, 12, -28)
    _medialuna(art, 20, 58, -22)
    return art


def mate() -> Overlay:
    art = far_prop()
    gourd = ramp(art.clouds(5, 4), {-2: "#5a2a12", 2: "#8c4a20"})
    art.solid(disc(-4, 4, 41, "#ffffff"), 17, 24, Finish(0.3, rough=0.02), colour=gourd)
    engraving = 0.3 * np.sin(36 * np.arctan2(art.y + 3, art.x + 4)) * step(art.distance(-4, -3), 28, 30)
    art.turned(-4, -3, {24: -3, 26: 0, 28: 0.6, 33: -2.4}, STEEL, 3, METAL, engraving)
    yerba = ramp(art.noise(0.7) + 0.5 * art.noise(3), {-2: "#36451a", 0.5: "#748434", 2.6: "#c4c47c"})
    art.turned(-4, -3, {0: 2, 24.5: 0}, yerba, 0, CRUST)
    art.hollow(-4, -3, 24.5, 6)
    art.solid(
        line("M4 -6L38 -38", STEEL, 5) + line("M36 -36L47 -43", "#d9b45c", 6) + disc(22, -23, 4.4, "#d9b45c"),
        9,
        2.6,
        METAL,
    )
    return art


def tip_and_beans() -> Overlay:
    """Beans are what a café's card players keep their score with."""
    art = far_prop()
    coin(art, -20, -18, 18, STEEL, "#d6b058", 16)
    coin(art, 8, -28, 18, "#d6b058", STEEL, 16)
    bean = path("M-8 0C-8 -6 -3 -6 0 -4.6C3 -6 8 -6 8 0C8 7 -8 7 -8 0Z", "#e2d2ae")
    beans = (at(x + 8, y + 22, bean, turn=turn) for x, y, turn in scattered(7, 27, 17, 3))
    art.solid("".join(beans), 4, 4, GLAZE)
    return art


PLACE = materials.Place(marble, light, edge, cortado, medialunas, mate, tip_and_beans)
