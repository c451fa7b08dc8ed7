"""How to play: the rules in force, and the controls."""

from collections.abc import Callable, Sequence

from pygame import Surface

from ..engine.cards import Card
from ..engine.rules import Rules
from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..storage.settings.values import CardStyle
from ..text import rulebook
from ..text.controls import controls, pad_controls
from ..text.local import _, local_language
from ..text.names import game_blurb, game_title
from ..ui.cards.deck import Deck
from ..ui.input.actions import Action, fill_in_keys
from ..ui.input.pad import last_used
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.layout import FILL, Area
from ..ui.widgets.pad_pictures import pad_picture
from ..ui.widgets.page import Page
from . import ultima

_NARROW = 600  # in design units

Pictures = Callable[[Sequence[Card]], Surface]


class RulesPage(Overlay):
    """Only the menu gives `edit`. A game that has begun, or an online table, keeps its rules."""

    def __init__(
        self, shell: Shell, rules: Rules, start_lesson: Callback | None = None, edit: Callback | None = None
    ) -> None:
        super().__init__(shell)
        self.rules = rules
        self._start_lesson = start_lesson
        self._edit = edit if rules.variant.differs_by_house else None

    def build(self) -> None:
        header, body = self.open_panel(920, 740).pad(x=28, top=26, bottom=22).rows(44, FILL, gap=18)
        widths = (236 if self._edit else 0, 250 if self._start_lesson else 0, 130)
        title, edit, lesson, back = header.pad(left=8).columns(FILL, *widths, gap=10)

        self.add(title.text(game_title(local_language(), self.rules.variant), Type.TITLE, align="midleft"))
        self.form.focus_on(self.form.button(back, _("Back"), self.escape, "primary"))
        if self._start_lesson:
            self.form.button(lesson, Label(_("Take the lesson"), "play"), self._start_lesson)
        if self._edit:  # it is not in the page, where it would stop the arrow keys from scrolling
            self.form.button(edit, _("Make it ours"), self._edit)
        page = Page(self.form, body)
        self.fill(page)
        page.close()

    def fill(self, page: Page) -> None:
        if self.rules.variant.differs_by_house:
            self._offer_changes(page)
        write_rules(page, self.rules, self.settings.card_style)
        page.heading(_("Controls"))
        if last_used.pad:
            self._add_pad_controls(page)
        else:
            for title, explanation in controls(local_language(), self.rules):
                page.row(title, fill_in_keys(explanation))

    def _add_pad_controls(self, page: Page) -> None:
        box = Area.sized(self.style, 44, 30)
        for action, title, explanation in pad_controls(local_language(), self.rules):
            picture = pad_picture(self.style, Action[action.upper()])
            page.row(title, fill_in_keys(explanation), icon=picture and box.collage([box.place(picture)]))

    def _offer_changes(self, page: Page) -> None:
        if self._edit:
            words = _("Every house has its own. If yours differs, press “Make it ours”.")
        else:
            words = _("Every house has its own. You can change it from the menu, between games.")
        page.row(_("This is one common way to play"), words)
        page.put(page.take(0, gap=14).rounded(0, self.style.theme.control))


def write_rules(page: Page, rules: Rules, card_style: CardStyle) -> None:
    """Add a game's rules to a page of any width. The caller closes the page."""
    language, is_narrow = local_language(), page.width < _NARROW
    if rules.variant.blurb:
        page.note(game_blurb(language, rules.variant), gap=6)
    page.paragraph(rulebook.basics(language, rules), gap=10)
    if not is_narrow:
        page.picture(_matching_example(Area.sized(page.style, page.width, 184), rules, card_style), gap=12)
    small_cards = card_pictures(page, rules, card_style)
    for note in rules.variant.notes:
        cards = [Card.parse(name) for name in note.cards.split()]
        page.row(_(note.title), _(note.words), icon=small_cards(cards))
    ultima.add_rules(page, rules, small_cards)

    large_cards = _large_cards(page, rules, card_style)
    for heading, entries, has_large_cards in rulebook.sections(language, rules):
        page.heading(heading)
        picture_of = large_cards if has_large_cards else small_cards
        for title, words, examples in entries:
            page.row(title, words, height=0, icon=picture_of(examples) if examples else None)


def card_pictures(page: Page, rules: Rules, card_style: CardStyle) -> Pictures:
    """Returns a function that draws a few small cards, always at one width so that rows line up."""
    deck = Deck(rules, page.style.px(160), card_style)
    area = Area.sized(page.style, 72 if page.width < _NARROW else 124, 44)
    return lambda cards: area.collage([(deck.row(cards, area.pixel_height, area.pixel_width), (0, 0))])


def _large_cards(page: Page, rules: Rules, card_style: CardStyle) -> Pictures:
    """Returns a function that draws a card to stand for its rank, or both cards of a pair."""
    deck = Deck(rules, page.style.px(72 if page.width < _NARROW else 84), card_style)
    width, height = deck.size
    step = round(width * 0.3)

    def draw(cards: Sequence[Card]) -> Surface:
        example = cards[rules.pack.order(cards[0])[1] % len(cards)]  # so that the suits vary down the page
        placed = zip(cards, (0, step), strict=True) if len(cards) == 2 else [(example, step // 2)]
        draw_items = [(deck.plain(card), (x, 0)) for card, x in placed]
        return paint.collage((width + step, height), draw_items)

    return draw


def _matching_example(area: Area, rules: Rules, card_style: CardStyle) -> Surface:
    """A picture of a top card, two cards that may follow it, and one that may not."""
    style, theme, deck = area.style, area.style.theme, Deck(rules, area.style.px(118), card_style)
    top_card, others = area.pad(top=16).columns(area.width * 0.28, FILL)
    columns = [top_card, *others.pad(x=area.width * 0.03).columns(FILL, FILL, FILL)]
    icons = ("", "check", "check", "close")
    examples = rulebook.matching(local_language(), rules)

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
