"""Which moves are legal in a shedding game. Nothing here changes the state."""

from collections.abc import Mapping
from functools import cache, partial

from msgspec.structs import replace

from ..cards import JOKER, Card
from ..definition import Effect, is_named
from ..moves import CHALLENGE, DRAW, PASS, Move
from ..refusals import Reason, Refusal
from ..rules import Rules
from ..state import State
from . import multiples
from .multiples import Grouping, every_group

SinglePlays = Mapping[Card, tuple[Move, ...]]  # each way to play a held card alone


def legal_moves(state: State, groups: Grouping | None = None) -> list[Move]:
    """The plays, any challenge, and last the draw or the pass.

    A search has no time for thousands of plays of several cards, so it may choose among them with `groups`.
    """
    rules, hand = state.rules, state.hands[state.mover]
    if state.named or state.pending or len(hand) < 3 or not (plays := rules.usual_plays.get(state.pile[-1])):
        plays = single_plays(state)
    moves: list[Move] = []
    for card in hand[-1:] if state.draws and rules.only_drawn_card else hand:
        # A card that is held twice is listed only once.
        if card in plays and (not moves or card not in rules.repeated_cards or plays[card][0] not in moves):
            moves += plays[card]
    if not rules.has_only_single_plays:
        moves = _with_other_moves(state, moves, groups or every_group)
    if not (rules.definition.must_play and moves and compulsory_card(state, plays)):
        moves.append(draw_or_pass(state) if state.draws else DRAW)
    return moves


def why_illegal(state: State, move: Move) -> Refusal | None:
    if move.kind == "play":
        if refusal := _why_cards_illegal(state, move.cards):
            return refusal
        effect = state.rules.effects[move.cards[-1]]
        return why_suit_illegal(state, move, effect) or _why_swap_illegal(state, move, effect)
    if move.kind == "challenge":
        return None if state.challengeable else Refusal(Reason.NO_CHALLENGE)
    if move.kind != (draw_or_pass(state).kind if state.draws else "draw"):
        return Refusal({"pass": Reason.MUST_DRAW, "draw": Reason.DRAWN_ENOUGH}.get(move.kind, Reason.NOT_NOW))
    if state.rules.definition.must_play and (card := compulsory_card(state, single_plays(state))):
        return Refusal(Reason.MUST_PLAY, card)
    return None


def moves_for(state: State, cards: tuple[Card, ...], target: Move) -> list[Move]:
    """The plays that these held cards could be. See `View.moves_for`."""
    if target.kind != "play":
        return []
    if cards == (JOKER,) and state.rules.stand_ins:
        return [
            Move("play", (face,)) for face in state.rules.stand_ins if not _why_cards_illegal(state, (face,))
        ]
    orders = ((first, *cards[:at], *cards[at + 1 :]) for at, first in enumerate(cards))
    return [Move("play", order) for order in orders if not _why_cards_illegal(state, order)][:1]


def single_plays(state: State) -> SinglePlays:
    """How each card could be played alone, if it were held. Cached, because a search asks at every move.

    The usual position has three or more cards in hand, no named suit and no pick-up, and its top card is the
    one to match. Its plays are kept in `rules.usual_plays`, where the busiest callers look first.
    """
    rules, top, size = state.rules, state.pile[-1], len(state.hands[state.mover])
    lead = _card_to_match(state) if top in rules.unusual_tops else top
    pick_up_card = top if state.pending else None
    key = lead, state.named, pick_up_card, size if size < 3 else 3, len(state.left_seats)
    try:
        return rules.single_plays[key]
    except KeyError:
        plays = _single_plays(rules, lead, state.named, pick_up_card, min(size, 3), _would_play_on(state))
        rules.single_plays[key] = plays
        if size > 2 and not (state.named or state.pending or top in rules.unusual_tops):
            rules.usual_plays[top] = plays
        return plays


def fitting(state: State) -> frozenset[Card]:
    """Every face that may follow the pile, or be played against the pending pick-up."""
    if state.pending:
        return state.rules.fitting(state.top, None, True)
    return state.rules.fitting(_card_to_match(state), state.named, False)


def draw_or_pass(state: State) -> Move:
    """What a player does instead of playing a card: draw, or pass once they may draw no more."""
    if state.draws and state.rules.definition.after_draw == "until_fits":
        return PASS if state.hands[state.mover][-1] in single_plays(state) else DRAW
    return PASS if state.draws and state.draws == state.rules.most_draws else DRAW


def ends_hand_at_once(rules: Rules, effect: Effect, plays_on: bool) -> bool:
    """True if going out on a card with this effect ends the hand. `plays_on` is from `_would_play_on`."""
    if rules.definition.ending == "places":
        return not plays_on
    return not effect.pick_up or rules.definition.out_wins_at_once


def with_each_rival(state: State, play: Move) -> list[Move]:
    """The play once for each seat that it could swap hands with. Any other play is given back as it is."""
    if not _needs_rival(state, state.rules.effects[play.cards[-1]]):
        return [play]
    return [replace(play, swap_with=rival) for rival in state.others(state.mover)]


def _needs_rival(state: State, effect: Effect) -> bool:
    return effect.hands == "swap" and len(state.hands[state.mover]) > 1


def _why_swap_illegal(state: State, move: Move, effect: Effect) -> Refusal | None:
    if _needs_rival(state, effect):
        return None if move.swap_with in state.others(state.mover) else Refusal(Reason.NEEDS_RIVAL)
    return None if move.swap_with is None else Refusal(Reason.SWAPS_NOTHING, move.cards[-1])


def _card_to_match(state: State) -> Card | None:
    return None if state.anything_follows else state.lead


def _would_play_on(state: State) -> bool:
    """True if the game is for places, and two or more would be left if the mover went out."""
    return state.rules.definition.ending == "places" and len(state.in_play()) > 2


def why_not_held(state: State, cards: tuple[Card, ...]) -> Refusal | None:
    hand = state.hands[state.mover]
    left = hand[:]
    for card in cards:
        if card.held not in left:
            return Refusal(Reason.NOT_HELD, card.held)
        left.remove(card.held)
    if state.draws and state.rules.only_drawn_card and [card.held for card in cards] != hand[-1:]:
        return Refusal(Reason.ONLY_DRAWN_CARD, hand[-1])
    return None


def why_suit_illegal(state: State, move: Move, effect: Effect) -> Refusal | None:
    if move.suit is None:
        goes_out = len(move.cards) == len(state.hands[state.mover])
        is_last_play = goes_out and ends_hand_at_once(state.rules, effect, _would_play_on(state))
        return Refusal(Reason.NEEDS_SUIT) if effect.names_suit and not is_last_play else None
    if not effect.names_suit:
        return Refusal(Reason.NAMES_NO_SUIT, move.cards[-1])
    return None if move.suit in state.rules.pack.suits else Refusal(Reason.UNKNOWN_SUIT)


def _why_cards_illegal(state: State, cards: tuple[Card, ...]) -> Refusal | None:
    if refusal := why_not_held(state, cards):
        return refusal
    if len(cards) > 1 and (refusal := multiples.why_illegal(state, cards)):
        return refusal
    if cards[0] not in fitting(state):
        return _why_no_fit(state, cards[0])
    if len(cards) == len(state.hands[state.mover]):
        return _why_cannot_finish(state.rules, cards, state.suit)
    return None


def _why_no_fit(state: State, card: Card) -> Refusal:
    if card is JOKER and state.rules.stand_ins:
        if JOKER in single_plays(state):
            return Refusal(Reason.JOKER_NEEDS_CARD, JOKER)
        could_follow = not fitting(state).isdisjoint(state.rules.stand_ins)
        return Refusal(Reason.CANNOT_FINISH if could_follow else Reason.NO_ANSWER, JOKER)
    if card not in state.rules.effects:
        return Refusal(Reason.JOKER_IS_PLAIN)
    if state.pending:
        return Refusal(Reason.NO_ANSWER, card)
    return Refusal(
        Reason.NOT_ON if is_named(state.lead, state.rules.effects[card].not_on) else Reason.NO_MATCH, card
    )


def _why_cannot_finish(rules: Rules, cards: tuple[Card, ...], suit_to_follow: str | None) -> Refusal | None:
    for card in cards:
        finish = rules.effects[card].finish
        if finish == "never":
            return Refusal(Reason.CANNOT_FINISH, card)
        if finish == "in_suit" and suit_to_follow and card.suit != suit_to_follow:
            return Refusal(Reason.FINISH_NEEDS_SUIT, card)
    return None


def _single_plays(
    rules: Rules, lead: Card | None, named: str | None, pick_up_card: Card | None, size: int, plays_on: bool
) -> SinglePlays:
    """It is not given the state, so that it cannot depend on anything that the cache's key leaves out."""
    fits = rules.fitting(pick_up_card, None, True) if pick_up_card else rules.fitting(lead, named, False)
    plays: dict[Card, tuple[Move, ...]] = {}
    for face in filter(fits.__contains__, rules.effects):
        if size == 1 and _why_cannot_finish(rules, (face,), named or (lead.suit if lead else None)):
            continue
        effect = rules.effects[face]
        needs_suit = effect.names_suit and not (size == 1 and ends_hand_at_once(rules, effect, plays_on))
        suits = rules.pack.suits if needs_suit else (None,)
        call_matters = size == 2 and rules.definition.call_fine > 0 and effect.hands == "stay"
        plays[face.held] = plays.get(face.held, ()) + _ways_to_play(face, suits, call_matters)
    return plays


@cache
def _ways_to_play(face: Card, suits: tuple[str | None, ...], call_matters: bool) -> tuple[Move, ...]:
    """Cached so that the many tables of single plays share their moves, which saves memory."""
    calls = (False, True) if call_matters else (False,)
    return tuple(Move("play", (face,), suit, last) for suit in suits for last in calls)


def compulsory_card(state: State, plays: SinglePlays) -> Card | None:
    """A card that `must_play` would make its holder play. Wilds and jokers may always be kept."""
    if state.pending:
        return None
    rules, hand = state.rules, state.hands[state.mover]
    for card in hand[-1:] if state.draws and rules.only_drawn_card else hand:
        if card in plays and card is not JOKER and not rules.effects[card].wild:
            return card
    return None


def _with_other_moves(state: State, singles: list[Move], groups: Grouping) -> list[Move]:
    """Adds the plays of several cards, the rivals to swap with, and the challenge."""
    moves = singles
    if state.rules.definition.multiples != "never":
        several = multiples.plays(state, fitting(state), groups, partial(_why_cards_illegal, state))
        moves = multiples.with_calls(state, [*(move for move in singles if not move.last), *several])
    if state.rules.has_extra_moves:
        moves = [each for move in moves for each in with_each_rival(state, move)]
    return [*moves, CHALLENGE] if state.challengeable else moves
