"""What the computers care about. These values are where tuning starts; its results are in `tuned.py`."""

from functools import lru_cache
from typing import NamedTuple

from ..engine.games import GAMES, rules_for
from ..engine.rules import Rules
from .tuned import TUNED

TUNED_SEATS = (2, 4)  # the second serves for every table of three or more

# These name the weights for games that have none of their own. The second is for when worth is scored.
GENERAL, SCORED = "general", "scored"


def tuned(rules: Rules, part: str) -> dict[str, float]:
    return TUNED.get((weights_name(rules), TUNED_SEATS[rules.seats > 2], part), {})


@lru_cache(maxsize=64)
def weights_name(rules: Rules) -> str:
    """A game has weights of its own if it was tuned, or if it is a copy of one that was."""
    if not is_scored(rules) or rules.definition.target:
        own = [game for game in GAMES if (game, 2, "play") in TUNED]
        if rules.variant.id in own:
            return rules.variant.id
        for game in own:
            if _cards_and_ends(rules_for(game, 2)) == _cards_and_ends(rules):
                return game
    return SCORED if is_scored(rules) else GENERAL


def is_scored(rules: Rules) -> bool:
    """True if the worth of a losing hand matters. Of two seats, the loser is eliminated whatever it holds."""
    ending = rules.definition.ending
    return rules.definition.target > 0 or ending == "points" or (ending == "elimination" and rules.seats > 2)


def _cards_and_ends(rules: Rules) -> object:
    definition = rules.definition
    return rules.effects, definition.tender, definition.target > 0, definition.poker_hands


class SheddingWeights(NamedTuple):
    """A card's worth as a play.

    "Late" weights are divided by the size of the next rival's hand, and "short" ones by that of the mover's.
    """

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

    # These tell one game's cards from another's, so the weights for a single game can do without them.
    wild_short: float = 0.0
    wild_pick_up: float = 0.0
    wild_in_name: float = 0.0  # it only goes on anything, or only names a suit
    no_finish: float = 0.0  # for a card that may not be a last card
    no_finish_short: float = 0.0
    wild_no_finish: float = 0.0
    wild_no_finish_short: float = 0.0
    answer: float = 0.0  # for a pick-up card that could be kept to answer another
    pick_up_without_skip: float = 0.0  # whoever pays it may then play
    pick_up_followed: float = 0.0  # the turn comes straight back, and another card can follow
    pick_up_followed_short: float = 0.0
    extra_turn_used_short: float = 0.0
    draw_short: float = 0.0
    draw_and_play: float = 0.0  # where the card drawn may be played
    keep_drawn: float = 0.0

    # These are for rules that few games have.
    draw_until_fits: float = -12.0
    bluff: float = -12.0  # that is likely to be challenged
    swap: float = -3.0
    swap_card: float = 3.0  # for each card fewer in the hand that is taken
    swap_short: float = 20.0  # times the rise in one over the size of the hand
    swap_wild: float = -4.0  # for each wild that is given away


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
