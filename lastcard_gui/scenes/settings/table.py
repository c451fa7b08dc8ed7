"""The Table tab: how the table and the cards look."""

from functools import partial

from pygame import Surface

from ...engine.cards import Card
from ...engine.games import rules_for
from ...storage.themes import THEMES, theme
from ...text.local import _
from ...ui.input.actions import fill_in_keys
from ...ui.render import felt, paint
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from .backs import add_backs
from .tab import Tab

_TABLES_IN_A_ROW = 7
_TILE_HEIGHT, _TILE_GAP = 88, 4
_PREVIEW_SCALE = 0.64


def fill(tab: Tab) -> None:
    preview = tab.take_sidebar(440).pad(right=4).box(430, 560, "midright")
    tab.scene.add(preview.place(_preview(tab, preview), "topleft"))
    _add_tables(tab)
    add_backs(tab)
    faces = {False: _("Classic"), True: _("Large index")}
    tab.setting(
        "large_index", _("Card faces"), _("Large indices read from further away."), faces, redraw=True
    )
    tab.switch("four_colour", _("Four-colour suits"), _("Blue diamonds and green clubs."), redraw=True)
    tab.switch("full_screen", _("Full screen"), fill_in_keys(_("{full_screen} does this anywhere.")))


def _add_tables(tab: Tab) -> None:
    """Add a button for each table: the places, and under them the felts."""
    style, page, choose = tab.style, tab.page, tab.setter("theme", redraw=True)
    page.row(_("Table"), height=0)
    places = [name for name in THEMES if theme(name).place]
    for names in (places, [name for name in THEMES if name not in places]):
        cells = page.grid(len(names), _TABLES_IN_A_ROW, _TILE_HEIGHT, _TILE_GAP)
        for name, cell in zip(names, cells, strict=True):
            title = _(THEMES[name])
            label = Label(title, picture=_thumbnail(style, name, title, cell.width - 12))
            chosen = partial(lambda each: tab.settings.theme == each, name)
            page.button(cell, label, partial(choose, name), "tile", chosen=chosen).row = _("Table")
        page.skip(_TILE_GAP)


def _thumbnail(style: Style, name: str, title: str, width: float) -> Surface:
    """A small picture of a table, over its title."""
    picture = felt.thumbnail((style.px(width), style.px(width * 2 / 3)), theme(name)).convert_alpha()
    framed = paint.framed(picture, style.px(7), style.theme.line, 1)
    return style.column([framed, style.line(title, Type.SMALL, width - 6)], gap=2, centred=True)


def _preview(tab: Tab, area: Area) -> Surface:
    """A stock, a pile and a hand, as they will look at the table."""
    style, settings = tab.style, tab.settings
    rules = rules_for(settings.variant, settings.seats, settings.rules_in_force)
    deck = tab.scene.deck(rules, 140)
    cards = [Card.parse(name) for name in settings.variant.showcase.split()]
    # A place needs the foot of the picture for its props.
    centre, hand, _foot = area.pad(top=76 if style.theme.place else 140).rows(164, 170, FILL)
    stock, pile = centre.columns(126, 126, align="center")
    under_the_cards = (0, 0, area.pixel_width, area.pixel_height * 2 // 3)
    table = felt.drawn_table(
        area.pixel_size, style.theme, style.unit * _PREVIEW_SCALE, taken=[under_the_cards]
    )
    picture = area.collage(
        [
            area.place(table.convert_alpha(), "topleft"),
            stock.place(deck.turned(None, deck.height, 0)),
            pile.place(deck.turned(rules.pack.cards[19], deck.height, 6)),
            hand.place(deck.fan(cards, step=0.6, turn=5)),
        ]
    )
    return paint.framed(picture, style.px(18), style.theme.line, style.px(2))
