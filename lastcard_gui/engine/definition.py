"""A game as a value: its pack, what each card does, the rules of the table, and how it ends.

A definition holds only plain data, so `msgspec.json` can write it and read it back.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from .cards import JOKER, PACKS, WILD, Card

T = TypeVar("T")

_Count = Annotated[int, Meta(ge=0, le=1000)]


class Effect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """What a card does. The parts work in any combination that is accepted here, with or without a title."""

    title: str = ""  # what the table announces

    # Where the card may be played, and what must follow it.
    wild: bool = False  # goes on anything
    names_suit: bool = False
    see_through: bool = False  # the card beneath still has to be matched
    singly: bool = False  # never goes with others of its rank
    finish: Literal["any", "in_suit", "never"] = "any"  # when it may be a last card

    # What it does to the other players.
    skip: _Count = 0
    reverse: bool = False
    again: bool = False
    rivals_draw: _Count = 0
    passes_hands: bool = False
    pick_up: _Count = 0

    # How a pick-up is answered. The lists name ranks or single cards.
    answered_by: tuple[str, ...] = ()
    answered_in_suit_by: tuple[str, ...] = ()  # only if the answer has the top card's suit
    answering: Literal["add", "keep", "replace"] = "add"  # what this card does to a count already pending
    blocks: bool = False  # may be played against any pick-up, and cancels it
    as_answer: "Effect | None" = None  # for a card that is plain until it answers a pick-up

    def __post_init__(self) -> None:
        changes_turn = self.skip or self.again or self.rivals_draw
        if self.pick_up and (changes_turn or self.passes_hands or self.blocks):
            raise ValueError("pick_up cannot go with skip, again, rivals_draw, passes_hands or blocks")
        if self.passes_hands and (changes_turn or self.reverse):
            raise ValueError("passes_hands cannot go with skip, again, rivals_draw or reverse")
        if (self.answered_by or self.answered_in_suit_by) and not self.pick_up:
            raise ValueError("only a pick-up card can be answered")
        if (answer := self.as_answer) and (not answer.pick_up or answer.as_answer):
            raise ValueError("as_answer must be a pick-up")
        if answer and (
            self.changes_matching or answer.changes_matching or self.acts_on_others or self.blocks
        ):
            raise ValueError("a card with as_answer must otherwise be plain, and be matched as usual")

    @property
    def changes_matching(self) -> bool:
        return self.wild or self.names_suit or self.see_through

    @property
    def acts_on_others(self) -> bool:
        return bool(
            self.skip or self.reverse or self.again or self.rivals_draw or self.passes_hands or self.pick_up
        )

    @property
    def is_announced(self) -> bool:
        """A card that only names a suit or only blocks has an event of its own in place of its title."""
        return bool(self.title) and (self.acts_on_others or not (self.names_suit or self.blocks))

    @property
    def is_special(self) -> bool:
        """True for an action card. A title, or a limit on going out, does not make one."""
        return self.changes_matching or self.acts_on_others or self.blocks or self.as_answer is not None


PLAIN = Effect()


class GameDefinition(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Everything in which one game differs from another. One that cannot be played raises ValueError."""

    # The cards.
    pack: str
    jokers: _Count = 0  # in each pack
    wilds: _Count = 0  # in each pack
    packs: Literal[1, 2] = 1
    effects: dict[str, Effect] = {}  # by rank, or by card where one differs from its rank
    worth: dict[str, _Count] = {}  # named in the same way; with none, hands are compared by size
    jokers_stand_in: bool = False  # a joker is played as any card that would be legal

    # The deal.
    hand_size: Annotated[int, Meta(ge=1, le=100)] = 5
    never_start: tuple[str, ...] = ()  # ranks that cannot start the pile, besides wilds and jokers
    start_suit_only: bool = False

    # A turn.
    must_play: bool = False
    multiples: Literal["never", "finish", "always"] = "never"
    draws: _Count = 0  # cards that may be drawn before playing; at 0 a draw ends the turn
    only_drawn_card: bool = False
    has_call: bool = True
    call_fine: _Count = 0

    # The end of a hand.
    no_action_finish: bool = False
    out_wins_at_once: bool = False  # even on a pick-up card
    tender: bool = False  # an empty stock ends the hand

    # A match in which losers score their hands.
    target: _Count = 0
    caught_joker_loses: bool = False

    # A match for chips, with melds and poker hands.
    poker_hands: bool = False
    hands: _Count = 0
    chips: _Count = 0  # that each seat starts with
    ante: _Count = 0

    def __post_init__(self) -> None:
        if self.pack not in PACKS:
            raise ValueError(f"pack must be one of {', '.join(PACKS)}, not {self.pack!r}")
        if (self.jokers_stand_in or self.poker_hands) and self.pack != "french":
            raise ValueError("jokers_stand_in and poker_hands need the french pack")
        if len({self.poker_hands, self.hands > 0, self.chips > 0, self.ante > 0}) > 1:
            raise ValueError("poker_hands, hands, chips and ante go together")
        if self.call_fine and not self.has_call:
            raise ValueError("call_fine needs has_call")
        self._check_names()
        if any(entry_for(card, self.effects, PLAIN).as_answer for card in self.cards if card.suit is None):
            raise ValueError("a card with no suit is wild, so it cannot have as_answer")
        if self.poker_hands:
            self._check_for_poker_hands()

    @property
    def cards(self) -> tuple[Card, ...]:
        """A seed's deal depends on this order, so it must never change."""
        return (PACKS[self.pack].cards + (JOKER,) * self.jokers + (WILD,) * self.wilds) * self.packs

    @property
    def is_match(self) -> bool:
        return bool(self.target or self.hands)

    def _check_for_poker_hands(self) -> None:
        """That game has its own effects and its own ending, so it would silently ignore these."""
        effects = self.effects.values()
        has_effects = any(
            each.acts_on_others or each.see_through or each.blocks or each.as_answer for each in effects
        )
        has_rules = self.jokers_stand_in or self.call_fine or self.tender or self.target or self.worth
        if has_effects or has_rules or self.multiples != "never":
            raise ValueError(
                "with poker_hands, cards may only be wild or name a suit, and only chips are scored"
            )

    def _check_names(self) -> None:
        cards = set(self.cards)
        effects = [each for effect in self.effects.values() for each in (effect, effect.as_answer) if each]
        answers = {name for effect in effects for name in (*effect.answered_by, *effect.answered_in_suit_by)}
        known = {name for card in cards for name in (card.rank, str(card))}
        if unknown := {*self.effects, *self.worth, *self.never_start, *answers} - known:
            raise ValueError(f"the pack has no rank or card called {min(unknown)!r}")
        for card in (card for card in cards if is_named(card, answers)):
            effect = entry_for(card, self.effects, PLAIN)
            if not (effect.as_answer or effect).pick_up:
                raise ValueError(f"{card} answers a pick-up, so it must be a pick-up card")


def entry_for(card: Card, entries: Mapping[str, T], default: T) -> T:
    """A card's own entry takes the place of its rank's."""
    return entries.get(str(card.meant), entries.get(card.rank, default))


def is_named(card: Card, names: set[str] | tuple[str, ...]) -> bool:
    return card.rank in names or str(card.meant) in names
