"""Decides whose hand is on the screen, and when to report to the host that the table is ready for a move."""

import math
from collections.abc import Callable

from ...engine.cards import without
from ...engine.events import Played
from ...engine.moves import PASS
from ...host.connection import Connection
from ...host.messages import Advice, News, Refused, Update
from ...host.replay import starting_scores
from ...shell.shell import Shell
from ...ui.render.motion import Script, Steps
from ..score_sheet import NextHand
from ..standings import scores_page
from .animation.animator import EventAnimator
from .extras import Extras, Panel
from .hud.curtain import Curtain
from .input.move_builder import MoveBuilder

CURTAIN_SECONDS = 0.8  # before it can be lifted, so that the last player's late key does not lift it
THINKING_SECONDS = 0.55  # before a computer's move
AUTOMATIC_PASS_SECONDS = 0.8
CATCHING_SECONDS = 2.5  # before the screen passes on, whatever the game's speed
LAST_GLANCE_SECONDS = 0.6  # for a player to see what they drew, before their hand is turned down
MOVES_SKIPPED_PER_FRAME = 4  # few enough for the window to stay responsive


class Turns:
    def __init__(
        self,
        shell: Shell,
        connection: Connection,
        animator: EventAnimator,
        builder: MoveBuilder,
        extras: Extras,
        show_result: Callable[[Update], None],
    ) -> None:
        self._shell = shell
        self._connection = connection
        self._table_cards = animator.table_cards
        self._animator = animator
        self._builder = builder
        self._extras = extras
        self._show_result = show_result
        self._uses_curtain = shell.settings.curtain and len(connection.seats) > 1
        self._table_cards.hand_is_visible = not self._uses_curtain
        self.curtain: Curtain | None = None
        self.hurrying = False  # animations run fast until a person at this screen is needed
        self._skipping = False
        self._panel: Panel | None = None
        self.latest: dict[int, Update] = {}  # for each seat at this screen
        self._next_turn = Script()
        self._automatic_pass = Script()
        self._sheet_seen_at: int | None = None  # the number of the move after which it was last dismissed
        self._chimed_for_turn: int | None = None
        self._paused_to_catch_at: int | None = None  # the number of the move after which it last did
        self._passing_in_turn: int | None = None  # the turn that has yet to begin, after such a pause
        self._now = 0.0  # in real seconds

    @property
    def busy(self) -> bool:
        return self._next_turn.running or self._automatic_pass.running or self._skipping

    @property
    def only_watches(self) -> bool:
        """True if everyone at this screen has left a game that goes on."""
        have_left = all(seat in self._table_cards.left_seats for seat in self._connection.seats)
        return have_left and self._connection.can_move and not self._builder.update.result

    @property
    def may_skip(self) -> bool:
        """True if only computers are left playing at a local table."""
        return self._connection.can_pause and self.only_watches

    @property
    def stops_game(self) -> bool:
        """True while a local table waits for a person to say whom a jump-in swaps hands with."""
        return (
            self._connection.can_pause and self._builder.picker is not None and not self._builder.view.to_move
        )

    @property
    def stops_clocks(self) -> bool:
        """True while a local table's screen passes to the next person, once no computer has yet to react."""
        connection = self._connection
        is_passing = self._passing_in_turn == self._builder.view.turns and connection.idle_seconds == math.inf
        return connection.can_pause and (self.curtain is not None or is_passing)

    def skip_to_result(self) -> None:
        self._skipping = True

    def receive(self, news: list[News]) -> None:
        """Pass each of the host's messages to the parts of the table that need it."""
        if self._table_cards.viewer not in self._connection.seats:  # a computer has taken the seat over
            self._table_cards.change_viewer(self._connection.seats[0])
        for message in news:
            if isinstance(message, Refused):
                self._builder.refuse(message.refusal)
            elif isinstance(message, Advice):
                self._builder.advice = message
            else:
                self._receive_update(message)

    def restart(self) -> None:
        """Work out afresh what the table is waiting for."""
        self.close_panels()
        self._next_turn = Script(self._prepare_next_turn())
        self._automatic_pass = Script()

    def close_panels(self) -> None:
        for panel in (self.curtain, self._panel):
            if panel:
                panel.close()
        self.curtain = self._panel = None

    def hide_cards(self) -> None:
        """Turn the hand face down at once, if the people at this screen keep their cards secret."""
        if self._hides_hands:
            self._conceal(at_once=True)

    def advance(self, seconds: float, paced: float) -> None:
        """`paced` is the time at the speed of the animations."""
        self._now += seconds
        if self._skipping:
            self._skip_some_moves()
        if not (self._animator.busy or self.stops_game):
            self._automatic_pass.advance(paced)
            self._next_turn.advance(paced)

    @property
    def _hides_hands(self) -> bool:
        """False again once all the people but one have resigned."""
        return self._uses_curtain and len(self._connection.seats) > 1

    def _conceal(self, at_once: bool = False) -> None:
        self._table_cards.conceal(at_once)
        self._builder.refusal = ""  # it may name a card

    def _receive_update(self, update: Update) -> None:
        builder = self._builder
        self.latest[update.seat] = update
        if update.is_jump:
            self._sheet_seen_at = self._chimed_for_turn = self._paused_to_catch_at = self._passing_in_turn = (
                None
            )
        if update.seat == self._table_cards.viewer:
            is_mid_turn = builder.continues_turn(update) and update.number == builder.update.number
            self._animator.add(update)
            builder.receive(update)
            if not is_mid_turn:
                self.restart()

    def _skip_some_moves(self) -> None:
        for _move in range(MOVES_SKIPPED_PER_FRAME):
            self._animator.catch_up()
            self._connection.ready(self._builder.update.number)
            hold = self._connection.idle_seconds
            self.receive(self._connection.advance(hold if hold < math.inf else 0))
            self._skipping = not self._builder.update.result

    def _prepare_next_turn(self) -> Steps:
        """Runs once the latest update has been animated."""
        update = self.latest[self._table_cards.viewer]
        if not self._connection.can_move:  # the game is only being watched
            yield THINKING_SECONDS * (4 if update.view.outcome else 1)
            self._connection.ready(update.number)
        elif update.result:
            self.hurrying = False
            yield 0.9
            self._show_result(update)
        elif update.view.phase == "between_hands":
            yield from self._between_hands(update)
        else:
            yield from self._pass_the_screen(update)

    def _pass_the_screen(self, update: Update) -> Steps:
        table_cards = self._table_cards
        mover = update.view.turn if update.held is None or update.held.by is None else update.held.by
        # Rivals must be able to look at the screen to catch, even if the turn stays with the same person.
        lets_others_look = mover != table_cards.viewer or self._is_moment_to_catch(update)
        if self._hides_hands and table_cards.hand_is_visible and lets_others_look:
            yield LAST_GLANCE_SECONDS
            self._conceal()
            yield 0.2
        if mover is None or mover not in self._connection.seats or not update.seats[mover].is_person:
            if not (self._uses_curtain or table_cards.hand_is_visible):  # the last viewer has resigned
                table_cards.reveal(update.view.hand)
            self._passing_in_turn = None
            yield 0 if self._connection.clocks.hold else THINKING_SECONDS  # a hold is pause enough
            self._connection.ready(update.number)
            return
        self.hurrying = False
        if mover != table_cards.viewer or not table_cards.hand_is_visible:
            yield from self._pause_to_catch(update)
        if mover != table_cards.viewer:
            table_cards.change_viewer(mover)
            self._builder.receive(self.latest[mover])
        if self._uses_curtain and not table_cards.hand_is_visible:
            self.curtain = Curtain(self._shell, mover, self._animator.seats, self._begin_turn)
            yield CURTAIN_SECONDS
            self.curtain.may_lift = True
        else:
            self._begin_turn()

    def _is_moment_to_catch(self, update: Update) -> bool:
        """True after a play down to one card at a shared screen. Whether it was called must not show."""
        view = update.view
        leaves_one = any(isinstance(event, Played) and view.sizes[event.seat] == 1 for event in update.events)
        is_due = view.rules.definition.has_catching and (leaves_one or view.exposed is not None)
        return is_due and len(self._connection.seats) > 1 and self._paused_to_catch_at != update.number

    def _pause_to_catch(self, update: Update) -> Steps:
        """Leave the table in sight for a while, if it is the moment to catch."""
        if self._is_moment_to_catch(update):
            self._passing_in_turn, until = update.view.turns, self._now + CATCHING_SECONDS
            self._connection.ready(update.number)  # which sets off the computers' reactions
            while self._now < until or not self.stops_clocks:
                yield 0.05
            self._paused_to_catch_at = update.number

    def _between_hands(self, update: Update) -> Steps:
        """Show the score sheet. This runs again on the return from it, and then asks for the next deal."""

        def mark_seen() -> None:
            self._sheet_seen_at = update.number

        self.hurrying = False
        if self._sheet_seen_at == update.number:
            self.hide_cards()
            self._connection.ready(update.number)
        else:
            yield 1.8
            skip = self.skip_to_result if self.may_skip else None
            onward = NextHand(mark_seen, lambda: self._connection.has_news, skip)
            start = starting_scores(self._connection)
            self._shell.go(scores_page(self._shell, update.view, self._animator.seats, onward, start))

    def _begin_turn(self) -> None:
        self.close_panels()
        self._passing_in_turn = None
        update = self.latest[self._table_cards.viewer]
        if not self._table_cards.hand_is_visible:
            # A play that is waiting for its call has left the hand on the screen, but not yet in the view.
            self._table_cards.reveal(without(update.view.hand, update.held.cards if update.held else ()))
            self._builder.guard.ignore_all()
        if update.view.turns != self._chimed_for_turn and update.view.to_move:
            self._chimed_for_turn = update.view.turns
            self._shell.audio.play("turn")
        available = self._builder.available_actions
        if self._extras.uses_panel:
            self._builder.guard.ignore_all()
            self._panel = self._extras.open_panel()
        elif available.others == (PASS,) and not available.playable:
            self._automatic_pass = Script(self._pass_after_a_pause())
        self._connection.ready(update.number)

    def _pass_after_a_pause(self) -> Steps:
        yield AUTOMATIC_PASS_SECONDS
        self._builder.pass_automatically()
