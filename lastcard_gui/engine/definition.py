"""A game as a value: its pack, what each card does, the rules of the table, and how it ends.

A definition holds only plain data. The fields of `Effect` and `TableRules` are also the keys of a game file,
so their names never change.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from .cards import JOKER, PACKS, Card

Title = Annotated[str, Meta(max_length=60)]
Names = tuple[str, ...]  # of ranks, or of single cards
AfterDraw = Literal["end", "play", "until_fits"]
MissedCall = Literal["fine", "catch"]
Multiples = Literal["never", "finish", "always"]
GameEnding = Literal["first_out", "places", "wins", "points", "elimination"]


class Effect(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What a card does. `files/checks.py` says which parts may go together."""

    title: Title = ""  # what the table announces

    # Where the card may be played, and what must follow it.
    wild: bool = False  # goes on anything
    names_suit: bool = False
    not_on: Names = ()
    see_through: bool = False  # the card beneath still has to be matched
    singly: bool = False  # never goes with others of its rank
    finish: Literal["any", "in_suit", "never"] = "any"  # when it may be a last card

    # What it does to the other players.
    skip: Annotated[int, Meta(ge=0, le=7)] = 0
    reverse: bool = False
    again: bool = False
    rivals_draw: Annotated[int, Meta(ge=0, le=5)] = 0
    hands: Literal["stay", "swap", "rotate"] = "stay"
    pick_up: Annotated[int, Meta(ge=0, le=20)] = 0

    # What may be done about its pick-up.
    answered_by: Names = ()
    answered_in_suit_by: Names = ()  # only if the answer has the top card's suit
    answering: Literal["add", "keep", "replace"] = "add"  # what this card does to a count already pending
    cancelled_by: Names = ()
    ignores_wild_blocks: bool = False
    challenge: bool = False
    as_answer: "Effect | None" = None  # for a card that is plain until it answers a pick-up

    points: Annotated[int, Meta(ge=0, le=100)] | None = None  # its worth, if that is not the usual one

    @property
    def changes_matching(self) -> bool:
        return self.wild or self.names_suit or self.see_through

    @property
    def moves_hands(self) -> bool:
        return self.hands != "stay"

    @property
    def acts_on_others(self) -> bool:
        return bool(
            self.skip or self.reverse or self.again or self.rivals_draw or self.moves_hands or self.pick_up
        )

    @property
    def has_power(self) -> bool:
        """A title, a worth, or a limit on when the card may be played is not a power."""
        return self.changes_matching or self.acts_on_others or self.as_answer is not None


PLAIN = Effect()
WILD_CARD = Effect(wild=True, names_suit=True)


class TableRules(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The rules that a game file gives outright. Its players cannot change them as house rules."""

    pack: str
    jokers: Annotated[int, Meta(ge=0, le=4)] = 0  # in each pack
    jokers_stand_in: bool = False  # a joker is played as any card that would be legal

    never_start: Names = ()  # cannot start the pile, any more than wilds and jokers can
    start_suit_only: bool = False
    draw_limit: Annotated[int, Meta(ge=0, le=20)] = 0  # cards that may be drawn in a turn before playing any
    has_call: bool = True

    out_wins_at_once: bool = False  # even on a pick-up card
    tender: bool = False  # an empty stock ends the hand
    hands_are_counted: bool = False  # hands are compared by their worth, and not by their size
    stars_count_double: bool = False

    # A match for two, in which each hand's loser scores their cards.
    target: Annotated[int, Meta(ge=0, le=1000)] = 0
    caught_joker_loses: bool = False


class GameDefinition(TableRules, frozen=True, kw_only=True, omit_defaults=True):
    """Everything in which one game differs from another, once its seats and house rules are settled."""

    effects: dict[str, Effect] = field(
        default_factory=dict
    )  # by rank, or by card where one differs from its rank

    # These are the house rules of the same names.
    packs: Literal[1, 2] = 1
    hand_size: int = 5
    must_play: bool = False
    multiples: Multiples = "never"
    after_draw: AfterDraw = "end"
    play_after_paying: bool = False
    wild_blocks: bool = False
    jump_in: bool = False
    call_fine: int = 0
    missed_call: MissedCall = "fine"
    no_action_finish: bool = False
    ending: GameEnding = "first_out"
    wins_to: int = 3
    points_to: int = 100

    # A match for chips, with melds and poker hands.
    poker_hands: bool = False
    hands: int = 0
    chips: int = 0  # that each seat starts with
    ante: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_of(self) * self.packs

    @property
    def goal(self) -> int:
        """The score that ends a match in which the highest wins, or 0 in any other game."""
        return {"wins": self.wins_to, "points": self.points_to}.get(self.ending, 0)

    @property
    def is_match(self) -> bool:
        """True if the game may take more than one hand."""
        return bool(self.target or self.hands) or self.ending in ("wins", "points", "elimination")

    @property
    def has_catching(self) -> bool:
        return self.missed_call == "catch" and self.call_fine > 0


def cards_of(table: TableRules) -> tuple[Card, ...]:
    """One pack's cards. A seed's deal depends on this order, so it must never change."""
    pack = PACKS[table.pack]
    return pack.cards + (JOKER,) * table.jokers + pack.wilds


def entry_for(card: Card, entries: Mapping[str, Effect]) -> Effect:
    """A card's own entry takes the place of its rank's. With neither, a card with no suit is a wild card."""
    return entries.get(str(card.meant)) or entries.get(card.rank) or (PLAIN if card.suit else WILD_CARD)


def is_named(card: Card, names: Collection[str]) -> bool:
    return card.rank in names or str(card.meant) in names
