"""Games as buttons, each with a few of its cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from ...engine.cards import Card
from ...engine.games import rules_for
from ...engine.variant import Variant
from ...shell.static_scene import StaticScene
from ...text.local import _, local_language
from ...text.names import game_title, shortened
from ...ui.cards.deck import Deck
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Label
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page

_GAP = 10
_LARGE_COLUMNS = 5
_NARROW = 180  # a tile that is no wider has smaller letters
_SMALL_WIDTH, _SMALL_HEIGHT = 250, 62


class Tiles:
    """The tiles of one page: large for the shipped games, and small for own games, which may be many."""

    def __init__(
        self,
        scene: StaticScene,
        page: Page,
        is_chosen: Callable[[Variant], bool],
        choose: Callable[[Variant], None],
    ) -> None:
        self._scene = scene
        self._page = page
        self._is_chosen = is_chosen
        self._choose = choose
        self.chosen_button: Button | None = None
        self._pairs: dict[str, Surface] = {}  # by showcase, since a family's games often look alike

    def add_large(self, games: Sequence[Variant], height: float = 148) -> None:
        for tile, game in zip(self._page.grid(len(games), _LARGE_COLUMNS, height, _GAP), games, strict=True):
            cards, name = tile.pad(x=8, top=6, bottom=10).rows(FILL, 28)
            deck = deck_of(self._scene, game, min(cards.height / 1.3, cards.width / 1.85))
            fan = deck.fan(showcase(game), step=0.3)
            title = game_title(local_language(), game)
            kind = Type.STRONG if tile.width > _NARROW else Type.LABEL
            self._add(tile, game, tile.collage([cards.place(fan), name.text(title, kind)]))

    def add_small(self, games: Sequence[Variant], heading: str = "") -> None:
        page = self._page
        page.heading(heading or _("Your own games"))
        page.skip(4)
        columns = int(page.width // _SMALL_WIDTH)
        for tile, game in zip(
            page.grid(len(games), columns, _SMALL_HEIGHT, _GAP) if games else [], games, strict=True
        ):
            cards, name = tile.pad(left=12, right=10, y=4).columns(52, FILL, gap=10)
            if game.showcase not in self._pairs:
                self._pairs[game.showcase] = pair_of_cards(self._scene, game, cards.box(height=42))
            title = name.paragraph(shortened(game.title, 32), Type.LABEL, align="midleft")
            self._add(tile, game, tile.collage([cards.place(self._pairs[game.showcase]), title]))

    def _add(self, tile: Area, game: Variant, picture: Surface) -> None:
        label, is_chosen = (
            Label(game_title(local_language(), game), picture=picture),
            partial(self._is_chosen, game),
        )
        button = self._page.button(tile, label, partial(self._choose, game), "tile", chosen=is_chosen)
        if is_chosen():
            self.chosen_button = button


def showcase(game: Variant) -> list[Card]:
    return [Card.parse(name) for name in game.showcase.split()]


def deck_of(scene: StaticScene, game: Variant, height: float) -> Deck:
    return scene.deck(rules_for(game, game.seats[0]), height)


def pair_of_cards(scene: StaticScene, game: Variant, area: Area) -> Surface:
    """Two small cards that stand for a game in a list."""
    return deck_of(scene, game, 120).row(showcase(game)[:2], area.pixel_height, area.pixel_width)
