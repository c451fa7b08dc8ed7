"""Shows the host's updates on the table, one event after another."""

import math
from collections import deque

from ....engine import events
from ....host.messages import Resigned, TableEvent, TimedOut, Update
from ....storage.settings.values import Settings
from ....text.cast import faces_for
from ....text.local import _, local_language
from ....text.names import seat_name
from ....ui.render.motion import Script, Steps
from ....ui.sound import Audio
from .announcer import Announcer
from .banner import Banner, Loudness
from .callouts import Callouts
from .extra_hooks import ExtraAnimations
from .jump import jump_to
from .log import Log
from .moments.between_players import BetweenPlayers
from .moments.endings import Endings, hands_to_show
from .moments.pick_ups import PickUps
from .moments.special_cards import SpecialCards
from .reactions import Reactions
from .table_cards import FLIGHT_SECONDS, TableCards
from .visuals.visuals import Threat, Visuals
from .voices import Voices

MOST_QUEUED_UPDATES = 6  # an online host does not wait for animations, so they may fall behind
DEAL_SECONDS = 0.95  # from the first card leaving to the last
MOST_DEAL_SOUNDS = 14


class EventAnimator:
    def __init__(self, table_cards: TableCards, audio: Audio, settings: Settings, first: Update) -> None:
        self.table_cards = table_cards
        self.seats = first.seats
        self.callouts = Callouts()
        self.visuals = Visuals(table_cards, settings)
        self.announcer = Announcer(self.callouts, audio)
        self.reactions = Reactions(table_cards, settings, first)
        self._voices = Voices(table_cards, audio, first)
        self.extra_animations = ExtraAnimations()
        self.log = Log(first.view.rules, lambda: self.names)
        self._queue: deque[Update] = deque()
        self._script = Script()
        self._verdicts_due = 0  # of challenges that the host has decided
        parts = table_cards, self.announcer, self.visuals
        self._between_players = BetweenPlayers(*parts, lambda: self.names, lambda: faces_for(self.seats))
        self._special_cards = SpecialCards(*parts)
        self._pick_ups = PickUps(*parts)
        self._endings = Endings(*parts)
        self.totals, self.counted = self._endings.totals, self._endings.counted
        self._human_seats: set[int] = set()  # those that a person has held at any time

    @property
    def busy(self) -> bool:
        return self._script.running

    @property
    def withholds_verdict(self) -> bool:
        """True until a challenge's verdict is announced. Nothing else may show it before then."""
        return self._verdicts_due > 0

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
        self._verdicts_due += sum(isinstance(event, events.Challenged) for event in update.events)
        if not self.busy:
            self._script = Script(self._play_queue())

    def advance(self, seconds: float) -> None:
        self.callouts.advance(seconds)
        self.visuals.advance(seconds)
        self.reactions.advance(seconds)
        self._script.advance(seconds)

    def catch_up(self) -> None:
        """Finish every queued animation at once, without sound."""
        if self.busy:
            self.visuals.stop()  # a token in flight is about to be at its seat
        self.announcer.is_muted = self.visuals.is_catching_up = True
        self._script.advance(math.inf)
        self.announcer.is_muted = self.visuals.is_catching_up = False
        self.callouts.fade_burst()  # it would hide the move that comes next

    def _play_queue(self) -> Steps:
        while self._queue:
            update = self._queue.popleft()
            for event in update.events:
                if not self.announcer.is_muted:
                    self._voices.before_event(event)
                if isinstance(event, events.Challenged):
                    yield from self._between_players.challenge(event)
                    self._verdicts_due -= 1
                self.log.add(event)
                self.reactions.before_event(event)
                yield from self._animate(event)
                self.reactions.after_event(event)
                yield from self.extra_animations.after_event(event)
            for before, now in zip(self.seats, update.seats, strict=True):
                if before != now:
                    self.log.add(now)
            self._sync_with(update)
            if not update.held:
                self._special_cards.finish_play(update.view)
            if update.result and not self.visuals.crowned:
                yield from self._endings.end_game(update)

    def _jump(self, update: Update) -> None:
        """Drop the queued animations, and show the update's position directly."""
        self._queue.clear()
        self._verdicts_due = 0
        self._script = Script()
        self.callouts.clear()
        self.visuals.stop()
        self._special_cards.forget_play()
        self.reactions.clear()
        self.log.replace_all(update.events)
        jump_to(self.table_cards, update.view, update.hands, hands_to_show(update))
        self._sync_with(update)
        self._endings.jump_to(update)

    def _sync_with(self, update: Update) -> None:
        self.seats = update.seats
        self.reactions.sync_with(update)
        if not update.held:  # the view does not yet include a play that is waiting for its call
            self.table_cards.sync_with(update.view)
            self.extra_animations.sync_with(update.view)
            seat, count = self.table_cards.turn, update.view.pending
            self.visuals.threat = Threat(seat, count) if count and seat is not None else None
        if update.result:
            self.table_cards.turn = self.visuals.threat = None
        self.table_cards.show_rival_hands(update.hands)
        self._human_seats |= {number for number, seat in enumerate(update.seats) if seat.is_person}
        away = {number: _("Away") for number in self._human_seats if not update.seats[number].is_person}
        resigned = dict.fromkeys(update.resigned, _("Resigned"))
        self.callouts.notes = away | self.extra_animations.seat_notes(update.view) | resigned

    def _animate(self, event: TableEvent) -> Steps:
        table_cards, announce = self.table_cards, self.announcer.announce
        match event:
            case events.Dealt():
                yield from self._deal(event)
            case events.Played():
                yield from self._play_cards(event)
            case events.Drew():
                yield from self._draw(event)
            case events.HandEnded():
                yield from self._endings.end_hand(event)
            case events.Caught():
                yield from self._between_players.catch(event)
            case events.JumpedIn():
                yield from self._between_players.jump_in(event)
            case events.Challenged():
                yield from self._between_players.verdict(event)
            case events.Placed():
                yield from self._between_players.leave(event)
            case events.Reshuffled(count, kept):
                table_cards.restock(kept)
                yield from self.announcer.announce_to_all(
                    Banner(_("Shuffling"), loudness=Loudness.QUIET), "shuffle", FLIGHT_SECONDS
                )
                table_cards.stock_size = count
                yield 0.45
            case events.HandsPassed():
                yield from self._between_players.pass_hands(event)
            case events.Struck(_seat, title):
                yield from self._special_cards.strike(title)
            case events.Threatened(seat, count):
                yield from self._pick_ups.throw(seat, count)
            case events.Cancelled(seat):
                yield from self._pick_ups.block(seat)
            case events.Reversed(direction):
                yield from self._special_cards.reverse(direction)
            case events.Skipped(seat):
                yield from self._special_cards.skip(seat)
            case events.Called(seat):
                yield from self._special_cards.call(seat)
            case events.Passed(seat):
                table_cards.fresh_player = None
                yield from announce(seat, _("Pass"), "", 0.25)
            case events.WentOut(seat):
                yield from announce(seat, _("Out, if it stands"), "call", 0.5)
            case events.TimeUp():
                definition = table_cards.rules.definition
                words = (
                    _("Time’s up: last hand") if definition.target or definition.hands else _("Time’s up!")
                )
                banner = Banner(words, self.visuals.style.theme.alarm, icon="clock")
                yield from self.announcer.announce_to_all(banner, "penalty", 1.0)
            case TimedOut(seat):
                yield from announce(seat, _("Out of time"), "refuse", 0.5, alarming=True, icon="clock")
            case Resigned(seat):
                yield from announce(seat, _("Resigned"), "", 0.3, alarming=True)

    def _deal(self, deal: events.Dealt) -> Steps:
        table_cards, seats = self.table_cards, len(deal.hands)
        self._endings.clear()
        table_cards.turn = None
        if table_cards.clear():
            self.announcer.play_sound("shuffle")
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
                self.announcer.play_sound("deal")
            yield min(0.08, DEAL_SECONDS / len(cards))
        table_cards.start_pile(deal.top)
        yield FLIGHT_SECONDS
        table_cards.dealing = False
        self.announcer.play_sound("place")

    def _play_cards(self, play: events.Played) -> Steps:
        table_cards, top = self.table_cards, play.cards[-1]
        effect = table_cards.rules.effect(top, table_cards.pending_pick_up > 0)
        table_cards.fresh_player = play.seat
        for index, card in enumerate(play.cards):
            yield 0.09 if index else 0
            table_cards.play(play.seat, card)
        yield FLIGHT_SECONDS * 0.6
        self.announcer.play_sound("place")
        if play.suit or not effect.see_through:
            table_cards.named_suit, table_cards.anything_follows = play.suit, False
        if play.suit:
            self._special_cards.show_named_suit()
        yield FLIGHT_SECONDS * 0.4
        yield from self._special_cards.landed(play, effect)
        if not self.announcer.is_muted:
            self._voices.card_landed(play)
        if play.suit:
            yield from self._special_cards.ask_for(play.seat, play.suit)

    def _draw(self, draw: events.Drew) -> Steps:
        table_cards, count = self.table_cards, len(draw.cards)
        if draw.cause == "pick_up":
            table_cards.pending_pick_up = 0
        if draw.cause in ("turn", "pick_up"):
            table_cards.fresh_player = None
        is_caught = draw.cause == "fine" and table_cards.rules.definition.has_catching
        if not count:
            yield from self.announcer.announce(draw.seat, _("Nothing to draw"), "refuse", 0.5)
        elif draw.cause == "fine":
            words = _("No call: +{count}").format(count=count)
            yield from self.announcer.announce(draw.seat, words, "penalty", 0.4, alarming=True)
        elif draw.cause == "round":
            self._special_cards.reach(draw.seat, count)
        elif draw.cause == "pick_up":
            self.announcer.play_sound("penalty")
        for drawn, card in enumerate(draw.cards):
            if draw.cause == "pick_up":
                self.visuals.threat = Threat(draw.seat, count - drawn)
            table_cards.draw_card(draw.seat, card)
            self.announcer.play_sound("slide")
            yield min(0.35 if is_caught else 0.15, 1.8 / count)
        if draw.cause == "pick_up":
            self._pick_ups.paid(draw.seat, count)
        if draw.cause != "round":
            yield 0.5 if is_caught else FLIGHT_SECONDS / 2
