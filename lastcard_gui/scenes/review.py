"""How a player's chance to win rose and fell, and the decisions that cost most."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from ..engine.moves import Move
from ..engine.view import View
from ..host.messages import Advice
from ..host.record import Record
from ..host.trace import Trace
from ..host.worker import Review, Reviewed
from ..text.advice import move_words, reason
from ..text.i18n import _
from ..text.names import seat_name
from ..text.summary import percentage
from ..ui import paint
from ..ui.chart import badge, chart
from ..ui.deck import Deck
from ..ui.look import Type
from ..ui.paint import Piece
from ..ui.widgets import Label
from .framed import Framed
from .stage import Scene, Stage

MOST_SLIPS = 3
LOOK_SECONDS = 0.2  # between looks at the worker's progress
_ROW = 92


class ReviewScene(Framed):
    def __init__(
        self, stage: Stage, back: Scene, record: Record, trace: Trace, try_from: Callable[[Advice], None]
    ) -> None:
        super().__init__(stage, back)
        self._record, self._trace, self._try_from = record, trace, try_from
        self._people = {n: seat for n, seat in enumerate(record.setup.seats) if seat.is_person}
        self._errands = stage.reviews[record.setup.seed, hash(tuple(record.moves))]
        self._begin(next(iter(self._people)))

    @property
    def moments(self) -> list[Reviewed]:
        return [each for each in self.errand.answers if isinstance(each, Reviewed)]

    @property
    def slips(self) -> list[Reviewed]:
        """The costliest, in the order that they were made."""
        costly = sorted(
            (each for each in self.moments if each.slip), key=lambda each: -each.slip.cost if each.slip else 0
        )
        return sorted(costly[:MOST_SLIPS], key=lambda each: each.number)

    def build(self) -> None:
        look, names = self.look, {number: seat_name(seat) for number, seat in self._people.items()}
        area = self.frame(_("Review"), names, self._seat, self._show).inflate(-look.px(16), 0)
        self._done, self._drawn = self.errand.finished.done(), -1
        self._graph = Rect(area.left, area.top + look.px(38), area.width, look.px(232))
        self._list = Rect(area.left, area.top + look.px(274), area.width, area.height - look.px(274))
        self.stills.append(
            (look.text(_("Your chance to win"), Type.HEADING, look.theme.accent), area.topleft)
        )
        about = look.text(_("Judged by what you could know at the time"), Type.SMALL, look.theme.quiet_text)
        self.stills.append(paint.at(about, midright=(area.right, area.top + look.px(18))))
        if self._done and not self.errand.finished.result():
            self.say(_("The review was interrupted. Go back and open it again."), self._list)
        elif self._done and not self.slips:
            self.say(
                _("None of your decisions was clearly worse than another that you could have made."),
                self._list,
            )
        elif self._done:
            heading = look.text(_("Decisions that cost most"), Type.HEADING, look.theme.accent)
            self.stills.append((heading, self._list.topleft))
            for index, moment in enumerate(self.slips):
                top = self._list.top + look.px(42 + _ROW * index)
                self._slip(Rect(area.left, top, area.width, look.px(_ROW - 8)), index + 1, moment)
        self.way_back()
        self._redraw()

    def update(self, seconds: float) -> None:
        if self._done != self.errand.finished.done():
            self.stage.refresh()
        elif self._drawn != len(self.errand.answers):
            self._redraw()

    def rests_for(self) -> float:
        return math.inf if self._done else LOOK_SECONDS

    def pieces(self) -> list[Piece]:
        return self.stills + self._progress

    def escape(self) -> None:
        self.stage.thinker.stop()
        super().escape()

    def _begin(self, seat: int) -> None:
        known = self._errands.get(seat)
        if not (known and known.finished.done() and known.finished.result()):
            self.stage.thinker.stop()
            job = Review(seat, self._record.setup, self._record.moves[: self._trace.length])
            self._errands[seat] = self.stage.thinker.ask(job)
        self._seat, self.errand = seat, self._errands[seat]

    def _show(self, seat: int) -> None:
        if seat != self._seat:
            self._begin(seat)
            self.stage.rebuild()

    def _redraw(self) -> None:
        look, chances, length = self.look, [each.chance for each in self.moments], self._trace.length + 1
        self._drawn = len(chances)
        captions = [_("The deal"), _("Move {number}").format(number=length - 1)]
        marked = [each.number for each in self.slips] if self._done else []
        self._progress = [
            (chart(look, self._graph.size, chances, captions, length, marked), self._graph.topleft)
        ]
        if not self._done:
            bar = look.box(420, 12, center=self._list.center)
            words = _("Playing the alternatives out… {share}").format(share=percentage(len(chances) / length))
            filled = (max(bar.height, bar.width * len(chances) // length), bar.height)
            self._progress += [
                paint.at(look.text(words, Type.BODY), midbottom=(bar.centerx, bar.top - look.px(10))),
                (paint.rounded(bar.size, bar.height, look.theme.control), bar.topleft),
                (paint.rounded(filled, bar.height, look.theme.accent), bar.topleft),
            ]

    def _slip(self, row: Rect, rank: int, moment: Reviewed) -> None:
        assert moment.slip
        look, theme, better = self.look, self.look.theme, moment.slip.better
        view, made = (
            self._trace.at(moment.number).view(self._seat),
            Move.parse(self._record.moves[moment.number]),
        )
        cost = _("Move {number} cost about {share}").format(
            number=moment.number + 1, share=percentage(moment.slip.cost)
        )
        before = [
            look.text(cost, Type.STRONG, room=look.px(290)),
            self._quiet(_("Your move: {move}").format(move=move_words(made, view)), 290),
        ]
        after = [
            look.text(
                _("Better: {move}").format(move=move_words(better, view)),
                Type.STRONG,
                theme.accent,
                look.px(390),
            ),
            self._quiet(reason(better, view), 390),
        ]
        self.stills += [
            (paint.rounded(row.size, look.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(badge(look, rank), center=(row.left + look.px(28), row.centery)),
            paint.at(paint.in_a_column(before, 0), midleft=(row.left + look.px(54), row.centery)),
            paint.at(self._cards(better, view), center=(row.left + look.px(424), row.centery)),
            paint.at(paint.in_a_column(after, 0), midleft=(row.left + look.px(502), row.centery)),
        ]
        self.form.button(
            look.box(226, 44, midright=(row.right - look.px(14), row.centery)),
            Label(_("Try it from here"), "play"),
            partial(self._try_from, Advice(self._seat, moment.number, better)),
        )

    def _quiet(self, words: str, room: int) -> Surface:
        return self.look.paragraph(
            words, Type.SMALL, self.look.px(room), self.look.theme.quiet_text, tall=self.look.px(46)
        )

    def _cards(self, move: Move, view: View) -> Surface:
        deck = Deck(view.rules, self.look.px(150), self.settings.card_style)
        if move.kind == "draw":
            return deck.plain(None, self.look.px(64))
        return deck.row(move.cards, self.look.px(64), self.look.px(130))
