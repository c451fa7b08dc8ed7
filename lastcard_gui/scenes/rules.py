"""How to play: the rules in force, and the controls."""

import pygame
from pygame import Event

from ..engine.rules import Rules
from ..text import rulebook
from ..text.i18n import N_, _
from ..ui import paint
from ..ui.deck import Deck
from ..ui.look import Type
from ..ui.page import Page
from .dialog import Overlay
from .stage import Stage

CONTROLS = (
    (
        N_("Play a card"),
        N_("Drag it to the pile, or click it. Or choose it with Left and Right, then Enter."),
    ),
    (
        N_("Play several"),
        N_(
            "Where the rules allow it: click them, or press Space on each, then drag or Enter. "
            "The card you drag by, or chose last, ends on top."
        ),
    ),
    (N_("Draw or pass"), N_("Click the stock or drag from it, or press D.")),
    (N_("Call “Last card!”"), N_("Press the button or L, before you play or within two seconds after.")),
    (N_("Arrange your hand"), N_("Drag a card sideways, or use Shift with Left and Right. S sorts.")),
    (
        N_("More keys"),
        N_("F hurries on to your turn, G opens the log, R these rules, M mutes, F11 fills the screen."),
    ),
    (N_("Escape"), N_("Takes a card back, or pauses.")),
)
MELD_CONTROLS = (
    (N_("Meld"), N_("Select cards, and drag them to your own area or onto any meld. Or press E.")),
    (N_("At a glance"), N_("H shows the poker hands, and T the score sheet.")),
)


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
        for title, explanation in CONTROLS + (MELD_CONTROLS if rules.book.poker_hands else ()):
            page.row(_(title), _(explanation), 0)

    def list_hands(self, page: Page) -> None:
        look = self.look
        page.heading(_("Poker hands"))
        deck = Deck(self.rules, look.px(160), self.settings.card_style)
        for cards, title, explanation in rulebook.poker_hands(self.rules):
            picture = paint.collage(
                (look.px(124), look.px(48)), [(deck.row(cards, look.px(48), look.px(124)), (0, 0))]
            )
            page.row(title, explanation, 0, icon=picture)


class HandsPage(RulesPage):
    """Just the poker hands, for a glance in mid-game."""

    def fill(self, page: Page) -> None:
        self.list_hands(page)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_h, pygame.K_ESCAPE):
            self.escape()
