"""How the game ended, and the evening's tally."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from ..engine.cards import Card
from ..host.messages import Update
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.cards import card_count, chip_count, point_count
from ..text.commentary import headline, verdict
from ..text.local import _, local_language, ngettext
from ..text.names import seat_name
from ..ui.cards.deck import Deck
from ..ui.render import confetti, paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback
from .score_sheet import ScoreSheet

_ROW = 54
_COUNTS = {"cards": card_count, "points": point_count, "chips": chip_count}


class ResultActions(NamedTuple):
    """Where a finished game leads: two rows of buttons, with their words untranslated. The last of the first
    row is the way out."""

    ahead: Mapping[str, Callback]
    looking_back: Mapping[str, Callback] = {}
    news: Callable[[], str] = str  # of what the others are doing

    @property
    def leave(self) -> Callback:
        return [*self.ahead.values()][-1]


class ResultScene(Overlay):
    def __init__(
        self,
        shell: Shell,
        update: Update,
        people: Sequence[int],
        last_played: Mapping[int, Card],
        onward: ResultActions,
    ) -> None:
        super().__init__(shell)
        assert update.result
        self.behind = self  # there is no way back to the table, so it need not be kept
        self.result, self._view = update.result, update.view
        self._people, self._last_played = tuple(people), last_played
        self._onward, self._news = onward, ""
        self._names = [seat_name(local_language(), seat) for seat in update.seats]
        winners = self.result.winners
        self.title = headline(
            local_language(), self.result, self._names, people[0] if len(people) == 1 else None
        )
        self.tally = shell.data.tallies.wins(self._view.rules.variant.id, update.seats)
        self._resigned = {*update.resigned, self.result.resigned}  # an older server names only the last
        celebrate = any(seat in winners for seat in people)
        self._age = 0.0 if celebrate and not self.settings.reduced_motion else math.inf
        shell.audio.play("win" if celebrate else "lose")

    def build(self) -> None:
        style, result, theme = self.style, self.result, self.style.theme
        panel = style.box(760, 334 + _ROW * len(self._names), center=style.window.center)
        self.open_panel(panel)
        room, winners = panel.width - style.px(64), [self._names[seat] for seat in result.winners]
        kind = Type.NAMED if winners[0] in self.title and not winners[0].isascii() else Type.HEADLINE
        why = style.text(
            verdict(local_language(), result, self._names, self._view), Type.BODY, theme.quiet_text, room
        )
        draws = self.tally[None]
        tally = (
            ngettext("Wins so far · {count} draw", "Wins so far · {count} draws", draws)
            if draws
            else _("Wins so far")
        )
        row = Rect(panel.left + style.px(32), panel.top + style.px(168), room, style.px(_ROW - 6))
        self.static_items += [
            paint.at(
                style.text(self.title, kind, theme.accent, room),
                center=(panel.centerx, panel.top + style.px(58)),
            ),
            paint.at(why, center=(panel.centerx, panel.top + style.px(110))),
            paint.at(
                style.text(tally.format(count=draws), Type.SMALL, theme.quiet_text),
                bottomright=(row.right - style.px(8), row.top - style.px(5)),
            ),
        ]
        sign = -1 if result.measure == "chips" else 1
        deck = Deck(self._view.rules, style.px(120), self.settings.card_style)
        for seat in sorted(
            range(len(self._names)),
            key=lambda seat: (seat not in result.winners, seat in self._resigned, sign * result.totals[seat]),
        ):
            self.static_items += self._row(seat, row, deck)
            row = row.move(0, style.px(_ROW))
        ahead, looking_back = (
            [(_(words), action) for words, action in row.items()] for row in self._onward[:2]
        )
        if self._view.sheet:
            looking_back.insert(
                0, (_("Score sheet"), lambda: self.shell.go(ScoreSheet(self.shell, self._view, self._names)))
            )
        self._buttons(ahead, panel.bottom - style.px(112 if looking_back else 80), 54)
        if looking_back:
            self._buttons(looking_back, panel.bottom - style.px(50), 44)
        self.form.focus_on(self.form.stops[0])

    def _buttons(self, answers: list[tuple[str, Callback]], y: int, height: int) -> None:
        """A row of them, as wide as the rows above."""
        style, width = self.style, 708 / len(answers)
        for index, (words, action) in enumerate(answers):
            x = style.window.centerx + width * style.unit * (index - (len(answers) - 1) / 2)
            self.form.button(
                style.box(width - 12, height, center=(x, y)),
                words,
                action,
                "plain" if self.form.stops else "primary",
            )

    def _row(self, seat: int, rect: Rect, deck: Deck) -> list[DrawItem]:
        style, theme, won, y = self.style, self.style.theme, seat in self.result.winners, rect.centery
        total = _COUNTS[self.result.measure](local_language(), self.result.totals[seat])
        total = _("Resigned") if seat in self._resigned else total
        band = paint.rounded(
            rect.size, style.px(12), theme.control, theme.accent if won else theme.control, style.px(2)
        )
        name = [style.emblem(seat, 36), style.text(self._names[seat], Type.STRONG, room=style.px(180))]
        name += [style.icon("crown", 22, theme.accent)] if won else []
        draw_items = [
            (band, rect.topleft),
            paint.at(paint.in_a_row(name, style.px(10)), midleft=(rect.left + style.px(8), y)),
            paint.at(
                style.text(total, Type.BODY, room=style.px(96)), midright=(rect.right - style.px(84), y)
            ),
            paint.at(
                style.text(str(self.tally[seat]), Type.HEADING, theme.accent),
                center=(rect.right - style.px(40), y),
            ),
        ]
        cards = self._cards_of(seat)
        step = min(style.px(26 if any(cards) else 12), style.px(210) / max(len(cards) - 1, 1))
        for index, card in enumerate(cards):
            draw_items.append(
                paint.at(
                    deck.plain(card, style.px(42)), midleft=(rect.left + style.px(276) + index * step, y)
                )
            )
        return draw_items

    def _cards_of(self, seat: int) -> list[Card | None]:
        """What a seat was left with, as far as everyone here may see; or the card that it went out on."""
        view = self._view
        if view.sheet or seat in self._resigned:
            return []
        if not view.sizes[seat]:
            return [self._last_played[seat]] if seat in self._last_played else []
        own = view.hand if (seat,) == self._people else ()
        known = view.outcome.shown[seat] if view.outcome and view.outcome.shown else own
        return [*sorted(known, key=view.rules.pack.order)] or [None] * view.sizes[seat]

    def escape(self) -> None:
        self._onward.leave()

    def update(self, seconds: float) -> None:
        self._age += seconds
        if (news := self._onward.news()) != self._news:
            self._news = news
            self.shell.notice.show(news, alarming=False)

    def rests_for(self) -> float:
        return 0 if self._age < confetti.SECONDS else math.inf

    def draw_items_above(self) -> list[DrawItem]:
        return confetti.confetti(self.style, self._age)
