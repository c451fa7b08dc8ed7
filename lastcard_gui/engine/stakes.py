"""The public state that only ¡Última! has. It is declared here because views, events and records hold it."""

from msgspec import Struct

from .cards import Card


class Meld(Struct, frozen=True):
    owner: int
    cards: tuple[Card, ...]  # in the order that they lie


class Betting(Struct, frozen=True):
    staked: tuple[int, ...]  # by each seat, in this round
    waiting: tuple[int, ...]  # the seats still to act, the bettor first
    raises: int
    resume: int  # whose turn it is when the round ends

    def to_call(self, seat: int) -> int:
        return max(self.staked) - self.staked[seat]


class Stakes(Struct, frozen=True):
    seated: tuple[int, ...]  # the seats in play, which version 1 of records and views lists here
    pot: int = 0
    melds: tuple[Meld, ...] = ()
    folded: tuple[int, ...] = ()
    betting: Betting | None = None
    has_bet: bool = False  # a hand has only one round of betting
    has_melded: bool = False  # a turn has only one meld or extension

    @property
    def contenders(self) -> list[int]:
        return [seat for seat in self.seated if seat not in self.folded]

    def melded_by(self, seat: int) -> list[Card]:
        return [card for meld in self.melds if meld.owner == seat for card in meld.cards]
