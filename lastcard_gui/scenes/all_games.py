"""Every game at a glance, with what can be done to the chosen one."""

from collections.abc import Callable
from functools import partial

from ..engine.editing.choosing import is_editable
from ..engine.editing.table import text_as_played
from ..engine.files.faults import Fault
from ..engine.games import GAMES
from ..engine.variant import Variant
from ..shell.dialogs import NameDialog, confirm, report_export
from ..shell.shell import Scene, Shell
from ..storage.own_games.naming import LONGEST_GAME_NAME
from ..text.faults import fault_words
from ..text.local import _, local_language
from ..text.names import game_blurb, game_title, shortened
from ..ui.input.actions import Action, Handlers
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Control, Label, copy_to_clipboard
from ..ui.widgets.layout import FILL, Area
from ..ui.widgets.page import Page
from .framed import FramedScene
from .games.bringing_in import paste_game
from .games.tiles import Tiles, deck_of, showcase
from .parts import row_background


class GamesScene(FramedScene):
    lists_games = True

    def __init__(self, shell: Shell, back: Scene, play: Callback, edit: Callable[[Scene], None]) -> None:
        super().__init__(shell, back)
        self._edit = partial(edit, self)
        self._play = play
        self._details: list[DrawItem] = []
        self._detail_buttons: list[Control] = []

    def build(self) -> None:
        self.shell.data.refresh_games()
        listing, self._sidebar = self.frame(_("Games")).columns(FILL, 330, gap=4)
        page = Page(self.form, listing)
        tiles = Tiles(self, page, lambda game: game.id == self.settings.game, self._choose)
        tiles.add_large([*GAMES.values()])
        tiles.add_small(own := self.settings.own_folder.games())
        if not own:
            _explain_own_games(page)
        page.close()
        self._add_details()

        self.add_back_button()
        self.form.button(
            self.footer.box(280), Label(_("Paste a game"), "clipboard"), partial(paste_game, self.shell)
        )
        self.add_main_button(_("Play"), self._play, width=240)
        self.form.focus_on(tiles.chosen_button or self.form.focusable[0])

    def actions(self) -> Handlers:
        return {**super().actions(), Action.PASTE: partial(paste_game, self.shell)}

    def on_games_changed(self) -> None:
        self.shell.go(self)  # unlike `rebuild`, this scrolls to the chosen game

    def leave(self) -> None:
        super().leave()
        self._details, self._detail_buttons = [], []

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + self._details

    def _add_details(self) -> None:
        area, game, first_button = self._sidebar.pad(y=8), self.settings.variant, len(self.form.controls)
        style, language, inside = self.style, local_language(), area.pad(16)
        cards, words, buttons = inside.rows(170 if game.text else 230, FILL, 146 if game.text else 46, gap=8)
        fan = deck_of(self, game, min(cards.height / 1.3, 156)).fan(showcase(game), step=0.34)
        title = style.wrapped(game_title(language, game), Type.HEADING, words.width, centred=True, height=66)
        heading, seats, blurb = words.rows(style.units(title.height), 26, FILL, gap=4)
        most = game.seats[-1]
        players = _("For 2 to {count} players").format(count=most) if most > 2 else _("For two players")
        self._details = [
            row_background(area),
            cards.place(fan),
            heading.place(title),
            seats.text(players, Type.LABEL, style.theme.accent),
            blurb.paragraph(
                shortened(game_blurb(language, game), 200), Type.SMALL, style.theme.quiet_text, "midtop"
            ),
        ]
        if game.text:
            self._add_own_buttons(buttons, game)
        elif is_editable(game):
            self.form.button(buttons, Label(_("Make it ours"), "pencil"), self._edit)
        self._detail_buttons = self.form.controls[first_button:]

    def _add_own_buttons(self, area: Area, game: Variant) -> None:
        first, rest = area.rows(46, FILL, gap=6)
        edit, delete = first.columns(FILL, 46, gap=6)
        self.form.button(edit, Label(_("Edit"), "pencil"), self._edit)
        self.form.button(
            delete, Label(_("Delete"), "bin", icon_only=True), partial(self._ask_to_delete, game)
        )
        others = {
            _("Rename"): self._ask_for_a_name,
            _("Make a copy"): self._copy,
            _("Export"): self._export,
            _("Copy its text"): self._copy_text,
        }
        for cell, (words, action) in zip(rest.grid(4, columns=2, gap=6), others.items(), strict=True):
            self.form.button(cell, Label(words, kind=Type.LABEL), partial(action, game))

    def _choose(self, game: Variant) -> None:
        """Only the details are drawn again, since drawing every tile takes long enough to notice."""
        self.shell.data.choose_game(game.id)
        for button in self._detail_buttons:
            self.form.remove(button)
        self._add_details()

    def _ask_for_a_name(self, game: Variant) -> None:
        own_games = self.shell.data.own_games

        def rename(name: str) -> str:
            if name.casefold() in {each.casefold() for each in own_games.folder.names(but=game.id)}:
                return _("That name is taken.")
            try:
                own_games.rename(game, name)
            except Fault as fault:
                return fault_words(local_language(), fault)
            return ""

        words = _("Its statistics and presets go with the new name.")
        self.shell.go(NameDialog(self.shell, _("Rename"), words, game.title, rename, LONGEST_GAME_NAME))

    def _copy(self, game: Variant) -> None:
        try:
            copy = self.shell.data.own_games.copy(game, self.settings.chosen_rules)
        except Fault as fault:  # the longer name can take a file past its limit
            self.shell.notice.show(fault_words(local_language(), fault))
            return
        self.shell.data.choose_game(copy.id)
        self.on_games_changed()

    def _export(self, game: Variant) -> None:
        if path := self.shell.data.own_games.export(game, self.settings.chosen_rules):
            report_export(self.shell, path)

    def _copy_text(self, game: Variant) -> None:
        copy_to_clipboard(text_as_played(game, self.settings.chosen_rules))
        self.shell.notice.show(_("Copied. A friend can paste it into Last Card."), alarming=False)

    def _ask_to_delete(self, game: Variant) -> None:
        def delete() -> None:
            self.shell.data.delete_game(game.id)
            self.shell.go(self)

        words = _("“{game}” and its presets will be lost. The games that you played with it are kept.")
        confirm(
            self.shell,
            _("Delete your game?"),
            words.format(game=game.title),
            _("Delete"),
            delete,
        )


def _explain_own_games(page: Page) -> None:
    style = page.style
    ways = {
        "pencil": (_("Play it your way"), _("Choose a game above, and press “Make it ours”.")),
        "clipboard": (_("Add a friend’s game"), _("Drop its file on this window, or paste its text.")),
    }
    for cell, (icon, (title, words)) in zip(page.grid(2, 2, 204, gap=10), ways.items(), strict=True):
        picture, heading, body = cell.pad(x=76, y=24).rows(52, 36, FILL, gap=4)
        page.put(cell.rounded(14, line=style.theme.control, line_width=2))
        page.put(picture.place(style.icon(icon, 38, style.theme.accent)))
        page.put(heading.text(title, Type.STRONG))
        page.put(body.paragraph(words, Type.SMALL, style.theme.quiet_text, "midtop"))
