"""What happens at a table, in the order that players see it. A card that a seat may not see is None."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from .cards import Card

Ending = Literal["out", "caught", "tender", "blocked", "time", "resigned"]
DrawCause = Literal["turn", "pick_up", "fine", "round"]


class _Event(Struct, frozen=True, tag=True):
    def seen_by(self, seat: int) -> Self:
        """This event as one seat learns of it."""
        return self


class Dealt(_Event, frozen=True):
    dealer: int
    hands: tuple[tuple[Card | None, ...], ...]
    top: Card

    def seen_by(self, seat: int) -> Self:
        hands = (hand if owner == seat else (None,) * len(hand) for owner, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))


class Drew(_Event, frozen=True):
    """`cards` is empty if there was nothing to draw."""

    seat: int
    cards: tuple[Card | None, ...]
    cause: DrawCause

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat else replace(self, cards=(None,) * len(self.cards))


class Played(_Event, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    suit: str | None


class Called(_Event, frozen=True):
    seat: int


class Passed(_Event, frozen=True):
    seat: int


class Struck(_Event, frozen=True):
    """A special play takes effect. `title` is what players call it, in English."""

    seat: int
    title: str


class Threatened(_Event, frozen=True):
    """`seat` now faces a pick-up of `count`."""

    seat: int
    count: int


class Cancelled(_Event, frozen=True):
    seat: int


class Skipped(_Event, frozen=True):
    seat: int


class Reversed(_Event, frozen=True):
    direction: int


class Reshuffled(_Event, frozen=True):
    """All of the pile but `kept` has become a stock of `count` cards."""

    count: int
    kept: tuple[Card, ...]


class WentOut(_Event, frozen=True):
    """Out on a pick-up card, which only stands if the chain does not come back."""

    seat: int


class TimeUp(_Event, frozen=True):
    pass


class HandEnded(_Event, frozen=True):
    """`totals` is what each hand came to. `shown` has the hands only if their cards were counted up."""

    ending: Ending
    winners: tuple[int, ...]
    totals: tuple[int, ...]
    shown: tuple[tuple[Card, ...], ...] = ()


class GameOver(_Event, frozen=True):
    winners: tuple[int, ...]


Event = (
    Dealt
    | Drew
    | Played
    | Called
    | Passed
    | Struck
    | Threatened
    | Cancelled
    | Skipped
    | Reversed
    | Reshuffled
    | WentOut
    | TimeUp
    | HandEnded
    | GameOver
)
