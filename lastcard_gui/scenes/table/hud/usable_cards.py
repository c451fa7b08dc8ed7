"""Which cards of the hand have a use in this turn, alone or together with those that are selected."""

from collections import Counter
from collections.abc import Sequence

from ....engine.cards import Card
from ....engine.moves import AvailableActions
from ....engine.view import View

# More cards than this make too many groups to list within a frame, and nearly all of them belong to one.
MOST_CARDS_TO_GROUP = 14


class UsableCards:
    def __init__(self, view: View, available: AvailableActions) -> None:
        self.view = view
        self._groups: set[tuple[Card, ...]] | None = None
        self._known: dict[tuple[Card, ...], frozenset[Card]] = {}  # read in every frame
        self._perhaps_usable = available.playable | available.joinable
        if len(available.joinable) <= MOST_CARDS_TO_GROUP:
            self._groups = {
                tuple(sorted((card.held for card in move.cards), key=id)) for move in view.legal_moves()
            }

    def along_with(self, selected: Sequence[Card]) -> frozenset[Card]:
        """The cards that could join `selected` in some legal move, such as a play or a meld."""
        if self._groups is None:
            return self._perhaps_usable
        if (key := tuple(selected)) not in self._known:
            chosen = Counter(selected)
            groups = (Counter(group) for group in self._groups if all(card in group for card in chosen))
            self._known[key] = frozenset(
                card for group in groups if group >= chosen for card in group - chosen
            )
        return self._known[key]
