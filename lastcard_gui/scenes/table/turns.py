"""Who has the screen, and when the host is told that the table is ready for the next move."""

from collections.abc import Callable

from ...engine.cards import without
from ...engine.moves import PASS
from ...host.connection import Connection
from ...host.messages import Advice, News, Refused, Update
from ...ui.motion import Beats, Script
from ..score_sheet import ScoreSheet
from ..stage import Stage
from .betting_bar import BettingBar
from .composer import Composer
from .curtain import Curtain
from .director import Director
from .spread import Spread

CURTAIN_SECONDS = 0.8  # before it can be lifted, so that the last player's late key does not do it
THINKING_SECONDS = 0.55
NOTHING_TO_DO_SECONDS = 0.8
MOVES_SKIPPED_A_FRAME = 4
LAST_LOOK_SECONDS = 0.6  # at what you drew, before your hand is turned down


class Turns:
    def __init__(
        self,
        stage: Stage,
        connection: Connection,
        spread: Spread,
        director: Director,
        composer: Composer,
        finish: Callable[[Update], None],
    ) -> None:
        self._stage, self._connection, self._finish = stage, connection, finish
        self._spread, self._director, self._composer = spread, director, composer
        self._private = stage.settings.curtain and len(connection.seats) > 1
        spread.open = not self._private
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
        stakes = self._composer.view.stakes
        return (
            stakes is not None
            and self._connection.can_pause
            and not {*self._connection.seats} & {*stakes.seated}
        )

    def skip(self) -> None:
        self._skipping = True

    def hear(self, news: list[News]) -> None:
        spread = self._spread
        if spread.viewer not in self._connection.seats:  # a computer has taken over
            spread.turn_to(self._connection.seats[0])
        for message in news:
            if isinstance(message, Refused):
                self._composer.refuse(message.refusal)
                continue
            if isinstance(message, Advice):
                self._composer.advice = message
                continue
            self._latest[message.seat] = message
            if message.is_jump:
                self._sheet_seen = self._chimed = -1
            if message.seat == spread.viewer:
                composer = self._composer
                is_under_way = (
                    composer.is_same_choice(message)
                    and message.number == composer.update.number
                    and message is not composer.update
                )
                self._director.add(message)
                composer.hear(message)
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
            self._spread.conceal(at_once=True)
            self._composer.complaint = ""  # it may name a card

    def advance(self, seconds: float) -> None:
        # A few moves in each frame, so that the window stays alive.
        for _move in range(MOVES_SKIPPED_A_FRAME if self._skipping else 0):
            self._director.catch_up()
            self._connection.ready(self._composer.update.number)
            self.hear(self._connection.advance(0))
            self._skipping = not self._composer.update.result
        if not self._director.busy:
            self._forced.advance(seconds)
            self._script.advance(seconds)

    def _hand_over(self) -> Beats:
        spread, seats = self._spread, self._connection.seats
        update = self._latest[spread.viewer]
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
        if self._private and len(seats) > 1 and spread.open and mover != spread.viewer:
            yield LAST_LOOK_SECONDS
            spread.conceal()
            self._composer.complaint = ""
            yield 0.2
        if mover is None or mover not in seats or not update.seats[mover].is_person:
            if not (self._private or spread.open):  # the screen has passed on from someone who resigned
                spread.reveal(update.view.hand)
            yield THINKING_SECONDS
            self._connection.ready(update.number)
            return
        self.hurrying = False
        if mover != spread.viewer:
            spread.turn_to(mover)
            self._composer.hear(self._latest[mover])
        if self._private and not spread.open:
            self.curtain = Curtain(self._stage, mover, self._director.names[mover], self._begin_turn)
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
            self._stage.go(
                ScoreSheet(
                    self._stage, update.view, self._director.names, seen, lambda: self._connection.has_news
                )
            )

    def _pass_for_them(self) -> Beats:
        yield NOTHING_TO_DO_SECONDS
        self._composer.pass_automatically()

    def _begin_turn(self) -> None:
        self.drop_widgets()
        update = self._latest[self._spread.viewer]
        if not self._spread.open:
            self._spread.reveal(without(update.view.hand, update.held.cards if update.held else ()))
            self._composer.hold_off()
        if update.view.turns != self._chimed:
            self._chimed = update.view.turns
            self._stage.audio.play("turn")
        prospects = self._composer.prospects
        if update.view.phase == "betting":
            self._composer.hold_off()
            self._bar = BettingBar(self._stage, self._spread.layout, self._composer)
        elif prospects.others == (PASS,) and not prospects.playable:
            self._forced = Script(self._pass_for_them())
        self._connection.ready(update.number)
