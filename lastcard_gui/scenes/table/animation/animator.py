"""Plays what the host reports out on the table, one event after another."""

import math
from collections import deque

from ....engine import events
from ....engine.cards import Card
from ....host.messages import Resigned, TableEvent, TimedOut, Update
from ....text.cards import suit_name
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....text.names import seat_name
from ....ui.render.motion import Beats, Script
from ....ui.sound import Audio
from ..hud.log_panel import Log
from ..ultima import stakes
from .callouts import Callouts
from .setting_out import set_out
from .table_cards import FLIGHT_SECONDS, TableCards

MOST_BEHIND = 6  # moves; a table online does not wait
DEAL_SECONDS = 0.95  # from the first card leaving to the last


class EventAnimator:
    def __init__(self, table_cards: TableCards, audio: Audio, first: Update) -> None:
        self.table_cards, self._audio = table_cards, audio
        self.seats = first.seats
        self.callouts = Callouts()
        self.log = Log(first.view.rules, lambda: self.names)
        self.totals: dict[int, int] = {}  # of the hands being counted up
        self.last_played: dict[int, Card] = {}
        self._queue: deque[Update] = deque()
        self._script = Script()
        self._hushed = False
        self._people: set[int] = set()  # the seats that anyone has sat at

    @property
    def busy(self) -> bool:
        return self._script.running

    @property
    def names(self) -> list[str]:
        return [seat_name(local_language(), seat) for seat in self.seats]

    def add(self, update: Update) -> None:
        if update.is_jump:
            self._jump(update)
            return
        if len(self._queue) >= MOST_BEHIND:
            self.catch_up()
        self._queue.append(update)
        if not self.busy:
            self._script = Script(self._play_queue())

    def advance(self, seconds: float) -> None:
        self.callouts.advance(seconds)
        self._script.advance(seconds)

    def catch_up(self) -> None:
        """The player has not waited, so neither does the table."""
        self._hushed = True
        self._script.advance(math.inf)
        self._hushed = False

    def sound(self, name: str) -> None:
        if not self._hushed:
            self._audio.play(name)

    def _play_queue(self) -> Beats:
        while self._queue:
            update = self._queue.popleft()
            for event in update.events:
                self.log.add(event)
                yield from self._play(event)
            for before, now in zip(self.seats, update.seats, strict=True):
                if before != now:
                    self.log.add(now)
            self._take_facts(update)

    def _jump(self, update: Update) -> None:
        """Whatever was still to be shown no longer matters."""
        self._queue.clear()
        self._script = Script()
        self.callouts.clear()
        self.totals.clear()
        self.log.start_over(update.events)
        set_out(self.table_cards, update.view, update.hands)
        self._take_facts(update)
        view = update.view
        if view.outcome and view.outcome.shown and view.rules.worth:
            self.totals = {seat: total for seat, total in enumerate(view.outcome.totals) if view.sizes[seat]}

    def _take_facts(self, update: Update) -> None:
        self.seats = update.seats
        if not update.held:
            self.table_cards.take_facts(update.view)
        if update.result:
            self.table_cards.turn = None
        self.table_cards.expose(update.hands)
        self._people |= {number for number, seat in enumerate(update.seats) if seat.is_person}
        away = {number: _("Away") for number in self._people if not update.seats[number].is_person}
        resigned = dict.fromkeys(update.resigned, _("Resigned"))
        self.callouts.notes = away | stakes.standing_notes(update.view) | resigned

    def _play(self, event: TableEvent) -> Beats:
        table_cards = self.table_cards
        match event:
            case events.Dealt():
                yield from self._deal(event)
            case events.Played():
                yield from self._lay(event)
            case events.Drew():
                yield from self._draw(event)
            case events.HandEnded():
                yield from self._end_hand(event)
            case events.Reshuffled(count, kept):
                table_cards.restock(kept)
                yield from self.announce(None, _("Shuffling"), "shuffle", FLIGHT_SECONDS)
                table_cards.stock = count
                yield 0.45
            case events.Struck(_seat, title):
                yield from self.announce(None, _("{card}!").format(card=_(title)), "special", 0.35)
            case events.Threatened(_seat, count):
                table_cards.pending = count
            case events.Cancelled():
                table_cards.pending = 0
                yield from self.announce(None, _("Blocked!"), "special", 0.35)
            case events.Reversed(direction):
                table_cards.direction = direction
            case events.Skipped(seat):
                yield from self.announce(seat, _("Skipped"), "", 0.35, alarming=True, icon="skip")
            case events.Called(seat):
                yield from self.announce(seat, _(dialect(table_cards.rules).call), "call", 0.4)
            case events.Passed(seat):
                yield from self.announce(seat, _("Pass"), "", 0.25)
            case events.WentOut(seat):
                yield from self.announce(seat, _("Out, if it stands"), "call", 0.5)
            case events.TimeUp():
                words = (
                    _("Time’s up: last hand") if table_cards.rules.definition.is_match else _("Time’s up!")
                )
                yield from self.announce(None, words, "penalty", 1.0, alarming=True, icon="clock")
            case TimedOut(seat):
                yield from self.announce(seat, _("Out of time"), "refuse", 0.5, alarming=True, icon="clock")
            case Resigned(seat):
                yield from self.announce(seat, _("Resigned"), "", 0.3, alarming=True)
            case _:
                yield from stakes.play(self, event)

    def announce(
        self, seat: int | None, words: str, sound: str, seconds: float, alarming: bool = False, icon: str = ""
    ) -> Beats:
        self.callouts.say(seat, words, alarming, icon)
        if sound:
            self.sound(sound)
        yield seconds

    def _deal(self, deal: events.Dealt) -> Beats:
        table_cards, seats = self.table_cards, len(deal.hands)
        self.totals.clear()
        table_cards.turn = None
        if table_cards.gather():
            self.sound("shuffle")
            yield 0.7
        ante = table_cards.rules.definition.ante
        table_cards.chips.scores = [
            score + ante * bool(hand) for score, hand in zip(deal.scores, deal.hands, strict=True)
        ]
        if ante:
            yield from stakes.pay(self, [seat for seat, hand in enumerate(deal.hands) if hand], None, ante)
        table_cards.dealing = True
        order = [(deal.dealer + step) % seats for step in range(1, seats + 1)]
        rounds = range(max(map(len, deal.hands)))
        cards = [(seat, deal.hands[seat][n]) for n in rounds for seat in order if n < len(deal.hands[seat])]
        for count, (seat, card) in enumerate(cards):
            table_cards.give(seat, card)
            if count % math.ceil(len(cards) / 14) == 0:
                self.sound("deal")
            yield min(0.08, DEAL_SECONDS / len(cards))
        table_cards.turn_up(deal.top)
        yield FLIGHT_SECONDS
        table_cards.dealing = False
        self.sound("place")

    def _lay(self, play: events.Played) -> Beats:
        table_cards = self.table_cards
        for index, card in enumerate(play.cards):
            yield 0.09 if index else 0
            table_cards.play(play.seat, card)
            self.last_played[play.seat] = card
        yield FLIGHT_SECONDS * 0.6
        self.sound("place")
        if not table_cards.rules.effects[play.cards[-1]].see_through:
            table_cards.named = play.suit
        yield FLIGHT_SECONDS * 0.4
        if play.suit:
            yield from self.announce(
                None, _("{card}!").format(card=suit_name(local_language(), play.suit)), "special", 0.4
            )

    def _draw(self, draw: events.Drew) -> Beats:
        table_cards, count = self.table_cards, len(draw.cards)
        if draw.cause == "pick_up":
            table_cards.pending = 0
        if not count:
            yield from self.announce(draw.seat, _("Nothing to draw"), "refuse", 0.5)
        elif draw.cause == "fine":
            words = _("No call: +{count}").format(count=count)
            yield from self.announce(draw.seat, words, "penalty", 0.4, alarming=True)
        elif draw.cause != "turn":
            sound = "penalty" if draw.cause == "pick_up" else ""
            yield from self.announce(draw.seat, f"+{count}", sound, 0, alarming=True)
        for card in draw.cards:
            table_cards.give(draw.seat, card)
            self.sound("slide")
            yield min(0.15, 1.8 / count)
        yield 0 if draw.cause == "round" else FLIGHT_SECONDS / 2

    def _end_hand(self, end: events.HandEnded) -> Beats:
        table_cards = self.table_cards
        table_cards.turn, table_cards.pending = None, 0
        if end.ending in ("out", "caught"):
            yield from self.announce(None, _(dialect(table_cards.rules).out_shout), "call", 0.6)
        elif end.shown and not table_cards.rules.definition.is_match:
            yield from self.announce(None, _("Tender!"), "special", 1.0)
        elif end.ending == "blocked":
            yield from self.announce(None, _("Nobody can draw"), "special", 1.0)
        if end.showdown:
            self.callouts.notes = {}
            yield from stakes.showdown(self, end)
        for seat, cards in enumerate(end.shown):
            if cards and (worth := table_cards.rules.worth):
                table_cards.show(seat, cards)
                self.totals[seat] = 0
                yield 0.35
                for sprite in table_cards.hands[seat]:
                    self.totals[seat] += worth[sprite.card] if sprite.card else 0
                    self.sound("count")
                    yield min(0.16, 1 / len(cards))
                yield 0.25
        if end.ending == "caught":
            yield from self.announce(None, _("Caught with a joker!"), "penalty", 1.2, alarming=True)
