"""The base of the full screens: one large panel, with a title and tabs above it and buttons below."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from operator import eq
from typing import TypeVar

from ..engine.variant import Variant
from ..shell.shell import Scene, Shell
from ..shell.static_scene import StaticScene
from ..text.local import _, local_language
from ..text.names import game_title
from ..ui.cards.deck import preloaded_deck
from ..ui.render import felt
from ..ui.render.style import Type
from ..ui.widgets.controls import Button, Callback, Label
from ..ui.widgets.layout import FILL, Area
from .games.chooser import GameChooser
from .games.tiles import pair_of_cards

T = TypeVar("T")

ROWS_PER_PAGE = 7


class FramedScene(StaticScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell)
        self.back = back
        self.page_number = 0  # of the scene's list, if it has one

    def frame(
        self,
        title: str,
        tabs: Mapping[T, str] = {},
        open_tab: T | None = None,
        choose_tab: Callable[[T], None] = lambda tab: None,
        free_width: float = 0,  # at the right of the header, for the scene's own buttons
    ) -> Area:
        """Start `build` with this. It draws the panel, title and tabs, and returns the panel's inside."""
        preloaded_deck.cache_clear()  # frees the cards of the last table
        self.title = title
        self.set_backdrop(felt.backdrop(self.style.size, self.style.theme, bare=True))
        self.add(*self.style.panel(self._panel.rect))

        tab_width = min(230, 960 // max(len(tabs), 1)) - 8
        heading, *tab_areas = self.header.pad(right=free_width).columns(FILL, *[tab_width] * len(tabs), gap=8)
        self.add(heading.pad(x=8).text(title, Type.TITLE, align="midleft"))
        for area, (tab, words) in zip(tab_areas, tabs.items(), strict=True):
            button = self.form.button(
                area, words, partial(choose_tab, tab), chosen=partial(eq, tab, open_tab)
            )
            self.form.tabs.append(button)
            if tab == open_tab:
                self.form.focus_on(button)
        return self._panel.pad(x=20, y=12)

    def escape(self) -> None:
        self.shell.go(self.back)

    def on_games_changed(self) -> None:
        self.shell.rebuild()

    def notice_area(self) -> Area:
        return self._panel.moved(y=6)  # across the panel's lower edge, clear of the tabs and the footer

    @property
    def _panel(self) -> Area:
        return self.window.box(1200, 620).moved(y=4)

    @property
    def header(self) -> Area:
        return self._panel.above(46, gap=21)

    # Under the panel

    @property
    def footer(self) -> Area:
        return self._panel.below(50, gap=18)

    @property
    def footer_middle(self) -> Area:
        """The part of the footer between the back button and the main button."""
        return self.footer.pad(left=192, right=300)

    def add_back_button(self) -> None:
        self.form.button(self.footer.box(168, align="midleft"), Label(_("Back"), "left"), self.escape)

    def add_main_button(self, label: Label | str, action: Callback, width: float = 280) -> Button:
        return self.form.button(self.footer.box(width, align="midright"), label, action, "primary")

    # Inside the panel

    def add_message(self, area: Area, words: str) -> None:
        """Explain why an area is empty."""
        self.add(area.box(width=620).paragraph(words, Type.BODY, self.style.theme.quiet_text))

    def add_game_choice(self, area: Area, chosen: str, choose: Callable[[str], None]) -> Area:
        """Name the chosen game along the top of an area, with a button to change it. Returns the rest."""
        game = self.settings.find_game(chosen) or self.settings.variant
        return self._add_game_strip(
            area, game, lambda: GameChooser(self.shell, game.id, lambda new: choose(new.id))
        )

    def add_game_filter(
        self, area: Area, chosen: Variant | None, choose: Callable[[Variant | None], None]
    ) -> Area:
        """Like `add_game_choice`, but it also offers deleted games, and all games, which chooses None."""

        def chooser() -> GameChooser:
            deleted = self.shell.data.deleted_games()
            return GameChooser(
                self.shell, chosen.id if chosen else None, choose, partial(choose, None), deleted
            )

        return self._add_game_strip(area, chosen, chooser)

    def _add_game_strip(self, area: Area, game: Variant | None, chooser: Callable[[], GameChooser]) -> Area:
        strip, rest = area.pad(top=4).rows(44, FILL, gap=6)
        picture, name, button = strip.pad(x=8).columns(56, FILL, 250, gap=10)
        icon = (
            pair_of_cards(self, game, picture)
            if game
            else self.style.icon("grid", 32, self.style.theme.accent)
        )
        title = game_title(local_language(), game) if game else _("All games")
        self.add(picture.place(icon), name.text(title, Type.HEADING, align="midleft"))
        label = Label(_("Choose a game"), "down", kind=Type.LABEL)
        self.form.button(button.box(height=40), label, lambda: self.shell.go(chooser()), "choice")
        return rest

    # Lists that run to several pages

    def list_rows(self, area: Area, count: int) -> dict[int, Area]:
        """The rows of the current page of a list of `count` things, by each one's index in the list."""
        self.page_number = min(self.page_number, max(count - 1, 0) // ROWS_PER_PAGE)
        rows = area.pad(x=8).grid(ROWS_PER_PAGE, height=70, gap=7)
        return dict(zip(range(self.page_number * ROWS_PER_PAGE, count), rows, strict=False))

    def add_pager(self, count: int) -> None:
        """Put buttons for turning the page in the footer, if a list of `count` things needs them."""
        pages = math.ceil(count / ROWS_PER_PAGE)
        if pages < 2:
            return
        newer, middle, older = self.footer.box(height=44).columns(44, 220, 44, gap=8, align="center")
        words = _("Page {number} of {count}").format(number=self.page_number + 1, count=pages)
        self.add(middle.text(words, Type.STRONG))
        for area, name, icon, step in ((newer, _("Newer"), "left", -1), (older, _("Older"), "right", 1)):
            turn = partial(self.turn_to, (self.page_number + step) % pages)
            self.form.button(area, Label(name, icon, icon_only=True), turn, "round")

    def turn_to(self, page_number: int) -> None:
        self.page_number = page_number
        self.shell.rebuild()
