"""An American diner's booth: boomerang laminate in a chrome rim, with cherry pie, coffee and a milkshake."""

import numpy as np

from cardart.svg import around, at, beads, disc, hoop, line, path, scallops
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import CRUST, GLAZE, METAL, Finish, Overlay, far_prop, near_prop
from placeart.tableware import CHINA, STEEL, cup, glass, glass_rim, plate, scattered, slab, specks

_RED = "#b8242c"


def laminate() -> materials.Top:
    sheet = Sheet(360, 360, 2.4)
    boomerang = "M-27 12Q-14 -12 0 -14Q14 -12 28 9Q28 15 21 12Q8 -1 0 -2Q-9 0 -21 15Q-28 18 -27 12Z"
    colour = rgb("#1f6c70") * (1 + 0.018 * sheet.noise(0.5))
    for tint, strength, filled in (("#14545c", 0.5, True), ("#58a8a0", 0.4, False), ("#c8b890", 0.2, False)):
        shape = path(boomerang, tint) if filled else line(boomerang, tint, 1.1)
        spots = (np.indices((5, 5)).reshape(2, -1).T + sheet.random.uniform(0.15, 0.85, (25, 2))) * 72
        spots += sheet.random.uniform(0, 36, 2)
        shapes = (
            at(x + across, y + down, shape, turn=(x * 37 + y * 91) % 360)
            for x, y in spots.tolist()
            for across in (-360, 0, 360)
            for down in (-360, 0, 360)
        )
        colour = blend(colour, tint, strength * sheet.mask("".join(shapes)))
    return materials.Top(sheet, colour)


def light() -> Field:
    """A street light through the blinds on the left, and a neon sign on the right."""
    sheet = materials.window()
    slats = step(np.sin((sheet.y - 0.36 * sheet.x) * np.pi / 27), -0.4, 0.4) * step(sheet.x, 480, 60)
    neon = blend("#ffffff", "#ffd2ee", step(sheet.x, 820, 1280))
    return np.asarray(
        materials.lamplight(sheet, "#c4c0c8") * neon * blend("#ffffff", "#a4a8bc", 0.75 * slats)
    )


def edge() -> Overlay:
    art, sheet = Edge(64), cell()
    art.floor(np.zeros_like(sheet.x))
    # The booth's seat is padded in channels, which run away from the table.
    channel = np.abs(np.sin(art.along * np.pi / 40))
    vinyl = rgb("#6c141a") * (0.5 + 0.5 * channel**0.4) * (1 + 0.025 * art.repeated(sheet.noise(0.7)))
    seat = art.lit(vinyl, 9 * channel**0.6, Finish(0.22)) * (1 - 0.8 * step(art.depth, -40, 2))
    art.cover(seat, art.inside(-art.depth))
    ribs = {0: -5, 2: -1.4, 4: -0.4, 5.5: -1.6, 7: -0.2, 8.5: 0, 10: -1.2, 11.5: 0.2, 14: 0.4, 17: -1.6}
    art.band(ribs, rgb("#e4ecf0"), METAL)
    return art


def cherry_pie() -> Overlay:
    art = near_prop()
    plate(art, -8, 8, 92, CHINA, hoop(86, _RED, 5) + hoop(79, _RED, 1.2))

    def placed(*shapes: str) -> str:
        return at(-18, 4, *shapes, turn=28)

    wedge = "M0 62L-46 -42Q0 -64 46 -42Z"
    art.solid(placed(path("M4 70C20 66 20 44 34 36C50 26 40 0 46 -30L0 0Z", "#8c0c1c")), 1, 3, GLAZE)
    art.solid(placed(path(wedge, "#6c0814")), 11, 2, GLAZE)
    cherries = [(x, y) for x, y, _turn in scattered(70, 60, 12.5) if -44 < y < 50 - abs(x) * 2.2]
    art.solid(placed(*(disc(x, y, 6.6, "#c4182c") for x, y in [*cherries, (26, 40), (36, 16)])), 2, 6, GLAZE)
    pastry = ramp(art.clouds(4, 4), {-2.4: "#c8822e", 2: "#f0c880"})
    within = art.mask(placed(path(wedge, "#ffffff")))
    for turn in (45, -45):
        strips = art.mask(
            placed(
                at(0, 0, line("".join(f"M-90 {y}H90" for y in range(-52, 60, 25)), "#ffffff", 10), turn=turn)
            )
        )
        art.cast_shadow(strips * within, 2.5)
        art.cover(art.lit(pastry, art.dome(strips * within, 3.5), CRUST), strips * within)
    crimps = (
        at(0, 62, at(0, -114, slab(13, 20, 6.5, "#ffffff"), turn=14), turn=turn) for turn in range(-22, 23, 5)
    )
    for crimp in crimps:
        art.solid(placed(crimp), 2.5, 6, CRUST, colour=pastry)
    tines = line("M-7.5 -62V-38M-2.5 -63V-38M2.5 -63V-38M7.5 -62V-38", STEEL, 2.8)
    stem = path(
        "M-9 -40H9Q9 -26 2.4 -20L3 14Q8 52 6 60Q0 68 -6 60Q-8 52 -3 14L-2.4 -20Q-9 -26 -9 -40Z", STEEL
    )
    art.solid(at(56, 40, tines, stem, turn=-6), 5, 2.4, METAL)
    return art


def coffee_and_doughnut() -> Overlay:
    art = near_prop()
    x, y = -30, 52
    art.solid(
        at(x, y, slab(122, 122, 2, "#dcd8ce"), line("M-53 -53H53V53H-53Z", _RED, 1.4), turn=16),
        2.5,
        1,
        Finish(rough=0.03),
        relief=0.6 * art.noise(10),
    )
    radius = art.distance(x, y)
    ring = np.sqrt(np.clip(17.5**2 - (radius - 29) ** 2, 0, None)) * 0.8
    art.solid(at(x, y, hoop(29, "#d89a4c", 34)), 12, 1, CRUST, relief=ring)
    icing = art.inside(12.5 + 1.5 * art.noise(3.5) - np.abs(radius - 28))
    art.cast_shadow(icing, 1)
    art.cover(art.lit(rgb("#f28cac"), ring * 0.8 + art.dome(icing, 2), Finish(0.4)), icing)
    colours = ("#fff4e0", "#52c0d0", "#f8d848", "#7a3c20")
    sprinkles = (
        at(x + u, y + v, line("M-2.2 0h4.4", colours[index % 4], 2), turn=turn)
        for index, (u, v, turn) in enumerate(scattered(90, 38, 6.5))
        if np.hypot(u, v) > 20
    )
    art.solid("".join(sprinkles), 1.2, 1)
    cup(art, 34, -66, 42, CHINA, art.rings(34, -63, {0: "#2a140a", 27: "#381a0c", 33: "#84501e"}), 118)
    return art


def milkshake() -> Overlay:
    art = far_prop()
    flutes = 1 + 0.1 * np.cos(16 * np.arctan2(art.x + 4, art.y + 10))
    glass(art, -4, -12, 36, 24, {-1: "#a05c70", -0.4: "#dc94a8", 0.2: "#d0849c", 1: "#784054"}, flutes)
    art.turned(-4, -12, {30: 0, 35: 1.5}, "#f0a4b8", 0)
    glass_rim(art, -4, -12, 36, 3)
    stripes = np.sin((art.x * 0.3 - art.y) * 0.9)
    art.solid(
        line("M12 -24L42 -50", "#ffffff", 6), 8, 3, GLAZE, colour=blend(CHINA, _RED, step(stripes, -0.2, 0.2))
    )
    for radius in (24, 17, 10):
        twist = np.sin(9 * np.arctan2(art.y + 13, art.x + 4) + art.distance(-4, -13) * 0.3 + radius)
        art.solid(
            at(-4, -13, path(scallops(9, radius, radius * 1.22), "#f8f0e0"), turn=radius * 9),
            2.5,
            6,
            relief=radius * 0.04 * twist,
        )
    art.solid(disc(-4, -15, 7.5, "#cc1428") + line("M-4 -18Q-8 -28 -17 -30", "#7c2418", 1.3), 4, 7, GLAZE)
    return art


def salt_and_pepper() -> Overlay:
    art = far_prop()
    art.solid(at(-22, 34, specks(30, 15, "#e4e4dc", 1.1)), 0, 0.5)
    for x, y, dark, pale in ((-22, -18, "#8c9898", "#dcdfd8"), (22, 6, "#241c18", "#6c5c50")):
        art.solid(at(x, y + 9, path(scallops(8, 22, 24), pale)), 13, 6, Finish(0.8, 0.3, 0.04), rim=dark)
        holes = at(x, y, around(6, disc(0, -7, 1.3, "#14181a")), beads(1, 0, "#14181a", 2.6))
        art.turned(x, y, {0: 5, 6: 4.4, 11: 2.8, 15: 0, 17: -3}, art.painted(STEEL, holes), 4, METAL)
    return art


PLACE = materials.Place(laminate, light, edge, cherry_pie, coffee_and_doughnut, milkshake, salt_and_pepper)
