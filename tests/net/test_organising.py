"""Private tournaments, and what only an organiser may do."""

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.event_messages import (
    MOST_MINUTES,
    AboutEvent,
    AskForGame,
    AwardWalkover,
    CancelEvent,
    EnterByCode,
    ExtendRound,
    NewEvent,
    NewLeague,
    RemoveEntrant,
)
from lastcard_gui.net.protocol import DenialReason, Denied, JoinTable
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.tournaments.tournament import Terms
from tests.net.clubs import DAY, Club, cheap_hashes, listing_of, member, news_of  # noqa: F401

both_kinds = pytest.mark.parametrize("kind", ["league", "cup"])


def test_a_private_tournament_is_hidden_from_anyone_without_its_code(fake_server):
    stranger = member(fake_server, "Stranger")
    club = Club(fake_server, "cup", 3, is_private=True, begins=False)
    code = club.listing.code
    for key in (club.key, "no such id"):
        requests = [AboutEvent(key, action) for action in ("enter", "withdraw", "begin", "play")]
        requests += [AskForGame(key), CancelEvent(key), RemoveEntrant(key, "P0")]
        assert {club.say(stranger, each) for each in requests} == {DenialReason.LEAGUE_CLOSED}
    club.restart()
    stranger.sign_in(is_new=False)
    assert [data for data in stranger.sent if club.key.encode() in data or code.encode() in data] == []
    assert club.say(stranger, EnterByCode(f" {code.lower()} ")) is None
    assert (listing_of(stranger, club.key).code, stranger.tournaments[0].name) == (code, "Winter")
    club.act(stranger, "withdraw")
    assert (stranger.tournaments, club.act(stranger, "enter")) == ([], DenialReason.LEAGUE_CLOSED)
    club.act(club.organiser, "begin")
    assert [club.say(each, EnterByCode(code)) for each in (stranger, club.players[0])] == [
        DenialReason.LEAGUE_CLOSED,
        None,
    ]


def test_guessing_at_codes_shares_the_limit_on_guessing_at_tables(fake_server):
    club = Club(fake_server, "cup", 0, is_private=True, begins=False)
    club.say(club.organiser, NewEvent("cup", Terms("points"), 10))  # which has an empty code
    guesser = member(fake_server, "Guesser")
    fake_server.wait(10)
    assert {guesser.say(EnterByCode("")) for _ in range(Limits.guesses[0])} == {DenialReason.NO_SUCH_EVENT}
    assert {guesser.say(EnterByCode(club.listing.code)), guesser.say(JoinTable("", "ABC234"))} == {
        DenialReason.TOO_MANY_GUESSES
    }


@both_kinds
def test_nobody_but_the_organiser_has_any_power(fake_server, kind):
    club, stranger = Club(fake_server, kind, 4, begins=False), member(fake_server, "Stranger")
    outsiders = (club.players[0], stranger, fake_server.visitor("Organiser"))
    assert {club.say(each, CancelEvent(club.key)) for each in outsiders} == {DenialReason.NOT_ALLOWED}
    club.act(club.organiser, "begin")
    before = club.tournament
    requests = RemoveEntrant(club.key, "P1"), ExtendRound(club.key, 0, 10), AwardWalkover(club.key, 0, "P0")
    assert {club.say(each, request) for each in outsiders for request in requests} == {
        DenialReason.NOT_ALLOWED
    }
    assert club.tournament == before
    assert [club.say(club.organiser, request) for request in requests[::-1][:2]] == [None, None]


def test_a_request_that_no_longer_makes_sense_changes_nothing(fake_server):
    club = Club(fake_server, "cup", 3)
    winner, loser = club.sides(club.tournament.due[0])
    club.say(club.organiser, walkover := AwardWalkover(club.key, 0, winner.name))
    before = club.tournament
    for request in (
        walkover,  # sent twice, it would win the final too
        ExtendRound(club.key, 0, 10),
        AwardWalkover(club.key, 1, loser.name),
        RemoveEntrant(club.key, loser.name),
        RemoveEntrant(club.key, "Nobody"),
        CancelEvent(club.key),
    ):
        assert club.say(club.organiser, request) == DenialReason.NOT_ALLOWED
    assert (club.tournament, before.is_over) == (before, False)


def test_an_organiser_may_play_or_not_and_may_call_it_off(fake_server):
    club = Club(fake_server, "league", 2, begins=False)
    club.act(club.organiser, "enter")
    assert len(club.tournament.entrants) == 3
    club.act(club.organiser, "withdraw")
    assert (len(club.tournament.entrants), club.listing.organiser) == (2, "Organiser")
    club.say(club.organiser, CancelEvent(club.key))
    assert [(each.tournaments, news_of(each)) for each in club.players] == [([], [("cancelled", "")])] * 2
    club.restart()
    assert (club.organiser.tournaments, news_of(club.organiser)) == ([], [])


def test_the_first_entrant_organises_a_league_that_the_released_client_set_up(fake_server):
    ana, bo = member(fake_server, "Ana", features=()), member(fake_server, "Bo")
    ana.say(NewLeague(Terms("points"), 10))
    fake_server.wait(0.5)
    key = bo.tournaments[0].id
    bo.say(AboutEvent(key, "enter"))
    assert (listing_of(bo, key).organiser, bo.say(CancelEvent(key))) == ("Ana", DenialReason.NOT_ALLOWED)
    ana.say(AboutEvent(key, "withdraw"))
    assert bo.say(CancelEvent(key)) is None


@pytest.mark.parametrize("is_private", [False, True])
def test_someone_removed_while_away_is_told_once_and_cannot_enter_again(fake_server, is_private):
    club = Club(fake_server, "cup", 3, is_private=is_private, begins=False)
    removed = club.players[1]
    removed.drop()
    club.say(club.organiser, RemoveEntrant(club.key, removed.name))
    club.restart()
    club.restart()
    assert (news_of(removed), removed.tournaments) == ([("removed", "")], [])
    entry = EnterByCode(club.listing.code) if is_private else AboutEvent(club.key, "enter")
    assert club.say(removed, entry) == DenialReason.BARRED
    assert [seat.name for seat in club.tournament.entrants] == ["P0", "P2"]


@both_kinds
def test_removing_someone_ends_the_match_that_they_are_playing(fake_server, kind):
    club = Club(fake_server, kind, 4)
    removed, rival = club.sides(club.tournament.due[0])
    for player in (removed, rival):
        club.act(player, "play")
    assert club.say(club.organiser, RemoveEntrant(club.key, removed.name)) is None
    assert [(each.latest[Denied].why, news_of(each), each.room) for each in (removed, rival)] == [
        (DenialReason.REMOVED_FROM_EVENT, [("removed", "")], None),
        (DenialReason.MATCH_AWARDED, [("walkover_won", removed.name)], None),
    ]
    club.restart()
    assert (club.winner(0), removed.tournaments) == (rival, [club.tournament])
    assert [removed.rejoin(), club.act(removed, "play"), club.act(removed, "enter")] == [
        DenialReason.NO_SUCH_TABLE,
        DenialReason.NOT_ALLOWED,
        DenialReason.BARRED,
    ]
    assert all(removed not in club.sides(match) for match in club.tournament.unplayed)


@both_kinds
@pytest.mark.parametrize("seated", [0, 1, 2])
def test_a_walkover_decides_a_match_whoever_is_at_its_table(fake_server, kind, seated):
    club = Club(fake_server, kind, 4)
    loser, winner = pair = club.sides(club.tournament.due[0])
    for player in pair[:seated]:
        club.act(player, "play")
    club.say(club.organiser, AwardWalkover(club.key, 0, winner.name))
    assert [each.latest[Denied].why for each in pair[:seated]] == [DenialReason.MATCH_AWARDED] * seated
    assert news_of(loser) + news_of(winner) == [("walkover_lost", winner.name), ("walkover_won", loser.name)]
    assert (club.winner(0), club.listing.playing, fake_server.server.rooms) == (winner, (), {})


def test_a_walkover_cannot_overturn_a_game_that_has_just_ended(fake_server):
    club = Club(fake_server, "league", 4)
    loser, winner = club.sides(club.tournament.due[0])
    for player in (loser, winner):
        club.act(player, "play")
    loser.say(Resign(0))
    assert club.say(club.organiser, AwardWalkover(club.key, 0, loser.name)) == DenialReason.NOT_ALLOWED
    assert club.winner(0) == winner


def test_an_extension_reaches_the_waiting_room_and_holds_for_that_round_only(fake_server):
    club = Club(fake_server, "league", 3)
    ana, bo = club.sides(club.tournament.due[0])
    club.act(ana, "play")
    club.say(club.organiser, ExtendRound(club.key, 0, 24 * 60))
    assert [ana.lobby.closes_in, listing_of(bo, club.key).closes_in] == [pytest.approx(8 * DAY, abs=2)] * 2
    assert news_of(bo) == [("extended", "")]
    club.restart()
    fake_server.wait(7.5 * DAY, DAY / 2)
    assert club.tournament.due[0].round == 0
    fake_server.wait(DAY, DAY / 2)
    assert (club.winner(0), club.listing.closes_in) == (ana, 7 * DAY)
    longest = ExtendRound(club.key, 1, MOST_MINUTES)
    assert [club.say(club.organiser, longest) for _ in range(3)] == [None, None, DenialReason.NOT_ALLOWED]
