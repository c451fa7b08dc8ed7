"""The bettor's choices, each with its amount, in the place of the line of guidance."""

from functools import partial

from ....shell.shell import Shell
from ....text.local import local_language
from ....text.prompts import bet_words
from ....ui.widgets.controls import Label
from ....ui.widgets.gui_theme import ButtonStyle
from ..input.move_builder import MoveBuilder
from ..layout import TableLayout


class BettingBar:
    def __init__(self, shell: Shell, layout: TableLayout, builder: MoveBuilder) -> None:
        view = builder.view
        assert view.stakes and view.stakes.betting
        style, self._form = shell.style, shell.form
        moves, owed = view.legal_moves(), view.stakes.betting.to_call(view.seat)
        self._buttons = []
        for index, move in enumerate(moves):
            x = layout.prompt.centerx + style.px(112) * (index - (len(moves) - 1) / 2)
            place = style.box(104, 46, center=(x, layout.prompt.centery))
            label = Label(bet_words(local_language(), move, owed))
            bet = partial(builder.make, move)
            button_style: ButtonStyle = "plain" if index else "primary"
            self._buttons.append(
                self._form.button(place, label, bet, button_style, allowed=lambda: builder.listening)
            )
        self._form.focus_on(self._buttons[0])

    def close(self) -> None:
        for button in self._buttons:
            self._form.remove(button)
