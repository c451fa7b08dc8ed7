"""Accounts, leagues and knockouts on a server."""

import pytest

from lastcard_gui.engine.cards import WILD
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.messages import Resign, Submit
from lastcard_gui.net.protocol import (
    AboutEvent,
    DenialReason,
    Denied,
    Events,
    JoinTable,
    Leave,
    NewKnockout,
    NewLeague,
    OpenTable,
)
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.next_game import WAIT_FOR_MORE_SECONDS
from lastcard_gui.net.server.room import DESERTED_MATCH_SECONDS
from lastcard_gui.net.server.tournaments import EXPIRY_SECONDS
from lastcard_gui.tournaments.standings import standings
from lastcard_gui.tournaments.tournament import Terms


def signed_in(fake_server, count):
    visitors = [fake_server.visitor(f"Player {chr(65 + index)}") for index in range(count)]
    assert [visitor.sign_in() for visitor in visitors] == [None] * count
    return visitors


def league_of(fake_server, count, game="colours"):
    visitors = signed_in(fake_server, count)
    visitors[0].say(NewLeague(Terms(game), 10))
    fake_server.wait(0.5)
    key = visitors[-1].tournaments[0].id
    assert [visitor.say(AboutEvent(key, "enter")) for visitor in visitors[1:]] == [None] * (count - 1)
    visitors[0].say(AboutEvent(key, "begin"))
    fake_server.wait(0.5)
    return key, visitors


def test_a_password_is_hashed_checked_and_cannot_be_guessed_at_for_long(fake_server, tmp_path):
    ana = fake_server.visitor("Ana")
    assert (ana.say(NewKnockout("points", 3)), ana.sign_in(password="short"), ana.sign_in()) == (
        DenialReason.NOT_ALLOWED,
        DenialReason.SHORT_PASSWORD,
        None,
    )
    fake_server.restart()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("server.sqlite*"))
    assert (b"$argon2id$" in stored, b"open sesame" in stored) == (True, False)
    again = fake_server.visitor(" aNA ")
    assert (again.sign_in(), again.sign_in(False, "open barley"), again.sign_in(False)) == (
        DenialReason.NAME_TAKEN,
        DenialReason.WRONG_PASSWORD,
        None,
    )
    assert again.guest.account == "Ana"
    guesser = fake_server.visitor("Nobody", "192.0.2.1")
    assert [guesser.sign_in(False) for _ in range(Limits.guesses[0] + 1)][-2:] == [
        DenialReason.WRONG_PASSWORD,
        DenialReason.TOO_MANY_GUESSES,
    ]


@pytest.mark.slow
def test_a_league_of_ten_runs_to_its_end_through_a_restart(fake_server):
    key, visitors = league_of(fake_server, 10)
    late = fake_server.visitor("Late")
    late.sign_in()
    assert late.say(AboutEvent(key, "enter")) == DenialReason.LEAGUE_CLOSED
    for number in range(9):
        assert [visitor.say(AboutEvent(key, "play")) for visitor in visitors] == [None] * 10
        if number == 4:
            fake_server.play(lambda: visitors[0].update.number > 3)
            fake_server.restart()
            for visitor in visitors:
                visitor.sign_in(is_new=False)
                visitor.rejoin()
        fake_server.play(
            lambda done=number: all(match.round > done for match in visitors[0].tournaments[0].due)
        )
    league = visitors[0].tournaments[0]
    assert (league.is_over, [row.played for row in standings(league)]) == (True, [9] * 10)
    assert all(match.score.margins[match.score.winners[0]] == 0 for match in league.matches)
    fake_server.restart()
    visitors[3].sign_in(is_new=False)
    assert visitors[3].tournaments == [league]


def test_only_the_owner_begins_a_league_and_only_with_three(fake_server):
    ana, bo, cy = signed_in(fake_server, 3)
    ana.say(NewLeague(Terms("points"), 10))
    fake_server.wait(0.5)
    key = bo.tournaments[0].id
    for visitor, action, is_allowed in [
        (bo, "enter", True),
        (bo, "enter", False),
        (ana, "begin", False),
        (cy, "enter", True),
        (bo, "begin", False),
        (ana, "withdraw", True),
        (ana, "enter", True),
        (bo, "begin", True),
    ]:
        assert (visitor.say(AboutEvent(key, action)) is None) == is_allowed


@pytest.mark.slow
def test_whoever_does_not_turn_up_in_time_forfeits(fake_server):
    key, visitors = league_of(fake_server, 6)
    first, second, _third = visitors[0].tournaments[0].due
    waits, came_and_went = visitors[first.sides[1]], visitors[second.sides[0]]
    for visitor in (waits, came_and_went):
        visitor.say(AboutEvent(key, "play"))
    came_and_went.say(Leave())
    fake_server.wait(595, 5)
    assert visitors[0].tournaments[0].due[0].round == 0
    fake_server.wait(10)
    matches = visitors[0].tournaments[0].matches[:3]
    assert [(match.winner, match.score.margins) for match in matches] == [
        (first.sides[1], None),
        (second.sides[0], None),
        (None, None),
    ]
    assert Denied(DenialReason.FORFEITED) in waits.received


@pytest.mark.slow
def test_computers_finish_a_match_that_both_players_desert(fake_server):
    key, visitors = league_of(fake_server, 3)
    (match,) = visitors[0].tournaments[0].due
    for side in match.sides:
        visitors[side].say(AboutEvent(key, "play"))
    for side in match.sides:
        visitors[side].say(Leave())
    fake_server.wait(DESERTED_MATCH_SECONDS + 200)
    assert visitors[0].tournaments[0].matches[0].score.margins


@pytest.mark.slow
def test_a_knockout_pairs_equals_and_otherwise_brings_a_computer(fake_server):
    ana, bo, cy = visitors = signed_in(fake_server, 3)
    for visitor in visitors:
        visitor.say(NewKnockout("colours", 3))
    fake_server.wait(0.5)
    for visitor in (ana, bo):
        visitor.say(AboutEvent(visitor.tournaments[0].id, "play"))
    ana.say(Resign(0))
    fake_server.wait(0.5)
    assert (ana.tournaments[0].is_over, bo.tournaments[0].wins(0), bo.tournaments[0].entrants[1].name) == (
        True,
        1,
        ana.name,
    )
    for visitor in (bo, cy):
        visitor.say(AboutEvent(visitor.tournaments[0].id, "play"))
    fake_server.wait(WAIT_FOR_MORE_SECONDS + 1)
    assert [visitor.update.seats[1].level for visitor in (bo, cy)] == ["normal", "easy"]


def test_a_knockout_of_nine_rounds_is_won(fake_server):
    (ana,) = signed_in(fake_server, 1)
    ana.say(NewKnockout("colours", 9))
    fake_server.wait(0.5)
    for wins in range(9):
        ana.say(AboutEvent(ana.tournaments[0].id, "play"))
        fake_server.wait(WAIT_FOR_MORE_SECONDS + 0.5)
        game = ana.room.game.host._table.game
        # The test deals itself a winning hand: it is the ladder that is being tried.
        game.hands[0], game.state.mover = [WILD], 0
        ana.say(Submit(0, ana.update.number, Move.parse("play wild")))
        fake_server.wait(0.5)
        assert ana.tournaments[0].wins(0) == wins + 1
    run = ana.tournaments[0]
    assert (run.is_over, run.wins(0), run.entrants[-1].level) == (True, 9, "expert")
    assert ana.say(AboutEvent(run.id, "play")) == DenialReason.LEAGUE_CLOSED


@pytest.mark.parametrize("kind", [pytest.param("league", marks=pytest.mark.slow), "knockout"])
def test_asking_to_play_again_at_once_does_not_undo_a_loss(fake_server, kind):
    if kind == "league":
        key, visitors = league_of(fake_server, 3)
        loser, winner = (visitors[side] for side in visitors[0].tournaments[0].due[0].sides)
        winner.say(AboutEvent(key, "play"))
    else:
        (loser,) = signed_in(fake_server, 1)
        loser.say(NewKnockout("colours", 3))
        fake_server.wait(0.5)
        key = loser.tournaments[0].id
    loser.say(AboutEvent(key, "play"))
    fake_server.wait(WAIT_FOR_MORE_SECONDS + 1)
    loser.say(Resign(loser.update.seat))
    for _ in range(4):
        loser.say(AboutEvent(key, "play"))
    fake_server.wait(0.5)
    match, entrants = loser.tournaments[0].matches[0], loser.tournaments[0].entrants
    assert (entrants[match.winner].name != loser.name, min(match.score.margins)) == (True, 0)


def test_a_knockout_can_be_left_and_ends_if_it_is_not_played(fake_server):
    (ana,) = signed_in(fake_server, 1)
    denials = [ana.say(NewKnockout("colours", 3)) for _ in range(Limits.events_per_player + 1)]
    fake_server.wait(0.5)
    assert (denials[-1], ana.say(AboutEvent(ana.tournaments[0].id, "withdraw"))) == (
        DenialReason.TOO_MANY_EVENTS,
        None,
    )
    assert ana.say(NewKnockout("colours", 3)) is None
    fake_server.wait(EXPIRY_SECONDS + 86_400, 86_400)
    assert [run.is_over for run in ana.tournaments] == [True] * (Limits.events_per_player + 1)


def test_the_token_of_a_match_signs_its_player_in_but_no_other_token_does(fake_server):
    (player,) = signed_in(fake_server, 1)
    player.say(NewKnockout("points", 3))
    fake_server.wait(0.5)
    player.say(AboutEvent(player.tournaments[0].id, "play"))
    impostor = fake_server.visitor(player.name)
    impostor.say(OpenTable(player.name, Terms("points"), 2))
    for lobby, asks, is_signed_in in (
        (impostor.lobby, True, False),
        (player.lobby, False, False),
        (player.lobby, True, True),
    ):
        again = fake_server.visitor()
        again.say(JoinTable("", lobby.code, lobby.token, sign_in=asks))
        assert (again.say(NewKnockout("points", 3)) is None) == is_signed_in
    assert (again.latest[Events].you, again.lobby.event) == (player.name, player.tournaments[0].id)
