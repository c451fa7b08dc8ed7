"""The rules of one table: a definition and a number of seats, with tables for looking things up quickly."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from .cards import JOKER, JOKER_AS, PACKS, Card
from .definition import PLAIN, Effect, entry_for, is_named
from .moves import Move
from .options import Value
from .variant import Choices, Variant


class Rules:
    """They are fixed for a whole match, and shared by every game and view that uses them.

    A "face" here is anything that can lie on the pile: a card of the pack, or a joker standing for one.
    """

    def __init__(self, variant: Variant, choices: Choices) -> None:
        self.variant, self.choices, self.seats = variant, choices, choices.seats
        self.options: Mapping[str, Value] = dict(choices.values)
        self.definition = definition = variant.define(choices)
        self.pack, self.cards = PACKS[definition.pack], definition.cards
        if self.seats * definition.hand_size + 2 > len(self.cards):
            raise ValueError(
                f"the pack is too small to deal {definition.hand_size} cards to {self.seats} players"
            )
        self.repeated_cards = frozenset(card for card, count in Counter(self.cards).items() if count > 1)
        self.stand_ins = tuple(JOKER_AS.values()) if definition.jokers_stand_in else ()
        self.effects = {face: self._effect_of(face) for face in (*self.cards, *self.stand_ins)}
        self.effects_as_answers = {face: effect.as_answer or effect for face, effect in self.effects.items()}
        self.quiet_faces = frozenset(
            face for face, effect in self.effects_as_answers.items() if _only_passes_the_turn(effect)
        )
        self.announced_effects = frozenset(
            effect
            for effect in (*self.effects.values(), *self.effects_as_answers.values())
            if effect.is_announced
        )
        self.see_through_faces = frozenset(
            face for face, effect in self.effects.items() if effect.see_through
        )
        self.worth = {card: entry_for(card, definition.worth, 0) for card in self.cards if definition.worth}
        # These two are filled as they are needed. Each entry is worked out from its key and nothing else.
        self.single_plays: dict[object, Mapping[Card, tuple[Move, ...]]] = {}
        self._fitting: dict[tuple[Card, str | None, bool], frozenset[Card]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.variant.id, self.choices))

    def __repr__(self) -> str:
        return f"Rules({self.variant.id!r}, {self.seats}, {self.options})"

    def effect(self, face: Card, answering: bool) -> Effect:
        return (self.effects_as_answers if answering else self.effects)[face]

    def may_start(self, card: Card) -> bool:
        """True if the card may be turned up to start the pile."""
        is_barred = card.suit is None or is_named(card, self.definition.never_start)
        return not (is_barred or self.effects[card].changes_matching)

    def fitting(self, lead: Card, named: str | None, pending: bool) -> frozenset[Card]:
        """Every face that may follow `lead`, or that may answer it if its pick-up is pending."""
        try:
            return self._fitting[lead, named, pending]
        except KeyError:
            faces = (face for face in self.effects if not (face is JOKER and self.stand_ins))
            found = frozenset(
                face
                for face in faces
                if (self._answers(face, lead) if pending else self._follows(face, lead, named))
            )
            self._fitting[lead, named, pending] = found
            return found

    def _identity(self) -> object:
        return self.variant.id, self.choices, self.definition

    def _follows(self, face: Card, lead: Card, named: str | None) -> bool:
        effect = self.effects[face]
        if named:
            return effect.wild or effect.names_suit or face.suit == named
        return effect.wild or lead.suit is None or face.suit == lead.suit or face.rank == lead.rank

    def _answers(self, face: Card, top: Card) -> bool:
        pick_up = self.effects_as_answers[top]
        in_suit = face.suit == top.suit and is_named(face, pick_up.answered_in_suit_by)
        return in_suit or is_named(face, pick_up.answered_by) or self.effects[face].blocks

    def _effect_of(self, face: Card) -> Effect:
        """The definition's effect for a face, with all that the other rules imply for it."""
        effect, is_joker = entry_for(face, self.definition.effects, PLAIN), face.held is JOKER
        if face.suit is None and not (is_joker and self.stand_ins):
            effect = replace(effect, wild=True)  # it has no suit or rank to be matched by
        if effect.changes_matching or effect.passes_hands or is_joker:
            effect = replace(effect, singly=True)
        if self.definition.no_action_finish and (effect.is_special or is_joker):
            effect = replace(effect, finish="never")
        return effect


def _only_passes_the_turn(effect: Effect) -> bool:
    """True if the card is not announced, does nothing to other players, and covers the pile as usual."""
    return not (effect.is_announced or effect.acts_on_others or effect.see_through)
