"""The buttons that make moves."""

from functools import lru_cache

from pygame import Surface

from ....engine.moves import DRAW, PLAY
from ....host.connection import Connection
from ....shell.shell import Shell
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....text.prompts import betting_words, draw_words
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Label
from ..input.move_builder import MoveBuilder
from ..layout import TableLayout
from ..turns import Turns


class Buttons:
    def __init__(
        self, shell: Shell, layout: TableLayout, builder: MoveBuilder, turns: Turns, connection: Connection
    ) -> None:
        self._shell, self._layout, self._builder, self._turns = shell, layout, builder, turns
        self._connection, form = connection, shell.form
        self._action = form.button(
            layout.action, self._action_label(), self._act, allowed=self._can_act, stop=False
        )
        # A button of its own, because relabelling would take much of the frame that selects a card.
        play = form.button(
            layout.action, _("Play"), lambda: builder.play(builder.selected), "primary", stop=False
        )
        play.allowed = lambda: bool(builder.moves_for(builder.selected, PLAY)) if builder.selected else True
        play.wanted, self._action.wanted = (
            lambda: bool(builder.selected),
            lambda: not builder.selected and not self._betting,
        )
        if builder.view.rules.definition.call_fine and not builder.calls_itself:
            form.button(
                layout.call,
                _("Last card!"),
                builder.call,
                "alarm",
                chosen=lambda: builder.calling,
                allowed=lambda: builder.may_call,
                stop=False,
            )
        if layout.with_melds:
            meld = form.button(
                layout.call, _("Meld"), lambda: builder.meld(builder.selected), "primary", stop=False
            )
            meld.allowed, meld.wanted = self._can_meld, lambda: not self._betting
        self._advice = lru_cache(maxsize=1)(self._draw_advice)

    def refresh(self) -> None:
        self._action.relabel(self._action_label())

    def draw_items(self) -> list[DrawItem]:
        style, theme, clocks = self._shell.style, self._shell.style.theme, self._connection.clocks
        draw_items = []
        if self._betting and self._builder.may_move:
            place = self._layout.call.union(self._layout.action)
            draw_items.append(
                (self._advice(self._builder.view.hand, self._builder.view.melds), place.topleft)
            )
        if clocks.grace:
            call = self._layout.call
            glow = paint.halo(
                call.inflate(style.px(14), style.px(14)).size, style.px(16), style.px(18), theme.accent, 1
            )
            draw_items.append(paint.at(glow, center=call.center))
        return draw_items

    def draw_items_above(self) -> list[DrawItem]:
        """What is left of the time to call, along the foot of the button."""
        if not (grace := self._connection.clocks.grace):
            return []
        style, track = (
            self._shell.style,
            self._layout.call.inflate(-self._shell.style.px(24), -self._shell.style.px(10)),
        )
        length = max(1, round(track.width * grace.left_at(self._connection.now) / grace.total))
        return [
            paint.at(
                paint.rounded((length, style.px(4)), style.px(2), paint.WHITE), bottomleft=track.bottomleft
            )
        ]

    @property
    def _betting(self) -> bool:
        return self._builder.view.phase == "betting"

    def _can_meld(self) -> bool:
        builder = self._builder
        return bool(
            builder.selected and builder.moves_for(builder.selected, *builder.available_actions.targets)
        )

    def _draw_advice(self, *_cards: object) -> Surface:
        """Drawn afresh when the cards that it speaks of change."""
        style, size = self._shell.style, self._layout.call.union(self._layout.action).size
        words = style.paragraph(
            betting_words(local_language(), self._builder.view),
            Type.SMALL,
            size[0] - style.px(16),
            centred=True,
            tall=size[1],
        )
        box = paint.rounded(size, style.px(12), style.theme.panel, style.theme.accent, style.px(1))
        return paint.collage(size, [(box, (0, 0)), paint.at(words, center=box.get_rect().center)])

    def _action_label(self) -> Label:
        builder = self._builder
        if self._turns.may_skip:
            return Label(_("Skip to the result"))
        if builder.draw_or_pass != DRAW:
            return Label(_("Pass"))
        return Label(
            draw_words(local_language(), builder.view)
            if builder.may_move
            else _(dialect(builder.view.rules).draw)
        )

    def _can_act(self) -> bool:
        builder = self._builder
        can_move = builder.may_move and builder.draw_or_pass in builder.available_actions.others
        return can_move or self._turns.may_skip

    def _act(self) -> None:
        builder = self._builder
        if self._turns.may_skip:
            self._turns.skip()
        else:
            builder.make(builder.draw_or_pass)
