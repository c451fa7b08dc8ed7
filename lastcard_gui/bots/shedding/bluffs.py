"""When to challenge, and when a bluff is safe. Only public facts and the mover's own hand are used."""

import math

from ...engine.cards import Card, without
from ...engine.play.shedding import WRONG_CHALLENGE_COST
from ...engine.state import Challengeable, State
from ..policy import MissingSuits

# How often a player who could follow suit plays such a card anyway, compared with one who could not.
_READINESS_TO_BLUFF = 0.12


def chance_of_bluff(state: State, play: Challengeable, missing_suits: MissingSuits) -> float:
    """The more cards its player kept, the less likely it is that none had the suit."""
    if play.suit is None:
        return 0
    unknown = min(play.kept, 1) if missing_suits[play.seat] == play.suit else play.kept
    # A power would go through the system's maths library, and a daily deal must not depend on that.
    lacks_suit = math.prod([1 - 1 / len(state.rules.pack.suits)] * unknown)
    bluffs = (1 - lacks_suit) * _READINESS_TO_BLUFF
    return bluffs / (bluffs + lacks_suit)


def is_worth_challenging(state: State, missing_suits: MissingSuits) -> bool:
    play = state.challengeable
    return play is not None and _challenge_pays(state, play, state.pending, missing_suits)


def is_risky_bluff(state: State, card: Card, missing_suits: MissingSuits) -> bool:
    """True if playing this card would be a bluff, and the next seat would do well to challenge it."""
    kept, suit = without(state.hands[state.mover], [card]), state.suit
    play, count = Challengeable(state.mover, suit, len(kept)), state.rules.effects[card].pick_up
    return any(each.suit == suit for each in kept) and _challenge_pays(state, play, count, missing_suits)


def _challenge_pays(state: State, play: Challengeable, count: int, missing_suits: MissingSuits) -> bool:
    """A right challenge saves the count and a turn, and gives the count to one of the rivals."""
    gain = count + 1 + count / (len(state.in_play()) - 1)
    chance = chance_of_bluff(state, play, missing_suits)
    return chance * gain > (1 - chance) * WRONG_CHALLENGE_COST
