"""The table with room for melds and a pot."""

from ....ui.render.style import Style
from ..layout import TableLayout


class UltimaLayout(TableLayout):
    def __init__(self, style: Style, seats: int) -> None:
        super().__init__(style, seats, with_melds=True)
