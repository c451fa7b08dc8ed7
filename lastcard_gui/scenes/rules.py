"""How to play: the rules in force, and the controls."""

from pygame import Surface

from ..engine.cards import Card
from ..engine.rules import Rules
from ..text import rulebook
from ..text.controls import controls
from ..text.i18n import _
from ..ui import paint
from ..ui.actions import Action, Handlers, fill_in_keys
from ..ui.deck import Deck
from ..ui.look import Type
from ..ui.page import Page
from ..ui.widgets import Callback, Label
from .dialog import Overlay
from .stage import Stage


class RulesPage(Overlay):
    def __init__(self, stage: Stage, rules: Rules, lesson: Callback | None = None) -> None:
        super().__init__(stage)
        self.rules, self._lesson = rules, lesson

    def build(self) -> None:
        look, rules = self.look, self.rules
        panel = look.box(920, 740, center=look.window.center)
        self.open_panel(panel)
        heading = look.text(_(rules.variant.title), Type.TITLE, room=look.px(420))
        self.stills.append(paint.at(heading, midleft=(panel.left + look.px(36), panel.top + look.px(48))))
        back = look.box(130, 44, midright=(panel.right - look.px(28), panel.top + look.px(48)))
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))
        if self._lesson:
            place = look.box(260, 44, midright=(back.left - look.px(10), back.centery))
            self.form.button(place, Label(_("Take the lesson"), "play"), self._lesson)

        page = Page(
            self.form, look.box(864, 630, topleft=(panel.left + look.px(28), panel.top + look.px(88)))
        )
        self.fill(page)
        page.close()

    def fill(self, page: Page) -> None:
        look, rules = self.look, self.rules
        goal, turn, *details = rulebook.basics(rules)
        page.add(look.paragraph(f"{goal} {turn}", Type.BODY, page.width), gap=10)
        page.add(self._matching(page.width), gap=12)
        for line in details:
            page.add(look.paragraph(line, Type.BODY, page.width), gap=6)
        small = Deck(rules, look.px(160), self.settings.card_style)
        for note in rules.variant.notes:
            page.row(
                _(note.title),
                _(note.words),
                0,
                icon=self._sample(small, [*map(Card.parse, note.cards.split())]),
            )
        if rules.book.poker_hands:
            self.list_hands(page)
        page.heading(_("Special cards"))
        deck = Deck(rules, look.px(84), self.settings.card_style)
        for special in rulebook.specials(rules):
            page.row(special.title, special.explanation, 0, icon=deck.plain(special.card))
        if changed := rulebook.house_rules(rules):
            page.heading(_("House rules"))
            for title, explanation in changed:
                page.row(title, explanation, 0)
        page.heading(_("Controls"))
        for title, explanation in controls(rules):
            page.row(title, fill_in_keys(explanation), 0)

    def list_hands(self, page: Page) -> None:
        look = self.look
        page.heading(_("Poker hands"))
        deck = Deck(self.rules, look.px(160), self.settings.card_style)
        for cards, title, explanation in rulebook.poker_hands(self.rules):
            page.row(title, explanation, 0, icon=self._sample(deck, cards))
        page.add(look.paragraph(rulebook.ranking(), Type.SMALL, page.width))

    def _sample(self, deck: Deck, cards: list[Card]) -> Surface:
        size = (self.look.px(124), self.look.px(44))
        return paint.collage(size, [(deck.row(cards, size[1], size[0]), (0, 0))])

    def _matching(self, width: int) -> Surface:
        """A top card, and what may and may not follow it."""
        look, theme = self.look, self.look.theme
        deck, size = Deck(self.rules, look.px(118), self.settings.card_style), (width, look.px(184))
        pieces = [
            (paint.rounded(size, look.px(14), paint.mix(theme.felt_centre, theme.felt_edge, 0.3)), (0, 0))
        ]
        marks = ("", "check", "check", "close")
        for index, (card, caption) in enumerate(rulebook.matching(self.rules)):
            x, (ink, fill) = width * (0.14, 0.42, 0.64, 0.86)[index], (theme.text, theme.panel)
            ink, fill = (paint.WHITE, theme.alarm) if marks[index] == "close" else (ink, fill)
            pieces += [
                paint.at(deck.turned(card, deck.height, 0), center=(x, look.px(76))),
                paint.at(
                    look.tag(caption, Type.LABEL, ink, fill, "none", marks[index]), center=(x, look.px(160))
                ),
            ]
        pieces.append(paint.at(look.icon("left", 40), center=(width * 0.28, look.px(76))))
        return paint.collage(size, pieces)


class HandsPage(RulesPage):
    """Just the poker hands, for a glance in mid-game."""

    def fill(self, page: Page) -> None:
        self.list_hands(page)

    def actions(self) -> Handlers:
        return {**super().actions(), Action.POKER_HANDS: self.escape}
