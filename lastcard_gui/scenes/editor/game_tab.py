"""The Name and pack tab: what a game is called, what its players call out, and the cards that it uses."""

from functools import partial

from pygame import Surface

from ...engine.cards import PACKS
from ...engine.editing.table import LONGEST, MOST_JOKERS, why_no_jokers, with_jokers, with_pack, with_words
from ...engine.files.game_file import GameFile
from ...engine.games import rules_for
from ...text.cards import card_count
from ...text.editor import PACK_NAMES
from ...text.local import _, local_language
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from .draft import Draft


def fill(scene: FramedScene, draft: Draft, area: Area) -> None:
    page, file = Page(scene.form, area), draft.file
    for field, title, explanation, hint in (
        ("name", _("Name"), _("As it stands on the menu."), ""),
        ("about", _("Description"), _("A line to go under its name."), ""),
        ("call", _("The call"), _("What you say at one card."), _("Last card!")),
    ):
        box = page.row(title, explanation, 440, 44)
        entry = page.entry(box, getattr(file, field), hint, partial(_type, draft, field), LONGEST[field])
        entry.suggestion = getattr(draft.first, field) if draft.is_new else ""

    page.row(_("Pack"), _("Ranks that the new pack also has keep their powers."), height=0)
    for tile, pack in zip(page.grid(len(PACKS), len(PACKS), 150, gap=6), PACKS, strict=True):
        label = Label(_(PACK_NAMES[pack]), picture=_poster(scene, pack, tile))
        choose = partial(draft.change, with_pack, pack)
        page.button(tile, label, choose, "tile", chosen=partial(bool, pack == file.pack))
    page.skip(14)
    reason = _(why_no_jokers(file))
    page.choices(
        _("Jokers"),
        _("How many are added to each pack."),
        {count: str(count) for count in range(MOST_JOKERS + 1)},
        lambda count: count == file.jokers,
        partial(draft.change, with_jokers),
        why_not=lambda count: reason if count else "",
    )
    if reason:
        page.remark(reason)
    page.close()


def _type(draft: Draft, field: str, typed: str) -> None:
    """A game needs a name, so while that box is empty it has the one that it began with."""
    words = draft.first.name if field == "name" and not typed else typed
    draft.type(field, lambda file: with_words(file, field, words))


def _poster(scene: FramedScene, pack: str, tile: Area) -> Surface:
    """Two of a pack's cards, over its name and size."""
    style, width = scene.style, tile.width - 12
    rules = rules_for(with_pack(GameFile(name=pack, pack="french"), pack), 2)
    fan = scene.deck(rules, 66).fan([rules.pack.cards[0], rules.pack.cards[-1]], step=0.5, turn=14)
    size = style.line(
        card_count(local_language(), len(rules.cards)), Type.TINY, width, style.theme.quiet_text
    )
    return style.column([fan, style.line(_(PACK_NAMES[pack]), Type.LABEL, width), size], gap=-2, centred=True)
