"""The host of a games night's game, with the big screen on one side and the phones on the other."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from ...bots.process import BotProcess
from ...engine.refusals import Reason, Refusal
from ...engine.view import NO_SEAT
from ...host.connection import LocalConnection, Saver
from ...host.messages import Call, Clocks, Message, News, Ready, Refused, Resign, Submit, Think, Update
from ...host.record import Record
from .party import Person


class NightConnection(LocalConnection):
    """The big screen plays no seat, and is given only the messages for `NO_SEAT`.

    Its `ready` speaks for every seat, so holds and clocks start when it has shown a move, and never wait for
    a phone.
    """

    can_move = False
    has_big_screen = True

    def __init__(
        self, record: Record, players: Sequence[Person], saver: Saver | None, bot_process: BotProcess | None
    ) -> None:
        """`players` have the first seats. Messages for their phones wait for `send_to_phones`."""
        self.players = players
        self.is_paused = False
        self._for_phones: list[Update | Refused] = []
        self._sent_clocks: dict[int, tuple[Clocks, bool]] = {}
        self._shown_by_phones: dict[int, int] = {}  # the latest move's number, by seat
        super().__init__(record, saver, bot_process)

    @property
    def away_seats(self) -> list[int]:
        """The seats that nobody can play, because the phone is away and no computer has been asked to."""
        return [seat for seat in self.host.people if not self.players[seat].phone]

    @property
    def awaited_seat(self) -> int | None:
        """The seat to move, if its phone is away."""
        return seat if (seat := self.host.seat_to_move) in self.away_seats else None

    @property
    def are_clocks_stopped(self) -> bool:
        """Nobody loses time while their phone is away, though a hold still runs to its end."""
        return self.is_paused or (self.awaited_seat is not None and self.host.wake_at == math.inf)

    @property
    def are_phones_ready(self) -> bool:
        """True once everyone who is playing has seen the latest move on their phone."""
        present = [seat for seat in self.host.people if self.players[seat].phone]
        return all(self._shown_by_phones.get(seat) == self.host.number for seat in present)

    @property
    def stand_in_seats(self) -> list[int]:
        """The seats that computers are playing until their people are back."""
        others = {*self.host.people, *self.host.record.handed_over}
        return [seat for seat in range(len(self.players)) if seat not in others]

    def advance(self, seconds: float) -> list[News]:
        # A move that is waiting to be saved is shown after a time, so that time must pass.
        return super().advance(0 if self.are_clocks_stopped and not self.has_news else seconds)

    def show_game(self, seat: int) -> None:
        """Bring a phone up to date, and take its seat back from any computer."""
        self._for_phones = [message for message in self._for_phones if message.seat != seat]
        self._sent_clocks.pop(seat, None)
        if seat in self.stand_in_seats:
            self._receive(self.host.hand_back(seat))
        else:
            self._for_phones.append(self.host.jump_update(seat))

    def hand_to_computer(self, seat: int) -> None:
        if seat in self.host.people and not self.host.record.result:
            self._receive(self.host.hand_to_computer(seat, self.now, is_watching=True))

    def take_from_phone(self, request: Submit | Ready | Call | Resign) -> None:
        if isinstance(request, Ready):
            self._shown_by_phones[request.seat] = request.number
        elif isinstance(request, Submit) and (self.is_paused or request.seat not in self.host.people):
            self._for_phones.append(Refused(request.seat, Refusal(Reason.NOT_NOW)))
        else:
            self._send(request)

    def send_to_phones(self) -> None:
        """Send the messages that are waiting, and then the clocks if they have changed."""
        messages, self._for_phones = self._for_phones, []
        clocks = self.clocks, self.are_clocks_stopped
        for seat, player in enumerate(self.players):
            if seat in self.host.record.handed_over:
                continue
            for message in messages:
                if message.seat == seat:
                    player.send(message)
            if self._sent_clocks.get(seat) != clocks:
                self._sent_clocks[seat] = clocks
                player.send(replace(self.clocks, seat=seat).as_sent(self.now, self.are_clocks_stopped))

    def _receive(self, messages: list[Message]) -> None:
        self._for_phones += [
            each for each in messages if isinstance(each, Update | Refused) and each.seat != NO_SEAT
        ]
        super()._receive([each for each in messages if each.seat == NO_SEAT or isinstance(each, Think)])
