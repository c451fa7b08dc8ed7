"""The shared table. It shows what the host tells everyone, and tells the host when it has."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from .....host.messages import Update
from .....net.client.wording import EMOTES
from .....net.night.connection import NightConnection
from .....net.night.server import NightServer
from .....shell.dialogs import Answer
from .....shell.shell import Scene, Shell
from .....text.local import _, local_language
from .....text.names import game_title
from .....text.summary import scores_title
from .....ui.cards import sprites
from .....ui.input.actions import Action, Handlers
from .....ui.render import paint
from .....ui.render.motion import Script, Steps
from .....ui.render.paint import DrawItem
from .....ui.render.style import Type
from .....ui.widgets.layout import Area
from ....night.inviting import announce_arrivals
from ....night.phones import PhonesScene
from ....rules import RulesPage
from ....standings import scores_page
from ...animation.animator import EventAnimator
from ...extras import Extras
from ...hud.centre import Centre
from ...hud.countdown import Countdown
from ...hud.pause import PauseMenu
from ...hud.plates import Plates
from ...hud.toolbar import Tool, Toolbar
from ...input.move_builder import MoveBuilder
from ...scene import CLOCK_STEP_SECONDS, EXTRAS, PACE
from ...turns import THINKING_SECONDS
from ...ultima.layout import UltimaLayout
from .layout import BigScreenCards, BigScreenLayout, BigScreenUltimaLayout
from .pages import timed_scores
from .turn_line import Line, TurnLine


class Exits(NamedTuple):
    """What the table leads to."""

    answers: Callable[[], list[Answer]]  # the pause menu's buttons for leaving the game
    tally: Callable[[Update], None]  # called as soon as there is a result
    show_result: Callable[[Update], None]  # called once its last event has been shown


class BigScreen(Scene):
    may_interrupt = False

    def __init__(self, shell: Shell, server: NightServer, connection: NightConnection, exits: Exits) -> None:
        super().__init__(shell)
        self.connection, self._server, self._exits = connection, server, exits
        updates = self._collect(0)
        self.latest = first = updates[0]
        self.rules = first.view.rules
        extras_class = EXTRAS.get(self.rules.variant.id, Extras)
        has_melds = extras_class.layout_class is UltimaLayout
        self._layout_class = BigScreenUltimaLayout if has_melds else BigScreenLayout
        layout = self._layout_class(self.style, self.rules.seats)
        self.table_cards = BigScreenCards(self.rules, layout, self.settings)
        self.animator = EventAnimator(self.table_cards, shell.audio, self.settings, first)
        builder = MoveBuilder(shell, connection, self.animator, first)  # it never has a move to make
        self.extras = extras_class(shell, self.table_cards, self.animator, builder)
        self._next_turn = Script()
        self._is_showing_scores = False
        self._scores_seen_at: int | None = None  # the number of the move after which they were last shown
        self._chimed_for_turn: int | None = None
        self._receive(updates)

    def build(self) -> None:
        layout = self._layout_class(self.style, self.rules.seats)
        self.table_cards.set_layout(layout)
        for kind in Type:  # each font is opened now, so as not to slow the frame that first needs it
            layout.style.text("0", kind)
        self._centre = Centre(layout.style, self.table_cards, self.animator.visuals, room=self.style)
        self._plates = Plates(layout.style, self.rules, self.extras.score_icon())
        self._shade = sprites.shade_on(self.style.theme.felt_centre)
        self._countdown = _MoversCountdown(self.shell, self.connection, self.table_cards)
        self._toolbar = Toolbar(self.shell, layout, self._tools())
        self._turn_line = TurnLine(self.animator)
        for seat, person in enumerate(self.connection.players):
            button = self.form.button(
                self._turn_line.button_place,
                _("Let a computer play for {name}").format(name=person.name),
                partial(self.connection.hand_to_computer, seat),
                "primary",
                focusable=False,
                shortcut=Action.CONFIRM,
            )
            button.should_show = partial(self._offers_computer_for, seat)
        self.connection.is_paused = self._is_showing_scores = False
        self._next_turn = Script(self._prepare_next_turn())

    @property
    def line(self) -> Line:
        return self._turn_line.line(self.latest, self.connection.awaited_seat == self.latest.view.turn)

    def actions(self) -> Handlers:
        actions = {**super().actions(), **{action: tool.callback for action, tool in self._tools().items()}}
        if (seat := self.connection.awaited_seat) is not None and self._offers_computer_for(seat):
            actions[Action.CONFIRM] = partial(self.connection.hand_to_computer, seat)
        return actions

    def escape(self) -> None:
        self.shell.go(PauseMenu(self.shell, self.rules, self._pause_answers, self.connection))

    def on_minimised(self) -> None:
        self.escape()

    def leave(self) -> None:
        self.connection.is_paused = not self._is_showing_scores
        self.connection.save_clocks()

    def before_quitting(self) -> None:
        self.connection.save_clocks()

    def update(self, seconds: float) -> None:
        paced, animator = seconds * PACE[self.settings.speed], self.animator
        self._receive(self._collect(seconds))
        self._show_what_phones_did()
        animator.advance(paced)
        self.table_cards.advance(paced)
        self._toolbar.refresh(self._tools())
        self._countdown.update(is_own_turn=True)
        self.title = game_title(local_language(), self.rules.variant)
        if not animator.busy:
            self._next_turn.advance(paced)

    def idle_seconds(self) -> float:
        connection, animator = self.connection, self.animator
        moving = animator.busy or animator.callouts.busy or animator.visuals.busy or self.table_cards.busy
        is_due = self._next_turn.running or connection.has_news or connection.clocks.grace
        if moving or is_due or self._countdown.busy:
            return 0
        rests = [animator.reactions.idle_seconds]
        if connection.idle_seconds < math.inf:  # the window counts at most a second of any one sleep
            rests.append(min(connection.idle_seconds, 1))
        for clock, step in ((connection.clocks.turn, CLOCK_STEP_SECONDS), (connection.clocks.game, 1)):
            if clock and clock.running and not connection.are_clocks_stopped:
                rests.append(clock.left_at(connection.now) % step + 0.002)
        return min(rests)

    def draw_items(self) -> list[DrawItem]:
        table_cards, connection, animator = self.table_cards, self.connection, self.animator
        style, is_still = table_cards.layout.style, self.settings.reduced_motion
        under, over = table_cards.layers()
        cards = sprites.draw_items(under + over, table_cards.deck, (), self._shade)
        return [
            *self._centre.under_cards(None),
            *cards[: len(under)],
            *self._centre.labels(),
            *self.extras.layers().labels,
            *self._plates.draw_items(table_cards, animator, connection.clocks, connection.now),
            *self._turn_line.draw_items(self.line),
            *self._away_tags(),
            *cards[len(under) :],
            *(paint.at(picture, center=glide.pose[:2]) for picture, glide in table_cards.tossed),
            *self._plates.bubbles(table_cards, animator, is_still),
            *animator.callouts.draw_items(style, table_cards, is_still),
            *animator.visuals.above_cards(),
            *self._countdown.draw_items(),
            *self._toolbar.draw_items(self.latest.view, connection),
        ]

    def notice_area(self) -> Area:
        """Just above the stock, where it hides no seat."""
        layout = self.table_cards.layout
        floor = round(layout.stock.y - layout.stock.height / 4)
        return Area.from_pixels(self.style, Rect(0, 0, self.style.size[0], floor))

    def _collect(self, seconds: float) -> list[Update]:
        return [message for message in self.connection.advance(seconds) if isinstance(message, Update)]

    def _receive(self, updates: list[Update]) -> None:
        for update in updates:
            self.latest = update
            self.animator.add(update)
            self._next_turn = Script(self._prepare_next_turn())
            if update.result:
                self._exits.tally(update)

    def _prepare_next_turn(self) -> Steps:
        """Runs once the latest update has been animated."""
        update, mover = self.latest, self.connection.host.seat_to_move
        if update.result:
            yield 0.9
            self._exits.show_result(update)
            return
        if update.view.phase == "between_hands" and self._scores_seen_at != update.number:
            yield 1.8
            self._is_showing_scores, self._scores_seen_at = True, update.number
            self.shell.go(timed_scores(self.shell, update, self.connection, lambda: None))
            return
        if mover is not None and update.seats[mover].is_person:
            if update.view.turns != self._chimed_for_turn:
                self._chimed_for_turn = update.view.turns
                self.shell.audio.play("turn")
        elif mover is not None and not self.connection.clocks.hold:  # a hold is pause enough
            yield THINKING_SECONDS
        self.connection.ready(update.number)

    def _show_what_phones_did(self) -> None:
        announce_arrivals(self.shell, self._server)
        emotes = self._server.night.emotes
        while emotes:
            emoted = emotes.popleft()
            self.animator.callouts.show(emoted.seat, _(EMOTES[emoted.emote]), icon="chat")
            self.shell.audio.play("lift")

    def _away_tags(self) -> list[DrawItem]:
        style = self.table_cards.layout.style
        seats = [] if self.latest.result else self.connection.away_seats
        return [
            paint.at(
                style.tag(_("Phone away"), Type.LABEL, paint.WHITE, style.theme.alarm, paint.CREAM),
                center=self.table_cards.plates[seat].pose.moved(0, -style.px(72))[:2],
            )
            for seat in seats
        ]

    def _offers_computer_for(self, seat: int) -> bool:
        return self.connection.awaited_seat == seat and self.line.has_button

    def _tools(self) -> dict[Action, Tool]:
        shell, muted = self.shell, self.settings.muted
        tools = {
            Action.PAUSE: Tool(_("Pause"), "pause", self.escape, corner="topleft", labelled_by=Action.BACK)
        }
        tools |= self.extras.tools(shell.go)
        if self.rules.definition.is_match:
            tools[Action.SCORE_SHEET] = Tool(
                scores_title(local_language(), self.rules), "crown", self._show_scores
            )
        return tools | {
            Action.RULES: Tool(_("Rules"), "rules", lambda: shell.go(RulesPage(shell, self.rules))),
            Action.MUTE: Tool(
                _("Sound on") if muted else _("Mute"), "mute" if muted else "sound", self._mute
            ),
        }

    def _show_scores(self) -> None:
        self.shell.go(scores_page(self.shell, self.latest.view, self.animator.seats))

    def _mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.shell.data.save_settings()

    def _pause_answers(self) -> list[Answer]:
        def show_phones() -> None:
            shell = self.shell
            shell.go(PhonesScene(shell, shell.scene, self._server, self.connection, partial(shell.go, self)))

        return [Answer(_("Phones and QR code"), show_phones), *self._exits.answers()]


class _MoversCountdown(Countdown):
    """There is no hand for it to stand beside, so it stands by the seat to move."""

    @property
    def place(self) -> Rect:
        layout = self._table_cards.layout
        wanted = self._style.box(156, 170, center=layout.plates[self._table_cards.turn or 0])
        middle = [layout.card_rect(pose) for pose in (layout.stock, layout.pile)]
        return layout.clear_place(wanted, [layout.prompt, *middle])
