"""What a player sees when it is their turn to bet."""

from functools import partial

from pygame import Surface

from ....engine.view import View
from ....shell.shell import Shell
from ....text.local import _, local_language
from ....text.ultima import bet_words, betting_words
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.gui_theme import ButtonStyle
from ....ui.widgets.layout import Area
from ..input.move_builder import MoveBuilder
from ..layout import TableLayout

_BUTTON_WIDTH, _BUTTON_HEIGHT, _GAP = 104, 46, 8


class BettingBar:
    """A button for each legal bet, with its amount, in the place of the guide line."""

    def __init__(self, shell: Shell, layout: TableLayout, builder: MoveBuilder) -> None:
        view = builder.view
        assert view.stakes and view.stakes.betting
        moves = view.legal_moves()
        to_call = view.stakes.betting.to_call(view.seat)
        width = len(moves) * (_BUTTON_WIDTH + _GAP) - _GAP
        bar = Area.from_pixels(shell.style, layout.prompt).box(width, _BUTTON_HEIGHT)
        self._form = shell.form
        self._buttons = []
        for move, cell in zip(moves, bar.grid(len(moves), len(moves), gap=_GAP), strict=True):
            words = bet_words(local_language(), move, to_call)
            button_style: ButtonStyle = "primary" if move == moves[0] else "plain"
            self._buttons.append(
                self._form.button(
                    cell,
                    words,
                    partial(builder.make, move),
                    button_style,
                    why_not=lambda: "" if builder.accepts_input else _("One moment…"),
                )
            )
        self._form.focus_on(self._buttons[0])

    def close(self) -> None:
        for button in self._buttons:
            self._form.remove(button)


class BettingAdvice:
    """Names the bettor's best poker hand, in the place of the move buttons."""

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._picture: Surface

    def draw_item(self, layout: TableLayout, view: View) -> DrawItem:
        place = layout.call.union(layout.action)
        # Finding the best hand is too slow to do in every frame.
        if (key := (layout, view.hand, view.melds)) != self._drawn_for:
            self._drawn_for = key
            box, theme = Area.from_pixels(layout.style, place), layout.style.theme
            words = box.pad(x=8).paragraph(betting_words(local_language(), view), Type.SMALL)
            self._picture = box.collage([box.rounded(12, theme.panel, theme.accent, 1), words])
        return self._picture, place.topleft
