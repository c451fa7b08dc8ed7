"""A card's numbers and letters as SVG paths, since a phone would set text in a font of its own."""

from functools import cache

from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from lastcard_gui.ui.cards.card_lettering import CAP_HEIGHTS, TALLEST, Label

_font = cache(TTFont)


def outline(label: Label) -> str:
    """The shapes that `Label.draw` paints, by the same measures."""
    font = _font(label.face.path)
    glyphs, line, advance = font.getGlyphSet(), DecomposingRecordingPen(font.getGlyphSet()), 0
    for character in label.text:
        glyph = glyphs[font.getBestCmap()[ord(character)]]
        glyph.draw(TransformPen(line, Transform().translate(advance, 0)))
        advance += glyph.width
    line.replay(extent := BoundsPen(None))
    left, bottom, right, top = extent.bounds
    thickness = (top - bottom) / 7 if label.underlined else 0
    height = top - bottom + thickness * 5 / 3
    scale = label.height / max(font["head"].unitsPerEm * CAP_HEIGHTS[label.face], height / TALLEST)
    width = min((right - left) * scale, label.width)
    start = label.x - width / 2
    placing = (
        Transform().translate(start, label.top).scale(width / (right - left), -scale).translate(-left, -top)
    )
    line.replay(TransformPen(path := SVGPathPen(None, _number), placing))
    shapes = f'<path d="{path.getCommands()}"/>'
    if label.underlined:
        y, bar = label.top + (height - thickness) * scale, thickness * scale
        box = {"x": start, "y": y, "width": width, "height": bar, "rx": bar / 2}
        shapes += "<rect " + " ".join(f'{name}="{_number(value)}"' for name, value in box.items()) + "/>"
    return f'<g fill="{label.ink}">{shapes}</g>'


def _number(value: float) -> str:
    return f"{round(value, 1):g}"
