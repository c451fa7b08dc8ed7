"""A character's speech bubble, put beside their name plate wherever it hides nothing."""

from collections.abc import Iterator

from pygame import Rect, Surface

from ....ui.render import paint
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Type
from ..layout import PLATE_SIZE, TableLayout

_WIDTHS = (230, 160, 128, 96)  # for the words, which go on more lines where room is short
_TAIL = 9
_FACE_OVERHANG = 20


def bubble(layout: TableLayout, place: int, words: str) -> DrawItem | None:
    """None if there is no free room by that seat."""
    style, taken = layout.style, kept_clear(layout)
    for width in _WIDTHS:
        text = style.wrapped(words, Type.LABEL, width, paint.INK, centred=True)
        inked = text.get_bounding_rect()  # centred lines are padded to the full width
        text = text.subsurface(inked.left, 0, inked.width, text.height)
        body = text.get_rect().inflate(style.px(22), style.px(10))
        for rect, tip in _candidates(layout, place, body):
            if style.window.contains(rect) and rect.collidelist(taken) < 0:
                return _draw(layout, text, rect, tip)
    return None


def kept_clear(layout: TableLayout) -> list[Rect]:
    """The seats with their faces and callouts, the middle of the table, the hand and the buttons."""
    style = layout.style
    toolbar = Rect(0, 0, style.size[0], style.px(60))
    rects = [toolbar, layout.hand, layout.prompt, layout.action, layout.call, *layout.shaded_areas]
    rects += [
        layout.card_rect(pose).inflate(style.px(24), style.px(24)) for pose in (layout.stock, layout.pile)
    ]
    rects.append(style.box(144, 144, center=layout.pending))  # a large pick-up outgrows its usual place
    callouts = [style.box(256, 46, center=(x, y - style.px(54))) for x, y in layout.plates]
    return [*rects, *callouts, *layout.always_in_sight()]


def _candidates(layout: TableLayout, place: int, body: Rect) -> Iterator[tuple[Rect, Point]]:
    """Places for a bubble, the best first, each with the point at which its tail ends."""
    style = layout.style
    plate, tail = style.box(*PLATE_SIZE, center=layout.plates[place]), style.px(_TAIL)

    def placed(**anchor: Point) -> Rect:
        return body.move_to(**anchor)

    under = plate.bottom + style.px(10)
    yield placed(topleft=(plate.left + style.px(4), under + tail)), (plate.left + style.px(22), under)
    right, left = plate.right + style.px(10), plate.left - style.px(_FACE_OVERHANG - 2)
    for drop in (0, -14, 14, 30, 42):
        y = plate.centery + style.px(drop)
        yield placed(topleft=(right + tail, y - style.px(18))), (right, y - style.px(drop / 3))
        yield placed(topright=(left - tail, y - style.px(18))), (left, y - style.px(drop / 3))
    over = layout.seat_rect(place).top + style.px(5)
    yield placed(bottomleft=(plate.left + style.px(30), over - tail)), (plate.left + style.px(48), over)


def _draw(layout: TableLayout, text: Surface, body: Rect, tip: Point) -> DrawItem:
    style = layout.style
    whole = body.inflate(style.px(2 * _TAIL + 8), style.px(2 * _TAIL + 8))
    box, half, radius = body.move(-whole.left, -whole.top), style.px(8), style.px(13)
    x, y = tip[0] - whole.left, tip[1] - whole.top
    if box.left < x < box.right:
        inside = box.top + 1 if y < box.top else box.bottom - 1
        root = f"{x} {inside}L{x + 2 * half} {inside}"
    else:
        inside, middle = box.left + half if x < box.left else box.right - half, box.top + style.px(16)
        root = f"{inside} {middle - half}L{inside} {middle + half}"
    shape = (
        f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" rx="{radius}"/>'
        f'<path d="M{x} {y}L{root}Z"/>'
    )
    shadow = f'<g opacity="0.3" transform="translate(0 {style.px(2.5)})">{shape}</g>'
    outline = paint.drawn(whole.size, f'{shadow}<g fill="{paint.CREAM}">{shape}</g>')
    return paint.collage(whole.size, [(outline, (0, 0)), paint.at(text, center=box.center)]), whole.topleft
