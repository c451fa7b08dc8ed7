"""The rules of one table: a definition and a number of seats, with tables for looking things up quickly."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from .cards import JOKER, JOKER_AS, PACKS, Card
from .definition import PLAIN, Effect, entry_for, is_named
from .moves import Move
from .options import Value
from .variant import Choices, Variant

_WILD_WORTH, _ACTION_WORTH = 50, 20
_WORTH_OF_LETTERS = {"A": 1, "J": 10, "Q": 10, "K": 10}


class Rules:
    """They are fixed for a whole match, and shared by every game and view that uses them.

    A "face" here is anything that can lie on the pile: a card of the pack, or a joker standing for one.
    """

    def __init__(self, variant: Variant, choices: Choices) -> None:
        self.variant, self.choices, self.seats = variant, choices, choices.seats
        self.options: Mapping[str, Value] = dict(choices.values)
        self.definition = definition = variant.define(choices)
        self.pack, self.cards = PACKS[definition.pack], definition.cards
        self.repeated_cards = frozenset(card for card, count in Counter(self.cards).items() if count > 1)
        self.stand_ins = tuple(JOKER_AS.values()) if definition.jokers_stand_in and definition.jokers else ()

        entries = [each for entry in definition.effects.values() for each in (entry, entry.as_answer) if each]
        self._cancelling_names = {name for entry in entries for name in entry.cancelled_by}
        self.effects = {face: self._effect_of(face) for face in dict.fromkeys((*self.cards, *self.stand_ins))}
        self.effects_as_answers = {face: effect.as_answer or effect for face, effect in self.effects.items()}
        self.worth = {card: self._worth_of(card) for card in dict.fromkeys(self.cards)}

        # The rest save a search from working things out at every move.
        self.only_drawn_card = definition.after_draw != "end"
        draws_by_rule = {"end": definition.draw_limit, "play": 1, "until_fits": len(self.cards)}
        self.most_draws = draws_by_rule[definition.after_draw]  # at 0, a draw ends the turn
        self.has_extra_moves = (
            definition.has_catching
            or definition.jump_in
            or any(entry.challenge or entry.hands == "swap" for entry in entries)
        )
        self.has_only_single_plays = definition.multiples == "never" and not self.has_extra_moves
        self.silent_faces = frozenset(filter(self._is_silent, self.effects))
        self.quiet_faces = frozenset(filter(self._only_passes_the_turn, self.effects))
        self.see_through_faces = frozenset(face for face in self.effects if self.effects[face].see_through)
        may_lack_a_start = sum(map(self.may_start, self.cards)) <= self.seats * definition.hand_size
        # When one of these is on top, it may not be the card to match.
        self.unusual_tops = frozenset(self.effects) if may_lack_a_start else self.see_through_faces
        # These three are filled as they are needed. Each entry is worked out from its key and nothing else.
        self.single_plays: dict[object, Mapping[Card, tuple[Move, ...]]] = {}
        self.usual_plays: dict[Card, Mapping[Card, tuple[Move, ...]]] = {}
        self._fitting: dict[tuple[Card | None, str | None, bool], frozenset[Card]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.variant.id, self.choices))

    def __repr__(self) -> str:
        return f"Rules({self.variant.id!r}, {self.seats}, {self.options})"

    @property
    def options_to_store(self) -> dict[str, Value]:
        """The house rules for a file or a message, without any newer ones that are at their defaults."""
        return {
            option.key: self.options[option.key]
            for option in self.variant.options
            if option.is_in_first_release or self.options[option.key] != option.default
        }

    @property
    def has_challenges(self) -> bool:
        return any(effect.challenge for effect in self.definition.effects.values())

    def effect(self, face: Card, answering: bool) -> Effect:
        return (self.effects_as_answers if answering else self.effects)[face]

    def is_action_card(self, face: Card) -> bool:
        return self.effects[face].has_power or is_named(face, self._cancelling_names)

    def cancels(self, face: Card, pick_up: Effect) -> bool:
        """True if this face may be played against that pick-up, and ends it."""
        effect = self.effects[face]
        wilds_block = self.definition.wild_blocks and not pick_up.ignores_wild_blocks
        return is_named(face, pick_up.cancelled_by) or (wilds_block and effect.wild and not effect.pick_up)

    def cancels_any(self, face: Card) -> bool:
        pick_ups = {effect for effect in self.effects_as_answers.values() if effect.pick_up}
        return any(self.cancels(face, pick_up) for pick_up in pick_ups)

    def may_start(self, card: Card) -> bool:
        """True if the card may be turned up to start the pile."""
        is_barred = card.suit is None or is_named(card, self.definition.never_start)
        return not (is_barred or self.effects[card].changes_matching)

    def fitting(self, lead: Card | None, named: str | None, pending: bool) -> frozenset[Card]:
        """Every face that may follow `lead`, or be played against its pick-up. Anything follows None."""
        try:
            return self._fitting[lead, named, pending]
        except KeyError:
            faces = [face for face in self.effects if not (face is JOKER and self.stand_ins)]
            if lead and pending:
                faces = [face for face in faces if self._answers(face, lead)]
            elif lead:
                faces = [face for face in faces if self._follows(face, lead, named)]
            found = self._fitting[lead, named, pending] = frozenset(faces)
            return found

    def _identity(self) -> object:
        return self.variant.id, self.variant.text, self.choices

    def _follows(self, face: Card, lead: Card, named: str | None) -> bool:
        effect = self.effects[face]
        if effect.not_on and is_named(lead, effect.not_on):
            return False
        if named:
            return effect.wild or effect.names_suit or face.suit == named
        return effect.wild or lead.suit is None or face.suit == lead.suit or face.rank == lead.rank

    def _answers(self, face: Card, top: Card) -> bool:
        pick_up = self.effects_as_answers[top]
        in_suit = face.suit == top.suit and is_named(face, pick_up.answered_in_suit_by)
        return in_suit or is_named(face, pick_up.answered_by) or self.cancels(face, pick_up)

    def _effect_of(self, face: Card) -> Effect:
        """The definition's effect for a face, with all that the other rules imply for it."""
        effect, is_joker = entry_for(face, self.definition.effects), face.held is JOKER
        if face is JOKER and self.stand_ins:
            effect = self.definition.effects.get(JOKER.rank, PLAIN)  # it is played only as another card
        elif face.suit is None:
            effect = replace(effect, wild=True)  # it has no suit or rank to be matched by
        if effect.changes_matching or effect.moves_hands or effect.challenge or is_joker:
            effect = replace(effect, singly=True)
        is_action = effect.has_power or is_joker or is_named(face, self._cancelling_names)
        return replace(effect, finish="never") if self.definition.no_action_finish and is_action else effect

    def _worth_of(self, card: Card) -> int:
        effect = self.effects[card]
        if effect.points is not None:
            worth = effect.points
        elif effect.wild or card is JOKER:
            worth = _WILD_WORTH
        elif self.is_action_card(card):
            worth = _ACTION_WORTH
        else:
            worth = int(card.rank) if card.rank.isdigit() else _WORTH_OF_LETTERS.get(card.rank, _ACTION_WORTH)
        return worth * 2 if card.suit == "star" and self.definition.stars_count_double else worth

    def _is_silent(self, face: Card) -> bool:
        """A card that only names a suit or only cancels has an event of its own, in place of its title."""
        effect = self.effects_as_answers[face]
        return not effect.acts_on_others and (effect.names_suit or is_named(face, self._cancelling_names))

    def _only_passes_the_turn(self, face: Card) -> bool:
        effect = self.effects_as_answers[face]
        is_announced = effect.title and face not in self.silent_faces
        return not (is_announced or effect.acts_on_others or effect.see_through)
