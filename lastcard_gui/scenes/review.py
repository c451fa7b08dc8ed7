"""How a player's chance to win rose and fell, and the decisions that cost most."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Surface

from ..engine.moves import CHALLENGE, Move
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
from ..ui.render.chart import badge, chart
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import FILL, Area
from .framed import FramedScene
from .parts import bar, row_background

_MOST_MISTAKES = 3
_POLL_SECONDS = 0.2  # between checks on the progress of the search


class ReviewScene(FramedScene):
    """The chart and the list of mistakes grow as the search, in another process, works through the game."""

    def __init__(
        self, shell: Shell, back: Scene, record: Record, trace: Trace, try_from: Callable[[Advice], None]
    ) -> None:
        super().__init__(shell, back)
        self._record = record
        self._trace = trace
        self._try_from = try_from
        self._people = {number: seat for number, seat in enumerate(record.setup.seats) if seat.is_person}
        # In an online game, only the player's own seat has a profile.
        self._start_review(min(self._people, key=lambda number: self._people[number].profile is None))

    @property
    def moments(self) -> list[Reviewed]:
        """The positions that have been reviewed so far. It is a copy, since another thread adds to them."""
        return self.task.answers[:]

    @property
    def mistakes(self) -> list[Reviewed]:
        """The costliest mistakes, in the order that they were made."""
        mistakes = [moment for moment in self.moments if moment.slip]
        mistakes.sort(key=lambda moment: moment.slip.cost if moment.slip else 0, reverse=True)
        return sorted(mistakes[:_MOST_MISTAKES], key=lambda moment: moment.number)

    def build(self) -> None:
        theme = self.style.theme
        tabs = {number: seat_name(local_language(), seat) for number, seat in self._people.items()}
        inside = self.frame(_("Review"), tabs, self._seat, self._choose_seat)
        header, self._chart_area, self._list_area = inside.pad(x=8).rows(34, 232, FILL, gap=4)

        basis = _("Judged by what you could know at the time")
        self.add(
            header.text(_("Your chance to win"), Type.HEADING, theme.accent, "topleft"),
            header.text(basis, Type.SMALL, theme.quiet_text, "midright"),
        )
        self._is_done = self.task.finished.done()
        self._listed = self.mistakes
        self._list_mistakes(self._list_area)
        self.add_back_button()
        self._draw_progress()

    def update(self, seconds: float) -> None:
        if self._is_done != self.task.finished.done() or self._listed != self.mistakes:
            self.shell.refresh()
        elif self._moments_drawn != len(self.task.answers):
            self._draw_progress()

    def idle_seconds(self) -> float:
        return math.inf if self._is_done else _POLL_SECONDS

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + self._progress

    def escape(self) -> None:
        self.shell.bot_process.stop()
        super().escape()

    def _start_review(self, seat: int) -> None:
        self._seat = seat
        self.task = self.shell.reviews.start(
            seat, self._record.setup, self._record.moves[: self._trace.length]
        )

    def _try(self, advice: Advice) -> None:
        self.shell.bot_process.stop()  # an unfinished review would keep the table's searches waiting
        self._try_from(advice)

    def _choose_seat(self, seat: int) -> None:
        if seat != self._seat:
            self._start_review(seat)
            self.shell.rebuild()

    def _draw_progress(self) -> None:
        """Draw the chart as far as it is known, and a progress bar until it is whole."""
        theme, positions = self.style.theme, self._trace.length + 1
        chances = [moment.chance for moment in self.moments]
        self._moments_drawn = len(chances)
        captions = [_("The deal"), _("Move {number}").format(number=positions - 1)]
        marked = [moment.number for moment in self._listed]
        picture = chart(self.style, self._chart_area.pixel_size, chances, captions, positions, marked)
        self._progress = [self._chart_area.place(picture, "topleft")]
        if self._is_done:
            return
        share = len(chances) / positions
        words = _("Playing the alternatives out… {share}").format(share=percentage(local_language(), share))
        if self._listed:
            heading = self._list_area.rows(34, FILL)[0]
            self._progress.append(heading.text(words, Type.SMALL, theme.quiet_text, "midright"))
            return
        strip = self._list_area.box(height=12)
        self._progress += [
            strip.above(30, gap=10).text(words, Type.BODY, align="midbottom"),
            bar(strip.box(width=420), theme.control),
            bar(strip.box(width=420), theme.accent, share),
        ]

    def _list_mistakes(self, area: Area) -> None:
        if not (self._is_done or self._listed):
            return
        if self._is_done and not self.task.finished.result():
            self.add_message(area, _("The review was interrupted. Go back and open it again."))
        elif not self._listed:
            words = _("None of your decisions was clearly worse than another that you could have made.")
            self.add_message(area, words)
        else:
            heading, *rows = area.rows(34, *[84] * len(self._listed), gap=8)
            self.add(
                heading.text(_("Decisions that cost most"), Type.HEADING, self.style.theme.accent, "topleft")
            )
            for number, (row, moment) in enumerate(zip(rows, self._listed, strict=True), 1):
                self._add_mistake(row, number, moment)

    def _add_mistake(self, row: Area, number: int, moment: Reviewed) -> None:
        assert moment.slip
        language, better = local_language(), moment.slip.better
        view = self._trace.at(moment.number).view(self._seat)
        made = Move.parse(self._record.moves[moment.number])
        names = [seat_name(language, seat) for seat in self._record.setup.seats]
        cost = _("Move {number} cost about {share}").format(
            number=moment.number + 1, share=percentage(language, moment.slip.cost)
        )
        yours = _("Your move: {move}").format(move=move_words(language, made, view, names))
        advice = _("Better: {move}").format(move=move_words(language, better, view, names))

        marker, before, cards, after, button = row.pad(right=14).columns(54, 290, 158, 390, FILL)
        self.add(
            row_background(row),
            marker.place(badge(self.style, number)),
            self._explained(before, cost, yours),
            cards.place(self._cards(cards.box(130, 64), better, view)),
            self._explained(after, advice, reason(language, better, view), self.style.theme.accent),
        )
        try_it = partial(self._try, Advice(self._seat, moment.number, better))
        self.form.button(button.box(226, 44, "midright"), Label(_("Try it from here"), "play"), try_it)

    def _explained(self, area: Area, title: str, explanation: str, colour: str | None = None) -> DrawItem:
        style = self.style
        lines = [
            style.line(title, Type.STRONG, area.width, colour),
            style.wrapped(explanation, Type.SMALL, area.width, style.theme.quiet_text, height=46),
        ]
        return area.place(style.column(lines), "midleft")

    def _cards(self, area: Area, move: Move, view: View) -> Surface:
        deck = self.deck(view.rules, 150)
        if move.kind == "draw":
            return deck.plain(None, area.pixel_height)
        return deck.row([view.top] if move == CHALLENGE else move.cards, area.pixel_height, area.pixel_width)
