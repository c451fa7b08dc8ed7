"""What the computers care about. These values are where tuning starts; its results are in `tuned.py`."""

from typing import NamedTuple

from ..engine.rules import Rules
from .tuned import TUNED

TUNED_SEATS = (2, 4)  # the second serves for every table of three or more


def tuned(rules: Rules, part: str) -> dict[str, float]:
    return TUNED.get((rules.variant.id, TUNED_SEATS[rules.seats > 2], part), {})


class SheddingWeights(NamedTuple):
    """A card's worth as a play. "Late" weights are divided by the size of the next rival's hand."""

    wild: float = -10.0
    wild_late: float = 0.0
    pick_up: float = 0.0
    pick_up_late: float = 6.0
    pick_up_card: float = 0.0  # for each card that it costs
    pick_up_backed: float = -1.0  # by another of its rank
    block: float = -1.0
    skip: float = 0.0
    skip_late: float = 3.0
    rivals_draw: float = 0.0
    extra_turn: float = -1.0
    extra_turn_used: float = 4.0
    extra_turn_late: float = 2.0
    extra_turn_at_tender: float = 2.0
    extra_turn_linked: float = -3.0  # to another, so that both could wait for a run at the end
    suit_kept: float = -1.0  # for each card of the suit to follow
    suit_still_held: float = 4.0  # divided by the cards left
    named_suit_kept: float = 1.0
    rank_kept: float = -1.5
    easy_to_follow: float = -1.0  # for every tenth of the unseen cards
    rival_lacks_suit: float = 1.0
    points: float = 0.0  # for every ten
    points_late: float = 1.0
    points_at_tender: float = 4.0
    extra_card: float = 12.0  # in a play of several
    stranded: float = -4.0  # with a card that may not go out
    draw: float = -12.0
    draw_late: float = -3.0
    take_pick_up: float = -2.0  # for each card


class UltimaWeights(NamedTuple):
    """What each part of a move is worth in ¡Última!"""

    card: float = 4.0
    joker: float = -7.0
    pick_up: float = 0.0
    pick_up_late: float = 2.0
    extra_turn: float = 1.5
    skip: float = 0.5
    rivals_draw: float = 1.5
    rank_kept: float = -2.0
    suit_kept: float = 0.5
    high_card: float = -1.0
    showdown_spent: float = -0.5  # for each paired card played, and every ten chips in the pot
    hand_taken: float = -3.0  # for each card gained when four of a kind passes the hands on
    hand_given: float = 2.0  # and for each that the next rival gains
    meld: float = 0.5
    melded_card: float = 5.0
    melded_four: float = 3.0  # of a kind, which all but wins the showdown
    gift: float = -1.0  # for each card added to a rival's meld
    melded_to_one: float = -1.0
    draw: float = -4.0


class Betting(NamedTuple):
    bet_from: float = 0.6  # the chance of taking the pot
    raise_from: float = 0.8
    boldness: float = 1.0
    call_margin: float = 0.1
