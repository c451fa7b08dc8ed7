"""The table.

`director` plays the host's events out on the `spread` of cards. `pointer` and `keys` work the `composer`,
which makes whole moves. `scene` joins them to a connection, and the rest only draw.
"""

from msgspec.structs import replace

from ...engine.games import new_seed
from ...host.connection import LocalConnection
from ...host.record import Setup
from ...ui.widgets import Action
from ..stage import Stage
from .scene import Table

__all__ = ["Table", "local_table"]


def local_table(stage: Stage, setup: Setup, to_menu: Action) -> Table:
    def deal_again() -> None:
        stage.go(local_table(stage, replace(setup, seed=new_seed()), to_menu))

    return Table(stage, LocalConnection(setup), deal_again, to_menu)
