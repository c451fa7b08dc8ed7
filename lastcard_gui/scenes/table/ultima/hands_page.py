"""The poker hands of ¡Última! in order of strength, all in sight at once. It is opened during a game."""

from ....engine.rules import Rules
from ....shell.dialogs import Overlay
from ....shell.shell import Shell
from ....text import rulebook
from ....text.local import _, local_language
from ....ui.cards.deck import Deck
from ....ui.input.actions import Action, Handlers
from ....ui.render.style import Type
from ....ui.widgets.layout import FILL


class HandsPage(Overlay):
    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell)
        self.rules = rules

    def build(self) -> None:
        style, theme, language = self.style, self.style.theme, local_language()
        panel = self.open_panel(1000, 760).pad(x=36, top=24, bottom=16)
        header, note, body = panel.rows(44, 30, FILL, gap=6)
        title, back = header.columns(FILL, 130, gap=10)
        self.add(
            title.text(_("Poker hands"), Type.TITLE, align="midleft"),
            note.text(rulebook.ranking(language), Type.SMALL, theme.quiet_text, align="midleft"),
        )
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))

        deck = Deck(self.rules, style.px(160), self.settings.card_style)
        hands = rulebook.poker_hands(language, self.rules)
        rows = body.rows(*[FILL] * len(hands))
        for number, (row, (cards, name, effect)) in enumerate(zip(rows, hands, strict=True), 1):
            place, example, heading, words = row.columns(30, 140, 200, FILL, gap=16)
            explanation = style.wrapped(effect, Type.SMALL, words.width, theme.quiet_text, height=row.height)
            self.add(
                row.box(row.width, 0, "topleft").rounded(0, theme.control),
                place.text(str(number), Type.HEADING, theme.accent),
                example.place(deck.row(cards, style.px(50), example.pixel_width), "midleft"),
                heading.text(name, Type.STRONG, align="midleft"),
                words.place(explanation, "midleft"),
            )

    def actions(self) -> Handlers:
        """The key that opens this page also closes it."""
        return {**super().actions(), Action.POKER_HANDS: self.escape}
