"""The one line that says what just happened, or what the player can do."""

from functools import lru_cache

from pygame import Surface

from ...engine.cards import JOKER, Card
from ...engine.moves import PLAY
from ...host.messages import Advice, Update
from ...text.advice import move_words, reason
from ...text.commentary import verdict
from ...text.i18n import _
from ...text.prompts import joker_warning, prompt, refusal_words, selection_words
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece
from ...ui.sprites import CardSprite
from ...ui.table_layout import TableLayout
from .composer import Composer, faces
from .director import Director


class Guide:
    def __init__(self, composer: Composer, director: Director) -> None:
        self._composer, self._director = composer, director
        self._answered: tuple[Update, tuple[Card, ...]] | None = None
        self._answer = "", ""
        self._warning = lru_cache(maxsize=1)(self._draw_warning)
        self._hint = lru_cache(maxsize=1)(self._draw_hint)
        self._pill = lru_cache(maxsize=2)(self._draw)

    def line(self, carried: list[CardSprite]) -> tuple[str, str]:
        """The words, and their tone: "alarm", "ask" or "tell"."""
        composer, log = self._composer, self._director.log
        chosen = carried if len(carried) > 1 else composer.selected
        if composer.update.held and composer.may_call:
            return _("Quick: call “Last card!”"), "alarm"
        if composer.complaint:
            return composer.complaint, "alarm"
        if composer.picker:
            return "", "tell"
        if (result := composer.update.result) and not self._director.busy:
            return verdict(result, self._director.names, composer.view), "tell"
        if self._director.busy or not composer.may_move:
            return log[-1] if log else "", "tell"
        asked = (composer.update, faces(chosen))
        if self._answered is None or self._answered[0] is not asked[0] or self._answered[1] != asked[1]:
            self._answered, self._answer = asked, self._about(chosen)
        return self._answer

    def _about(self, chosen: list[CardSprite]) -> tuple[str, str]:
        composer, view = self._composer, self._composer.view
        if not chosen:
            return prompt(view), "ask"
        plays, melds = composer.readings(chosen, PLAY), composer.readings(chosen, *composer.prospects.targets)
        if plays or melds:
            return selection_words(plays, melds, view, self._director.names), "ask"
        return refusal_words(composer.objection(chosen), view), "tell"

    def pieces(self, layout: TableLayout, carried: list[CardSprite]) -> list[Piece]:
        words, tone = self.line(carried)
        pill = self._pill(layout.look, words, tone, layout.prompt.width)
        betting = (
            self._composer.view.phase == "betting" and self._composer.may_move and not self._director.busy
        )
        # The betting bar takes the line's place.
        place = layout.prompt.move(0, -layout.look.px(54) * betting)
        pieces = [paint.at(pill, center=place.center)] if words and (tone == "alarm" or not betting) else []
        composer, spread = self._composer, self._director.spread
        if (hint := composer.hint) and not (composer.picker or composer.complaint or self._director.busy):
            bubble = self._hint(layout.look, hint, layout.prompt.width)
            pieces = [paint.at(bubble, midbottom=(place.centerx, place.bottom + layout.look.px(4)))]
        if (warning := joker_warning(spread.rules)) and not spread.shown and JOKER in faces(spread.hand):
            x, y = layout.plates[0]
            pieces.append(
                paint.at(self._warning(layout.look, warning), midbottom=(x, y - layout.look.px(78)))
            )
        return pieces

    def _draw_hint(self, look: Look, advice: Advice, width: int) -> Surface:
        view, ink, room = self._composer.view, look.theme.on_accent, width - look.px(84)
        lines = [
            look.text(move_words(advice.move, view), Type.STRONG, ink, room),
            look.text(reason(advice.move, view, advice.pot_chance), Type.SMALL, ink, room),
        ]
        content = paint.in_a_row(
            [look.icon("hint", 30, ink), paint.in_a_column(lines, -look.px(3))], look.px(10)
        )
        return look.pill(content, look.theme.accent, pad=20)

    @staticmethod
    def _draw_warning(look: Look, warning: str) -> Surface:
        words = look.paragraph(warning, Type.LABEL, look.px(160), paint.WHITE)
        content = paint.in_a_row([look.icon("warning", 26, paint.WHITE), words], look.px(8))
        box = paint.rounded(
            content.get_rect().inflate(look.px(24), look.px(16)).size, look.px(12), look.theme.alarm
        )
        return paint.collage(box.size, [(box, (0, 0)), paint.at(content, center=box.get_rect().center)])

    @staticmethod
    def _draw(look: Look, words: str, tone: str, width: int) -> Surface:
        theme, room = look.theme, width - look.px(44)
        kind, ink, fill, line = {
            "alarm": (Type.STRONG, paint.WHITE, theme.alarm, paint.CREAM),
            "ask": (Type.STRONG, theme.text, theme.panel, theme.accent),
            "tell": (Type.BODY, theme.quiet_text, theme.panel, "none"),
        }[tone]
        return look.pill(look.text(words, kind, ink, room), fill, line, pad=22, height=40)
