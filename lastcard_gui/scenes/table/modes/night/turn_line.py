"""The large words in the middle of the big screen: whose turn it is, and what they must follow."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from .....engine.view import View
from .....host.messages import Update
from .....text.commentary import verdict
from .....text.local import _, local_language
from .....text.prompts import prompt
from .....ui.render.paint import DrawItem
from .....ui.render.style import Type
from .....ui.widgets.layout import FILL, Area
from ...animation.animator import EventAnimator


class Line(NamedTuple):
    heading: str
    detail: str = ""
    is_news: bool = False  # it says what has happened, and asks nothing of anyone
    has_button: bool = False  # which takes the detail's place


class TurnLine:
    def __init__(self, animator: EventAnimator) -> None:
        self._animator = animator
        layout = animator.table_cards.layout
        self._area = Area.from_pixels(layout.style, layout.prompt)
        self._picture = lru_cache(maxsize=1)(self._draw)
        self._described: tuple[Update | None, str] = None, ""

    @property
    def button_place(self) -> Area:
        return self._area.pad(x=40, bottom=7).box(height=36, align="midbottom")

    def line(self, latest: Update, is_mover_away: bool) -> Line:
        animator, view = self._animator, latest.view
        if animator.callouts.has_banner:  # which takes its place
            return Line("")
        if latest.result and not animator.busy:
            return Line(verdict(local_language(), latest.result, animator.names, view), is_news=True)
        if animator.busy or latest.held or view.outcome or view.turn is None:
            return Line(animator.log[-1] if animator.log else "", is_news=True)
        name = animator.names[view.turn]
        if is_mover_away:
            return Line(_("{name}’s phone is away").format(name=name), has_button=True)
        if self._described[0] is not latest:
            self._described = latest, _what_to_do(view, view.turn)
        return Line(_("{name}’s turn").format(name=name), self._described[1])

    def draw_items(self, line: Line) -> list[DrawItem]:
        return [self._area.place(self._picture(line))] if line.heading else []

    def _draw(self, line: Line) -> Surface:
        area, style = self._area, self._area.style
        theme, inside = style.theme, area.pad(x=18, y=4)
        if line.is_news:
            words = inside.paragraph(line.heading, Type.HEADING, theme.quiet_text)
            return area.collage([area.rounded(20, theme.panel), words])
        heading, detail = inside.rows(34 if line.has_button else 42, FILL)
        kind = Type.HEADING if line.has_button else Type.TITLE
        return area.collage(
            [
                area.rounded(20, theme.panel, theme.accent, 1.6),
                heading.place(style.short_text(line.heading, kind, theme.accent, heading.pixel_width)),
                *([detail.paragraph(line.detail, Type.STRONG)] if line.detail else []),
            ]
        )


def _what_to_do(view: View, mover: int) -> str:
    """It follows from the pile alone. What the mover may do with a card that they drew is their secret."""
    if not (view.stakes and view.stakes.betting):
        return prompt(local_language(), replace(view, draws=0))
    owed = view.stakes.betting.to_call(mover)
    return _("Betting: {count} to call").format(count=owed) if owed else _("Betting: nothing to call")
