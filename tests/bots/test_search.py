"""The expert, hints and the review."""

from collections import Counter
from random import Random

import pytest

from lastcard_gui.bots import BOTS, review
from lastcard_gui.bots.expert import decide
from lastcard_gui.bots.inference import CHANCE_OF_FREE_DRAW, Inference
from lastcard_gui.bots.ultima import spotting
from lastcard_gui.engine import new_game
from lastcard_gui.engine.cards import Card
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.view import View
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import AskHint
from lastcard_gui.host.record import Record
from lastcard_gui.host.review import Review
from lastcard_gui.text.advice import move_words, reason
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.worker import work
from tests.helpers import played, set_game, setup


def seen(game, seat, *moves):
    events = [game.opening(), *(event for move in moves for event in game.play(move))]
    return game.view(seat), [event.seen_by(seat) for event in events]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_move_or_hint_changes_when_the_hidden_cards_are_rearranged(name):
    moves, rng, decisions = played(setup(name, seats=GAMES[name].seats[:2][-1])).moves, Random(1), 0
    for number in range(3, len(moves)):
        hosts = [Host(Record(setup(name, seats=GAMES[name].seats[:2][-1]), moves[:number])) for _ in "ab"]
        real, other = (host._table.game for host in hosts)
        if real.turn != 0 or len(real.legal_moves()) < 2:
            continue
        places = [*other.hands[1:], other.state.stock]
        hidden = [card for place in places for card in place]
        rng.shuffle(hidden)
        for place in places:
            place[:] = [hidden.pop() for _ in place]
        assert other.hands != real.hands
        thinks = [host.handle(AskHint(0), 0)[0] for host in hosts]
        for bot in BOTS.values():
            assert len({bot(think.view, think.events, Random(think.luck)) for think in thinks}) == 1
        assert len({decide(think.view, think.events, Random(think.luck)) for think in thinks}) == 1
        if (decisions := decisions + 1) == 2:
            break
    assert decisions == 2


def test_sampled_deals_mostly_believe_a_draw_and_leave_the_stock_fair():
    game = set_game(
        "lastcard", "clubs-4 clubs-6 spades-K", "hearts-3 spades-4", top="hearts-9", stock="clubs-K"
    )
    view, events = seen(game, 1, "draw")
    inference, rng = Inference(view, events), Random(1)
    deals = [inference.sample_game(rng) for _ in range(1500)]
    assert all(View.of(deal, 1) == view for deal in deals[:20])
    hearts = Counter(
        sum(card.suit == "hearts" and card.rank != "A" for card in deal.hands[0]) for deal in deals
    )
    assert 0 < hearts[2] + hearts[3] < CHANCE_OF_FREE_DRAW * len(deals) < hearts[1]
    on_top, beneath = (sum(deal.stock[at].suit == "hearts" for deal in deals) for at in (-1, 0))
    assert on_top == pytest.approx(beneath, rel=0.2)


def test_a_hand_that_was_passed_on_is_remembered():
    own = "clubs-6 diamonds-6 spades-6 hearts-6 clubs-K spades-2 diamonds-9"
    game = set_game("ultima", own, "hearts-3 spades-4", top="hearts-9")
    inference = Inference(*seen(game, 0, "play clubs-6 diamonds-6 spades-6 hearts-6"))
    deals = Counter(frozenset(inference.sample_game(Random(seed)).hands[1]) for seed in range(20))
    assert deals.most_common(1)[0][0] == {*map(Card.parse, own.split()[4:])}


def test_all_that_is_spotted_in_a_hand_is_legal():
    rng, kinds = Random(1), Counter()
    for seed in range(25):
        game = new_game("ultima", 3, seed)
        while not game.state.outcome:
            moves = (
                spotting.plays(game.state) + spotting.table_moves(game.state)
                if game.state.phase == "play"
                else game.legal_moves()
            )
            assert [move for move in moves if game.why_illegal(move)] == []
            kinds.update((move.kind, min(len(move.cards), 5)) for move in moves)
            game.play(moves[-1] if game.state.turns < 9 else rng.choice(moves))
    assert {("play", 2), ("play", 3), ("play", 4), ("play", 5), ("meld", 4), ("extend", 2)} <= set(kinds)


def test_the_expert_plans_for_a_tender():
    """The market's last card will be drawn, so the dearest card must go first."""
    own = "circle-1 circle-13 circle-3 star-4"
    view, events = seen(set_game("checkup", own, "cross-7 square-10", top="circle-7", stock_size=1), 0)
    assert str(decide(view, events, Random(1)).move) == "play circle-1"
    game = set_game("checkup", own, "cross-7 square-10", top="circle-7", stock_size=1)
    assert str(decide(*seen(game, 0, "play circle-1"), Random(1)).move) == "play circle-13"


def test_a_search_stops_when_it_is_told_to():
    asked = []
    view, events = seen(new_game("checkup", 2, seed=2), new_game("checkup", 2, seed=2).turn)
    move = decide(view, events, Random(1), lambda: asked.append(1) or True).move
    assert (move, len(asked)) == (BOTS["normal"](view, events, Random(1)), 2)


def betting(hand, *moves):
    game = set_game(
        "ultima",
        "hearts-4 hearts-6",
        hand,
        top="hearts-9",
        melds=[(0, ["clubs-8", "spades-8", "diamonds-8"])],
    )
    return seen(game, 1, "play hearts-4", *moves)


def test_the_expert_bets_by_its_equity_and_sometimes_bluffs(monkeypatch):
    monkeypatch.setattr("lastcard_gui.bots.expert.PLAYOUTS_FOR_CHIPS", 12)
    strong = decide(*betting("clubs-K diamonds-K spades-K diamonds-J clubs-2"), Random(1))
    assert strong.pot_chance > 0.7
    assert str(strong.move) == "bet 5"
    assert str(decide(*betting("clubs-2 diamonds-J spades-5", "check", "bet 5"), Random(1)).move) == "fold"
    opened = Counter(
        decide(*betting("clubs-2 diamonds-J spades-5"), Random(seed)).move.kind for seed in range(60)
    )
    assert 0 < opened["bet"] < opened["check"] / 3


def test_the_review_finds_a_thrown_game_and_says_nothing_of_an_even_choice():
    view, events = seen(set_game("checkup", "circle-1 circle-3", "star-1 star-2", top="circle-7"), 0)
    slip = review.slip(view, events, Move.parse("draw"))
    assert (str(slip.better), slip.cost > 0.2) == ("play circle-1", True)
    assert (review.slip(view, events, slip.better), review.chance_to_win(view, events)) == (None, 1)
    view, events = seen(
        set_game("lastcard", "hearts-4 hearts-6 clubs-K", "spades-3 spades-J", top="hearts-9"), 0
    )
    assert [review.slip(view, events, Move.parse(f"play hearts-{rank}")) for rank in (4, 6)] == [None, None]


def test_the_review_judges_by_what_was_known():
    def first_moment(rival):
        start = setup("lastcard", "hearts-2 hearts-6 clubs-K", rival, top="hearts-9")
        return next(work(Review(0, start, ["play hearts-2"])))

    assert first_moment("spades-2") == first_moment("diamonds-J")


@pytest.mark.parametrize(
    ("hands", "move", "words", "why"),
    [
        (("circle-3", "star-1"), "play circle-3", "Play the circle 3", "It takes you out."),
        (
            ("circle-2 star-4", "star-1"),
            "play circle-2",
            "Play the circle 2",
            "The next player is nearly out",
        ),
        (("circle-1 star-4", "star-1"), "play circle-1", "Play the circle 1", "It gives you another turn."),
        (
            ("circle-3 wild", "star-1"),
            "play circle-3",
            "Play the circle 3",
            "It keeps the wild card for later.",
        ),
        (
            ("wild star-4", "star-1"),
            "play wild suit=star",
            "Play the wild card and name Star",
            "It names what",
        ),
        (("star-4", "star-1"), "draw", "Go to market", "No single card fits."),
    ],
)
def test_a_hint_is_worded_with_its_reason(hands, move, words, why):
    view, move = set_game("checkup", *hands, top="circle-7").view(0), Move.parse(move)
    assert (move_words(ENGLISH, move, view, "AB"), reason(ENGLISH, move, view)[: len(why)]) == (words, why)
