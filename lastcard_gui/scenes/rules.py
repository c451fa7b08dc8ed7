"""How to play: the rules in force, and the controls."""

from pygame import Surface

from ..engine.cards import Card
from ..engine.rules import Rules
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text import rulebook
from ..text.controls import controls
from ..text.local import _, local_language
from ..ui.cards.deck import Deck
from ..ui.input.actions import Action, Handlers, fill_in_keys
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.page import Page


class RulesPage(Overlay):
    def __init__(self, shell: Shell, rules: Rules, lesson: Callback | None = None) -> None:
        super().__init__(shell)
        self.rules, self._lesson = rules, lesson

    def build(self) -> None:
        style, rules = self.style, self.rules
        panel = style.box(920, 740, center=style.window.center)
        self.open_panel(panel)
        heading = style.text(_(rules.variant.title), Type.TITLE, room=style.px(420))
        self.static_items.append(
            paint.at(heading, midleft=(panel.left + style.px(36), panel.top + style.px(48)))
        )
        back = style.box(130, 44, midright=(panel.right - style.px(28), panel.top + style.px(48)))
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))
        if self._lesson:
            place = style.box(260, 44, midright=(back.left - style.px(10), back.centery))
            self.form.button(place, Label(_("Take the lesson"), "play"), self._lesson)

        page = Page(
            self.form, style.box(864, 630, topleft=(panel.left + style.px(28), panel.top + style.px(88)))
        )
        self.fill(page)
        page.close()

    def fill(self, page: Page) -> None:
        style, rules = self.style, self.rules
        goal, turn, *details = rulebook.basics(local_language(), rules)
        page.add(style.paragraph(f"{goal} {turn}", Type.BODY, page.width), gap=10)
        page.add(self._matching(page.width), gap=12)
        for line in details:
            page.add(style.paragraph(line, Type.BODY, page.width), gap=6)
        small = Deck(rules, style.px(160), self.settings.card_style)
        for note in rules.variant.notes:
            page.row(
                _(note.title),
                _(note.words),
                0,
                icon=self._sample(small, [*map(Card.parse, note.cards.split())]),
            )
        if rules.definition.poker_hands:
            self.list_hands(page)
        page.heading(_("Special cards"))
        deck = Deck(rules, style.px(84), self.settings.card_style)
        for special in rulebook.specials(local_language(), rules):
            page.row(special.title, special.explanation, 0, icon=deck.plain(special.card))
        if changed := rulebook.house_rules(local_language(), rules):
            page.heading(_("House rules"))
            for title, explanation in changed:
                page.row(title, explanation, 0)
        page.heading(_("Controls"))
        for title, explanation in controls(local_language(), rules):
            page.row(title, fill_in_keys(explanation), 0)

    def list_hands(self, page: Page) -> None:
        style = self.style
        page.heading(_("Poker hands"))
        deck = Deck(self.rules, style.px(160), self.settings.card_style)
        for cards, title, explanation in rulebook.poker_hands(local_language(), self.rules):
            page.row(title, explanation, 0, icon=self._sample(deck, cards))
        page.add(style.paragraph(rulebook.ranking(local_language()), Type.SMALL, page.width))

    def _sample(self, deck: Deck, cards: list[Card]) -> Surface:
        size = (self.style.px(124), self.style.px(44))
        return paint.collage(size, [(deck.row(cards, size[1], size[0]), (0, 0))])

    def _matching(self, width: int) -> Surface:
        """A top card, and what may and may not follow it."""
        style, theme = self.style, self.style.theme
        deck, size = Deck(self.rules, style.px(118), self.settings.card_style), (width, style.px(184))
        draw_items = [
            (paint.rounded(size, style.px(14), paint.mix(theme.felt_centre, theme.felt_edge, 0.3)), (0, 0))
        ]
        marks = ("", "check", "check", "close")
        for index, (card, caption) in enumerate(rulebook.matching(local_language(), self.rules)):
            x, (ink, fill) = width * (0.14, 0.42, 0.64, 0.86)[index], (theme.text, theme.panel)
            ink, fill = (paint.WHITE, theme.alarm) if marks[index] == "close" else (ink, fill)
            draw_items += [
                paint.at(deck.turned(card, deck.height, 0), center=(x, style.px(76))),
                paint.at(
                    style.tag(caption, Type.LABEL, ink, fill, "none", marks[index]), center=(x, style.px(160))
                ),
            ]
        draw_items.append(paint.at(style.icon("left", 40), center=(width * 0.28, style.px(76))))
        return paint.collage(size, draw_items)


class HandsPage(RulesPage):
    """Just the poker hands, for a glance in mid-game."""

    def fill(self, page: Page) -> None:
        self.list_hands(page)

    def actions(self) -> Handlers:
        return {**super().actions(), Action.POKER_HANDS: self.escape}
