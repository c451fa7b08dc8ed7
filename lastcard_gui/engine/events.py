"""What happens at a table, in the order that players see it. A card that a seat may not see is None.

The protocol sends the names of these classes and of their fields, so they never change.
"""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from .cards import Card
from .moves import Move
from .stakes import Meld

Ending = Literal["out", "caught", "tender", "blocked", "time", "resigned"]
DrawCause = Literal["turn", "pick_up", "fine", "round"]


class _Event(Struct, frozen=True, tag=True, gc=False):
    def seen_by(self, seat: int) -> Self:
        """This event as one seat learns of it."""
        return self


Hands = tuple[tuple[Card | None, ...], ...]


def _own(hands: Hands, seat: int) -> Hands:
    return tuple(hand if owner == seat else (None,) * len(hand) for owner, hand in enumerate(hands))


class Dealt(_Event, frozen=True):
    """A hand begins. Any antes have already been taken from `scores`."""

    dealer: int
    hands: Hands
    top: Card
    scores: tuple[int, ...]

    def seen_by(self, seat: int) -> Self:
        return replace(self, hands=_own(self.hands, seat))


class HandsPassed(_Event, frozen=True):
    """Seat `n` now has the hand that seat `sources[n]` had."""

    sources: tuple[int, ...]
    hands: Hands

    @property
    def movers(self) -> list[int]:
        """The seats whose hands changed."""
        return [seat for seat, source in enumerate(self.sources) if source != seat]

    def seen_by(self, seat: int) -> Self:
        return replace(self, hands=_own(self.hands, seat))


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
    """`seat` made the game's call, such as "Last card!"."""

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
    """`seat` blocked the pending pick-up."""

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
    """`seat` went out on a pick-up card. They win only if the pick-up does not come back to them."""

    seat: int


class TimeUp(_Event, frozen=True):
    pass


class JumpedIn(_Event, frozen=True):
    """`seat` took the turn out of order. Their `Played` follows."""

    seat: int


class Caught(_Event, frozen=True):
    """`seat` missed the call, and `by` noticed. The fine follows."""

    seat: int
    by: int


class Challenged(_Event, frozen=True):
    """`seat` doubted the card that `rival` played. Whoever was wrong then draws."""

    seat: int
    rival: int
    was_bluff: bool


class Placed(_Event, frozen=True):
    """`seat` left the game with this place: by going out, or by being eliminated."""

    seat: int
    place: int


class Melded(_Event, frozen=True):
    """`seat` laid `cards` as a new meld or added them to one. Meld number `index` is now `meld`."""

    seat: int
    cards: tuple[Card, ...]
    index: int
    meld: Meld


class BettingOpened(_Event, frozen=True):
    pass


class Bet(_Event, frozen=True):
    seat: int
    move: Move


class Paid(_Event, frozen=True):
    """A payer or a payee of None is the pot."""

    payer: int | None
    payee: int | None
    chips: int


class Eliminated(_Event, frozen=True):
    seat: int


class BestHand(Struct, frozen=True):
    seat: int
    title: str
    cards: tuple[Card, ...]
    takes_pot: bool


class HandEnded(_Event, frozen=True):
    """`totals` is what each hand came to. `shown` has the hands only if their cards were counted up."""

    ending: Ending
    winners: tuple[int, ...]
    totals: tuple[int, ...]
    shown: tuple[tuple[Card, ...], ...] = ()
    showdown: tuple[BestHand, ...] = ()
    payments: tuple[Paid, ...] = ()  # the tab and then the pot; each also follows as an event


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
    | HandsPassed
    | JumpedIn
    | Caught
    | Challenged
    | Placed
    | Melded
    | BettingOpened
    | Bet
    | Paid
    | Eliminated
    | HandEnded
    | GameOver
)
