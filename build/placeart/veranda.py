"""A Lagos veranda in the evening: a raffia mat under palm shadows, with groundnuts and an ayo board."""

import numpy as np

from cardart.svg import around, at, disc, dots, hoop, line, path, scallops
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import GLAZE, MATT, SATIN, Finish, Overlay, far_prop, near_prop
from placeart.tableware import glass, glass_rim, oval, scattered, slab, veined_leaf


def _twill(warp: Field, weft: Field) -> tuple[Field, Field]:
    """Where the warp is on top, in a weave of two over and two under, and how much light each point gets."""
    column, row = np.floor(warp), np.floor(weft)
    phase = (column + row) % 4
    is_warp = phase < 2
    across = np.where(is_warp, warp % 1, weft % 1)
    along = (phase % 2 + np.where(is_warp, weft % 1, warp % 1)) / 2
    light = (0.7 + 0.3 * step(np.abs(across - 0.5), 0.52, 0.34)) * (
        0.78 + 0.22 * np.abs(np.sin(np.pi * along)) ** 0.6
    )
    return is_warp, light


def raffia() -> materials.Top:
    sheet, strips = Sheet(240, 240, 2.5), 24
    warp = (sheet.x + sheet.y + 0.45 * sheet.noise(12)) / 10
    weft = (sheet.x - sheet.y + 0.45 * sheet.noise(12)) / 10
    is_warp, light = _twill(warp, weft)
    warp_tone, weft_tone = (
        0.5 * sheet.pick(each, strips) + 0.45 * sheet.pick(each * 7, strips * 7) for each in (warp, weft)
    )
    tone = np.where(is_warp, warp_tone + 0.25, weft_tone - 0.25) + 0.25 * sheet.noise(5)
    return materials.Top(sheet, ramp(tone, {-2: "#73502a", 0: "#8a6636", 2: "#9c7a45"}) * light)


def _frond(x: float, y: float, turn: float, scale: float) -> str:
    blade = path("M0 0Q14 -60 2 -150Q-9 -70 0 0Z", "#ffffff")
    leaflets = (
        at(
            n * n * 0.2,
            -n * 25,
            blade,
            turn=side * (66 - 2.8 * n + n * 7 % 5) + n,
            scale=1.1 - (n - 6) ** 2 / 260,
        )
        for n in range(18)
        for side in (-1, 1)
    )
    return at(x, y, line("M0 0Q0 -215 58 -425", "#ffffff", 5), *leaflets, turn=turn, scale=scale)


def light() -> Field:
    sheet = materials.window()
    fronds = _frond(-90, 190, 98, 0.92) + _frond(1370, 90, -128, 1) + _frond(1380, 560, -92, 0.7)
    shadow = sheet.mask(fronds, 2.6) * step(np.abs(sheet.x - 640), 120, 420)
    return np.asarray(materials.lamplight(sheet, "#d0b2a0") * blend("#ffffff", "#77748c", 0.85 * shadow))


def edge() -> Overlay:
    art, sheet = Edge(10), cell()
    tile = np.floor(sheet.x / 50) + 4 * np.floor(sheet.y / 50)
    clay = ramp(sheet.pick(tile, 16) + 0.4 * sheet.clouds(9, 4), {-2: "#3e1a11", 2: "#652f1c"})
    art.floor(
        blend(
            clay, "#211411", step(np.maximum(np.abs(sheet.x % 50 - 25), np.abs(sheet.y % 50 - 25)), 23, 24.4)
        )
    )
    warp, weft = art.along / 2.5 + 0.5, (art.depth - 7) / 2.5
    from_centre = np.abs(np.floor(warp) % 16 - 8) + np.abs(np.floor(weft) - 6)
    dyes: dict[float, str] = {
        1: "#e9c981",
        2: "#a82848",
        3: "#a82848",
        4: "#d6b169",
        5: "#d6b169",
        6: "#1f2858",
        9: "#1f2858",
        10: "#d6b169",
        11: "#2a7a52",
    }
    fibres = 1 + 0.05 * art.repeated(sheet.noise(0.8))
    art.band({7: 0, 40: 0}, ramp(from_centre, dyes) * _twill(warp, weft)[1] * fibres)
    binding = 0.72 + 0.28 * np.abs(np.sin((art.along + art.depth * 0.6) * np.pi / 5))
    art.band({0: -4, 2: -1, 4: 0, 6: -0.6, 8: -3}, rgb("#28306a") * binding * fibres, SATIN)
    art.band({39: -2, 41: 0, 42: 0, 44: -2}, rgb("#8e2440") * binding * fibres, SATIN)
    return art


def _groundnuts(art: Overlay, places: list[tuple[float, float, float]]) -> None:
    pod = path("M0 -17C9 -17 9 -6 6 -1C10 6 9 17 0 17C-9 17 -10 6 -6 0C-9 -6 -8 -17 0 -17Z", "#e0b878")
    net = line("M-4 -14Q-6 -6 -3 0T-4 14M0 -16V16M4 -14Q6 -6 3 0T4 14", "#ffffff", 0.9)
    ridges = art.mask("".join(at(x, y, net, turn=turn) for x, y, turn in places), 0.4)
    for start in range(3):
        pods = "".join(at(x, y, pod, turn=turn) for x, y, turn in places[start::3])
        art.solid(pods, 5, 6, Finish(rough=0.09), relief=0.5 * ridges, rim="#b58646")


def groundnuts() -> Overlay:
    art = near_prop()
    x, y = -22, 30
    flowers = around(10, at(0, -63, path(scallops(5, 2.6, 8.5), "#c2382c"), disc(0, 0, 1.6, "#f0c040")))
    leaves = around(10, at(0, -63, oval(6, 2.4, "#2f7d4c"), turn=25), start=18)
    enamel = art.painted("#ece3c8", at(x, y, flowers, leaves, hoop(74, "#1d2f74", 5)))
    art.turned(x, y, {36: -20, 50: -8, 55: -1, 71: 1, 73.5: 2.4, 76: 0}, enamel, 20)
    art.darken(0.6 * step(art.distance(x, y), 52, 38), "#2a1606")
    _groundnuts(art, [(x + u, y + v, turn) for u, v, turn in scattered(22, 37, 13, 4)])
    art.hollow(x, y, 54, 8)
    _groundnuts(art, [(x + u, y + v, turn) for u, v, turn in scattered(6, 22, 18, 7)])
    _groundnuts(art, [(78, 62, 40), (92, 92, -65), (-66, -72, 75)])
    glass(
        art, 62, -84, 35, 30, {-1: "#3c0610", -0.4: "#a0142c", 0.2: "#d02c38", 0.7: "#700c1e", 1: "#3c0610"}
    )
    art.turned(62, -84, {29: 0, 34: 2}, art.rings(66, -79, {0: "#c42034", 36: "#5c0818"}), 0)
    for u, v, turn in ((50, -94, 20), (73, -96, -25)):
        art.solid(at(u, v, slab(19, 19, 5, "#d8606a"), turn=turn), 1.5, 3, Finish(0.9, 0.3, 0.03))
    pulp = around(9, path("M0 -1.6L-3.9 -12.6Q0 -14.2 3.9 -12.6Z", "#f59a1e"))
    art.solid(
        at(64, -73, disc(0, 0, 17.5, "#ec8412"), disc(0, 0, 15.4, "#fbe2a8"), pulp),
        2,
        1,
        Finish(0.3, rough=0.04),
    )
    glass_rim(art, 62, -84, 35, 3)
    return art


def ayo_board() -> Overlay:
    art = near_prop()

    def placed(*shapes: str) -> str:
        return at(-2, 6, *shapes, turn=-38)

    pits = [(37.0 * column - 92.5, y) for y in (-20.0, 20.0) for column in range(6)]
    hollows = art.mask(placed(dots(pits, "#ffffff", 28)), 2.8)
    notches = "".join(f"M{x} {y}l3.5 {y / 10}l3.5 {-y / 10}" for x in range(-105, 105, 7) for y in (-39, 39))
    carving = art.mask(placed(line(notches, "#ffffff", 1)), 0.4)
    iroko = materials.wood(art, 1, "#35190c", "#62321a", "#7e4724") * (1 - 0.5 * hollows)
    board = placed(slab(240, 96, 24, "#ffffff"))
    art.solid(
        board,
        14,
        4,
        Finish(0.3),
        colour=blend(iroko, "#c79a5c", 0.7 * carving),
        relief=-9 * hollows - carving,
    )
    for layer, colour in enumerate(("#8b987c", "#a9b096", "#74866e", "#9ca58e")):
        seeds = (
            at(x, y, oval(5.4, 4.6, colour, y=-6.2), turn=layer * 90 + index * 37)
            for index, (x, y) in enumerate(pits)
            if layer < (4, 1, 4, 0, 3, 4, 2, 4, 4, 3, 0, 4)[index]
        )
        art.solid(placed(*seeds), 3, 4, Finish(0.45))
    return art


def cowries() -> Overlay:
    art = far_prop()
    shell = path("M0 -17C9 -16 13 -2 12 5C11 13 5 17 0 17C-5 17 -11 13 -12 5C-13 -2 -9 -16 0 -17Z", "#f0e4c4")
    teeth = "".join(f"M-3 {y}h6.4" for y in range(-10, 13, 3))
    mouth = line("M0 -15Q2 0 0 15", "#3c2410", 2) + line(teeth, "#8a6a40", 0.9)
    back = oval(7, 11, "#dcb04e") + oval(5.4, 9.4, "#d6cfae")
    places = [
        (-26, -18, -30, mouth),
        (10, -28, 55, back),
        (30, 6, 10, mouth),
        (-4, 6, -70, mouth),
        (-22, 34, 65, back),
    ]
    shells = "".join(at(x, y, shell, marks, turn=turn) for x, y, turn, marks in places)
    art.solid(shells, 7, 8, GLAZE, rim="#d2b684")
    return art


def hibiscus() -> Overlay:
    art = far_prop()
    leaf = "M0 0C-24 -10 -20 -40 0 -60C20 -40 24 -10 0 0Z"
    veined_leaf(art, [(0, 4, -128, 0.92), (2, 0, 62, 0.88)], leaf, "#2f6a30")
    petal = path("M0 2C-12 -8 -26 -22 -19 -33Q-13 -42 -4 -39Q4 -44 12 -38C26 -30 14 -10 0 2Z", "#ffffff")
    pleats = art.mask(around(45, line("M0 -6Q3 -20 0 -36", "#ffffff", 0.8)), 0.7)
    red = art.rings(0, 0, {5: "#4a0414", 14: "#b80f2c", 26: "#e8323c", 42: "#f2604e"})
    for turn in range(0, 360, 72):
        art.solid(
            at(0, 0, petal, turn=turn), 3, 4, MATT, colour=red, relief=0.7 * pleats + 0.7 * art.noise(4)
        )
    pollen = dots([(10, -15), (15, -12), (12, -19), (18, -16), (16, -22), (20, -20)], "#f8cf3c", 3)
    art.solid(line("M0 0Q6 -8 18 -21", "#f08a7a", 3) + pollen, 5, 1.4)
    return art


PLACE = materials.Place(raffia, light, edge, groundnuts, ayo_board, cowries, hibiscus)
