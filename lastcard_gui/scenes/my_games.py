"""Unfinished games to go on with, and finished ones to watch."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..engine.cards import Card
from ..engine.games import GAMES, rules_for
from ..host.record import Seat
from ..shell.dialogs import confirm
from ..shell.shell import Scene, Shell
from ..storage.games.library import Unfinished
from ..storage.games.record_file import Stored
from ..text.commentary import headline
from ..text.local import _, local_language, ngettext
from ..text.names import seat_name
from ..text.summary import day_and_time
from ..ui.cards.deck import Deck
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from .framed import ROWS, Framed
from .table import export, review, watch
from .tournaments import go_on

_MOST_NAMED = 4


class MyGames(Framed):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._finished = next(shell.data.library.unfinished(), None) is None
        self._game: str | None = None
        self._page = 0

    def build(self) -> None:
        style = self.style
        self.shell.clear_the_table()
        tabs = {False: _("Unfinished"), True: _("Finished")}
        area = self.frame(
            _("My games"), tabs, self._finished, lambda finished: self._show(finished, self._game)
        )
        area.inflate_ip(-style.px(16), 0)
        self.game_filter(area, self._game, lambda game: self._show(self._finished, game))
        rows = self.rows(area.move(0, style.px(58)))
        count = self._list_finished(rows) if self._finished else self._list_unfinished(rows)
        if count is None:
            self.say(_("Your history can’t be read just now. Try again in a moment."), area)
        elif not count and self._finished:
            self.say(
                _("Games that you finish are kept here. To watch a friend’s, drop its file on this window."),
                area,
            )
        elif not count:
            self.say(_("Every game is saved as you play. Any that you leave will wait here."), area)
        self.way_back()
        self.pager(self._page, count or 0, partial(self._show, self._finished, self._game))

    def _show(self, finished: bool, game: str | None, page: int = 0) -> None:
        self._finished, self._game, self._page = finished, game, page
        self.shell.rebuild()

    def _first(self, count: int) -> int:
        self._page = min(self._page, max(count - 1, 0) // ROWS)
        return self._page * ROWS

    def _list_finished(self, rows: list[Rect]) -> int | None:
        library = self.shell.data.library
        count = library.ask(lambda history: history.count(self._game))
        if count is None:
            return None
        entries = library.ask(lambda history: history.entries(self._game, self._first(count), ROWS)) or []
        for entry, row in zip(entries, rows, strict=False):
            seats, result = entry.summary.seats, entry.summary.result
            people = [number for number, seat in enumerate(seats) if seat.is_person]
            outcome = headline(
                local_language(),
                result,
                [seat_name(local_language(), seat) for seat in seats],
                next((n for n in people if seats[n].profile == ""), None),
            )
            won = len(result.winners) == 1 and result.winners[0] in people
            when = " · ".join(
                [day_and_time(local_language(), entry.played_at), *[_("with help")] * entry.aided]
            )
            self._row(row, entry.game, seats, (outcome, when), won)
            self._buttons(
                row,
                (Label(_("Watch"), "play"), partial(self._open, watch, entry.key)),
                (Label(_("Review"), "hint", silent=True), partial(self._open, review, entry.key)),
                (Label(_("Export"), "export", silent=True), partial(self._export, entry.key)),
            )
        return count

    def _list_unfinished(self, rows: list[Rect]) -> int:
        games = [
            each
            for each in self.shell.data.library.unfinished()
            if self._game in (None, each.stored.record.setup.game)
        ]
        for game, row in zip(games[self._first(len(games)) :], rows, strict=False):
            record = game.stored.record
            moves = ngettext("{count} move", "{count} moves", len(record.moves)).format(
                count=len(record.moves)
            )
            self._row(
                row,
                record.setup.game,
                record.setup.seats,
                (moves, day_and_time(local_language(), game.stored.played_at)),
                False,
            )
            self._buttons(
                row,
                (Label(_("Continue"), "play"), partial(go_on, self.shell, game, self._back)),
                # A tournament's match would only be dealt again, with the same cards.
                *[(Label(_("Delete"), "bin", silent=True), partial(self._ask_to_delete, game))]
                * (not record.setup.event),
            )
        return len(games)

    def _row(self, row: Rect, game: str, seats: tuple[Seat, ...], state: tuple[str, str], won: bool) -> None:
        style, theme, variant = self.style, self.style.theme, GAMES[game]
        names = [seat_name(local_language(), seat) for seat in seats]
        if len(names) > _MOST_NAMED or len("".join(names)) > 44:
            names[1:] = [
                ngettext("{count} other", "{count} others", len(names) - 1).format(count=len(names) - 1)
            ]
        deck = Deck(rules_for(game, variant.seats[0]), style.px(120), self.settings.card_style)
        cards = [*map(Card.parse, variant.showcase.split()[:2])]
        self.static_items += [
            (paint.rounded(row.size, style.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(
                deck.row(cards, style.px(52), style.px(64)), center=(row.left + style.px(44), row.centery)
            ),
        ]
        columns = (
            (92, 450, _(variant.title), local_language().both(names), theme.text),
            (560, 280, *state, theme.accent if won else theme.text),
        )
        for left, room, title, detail, ink in columns:
            x = row.left + style.px(left)
            self.static_items += [
                paint.at(
                    style.text(title, Type.STRONG, ink, style.px(room)),
                    midleft=(x, row.centery - style.px(13)),
                ),
                paint.at(
                    style.text(detail, Type.SMALL, theme.quiet_text, style.px(room)),
                    midleft=(x, row.centery + style.px(13)),
                ),
            ]

    def _buttons(self, row: Rect, main: tuple[Label, Callback], *icons: tuple[Label, Callback]) -> None:
        style = self.style
        self.form.button(
            style.box(176, 44, midright=(row.right - style.px(14 + 52 * len(icons)), row.centery)), *main
        )
        for index, icon in enumerate(icons, 1):
            self.form.button(
                style.box(
                    44, 44, midright=(row.right - style.px(14 + 52 * (len(icons) - index)), row.centery)
                ),
                *icon,
            )

    def _open(self, opening: Callable[[Shell, Stored, Scene, Scene], None], key: str) -> None:
        if stored := self.shell.data.library.finished(key):
            opening(self.shell, stored, self._back, self)

    def _export(self, key: str) -> None:
        if stored := self.shell.data.library.finished(key):
            export(self.shell, stored)

    def _ask_to_delete(self, game: Unfinished) -> None:
        def delete() -> None:
            self.shell.data.library.discard(game.path)
            self.shell.go(self)

        confirm(self.shell, _("Delete this game?"), _("This game will be lost."), _("Delete"), delete)
