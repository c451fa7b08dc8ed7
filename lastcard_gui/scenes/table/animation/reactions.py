"""How the players' faces react to what happens.

A mood depends only on what every seat has been shown: never on a hand's cards, on whether a call was made,
or on a verdict that has yet to be announced.
"""

import math
from dataclasses import dataclass

from ....engine import events
from ....host.messages import TableEvent, TimedOut, Update
from ....storage.settings.values import Settings
from ....text.cast import faces_for
from ....ui.render.faces import Mood
from .chatter import Chatter
from .table_cards import TableCards

MOOD_SECONDS = 2.8
_HOP_SECONDS = 0.3
_ENDING_STEP_SECONDS = 0.05  # faces take in an ending one by one, since drawing all at once slows a frame
_BIG_PICK_UP = 4


@dataclass
class _PassingMood:
    mood: Mood
    age: float = 0.0


class Reactions:
    def __init__(self, table_cards: TableCards, settings: Settings, first: Update) -> None:
        self.faces = faces_for(first.seats)
        self.chatter = Chatter(settings, first)
        self._table_cards, self._settings = table_cards, settings
        self._passing: dict[int, _PassingMood] = {}
        self._winners: tuple[int, ...] = ()  # of the hand or game that has just ended
        self._ending_age = 0.0
        self._last_player: int | None = None
        self._on_last_card: set[int] = set()

    @property
    def idle_seconds(self) -> float:
        if self._winners and not self._knows_ending(len(self.faces) - 1):
            return 0
        rests = (0 if each.age < _HOP_SECONDS else MOOD_SECONDS - each.age for each in self._passing.values())
        return min([self.chatter.idle_seconds, *rests])

    def mood(self, seat: int) -> Mood:
        table_cards = self._table_cards
        if self._winners and self._knows_ending(seat):
            return "delighted" if seat in self._winners else "sad"
        if seat in table_cards.left_seats:
            return "delighted" if table_cards.rules.definition.ending == "places" else "sad"
        if seat in self._passing:
            return self._passing[seat].mood
        return "nervous" if self._is_on_last_card(seat) else "calm"

    def hop(self, seat: int) -> float:
        """How high a face has jumped as its mood changes, from 0 to 1."""
        passing = self._passing.get(seat)
        if not passing or passing.age >= _HOP_SECONDS or self._settings.reduced_motion:
            return 0
        return math.sin(math.pi * passing.age / _HOP_SECONDS)

    def before_event(self, event: TableEvent) -> None:
        match event:
            case events.Dealt():
                self.clear()
            case events.Played(seat):
                self._last_player = seat
                self.chatter.count_play()
            case events.Threatened(seat, count):
                if self._last_player is not None:
                    self._show(self._last_player, "pleased")
                    self.chatter.offer(self._last_player, "attacks", chance=0.12 * count)
                self._show(seat, "surprised" if count >= _BIG_PICK_UP else "nervous")
            case events.Drew(seat, cards, "pick_up" | "fine") if cards:
                self._show(seat, "wincing")
                self.chatter.offer(seat, "suffers", chance=len(cards) / (_BIG_PICK_UP + 1))
            case events.Cancelled(seat) | events.JumpedIn(seat):
                self._show(seat, "pleased")
            case events.Skipped(seat) | TimedOut(seat):
                self._show(seat, "surprised")
            case events.Caught(seat, by):
                self._show(seat, "surprised")
                self._show(by, "pleased")
            case events.GameOver(winners):
                self._winners = winners
                self.chatter.end_game(winners)

    def after_event(self, event: TableEvent) -> None:
        match event:
            case events.Dealt():
                self.chatter.greet()
            case events.Challenged(seat, rival, was_bluff):
                self._show(seat if was_bluff else rival, "pleased")
                self._show(rival if was_bluff else seat, "wincing")
            case events.HandsPassed():
                for seat in event.movers:
                    gain = len(event.hands[seat]) - len(event.hands[event.sources.index(seat)])
                    if gain:
                        self._show(seat, "wincing" if gain > 0 else "pleased")
            case events.HandEnded(winners=winners):
                self._winners = winners

    def sync_with(self, update: Update) -> None:
        ending = update.result or update.view.outcome
        self._winners = ending.winners if ending else ()
        on_last_card = set(filter(self._is_on_last_card, range(len(self.faces))))
        if not (ending or update.is_jump):
            for seat in sorted(on_last_card - self._on_last_card):
                self.chatter.offer(seat, "nears", chance=0.5)
        self._on_last_card = on_last_card

    def clear(self) -> None:
        self._passing.clear()
        self._winners, self._last_player = (), None
        self.chatter.clear()

    def advance(self, seconds: float) -> None:
        self.chatter.advance(seconds)
        self._ending_age = self._ending_age + seconds if self._winners else 0
        for passing in self._passing.values():
            passing.age += seconds
        self._passing = {seat: each for seat, each in self._passing.items() if each.age < MOOD_SECONDS}

    def _show(self, seat: int, mood: Mood) -> None:
        self._passing[seat] = _PassingMood(mood)

    def _knows_ending(self, seat: int) -> bool:
        return self._ending_age >= seat * _ENDING_STEP_SECONDS

    def _is_on_last_card(self, seat: int) -> bool:
        """False while the seat could be caught, or its face would prompt the others to catch it."""
        table_cards = self._table_cards
        may_be_caught = table_cards.rules.definition.has_catching and seat == table_cards.fresh_player
        return len(table_cards.hands[seat]) == 1 and bool(table_cards.pile) and not may_be_caught
