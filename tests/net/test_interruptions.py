"""Catches, jump-ins, swaps and challenges at an online table: who wins a race, and what each seat is sent."""

from contextlib import closing

import pytest

from lastcard_gui.bots.reactions import EXPOSURE_HOLD_SECONDS, JUMP_IN_HOLD_SECONDS
from lastcard_gui.engine import new_game
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.refusals import Reason
from lastcard_gui.host.messages import Ready, Refused, Submit
from lastcard_gui.net.protocol import DenialReason, Lobby
from tests.helpers import position
from tests.net.fake_server import FakeServer
from tests.net.test_tables import host_of, table_of

PARTY = {"jump_in": True, "seven_zero": True, "packs": 2}


@pytest.fixture
def sit(monkeypatch):
    """Seats people at a set position of Wild Four, with seat 0 to move. Computers take any later seats."""

    def sit(
        fake_server, *hands, people=3, stock="purple-1 purple-2 purple-3 purple-4 purple-5 purple-6 purple-8"
    ):
        start = position(*hands, top="red-9", stock=stock)
        monkeypatch.setattr(
            "lastcard_gui.host.record.Setup.deal",
            lambda _setup: new_game("wildfour", len(hands), 1, PARTY, start),
        )
        return table_of(fake_server, people, len(hands), game="wildfour", rules=PARTY)

    return sit


def send(visitor, move, number=None):
    update = visitor.update
    return visitor.say(Submit(update.seat, update.number if number is None else number, Move.parse(move)))


def watch(fake_server, visitors, seconds=0):
    """Every screen says that it has shown the latest move, and then time passes."""
    for visitor in visitors:
        visitor.say(Ready(visitor.update.seat, visitor.update.number))
    fake_server.wait(seconds, 0.1)


def refusals(visitor):
    return [each.refusal.reason for each in visitor.received if isinstance(each, Refused)]


def test_of_two_jump_ins_the_first_counts_and_beats_the_move_that_was_waiting(fake_server, sit):
    hands = "red-5 red-1 red-2", "red-3 blue-1 blue-2", "red-5 blue-3 blue-4", "red-5 blue-6 blue-8"
    ana, bo, cy, di = visitors = sit(fake_server, *hands, people=4)
    send(ana, "play red-5")
    watch(fake_server, visitors, 0.3)
    send(bo, "play red-3")
    send(di, "play red-5 by=3")
    send(cy, "play red-5 by=2", number=1)
    assert host_of(ana).record.moves == ["play red-5", "play red-5 by=3"]
    assert [*map(refusals, visitors)] == [[], [Reason.STALE], [Reason.STALE], []]


def test_a_jump_in_after_the_hold_loses_to_the_next_move(fake_server, sit):
    ana, bo, cy = visitors = sit(
        fake_server, "red-5 red-1 red-2", "red-3 blue-1 blue-2", "red-5 blue-3 blue-4"
    )
    send(ana, "play red-5")
    send(bo, "play red-3")
    watch(fake_server, visitors, JUMP_IN_HOLD_SECONDS + 0.2)
    send(cy, "play red-5 by=2", number=1)
    assert (host_of(ana).record.moves, refusals(cy)) == (["play red-5", "play red-3"], [Reason.STALE])


@pytest.mark.parametrize(("first", "second", "cards"), [(2, 0, 3), (0, 2, 1)])
def test_a_catch_races_the_late_call_and_neither_spoils_the_next_move(fake_server, sit, first, second, cards):
    ana, bo, _cy = visitors = sit(fake_server, "red-5 red-1", "red-3 blue-1 blue-2", "blue-3 blue-4")
    send(ana, "play red-5")
    watch(fake_server, visitors, 0.5)
    send(bo, "play red-3")
    moves = {0: "last by=0", 2: "catch by=2"}
    for seat in (first, second):
        send(visitors[seat], moves[seat], number=1)
    assert (bo.update.view.sizes[0], refusals(visitors[second])) == (cards, [Reason.NOBODY_EXPOSED])
    watch(fake_server, visitors, EXPOSURE_HOLD_SECONDS)
    assert (host_of(ana).record.moves[1:], refusals(bo)) == ([moves[first], "play red-3"], [])


def test_nobody_interrupts_in_anothers_name(fake_server, sit):
    ana, bo, _cy = sit(fake_server, "red-5 red-1", "red-3 blue-1", "red-5 blue-4")
    send(ana, "play red-5")
    for move in ("play red-5 by=2", "play red-6 by=2", "last by=0"):
        send(bo, move)
    assert bo.say(Submit(2, 1, Move.parse("catch by=2"))) == DenialReason.NOT_ALLOWED
    assert (refusals(bo), bo.update.number) == ([Reason.NOT_YOUR_TURN] * 3, 1)


def test_an_exposure_outlasts_a_restart_and_a_catch_is_stored(fake_server, sit):
    visitors = sit(fake_server, "red-5 red-1", "red-3 blue-1", "blue-3 blue-4")
    for seat, move in ((0, "play red-5"), (2, "catch by=2")):
        send(visitors[seat], move)
        fake_server.restart()
        assert [each.rejoin() for each in visitors] == [None] * 3
    assert visitors[1].update.view.sizes == (3, 2, 2)


def test_a_screen_that_never_answers_holds_the_table_only_for_a_while(fake_server, sit):
    ana, bo, _cy = sit(fake_server, "red-5 red-1", "red-3 blue-1 blue-2", "blue-3 blue-4")
    send(ana, "play red-5")
    send(bo, "play red-3")
    fake_server.wait(7)
    assert bo.update.number == 2


def frames_for(seat, sit, hands, moves, people=3):
    """Each frame that a seat is sent, with its time. A move is made by its seat, and a number is a wait."""
    with closing(FakeServer()) as fake_server:
        visitors, frames = sit(fake_server, *hands, people=people), []
        for step in moves:
            before = len(visitors[seat].sent)
            if isinstance(step, tuple):
                send(visitors[step[0]], step[1])
            else:
                watch(fake_server, visitors, step)
            new = zip(visitors[seat].sent[before:], visitors[seat].received[before:], strict=True)
            frames += [(fake_server.now, data) for data, message in new if not isinstance(message, Lobby)]
        return frames, visitors[seat].update.number


TICKS = [0.1] * 20


@pytest.mark.parametrize("seat", [0, 1])
def test_no_frame_or_pause_shows_who_could_jump_in(sit, seat):
    moves = [(0, "play red-5"), 0.1, (1, "play red-3"), *TICKS]
    one, other = (
        frames_for(seat, sit, ["red-5 red-1 red-2", "red-3 blue-1 blue-2", third], moves)
        for third in ("red-5 blue-3", "yellow-4 blue-3")
    )
    assert (one, one[1]) == (other, 2)


def test_a_jump_in_that_loses_its_race_is_not_seen(sit):
    hands = "red-5 red-1", "blue-1 blue-2", "red-5 blue-3 blue-4", "red-5 blue-6 blue-8"
    moves = [(0, "play red-5"), 0.1, (2, "play red-5 by=2"), (3, "play red-5 by=3"), *TICKS]
    one, other = (frames_for(1, sit, hands, each, people=4) for each in (moves, [*moves[:3], *moves[4:]]))
    assert (one, one[1]) == (other, 2)


@pytest.mark.parametrize(("move", "seat"), [("play red-7 with=1", 2), ("play red-0", 1)])
def test_hands_that_change_places_are_shown_only_to_their_new_holders(sit, move, seat):
    def hands(unseen):
        # A swap hides both hands from the third seat. A rotation hides the one that passes it by.
        mover = f"{move.split()[1]} red-1 {unseen if seat == 2 else 'red-2'}"
        return [
            mover,
            f"blue-1 {unseen if seat == 2 else 'blue-2'}",
            f"blue-3 {'blue-4' if seat == 2 else unseen}",
        ]

    one, other = (
        frames_for(seat, sit, hands(unseen), [(0, move), *TICKS]) for unseen in ("yellow-1", "yellow-2")
    )
    assert (one, one[1]) == (other, 1)


@pytest.mark.parametrize("seat", [1, 2])
def test_a_challenge_shows_whether_it_was_a_bluff_and_no_more(sit, seat):
    def frames(kept, moves):
        return frames_for(seat, sit, [f"wild4 {kept}", "blue-1 blue-2", "blue-3 blue-4"], moves)

    played = [(0, "play wild4 suit=blue"), *TICKS]
    assert frames("red-1 yellow-1", played) == frames("yellow-2 yellow-1", played)
    challenged = [*played, (1, "challenge"), *TICKS]
    bluffs = [frames(kept, challenged) for kept in ("red-1 yellow-1", "red-2 red-3")]
    honest = [frames(kept, challenged) for kept in ("yellow-2 yellow-1", "yellow-3 wild")]
    assert bluffs[0] == bluffs[1] != honest[0] == honest[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if "jump_in" in game.values({})], ids=lambda game: game.id
)
def test_every_ending_is_played_out_by_people_and_computers_who_interrupt(game):
    for ending in game.option("ending").choices:
        rules = {"jump_in": True, "missed_call": "catch", "ending": ending, "wins_to": 2, "points_to": 50}
        with closing(FakeServer()) as fake_server:
            ana, bo = table_of(fake_server, 2, 4, game=game.id, rules=rules)
            fake_server.play(lambda: ana.update.result and bo.update.result)  # noqa: B023
        assert (ana.update.result, min(ana.update.result.places)) == (bo.update.result, 1)
