"""The game that is being edited: its history, and its place among the player's own games."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from ...engine.editing.table import starting_file, with_words
from ...engine.files.faults import Fault
from ...engine.files.game_file import GameFile
from ...engine.games import rules_for, variant
from ...engine.options import Value
from ...engine.rules import Rules
from ...engine.variant import Variant
from ...shell.shell import Shell
from ...storage.own_games.naming import unused_game_name
from ...text.editor import what_was_lost
from ...text.faults import fault_words
from ...text.local import _, local_language


class Draft:
    """Changes are stored as they are made, so that closing the window loses nothing."""

    def __init__(self, shell: Shell, game: Variant, rules: Mapping[str, Value]) -> None:
        self._shell, self._settings = shell, shell.settings
        self._source, self._source_rules = game, dict(rules)
        self.is_new = not game.text
        self._id = "" if self.is_new else game.id  # a new game has none until it is first stored
        self.file = starting_file(game, rules)
        if self.is_new:
            name = _("Our {game}").format(game=_(game.title))
            about = _("Our own way of playing {game}").format(game=_(game.title))
            self.file = with_words(with_words(self.file, "about", about), "name", self._free_name(name))
        self.first = self._stored = self.file
        self._is_stored = False
        self._history: list[GameFile] = []
        self._box = ""  # the text box that made the latest change, if one did

    @property
    def is_changed(self) -> bool:
        return self.file != self.first

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def rules(self) -> Rules:
        """The game as it would be played by as many as are set to play now."""
        game = variant(self.file)
        seats = min(self._settings.seats, game.seats[-1])
        while game.fault_in(seats, fitted := game.fitted(seats, {})):
            seats -= 1
        return rules_for(game, seats, fitted)

    def change(self, edit: Callable[..., GameFile], *args: object) -> None:
        """Make one of the changes in `engine/editing`, and show it."""
        self._apply(lambda: edit(self.file, *args), box="")
        self._shell.rebuild()

    def type(self, box: str, edit: Callable[[GameFile], GameFile]) -> None:
        """Make a change from a text box, which must not be rebuilt. A run of them is undone as one."""
        self._apply(lambda: edit(self.file), box)

    def undo(self) -> None:
        if self._history:
            self.file, self._box = self._history.pop(), ""
            self._shell.notice.text = ""
            self._shell.rebuild()

    def store_changes(self) -> None:
        if self.file != self._stored:
            self._store()

    def keep(self) -> None:
        """Store the game, even if it is a new one with no changes, and choose it for the next table."""
        if self.is_changed or self.is_new:
            self._store()
        else:
            self.discard()
        self._shell.data.choose_game(self._id)

    def discard(self) -> None:
        """Put everything back as it was when the editor opened."""
        data, source = self._shell.data, self._source
        self.file = self._stored = self.first
        if self._is_stored and self.is_new:
            data.delete_game(self._id)
        elif self._is_stored:
            data.own_games.restore(source)
            self._settings.rules |= {source.id: self._source_rules} if self._source_rules else {}
            data.save_settings()
        self._is_stored = False

    def _apply(self, edit: Callable[[], GameFile], box: str) -> None:
        try:
            variant(file := edit())  # this reads its text back, which has limits of its own, such as its size
        except Fault as fault:
            self._shell.notice.show(fault_words(local_language(), fault))
            return
        if file == self.file:
            return
        if lost := what_was_lost(local_language(), self.file, file):
            self._shell.notice.show(lost, alarming=False)
        if not box or box != self._box:
            self._history.append(self.file)
        self.file, self._box = file, box

    def _store(self) -> None:
        data, settings, source = self._shell.data, self._settings, self._source
        file = replace(self.file, name=self._free_name(self.file.name))
        if self._id:
            data.own_games.save(self._id, file)
        else:
            self._id = data.own_games.add(file).id
            for clocks, usual in (
                (settings.turn_seconds, source.turn_seconds),
                (settings.game_minutes, source.game_minutes),
            ):
                if amount := clocks.get(source.id, usual):
                    clocks[self._id] = amount
        # The house rules that were chosen are now the game's own, and would hide any later change to them.
        settings.rules.pop(self._id, None)
        data.save_settings()
        self._stored, self._is_stored = self.file, True

    def _free_name(self, name: str) -> str:
        if not self.is_new and name == self._source.title:
            return name
        return unused_game_name(name, self._settings.own_folder.names(but=self._id))
