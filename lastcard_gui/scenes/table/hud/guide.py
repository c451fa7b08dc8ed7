"""The guide line, which says what has just happened or what the player can do. Hints replace it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Surface

from ....engine.cards import JOKER, Card
from ....engine.moves import PLAY
from ....host.messages import Advice, Update
from ....text.advice import move_words, reason
from ....text.commentary import verdict
from ....text.dialect import call_words
from ....text.local import _, local_language
from ....text.prompts import challenge_stakes, joker_warning, prompt, refusal_words, selection_words
from ....ui.cards.sprites import CardSprite
from ....ui.input.actions import for_device
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import Area
from ..animation.animator import EventAnimator
from ..input.calls import Calls
from ..input.move_builder import MoveBuilder, faces

Tone = Literal["alarm", "prompt", "quiet"]


class Line(NamedTuple):
    words: str
    tone: Tone
    detail: str = ""  # a second, smaller line


class Guide:
    def __init__(self, builder: MoveBuilder, calls: Calls, animator: EventAnimator) -> None:
        self._builder, self._calls, self._animator = builder, calls, animator
        # Describing a selection is too slow to do in every frame, so the last description is cached.
        self._described_update: Update | None = None
        self._described_cards: tuple[Card, ...] = ()
        self._description = Line("", "quiet")
        self._warning = lru_cache(maxsize=1)(self._draw_warning)
        self._hint = lru_cache(maxsize=1)(self._draw_hint)
        self._out_note = lru_cache(maxsize=1)(self._draw_out_note)
        self._pill = lru_cache(maxsize=2)(self._draw_line)

    def line(self, carried: list[CardSprite]) -> Line:
        line = self._line(carried)
        return line._replace(words=for_device(line.words))

    def _line(self, carried: list[CardSprite]) -> Line:
        builder, log = self._builder, self._animator.log
        if builder.update.held and self._calls.is_offered:
            call = call_words(local_language(), builder.view.rules)
            return Line(_("Quick: call “{call}”").format(call=call), "alarm")
        if builder.refusal:
            return Line(builder.refusal, "alarm")
        if builder.picker:
            return Line("", "quiet")
        if (result := builder.update.result) and not self._animator.busy:
            return Line(verdict(local_language(), result, self._animator.names, builder.view), "quiet")
        if builder.is_waiting and not self._animator.busy:
            return Line(_("Your move is in. One moment…"), "quiet")
        if self._animator.busy or not builder.may_move:
            return Line(log[-1] if log else "", "quiet")
        chosen = carried if len(carried) > 1 else builder.selected
        if builder.update is not self._described_update or faces(chosen) != self._described_cards:
            self._described_update, self._described_cards = builder.update, faces(chosen)
            self._description = self._describe(chosen)
        return self._description

    def draw_items(self, carried: list[CardSprite], panel_phase: bool, only_watches: bool) -> list[DrawItem]:
        """In a `panel_phase`, a panel takes the line's place on the player's turn. Alarms go above it."""
        builder, is_animating = self._builder, self._animator.busy
        layout, style = self._animator.table_cards.layout, self._animator.table_cards.layout.style
        is_covered = panel_phase and builder.may_move and not is_animating
        place = layout.prompt.move(0, -style.px(54)) if is_covered else layout.prompt
        line, draw_items = self.line(carried), []
        if (hint := builder.hint) and not (builder.picker or builder.refusal or is_animating):
            bubble = self._hint(style, hint, place.width)
            draw_items.append(paint.at(bubble, midbottom=(place.centerx, place.bottom + style.px(4))))
        elif line.words and (line.tone == "alarm" or not is_covered):
            pill = self._pill(style, line, place.width)
            draw_items.append(
                paint.at(pill, center=(place.centerx, place.centery - (pill.height - place.height) / 2))
            )
        if only_watches and not self._animator.table_cards.hand:
            draw_items.append(paint.at(self._out_note(style), center=layout.hand.center))
        return draw_items + self._joker_warning()

    def _describe(self, chosen: list[CardSprite]) -> Line:
        builder, view = self._builder, self._builder.view
        if not chosen:
            stakes = challenge_stakes(local_language(), view, self._animator.names)
            return Line(prompt(local_language(), view), "prompt", stakes)
        plays = builder.moves_for(chosen, PLAY)
        other_moves = builder.moves_for(chosen, *builder.available_actions.targets)
        if plays or other_moves:
            return Line(
                selection_words(local_language(), plays, other_moves, view, self._animator.names), "prompt"
            )
        return Line(refusal_words(local_language(), builder.why_illegal(chosen), view), "quiet")

    def _joker_warning(self) -> list[DrawItem]:
        table_cards = self._animator.table_cards
        warning = joker_warning(local_language(), table_cards.rules)
        if not warning or table_cards.shown_seats or JOKER not in faces(table_cards.hand):
            return []
        style, (x, y) = table_cards.layout.style, table_cards.layout.plates[0]
        return [paint.at(self._warning(style, warning), midbottom=(x, y - style.px(78)))]

    def _draw_hint(self, style: Style, advice: Advice, width: int) -> Surface:
        view, ink, room = self._builder.view, style.theme.on_accent, width - style.px(84)
        lines = [
            style.short_text(
                move_words(local_language(), advice.move, view, self._animator.names), Type.STRONG, ink, room
            ),
            style.short_text(
                reason(local_language(), advice.move, view, advice.pot_chance), Type.SMALL, ink, room
            ),
        ]
        content = paint.in_a_row(
            [style.icon("hint", 30, ink), paint.in_a_column(lines, -style.px(3))], style.px(10)
        )
        return style.pill(content, style.theme.accent, pad=20)

    @staticmethod
    def _draw_warning(style: Style, warning: str) -> Surface:
        words = style.paragraph(warning, Type.LABEL, style.px(160), paint.WHITE)
        content = paint.in_a_row([style.icon("warning", 26, paint.WHITE), words], style.px(8))
        inside = Area.from_pixels(style, content.get_rect())
        box = inside.pad(x=-12, y=-8)
        return box.collage([box.rounded(12, style.theme.alarm), inside.place(content, "topleft")])

    @staticmethod
    def _draw_line(style: Style, line: Line, width: int) -> Surface:
        theme, room = style.theme, width - style.px(44)
        kind, ink, fill, border = {
            "alarm": (Type.STRONG, paint.WHITE, theme.alarm, paint.CREAM),
            "prompt": (Type.STRONG, theme.text, theme.panel, theme.accent),
            "quiet": (Type.BODY, theme.quiet_text, theme.panel, "none"),
        }[line.tone]
        words = style.short_text(line.words, kind, ink, room)
        if line.detail:
            detail = style.text(line.detail, Type.SMALL, theme.quiet_text, room)
            words = paint.in_a_column([words, detail], -style.px(3), centred=True)
        return style.pill(words, fill, border, pad=22, height=58 if line.detail else 40)

    @staticmethod
    def _draw_out_note(style: Style) -> Surface:
        lines = [
            style.text(_("You’re out of this game"), Type.HEADING, style.theme.accent),
            style.text(_("Watch the others play on."), Type.BODY),
        ]
        return paint.in_a_column(lines, 0, centred=True)
