"""The hooks by which one game adds cards and animations to the table. The default hooks do nothing."""

from collections.abc import Callable

from pygame import Rect

from ....engine.cards import Card
from ....engine.events import Dealt
from ....engine.moves import Move
from ....engine.view import View
from ....host.messages import TableEvent
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Pose, Steps


class ExtraCards:
    """Cards that lie somewhere other than the hands, the pile and the stock."""

    def places(self) -> dict[CardSprite, Pose]:
        """Where each card belongs, from the bottom card up. The table moves and draws them."""
        return {}

    def drop_targets(self) -> dict[Move, Rect]:
        """Where cards may be dropped besides the pile, each under its move with the cards left out."""
        return {}

    def clear(self) -> None:
        """Called when the table has taken back every card for a new deal."""

    def jump_to(self, view: View, sprite_for: Callable[[Card], CardSprite]) -> None:
        """Replace the cards with those of a view, using `sprite_for` to get each sprite."""


class ExtraAnimations:
    def before_deal(self, deal: Dealt) -> Steps:
        """Runs once the table is clear, before the first card is dealt."""
        yield from ()

    def after_event(self, event: TableEvent) -> Steps:
        """Runs for every event, after whatever the general table shows for it."""
        yield from ()

    def sync_with(self, view: View) -> None:
        """Called when the events up to this view have all been shown, or have been jumped over."""

    def seat_notes(self, view: View) -> dict[int, str]:
        """Words to leave above the name plates, by seat."""
        return {}
