"""The one line that says what just happened, or what the player can do."""

from functools import lru_cache

from pygame import Surface

from ....engine.cards import JOKER, Card
from ....engine.moves import PLAY
from ....host.messages import Advice, Update
from ....text.advice import move_words, reason
from ....text.commentary import verdict
from ....text.local import _, local_language
from ....text.prompts import joker_warning, prompt, refusal_words, selection_words
from ....ui.cards.sprites import CardSprite
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..animation.animator import EventAnimator
from ..input.move_builder import MoveBuilder, faces
from ..layout import TableLayout


class Guide:
    def __init__(self, builder: MoveBuilder, animator: EventAnimator) -> None:
        self._builder, self._animator = builder, animator
        self._answered: tuple[Update, tuple[Card, ...]] | None = None
        self._answer = "", ""
        self._warning = lru_cache(maxsize=1)(self._draw_warning)
        self._hint = lru_cache(maxsize=1)(self._draw_hint)
        self._pill = lru_cache(maxsize=2)(self._draw)

    def line(self, carried: list[CardSprite]) -> tuple[str, str]:
        """The words, and their tone: "alarm", "ask" or "tell"."""
        builder, log = self._builder, self._animator.log
        chosen = carried if len(carried) > 1 else builder.selected
        if builder.update.held and builder.may_call:
            return _("Quick: call “Last card!”"), "alarm"
        if builder.complaint:
            return builder.complaint, "alarm"
        if builder.picker:
            return "", "tell"
        if (result := builder.update.result) and not self._animator.busy:
            return verdict(local_language(), result, self._animator.names, builder.view), "tell"
        if self._animator.busy or not builder.may_move:
            return log[-1] if log else "", "tell"
        asked = (builder.update, faces(chosen))
        if self._answered is None or self._answered[0] is not asked[0] or self._answered[1] != asked[1]:
            self._answered, self._answer = asked, self._about(chosen)
        return self._answer

    def _about(self, chosen: list[CardSprite]) -> tuple[str, str]:
        builder, view = self._builder, self._builder.view
        if not chosen:
            return prompt(local_language(), view), "ask"
        plays, melds = (
            builder.moves_for(chosen, PLAY),
            builder.moves_for(chosen, *builder.available_actions.targets),
        )
        if plays or melds:
            return selection_words(local_language(), plays, melds, view, self._animator.names), "ask"
        return refusal_words(local_language(), builder.why_illegal(chosen), view), "tell"

    def draw_items(self, layout: TableLayout, carried: list[CardSprite]) -> list[DrawItem]:
        words, tone = self.line(carried)
        pill = self._pill(layout.style, words, tone, layout.prompt.width)
        betting = self._builder.view.phase == "betting" and self._builder.may_move and not self._animator.busy
        # The betting bar takes the line's place.
        place = layout.prompt.move(0, -layout.style.px(54) * betting)
        draw_items = (
            [paint.at(pill, center=place.center)] if words and (tone == "alarm" or not betting) else []
        )
        builder, table_cards = self._builder, self._animator.table_cards
        if (hint := builder.hint) and not (builder.picker or builder.complaint or self._animator.busy):
            bubble = self._hint(layout.style, hint, layout.prompt.width)
            draw_items = [paint.at(bubble, midbottom=(place.centerx, place.bottom + layout.style.px(4)))]
        if (
            (warning := joker_warning(local_language(), table_cards.rules))
            and not table_cards.shown
            and JOKER in faces(table_cards.hand)
        ):
            x, y = layout.plates[0]
            draw_items.append(
                paint.at(self._warning(layout.style, warning), midbottom=(x, y - layout.style.px(78)))
            )
        return draw_items

    def _draw_hint(self, style: Style, advice: Advice, width: int) -> Surface:
        view, ink, room = self._builder.view, style.theme.on_accent, width - style.px(84)
        lines = [
            style.text(move_words(local_language(), advice.move, view), Type.STRONG, ink, room),
            style.text(reason(local_language(), advice.move, view, advice.pot_chance), Type.SMALL, ink, room),
        ]
        content = paint.in_a_row(
            [style.icon("hint", 30, ink), paint.in_a_column(lines, -style.px(3))], style.px(10)
        )
        return style.pill(content, style.theme.accent, pad=20)

    @staticmethod
    def _draw_warning(style: Style, warning: str) -> Surface:
        words = style.paragraph(warning, Type.LABEL, style.px(160), paint.WHITE)
        content = paint.in_a_row([style.icon("warning", 26, paint.WHITE), words], style.px(8))
        box = paint.rounded(
            content.get_rect().inflate(style.px(24), style.px(16)).size, style.px(12), style.theme.alarm
        )
        return paint.collage(box.size, [(box, (0, 0)), paint.at(content, center=box.get_rect().center)])

    @staticmethod
    def _draw(style: Style, words: str, tone: str, width: int) -> Surface:
        theme, room = style.theme, width - style.px(44)
        kind, ink, fill, line = {
            "alarm": (Type.STRONG, paint.WHITE, theme.alarm, paint.CREAM),
            "ask": (Type.STRONG, theme.text, theme.panel, theme.accent),
            "tell": (Type.BODY, theme.quiet_text, theme.panel, "none"),
        }[tone]
        return style.pill(style.text(words, kind, ink, room), fill, line, pad=22, height=40)
