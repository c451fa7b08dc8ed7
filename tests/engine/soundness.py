"""What must hold in any game, whatever is played."""

from collections import Counter

from lastcard_gui.engine import IllegalMove, referee
from lastcard_gui.engine.cards import JOKER, JOKER_AS
from lastcard_gui.engine.events import Challenged
from lastcard_gui.engine.game import Game
from lastcard_gui.engine.moves import DEAL, TIME, Move
from tests.helpers import state

LONGEST_GAME = 20_000


def play_and_check(game, rng, checked_moves, time_at=None):
    """Plays to the end, and returns the moves. After `checked_moves`, only cards and chips are checked."""
    rules, made = game.rules, []
    while not game.over:
        assert len(made) < LONGEST_GAME
        before, moves = state(game), game.legal_moves()
        assert moves
        assert TIME not in moves
        plays = [move for move in moves if move.cards]
        move = rng.choice(plays if plays and rng.random() < 0.9 else moves)
        if (interruptions := game.interruptions()) and rng.random() < 0.6:
            move = rng.choice(interruptions)
        if len(made) < checked_moves:
            check_interruptions(game, interruptions, rng)
            assert game.view(game.turn).legal_moves() == moves
            assert len(set(moves)) == len(moves)
            for listed in rng.sample(moves, min(len(moves), 80)):
                assert game.why_illegal(listed) is None
                game.clone().play(str(listed))
            check_attempt(game, moves, any_move(game, rng))
            check_secrets(game, move, rng)
            assert state(game) == before
        move = TIME if len(made) == time_at else move
        refereed = state(game)
        assert game.play(move) == referee.apply(refereed, move)
        assert game.state == refereed
        made.append(str(move))
        assert all_cards(game) == Counter(rules.cards)
        assert rules.definition.chips * rules.seats in (0, sum(game.scores) + game.pot)
        assert min(game.scores) >= 0
        if len(made) < checked_moves or game.state.outcome:
            assert state(Game.restored(rules, game.state.seed, game.snapshot())) == state(game)
    assert game.winners == sorted(set(game.winners)) != []
    assert game.winners == [seat for seat, place in enumerate(game.places) if place == 1]
    assert game.places == [1 + sum(other < place for other in game.places) for place in game.places]
    assert (game.turn, game.pending, game.legal_moves()) == (None, 0, [])
    return made


def check_interruptions(game, listed, rng):
    """Each is legal, a seat's view gives only its own, and one that is not listed is refused."""
    for seat in range(game.rules.seats) if game.rules.has_extra_moves else ():
        assert game.view(seat).interruptions() == [move for move in listed if move.by == seat]
    for move in listed:
        assert move not in game.legal_moves()
        game.clone().play(str(move))
    by = rng.randrange(game.rules.seats + 1)
    for move in (Move("catch", by=by), Move("last", by=by), Move("play", (game.top,), by=by)):
        assert game.why_illegal(move) or move in listed


def all_cards(game):
    places = [
        *game.hands,
        game.state.stock,
        game.state.pile,
        game.state.buried,
        *(meld.cards for meld in game.state.melds),
    ]
    return Counter(card.held for place in places for card in place)


def any_move(game, rng):
    """Something a player might try, legal or not."""
    rules, hand = game.rules, game.hands[game.turn]
    if not hand or rng.random() < 0.15:
        return Move.parse(
            rng.choice(
                ["draw", "pass", "deal", "check", "call", "fold", "bet 2", "raise 5", "bet 0", "challenge"]
            )
        )
    first = rng.choice(hand if rng.random() < 0.9 else rules.definition.cards)
    alike = [card for card in hand if card.rank == first.rank and card is not first]
    others = rng.choice([[], alike, rng.sample(hand, rng.randint(0, min(4, len(hand))))])
    stand_ins = [JOKER, rng.choice(list(JOKER_AS.values()))]
    cards = tuple(rng.choice(stand_ins) if card is JOKER else card for card in [first, *others])
    if game.state.stakes and rng.random() < 0.3:
        return rng.choice([Move("meld", cards), Move("extend", cards, number=rng.randrange(3))])
    suit, rival = rng.choice([None, None, *rules.pack.suits[:1]]), rng.choice([None] * 9 + [0, 1, 8])
    return Move("play", cards, suit, rng.random() < 0.3, swap_with=rival)


def check_attempt(game, listed, move):
    """A refusal changes nothing, and whatever is accepted was listed in some spelling."""
    trial, before = game.clone(), state(game)
    try:
        trial.play(str(move))
    except IllegalMove as error:
        assert state(trial) == before
        assert game.view(game.turn).why_illegal(move) == error.refusal
    else:
        assert game.why_illegal(move) is None
        assert gist(move) in map(gist, listed)
    assert state(game) == before


def gist(move):
    return (
        move.kind,
        sorted(str(card.held) for card in move.cards),
        move.kind == "play" and move.cards[-1],
        move.number,
        move.swap_with,
    )


def check_secrets(game, move, rng):
    """With the cards that a seat cannot see moved about, it sees the same, and is told the same."""
    seat = rng.randrange(game.rules.seats)
    view = game.view(seat)
    assert Game(view.sample_game(rng.getrandbits(32))).view(seat) == view
    assert all_cards(Game(view.sample_game(0))) == all_cards(game)

    real, other = game.clone(), game.clone()
    other.state.seed += move != DEAL
    playing = {card.held for card in move.cards}
    places = [hand for owner, hand in enumerate(other.hands) if owner != seat] + [other.state.stock]
    spots = [(place, at) for place in places for at, card in enumerate(place) if card not in playing]
    cards = [place[at] for place, at in spots]
    rng.shuffle(cards)
    for (place, at), card in zip(spots, cards, strict=True):
        place[at] = card
    assert other.view(seat) == view
    if other.why_illegal(move):
        return
    told = [[event.seen_by(seat) for event in each.play(move)] for each in (real, other)]
    # A seat rightly sees what it draws, and hands that are counted up or placed by their count.
    rightly_differs = real.hands[seat] != other.hands[seat] or (
        real.state.outcome and (real.state.outcome.shown or game.rules.definition.hands_are_counted)
    )
    # Everyone rightly learns whether a challenged card was a bluff.
    verdicts = [[event for event in events if isinstance(event, Challenged)] for events in told]
    if not rightly_differs and verdicts[0] == verdicts[1]:
        assert told[0] == told[1]
        assert real.view(seat) == other.view(seat)
