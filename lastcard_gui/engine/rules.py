"""A game as data, and the rules of one table: that game with its seats and options settled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from .cards import JOKER, JOKER_AS, Card, Pack
from .effects import PLAIN, Effect
from .house_rules import MULTIPLES, MUST_PLAY, NO_ACTION_FINISH
from .moves import Move
from .options import Option, V, Value

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class GameDefinition:
    """Everything in which one game differs from another."""

    cards: tuple[Card, ...]
    effects: Mapping[str, Effect]  # by rank, or by card where one differs from its rank
    hand_size: int
    call_fine: int = 0
    has_call: bool = True
    must_play: bool = False
    never_start: tuple[str, ...] = ()  # ranks, beside wilds and jokers
    start_suit_only: bool = False
    jokers_stand_in: bool = False
    draws: int = 0  # cards you may draw and then still play; at 0 a draw ends the turn
    only_drawn_card: bool = False
    out_wins_at_once: bool = False
    worth: Callable[[Card], int] | None = None  # without it, hands are compared by size
    tender: bool = False  # an empty stock ends the hand
    target: int = 0  # losers score their hands, until one reaches this
    caught_joker_loses: bool = False
    poker_hands: Mapping[Effect, str] = field(
        default_factory=dict
    )  # that may be played, each with an example
    hands: int = 0  # in a match played for chips
    chips: int = 0  # that each seat starts with
    ante: int = 0

    @property
    def is_match(self) -> bool:
        return bool(self.target or self.hands)


class Note(NamedTuple):
    """What a game's help must say that its effects do not."""

    title: str
    words: str
    cards: str = ""  # that picture it


@dataclass(frozen=True, eq=False)
class Variant:
    """A game of the family. Its id is permanent."""

    id: str
    title: str
    blurb: str
    pack: Pack
    seats: range
    options: tuple[Option[Any], ...]
    definition: Callable[["Rules"], GameDefinition]
    engine: "type[Game]"
    showcase: str  # the cards that picture it
    dialect: Literal["plain", "market", "ultima"] = "plain"
    suit_word: Literal["suit", "colour", "shape"] = "suit"
    turn_seconds: int = 0
    game_minutes: int = 0
    notes: tuple[Note, ...] = ()
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # common ways to play, by name

    def option(self, key: object) -> Option[Any]:
        for option in self.options:
            if option.key == key:
                return option
        known = ", ".join(option.key for option in self.options)
        raise ValueError(f"{self.id} has no rule {key!r}; it has {known}")

    def check_seats(self, seats: object) -> None:
        if type(seats) is not int or seats not in self.seats:
            few, most = self.seats[0], self.seats[-1]
            allowed = f"{few} to {most}" if few < most else str(few)
            raise ValueError(f"{self.id} takes {allowed} players, not {seats!r}")

    def settle(self, seats: int, chosen: Mapping[str, object]) -> tuple[tuple[str, Value], ...]:
        """Every option's value, checked, with defaults for those not chosen."""
        self.check_seats(seats)
        values = {option.key: option.default for option in self.options}
        for key, given in chosen.items():
            option = self.option(key)
            value = values[key] = option.checked(given)
            if not option.fits(value, seats):
                raise ValueError(
                    f"rule {key}={value} is for up to {option.most_seats[value]} players, not {seats}"
                )
        return tuple(values.items())


class Rules:
    """Fixed for a whole match, and shared by every game and view that uses them."""

    def __init__(self, variant: Variant, seats: int, options: tuple[tuple[str, Value], ...]) -> None:
        self.variant = variant
        self.seats = seats
        self.options: Mapping[str, Value] = dict(options)
        self._identity = (variant.id, seats, options)
        self.pack = variant.pack
        self.definition = variant.definition(self)
        self.multiples = self[MULTIPLES]
        self.must_play = self.definition.must_play or self[MUST_PLAY]
        self.stand_ins = tuple(JOKER_AS.values()) if self.definition.jokers_stand_in else ()
        self.effects = {card: self._effect(card) for card in (*self.definition.cards, *self.stand_ins)}
        self.answers = {card: effect.as_answer or effect for card, effect in self.effects.items()}
        worth = self.definition.worth
        self.worth = {card: worth(card) for card in self.definition.cards} if worth else {}
        self.single_plays: dict[object, Mapping[Card, tuple[Move, ...]]] = {}  # kept by the referee
        self._fitting: dict[tuple[Card, str | None, bool], frozenset[Card]] = {}

    def __getitem__(self, option: Option[V]) -> V:
        """An option's value. One that this game does not offer has its default."""
        return cast(V, self.options.get(option.key, option.default))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"Rules({self.variant.id!r}, {self.seats}, {self.options})"

    def effect(self, card: Card, answering: bool) -> Effect:
        return (self.answers if answering else self.effects)[card]

    def may_start(self, card: Card) -> bool:
        return not (card.suit is None or self.effects[card].wild or card.rank in self.definition.never_start)

    def fitting(self, lead: Card, named: str | None, pending: bool) -> frozenset[Card]:
        """Every face that may follow `lead`, or answer it if its pick-up is pending."""
        key = (lead, named, pending)
        if (cards := self._fitting.get(key)) is None:
            cards = self._fitting[key] = frozenset(
                card
                for card in self.effects
                if (self._answers(card, lead) if pending else self._follows(card, lead, named))
            )
        return cards

    def _follows(self, card: Card, lead: Card, named: str | None) -> bool:
        effect = self.effects[card]
        if named:
            return effect.wild or effect.names_suit or card.suit == named
        return effect.wild or card.suit == lead.suit or card.rank == lead.rank

    def _answers(self, card: Card, top: Card) -> bool:
        threat = self.effect(top, answering=True)
        in_suit = card.suit == top.suit and card.rank in threat.answered_in_suit_by
        return in_suit or card.rank in threat.answered_by or self.effects[card].blocks

    def _effect(self, card: Card) -> Effect:
        """The game's effect for a card, under the house rules that all games share."""
        table = self.definition.effects
        effect = table.get(str(card.meant)) or table.get(card.rank, PLAIN)
        is_joker = card.held is JOKER
        if effect.wild or is_joker:
            effect = replace(effect, singly=True)
        if self[NO_ACTION_FINISH] and (effect.is_special or is_joker):
            effect = replace(effect, finish="never")
        return effect
