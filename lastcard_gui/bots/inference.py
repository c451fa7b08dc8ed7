"""Samples games that agree with what a seat has worked out about the other hands."""

from collections.abc import Sequence
from functools import partial
from random import Random

from ..engine.cards import Card, without
from ..engine.events import Event
from ..engine.state import State
from ..engine.view import View
from .knowledge import Knowledge, RuledOut, find_missing_suits
from .shedding.bluffs import chance_of_bluff

CHANCE_OF_FREE_DRAW = 0.08  # the share of samples that allow for a rival having drawn by choice
_MOST_TRIES = 20  # at dealing a rival the bluff, or the honest hand, that a sample is meant to have


class Inference:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        knowledge = Knowledge(view, events)
        self._view, self.raises = view, knowledge.raises
        self.missing_suits = find_missing_suits(view, events)

        # The cards of the other hands are numbered in seat order, with each hand's known cards first.
        self._unseen = view.unseen()
        self._placed: dict[int, Card] = {}
        self._constraints: list[tuple[int, RuledOut]] = []
        start = 0
        for seat, size in enumerate(view.sizes):
            if seat != view.seat:
                known, end = knowledge.known[seat], start + size
                self._unseen = without(self._unseen, known)
                self._placed.update(enumerate(known, start))
                sets = enumerate(knowledge.ruled_out[seat], start + len(known))
                self._constraints += [(at, ruled_out) for at, ruled_out in sets if ruled_out and at < end]
                start = end
        self._constraints.sort(key=lambda each: -len(each[1]))  # the tightest are met first

    def sample_game(self, rng: Random) -> State:
        """A game that looks the same from this seat."""
        state, play = self._deal(rng), self._view.challengeable
        if play and play.seat != self._view.seat:
            # Most hands hold the suit, but most players who hold it do not risk a challenge.
            is_bluff = rng.random() < chance_of_bluff(state, play, self.missing_suits)
            for _ in range(_MOST_TRIES):
                if any(card.suit == play.suit for card in state.hands[play.seat][: play.kept]) == is_bluff:
                    break
                state = self._deal(rng)
        return state

    def _deal(self, rng: Random) -> State:
        # Sorting by random keys that need no Python call is several times quicker than `rng.shuffle`.
        cards, placed = sorted(self._unseen, key=partial(next, iter(rng.random, 1.0))), dict(self._placed)
        if self._constraints and rng.random() > CHANCE_OF_FREE_DRAW:
            for at, ruled_out in self._constraints:
                # Taking the first that suits would leave those that do not at the top of the stock.
                suiting = [card for card in cards if card not in ruled_out] or cards
                placed[at] = suiting[int(rng.random() * len(suiting))]
                cards.remove(placed[at])
        for at in sorted(placed):
            cards.insert(at, placed[at])
        return self._view.sample_game(rng.getrandbits(32), cards)
