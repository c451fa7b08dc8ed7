"""The cards on the table as the screen has shown them so far, which lags a little behind the host."""

import math
from collections.abc import Sequence
from itertools import takewhile

from pygame import Rect

from ....engine.cards import Card, without
from ....engine.events import HandsPassed, Melded
from ....engine.moves import Move
from ....engine.rules import Rules
from ....engine.view import View
from ....storage.settings.values import Settings
from ....ui.cards.deck import Deck, whole_deck
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Glide, Pose
from ..layout import TableLayout
from ..ultima.chips import Chips
from ..ultima.melds import Group, Melds, outline

FLIGHT_SECONDS = 0.26
SHIFT_SECONDS = 0.12
PILE_DEPTH = 4


class TableCards:
    """Every frame, each card heads for the place that its list gives it, so none can be left astray."""

    def __init__(self, rules: Rules, viewer: int, layout: TableLayout, settings: Settings) -> None:
        self.rules, self.layout, self._settings = rules, layout, settings
        self.deck = self._new_deck()
        self.viewer = viewer  # the seat at the bottom
        self.open = False  # whether that seat's cards are face up
        self.hands: list[list[CardSprite]] = [[] for _ in range(rules.seats)]
        self.plates = [Glide(self._plate(seat)) for seat in range(rules.seats)]
        self.pile: list[CardSprite] = []
        self.melds = Melds()
        self.chips = Chips(rules.seats)
        self.stock = len(rules.definition.cards)
        self.named: str | None = None
        self.pending = 0
        self.direction = 1
        self.turn: int | None = None
        self.dealing = False  # hands are fanned only once they are whole
        self.shown: set[int] = set()  # seats whose cards are laid out for all to see
        self.exposed = False  # all of them are, all the time
        self.aloft: list[CardSprite] = []  # out of their places, because the player has them
        self.pulled: CardSprite | None = None  # the stock's top card, when the player has that
        self.gap: int | None = None  # where the hand makes room for what is aloft
        self.lifts: dict[CardSprite, float] = {}
        self._arranged: dict[int, list[Card]] = {}  # hands that their owners have put in their own order
        self._homing: list[CardSprite] = []
        self._played = 0

    @property
    def hand(self) -> list[CardSprite]:
        return self.hands[self.viewer]

    @property
    def busy(self) -> bool:
        gliding = self.chips.flying or any(plate.moving for plate in self.plates)
        return bool(gliding) or any(sprite.busy for sprite in self.sprites())

    def sprites(self) -> list[CardSprite]:
        """All of them, from the bottom up."""
        under, over = self.layers()
        return under + over

    def layers(self) -> tuple[list[CardSprite], list[CardSprite]]:
        """The cards under the name plates and labels, and the cards over them."""
        landed = next((index for index, sprite in enumerate(self.pile) if sprite.moving), len(self.pile))
        rivals = [sprite for hand in self.hands if hand is not self.hand for sprite in hand]
        own = [sprite for sprite in self.hand if sprite not in self.aloft]
        pulled = [self.pulled] if self.pulled else []
        melded = [sprite for group in self.melds for sprite in group.sprites]
        under = [*self.pile[:landed], *self._homing, *melded, *rivals]
        return under, [*own, *self.pile[landed:], *self.aloft, *pulled]

    def slots(self) -> list[tuple[CardSprite, Pose]]:
        """The viewer's cards with their resting places."""
        row: list[CardSprite | None] = [sprite for sprite in self.hand if sprite not in self.aloft]
        if self.gap is not None:
            row.insert(self.gap, None)
        poses = [pose._replace(angle=0) if self.dealing else pose for pose in self.layout.fan(0, len(row))]
        return [(sprite, pose) for sprite, pose in zip(row, poses, strict=True) if sprite]

    def advance(self, seconds: float) -> None:
        self._aim()
        for each in (*self.sprites(), *self.plates):
            each.advance(seconds)
        self.chips.advance(seconds)
        if self._settings.reduced_motion:
            self.settle()
        self._homing = [sprite for sprite in self._homing if sprite.moving]

    def lay_out(self, layout: TableLayout) -> None:
        resized, self.layout = layout.style.size != self.layout.style.size, layout
        if resized:
            self._aim()
            self.settle()
        if resized or self.deck.card_style != self._settings.card_style:
            self.deck = self._new_deck()
            for sprite in self.sprites():
                sprite.redraw()
        if self.viewer not in self._arranged:
            self.sort()

    def settle(self) -> None:
        for sprite in self.sprites():
            sprite.settle()
        for plate in self.plates:
            plate.jump(plate.target)
        self.chips.flying.clear()

    def give(self, seat: int, card: Card | None) -> None:
        """Move the stock's top card to a hand."""
        sprite, self.pulled = self.pulled or CardSprite(self.layout.stock), None
        self.stock -= 1
        self.hands[seat].append(sprite)
        if self.exposed:
            sprite.card = card
        if seat == self.viewer and self.open:
            sprite.card = card
            if seat not in self._arranged:
                self.sort()

    def turn_up(self, card: Card) -> None:
        self.stock -= 1
        sprite = CardSprite(self.layout.stock)
        sprite.card = card
        self._pile_on(sprite)

    def play(self, seat: int, card: Card) -> None:
        self._pile_on(self._take(seat, card))

    def meld(self, melded: Melded) -> None:
        self.melds.add(melded, [self._take(melded.seat, card) for card in melded.cards])

    def meld_places(self) -> list[tuple[Group, list[Pose]]]:
        return list(self.melds.placed(self.layout, self._place))

    def place_of(self, target: Move) -> Rect:
        """Where on the table a move is made."""
        layout = self.layout
        if target.number is not None:
            return outline(self.meld_places()[target.number][1], layout)
        if target.kind == "meld":
            return layout.meld_areas[0]
        return layout.card_rect(layout.pile if target.kind == "play" else layout.stock)

    def pass_hands(self, passing: HandsPassed) -> None:
        for sprite in self.hand:
            sprite.card = None
        self.hands, self.aloft = [self.hands[source] for source in passing.sources], []
        self._arranged.clear()
        if self.open:
            self.reveal([card for card in passing.hands[self.viewer] if card])

    def _take(self, seat: int, card: Card) -> CardSprite:
        """Take a card out of a hand, and turn it up as `card`."""
        hand = self.hands[seat]
        # With two alike, the one that the player picked up is the one to go.
        copies = (sprite for sprite in (*self.aloft, *hand) if sprite in hand and sprite.card is card.held)
        sprite = next(copies, hand[len(hand) // 2])
        hand.remove(sprite)
        self.aloft = [each for each in self.aloft if each is not sprite]
        sprite.card = card
        return sprite

    def return_to_stock(self, sprites: Sequence[CardSprite]) -> None:
        for sprite in sprites:
            sprite.card = None
        self._homing += sprites

    def restock(self, kept: Sequence[Card]) -> None:
        """Send the pile, but for the cards kept on it, to the stock."""
        spare, self.pile = self.pile[: -len(kept)], self.pile[-len(kept) :]
        for sprite, card in zip(self.pile, kept, strict=False):
            sprite.card = card
        self.return_to_stock(spare)

    def gather(self) -> bool:
        """Clear the table for a deal. Returns whether there was anything on it."""
        cards = [sprite for sprite in self.sprites() if sprite not in self._homing]
        self.return_to_stock(cards)
        self.hands, self.pile, self.melds = [[] for _ in self.hands], [], Melds()
        self.aloft, self.pulled = [], None
        self.stock, self.named, self.pending, self.direction = len(self.rules.definition.cards), None, 0, 1
        self.shown = self.shown if self.exposed else set()
        self._arranged.clear()
        return bool(cards)

    def show(self, seat: int, cards: Sequence[Card]) -> None:
        """Lay a hand out for everyone."""
        self.shown.add(seat)
        if seat != self.viewer or not self.open:
            for sprite, card in zip(self.hands[seat], sorted(cards, key=self._order), strict=True):
                sprite.card = card

    def expose(self, hands: Sequence[Sequence[Card]]) -> None:
        """Keep rivals' hands that are face up in order."""
        for seat, cards in enumerate(hands):
            if seat != self.viewer:
                self.hands[seat].sort(key=lambda sprite: self._order(sprite.card) if sprite.card else (0, 0))
                self.show(seat, cards)

    def start_from(self, spare: list[CardSprite], played: int, shown: set[int], exposed: bool) -> None:
        """The cards have been set out afresh, and `spare` have no place."""
        self._homing, self._played, self.shown, self.exposed = [], played, shown, exposed
        self.aloft, self.pulled, self.gap, self.dealing = [], None, None, False
        self.return_to_stock(spare)
        self.chips.flying.clear()
        if self.viewer not in self._arranged:
            self.sort()

    def take_facts(self, view: View) -> None:
        self.stock, self.named, self.pending = view.stock, view.named, view.pending
        self.direction, self.turn = view.direction, None if view.outcome else view.turn
        self.chips.scores, self.chips.pot = list(view.scores), view.stakes.pot if view.stakes else 0
        self.melds.catch_up(() if view.outcome else view.melds, self.layout.stock)

    def conceal(self, at_once: bool = False) -> None:
        if self.open and self.viewer in self._arranged:
            self._arranged[self.viewer] = [sprite.card for sprite in self.hand if sprite.card]
        self.open, self.aloft, self.gap = False, [], None
        for sprite in self.hand if self.viewer not in self.shown else ():
            sprite.card = None
            if at_once:
                sprite.finish_flip()

    def turn_to(self, seat: int) -> None:
        """Bring another seat to the bottom, face down."""
        self.conceal(at_once=True)
        self.viewer = seat

    def reveal(self, cards: Sequence[Card]) -> None:
        """Turn the viewer's cards up, in the order that they were left in."""
        self.open = True
        rest, kept = sorted(cards, key=self._order), []
        for card in self._arranged.get(self.viewer, ()):
            if card in rest:
                kept.append(card)
                rest = without(rest, [card])
        for sprite, card in zip(self.hand, kept + rest, strict=True):
            sprite.card = card

    def sort(self) -> None:
        self._arranged.pop(self.viewer, None)
        if self.open:
            self.hand.sort(key=lambda sprite: self._order(sprite.card) if sprite.card else (0, 0))

    def rearrange(self, sprites: Sequence[CardSprite], index: int) -> None:
        others = [sprite for sprite in self.hand if sprite not in sprites]
        order = [*others[:index], *sprites, *others[index:]]
        if order != self.hand:
            self.hand[:] = order
            self._arranged[self.viewer] = []

    def _new_deck(self) -> Deck:
        deck = whole_deck(self.rules, self.layout.card_height, self._settings.card_style)
        for pose in self.layout.fan(1, 30):
            deck.turned(None, round(pose.height), pose.angle)
        return deck

    def _order(self, card: Card) -> tuple[int, int]:
        suit, rank = self.rules.pack.order(card)
        return (suit, rank) if self._settings.sort_by == "suit" else (rank, suit)

    def _pile_on(self, sprite: CardSprite) -> None:
        self._played += 1
        self.pile.append(sprite)
        del self.pile[: -PILE_DEPTH - 1]

    def _is_see_through(self, sprite: CardSprite) -> bool:
        return sprite.card in self.rules.effects and self.rules.effects[sprite.card].see_through

    def _place(self, seat: int) -> int:
        return (seat - self.viewer) % self.rules.seats

    def _plate(self, seat: int) -> Pose:
        return Pose(*self.layout.plates[self._place(seat)])

    def _aim(self) -> None:
        layout = self.layout
        for seat, hand in enumerate(self.hands):
            self.plates[seat].go(self._plate(seat), FLIGHT_SECONDS)
            if seat != self.viewer:
                count = max(len(hand), self.rules.definition.hand_size * self.dealing)
                fan = layout.fan(self._place(seat), count, seat in self.shown)
                for sprite, pose in zip(hand, fan, strict=False):
                    self.send(sprite, pose)
        for sprite, pose in self.slots():
            # In a hand of several rows, a full lift would hide the indices behind.
            scale = layout.unit * (1 if pose.height == layout.card_height else 0.5)
            self.send(sprite, pose.moved(0, -self.lifts.get(sprite, 0) * scale))
        on_top = [*takewhile(self._is_see_through, reversed(self.pile))]
        for index, sprite in enumerate(self.pile, self._played - len(self.pile)):
            # A card that lets the one beneath show through is laid beside it.
            self.send(sprite, layout.on_pile(index).moved(layout.pile.height * 0.3 * (sprite in on_top), 0))
        for group, poses in self.meld_places():
            for sprite, pose in zip(group.sprites, poses, strict=False):
                self.send(sprite, pose)
        for sprite in self._homing:
            self.send(sprite, layout.stock)

    def send(self, sprite: CardSprite, pose: Pose) -> None:
        if pose != sprite.target:
            is_far = math.dist(sprite.pose[:2], pose[:2]) > self.layout.card_height * 0.7
            sprite.go(pose, FLIGHT_SECONDS if is_far else SHIFT_SECONDS)
