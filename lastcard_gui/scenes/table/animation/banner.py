"""The pictures of callouts: a ribbon across the table, and a speech bubble at a seat."""

from enum import Enum
from typing import NamedTuple

from pygame import Color, Surface

from ....ui.render import paint
from ....ui.render.style import Style, Type
from .visuals import art

_WIDEST_BANNER, _WIDEST_BUBBLE = 520, 230
_TAIL = 9  # how far a bubble's tail reaches


class Loudness(Enum):
    """A banner's type, and its height in design units."""

    QUIET = (Type.HEADING, 42)
    LOUD = (Type.TITLE, 54)
    LOUDEST = (Type.HEADLINE, 68)


class Banner(NamedTuple):
    words: str
    colour: str = art.GOLD
    loudness: Loudness = Loudness.LOUD
    icon: str = ""


class Bubble(NamedTuple):
    words: str
    colour: str = paint.CREAM
    icon: str = ""
    is_call: bool = False  # it is said aloud, so it is larger


def _is_light(colour: str) -> bool:
    return Color(colour).grayscale().r > 160


def draw_banner(style: Style, banner: Banner) -> Surface:
    kind, height = banner.loudness.value
    is_light = _is_light(banner.colour)
    ink = paint.INK if is_light else paint.WHITE
    parts = [style.icon(banner.icon, height * 0.58, ink)] if banner.icon else []
    words = style.row([*parts, style.short_text(banner.words, kind, ink, style.px(_WIDEST_BANNER))], gap=9)
    if not is_light:
        words = art.embossed(words, style.px(2))
    tall = style.px(height)
    end, drop, line = tall * 0.72, tall * 0.16, max(1, tall / 36)
    width, whole_height = round(words.width + tall + 2 * end), round(tall + 2 * drop + 4 * line)
    top, foot, fold = drop + 2 * line, drop + 2 * line + tall, end + tall * 0.3
    dark, darker = (paint.mix(banner.colour, "#1c0c00", amount) for amount in (0.28, 0.6))
    tail = (
        f'<path d="M0 {top + drop}H{fold}v{tall}H0l{end * 0.45} {-tall / 2}Z" fill="{dark}"/>'
        f'<path d="M{end} {foot}H{fold}V{foot + drop}Z" fill="{darker}"/>'
    )
    band = f'x="{end}" width="{width - 2 * end}" height="{tall}" rx="{2 * line}"'
    stitches = "".join(f"M{end} {y}H{width - end}" for y in (top + 2.5 * line, foot - 2.5 * line))
    thread = dark if is_light else paint.CREAM
    shapes = (
        f"{art.shading('band', banner.colour, 0.14)}"
        f'{tail}<g transform="matrix(-1 0 0 1 {width} 0)">{tail}</g>'
        f'<rect {band} y="{top + 2 * line}" fill="#000000" opacity=".28"/>'
        f'<rect {band} y="{top}" fill="url(#band)"/>'
        f'<path d="{stitches}" stroke="{thread}" stroke-width="{line}" opacity=".6"/>'
    )
    size = (width, max(whole_height, words.height))
    ribbon = paint.drawn((width, whole_height), shapes)
    middle = (size[0] / 2, size[1] / 2)
    return paint.collage(size, [paint.at(ribbon, center=middle), paint.at(words, center=middle)])


def draw_bubble(style: Style, bubble: Bubble, side: int = 0) -> Surface:
    """`side` is -1 for a bubble on its speaker's left and 1 for one on the right. The tail points back."""
    fill, is_light = bubble.colour, _is_light(bubble.colour)
    ink = paint.INK if is_light else paint.WHITE
    kind = Type.HEADING if bubble.is_call else Type.STRONG
    parts = [style.icon(bubble.icon, kind.value[1] * 1.15, ink)] if bubble.icon else []
    words = style.row([*parts, style.short_text(bubble.words, kind, ink, style.px(_WIDEST_BUBBLE))], gap=6)
    tail, line = style.px(_TAIL), style.px(2)
    width, height = words.width + style.px(32), words.height + style.px(10)
    radius, middle = min(style.px(15), height / 2 - line), width / 2
    root = middle - side * max(0, middle - radius - line - tail)
    corner, right, foot = f"A{radius} {radius} 0 0 1", width - line, height - line
    outline = (
        f"M{line + radius} {line}H{right - radius}{corner} {right} {line + radius}V{foot - radius}"
        f"{corner} {right - radius} {foot}H{root + tail}"
        f"L{root - side * tail * 1.5} {foot + tail}L{root - tail} {foot}"
        f"H{line + radius}{corner} {line} {foot - radius}V{line + radius}{corner} {line + radius} {line}Z"
    )
    edge = paint.mix(fill, paint.INK, 0.55) if is_light else paint.CREAM
    shapes = (
        f'<path d="{outline}" transform="translate(0 {1.5 * line})" fill="#000000" opacity=".3"/>'
        f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{line}"/>'
    )
    size = (width, height + tail + line)
    return paint.collage(
        size, [(paint.drawn(size, shapes), (0, 0)), paint.at(words, center=(middle, height / 2))]
    )
