"""The bettor's choices, each with its amount, in the place of the line of guidance."""

from functools import partial

from ...text.prompts import bet_words
from ...ui.gui_theme import Style
from ...ui.table_layout import TableLayout
from ...ui.widgets import Label
from ..stage import Stage
from .composer import Composer


class BettingBar:
    def __init__(self, stage: Stage, layout: TableLayout, composer: Composer) -> None:
        view = composer.view
        assert view.stakes and view.stakes.betting
        look, self._form = stage.look, stage.form
        moves, owed = view.legal_moves(), view.stakes.betting.to_call(view.seat)
        self._buttons = []
        for index, move in enumerate(moves):
            x = layout.prompt.centerx + look.px(112) * (index - (len(moves) - 1) / 2)
            place = look.box(104, 46, center=(x, layout.prompt.centery))
            label = Label(bet_words(move, owed))
            bet = partial(composer.make, move)
            style: Style = "plain" if index else "primary"
            self._buttons.append(
                self._form.button(place, label, bet, style, allowed=lambda: composer.listening)
            )
        self._form.focus_on(self._buttons[0])

    def close(self) -> None:
        for button in self._buttons:
            self._form.remove(button)
