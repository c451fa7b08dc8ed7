"""The table.

`animator` plays the host's events out on the `table_cards` of cards. `pointer` and `keys` work the `builder`,
which makes whole moves. `scene` joins them to a connection, and the rest only draw. `game`, `replay` and
`lesson` each add what is their own, and `openings` has the ways to sit down at them.
"""

from .openings import deal, export, resume, review, teach, watch
from .scene import Table

__all__ = ["Table", "deal", "export", "resume", "review", "teach", "watch"]
