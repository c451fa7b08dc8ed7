"""The state of a game. Each field is declared here and nowhere else.

Records and views hold these fields by name, so a name never changes, and a new field needs a default.
"""

from copy import copy
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple, force_setattr

from .cards import Card
from .events import HandEnded
from .rules import Rules
from .stakes import Meld, Stakes

Phase = Literal["play", "betting", "between_hands", "over"]
Count = Annotated[int, Meta(ge=0, lt=10**9)]


class Challengeable(Struct, frozen=True, gc=False):
    """The play that the seat to move may challenge."""

    seat: Count  # whose it was
    suit: str | None  # that was to be followed
    kept: Count  # how many cards it left them; a fine comes after those in their hand


class PublicState(Struct, kw_only=True, gc=False):
    """What everyone at the table knows. Every value is immutable, so copies and views can share them."""

    # The match.
    scores: tuple[Count, ...]  # points or chips
    sheet: tuple[tuple[Count, ...], ...]  # the scores after each hand so far
    hand_number: Count
    time_up: bool
    winners: tuple[Count, ...]  # empty until the game is over
    left_seats: tuple[Count, ...] = ()  # those that have left the game, and are passed over
    settled_places: tuple[Count, ...] = ()  # by seat, with 0 for none yet; only two endings place seats early

    # The hand.
    phase: Phase
    dealer: Count
    direction: Literal[1, -1]
    pile: tuple[Card, ...]  # the top card is last
    named: str | None  # the suit to follow, if one has been named
    pending: Count  # the pick-up that the seat to move faces
    called: tuple[bool, ...]
    gone_out: tuple[Count, ...]  # seats that went out on a pick-up which may still come back to them
    dry_draws: Count  # draws in a row that found no card
    stakes: Stakes | None
    outcome: HandEnded | None  # None until the hand is over
    has_open_start: bool = False  # no card could start the pile, so anything follows the one that did

    # Each of these lasts only until the next play, draw, pass or challenge.
    exposed: Count | None = None  # the seat that has missed its call, and can be caught
    may_jump_in: bool = False
    challengeable: Challengeable | None = None

    # The turn.
    turns: Count  # rises whenever a new turn begins, even for the same seat
    draws: Count  # cards drawn so far in this turn

    def __post_init__(self) -> None:
        # Version 1 of records and of the protocol says who has left only in `stakes`.
        if self.stakes and len(self.stakes.seated) + len(self.left_seats) < len(self.scores):
            left = tuple(seat for seat in range(len(self.scores)) if seat not in self.stakes.seated)
            force_setattr(self, "left_seats", left)

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def pot(self) -> int:
        return self.stakes.pot if self.stakes else 0

    @property
    def melds(self) -> tuple[Meld, ...]:
        return self.stakes.melds if self.stakes else ()

    @property
    def anything_follows(self) -> bool:
        return self.has_open_start and len(self.pile) == 1

    def in_play(self) -> list[int]:
        """The seats that still take turns."""
        return [seat for seat in range(len(self.scores)) if seat not in self.left_seats]

    def after(self, seat: int) -> int:
        """The next seat in play, in the direction of play."""
        seat = (seat + self.direction) % len(self.scores)
        return self.after(seat) if seat in self.left_seats else seat

    def others(self, seat: int) -> list[int]:
        """The other seats in play, in turn order."""
        count = len(self.scores)
        order = [(seat + step * self.direction) % count for step in range(1, count)]
        return [rival for rival in order if rival not in self.left_seats]


class Snapshot(PublicState, kw_only=True, gc=False):
    """The whole state, hidden cards included, as a record stores it."""

    hands: list[list[Card]]
    stock: list[Card]  # drawn from the end
    buried: tuple[Card, ...]  # unseen cards under the pile, which only a set position has
    mover: Count  # the seat to move or to bet; between hands, the next dealer
    reshuffles: Count  # so far in this hand

    def clone(self) -> Self:
        twin = copy(self)
        twin.hands, twin.stock = [hand[:] for hand in self.hands], self.stock[:]
        return twin


class State(Snapshot, kw_only=True, gc=False):
    """A snapshot with the rules and the seed that it takes to play on. Moves change it in place."""

    rules: Rules
    seed: int

    @property
    def turn(self) -> int | None:
        return None if self.phase == "over" else self.mover

    @property
    def lead(self) -> Card:
        """The card to match: the top one, unless that lets the card beneath show through."""
        for card in reversed(self.pile):
            if card not in self.rules.see_through_faces:
                return card
        return self.pile[0]

    @property
    def suit(self) -> str | None:
        """The suit to follow."""
        return None if self.anything_follows else self.named or self.lead.suit


# msgspec's own way of setting a field is four times slower, and only serves the garbage collector, which a
# state does not use. Python takes its quick path once both of these methods are the ordinary ones.
for _method in ("__setattr__", "__delattr__"):
    setattr(State, _method, getattr(object, _method))


def fields_of(source: PublicState, kind: type[PublicState]) -> dict[str, Any]:
    """The values of the fields that `kind` declares, for making one kind of state from another."""
    # `source` is of that kind or of a subclass, whose own fields come after those that it inherits.
    return dict(zip(kind.__struct_fields__, astuple(source), strict=False))
