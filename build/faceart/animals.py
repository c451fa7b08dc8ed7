"""The faces that people can choose. They are animals, so that nobody is taken for a computer."""

from cardart.svg import at, both_sides, disc, dots, line, path, scallops, symmetric
from faceart.portrait import INK, WHITE, Figure, mix, oval, shade, shoulders

_CREAM, _PINK = "#fff4e0", "#f2a0a8"


def _nose(y: float, colour: str = INK) -> str:
    return path(symmetric(f"M0 {y - 3}Q6 {y - 3.4} 5 {y - 0.5}Q3 {y + 3.4} 0 {y + 3.6}"), colour)


def _cheeks(x: float = 20, y: float = 11) -> str:
    return both_sides(oval(x, y, 5, 3.4, "#f0525e", 0.3))


def _kiwi() -> Figure:
    """The whole bird is drawn, since a kiwi is known by its outline and not by its face."""
    brown, pale = "#8f5a30", "#d9ab72"
    legs = "M-17 28L-18 39M-24 41L-18 39L-10 42M-2 28L1 40M-5 43L1 40L10 42"
    body = path("M-37 33.6Q0 29 37 33.6A50 50 0 0 1 -37 33.6Z", "#4f9e52") + line(legs, "#f6c667", 3.2)
    body += path("M-12 -20Q-44 -19 -44 7Q-42 31 -12 31Q16 30 16 4L14 -14Z", shade(brown, 0.1))
    body += line("M-25 -8l-7 5M-33 4l-5 6M-20 4l-6 6M-27 16l-4 6M-14 16l-4 7M-7 6l-4 7M0 17l-3 7", pale, 1.7)
    head = oval(0, -20, 19, 18, brown) + both_sides(oval(8, -22, 8.4, 9.4, pale))
    return Figure("#8fd3f4", body, head, eyes=(8, -21), eye_scale=0.82, beak=_long_beak)


def _long_beak(mood: str) -> str:
    horn = "#ffd27a"
    gape = {"delighted": 18, "surprised": 24, "wincing": 9, "pleased": 6}.get(mood, 0)
    droop = {"sad": 16, "nervous": 6, "pleased": -8, "delighted": -12, "surprised": -14}.get(mood, 0)

    def half(outline: str, fill: str) -> str:
        return line(outline, shade(horn, 0.7), 1.6) + path(outline, fill)

    lower = at(0, 1, half("M-2 0Q24 5 39 27Q21 10 -1 4Z", shade(horn, 0.2)), turn=gape)
    return at(2, -12, lower, half("M-4 1Q-2 -4 4 -3Q28 3 42 29Q24 8 -4 1Z", horn), turn=droop)


def _fox() -> Figure:
    fur = "#f58a33"
    ears = both_sides(
        path("M6 -24Q16 -38 30 -40Q36 -24 29 -8Z", fur), path("M15 -24L27 -33Q29 -24 27 -16Z", "#5a2a1c")
    )
    head = path(symmetric("M0 -27Q30 -27 38 11Q22 30 0 32"), fur)
    head += path(symmetric("M0 8Q6 8 10 8Q24 4 38 11Q22 30 0 32"), _CREAM)
    body = shoulders(shade(fur, 0.15)) + path("M-13 30H13Q11 44 0 49Q-11 44 -13 30Z", "#ead5b8")
    return Figure("#3f78c4", body, ears + head, _nose(9), eyes=(13, -3), mouth_y=19)


def _owl() -> Figure:
    brown = "#8a5c48"
    head = path(symmetric("M0 -28Q14 -29 31 -37Q33 -28 30 -21Q36 -10 35 4Q33 32 0 32"), brown)
    head += both_sides(disc(14, -2, 17, "#f3dcb8")) + oval(0, 14, 19, 15, "#f3dcb8")
    body = shoulders(shade(brown)) + line("M-15 38l4 4l4 -4M-4 41l4 4l4 -4M7 38l4 4l4 -4", "#f3dcb8", 1.8)
    beak = path(symmetric("M0 2Q5 2 5 6L0 14"), "#f29b2a")
    return Figure("#6a58b8", body, head, beak, eyes=(14, -1), eye_scale=1.3, mouth_y=19.5, mouth_scale=0.8)


def _llama() -> Figure:
    wool = "#f8ecd6"
    ears = both_sides(path("M12 -22Q12 -42 24 -43Q30 -32 23 -16Z", wool), line("M19 -26L22 -36", _PINK, 3.4))
    head = oval(0, 2, 26, 29, wool) + oval(0, 17, 16, 14, "#e6c9a2") + _cheeks(19, 8)
    head += dots([(-14, -22), (-7, -28), (3, -30), (12, -24), (0, -23)], WHITE, 14)
    body = path("M-19 20H19L22 44.9A50 50 0 0 1 -22 44.9Z", shade(wool, 0.12))
    body += line("M-19 37Q0 46 19 37", "#1fa8a0", 6) + dots(
        [(-13, 39.5), (0, 41.5), (13, 39.5)], "#ffd23f", 3.6
    )
    return Figure(
        "#d9527a", body, ears + head, _nose(9.5, "#7a5040"), eyes=(12, -3), mouth_y=19, has_lashes=True
    )


def _parrot() -> Figure:
    red = "#e8433a"
    crest = line("M0 -26Q-2 -38 -11 -40", "#2f8fe0", 7) + line("M3 -26Q4 -38 1 -43", "#ffd23f", 7)
    crest += line("M6 -26Q10 -35 14 -38", red, 7)
    head = (
        oval(0, 1, 31, 31, red) + both_sides(oval(13, -4, 13, 15, "#ffe3d0")) + oval(0, 15, 17, 14, "#ffe3d0")
    )
    beak = path(symmetric("M0 -3Q8 -3 8 5Q7 12 0 17"), "#f7a823") + line(
        "M-3.5 2Q-4.5 5 -3 8", WHITE, 1.5, 0.6
    )
    body = shoulders("#2f8fe0") + path("M-15 30H15Q12 46 0 49Q-12 46 -15 30Z", "#ffd23f")
    return Figure("#7cc85a", body, crest + head, beak, eyes=(14, -4), mouth_y=20.5, mouth_scale=0.85)


def _cat() -> Figure:
    fur = "#9aa0b4"
    ears = both_sides(
        path("M8 -25L28 -38Q34 -24 30 -8Z", fur), path("M16 -24L26.5 -31Q29 -24 27.5 -16Z", _PINK)
    )
    head = oval(0, 2, 34, 29, fur) + line("M0 -25V-17M-7 -24L-6 -19M7 -24L6 -19", shade(fur, 0.4), 2.8)
    head += oval(0, 17, 17, 13, WHITE)
    front = _nose(8.5, "#e8687c") + both_sides(line("M21 11L40 8M21 16L39 19", WHITE, 1.4))
    body = shoulders(shade(fur)) + line("M-16 33Q0 42 16 33", "#d8384a", 5) + disc(0, 42, 4.2, "#ffe27a")
    return Figure("#f2b540", body, ears + head, front, eyes=(13.5, -1), eye_scale=1.1, has_lashes=True)


def _lion() -> Figure:
    fur, mane = "#f7be55", "#b5551f"
    head = path(scallops(13, 37, 47), mane) + both_sides(disc(21, -22, 8, fur), disc(21.5, -22.5, 4, mane))
    head += oval(0, 2, 27, 28, fur) + oval(0, 17, 16, 12.5, _CREAM)
    return Figure(
        "#2a9aa8", shoulders(shade(fur)), head, _nose(8.5, "#6a3020"), eyes=(12, -3), brows="#6a3020"
    )


def _tortoise() -> Figure:
    skin, shell = "#a9cc6a", "#7a5a30"
    body = path("M-45 21.8C-44 -26 44 -26 45 21.8A50 50 0 0 1 -45 21.8Z", shell)
    body += both_sides(line("M24 -3L33 9L42 8M33 9L30 23L38 30M30 23L18 32", "#c9a060", 2))
    body += path("M-14 20H14L17 47A50 50 0 0 1 -17 47Z", shade(skin)) + line(
        "M-9 37Q0 40 9 37M-9 43Q0 46 9 43", shade(skin, 0.4), 1.3
    )
    head = path(symmetric("M0 -32C17 -32 24 -18 25 -4C32 16 20 29 0 29"), skin) + _cheeks(19, 9)
    head += dots([(-7, -25), (3, -27), (10, -23)], shade(skin, 0.15), 4.5) + dots(
        [(-2.5, 6), (2.5, 6)], INK, 1.9
    )
    return Figure("#f09a62", body, head, eyes=(11.5, -4), mouth_y=15, mouth_scale=1.1)


def _elephant() -> Figure:
    hide = "#a9b4cc"
    ears = both_sides(oval(29, -3, 17, 23, shade(hide, 0.12)), oval(30, -2, 11, 16, "#e8b4c0"))
    trunk = "M-6.5 -1Q-6 9 -14 9Q-21 9 -22 0L-31 1Q-31 20 -13 19.5Q7 18 6.5 -1"
    front = path(trunk, mix(hide, WHITE, 0.25)) + line(trunk, shade(hide, 0.5), 1.5)
    front += line("M-3 4L3 5M-6 9.5L-1 13M-12 12L-11 16", shade(hide, 0.4), 1.2)
    head = ears + oval(0, 0, 27, 32, hide) + line("M0 -31V-37M-3 -31L-6 -36", shade(hide, 0.4), 1.5)
    return Figure(
        "#b04a9a", shoulders(shade(hide)), head, front, eyes=(12, -8), mouth_y=23.5, mouth_scale=0.85
    )


def _panda() -> Figure:
    black = "#3a3544"
    head = both_sides(disc(24, -24, 11, black)) + oval(0, 2, 33, 30, WHITE) + _cheeks(23, 15)
    head += both_sides(path("M4.5 -2Q5 -9 14 -8.5Q25 -7 26 5Q25 13 16 11.5Q4.5 8 4.5 -2Z", black))
    return Figure("#e05a48", shoulders(black), head, _nose(11), eyes=(14, 0), mouth_y=20, lids=WHITE)


def _frog() -> Figure:
    skin = "#6cc24a"
    head = both_sides(disc(17, -17, 16, skin)) + oval(0, 7, 37, 25, skin) + oval(0, 18, 26, 13.5, "#d5ee9c")
    head += _cheeks(27, 7) + dots([(-3.5, 0), (3.5, 0)], shade(skin, 0.6), 2.2)
    body = shoulders(shade(skin))
    return Figure("#34509c", body, head, eyes=(17, -14), eye_scale=1.2, mouth_y=13, mouth_scale=1.45)


def _dog() -> Figure:
    fur, brown = "#dfa562", "#6e4028"
    head = oval(0, 1, 28, 30, fur) + path(symmetric("M0 -29L4 -28Q3 -4 12 7Q21 16 14 26Q8 31 0 31"), _CREAM)
    head += both_sides(path("M15 -27Q32 -31 39 -10Q44 12 33 15Q24 14 24 -4Q23 -18 15 -27Z", brown))
    body = shoulders(shade(fur)) + path("M-19 31H19L0 49Z", "#d8384a")
    return Figure("#b9a6ee", body, head, _nose(9), eyes=(12, -3), mouth_y=18.5, brows=brown)


def figures() -> dict[str, Figure]:
    return {
        "kiwi": _kiwi(),
        "fox": _fox(),
        "owl": _owl(),
        "llama": _llama(),
        "parrot": _parrot(),
        "cat": _cat(),
        "lion": _lion(),
        "tortoise": _tortoise(),
        "elephant": _elephant(),
        "panda": _panda(),
        "frog": _frog(),
        "dog": _dog(),
    }
