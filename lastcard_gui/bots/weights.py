"""What `normal` cares about. The values for each game are in `tuned.py`; these are where tuning starts."""

from typing import NamedTuple


class Shedding(NamedTuple):
    """A card's worth as a play. "Late" weights are divided by the size of the next rival's hand."""

    wild: float = -5.0
    wild_late: float = 0.0
    pick_up: float = -1.5
    pick_up_late: float = 4.0
    pick_up_card: float = 0.0  # for each card that it costs
    pick_up_backed: float = 1.0  # by another of its rank
    block: float = -1.0
    skip: float = 0.0
    skip_late: float = 3.0
    rivals_draw: float = 0.0
    extra_turn_used: float = 4.0
    extra_turn_wasted: float = -2.0
    suit_kept: float = 0.3  # for each card of the suit to follow
    named_suit_kept: float = 1.0
    rank_kept: float = -0.5
    easy_to_follow: float = 0.0
    rival_lacks_suit: float = 2.0
    points: float = 0.3  # for every ten
    points_late: float = 1.0
    points_at_tender: float = 2.0
    stranded: float = -4.0  # with a card that may not go out
    draw: float = -8.0
    draw_late: float = -2.0
    take_pick_up: float = -4.0  # for each card


class Melding(NamedTuple):
    """The same for a game of melds and poker hands, and when to bet."""

    card: float = 1.0
    joker: float = -1.5
    pick_up: float = 0.25
    pick_up_late: float = 0.5
    extra_turn: float = 0.5
    skip: float = 0.2
    rivals_draw: float = 0.4
    rank_kept: float = -0.4
    suit_kept: float = 0.1
    high_card: float = 0.0
    showdown_spent: float = -0.1  # for each paired card played, and every ten chips in the pot
    meld: float = 0.3
    melded_card: float = 1.0
    gift: float = -0.4  # for each card added to a rival's meld
    melded_to_one: float = -0.5
    draw: float = -1.0
    bet_from: float = 0.6  # the chance of taking the pot
    raise_from: float = 0.8
    boldness: float = 1.0
    call_margin: float = 0.1
