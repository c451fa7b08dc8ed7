"""A local game that is about to be shown, from which a table is made."""

from typing import NamedTuple

from ...host.connection import LocalConnection
from ...host.record import Record
from ...shell.shell import Scene, Shell
from ...storage.games.saves import Save
from ...ui.widgets.controls import Callback


class Opening(NamedTuple):
    shell: Shell
    connection: LocalConnection
    save: Save
    menu: Scene  # to return to when the player leaves
    play_again: Callback  # deals new cards at the same table, which counts for what this one does
    restart: Callback  # the same, after deleting this game
    look_back: dict[str, Callback]  # the result's buttons that open its review and its replay

    @property
    def record(self) -> Record:
        """The game so far. The host may be some moves ahead of what the screen has shown."""
        return self.connection.host.record
