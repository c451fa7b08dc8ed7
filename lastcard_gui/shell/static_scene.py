"""The base of the menus and dialogs, whose pictures stay the same from one frame to the next."""

from pygame import Surface

from ..engine.rules import Rules
from ..ui.cards.deck import Deck
from ..ui.render.paint import DrawItem
from ..ui.widgets.layout import Area
from .shell import Scene, Shell


class StaticScene(Scene):
    """Its `build` calls `set_backdrop` and then `add`. To show a change, call `shell.rebuild`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._draw_items: list[DrawItem] = []

    @property
    def window(self) -> Area:
        return Area.window(self.style)

    def set_backdrop(self, backdrop: Surface) -> None:
        self._draw_items = [(backdrop, (0, 0))]

    def add(self, *draw_items: DrawItem) -> None:
        self._draw_items += draw_items

    def deck(self, rules: Rules, height: float) -> Deck:
        """The cards of a game in the player's style, `height` design units tall."""
        return Deck(rules, self.style.px(height), self.settings.card_style)

    def leave(self) -> None:
        # Other scenes hold on to this one in order to come back to it, and its pictures are large.
        self._draw_items = []

    def draw_items(self) -> list[DrawItem]:
        return self._draw_items
