"""What a card is worth to a computer, from what it does. Nothing here depends on which game it is in."""

from typing import NamedTuple

from ...engine.cards import JOKER, Card
from ...engine.definition import Effect
from ...engine.rules import Rules
from ...engine.state import State
from ..weights import SheddingWeights, is_scored


class Traits(NamedTuple):
    """The parts of a card's value that do not depend on the position, worked out once."""

    worth: float
    late: float  # divided by the size of the next rival's hand
    short: float  # divided by the size of the mover's hand
    at_tender: float  # multiplied by the nearness of a tender
    backed: float  # added if the hand has another card of its rank
    links: frozenset[Card] | None  # if it gives another turn: the cards that follow it and give one too
    comes_back: bool  # it is a pick-up, and once that is paid it is its player's turn again
    is_keeper: bool  # it may be better to draw than to play this card
    effect: Effect


def tender_nearness(state: State) -> float:
    return 8 / (len(state.stock) + 4) if state.rules.definition.tender else 0


def tens_of_points(card: Card, rules: Rules) -> float:
    """A card's worth divided by ten, or 0 in a game where that seldom decides anything."""
    is_counted = rules.definition.tender and rules.definition.hands_are_counted
    return rules.worth[card.held] / 10 if is_counted or is_scored(rules) else 0


def goes_again(card: Card, rules: Rules) -> bool:
    effect = rules.effect(card, answering=True)
    return effect.again or (rules.seats == 2 and (effect.skip > 0 or effect.reverse) and not effect.pick_up)


def answers_any(card: Card, rules: Rules) -> bool:
    """True if the card answers or cancels some pick-up."""
    pick_ups = (face for face, effect in rules.effects_as_answers.items() if effect.pick_up)
    return any(card in rules.fitting(face, None, True) for face in pick_ups)


def traits_of(card: Card, rules: Rules, weights: SheddingWeights) -> Traits:
    effect, plays_after_paying = rules.effect(card, answering=True), rules.definition.play_after_paying
    is_wild = card.held is JOKER or effect.wild or effect.names_suit
    picks, skips = effect.pick_up > 0, (effect.skip > 0 or effect.reverse) and not effect.pick_up
    tens, again = tens_of_points(card, rules), goes_again(card, rules)
    is_stuck = rules.effects[card].finish == "never"
    # A wild that cannot be a last card helps its holder out only by naming the suit of one that can.
    only_in_the_way = is_stuck and effect.wild and not effect.names_suit

    worth = weights.wild * is_wild + weights.pick_up * picks + weights.pick_up_card * effect.pick_up
    worth += (
        weights.block * rules.cancels_any(card)
        + weights.skip * skips
        + weights.rivals_draw * effect.rivals_draw
    )
    # Other cards are marked down by their followers, about three tenths of the pack on average.
    worth += weights.points * tens + (weights.extra_turn if again else -3 * weights.easy_to_follow)
    worth += weights.wild_in_name * (effect.wild != effect.names_suit)
    worth += is_stuck * (weights.wild_no_finish if is_wild else weights.no_finish)
    if picks:
        worth += weights.wild_pick_up * is_wild + weights.pick_up_without_skip * plays_after_paying
        worth += weights.answer * answers_any(card, rules)

    late = weights.wild_late * is_wild + weights.pick_up_late * picks + weights.points_late * tens
    late += weights.skip_late * (skips or effect.rivals_draw)
    short = weights.wild_short * is_wild
    short += is_stuck * (weights.wild_no_finish_short if is_wild else weights.no_finish_short)
    links = (other for other in rules.fitting(card, None, False) if goes_again(other, rules))
    return Traits(
        worth=worth,
        late=late,
        short=short,
        at_tender=weights.points_at_tender * tens + weights.extra_turn_at_tender * again,
        backed=weights.pick_up_backed * picks,
        links=frozenset(links) - {card} if again else None,
        comes_back=picks and rules.seats == 2 and not plays_after_paying,
        is_keeper=(is_wild and not only_in_the_way) or effect.moves_hands,
        effect=rules.effects[card],
    )
