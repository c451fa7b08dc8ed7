"""The kitchen table of a New Zealand bach: a gingham cloth, tea and biscuits, and finds from the beach."""

import numpy as np

from cardart.svg import around, at, beads, disc, dots, hoop, line, path, polar, scallops
from placeart import materials
from placeart.edge import Edge, cell
from placeart.fields import Field, Sheet, blend, ramp, rgb, step
from placeart.overlay import CRUST, GLAZE, SATIN, Finish, Overlay, far_prop, near_prop
from placeart.tableware import CHINA, STEEL, cup, oval, plate, scattered, slab, spoon, veined_leaf


def gingham() -> materials.Top:
    sheet, threads = Sheet(192, 192, 2.5), 96
    warp, weft = (sheet.x + 0.22 * sheet.noise(9)) / 2, (sheet.y + 0.22 * sheet.noise(9)) / 2

    def yarn(index: Field, slubs: Field) -> Field:
        dye = blend("#2f5783", "#51779d", np.floor(index / 12) % 2)
        return np.asarray(dye * (1 + 0.05 * sheet.pick(index, threads) + 0.035 * slubs))

    on_top = 0.5 + 0.3 * np.sin(np.pi * warp) * np.sin(np.pi * weft)
    colour = blend(yarn(warp, sheet.noise(0.6, 7)), yarn(weft, sheet.noise(7, 0.6)), on_top)
    return materials.Top(sheet, colour * (0.9 + 0.2 * on_top))


def light() -> Field:
    """Daylight across a cloth that has the creases of being folded, and wrinkles towards its edges."""
    sheet = materials.window()
    x, y = sheet.x + 1.2 * sheet.noise(60), sheet.y + 1.2 * sheet.noise(60)
    creases = [(x - 300, 1), (x - 980, 1), (y - 560, -0.7)]
    height = sum(
        sign * (1.5 * np.exp(-np.abs(far) / 4) + 5 * np.exp(-np.abs(far) / 46)) for far, sign in creases
    )
    folds = (
        "M60 420Q170 400 270 310M70 470Q200 450 330 400M1220 300Q1100 330 1010 420M1220 380Q1130 400 1060 470"
    )
    folds += (
        "M90 130Q190 190 250 290M1190 130Q1080 170 1000 260M380 790Q350 660 270 560M930 790Q960 650 1040 570"
    )
    rumple = 9 * sheet.mask(line(folds, "#ffffff", 9), 9) + 0.9 * sheet.noise(26) + 0.16 * sheet.noise(7)
    down, across = np.gradient((height + rumple * materials.near_edges(sheet))[..., 0], 2)
    on_cloth = step(sheet.y, 105, 135) * step(np.abs(sheet.x - 640), 580, 550)
    slope = np.tanh(3 * (across + down))[..., None] * on_cloth
    return np.asarray(materials.lamplight(sheet, "#c0c0c8") * (0.88 + 0.17 * slope))


def edge() -> Overlay:
    art, sheet = Edge(26), cell()
    art.floor(materials.jointed(sheet, materials.wood(sheet, 5, "#1c2226", "#2e373c", "#3d484d"), 5, 0.8))
    rimu = art.repeated(materials.wood(sheet, 2, "#6a3a18", "#a2652f", "#c48a4a"))
    art.band({0: -6, 2: -2, 6: 0, 32: 0}, rimu, SATIN)
    # The cloth's border is a crocheted scallop, and then a hem with a row of braid.
    loop = np.hypot(art.along % 20 - 10, art.depth - 27)
    lace = (
        art.inside(10.5 - loop)
        * art.inside(
            np.abs(loop - 5.6) - 1.1 + 1.6 * np.cos(9 * np.arctan2(art.along % 20 - 10, art.depth - 27))
        )
        * (art.depth < 28)
    )
    art.darken(0.45 * step(loop, 13.5, 9) * (art.depth < 28))
    art.cover(rgb("#dcd7c8") * (0.95 + 0.05 * np.cos(loop * 2.6)), lace)
    threads = 1 + 0.035 * art.repeated(sheet.noise(0.5, 4) + sheet.noise(4, 0.5))
    braid = art.inside(1.7 - np.abs(art.depth - 35.5 - 2.6 * np.cos(art.along * np.pi / 6.25)))
    art.band({26: -1.5, 28: 0, 43: 0, 45: -1.2}, blend("#2b4f7e", "#e8c25e", braid) * threads)
    return art


def tea_and_biscuits() -> Overlay:
    art = near_prop()
    plate(art, -30, 48, 72, CHINA, hoop(66, "#3f8a80", 5) + hoop(60, "#3f8a80", 1))
    for x, y in ((-54, 36), (-8, 42), (-32, 72)):
        oats = "".join(at(u, v, oval(3.6, 2, "#ecc98a"), turn=turn) for u, v, turn in scattered(30, 23, 5, y))
        flakes = art.mask(at(x, y, oats), 0.5)
        baked = blend(ramp(art.clouds(3, 3), {-2: "#a8651f", 2: "#dba04e"}), "#efcf92", 0.6 * flakes)
        biscuit = at(x, y, path(scallops(9, 27, 29.5), "#ffffff"), turn=y * 5)
        art.solid(
            biscuit, 6, 5, CRUST, colour=baked, relief=0.8 * flakes + 0.4 * art.noise(2.5), rim="#8a4a16"
        )
    cup(art, 44, -68, 41, "#e5b23c", art.rings(44, -65, {0: "#b97a40", 26: "#a96932", 32: "#7d4620"}), 112)
    spoon(art, -50, -58, 62)
    return art


def _kiwifruit(art: Overlay, x: float, y: float, turn: float, lift: float) -> None:
    art.solid(at(x, y + lift * 0.3, oval(29, 27, "#6d4e26")), lift, 5, CRUST)
    rays = at(x, y, around(30, line("M0 -8V-21", "#ffffff", 0.9)), turn=turn)
    flesh = art.rings(x, y, {6: "#f1f0bd", 9: "#c4d460", 12: "#6c8f1c", 18: "#86b52a", 27: "#9cc63c"})
    seeds = around(17, oval(0.9, 1.9, "#1c1508", y=-12)) + around(
        13, oval(0.9, 1.7, "#1c1508", y=-15.4), start=9
    )
    colour = art.painted(blend(flesh, "#e0eda0", 0.5 * art.mask(rays, 0.4)), at(x, y, seeds, turn=turn))
    art.solid(at(x, y, oval(27.4, 25.4, "#ffffff")), 0, 1, Finish(0.5, rough=0.04), colour=colour)


def fruit_board() -> Overlay:
    art = near_prop()
    outline = (
        "M-62 -62H62Q80 -62 80 -44V-24Q80 -13 92 -13H116A13 13 0 0 1 116 13H92Q80 13 80 24V44Q80 62 62 62"
    )
    board = at(-18, 16, path(f"{outline}H-62Q-80 62 -80 44V-44Q-80 -62 -62 -62Z", "#ffffff"), turn=-32)
    art.solid(board, 9, 3, SATIN, colour=materials.wood(art, 1, "#96602c", "#c48f52", "#dcb074"))
    art.solid(at(-18, 16, disc(115, 0, 4.5, "#1a2434"), turn=-32), 0, 1)
    fuzz = ramp(art.noise(0.5) + art.noise(5), {-3: "#5f4320", 3: "#a5824a"})
    art.solid(at(2, -28, oval(36, 27, "#ffffff"), turn=-24), 16, 22, Finish(rough=0.05), colour=fuzz)
    _kiwifruit(art, -58, 16, 0, 13)
    _kiwifruit(art, -22, 52, 40, 4)
    _kiwifruit(art, 14, 34, 80, 4)
    art.solid(at(52, 84, path("M0 -7H-52Q-44 8 -10 8H0Z", STEEL), turn=-36), 3, 1.6, Finish(0.6, 0.5))
    rivets = dots([(12, -1), (38, -1)], "#d9c27a", 3.4)
    art.solid(at(52, 84, at(25, -1, slab(54, 13, 6, "#a5322a")), rivets, turn=-36), 5, 4, GLAZE)
    return art


def paua_shell() -> Overlay:
    art = far_prop()
    outline = path(
        "M-46 4C-46 -24 -14 -36 14 -33C38 -30 50 -12 47 6C43 28 12 36 -14 33C-34 30 -46 20 -46 4Z", "#b9b09c"
    )
    shell = at(0, 0, outline, turn=-24)
    art.solid(shell, 11, 3, CRUST)
    bands = (art.distance(-24, 14) / 15 + 0.3 * art.clouds(5, 4, 0.5)) % 1
    nacre = ramp(
        bands,
        {
            0: "#123a58",
            0.15: "#1f86b4",
            0.4: "#3fd0b8",
            0.6: "#8fdc9a",
            0.75: "#9a7fd0",
            0.9: "#2a56a8",
            1: "#123a58",
        },
    )
    holes = "".join(disc(-16 + 11 * n, -23 + 0.9 * (n - 2) ** 2, 1.3 + n * 0.3, "#101820") for n in range(5))
    inner = at(0, 0, outline, turn=-24, scale=0.92)
    colour = art.painted(nacre, at(0, 0, holes, turn=-24))
    art.solid(inner, 0, 1, Finish(0.55, rough=0.04), colour=colour, relief=-26 * art.mask(inner, 12))
    return art


def pohutukawa() -> Overlay:
    art = far_prop()
    art.solid(line("M-34 46Q-14 24 0 -4", "#6b5238", 3.4), 4, 2)
    leaves = [
        (-20.0, 28.0, -70.0, 0.55),
        (-18, 26, 105, 0.7),
        (-8, 10, -48, 0.72),
        (-4, 6, 82, 0.85),
        (0, 0, 8, 0.8),
    ]
    veined_leaf(art, leaves, "M0 0C-17 -14 -16 -44 0 -60C16 -44 17 -14 0 0Z", "#356b3a")
    for x, y in ((-13, -12), (18, -14), (5, 12)):
        for colour, reach in (("#9c1220", 25), ("#e0303a", 20)):
            tips = [
                polar(reach * (0.5 + turn % 0.5), turn) for _u, _v, turn in scattered(64, 1, seed=x + reach)
            ]
            stamens = line("".join(f"M0 0L{u:.1f} {v:.1f}" for u, v in tips), colour, 1)
            art.solid(
                at(x, y, stamens, dots(tips[::2], "#f5cf52", 1.6), beads(5, 2, "#c7b23a", 1.6)), 2.5, 0.4
            )
    return art


PLACE = materials.Place(gingham, light, edge, tea_and_biscuits, fruit_board, paua_shell, pohutukawa)
