"""Turns what the player does into whole moves. Nothing reaches the host until one is complete."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ....engine.card_moves import CardMoves
from ....engine.cards import Card
from ....engine.events import Drew, Played
from ....engine.moves import DRAW, PASS, PLAY, AvailableActions, Move
from ....engine.refusals import Reason, Refusal
from ....engine.view import View
from ....host.connection import Connection
from ....host.messages import Advice, Update
from ....host.updates import changes_nothing, ends_exposure
from ....shell.shell import Shell
from ....text.local import local_language
from ....text.prompts import refusal_words
from ....text.questions import next_step
from ....ui.cards.sprites import CardSprite
from ..animation.animator import EventAnimator
from .double_press import DoublePressGuard
from .drops import hold_over
from .picker import Picker
from .questions import with_pictures

REFUSAL_SECONDS = 3.5
REMARK_SECONDS = 1.8
NOTICEABLE_WAIT_SECONDS = 0.15


class MoveBuilder:
    """A `target` is a place to put cards, as in `CardMoves`."""

    def __init__(self, shell: Shell, connection: Connection, animator: EventAnimator, first: Update) -> None:
        self._shell = shell
        self._connection = connection
        self._table_cards = animator.table_cards
        self._animator = animator
        self.update = first  # the newest one for the seat at the bottom
        self.available_actions = AvailableActions()
        self.selected: list[CardSprite] = []
        self.picker: Picker | None = None
        self.advice: Advice | None = None  # the host's answer to a request for a hint, until the next move
        self.suggested: Move | None = None  # by a hint or a lesson; its cards are raised
        self.calling = False  # "Last card!" has been pressed ahead of the play
        self.refusal = ""  # why the last attempt was not a move
        self.refusal_seconds_left = 0.0
        self.is_replaced = False  # a computer has the seat, because the player was idle at an online table
        self.allows_automatic_call = True
        self.sent: Move | None = None  # it has gone to the host, which has not made or refused it yet
        self._waited = 0.0  # seconds, for that answer
        self.guard = DoublePressGuard()
        self._card_moves = CardMoves(first.view)

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def may_move(self) -> bool:
        return self.view.to_move and self._may_act

    @property
    def jump_in_card(self) -> Card | None:
        """The card with which the player could jump in now."""
        return self._card_moves.jump_in_card if self._may_act else None

    @property
    def is_waiting(self) -> bool:
        """True if the host is taking a while over a move, as it does when others may yet interrupt."""
        return self.sent is not None and self._waited >= NOTICEABLE_WAIT_SECONDS

    @property
    def _may_act(self) -> bool:
        waiting = self.sent or self.is_replaced or self.update.held or self.update.result or self.view.outcome
        if waiting or self._animator.withholds_verdict:  # whose turn it is would give the verdict away
            return False
        return self._table_cards.hand_is_visible and self._connection.can_move

    @property
    def hint(self) -> Advice | None:
        """The advice to show. It names cards, so there is none while the hand is hidden."""
        advice = self.advice
        return advice if advice and self.may_move and advice.seat == self.view.seat else None

    @property
    def calls_automatically(self) -> bool:
        is_wanted = self.allows_automatic_call and self._shell.settings.auto_call
        return is_wanted and not self.view.rules.definition.has_catching

    @property
    def draw_or_pass(self) -> Move:
        """The move that the draw key and button make: a pass if one is legal, and otherwise a draw."""
        return PASS if PASS in self.available_actions.others else DRAW

    def continues_turn(self, update: Update) -> bool:
        """True if a new update leaves this seat's turn as it was, as when a rival drops or comes back."""
        return (self.view.to_move or self.sent is not None) and changes_nothing(self.update, update)

    def receive(self, update: Update) -> None:
        if self.continues_turn(update):
            self.sent = self.sent if update.number == self.update.number else None
            self.update = update
            return
        # A catch or a late call leaves the turn as it was, so a move that is half made or sent still stands.
        is_aside = ends_exposure(self.update, update)
        if self.picker and not (is_aside and update.view.hand == self.view.hand):
            self.cancel_move()
            if not self.view.to_move:  # it was for a jump-in
                self.refuse(Refusal(Reason.STALE))
        if self.sent and not is_aside:
            self.sent = None
            if not any(
                isinstance(event, Played | Drew) and event.seat == update.seat for event in update.events
            ):
                self._take_back()
        if update.is_jump:
            self.clear_selection()
        if update.is_jump or update.seat != self.update.seat or len(update.view.hand) > len(self.view.hand):
            self.calling = False
        self.update = update
        self.available_actions = update.view.available_actions()
        self._card_moves = CardMoves(update.view)
        self.advice = None
        if update.view.to_move:
            self.refusal = ""

    def clear_selection(self) -> None:
        self.selected = []
        self.refusal = ""

    @property
    def expects_second_click(self) -> bool:
        """True if a quick second click has a use: to play a card just selected, or to draw again."""
        return bool(self.selected) or (self.view.draws > 0 and DRAW in self.available_actions.others)

    @property
    def busy(self) -> bool:
        return self.guard.busy or (self.sent is not None and not self.is_waiting)

    @property
    def accepts_input(self) -> bool:
        return not (self.guard.ignores_all or self.is_waiting)

    def advance(self, seconds: float) -> None:
        self.guard.advance(seconds)
        self._waited += seconds
        if self.is_waiting and self.sent == DRAW:
            self._table_cards.pull_from_stock()
        self.refusal_seconds_left -= seconds
        if self.refusal_seconds_left <= 0:
            self.refusal = ""
        self.selected = [
            sprite for sprite in self.selected if sprite in self._table_cards.hand and sprite.card
        ]

    def click_card(self, sprite: CardSprite) -> None:
        """Play a card, or select or deselect it if it could be played with others."""
        self.refusal = ""
        if sprite in self.selected:
            self.selected.remove(sprite)
        elif self.may_move and sprite.card in self.available_actions.joinable:
            self.selected.append(sprite)
            self._shell.audio.play("lift")
        else:
            self.play([sprite])

    def moves_for(self, sprites: Sequence[CardSprite], *targets: Move) -> list[Move]:
        """The moves that these cards could be, at any of these targets."""
        cards = faces(sprites)
        return [move for target in targets if self._may_act for move in self._card_moves.at(target, cards)]

    def why_illegal(self, sprites: Sequence[CardSprite], target: Move = PLAY) -> Refusal:
        """The reason why cards cannot go to a target, given that `moves_for` has found no move."""
        refusal = self._card_moves.why_illegal(target, faces(sprites)) if self._may_act else None
        return refusal or Refusal(Reason.NOT_NOW if self.view.to_move else Reason.NOT_YOUR_TURN)

    def play(self, sprites: Sequence[CardSprite], *targets: Move) -> None:
        """Put cards on the pile, or at whichever of `targets` takes them."""
        if self.sent:
            return
        sprites = list(sprites)
        targets = targets or (PLAY,)
        if not (moves := self.moves_for(sprites, *targets)):
            self.refuse(self.why_illegal(sprites, targets[0]), sprites)
            return
        self._animator.catch_up()
        self.selected = []
        if all(sprite in self._table_cards.hand for sprite in sprites):  # or they have just passed to a rival
            hold_over(self._table_cards, targets[0], sprites)
            self._ask_or_send(moves)

    def jump_in(self) -> None:
        """Play the twin of the top card, wherever in the hand it is."""
        if card := self.jump_in_card:
            self._animator.catch_up()
            self.play([sprite for sprite in self._table_cards.hand if sprite.card is card][:1])
        elif not self.view.outcome:
            refusal = self.view.why_illegal(Move("play", (self.view.top,), by=self.view.seat))
            self.remark(refusal_words(local_language(), refusal or Refusal(Reason.NOT_NOW), self.view))

    def with_suggested(self, sprite: CardSprite) -> list[CardSprite]:
        """All the suggested cards, in their order, if this is one of them; or else just this one."""
        spare, group = sorted(self._table_cards.hand, key=lambda each: each is not sprite), []
        for card in self.suggested.cards if self.suggested else ():
            group += [each for each in spare if each.card is card.held and each not in group][:1]
        return group if sprite in group else [sprite]

    def confirm(self, cursor: CardSprite) -> None:
        """Play the selection, or else the card at the cursor. Suggested cards go to the suggested target."""
        sprites, move = self.selected or self.with_suggested(cursor), self.suggested
        if move and Counter(faces(sprites)) == Counter(card.held for card in move.cards):
            self.play(sprites, Move(move.kind, number=move.number))
        else:
            self.play(sprites)

    def pass_automatically(self) -> None:
        """Pass even straight after a draw, when a press of Pass would be taken for a double click."""
        self.guard.allow_repeat()
        self.make(PASS)

    def make(self, move: Move) -> bool:
        """Make a move that takes no cards from the hand. Returns whether it was sent."""
        if self.sent or self.guard.ignores(move):
            return False
        if self.picker:
            self.cancel_move()
        refusal = self.view.why_illegal(move) or (None if self.may_move else Refusal(Reason.NOT_NOW))
        if refusal:
            self.refuse(refusal)
        else:
            self._animator.catch_up()
            self._send(move)
            self.guard.note(move, pays_pick_up=self.view.pending > 0)
        return not refusal

    def refuse(self, refusal: Refusal, sprites: Sequence[CardSprite] = ()) -> None:
        if refusal.reason == Reason.NOBODY_EXPOSED:  # a catch lost a race, and any other move still stands
            return
        self._take_back()
        self.sent = None
        if self.view.outcome or not self._connection.can_move:  # no move was expected, so no reason is owed
            return
        self.refusal = refusal_words(local_language(), refusal, self.view)
        self.refusal_seconds_left = REFUSAL_SECONDS
        self._shell.audio.play("refuse")
        for sprite in sprites:
            sprite.shake()

    def remark(self, words: str) -> None:
        """Say briefly why something did nothing, without disturbing a move that is being made."""
        self.refusal, self.refusal_seconds_left = words, REMARK_SECONDS

    def cancel_move(self) -> None:
        self._close_picker()
        self._table_cards.put_back()

    def _take_back(self) -> None:
        self.cancel_move()
        self._table_cards.return_pulled_card()

    def _ask_or_send(self, moves: list[Move]) -> None:
        """Ask the next question that narrows the moves down, or send the move if none is left to ask."""
        self._close_picker()
        step = next_step(local_language(), moves, self.view, self._animator.names)
        if isinstance(step, Move):
            self._send(step)
        else:
            question = with_pictures(step, self._table_cards, self._animator.seats)
            self.picker = Picker(
                self._shell, self._table_cards.layout, question, self._ask_or_send, self.cancel_move
            )

    def _send(self, move: Move) -> None:
        self._close_picker()
        if move.kind == "play":
            automatic = self.calls_automatically and self._card_moves.call_matters(move)
            move = replace(move, last=self.calling or automatic)
            self.calling = False
        self.sent, self._waited = move, 0.0
        self.clear_selection()
        self._connection.submit(self.view.seat, self.update.number, move)

    def _close_picker(self) -> None:
        if self.picker:
            self.picker.close()
            self.picker = None


def faces(sprites: Sequence[CardSprite]) -> tuple[Card, ...]:
    return tuple(sprite.card for sprite in sprites if sprite.card)
