"""What a player can see at the table. Only this and `player.py` know the parts of the table scene.

Cards are given by their notation, such as "hearts-4". A card that lies face down is None.
"""

from pygame import Vector2

from lastcard_gui.scenes.table.ultima import UltimaExtras
from lastcard_gui.ui.cards.cardart import ASPECT


def _name(sprite):
    return str(sprite.card) if sprite and sprite.card else None


def _names(sprites):
    return [_name(sprite) for sprite in sprites]


class SeenTable:
    def __init__(self, scene):
        self._scene = scene
        self._cards, self._builder = scene.table_cards, scene.builder

    # The cards

    @property
    def hand(self):
        return _names(self._cards.hand)

    @property
    def hands(self):
        return [_names(hand) for hand in self._cards.hands]

    @property
    def face_up_seats(self):
        """The seats that have a card whose face is on the screen, even in the middle of a flip."""
        return {seat for seat, hand in enumerate(self._cards.hands) if any(each.showing for each in hand)}

    @property
    def faces_in_sight(self):
        """How many cards of the hand show their faces."""
        return sum(sprite.showing is not None for sprite in self._cards.hand)

    @property
    def hands_are_laid_out(self):
        return bool(self._cards.shown_seats)

    @property
    def top_card(self):
        return _name(self._cards.pile[-1])

    @property
    def stock_size(self):
        return self._cards.stock_size

    @property
    def is_tidy(self):
        """True if the whole hand is in its place, and no move is half made."""
        cards = self._cards
        in_place = all(abs(sprite.pose.x - slot.x) < 1 for sprite, slot in cards.hand_slots())
        return in_place and not (cards.in_use or cards.pulled_from_stock or self._builder.picker)

    @property
    def is_animating(self):
        return self._scene.animator.busy

    # The seats

    @property
    def seat(self):
        """The seat at the bottom of the screen."""
        return self._cards.viewer

    @property
    def names(self):
        return self._scene.animator.names

    @property
    def scores(self):
        return tuple(self._cards.scores)

    @property
    def notes(self):
        """The words that stay above a name plate, by seat."""
        return self._scene.animator.callouts.notes

    @property
    def is_my_turn(self):
        return self._builder.may_move

    @property
    def can_skip(self):
        return self._scene.turns.may_skip

    @property
    def curtain_seat(self):
        """The seat that the curtain asks for, or None if there is no curtain."""
        curtain = self._scene.turns.curtain
        return curtain.seat if curtain else None

    # A move in the making

    @property
    def hovered(self):
        return _name(self._scene.pointer.hovered)

    @property
    def carried(self):
        return _names(self._scene.pointer.carried)

    @property
    def drop_would_count(self):
        """True if the place under the carried cards glows."""
        return self._scene.pointer.drop_target is not None

    @property
    def raised(self):
        return [_name(sprite) for sprite, lift in self._cards.lifts.items() if lift]

    @property
    def cursor(self):
        return _name(self._scene.keys.cursor)

    @property
    def cursor_is_selected(self):
        return self._scene.keys.cursor in self._builder.selected

    @property
    def choices(self):
        """The words of the picker's buttons, if a picker is open."""
        return [button.label.words for button in self.choice_buttons.values()]

    @property
    def choice_buttons(self):
        """The picker's buttons, each under a move that it leads to."""
        return self._builder.picker.buttons if self._builder.picker else {}

    # Words and advice

    @property
    def guide(self):
        return self._scene.guide.line(self._scene.pointer.carried).words

    @property
    def guide_detail(self):
        return self._scene.guide.line(self._scene.pointer.carried).detail

    @property
    def refusal(self):
        return self._builder.refusal

    @property
    def log(self):
        return list(self._scene.animator.log)

    @property
    def hint(self):
        return str(self._builder.hint.move) if self._builder.hint else None

    @property
    def suggested_cards(self):
        """The cards that a hint or a lesson has raised."""
        move = self._builder.suggested
        return [str(card) for card in move.cards] if move else []

    @property
    def tip(self):
        """The card that a tip is explaining."""
        tips = self._scene.tips
        return str(tips.card) if tips.draw_items() else None

    # Where things are, in pixels

    def card_point(self, name, unselected=None):
        """A point on the index of a card in the hand. `unselected` chooses between two copies."""
        copies = [sprite for sprite in self._cards.hand if _name(sprite) == str(name)]
        pose = next(
            each for each in copies if unselected in (None, each not in self._builder.selected)
        ).target
        corner = Vector2(-0.38 * ASPECT, -0.32) * pose.height
        return Vector2(pose.x, pose.y) + corner.rotate(pose.angle)

    def card_rect(self, name):
        sprite = next(each for each in self._cards.hand if _name(each) == name)
        return self._cards.layout.card_rect(sprite.target)

    def drop_point(self, move):
        """Where to drop cards to make a move. For a new meld it is clear of those already laid."""
        place = self._cards.place_of_move(move)
        return Vector2((place.left + 3, place.centery) if move.kind == "meld" else place.center)

    def plate_point(self, seat):
        return Vector2(self._cards.plates[seat].target[:2])

    def hand_point(self, seat):
        """A point on the last of a seat's cards."""
        return Vector2(self._cards.hands[seat][-1].target[:2])

    @property
    def pile(self):
        """The cards of the pile that are drawn, from the bottom up."""
        return _names(self._cards.pile)

    @property
    def pile_point(self):
        return Vector2(self._cards.layout.pile[:2])

    @property
    def stock_point(self):
        return Vector2(self._cards.layout.stock[:2])

    @property
    def pile_poses(self):
        """Where the pile's cards come to rest, from the bottom up."""
        return [sprite.target for sprite in self._cards.pile]

    @property
    def picker_rect(self):
        return self._builder.picker.rect

    # ¡Última!

    @property
    def pot(self):
        return self._scene.extras.chips.pot

    @property
    def melds(self):
        """Each meld's owner and cards."""
        return [(group.owner, _names(group.sprites)) for group in self._groups]

    @property
    def best_hands(self):
        """The names of the hands shown so far at a showdown."""
        return tuple(group.title for group in self._groups if group.title)

    @property
    def _groups(self):
        extras = self._scene.extras
        return extras.melds.groups if isinstance(extras, UltimaExtras) else []

    # Lessons and replays

    @property
    def lesson(self):
        return self._scene.lesson

    @property
    def coach(self):
        return self._scene.coach_words

    @property
    def replay(self):
        return self._scene.replay

    @property
    def replay_track(self):
        return self._scene.transport.track
