"""Who has the screen, and when the host is told that the table is ready for the next move."""

from collections.abc import Callable

from ...engine.cards import without
from ...engine.moves import PASS
from ...host.connection import Connection
from ...host.messages import Advice, News, Refused, Update
from ...shell.shell import Shell
from ...ui.render.motion import Beats, Script
from ..score_sheet import ScoreSheet
from .animation.animator import EventAnimator
from .animation.table_cards import TableCards
from .hud.curtain import Curtain
from .input.move_builder import MoveBuilder
from .ultima.betting_bar import BettingBar

CURTAIN_SECONDS = 0.8  # before it can be lifted, so that the last player's late key does not do it
THINKING_SECONDS = 0.55
NOTHING_TO_DO_SECONDS = 0.8
MOVES_SKIPPED_A_FRAME = 4
LAST_LOOK_SECONDS = 0.6  # at what you drew, before your hand is turned down


class Turns:
    def __init__(
        self,
        shell: Shell,
        connection: Connection,
        table_cards: TableCards,
        animator: EventAnimator,
        builder: MoveBuilder,
        finish: Callable[[Update], None],
    ) -> None:
        self._shell, self._connection, self._finish = shell, connection, finish
        self._table_cards, self._animator, self._builder = table_cards, animator, builder
        self._private = shell.settings.curtain and len(connection.seats) > 1
        table_cards.open = not self._private
        self.curtain: Curtain | None = None
        self.hurrying = False
        self._skipping = False
        self._bar: BettingBar | None = None
        self._sheet_seen = -1
        self._latest: dict[int, Update] = {}
        self._script = Script()
        self._forced = Script()  # a pass that is the only move
        self._chimed = -1

    @property
    def busy(self) -> bool:
        return self._script.running or self._forced.running or self._skipping

    @property
    def may_skip(self) -> bool:
        """Everyone at this screen is out of chips."""
        stakes = self._builder.view.stakes
        return (
            stakes is not None
            and self._connection.can_pause
            and not {*self._connection.seats} & {*stakes.seated}
        )

    def skip(self) -> None:
        self._skipping = True

    def hear(self, news: list[News]) -> None:
        table_cards = self._table_cards
        if table_cards.viewer not in self._connection.seats:  # a computer has taken over
            table_cards.turn_to(self._connection.seats[0])
        for message in news:
            if isinstance(message, Refused):
                self._builder.refuse(message.refusal)
                continue
            if isinstance(message, Advice):
                self._builder.advice = message
                continue
            self._latest[message.seat] = message
            if message.is_jump:
                self._sheet_seen = self._chimed = -1
            if message.seat == table_cards.viewer:
                builder = self._builder
                is_under_way = (
                    builder.is_same_choice(message)
                    and message.number == builder.update.number
                    and message is not builder.update
                )
                self._animator.add(message)
                builder.hear(message)
                if not is_under_way:
                    self.start_over()

    def start_over(self) -> None:
        """Work out afresh what the table is waiting for."""
        self.drop_widgets()
        self._script, self._forced = Script(self._hand_over()), Script()

    def drop_widgets(self) -> None:
        if self.curtain:
            self.curtain.close()
            self.curtain = None
        if self._bar:
            self._bar.close()
            self._bar = None

    def hide_cards(self) -> None:
        """Somebody else may come to the screen."""
        if self._private and len(self._connection.seats) > 1:
            self._table_cards.conceal(at_once=True)
            self._builder.complaint = ""  # it may name a card

    def advance(self, seconds: float) -> None:
        # A few moves in each frame, so that the window stays alive.
        for _move in range(MOVES_SKIPPED_A_FRAME if self._skipping else 0):
            self._animator.catch_up()
            self._connection.ready(self._builder.update.number)
            self.hear(self._connection.advance(0))
            self._skipping = not self._builder.update.result
        if not self._animator.busy:
            self._forced.advance(seconds)
            self._script.advance(seconds)

    def _hand_over(self) -> Beats:
        table_cards, seats = self._table_cards, self._connection.seats
        update = self._latest[table_cards.viewer]
        mover = update.view.turn
        if not self._connection.can_move:
            yield THINKING_SECONDS * (4 if update.view.outcome else 1)
            self._connection.ready(update.number)
            return
        if update.result:
            self.hurrying = False
            yield 0.9
            self._finish(update)
            return
        if update.view.phase == "between_hands":
            yield from self._between_hands(update)
            return
        if self._private and len(seats) > 1 and table_cards.open and mover != table_cards.viewer:
            yield LAST_LOOK_SECONDS
            table_cards.conceal()
            self._builder.complaint = ""
            yield 0.2
        if mover is None or mover not in seats or not update.seats[mover].is_person:
            if not (self._private or table_cards.open):  # the screen has passed on from someone who resigned
                table_cards.reveal(update.view.hand)
            yield THINKING_SECONDS
            self._connection.ready(update.number)
            return
        self.hurrying = False
        if mover != table_cards.viewer:
            table_cards.turn_to(mover)
            self._builder.hear(self._latest[mover])
        if self._private and not table_cards.open:
            self.curtain = Curtain(self._shell, mover, self._animator.names[mover], self._begin_turn)
            yield CURTAIN_SECONDS
            self.curtain.may_lift = True
        else:
            self._begin_turn()

    def _between_hands(self, update: Update) -> Beats:
        def seen() -> None:
            self._sheet_seen = update.number

        self.hurrying = False
        if self._sheet_seen == update.number:
            self.hide_cards()
            self._connection.ready(update.number)
        else:
            yield 1.8
            self._shell.go(
                ScoreSheet(
                    self._shell, update.view, self._animator.names, seen, lambda: self._connection.has_news
                )
            )

    def _pass_for_them(self) -> Beats:
        yield NOTHING_TO_DO_SECONDS
        self._builder.pass_automatically()

    def _begin_turn(self) -> None:
        self.drop_widgets()
        update = self._latest[self._table_cards.viewer]
        if not self._table_cards.open:
            self._table_cards.reveal(without(update.view.hand, update.held.cards if update.held else ()))
            self._builder.hold_off()
        if update.view.turns != self._chimed:
            self._chimed = update.view.turns
            self._shell.audio.play("turn")
        available_actions = self._builder.available_actions
        if update.view.phase == "betting":
            self._builder.hold_off()
            self._bar = BettingBar(self._shell, self._table_cards.layout, self._builder)
        elif available_actions.others == (PASS,) and not available_actions.playable:
            self._forced = Script(self._pass_for_them())
        self._connection.ready(update.number)
