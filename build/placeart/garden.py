"""A Bavarian beer garden: painted slats under a chestnut tree, with a pretzel and a litre of beer."""

import numpy as np

from cardart.svg import at, beads, disc, hoop, line, lozenge, path
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import GLAZE, Finish, Overlay, far_prop, near_prop
from placeart.tableware import froth, glass, oval, scattered, slab, veined_leaf

_LEAFLET = "M0 0C-3 -16 -17 -34 -14 -46Q-10 -56 0 -61Q10 -56 14 -46C17 -34 3 -16 0 0Z"
_LEAFLETS = (
    (-112, 0.5),
    (112, 0.5),
    (-74, 0.72),
    (74, 0.72),
    (-36, 0.9),
    (36, 0.9),
    (0, 1),
)  # angle and scale


def slats() -> materials.Top:
    sheet, planks = Sheet(1440, 644, 2.3, 0.9), 7
    figure = materials.grain(sheet, planks)
    paint = ramp(figure + 0.1 * sheet.clouds(30, 4), {-1.5: "#32553e", 0: "#466e4e", 1.5: "#5c8260"})
    exposed = np.exp(-np.abs(materials.from_joint(sheet, planks)) / 6) * step(np.abs(sheet.x - 690), 150, 480)
    wear = 0.6 * sheet.noise(30, 5) + 0.5 * sheet.noise(5, 0.9) - 0.6 * figure + 2.3 * exposed
    colour = blend(
        paint, ramp(figure, {-1: "#3e5038", 1: "#748c68"}), step(wear, 1.75, 2) * step(exposed, 0, 0.1)
    )
    return materials.Top(sheet, materials.jointed(sheet, colour, planks, 0.65))


def light() -> Field:
    """Sun through the tree, which leaves the middle of the table evenly lit."""
    sheet = materials.window()
    slender = path("M0 0C-1 -16 -11 -34 -9 -46Q-6 -56 0 -63Q6 -56 9 -46C11 -34 1 -16 0 0Z", "#ffffff")
    leaf = "".join(at(0, 0, slender, turn=turn, scale=scale) for turn, scale in _LEAFLETS)

    def canopy(count: int, seed: int, soft: float) -> Field:
        spots = [(640 + x, 370 + y * 0.66, turn) for x, y, turn in scattered(count, 800, 90, seed)]
        outer = [spot for spot in spots if np.hypot((spot[0] - 640) / 640, (spot[1] - 420) / 400) > 0.72]
        return sheet.mask("".join(at(x, y, leaf, turn=turn, scale=1.8) for x, y, turn in outer), soft)

    shade = np.maximum(canopy(50, 2, 1.8), 0.45 * canopy(70, 5, 18))
    return np.asarray(
        materials.lamplight(sheet, "#e4e0d0")
        * blend("#fffadc", "#8494a4", 0.85 * shade * materials.near_edges(sheet))
    )


def edge() -> Overlay:
    art, sheet = Edge(16), cell()
    first, second, owner = sheet.cells(420, 0.8, 5)
    stones = ramp(sheet.pick(owner, 420), {-1: "#3c3730", 0.3: "#514a3e", 1: "#625a4d"})
    height = np.sqrt(np.clip(second - first, 0, 5))
    lit = 1 + 0.5 * (height - np.roll(height, (2, 2), (0, 1)))
    art.floor(stones * lit * (0.4 + 0.6 * step(height, 0.3, 1.5)))
    art.round_off(7, "#d8e0b0")
    # An iron strap holds the slats together at each end.
    strap = art.inside(9 - np.abs(np.abs(art.x - art.width / 2) - 240)) * art.inside(art.depth)
    across = np.abs(np.abs(art.x - art.width / 2) - 240)
    bolt = np.hypot(across, art.y % 100 - 30)
    art.darken(0.5 * step(across, 14, 8) * art.inside(art.depth))
    iron = art.repeated(ramp(sheet.clouds(5, 4), {-1: "#4c5452", 1.2: "#5e6460", 2.6: "#7c5434"}))
    relief = 1.5 * step(across, 9, 6.5) + 0.7 * np.sqrt(np.clip(26 - bolt**2, 0, None))
    art.cover(art.lit(iron, relief, Finish(0.3)), strap)
    return art


def pretzel() -> Overlay:
    art = near_prop()

    def placed(*shapes: str) -> str:
        return at(4, 8, *shapes, turn=-14)

    spots = [(22 * (column + row % 2 / 2), 17 * row) for column in range(-6, 7) for row in range(-8, 9, 2)]
    lozenges = at(0, 0, *(path(lozenge(x, y, 11, 17), "#4f92cc") for x, y in spots), turn=22)
    napkin = art.painted("#e2e2dc", lozenges)
    art.solid(
        placed(slab(190, 176, 2, "#ffffff")),
        3,
        1.2,
        Finish(rough=0.03),
        colour=napkin,
        relief=1.2 * art.noise(13),
    )
    arm = "M{0} 34C{1} 16 {2} -8 {3} -30C{4} -62 {5} -60 {6} -20"
    left, right = (arm.format(*(side * x for x in (-40, -16, 2, 12, 28, 72, 71))) for side in (-1, 1))
    belly = path(
        "M-78 -22C-84 34 -42 66 0 66C42 66 84 34 78 -22H64C66 20 34 38 0 38C-34 38 -66 20 -64 -22Z", "#ffffff"
    )
    crust = ramp(art.clouds(6, 4), {-2.5: "#72300c", 2.5: "#a85418"})
    split = art.mask(placed(path("M-46 41Q0 62 46 41Q0 75 -46 41Z", "#ffffff")), 1)
    split = step(split + 0.08 * art.noise(1.4), 0.3, 0.7)
    baked = Finish(0.36, rough=0.03)
    dough = blend(crust, "#f0d49a", split)
    art.solid(
        placed(belly, line(left, "#ffffff", 15), line(right, "#ffffff", 15)),
        9,
        9,
        baked,
        colour=dough,
        relief=-split,
        rim="#b8702a",
    )
    # One arm is drawn again where it crosses over the other.
    knot = "M-40 34C-16 16 2 -8 12 -30"
    art.darken(0.6 * art.mask(placed(line("M-10 6L8 -20", "#ffffff", 19)), 2))
    mask = art.mask(placed(line(knot, "#ffffff", 15)))
    fade = step(art.y, -24, -14)
    art.cover(
        art.lit(blend("#b8702a", crust, step(art.blur(mask, 5), 0.4, 0.85)), art.dome(mask, 9), baked),
        mask * fade,
    )
    on_dough = art.mask(placed(belly, line(left + right, "#ffffff", 9)), 2)
    salt = [
        at(x, y, slab(3.2, 2.4, 0.5, "#f6f2e8"), turn=turn)
        for x, y, turn in scattered(260, 96, 6)
        if on_dough[round((y + 150) * art.detail), round((x + 150) * art.detail), 0] > 0.85
    ]
    art.solid("".join(salt), 1, 0.8)
    return art


def beer_mug() -> Overlay:
    art = near_prop()
    x, y = -14, -30
    art.solid(
        at(x, y + 62, disc(0, 0, 72, "#e0d6bc"), hoop(65, "#2c62a0", 6), beads(44, 58, "#2c62a0", 2)),
        3,
        1,
        Finish(rough=0.03),
    )
    handle = line(f"M{x + 52} {y + 6}C{x + 112} {y - 2} {x + 108} {y + 62} {x + 46} {y + 68}", "#d2e0d2", 16)
    colour, mask = art.draw(handle)
    art.cast_shadow(mask * 0.5, 16)
    art.cover(art.lit(colour, art.dome(mask, 8), Finish(1, 0.5)), mask * 0.62)
    dimples = "".join(
        oval(
            9 * np.cos(angle) + 1, 8.5, "#ffffff", x + reach * np.sin(angle), y + drop + reach * np.cos(angle)
        )
        for drop, reach in ((26, 55), (49, 50))
        for angle in np.arange(-3, 4) * 0.42
    )
    dents = art.mask(dimples, 1.3)
    lager = {-1: "#7c4a08", -0.5: "#c88a14", 0.1: "#eebc34", 0.6: "#c07c10", 1: "#6c3e08"}
    glass(art, x, y, 60, 66, lager, 1 - 0.12 * dents + 0.6 * (np.roll(dents, (4, 3), (0, 1)) - dents))
    art.turned(
        x, y + 12, {56: 0, 58: -1}, ramp(art.x, {-72: "#c8bc9c", -40: "#eee4c8", 44: "#a89a78"}), 0, Finish()
    )
    froth(art, x, y, 60, "#faf3de", "#dcc694")
    return art


def chestnut_leaf() -> Overlay:
    art = far_prop()
    art.solid(line("M2 8Q10 30 26 46", "#8a7a34", 2.6), 3, 1.4)
    veined_leaf(art, [(2, 8, turn - 22, scale) for turn, scale in _LEAFLETS], _LEAFLET, "#c49a30")
    return art


def conkers() -> Overlay:
    art = far_prop()
    spines = "".join(
        at(-14, -12, path("M-3 -24L0 -34L3 -24Z", "#8a8a38"), turn=turn) for turn in range(0, 360, 24)
    )
    art.solid(spines + disc(-14, -12, 27, "#93a83c"), 10, 5, Finish(rough=0.1))
    art.turned(-14, -12, {12: -6, 21: 0, 23: 0}, "#e4d8ac", 0, Finish())
    shell = ramp(np.sin(art.distance(-40, -50) * 0.9 + 2 * art.noise(6)), {-1: "#62220c", 1: "#7c3212"})
    for x, y, scar in ((-14, -12, 0), (28, 14, 8), (-4, 36, 0)):
        colour = blend(
            shell, rgb("#c9a878"), step(art.distance(x + 5, y + 5), scar + 1, scar - 1) * bool(scar)
        )
        art.solid(at(x, y, oval(17, 15.5, "#ffffff"), turn=x * 4), 8, 15, GLAZE, colour=colour)
    return art


PLACE = materials.Place(slats, light, edge, pretzel, beer_mug, chestnut_leaf, conkers)
