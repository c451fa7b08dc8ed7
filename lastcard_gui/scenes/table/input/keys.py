"""Play by keyboard or gamepad: a cursor in the hand, and an action for all that a mouse does with cards."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from ....engine.cards import Card
from ....engine.moves import CHALLENGE, PLAY
from ....text.local import _
from ....ui.cards.sprites import CardSprite
from ....ui.input.actions import Action, Handlers, fill_in_keys
from ....ui.input.pad import last_used
from ....ui.widgets.controls import Callback
from ..animation.table_cards import TableCards
from .move_builder import MoveBuilder


class Keys:
    def __init__(
        self,
        table_cards: TableCards,
        builder: MoveBuilder,
        extra_actions: Callable[[Sequence[CardSprite]], Handlers],
    ) -> None:
        self._table_cards, self._builder = table_cards, builder
        self._extra_actions = extra_actions
        self._sprite: CardSprite | None = None
        self._index = 0
        self._suggested: set[Card] = set()
        self.has_moved = False  # the last key moved the cursor, so its card's tip may show

    @property
    def cursor(self) -> CardSprite | None:
        """The card at the cursor. When that card leaves the hand, the cursor passes to its neighbour."""
        hand = self._table_cards.hand
        if not (hand and self._table_cards.hand_is_visible):
            return None
        self._index = hand.index(self._sprite) if self._sprite in hand else min(self._index, len(hand) - 1)
        self._sprite = hand[self._index]
        return self._sprite

    def point_to(self, cards: Collection[Card]) -> None:
        """Move the cursor to the first of these cards, unless they are the same as last time."""
        if {*cards} != self._suggested:
            self._suggested = {*cards}
            self._sprite = next((each for each in self._table_cards.hand if each.card in cards), self._sprite)

    def actions(self) -> Handlers:
        builder = self._builder
        draw = partial(self._act, lambda: builder.make(builder.draw_or_pass))
        actions = {Action.DRAW: draw} if last_used.pad else {Action.DRAW: draw, Action.DOWN: draw}
        if builder.view.rules.has_challenges:
            actions[Action.CHALLENGE] = partial(self._act, partial(builder.make, CHALLENGE))
        if builder.view.rules.definition.jump_in:
            actions[Action.JUMP_IN] = partial(self._act, builder.jump_in)
        if (cursor := self.cursor) is None:
            # A player with no cards must draw when the pick-up that they went out on comes back.
            return actions if self._table_cards.hand_is_visible else {}
        confirm = partial(self._act, partial(builder.confirm, cursor))
        actions |= {
            Action.LEFT: partial(self._move_to, self._index - 1),
            Action.RIGHT: partial(self._move_to, self._index + 1),
            Action.MOVE_CARD_LEFT: partial(self._move_card, cursor, -1),
            Action.MOVE_CARD_RIGHT: partial(self._move_card, cursor, 1),
            Action.CONFIRM: confirm,
        }
        if last_used.pad:  # a thumb slips up or down too easily for those to make a move
            actions[Action.UP] = partial(self._act, partial(self._select, cursor))
            actions[Action.DOWN] = partial(self._act, partial(self._deselect, cursor))
        else:
            actions |= {
                Action.FIRST: partial(self._move_to, 0),
                Action.LAST: partial(self._move_to, -1),
                Action.SELECT: partial(self._act, partial(builder.click_card, cursor)),
                Action.UP: confirm,
            }
        for action, callback in self._extra_actions(
            builder.selected or builder.with_suggested(cursor)
        ).items():
            actions[action] = partial(self._act, callback)
        return actions

    def _select(self, sprite: CardSprite) -> None:
        builder = self._builder
        if not builder.may_move or sprite in builder.selected:
            return
        if sprite.card in builder.available_actions.joinable:
            builder.click_card(sprite)
        elif builder.moves_for([sprite], PLAY):
            builder.remark(fill_in_keys(_("Press {confirm} to play this card")))

    def _deselect(self, sprite: CardSprite) -> None:
        if sprite in self._builder.selected:
            self._builder.click_card(sprite)

    def _move_to(self, index: int) -> None:
        hand = self._table_cards.hand
        self._sprite = hand[index % len(hand)]
        self.has_moved = True

    def _move_card(self, sprite: CardSprite, step: int) -> None:
        self._table_cards.rearrange([sprite], (self._index + step) % len(self._table_cards.hand))
        self.has_moved = True

    def _act(self, callback: Callback) -> None:
        self.has_moved = False
        callback()
