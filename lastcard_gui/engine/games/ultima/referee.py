"""Which plays and table moves are legal. A big hand has thousands, so each is judged by the rules alone."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ... import referee as shared
from ...cards import FRENCH, JOKER, Card
from ...effects import Effect
from ...moves import Move
from ...refusals import Reason, Refusal
from . import hands, melds

if TYPE_CHECKING:
    from .game import UltimaGame


def why_illegal(game: "UltimaGame", move: Move) -> Refusal | None:
    if move.kind not in ("play", "meld", "extend"):
        return shared.why_illegal(game, move)
    if move.kind != "play":
        return _table_objection(game, move)
    cards = move.cards
    if refusal := shared.held_objection(game, cards) or _emptying_objection(game, move):
        return refusal
    if len(cards) == 1:
        return (
            Refusal(Reason.NEEDS_HAND, count=game.pending) if game.pending else shared.why_illegal(game, move)
        )
    real = [card for card in cards if card.held is not JOKER]
    if JOKER in cards:
        possible = hands.ways(real, len(cards) - len(real)) if real else {}
        refusals = [_hand_objection(game, hand, real) for hand in possible] or [_what_is_missing(cards)]
        return refusals[0] if all(refusals) else Refusal(Reason.JOKER_NEEDS_CARD)
    if (hand := hands.hand_of(cards)) is None:
        return Refusal(Reason.NOT_A_HAND) if len(real) < len(cards) else _what_is_missing(cards)
    if cards[-1].held is JOKER:
        return Refusal(Reason.JOKER_ON_TOP)
    return _hand_objection(game, hand, real) or shared.suit_objection(game, move, hand.names_suit)


def single_plays(game: "UltimaGame") -> list[Move]:
    """Plays of one card, and then the draw or pass."""
    if game.pending or (game.table.has_melded and len(game.hands[game.mover]) == 1):
        return [shared.draw_or_pass(game)]
    return shared.legal_moves(game)


def legal_moves(game: "UltimaGame") -> list[Move]:
    moves, held = single_plays(game), game.hands[game.mover]
    if game.draws:
        return moves
    for real, jokers in hands.candidates(held):
        if len(real) + jokers < len(held):
            for hand, cards in _spellings(game, real, jokers):
                moves += [
                    Move("play", cards, suit) for suit in (FRENCH.suits if hand.names_suit else (None,))
                ]
    if may_meld(game):
        for target in targets(game):
            moves += [move for move in _table_moves(game, target, held) if len(move.cards) < len(held)]
    return moves


def may_meld(game: "UltimaGame") -> bool:
    return not (game.pending or game.draws or game.table.has_melded)


def targets(game: "UltimaGame") -> list[Move]:
    return [Move("meld"), *(Move("extend", number=index) for index in range(len(game.table.melds)))]


def moves_for(game: "UltimaGame", cards: tuple[Card, ...], target: Move) -> list[Move]:
    real = tuple(card for card in cards if card is not JOKER)
    if target.kind != "play":
        moves = [move for move in _table_moves(game, target, cards) if len(move.cards) == len(cards)]
    elif len(cards) == 1 or not real:
        moves = [Move("play", cards)]
    else:
        spellings = _spellings(game, real, len(cards) - len(real))
        # Under a named suit, it makes no difference which card is on top.
        moves = [
            Move("play", order) for hand, order in spellings if not hand.names_suit or order[-1] is real[-1]
        ]
    return [move for move in moves if why_illegal(game, move) in (None, Refusal(Reason.NEEDS_SUIT))]


def _spellings(
    game: "UltimaGame", real: tuple[Card, ...], jokers: int
) -> Iterator[tuple[Effect, tuple[Card, ...]]]:
    """Each hand that these cards may be played as, with each of them on top, the last one first."""
    if _matches(game, real):
        for hand, stand_ins in hands.ways(real, jokers).items():
            if not game.pending or hands.answers(hand, game.pending):
                for at in reversed(range(len(real))):
                    yield hand, (*real[:at], *real[at + 1 :], *stand_ins, real[at])


def _matches(game: "UltimaGame", real: Sequence[Card]) -> bool:
    return not game.rules.fitting(game.top, game.named, False).isdisjoint(real)


def _hand_objection(game: "UltimaGame", hand: Effect, real: Sequence[Card]) -> Refusal | None:
    if game.pending and not hands.answers(hand, game.pending):
        return Refusal(Reason.NEEDS_HAND, count=game.pending)
    return None if _matches(game, real) else Refusal(Reason.NONE_MATCHES, hand=hand.title)


def _what_is_missing(cards: Sequence[Card]) -> Refusal:
    """The hand that the fewest further cards would make of these."""
    real = [card for card in cards if card is not JOKER]
    jokers = len(cards) - len(real)
    for more in range(1, hands.LARGEST - len(cards) + 1) if real else ():
        for hand in reversed(hands.ways(real, jokers + more)):
            others = (card for card in FRENCH.cards if card not in real and more == 1)
            wanted = tuple(card for card in others if hand in hands.ways([*real, card], jokers))
            return Refusal(Reason.INCOMPLETE, hand=hand.title, count=more, wanted=wanted)
    return Refusal(Reason.NOT_A_HAND if real else Reason.JOKER_ON_TOP)


def _emptying_objection(game: "UltimaGame", move: Move) -> Refusal | None:
    goes_out = move.kind == "play" and len(move.cards) == 1 and not game.table.has_melded
    return (
        Refusal(Reason.MUST_KEEP_ONE)
        if len(move.cards) == len(game.hands[game.mover]) and not goes_out
        else None
    )


def _laid(game: "UltimaGame", target: Move) -> tuple[Card, ...]:
    return () if target.number is None else game.table.melds[target.number].cards


def _table_moves(game: "UltimaGame", target: Move, pool: Sequence[Card]) -> list[Move]:
    return [
        Move(target.kind, cards, number=target.number) for cards in melds.additions(_laid(game, target), pool)
    ]


def _table_objection(game: "UltimaGame", move: Move) -> Refusal | None:
    if not may_meld(game):
        return Refusal(Reason.NO_MELD_NOW)
    if move.number is not None and move.number >= len(game.table.melds):
        return Refusal(Reason.NO_SUCH_MELD)
    if refusal := shared.held_objection(game, move.cards) or _emptying_objection(game, move):
        return refusal
    if melds.laid_out((*_laid(game, move), *move.cards)):
        return None
    if JOKER in move.cards and moves_for(game, tuple(card.held for card in move.cards), move):
        return Refusal(Reason.JOKER_NEEDS_CARD)
    return Refusal(Reason.NOT_A_MELD if move.kind == "meld" else Reason.SPOILS_MELD)
