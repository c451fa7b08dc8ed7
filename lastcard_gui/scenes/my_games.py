"""Unfinished games to continue, and finished ones to watch."""

from collections.abc import Callable
from functools import partial

from ..engine.variant import Variant
from ..host.record import Seat
from ..shell.dialogs import confirm
from ..shell.shell import Scene, Shell
from ..storage.games.history import Entry
from ..storage.games.record_file import StoredGame
from ..storage.games.saves import Unfinished
from ..text.challenges import challenge_words
from ..text.commentary import headline
from ..text.local import _, local_language, ngettext
from ..text.names import game_title, seat_name, shortened
from ..text.summary import day_and_time
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.layout import Area
from .framed import ROWS_PER_PAGE, FramedScene
from .games.tiles import pair_of_cards
from .parts import add_row_buttons, row_background, title_and_detail
from .table import export, review, watch
from .tournaments import continue_game

# Past either limit, a row names the first player and counts the others.
_MOST_NAMES = 4
_MOST_LETTERS = 44


class MyGames(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._shows_finished = next(shell.data.library.unfinished(), None) is None
        self._game: Variant | None = None

    def build(self) -> None:
        self.shell.close_table()
        tabs = {False: _("Unfinished"), True: _("Finished")}
        inside = self.frame(_("My games"), tabs, self._shows_finished, self._choose_tab)
        body = self.add_game_filter(inside, self._game, self._choose_game).pad(top=4)
        count = self._list_finished(body) if self._shows_finished else self._list_unfinished(body)
        if count is None:
            self.add_message(inside, _("Your history can’t be read just now. Try again in a moment."))
        elif count == 0 and self._shows_finished:
            words = _(
                "Games that you finish are kept here. To watch a friend’s, drop its file on this window."
            )
            self.add_message(inside, words)
        elif count == 0:
            self.add_message(inside, _("Every game is saved as you play. Any that you leave will wait here."))
        self.add_back_button()
        self.add_pager(count or 0)

    @property
    def _game_id(self) -> str | None:
        return self._game.id if self._game else None

    def _list_finished(self, area: Area) -> int | None:
        """Returns the number of games on all pages, or None if the history cannot be read."""
        library = self.shell.data.library
        count = library.query_history(lambda history: history.count(self._game_id))
        if count is None:
            return None
        rows = self.list_rows(area, count)
        first = min(rows, default=0)
        entries = (
            library.query_history(lambda history: history.entries(self._game_id, first, ROWS_PER_PAGE)) or []
        )
        for row, entry in zip(rows.values(), entries, strict=False):
            self._add_finished(row, entry)
        return count

    def _list_unfinished(self, area: Area) -> int:
        games = [
            game
            for game in self.shell.data.library.unfinished()
            if self._game_id in (None, game.stored.record.setup.game)
        ]
        for index, row in self.list_rows(area, len(games)).items():
            self._add_unfinished(row, games[index])
        return len(games)

    def _add_finished(self, row: Area, entry: Entry) -> None:
        language, seats, result = local_language(), entry.summary.seats, entry.summary.result
        online = entry.summary.online
        people = [online.seat] if online else [number for number, seat in enumerate(seats) if seat.is_person]
        you = next((number for number in people if seats[number].profile == ""), None)
        outcome = headline(language, result, [seat_name(language, seat) for seat in seats], you)
        when = day_and_time(language, entry.played_at)
        if entry.aided:
            when += " · " + _("with help")
        if online:
            when += " · " + _("online")
        if online and online.early_exit:
            outcome = _("You resigned") if online.early_exit == "resigned" else _("You left before the end")
        is_won = len(result.winners) == 1 and result.winners[0] in people
        game = self.settings.find_game(entry.game) or self.shell.data.library.game_of(entry.key)
        self._draw_row(row, game, seats, outcome, when, is_won, entry.summary.challenge)
        if online and online.early_exit:  # there are no moves to watch
            return
        add_row_buttons(
            self.form,
            row,
            (Label(_("Watch"), "play"), partial(self._open, watch, entry.key)),
            (Label(_("Review"), "hint", icon_only=True), partial(self._open, review, entry.key)),
            (Label(_("Export"), "export", icon_only=True), partial(self._export, entry.key)),
        )

    def _add_unfinished(self, row: Area, game: Unfinished) -> None:
        setup, count = game.stored.record.setup, len(game.stored.record.moves)
        moves = ngettext("{count} move", "{count} moves", count).format(count=count)
        variant = self.settings.find_game(setup.game) or setup.variant
        when = day_and_time(local_language(), game.stored.played_at)
        self._draw_row(row, variant, setup.seats, moves, when, challenge=setup.challenge)
        buttons: list[tuple[Label, Callback]] = [
            (Label(_("Continue"), "play"), partial(continue_game, self.shell, game, self.back))
        ]
        # A tournament's match cannot be deleted, since it would only be dealt again with the same cards.
        if not setup.event:
            buttons.append((Label(_("Delete"), "bin", icon_only=True), partial(self._ask_to_delete, game)))
        add_row_buttons(self.form, row, *buttons)

    def _draw_row(
        self,
        row: Area,
        game: Variant | None,
        seats: tuple[Seat, ...],
        state: str,
        when: str,
        is_won: bool = False,
        challenge: str = "",
    ) -> None:
        """`game` is None if it has been deleted, and its record is damaged."""
        picture, about, status = row.columns(92, 468, 280)
        picture = picture.pad(left=12).box(64, 52, "midleft")
        title = shortened(game_title(local_language(), game), 48) if game else _("A deleted game")
        if words := challenge_words(local_language(), challenge):
            title = f"{words} · {title}"
        self.add(row_background(row))
        if game:
            self.add(picture.place(pair_of_cards(self, game, picture)))
        self.add(
            *title_and_detail(about.pad(right=18), title, _players(seats)),
            *title_and_detail(status, state, when, self.style.theme.accent if is_won else None),
        )

    def _choose_tab(self, shows_finished: bool) -> None:
        self._shows_finished = shows_finished
        self.page_number = 0
        self.shell.rebuild()

    def _choose_game(self, game: Variant | None) -> None:
        self._game = game
        self.page_number = 0
        self.shell.rebuild()

    def _open(self, open_record: Callable[[Shell, StoredGame, Scene, Scene], None], key: str) -> None:
        if stored := self.shell.data.library.finished(key):
            open_record(self.shell, stored, self.back, self)

    def _export(self, key: str) -> None:
        if stored := self.shell.data.library.finished(key):
            export(self.shell, stored)

    def _ask_to_delete(self, game: Unfinished) -> None:
        def delete() -> None:
            self.shell.data.library.discard(game.path)
            self.shell.go(self)

        record, consequence = game.stored.record, _("This game will be lost.")
        if record.setup.challenge.startswith("daily/") and not record.aids:
            consequence += " " + _("It is your first try at a daily deal, and will count as given up.")
        confirm(self.shell, _("Delete this game?"), consequence, _("Delete"), delete)


def _players(seats: tuple[Seat, ...]) -> str:
    names = [seat_name(local_language(), seat) for seat in seats]
    if len(names) > _MOST_NAMES or len("".join(names)) > _MOST_LETTERS:
        others = len(names) - 1
        names = [names[0], ngettext("{count} other", "{count} others", others).format(count=others)]
    return local_language().both(names)
