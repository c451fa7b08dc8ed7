"""Poker hands against an outside evaluator, and against brute force where jokers and choice come in."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
import treys

from lastcard_gui.engine.cards import FRENCH, JOKER, JOKER_AS, Card
from lastcard_gui.engine.games.ultima import hands
from lastcard_gui.engine.games.ultima.poker import FIVE, LOW_TO_HIGH, best_hand

EVALUATOR = treys.Evaluator()
TREYS = {card: treys.Card.new(card.rank.replace("10", "T") + card.suit[0]) for card in FRENCH.cards}
# Short packs, in which the rare hands are common.
PACKS = [
    FRENCH.cards,
    [card for card in FRENCH.cards if card.rank in ("A", "K", "7")],
    [card for card in FRENCH.cards if card.suit == "hearts"],
    [card for card in FRENCH.cards if card.suit in ("hearts", "clubs") and card.rank in "A23456K"],
]


def outside(five):
    """Higher is better."""
    return -EVALUATOR.evaluate([TREYS[card] for card in five], [])


def brute_force(real, jokers):
    """The best five, trying every choice of cards and every card for each joker."""
    fives = (
        (*chosen, *meant)
        for used in range(jokers + 1)
        for chosen in combinations(real, 5 - used)
        for meant in combinations([card for card in FRENCH.cards if card not in chosen], used)
    )
    return max(fives, key=outside)


@pytest.mark.slow
def test_five_cards_rank_as_treys_ranks_them():
    rng = Random(1)
    fives = [rng.sample(pack, 5) for pack in PACKS for _ in range(3000)]
    pairs = sorted({(outside(five), best_hand(five).strength) for five in fives})
    ours = [strength for _theirs, strength in pairs]
    assert ours == sorted(set(ours))
    assert len({theirs for theirs, _ours in pairs}) == len(pairs)
    assert {LOW_TO_HIGH[strength[0]] for strength in ours} == set(LOW_TO_HIGH[1:-1])


@pytest.mark.slow
@pytest.mark.parametrize(("jokers", "sizes", "tries"), [(0, (6, 10), 150), (1, (4, 7), 50), (2, (3, 5), 15)])
def test_the_best_of_many_cards_and_jokers_is_what_brute_force_finds(jokers, sizes, tries):
    rng = Random(jokers)
    for pack in PACKS * tries:
        real = rng.sample(pack, rng.randint(*sizes))
        best = best_hand(real + [JOKER] * jokers)
        most_alike = max([card.rank for card in real].count(rank) for rank in FRENCH.ranks)
        assert (best.title == FIVE) == (most_alike + jokers >= 5)
        if best.title != FIVE:
            assert best.strength == best_hand(brute_force(real, jokers)).strength
        assert best_hand(best.cards) == best


def test_short_hands_and_five_of_a_kind_take_their_places():
    low_to_high = [
        "",
        "clubs-2",
        "clubs-K hearts-Q spades-9 clubs-4",
        "joker",
        "clubs-A hearts-2",
        "clubs-5 clubs-6 clubs-7 clubs-A",
        "clubs-2 hearts-2",
        "clubs-2 hearts-2 clubs-3",
        "joker joker",
        "clubs-2 hearts-2 clubs-3 hearts-3",
        "clubs-2 joker joker=hearts-9",
        "clubs-A clubs-K clubs-Q clubs-J clubs-10",
        "clubs-2 hearts-2 spades-2 joker joker",
        "clubs-3 hearts-3 spades-3 diamonds-3 joker",
    ]
    strengths = [best_hand(map(Card.parse, hand.split())).strength for hand in low_to_high]
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize("jokers", [1, 2])
def test_jokers_make_every_hand_that_some_choice_of_cards_makes(jokers):
    rng = Random(jokers)
    for pack in PACKS * (200 if jokers == 1 else 25):
        real = rng.sample(pack, rng.randint(1, 5 - jokers))
        choices = combinations_with_replacement(JOKER_AS.values(), jokers)
        assert set(hands.ways(real, jokers)) == {hands.hand_of((*real, *meant)) for meant in choices} - {None}


def test_no_playable_hand_is_overlooked():
    rng = Random(4)
    for pack in PACKS * 5:
        real = rng.sample(pack, 9)
        tried = [(frozenset(group), jokers) for group, jokers in hands.candidates([*real, JOKER, JOKER])]
        every = [
            (group, jokers)
            for jokers in range(3)
            for n in range(1, 6 - jokers)
            for group in combinations(real, n)
        ]
        assert len(set(tried)) == len(tried)
        assert {(frozenset(group), jokers) for group, jokers in every if hands.ways(group, jokers)} <= set(
            tried
        )
