"""Why a button that makes a move is greyed out. Each method returns "" if the move can be made."""

from collections.abc import Callable

from ....engine.moves import Move
from ....engine.refusals import Reason, Refusal
from ....host.messages import Update
from ....text.local import _, local_language
from ....text.prompts import refusal_words
from .move_builder import MoveBuilder, faces


class Reasons:
    def __init__(self, builder: MoveBuilder) -> None:
        self._builder = builder
        # Buttons ask in every frame, so what has been worked out is kept until the next update.
        self._update: Update | None = None
        self._known: dict[object, str] = {}

    def against_moving(self) -> str:
        builder, view = self._builder, self._builder.view
        if builder.may_move:
            return ""
        if view.outcome or builder.update.result:
            return _("The game is over.")
        if view.seat in view.left_seats:
            return _("You have no more turns in this game.")
        if builder.sent or (view.to_move and builder.update.held):
            return _("You have made your move.")
        if builder.is_replaced:
            return _("Take your seat back first.")
        return _("Wait a moment.") if view.to_move else _("Wait for your turn.")

    def against(self, move: Move) -> str:
        """For a move that takes no cards from the hand."""
        builder = self._builder
        if not builder.may_move or move in builder.available_actions.others:
            return self.against_moving()
        return self._worded(move, lambda: builder.view.why_illegal(move))

    def against_selection(self, *targets: Move) -> str:
        """The reason that is given is for the first of the targets."""
        builder, selected = self._builder, self._builder.selected
        if not selected or builder.moves_for(selected, *targets):
            return ""
        key = (faces(selected), targets)
        return self.against_moving() or self._worded(key, lambda: builder.why_illegal(selected, targets[0]))

    def _worded(self, key: object, refusal: Callable[[], Refusal | None]) -> str:
        builder = self._builder
        if builder.update is not self._update:
            self._update, self._known = builder.update, {}
        if key not in self._known:
            why = refusal() or Refusal(Reason.NOT_NOW)
            self._known[key] = refusal_words(local_language(), why, builder.view) + "."
        return self._known[key]
