"""Who is likely to win a hand of a shedding game, at a glance. It looks at every hand, so it is only ever
shown deals that a computer has imagined."""

import math
from operator import mul

from ..engine import referee
from ..engine.cards import JOKER, Card
from ..engine.game import Game
from ..engine.rules import Rules
from .shedding import tender_nearness, tens_of_points

_MARKS = ("cards", "wilds", "stuck", "pick_ups", "delays", "points", "suits", "hand", "turn", "can_play")
# Each counts three ways: as it is, divided by the size of the hand, and as a tender nears.
MARKS = tuple(mark + way for way in ("", "_short", "_at_tender") for mark in _MARKS)


def is_quiet(game: Game) -> bool:
    """A glance would misjudge a pick-up that is pending, a turn half taken, or a last card about to fall."""
    return not (game.pending or game.draws) and len(game.hands[game.mover]) > 1


class Odds:
    def __init__(self, rules: Rules, weights: dict[str, float]) -> None:
        self._weights = [weights.get(mark, 0.0) for mark in MARKS]
        self._counts = {card: _counts(card, rules) for card in rules.definition.cards}

    def chance(self, game: Game, seat: int) -> float:
        strengths = [sum(map(mul, self._weights, marks)) for marks in self.marks(game)]
        best = max(strengths)
        return math.exp(strengths[seat] - best) / sum([math.exp(each - best) for each in strengths])

    def marks(self, game: Game) -> list[list[float]]:
        """Each seat's, in the order of MARKS."""
        nearness, seats = tender_nearness(game), []
        for seat, hand in enumerate(game.hands):
            marks: list[float] = [*map(sum, zip(*map(self._counts.__getitem__, hand), strict=True))]
            to_move = seat == game.mover
            can_play = to_move and not referee.fitting(game).isdisjoint(hand)
            marks += (len({card.suit for card in hand} - {None}), 1, to_move, can_play)
            size = len(hand)
            seats.append(marks + [mark / size for mark in marks] + [mark * nearness for mark in marks])
        return seats


def _counts(card: Card, rules: Rules) -> tuple[float, ...]:
    effect = rules.effects[card]
    stuck = effect.finish == "never"
    wild = (effect.wild or card is JOKER) and not stuck
    delays = effect.again or effect.skip > 0 or (effect.reverse and rules.seats == 2)
    return 1, wild, stuck, effect.pick_up > 0, delays, tens_of_points(card, rules)
