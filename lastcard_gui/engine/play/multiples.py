"""Plays of several cards of one rank. Nothing here changes the state."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product

from msgspec.structs import replace

from ..cards import JOKER, Card, without
from ..moves import Move
from ..refusals import Reason, Refusal
from ..state import State

Grouping = Callable[[list[Card]], list[list[Card]]]  # gives some or all of what `every_group` does
Judge = Callable[[tuple[Card, ...]], Refusal | None]


def why_illegal(state: State, cards: tuple[Card, ...]) -> Refusal | None:
    rules, definition = state.rules, state.rules.definition
    if definition.multiples == "never":
        return Refusal(Reason.ONE_AT_A_TIME)
    for card in cards:
        if card.held is JOKER or rules.effect(card, state.pending > 0).singly:
            return Refusal(Reason.PLAYED_SINGLY, card.held)
    if any(card.rank != cards[0].rank for card in cards):
        return Refusal(Reason.MIXED_RANKS)
    # Cards of one rank can have different effects, and pick-up cards go only with each other.
    if len({bool(rules.effect(card, state.pending > 0).pick_up) for card in cards}) > 1:
        return Refusal(Reason.PLAYED_SINGLY, cards[0])
    if len(cards) < len(state.hands[state.mover]):
        return Refusal(Reason.SEVERAL_ONLY_TO_FINISH) if definition.multiples == "finish" else None
    return (
        Refusal(Reason.SEVERAL_NEED_CALL) if definition.call_fine and not state.called[state.mover] else None
    )


def with_calls(state: State, silent: list[Move]) -> list[Move]:
    """These plays, each followed by itself with the call wherever that could matter."""
    # The call can matter only if the play leaves cards of one rank.
    if not state.rules.definition.call_fine or len({card.rank for card in state.hands[state.mover]}) > 2:
        return silent
    moves = []
    for move in silent:
        moves.append(move)
        if _call_matters(state, move.cards):
            moves.append(replace(move, last=True))
    return moves


def plays(state: State, fits: frozenset[Card], groups: Grouping, judge: Judge) -> Iterator[Move]:
    """Each legal play of several cards, once for each card that could end on top.

    A big hand can have thousands, so the cards that may go together are found first, and only a play that
    empties the hand is given to `judge`.
    """
    rules, hand = state.rules, state.hands[state.mover]
    if state.draws and rules.only_drawn_card:
        return
    kinds: dict[tuple[str, bool], list[Card]] = {}
    for card in hand:
        if not (effect := rules.effect(card, state.pending > 0)).singly:
            kinds.setdefault((card.rank, effect.pick_up > 0), []).append(card)
    for rank in dict.fromkeys(card.rank for card in hand if card in fits):
        for alike in (kinds.get((rank, is_pick_up), []) for is_pick_up in (False, True)):
            if len(alike) < (len(hand) if rules.definition.multiples == "finish" else 2):
                continue
            for group in groups(sorted(alike, key=rules.pack.order)):
                fitting_first = sorted(group, key=lambda card: card not in fits)
                for top in dict.fromkeys(group):
                    cards = (*without(fitting_first, [top]), top)
                    may_keep_some = len(cards) < len(hand) and rules.definition.multiples == "always"
                    if cards[0] in fits and (may_keep_some or not judge(cards)):
                        yield Move("play", cards)


def every_group(cards: list[Card]) -> list[list[Card]]:
    """Each different choice of two or more of these cards: smallest first, and then in the cards' order."""
    copies = Counter(cards)
    choices = sorted(product(*(range(count, -1, -1) for count in copies.values())), key=sum)
    return [
        [card for card, count in zip(copies, counts, strict=True) for _ in range(count)]
        for counts in choices
        if sum(counts) > 1
    ]


def _call_matters(state: State, cards: tuple[Card, ...]) -> bool:
    """True if this play leaves one card, or several that could go out together."""
    effects, left = state.rules.effects, without(state.hands[state.mover], cards)
    if effects[cards[-1]].moves_hands:
        return False
    if len(left) < 2:
        return len(left) == 1
    return all(
        card.rank == left[0].rank and not effects[card].singly and effects[card].finish != "never"
        for card in left
    )
