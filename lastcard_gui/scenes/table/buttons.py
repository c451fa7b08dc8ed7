"""The buttons that make moves."""

from functools import lru_cache

from pygame import Surface

from ...engine.moves import DRAW, PLAY
from ...host.connection import Connection
from ...text.dialect import dialect
from ...text.i18n import _
from ...text.prompts import betting_words, draw_words
from ...ui import paint
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.table_layout import TableLayout
from ...ui.widgets import Label
from ..stage import Stage
from .composer import Composer
from .turns import Turns


class Buttons:
    def __init__(
        self, stage: Stage, layout: TableLayout, composer: Composer, turns: Turns, connection: Connection
    ) -> None:
        self._stage, self._layout, self._composer, self._turns = stage, layout, composer, turns
        self._connection, form = connection, stage.form
        self._action = form.button(
            layout.action, self._action_label(), self._act, allowed=self._can_act, stop=False
        )
        # A button of its own, because relabelling would take much of the frame that selects a card.
        play = form.button(
            layout.action, _("Play"), lambda: composer.play(composer.selected), "primary", stop=False
        )
        play.allowed = lambda: bool(composer.readings(composer.selected, PLAY)) if composer.selected else True
        play.wanted, self._action.wanted = (
            lambda: bool(composer.selected),
            lambda: not composer.selected and not self._betting,
        )
        if composer.view.rules.book.call_fine and not composer.calls_itself:
            form.button(
                layout.call,
                _("Last card!"),
                composer.call,
                "alarm",
                chosen=lambda: composer.calling,
                allowed=lambda: composer.may_call,
                stop=False,
            )
        if layout.with_melds:
            meld = form.button(
                layout.call, _("Meld"), lambda: composer.meld(composer.selected), "primary", stop=False
            )
            meld.allowed, meld.wanted = self._can_meld, lambda: not self._betting
        self._advice = lru_cache(maxsize=1)(self._draw_advice)

    def refresh(self) -> None:
        self._action.relabel(self._action_label())

    def pieces(self) -> list[Piece]:
        look, theme, clocks = self._stage.look, self._stage.look.theme, self._connection.clocks
        pieces = []
        if self._betting and self._composer.may_move:
            place = self._layout.call.union(self._layout.action)
            pieces.append((self._advice(self._composer.view.hand, self._composer.view.melds), place.topleft))
        if clocks.grace:
            call = self._layout.call
            glow = paint.halo(
                call.inflate(look.px(14), look.px(14)).size, look.px(16), look.px(18), theme.accent, 1
            )
            pieces.append(paint.at(glow, center=call.center))
        return pieces

    def pieces_above(self) -> list[Piece]:
        """What is left of the time to call, along the foot of the button."""
        if not (grace := self._connection.clocks.grace):
            return []
        look, track = (
            self._stage.look,
            self._layout.call.inflate(-self._stage.look.px(24), -self._stage.look.px(10)),
        )
        length = max(1, round(track.width * grace.left_at(self._connection.now) / grace.total))
        return [
            paint.at(
                paint.rounded((length, look.px(4)), look.px(2), paint.WHITE), bottomleft=track.bottomleft
            )
        ]

    @property
    def _betting(self) -> bool:
        return self._composer.view.phase == "betting"

    def _can_meld(self) -> bool:
        composer = self._composer
        return bool(composer.selected and composer.readings(composer.selected, *composer.prospects.targets))

    def _draw_advice(self, *_cards: object) -> Surface:
        """Drawn afresh when the cards that it speaks of change."""
        look, size = self._stage.look, self._layout.call.union(self._layout.action).size
        words = look.paragraph(
            betting_words(self._composer.view), Type.SMALL, size[0] - look.px(16), centred=True, tall=size[1]
        )
        box = paint.rounded(size, look.px(12), look.theme.panel, look.theme.accent, look.px(1))
        return paint.collage(size, [(box, (0, 0)), paint.at(words, center=box.get_rect().center)])

    def _action_label(self) -> Label:
        composer = self._composer
        if self._turns.may_skip:
            return Label(_("Skip to the result"))
        if composer.way_out != DRAW:
            return Label(_("Pass"))
        return Label(draw_words(composer.view) if composer.may_move else _(dialect(composer.view.rules).draw))

    def _can_act(self) -> bool:
        composer = self._composer
        can_move = composer.may_move and composer.way_out in composer.prospects.others
        return can_move or self._turns.may_skip

    def _act(self) -> None:
        composer = self._composer
        if self._turns.may_skip:
            self._turns.skip()
        else:
            composer.make(composer.way_out)
