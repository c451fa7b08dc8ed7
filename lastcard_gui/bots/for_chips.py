"""Players of a game with melds, poker hands and betting."""

from collections.abc import Sequence
from random import Random

from ..engine.cards import JOKER, Card
from ..engine.events import Event
from ..engine.games.ultima.hands import hand_of
from ..engine.games.ultima.poker import LOW_TO_HIGH, best_hand
from ..engine.moves import FOLD, Move
from ..engine.view import View

SAMPLES = 40
MELDS_WEIGHED = 40
JOKER_KEPT = 1.4  # in cards: a joker is a sure way out, and strong at the showdown
GIFT = 0.4  # for each card added to a rival's meld


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Sees only some of its chances, and bets on its own cards without a look at anyone else's."""
    moves = view.legal_moves()
    if view.phase == "betting":
        return _bet(view, moves, (LOW_TO_HIGH.index(best_hand(_showdown_cards(view)).title) + 1) / 6)
    noticed = [move for move in moves if len(move.cards) == 1] + rng.sample(moves, min(len(moves), 2))
    rng.shuffle(noticed)
    best = max(noticed, key=lambda move: len(move.cards))
    return best if best.cards else next(move for move in moves if not move.cards)


def normal(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Takes the table move and the play that shed most between them."""
    moves = view.legal_moves()
    if view.phase == "betting":
        return _bet(view, moves, _chance_of_the_pot(view, rng))
    plays: dict[frozenset[Card], list[Move]] = {}
    for move in moves:
        if move.kind == "play":
            plays.setdefault(frozenset(move.cards), []).append(move)
    ranked = sorted(
        ((_play_value(view, ways[0]), ways) for ways in plays.values()), key=lambda each: -each[0]
    )

    def best_play_after(meld: Sequence[Card]) -> float:
        used, jokers = {card.held for card in meld} - {JOKER}, view.hand.count(JOKER) - _jokers(meld)
        for value, (play, *_others) in ranked:
            leaves_one = not meld or len(meld) + len(play.cards) < len(view.hand)
            if leaves_one and used.isdisjoint(play.cards) and _jokers(play.cards) <= jokers:
                return value
        return -1

    table_moves = sorted(
        (move for move in moves if move.kind in ("meld", "extend")), key=lambda m: -_shed(view, m)
    )
    totals = [(_shed(view, move) + best_play_after(move.cards), move) for move in table_moves[:MELDS_WEIGHED]]
    if totals and (best := max(totals, key=lambda each: each[0]))[0] > best_play_after(()):
        return best[1]
    if not ranked:
        return next(move for move in moves if not move.cards)
    left = [card.suit for card in view.hand if card not in ranked[0][1][0].cards]
    return max(ranked[0][1], key=lambda move: left.count(move.suit or move.cards[-1].suit))


def _jokers(cards: Sequence[Card]) -> int:
    return sum(card.held is JOKER for card in cards)


def _shed(view: View, move: Move) -> float:
    is_gift = move.number is not None and view.melds[move.number].owner != view.seat
    return len(move.cards) * (1 - GIFT * is_gift) - JOKER_KEPT * _jokers(move.cards)


def _play_value(view: View, play: Move) -> float:
    value = _shed(view, play)
    if hand := hand_of(play.cards):
        value += (hand.pick_up + hand.rivals_draw + hand.skip) / 4 + hand.again
        if hand.passes_hands:
            giver = view.imagine(0).others(view.seat)[-1]
            value = len(view.hand) - view.sizes[giver]
    return value


def _showdown_cards(view: View) -> list[Card]:
    """A last card will have been played by then."""
    assert view.stakes
    return [*(view.hand if len(view.hand) > 1 else ()), *view.stakes.melded_by(view.seat)]


def _chance_of_the_pot(view: View, rng: Random) -> float:
    """How often its hand beats the rivals' melds with unseen cards dealt to them."""
    assert view.stakes
    own, unseen, wins = best_hand(_showdown_cards(view)).strength, view.unseen(), 0
    rivals = [seat for seat in view.stakes.contenders if seat != view.seat]
    for _ in range(SAMPLES):
        hands = ([*rng.sample(unseen, view.sizes[seat]), *view.stakes.melded_by(seat)] for seat in rivals)
        wins += all(own >= best_hand(hand).strength for hand in hands)
    return wins / SAMPLES


def _bet(view: View, moves: list[Move], chance: float) -> Move:
    assert view.stakes and view.stakes.betting
    owed = view.stakes.betting.to_call(view.seat)
    if owed and chance < owed / (view.stakes.pot + owed):
        return FOLD
    wanted = round((chance - (0.75 if owed else 0.55)) * 10)
    return max(
        (move for move in moves if (move.number or 0) <= max(wanted, 0)), key=lambda move: move.number or 0
    )
