"""A line chart of a share over time."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ...text.local import local_language
from ...text.summary import percentage
from . import paint
from .paint import Size
from .style import Style, Type


def chart(
    style: Style,
    size: Size,
    shares: Sequence[float],
    captions: Sequence[str],
    length: int = 0,
    marked: Sequence[int] = (),
) -> Surface:
    """Plot shares from 0 to 1 at even spacing, over evenly spaced captions.

    The axis is long enough for `length` shares. Those whose indices are `marked` get numbered badges.
    """
    theme = style.theme
    plot = Rect(style.px(62), style.px(14), size[0] - style.px(78), size[1] - style.px(48))
    draw_items, shapes = [], []
    for quarter in range(5):
        y = plot.bottom - plot.height * quarter / 4
        shapes.append(f'<path d="M{plot.left} {y} H{plot.right}" stroke="{theme.line}" opacity=".6"/>')
        figure = style.text(
            percentage(local_language(), quarter / 4), Type.SMALL, theme.quiet_text, style.px(54)
        )
        draw_items.append(paint.at(figure, midright=(plot.left - style.px(8), y)))
    if len(shares) == 1:  # a line needs two points
        shares = [shares[0], shares[0]]
    step = plot.width / max(length - 1, len(shares) - 1, 1)
    points = [
        (plot.left + step * index, plot.bottom - plot.height * share) for index, share in enumerate(shares)
    ]
    if points:
        line = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        stroke = f'stroke="{theme.accent}" stroke-width="{style.px(3)}" stroke-linejoin="round"'
        shapes += [
            f'<path d="{line} V{plot.bottom} H{plot.left} Z" fill="{theme.accent}" opacity=".16"/>',
            f'<path d="{line}" fill="none" {stroke}/>',
            f'<circle cx="{points[-1][0]}" cy="{points[-1][1]}" r="{style.px(6)}" fill="{theme.accent}"/>',
        ]
    draw_items += [
        paint.at(badge(style, number), center=points[index]) for number, index in enumerate(marked, 1)
    ]
    for index, caption in enumerate(captions):
        words = style.text(caption, Type.SMALL, theme.quiet_text)
        along = index / max(len(captions) - 1, 1)
        draw_items.append(
            paint.at(
                words, topleft=(plot.left + (plot.width - words.width) * along, plot.bottom + style.px(6))
            )
        )
    return paint.collage(size, [(paint.drawn(size, "".join(shapes)), (0, 0)), *draw_items])


def badge(style: Style, number: int) -> Surface:
    return style.pill(
        style.text(str(number), Type.LABEL, paint.WHITE), style.theme.alarm, paint.CREAM, pad=4, height=27
    )
