"""The card backs that the tour's stars win. Each is the same either way up."""

import math

from cardart.backs import BORDER, four_corners, frame
from cardart.palette import GOLD, PALE_GOLD, PAPER
from cardart.svg import (
    Point,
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
    element,
    flipped,
    hoop,
    line,
    lozenge,
    outlined,
    panel,
    path,
    polar,
    polygon,
    scallops,
    star,
    symmetric,
)


def _metal(name: str, *colours: str) -> str:
    """A gradient from corner to corner of the card, through the colours and back again."""
    shades = (*colours, *colours[-2::-1])
    stops = (element("stop", offset=n / (len(shades) - 1), stop_color=each) for n, each in enumerate(shades))
    ends = {"x1": 0, "y1": 40, "x2": 250, "y2": 310}
    return element("linearGradient", "".join(stops), id=name, gradientUnits="userSpaceOnUse", **ends)


def _spiral(radius: float, turns: float) -> list[Point]:
    """From the top of a circle, clockwise in to its centre."""
    steps = round(turns * 20)
    return [polar(radius * (1 - 0.9 * n / steps), 18 * n) for n in range(steps + 1)]


def _tapered(points: list[Point], start: float, end: float) -> str:
    """The outline of a brush stroke through the points, whose width runs from `start` to `end`."""
    spine = [complex(*point) for point in points]
    left, right = [], []
    for n, here in enumerate(spine):
        heading = spine[min(n + 1, len(spine) - 1)] - spine[max(n - 1, 0)]
        across = heading / abs(heading) * 0.5j * (start + (end - start) * n / len(spine))
        left.append(here + across)
        right.append(here - across)
    return polygon(*((point.real, point.imag) for point in (*left, *reversed(right))))


def _fern() -> str:
    """Two silver fronds round a koru, in the colours of pāua shell."""
    ground, silver, pewter, sea, violet = "#10161c", "#eef3f5", "#9fb0ba", "#2fb7ac", "#6b6fd0"
    leaflet = "M0 3L4 -4L8 -3L11 -7L15 -5L19 -8L23 -6L28 -9L31 -7L42 -10C30 1 12 6 0 3Z"
    spine, leaflets = [], []
    for n in range(21):
        share = 1 - (1 - n / 21) ** 1.25
        bearing = math.radians(226 + 166 * share)
        x, y = 14 + 80 * math.sin(bearing), -116 * math.cos(bearing) - 12
        turn = math.degrees(math.atan2(80 * math.cos(bearing), -116 * math.sin(bearing)))
        size = min(0.66 + 1.6 * share, 1.15 * (1.04 - share) ** 0.55 + 0.08, 0.95)
        pair = at(0, 0, path(leaflet, silver), turn=-10) + flipped(at(0, 0, path(leaflet, pewter), turn=-10))
        spine.append((x, y))
        leaflets.append(at(x, y, pair, turn=turn, scale=size))
    frond = "".join(leaflets) + path(_tapered([(-26, 86), *spine], 4, 1.5), silver)
    koru = line("M" + coordinates(*_spiral(21, 0.85)[:13]), ground, 4) + disc(-6, 6, 5.5, ground)
    curl = line("M" + coordinates(*_spiral(11, 1.5)), sea, 2.4)
    return frame(ground, sea) + centred(
        around(2, frond),
        four_corners(at(-90, -140, curl), dots([(-70, -148), (-98, -120)], violet, 5)),
        disc(0, 0, 30, violet),
        disc(0, 0, 26, sea),
        around(2, koru),
    )


def _chrome() -> str:
    """A diner's fluted steel and chequered tiles, with a winged badge."""
    black, cherry, mint, steel = "#1c1f26", "#d0202f", "#3cc2bd", "#e9eef2"
    flutes = "".join(f"M{x} -118V118" for x in range(-100, 101, 20))
    squares = "".join(
        f"M{-108 + 18 * column} {-158 + 18 * row}h18v18h-18Z"
        for row in range(2)
        for column in range(row, 12, 2)
    )
    tiles = path("M-108 -158H108V-122H-108Z", PAPER) + path(squares, black)
    stripes = path("M-114 -122H114V-108H-114Z", cherry) + path("M-114 -104H114V-99H-114Z", mint)
    wing = "".join(f"M50 {y}H{reach}" for y, reach in ((-30, 88), (-15, 97), (0, 104), (15, 97), (30, 88)))
    sparkle = path(star(4, 54, 10), PAPER) + at(0, 0, path(star(4, 32, 8), PAPER), turn=45)
    return (
        _metal("steel", "#59636f", "#c5cfd8", "#6f7b88", "#a9b5c0", "#f2f6f9")
        + blank("url(#steel)", BORDER)
        + centred(
            line(flutes, black, 2.4, 0.4),
            at(2.4, 0, line(flutes, "#ffffff", 1.4, 0.6)),
            around(2, tiles, stripes),
            both_sides(line(wing, black, 14), line(wing, mint, 9)),
            disc(0, 0, 74, black),
            disc(0, 0, 71, steel),
            around(2, line(f"M{coordinates(polar(66, 20))}A66 66 0 0 1 66 0", "#7c8896", 7)),
            disc(0, 0, 61, black),
            disc(0, 0, 58, cherry),
            beads(12, 46, PALE_GOLD, 4.5),
            sparkle,
            disc(0, 0, 6, mint),
        )
        + panel(BORDER + 3, "none", black, 7)
    )


def _tulip() -> str:
    """A tulip at each end in Delft's blue and white, on orange."""
    ground, deep, blue, wash = "#e8691b", "#cf5210", "#1c3f94", "#8fb0e6"
    side_petal = path("M0 -58C34 -58 46 -92 36 -136C14 -124 -4 -96 0 -58Z", PAPER)
    bloom = outlined(
        path(symmetric("M0 -148C16 -136 26 -116 22 -90L0 -70"), wash),
        both_sides(side_petal),
        colour=blue,
        width=3.5,
    ) + both_sides(path("M9 -67C26 -74 33 -94 31 -118C22 -104 12 -88 9 -67Z", blue))
    leaf = outlined(path("M6 -20C48 -22 86 -52 90 -112C62 -92 52 -52 6 -20Z", blue), colour=PAPER, width=2.5)
    vein = line("M30 -31C56 -44 72 -66 81 -94", wash, 1.8)
    corner = at(
        106, 156, path("M0 0H-34A34 34 0 0 1 0 -34Z", PAPER), path("M0 0H-27A27 27 0 0 1 0 -27Z", blue)
    )
    lattice = "".join(lozenge(x, y, 13, 19) for x in range(-90, 91, 30) for y in range(-132, 133, 44))
    return frame(ground, PAPER) + centred(
        path(lattice, deep),
        four_corners(leaf, vein, corner, disc(95, 145, 4.5, PAPER)),
        line("M0 -60V60", PAPER, 10),
        line("M0 -60V60", blue, 5),
        around(2, bloom, at(82, 0, path(scallops(6, 8, 18), PAPER), disc(0, 0, 4.5, blue))),
        disc(0, 0, 36, blue),
        disc(0, 0, 33, PAPER),
        beads(20, 28, blue, 3),
        around(8, path("M0 -6Q-8 -15 0 -24Q8 -15 0 -6Z", blue)),
        disc(0, 0, 4.5, ground),
    )


def _ankara() -> str:
    """The suns and fans of a West African wax print."""
    ground, night, yellow, green, orange = "#a3177c", "#26103d", "#ffcf24", "#12a37f", "#ff7a1f"
    feather = (
        path("M0 -30C-22 -56 -15 -82 0 -86C15 -82 22 -56 0 -30Z", night)
        + path("M0 -37C-16 -57 -11 -78 0 -81C11 -78 16 -57 0 -37Z", yellow)
        + path("M0 -52C-9 -62 -6 -73 0 -75C6 -73 9 -62 0 -52Z", green)
    )
    bands = ((72, night), (68, green), (52, night), (48, orange), (32, night), (28, yellow), (13, night))
    fan = "".join(path(f"M0 0H-{r}A{r} {r} 0 0 1 0 -{r}Z", colour) for r, colour in bands)
    fan += dots((polar(60, -turn) for turn in range(9, 90, 12)), PAPER, 6)
    fan += line(
        "".join(f"M{coordinates(polar(34, -t), polar(46, -t))}" for t in range(9, 90, 12)), night, 2.4
    )
    seed = path(lozenge(0, -124, 22, 32), night) + path(lozenge(0, -124, 15, 23), yellow)
    return frame(ground, night) + centred(
        four_corners(at(107, 157, fan), dots([(98, 70), (84, 66), (98, 54), (98, 38), (28, 98)], yellow, 6)),
        around(2, seed, disc(0, -124, 6, ground)),
        around(12, disc(0, -88, 5, PAPER), start=15),
        around(12, feather),
        disc(0, 0, 40, night),
        disc(0, 0, 36, orange),
        beads(14, 29, night, 6),
        disc(0, 0, 22, night),
        disc(0, 0, 18, green),
        disc(0, 0, 8, PAPER),
    )


def _scroll(colour: str, light: str) -> str:
    """A painter's acanthus scroll, with its highlight."""
    stem = [(-66, 34), (-58, 10), (-46, -10), (-32, -23), (-16, -30), *_spiral(31, 1.45)]
    leaves = "M-52 2C-70 -10 -66 -30 -54 -38C-54 -24 -44 -18 -38 -16Z"
    leaves += "M-30 -24C-36 -42 -20 -52 -4 -48C-14 -42 -12 -34 -6 -30Z"
    leaves += "M-56 14C-44 8 -34 18 -34 34C-40 26 -50 26 -60 28Z"
    return outlined(
        path(leaves, "#2f9e57"), path(_tapered(stem, 15, 6), colour), disc(1, 1, 8, colour), width=2
    ) + (path(_tapered(stem[1:-4], 4.5, 1), light) + disc(-1, -1, 2.6, PAPER))


def _fileteado() -> str:
    """The scrolls, ribbon and sun of Buenos Aires's sign painters."""
    ground, night, red, sky = "#3d9bdc", "#171226", "#dc2f34", "#8fd0f7"
    plaque = symmetric("M0 -156Q20 -146 82 -152Q82 -132 102 -132L102 132Q82 132 82 152Q20 146 0 156")
    ribbon = "M-52 -12Q-76 -18 -99 -13L-88 0L-99 13Q-76 8 -52 12Z"
    flower = outlined(path(scallops(5, 8, 24), red), disc(0, 0, 5, GOLD), colour=PAPER, width=1.4)
    flame = path("M-5 -30Q-8 -40 -1 -44Q3 -48 0 -55Q9 -46 4 -41Q2 -37 5 -30Z", GOLD)
    return blank(ground, BORDER) + centred(
        outlined(path(plaque, night), colour=PALE_GOLD, width=3),
        four_corners(
            at(62, -106, _scroll(GOLD, "#fff3c4"), scale=0.92),
            at(72, -50, _scroll(red, "#ffb0a0"), scale=0.58, turn=24),
            disc(101, -151, 5.5, red),
        ),
        around(2, at(0, -126, flower, scale=0.9), at(0, -77, flower, scale=0.8)),
        both_sides(path(ribbon, sky), path("M-52 -4Q-74 -8 -91 -4L-88 0L-91 4Q-74 0 -52 4Z", PAPER)),
        disc(0, 0, 63, night),
        disc(0, 0, 60, ground),
        hoop(60, PALE_GOLD, 3),
        outlined(around(8, flame, start=22.5), path(star(8, 57, 20), PALE_GOLD), disc(0, 0, 27, GOLD)),
        hoop(21, "#b8741a", 1.5),
        outlined(path(scallops(8, 11, 20), red), disc(0, 0, 5.5, PAPER)),
    )


def _gold() -> str:
    """Engine-turned gold, with a star in a laurel wreath."""
    shade, night = "#7a4d0c", "#1d1608"
    waves = "".join(
        f"M-102 {y}q8.5 {swing} 17 0" + "t17 0" * 11 for y in range(-144, 145, 12) for swing in (-12, 12)
    )
    laurel = (
        at(0, 0, at(0, -61, path("M0 0Q5 -10 17 -7Q11 2 0 0ZM0 0Q11 -1 14 10Q3 9 0 0Z", GOLD)), turn=turn)
        for turn in range(0, 360, 15)
    )
    ray = path("M0 0V-48L9 -20Z", "#d99a22") + path("M0 0V-48L-9 -20Z", "#fff0b8")
    gem = path(star(4, 24, 9), night) + path(star(4, 14, 4.5), PALE_GOLD)
    corner = path("M0 0H-40A40 40 0 0 1 0 -40Z", night) + path(star(4, 11, 3.5, -16, -16), PALE_GOLD)
    return (
        _metal("gold", "#b47a18", "#f7dc82", "#cf9526", "#e9b944", "#fbe7a0")
        + frame("url(#gold)", night)
        + centred(
            line(waves, shade, 1, 0.55),
            four_corners(at(107, 157, corner)),
            around(2, at(0, -124, gem)),
            path(star(32, 94, 78), shade),
            path(star(32, 89, 75), PALE_GOLD),
            disc(0, 0, 76, night),
            *laurel,
            around(4, ray, start=45),
            around(4, ray),
        )
    )


def drawings() -> dict[str, str]:
    designs = {
        "fern": _fern,
        "chrome": _chrome,
        "tulip": _tulip,
        "ankara": _ankara,
        "fileteado": _fileteado,
        "gold": _gold,
    }
    return {f"backs/{name}": card(design()) for name, design in designs.items()}
