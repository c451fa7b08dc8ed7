"""How the game ended, and how many games each player has won at this table."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import Surface

from ..engine.cards import Card
from ..host.messages import Update
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.cast import faces_for
from ..text.commentary import headline, verdict
from ..text.dialect import out_words
from ..text.local import _, local_language, ngettext
from ..text.names import seat_name
from ..text.results import total_words
from ..text.summary import place_words, scores_title
from ..ui.cards.deck import Deck
from ..ui.render import confetti
from ..ui.render.faces import Mood, face
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback
from ..ui.widgets.layout import FILL, Area
from .parts import seat_background
from .standings import scores_page

_ROW_HEIGHT = 48
_ROW_GAP = 6
_MOST_CARDS = 12  # face up in a row, beyond which their indices would be hidden


class ResultActions(NamedTuple):
    """The two rows of buttons under a result, by their untranslated labels."""

    first_row: Mapping[str, Callback]  # the first is the main button, and Esc presses the last
    second_row: Mapping[str, Callback] = {}
    news: Callable[[], str] = lambda: ""  # what the other players are doing, shown whenever it changes
    is_tallied: bool = True  # False where the evening's wins are not what the game is played for

    @property
    def leave(self) -> Callback:
        return [*self.first_row.values()][-1]


class ResultScene(Overlay):
    part_height = 0  # of the space between the seats and the buttons, which `add_part` fills
    starting_scores: Sequence[int] = ()  # for the score sheet, if the match did not begin at nothing

    def __init__(
        self,
        shell: Shell,
        update: Update,
        people: Sequence[int],
        actions: ResultActions,
    ) -> None:
        """`people` are the seats of the players at this screen."""
        super().__init__(shell)
        assert update.result
        self.behind = self  # nothing leads back to the table, so it can be freed
        self.result = update.result
        self._update = update
        self._view = update.view
        self._people = tuple(people)
        self._final_hands = update.final_hands or update.hands
        self._actions = actions
        self._news = ""
        self._names = [seat_name(local_language(), seat) for seat in update.seats]
        self._seats = update.seats
        self._faces = faces_for(update.seats)
        you = people[0] if len(people) == 1 else None
        self.title = headline(local_language(), self.result, self._names, you)
        self.tally = shell.data.tallies.wins(self._view.rules.variant.id, update.seats)
        self._resigned = {*update.resigned, self.result.resigned}  # an older server names only the last
        is_won = any(seat in self.result.winners for seat in people)
        self._confetti_age = 0.0 if is_won and not self.settings.reduced_motion else math.inf
        shell.audio.play("win" if is_won else "lose")

    def build(self) -> None:
        theme, places = self.style.theme, self._places()
        seats = sorted(range(len(places)), key=places.__getitem__)
        list_height = (_ROW_HEIGHT + _ROW_GAP) * len(seats)
        caption_height = 38 if self._caption() else 14
        panel = self.open_panel(820, caption_height + list_height + self.part_height + 296)
        title, reason, caption, standings, part, footer = panel.pad(x=32, top=26).rows(
            64, 40, caption_height, list_height, self.part_height, FILL
        )

        why = verdict(local_language(), self.result, self._names, self._view)
        self.add(
            title.place(self._draw_title(title.width)),
            reason.text(why, Type.BODY, theme.quiet_text),
            caption.pad(right=8, bottom=5).text(self._caption(), Type.SMALL, theme.quiet_text, "bottomright"),
        )
        deck = self.deck(self._view.rules, 120)
        for seat, row in zip(
            seats, standings.grid(len(seats), height=_ROW_HEIGHT, gap=_ROW_GAP), strict=True
        ):
            self._draw_seat(row, seat, places[seat], deck)
        self._add_buttons(footer)
        self.add_part(part)
        self.form.focus_first()

    def add_part(self, area: Area) -> None:
        """A subclass shows here what the game has earned."""

    def _places(self) -> Sequence[int]:
        """A result from the first release has no places, so they are worked out from its totals."""
        result = self.result
        sign = -1 if result.is_higher_better else 1
        ranks = [
            (seat not in result.winners, seat in self._resigned, sign * total)
            for seat, total in enumerate(result.totals)
        ]
        return result.places or [1 + sum(other < rank for other in ranks) for rank in ranks]

    def _draw_title(self, width: float) -> Surface:
        """A lone winner's face goes before the words."""
        style, winners = self.style, self.result.winners
        faces = [face(style, self._faces[winners[0]], 64, "delighted")] if len(winners) == 1 else []
        return style.row(
            [*faces, style.line(self.title, Type.HEADLINE, width - 80, style.theme.accent)], gap=16
        )

    def _mood(self, seat: int, place: int) -> Mood:
        if seat in self.result.winners:
            return "delighted" if len(self.result.winners) == 1 else "pleased"
        return "sad" if place == max(self._places()) else "calm"

    def _caption(self) -> str:
        if not self._actions.is_tallied:
            return ""
        draws = self.tally[None]
        if self._view.rules.definition.is_match:  # where "wins" could be taken for hands
            words = ngettext("Matches won · {count} draw", "Matches won · {count} draws", draws)
            return words.format(count=draws) if draws else _("Matches won")
        words = ngettext("Wins so far · {count} draw", "Wins so far · {count} draws", draws)
        return words.format(count=draws) if draws else _("Wins so far")

    def _draw_seat(self, row: Area, seat: int, place: int, deck: Deck) -> None:
        style, is_winner = self.style, seat in self.result.winners
        rank, who, hand, total, wins = row.pad(left=8).columns(46, 264, FILL, 110, 80, gap=4)
        name = [
            face(style, self._faces[seat], 40, self._mood(seat, place)),
            style.line(self._names[seat], Type.STRONG, 180),
        ]
        if is_winner:
            name.append(style.icon("crown", 22, style.theme.accent))
        self.add(
            seat_background(row, is_outlined=is_winner),
            rank.text(place_words(local_language(), place), Type.STRONG, style.theme.quiet_text),
            who.place(style.row(name, gap=10), "midleft"),
            wins.text(
                str(self.tally[seat]) if self._actions.is_tallied else "", Type.HEADING, style.theme.accent
            ),
        )
        figure = total_words(local_language(), self._update, seat)
        has_call = self._went_out(seat) and is_winner
        if not (has_call and figure == _("Went out")):  # which the call and the verdict both say
            self.add(total.text(figure, Type.BODY, align="midright"))
        if has_call:
            words = out_words(local_language(), self._view.rules)
            self.add(
                hand.place(
                    style.tag(words, Type.STRONG, style.theme.on_accent, style.theme.accent), "midleft"
                )
            )
        cards, hand = self._cards_of(seat), hand.box(height=42)
        if any(cards) and len(cards) > _MOST_CARDS:
            cards = cards[: _MOST_CARDS - 1]
            self.add(hand.text("…", Type.STRONG, style.theme.quiet_text, "midright"))
        self._draw_fan(hand, cards, deck)

    def _draw_fan(self, area: Area, cards: Sequence[Card | None], deck: Deck) -> None:
        gaps = max(len(cards) - 1, 1)
        step, turn = min(19 if any(cards) else 12, 180 / gaps), min(6, 14 / gaps)
        for index, card in enumerate(cards):
            angle = (index - (len(cards) - 1) / 2) * turn
            place = area.box(32, align="midleft").moved(x=index * step, y=angle**2 / 25 - 1)
            self.add(place.place(deck.turned(card, area.pixel_height, angle)))

    def _went_out(self, seat: int) -> bool:
        """False in a match, whose result is about more than its last hand."""
        return not (self._view.sizes[seat] or self._view.sheet or seat in self._resigned)

    def _cards_of(self, seat: int) -> list[Card | None]:
        """The cards that a seat was left with. None is a card that an older server keeps hidden."""
        view = self._view
        if view.sheet or seat in self._resigned:
            return []
        own = view.hand if (seat,) == self._people else ()
        shown = self._final_hands or (view.outcome.shown if view.outcome else ())
        known = shown[seat] if shown else own
        return [*sorted(known, key=view.rules.pack.order)] or [None] * view.sizes[seat]

    def _add_buttons(self, area: Area) -> None:
        first = {_(words): action for words, action in self._actions.first_row.items()}
        second = {_(words): action for words, action in self._actions.second_row.items()}
        if self._view.sheet:
            second = {scores_title(local_language(), self._view.rules): self._open_score_sheet, **second}
        if second:
            upper, lower = area.rows(54, 44, gap=13, align="center")
            self._add_button_row(upper, first)
            self._add_button_row(lower, second)
        else:
            self._add_button_row(area.pad(top=6).box(height=54), first)

    def _add_button_row(self, row: Area, buttons: Mapping[str, Callback]) -> None:
        cells = row.columns(*[FILL] * len(buttons), gap=12)
        for cell, (words, action) in zip(cells, buttons.items(), strict=True):
            is_first = not self.form.controls
            self.form.button(cell, words, action, "primary" if is_first else "plain")

    def _open_score_sheet(self) -> None:
        self.shell.go(scores_page(self.shell, self._view, self._seats, start=self.starting_scores))

    def escape(self) -> None:
        self._actions.leave()

    def update(self, seconds: float) -> None:
        self._confetti_age += seconds
        if (news := self._actions.news()) != self._news:
            self._news = news
            self.shell.notice.show(news, alarming=False)

    def idle_seconds(self) -> float:
        return 0 if self._confetti_age < confetti.SECONDS else math.inf

    def draw_items_above(self) -> list[DrawItem]:
        return confetti.confetti(self.style, self._confetti_age)
