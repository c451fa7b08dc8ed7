"""The French pack as poker sees it."""

from ...cards import FRENCH, Card

ACE = 14
VALUE = {card: FRENCH.ranks.index(card.rank) + 1 if card.rank != "A" else ACE for card in FRENCH.cards}
CARD = {(card.suit, value): card for card, value in VALUE.items()}
HIGH_TO_LOW = range(ACE, 1, -1)


def value(card: Card) -> int:
    return VALUE[card.meant]


def sequence(low: int, length: int) -> tuple[int, ...]:
    """Consecutive values. Counting from 1 starts with a low Ace."""
    return tuple(ACE if number == 1 else number for number in range(low, low + length))


STRAIGHTS = tuple(sequence(low, 5) for low in range(10, 0, -1))  # the best first
