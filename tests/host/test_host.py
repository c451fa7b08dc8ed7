from random import Random

import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.events import Called, Dealt, Drew, Played
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.refusals import Reason
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import (
    Call,
    Clocks,
    Ready,
    Refused,
    Resign,
    Submit,
    Think,
    Update,
    decode,
    encode,
)
from lastcard_gui.host.trace import Trace
from tests.helpers import setup

RIVAL = "spades-3 spades-4 spades-6"


def opened(*hands, game="lastcard", top="hearts-9", **more):
    host = Host(setup(game, *hands, top=top, **more))
    host.open()
    return host


def submit(host, text, seat=0, now=0):
    return host.handle(Submit(seat, host.number, Move.parse(text)), now)


def ready(host, now, seat=0):
    return host.handle(Ready(seat, host.number), now)


def only(kind, messages):
    (message,) = [each for each in messages if isinstance(each, kind)]
    return message


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_survives_the_wire_and_its_record_replays(game):
    host = Host(setup(game, seats=GAMES[game].seats[:2][-1], turn_seconds=20, game_seconds=900))
    messages, rng, update = host.open(), Random(1), None
    while messages:
        message = messages.pop(0)
        assert decode(encode(message)) == message
        requests = []
        if isinstance(message, Think):
            move = BOTS[message.level](message.view, message.events, rng)
            requests = [Submit(message.seat, message.number, move)]
        elif isinstance(message, Update):
            update = message
            requests = [Ready(0, message.number)]
            if message.view.to_move and message.view.phase != "between_hands":
                requests.append(Submit(0, message.number, BOTS["normal"](message.view, [], rng)))
        for request in requests:
            messages += host.handle(decode(encode(request)), 0)
    assert update.result == host.record.result is not None
    assert Trace(host.record).game.view(0) == update.view
    assert host.record.setup.rules == update.view.rules.options_to_store


def test_each_seat_is_sent_only_its_own_cards():
    host = Host(setup("colours", seats=3, people=2, seed=2**100 + 12345))
    messages = host.open()
    for message in messages:
        if isinstance(message, Update | Think):
            (dealt,) = message.events
            assert isinstance(dealt, Dealt)
            assert [any(hand) for hand in dealt.hands] == [seat == message.seat for seat in range(3)]
        assert str(host.record.setup.seed).encode() not in encode(message)
    assert sum(isinstance(message, Update) for message in messages) == 2


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (Submit(0, 1, Move.parse("draw")), Reason.STALE),
        (Submit(1, 0, Move.parse("draw")), Reason.NOT_YOUR_TURN),
        (Submit(0, 0, Move("draw", last=True)), Reason.MALFORMED),
        (Submit(0, 0, Move("play")), Reason.MALFORMED),
        (Submit(0, 0, Move.parse("time")), Reason.NOT_NOW),
        (Submit(0, 0, Move.parse("play clubs-6")), Reason.NO_MATCH),
    ],
)
def test_a_wrong_request_is_refused_and_not_recorded(request_, reason):
    host = opened("hearts-4 clubs-6 clubs-7", RIVAL, people=2)
    assert only(Refused, host.handle(request_, 0)).refusal.reason == reason
    assert host.record.moves == []


def test_a_computers_stale_answer_is_dropped():
    host = opened("hearts-4 clubs-6 clubs-7", RIVAL)
    think = only(Think, submit(host, "draw"))
    assert host.handle(Submit(1, think.number - 1, Move.parse("draw")), 0) == []


def test_the_turn_clock_starts_when_the_seat_is_ready():
    host = opened("hearts-4 clubs-6 clubs-7", RIVAL, turn_seconds=20)
    assert host.tick(100) == []
    assert only(Clocks, ready(host, 100)).turn.left_at(105) == 15
    ready(host, 110)
    assert host.tick(119.9) == []
    host.tick(120)
    assert host.record.moves == ["draw"]


def test_a_timeout_plays_a_card_only_if_it_must_and_is_never_fined():
    host = opened("hearts-4 clubs-6", RIVAL, turn_seconds=5, rules={"must_play": True})
    ready(host, 0)
    host.tick(5)
    assert host.record.moves == ["play hearts-4 last"]


def test_playing_again_is_a_new_turn_with_a_full_clock():
    host = opened("circle-1 cross-3 cross-7", "star-3", game="checkup", top="circle-7", turn_seconds=20)
    ready(host, 0)
    submit(host, "play circle-1", now=19)
    assert only(Clocks, ready(host, 19)).turn.left_at(19) == 20


@pytest.mark.parametrize("calls", [True, False])
def test_a_play_that_would_be_fined_waits_for_its_call(calls):
    host = opened("hearts-4 clubs-6", RIVAL, turn_seconds=5, game_seconds=6)
    ready(host, 0)
    shown = only(Update, submit(host, "play hearts-4", now=4.9))
    assert [type(event) for event in shown.events] == [Played]
    assert only(Refused, submit(host, "draw", now=5)).refusal.reason == Reason.STALE
    ready(host, 5)
    assert (host.tick(6.9), host.handle(Call(1), 6.9), host.record.moves) == ([], [], [])
    rest = only(Update, host.handle(Call(0), 6.9) if calls else host.tick(7))
    assert [type(event) for event in rest.events] == [Called if calls else Drew]
    assert host.record.moves == ["play hearts-4 last" if calls else "play hearts-4"]


def test_a_computer_that_forgets_gets_no_grace():
    host = opened("clubs-6 clubs-7", "hearts-4 clubs-8")
    submit(host, "draw")
    assert only(Update, submit(host, "play hearts-4", seat=1)).view.sizes == (3, 3)


def test_the_game_clock_ends_the_game():
    host = opened("hearts-4 clubs-6", RIVAL, game_seconds=60)
    ready(host, 10)
    assert host.tick(69) == []
    result = only(Update, host.tick(70)).result
    assert (result.ending, result.winners, result.totals, host.record.moves) == (
        "time",
        (0,),
        (2, 3),
        ["time"],
    )
    assert only(Refused, submit(host, "draw")).refusal.reason == Reason.GAME_OVER


def test_whoever_resigns_loses_even_when_ahead():
    host = opened("hearts-4", RIVAL, "diamonds-3 diamonds-4")
    assert only(Update, host.handle(Resign(0), 0)).result.winners == (2,)


def test_a_computer_takes_over_if_other_people_play_on():
    host = opened("hearts-4 clubs-6", RIVAL, "diamonds-3 diamonds-4", people=2)
    messages = host.handle(Resign(0), 0)
    assert (only(Think, messages).seat, only(Update, messages).seat, host.record.result) == (0, 1, None)


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_request_from_a_seat_that_does_not_exist_is_ignored(seat):
    assert opened("hearts-4", RIVAL, people=2).handle(Resign(seat), 0) == []


def test_the_next_hand_waits_until_every_person_has_seen_the_scores():
    host = opened("oros-3", "bastos-6", game="points", top="oros-7", people=2)
    submit(host, "play oros-3")
    assert only(Refused, submit(host, "deal")).refusal.reason == Reason.NOT_NOW
    ready(host, 1, seat=1)
    assert host.record.moves == ["play oros-3"]
    ready(host, 2, seat=0)
    assert host.record.moves == ["play oros-3", "deal"]


def test_one_clock_runs_through_a_turn_of_several_draws():
    host = opened("clubs-4", RIVAL, game="eights", turn_seconds=10, rules={"draw_limit": 3})
    ready(host, 0)
    submit(host, "draw", now=6)
    ready(host, 7)
    assert host.tick(10.9) == []
    host.tick(11)
    assert host.record.moves == ["draw", "draw", "draw", "pass"]


@pytest.mark.parametrize(("bets", "forced"), [([], "check"), (["check", "bet 2"], "fold")])
def test_a_bettor_who_times_out_checks_or_folds(bets, forced):
    host = opened("hearts-4 hearts-6", RIVAL, game="ultima", turn_seconds=10, people=2)
    for index, move in enumerate(["play hearts-4", *bets]):
        submit(host, move, seat=index % 2)
    ready(host, 0, seat=1)
    host.tick(10)
    assert host.record.moves[-1] == forced


def test_a_resignation_makes_no_winner_of_a_seat_that_is_out_of_chips():
    host = opened("hearts-4", "", "clubs-3", game="ultima", scores=[59, 0, 1])
    assert only(Update, host.handle(Resign(0), 0)).result.winners == (2,)
