"""A match's scores, hand by hand, under an account of the last one."""

from collections.abc import Sequence

from pygame import Surface

from ..engine.view import View
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.cards import point_count
from ..text.local import _, local_language
from ..text.summary import account, match_goal, signed
from ..ui.cards.deck import Deck
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Test

_MOST_HANDS = 10
_ROW = 28
_MARGIN = 160  # for the rows' names


class ScoreSheet(Overlay):
    def __init__(
        self,
        shell: Shell,
        view: View,
        names: Sequence[str],
        next_hand: Callback | None = None,
        is_overtaken: Test | None = None,
    ) -> None:
        super().__init__(shell)
        self._view, self._names, self._next_hand = view, names, next_hand
        self._is_overtaken = is_overtaken  # online, the next hand does not wait for ever

    def build(self) -> None:
        style, view, seats = self.style, self._view, range(len(self._names))
        items, hands = account(local_language(), view), range(len(view.sheet) + 1)[-_MOST_HANDS:]
        top = 262 if view.outcome else 160
        history = top + _ROW * len(items) + 10 * bool(items)
        self._column = style.px(190 if len(seats) > 2 else 340)
        self._panel = panel = style.box(0, history + _ROW * len(hands) + 96)
        panel.width = style.px(_MARGIN + 30) + self._column * len(seats)
        panel.center = style.window.center
        self.open_panel(panel)
        self._put(style.text(_("Score sheet"), Type.TITLE), 42)
        self._put(
            style.text(
                match_goal(local_language(), view.rules), Type.SMALL, style.theme.quiet_text, panel.width - 20
            ),
            78,
        )
        deck = Deck(view.rules, style.px(160), self.settings.card_style)
        for seat in seats:
            self._head_column(seat, deck)
        for index, (words, amounts) in enumerate(items):
            figures = [style.text(signed(amount), Type.SMALL) for amount in amounts]
            self._row(words, figures, top + _ROW * (index + 0.5))
        for index, hand in enumerate(hands):
            self._hand_row(hand, history + _ROW * (index + 0.5))
        place = style.box(260, 50, center=(panel.centerx, panel.bottom - style.px(48)))
        onward = _("Next hand") if self._next_hand else _("Back")
        self.form.focus_on(self.form.button(place, onward, self.escape, "primary"))

    def update(self, seconds: float) -> None:
        if self._is_overtaken and self._is_overtaken():
            self.shell.go(self.behind)

    def escape(self) -> None:
        super().escape()
        if self._next_hand:
            self._next_hand()

    def _put(self, picture: Surface, down: float, seat: int | None = None, aside: float = 0) -> None:
        """In a seat's column, or in the middle."""
        style, panel = self.style, self._panel
        x = panel.centerx if seat is None else panel.left + style.px(_MARGIN) + self._column * (seat + 0.5)
        self.static_items.append(
            paint.at(picture, center=(x + aside * style.unit, panel.top + style.px(down)))
        )

    def _row(self, words: str, figures: list[Surface], down: float) -> None:
        style = self.style
        name = style.text(words, Type.SMALL, style.theme.quiet_text, style.px(_MARGIN - 40))
        self.static_items.append(
            paint.at(name, midleft=(self._panel.left + style.px(40), self._panel.top + style.px(down)))
        )
        for seat, figure in enumerate(figures):
            self._put(figure, down, seat)

    def _hand_row(self, hand: int, down: float) -> None:
        style, theme, view = self.style, self.style.theme, self._view
        sheet, is_latest = (
            [(view.rules.definition.chips,) * len(self._names), *view.sheet],
            hand == len(view.sheet),
        )
        if is_latest:
            band = (self._panel.width - style.px(48), style.px(_ROW + 2))
            self._put(paint.rounded(band, style.px(8), theme.control), down)
        kind, ink = (Type.STRONG, theme.accent) if is_latest else (Type.BODY, theme.text)
        words = _("Hand {number}").format(number=hand) if hand else _("Start")
        self._row(words, [style.text(str(score), kind, ink) for score in sheet[hand]], down)
        for seat, (before, now) in enumerate(zip(sheet[hand - 1], sheet[hand], strict=True)):
            if hand and now != before:
                self._put(style.text(signed(now - before), Type.SMALL, theme.quiet_text), down, seat, 46)

    def _head_column(self, seat: int, deck: Deck) -> None:
        """Whose it is, and what they were left with."""
        style, view, room = self.style, self._view, self._column - self.style.px(20)
        name = style.text(self._names[seat], Type.STRONG, room=room - style.px(40))
        self._put(paint.in_a_row([style.emblem(seat, 38), name], style.px(8)), 124, seat)
        if not (outcome := view.outcome):
            return
        if best := next((best for best in outcome.showdown if best.seat == seat), None):
            cards, words, stands_out = best.cards, _(best.title), best.takes_pot
        elif view.stakes:
            cards, words, stands_out = (
                (),
                _("Folded") if seat in view.stakes.folded else _("Out of chips"),
                False,
            )
        else:
            cards, stands_out = (
                tuple(sorted(outcome.shown[seat], key=deck.rules.pack.order)),
                seat in outcome.winners,
            )
            words = _("Went out") if stands_out else point_count(local_language(), outcome.totals[seat])
        colours = (
            (style.theme.on_accent, style.theme.accent)
            if stands_out
            else (style.theme.text, style.theme.panel)
        )
        self._put(deck.row(cards, style.px(68), room), 186, seat)
        self._put(style.tag(words, Type.LABEL, *colours), 238, seat)
