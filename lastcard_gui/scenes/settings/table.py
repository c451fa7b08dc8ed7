"""The Table tab: how the felt and the cards look."""

from pygame import Surface

from ...engine.cards import Card
from ...engine.games import rules_for
from ...storage.themes import THEMES, theme
from ...text.local import _
from ...ui.cards import cardart
from ...ui.input.actions import fill_in_keys
from ...ui.render import felt, paint
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from .tab import Tab

_SWATCH_WIDTH = 72


def fill(tab: Tab) -> None:
    style = tab.style
    preview = tab.take_sidebar(440).pad(right=4).box(430, 560, "midright")
    tab.scene.add(preview.place(_preview(tab, preview), "topleft"))
    themes = {name: Label(_(title), picture=_swatch(style, name, _(title))) for name, title in THEMES.items()}
    tab.setting("theme", _("Table"), "", themes, redraw=True)
    backs = {
        name: Label(name, picture=paint.premultiplied(cardart.back(name, style.px(92))))
        for name in cardart.BACKS
    }
    tab.setting("card_back", _("Card back"), "", backs, redraw=True)
    faces = {False: _("Classic"), True: _("Large index")}
    tab.setting(
        "large_index", _("Card faces"), _("Large indices read from further away."), faces, redraw=True
    )
    tab.switch("four_colour", _("Four-colour suits"), _("Blue diamonds and green clubs."), redraw=True)
    tab.switch("full_screen", _("Full screen"), fill_in_keys(_("{full_screen} does this anywhere.")))


def _swatch(style: Style, name: str, title: str) -> Surface:
    """A disc in a theme's colours, over its title."""
    colours = theme(name)
    disc, _corner = Area.sized(style, 52, 52).rounded(52, colours.felt_centre, colours.rim_light, 5)
    spacer = paint.blank((style.px(_SWATCH_WIDTH), 1))  # makes all the swatches equally wide
    return style.column([spacer, disc, style.line(title, Type.SMALL, _SWATCH_WIDTH)], gap=2, centred=True)


def _preview(tab: Tab, area: Area) -> Surface:
    """A stock, a pile and a hand, as they will look at the table."""
    style, settings = tab.style, tab.settings
    rules = rules_for(settings.variant, settings.seats, settings.rules_in_force)
    deck = tab.scene.deck(rules, 170)
    cards = [Card.parse(name) for name in settings.variant.showcase.split()]
    centre, hand = area.pad(bottom=28).rows(300, FILL)
    stock, pile = centre.columns(152, 152, align="center")
    picture = area.collage(
        [
            area.place(felt.cloth(area.pixel_size, style.theme).convert_alpha(), "topleft"),
            stock.place(deck.turned(None, deck.height, 0)),
            pile.place(deck.turned(rules.pack.cards[19], deck.height, 6)),
            hand.place(deck.fan(cards, step=0.6, turn=5)),
        ]
    )
    return paint.framed(picture, style.px(18), style.theme.rim_light, style.px(8))
