"""How to play: the rules in force, and the controls."""

import pygame
from pygame import Event

from ..engine.rules import Rules
from ..text import rulebook
from ..text.controls import controls
from ..text.i18n import _
from ..ui import paint
from ..ui.deck import Deck
from ..ui.look import Type
from ..ui.page import Page
from .dialog import Overlay
from .stage import Stage


class RulesPage(Overlay):
    def __init__(self, stage: Stage, rules: Rules) -> None:
        super().__init__(stage)
        self.rules = rules

    def build(self) -> None:
        look, rules = self.look, self.rules
        panel = look.box(920, 740, center=look.window.center)
        self.open_panel(panel)
        heading = look.text(_(rules.variant.title), Type.TITLE, room=look.px(640))
        self.stills.append(paint.at(heading, midleft=(panel.left + look.px(36), panel.top + look.px(48))))
        back = look.box(130, 44, midright=(panel.right - look.px(28), panel.top + look.px(48)))
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))

        page = Page(
            self.form, look.box(864, 630, topleft=(panel.left + look.px(28), panel.top + look.px(88)))
        )
        self.fill(page)
        page.close()

    def fill(self, page: Page) -> None:
        look, rules = self.look, self.rules
        for line in rulebook.basics(rules):
            page.add(look.paragraph(line, Type.BODY, page.width), gap=6)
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
            page.row(title, explanation, 0)

    def list_hands(self, page: Page) -> None:
        look = self.look
        page.heading(_("Poker hands"))
        deck = Deck(self.rules, look.px(160), self.settings.card_style)
        for cards, title, explanation in rulebook.poker_hands(self.rules):
            picture = paint.collage(
                (look.px(124), look.px(44)), [(deck.row(cards, look.px(44), look.px(124)), (0, 0))]
            )
            page.row(title, explanation, 0, icon=picture)
        page.add(look.paragraph(rulebook.ranking(), Type.SMALL, page.width))


class HandsPage(RulesPage):
    """Just the poker hands, for a glance in mid-game."""

    def fill(self, page: Page) -> None:
        self.list_hands(page)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_h, pygame.K_ESCAPE):
            self.escape()
