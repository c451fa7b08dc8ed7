"""Puts the table straight into a position, when a game is resumed, a move is undone or a replay is moved."""

from collections.abc import Mapping, Sequence

from ....engine.cards import Card
from ....engine.view import View
from ....ui.cards.sprites import CardSprite
from .pile import top_of_pile
from .table_cards import TableCards


def jump_to(
    table_cards: TableCards,
    view: View,
    all_hands: Sequence[Sequence[Card]],
    final_hands: Mapping[int, Sequence[Card]],
) -> None:
    """Rearrange the table to match a view. `all_hands` is empty unless every hand is to be shown.

    `final_hands` are those turned up at the end of the game, by seat.
    Sprites are reused where possible, so that cards glide from where they lie.
    """
    layout, old_hands = table_cards.layout, table_cards.hands
    unused = table_cards.sprites()
    shown = {**final_hands, **dict(enumerate(all_hands or (view.outcome.shown if view.outcome else ())))}
    face_up = ({table_cards.viewer: view.hand} if table_cards.hand_is_visible else {}) | shown

    def reuse(card: Card, preferred: Sequence[CardSprite]) -> CardSprite | None:
        for sprite in (*preferred, *unused):
            if sprite.card and sprite.card.held is card.held and sprite in unused:
                unused.remove(sprite)
                sprite.card = card
                return sprite
        return None

    def reuse_or_deal(card: Card, preferred: Sequence[CardSprite] = ()) -> CardSprite:
        sprite = reuse(card, preferred) or CardSprite(layout.stock)
        sprite.card = card
        return sprite

    # Known cards go first, so that each can claim the sprite that already shows it.
    hands = []
    for seat, old in enumerate(old_hands):
        hand = [reuse_or_deal(card, old) for card in face_up.get(seat, ())]
        hand.sort(key=lambda sprite: old.index(sprite) if sprite in old else len(old))
        hands.append(hand)
    top_cards = top_of_pile(view.pile, view.rules.see_through_faces.__contains__)
    table_cards.pile = [reuse(card, table_cards.pile) or CardSprite(layout.pile, card) for card in top_cards]
    table_cards.extra_cards.jump_to(view, reuse_or_deal)

    # Hidden hands are filled with their own old sprites, and only then with any that are left.
    for hand, old, size in zip(hands, old_hands, view.sizes, strict=True):
        for sprite in [each for each in old if each in unused][: size - len(hand)]:
            unused.remove(sprite)
            hand.append(sprite)
    for seat, hand in enumerate(hands):
        while len(hand) < view.sizes[seat]:
            hand.append(unused.pop() if unused else CardSprite(layout.stock))
        if seat not in face_up:
            for sprite in hand:
                sprite.card = None

    table_cards.hands = hands
    table_cards.fresh_player = view.exposed
    table_cards.shown_seats = set(shown)
    table_cards.shows_all_hands = bool(all_hands)
    table_cards.finish_jump(unused, len(view.pile))
