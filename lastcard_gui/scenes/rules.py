"""How to play: the rules in force, and the controls."""

from collections.abc import Callable, Sequence

from pygame import Surface

from ..engine.cards import Card
from ..engine.rules import Rules
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text import rulebook
from ..text.controls import controls
from ..text.local import _, local_language
from ..ui.input.actions import fill_in_keys
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.layout import FILL, Area
from ..ui.widgets.page import Page
from . import ultima


class RulesPage(Overlay):
    def __init__(self, shell: Shell, rules: Rules, start_lesson: Callback | None = None) -> None:
        super().__init__(shell)
        self.rules = rules
        self._start_lesson = start_lesson

    def build(self) -> None:
        header, body = self.open_panel(920, 740).pad(x=28, top=26, bottom=22).rows(44, FILL, gap=18)
        title, lesson, back = header.pad(left=8).columns(FILL, 260, 130, gap=10)

        self.add(title.text(_(self.rules.variant.title), Type.TITLE, align="midleft"))
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))
        if self._start_lesson:
            self.form.button(lesson, Label(_("Take the lesson"), "play"), self._start_lesson)
        page = Page(self.form, body)
        self.fill(page)
        page.close()

    def fill(self, page: Page) -> None:
        language, rules = local_language(), self.rules
        goal, turn, *details = rulebook.basics(language, rules)
        page.paragraph(f"{goal} {turn}", gap=10)
        page.picture(self._matching_example(Area.sized(self.style, page.width, 184)), gap=12)
        for detail in details:
            page.paragraph(detail, gap=6)
        picture_of = self.card_pictures()
        for note in rules.variant.notes:
            cards = [Card.parse(name) for name in note.cards.split()]
            page.row(_(note.title), _(note.words), icon=picture_of(cards))
        ultima.add_rules(page, rules, picture_of)

        page.heading(_("Special cards"))
        deck = self.deck(rules, 84)
        for special in rulebook.specials(language, rules):
            page.row(special.title, special.explanation, icon=deck.plain(special.card))
        if house_rules := rulebook.house_rules(language, rules):
            page.heading(_("House rules"))
            for title, explanation in house_rules:
                page.row(title, explanation)
        page.heading(_("Controls"))
        for title, explanation in controls(language, rules):
            page.row(title, fill_in_keys(explanation))

    def card_pictures(self) -> Callable[[Sequence[Card]], Surface]:
        """Returns a function that draws a few small cards, always at one width so that rows line up."""
        deck, area = self.deck(self.rules, 160), Area.sized(self.style, 124, 44)
        return lambda cards: area.collage([(deck.row(cards, area.pixel_height, area.pixel_width), (0, 0))])

    def _matching_example(self, area: Area) -> Surface:
        """A picture of a top card, two cards that may follow it, and one that may not."""
        style, theme, deck = self.style, self.style.theme, self.deck(self.rules, 118)
        top_card, others = area.pad(top=16).columns(area.width * 0.28, FILL)
        columns = [top_card, *others.pad(x=area.width * 0.03).columns(FILL, FILL, FILL)]
        icons = ("", "check", "check", "close")
        examples = rulebook.matching(local_language(), self.rules)

        arrow = top_card.box(0, 120, "topright")
        draw_items = [
            area.rounded(14, paint.mix(theme.felt_centre, theme.felt_edge, 0.3)),
            arrow.place(style.icon("left", 40)),
        ]
        for column, icon, (card, caption) in zip(columns, icons, examples, strict=False):
            picture, label = column.rows(120, FILL)
            ink, fill = (paint.WHITE, theme.alarm) if icon == "close" else (theme.text, theme.panel)
            draw_items += [
                picture.place(deck.turned(card, deck.height, 0)),
                label.place(style.tag(caption, Type.LABEL, ink, fill, "none", icon)),
            ]
        return area.collage(draw_items)
