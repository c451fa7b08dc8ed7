"""How the table looks, speaks, sounds and moves."""

from pygame import Rect, Surface

from ...engine.cards import Card
from ...engine.games import rules_for
from ...storage.languages import SYSTEM, own_names
from ...storage.themes import THEMES, theme
from ...text.local import _
from ...ui.cards import cardart
from ...ui.cards.deck import Deck
from ...ui.input.actions import fill_in_keys
from ...ui.render import felt, paint
from ...ui.render.style import Style, Type
from ...ui.widgets.controls import Label, Slider
from .tab import Tab


def table_tab(tab: Tab) -> None:
    style = tab.style
    preview = style.box(430, 560, midright=(tab.area.right - style.px(4), tab.area.centery))
    tab.area.width -= preview.width + style.px(10)
    tab.static_items.append((_preview(tab, preview), preview.topleft))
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
    colours = theme(name)
    cloth = paint.disc(style.px(52), colours.felt_centre, colours.rim_light, style.px(5))
    words = style.text(title, Type.SMALL, room=style.px(72))
    width = paint.blank((style.px(72), 1))
    return paint.in_a_column([width, cloth, words], style.px(2), centred=True)


def _preview(tab: Tab, rect: Rect) -> Surface:
    """A corner of the table, as it will be."""
    style, settings = tab.style, tab.settings
    rules = rules_for(settings.game, settings.seats, settings.rules_in_force)
    deck, cards = (
        Deck(rules, style.px(170), settings.card_style),
        [*map(Card.parse, settings.variant.showcase.split())],
    )
    x = rect.width / 2
    surface = paint.collage(
        rect.size,
        [
            (felt.cloth(rect.size, style.theme).convert_alpha(), (0, 0)),
            paint.at(deck.turned(None, deck.height, 0), center=(x - style.px(76), style.px(150))),
            paint.at(
                deck.turned(rules.pack.cards[19], deck.height, 6), center=(x + style.px(76), style.px(150))
            ),
            paint.at(deck.fan(cards, step=0.6, turn=5), center=(x, style.px(416))),
        ],
    )
    return paint.framed(surface, style.px(18), style.theme.rim_light, style.px(8))


def play_tab(tab: Tab) -> None:
    page, style, shell = tab.page, tab.style, tab.shell

    def set_volume(volume: int) -> None:
        tab.setter("volume")(volume)
        shell.audio.play("turn")

    languages = {SYSTEM: _("System"), **own_names()}
    tab.setting("language", _("Language"), "", languages, redraw=True)
    sizes = {100: _("Standard"), 112: _("Larger"), 125: _("Largest")}
    tab.setting("text_size", _("Text size"), "", sizes, redraw=True)
    silent = "" if shell.audio.available else _("No audio device was found, so the game is silent.")
    tab.setting("muted", _("Sound"), silent, {True: _("Off"), False: _("On")})
    place = page.row(_("Volume"), "", style.px(320), style.px(28))
    shell.form.add(Slider(place, tab.settings.volume, set_volume, page.inside))
    speeds = {"relaxed": _("Relaxed"), "normal": _("Normal"), "quick": _("Quick")}
    tab.setting(
        "speed",
        _("Speed"),
        fill_in_keys(_("How fast cards move and computers play. {hurry} hurries on to your turn.")),
        speeds,
    )
    tab.switch(
        "reduced_motion", _("Reduced motion"), _("Cards appear in their places, and nothing shakes or falls.")
    )
    tab.switch(
        "show_playable", _("Raise playable cards"), _("Cards that you could play stand a little proud.")
    )
    tab.switch("auto_call", _("Call “Last card!” for me"), _("You will never be fined for forgetting."))
    tab.setting("sort_by", _("Sort my hand by"), "", {"suit": _("Suit"), "rank": _("Rank")})
