"""The hooks by which one game adds to the general table. The default hooks do nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from pygame import Surface

from ...shell.shell import Scene, Shell
from ...ui.cards.sprites import CardSprite
from ...ui.input.actions import Action, Handlers
from ...ui.render.paint import DrawItem
from .animation.animator import EventAnimator
from .animation.table_cards import TableCards
from .hud.toolbar import Tool
from .input.move_builder import MoveBuilder
from .layout import TableLayout


class Panel(Protocol):
    def close(self) -> None: ...


class Layers(NamedTuple):
    """Things to draw, by their depth on the table."""

    under_cards: Sequence[DrawItem] = ()
    labels: Sequence[DrawItem] = ()
    controls: Sequence[DrawItem] = ()


class Extras:
    """A game's own controls and pictures.

    A subclass's constructor may also set two hooks in the parts that it is given:
    `table_cards.extra_cards` and `animator.extra_animations`.
    """

    layout_class: type[TableLayout] = TableLayout

    def __init__(
        self, shell: Shell, table_cards: TableCards, animator: EventAnimator, builder: MoveBuilder
    ) -> None:
        pass

    def tools(self, open_page: Callable[[Scene], None]) -> dict[Action, Tool]:
        """Icons to add to the toolbar. `open_page` shows a page over the table."""
        return {}

    def add_buttons(self) -> None:
        """Called whenever the table's own move buttons are made."""

    def card_actions(self, cards: Sequence[CardSprite]) -> Handlers:
        """Further key actions for the cards that are selected or at the cursor."""
        return {}

    @property
    def uses_panel(self) -> bool:
        """True during a phase in which moves are made in the game's own panel, and not with cards."""
        return False

    def open_panel(self) -> Panel:
        """Called when a person's turn begins in such a phase. The panel covers the guide line."""
        raise NotImplementedError

    def score_icon(self) -> Surface | None:
        """The picture beside a score on a name plate, if scores are not counted in points."""
        return None

    def layers(self) -> Layers:
        return Layers()
