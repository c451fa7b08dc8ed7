"""Which moves are legal in ¡Última! A big hand has thousands, so a move is judged without listing them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...cards import FRENCH, JOKER, Card
from ...definition import Effect
from ...moves import AvailableActions, Move
from ...play import legality as shared
from ...refusals import Reason, Refusal
from ...state import State
from . import betting, hands, melds
from .chips import stakes_of


def why_illegal(state: State, move: Move) -> Refusal | None:
    if state.phase == "betting":
        return betting.why_illegal(move, legal_moves(state))
    if move.kind not in ("play", "meld", "extend"):
        return shared.why_illegal(state, move)
    if move.kind != "play":
        return _why_table_move_illegal(state, move)
    if move.swap_with is not None:
        return Refusal(Reason.SWAPS_NOTHING, move.cards[-1])
    cards = move.cards
    if refusal := shared.why_not_held(state, cards) or _why_must_keep_a_card(state, move):
        return refusal
    if len(cards) == 1:
        return (
            Refusal(Reason.NEEDS_HAND, count=state.pending)
            if state.pending
            else shared.why_illegal(state, move)
        )
    real = [card for card in cards if card.held is not JOKER]
    if JOKER in cards:
        possible = hands.ways(real, len(cards) - len(real)) if real else {}
        refusals = [_why_hand_illegal(state, hand, real) for hand in possible] or [_what_is_missing(cards)]
        return refusals[0] if all(refusals) else Refusal(Reason.JOKER_NEEDS_CARD)
    if (hand := hands.hand_of(cards)) is None:
        return Refusal(Reason.NOT_A_HAND) if len(real) < len(cards) else _what_is_missing(cards)
    if cards[-1].held is JOKER:
        return Refusal(Reason.JOKER_ON_TOP)
    return _why_hand_illegal(state, hand, real) or shared.why_suit_illegal(state, move, hand)


def single_plays(state: State) -> list[Move]:
    """Plays of one card, and then the draw or pass."""
    if state.pending or (stakes_of(state).has_melded and len(state.hands[state.mover]) == 1):
        return [shared.draw_or_pass(state)]
    return shared.legal_moves(state)


def legal_moves(state: State) -> list[Move]:
    stakes = stakes_of(state)
    if stakes.betting:
        return betting.legal_bets(stakes.betting, state.scores, stakes.contenders)
    moves, held = single_plays(state), state.hands[state.mover]
    if state.draws:
        return moves
    for real, jokers in hands.candidates(held):
        if len(real) + jokers < len(held):
            for hand, cards in _ways_to_play(state, real, jokers):
                moves += [
                    Move("play", cards, suit) for suit in (FRENCH.suits if hand.names_suit else (None,))
                ]
    if may_meld(state):
        for target in targets(state):
            moves += [move for move in _table_moves(state, target, held) if len(move.cards) < len(held)]
    return moves


def available_actions(state: State) -> AvailableActions:
    """Any cards may be selected together, since listing every poker hand and meld would take too long."""
    held = state.hands[state.mover]
    return replace(
        AvailableActions.of(single_plays(state)),
        joinable=frozenset(held if len(held) > 1 and not state.draws else ()),
        targets=tuple(targets(state) if may_meld(state) else ()),
    )


def may_meld(state: State) -> bool:
    return not (state.pending or state.draws or stakes_of(state).has_melded)


def targets(state: State) -> list[Move]:
    return [Move("meld"), *(Move("extend", number=index) for index in range(len(state.melds)))]


def moves_for(state: State, cards: tuple[Card, ...], target: Move) -> list[Move]:
    real = tuple(card for card in cards if card is not JOKER)
    if target.kind != "play":
        moves = _table_moves(state, target, cards, uses_all=True)
    elif len(cards) == 1 or not real:
        moves = [Move("play", cards)]
    else:
        ways = _ways_to_play(state, real, len(cards) - len(real))
        # Under a named suit, it makes no difference which card is on top.
        moves = [Move("play", order) for hand, order in ways if not hand.names_suit or order[-1] is real[-1]]
    return [move for move in moves if why_illegal(state, move) in (None, Refusal(Reason.NEEDS_SUIT))]


def _ways_to_play(
    state: State, real: tuple[Card, ...], jokers: int
) -> Iterator[tuple[Effect, tuple[Card, ...]]]:
    """Each hand that these cards may be played as, with each of them on top, the last one first."""
    if _matches(state, real):
        for hand, stand_ins in hands.ways(real, jokers).items():
            if not state.pending or hands.answers(hand, state.pending):
                for at in reversed(range(len(real))):
                    yield hand, (*real[:at], *real[at + 1 :], *stand_ins, real[at])


def _matches(state: State, real: Sequence[Card]) -> bool:
    return not state.rules.fitting(state.top, state.named, False).isdisjoint(real)


def _why_hand_illegal(state: State, hand: Effect, real: Sequence[Card]) -> Refusal | None:
    if state.pending and not hands.answers(hand, state.pending):
        return Refusal(Reason.NEEDS_HAND, count=state.pending)
    return None if _matches(state, real) else Refusal(Reason.NONE_MATCHES, hand=hand.title)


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


def _why_must_keep_a_card(state: State, move: Move) -> Refusal | None:
    goes_out = move.kind == "play" and len(move.cards) == 1 and not stakes_of(state).has_melded
    return (
        Refusal(Reason.MUST_KEEP_ONE)
        if len(move.cards) == len(state.hands[state.mover]) and not goes_out
        else None
    )


def _laid(state: State, target: Move) -> tuple[Card, ...]:
    return () if target.number is None else state.melds[target.number].cards


def _table_moves(state: State, target: Move, pool: Sequence[Card], uses_all: bool = False) -> list[Move]:
    return [
        Move(target.kind, cards, number=target.number)
        for cards in melds.additions(_laid(state, target), pool, uses_all)
    ]


def _why_table_move_illegal(state: State, move: Move) -> Refusal | None:
    if not may_meld(state):
        return Refusal(Reason.NO_MELD_NOW)
    if move.number is not None and move.number >= len(state.melds):
        return Refusal(Reason.NO_SUCH_MELD)
    if refusal := shared.why_not_held(state, move.cards) or _why_must_keep_a_card(state, move):
        return refusal
    if melds.laid_out((*_laid(state, move), *move.cards)):
        return None
    if JOKER in move.cards and moves_for(state, tuple(card.held for card in move.cards), move):
        return Refusal(Reason.JOKER_NEEDS_CARD)
    return Refusal(Reason.NOT_A_MELD if move.kind == "meld" else Reason.SPOILS_MELD)
