"""Finds the poker hands and melds that are worth considering, which are those that waste no joker.

The engine's full list of moves can run to thousands, which is too slow for playouts.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from ...engine.cards import FRENCH, JOKER, Card
from ...engine.definition import Effect
from ...engine.games.ultima import hands, legality, melds
from ...engine.games.ultima.ranks import STRAIGHTS, VALUE
from ...engine.moves import Move
from ...engine.state import State

_MOST_GROUPS = 4  # of one rank each, combined into two pairs and full houses


def plays(state: State) -> list[Move]:
    """Legal plays, and last the draw or pass."""
    singles, held = legality.single_plays(state), state.hands[state.mover]
    if state.draws or len(held) < 3:
        return singles
    fits, found = state.rules.fitting(state.pile[-1], state.named, False), []
    real = [card for card in held if card is not JOKER]
    for cards, jokers in _groups(real, fits, len(held) - len(real)):
        if len(cards) + jokers < len(held) and not fits.isdisjoint(cards):
            for hand, stand_ins in _ways(cards, jokers):
                if not state.pending or hands.answers(hand, state.pending):
                    left = [card.suit for card in real if card not in cards]
                    top = max(cards, key=lambda card: left.count(card.suit))
                    suit = max(FRENCH.suits, key=left.count) if hand.names_suit else None
                    found.append(
                        Move("play", (*(card for card in cards if card is not top), *stand_ins, top), suit)
                    )
    return found + singles


def table_moves(state: State) -> list[Move]:
    held = state.hands[state.mover]
    if len(held) < 2 or not legality.may_meld(state):
        return []
    real = frozenset(held) - {JOKER}
    found = [Move("meld", cards) for cards in _new_melds(real)]
    for index, meld in enumerate(state.melds):
        added: tuple[Card, ...] = ()
        while more := _neighbours((*meld.cards, *added)) & real:
            added += (min(more, key=FRENCH.order),)
        found += [Move("extend", added, number=index)] if added else []
    return [move for move in found if len(move.cards) < len(held)]


def _groups(real: list[Card], fits: frozenset[Card], jokers: int) -> Iterator[tuple[tuple[Card, ...], int]]:
    by_value: dict[int, list[Card]] = {}
    for card in sorted(real, key=fits.__contains__, reverse=True):
        by_value.setdefault(VALUE[card], []).append(card)
    alike = [cards for cards in by_value.values() if len(cards) > 1][:_MOST_GROUPS]
    for cards in alike:
        yield from ((tuple(cards[:size]), 0) for size in range(2, len(cards) + 1))
        if jokers and len(cards) == 2:
            yield tuple(cards), 1
    for one, other in combinations(alike, 2):
        yield from (((*one[:2], *other[:2]), count) for count in range(min(jokers, 1) + 1))
    yield from (((*one[:3], *other[:2]), 0) for one, other in permutations(alike, 2) if len(one) > 2)
    size = hands.LARGEST - min(jokers, 1)
    if len(real) >= size and len(real) + jokers > hands.LARGEST:
        suits = [card.suit for card in real]
        for suit in FRENCH.suits:
            if suits.count(suit) >= size:
                suited = sorted((card for card in real if card.suit == suit), key=fits.__contains__)[
                    -hands.LARGEST :
                ]
                yield tuple(suited), hands.LARGEST - len(suited)
        for straight in _straights(frozenset(by_value), size):
            yield tuple(by_value[number][0] for number in straight), hands.LARGEST - len(straight)


@lru_cache(maxsize=2048)
def _straights(values: frozenset[int], fewest: int) -> list[list[int]]:
    held = ([number for number in straight if number in values] for straight in STRAIGHTS)
    return [numbers for numbers in held if len(numbers) >= fewest]


@lru_cache(maxsize=2048)
def _ways(real: tuple[Card, ...], jokers: int) -> list[tuple[Effect, tuple[Card, ...]]]:
    return list(hands.ways(real, jokers).items())


def _new_melds(real: frozenset[Card]) -> Iterator[tuple[Card, ...]]:
    """Each meld is made as long as the cards allow."""
    used: set[frozenset[Card]] = set()
    for seed in sorted(
        (three for card in real for three in _THREES[card] if real.issuperset(three)), key=str
    ):
        cards: Sequence[Card] = seed
        while more := _neighbours(tuple(cards)) & real:
            cards = (*cards, min(more, key=FRENCH.order))
        if frozenset(cards) not in used:
            used.add(frozenset(cards))
            yield tuple(cards)


@lru_cache(maxsize=1024)
def _neighbours(meld: tuple[Card, ...]) -> frozenset[Card]:
    return frozenset(card for card in FRENCH.cards if melds.laid_out((*meld, card)))


_THREES = {card: [three for three in melds.SHORTEST if three[0] is card] for card in FRENCH.cards}
