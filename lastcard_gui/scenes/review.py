"""How a player's chance to win rose and fell, and the decisions that cost most."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from ..engine.moves import Move
from ..engine.view import View
from ..host.messages import Advice
from ..host.record import Record
from ..host.review import Reviewed
from ..host.trace import Trace
from ..shell.shell import Scene, Shell
from ..text.advice import move_words, reason
from ..text.local import _, local_language
from ..text.names import seat_name
from ..text.summary import percentage
from ..ui.cards.deck import Deck
from ..ui.render import paint
from ..ui.render.chart import badge, chart
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from .framed import Framed

MOST_SLIPS = 3
LOOK_SECONDS = 0.2  # between looks at the worker's progress
_ROW = 92


class ReviewScene(Framed):
    def __init__(
        self, shell: Shell, back: Scene, record: Record, trace: Trace, try_from: Callable[[Advice], None]
    ) -> None:
        super().__init__(shell, back)
        self._record, self._trace, self._try_from = record, trace, try_from
        self._people = {n: seat for n, seat in enumerate(record.setup.seats) if seat.is_person}
        self._begin(next(iter(self._people)))

    @property
    def moments(self) -> list[Reviewed]:
        return self.task.answers[:]

    @property
    def slips(self) -> list[Reviewed]:
        """The costliest, in the order that they were made."""
        costly = sorted(
            (each for each in self.moments if each.slip), key=lambda each: -each.slip.cost if each.slip else 0
        )
        return sorted(costly[:MOST_SLIPS], key=lambda each: each.number)

    def build(self) -> None:
        style, names = (
            self.style,
            {number: seat_name(local_language(), seat) for number, seat in self._people.items()},
        )
        area = self.frame(_("Review"), names, self._seat, self._show).inflate(-style.px(16), 0)
        self._done, self._drawn = self.task.finished.done(), -1
        self._graph = Rect(area.left, area.top + style.px(38), area.width, style.px(232))
        self._list = Rect(area.left, area.top + style.px(274), area.width, area.height - style.px(274))
        self.static_items.append(
            (style.text(_("Your chance to win"), Type.HEADING, style.theme.accent), area.topleft)
        )
        about = style.text(_("Judged by what you could know at the time"), Type.SMALL, style.theme.quiet_text)
        self.static_items.append(paint.at(about, midright=(area.right, area.top + style.px(18))))
        if self._done and not self.task.finished.result():
            self.say(_("The review was interrupted. Go back and open it again."), self._list)
        elif self._done and not self.slips:
            self.say(
                _("None of your decisions was clearly worse than another that you could have made."),
                self._list,
            )
        elif self._done:
            heading = style.text(_("Decisions that cost most"), Type.HEADING, style.theme.accent)
            self.static_items.append((heading, self._list.topleft))
            for index, moment in enumerate(self.slips):
                top = self._list.top + style.px(42 + _ROW * index)
                self._slip(Rect(area.left, top, area.width, style.px(_ROW - 8)), index + 1, moment)
        self.way_back()
        self._redraw()

    def update(self, seconds: float) -> None:
        if self._done != self.task.finished.done():
            self.shell.refresh()
        elif self._drawn != len(self.task.answers):
            self._redraw()

    def rests_for(self) -> float:
        return math.inf if self._done else LOOK_SECONDS

    def draw_items(self) -> list[DrawItem]:
        return self.static_items + self._progress

    def escape(self) -> None:
        self.shell.bot_process.stop()
        super().escape()

    def _begin(self, seat: int) -> None:
        moves = self._record.moves[: self._trace.length]
        self._seat, self.task = seat, self.shell.reviews.start(seat, self._record.setup, moves)

    def _show(self, seat: int) -> None:
        if seat != self._seat:
            self._begin(seat)
            self.shell.rebuild()

    def _redraw(self) -> None:
        style, chances, length = self.style, [each.chance for each in self.moments], self._trace.length + 1
        self._drawn = len(chances)
        captions = [_("The deal"), _("Move {number}").format(number=length - 1)]
        marked = [each.number for each in self.slips] if self._done else []
        self._progress = [
            (chart(style, self._graph.size, chances, captions, length, marked), self._graph.topleft)
        ]
        if not self._done:
            bar = style.box(420, 12, center=self._list.center)
            words = _("Playing the alternatives out… {share}").format(
                share=percentage(local_language(), len(chances) / length)
            )
            filled = (max(bar.height, bar.width * len(chances) // length), bar.height)
            self._progress += [
                paint.at(style.text(words, Type.BODY), midbottom=(bar.centerx, bar.top - style.px(10))),
                (paint.rounded(bar.size, bar.height, style.theme.control), bar.topleft),
                (paint.rounded(filled, bar.height, style.theme.accent), bar.topleft),
            ]

    def _slip(self, row: Rect, rank: int, moment: Reviewed) -> None:
        assert moment.slip
        style, theme, better = self.style, self.style.theme, moment.slip.better
        view, made = (
            self._trace.at(moment.number).view(self._seat),
            Move.parse(self._record.moves[moment.number]),
        )
        cost = _("Move {number} cost about {share}").format(
            number=moment.number + 1, share=percentage(local_language(), moment.slip.cost)
        )
        before = [
            style.text(cost, Type.STRONG, room=style.px(290)),
            self._quiet(_("Your move: {move}").format(move=move_words(local_language(), made, view)), 290),
        ]
        after = [
            style.text(
                _("Better: {move}").format(move=move_words(local_language(), better, view)),
                Type.STRONG,
                theme.accent,
                style.px(390),
            ),
            self._quiet(reason(local_language(), better, view), 390),
        ]
        self.static_items += [
            (paint.rounded(row.size, style.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(badge(style, rank), center=(row.left + style.px(28), row.centery)),
            paint.at(paint.in_a_column(before, 0), midleft=(row.left + style.px(54), row.centery)),
            paint.at(self._cards(better, view), center=(row.left + style.px(424), row.centery)),
            paint.at(paint.in_a_column(after, 0), midleft=(row.left + style.px(502), row.centery)),
        ]
        self.form.button(
            style.box(226, 44, midright=(row.right - style.px(14), row.centery)),
            Label(_("Try it from here"), "play"),
            partial(self._try_from, Advice(self._seat, moment.number, better)),
        )

    def _quiet(self, words: str, room: int) -> Surface:
        return self.style.paragraph(
            words, Type.SMALL, self.style.px(room), self.style.theme.quiet_text, tall=self.style.px(46)
        )

    def _cards(self, move: Move, view: View) -> Surface:
        deck = Deck(view.rules, self.style.px(150), self.settings.card_style)
        if move.kind == "draw":
            return deck.plain(None, self.style.px(64))
        return deck.row(move.cards, self.style.px(64), self.style.px(130))
