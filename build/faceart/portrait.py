"""A face in one mood, on its disc. A portrait is 100 units square and centred on the origin."""

from collections.abc import Callable
from typing import NamedTuple

from cardart.svg import at, both_sides, disc, element, flipped, line, path, sign, star

INK, WHITE = "#24151a", "#ffffff"
_MOUTH, _TONGUE, _WATER, _GOLD = "#4a1220", "#f2777f", "#a5e3ff", "#ffe27a"
# How each mood holds the head: its lean in degrees, and how far it sinks.
POSES = {
    "calm": (0, 0),
    "pleased": (-7, 0),
    "wincing": (8, 2),
    "nervous": (0, 2),
    "surprised": (0, -2),
    "delighted": (-5, -2),
    "sad": (5, 3),
}


class Figure(NamedTuple):
    """The parts of a face that are the same in every mood, and where the other parts go."""

    ground: str
    body: str
    head: str
    front: str = ""  # over the eyes and mouth: glasses, a moustache or a beak
    behind: str = ""  # long hair, which is behind the body
    eyes: tuple[float, float] = (11.5, 0)  # the centre of the one on the right
    eye_scale: float = 1
    mouth_y: float = 17
    mouth_scale: float = 1
    brows: str = INK
    lids: str = INK
    lips: str = INK
    has_lashes: bool = False
    beak: Callable[[str], str] | None = None  # drawn for each mood, in place of a mouth


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float | None = None) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, opacity=opacity)


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * amount) for one, two in pairs).hex()


def shade(colour: str, amount: float = 0.2) -> str:
    return mix(colour, "#3a1428", amount)


def shoulders(colour: str) -> str:
    """They end on the disc's edge, since SDL's loader cannot clip."""
    return path("M-30 40Q-24 29 0 27Q24 29 30 40A50 50 0 0 1 -30 40Z", colour)


def portrait(figure: Figure, mood: str) -> str:
    lean, sink = POSES[mood]

    def posed(*shapes: str) -> str:
        return at(0, 20 + sink, at(0, -20, *shapes), turn=lean) if any(shapes) else ""

    mouth = at(0, figure.mouth_y, _mouth(mood, figure.lips), scale=figure.mouth_scale)
    return sign(
        _ground(figure.ground),
        posed(figure.behind),
        figure.body,
        posed(figure.head, _eyes(figure, mood), figure.beak(mood) if figure.beak else mouth, figure.front),
        _signs(figure, mood),
    )


def _ground(colour: str) -> str:
    stops = element("stop", offset="0", stop_color=mix(colour, WHITE, 0.22))
    stops += element("stop", offset="1", stop_color=shade(colour, 0.18))
    gradient = element(
        "linearGradient", stops, id="ground", gradientUnits="userSpaceOnUse", x1=-20, y1=-50, x2=20, y2=50
    )
    return gradient + disc(0, 0, 50, "url(#ground)")


def _eyes(figure: Figure, mood: str) -> str:
    """Both are drawn as the right one, so a glance to one side is reversed for the mirrored eye."""
    right, left = (
        at(*figure.eyes, _eye(figure, mood, side), _brow(mood, side, figure.brows), scale=figure.eye_scale)
        for side in (1, -1)
    )
    return right + flipped(left)


def _eye(figure: Figure, mood: str, side: int) -> str:
    def pupil(x: float, y: float, radius: float) -> str:
        return disc(x, y, radius, INK) + disc(x + side * radius / 3, y - radius / 2.6, radius / 3, WHITE)

    def lid(course: str) -> str:
        return line(course, figure.lids, 2.2 if figure.has_lashes else 1.5)

    match mood:
        case "pleased":
            white = path("M-6 -1.5H6Q6 5 0 5Q-6 5 -6 -1.5Z", WHITE)
            return white + disc(2 * side, 1, 3.2, INK) + line("M-6 -1.6H6.6", figure.lids, 2.6)
        case "wincing":
            return line("M5.5 -3.5L-4.5 1L5.5 4", figure.lids, 3)
        case "nervous":
            return oval(0, 0, 6, 6.4, WHITE) + pupil(-2.4 * side, 0.4, 2.7)
        case "surprised":
            return oval(0, -0.5, 6.6, 7.6, WHITE) + pupil(0, -0.5, 2.9)
        case "delighted":
            return line("M-5.5 2Q0 -6.5 5.5 2", figure.lids, 3)
        case "sad":
            white = path("M-5.5 -4L6 0Q6 6.4 0 6.4Q-6.6 6.4 -5.5 -4Z", WHITE)
            return white + pupil(-0.6, 2.2, 3.8) + lid("M-5.5 -4L6.4 0")
    lashes = "L7.6 -3" if figure.has_lashes else ""
    return (
        oval(0, 0, 5.4, 5.8, WHITE)
        + pupil(-0.4, -0.1, 4.4)
        + lid(f"M-5.3 -1.4C-4 -6.6 4 -6.6 5.3 -1.4{lashes}")
    )


def _brow(mood: str, side: int, colour: str) -> str:
    course = {
        "calm": "M-4.5 -9.5Q0 -11.8 5.5 -9.3",
        "pleased": "M-4.5 -9Q1 -14.5 6 -10" if side > 0 else "M-5 -6L5.5 -7.5",
        "wincing": "M-5.5 -5.5Q0 -7 5.5 -10",
        "nervous": "M-5 -12.5Q0 -9.5 6 -9",
        "surprised": "M-4.5 -12.5Q0.5 -16.5 5.5 -12",
        "delighted": "M-4.5 -10Q0.5 -13.5 5.5 -9.5",
        "sad": "M-5.5 -11.5Q-1 -7.5 6.5 -6",
    }[mood]
    return line(course, colour, 2.7)


def _mouth(mood: str, lips: str) -> str:
    def opening(outline: str, fill: str) -> str:
        return path(outline, fill) + line(outline, lips, 1.6)

    match mood:
        case "pleased":
            return opening("M-8 -0.5Q2 1 10.5 -4Q8 5.5 0 5Q-5 4.5 -8 -0.5Z", WHITE)
        case "wincing":
            teeth = opening("M-8 -2.5Q0 -4 8 -2.5Q12.5 1 9 5.5Q0 3.5 -9 5.5Q-12.5 1 -8 -2.5Z", WHITE)
            return teeth + line("M-10 1.2Q0 0 10 1.2M-4 -3V4.4M4 -3V4.4", INK, 0.9, 0.6)
        case "nervous":
            return line("M-9 2.5Q-6 -1.5 -3 1.5T3 1.5T9 2.5", lips, 2.5)
        case "surprised":
            return oval(0, 2, 5.6, 6.8, lips) + oval(0, 2, 4.5, 5.7, _MOUTH) + oval(0, 5.4, 2.8, 2, _TONGUE)
        case "delighted":
            return (
                opening("M-11.5 -3.5Q0 -1.5 11.5 -3.5Q10 9.5 0 9.5Q-10 9.5 -11.5 -3.5Z", _MOUTH)
                + path("M-10.4 -2.6Q0 -0.8 10.4 -2.6L9.4 1Q0 2.8 -9.4 1Z", WHITE)
                + path("M-5.5 7.2Q0 2.4 5.5 7.2Q0 10.2 -5.5 7.2Z", _TONGUE)
            )
        case "sad":
            return line("M-7.5 4.5Q0 -3 7.5 4.5", lips, 2.7)
    return line("M-7.5 -0.5Q0 6.5 7.5 -0.5", lips, 2.6)


def _signs(figure: Figure, mood: str) -> str:
    """What a cartoon adds to a mood, large enough to be seen in a small picture."""
    outline = "M0 -9Q6 -1 6 3A6 6 0 0 1 -6 3Q-6 -1 0 -9Z"
    drop = path(outline, _WATER) + line(outline, "#2b7fc0", 1.2) + oval(-2, 3, 1.3, 2.2, WHITE)
    across, down = figure.eyes
    match mood:
        case "nervous":
            return at(27, -13, drop, scale=1.2, turn=-10) + at(-29, -6, drop, scale=0.65, turn=12)
        case "sad":
            return at(-across - 5, down + 17, drop, scale=0.7)
        case "delighted":
            return path(star(4, 9, 2.8, 36, -20) + star(4, 7, 2.2, -38, -14) + star(4, 5, 1.7, 40, 17), _GOLD)
        case "wincing":
            return line("M-33 -17L-39 -23M-37 -9L-45 -11M-38 0L-45 2", WHITE, 2.8)
        case "surprised":
            return both_sides(line("M34 -17L40 -22M38 -8L45 -10", WHITE, 2.6))
    return ""
