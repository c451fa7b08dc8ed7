"""Who has the screen, and when the host is told that the table is ready for the next move."""

from collections.abc import Callable

from ...engine.cards import without
from ...host.connection import Connection
from ...host.messages import Refused, Update
from ...ui.motion import Beats, Script
from ..stage import Stage
from .composer import Composer
from .curtain import Curtain
from .director import Director
from .spread import Spread

THINKING_SECONDS = 0.55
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
        self._latest: dict[int, Update] = {}
        self._script = Script()
        self._chimed = -1

    @property
    def busy(self) -> bool:
        return self._script.running

    def hear(self, news: list[Update | Refused]) -> None:
        spread = self._spread
        if spread.viewer not in self._connection.seats:  # a computer has taken over
            spread.turn_to(self._connection.seats[0])
        for message in news:
            if isinstance(message, Refused):
                self._composer.refuse(message.refusal)
                continue
            self._latest[message.seat] = message
            if message.seat == spread.viewer:
                self._director.add(message)
                self._composer.hear(message)
                self.start_over()

    def start_over(self) -> None:
        """Work out afresh what the table is waiting for."""
        self.drop_widgets()
        self._script = Script(self._hand_over())

    def drop_widgets(self) -> None:
        if self.curtain:
            self.curtain.close()
            self.curtain = None

    def hide_cards(self) -> None:
        """Somebody else may come to the screen."""
        if self._private and len(self._connection.seats) > 1:
            self._spread.conceal(at_once=True)

    def advance(self, seconds: float) -> None:
        if not self._director.busy:
            self._script.advance(seconds)

    def _hand_over(self) -> Beats:
        spread, seats = self._spread, self._connection.seats
        update = self._latest[spread.viewer]
        mover = update.view.turn
        if update.result:
            self.hurrying = False
            yield 0.9
            self._finish(update)
            return
        if self._private and len(seats) > 1 and spread.open and mover != spread.viewer:
            yield LAST_LOOK_SECONDS
            spread.conceal()
            yield 0.2
        if mover is None or mover not in seats:
            yield THINKING_SECONDS
            self._connection.ready(update.number)
            return
        self.hurrying = False
        if mover != spread.viewer:
            spread.turn_to(mover)
            self._composer.hear(self._latest[mover])
        if self._private and not spread.open:
            self.curtain = Curtain(self._stage, mover, update.seats[mover].name, self._begin_turn)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self.drop_widgets()
        update = self._latest[self._spread.viewer]
        if not self._spread.open:
            self._spread.reveal(without(update.view.hand, update.held.cards if update.held else ()))
        if update.view.turns != self._chimed:
            self._chimed = update.view.turns
            self._stage.audio.play("turn")
        self._connection.ready(update.number)
