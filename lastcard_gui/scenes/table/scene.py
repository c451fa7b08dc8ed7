"""The table scene: it joins a connection to the parts that show the game and take the player's moves."""

import math
from functools import partial
from typing import Protocol

import pygame
from pygame import Event

from ...engine.moves import Move
from ...host.connection import Connection
from ...host.messages import Update
from ...shell.dialogs import Answer
from ...shell.shell import Scene, Shell
from ...text.local import _, local_language
from ...text.names import game_title
from ...ui.cards import sprites
from ...ui.input.actions import Action, Handlers
from ...ui.render import paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback
from ...ui.widgets.layout import Area
from .animation.animator import EventAnimator
from .animation.table_cards import TableCards
from .commands import Commands
from .extras import Extras
from .hud.buttons import Buttons
from .hud.call_note import CallNote
from .hud.centre import Centre
from .hud.countdown import Countdown
from .hud.guide import Guide
from .hud.log_panel import LogPanel
from .hud.marks import Marks
from .hud.plates import Plates
from .hud.tips import Tips
from .hud.toolbar import Tool, Toolbar
from .input.calls import Calls
from .input.keys import Keys
from .input.move_builder import MoveBuilder
from .input.pointer import Pointer
from .layout import TableLayout
from .turns import Turns
from .ultima import UltimaExtras

EXTRAS: dict[str, type[Extras]] = {"ultima": UltimaExtras}  # by the game's id
PACE = {"relaxed": 0.7, "normal": 1.0, "quick": 1.8}
HURRIED_PACE = 7.0
CLOCK_STEP_SECONDS = 0.1


class Controls(Protocol):
    """The buttons under the table: those that make moves, or those that work a replay."""

    def refresh(self) -> None: ...

    def draw_items(self) -> list[DrawItem]: ...

    def draw_items_above(self) -> list[DrawItem]: ...


class Table(Scene):
    may_interrupt = False
    foot_height = 0  # of any bar that a mode has along the bottom of the window

    def __init__(self, shell: Shell, connection: Connection, leave: Callback) -> None:
        super().__init__(shell)
        self.connection, self._leave = connection, leave
        news = connection.advance(0)
        first = next(message for message in news if isinstance(message, Update))
        self.rules = first.view.rules
        extras_class = EXTRAS.get(self.rules.variant.id, Extras)
        layout = extras_class.layout_class(self.style, self.rules.seats)
        self.table_cards = TableCards(self.rules, first.seat, layout, self.settings)
        self.animator = EventAnimator(self.table_cards, shell.audio, self.settings, first)
        self.builder = MoveBuilder(shell, connection, self.animator, first)
        self.extras = extras_class(shell, self.table_cards, self.animator, self.builder)
        self.turns = Turns(shell, connection, self.animator, self.builder, self.extras, self._show_result)
        self.calls = Calls(shell.audio, connection, self.animator, self.builder, self.turns)
        self.pointer = Pointer(shell, self.table_cards, self.builder, self.calls.catch)
        self.keys = Keys(self.table_cards, self.builder, self.extras.card_actions)
        self.log = LogPanel(self.animator.log, self.table_cards)
        self._commands = Commands(
            shell, connection, self.animator, self.builder, self.turns, self._exit_answers
        )
        self.turns.receive(news)

    def build(self) -> None:
        style = self.style
        layout = self._new_layout()
        layout.make_room_for_log(self.log.is_open)
        self.table_cards.set_layout(layout)
        for kind in Type:  # each font is opened now, so as not to slow the frame that first needs it
            style.text("0", kind)
        self._shade = sprites.shade_on(style.theme.felt_centre)
        self._centre = Centre(style, self.table_cards, self.animator.visuals)
        self._plates = Plates(style, self.rules, self.extras.score_icon())
        self._marks = Marks(self.settings, self.animator, self.builder, self.pointer)
        self.guide = Guide(self.builder, self.calls, self.animator)
        self.tips = Tips(style, self.table_cards)
        self.countdown = Countdown(self.shell, self.connection, self.table_cards)
        self._call_note = CallNote(self.calls, self.table_cards)
        self.form.place_tip = lambda wanted, button: layout.clear_place(wanted, [button])
        self._toolbar = Toolbar(self.shell, layout, self._tools())
        self._controls = self._new_controls()
        self.turns.restart()

    # What the modes override

    def _new_layout(self) -> TableLayout:
        return self.extras.layout_class(self.style, self.rules.seats)

    def _note_items(self) -> list[DrawItem]:
        """The pictures of a note that lies on the table, under any card or bubble that passes."""
        return []

    def _new_controls(self) -> Controls:
        buttons = Buttons(
            self.shell,
            self.table_cards.layout,
            self.builder,
            self.calls,
            self.connection,
            hides_draw=lambda: self.extras.uses_panel,
            may_skip=lambda: self.turns.may_skip,
            skip=self.turns.skip_to_result,
        )
        self.extras.add_buttons()
        return buttons

    def _suggestion(self) -> Move | None:
        """The move whose cards are raised for the player."""
        return hint.move if (hint := self.builder.hint) else None

    def _shows_guide(self) -> bool:
        return True

    def _exit_answers(self) -> list[Answer]:
        """The pause menu's buttons for leaving the game."""
        return [Answer(_("Leave"), self._leave)]

    def _show_result(self, update: Update) -> None:
        """Called when the game is over and its last event has been shown."""

    def _tools(self) -> dict[Action, Tool]:
        return self._commands.tools(self.extras, self.log)

    def _card_actions(self) -> Handlers:
        def cancel_drag_and(callback: Callback) -> None:
            self.pointer.cancel_drag()
            callback()

        if not self.builder.accepts_input or self.builder.picker or self.pointer.carried:
            return {}
        return {action: partial(cancel_drag_and, each) for action, each in self.keys.actions().items()}

    # What the shell calls

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            **{action: tool.callback for action, tool in self._tools().items()},
            Action.CALL: self.calls.call,
            **({Action.CATCH: self.calls.catch} if self.connection.can_move else {}),
            Action.PAGE_UP: partial(self.log.scroll, -8),
            Action.PAGE_DOWN: partial(self.log.scroll, 8),
            **self._card_actions(),
        }

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.log.scroll(-event.y)
        else:
            self.pointer.handle(event)

    def escape(self) -> None:
        """Cancel a half-made move, a selection or the log, in that order. With none of them, pause."""
        if self.pointer.carried or self.builder.picker:
            self.cancel_gesture()
        elif self.builder.selected:
            self.builder.selected = []
        elif self.log.is_open:
            self.log.toggle()
        else:
            self._commands.pause()

    def cancel_gesture(self) -> None:
        self.pointer.cancel_drag()
        if self.builder.picker:
            self.builder.cancel_move()

    def leave(self) -> None:
        self.cancel_gesture()
        self.turns.close_panels()
        self.connection.save_clocks()

    def before_quitting(self) -> None:
        self.turns.hide_cards()
        self.connection.save_clocks()

    def on_minimised(self) -> None:
        if self.connection.can_pause:
            self._commands.pause()

    def update(self, seconds: float) -> None:
        paced = seconds * (HURRIED_PACE if self.turns.hurrying else PACE[self.settings.speed])
        if not self.turns.stops_game:
            self.turns.receive(self.connection.advance(self._host_seconds(seconds, paced)))
        self.animator.advance(paced)
        self.builder.advance(seconds)
        self.calls.advance(seconds)
        self.pointer.advance(seconds)
        self._update_marks(seconds)
        self.table_cards.advance(paced)
        self._toolbar.refresh(self._tools())
        self._controls.refresh()
        self.countdown.update(is_own_turn=self.builder.may_move)
        self.title = (
            _("Your turn") if self.builder.may_move else game_title(local_language(), self.rules.variant)
        )
        self.turns.advance(seconds, paced)

    def idle_seconds(self) -> float:
        clocks, now = self.connection.clocks, self.connection.now
        animator = self.animator
        moving = animator.busy or animator.callouts.busy or animator.visuals.busy or self.table_cards.busy
        is_due = not self.turns.stops_game and (self.turns.busy or self.connection.has_news)
        if (
            moving
            or self.pointer.carried
            or self.builder.busy
            or self.calls.busy
            or self.countdown.busy
            or self.pointer.is_between_clicks
            or clocks.grace
            or is_due
        ):
            return 0
        rests = [
            self.builder.refusal_seconds_left if self.builder.refusal else math.inf,
            self.tips.idle_seconds,
            self.animator.reactions.idle_seconds,
            math.inf if self.turns.stops_clocks or self.turns.stops_game else self.connection.idle_seconds,
        ]
        if clocks.turn and clocks.turn.running and not self.turns.curtain:
            rests.append(clocks.turn.left_at(now) % CLOCK_STEP_SECONDS + 0.002)
        if clocks.game and clocks.game.running and not self.turns.curtain:
            rests.append(clocks.game.left_at(now) % 1 + 0.02)
        return min(rests)

    def draw_items(self) -> list[DrawItem]:
        table_cards, connection, carried = self.table_cards, self.connection, self.pointer.carried
        under, over = table_cards.layers()
        cards = sprites.draw_items(under + over, table_cards.deck, carried, self._shade)
        first_carried = len(cards) - len(carried)
        self._carried = cards[first_carried:]  # drawn later, so that they pass over the buttons
        extra = self.extras.layers()
        guide = self.guide.draw_items(carried, self.extras.uses_panel, self.turns.only_watches)
        return [
            *self._centre.under_cards(self._marks.glowing_move()),
            *extra.under_cards,
            *self._note_items(),
            *cards[: len(under)],
            *self._centre.labels(),
            *extra.labels,
            *self._plates.draw_items(table_cards, self.animator, connection.clocks, connection.now),
            *(guide if self._shows_guide() else ()),
            *cards[len(under) : first_carried],
            *self._marks.draw_items(),
            *(paint.at(picture, center=glide.pose[:2]) for picture, glide in table_cards.tossed),
            *self._plates.bubbles(table_cards, self.animator, self.settings.reduced_motion),
            *self.animator.callouts.draw_items(self.style, table_cards, self.settings.reduced_motion),
            *self.animator.visuals.above_cards(),
            *self._call_note.draw_items(self.countdown),
            *self.countdown.draw_items(),
            *self._toolbar.draw_items(self.builder.view, connection),
            *extra.controls,
            *self._controls.draw_items(),
            *(self.builder.picker.draw_items if self.builder.picker else ()),
            *(self.turns.curtain.draw_items if self.turns.curtain else ()),
            *self.log.draw_items(floor=self._above_foot.rect.bottom),
        ]

    def draw_items_above(self) -> list[DrawItem]:
        return self._controls.draw_items_above() + self.tips.draw_items() + self._carried

    def notice_area(self) -> Area:
        """Along the top, a notice would hide a seat."""
        return self._above_foot.pad(bottom=16)

    @property
    def _above_foot(self) -> Area:
        return Area.window(self.style).pad(bottom=self.foot_height)

    def _host_seconds(self, seconds: float, paced: float) -> float:
        """How much of a frame's time passes for the host. A player who hurries also hurries its holds."""
        if self.turns.stops_clocks and not self.connection.has_news:
            return 0
        return paced if self.turns.hurrying and self.connection.clocks.hold else seconds

    def _update_marks(self, seconds: float) -> None:
        suggested = self.builder.suggested = None if self.animator.busy else self._suggestion()
        suggested_cards = [card.held for card in suggested.cards] if suggested else []
        self.keys.point_to(suggested_cards)
        by_keys = self.shell.using_keys and self.connection.can_move and not self.form.focus
        cursor = self.keys.cursor if by_keys else None
        self._marks.update(cursor, suggested_cards)
        pointed = cursor if cursor and self.keys.has_moved else self.pointer.pointed
        seat = self.pointer.pointed_seat if self.rules.definition.has_catching else None
        if seat is not None and self.calls.explains_catching(seat):
            self.tips.follow(seat, is_brief=True, seconds=seconds)
        else:
            self.tips.follow(pointed, is_brief=cursor is not None, seconds=seconds)
