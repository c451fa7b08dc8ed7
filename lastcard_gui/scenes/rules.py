"""How to play: the rules in force, and the controls."""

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
        N_("Where the rules allow it: click them, or press Space on each, then drag or Enter."),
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
        for line in rulebook.basics(rules):
            page.add(look.paragraph(line, Type.BODY, page.width), gap=6)
        page.heading(_("Special cards"))
        deck = Deck(rules, look.px(84), self.settings.card_style)
        for special in rulebook.specials(rules):
            page.row(special.title, special.explanation, 0, icon=deck.plain(special.card))
        if changed := rulebook.house_rules(rules):
            page.heading(_("House rules"))
            for title, explanation in changed:
                page.row(title, explanation, 0)
        page.heading(_("Controls"))
        for title, explanation in CONTROLS:
            page.row(_(title), _(explanation), 0)
        page.close()
