"""A match's scores, hand by hand, under an account of how the last hand ended."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Surface

from ..engine.cards import Card
from ..engine.view import View
from ..host.record import Seat
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.cards import point_count
from ..text.cast import faces_for
from ..text.local import _, local_language
from ..text.names import seat_name
from ..text.summary import match_goal, signed
from ..ui.cards.deck import Deck
from ..ui.render.faces import Mood, face
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Condition
from ..ui.widgets.layout import FILL, Area
from . import ultima

_MOST_HANDS = 10
_ROW_HEIGHT = 28


class NextHand(NamedTuple):
    """What a page of scores leads to, when it is shown between hands."""

    deal: Callback
    has_begun: Condition  # an online table deals on without waiting, and the page then closes
    skip_to_result: Callback | None  # for players who have all left the match


class ScoresPage(Overlay):
    def __init__(
        self,
        shell: Shell,
        view: View,
        seats: Sequence[Seat],
        next_hand: NextHand | None,
        start: Sequence[int] = (),
    ) -> None:
        """`start` is the scores before the first hand, if they were not the usual ones."""
        super().__init__(shell)
        self._start = start or (ultima.starting_score(view.rules),) * len(seats)
        self._view = view
        self._names = [seat_name(local_language(), seat) for seat in seats]
        self._faces = faces_for(seats)
        self._next_hand = next_hand

    def update(self, seconds: float) -> None:
        if self._next_hand and self._next_hand.has_begun():
            self.shell.go(self.behind)

    def escape(self) -> None:
        super().escape()
        if self._next_hand:
            self._next_hand.deal()

    def _face(self, seat: int, size: float) -> Surface:
        has_won = self._view.outcome is not None and seat in self._view.outcome.winners
        mood: Mood = "delighted" if has_won else "calm"
        return face(self.style, self._faces[seat], size, mood)

    def _add_buttons(self, footer: Area) -> None:
        skip = self._next_hand.skip_to_result if self._next_hand else None
        first, *others = footer.box(height=50).columns(*[260] * (2 if skip else 1), gap=12, align="center")
        label = _("Next hand") if self._next_hand else _("Back")
        self.form.focus_on(self.form.button(first, label, self.escape, "primary"))
        if skip:
            self.form.button(others[0], _("Skip to the result"), partial(self._close_and, skip))

    def _close_and(self, action: Callback) -> None:
        self.escape()
        action()


class ScoreSheet(ScoresPage):
    def build(self) -> None:
        view, seats = self._view, len(self._names)
        changes = ultima.score_changes(view, self._start)
        hands = range(len(view.sheet) + 1)[-_MOST_HANDS:]  # hand 0 is the start of the match
        heights = (
            168 if view.outcome else 66,
            _ROW_HEIGHT * len(changes) + 10 if changes else 0,
            _ROW_HEIGHT * len(hands),
        )
        panel = self.open_panel(190 + seats * (190 if seats > 2 else 340), sum(heights) + 190)
        title, goal, players, last_hand, history, footer = panel.pad(top=22).rows(40, 32, *heights, FILL)

        self.add(
            title.text(_("Score sheet"), Type.TITLE),
            goal.pad(x=10).text(
                match_goal(local_language(), view.rules), Type.SMALL, self.style.theme.quiet_text
            ),
        )
        deck = self.deck(view.rules, 160)
        for seat, column in enumerate(self._columns(players)[1:]):
            self._draw_player(column.pad(x=10), seat, deck)
        for row, (words, amounts) in zip(
            last_hand.grid(len(changes), height=_ROW_HEIGHT), changes, strict=True
        ):
            self._draw_row(row, words, [signed(amount) for amount in amounts], Type.SMALL)
        for row, hand in zip(history.grid(len(hands)), hands, strict=True):
            self._draw_hand(row, hand)
        self._add_buttons(footer)

    def _columns(self, row: Area) -> list[Area]:
        """A column for the row's name, and then one for each seat."""
        return row.pad(left=40, right=30).columns(120, *[FILL] * len(self._names))

    def _draw_row(
        self, row: Area, name: str, figures: list[str], kind: Type, colour: str | None = None
    ) -> None:
        margin, *cells = self._columns(row)
        self.add(margin.text(name, Type.SMALL, self.style.theme.quiet_text, "midleft"))
        for cell, figure in zip(cells, figures, strict=True):
            self.add(cell.text(figure, kind, colour))

    def _draw_hand(self, row: Area, hand: int) -> None:
        """Draw the scores after a hand, each with the amount that it changed by."""
        theme, view = self.style.theme, self._view
        sheet = [self._start, *view.sheet]
        name = _("Hand {number}").format(number=hand) if hand else _("Start")
        scores = [str(score) for score in sheet[hand]]
        if hand == len(view.sheet):
            self.add(row.pad(x=24, y=-1).rounded(8, theme.control))
            self._draw_row(row, name, scores, Type.STRONG, theme.accent)
        else:
            self._draw_row(row, name, scores, Type.BODY)
        for cell, before, after in zip(
            self._columns(row)[1:], sheet[max(hand - 1, 0)], sheet[hand], strict=True
        ):
            if after != before:
                self.add(cell.moved(x=46).text(signed(after - before), Type.SMALL, theme.quiet_text))

    def _draw_player(self, column: Area, seat: int, deck: Deck) -> None:
        """Draw a seat's name and, between hands, the cards that it ended with."""
        style, theme = self.style, self.style.theme
        who, hand, caption = column.rows(60, 64, 40)
        name = style.line(self._names[seat], Type.STRONG, column.width - 54)
        self.add(who.place(style.row([self._face(seat, 44), name], gap=8)))
        if not self._view.outcome:
            return
        cards, words, is_winner = ultima.ending_of(self._view, seat) or self._ending_of(seat)
        ink, fill = (theme.on_accent, theme.accent) if is_winner else (theme.text, theme.panel)
        hand = hand.box(height=68)
        self.add(
            hand.place(deck.row(cards, hand.pixel_height, hand.pixel_width)),
            caption.place(style.tag(words, Type.LABEL, ink, fill)),
        )

    def _ending_of(self, seat: int) -> tuple[Sequence[Card], str, bool]:
        """The cards that a seat was left with, a caption for them, and whether it won the hand."""
        outcome = self._view.outcome
        assert outcome
        cards = sorted(outcome.shown[seat], key=self._view.rules.pack.order)
        if seat in outcome.winners:
            return cards, _("Went out"), True
        return cards, point_count(local_language(), outcome.totals[seat]), False
