"""Leaving a league or a cup that has begun, and who is told of the walkovers that follow."""

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.event_messages import AwardWalkover, NewKnockout, RemoveEntrant
from lastcard_gui.net.protocol import DenialReason, Denied
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.tournaments.standings import champions
from tests.net.clubs import DAY, Club, cheap_hashes, listing_of, member, news_of  # noqa: F401

both_kinds = pytest.mark.parametrize("kind", ["league", "cup"])


@both_kinds
def test_withdrawing_gives_a_waiting_rival_the_match_and_frees_a_place(fake_server, kind):
    club = Club(fake_server, kind, 4)
    leaver, rival = club.sides(club.tournament.due[0])
    club.act(rival, "play")
    assert club.act(leaver, "withdraw") is None
    assert (rival.latest[Denied].why, rival.room) == (DenialReason.MATCH_AWARDED, None)
    assert (news_of(leaver), news_of(rival)) == ([], [("walkover_won", leaver.name)])
    club.restart()
    assert (club.winner(0), leaver.tournaments, club.listing.awarded) == (rival, [club.tournament], ())
    outsiders = leaver, club.organiser, member(fake_server, "Stranger")
    assert {club.act(each, "withdraw") for each in outsiders} == {DenialReason.NOT_ALLOWED}
    assert {leaver.say(NewKnockout("points", 3)) for _ in range(Limits.events_per_player)} == {None}


def test_withdrawing_cannot_cut_a_game_short(fake_server):
    club = Club(fake_server, "league", 4)
    leaver, rival = club.sides(club.tournament.due[0])
    for player in (leaver, rival):
        club.act(player, "play")
    assert (club.act(leaver, "withdraw"), rival.lobby.state) == (DenialReason.NOT_ALLOWED, "playing")
    leaver.say(Resign(leaver.update.seat))
    assert club.act(leaver, "withdraw") is None
    assert (club.winner(0), bool(club.tournament.matches[0].score.margins)) == (rival, True)


def test_the_released_clients_withdrawal_is_too_late_once_the_league_has_begun(fake_server):
    club = Club(fake_server, "league", 3, features=())
    assert (club.act(club.players[1], "withdraw"), club.tournament.removed) == (
        DenialReason.LEAGUE_CLOSED,
        (),
    )


def test_rivals_in_later_rounds_of_a_league_are_told_of_their_walkovers(fake_server):
    club = Club(fake_server, "league", 5)
    resting, *others = club.players
    club.say(club.organiser, RemoveEntrant(club.key, resting.name))
    assert [news_of(each) for each in others] == [[("walkover_won", resting.name)]] * 4
    awarded = [club.tournament.matches[index] for index in club.listing.awarded]
    assert [resting in club.sides(match) for match in awarded] == [True] * 4


def test_whoever_reaches_a_leavers_place_in_the_bracket_is_told_of_the_walkover(fake_server):
    club = Club(fake_server, "cup", 3)
    winner, loser = pair = club.sides(club.tournament.due[0])
    (leaver,) = (each for each in club.players if each not in pair)
    club.act(leaver, "withdraw")
    for player in pair:
        club.act(player, "play")
    club.say(loser, Resign(loser.update.seat))
    assert [news_of(each) for each in (winner, loser, leaver)] == [[("walkover_won", leaver.name)], [], []]
    assert [club.players[each] for each in champions(club.tournament)] == [winner]


def test_everyone_can_tell_the_organisers_walkover_from_one_at_the_deadline(fake_server):
    club = Club(fake_server, "league", 4)
    (came, _), (favoured, _) = map(club.sides, club.tournament.due)
    club.act(came, "play")
    club.say(club.organiser, AwardWalkover(club.key, 0, favoured.name))
    fake_server.wait(7 * DAY, DAY)
    club.restart()
    assert [club.winner(0), club.winner(1)] == [came, favoured]
    assert [listing_of(each, club.key).awarded for each in club.players] == [(1,)] * 4
