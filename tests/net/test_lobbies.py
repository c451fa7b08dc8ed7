"""What a table's owner may change, whom they may remove, and the clocks among strangers."""

import pytest

from lastcard_gui.host.messages import Resign
from lastcard_gui.net.protocol import (
    ChangeTerms,
    DenialReason,
    Denied,
    JoinTable,
    PlayAnyone,
    Rematch,
    RemoveGuest,
    Start,
)
from lastcard_gui.net.server.online_game import IDLE_SECONDS
from lastcard_gui.net.server.removals import KEPT_OUT_SECONDS
from lastcard_gui.tournaments.tournament import Terms
from tests.net.own_games import BACH, own
from tests.net.test_tables import lobby_of, table_of


def denials(visitor):
    return [each.why for each in visitor.received if isinstance(each, Denied)]


def test_only_the_owner_changes_the_terms_and_they_outlast_a_restart(fake_server):
    ana, bo = lobby_of(fake_server, seats=8)
    terms = Terms("ultima", {"hands": 5}, 20, 600)
    assert (ana.lobby.may_change, bo.lobby.may_change) == (True, False)
    assert (bo.say(ChangeTerms(terms)), bo.say(RemoveGuest("Ana"))) == (DenialReason.NOT_ALLOWED,) * 2
    for bad in (Terms("snap"), Terms("ultima", {"nonsense": 1})):
        assert (ana.say(ChangeTerms(bad)), ana.say(ChangeTerms(bad, 2))) == (DenialReason.BAD_TERMS,) * 2
    assert (ana.say(ChangeTerms(own("name ="))), bo.lobby.terms.game) == (DenialReason.BAD_FILE, "colours")
    assert ana.say(ChangeTerms(terms)) is None
    fake_server.restart()
    ana.rejoin()
    bo.rejoin()
    assert (bo.lobby.terms, bo.lobby.seats) == (terms, terms.variant.seats[-1])
    ana.say(Start())
    assert bo.update.view.rules.variant.id == "ultima"
    assert (ana.say(ChangeTerms(terms)), ana.say(RemoveGuest("Bo"))) == (DenialReason.NOT_ALLOWED,) * 2


@pytest.mark.parametrize("next_terms", [own(BACH.replace("Bach", "Crib")), Terms("eights")])
def test_the_last_game_and_the_next_both_survive_a_change_between_games(fake_server, next_terms):
    ana, bo = lobby_of(fake_server)
    ana.say(ChangeTerms(own()))
    ana.say(Start())
    ana.say(Resign(0))
    ana.say(ChangeTerms(next_terms))
    fake_server.restart()
    ana.rejoin()
    bo.rejoin()
    assert (bo.update.view.rules.variant.title, bo.update.result.winners) == ("Bach rules", (1,))
    bo.say(Rematch())
    assert bo.lobby.state == "over"  # it is not the game that they agreed to
    ana.say(Start())
    assert bo.update.view.rules.variant.title == next_terms.variant.title


def test_an_own_games_file_is_sent_once_but_other_files_are_limited(fake_server):
    ana, bo = lobby_of(fake_server)
    ana.say(ChangeTerms(own()))
    for seconds in range(10, 30):
        assert ana.say(ChangeTerms(Terms(ana.lobby.terms.game, turn_seconds=seconds))) is None
    assert (bo.lobby.terms.turn_seconds, sum(b"Nana" in data for data in bo.sent)) == (29, 1)
    assert DenialReason.TOO_MANY_FILES in [ana.say(ChangeTerms(own(BACH + "#" * n))) for n in range(12)]


def test_a_released_client_stays_for_what_it_knows_and_is_refused_what_it_does_not(fake_server):
    [ana], old = lobby_of(fake_server, 1, 3), fake_server.visitor("Old", features=())
    old.join(ana.lobby.code)
    ana.say(ChangeTerms(Terms("lastcard", {"jump_in": False})))
    assert old.lobby.terms == Terms("lastcard")
    ana.say(ChangeTerms(Terms("wildfour")))
    assert (denials(old), old.lobby.terms.game) == (
        [DenialReason.VERSION, DenialReason.TABLE_CLOSED],
        "lastcard",
    )
    ana.say(ChangeTerms(Terms("eights")))
    old.join(ana.lobby.code)
    ana.say(RemoveGuest("Old"))
    assert (denials(old)[2:], old.rejoin()) == ([DenialReason.TABLE_CLOSED], DenialReason.TABLE_CLOSED)


def test_a_removed_guest_is_told_and_kept_out(fake_server):
    [ana], bo = lobby_of(fake_server, 1, 4), fake_server.visitor("Bo", "203.0.113.5")
    bo.join(code := ana.lobby.code)
    ana.say(RemoveGuest("Bo"))
    assert (denials(bo), len(ana.lobby.sitters)) == ([DenialReason.REMOVED], 1)
    fake_server.restart()
    ana.rejoin()
    assert (bo.rejoin(), bo.say(JoinTable("Not Bo", code))) == (DenialReason.REMOVED, DenialReason.KEPT_OUT)
    fake_server.wait(KEPT_OUT_SECONDS, step=50)
    assert (bo.rejoin(), bo.join(code)) == (DenialReason.REMOVED, None)


def test_a_removal_does_not_keep_out_the_owners_household(fake_server):
    ana, bo = lobby_of(fake_server, seats=4)
    ana.say(RemoveGuest("Bo"))
    code = ana.lobby.code
    assert (bo.join(code), fake_server.visitor("Cy").join(code)) == (DenialReason.KEPT_OUT, None)


def test_a_guest_who_may_start_a_rematch_may_not_remove_an_idle_owner(fake_server):
    ana, _bo = table_of(fake_server, 2, 2)
    third = fake_server.visitor("Cy")
    ana.say(Resign(0))
    ana.say(ChangeTerms(Terms("eights"), 3))
    third.join(ana.lobby.code)
    fake_server.wait(IDLE_SECONDS + 2, step=2)
    assert (third.lobby.owner, third.say(RemoveGuest("Ana"))) == (2, DenialReason.NOT_ALLOWED)


@pytest.mark.parametrize(("game", "clocks"), [("checkup", (20, 25 * 60)), ("eights", (30, 0))])
def test_strangers_play_by_the_games_own_clocks_and_have_no_owner_who_can_change_them(
    fake_server, game, clocks
):
    ana, bo = fake_server.visitor("Ana"), fake_server.visitor("Bo")
    for each in (ana, bo):
        each.say(PlayAnyone(each.name, game))
    assert (bo.lobby.code, bo.lobby.terms) == (ana.lobby.code, Terms(game, {}, *clocks))
    assert ana.say(RemoveGuest("Bo")) == DenialReason.NOT_ALLOWED


def test_a_removed_guest_whose_name_had_gained_a_number_is_kept_out_too(fake_server):
    [ana], namesake = lobby_of(fake_server, 1), fake_server.visitor("Ana")
    namesake.join(ana.lobby.code)
    ana.say(RemoveGuest(ana.lobby.sitters[1].name))
    assert namesake.join(ana.lobby.code) == DenialReason.KEPT_OUT
