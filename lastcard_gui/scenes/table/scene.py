"""The table scene: it joins a connection to the parts that show the game and take the player's moves."""

import math
from functools import partial
from typing import Protocol

import pygame
from pygame import Event

from ...engine.moves import DRAW, Move
from ...host.connection import Connection
from ...host.messages import Update
from ...text.i18n import _
from ...ui import sprites
from ...ui.actions import Action, Handlers
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.table_layout import TableLayout
from ...ui.widgets import Callback
from ..dialog import Answer
from ..rules import HandsPage, RulesPage
from ..score_sheet import ScoreSheet
from ..stage import Scene, Stage
from .buttons import Buttons
from .centre import Centre
from .composer import Composer
from .director import Director
from .guide import Guide
from .keys import Keys
from .log_panel import LogPanel
from .marks import Marks
from .pause import PauseMenu
from .plates import HURRY_SECONDS, Plates
from .pointer import Pointer
from .spread import Spread
from .tips import Tips
from .toolbar import Tool, Toolbar
from .turns import Turns

PACE = {"relaxed": 0.7, "normal": 1.0, "quick": 1.8}
HURRIED_PACE = 7.0
CLOCK_STEP_SECONDS = 0.1


class Controls(Protocol):
    def refresh(self) -> None: ...

    def pieces(self) -> list[Piece]: ...

    def pieces_above(self) -> list[Piece]: ...


class Table(Scene):
    may_interrupt = False

    def __init__(self, stage: Stage, connection: Connection, leave: Callback) -> None:
        super().__init__(stage)
        self.connection, self._leave = connection, leave
        news = connection.advance(0)
        first = next(message for message in news if isinstance(message, Update))
        self.rules = first.view.rules
        self.spread = Spread(self.rules, first.seat, self._layout(), self.settings)
        self.director = Director(self.spread, stage.audio, first)
        self.composer = Composer(stage, connection, self.spread, self.director, first)
        self.turns = Turns(stage, connection, self.spread, self.director, self.composer, self._finish)
        self.pointer = Pointer(stage, self.spread, self.composer)
        self.keys = Keys(self.spread, self.composer)
        self.log = LogPanel(self.director.log)
        self.turns.hear(news)
        self._ticked = 0

    def build(self) -> None:
        look, layout = self.look, self._layout()
        self.spread.lay_out(layout)
        self._centre, self._plates = Centre(look, self.spread), Plates(look)
        for kind in Type:  # opening a font would cost the frame that first needs it
            look.text("0", kind)
        self._marks = Marks(look, self.spread, self.composer)
        self.guide, self.tips = Guide(self.composer, self.director), Tips(look, self.spread)
        self._toolbar, self._controls = Toolbar(self.stage, layout, self._tools()), self._new_controls()
        self.turns.start_over()

    def _new_controls(self) -> Controls:
        return Buttons(self.stage, self.spread.layout, self.composer, self.turns, self.connection)

    def _suggestion(self) -> Move | None:
        """The move whose cards the player is pointed to."""
        return hint.move if (hint := self.composer.hint) else None

    def _shows_guide(self) -> bool:
        return True

    def _ways_out(self) -> list[Answer]:
        return [Answer(_("Leave"), self._leave)]

    def _finish(self, update: Update) -> None:
        """The game is over, and all of it has been shown."""

    def _layout(self) -> TableLayout:
        return TableLayout(self.look, self.rules.seats, with_melds=bool(self.rules.book.poker_hands))

    def _tools(self) -> dict[Action, Tool]:
        by_suit, muted, book = self.settings.sort_by == "suit", self.settings.muted, self.rules.book
        pause = _("Pause") if self.connection.can_pause else _("Menu")
        tools = {Action.PAUSE: Tool(pause, "pause", self._pause, corner="topleft", labelled_by=Action.BACK)}
        if book.poker_hands:
            tools[Action.POKER_HANDS] = Tool(_("Poker hands"), "hands", self._show_hands)
        if book.is_match:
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
            Action.CALL: self.composer.call,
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

        if not self.composer.listening or self.composer.picker or self.pointer.carried:
            return {}
        return {action: partial(instead_of_pointer, each) for action, each in self.keys.actions().items()}

    def escape(self) -> None:
        """Undoes the smallest thing under way; with nothing under way, pauses."""
        if self.pointer.carried or self.composer.picker:
            self.let_go()
        elif self.composer.selected:
            self.composer.selected = []
        elif self.log.open:
            self.log.toggle()
        else:
            self._pause()

    def let_go(self) -> None:
        self.pointer.let_go()
        if self.composer.picker:
            self.composer.take_back()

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
        self.director.advance(paced)
        self.composer.advance(seconds)
        self.pointer.advance(seconds)
        suggested = self.composer.suggested = None if self.director.busy else self._suggestion()
        asked = [card.held for card in suggested.cards] if suggested else []
        self.keys.point_to(asked)
        by_keys = self.stage.using_keys and self.connection.can_move and not self.form.focus
        cursor = self.keys.cursor if by_keys else None
        self._marks.update(cursor, self.pointer.hovered, self._helps, asked)
        self.tips.follow(
            (cursor if self.keys.has_moved else None) or self.pointer.pointed, cursor is not None, seconds
        )
        self.spread.advance(paced)
        self._toolbar.refresh(self._tools())
        self._controls.refresh()
        self._tick()
        self.title = _("Your turn") if self.composer.may_move else _(self.rules.variant.title)
        self.turns.advance(paced)

    def rests_for(self) -> float:
        clocks, now = self.connection.clocks, self.connection.now
        moving = self.director.busy or self.director.callouts.busy or self.turns.busy or self.spread.busy
        if (
            moving
            or self.pointer.carried
            or self.composer.busy
            or self.pointer.expects_click
            or clocks.grace
            or self.connection.has_news
        ):
            return 0
        rests = [self.composer.complaint_left if self.composer.complaint else math.inf, self.tips.rests_for]
        if clocks.turn and clocks.turn.running and not self.turns.curtain:
            rests.append(CLOCK_STEP_SECONDS)
        if clocks.game and clocks.game.running and not self.turns.curtain:
            rests.append(clocks.game.left_at(now) % 1 + 0.02)
        return min(rests)

    def pieces(self) -> list[Piece]:
        spread, composer, connection, carried = (
            self.spread,
            self.composer,
            self.connection,
            self.pointer.carried,
        )
        under, over = spread.layers()
        cards = sprites.pieces(under + over, spread.deck, carried)
        # What the pointer carries passes over the buttons too.
        self._carried = cards[len(cards) - len(carried) :]
        prospects = composer.prospects
        must_draw = (
            self._helps
            and DRAW in prospects.others
            and not (prospects.playable or carried or composer.selected)
        )
        hinted = (
            hint.move if (hint := composer.hint) and hint.move.kind in ("draw", "meld", "extend") else None
        )
        return [
            *self._centre.under_cards(DRAW if must_draw and not hint else self.pointer.lit or hinted),
            *cards[: len(under)],
            *self._centre.labels(),
            *self._plates.pieces(spread, self.director, connection.clocks, connection.now),
            *(self.guide.pieces(spread.layout, carried) if self._shows_guide() else ()),
            *cards[len(under) : len(cards) - len(carried)],
            *self._marks.pieces(),
            *spread.chips.pieces(self.look),
            *self.director.callouts.pieces(self.look, spread, self.settings.reduced_motion),
            *self.log.pieces(self.look, spread.layout.log),
            *self._toolbar.pieces(composer.view, connection),
            *self._controls.pieces(),
            *(piece for panel in (composer.picker, self.turns.curtain) if panel for piece in panel.pieces),
        ]

    def pieces_above(self) -> list[Piece]:
        return self._controls.pieces_above() + self.tips.pieces() + self._carried

    @property
    def _helps(self) -> bool:
        return self.settings.show_playable and self.composer.may_move and not self.director.busy

    def _tick(self) -> None:
        clock = self.connection.clocks.turn
        left = math.ceil(clock.left_at(self.connection.now)) if clock and clock.running else 0
        if 0 < left <= HURRY_SECONDS and left != self._ticked:
            self.stage.audio.play("clock")
        self._ticked = left

    def _hurry(self) -> None:
        self.turns.hurrying = self.director.busy or self.turns.busy
        if self.turns.may_skip:
            self.turns.skip()

    def _sort(self) -> None:
        """The first press undoes any arranging by hand; the next changes the order."""
        before = self.spread.hand[:]
        self.spread.sort()
        if self.spread.hand == before:
            self.settings.sort_by = "rank" if self.settings.sort_by == "suit" else "suit"
            self.spread.sort()
            self.stage.save()

    def _mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.stage.save()

    def _show_rules(self) -> None:
        self.turns.hide_cards()
        self.stage.go(RulesPage(self.stage, self.rules))

    def _show_hands(self) -> None:
        self.turns.hide_cards()
        self.stage.go(HandsPage(self.stage, self.rules))

    def _show_sheet(self) -> None:
        self.turns.hide_cards()
        self.stage.go(ScoreSheet(self.stage, self.composer.view, self.director.names))

    def _pause(self) -> None:
        self.turns.hide_cards()
        self.stage.go(PauseMenu(self.stage, self.rules, self._ways_out, self.connection.can_pause))
