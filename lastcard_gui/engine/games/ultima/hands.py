"""The eight poker hands that can be played to the pile, and what each does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product

from ...cards import FRENCH, JOKER, JOKER_AS, Card
from ...definition import Effect
from ...words import N_
from .ranks import CARD, HIGH_TO_LOW, STRAIGHTS, VALUE, value

PAIR = Effect(N_("Pair"), skip=1)
THREE = Effect(N_("Three of a kind"), pick_up=2)
TWO_PAIR = Effect(N_("Two pair"), reverse=True)
FOUR = Effect(N_("Four of a kind"), hands="rotate")
STRAIGHT = Effect(N_("Straight"), names_suit=True)
FLUSH = Effect(N_("Flush"), rivals_draw=1)
FULL_HOUSE = Effect(N_("Full house"), pick_up=4)
STRAIGHT_FLUSH = Effect(N_("Straight flush"), names_suit=True, rivals_draw=1, again=True)

EXAMPLES = {
    PAIR: "clubs-9 hearts-9",
    THREE: "clubs-7 diamonds-7 spades-7",
    TWO_PAIR: "clubs-4 hearts-4 spades-J diamonds-J",
    FOUR: "clubs-6 diamonds-6 spades-6 hearts-6",
    STRAIGHT: "clubs-5 hearts-6 spades-7 diamonds-8 clubs-9",
    FLUSH: "hearts-2 hearts-5 hearts-9 hearts-J hearts-K",
    FULL_HOUSE: "clubs-8 diamonds-8 spades-8 hearts-Q spades-Q",
    STRAIGHT_FLUSH: "spades-3 spades-4 spades-5 spades-6 spades-7",
}
LARGEST = 5

_OF_A_KIND: dict[tuple[int, ...], Effect] = {
    (2,): PAIR,
    (3,): THREE,
    (4,): FOUR,
    (2, 2): TWO_PAIR,
    (3, 2): FULL_HOUSE,
}
_STRAIGHT_SETS = frozenset(map(frozenset, STRAIGHTS))


@lru_cache(maxsize=1024)
def hand_of(cards: tuple[Card, ...]) -> Effect | None:
    """The poker hand that uses all of these cards, or None if they make none."""
    if len(cards) < 2 or len({card.meant for card in cards}) < len(cards):
        return None
    values = Counter(map(value, cards))
    if len(values) < LARGEST or len(cards) > LARGEST:
        return _OF_A_KIND.get(tuple(sorted(values.values(), reverse=True)))
    suited = len({card.suit for card in cards}) == 1
    if frozenset(values) in _STRAIGHT_SETS:
        return STRAIGHT_FLUSH if suited else STRAIGHT
    return FLUSH if suited else None


def answers(hand: Effect, pending: int) -> bool:
    return hand is FULL_HOUSE or (hand is THREE and pending < FULL_HOUSE.pick_up)


def ways(real: Sequence[Card], jokers: int) -> dict[Effect, tuple[Card, ...]]:
    """Each hand that these cards and some jokers can make, with one choice of what the jokers stand for."""
    found: dict[Effect, tuple[Card, ...]] = {}
    for meant in _worth_trying(real, jokers) if jokers else [()]:
        stand_ins = tuple(JOKER_AS[card] for card in meant)
        if len(meant) == jokers and (hand := hand_of((*real, *stand_ins))):
            found.setdefault(hand, stand_ins)
    return found


def _worth_trying(real: Sequence[Card], jokers: int) -> Iterator[Sequence[Card]]:
    size, held = len(real) + jokers, Counter(VALUE[card] for card in real)
    absent = [number for number in HIGH_TO_LOW if number not in held]
    for groups in _OF_A_KIND:
        if sum(groups) == size and len(held) <= len(groups):
            for numbers in permutations([*held, *absent][: len(groups)]):
                yield [
                    card
                    for number, count in zip(numbers, groups, strict=True)
                    for card in _spare(number, real)[: max(0, count - held[number])]
                ]
    if size == LARGEST and len(held) == len(real):
        suit = real[0].suit
        other = next(each for each in FRENCH.suits if each != suit)
        if straight := next((numbers for numbers in STRAIGHTS if held.keys() <= set(numbers)), None):
            yield from (
                [CARD[each, number] for number in straight if number not in held] for each in (suit, other)
            )
        if all(card.suit == suit for card in real):
            # At most two of any three spare values can be the ends of one straight.
            yield from ([CARD[suit, number] for number in absent[skip:][:jokers]] for skip in range(3))


def _spare(number: int, real: Sequence[Card]) -> list[Card]:
    return [card for suit in FRENCH.suits if (card := CARD[suit, number]) not in real]


def candidates(hand: Sequence[Card]) -> Iterator[tuple[tuple[Card, ...], int]]:
    """Choices from a held hand, each as its real cards and a number of jokers.

    Every choice that makes a poker hand is listed once. So are some that make none, which callers drop.
    """
    real = sorted((card for card in hand if card is not JOKER), key=FRENCH.order)
    by_value = {number: [card for card in real if VALUE[card] == number] for number in HIGH_TO_LOW}
    values = [number for number in HIGH_TO_LOW if by_value[number]]
    alike = [by_value[one] + by_value[other] for one, other in combinations(values, 2)] or [real]
    suited = [[card for card in real if card.suit == suit] for suit in FRENCH.suits]
    for jokers in range(hand.count(JOKER) + 1):
        most = LARGEST - jokers
        groups = [each for pool in alike for size in range(1, most + 1) for each in combinations(pool, size)]
        groups += [each for pool in suited for each in combinations(pool, most)]
        for straight in STRAIGHTS:
            for numbers in combinations(straight, most):
                groups += product(*(by_value[number] for number in numbers))
        for group in {frozenset(group): group for group in groups}.values():
            if len(group) + jokers > 1:
                yield group, jokers
