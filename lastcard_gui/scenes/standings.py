"""Who is ahead in a match for the whole table, and what the last hand did to each player."""

from collections.abc import Sequence

from pygame import Surface

from ..engine.cards import Card
from ..engine.view import View
from ..host.record import Seat
from ..shell.shell import Shell
from ..text.cards import card_count
from ..text.commentary import ending_words
from ..text.local import _, local_language
from ..text.results import hand_end_lines
from ..text.summary import has_standings, left_words, match_goal, place_words, signed
from ..ui.cards.deck import Deck
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.layout import FILL, Area
from .parts import bar, seat_background
from .score_sheet import NextHand, ScoreSheet, ScoresPage

_ROW_HEIGHT, _ROW_GAP = 56, 6
_MOST_CARDS = 8  # that fit in a row at their full size


def scores_page(
    shell: Shell,
    view: View,
    seats: Sequence[Seat],
    next_hand: NextHand | None = None,
    start: Sequence[int] = (),
) -> ScoresPage:
    return (Standings if has_standings(view.rules) else ScoreSheet)(shell, view, seats, next_hand, start)


class Standings(ScoresPage):
    def build(self) -> None:
        view, theme = self._view, self.style.theme
        seats = sorted(range(len(self._names)), key=self._rank)
        list_height = (_ROW_HEIGHT + _ROW_GAP) * len(seats)
        why = self._why_hand_ended()
        why_height = 34 if why else 0
        panel = self.open_panel(940, list_height + why_height + 212)
        title, goal, ending, rows, footer = panel.pad(x=32, top=22).rows(
            48, 44, why_height, list_height, FILL
        )
        heading = _("Standings after hand {number}") if view.sheet else _("Standings")
        self.add(
            title.text(heading.format(number=len(view.sheet)), Type.TITLE),
            goal.pad(bottom=10).text(match_goal(local_language(), view.rules), Type.SMALL, theme.quiet_text),
        )
        if why:
            self.add(ending.pad(bottom=10).text(why, Type.STRONG, theme.accent))
        deck = self.deck(view.rules, 120)
        for seat, row in zip(seats, rows.grid(len(seats), height=_ROW_HEIGHT, gap=_ROW_GAP), strict=True):
            self._draw_seat(row, seat, deck)
        self._add_buttons(footer)

    def _rank(self, seat: int) -> tuple[int, int, int]:
        """Places that are known come first, then scores, and then the cards left in the last hand."""
        view = self._view
        return view.places[seat], -view.scores[seat], view.outcome.totals[seat] if view.outcome else 0

    def _draw_seat(self, row: Area, seat: int, deck: Deck) -> None:
        style, view, theme = self.style, self._view, self.style.theme
        has_left = seat in view.left_seats
        has_won = view.outcome is not None and seat in view.outcome.winners
        ink = theme.quiet_text if has_left else theme.text
        place_width = 48 if view.rules.definition.goal else 0
        place, who, hand, score = row.pad(left=10, right=18).columns(place_width, 232, FILL, 250, gap=8)
        picture = paint.faded(self._face(seat, 46), 0.4 if has_left else 1)
        self.add(
            row.rounded(12, theme.panel, theme.line, 1) if has_left else seat_background(row, has_won),
            who.place(
                style.row([picture, style.line(self._names[seat], Type.STRONG, 174, ink)], 10), "midleft"
            ),
        )
        self._draw_last_hand(hand, seat, deck)
        if view.rules.definition.goal:
            ahead = sum(other > view.scores[seat] for other in view.scores)
            self.add(place.text(place_words(local_language(), ahead + 1), Type.STRONG, theme.quiet_text))
            self._draw_score(score, seat)
        elif has_left:
            words = left_words(local_language(), view.rules, view.places[seat])
            is_news = view.outcome is not None and bool(view.outcome.shown[seat])
            colours = (paint.WHITE, theme.alarm) if is_news else (theme.quiet_text, theme.control)
            self.add(score.place(style.tag(words, Type.LABEL, *colours), "midright"))
        else:
            words = place_words(local_language(), view.places[seat]) if view.over else _("Still in")
            self.add(score.text(words, Type.STRONG, theme.accent, "midright"))

    def _why_hand_ended(self) -> str:
        """Going out needs no explanation, but any other ending does."""
        outcome = self._view.outcome
        if not outcome or outcome.ending == "out":
            return ""
        winners = [self._names[seat] for seat in outcome.winners]
        return ending_words(local_language(), outcome.ending, winners, self._view.rules)

    def _draw_last_hand(self, area: Area, seat: int, deck: Deck) -> None:
        """Draw the cards that a seat was left with and their worth, or else how many there were."""
        if not (outcome := self._view.outcome):
            return
        style, theme, language = self.style, self.style.theme, local_language()
        cards, lines = outcome.shown[seat] if outcome.shown else (), hand_end_lines(language, outcome, seat)
        if len(cards) > _MOST_CARDS:
            lines.append(card_count(language, len(cards)))
        if not lines:
            return
        width = 115 if cards else area.width
        words = [style.line(lines[0], Type.BODY, width, theme.accent if seat in outcome.winners else None)]
        words += [style.line(line, Type.SMALL, width, theme.quiet_text) for line in lines[1:2]]
        parts = [self._card_row(cards, deck)] if cards else []
        self.add(area.place(style.row([*parts, paint.in_a_column(words, -style.px(4))], 10), "midleft"))

    def _card_row(self, cards: Sequence[Card], deck: Deck) -> Surface:
        """Of a hand that is too long to be read, only the cards that are worth most are drawn."""
        style, rules = self.style, self._view.rules
        rest = [style.text("…", Type.STRONG, style.theme.quiet_text)] if len(cards) > _MOST_CARDS else []
        shown = sorted(cards, key=rules.worth.__getitem__, reverse=True)[: _MOST_CARDS - len(rest)]
        return style.row(
            [deck.row(sorted(shown, key=rules.pack.order), style.px(46), style.px(170)), *rest], 3
        )

    def _draw_score(self, area: Area, seat: int) -> None:
        """Draw a seat's score, its way towards the goal, and what the last hand added."""
        view, theme, goal = self._view, self.style.theme, self._view.rules.definition.goal
        score = view.scores[seat]
        gain, track, figure = area.columns(50, FILL, 54, gap=8)
        before = view.sheet[-2][seat] if len(view.sheet) > 1 else 0
        if view.outcome and score != before:
            self.add(gain.text(signed(score - before), Type.STRONG, theme.accent, "midright"))
        track = track.box(height=10)
        if view.rules.definition.ending == "wins":
            for index, step in enumerate(track.grid(goal, goal, gap=3)):
                self.add(bar(step, theme.accent if index < score else theme.panel))
        else:
            self.add(bar(track, theme.panel))
            if score:
                self.add(bar(track, theme.accent, min(1, score / goal)))
        self.add(figure.text(str(score), Type.HEADING, theme.text, "midright"))
