"""A match's scores, hand by hand, under what each seat was left with in the last one."""

from collections.abc import Sequence

from pygame import Surface

from ..engine.view import View
from ..text.cards import point_count
from ..text.i18n import _
from ..text.summary import match_goal
from ..ui import paint
from ..ui.deck import Deck
from ..ui.look import Type
from ..ui.widgets import Action
from .dialog import Overlay
from .stage import Stage

_MOST_ROWS = 10
_ROW = 30
_MARGIN = 130  # for the numbers of the hands


class ScoreSheet(Overlay):
    def __init__(
        self, stage: Stage, view: View, names: Sequence[str], next_hand: Action | None = None
    ) -> None:
        super().__init__(stage)
        self._view, self._names, self._next_hand = view, names, next_hand

    def build(self) -> None:
        look, view, theme = self.look, self._view, self.look.theme
        sheet = [(view.rules.book.chips,) * len(self._names), *view.sheet]
        rows = list(enumerate(sheet))[-_MOST_ROWS:]
        head = 268 if view.outcome else 160
        column = look.px(190 if len(self._names) > 2 else 250)
        panel = look.box(0, head + _ROW * len(rows) + 104)
        panel.width = look.px(_MARGIN + 30) + column * len(self._names)
        panel.center = look.window.center
        self.open_panel(panel)
        centres = [panel.left + look.px(_MARGIN) + column * (seat + 0.5) for seat in range(len(self._names))]

        def put(picture: Surface, x: float, down: float) -> None:
            self.stills.append(paint.at(picture, center=(x, panel.top + look.px(down))))

        put(look.text(_("Score sheet"), Type.TITLE), panel.centerx, 42)
        put(
            look.text(match_goal(view.rules), Type.SMALL, theme.quiet_text, panel.width - 20),
            panel.centerx,
            78,
        )
        deck = Deck(view.rules, look.px(160), self.settings.card_style)
        for seat, x in enumerate(centres):
            name = look.text(self._names[seat], Type.STRONG, room=column - look.px(60))
            put(paint.in_a_row([look.emblem(seat, 38), name], look.px(8)), x, 126)
            if view.outcome:
                cards, words = self._last_hand(seat, deck, column - look.px(20))
                put(cards, x, 190)
                put(words, x, 242)
        for index, (hand, scores) in enumerate(rows):
            down, is_now = head + _ROW * (index + 0.5), hand == len(view.sheet)
            if is_now:
                put(
                    paint.rounded((panel.width - look.px(48), look.px(_ROW + 2)), look.px(8), theme.control),
                    panel.centerx,
                    down,
                )
            label = _("Hand {number}").format(number=hand) if hand else _("Start")
            put(look.text(label, Type.SMALL, theme.quiet_text), panel.left + look.px(76), down)
            for seat, x in enumerate(centres):
                put(
                    look.text(str(scores[seat]), *((Type.STRONG, theme.accent) if is_now else (Type.BODY,))),
                    x,
                    down,
                )
                if hand and (change := scores[seat] - sheet[hand - 1][seat]):
                    put(
                        look.text(f"{change:+}".replace("-", "−"), Type.SMALL, theme.quiet_text),
                        x + look.px(46),
                        down,
                    )
        place = look.box(260, 52, center=(panel.centerx, panel.bottom - look.px(52)))
        onward = _("Next hand") if self._next_hand else _("Back")
        self.form.focus_on(self.form.button(place, onward, self.escape, "primary"))

    def _last_hand(self, seat: int, deck: Deck, room: int) -> tuple[Surface, Surface]:
        look, outcome = self.look, self._view.outcome
        assert outcome
        best = next((best for best in outcome.showdown if best.seat == seat), None)
        if best:
            cards, words, stands_out = best.cards, _(best.title), best.takes_pot
        elif outcome.showdown:
            folded = self._view.stakes and seat in self._view.stakes.folded
            cards, words, stands_out = (), _("Folded") if folded else _("Out of chips"), False
        else:
            cards, stands_out = (
                tuple(sorted(outcome.shown[seat], key=deck.rules.pack.order)),
                seat in outcome.winners,
            )
            words = _("Went out") if stands_out else point_count(outcome.totals[seat])
        if stands_out:
            return deck.row(cards, look.px(68), room), look.tag(
                words, Type.LABEL, look.theme.on_accent, look.theme.accent
            )
        return deck.row(cards, look.px(68), room), look.text(words, Type.LABEL, room=room)

    def escape(self) -> None:
        super().escape()
        if self._next_hand:
            self._next_hand()
