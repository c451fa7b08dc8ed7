"""Cups on a server, waiting for a rival, and what a player's list of tournaments holds."""

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.event_messages import AboutEvent, AskForEvents, Events, NewEvent, NewKnockout
from lastcard_gui.net.protocol import DenialReason, Denied, Leave, OpenTable
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.listings import FINISHED_PER_PAGE, MAX_LISTED
from lastcard_gui.net.server.tournaments import EXPIRY_SECONDS
from lastcard_gui.text.cast import faces_for
from lastcard_gui.text.names import LONGEST_NAME
from lastcard_gui.tournaments.standings import champions
from lastcard_gui.tournaments.tournament import LONGEST_EVENT_NAME, Terms
from tests.net.clubs import DAY, Club, cheap_hashes, listing_of, member, news_of  # noqa: F401


@pytest.mark.parametrize("count", [3, 5, pytest.param(32, marks=pytest.mark.slow)])
def test_a_cup_is_played_to_one_champion_through_restarts(fake_server, count):
    club = Club(fake_server, "cup", count)
    draw, losers = club.tournament.draw, []
    while due := club.tournament.due:
        pairs = [club.sides(match) for match in due]
        for pair in pairs:
            assert [each.say(AboutEvent(club.key, "play")) for each in pair] == [None, None]
        club.restart()
        for winner, loser in pairs:
            assert (winner.rejoin(), loser.rejoin()) == (None, None)
            loser.say(Resign(loser.update.seat))
            losers.append(loser)
        fake_server.wait(0.5)
    club.restart()
    cup = club.tournament
    cup.check()
    assert [club.players[each] for each in champions(cup)] == [p for p in club.players if p not in losers]
    assert (cup.draw, len(cup.matches), len(losers)) == (draw, count - 1, count - 1)
    assert all(player.tournaments == [cup] for player in club.players)


def test_a_cup_needs_three_and_takes_thirty_two(fake_server):
    club = Club(fake_server, "cup", 2, begins=False)
    assert club.act(club.organiser, "begin") == DenialReason.NOT_ALLOWED
    answers = [member(fake_server, f"Late {n}").say(AboutEvent(club.key, "enter")) for n in range(31)]
    assert answers == [None] * 30 + [DenialReason.LEAGUE_CLOSED]
    assert club.act(club.players[0], "begin") == DenialReason.NOT_ALLOWED
    assert (club.act(club.organiser, "begin"), len(club.tournament.due)) == (None, 16)


def test_at_the_deadline_whoever_came_goes_on_and_two_who_stayed_away_are_both_out(fake_server):
    club = Club(fake_server, "cup", 8)
    (waits, away), (came, _), (neither, _), (_, lucky) = map(club.sides, club.tournament.due)
    for player in (waits, came, lucky):
        club.act(player, "play")
    club.say(came, Leave())
    away.drop()
    assert {*club.listing.turned_up} == {waits.name, came.name, lucky.name}
    fake_server.wait(7 * DAY, DAY)
    fake_server.wait(0.5)
    assert [club.winner(index) for index in range(4)] == [waits, came, None, lucky]
    assert (Denied(DenialReason.FORFEITED) in waits.received, news_of(waits)) == (True, [])
    assert [what for what, _rival in news_of(came) + news_of(neither)] == ["walkover_won", "walkover_lost"]
    away.sign_in(is_new=False)
    assert news_of(away) == [("walkover_lost", waits.name)]
    assert [club.sides(match) for match in club.tournament.due] == [[waits, came]]
    assert club.listing.closes_in == 7 * DAY
    assert club.act(away, "play") == DenialReason.NOT_ALLOWED
    fake_server.wait(7 * DAY, DAY)
    assert [club.players[each] for each in champions(club.tournament)] == [lucky]


def test_coming_back_after_a_lost_connection_counts_as_waiting_last(fake_server):
    club = Club(fake_server, "cup", 4)
    ana, bo = club.sides(club.tournament.due[0])
    club.act(ana, "play")
    ana.drop()
    club.act(bo, "play")
    club.say(bo, Leave())
    ana.rejoin()
    fake_server.wait(0.5)
    club.say(ana, Leave())
    fake_server.wait(7 * DAY, DAY)
    assert club.winner(0) == ana


def test_a_cup_that_nobody_comes_to_ends_without_a_champion(fake_server):
    club = Club(fake_server, "cup", 4)
    fake_server.wait(8 * DAY, DAY)
    assert (club.tournament.is_over, champions(club.tournament)) == (True, [])


def test_a_player_is_told_of_a_waiting_rival_at_another_table_and_on_signing_in(fake_server):
    club = Club(fake_server, "league", 4)
    (ana, bo), (cy, _) = map(club.sides, club.tournament.due)
    bo.say(OpenTable(bo.name, Terms("points"), 2))

    def waiting_for(*players):
        return [listing_of(player, club.key).rival_waiting for player in players]

    club.act(ana, "play")
    assert waiting_for(ana, bo, cy) == ["", ana.name, ""]
    assert waiting_for(member(fake_server, bo.name, is_new=False)) == [ana.name]
    ana.drop()
    fake_server.wait(0.5)
    assert waiting_for(bo) == [""]
    ana.sign_in(is_new=False)
    club.act(ana, "play")
    club.act(bo, "play")
    assert (waiting_for(ana, bo), listing_of(cy, club.key).playing) == (["", ""], (0,))
    faces = faces_for(club.tournament.entrants)
    assert [seat.face for seat in ana.update.seats] == [faces[each] for each in club.tournament.due[0].sides]


def test_the_waiting_room_names_the_rival_and_the_time_left_even_after_a_restart(fake_server):
    club = Club(fake_server, "cup", 4)
    ana, bo = club.sides(club.tournament.due[0])
    fake_server.wait(DAY, DAY)
    club.act(ana, "play")
    assert (ana.lobby.rival, ana.lobby.closes_in) == (bo.name, pytest.approx(6 * DAY, abs=1))
    fake_server.now += DAY
    fake_server.restart()
    ana.rejoin()
    assert (ana.lobby.rival, ana.lobby.closes_in) == (bo.name, pytest.approx(5 * DAY, abs=2))


def test_a_name_is_cleaned_and_stays_text(fake_server):
    ana = member(fake_server, "Ana")
    for typed in ("  <b>{0}\x00\n'; DROP TABLE events\u202e ", "x" * 3000):
        ana.say(NewEvent("cup", Terms("points"), 10, typed))
    fake_server.restart()
    ana.sign_in(is_new=False)
    assert [each.name for each in ana.tournaments] == [
        "x" * LONGEST_EVENT_NAME,
        "<b>{0} '; DROP TABLE events",
    ]


def test_entrants_are_told_of_a_tournament_that_was_never_begun(fake_server):
    club = Club(fake_server, "cup", 1, begins=False)
    fake_server.wait(EXPIRY_SECONDS, DAY)
    for visitor in (club.organiser, *club.players):
        assert (visitor.tournaments, news_of(visitor)) == ([], [("cancelled", "")])


def test_every_finished_tournament_can_be_found_with_the_last_to_end_first(fake_server):
    club = Club(fake_server, "cup", 4)
    ana, keys = club.players[0], []
    for _run in range(2 * FINISHED_PER_PAGE):
        club.say(ana, NewKnockout("points", 3))
        keys.insert(0, ana.tournaments[0].id)
        club.say(ana, AboutEvent(keys[0], "withdraw"))
    fake_server.wait(8 * DAY, DAY)
    club.restart()
    found = []
    for page in range(ana.latest[Events].pages):
        ana.say(AskForEvents(page))
        found += [each.id for each in ana.tournaments]
    assert found == [club.key, *keys]
    ana.say(AskForEvents(99))
    assert (ana.latest[Events].page, len(ana.tournaments)) == (2, 1)


@pytest.mark.slow
def test_the_longest_list_of_the_fullest_cups_does_not_cut_a_client_off(fake_server):
    widest_letter = "\U00020000\u102d\u102f\u1036\u1037"
    names = [chr(0x20001 + n) + widest_letter[1:] + widest_letter * (LONGEST_NAME - 1) for n in range(32)]
    ana, *others = [member(fake_server, name) for name in names]
    new_cup = NewEvent("cup", Terms("points"), 10, widest_letter * LONGEST_EVENT_NAME)

    def set_up(organiser, entrants):
        assert organiser.say(new_cup) is None
        key = next(reversed(fake_server.server._organiser._tournaments.unfinished))
        assert {each.say(AboutEvent(key, "enter")) for each in entrants} == {None}
        return key

    for number in range(FINISHED_PER_PAGE + Limits.events_per_player):
        ana.say(AboutEvent(set_up(ana, others), "begin"))
        if number % 5 == 4 and number < FINISHED_PER_PAGE:
            fake_server.wait(1200, 600)
    everyone = [member(fake_server, name[:-1]) for name in names]
    for number in range(Limits.events_per_player):
        set_up(everyone[number], everyone[:number] + everyone[number + 1 :])
    fake_server.wait(0.5)
    assert (ana.guest.account, len(ana.tournaments) > MAX_LISTED) == (names[0], True)
    assert 300_000 < len(ana.sent[-1]) < Limits.unsent_bytes


def test_a_name_that_changes_when_it_is_cleaned_twice_still_has_its_results_counted(fake_server):
    club = Club(fake_server, "league", 2, begins=False)
    odd = member(fake_server, "x\u0301\u0302\u20dd\u093c")
    club.act(odd, "enter")
    club.act(club.organiser, "begin")
    for player in (club.players[1], odd):
        club.act(player, "play")
    club.say(odd, Resign(odd.update.seat))
    assert club.winner(0) == club.players[1]
