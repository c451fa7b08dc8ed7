"""The table scene: it joins a connection to the parts that show the game and take the player's moves."""

import math
from functools import partial
from typing import Protocol

import pygame
from pygame import Event

from ...engine.moves import DRAW, Move
from ...host.connection import Connection
from ...host.messages import Update
from ...shell.dialogs import Answer
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.cards import sprites
from ...ui.input.actions import Action, Handlers
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback
from ..rules import HandsPage, RulesPage
from ..score_sheet import ScoreSheet
from .animation.animator import EventAnimator
from .animation.table_cards import TableCards
from .hud.buttons import Buttons
from .hud.centre import Centre
from .hud.guide import Guide
from .hud.log_panel import LogPanel
from .hud.marks import Marks
from .hud.pause import PauseMenu
from .hud.plates import HURRY_SECONDS, Plates
from .hud.tips import Tips
from .hud.toolbar import Tool, Toolbar
from .input.keys import Keys
from .input.move_builder import MoveBuilder
from .input.pointer import Pointer
from .layout import TableLayout
from .turns import Turns

PACE = {"relaxed": 0.7, "normal": 1.0, "quick": 1.8}
HURRIED_PACE = 7.0
CLOCK_STEP_SECONDS = 0.1


class Controls(Protocol):
    def refresh(self) -> None: ...

    def draw_items(self) -> list[DrawItem]: ...

    def draw_items_above(self) -> list[DrawItem]: ...


class Table(Scene):
    may_interrupt = False

    def __init__(self, shell: Shell, connection: Connection, leave: Callback) -> None:
        super().__init__(shell)
        self.connection, self._leave = connection, leave
        news = connection.advance(0)
        first = next(message for message in news if isinstance(message, Update))
        self.rules = first.view.rules
        self.table_cards = TableCards(self.rules, first.seat, self._layout(), self.settings)
        self.animator = EventAnimator(self.table_cards, shell.audio, first)
        self.builder = MoveBuilder(shell, connection, self.table_cards, self.animator, first)
        self.turns = Turns(shell, connection, self.table_cards, self.animator, self.builder, self._finish)
        self.pointer = Pointer(shell, self.table_cards, self.builder)
        self.keys = Keys(self.table_cards, self.builder)
        self.log = LogPanel(self.animator.log)
        self.turns.hear(news)
        self._ticked = 0

    def build(self) -> None:
        style, layout = self.style, self._layout()
        self.table_cards.lay_out(layout)
        self._centre, self._plates = Centre(style, self.table_cards), Plates(style)
        for kind in Type:  # opening a font would cost the frame that first needs it
            style.text("0", kind)
        self._marks = Marks(style, self.table_cards, self.builder)
        self.guide, self.tips = Guide(self.builder, self.animator), Tips(style, self.table_cards)
        self._toolbar, self._controls = Toolbar(self.shell, layout, self._tools()), self._new_controls()
        self.turns.start_over()

    def _new_controls(self) -> Controls:
        return Buttons(self.shell, self.table_cards.layout, self.builder, self.turns, self.connection)

    def _suggestion(self) -> Move | None:
        """The move whose cards the player is pointed to."""
        return hint.move if (hint := self.builder.hint) else None

    def _shows_guide(self) -> bool:
        return True

    def _ways_out(self) -> list[Answer]:
        return [Answer(_("Leave"), self._leave)]

    def _finish(self, update: Update) -> None:
        """The game is over, and all of it has been shown."""

    def _layout(self) -> TableLayout:
        return TableLayout(self.style, self.rules.seats, with_melds=bool(self.rules.definition.poker_hands))

    def _tools(self) -> dict[Action, Tool]:
        by_suit, muted, definition = (
            self.settings.sort_by == "suit",
            self.settings.muted,
            self.rules.definition,
        )
        pause = _("Pause") if self.connection.can_pause else _("Menu")
        tools = {Action.PAUSE: Tool(pause, "pause", self._pause, corner="topleft", labelled_by=Action.BACK)}
        if definition.poker_hands:
            tools[Action.POKER_HANDS] = Tool(_("Poker hands"), "hands", self._show_hands)
        if definition.is_match:
            tools[Action.SCORE_SHEET] = Tool(_("Score sheet"), "crown", self._show_sheet)
        return tools | {
            Action.HURRY: Tool(_("Hurry to my turn"), "hurry", self._hurry),
            Action.SORT: Tool(_("Sort by rank") if by_suit else _("Sort by suit"), "sort", self._sort),
            Action.LOG: Tool(_("Log"), "log", self.log.toggle),
            Action.RULES: Tool(_("Rules"), "rules", self._show_rules),
            Action.MUTE: Tool(
                _("Sound on") if muted else _("Mute"), "mute" if muted else "sound", self._mute
            ),
        }

    def actions(self) -> Handlers:
        return {
            **super().actions(),
            **{action: tool.callback for action, tool in self._tools().items()},
            Action.CALL: self.builder.call,
            Action.PAGE_UP: partial(self.log.scroll, -8),
            Action.PAGE_DOWN: partial(self.log.scroll, 8),
            **self._card_actions(),
        }

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.log.scroll(-event.y)
        else:
            self.pointer.handle(event)

    def _card_actions(self) -> Handlers:
        def instead_of_pointer(callback: Callback) -> None:
            self.pointer.let_go()
            callback()

        if not self.builder.listening or self.builder.picker or self.pointer.carried:
            return {}
        return {action: partial(instead_of_pointer, each) for action, each in self.keys.actions().items()}

    def escape(self) -> None:
        """Undoes the smallest thing under way; with nothing under way, pauses."""
        if self.pointer.carried or self.builder.picker:
            self.let_go()
        elif self.builder.selected:
            self.builder.selected = []
        elif self.log.open:
            self.log.toggle()
        else:
            self._pause()

    def let_go(self) -> None:
        self.pointer.let_go()
        if self.builder.picker:
            self.builder.take_back()

    def leave(self) -> None:
        self.let_go()
        self.turns.drop_widgets()
        self.connection.step_away()

    def before_quitting(self) -> None:
        self.turns.hide_cards()
        self.connection.step_away()

    def out_of_sight(self) -> None:
        if self.connection.can_pause:
            self._pause()

    def update(self, seconds: float) -> None:
        # Clocks wait while a screen changes hands, if they can.
        stopped = self.turns.curtain and self.connection.can_pause
        self.turns.hear(self.connection.advance(0 if stopped and not self.connection.has_news else seconds))
        paced = seconds * (HURRIED_PACE if self.turns.hurrying else PACE[self.settings.speed])
        self.animator.advance(paced)
        self.builder.advance(seconds)
        self.pointer.advance(seconds)
        suggested = self.builder.suggested = None if self.animator.busy else self._suggestion()
        asked = [card.held for card in suggested.cards] if suggested else []
        self.keys.point_to(asked)
        by_keys = self.shell.using_keys and self.connection.can_move and not self.form.focus
        cursor = self.keys.cursor if by_keys else None
        self._marks.update(cursor, self.pointer.hovered, self._helps, asked)
        self.tips.follow(
            (cursor if self.keys.has_moved else None) or self.pointer.pointed, cursor is not None, seconds
        )
        self.table_cards.advance(paced)
        self._toolbar.refresh(self._tools())
        self._controls.refresh()
        self._tick()
        self.title = _("Your turn") if self.builder.may_move else _(self.rules.variant.title)
        self.turns.advance(paced)

    def rests_for(self) -> float:
        clocks, now = self.connection.clocks, self.connection.now
        moving = self.animator.busy or self.animator.callouts.busy or self.turns.busy or self.table_cards.busy
        if (
            moving
            or self.pointer.carried
            or self.builder.busy
            or self.pointer.expects_click
            or clocks.grace
            or self.connection.has_news
        ):
            return 0
        rests = [self.builder.complaint_left if self.builder.complaint else math.inf, self.tips.rests_for]
        if clocks.turn and clocks.turn.running and not self.turns.curtain:
            rests.append(CLOCK_STEP_SECONDS)
        if clocks.game and clocks.game.running and not self.turns.curtain:
            rests.append(clocks.game.left_at(now) % 1 + 0.02)
        return min(rests)

    def draw_items(self) -> list[DrawItem]:
        table_cards, builder, connection, carried = (
            self.table_cards,
            self.builder,
            self.connection,
            self.pointer.carried,
        )
        under, over = table_cards.layers()
        cards = sprites.draw_items(under + over, table_cards.deck, carried)
        # What the pointer carries passes over the buttons too.
        self._carried = cards[len(cards) - len(carried) :]
        available_actions = builder.available_actions
        must_draw = (
            self._helps
            and DRAW in available_actions.others
            and not (available_actions.playable or carried or builder.selected)
        )
        hinted = (
            hint.move if (hint := builder.hint) and hint.move.kind in ("draw", "meld", "extend") else None
        )
        return [
            *self._centre.under_cards(DRAW if must_draw and not hint else self.pointer.lit or hinted),
            *cards[: len(under)],
            *self._centre.labels(),
            *self._plates.draw_items(table_cards, self.animator, connection.clocks, connection.now),
            *(self.guide.draw_items(table_cards.layout, carried) if self._shows_guide() else ()),
            *cards[len(under) : len(cards) - len(carried)],
            *self._marks.draw_items(),
            *table_cards.chips.draw_items(self.style),
            *self.animator.callouts.draw_items(self.style, table_cards, self.settings.reduced_motion),
            *self.log.draw_items(self.style, table_cards.layout.log),
            *self._toolbar.draw_items(builder.view, connection),
            *self._controls.draw_items(),
            *(
                draw_item
                for panel in (builder.picker, self.turns.curtain)
                if panel
                for draw_item in panel.draw_items
            ),
        ]

    def draw_items_above(self) -> list[DrawItem]:
        return self._controls.draw_items_above() + self.tips.draw_items() + self._carried

    @property
    def _helps(self) -> bool:
        return self.settings.show_playable and self.builder.may_move and not self.animator.busy

    def _tick(self) -> None:
        clock = self.connection.clocks.turn
        left = math.ceil(clock.left_at(self.connection.now)) if clock and clock.running else 0
        if 0 < left <= HURRY_SECONDS and left != self._ticked:
            self.shell.audio.play("clock")
        self._ticked = left

    def _hurry(self) -> None:
        self.turns.hurrying = self.animator.busy or self.turns.busy
        if self.turns.may_skip:
            self.turns.skip()

    def _sort(self) -> None:
        """The first press undoes any arranging by hand; the next changes the order."""
        before = self.table_cards.hand[:]
        self.table_cards.sort()
        if self.table_cards.hand == before:
            self.settings.sort_by = "rank" if self.settings.sort_by == "suit" else "suit"
            self.table_cards.sort()
            self.shell.data.save_settings()

    def _mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.shell.data.save_settings()

    def _show_rules(self) -> None:
        self.turns.hide_cards()
        self.shell.go(RulesPage(self.shell, self.rules))

    def _show_hands(self) -> None:
        self.turns.hide_cards()
        self.shell.go(HandsPage(self.shell, self.rules))

    def _show_sheet(self) -> None:
        self.turns.hide_cards()
        self.shell.go(ScoreSheet(self.shell, self.builder.view, self.animator.names))

    def _pause(self) -> None:
        self.turns.hide_cards()
        self.shell.go(PauseMenu(self.shell, self.rules, self._ways_out, self.connection.can_pause))
