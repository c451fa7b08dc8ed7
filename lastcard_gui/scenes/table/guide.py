"""The one line that says what just happened, or what the player can do."""

from functools import lru_cache

from pygame import Surface

from ...engine.view import View
from ...text.i18n import _
from ...text.prompts import prompt, refusal_words, selection_words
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
        self._prompt: tuple[View, str] | None = None
        self._pill = lru_cache(maxsize=2)(self._draw)

    def line(self, carried: list[CardSprite]) -> tuple[str, str]:
        """The words, and their tone: "alarm", "ask" or "tell"."""
        composer, log = self._composer, self._director.log
        chosen = carried if len(carried) > 1 else composer.selected
        if composer.update.held and composer.may_call:
            return _("Quick: call “Last card!”"), "alarm"
        if composer.complaint:
            return composer.complaint, "alarm"
        if self._director.busy or not composer.may_move:
            return log[-1] if log else "", "tell"
        if chosen and (refusal := composer.objection(chosen)):
            return refusal_words(refusal, composer.view), "tell"
        if chosen:
            return selection_words(composer.view.readings(faces(chosen))[0], composer.view), "ask"
        if not self._prompt or self._prompt[0] is not composer.view:
            self._prompt = composer.view, prompt(composer.view)
        return self._prompt[1], "ask"

    def pieces(self, layout: TableLayout, carried: list[CardSprite]) -> list[Piece]:
        words, tone = self.line(carried)
        pill = self._pill(layout.look, words, tone, layout.prompt.width)
        return [paint.at(pill, center=layout.prompt.center)] if words else []

    @staticmethod
    def _draw(look: Look, words: str, tone: str, width: int) -> Surface:
        theme, room = look.theme, width - look.px(44)
        kind, ink, fill, line = {
            "alarm": (Type.STRONG, paint.WHITE, theme.alarm, paint.CREAM),
            "ask": (Type.STRONG, theme.text, theme.panel, theme.accent),
            "tell": (Type.BODY, theme.quiet_text, theme.panel, "none"),
        }[tone]
        return look.pill(look.text(words, kind, ink, room), fill, line, pad=22, height=40)
