"""What must hold in every game, under any house rules, whatever is played."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastcard_gui.engine import IllegalMove, new_game
from lastcard_gui.engine.cards import JOKER, JOKER_AS
from lastcard_gui.engine.events import Reshuffled
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import DEAL, TIME, Move
from lastcard_gui.engine.snapshot import Snapshot
from lastcard_gui.host.record import Record, Seat, Setup
from lastcard_gui.host.trace import Trace
from tests.helpers import state

LONGEST_GAME = 20_000
CHECKED_MOVES = 150  # after these, a long game is only checked for its cards and its end


@st.composite
def tables(draw, name):
    variant = GAMES[name]
    seats = draw(st.sampled_from(variant.seats))
    rules = {}
    for option in variant.options:
        values = st.sampled_from([value for value in option.choices if option.fits(value, seats)])
        rules[option.key] = draw(st.lists(values) if option.is_list else values)
    return Setup(name, (Seat("someone"),) * seats, draw(st.integers(0, 2**128)), rules)


def all_cards(game):
    places = [*game.hands, game.stock, game.pile, game.buried, *(meld.cards for meld in game.view(0).melds)]
    return Counter(card.held for place in places for card in place)


def any_move(game, rng):
    """Something a player might try, legal or not."""
    rules, hand = game.rules, game.hands[game.turn]
    if not hand or rng.random() < 0.15:
        return Move.parse(
            rng.choice(["draw", "pass", "deal", "check", "call", "fold", "bet 2", "raise 5", "bet 0"])
        )
    first = rng.choice(hand if rng.random() < 0.9 else rules.definition.cards)
    alike = [card for card in hand if card.rank == first.rank and card is not first]
    others = rng.choice([[], alike, rng.sample(hand, rng.randint(0, min(4, len(hand))))])
    stand_ins = [JOKER, rng.choice(list(JOKER_AS.values()))]
    cards = tuple(rng.choice(stand_ins) if card is JOKER else card for card in [first, *others])
    if game.stakes and rng.random() < 0.3:
        return rng.choice([Move("meld", cards), Move("extend", cards, number=rng.randrange(3))])
    return Move("play", cards, rng.choice([None, None, *rules.pack.suits[:1]]), rng.random() < 0.3)


def check_attempt(game, listed, move):
    """A refusal changes nothing, and whatever is accepted was listed in some spelling."""
    trial, before = game.clone(), state(game)
    try:
        trial.play(str(move))
    except IllegalMove as error:
        assert state(trial) == before
        assert game.view(game.turn).why_illegal(move) == error.refusal
    else:
        assert gist(move) in map(gist, listed)
    assert state(game) == before


def gist(move):
    return (
        move.kind,
        sorted(str(card.held) for card in move.cards),
        move.kind == "play" and move.cards[-1],
        move.number,
    )


def check_secrets(game, move, rng):
    """With the cards that a seat cannot see moved about, it sees the same, and is told the same."""
    seat = rng.randrange(game.rules.seats)
    view = game.view(seat)
    assert view.sample_game(rng.getrandbits(32)).view(seat) == view
    assert all_cards(view.sample_game(0)) == all_cards(game)

    real, other = game.clone(), game.clone()
    other.seed += move != DEAL
    playing = {card.held for card in move.cards}
    places = [hand for owner, hand in enumerate(other.hands) if owner != seat] + [other.stock]
    spots = [(place, at) for place in places for at, card in enumerate(place) if card not in playing]
    cards = [place[at] for place, at in spots]
    rng.shuffle(cards)
    for (place, at), card in zip(spots, cards, strict=True):
        place[at] = card
    assert other.view(seat) == view
    if other.why_illegal(move):
        return
    told = [[event.seen_by(seat) for event in each.play(move)] for each in (real, other)]
    # A seat rightly sees what it draws, and hands that are counted up.
    rightly_differs = real.hands[seat] != other.hands[seat] or (real.outcome and real.outcome.shown)
    if not rightly_differs:
        assert told[0] == told[1]
        assert real.view(seat) == other.view(seat)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_game_is_sound(name, data):
    record = Record(data.draw(tables(name)))
    rng, game = Random(record.setup.seed), record.setup.deal()
    pack = Counter(game.rules.definition.cards)
    chips = game.rules.definition.chips * game.rules.seats
    time_at = rng.choice([None, None, rng.randrange(60)])
    while not game.over:
        assert len(record.moves) < LONGEST_GAME
        moves = game.legal_moves()
        assert moves
        assert TIME not in moves
        plays = [move for move in moves if move.cards]
        move = rng.choice(plays if plays and rng.random() < 0.9 else moves)
        if len(record.moves) < CHECKED_MOVES:
            assert game.view(game.turn).legal_moves() == moves
            assert len(set(moves)) == len(moves)
            for listed in rng.sample(moves, min(len(moves), 80)):
                game.clone().play(str(listed))
            check_attempt(game, moves, any_move(game, rng))
            check_secrets(game, move, rng)
        move = TIME if len(record.moves) == time_at else move
        game.play(move)
        record.moves.append(str(move))
        assert all_cards(game) == pack
        assert chips in (0, sum(game.scores) + game.pot)
        assert min(game.scores) >= 0
        if len(record.moves) < CHECKED_MOVES or game.outcome:
            assert state(Snapshot.of(game).restored(game.rules, game.seed)) == state(game)
    assert game.winners == sorted(set(game.winners)) != []
    assert (game.turn, game.pending, game.legal_moves()) == (None, 0, [])
    assert state(Trace(record).game) == state(game)


def test_a_hand_is_blocked_when_every_seat_has_drawn_nothing():
    game = new_game("lastcard", players=3, seed=2)
    while game.stock:
        game.play("draw")
    for _ in range(2):
        game.play("draw")
    assert not game.over
    game.play("draw")
    fewest = min(map(len, game.hands))
    assert game.winners == [seat for seat, hand in enumerate(game.hands) if len(hand) == fewest]
    assert game.outcome.ending == "blocked"


def test_a_play_between_empty_draws_unblocks_the_hand():
    game = new_game("colours", seed=3)
    while game.stock:
        game.play("draw")
    game.play("draw")
    game.play(next(move for move in game.legal_moves() if move.cards and move.cards[0].rank.isdigit()))
    assert any(isinstance(event, Reshuffled) for event in game.play("draw"))
    game.play("draw")
    assert not game.over
