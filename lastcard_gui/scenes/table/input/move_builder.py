"""Turns what the player does into whole moves. Nothing reaches the host until one is complete."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ....engine.cards import Card
from ....engine.moves import DRAW, PASS, PLAY, Move
from ....engine.refusals import Reason, Refusal
from ....engine.view import AvailableActions, View
from ....host.connection import Connection
from ....host.messages import Advice, Update
from ....shell.shell import Shell
from ....text.local import local_language
from ....text.prompts import refusal_words
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Pose
from ..animation.animator import EventAnimator
from ..animation.table_cards import TableCards
from .picker import Picker, Question, which_meld, which_on_top, which_stand_in, which_suit

COMPLAINT_SECONDS = 3.5
DOUBLE_CLICK_SECONDS = 0.4


class MoveBuilder:
    def __init__(
        self,
        shell: Shell,
        connection: Connection,
        table_cards: TableCards,
        animator: EventAnimator,
        first: Update,
    ) -> None:
        self._shell, self._connection, self._table_cards, self._animator = (
            shell,
            connection,
            table_cards,
            animator,
        )
        self.update = first  # the newest for the seat at the bottom
        self.available_actions = AvailableActions()
        self.selected: list[CardSprite] = []
        self.picker: Picker | None = None
        self.advice: Advice | None = None  # until the next move
        self.suggested: Move | None = None  # by the hint or the lesson, whose cards are raised
        self.calling = False  # "Last card!" has been pressed ahead of the play
        self.complaint = ""
        self.complaint_left = 0.0
        self._deaf_for = self._no_pass_for = 0.0
        self._sent = False
        self.is_replaced = False  # by a computer, for being idle at an online table
        self.may_call_itself = True  # if the settings ask it to
        self._moves_cache: dict[tuple[tuple[Card, ...], Move], list[Move]] = {}  # asked for in every frame

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def may_move(self) -> bool:
        waiting = (
            self._sent or self.is_replaced or self.update.held or self.update.result or self.view.outcome
        )
        return self._table_cards.open and self.view.to_move and self._connection.can_move and not waiting

    @property
    def hint(self) -> Advice | None:
        """It names cards, so it shows only while they do."""
        advice = self.advice
        return advice if advice and self.may_move and advice.seat == self.view.seat else None

    @property
    def calls_itself(self) -> bool:
        return self.may_call_itself and self._shell.settings.auto_call

    @property
    def may_call(self) -> bool:
        if self.update.held:
            return self.view.to_move and self._table_cards.open
        in_hand = (
            self._table_cards.open and not self.view.outcome and self.view.rules.definition.call_fine > 0
        )
        return in_hand and (len(self.view.hand) == 2 or self.available_actions.call_matters)

    @property
    def draw_or_pass(self) -> Move:
        """The draw, or the pass that takes its place."""
        return PASS if PASS in self.available_actions.others else DRAW

    def is_same_choice(self, update: Update) -> bool:
        """True if the update leaves this seat the same turn to play, as when a rival drops or comes back."""
        old = self.update
        is_same_view = replace(update.view, time_up=old.view.time_up) == old.view
        return (
            is_same_view
            and old.view.to_move
            and update.held == old.held
            and not (update.is_jump or update.result)
        )

    def hear(self, update: Update) -> None:
        if self.is_same_choice(update) and update is not self.update:
            self._sent = self._sent and update.number == self.update.number
            self.update = update
            return
        if update.is_jump:
            self.selected, self.complaint = [], ""
        if update.is_jump or update.seat != self.update.seat or len(update.view.hand) > len(self.view.hand):
            self.calling = False
        self.update, self.available_actions = update, update.view.available_actions()
        self._moves_cache.clear()
        self.advice = None
        self._sent = False
        if self.picker:
            self.take_back()
        if update.view.to_move:
            self.complaint = ""

    def hold_off(self) -> None:
        """A hand has just appeared where a second click or key, meant for something else, would land."""
        self._deaf_for = DOUBLE_CLICK_SECONDS

    @property
    def expects_more(self) -> bool:
        """Whether a quick second click is meant: on a card just selected, or to draw again."""
        return bool(self.selected) or (self.view.draws > 0 and DRAW in self.available_actions.others)

    @property
    def busy(self) -> bool:
        return max(self._deaf_for, self._no_pass_for) > 0

    @property
    def listening(self) -> bool:
        return self._deaf_for <= 0

    def advance(self, seconds: float) -> None:
        self._deaf_for -= seconds
        self._no_pass_for -= seconds
        self.complaint_left -= seconds
        if self.complaint_left <= 0:
            self.complaint = ""
        self.selected = [
            sprite for sprite in self.selected if sprite in self._table_cards.hand and sprite.card
        ]

    def touch(self, sprite: CardSprite) -> None:
        """A click on a card plays it, unless it could go with others: then it is selected."""
        self.complaint = ""
        if sprite in self.selected:
            self.selected.remove(sprite)
        elif self.may_move and sprite.card in self.available_actions.joinable:
            self.selected.append(sprite)
            self._shell.audio.play("lift")
        else:
            self.play([sprite])

    def moves_for(self, sprites: Sequence[CardSprite], *targets: Move) -> list[Move]:
        """The moves that these cards could be, at any of these places."""
        cards, moves = faces(sprites), []
        for target in targets if self.may_move else ():
            if (cards, target) not in self._moves_cache:
                self._moves_cache[cards, target] = self.view.moves_for(cards, target)
            moves += self._moves_cache[cards, target]
        return moves

    def why_illegal(self, sprites: Sequence[CardSprite], target: Move = PLAY) -> Refusal:
        """Why cards that have no readings cannot go there."""
        refusal = self.view.why_illegal(replace(target, cards=faces(sprites))) if self.may_move else None
        return refusal or Refusal(Reason.NOT_NOW if self.view.to_move else Reason.NOT_YOUR_TURN)

    def play(self, sprites: Sequence[CardSprite], *targets: Move) -> None:
        """Put cards on the pile, or at whichever of `targets` takes them."""
        sprites, table_cards, targets = list(sprites), self._table_cards, targets or (PLAY,)
        if not (moves_for := self.moves_for(sprites, *targets)):
            self.refuse(self.why_illegal(sprites, targets[0]), sprites)
            return
        self._animator.catch_up()
        self._close_picker()
        table_cards.aloft, table_cards.gap, self.selected = sprites, None, []
        place = table_cards.place_of(targets[0])
        height = min(place.height, table_cards.layout.pile.height)
        for index, sprite in enumerate(sprites):
            table_cards.send(
                sprite,
                Pose(place.centerx + (index - (len(sprites) - 1) / 2) * height / 4, place.centery, height),
            )
        self._narrow(moves_for)

    def meld(self, sprites: Sequence[CardSprite]) -> None:
        """Lay a meld or add to one, whichever these cards can do."""
        self.play(sprites, *self.available_actions.targets or [Move("meld")])

    def with_suggested(self, sprite: CardSprite) -> list[CardSprite]:
        """All the suggested cards, in their order, if this is one of them; or else just this one."""
        spare, group = sorted(self._table_cards.hand, key=lambda each: each is not sprite), []
        for card in self.suggested.cards if self.suggested else ():
            group += [each for each in spare if each.card is card.held and each not in group][:1]
        return group if sprite in group else [sprite]

    def confirm(self, cursor: CardSprite) -> None:
        """Play the selection, or else the card at the cursor. A suggested meld is melded."""
        sprites, move = self.selected or self.with_suggested(cursor), self.suggested
        if move and Counter(faces(sprites)) == Counter(card.held for card in move.cards):
            self.play(sprites, Move(move.kind, number=move.number))
        else:
            self.play(sprites)

    def pass_automatically(self) -> None:
        """Unlike a press of Pass, this cannot be the second half of a double click on Draw."""
        self._no_pass_for = 0
        self.make(PASS)

    def make(self, move: Move) -> bool:
        """Make a move that takes no cards from the hand. Returns whether it was sent."""
        if move == PASS and self._no_pass_for > 0:  # Pass has just taken the place of Draw
            return False
        if self.picker:
            self.take_back()
        refusal = self.view.why_illegal(move) or (None if self.may_move else Refusal(Reason.NOT_NOW))
        if refusal:
            self.refuse(refusal)
        else:
            self._animator.catch_up()
            self._send(move)
            self._no_pass_for = DOUBLE_CLICK_SECONDS * (move == DRAW)
        return not refusal

    def call(self) -> None:
        # The host knows whether a card is waiting for this; if not, it goes with the next play.
        self._connection.call(self.view.seat)
        if self.may_call and not (self.update.held or self._sent or self.calling):
            self.calling = True
            self._shell.audio.play("call")

    def refuse(self, refusal: Refusal, sprites: Sequence[CardSprite] = ()) -> None:
        self.take_back()
        self._sent = False
        if self.view.outcome or not self._connection.can_move:  # there is nothing to complain of
            return
        self.complaint, self.complaint_left = (
            refusal_words(local_language(), refusal, self.view),
            COMPLAINT_SECONDS,
        )
        self._shell.audio.play("refuse")
        for sprite in sprites:
            sprite.shake()

    def take_back(self) -> None:
        self._close_picker()
        self._table_cards.aloft, self._table_cards.gap = [], None

    def _narrow(self, moves_for: list[Move]) -> None:
        """Ask whatever is still open, a question at a time."""
        self._close_picker()
        places, jokers = (
            _grouped(moves_for, lambda move: move.number),
            _grouped(moves_for, lambda move: frozenset(move.cards)),
        )
        if len(places) > 1:
            self._ask(
                which_meld(self._table_cards, list(places), self.view),
                lambda move: self._narrow(places[move]),
            )
        elif len(jokers) > 1:
            self._ask(
                which_stand_in(self._table_cards, list(jokers), self.view),
                lambda move: self._narrow(jokers[move]),
            )
        elif len(moves_for) > 1:
            self._ask(which_on_top(self._table_cards, moves_for), lambda move: self._narrow([move]))
        elif self.view.why_illegal(moves_for[0]):
            self._ask(which_suit(self._table_cards, moves_for[0]), self._send)
        else:
            self._send(moves_for[0])

    def _ask(self, question: Question, choose: Callable[[Move], None]) -> None:
        self.picker = Picker(self._shell, self._table_cards, question, choose, self.take_back)

    def _send(self, move: Move) -> None:
        self._close_picker()
        if move.kind == "play":
            automatic = self.calls_itself and self.view.call_matters(move)
            move, self.calling = replace(move, last=self.calling or automatic), False
        self._sent, self.selected, self.complaint = True, [], ""
        self._connection.submit(self.view.seat, self.update.number, move)

    def _close_picker(self) -> None:
        if self.picker:
            self.picker.close()
            self.picker = None


def _grouped(moves: list[Move], key: Callable[[Move], object]) -> dict[Move, list[Move]]:
    """Groups of moves that agree, each under its first."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return {group[0]: group for group in groups.values()}


def faces(sprites: Sequence[CardSprite]) -> tuple[Card, ...]:
    return tuple(sprite.card for sprite in sprites if sprite.card)
