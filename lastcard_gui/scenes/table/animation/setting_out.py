"""Sets the table straight to a position, for a game resumed, a move undone or a replay sought."""

from collections.abc import Sequence

from ....engine.cards import Card
from ....engine.view import View
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Pose
from ..ultima.melds import Group, Melds
from .table_cards import PILE_DEPTH, TableCards


def set_out(table_cards: TableCards, view: View, exposed: Sequence[Sequence[Card]]) -> None:
    """A card that is already on the table goes from where it lies. `exposed` is every hand, or none."""
    spare, layout, was = table_cards.sprites(), table_cards.layout, [hand[:] for hand in table_cards.hands]
    shown = exposed or (view.outcome.shown if view.outcome else ())

    def find(card: Card, otherwise: Pose, first: Sequence[CardSprite] = ()) -> CardSprite:
        alike = (
            each for each in (*first, *spare) if each.card and each.card.held is card.held and each in spare
        )
        if sprite := next(alike, None):
            spare.remove(sprite)
        sprite = sprite or CardSprite(otherwise, card if otherwise != layout.stock else None)
        sprite.card = card
        return sprite

    table_cards.hands = [[] for _ in was]
    for seat, old in enumerate(was):
        known = shown[seat] if shown else view.hand if seat == table_cards.viewer and table_cards.open else ()
        table_cards.hands[seat] = [find(card, layout.stock, old) for card in known]
        table_cards.hands[seat].sort(key=lambda sprite: old.index(sprite) if sprite in old else len(old))
    table_cards.pile = [find(card, layout.pile, table_cards.pile) for card in view.pile[-PILE_DEPTH - 1 :]]
    melds = () if view.outcome else view.melds
    table_cards.melds = Melds(
        Group(meld.owner, [find(card, layout.stock) for card in meld.cards]) for meld in melds
    )
    for seat, hand in enumerate(table_cards.hands):
        hand += [each for each in was[seat] if each in spare][: view.sizes[seat] - len(hand)]
        spare[:] = [each for each in spare if each not in hand]
    for seat, hand in enumerate(table_cards.hands):
        while len(hand) < view.sizes[seat]:
            hand.append(spare.pop() if spare else CardSprite(layout.stock))
        for sprite in hand if not (shown or (seat == table_cards.viewer and table_cards.open)) else ():
            sprite.card = None
    table_cards.start_from(spare, len(view.pile), {*range(len(shown))}, bool(exposed))
