"""Shows the host's updates on the table, one event after another."""

import math
from collections import deque

from ....engine import events
from ....engine.cards import Card
from ....host.messages import Resigned, TableEvent, TimedOut, Update
from ....text.cards import suit_name
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....text.names import seat_name
from ....ui.render.motion import Script, Steps
from ....ui.sound import Audio
from .callouts import Callouts
from .extra_hooks import ExtraAnimations
from .jump import jump_to
from .log import Log
from .table_cards import FLIGHT_SECONDS, TableCards

MOST_QUEUED_UPDATES = 6  # an online host does not wait for animations, so they may fall behind
DEAL_SECONDS = 0.95  # from the first card leaving to the last
MOST_DEAL_SOUNDS = 14


class EventAnimator:
    def __init__(self, table_cards: TableCards, audio: Audio, first: Update) -> None:
        self.table_cards, self._audio = table_cards, audio
        self.seats = first.seats
        self.callouts = Callouts()
        self.extra_animations = ExtraAnimations()
        self.log = Log(first.view.rules, lambda: self.names)
        self.totals: dict[int, int] = {}  # the points counted so far in each hand that is being scored
        self.last_played: dict[int, Card] = {}
        self._queue: deque[Update] = deque()
        self._script = Script()
        self._is_muted = False
        self._human_seats: set[int] = set()  # those that a person has held at any time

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
        if len(self._queue) >= MOST_QUEUED_UPDATES:
            self.catch_up()
        self._queue.append(update)
        if not self.busy:
            self._script = Script(self._play_queue())

    def advance(self, seconds: float) -> None:
        self.callouts.advance(seconds)
        self._script.advance(seconds)

    def catch_up(self) -> None:
        """Finish every queued animation at once, without sound."""
        self._is_muted = True
        self._script.advance(math.inf)
        self._is_muted = False

    def play_sound(self, name: str) -> None:
        if not self._is_muted:
            self._audio.play(name)

    def _play_queue(self) -> Steps:
        while self._queue:
            update = self._queue.popleft()
            for event in update.events:
                self.log.add(event)
                yield from self._animate(event)
                yield from self.extra_animations.after_event(event)
            for before, now in zip(self.seats, update.seats, strict=True):
                if before != now:
                    self.log.add(now)
            self._sync_with(update)

    def _jump(self, update: Update) -> None:
        """Drop the queued animations, and show the update's position directly."""
        self._queue.clear()
        self._script = Script()
        self.callouts.clear()
        self.totals.clear()
        self.log.replace_all(update.events)
        jump_to(self.table_cards, update.view, update.hands)
        self._sync_with(update)
        view = update.view
        if view.outcome and view.outcome.shown and not view.stakes:
            self.totals = {seat: total for seat, total in enumerate(view.outcome.totals) if view.sizes[seat]}

    def _sync_with(self, update: Update) -> None:
        self.seats = update.seats
        if not update.held:  # the view does not yet include a play that is waiting for its call
            self.table_cards.sync_with(update.view)
            self.extra_animations.sync_with(update.view)
        if update.result:
            self.table_cards.turn = None
        self.table_cards.show_rival_hands(update.hands)
        self._human_seats |= {number for number, seat in enumerate(update.seats) if seat.is_person}
        away = {number: _("Away") for number in self._human_seats if not update.seats[number].is_person}
        resigned = dict.fromkeys(update.resigned, _("Resigned"))
        self.callouts.notes = away | self.extra_animations.seat_notes(update.view) | resigned

    def _animate(self, event: TableEvent) -> Steps:
        table_cards = self.table_cards
        match event:
            case events.Dealt():
                yield from self._deal(event)
            case events.Played():
                yield from self._play_cards(event)
            case events.Drew():
                yield from self._draw(event)
            case events.HandEnded():
                yield from self._end_hand(event)
            case events.Reshuffled(count, kept):
                table_cards.restock(kept)
                yield from self.announce(None, _("Shuffling"), "shuffle", FLIGHT_SECONDS)
                table_cards.stock_size = count
                yield 0.45
            case events.HandsPassed():
                table_cards.pass_hands(event)
                self.play_sound("shuffle")
                yield 0.8
            case events.Struck(_seat, title):
                yield from self.announce(None, _("{card}!").format(card=_(title)), "special", 0.35)
            case events.Threatened(_seat, count):
                table_cards.pending_pick_up = count
            case events.Cancelled():
                table_cards.pending_pick_up = 0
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

    def announce(
        self, seat: int | None, words: str, sound: str, seconds: float, alarming: bool = False, icon: str = ""
    ) -> Steps:
        """Show words at a seat, or in the banner if the seat is None, and then wait."""
        self.callouts.show(seat, words, alarming, icon)
        if sound:
            self.play_sound(sound)
        yield seconds

    def _deal(self, deal: events.Dealt) -> Steps:
        table_cards, seats = self.table_cards, len(deal.hands)
        self.totals.clear()
        table_cards.turn = None
        if table_cards.clear():
            self.play_sound("shuffle")
            yield 0.7
        table_cards.scores = list(deal.scores)
        yield from self.extra_animations.before_deal(deal)
        table_cards.dealing = True
        order = [(deal.dealer + step) % seats for step in range(1, seats + 1)]
        rounds = range(max(map(len, deal.hands)))
        cards = [(seat, deal.hands[seat][n]) for n in rounds for seat in order if n < len(deal.hands[seat])]
        cards_per_sound = math.ceil(len(cards) / MOST_DEAL_SOUNDS)
        for count, (seat, card) in enumerate(cards):
            table_cards.draw_card(seat, card)
            if count % cards_per_sound == 0:
                self.play_sound("deal")
            yield min(0.08, DEAL_SECONDS / len(cards))
        table_cards.start_pile(deal.top)
        yield FLIGHT_SECONDS
        table_cards.dealing = False
        self.play_sound("place")

    def _play_cards(self, play: events.Played) -> Steps:
        table_cards = self.table_cards
        for index, card in enumerate(play.cards):
            yield 0.09 if index else 0
            table_cards.play(play.seat, card)
            self.last_played[play.seat] = card
        yield FLIGHT_SECONDS * 0.6
        self.play_sound("place")
        if not table_cards.rules.effects[play.cards[-1]].see_through:
            table_cards.named_suit = play.suit
        yield FLIGHT_SECONDS * 0.4
        if play.suit:
            yield from self.announce(
                None, _("{card}!").format(card=suit_name(local_language(), play.suit)), "special", 0.4
            )

    def _draw(self, draw: events.Drew) -> Steps:
        table_cards, count = self.table_cards, len(draw.cards)
        if draw.cause == "pick_up":
            table_cards.pending_pick_up = 0
        if not count:
            yield from self.announce(draw.seat, _("Nothing to draw"), "refuse", 0.5)
        elif draw.cause == "fine":
            words = _("No call: +{count}").format(count=count)
            yield from self.announce(draw.seat, words, "penalty", 0.4, alarming=True)
        elif draw.cause != "turn":
            sound = "penalty" if draw.cause == "pick_up" else ""
            yield from self.announce(draw.seat, f"+{count}", sound, 0, alarming=True)
        for card in draw.cards:
            table_cards.draw_card(draw.seat, card)
            self.play_sound("slide")
            yield min(0.15, 1.8 / count)
        yield 0 if draw.cause == "round" else FLIGHT_SECONDS / 2

    def _end_hand(self, end: events.HandEnded) -> Steps:
        table_cards = self.table_cards
        table_cards.turn = None
        table_cards.pending_pick_up = 0
        if end.ending in ("out", "caught"):
            yield from self.announce(None, _(dialect(table_cards.rules).out_shout), "call", 0.6)
        elif end.shown and not table_cards.rules.definition.is_match:
            yield from self.announce(None, _("Tender!"), "special", 1.0)
        elif end.ending == "blocked":
            yield from self.announce(None, _("Nobody can draw"), "special", 1.0)
        for seat, cards in enumerate(end.shown):
            if cards and not table_cards.rules.definition.poker_hands:
                table_cards.show_hand(seat, cards)
                self.totals[seat] = 0
                yield 0.35
                for sprite in table_cards.hands[seat]:
                    self.totals[seat] += table_cards.rules.worth[sprite.card] if sprite.card else 0
                    self.play_sound("count")
                    yield min(0.16, 1 / len(cards))
                yield 0.25
        if end.ending == "caught":
            yield from self.announce(None, _("Caught with a joker!"), "penalty", 1.2, alarming=True)
