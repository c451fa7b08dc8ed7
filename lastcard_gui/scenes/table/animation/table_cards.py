"""The cards on the table as the screen has shown them so far, which lags a little behind the host."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from ....engine.cards import Card
from ....engine.events import HandsPassed
from ....engine.moves import DRAW, PLAY, Move
from ....engine.rules import Rules
from ....engine.view import View
from ....storage.settings.values import Settings
from ....ui.cards.deck import Deck, preloaded_deck
from ....ui.cards.sprites import CardSprite, covers
from ....ui.render.motion import Glide, Pose
from ....ui.render.paint import Point
from ..layout import TableLayout
from .extra_hooks import ExtraCards
from .hand_order import HandOrder
from .pile import pile_poses, top_of_pile

FLIGHT_SECONDS = 0.26
SHIFT_SECONDS = 0.12


class TableCards:
    """To move a card, move it to another list. In every frame it heads for the place that its list gives."""

    def __init__(self, rules: Rules, viewer: int, layout: TableLayout, settings: Settings) -> None:
        self.rules, self.layout, self._settings = rules, layout, settings
        self.deck = self._new_deck()
        self.viewer = viewer  # the seat at the bottom
        self.hand_is_visible = False  # the viewer's cards are face up
        self.hands: list[list[CardSprite]] = [[] for _ in range(rules.seats)]
        self.plates = [Glide(self._plate_pose(seat)) for seat in range(rules.seats)]
        self.pile: list[CardSprite] = []
        self.extra_cards = ExtraCards()
        self.tossed: list[tuple[Surface, Glide]] = []
        self.scores = [0] * rules.seats
        self.stock_size = len(rules.definition.cards)
        self.named_suit: str | None = None
        self.anything_follows = False  # there is no suit or rank to match
        self.pending_pick_up = 0
        self.direction = 1
        self.turn: int | None = None
        self.fresh_player: int | None = None  # who made the last play, until somebody makes the next move
        self.left_seats: dict[int, int] = {}  # each with its place, or 0 if that is not known yet
        self.flight_seconds = FLIGHT_SECONDS
        self.dealing = False  # hands are fanned only once the deal is over
        self.shown_seats: set[int] = set()  # their cards are laid out for all to see
        self.shows_all_hands = False  # throughout the game, as a replay can
        self.in_use: list[CardSprite] = []  # cards of the hand that are being dragged or played
        self.pulled_from_stock: CardSprite | None = None  # the top card, while it is being dragged
        self.gap_index: int | None = None  # where the hand makes room for dragged cards
        self.lifts: dict[CardSprite, float] = {}  # how far each card of the hand is raised
        self.dimmed: set[CardSprite] = set()
        self.outlined: CardSprite | None = None
        self._order = HandOrder(rules.pack, settings)
        self._returning: list[CardSprite] = []  # on their way to the stock
        self._cards_played = 0

    @property
    def hand(self) -> list[CardSprite]:
        return self.hands[self.viewer]

    @property
    def busy(self) -> bool:
        gliding = bool(self.tossed) or any(plate.moving for plate in self.plates)
        return gliding or any(sprite.busy for sprite in self.sprites())

    def sprites(self) -> list[CardSprite]:
        """Every card, from the bottom up."""
        under, over = self.layers()
        return under + over

    def layers(self) -> tuple[list[CardSprite], list[CardSprite]]:
        """The cards under the name plates and labels, and the cards over them."""
        landed = next((index for index, sprite in enumerate(self.pile) if sprite.moving), len(self.pile))
        rivals = [sprite for hand in self.hands if hand is not self.hand for sprite in hand]
        own = [sprite for sprite in self.hand if sprite not in self.in_use]
        pulled = [self.pulled_from_stock] if self.pulled_from_stock else []
        under = [*self.pile[:landed], *self._returning, *self.extra_cards.places(), *rivals]
        return under, [*own, *self.pile[landed:], *self.in_use, *pulled]

    def hand_slots(self) -> list[tuple[CardSprite, Pose]]:
        """The viewer's cards with their resting places."""
        row: list[CardSprite | None] = [sprite for sprite in self.hand if sprite not in self.in_use]
        if self.gap_index is not None:
            row.insert(self.gap_index, None)
        poses = [pose._replace(angle=0) if self.dealing else pose for pose in self.layout.fan(0, len(row))]
        return [(sprite, pose) for sprite, pose in zip(row, poses, strict=True) if sprite]

    def place_of_seat(self, seat: int) -> int:
        return (seat - self.viewer) % self.rules.seats

    def seat_at(self, point: Point) -> int | None:
        """The seat whose name plate or face-down cards are at a point."""
        for seat in range(self.rules.seats):
            if self.layout.seat_rect(self.place_of_seat(seat)).collidepoint(point):
                return seat
        is_on_hand = any(covers(sprite.pose, point) for sprite in self.hand)
        return self.viewer if is_on_hand and not self.hand_is_visible else None

    def place_of_move(self, move: Move) -> Rect | None:
        """Where on the table a move is made, or None for one that has no place, such as a pass."""
        if move.kind in (PLAY.kind, DRAW.kind):
            return self.layout.card_rect(self.layout.stock if move == DRAW else self.layout.pile)
        return self.extra_cards.drop_targets().get(Move(move.kind, number=move.number))

    def advance(self, seconds: float) -> None:
        self._send_all_to_places()
        sprites = self.sprites()
        for sprite in sprites:
            sprite.dimmed = sprite in self.dimmed
            sprite.outlined = sprite is self.outlined and sprite not in self.in_use
        for each in (*sprites, *self.plates, *(glide for _picture, glide in self.tossed)):
            each.advance(seconds)
        if self._settings.reduced_motion:
            self._finish_moving()
        self._returning = [sprite for sprite in self._returning if sprite.moving]
        self.tossed = [(picture, glide) for picture, glide in self.tossed if glide.moving]

    def send(self, sprite: CardSprite, pose: Pose) -> None:
        if pose != sprite.target:
            is_far = math.dist(sprite.pose[:2], pose[:2]) > self.layout.card_height * 0.7
            sprite.go(pose, self.flight_seconds if is_far else SHIFT_SECONDS)

    def toss(self, picture: Surface, start: Point, end: Point, seconds: float) -> None:
        """Send a small picture across the table. It disappears when it arrives."""
        glide = Glide(Pose(*start))
        glide.go(Pose(*end), seconds)
        self.tossed.append((picture, glide))

    def set_layout(self, layout: TableLayout) -> None:
        """Adopt a new layout, along with any change to the card style or the sort order."""
        resized = layout.style.size != self.layout.style.size
        self.layout = layout
        if resized:
            self._send_all_to_places()
            self._finish_moving()
        if resized or self.deck.card_style != self._settings.card_style:
            self.deck = self._new_deck()
            for sprite in self.sprites():
                sprite.redraw()
        self._sort_unless_arranged()

    # Following the game

    def draw_card(self, seat: int, card: Card | None) -> None:
        sprite = CardSprite(self.layout.stock)
        if self.pulled_from_stock and seat == self.viewer:
            sprite, self.pulled_from_stock = self.pulled_from_stock, None
        self.stock_size -= 1
        self.hands[seat].append(sprite)
        if self.shows_all_hands:
            sprite.card = card
        if seat == self.viewer and self.hand_is_visible:
            sprite.card = card
            self._sort_unless_arranged()

    def start_pile(self, card: Card) -> None:
        self.stock_size -= 1
        sprite = CardSprite(self.layout.stock)
        sprite.card = card  # set afterwards, so that it flips over
        self._add_to_pile(sprite)

    def play(self, seat: int, card: Card) -> None:
        self._add_to_pile(self.take_from_hand(seat, card))

    def take_from_hand(self, seat: int, card: Card) -> CardSprite:
        """Remove a card from a hand and turn it up. From a hidden hand, the middle card is taken."""
        hand = self.hands[seat]
        # Of two copies, the one that the player is holding must be the one to go.
        copies = (sprite for sprite in (*self.in_use, *hand) if sprite in hand and sprite.card is card.held)
        sprite = next(copies, hand[len(hand) // 2])
        hand.remove(sprite)
        self.in_use = [each for each in self.in_use if each is not sprite]
        sprite.card = card
        return sprite

    def pass_hands(self, passing: HandsPassed) -> None:
        self.hands = [self.hands[source] for source in passing.sources]
        for seat in passing.movers:
            self._order.arranged.pop(seat, None)
        if self.shows_all_hands:
            self._sort_unless_arranged()
        elif self.viewer in passing.movers:
            for sprite in self.hands[passing.sources.index(self.viewer)]:
                sprite.finish_flip()

    def return_to_stock(self, sprites: Sequence[CardSprite]) -> None:
        for sprite in sprites:
            sprite.card = None
        self._returning += sprites

    def restock(self, kept: Sequence[Card]) -> None:
        """Send the pile to the stock, except for the cards kept on top."""
        self.return_to_stock(self.pile[: -len(kept)])
        self.pile = self.pile[-len(kept) :]
        for sprite, card in zip(self.pile, kept, strict=False):
            sprite.card = card

    def clear(self) -> bool:
        """Send every card to the stock for a new deal. Returns True if there were any."""
        cards = [sprite for sprite in self.sprites() if sprite not in self._returning]
        self.return_to_stock(cards)
        self.hands = [[] for _ in self.hands]
        self.pile, self.in_use = [], []
        self.extra_cards.clear()
        self.pulled_from_stock = self.named_suit = None
        self.anything_follows = False
        self.stock_size = len(self.rules.definition.cards)
        self.pending_pick_up = 0
        self.direction = 1
        if not self.shows_all_hands:
            self.shown_seats = set()
        self._order.arranged.clear()
        return bool(cards)

    def show_hand(self, seat: int, cards: Sequence[Card]) -> None:
        """Lay a hand out face up for everyone."""
        self.shown_seats.add(seat)
        if seat != self.viewer or not self.hand_is_visible:
            for sprite, card in zip(self.hands[seat], self._order.sorted(cards), strict=True):
                sprite.card = card

    def show_rival_hands(self, hands: Sequence[Sequence[Card]]) -> None:
        for seat, cards in enumerate(hands):
            if seat != self.viewer:
                self._order.sort_sprites(self.hands[seat])  # so that cards slide into order, and do not flip
                self.show_hand(seat, cards)

    def finish_jump(self, unused: list[CardSprite], pile_size: int) -> None:
        """Forget whatever was under way before a jump, and send the sprites left over to the stock."""
        self.put_back()
        self.pulled_from_stock = None
        self.dealing = False
        self.flight_seconds = FLIGHT_SECONDS
        self._returning, self.tossed = [], []
        self._cards_played = pile_size
        self.return_to_stock(unused)
        self._sort_unless_arranged()

    def sync_with(self, view: View) -> None:
        """Take everything but the cards themselves from a view."""
        self.stock_size = view.stock
        self.named_suit = view.named
        self.anything_follows = view.suit is None and not view.outcome
        self.left_seats = {seat: view.places[seat] if view.places else 0 for seat in view.left_seats}
        self.pending_pick_up = view.pending
        self.direction = view.direction
        self.turn = None if view.outcome else view.turn
        self.scores = list(view.scores)

    # The viewer's hand

    def put_back(self) -> None:
        """Return any cards that are being dragged or played to their places in the hand."""
        self.in_use, self.gap_index = [], None

    def pull_from_stock(self) -> None:
        """Slide the top card part of the way out, to show that a draw has been accepted."""
        if self.stock_size and not self.pulled_from_stock:
            self.pulled_from_stock = CardSprite(self.layout.stock)
            self.send(self.pulled_from_stock, self.layout.stock.moved(0, self.layout.stock.height / 3))

    def return_pulled_card(self) -> None:
        if self.pulled_from_stock:
            self.return_to_stock([self.pulled_from_stock])
            self.pulled_from_stock = None

    def turn_hand_down(self) -> None:
        """Hide the viewer's cards as they are about to pass to another seat."""
        self.put_back()
        for sprite in self.hand:
            sprite.card = None

    def conceal(self, at_once: bool = False) -> None:
        """Turn the viewer's cards face down, unless they are laid out for everyone."""
        if self.hand_is_visible and self.viewer in self._order.arranged:
            self._order.arranged[self.viewer] = [sprite.card for sprite in self.hand if sprite.card]
        self.hand_is_visible = False
        self.put_back()
        self.lifts, self.dimmed, self.outlined = {}, set(), None
        if self.viewer not in self.shown_seats:
            for sprite, slot in self.hand_slots():
                sprite.card = None
                if at_once:
                    sprite.finish_flip()
                    if not sprite.moving:  # a raised back would show that the card is playable
                        sprite.jump(slot)

    def change_viewer(self, seat: int) -> None:
        """Bring another seat to the bottom, with its cards face down."""
        self.conceal(at_once=True)
        self.viewer = seat

    def reveal(self, cards: Sequence[Card]) -> None:
        self.hand_is_visible = True
        for sprite, card in zip(self.hand, self._order.as_left_by(self.viewer, cards), strict=True):
            sprite.card = card

    def sort(self) -> None:
        self._order.arranged.pop(self.viewer, None)
        self._sort_unless_arranged()

    def rearrange(self, sprites: Sequence[CardSprite], index: int) -> None:
        others = [sprite for sprite in self.hand if sprite not in sprites]
        order = [*others[:index], *sprites, *others[index:]]
        if order != self.hand:
            self.hand[:] = order
            self._order.arranged[self.viewer] = []

    def _sort_unless_arranged(self) -> None:
        if self.hand_is_visible and self.viewer not in self._order.arranged:
            self._order.sort_sprites(self.hand)

    def _new_deck(self) -> Deck:
        deck = preloaded_deck(self.rules, self.layout.card_height, self._settings.card_style)
        # The backs of a rival's cards are drawn now, so that the deal does not stutter.
        for pose in self.layout.fan(1, 30):
            deck.turned(None, round(pose.height), pose.angle)
        return deck

    def _add_to_pile(self, sprite: CardSprite) -> None:
        self._cards_played += 1
        self.pile = top_of_pile([*self.pile, sprite], self._is_see_through)

    def _is_see_through(self, sprite: CardSprite) -> bool:
        return sprite.card in self.rules.see_through_faces

    def _plate_pose(self, seat: int) -> Pose:
        return Pose(*self.layout.plates[self.place_of_seat(seat)])

    def _finish_moving(self) -> None:
        for sprite in self.sprites():
            sprite.settle()
        for plate in self.plates:
            plate.jump(plate.target)
        self.tossed = []

    def _send_all_to_places(self) -> None:
        layout = self.layout
        for seat, hand in enumerate(self.hands):
            self.plates[seat].go(self._plate_pose(seat), FLIGHT_SECONDS)
            if seat != self.viewer:
                count = max(len(hand), self.rules.definition.hand_size) if self.dealing else len(hand)
                fan = layout.fan(self.place_of_seat(seat), count, seat in self.shown_seats)
                for sprite, pose in zip(hand, fan, strict=False):
                    self.send(sprite, pose)
        for sprite, pose in self.hand_slots():
            # In a hand of several rows, a full lift would hide the indices behind.
            scale = layout.unit * (1 if pose.height == layout.card_height else 0.5)
            self.send(sprite, pose.moved(0, -self.lifts.get(sprite, 0) * scale))
        poses = pile_poses(layout, self.pile, self._cards_played, self._is_see_through)
        for sprite, pose in zip(self.pile, poses, strict=True):
            self.send(sprite, pose)
        for sprite, pose in self.extra_cards.places().items():
            self.send(sprite, pose)
        for sprite in self._returning:
            self.send(sprite, layout.stock)
