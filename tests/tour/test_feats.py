"""Each kind of feat is played out from a set position, beside a near miss that must not earn it."""

from typing import get_args

import pytest

from lastcard_gui.engine.events import Drew
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Resign
from lastcard_gui.host.record import Record
from lastcard_gui.host.results import result_of
from lastcard_gui.host.trace import Trace
from lastcard_gui.tournaments.tour.feats import Feat, FeatKind, FeatProgress
from lastcard_gui.tournaments.tour.judge import Judge, stars_of
from lastcard_gui.tournaments.tour.progress import Stars
from lastcard_gui.tournaments.tour.stops import Table
from tests.helpers import setup

SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades", "r": "red", "b": "blue", "o": "oros"}
SUITS |= {"p": "copas", "C": "circle", "S": "star"}


def spelled(text):
    """Cards are written short here: h.5 is hearts-5."""
    return " ".join(f"{SUITS[word[0]]}-{word[2:]}" if word[1:2] == "." else word for word in text.split())


def played(game, hands, top, moves, stock="", **more):
    start = setup(game, *map(spelled, hands.split("|")), top=spelled(top), stock=spelled(stock), **more)
    record = Record(start, [spelled(move) for move in moves.split(",") if move])
    record.result = result_of(Trace(record).game, ())
    return record


def table_with(*feats):
    return Table("lastcard", "gentle", (), {}, "", (feats[0], feats[-1]))


def standing(feat, record):
    return Judge(table_with(feat), record).feats(record)[0]


def position(game, hands, top, **more):
    return lambda moves, **changes: played(game, hands, top, moves, **more | changes)


CHAIN = position("lastcard", "h.2 c.2 c.9 c.8|s.2 d.2 d.9 d.8", "h.7")
BLOCK = position("lastcard", "h.2 c.3 c.9 c.8|s.2 d.3 d.9 d.8", "h.7", rules={"blocks": True})
STOP = position("lastcard", "h.2 h.4 c.9 c.8|h.9 d.8", "h.7")
SKIP = position("lastcard", "h.10 h.4 h.6 c.4 c.8|d.9 d.8 h.9 s.10", "h.7")
MATCH = position("lastcard", "c.7 h.4 c.A c.8|c.9 d.8 d.9", "h.7")
WILD = position("eights", "h.8 h.4|h.9 d.3 d.4", "h.7")
FINISH = position("lastcard", "h.2|s.2 d.8 d.9", "h.7")
TOGETHER = position("colours", "r.4 b.4 b.1 b.2|r.1 r.2", "r.7", rules={"multiples": "always"})
CATCH = position("wildfour", "r.4 b.1 b.2|r.1 r.2|b.5 b.6", "r.7")
JUMP = position(
    "switch", "h.4 h.6 c.3|h.6 d.3 d.4|h.4 s.3 s.4|c.5 c.6", "h.7", rules={"packs": 2, "jump_in": True}
)
TENDER = position("checkup", "C.3 C.4|S.3 S.4 S.7", "C.7", stock="C.1", stock_size=1)
LOW = position("points", "o.5 p.3|o.6", "o.7")
DUEL = position("points", "o.5|p.6 p.1", "o.7")
POKER = position("ultima", "h.4 c.4 s.4 d.4 h.9 c.9 s.K|d.2 d.3 s.8", "h.7")
POT = position("ultima", "h.4 c.K s.K|h.2 h.3", "h.7", stock="d.9 c.6")
ROUND = "play h.4,play h.2,bet 3,call"


def challenge(held, moves):
    return played(
        "wildfour", f"r.4 b.1 b.2|wild4 b.5 {held}", "r.7", f"play r.4,play wild4 suit=blue,{moves}"
    )


def swap(rival):
    return played(
        "wildfour", f"r.7 b.1 b.2 b.3|{rival}", "r.4", "play r.7 with=1", rules={"seven_zero": True}
    )


def duel(hands, moves, scores):
    return played("points", hands, "o.7", moves, scores=scores)


# A feat, a game that does it, and a near miss: another game, or the same game against a harder feat.
CASES = [
    (Feat("pass_on"), CHAIN("play h.2,play s.2,play c.2"), CHAIN("play h.2,play s.2,draw")),
    (Feat("pass_on", 6), CHAIN("play h.2,play s.2,play c.2"), Feat("pass_on", 7)),
    (Feat("block"), BLOCK("play h.2,play s.2,play c.3"), BLOCK("play h.2,play d.3")),
    (Feat("give_cards", 2), CHAIN("play h.2,draw"), CHAIN("play h.2,play s.2,draw")),
    (Feat("give_cards", 6), CHAIN("play h.2,play s.2,play c.2,draw"), Feat("give_cards", 7)),
    (Feat("stop_last_card"), STOP("play h.4,play h.9 last,play h.2,draw"), STOP("play h.2,draw")),
    (
        Feat("skip"),
        SKIP("play h.10"),
        played("lastcard", "h.4 c.4 c.8|h.10 d.8 d.9", "h.7", "play h.4,play h.10"),
    ),
    (Feat("run", 2), SKIP("play h.10,play h.4"), SKIP("play h.4,draw,play h.6")),
    (
        Feat("run", 2),
        played("wildfour", "r.skip b.1 b.2|r.1 r.2", "r.7", "play r.skip,draw,play r.5", "r.5"),
        played("wildfour", "r.4 b.1 b.2|r.1 r.2 r.3", "r.7", "play r.4,play r.1,draw,play r.5", "r.5"),
    ),
    (Feat("play_together", 2), TOGETHER("play r.4 b.4"), TOGETHER("play r.4")),
    (Feat("match_rank"), MATCH("play c.7"), MATCH("play h.4")),
    (Feat("match_rank"), MATCH("play c.7"), Feat("match_rank", times=2)),
    (Feat("name_suit"), MATCH("play c.A suit=spades,draw"), MATCH("play c.A suit=clubs,play c.9,draw,draw")),
    (Feat("catch"), CATCH("play r.4,play r.1,catch by=0"), CATCH("play r.4,play r.1,catch by=2")),
    (Feat("challenge"), challenge("r.1", "challenge"), challenge("b.6", "challenge")),
    (Feat("jump_in"), JUMP("play h.4,play h.6,play h.6 last by=0"), JUMP("play h.4,play h.4 by=2")),
    (Feat("swap_down"), swap("r.1 r.2"), swap("r.1 r.2 r.3")),
    (Feat("out_on_wild"), WILD("play h.4,play h.9,play h.8"), WILD("play h.8 suit=hearts,play h.9,play h.4")),
    (Feat("out_on_pick_up"), FINISH("play h.2,draw"), FINISH("play h.2,play s.2,draw")),
    (Feat("leave_cards", 5), FINISH("play h.2,draw"), Feat("leave_cards", 6)),
    (Feat("leave_points", 26), DUEL("play o.5"), Feat("leave_points", 27)),
    (Feat("come_back", 2), WILD("play h.4,play h.9,play h.8"), Feat("come_back", 3)),
    (Feat("come_back", 2), WILD("play h.4,play h.9,play h.8"), LOW("play o.5 last,play o.6")),
    (Feat("lose_cheaply", 3), LOW("play o.5 last,play o.6"), Feat("lose_cheaply", 2)),
    (Feat("lose_cheaply", 3), LOW("play o.5 last,play o.6"), DUEL("play o.5")),
    (Feat("tender"), TENDER("draw"), played("checkup", "C.3|S.3", "C.7", "play C.3")),
    (Feat("tender"), TENDER("draw"), played("checkup", "C.3|C.4", "C.7", "draw", "C.1", stock_size=1)),
    (Feat("meld", 3), POKER("meld h.4 c.4 s.4"), Feat("meld", 4)),
    (
        Feat("extend"),
        POKER("meld h.4 c.4 s.4,play h.9,draw,pass,extend 0 d.4"),
        POKER("meld h.4 c.4 s.4 d.4"),
    ),
    (Feat("poker_hand", 5), POKER("play h.4 c.4 s.4 h.9 c.9"), POKER("play h.4 c.4 h.9 c.9")),
    (Feat("big_pot", 8), POT(f"{ROUND},draw,pass,play h.3"), Feat("big_pot", 9)),
    (
        Feat("pot_without_going_out"),
        POT(f"{ROUND},draw,pass,play h.3"),
        played("ultima", "h.4 h.5|h.2 c.3 s.9", "h.7", "play h.4,bet 1,raise 1,fold,play h.2,play h.5"),
    ),
    (Feat("no_pick_up"), FINISH("play h.2,draw"), FINISH("play h.2")),
    (Feat("few_points", 50), duel("o.5|p.6", "play o.5", [0, 99]), DUEL("play o.5")),
    (
        Feat("few_draws", 2),
        played("eights", "h.4|d.3", "h.7", "play h.4"),
        played("eights", "h.4 h.5|h.3", "h.7", "play h.4,play h.3"),
    ),
]


@pytest.mark.parametrize(("feat", "record", "near_miss"), CASES, ids=[case[0].kind for case in CASES])
def test_a_feat_is_given_when_it_is_done_and_not_for_a_near_miss(feat, record, near_miss):
    assert standing(feat, record).state == "done"
    missed = standing(near_miss, record) if isinstance(near_miss, Feat) else standing(feat, near_miss)
    assert missed.state != "done"


def test_every_kind_of_feat_has_a_case():
    assert {case[0].kind for case in CASES} == {*get_args(FeatKind)}


def test_a_limit_is_missed_as_soon_as_it_is_passed():
    four_taken = CHAIN("play h.2,play s.2,draw")
    assert standing(Feat("few_draws", 4), four_taken) == FeatProgress("open", 4, 4, is_limit=True)
    assert standing(Feat("few_draws", 3), four_taken) == FeatProgress("missed", 4, 3, is_limit=True)
    assert standing(Feat("no_pick_up"), four_taken).state == "missed"
    assert standing(Feat("no_pick_up"), CHAIN("draw")).state == "open"
    three_against = LOW("play o.5 last,play o.6")
    assert [standing(Feat("few_points", most), three_against).state for most in (3, 2)] == ["open", "missed"]


def test_a_judge_keeps_up_with_the_screen_and_goes_back_after_an_undo():
    record = CHAIN("play h.2,play s.2,play c.2,draw")
    judge = Judge(table_with(Feat("pass_on"), Feat("give_cards", 8)), record)
    assert judge.feats(record, 2) == (FeatProgress("open"), FeatProgress("open", 0, 8))
    assert judge.feats(record, 3) == (FeatProgress("done"), FeatProgress("open", 0, 8))
    assert judge.feats(record) == (FeatProgress("done"), FeatProgress("open", 6, 8))
    record.moves[2:] = ["draw", "draw"]
    assert judge.feats(record) == (FeatProgress("open"), FeatProgress("open", 0, 8))


def test_the_end_of_a_game_shows_in_the_feats_only_once_the_screen_has_reached_it():
    record = FINISH("play h.2,draw")
    judge = Judge(table_with(Feat("no_pick_up"), Feat("skip")), record)
    assert [feat.state for feat in judge.feats(record, 1)] == ["open", "open"]
    assert [feat.state for feat in judge.feats(record, 2)] == ["done", "missed"]


def test_a_rivals_hidden_cards_make_no_difference_to_what_ticks():
    def ticks(rival, stock):
        record = played(
            "lastcard", f"c.A h.2 c.9 c.8|{rival}", "h.7", "play c.A suit=hearts,draw,play h.2,draw", stock
        )
        drawn = [
            event.cards for events in Trace(record).events for event in events if isinstance(event, Drew)
        ]
        return drawn, [standing(case[0], record) for case in CASES]

    one, other = ticks("h.9 s.2", "h.3 h.4 h.5"), ticks("d.9 d.8", "d.3 d.4 d.6")
    assert one[0] != other[0]
    assert one[1] == other[1]


@pytest.mark.parametrize("aid", ["undo", "hint", "known_deal"])
def test_an_aid_forgoes_the_feats_but_not_the_win(aid):
    record, table = FINISH("play h.2,draw"), table_with(Feat("out_on_pick_up"), Feat("no_pick_up"))
    assert stars_of(table, record) == Stars(True, True, True)
    record.aids.add(aid)
    assert stars_of(table, record) == Stars(win=True)


def test_resigning_keeps_the_feats_that_are_done_and_an_unfinished_game_earns_nothing():
    host, table = Host(SKIP("play h.10")), table_with(Feat("skip"), Feat("no_pick_up"))
    assert stars_of(table, host.record) == Stars()
    host.handle(Resign(0), 0)
    assert stars_of(table, host.record) == Stars(first_feat=True)


def test_a_shared_win_earns_no_star():
    record = played("checkup", "C.3|C.4", "C.7", "draw", "C.1", stock_size=1)
    assert record.result.winners == (0, 1)
    assert stars_of(table_with(Feat("tender"), Feat("no_pick_up")), record) == Stars()
