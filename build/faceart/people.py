"""The characters that computers play. Each has their own outline and colour, to be known when small."""

from cardart.svg import at, both_sides, disc, dots, hoop, line, path, polar, scallops, symmetric
from faceart.portrait import INK, WHITE, Figure, mix, oval, shade, shoulders

_BLACK, _SILVER, _GOLD, _CREAM = "#2a1c22", "#e9e7ee", "#f7c948", "#fbf3e2"
_ROUND = "M0 -29C18 -29 27 -18 27 1C27 20 15 30 0 30"
_SQUARE = "M0 -29C18 -29 27 -19 27 -2C27 10 27 19 19 26Q12 31 0 31"
_POINTED = "M0 -29C17 -29 26 -18 26 0C26 17 12 31 0 31"
_LONG = "M0 -30C16 -30 24 -20 24 -2C24 20 16 33 0 33"


def _head(skin: str, half: str = _ROUND, nose: float = 4) -> str:
    dark = shade(skin, 0.22)
    return (
        both_sides(disc(26.5, 4, 5.6, skin), oval(28, 4, 1.8, 2.8, dark))
        + path(symmetric(half), skin)
        + both_sides(oval(17, 11, 5.2, 3.6, "#f0525e", 0.25))
        + oval(0, 8.4, nose, 3, dark)
        + oval(-0.6, 7, nose * 0.55, 1.5, mix(skin, WHITE, 0.12))
    )


def _body(skin: str, clothes: str, *details: str) -> str:
    return shoulders(clothes) + path("M-10 24H10V33Q0 43 -10 33Z", shade(skin, 0.25)) + "".join(details)


def _collar(colour: str) -> str:
    return both_sides(path("M0 39L11 28L17 33L9 45Z", colour))


def _glasses(colour: str) -> str:
    return both_sides(hoop(9.2, colour, 1.9, 11.8, 0.5), line("M0 -1L2.6 -0.5M21 -1L26 -2.5", colour, 1.9))


def _tama() -> Figure:
    skin = "#c68a5c"
    hair = path(
        "M-27 2Q-34 -20 -22 -29L-25 -36L-13 -35L-10 -43L0 -38L10 -44L13 -36L24 -37L23 -29"
        "Q34 -19 27 2Q24 -6 22 -16Q6 -15 -4 -22Q-12 -16 -22 -16Q-24 -6 -27 2Z",
        _BLACK,
    )
    body = _body(skin, "#2d6fc2", _collar(WHITE))
    return Figure("#f5b83d", body, _head(skin, _SQUARE, 5) + hair + oval(0, 28.4, 3.4, 2, _BLACK))


def _ada() -> Figure:
    skin = "#9c6440"
    puffs = both_sides(
        at(23, -26, path(scallops(9, 13, 17), _BLACK)), line("M12 -29Q22 -26 26 -15", _GOLD, 4)
    )
    hair = path(symmetric("M0 -33C20 -33 29 -20 27 0Q22 -19 0 -21"), _BLACK)
    body = _body(skin, "#f2913d", _collar(_CREAM))
    return Figure("#4fc3c0", body, puffs + _head(skin, _POINTED) + hair, _glasses(_GOLD), has_lashes=True)


def _mateo() -> Figure:
    skin, brown = "#e8b48a", "#4a2a22"
    hair = path(
        "M-25 6Q-35 -14 -25 -27Q-24 -42 -2 -42Q14 -42 25 -38Q23 -35 21 -33Q35 -20 25 6Q23 -8 19 -20"
        "Q2 -14 -17 -21Q-23 -10 -25 6Z",
        brown,
    )
    hair += line("M-16 -29Q-6 -38 10 -35", mix(brown, WHITE, 0.2), 2)
    moustache = both_sides(path("M0 10.5Q6 8.5 10 11Q14 12 16 8Q16 15.5 8 14.5Q3 14 0 12.5Z", brown))
    scarf = line("M-13 31Q0 42 13 31", _GOLD, 8) + path("M4 36L13 35L16 47L6 49.5Z", shade(_GOLD, 0.12))
    head = _head(skin, _LONG) + hair + path("M-4 29H4L0 36Z", brown)
    return Figure("#d9485a", _body(skin, "#39304f", scarf), head, moustache, mouth_y=19, brows=brown)


def _aroha() -> Figure:
    skin, brown = "#cf9568", "#3a2220"
    behind = path(symmetric("M0 -37C24 -37 35 -20 34 0Q41 12 36 22Q38 33 26 38L0 38"), brown)
    fringe = path("M-28 4Q-30 -33 0 -33Q30 -33 28 4Q22 -14 8 -23Q-6 -12 -22 -12Z", brown)
    flower = at(25, -21, dots((polar(6, 72 * n) for n in range(5)), WHITE, 8.5), disc(0, 0, 3.6, _GOLD))
    body = _body(skin, "#f4d06a", both_sides(line("M15 33V45", "#3f7a52", 5)))
    head = _head(skin, nose=4.4) + fringe + flower
    return Figure("#69bf6b", body, head, behind=behind, lips="#6e2230", has_lashes=True)


def _chidi() -> Figure:
    skin = "#8d5836"
    hair = path(symmetric("M0 -42Q14 -42 22 -39Q28 -22 26 -1L22 -8L21 -19Q10 -22 0 -22"), _BLACK)
    hair += line("M13 -23L16 -31", skin, 1.4)
    tie = both_sides(path("M0 40L11 34.5V45.5Z", "#d8384a")) + disc(0, 40, 2.8, "#a82638")
    body = _body(skin, _CREAM, tie)
    return Figure("#7db8f0", body, _head(skin, _POINTED, 5) + hair)


def _sofia() -> Figure:
    skin, brown = "#efbf98", "#8a4a26"
    tail = path("M8 -32Q20 -48 34 -35Q44 -22 39 -4Q38 6 42 13Q28 10 29 -8Z", shade(brown, 0.15))
    hair = path(symmetric("M0 -35C20 -35 30 -20 27 3Q22 -16 0 -22"), brown)
    band = line("M-25 -13Q0 -33 25 -13", "#c8f04a", 5.5)
    body = _body(skin, "#ec4f8c", line("M0 39V49", WHITE, 2), both_sides(line("M20 33L23 42", WHITE, 3)))
    head = _head(skin, _POINTED, 3.2) + hair + band
    return Figure("#7a68d8", body, head, behind=tail, brows=shade(brown, 0.4), has_lashes=True)


def _wiremu() -> Figure:
    skin, navy = "#bb8156", "#24365e"
    beard = path(symmetric("M0 12Q10 10 15 13Q24 12 27 1Q33 28 12 38Q6 42 0 42"), _SILVER)
    cap = path(symmetric("M0 -44Q22 -44 32 -33Q32 -27 26 -22L0 -22"), WHITE)
    cap += path(symmetric("M0 -30Q16 -30 27 -26L29 -14Q14 -19 0 -17"), navy) + disc(0, -30, 4.6, _GOLD)
    cap += line("M-26 -21Q0 -26 26 -21", _GOLD, 1.5)
    head = _head(skin, _SQUARE, 5.4) + beard + cap
    return Figure("#3c9bc4", _body(skin, navy), head, mouth_y=20, brows=_SILVER)


def _ngozi() -> Figure:
    skin, cloth = "#915a38", "#c22f6e"
    wrap = path(
        "M-27 -2Q-40 -18 -35 -31Q-26 -33 -22 -39Q-10 -41 -2 -47Q14 -42 27 -43Q29 -35 37 -29"
        "Q38 -14 27 -2Q22 -17 0 -21Q-22 -17 -27 -2Z",
        cloth,
    )
    wrap += line(
        "M-28 -13Q-8 -33 25 -37M-30 -25Q-18 -34 -2 -41M4 -26Q20 -27 31 -17M14 -30Q24 -31 32 -27", _GOLD, 1.8
    )
    beads = dots(((x, 42 - x * x / 22) for x in range(-15, 16, 5)), "#ff7a52", 5)
    head = _head(skin, nose=5) + wrap + both_sides(hoop(4.4, _GOLD, 2, 28, 13))
    return Figure("#f3d9a0", _body(skin, cloth, beads), head, lips="#4d0f22", has_lashes=True)


def _lucia() -> Figure:
    skin, grey = "#f2c9a8", "#dcd9e6"
    bun = disc(0, -36, 11.5, shade(grey, 0.12)) + line("M-17 -41L16 -34", "#7a3f2a", 2)
    hair = path(symmetric("M0 -33C22 -33 34 -18 28 3Q24 -4 22 -13Q8 -14 0 -24"), grey)
    hair += both_sides(line("M6 -28Q18 -25 25 -15", WHITE, 1.6), disc(27.5, 10.5, 2.6, WHITE))
    pearls = dots(((x, 41 - x * x / 20) for x in range(-12, 13, 4)), WHITE, 3.8)
    head = bun + _head(skin) + hair + both_sides(line("M13 15Q15 19 13.5 22", shade(skin), 1.1))
    body = _body(skin, "#7c4fa8", pearls)
    return Figure("#ee8fa8", body, head, _glasses("#8c3560"), brows="#8f8798", lips="#b02a48")


def _femi() -> Figure:
    skin = "#96603c"
    beard = path(symmetric("M0 27Q14 27 19 18Q24 14 26.6 4Q29 26 12 33Q6 35 0 35"), _BLACK)
    hair = dots((polar(27, angle) for angle in range(-60, 61, 15)), _BLACK, 13)
    phones = line("M-31 -2C-36 -48 36 -48 31 -2", _CREAM, 4)
    phones += both_sides(line("M33 -2V9", _CREAM, 10), line("M27.5 -4V11", INK, 4.5))
    head = _head(skin, _SQUARE, 5.2) + beard + hair + phones
    return Figure("#ee7a3c", _body(skin, "#27514f"), head, mouth_y=16.5)


def _kiri() -> Figure:
    skin, dye = "#dca678", "#25b5c9"
    behind = path(symmetric("M0 -38C26 -38 36 -18 34 6L37 22L26 20L24 27L0 24"), shade(dye, 0.4))
    fringe = path("M-29 12Q-35 -36 0 -36Q33 -36 29 8L21 -15L14 -13L9 -21L0 -14L-4 -21L-15 -13L-19 -17Z", dye)
    fringe += line("M-19 -25Q-10 -33 2 -31", mix(dye, WHITE, 0.5), 2.2)
    body = _body(skin, _BLACK, path("M3 39L-5 45H0L-2 49.5L6 43H1Z", _GOLD))
    head = _head(skin, _POINTED, 3.4) + fringe + hoop(1.7, WHITE, 1, 4, 10.5)
    return Figure("#b8408f", body, head, behind=behind, has_lashes=True)


def _greta() -> Figure:
    skin, ginger, scarf = "#f8d2b4", "#d9652b", "#2f66b8"
    curls = dots((polar(30, angle) for angle in range(-125, 126, 25)), ginger, 19)
    fringe = dots([(-21, -16), (-12, -22), (0, -24), (12, -22), (21, -16)], ginger, 13)
    band = line("M-27 -19Q0 -43 27 -19", scarf, 7)
    band += at(14, -33, both_sides(path("M0 0Q6 -13 14 -7Q12 2 0 0Z", scarf)), turn=22)
    band += dots([(-22, -23), (-12, -29), (0, -31), (12, -29), (22, -23)], WHITE, 2.2)
    freckles = both_sides(dots([(14, 9), (18, 8.5), (16.5, 12), (20.5, 11)], "#c47a4e", 1.5))
    body = _body(skin, scarf, path("M-14 40H14L15 47.7A50 50 0 0 1 -15 47.7Z", WHITE))
    head = _head(skin, nose=3.6) + fringe + band + freckles
    return Figure("#a9dcc0", body, head, behind=curls, brows="#9c4018", lips="#8c2434", has_lashes=True)


def _joost() -> Figure:
    skin, straw, green = "#f5cba6", "#e9bd55", "#5d7f3e"
    hair = both_sides(path("M16 -20L31 -15L28 -10L33 -5L26 -4L24 2Q22 -10 16 -20Z", straw))
    hat = path(symmetric("M0 -40Q18 -40 22 -34L25 -25L35 -13Q16 -20 0 -19"), green)
    hat += line("M-22 -27Q0 -32 22 -27", shade(green, 0.4), 4)
    robin = path("M-5 0L-14 -5L-11 3Z", "#8a5c48") + disc(0, 0, 6.4, "#8a5c48") + disc(2, 2, 4.2, "#f0703c")
    hat += at(21, -39, robin, path("M5.6 -3.4L10.5 -1.6L6 0Z", _GOLD), disc(2.6, -2.6, 1.1, INK))
    lenses = both_sides(line("M13 31L7 42", INK, 1.5), disc(5.6, 43, 5, INK), disc(5.6, 43, 2.8, "#a5e3ff"))
    head = _head(skin, _LONG, 3.6) + hair + hat
    return Figure("#c4b5f0", _body(skin, "#b5763c", lenses), head, mouth_y=19, brows="#a87820")


def _walt() -> Figure:
    skin, grey = "#ebb594", "#6f6872"
    tufts = both_sides(path("M21 -19Q34 -18 31 -6Q30 -1 26 1Q25 -10 21 -19Z", grey))
    crown = oval(0, -14, 24.5, 21, skin) + line("M-14 -26Q-9 -31 -2 -31", WHITE, 2.8, 0.55)
    moustache = both_sides(path("M0 10Q12 7 17 18Q7 18.5 0 14.5Z", grey))
    body = _body(skin, WHITE, both_sides(line("M17 33V44", "#d8384a", 4.5)), _collar("#c9d8ea"))
    head = _head(skin, _SQUARE, 5.6) + crown + tufts
    return Figure("#2f8f78", body, head, moustache, mouth_y=21, mouth_scale=0.9, brows=shade(grey, 0.3))


def figures() -> dict[str, Figure]:
    return {
        "tama": _tama(),
        "ada": _ada(),
        "mateo": _mateo(),
        "aroha": _aroha(),
        "chidi": _chidi(),
        "sofia": _sofia(),
        "wiremu": _wiremu(),
        "ngozi": _ngozi(),
        "lucia": _lucia(),
        "femi": _femi(),
        "kiri": _kiri(),
        "greta": _greta(),
        "joost": _joost(),
        "walt": _walt(),
    }
