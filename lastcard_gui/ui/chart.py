"""A line chart of a share over time."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ..text.summary import percentage
from . import paint
from .look import Look, Type
from .paint import Size


def chart(
    look: Look,
    size: Size,
    shares: Sequence[float],
    captions: Sequence[str],
    length: int = 0,
    marked: Sequence[int] = (),
) -> Surface:
    """The shares, from 0 to 1, are evenly spaced; so are the captions under them.

    It leaves room for `length` shares, and numbers those that are `marked`.
    """
    theme = look.theme
    plot = Rect(look.px(62), look.px(14), size[0] - look.px(78), size[1] - look.px(48))
    pieces, shapes = [], []
    for quarter in range(5):
        y = plot.bottom - plot.height * quarter / 4
        shapes.append(f'<path d="M{plot.left} {y} H{plot.right}" stroke="{theme.line}" opacity=".6"/>')
        figure = look.text(percentage(quarter / 4), Type.SMALL, theme.quiet_text, look.px(54))
        pieces.append(paint.at(figure, midright=(plot.left - look.px(8), y)))
    shares = [*shares] * (2 if len(shares) == 1 else 1)
    step = plot.width / max(length - 1, len(shares) - 1, 1)
    points = [
        (plot.left + step * index, plot.bottom - plot.height * share) for index, share in enumerate(shares)
    ]
    if points:
        line = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        stroke = f'stroke="{theme.accent}" stroke-width="{look.px(3)}" stroke-linejoin="round"'
        shapes += [
            f'<path d="{line} V{plot.bottom} H{plot.left} Z" fill="{theme.accent}" opacity=".16"/>',
            f'<path d="{line}" fill="none" {stroke}/>',
            f'<circle cx="{points[-1][0]}" cy="{points[-1][1]}" r="{look.px(6)}" fill="{theme.accent}"/>',
        ]
    pieces += [paint.at(badge(look, number), center=points[index]) for number, index in enumerate(marked, 1)]
    for index, caption in enumerate(captions):
        words, along = look.text(caption, Type.SMALL, theme.quiet_text), index / max(len(captions) - 1, 1)
        pieces.append(
            paint.at(
                words, topleft=(plot.left + (plot.width - words.width) * along, plot.bottom + look.px(6))
            )
        )
    return paint.collage(size, [(paint.drawn(size, "".join(shapes)), (0, 0)), *pieces])


def badge(look: Look, number: int) -> Surface:
    return look.pill(
        look.text(str(number), Type.LABEL, paint.WHITE), look.theme.alarm, paint.CREAM, pad=4, height=27
    )
