"""Which moves are legal in a shedding game. It looks at a game and never changes it."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from .cards import JOKER, Card
from .game import Game
from .moves import DEAL, DRAW, PASS, Move
from .refusals import Reason, Refusal


def why_illegal(game: Game, move: Move) -> Refusal | None:
    if move.kind == "play":
        return _cards_objection(game, move.cards) or suit_objection(game, move, _names_suit(game, move))
    if move.kind not in ("draw", "pass"):
        return Refusal(Reason.NOT_NOW)
    if move.kind != draw_or_pass(game).kind:
        return Refusal(Reason.MUST_DRAW if move.kind == "pass" else Reason.DRAWN_ENOUGH)
    if game.rules.must_play and (card := _compulsory(game)):
        return Refusal(Reason.MUST_PLAY, card)
    return None


def legal_moves(game: Game) -> list[Move]:
    if game.phase != "play":
        return [DEAL] if game.phase == "between_hands" else []
    rules, hand, plays = game.rules, game.hands[game.mover], single_plays(game)
    moves: list[Move] = []
    for card in hand[-1:] if game.draws and rules.definition.only_drawn_card else hand:
        if card in plays and (not moves or plays[card][0] not in moves):
            moves += plays[card]
    if rules.multiples != "never":
        moves = [
            replace(move, last=last)
            for move in (
                *(move for move in moves if not move.last),
                *(Move("play", cards) for cards in _multiples(game)),
            )
            for last in (
                (False, True) if rules.definition.call_fine and _call_matters(game, move.cards) else (False,)
            )
        ]
    if not (rules.must_play and _compulsory(game)):
        moves.append(draw_or_pass(game) if game.draws else DRAW)
    game.listed = tuple(moves)
    return moves


def single_plays(game: Game) -> Mapping[Card, tuple[Move, ...]]:
    """How each card could be played alone, if the mover held it. Playouts live on this being remembered."""
    size, top = len(game.hands[game.mover]), game.pile[-1]
    key = (
        game.lead if top is JOKER and not game.pending else top,
        game.named,
        game.pending > 0,
        size if size < 3 else 3,
    )
    try:
        return game.rules.single_plays[key]
    except KeyError:
        plays = game.rules.single_plays[key] = _work_out_single_plays(game)
        return plays


def moves_for(game: Game, cards: tuple[Card, ...]) -> list[Move]:
    if cards == (JOKER,) and game.rules.stand_ins:
        return [Move("play", (face,)) for face in game.rules.stand_ins if not _cards_objection(game, (face,))]
    orders = ((first, *cards[:at], *cards[at + 1 :]) for at, first in enumerate(cards))
    return [Move("play", order) for order in orders if not _cards_objection(game, order)][:1]


def draw_or_pass(game: Game) -> Move:
    """What a player does instead of playing a card."""
    return PASS if game.draws and game.draws == game.rules.definition.draws else DRAW


def held_objection(game: Game, cards: tuple[Card, ...]) -> Refusal | None:
    hand = game.hands[game.mover]
    left = hand[:]
    for card in cards:
        if card.held not in left:
            return Refusal(Reason.NOT_HELD, card.held)
        left.remove(card.held)
    if game.draws and game.rules.definition.only_drawn_card and [card.held for card in cards] != hand[-1:]:
        return Refusal(Reason.ONLY_DRAWN_CARD, hand[-1])
    return None


def suit_objection(game: Game, move: Move, names_suit: bool) -> Refusal | None:
    if move.suit is None:
        goes_out = len(move.cards) == len(game.hands[game.mover])
        return Refusal(Reason.NEEDS_SUIT) if names_suit and not goes_out else None
    if not names_suit:
        return Refusal(Reason.NAMES_NO_SUIT, move.cards[-1])
    return None if move.suit in game.rules.pack.suits else Refusal(Reason.UNKNOWN_SUIT)


def fitting(game: Game) -> frozenset[Card]:
    if game.pending:
        return game.rules.fitting(game.pile[-1], None, True)
    return game.rules.fitting(game.lead, game.named, False)


def _names_suit(game: Game, move: Move) -> bool:
    return game.rules.effects[move.cards[-1]].names_suit


def _cards_objection(game: Game, cards: tuple[Card, ...]) -> Refusal | None:
    if refusal := held_objection(game, cards):
        return refusal
    if len(cards) > 1 and (refusal := _several_objection(game, cards)):
        return refusal
    first = cards[0]
    if first is JOKER and game.rules.stand_ins:
        can_be_played = JOKER in single_plays(game)
        return Refusal(Reason.JOKER_NEEDS_CARD if can_be_played else _joker_trouble(game), JOKER)
    if first not in game.rules.effects:
        return Refusal(Reason.JOKER_IS_PLAIN)
    if first not in fitting(game):
        return Refusal(Reason.NO_ANSWER if game.pending else Reason.NO_MATCH, first)
    return _finish_objection(game, cards) if len(cards) == len(game.hands[game.mover]) else None


def _joker_trouble(game: Game) -> Reason:
    return Reason.CANNOT_FINISH if fitting(game).intersection(game.rules.stand_ins) else Reason.NO_ANSWER


def _several_objection(game: Game, cards: tuple[Card, ...]) -> Refusal | None:
    rules = game.rules
    if rules.multiples == "never":
        return Refusal(Reason.ONE_AT_A_TIME)
    for card in cards:
        if card.held is JOKER or rules.effect(card, game.pending > 0).singly:
            return Refusal(Reason.PLAYED_SINGLY, card.held)
    if any(card.rank != cards[0].rank for card in cards):
        return Refusal(Reason.MIXED_RANKS)
    if len(cards) < len(game.hands[game.mover]):
        return Refusal(Reason.SEVERAL_ONLY_TO_FINISH) if rules.multiples == "finish" else None
    return (
        Refusal(Reason.SEVERAL_NEED_CALL)
        if rules.definition.call_fine and not game.called[game.mover]
        else None
    )


def _finish_objection(game: Game, cards: tuple[Card, ...]) -> Refusal | None:
    for card in cards:
        finish = game.rules.effects[card].finish
        if finish == "never":
            return Refusal(Reason.CANNOT_FINISH, card)
        if finish == "in_suit" and card.suit != (game.named or game.lead.suit):
            return Refusal(Reason.FINISH_NEEDS_SUIT, card)
    return None


def _work_out_single_plays(game: Game) -> dict[Card, tuple[Move, ...]]:
    rules, size, fits = game.rules, len(game.hands[game.mover]), fitting(game)
    plays: dict[Card, tuple[Move, ...]] = {}
    for face in rules.effects:
        if (
            face in fits
            and not (face is JOKER and rules.stand_ins)
            and not (size == 1 and _finish_objection(game, (face,)))
        ):
            suits = rules.pack.suits if size > 1 and rules.effects[face].names_suit else ()
            plays[face.held] = plays.get(face.held, ()) + _spellings(
                face, suits, size == 2 and rules.definition.call_fine > 0
            )
    return plays


def _compulsory(game: Game) -> Card | None:
    """A card that `must_play` would have its holder play."""
    rules, hand, plays = game.rules, game.hands[game.mover], single_plays(game)
    for card in (
        () if game.pending else hand[-1:] if game.draws and rules.definition.only_drawn_card else hand
    ):
        if card in plays and card is not JOKER and not rules.effects[card].wild:
            return card
    return None


def _multiples(game: Game) -> Iterator[tuple[Card, ...]]:
    """Each legal play of several cards, once for each card that could end on top."""
    hand, fits = game.hands[game.mover], fitting(game)
    for rank in dict.fromkeys(card.rank for card in hand if card in fits):
        alike = sorted((card for card in hand if card.rank == rank), key=game.rules.pack.order)
        for size in range(2, len(alike) + 1):
            for group in dict.fromkeys(combinations(alike, size)):
                for top in dict.fromkeys(group):
                    under = list(group)
                    under.remove(top)
                    cards = (*sorted(under, key=lambda card: card not in fits), top)
                    if not _cards_objection(game, cards):
                        yield cards


def _call_matters(game: Game, cards: tuple[Card, ...]) -> bool:
    """Whether this play leaves one card, or several that could go out together."""
    rules, left = game.rules, game.hands[game.mover][:]
    if len(left) - len(cards) < 2 or rules.multiples == "never":
        return len(left) - len(cards) == 1
    for card in cards:
        left.remove(card.held)
    effect = rules.effects[left[0]]
    return all(card.rank == left[0].rank for card in left) and not effect.singly and effect.finish != "never"


@cache
def _spellings(card: Card, suits: tuple[str, ...], call_matters: bool) -> tuple[Move, ...]:
    calls = (False, True) if call_matters else (False,)
    return tuple(Move("play", (card,), suit, last) for suit in suits or (None,) for last in calls)
